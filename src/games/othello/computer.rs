//! Plays the computer's seats at Othello.

use std::time::{Duration, Instant};

use super::engines::Analyst;
use super::play::{Command, Event, OthelloPlay};
use crate::ai::othello::pacing;
use crate::rules::othello::Square;
use crate::session::Seat;
use crate::session::games::LiveGame;
use crate::session::host::Host;
use crate::support::jobs::{Job, finished};

/// How long a move stays in view before the computer's next, and how long the notice of a pass.
const AFTER_A_MOVE: Duration = Duration::from_millis(550);
const AFTER_A_PASS: Duration = Duration::from_millis(1400);

pub struct Computer {
    analyst: Analyst,
    thinking: Option<Job<Option<Square>>>,
    holds_until: Option<Instant>,
}

/// How long the side to move may think, in a timed game.
fn allotment(play: &OthelloPlay) -> Option<Duration> {
    let empties = play.game().position().empties();
    Some(pacing::allotment(play.time_left()?, play.clock()?.increment(), empties))
}

impl Computer {
    pub const fn new(analyst: Analyst) -> Self {
        Self { analyst, thinking: None, holds_until: None }
    }

    pub fn observe(&mut self, event: &Event, play: &OthelloPlay, host: &Host) {
        if *event == Event::Helped {
            return;
        }
        let is_due = play.mover().is_some_and(|seat| !seat.is_person());
        let pause = if play.game().passed().is_some() { AFTER_A_PASS } else { AFTER_A_MOVE };
        self.thinking = None;
        // The pause is on the computer's clock, so it is no longer than its time to think.
        let deadline = allotment(play).map(|time| host.now + time);
        self.holds_until = deadline.into_iter().chain([host.after(pause)]).min().filter(|_| is_due);
    }

    pub fn advance(&mut self, game: &mut LiveGame<OthelloPlay>, host: &Host) {
        let play = game.play();
        let Some(&level) = play.mover().and_then(Seat::style) else { return };
        let position = play.game().position();
        let seed = play.seed().into();
        let time = allotment(play);
        self.thinking.get_or_insert_with(|| {
            self.analyst.run(move |engine, cancel| {
                engine.choose_within(&position, level, seed, time, cancel)
            })
        });
        self.holds_until.take_if(|until| host.now >= *until);
        if self.holds_until.is_none()
            && let Some(Some(square)) = finished(&mut self.thinking)
        {
            // The thinking ends with every change of position, so its move is a legal one.
            let _ = game.send(position.turn().into(), Command::Place(square));
        }
    }

    pub fn hurry(&mut self, game: &mut LiveGame<OthelloPlay>, host: &Host) {
        self.holds_until = None;
        self.advance(game, host);
    }

    pub const fn wake_at(&self) -> Option<Instant> {
        self.holds_until
    }
}
