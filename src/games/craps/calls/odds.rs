//! Calls that take or lay odds behind every bet that has a point.

use super::reply::Reason;
use super::{CallError, Reply, Situation};
use crate::rules::craps::{Bet, Order};
use crate::rules::money::Money;

impl Situation<'_> {
    pub(super) fn odds(&self, multiple: Option<u8>) -> Result<Reply, CallError> {
        let backable = self.backable();
        if backable.is_empty() {
            return Err(CallError::Nothing(
                if self.is_up(Bet::Pass) || self.is_up(Bet::DontPass) {
                    "odds must wait until the line bet has its point"
                } else {
                    "odds go behind a line or come bet that has a point, and you have none"
                },
            ));
        }
        match multiple {
            Some(times) => self.odds_times(&backable, times),
            None => self.full_odds(&backable),
        }
    }

    /// The odds that can be bet now, each with the flat stakes that it stands behind.
    pub(super) fn backable(&self) -> Vec<(Bet, Money)> {
        let mut backable: Vec<(Bet, Money)> = Vec::new();
        for (flat, stake) in self.table.bets() {
            let Some(odds) = flat.odds() else { continue };
            // A come bet and a put bet on one number share their odds.
            match backable.iter_mut().find(|(known, _)| *known == odds) {
                Some((_, stakes)) => *stakes += stake,
                None => backable.push((odds, stake)),
            }
        }
        backable.retain(|&(odds, _)| self.table.check_timing(odds).is_ok());
        backable
    }

    fn odds_times(&self, backable: &[(Bet, Money)], times: u8) -> Result<Reply, CallError> {
        let (mut orders, mut higher) = (Vec::new(), Vec::new());
        for &(odds, flat) in backable {
            let missing = flat.scaled(times.into(), 1) - self.table.stake(odds);
            if missing > Money::ZERO {
                orders.push(Order::Bet(odds, missing));
            } else if missing < Money::ZERO {
                higher.push(odds);
            }
        }
        let reply = Reply::of(orders, "you have that much in odds already")?;
        Ok(reply.noting(Reason::HigherAlready, higher))
    }

    fn full_odds(&self, backable: &[(Bet, Money)]) -> Result<Reply, CallError> {
        // Each bet's odds come out of what the earlier ones leave.
        let mut trial = self.table.clone();
        let (mut orders, mut short) = (Vec::new(), Vec::new());
        for &(odds, _) in backable {
            let amount = trial.odds_room(odds);
            if amount > Money::ZERO {
                trial.bet(odds, amount)?;
                orders.push(Order::Bet(odds, amount));
            }
            if trial.stake(odds) < trial.odds_limit(odds) {
                short.push(odds);
            }
        }
        let if_none = if !short.is_empty() {
            "you have no money left for odds"
        } else if backable.iter().any(|&(odds, _)| self.is_up(odds)) {
            "you have full odds already"
        } else {
            "this table allows no odds"
        };
        Ok(Reply::of(orders, if_none)?.noting(Reason::ShortOfMoney, short))
    }
}
