//! What stands beside the board: the players' cards, the graphs and the moves.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board;
use crate::games::othello::naming::Called;
use crate::rules::othello::{ByColor, Color, Game, Position};
use crate::support::text::counted;
use crate::tui::canvas::{
    Canvas, below, beside, bottom, clipped, clipped_name, left, middle, top, width_of,
};
use crate::tui::look::Ink;
use crate::tui::widgets::figures;
use crate::tui::widgets::graph::{Graph, Plot, Side};

/// The columns of a numbered move, and of Black's and White's together.
const MOVE: u16 = 6;
const PAIR: u16 = 2 * MOVE + 2;

/// The fewest rows of a graph with its title.
pub const LEAST_GRAPH: u16 = 5;

/// The top of an area for a graph, with enough left below it for a whole game's moves if that can
/// be, and otherwise for the latest.
pub fn graph_above_moves(area: Rect) -> Rect {
    let rows_of_moves = 30u16.div_ceil(((area.width + 3) / PAIR).max(1)).min(area.height / 3);
    top(area, area.height.saturating_sub(rows_of_moves + 2))
}

/// What a player's card says beside the disc and the count.
pub struct Card {
    pub name: String,
    pub note: String,
    pub clock: Option<Dial>,
}

/// What a side's clock shows.
pub struct Dial {
    pub face: String,
    pub is_low: bool,
}

impl Card {
    /// For a position that has no players.
    pub fn of_side(color: Color, position: &Position) -> Self {
        let is_to_move = position.turn() == color && !position.is_over();
        Self {
            name: color.to_string(),
            note: if is_to_move { "to move" } else { "" }.to_owned(),
            clock: None,
        }
    }
}

/// Draws both players' cards in a row each, and returns the area below them.
pub fn draw_slim_cards(
    position: &Position,
    cards: &ByColor<Card>,
    lit: Option<Color>,
    side: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let look = canvas.look;
    for (row, color) in side.rows().zip(Color::BOTH) {
        let (ground, style) = card_inks(lit == Some(color), canvas);
        let Card { name, note, .. } = &cards[color];
        canvas.fill(row, ground);
        canvas.put(row.x, row.y, &format!(" {:>2} ", position.count(color)), look.counter(color));
        let words = beside(row, 5);
        let turn = if lit == Some(color) { " ◂" } else { "" };
        let name = clipped(name, words.width.saturating_sub(width_of(note) + 3).max(5));
        canvas.right(words, note, look.dim());
        canvas.put(words.x, row.y, &format!("{name}{turn} "), style);
    }
    below(side, 2)
}

/// Draws the players' counts, names and clocks in a narrow window's row or column.
pub fn draw_scores(
    position: &Position,
    cards: &ByColor<Card>,
    lit: Option<Color>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let look = canvas.look;
    for (place, color) in (0..).zip(Color::BOTH) {
        let (Card { name, clock, .. }, is_lit) = (&cards[color], lit == Some(color));
        let (ground, style) = card_inks(is_lit, canvas);
        let is_row = area.height == 1;
        let card = if is_row {
            left(beside(area, place * area.width / 2), area.width / 2)
        } else {
            top(below(area, 1 + 4 * place), 3)
        };
        canvas.fill(card, ground);
        canvas.put(card.x, card.y, &format!(" {:>2} ", position.count(color)), look.counter(color));
        canvas.put(card.x + 4, card.y, if is_lit { "◂" } else { "" }, style);
        let mut words = if is_row { beside(card, 6) } else { beside(below(card, 1), 1) };
        if let Some(Dial { face, is_low }) = clock {
            canvas.right(bottom(words, 1), face, if *is_low { look.bad() } else { style });
            words = if is_row {
                left(words, words.width.saturating_sub(width_of(face) + 1))
            } else {
                words
            };
        }
        canvas.put(words.x, words.y, &clipped_name(name, words.width), style);
    }
}

/// The styles of a card's ground and of its name.
fn card_inks(is_lit: bool, canvas: &Canvas<'_>) -> (Style, Style) {
    let look = canvas.look;
    if is_lit {
        (look.text().bg(look.inks.lit_card), look.accent())
    } else {
        (look.text().bg(look.inks.card), look.text().bold())
    }
}

