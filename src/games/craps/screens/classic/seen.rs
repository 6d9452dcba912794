//! The classic game as far as the player has seen it: without a roll that is still tumbling.

use std::ops::Range;

use crate::games::craps::play::{CrapsPlay, Throw};
use crate::rules::craps::{Bet, Point, Table};
use crate::rules::money::Money;
use crate::session::{self, Play, SeatId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Bringing,
    Betting,
    Rolling,
    Over,
}

pub struct Seen<'a> {
    pub play: &'a CrapsPlay,
    pub stage: Stage,
    pub is_tumbling: bool,
    /// Without the bet.
    pub money: Money,
    pub bet: Money,
    pub point: Option<Point>,
    pub throws: &'a [Throw],
    /// What each of them won or lost.
    nets: &'a [Money],
}

/// The rolls from one come-out to the bet's decision, or so far.
pub struct Round<'a> {
    pub throws: &'a [Throw],
    /// Nothing until it is decided.
    pub net: Money,
}

impl<'a> Seen<'a> {
    /// `before` is the table before a roll that has yet to land.
    pub fn new(play: &'a CrapsPlay, seat: SeatId, before: Option<&Table>) -> Self {
        let table = before.cloned().unwrap_or_else(|| play.table(seat));
        let (ledger, bet) = (play.ledger(seat), table.stake(Bet::Pass));
        let is_tumbling = before.is_some();
        let landed = play.throws().len().saturating_sub(is_tumbling.into());
        let landed = landed.min(ledger.nets().len());
        let stage = if is_tumbling {
            Stage::Rolling
        } else if ledger.brought() == Money::ZERO {
            Stage::Bringing
        } else if play.stage() == session::Stage::Over {
            Stage::Over
        } else if bet == Money::ZERO {
            Stage::Betting
        } else {
            Stage::Rolling
        };
        Self {
            play,
            stage,
            is_tumbling,
            money: table.bankroll(),
            bet,
            point: table.point(),
            throws: &play.throws()[..landed],
            nets: &ledger.nets()[..landed],
        }
    }

    pub fn last_roll(&self) -> Option<Throw> {
        self.throws.last().copied()
    }

    /// What each decided bet won or lost, the latest first.
    fn results(&self) -> impl Iterator<Item = Money> {
        self.nets.iter().rev().copied().filter(|&net| net != Money::ZERO)
    }

    /// What the last roll won or lost, until the next bet is made.
    pub fn result(&self) -> Option<Money> {
        if self.bet == Money::ZERO { self.results().next() } else { None }
    }

    /// The last bet that was decided. It paid even money.
    pub fn last_bet(&self) -> Option<Money> {
        self.results().next().map(|net| net.max(-net))
    }

    pub fn wins_in_a_row(&self) -> usize {
        self.results().take_while(|&net| net > Money::ZERO).count()
    }

    /// The latest first.
    pub fn rounds(&self) -> impl Iterator<Item = Round<'a>> {
        let mut end = self.throws.len();
        self.throws.iter().enumerate().rev().filter(|(_, throw)| throw.puck.is_none()).map(
            move |(start, _)| {
                let round = Round { throws: &self.throws[start..end], net: self.nets[end - 1] };
                end = start;
                round
            },
        )
    }

    /// The numbers of the latest rolls, counted from 0.
    pub const fn latest(&self, rolls: usize) -> Range<usize> {
        self.throws.len().saturating_sub(rolls)..self.throws.len()
    }

    pub fn score(&self) -> String {
        let won = self.results().filter(|&net| net > Money::ZERO).count();
        let lost = self.results().count() - won;
        let net: Money = self.results().sum();
        match net.cents() {
            _ if won + lost == 0 => "Play money".to_owned(),
            1.. => format!("Won {won}, lost {lost}: {net} up"),
            0 => format!("Won {won}, lost {lost}: even"),
            _ => format!("Won {won}, lost {lost}: {} down", -net),
        }
    }

    /// The last roll in words, with what it won or lost.
    pub fn last_roll_in_words(&self) -> Option<String> {
        let Throw { roll, puck } = self.last_roll()?;
        let net = *self.nets.last()?;
        let meaning = match (puck, net.cents()) {
            (None, 1..) => format!("A natural: you win {net}!"),
            (Some(_), 1..) => format!("That is your point: you win {net}!"),
            (None, 0) => format!("Your point is {}.", roll.total()),
            (Some(point), 0) => format!("Your point is still {point}."),
            (None, _) => format!("Craps: you lose {}.", -net),
            (Some(_), _) => format!("Seven out: you lose {}.", -net),
        };
        Some(format!("{} and {} make {}. {meaning}", roll.0, roll.1, roll.total()))
    }
}
