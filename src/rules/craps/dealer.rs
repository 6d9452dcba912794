use super::verdict::next_puck;
use super::{Bet, Commission, HouseRules, Point};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// What is the same for everybody at a table: the house rules and the point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dealer {
    pub(super) rules: HouseRules,
    pub(super) point: Option<Point>,
    /// The shooter has not yet set a point.
    pub(super) is_new_shooter: bool,
}

impl Dealer {
    pub const fn new(rules: HouseRules) -> Self {
        Self { rules, point: None, is_new_shooter: true }
    }

    pub const fn rules(&self) -> &HouseRules {
        &self.rules
    }

    pub const fn point(&self) -> Option<Point> {
        self.point
    }

    /// Moves the puck, once every account has been settled for the roll.
    #[inline]
    pub fn move_puck(&mut self, roll: Roll) {
        let before = self.point;
        self.point = next_puck(before, roll, &self.rules);
        self.is_new_shooter = match before {
            None => self.is_new_shooter && self.point.is_none(),
            Some(_) => roll.total() == 7,
        };
    }

    /// A stake with the commission paid up front on it.
    pub fn cost(&self, bet: Bet, stake: Money) -> Money {
        stake + self.rules.commission_on(bet, stake, Commission::UpFront)
    }
}