/// Draws both players' cards, and returns the area below them.
pub fn draw_cards(
    position: &Position,
    cards: &ByColor<Card>,
    lit: Option<Color>,
    side: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let rows = (side.height / 10).clamp(2, 4);
    for (index, color) in (0..).zip(Color::BOTH) {
        let area = top(below(side, index * rows), rows);
        draw_card(color, position.count(color), &cards[color], lit == Some(color), area, canvas);
    }
    below(side, 2 * rows + 1)
}

fn draw_card(
    color: Color,
    count: u8,
    card: &Card,
    is_lit: bool,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let look = canvas.look;
    let (ground, style) = card_inks(is_lit, canvas);
    canvas.fill(area, ground);
    board::draw_disc(color, left(area, 2 * area.height), canvas);

    let count_width = if area.height >= figures::HEIGHT { 9 } else { 4 };
    let words = beside(left(area, area.width.saturating_sub(count_width)), 2 * area.height + 1);
    let words = middle(words, words.width, 2);
    let turn = if is_lit { " ◂" } else { "" };
    if let Some(Dial { face, is_low }) = &card.clock {
        // In a low card the count is one row high, and the clock goes under it.
        let row =
            Rect { y: words.y + 1, ..if area.height >= figures::HEIGHT { words } else { area } };
        canvas.right(
            left(row, row.width.saturating_sub(1)),
            face,
            if *is_low { look.bad() } else { style },
        );
    }
    let name = clipped(&card.name, words.width.saturating_sub(2));
    canvas.put(words.x, words.y, &format!("{name}{turn}"), style);
    canvas.put(
        words.x,
        words.y + 1,
        &clipped(&card.note, words.width),
        if is_lit { look.text() } else { look.dim() },
    );
    let figure = beside(area, area.width.saturating_sub(count_width));
    figures::draw(
        &count.to_string(),
        top(below(figure, area.height / 4), figures::HEIGHT),
        style,
        canvas,
    );
}

