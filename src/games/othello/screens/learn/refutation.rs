//! A wrong answer, played out move by move to show what is wrong with it.

use std::time::{Duration, Instant};

use itertools::join;

use crate::games::othello::coaching::reasons::{self, Reason, turn_names};
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::learning::course::{Exercise, Goal};
use crate::games::othello::screens::board;
use crate::games::othello::screens::words::{self, Remark};
use crate::rules::othello::{Game, Move, Squares};
use crate::support::text::counted;
use crate::tui::context::Context;
use crate::tui::widgets::timing::Animation;

/// How long each move stays in view.
const PACE: Duration = Duration::from_millis(1100);
/// A beginner follows no more moves than this.
const LONGEST: usize = 8;

pub struct Refutation {
    pub why: Remark,
    /// The squares that the reasons name, and do not just describe.
    named: Squares,
    line: Game,
    /// How many of the line's moves are on the board.
    shown: usize,
    next_move_at: Option<Instant>,
    pub flip: Option<Animation>,
}

impl Refutation {
    /// For an exercise about the rules, which needs no engine. None for any other.
    pub fn by_the_rules(exercise: &Exercise, Move { before, square }: Move) -> Option<Self> {
        let flips = before.flips(square);
        let text = match exercise.goal {
            Goal::BestMove => return None,
            Goal::MostFlips => {
                format!("It flips {}, and another move flips more.", counted(flips.len(), "disc"))
            }
            Goal::Flip(wanted) => {
                format!(
                    "It flips {}, but not {wanted}.",
                    crate::support::text::listed(flips.iter())
                )
            }
        };
        Some(Self {
            why: Remark { headline: format!("Not {square}."), text, lit: flips },
            named: Squares::default(),
            line: Game::from_position(before).followed_by([square]),
            shown: 1,
            next_move_at: None,
            flip: None,
        })
    }

    pub fn by_the_engine(critique: Critique, cx: &Context<'_>) -> Self {
        let Critique { judgement, played_line, mut reasons, .. } = critique;
        let moves = played_line.moves();
        // The answer stays hidden for another try, if the fault can be told without it.
        let is_in_line = |square| moves.iter().take(LONGEST).any(|each| each.square == square);
        if !is_in_line(judgement.best) {
            reasons =
                reasons.into_iter().map(|reason| reason.without_naming(judgement.best)).collect();
        }
        let is_discreet = |reason: &Reason| !reason.named().contains(judgement.best);
        if reasons.iter().any(is_discreet) {
            reasons.retain(is_discreet);
        }
        // A beginner should hear of a corner that falls at once, even if best play gives it up too.
        if let Some(corner) = reasons::corner_taken_at_once(&played_line)
            && !reasons.iter().any(|reason| reason.text.contains("corner"))
        {
            reasons.insert(0, corner);
        }
        let headline = match judgement.discs_lost() {
            0 => format!("Not {}: another move fits the question better.", judgement.played),
            _ => format!("Not {}: it costs {}.", judgement.played, words::cost(&judgement)),
        };
        let why = Remark::new(headline, &reasons);
        let named: Squares = reasons.iter().flat_map(|reason| reason.named().iter()).collect();
        let spoken_of = moves.iter().take(LONGEST).rposition(|each| named.contains(each.square));
        let is_short_ending = played_line.position().is_over() && moves.len() <= LONGEST;
        let length = if is_short_ending { LONGEST } else { spoken_of.map_or(0, |last| last + 1) };
        Self {
            why,
            named,
            line: played_line.truncated(length.max(2)),
            shown: 1,
            next_move_at: Some(cx.host.after(PACE)),
            flip: None,
        }
    }

    /// The line as far as it has been played.
    pub fn so_far(&self) -> Game {
        self.line.truncated(self.shown)
    }

    /// What the reasons describe is true only right after the move.
    pub const fn lit(&self) -> Squares {
        if self.shown == 1 { self.why.lit } else { self.named }
    }

    pub fn moves_told(&self) -> String {
        let game = self.so_far();
        let end = game.position();
        let result =
            if end.is_over() { format!(" {}.", words::standing(&end)) } else { String::new() };
        match self.shown {
            0 => "This is the position before your move.".to_owned(),
            _ => format!("Played out: {}.{result}", join(turn_names(&game), ", ")),
        }
    }

    /// Steps by hand, which ends the playing out.
    pub fn step(&mut self, by: isize) {
        self.shown = self.shown.saturating_add_signed(by).min(self.line.moves().len());
        self.next_move_at = None;
    }

    pub fn tick(&mut self, cx: &Context<'_>) {
        self.flip.take_if(|flip| flip.is_over(cx.now()));
        while self.next_move_at.take_if(|due| cx.now() >= *due).is_some()
            && self.shown < self.line.moves().len()
        {
            self.shown += 1;
            self.flip = Some(cx.animation(board::FLIP));
            self.next_move_at = Some(cx.host.after(PACE));
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.flip.map(|flip| flip.next_frame(now)).or(self.next_move_at)
    }
}
