//! Many sessions of one strategy, on the current thread pool.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::bands::{Bands, Track};
use super::system::System;
use super::tally::Tally;
use super::{Ending, Strategy, Summary, Watcher, session};
use crate::rules::craps::{HouseRules, Point, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::support::cancel::{Cancel, Cancelled};

/// Rolls between reports of progress and looks at the cancel flag.
const POLL_INTERVAL: u64 = 1 << 16;

#[derive(Debug, Clone, Copy)]
pub struct Simulation {
    pub rules: HouseRules,
    pub bankroll: Money,
    pub sessions: u64,
    /// The most rolls that a session bets on.
    pub rolls: u64,
    /// The seven-outs after which a session bets no more.
    pub shooters: Option<u64>,
    pub seed: u64,
}

impl Simulation {
    /// A session's dice depend only on the seed and its number, so every strategy and every number
    /// of threads sees the same ones.
    pub fn dice(&self, session: u64) -> impl Iterator<Item = Roll> + use<> {
        // The odd multiplier keeps the sessions of neighbouring seeds apart.
        let seed = self.seed.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(session);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        std::iter::repeat_with(move || Roll::random(&mut rng))
    }
}

/// A strategy at the table of a simulation.
pub struct Simulator {
    system: System,
    simulation: Simulation,
}

impl Simulator {
    pub fn new(strategy: &Strategy, simulation: Simulation) -> Self {
        Self { system: strategy.system_at(&simulation.rules), simulation }
    }

    /// Plays one session on any dice.
    pub fn play<W: Watcher>(
        &self,
        dice: impl Iterator<Item = Roll>,
        watcher: &mut W,
    ) -> Result<Ending, W::Error> {
        session::play(&self.system, &self.simulation, dice, watcher)
    }

    /// Plays every session. `progress` grows by the most rolls for each, even one that ends early.
    pub fn summary(&self, progress: &AtomicU64, cancel: &Cancel) -> Result<Summary, Cancelled> {
        let tally = (0..self.simulation.sessions)
            .into_par_iter()
            .try_fold(Tally::default, |mut tally, number| {
                tally.add(self.ending(number, progress, cancel)?);
                Ok(tally)
            })
            .try_reduce(Tally::default, |a, b| Ok(a.merged(b)))?;
        Ok(tally.summary())
    }

    /// How some of the sessions end, in their order.
    pub fn endings(
        &self,
        sessions: Range<u64>,
        progress: &AtomicU64,
        cancel: &Cancel,
    ) -> Result<Vec<Ending>, Cancelled> {
        sessions.into_par_iter().map(|number| self.ending(number, progress, cancel)).collect()
    }

    /// The summary and the course of the bankroll. Every session's course is held in memory, so
    /// this is for thousands of short sessions.
    pub fn outlook(&self, cancel: &Cancel) -> Result<(Summary, Bands), Cancelled> {
        let follow = |number| {
            if cancel.is_cancelled() {
                return Err(Cancelled);
            }
            let mut track = Track::new(&self.simulation);
            let Ok(ending) = self.play(self.simulation.dice(number), &mut track);
            Ok((ending, track.finished(ending)))
        };
        let (endings, courses): (Vec<_>, Vec<_>) =
            (0..self.simulation.sessions).into_par_iter().map(follow).collect::<Result<_, _>>()?;
        Ok((endings.into_iter().collect(), Bands::new(&courses, &self.simulation)))
    }

    fn ending(
        &self,
        number: u64,
        progress: &AtomicU64,
        cancel: &Cancel,
    ) -> Result<Ending, Cancelled> {
        if cancel.is_cancelled() {
            return Err(Cancelled);
        }
        let mut poll = Poll { rolls: 0, progress, cancel };
        let ending = self.play(self.simulation.dice(number), &mut poll)?;
        let reported = poll.rolls - poll.rolls % POLL_INTERVAL;
        progress.fetch_add(self.simulation.rolls.saturating_sub(reported), Relaxed);
        Ok(ending)
    }
}

struct Poll<'a> {
    rolls: u64,
    progress: &'a AtomicU64,
    cancel: &'a Cancel,
}

impl Watcher for Poll<'_> {
    type Error = Cancelled;

    #[inline]
    fn rolled(&mut self, _: Roll, _: Option<Point>, _: &Table) -> Result<(), Cancelled> {
        self.rolls += 1;
        if self.rolls.is_multiple_of(POLL_INTERVAL) {
            self.progress.fetch_add(POLL_INTERVAL, Relaxed);
            if self.cancel.is_cancelled() {
                return Err(Cancelled);
            }
        }
        Ok(())
    }
}
