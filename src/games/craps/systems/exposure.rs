//! How much a session wagers, and how far it falls.

use super::system::System;
use crate::rules::craps::Table;
use crate::rules::money::Money;

#[derive(Debug, Default)]
pub(super) struct Exposure {
    wagered: Money,
    /// Of the bankroll and the stakes together.
    worth: Money,
    peak: Money,
    drawdown: Money,
    /// Making or taking down a bet changes the worth, so the settlements do not tell it.
    pays_commission: bool,
}

impl Exposure {
    pub fn new(system: &System, table: &Table) -> Self {
        let mut spots = system.rules.iter().flat_map(|rule| &rule.spots);
        let worth = table.worth();
        Self {
            worth,
            peak: worth,
            pays_commission: spots.any(|spot| table.cost(spot.bet, Money::LIMIT) > Money::LIMIT),
            ..Self::default()
        }
    }

    /// After each roll.
    #[inline]
    pub fn note(&mut self, table: &Table) {
        if table.settlements().is_empty() && !self.pays_commission {
            return;
        }
        for settled in table.settlements() {
            self.worth += settled.net();
            if settled.is_decision() {
                self.wagered += settled.stake;
            }
        }
        if self.pays_commission {
            self.worth = table.worth();
        }
        self.peak = self.peak.max(self.worth);
        self.drawdown = self.drawdown.max(self.peak - self.worth);
    }

    pub const fn wagered(&self) -> Money {
        self.wagered
    }

    pub const fn drawdown(&self) -> Money {
        self.drawdown
    }
}
