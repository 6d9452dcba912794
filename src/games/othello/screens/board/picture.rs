//! The board as a drawing, for a terminal that shows pictures and for a file.
//!
//! Each square has shapes of its own, so that squares that look alike are equal wherever they are.

use std::time::Instant;

use itertools::Itertools;
use ratatui::layout::Size;

use super::Board;
use crate::rules::othello::{Color, Move, Square};
use crate::store::theme::Theme;
use crate::tui::drawing::{Drawing, Outline, Point, Rgba};
use crate::tui::look::SPOKEN_OF;

/// The radius of a disc, as a share of its square.
const DISC: f32 = 0.41;
/// A turning disc is drawn at this many breadths.
const BREADTHS: f32 = 8.0;
/// More would hide the board.
const MOST_MOVES_OF_A_LINE: usize = 3;
/// In pixels. Smaller figures cannot be read.
const LEAST_FIGURE: f32 = 7.0;

/// Draws on felt whose squares have a size in pixels.
pub(super) struct Artist<'a> {
    pub drawing: Drawing,
    /// The top left of the felt.
    pub corner: Point,
    pub square: Size,
    pub theme: &'a Theme,
}

pub(super) fn felt(board: &Board, square: Size, theme: &Theme, now: Instant) -> Drawing {
    let drawing = Drawing::new(Size::new(8 * square.width, 8 * square.height));
    let mut artist = Artist { drawing, corner: Point::new(0.0, 0.0), square, theme };
    artist.board(board, |square| board.turned(square, now) as f32);
    artist.drawing
}

pub(super) fn lone_disc(color: Color, square: Size, theme: &Theme) -> Drawing {
    let corner = Point::new(0.0, 0.0);
    let mut artist = Artist { drawing: Drawing::new(square), corner, square, theme };
    let [width, height] = artist.sides();
    artist.drawing.fill(Outline::rectangle(corner, width, height), theme.felt.into());
    artist.disc(color, 1.0, artist.at(0.5, 0.5));
    artist.drawing
}

