//! A turn's dice on the felt. Each roll has a place, with the turn total below it. When the places
//! run out, the earliest dice move into a pile of small ones.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::turn::{Fate, Turn};
use crate::rules::dice::Die;
use crate::store::dice_art::{Faces, Finish};
use crate::tui::canvas::{Canvas, below, left, middle, top, width_of};
use crate::tui::look::{Ink, Look};
use crate::tui::widgets::dice::{self, Placed, Throw};

/// The dice are as large as lets so many lie in a row.
const LEAST_IN_A_ROW: u16 = 4;
/// Fewer lie in a narrow window's row, so that they can still be as wide as dice with pips.
const PIPS_WIDTH: u16 = 9;
/// The columns that a total needs in its short form.
const TOTAL_WIDTH: u16 = 4;

pub struct Tray<'a> {
    pub turn: &'a Turn,
    pub throw: Option<Throw>,
    pub area: Rect,
}

/// The columns from one die to the next. The edges of small blocks are gap enough.
const fn pitch(faces: &Faces) -> u16 {
    let is_tight = faces.height <= 5 && matches!(faces.finish, Finish::Blocks);
    if is_tight { faces.width } else { dice::pitch(faces) }
}

impl Tray<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        if self.turn.is_hog {
            self.draw_handful(canvas);
        } else {
            self.draw_rolls(canvas);
        }
    }

    /// One throw in the middle, in whichever number of rows allows the largest dice.
    fn draw_handful(&self, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let count = self.turn.dice.len() as u16;
        let numbered = look.numbered_dice();
        let in_rows = |rows: u16| {
            let (width, height) =
                (self.area.width / count.div_ceil(rows).max(1), self.area.height / rows);
            let touching = look.dice(width, height).filter(|faces| pitch(faces) <= width);
            touching.or_else(|| look.dice(width.saturating_sub(1), height))
        };
        let largest = [2, 1].into_iter().filter_map(in_rows).max_by_key(|faces| faces.height);
        let faces = largest.unwrap_or(&numbered);
        let rows = count.div_ceil((self.area.width / pitch(faces)).max(1)).max(1);
        let columns = count.div_ceil(rows).max(1);
        let grid = middle(self.area, columns * pitch(faces), rows * faces.height);
        for index in 0..count {
            let x = grid.x + index % columns * pitch(faces);
            let y = grid.y + index / columns * faces.height;
            self.draw_die(index.into(), faces, Position::new(x, y), canvas);
        }
    }

    fn draw_rolls(&self, canvas: &mut Canvas<'_>) {
        let (look, turn, area) = (canvas.look, self.turn, self.area);
        let numbered = look.numbered_dice();
        let widest = (area.width / LEAST_IN_A_ROW).saturating_sub(1).max(PIPS_WIDTH);
        let faces = look.dice(widest, area.height.saturating_sub(2).max(6)).unwrap_or(&numbered);
        let row = middle(area, area.width, faces.height + 1);
        let smallest = if faces.height < numbered.height { faces } else { &numbered };
        let small = look.dice(faces.width / 2, row.height / 2).unwrap_or(smallest);

        let per_roll = turn.per_roll as u16;
        let roll_width = (per_roll - 1) * pitch(faces) + faces.width;
        let least_stride = (per_roll * pitch(faces) + per_roll - 1).max(TOTAL_WIDTH + 1);
        let places = ((area.width + 1) / least_stride).max(1);
        let stride = (area.width + 1) / places;
        let piled_rolls = |taken: u16| turn.rolls().saturating_sub((places - taken).into());
        let is_enough = |&taken: &u16| {
            piled_rolls(taken) * turn.per_roll <= capacity(small, left(row, taken * stride))
        };
        let taken = (0..places).find(is_enough).unwrap_or(places - 1);
        let piled = piled_rolls(taken);
        // A narrow table may have one place. The pile then has the columns that it leaves.
        let moves_over = canvas.is_narrow() && places == 1 && piled > 0;
        let indent = if moves_over { area.width.saturating_sub(roll_width) } else { 0 };
        self.draw_pile(piled * turn.per_roll, small, left(row, indent + taken * stride), canvas);

        // From the right, so that a die in flight passes over the empty places.
        for place in (taken..places).rev() {
            let roll = piled + usize::from(place - taken);
            let place = Rect {
                x: row.x + indent + place * stride,
                width: roll_width.max(TOTAL_WIDTH),
                ..row
            };
            self.draw_total(roll, below(place, faces.height), canvas);
            let place = middle(place, roll_width, place.height);
            let spots = (0..per_roll).map(|die| Position::new(place.x + die * pitch(faces), row.y));
            for at in spots.clone() {
                let is_next = turn.fate == Fate::Open && roll == turn.totals.len();
                dice::draw_place(faces, at, if is_next { "?" } else { "" }, canvas);
            }
            for (index, at) in (roll * turn.per_roll..turn.dice.len()).zip(spots) {
                self.draw_die(index, faces, at, canvas);
            }
        }
    }

    fn draw_total(&self, roll: usize, row: Rect, canvas: &mut Canvas<'_>) {
        let inks = &canvas.look.inks;
        let (quiet, loud) =
            (Style::new().fg(inks.print), Style::new().fg(inks.theme.on_felt).bold());
        let is_last = roll + 1 == self.turn.rolls();
        match self.turn.totals.get(roll) {
            Some(total) => {
                // A bare number would read as the value of the die above it.
                let in_words = format!("total {total}");
                let text =
                    if width_of(&in_words) < row.width { in_words } else { format!("={total}") };
                canvas.centered(row, &text, if is_last { loud } else { quiet });
            }
            None if is_last && self.turn.fate == Fate::Lost => canvas.centered(row, "lost", loud),
            None => {}
        }
    }

    /// The turn's first dice, or the last of them if there are too many even for the pile.
    fn draw_pile(&self, count: usize, faces: &Faces, pile: Rect, canvas: &mut Canvas<'_>) {
        // The count of the hidden ones needs a row inside the tray.
        let gives_a_row = count > capacity(faces, pile) && pile.bottom() >= self.area.bottom();
        let pile = if gives_a_row { top(pile, faces.height) } else { pile };
        let hidden = count.saturating_sub(capacity(faces, pile));
        let columns = (pile.width / pitch(faces)).max(1);
        for (spot, index) in (0..).zip(hidden..count) {
            let x = pile.x + spot % columns * pitch(faces);
            let y = pile.y + spot / columns * faces.height;
            self.draw_die(index, faces, Position::new(x, y), canvas);
        }
        if hidden > 0 {
            let style = Style::new().fg(canvas.look.inks.print);
            canvas.put(pile.x + 1, pile.bottom(), &format!("and {hidden} before"), style);
        }
    }

    fn draw_die(&self, index: usize, faces: &Faces, at: Position, canvas: &mut Canvas<'_>) {
        let throw = if self.turn.is_latest(index) { self.throw } else { None };
        let from = Position::new(self.area.right().saturating_sub(faces.width).max(at.x), at.y);
        Placed { faces, die: self.turn.dice[index], at, ink: self.ink(index, canvas.look) }
            .thrown(throw, from, (index % self.turn.per_roll) as u16, canvas.now)
            .draw(canvas);
    }

    fn ink(&self, index: usize, look: &Look) -> Ink {
        let turn = self.turn;
        if !turn.is_latest(index) || turn.fate == Fate::Held {
            Ink { ground: look.inks.spent_die, ..dice::white(look) }
        } else if turn.fate == Fate::Lost && turn.dice[index].map(Die::pips) == Some(1) {
            dice::red(look)
        } else {
            dice::white(look)
        }
    }
}

/// How many dice fit in an area.
fn capacity(faces: &Faces, area: Rect) -> usize {
    usize::from(area.width / pitch(faces)) * usize::from(area.height / faces.height)
}
