//! One bet on the table, apart from its stake.

use super::bet_id::{BetId, Triggers};
use super::verdict::{Marks, Verdict, decide};
use super::{Bet, BoxBet, Dealer, Outcome};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Wager {
    pub bet: Bet,
    pub id: BetId,
    /// The player's call of on or off, which overrides the house rule on every roll.
    pub called_on: Option<bool>,
    /// It is off for the next roll, whatever the call.
    pub is_off_once: bool,
    pub marks: Marks,
    pub triggers: Triggers,
}

impl Wager {
    #[inline]
    pub fn new(bet: Bet, id: BetId) -> Self {
        Self {
            bet,
            id,
            called_on: None,
            is_off_once: false,
            marks: Marks::default(),
            triggers: id.triggers(),
        }
    }

    /// Any roll then triggers the wager, so that whatever is rolled ends the call.
    pub const fn turn_off_once(&mut self) {
        (self.is_off_once, self.triggers) = (true, Triggers::ALL);
    }

    #[cold]
    pub fn end_off_once(&mut self) {
        (self.is_off_once, self.triggers) = (false, self.id.triggers());
    }

    #[inline]
    pub fn works(&self, dealer: &Dealer) -> bool {
        let by_house_rule =
            || dealer.point.is_some() || dealer.rules.works_on_come_out(self.bet) != Some(false);
        !self.is_off_once && self.called_on.unwrap_or_else(by_house_rule)
    }

    pub fn is_contract(&self, dealer: &Dealer) -> bool {
        match self.bet {
            Bet::Pass => dealer.point.is_some(),
            Bet::Fire => !dealer.is_new_shooter,
            bet => {
                matches!(bet.in_box(), Some(BoxBet::Come | BoxBet::Put)) || !self.marks.is_empty()
            }
        }
    }

    /// What a roll does to the wager; nothing while it stays as it is or only gains a mark.
    #[inline]
    pub fn outcome(&mut self, stake: Money, dealer: &Dealer, roll: Roll) -> Option<Outcome> {
        let Self { bet, marks, .. } = *self;
        match decide(bet, marks, dealer.point, roll, &dealer.rules) {
            Verdict::Wait => None,
            Verdict::Mark(marks) => {
                self.marks = marks;
                None
            }
            // Odds that are off cannot outlive their flat bet.
            _ if !self.works(dealer) => bet.is_odds().then_some(Outcome::Pushed),
            Verdict::Travel(spot) => Some(Outcome::Travelled(spot)),
            Verdict::Win(payout) => Some(Outcome::Won(dealer.rules.winnings(bet, stake, payout))),
            Verdict::Lose => Some(Outcome::Lost),
            Verdict::Push | Verdict::Barred => Some(Outcome::Pushed),
        }
    }
}
