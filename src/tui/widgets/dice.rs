//! Dice, drawn from text art. A throw tumbles in and settles.

use std::time::{Duration, Instant};

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::timing::{Animation, between};
use crate::rules::dice::{Die, Roll};
use crate::store::dice_art::{Faces, Finish};
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, middle};
use crate::tui::context::Context;
use crate::tui::look::{Ink, Look};

const TUMBLE: Duration = Duration::from_millis(420);

/// The showing of a roll that has already counted: a tumble, then a rest.
#[derive(Debug, Clone, Copy)]
pub struct Throw {
    pub tumble: Animation,
    pub rest: Animation,
}

impl Throw {
    pub fn new(cx: &Context<'_, impl Access>, rest: Duration) -> Self {
        let tumble = cx.animation(TUMBLE);
        Self { tumble, rest: tumble.then(cx.personal.look.pace(rest)) }
    }

    pub fn is_tumbling(self, now: Instant) -> bool {
        !self.tumble.is_over(now)
    }

    pub fn wake_at(self, now: Instant) -> Instant {
        if self.is_tumbling(now) { self.tumble } else { self.rest }.next_frame(now)
    }
}

pub const fn white(look: &Look) -> Ink {
    Ink { text: look.inks.theme.pip, ground: look.inks.theme.die }
}

pub const fn red(look: &Look) -> Ink {
    Ink { text: look.inks.theme.craps_pip, ground: look.inks.theme.craps_die }
}

/// One die with its place on the screen.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub faces: &'a Faces,
    /// None for a die that has not been rolled yet.
    pub die: Option<Die>,
    pub at: Position,
    pub ink: Ink,
}

impl Placed<'_> {
    /// The die on its way here from somewhere else, bouncing and turning ever more slowly.
    /// `lag` keeps two dice of one throw out of step.
    pub fn thrown(self, throw: Option<Throw>, from: Position, lag: u16, now: Instant) -> Self {
        /// Far enough apart that no two faces in a row look alike.
        const ORDER: [usize; 6] = [2, 5, 0, 3, 1, 4];
        let Some(Throw { tumble, .. }) = throw.filter(|throw| throw.is_tumbling(now)) else {
            return self;
        };
        let way = tumble.eased(now);
        let turns = (way * 7.0) as u16 + lag;
        let bounce = u16::from(turns % 2 == 1 && way < 0.8);
        let at = Position::new(
            between(from.x, self.at.x, way),
            between(from.y, self.at.y, way) + bounce,
        );
        Self { die: Some(Die::FACES[ORDER[usize::from(turns + lag) % 6]]), at, ..self }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>) {
        let whole = Rect::new(self.at.x, self.at.y, self.faces.width, self.faces.height);
        let inside = whole.inner(Margin::new(1, 1));
        let body = if self.faces.finish == Finish::Blocks { inside } else { whole };
        let face = match self.faces.finish {
            Finish::Blocks => canvas.look.solid(self.ink),
            Finish::Ascii => self.ink.style().bold(),
        };
        let edge = Style::new().fg(self.ink.ground).not_reversed().not_bold();
        canvas.fill(body, face);
        for (y, line) in (whole.y..).zip(self.faces.of(self.die.unwrap_or(Die::FACES[0]))) {
            for (x, glyph) in (whole.x..).zip(line.chars()) {
                canvas.cell(
                    x,
                    y,
                    glyph,
                    if body.contains(Position::new(x, y)) { face } else { edge },
                );
            }
        }
        if self.die.is_none() {
            canvas.fill(inside, face);
            canvas.centered(middle(whole, whole.width, 1), "?", face);
        }
    }
}

/// The place of a die that is yet to come, printed on the felt with a mark in its middle.
pub fn draw_place(faces: &Faces, at: Position, mark: &str, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let whole = Rect::new(at.x, at.y, faces.width, faces.height);
    if faces.finish == Finish::Blocks && look.has_shaded_halves() {
        let shade = look.inks.theme.felt;
        canvas.widget(
            whole,
            Block::bordered().border_type(BorderType::QuadrantInside).border_style(shade),
        );
        canvas.fill(whole.inner(Margin::new(1, 1)), Style::new().bg(shade));
    } else {
        let (right, bottom) = (whole.right().saturating_sub(1), whole.bottom().saturating_sub(1));
        let corners =
            [(at.x, at.y, '╭'), (right, at.y, '╮'), (at.x, bottom, '╰'), (right, bottom, '╯')];
        for (x, y, corner) in corners {
            canvas.cell(x, y, corner, Style::new().fg(look.inks.print));
        }
    }
    canvas.centered(middle(whole, whole.width, 1), mark, Style::new().fg(look.inks.print).bold());
}

/// The columns from one die of a row to the next.
pub const fn pitch(faces: &Faces) -> u16 {
    // The edges of the smallest blocks are gap enough, and ten of them must fit in a row.
    let is_tight = faces.height <= 3 && matches!(faces.finish, Finish::Blocks);
    if is_tight { faces.width } else { faces.width + 1 }
}

/// Two red dice side by side in a tray, as large as fit, thrown from a point.
pub fn draw_pair(
    roll: Option<Roll>,
    throw: Option<Throw>,
    from: Position,
    tray: Rect,
    canvas: &mut Canvas<'_>,
) {
    let look = canvas.look;
    let Some(faces) = look.dice(tray.width.saturating_sub(1) / 2, tray.height) else { return };
    let row = middle(tray, pitch(faces) + faces.width, faces.height);
    for (index, die) in (0..).zip([roll.map(|roll| roll.0), roll.map(|roll| roll.1)]) {
        let at = Position::new(row.x + index * pitch(faces), row.y);
        let from = Position::new(from.x + index * pitch(faces), from.y);
        Placed { faces, die, at, ink: red(look) }
            .thrown(throw, from, index, canvas.now)
            .draw(canvas);
    }
}
