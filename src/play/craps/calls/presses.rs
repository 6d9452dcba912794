//! Calls that answer the last roll: pressing a winner, and making the same bet again.

use super::Subject;
use super::orders::{Orders, Situation, is_on_a_number, or_else};
use crate::rules::craps::{Bet, Order, Outcome, Settlement, units};
use crate::rules::money::Money;

impl Situation<'_> {
    /// What the last roll paid: the bets that are still up, or else those that came down.
    fn winners(&self) -> Vec<(Bet, Money)> {
        let has_won = |bet: Bet, outcome| {
            matches!(outcome, Outcome::Won(_)) && bet == bet.as_made() && !bet.is_odds()
        };
        let won =
            self.table.settlements().iter().filter(|settled| has_won(settled.bet, settled.outcome));
        let (up, down): (Vec<_>, Vec<_>) = won
            .map(|settled| (settled.bet, settled.stake))
            .partition(|&(bet, _)| self.table.rules().stays_up_after_a_win(bet));
        if up.is_empty() {
            down
        } else {
            up.into_iter().filter(|&(bet, _)| self.is_up(bet)).collect()
        }
    }

    /// Presses the bets that have just won, or if none has, every place and buy bet.
    pub(super) fn press(&self, subject: &Subject, pressed: impl Fn(Bet, Money) -> Money) -> Orders {
        let winners = self.winners();
        let bets = match subject {
            Subject::Usual if !winners.is_empty() => winners.iter().map(|&(bet, _)| bet).collect(),
            Subject::Everything => self.bets_up(is_on_a_number),
            _ => self.named(subject, is_on_a_number)?,
        };
        let last_stake = |bet| winners.iter().find(|(won, _)| *won == bet).map(|&(_, stake)| stake);
        let stake =
            |bet| if self.is_up(bet) { Some(self.table.stake(bet)) } else { last_stake(bet) };
        let maximum = self.table.rules().maximum;
        let orders = bets
            .into_iter()
            .filter_map(|bet| self.bring_to(bet, pressed(bet, stake(bet)?).min(maximum)));
        or_else(
            orders.collect(),
            "there is nothing to press: that takes a place bet, or a bet that has just won",
        )
    }

    pub(super) fn power_pressed(&self, bet: Bet, stake: Money) -> Money {
        let rules = self.table.rules();
        let paid = self
            .table
            .settlements()
            .iter()
            .find(|settled| settled.bet == bet && settled.stake == stake);
        let would_pay =
            || Some(rules.winnings(bet, stake, units::payout(bet, self.table.puck(), rules)?));
        let win = paid.map(Settlement::net).filter(|&net| net > Money::ZERO).or_else(would_pay);
        self.proper(bet, stake + win.unwrap_or(stake))
    }

    /// Only bets that came down are made again, so that one which was changed since stays so.
    pub(super) fn same_bet(&self) -> Orders {
        let can_return =
            |bet: Bet| !self.is_up(bet) && (!bet.is_odds() || self.table.check_timing(bet).is_ok());
        let missing = self.last_stakes.iter().filter(|&&(bet, _)| can_return(bet));
        let orders =
            self.those_allowed(missing.map(|&(bet, stake)| Order::Bet(bet, stake)).collect());
        if self.winners().iter().any(|&(bet, _)| self.is_up(bet)) {
            // Leaving a winner as it stands is what the call means most often.
            return Ok(orders.unwrap_or_default());
        }
        or_else(orders?, "there are no decided bets to make again")
    }
}
