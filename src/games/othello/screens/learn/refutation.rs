//! A wrong answer, with what is wrong with it.

use super::playback::Playback;
use crate::games::othello::coaching::reasons::{self, Demonstration};
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::learning::course::{Exercise, Goal};
use crate::games::othello::screens::words::{self, Remark};
use crate::rules::othello::{Game, Move, Squares};
use crate::support::text::{counted, listed};
use crate::tui::access::Access;
use crate::tui::context::Context;

pub struct Refutation {
    pub why: Remark,
    /// Of the first reason. It begins with the answer on the board.
    pub playback: Playback,
}

impl Refutation {
    /// For an exercise about the rules, which needs no engine. None for any other.
    pub fn by_the_rules(
        exercise: &Exercise,
        Move { before, square }: Move,
        cx: &Context<'_, impl Access>,
    ) -> Option<Self> {
        let flips = before.flips(square);
        let text = match exercise.goal {
            Goal::BestMove => return None,
            Goal::MostFlips => {
                format!("It flips {}, and another move flips more.", counted(flips.len(), "disc"))
            }
            Goal::Flip(wanted) => format!("It flips {}, but not {wanted}.", listed(flips.iter())),
        };
        let line = Game::from_position(before).followed_by([square]);
        Some(Self {
            why: Remark { text, ..Remark::new(format!("Not {square}."), &[]) },
            playback: Playback::new(Demonstration { line, marked: flips }, 1, cx),
        })
    }

    pub fn by_the_engine(
        exercise: &Exercise,
        critique: Critique,
        cx: &Context<'_, impl Access>,
    ) -> Self {
        let Critique { judgement, played_line, best_line, .. } = critique;
        let reasons = reasons::against_answer(&played_line, &best_line, exercise.answers);
        let headline = match judgement.discs_lost() {
            0 => format!("Not {}: another move fits the question better.", judgement.played),
            _ => format!("Not {}: it costs {}.", judgement.played, words::cost(&judgement)),
        };
        let shown = match reasons.first() {
            Some(reason) => reason.demonstration.clone(),
            None => Demonstration { line: played_line, marked: Squares::default() },
        };
        Self {
            why: Remark::new(headline, &reasons).in_words_of(words::vocabulary(cx.scene())),
            playback: Playback::new(shown, 1, cx),
        }
    }
}
