//! Plays the computer's seats, and runs the clocks.

use std::time::{Duration, Instant};

use super::engines::{Analyst, Engines};
use super::pacing;
use super::play::{Command, Event, OthelloPlay, Refusal, Stop};
use super::timekeeper::Timekeeper;
use crate::rules::othello::Square;
use crate::session::host::Host;
use crate::session::{Computers, Hurried, OpenGame, Seat, SeatId};
use crate::support::jobs::{Job, finished};

/// How long a move stays in view before the computer's next, and how long the notice of a pass.
const AFTER_A_MOVE: Duration = Duration::from_millis(550);
const AFTER_A_PASS: Duration = Duration::from_millis(1400);

pub struct Computer {
    analyst: Analyst,
    thinking: Option<Job<Option<Square>>>,
    holds_until: Option<Instant>,
    timekeeper: Timekeeper,
}

/// How long the side to move may think, in a timed game.
fn allotment(play: &OthelloPlay) -> Option<Duration> {
    let empties = play.game().position().empties();
    Some(pacing::allotment(play.time_left()?, play.clock()?.increment(), empties))
}

impl Computers<OthelloPlay> for Computer {
    fn new(_play: &OthelloPlay, engines: &Engines) -> Self {
        Self {
            analyst: engines.analyst.clone(),
            thinking: None,
            holds_until: None,
            timekeeper: Timekeeper::default(),
        }
    }

    fn observe(&mut self, event: &Event, play: &OthelloPlay, host: &Host) {
        if *event == Event::Helped {
            return;
        }
        let is_due = play.mover().is_some_and(|seat| !seat.is_person());
        let pause = if play.game().passed().is_some() { AFTER_A_PASS } else { AFTER_A_MOVE };
        self.thinking = None;
        // The pause is on the computer's clock, so it is no longer than its time to think.
        let deadline = allotment(play).map(|time| host.now + time);
        let pause_ends = host.after(pause);
        self.holds_until =
            is_due.then(|| deadline.map_or(pause_ends, |deadline| deadline.min(pause_ends)));
    }

    fn advance(
        &mut self,
        game: &mut impl OpenGame<OthelloPlay>,
        host: &Host,
    ) -> Result<(), Refusal> {
        let play = game.play();
        let Some(&opponent) = play.mover().and_then(Seat::style) else { return Ok(()) };
        let position = play.game().position();
        let seed = play.seed().into();
        let time = allotment(play);
        self.thinking.get_or_insert_with(|| {
            self.analyst.run(move |engine, cancel| {
                engine.choose_within(&position, opponent, seed, time, cancel)
            })
        });
        self.holds_until.take_if(|until| host.now >= *until);
        if self.holds_until.is_none()
            && let Some(Some(square)) = finished(&mut self.thinking)
        {
            game.send(position.turn().into(), Command::Place(square))?;
        }
        Ok(())
    }

    /// A key never waits for the thinking, which can take a while.
    fn hurry(
        &mut self,
        game: &mut impl OpenGame<OthelloPlay>,
        host: &Host,
    ) -> Result<Hurried, Refusal> {
        self.holds_until = None;
        self.advance(game, host)?;
        Ok(Hurried::Done)
    }

    fn stop_clock(
        &mut self,
        game: &mut impl OpenGame<OthelloPlay>,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.timekeeper.count(game.play_mut(), now) {
            game.send(SeatId::FIRST, Command::Stop(Stop::OutOfTime))?;
        }
        Ok(())
    }

    fn run_clock(&mut self, play: &OthelloPlay, now: Instant) {
        self.timekeeper.run(play, now);
    }

    fn wake_at(&self, play: &OthelloPlay) -> Option<Instant> {
        self.holds_until.into_iter().chain(self.timekeeper.wake_at(play)).min()
    }
}
