//! A game of Pig in a narrow window: the race, the table and the words, one below another.

use itertools::join;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::{HANDFUL_WIDTH, Task, View, banner, ending_of, games_won, match_score, point_of_view};
use crate::games::pig::screens::race::Lanes;
use crate::games::pig::screens::seen::Seen;
use crate::games::pig::screens::turn::Turn;
use crate::games::pig::screens::{coach, felt, panels};
use crate::tui::canvas::{
    Canvas, below, bottom, has_room_for, middle, top, whole_sentences, width_of, wrapped,
};
use crate::tui::widgets::ending;

/// The rows of the chances with their title, and of a long reason.
const CHANCES: u16 = 3;
const REASON: u16 = 5;
/// The rows of a computer's longest remark.
const SPEECH: u16 = 2;
const MARGIN: Margin = Margin::new(1, 0);

impl View<'_> {
    pub(super) fn draw_narrow(
        &self,
        seen: Seen<'_>,
        turn: &Turn,
        task: Task,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let winner = seen.game.winner();
        let coach = self.coach.filter(|_| winner.is_none());
        let words = if coach.is_some() { CHANCES + REASON } else { panels::LEAST_HEIGHT };
        let players = self.play.seats().len() as u16;
        let room = area.height.saturating_sub(felt::LEAST_NARROW_HEIGHT + words);
        let lanes = Lanes::fitting(players, room);
        let spare = room.saturating_sub(lanes.height(players));
        let gap = u16::from(spare > 5);
        lanes.draw(seen, self.role.seat(), below(area, gap).inner(MARGIN), canvas);

        let rest = below(area, lanes.height(players) + 2 * gap);
        let height = if let Some(winner) = winner {
            let ending = ending_of(seen, winner, self.role, true);
            let detail = wrapped(&ending.detail, rest.inner(MARGIN).width, u16::MAX).len() as u16;
            let height = (ending::LEAST_HEIGHT + detail.max(2) - 1).max(rest.height / 2);
            ending.draw(self.afterwards, top(rest, height), canvas);
            height
        } else {
            // The first spare row goes to the words, and the next two to the points at risk.
            let least = felt::LEAST_NARROW_HEIGHT + spare.saturating_sub(1).min(2);
            let height = (rest.height / 2).clamp(least, 16);
            self.draw_narrow_table(seen, turn, task, top(rest, height), canvas);
            height
        };

        let mut rest = below(rest, height).inner(MARGIN);
        let needed =
            if winner.is_some() { players + 1 } else { words - u16::from(coach.is_none()) };
        let has_speakers = self.play.seats().iter().any(|seat| !seat.is_person());
        if !self.message.is_empty() {
            rest = self.message.draw(rest, canvas);
        } else if has_speakers && rest.height >= needed + SPEECH {
            panels::draw_speech(seen, top(rest, SPEECH), canvas);
            rest = below(rest, SPEECH);
        }
        if winner.is_some() {
            rest = panels::draw_tally(seen, rest, canvas);
        } else if let Some(solving) = coach {
            let reason = coach::draw(
                seen,
                self.is_coached.then_some(solving),
                self.hand.dice,
                top(rest, CHANCES),
                canvas,
            );
            let place = top(below(rest, CHANCES), REASON);
            let reason = whole_sentences(reason.as_deref().unwrap_or_default(), place);
            canvas.paragraph(place, reason, canvas.look.text());
            rest = below(rest, CHANCES + REASON);
        }
        self.draw_past(seen, rest, canvas);
    }

    fn draw_narrow_table(
        &self,
        seen: Seen<'_>,
        turn: &Turn,
        task: Task,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let foot = felt::draw_narrow(turn, &banner(seen, task, canvas), self.throw, area, canvas);
        // Taking the die has another row, away from a finger that has just tapped on Roll or Hold.
        let (buttons, stake) = match task {
            Task::TakeDie => (top(foot, 1), below(foot, 1)),
            _ => (bottom(foot, 1), top(foot, foot.height.saturating_sub(1))),
        };
        let aside = self.draw_buttons(seen, task, middle(buttons, HANDFUL_WIDTH, 1), canvas);
        felt::draw_narrow_stake(turn, &aside, stake, canvas);

        // The heading has no room for the score of a match.
        if self.play.earlier().games > 1 {
            let by_name = format!(" Games won by {} ", match_score(seen));
            let score = if width_of(&by_name) <= foot.width {
                by_name
            } else {
                format!(" Games won: {} ", join(games_won(seen), "-"))
            };
            canvas.centered(bottom(area, 1), &score, Style::new().fg(canvas.look.inks.print));
        }
    }

    /// The rules until a turn has ended, and from then on the last turns.
    fn draw_past(&self, seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        const GRAPH: u16 = 9;
        const TURNS: u16 = 6;
        if seen.turns().next().is_none() {
            if has_room_for(seen.game.rules().variant().summary(), below(area, 1)) {
                panels::draw_rules(seen, area, canvas);
            }
        } else if area.height >= TURNS + GRAPH {
            panels::draw_last_turns(seen, top(area, TURNS - 1), canvas);
            let player = point_of_view(seen.play, self.role);
            panels::draw_lead(seen, player, below(area, TURNS), canvas);
        } else if area.height > 1 {
            panels::draw_last_turns(seen, area, canvas);
        }
    }
}
