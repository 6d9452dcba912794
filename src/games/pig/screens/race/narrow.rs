//! The race in a narrow window, where it has only the rows that the table and the coach leave.

use ratatui::layout::{Margin, Rect};

use super::{draw_face, draw_finish_line, draw_name, draw_progress, draw_score, score_width};
use crate::games::pig::screens::seen::Seen;
use crate::session::SeatId;
use crate::tui::canvas::{Canvas, below, beside, clipped_name, left, top, width_of};

const YOU: &str = " you";

#[derive(Clone, Copy)]
pub enum Lanes {
    /// A name and a score, with the lane below them.
    Tall,
    /// The same in one row.
    Short,
    /// Only names and scores, two to a row.
    Paired,
}

impl Lanes {
    pub fn fitting(players: u16, room: u16) -> Self {
        let fits = |lanes: &Self| lanes.height(players) <= room;
        [Self::Tall, Self::Short].into_iter().find(fits).unwrap_or(Self::Paired)
    }

    pub const fn height(self, players: u16) -> u16 {
        match self {
            Self::Tall => 2 * players,
            Self::Short => players,
            Self::Paired => players.div_ceil(2),
        }
    }

    /// `own` is the viewer's seat at a hosted table.
    pub fn draw(self, seen: Seen<'_>, own: Option<SeatId>, area: Rect, canvas: &mut Canvas<'_>) {
        let runner = |player| Runner { seen, player, is_own: own == Some(SeatId(player)) };
        let runners: Vec<_> = (0..seen.game.scores().len()).map(runner).collect();
        let names = runners.iter().map(Runner::width).max().unwrap_or(0);
        for (index, runner) in (0..).zip(&runners) {
            match self {
                Self::Tall => runner.draw_tall(top(below(area, 2 * index), 2), canvas),
                Self::Short => runner.draw_short(names, top(below(area, index), 1), canvas),
                Self::Paired => {
                    // The marker goes in the margin, so that a computer's name fits whole.
                    let row = top(below(area, index / 2), 1).outer(Margin::new(1, 0));
                    let half = row.width / 2;
                    let place = left(beside(row, index % 2 * half), half.saturating_sub(1));
                    runner.draw_paired(place, canvas);
                }
            }
        }
    }
}

struct Runner<'a> {
    seen: Seen<'a>,
    player: usize,
    is_own: bool,
}

impl Runner<'_> {
    const fn mark(&self) -> &'static str {
        if self.is_own { YOU } else { "" }
    }

    /// The columns of the name, with what stands before and after it.
    fn width(&self) -> u16 {
        2 + width_of(&self.seen.name(self.player)) + width_of(self.mark())
    }

    /// Draws the name and the score, and returns the columns between them.
    fn draw_ends(&self, names: u16, row: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let before_score = left(row, row.width.saturating_sub(score_width(1)));
        draw_name(self.seen, self.player, row, canvas);
        let mark = beside(row, self.width() - width_of(self.mark()));
        canvas.put(mark.x, mark.y, self.mark(), canvas.look.dim());
        draw_score(self.seen, self.player, row, canvas);
        beside(before_score, names + 1)
    }

    fn draw_track(&self, row: Rect, is_crowded: bool, canvas: &mut Canvas<'_>) {
        let track = left(row, row.width.saturating_sub(2));
        draw_finish_line(track, canvas);
        draw_progress(self.seen, self.player, track, is_crowded, canvas);
    }

    fn draw_tall(&self, lane: Rect, canvas: &mut Canvas<'_>) {
        let between = self.draw_ends(self.width(), top(lane, 1), canvas);
        draw_face(self.seen, self.player, between, canvas);
        self.draw_track(beside(below(lane, 1), 2), false, canvas);
    }

    fn draw_short(&self, names: u16, row: Rect, canvas: &mut Canvas<'_>) {
        let between = self.draw_ends(names, row, canvas);
        self.draw_track(between, true, canvas);
    }

    fn draw_paired(&self, place: Rect, canvas: &mut Canvas<'_>) {
        let (look, seen, player) = (canvas.look, self.seen, self.player);
        let score = seen.game.scores()[player].to_string();
        let room = place.width.saturating_sub(width_of(&score) + width_of(self.mark()) + 2);
        let marker = if player == seen.game.current() { "▸" } else { " " };
        let name = format!("{marker}{}", clipped_name(&seen.name(player), room));
        canvas.put(place.x, place.y, &name, look.person(player));
        canvas.put(place.x + width_of(&name), place.y, self.mark(), look.dim());
        canvas.right(place, &score, look.text().bold());
    }
}