impl Artist<'_> {
    fn sides(&self) -> [f32; 2] {
        [self.square.width, self.square.height].map(f32::from)
    }

    /// A share of a square's shorter side, in pixels.
    pub fn length(&self, share: f32) -> f32 {
        share * f32::from(self.square.width.min(self.square.height))
    }

    /// The point so many squares across and down.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let [width, height] = self.sides();
        self.corner.moved(across * width, down * height)
    }

    fn centre(&self, board: &Board, square: Square) -> Point {
        let (column, row) = board.rotation.place(square);
        // The grid's lines are at a square's top and left.
        let inset = self.line_width() / 2.0;
        self.at(f32::from(column) + 0.5, f32::from(row) + 0.5).moved(inset, inset)
    }

    fn line_width(&self) -> f32 {
        self.length(1.0 / 64.0).round().max(1.0)
    }

    fn shade_of_felt(&self, darkness: f32) -> Rgba {
        Rgba::from(self.theme.felt).toward(Rgba::BLACK, darkness)
    }

    fn paint(&self, color: Color) -> Rgba {
        if color == Color::Black { self.theme.black } else { self.theme.white }.into()
    }

    /// `turned` says how far each square's disc has turned, from 0 to 1.
    pub fn board(&mut self, board: &Board, turned: impl Fn(Square) -> f32) {
        for square in Square::all() {
            self.ground(board, square);
        }
        for (across, down) in itertools::iproduct!([2.0, 6.0], [2.0, 6.0]) {
            let inset = self.line_width() / 2.0;
            let star = Outline::circle(
                self.at(across, down).moved(inset, inset),
                self.length(0.055).max(1.5),
            );
            self.drawing.fill(star, self.shade_of_felt(0.6));
        }
        for square in Square::all() {
            self.contents(board, square, turned(square));
        }
        // A small board has no room for a line.
        let length = if self.length(0.2) >= LEAST_FIGURE { MOST_MOVES_OF_A_LINE } else { 0 };
        let line =
            if board.line.len() > 1 { &board.line[..length.min(board.line.len())] } else { &[] };
        for (from, to) in line.iter().tuple_windows() {
            self.arrow(self.centre(board, from.square), self.centre(board, to.square));
        }
        for square in Square::all() {
            self.values(board, square);
        }
        if let Some(square) = board.cursor {
            let (width, inset) = (self.length(0.05).max(1.5), self.line_width() / 2.0);
            let reach = self.sides().map(|side| side / 2.0 - inset - width / 2.0);
            let ring = Outline::rounded(self.centre(board, square), reach, self.length(0.1));
            self.drawing.stroke(ring, width, self.theme.accent.into());
        }
        for (number, played) in (1..).zip(line) {
            self.move_of_a_line(board, number, played);
        }
    }

    fn ground(&mut self, board: &Board, square: Square) {
        let (column, row) = board.rotation.place(square);
        let (corner, [width, height]) = (self.at(column.into(), row.into()), self.sides());
        let (line, felt) = (self.line_width(), Rgba::from(self.theme.felt));
        let felt =
            if board.lit.contains(square) { felt.toward(SPOKEN_OF.into(), 0.75) } else { felt };
        self.drawing.fill(Outline::rectangle(corner, width, height), self.shade_of_felt(0.55));
        self.drawing
            .fill(Outline::rectangle(corner.moved(line, line), width - line, height - line), felt);
    }

    fn contents(&mut self, board: &Board, square: Square, turned: f32) {
        let centre = self.centre(board, square);
        let dot =
            |artist: &Self, radius: f32| Outline::circle(centre, artist.length(radius).max(1.6));
        let Some(color) = board.position.disc(square) else {
            let has_label = board.labels.iter().any(|label| label.square == square);
            if board.dots.contains(square) && !has_label {
                self.drawing.fill(dot(self, 0.11), self.shade_of_felt(0.42));
            }
            return;
        };
        let breadth = ((2.0 * turned - 1.0).abs() * BREADTHS).ceil().max(1.0) / BREADTHS;
        self.disc(if turned < 0.5 { !color } else { color }, breadth, centre);
        if board.preview.contains(square) {
            // In the colour that the disc would take.
            self.drawing.fill(dot(self, 0.15), self.theme.accent.into());
            self.drawing.fill(dot(self, 0.11), self.paint(!color));
        } else if board.last.is_some_and(|last| last.square == square) {
            self.drawing.fill(dot(self, 0.07), self.theme.craps_die.into());
        }
    }

    /// `breadth` falls from 1 as the disc turns on its edge, which then shows its other face.
    fn disc(&mut self, color: Color, breadth: f32, centre: Point) {
        let (radius, paint) = (self.length(DISC), self.paint(color));
        let edge = self.length(0.09) * (1.0 - breadth * breadth).sqrt();
        let face = |centre| Outline::ellipse(centre, radius * breadth, radius);
        for (drop, opacity) in [(0.055, 0.16), (0.03, 0.24)] {
            let shadow = face(centre.moved(self.length(drop / 2.0), self.length(drop)));
            self.drawing.fill(shadow, Rgba::BLACK.faded(opacity));
        }
        if breadth < 1.0 {
            self.drawing.fill(face(centre.moved(edge / 2.0, 0.0)), self.paint(!color));
        }
        let centre = centre.moved(-edge / 2.0, 0.0);
        let shades = match color {
            Color::Black => [paint.toward(Rgba::WHITE, 0.32), paint],
            Color::White => [paint.toward(Rgba::WHITE, 0.9), paint.toward(Rgba::BLACK, 0.22)],
        };
        let light = centre.moved(-0.35 * radius * breadth, -0.4 * radius);
        let reach = if color == Color::Black { 1.15 } else { 1.7 };
        self.drawing.glow(face(centre), light, reach * radius, shades);
    }

    /// A small disc of the mover's colour with its number, which leaves a value and its sign whole.
    fn move_of_a_line(&mut self, board: &Board, number: usize, played: &Move) {
        let has_value = board.labels.iter().any(|label| label.square == played.square);
        let (aside, radius) = if has_value { (self.length(-0.38), 0.16) } else { (0.0, 0.24) };
        let (centre, color) =
            (self.centre(board, played.square).moved(aside, aside), played.before.turn());
        self.drawing
            .fill(Outline::circle(centre, self.length(radius + 0.025)), self.theme.accent.into());
        self.drawing.fill(Outline::circle(centre, self.length(radius)), self.paint(color));
        self.drawing.write(
            &number.to_string(),
            centre,
            self.length(1.05 * radius),
            self.paint(!color),
        );
    }

    /// It stops short of both centres, where the values are.
    fn arrow(&mut self, from: Point, to: Point) {
        let (across, down) = (to.x() - from.x(), to.y() - from.y());
        let distance = across.hypot(down);
        let (gap, head, shaft) = (self.length(0.3), self.length(0.12), self.length(0.035));
        let point = |(along, aside): (f32, f32)| {
            from.moved(
                (along * across - aside * down) / distance,
                (along * down + aside * across) / distance,
            )
        };
        let (tip, neck) = (distance - gap, distance - gap - 1.7 * head);
        let corners = [
            (gap, shaft),
            (neck, shaft),
            (neck, head),
            (tip, 0.0),
            (neck, -head),
            (neck, -shaft),
            (gap, -shaft),
        ];
        self.drawing
            .fill(Outline::through(corners.map(point)), Rgba::from(self.theme.accent).faded(0.8));
    }

    fn values(&mut self, board: &Board, square: Square) {
        let Some(label) = board.labels.iter().find(|label| label.square == square) else { return };
        let footnote = board.footnotes.iter().find(|(noted, _)| *noted == square);
        let footnote = footnote.filter(|_| self.length(0.2) >= LEAST_FIGURE);
        let mut centre = self.centre(board, square);
        let ink = match board.position.disc(square) {
            Some(color) => self.paint(!color),
            None if label.is_best => self.theme.on_accent.into(),
            None => self.theme.on_felt.into(),
        };
        if board.position.disc(square).is_none() {
            let ground =
                if label.is_best { self.theme.accent.into() } else { self.shade_of_felt(0.42) };
            let reach = [self.length(0.42); 2];
            self.drawing.fill(
                Outline::rounded(
                    centre,
                    reach,
                    self.length(if footnote.is_some() { 0.16 } else { 0.42 }),
                ),
                ground,
            );
        }
        if let Some((_, text)) = footnote {
            let height = self.length(if text.len() > 3 { 0.18 } else { 0.2 });
            self.drawing.write(text, centre.moved(0.0, self.length(0.2)), height, ink.faded(0.8));
            centre = centre.moved(0.0, self.length(-0.14));
        }
        let height = self.length(if label.text.len() > 2 { 0.26 } else { 0.3 }).max(LEAST_FIGURE);
        let ink = if label.is_unproved { ink.faded(0.6) } else { ink };
        self.drawing.write(&label.text, centre, height, ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::screens::board::Label;
    use crate::rules::othello::Game;

    #[test]
    fn the_numbers_of_a_line_leave_a_value_whole() {
        let [square, reply] = ["f5", "d6"].map(|name| name.parse().unwrap());
        let game = Game::default().followed_by([square, reply]);
        let (_, theme) = Theme::built_in().remove(0);
        let pixels = |text: &str, line: &[Move]| {
            let board = Board {
                labels: vec![Label {
                    square,
                    text: text.into(),
                    is_best: true,
                    is_unproved: false,
                }],
                footnotes: vec![(square, "2%".into())],
                line: line.to_vec(),
                ..Board::default()
            };
            felt(&board, Size::new(40, 40), &theme, Instant::now()).rgba().unwrap()
        };
        let blank = pixels("", &[]);
        for text in ["+10", "-10", "-2"] {
            let (alone, with_line) = (pixels(text, &[]), pixels(text, game.moves()));
            let inked = (0..blank.len()).filter(|&at| alone[at] != blank[at]);
            assert_eq!(inked.filter(|&at| alone[at] != with_line[at]).count(), 0, "{text}");
            assert!(alone != blank && alone != with_line);
        }
    }
}
