//! Plays the computer's seats, and runs the clocks.

use std::time::{Duration, Instant};

use super::engines::{Analyst, Engines};
use super::external::{External, Failure, Reply};
use super::pacing;
use super::play::{Bot, Command, Event, OthelloPlay, Refusal, Stop};
use super::timekeeper::Timekeeper;
use crate::ai::othello::Opponent;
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
    external: Option<External>,
    asking: Option<Job<Result<Reply, Failure>>>,
    /// The external engine has failed. Its clock stands until a key has it tried again.
    has_failed: bool,
    holds_until: Option<Instant>,
    timekeeper: Timekeeper,
}

/// How long the side to move may think, in a timed game.
fn allotment(play: &OthelloPlay) -> Option<Duration> {
    let empties = play.game().position().empties();
    Some(pacing::allotment(play.time_left()?, play.clock()?.increment(), empties))
}

impl Computer {
    fn own_move(&mut self, play: &OthelloPlay, opponent: Opponent) -> Option<Square> {
        let (position, seed, time) = (play.game().position(), play.seed().into(), allotment(play));
        self.thinking.get_or_insert_with(|| {
            self.analyst.run(move |engine, cancel| {
                engine.choose_within(&position, opponent, seed, time, cancel)
            })
        });
        if self.holds_until.is_some() { None } else { finished(&mut self.thinking)? }
    }

    fn external_move(
        &mut self,
        play: &OthelloPlay,
        host: &Host,
    ) -> Result<Option<Square>, Refusal> {
        let name = &play.seats()[play.game().position().turn()].name;
        let engine = self.external.get_or_insert_with(|| External::new(name, host));
        self.asking.get_or_insert_with(|| engine.ask(play.game().clone(), play.clock().copied()));
        if self.holds_until.is_some() {
            return Ok(None);
        }
        let reply = finished(&mut self.asking).transpose();
        self.has_failed = reply.is_err();
        Ok(reply.map_err(|failure| Refusal::Engine(failure.into()))?.map(|reply| reply.square))
    }
}

impl Computers<OthelloPlay> for Computer {
    fn new(_play: &OthelloPlay, engines: &Engines) -> Self {
        Self {
            analyst: engines.analyst.clone(),
            thinking: None,
            external: None,
            asking: None,
            has_failed: false,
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
        (self.thinking, self.asking, self.has_failed) = (None, None, false);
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
        let turn = play.game().position().turn();
        self.holds_until.take_if(|until| host.now >= *until);
        let square = match play.mover().and_then(Seat::style) {
            Some(&Bot::Ladder(opponent)) => self.own_move(play, opponent),
            Some(Bot::External) if !self.has_failed => self.external_move(play, host)?,
            _ => None,
        };
        if let Some(square) = square {
            game.send(turn.into(), Command::Place(square))?;
        }
        Ok(())
    }

    /// A key never waits for the thinking, which can take a while.
    fn hurry(
        &mut self,
        game: &mut impl OpenGame<OthelloPlay>,
        host: &Host,
    ) -> Result<Hurried, Refusal> {
        (self.holds_until, self.has_failed) = (None, false);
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
        if !self.has_failed {
            self.timekeeper.run(play, now);
        }
    }

    fn wake_at(&self, play: &OthelloPlay) -> Option<Instant> {
        self.holds_until.into_iter().chain(self.timekeeper.wake_at(play)).min()
    }
}
