//! Othello discs in a square of any size: round where there are coloured blocks, and otherwise
//! made of letters.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color as Paint, Style};

use super::{Colors, Look, Medium};
use crate::rules::othello::Color;

/// Characters, each at its offset within a square.
pub type Sprite = Vec<(Position, char, Style)>;

/// Blocks that fill a cell from below and from the left, by eighths.
pub(super) const LOWER: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const LEFT: [char; 9] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];

/// Diameters, in hundredths of the square.
const DISC: u8 = 80;
/// A turning disc is drawn at this many breadths.
const BREADTHS: f64 = 8.0;

/// Which of a cell's 8 by 8 sample points are covered, row by row from the top left.
type Coverage = u64;

fn coverage(is_covered: impl Fn(u8, u8) -> bool) -> Coverage {
    (0..64).filter(|point| is_covered(point % 8, point / 8)).map(|point| 1 << point).sum()
}

fn blocks() -> impl Iterator<Item = (char, Coverage)> {
    let lower =
        (0..8).map(|eighths| (LOWER[usize::from(eighths)], coverage(|_, y| y >= 8 - eighths)));
    let left = (1..8).map(|eighths| (LEFT[usize::from(eighths)], coverage(|x, _| x < eighths)));
    let quadrants = [('▘', 0, 0), ('▝', 1, 0), ('▖', 0, 1), ('▗', 1, 1)]
        .map(|(glyph, column, row)| (glyph, coverage(|x, y| (x / 4, y / 4) == (column, row))));
    lower.chain(left).chain(quadrants)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Ellipse {
    square: Size,
    diameter: u8,
    /// Its width in eighths of its height.
    breadth: u8,
}

#[derive(Debug, Clone, Copy)]
struct Tile {
    offset: Position,
    glyph: char,
    /// The glyph is the ground, and the rest of the cell is the ellipse.
    is_inverse: bool,
}

impl Ellipse {
    /// For each cell, the block that differs least from the true shape, in either colour order.
    fn tiles(self) -> Vec<Tile> {
        let blocks: Vec<_> = blocks().collect();
        let tile = |offset: Position| {
            let wanted = coverage(|x, y| self.contains(offset, x, y));
            let choices = blocks
                .iter()
                .flat_map(|&(glyph, covered)| [(glyph, false, covered), (glyph, true, !covered)]);
            let (glyph, is_inverse, _) =
                choices.min_by_key(|&(.., covered)| (covered ^ wanted).count_ones())?;
            (glyph != ' ' || is_inverse).then_some(Tile { offset, glyph, is_inverse })
        };
        Rect::from((Position::ORIGIN, self.square)).positions().filter_map(tile).collect()
    }

    fn contains(self, cell: Position, x: u8, y: u8) -> bool {
        // From the square's centre, as a share of its side.
        let away = |cell: u16, point: u8, cells: u16| {
            (f64::from(cell) + (f64::from(point) + 0.5) / 8.0) / f64::from(cells) - 0.5
        };
        let across = away(cell.x, x, self.square.width) * BREADTHS / f64::from(self.breadth);
        across.hypot(away(cell.y, y, self.square.height)) <= f64::from(self.diameter) / 200.0
    }
}

/// The ellipses worked out so far.
#[derive(Debug, Clone, Default)]
pub(super) struct Shapes(RefCell<HashMap<Ellipse, Rc<[Tile]>>>);

impl Shapes {
    fn painted(&self, ellipse: Ellipse, paint: Paint, ground: Paint) -> Sprite {
        let tiles =
            Rc::clone(self.0.borrow_mut().entry(ellipse).or_insert_with(|| ellipse.tiles().into()));
        let cell = |tile: &Tile| {
            let (fg, bg) = if tile.is_inverse { (ground, paint) } else { (paint, ground) };
            (tile.offset, tile.glyph, Style::new().fg(fg).bg(bg).not_bold())
        };
        tiles.iter().map(cell).collect()
    }
}

impl Look {
    const fn has_round_discs(&self) -> bool {
        matches!(self.medium, Medium::Color | Medium::SixteenColors)
    }

    /// A side's colour, and the other's.
    const fn paints(&self, color: Color) -> (Paint, Paint) {
        match color {
            Color::Black => (self.inks.theme.black, self.inks.theme.white),
            Color::White => (self.inks.theme.white, self.inks.theme.black),
        }
    }

    /// `breadth` falls from 1 to 0 as the disc turns on its edge.
    pub fn disc(&self, color: Color, breadth: f64, square: Size, ground: Paint) -> Sprite {
        if self.has_round_discs() {
            let (paint, _) = self.paints(color);
            // Blocks in a single row would make a bar.
            if square.height == 1 {
                let glyph = if breadth < 0.5 { '│' } else { '●' };
                return vec![(self.centre_of(square), glyph, Style::new().fg(paint))];
            }
            let breadth = ((breadth * BREADTHS).round() as u8).max(2);
            return self.disc_shapes.painted(
                Ellipse { square, diameter: DISC, breadth },
                paint,
                ground,
            );
        }
        let letter = if color == Color::Black { 'X' } else { 'O' };
        lettered(if breadth < 0.5 { '|' } else { letter }, square, self.counter(color))
    }

    /// The style of text on a disc.
    pub fn counter(&self, color: Color) -> Style {
        let (paint, contrast) = self.paints(color);
        let face = Style::new().fg(contrast).bg(paint);
        let is_reversed = self.colors == Colors::None && color == Color::White;
        if is_reversed { face.reversed() } else { face.bold() }
    }

    /// The mark of a legal move.
    pub fn dot(&self, square: Size, ground: Paint) -> Sprite {
        if self.has_round_discs() && square.height == 1 {
            return vec![(self.centre_of(square), '•', Style::new().fg(self.inks.print))];
        }
        if self.has_round_discs() {
            let diameter = if square.height == 2 { 44 } else { 26 };
            let ellipse = Ellipse { square, diameter, breadth: BREADTHS as u8 };
            return self.disc_shapes.painted(ellipse, self.inks.dot, ground);
        }
        let style = Style::new().fg(self.inks.theme.on_felt).bold();
        let mark = if self.medium == Medium::Ascii { '*' } else { '●' };
        vec![(self.centre_of(square), mark, style)]
    }

    pub const fn centres_between_rows(&self, square: Size) -> bool {
        self.has_round_discs() && square.height.is_multiple_of(2)
    }

    /// Where a square's one character goes, and the row of its marks.
    pub const fn centre_of(&self, square: Size) -> Position {
        let rows =
            if self.has_round_discs() { square.height } else { square.height.saturating_sub(1) };
        Position::new(square.width.saturating_sub(1) / 2, rows.saturating_sub(1) / 2)
    }
}

/// A disc of letters, with a margin at each side for marks and an empty row below.
fn lettered(letter: char, square: Size, style: Style) -> Sprite {
    let body =
        Rect::new(1, 0, square.width.saturating_sub(2), square.height.saturating_sub(1).max(1));
    let glyph = |at: Position| {
        let side = (at.x == body.left(), at.x + 1 == body.right());
        let end = (at.y == body.top(), at.y + 1 == body.bottom());
        match (side, end) {
            ((false, false), _) | (_, (true, true)) => letter,
            ((true, _), (true, _)) | ((_, true), (_, true)) => '/',
            (_, (true, _) | (_, true)) => '\\',
            _ => '|',
        }
    };
    body.positions().map(|at| (at, glyph(at), style)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiles(rows: u16) -> Vec<Tile> {
        Ellipse { square: Size::new(2 * rows, rows), diameter: DISC, breadth: 8 }.tiles()
    }

    #[test]
    fn the_smallest_disc_is_four_blocks_over_their_mirror_image() {
        let drawn: String = tiles(2).iter().map(|tile| tile.glyph).collect();
        assert_eq!(drawn, "▗▆▆▖▝▂▂▘");
    }

    #[test]
    fn a_disc_of_any_size_covers_about_the_area_of_its_circle() {
        for rows in 2..=8 {
            let points = |tile: &Tile| {
                let (_, covered) = blocks().find(|&(glyph, _)| glyph == tile.glyph).unwrap();
                if tile.is_inverse { covered.count_zeros() } else { covered.count_ones() }
            };
            let share = f64::from(tiles(rows).iter().map(points).sum::<u32>())
                / f64::from(128 * rows * rows);
            assert!((share - std::f64::consts::PI * 0.16).abs() < 0.03, "{rows} rows: {share}");
        }
    }
}
