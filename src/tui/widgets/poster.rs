//! A picture of each game, for the menu and the pages that lead to it.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::dice::{self, Placed};
use super::{chips, figures};
use crate::games::othello::screens::board::{self, Board};
use crate::rules::dice::{Die, Roll};
use crate::rules::money::Money;
use crate::rules::othello::{Color, Game};
use crate::session::GameKind;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top};
use crate::tui::look::Ink;

/// A page's words at the left and its picture at the right, both grown with the window.
pub struct Spread {
    pub words: Rect,
    pub picture: Rect,
}

impl Spread {
    pub fn within(area: Rect) -> Self {
        Self::with_words(40, area)
    }

    /// A spread for words that need many columns, if those leave room for a picture.
    pub fn if_wide(words: u16, area: Rect) -> Option<Self> {
        const LEAST_PICTURE: u16 = 40;
        (words + LEAST_PICTURE <= area.width).then(|| Self::with_words(words, area))
    }

    fn with_words(least: u16, area: Rect) -> Self {
        let room = beside(area, least + 4).inner(Margin::new(0, 1));
        let picture = board::size_within(room.as_size());
        let words =
            area.width.saturating_sub(picture.width + 4).min(picture.width * 3 / 4).max(least);
        let gap = (area.width.saturating_sub(words + picture.width) / 2).min(8);
        let whole = middle(area, words + gap + picture.width, picture.height + 2);
        Self {
            words: left(whole, words),
            picture: beside(whole, words + gap).inner(Margin::new(0, 1)),
        }
    }
}

pub fn draw(kind: GameKind, area: Rect, canvas: &mut Canvas<'_>) {
    match kind {
        GameKind::Othello => draw_game(&sample_game(), area, canvas),
        GameKind::Pig => draw_pig(area, canvas),
        GameKind::Craps => draw_craps(area, canvas),
    }
}

fn sample_game() -> Game {
    const MOVES: &str = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8 b6";
    Game::default().followed_by(MOVES.split(' ').filter_map(|name| name.parse().ok()))
}

pub fn draw_game(game: &Game, area: Rect, canvas: &mut Canvas<'_>) {
    Board { position: game.position(), last: game.moves().last().copied(), ..Board::default() }
        .draw(area, canvas);
}

/// Felt in a frame like the board's. Returns the felt.
fn draw_table(area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let theme = &canvas.look.inks.theme;
    let felt = area.inner(Margin::new(2, 1));
    canvas.surface(area, Ink { text: theme.on_frame, ground: theme.frame });
    canvas.fill(felt, Style::new().fg(theme.on_felt).bg(theme.felt_alt));
    felt
}

/// White dice in the middle of an area, as large as fit.
fn draw_dice(pips: &[u8], area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let count = pips.len() as u16;
    let Some(faces) = look.dice(((area.width + 1) / count).saturating_sub(1), area.height) else {
        return;
    };
    let row = middle(area, count * dice::pitch(faces) - 1, faces.height);
    for (index, &pips) in (0..).zip(pips) {
        let at = Position::new(row.x + index * dice::pitch(faces), row.y);
        Placed { faces, die: Die::new(pips), at, ink: dice::white(look) }.draw(canvas);
    }
}

fn draw_pig(area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let felt = draw_table(area, canvas).inner(Margin::new(0, 1));
    draw_dice(&[3, 6, 5], top(felt, felt.height / 2), canvas);
    let rest = below(felt, felt.height / 2);
    figures::draw(
        "+14",
        top(rest, rest.height - 2),
        Style::new().fg(look.inks.theme.accent),
        canvas,
    );
    canvas.centered(bottom(rest, 2), "Roll again, or bank it?", Style::new().bold());
}

fn draw_craps(area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let felt = draw_table(area, canvas).inner(Margin::new(1, 1));
    let unit = (felt.height / 14).clamp(1, 3);
    let tray = top(felt, felt.height / 2);
    dice::draw_pair(Roll::new(5, 2), None, tray.as_position(), tray, canvas);

    let line = bottom(felt, 2 * unit + 1);
    let print = Block::bordered().border_type(BorderType::Rounded).border_style(look.inks.print);
    canvas.widget(line, print);
    canvas.centered(middle(line, line.width, 1), "P A S S   L I N E", Style::new().bold());

    let rack = middle(
        below(top(felt, felt.height - line.height), tray.height),
        30 * unit.min(2),
        2 * unit - 1,
    );
    for (index, dollars) in (0..).zip([1, 5, 25, 100, 500]) {
        let place = left(beside(rack, index * rack.width / 5), rack.width / 5);
        chips::draw(
            &chips::stack(Money::from_dollars(dollars), false, place.width, look),
            place,
            canvas,
        );
    }
}

/// Something of each game: for pages that belong to all three, and to preview the settings.
pub fn draw_medley(throw: Option<dice::Throw>, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let felt = draw_table(area, canvas);
    let rows = (felt.height / 6).max(2);
    let discs = middle(top(felt, felt.height / 3), 8 * rows, rows);
    for (index, color) in (0..).zip([Color::Black, Color::White, Color::White, Color::Black]) {
        let square = left(beside(discs, index * 2 * rows), 2 * rows);
        canvas.sprite(square, look.disc(color, 1.0, square.as_size(), look.inks.theme.felt_alt));
    }
    let tray = top(below(felt, felt.height / 3), felt.height * 2 / 5);
    dice::draw_pair(Roll::new(3, 4), throw, tray.as_position(), tray, canvas);
    let rack = middle(below(felt, felt.height / 3 + tray.height), 24, 2 * (rows / 2) - 1);
    for (index, dollars) in (0..).zip([5, 25, 100, 500]) {
        let place = left(beside(rack, 6 * index), 6);
        chips::draw(&chips::stack(Money::from_dollars(dollars), false, 6, look), place, canvas);
    }
}
