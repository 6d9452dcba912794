//! The odds that an account's flat bets allow.

use super::Account;
use crate::rules::craps::bet_id::BetId;
use crate::rules::craps::wagers::Points;
use crate::rules::craps::{Bet, BoxBet, Dealer, Point};
use crate::rules::money::Money;

/// A flat bet with a point, and the odds behind it.
#[derive(Debug, Clone, Copy)]
pub struct Backing {
    pub flat: Money,
    pub odds: Money,
    /// The most that the table allows on those odds.
    pub limit: Money,
    pub is_laid: bool,
}

impl Account {
    /// How much more the limit and the bankroll allow on an odds bet.
    pub fn odds_room(&self, dealer: &Dealer, odds: Bet) -> Money {
        let funds = dealer.rules.in_chips(self.bankroll).min(Money::LIMIT);
        (self.odds_limit(dealer, BetId::of(odds)) - self.stake(odds)).min(funds)
    }

    /// The points of the flat bets that were made as this one: all, or those without any odds.
    #[inline]
    pub fn points_of(&self, dealer: &Dealer, made: BetId, with_backed: bool) -> Points {
        let odds = odds_of(made);
        if made.is_coming() {
            let points = self.wagers.numbers_like(made);
            if with_backed { points } else { points.without(&self.wagers.numbers_like(odds)) }
        } else if self.wagers.has(made) && (with_backed || !self.wagers.has(odds)) {
            made.number(dealer.point).into()
        } else {
            None.into()
        }
    }

    /// For a bet that takes odds, and one of [its points](Self::points_of).
    #[inline]
    pub fn backing(&self, dealer: &Dealer, made: BetId, point: Point) -> Backing {
        let flat = if made.is_coming() { made.on(point) } else { made };
        let is_laid = flat.is(BoxBet::DontCome);
        let odds = odds_of(flat);
        Backing {
            flat: self.wagers.stake(flat),
            odds: self.wagers.stake(odds),
            limit: self.odds_limit_on(dealer, odds, point),
            is_laid,
        }
    }

    /// The most that may stand on an odds bet now.
    #[inline]
    pub fn odds_limit(&self, dealer: &Dealer, odds: BetId) -> Money {
        odds.number(dealer.point)
            .map_or(Money::ZERO, |point| self.odds_limit_on(dealer, odds, point))
    }

    #[inline]
    fn odds_limit_on(&self, dealer: &Dealer, odds: BetId, point: Point) -> Money {
        let is_laid = odds.is(BoxBet::DontComeOdds);
        let multiple =
            if is_laid { dealer.rules.lay_odds } else { dealer.rules.odds.multiple(point) };
        self.stake_backed_by(odds).scaled(multiple.into(), 1)
    }

    /// The stakes that an odds bet stands behind.
    #[inline]
    pub(super) fn stake_backed_by(&self, odds: BetId) -> Money {
        let stake = |kind| self.wagers.stake(odds.as_kind(kind));
        if odds.is(BoxBet::ComeOdds) {
            stake(BoxBet::Come) + stake(BoxBet::Put)
        } else if odds.is(BoxBet::DontComeOdds) {
            stake(BoxBet::DontCome)
        } else {
            Money::ZERO
        }
    }
}

#[inline]
const fn odds_of(flat: BetId) -> BetId {
    flat.as_kind(if flat.is(BoxBet::DontCome) { BoxBet::DontComeOdds } else { BoxBet::ComeOdds })
}
