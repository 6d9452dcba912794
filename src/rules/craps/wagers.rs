//! A player's bets, oldest first, kept so that any stake is found at once.

use super::bet_id::{BetId, Triggers};
use super::wager::Wager;
use super::{Bet, Point};
use crate::rules::money::Money;

#[derive(Clone)]
pub(super) struct Wagers {
    list: Vec<Wager>,
    /// By id. It stays empty until the first bet.
    stakes: Vec<Money>,
    /// For each row of ids, a bit for each column that has a bet.
    columns: [u16; 16],
    /// Those of all the wagers together.
    triggers: Triggers,
}

impl Wagers {
    pub const fn new() -> Self {
        Self { list: Vec::new(), stakes: Vec::new(), columns: [0; 16], triggers: Triggers::NONE }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (&Wager, Money)> {
        self.list.iter().map(|wager| (wager, self.stake(wager.id)))
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline]
    pub const fn count(&self) -> usize {
        self.list.len()
    }

    pub fn get(&self, bet: Bet) -> Option<&Wager> {
        self.list.iter().find(|wager| wager.bet == bet)
    }

    pub fn get_mut(&mut self, bet: Bet) -> Option<&mut Wager> {
        self.list.iter_mut().find(|wager| wager.bet == bet)
    }

    pub fn turn_off_once(&mut self, bet: Bet) -> Option<()> {
        self.get_mut(bet)?.turn_off_once();
        self.triggers = Triggers::ALL;
        Some(())
    }

    #[inline]
    pub const fn has(&self, id: BetId) -> bool {
        self.columns[id.row()] >> id.column() & 1 != 0
    }

    #[inline]
    pub fn stake(&self, id: BetId) -> Money {
        self.stakes.get(id.index()).copied().unwrap_or_default()
    }

    /// The numbers that have a bet of the same kind as this one.
    #[inline]
    pub const fn numbers_like(&self, id: BetId) -> Points {
        Points(self.columns[id.row()] & !0b11)
    }

    /// False only if a roll leaves every wager as it is.
    #[inline]
    pub const fn may_be_decided_by(&self, roll: Triggers) -> bool {
        self.triggers.meet(roll)
    }

    /// `id` is that of `bet`.
    #[inline]
    pub fn add(&mut self, bet: Bet, id: BetId, amount: Money) {
        match self.stakes.get_mut(id.index()) {
            Some(stake) => *stake += amount,
            None => self.stakes = first_stake(id, amount),
        }
        if !self.has(id) {
            let wager = Wager::new(bet, id);
            self.columns[id.row()] |= 1 << id.column();
            self.triggers = self.triggers.and(wager.triggers);
            self.list.push(wager);
        }
    }

    #[inline]
    pub fn retain(&mut self, mut stays: impl FnMut(&mut Wager, Money) -> bool) {
        let list = self.list.as_mut_slice();
        let mut triggers = Triggers::NONE;
        let mut kept = 0;
        for place in 0..list.len() {
            let id = list[place].id;
            if stays(&mut list[place], self.stakes[id.index()]) {
                triggers = triggers.and(list[place].triggers);
                list[kept] = list[place];
                kept += 1;
            } else {
                self.stakes[id.index()] = Money::ZERO;
                self.columns[id.row()] &= !(1 << id.column());
            }
        }
        self.triggers = triggers;
        self.list.truncate(kept);
    }
}

#[cold]
fn first_stake(id: BetId, amount: Money) -> Vec<Money> {
    let mut stakes = vec![Money::ZERO; BetId::COUNT];
    stakes[id.index()] = amount;
    stakes
}

impl PartialEq for Wagers {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Wagers {}

impl std::fmt::Debug for Wagers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// Some numbers, from the lowest up.
#[derive(Debug, Clone)]
pub struct Points(u16);

impl Points {
    pub const fn without(self, others: &Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl From<Option<Point>> for Points {
    #[inline]
    fn from(number: Option<Point>) -> Self {
        Self(number.map_or(0, |number| 1 << number.total()))
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let lowest = self.0.trailing_zeros() as u8;
        self.0 &= self.0.checked_sub(1)?;
        Point::new(lowest)
    }

    #[inline]
    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}
