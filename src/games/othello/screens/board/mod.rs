//! The Othello board in its frame.

mod diagram;
mod picture;

use std::time::{Duration, Instant};

pub use diagram::{Diagram, PictureFormat};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color as Paint, Style};

use crate::rules::othello::{Color, Game, Move, Position, Square, Squares};
use crate::tui::canvas::{Canvas, below, middle, top};
use crate::tui::image::Image;
use crate::tui::look::{Brackets, Ink};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::poster;
use crate::tui::widgets::timing::Animation;

/// How long a move's discs take to turn, from the nearest to the furthest.
pub const FLIP: Duration = Duration::from_millis(440);
/// The share of that time that each disc takes.
const ONE_FLIP: f64 = 0.5;

/// Text in place of a legal move's dot, or in a picture on a disc.
pub struct Label {
    pub square: Square,
    pub text: String,
    pub is_best: bool,
    /// An estimate beside proofs. It gets no `~`, which would be read as a minus here.
    pub is_unproved: bool,
}

/// How many quarter turns clockwise the board has been given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rotation(u8);

impl Rotation {
    pub const fn next(self) -> Self {
        Self((self.0 + 1) % 4)
    }

    /// The column and row on the screen where a square is.
    fn place(self, square: Square) -> (u8, u8) {
        (0..self.0).fold((square.column(), square.row()), |(column, row), _| (7 - row, column))
    }

    /// What names a square's column and its row on the screen.
    const fn labels(self, square: Square) -> [char; 2] {
        let [letter, digit] = square.letters();
        if self.0.is_multiple_of(2) { [letter, digit] } else { [digit, letter] }
    }
}

#[derive(Default)]
pub struct Board {
    pub position: Position,
    pub last: Option<Move>,
    /// The turning of the last move's discs.
    pub flip: Option<Animation>,
    pub cursor: Option<Square>,
    pub dots: Squares,
    /// The discs that the move under the cursor would flip.
    pub preview: Squares,
    /// The squares that a sentence on the screen speaks of.
    pub lit: Squares,
    pub labels: Vec<Label>,
    /// Text under a label, where the squares have a row for it.
    pub footnotes: Vec<(Square, String)>,
    /// The moves of a line that the coach speaks of. A picture numbers them, and joins them
    /// with arrows.
    pub line: Vec<Move>,
    pub rotation: Rotation,
}

/// The picture of Othello, for the menu and the pages that lead to a game.
pub fn draw_poster(area: Rect, canvas: &mut Canvas<'_>) {
    const MOVES: &str = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8 b6";
    let squares = MOVES.split(' ').filter_map(|name| name.parse().ok());
    draw_game(&Game::default().followed_by(squares), area, canvas);
}

pub fn draw_game(game: &Game, area: Rect, canvas: &mut Canvas<'_>) {
    Board { position: game.position(), last: game.moves().last().copied(), ..Board::default() }
        .draw(area, canvas);
}

/// A disc on a square of felt, away from the board.
pub fn draw_disc(color: Color, square: Rect, canvas: &mut Canvas<'_>) {
    let felt = canvas.look.inks.theme.felt;
    let (look, size) = (canvas.look, square.as_size());
    canvas.fill(square, Style::new().bg(felt));
    match look.graphics {
        Some(graphics) => {
            let drawing = picture::lone_disc(color, graphics.pixels(size), &look.theme);
            canvas.image(Image { area: square, tile: size, drawing });
        }
        None => canvas.sprite(square, look.disc(color, 1.0, size, felt)),
    }
}