/// Draws Black's expected lead after each move of a game, if there is room for a graph.
pub fn draw_leads(
    mut margins: Vec<Option<f64>>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Option<Plot> {
    const LEAST_SPAN: usize = 20;
    if area.height < LEAST_GRAPH {
        return None;
    }
    margins.resize(margins.len().max(LEAST_SPAN), None);
    let theme = canvas.look.inks.theme;
    // In few rows the names would hide the columns, whose colours say the same.
    let name = |name| if area.height >= 7 { name } else { "" };
    let graph = Graph {
        values: &margins,
        first: 1,
        span: margins.len() - 1,
        reach: 10.0,
        above: Side { color: theme.black, name: name("Black ahead") },
        under: Some(Side { color: theme.white, name: name("White ahead") }),
        ground: theme.felt,
        tick: |discs| format!("{}", discs.abs()),
    };
    let inside = canvas.section(area, "Expected lead in discs, by move");
    graph.draw(inside, canvas)
}

/// How many moves a side could choose from, if it were its turn.
fn mobility(position: &Position, color: Color) -> usize {
    Position::from_fn(color, |square| position.disc(square)).legal_moves().len()
}

/// A sentence, since a name beside a bare number reads as a score.
fn choices_now(position: &Position, sides: &ByColor<Called>, columns: u16) -> String {
    let first = if sides.white == Called::You { Color::White } else { Color::Black };
    let start = format!(
        "{} {} {}, ",
        clipped_name(sides[first].first(), columns / 5),
        sides[first].verb("has", "have"),
        counted(mobility(position, first), "choice")
    );
    let end = format!(" has {}.", mobility(position, !first));
    let room = columns.saturating_sub(width_of(&start) + width_of(&end));
    start + &clipped_name(sides[!first].first(), room) + &end
}

/// Draws each side's number of legal moves through the game, which needs no engine and gives
/// nothing away. Returns the area below, which is all of it where a graph would crowd out the moves.
pub fn draw_mobility(
    game: &Game,
    sides: &ByColor<Called>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    const LEAST_HEIGHT: u16 = 13;
    if area.height < LEAST_HEIGHT {
        return area;
    }
    let theme = canvas.look.inks.theme;
    let series = |color: Color, sign: f64| -> Vec<Option<f64>> {
        let positions = game.moves().iter().map(|played| played.before).chain([game.position()]);
        positions.map(|position| Some(sign * mobility(&position, color) as f64)).collect()
    };
    let graph = Graph {
        values: &series(Color::Black, 1.0),
        first: 0,
        span: game.start().empties().max(1).into(),
        reach: 10.0,
        above: Side { color: theme.black, name: "" },
        under: Some(Side { color: theme.white, name: "" }),
        ground: theme.felt,
        tick: |moves| format!("{}", moves.abs()),
    };
    let whole = top(area, graph_above_moves(area).height + 1);
    let inside = canvas.section(whole, "Choice of moves: more is better");
    canvas.line(inside, choices_now(&game.position(), sides, inside.width));
    let inside = below(inside, 1);
    // At the right, which the columns reach only when few moves are left.
    if let Some(plot) = graph.draw_with(&series(Color::White, -1.0), inside, canvas) {
        let rows = [top(plot.area, 1), bottom(plot.area, 1)];
        for (row, color) in rows.into_iter().zip(Color::BOTH) {
            let name = clipped(sides[color].first(), row.width / 3);
            let quiet = Style::new().fg(canvas.look.inks.print).bg(theme.felt);
            canvas.right(row, &format!("{name} "), quiet);
        }
    }
    below(area, whole.height + 1)
}

/// Draws the moves around the current one, numbered from 1 as they were played, with Black's at
/// the left of each pair. `current` counts the moves on the board.
pub fn draw_moves(game: &Game, current: usize, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let inside = canvas.section(area, "Moves");
    let pairs_a_row = usize::from((inside.width + 3) / PAIR).max(1);
    let turns = game.turns();
    let first_place = usize::from(turns.first().is_some_and(|(color, _)| *color == Color::White));

    let mut number = 0;
    let mut entries = Vec::new();
    for (place, (_, square)) in (first_place..).zip(turns) {
        number += usize::from(square.is_some());
        entries.push((place, square.map(|square| (number, square))));
    }
    let row_of = |place: usize| place / 2 / pairs_a_row;
    let is_current =
        |played: Option<(usize, _)>| played.is_some_and(|(number, _)| number == current);
    let current_row = entries
        .iter()
        .find(|(_, played)| is_current(*played))
        .map_or(0, |&(place, _)| row_of(place));
    let first_row = (current_row + 1).saturating_sub(inside.height.into());

    for (place, played) in entries {
        let row = row_of(place).checked_sub(first_row).filter(|&row| row < inside.height.into());
        let Some(y) = row.map(|row| inside.y + row as u16) else { continue };
        let x = inside.x + (place / 2 % pairs_a_row) as u16 * PAIR + (place % 2) as u16 * MOVE;
        let Some((number, square)) = played else {
            canvas.put(x + 1, y, "pass", look.dim());
            continue;
        };
        let style = match number.cmp(&current) {
            std::cmp::Ordering::Less => look.text(),
            std::cmp::Ordering::Equal => look.accent().underlined(),
            std::cmp::Ordering::Greater => look.dim(),
        };
        canvas.put(x, y, &format!("{number:>2}"), look.dim());
        canvas.put(x + 3, y, &square.to_string(), style);
    }
}

/// A bar that is black as far as the game is Black's, for a margin in discs.
pub fn draw_balance(margin_for_black: f64, row: Rect, canvas: &mut Canvas<'_>) {
    /// The margin at which three quarters of the bar are one colour.
    const CLEAR_LEAD: f64 = 12.0;
    let look = canvas.look;
    let theme = &look.inks.theme;
    let share = 0.5 + margin_for_black / (margin_for_black.abs() + CLEAR_LEAD) / 2.0;
    let black = (share * f64::from(row.width)).round() as u16;
    canvas.fill_with(row, look.glyphs.empty_square, look.text().bg(look.inks.black_bar));
    canvas.fill(beside(row, black), look.solid(Ink { text: theme.black, ground: theme.white }));
}
