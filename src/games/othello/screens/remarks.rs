//! What the coach says unasked during a game: a warning after a blunder, and a summary at the end.

use itertools::join;

use super::words::{self, Remark};
use crate::games::othello::actions;
use crate::games::othello::coaching::game_review::GameReview;
use crate::games::othello::coaching::reasons::Reason;
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::coaching::summary;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::engines::Engines;
use crate::games::othello::learning::course;
use crate::games::othello::learning::progress::Progress;
use crate::games::othello::naming::Called;
use crate::rules::othello::{ByColor, Color, Move};
use crate::support::jobs::{Job, finished};
use crate::support::text::counted;
use crate::tui::key_names::KeyNames;

/// A second opinion on a person's move.
pub struct Warning {
    judging: Option<Job<Critique>>,
    blunder: Option<Critique>,
}

impl Warning {
    pub fn about(played: Move, Engines { judge, reviews, effort, .. }: &Engines) -> Self {
        let (reviews, scrutiny) = (reviews.clone(), effort.review);
        let job = judge.run(move |engine, cancel| {
            let critique = Critique::of_move(engine, played, scrutiny, cancel)?;
            if critique.judgement.is_blunder() {
                reviews.note_warning(critique.clone());
            }
            Ok(critique)
        });
        Self { judging: Some(job), blunder: None }
    }

    pub fn tick(&mut self) {
        if let Some(critique) = finished(&mut self.judging) {
            self.blunder = Some(critique).filter(|critique| critique.judgement.is_blunder());
        }
    }

    pub const fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    pub fn reasons(&self) -> &[Reason] {
        self.blunder.as_ref().map_or(&[], |blunder| &blunder.reasons)
    }

    /// None unless the move was a blunder.
    pub fn remark(&self, keys: KeyNames<'_>) -> Option<Remark> {
        let Critique { judgement, reasons, .. } = self.blunder.as_ref()?;
        let (square, cost) = (judgement.played, words::cost(judgement));
        let offer = format!(
            "Careful: {square} costs {cost}. {} to take it back.",
            keys.press(actions::UNDO)
        );
        Some(Remark::new(offer, reasons))
    }
}

/// The lesson that a side's mistakes call for, or else the next of the course.
pub fn lesson_after(review: &GameReview, color: Color, progress: &Progress) -> Option<Topic> {
    summary::habit(&review.critiques, color).or(progress.lesson_for(None))
}

/// How well the viewer played and what they should work on, or else each side's accuracy.
pub fn summary_of(review: &GameReview, own: Option<Color>, sides: &ByColor<Called>) -> String {
    let Some(color) = own else {
        let share = |color| format!("{} {}", sides[color], review.accuracy(color).overall());
        return format!(
            "Accuracy, or the share of good moves: {}.",
            join(Color::BOTH.map(share), ", ")
        );
    };
    let retries = match summary::worth_practising(&review.critiques, color).len() {
        0 => String::new(),
        mistakes => format!(" Review lets you retry {}.", counted(mistakes, "mistake")),
    };
    let lesson = summary::habit(&review.critiques, color).and_then(course::lesson);
    let habit = lesson
        .map(|lesson| format!("\nThis game's lesson is \"{}\". {}", lesson.title, lesson.habit));
    let accuracy = words::accuracy(review.accuracy(color).overall());
    format!("{accuracy}.{retries}{}", habit.unwrap_or_default())
}