impl Board {
    /// With a cursor, each square is a click target.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let theme = &canvas.look.inks.theme;
        canvas.surface(area, Ink { text: theme.on_frame, ground: theme.frame });
        let inside = area.inner(poster::FRAME);
        let size = Size::new(inside.width / 8, inside.height / 8);
        let felt = middle(inside, 8 * size.width, 8 * size.height);
        for square in Square::all() {
            let (column, row) = self.rotation.place(square);
            let x = felt.x + u16::from(column) * size.width;
            let y = felt.y + u16::from(row) * size.height;
            let cell = Rect::new(x, y, size.width, size.height);
            self.draw_coordinates(square, cell, area, canvas);
            if canvas.look.graphics.is_none() {
                self.draw_square(square, cell, canvas);
            }
            if self.cursor == Some(square) {
                canvas.rest_cursor(middle(cell, 1, 1));
            }
            if self.cursor.is_some() {
                canvas.target(cell, Target::item(Item::own(square)));
            }
        }
        if let Some(graphics) = canvas.look.graphics {
            let drawing =
                picture::felt(self, graphics.pixels(size), &canvas.look.theme, canvas.now);
            canvas.fill(felt, Style::new().bg(theme.felt));
            canvas.image(Image { area: felt, tile: size, drawing });
        }
    }

    /// The cursor's letter and number are lit, which tells its place without its tint.
    fn draw_coordinates(&self, square: Square, cell: Rect, frame: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let at_cursor = self.cursor.map(Square::letters).unwrap_or_default();
        let style = |label| if at_cursor.contains(&label) { look.focus() } else { Style::new() };
        let centre = look.centre_of(cell.as_size());
        let (column, row) = self.rotation.place(square);
        let [above, aside] = self.rotation.labels(square);
        if row == 0 {
            let face = format!(" {above}  ");
            let face =
                if cell.width < 3 { &face[1..3] } else { &face[..usize::from(cell.width).min(4)] };
            canvas.put(cell.x + centre.x.saturating_sub(1), frame.y, face, style(above));
        }
        if column == 0 {
            let side = Rect { x: frame.x, width: cell.x - frame.x, ..cell };
            if at_cursor.contains(&aside) {
                canvas.fill(middle_rows(side, canvas), look.focus());
            }
            canvas.cell(side.x + side.width / 2, cell.y + centre.y, aside, style(aside));
        }
    }

    /// The colour of a square's felt, and any marks that say the same.
    fn highlight(&self, square: Square, canvas: &Canvas<'_>) -> (Paint, Option<Brackets>) {
        let theme = &canvas.look.inks.theme;
        let glyphs = canvas.look.glyphs;
        if self.cursor == Some(square) {
            (theme.cursor, glyphs.cursor)
        } else if self.lit.contains(square) {
            (canvas.look.inks.spoken_of, glyphs.spoken_of)
        } else if self.preview.contains(square) {
            (theme.flip, glyphs.would_flip)
        } else if self.last.is_some_and(|last| last.square == square) {
            (theme.last_move, glyphs.last_move)
        } else if (square.column() + square.row()).is_multiple_of(2) {
            (theme.felt, None)
        } else {
            (theme.felt_alt, None)
        }
    }

    /// How far a disc has turned, from 0 to 1. The flips spread outward from the move.
    fn turned(&self, square: Square, now: Instant) -> f64 {
        let Some((last, flip)) = self.last.zip(self.flip) else { return 1.0 };
        let flips = last.before.flips(last.square);
        if !flips.contains(square) {
            return 1.0;
        }
        let steps_out = |square: Square| {
            let across = square.column().abs_diff(last.square.column());
            f64::from(across.max(square.row().abs_diff(last.square.row())) - 1)
        };
        let furthest = flips.iter().map(steps_out).fold(1.0, f64::max);
        let delay = (1.0 - ONE_FLIP) * steps_out(square) / furthest;
        ((flip.progress(now) - delay) / ONE_FLIP).clamp(0.0, 1.0)
    }

    fn draw_square(&self, square: Square, cell: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let (felt, brackets) = self.highlight(square, canvas);
        let on_felt = Style::new().fg(look.inks.theme.on_felt);
        let centre = look.centre_of(cell.as_size());
        let row = below(cell, centre.y);
        let label = self.labels.iter().find(|label| label.square == square);
        let footnote = self.footnotes.iter().find(|(noted, _)| *noted == square);
        canvas.fill(cell, on_felt.bg(felt));

        match self.position.disc(square) {
            Some(color) => {
                let turned = self.turned(square, canvas.now);
                let face = if turned < 0.5 { !color } else { color };
                canvas.sprite(
                    cell,
                    look.disc(face, (2.0 * turned - 1.0).abs(), cell.as_size(), felt),
                );
            }
            None if footnote.is_some() && row.height > 1 => {
                let text = footnote.map_or("", |(_, text)| text);
                canvas.centered(below(row, 1), text, on_felt);
            }
            // Text cannot lie between two rows, so there a value stands on half of its dot.
            None if label.is_some() && look.centres_between_rows(cell.as_size()) => {
                canvas.sprite(cell, look.dot(cell.as_size(), felt));
                canvas.fill(top(cell, centre.y + 1), on_felt.bg(felt));
            }
            None if label.is_some() => {}
            None if self.dots.contains(square) => {
                canvas.sprite(cell, look.dot(cell.as_size(), felt));
            }
            None => {
                let quiet = Style::new().fg(look.inks.print);
                canvas.cell(cell.x + centre.x, row.y, look.glyphs.empty_square, quiet);
            }
        }
        if let Some([open, close]) = brackets {
            canvas.cell(cell.x, row.y, open, on_felt.bg(felt).bold());
            canvas.cell(cell.right() - 1, row.y, close, on_felt.bg(felt).bold());
        }
        // Last, since a wide value matters more than a bracket.
        if let Some(label) = label {
            let style = if label.is_best { look.focus() } else { on_felt };
            let style = if label.is_unproved { style.italic() } else { style };
            // A square is an even number of columns wide, so a lone figure would be off centre.
            canvas.centered(row, if label.text == "0" { "+0" } else { &label.text }, style);
        }
    }
}

/// The rows that are level with a disc's centre: two, where that lies between rows.
fn middle_rows(cell: Rect, canvas: &Canvas<'_>) -> Rect {
    let rows = if canvas.look.centres_between_rows(cell.as_size()) { 2 } else { 1 };
    top(below(cell, canvas.look.centre_of(cell.as_size()).y), rows)
}
