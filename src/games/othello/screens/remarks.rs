//! What the coach says unasked during a game: a warning after a blunder, and a summary at the end.

use ratatui::layout::Rect;

use super::words::{self, Remark};
use crate::games::othello::coaching::reasons::Reason;
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::coaching::summary::{self, Moment};
use crate::games::othello::engines::Engines;
use crate::games::othello::learning::course;
use crate::games::othello::learning::debrief::Debrief;
use crate::games::othello::naming::Called;
use crate::rules::othello::{ByColor, Move};
use crate::support::jobs::{Job, finished};
use crate::support::text::listed;
use crate::tui::canvas::{has_room_for, whole_sentences};

/// A second opinion on a person's move.
pub struct Warning {
    judging: Option<Job<Critique>>,
    blunder: Option<Critique>,
}

impl Warning {
    pub fn about(played: Move, Engines { judge, effort, .. }: &Engines) -> Self {
        let scrutiny = effort.remarks;
        let job =
            judge.run(move |engine, cancel| Critique::of_move(engine, played, scrutiny, cancel));
        Self { judging: Some(job), blunder: None }
    }

    pub fn tick(&mut self) {
        if let Some(critique) = finished(&mut self.judging) {
            self.blunder = Some(critique).filter(|critique| critique.judgement.is_blunder());
        }
    }

    pub fn reasons(&self) -> &[Reason] {
        self.blunder.as_ref().map_or(&[], |blunder| &blunder.reasons)
    }

    /// None unless the move was a blunder.
    pub fn remark(&self, undo_key: &str) -> Option<Remark> {
        let Critique { judgement, reasons, .. } = self.blunder.as_ref()?;
        let (square, cost) = (judgement.played, words::cost(judgement));
        let offer = format!("Careful: {square} costs {cost}. Press {undo_key} to take it back.");
        Some(Remark::new(offer, reasons))
    }
}

/// The moments that decided the game, the finest move, and the habit to work on. Where an area has
/// no room for all, the move and then the moments are left to the summary's own screen.
pub fn summary_of(debrief: &Debrief, sides: &ByColor<Called>, area: Rect) -> String {
    let Some((critiques, pupil)) = debrief.findings() else {
        return "The coach is going over the game…".to_owned();
    };
    let moments = summary::turning_points(critiques);
    let color = |moment: &Moment| moment.critique.judgement.color;
    let by_one_side = |moments: &[Moment]| {
        let name =
            |moment: &Moment| format!("{} ({})", moment.number, moment.critique.judgement.played);
        let noun = if moments.len() == 1 { "move" } else { "moves" };
        format!("{} {noun} {}", sides[color(&moments[0])].whose(), listed(moments.iter().map(name)))
    };
    let decided = match listed(moments.chunk_by(|a, b| color(a) == color(b)).map(by_one_side)) {
        none if none.is_empty() => "Neither side made a real mistake.".to_owned(),
        moves => format!("The costliest: {moves}."),
    };
    let lesson = summary::habit(critiques, pupil).and_then(|(topic, _)| course::lesson(topic));
    let habit = lesson
        .map(|lesson| {
            format!("\n{} habit to work on: {}", sides[pupil].whose_first(), lesson.habit)
        })
        .unwrap_or_default();
    let praise = summary::finest_move(critiques, pupil).map(|finest| {
        let (number, square) = (finest.number, finest.critique.judgement.played);
        format!(" {} move {number} ({square}) was well found.", sides[pupil].whose_first())
    });
    let whole = format!("{decided}{}{habit}", praise.unwrap_or_default());
    let shorter = format!("{decided}{habit}");
    let least = if habit.is_empty() { &decided } else { habit.trim_start() };
    let fitting = [whole, shorter].into_iter().find(|text| has_room_for(text, area));
    fitting.unwrap_or_else(|| whole_sentences(least, area).to_owned())
}
