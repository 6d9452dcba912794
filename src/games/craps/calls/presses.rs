//! Calls that answer the last roll: pressing a winner, and making the same bet again.

use super::reply::Reason;
use super::stakes::{Stakes, unit_on};
use super::subjects::is_on_a_number;
use super::{Amount, CallError, Press, Reply, Situation, Subject};
use crate::rules::craps::{Bet, Order, Outcome, Refusal, Settlement, Table, units};
use crate::rules::money::Money;

impl Press {
    /// What a stake comes to, at a table whose last roll may just have paid it.
    pub fn applied(self, bet: Bet, stake: Money, table: &Table) -> Money {
        let situation = Situation { table, last_orders: &[] };
        match self {
            Self::Full => stake + stake,
            Self::Half => situation.proper(bet, stake.scaled(3, 2)),
            Self::Power => situation.power_pressed(bet, stake),
            Self::Units(count) => {
                situation.proper(bet, stake + unit_on(bet, table).scaled(count.into(), 1))
            }
            Self::By(amount) => stake + amount.money(),
            Self::To(amount) => amount.money(),
        }
    }
}

impl Situation<'_> {
    /// What the last roll paid: the bets that are still up, or else those that came down.
    pub(super) fn winners(&self) -> Stakes {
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
    pub(super) fn press(&self, subject: &Subject, press: Press) -> Result<Reply, CallError> {
        let winners: Vec<Bet> = self.winners().into_iter().map(|(bet, _)| bet).collect();
        let subject = match subject {
            Subject::Usual if !winners.is_empty() => &Subject::Bets(winners),
            _ => subject,
        };
        let bets = self.chosen(subject, is_on_a_number)?;
        if bets.is_empty() {
            return Err(CallError::Nothing(
                "there is nothing to press: that takes a place bet, or a bet that has just won",
            ));
        }
        // Each bet's share of the amount, which is nothing for a press that names none.
        let shares = match press {
            Press::By(amount) => self.shares(subject, bets, amount)?,
            Press::To(amount) => self.targets(subject, bets, amount)?,
            _ => bets.into_iter().map(|bet| (bet, Money::ZERO)).collect(),
        };
        let (mut orders, mut higher) = (Vec::new(), Vec::new());
        for &(bet, share) in &shares {
            let stake = self.stake_to_press(bet)?;
            let own_press = match press {
                Press::By(_) => Press::By(Amount::Each(share)),
                Press::To(_) => Press::To(Amount::Each(share)),
                _ => press,
            };
            let wanted = own_press.applied(bet, stake, self.table);
            if wanted >= stake {
                orders.extend(self.bring_to(bet, wanted));
            } else if subject.fixes_each_stake() {
                return Err(CallError::PressLowers { bet, stake, wanted });
            } else {
                higher.push(bet);
            }
        }
        Ok(Reply::of(orders, "the bets are that high already")?
            .noting(Reason::HigherAlready, higher)
            .noting(Reason::OnThePoint, self.left_out(subject, &shares))
            .noting(Reason::NotOnANumber, self.off_the_numbers(subject)))
    }

    /// A winner that came down is pressed from the stake that it had.
    fn stake_to_press(&self, bet: Bet) -> Result<Money, Refusal> {
        if self.is_up(bet) {
            return Ok(self.table.stake(bet));
        }
        let has_won = |settled: &&Settlement| settled.bet == bet && settled.net() > Money::ZERO;
        let won = self.came_down().find(has_won);
        won.map(|settled| settled.stake).ok_or(Refusal::NoSuchBet(bet))
    }

    fn power_pressed(&self, bet: Bet, stake: Money) -> Money {
        let rules = self.table.rules();
        let paid = self
            .table
            .settlements()
            .iter()
            .find(|settled| settled.bet == bet && settled.stake == stake);
        let would_pay =
            || Some(rules.winnings(bet, stake, units::payout(bet, self.table.point(), rules)?));
        let win = paid.map(Settlement::net).filter(|&net| net > Money::ZERO).or_else(would_pay);
        self.proper(bet, stake + win.unwrap_or(stake))
    }

    /// What the last roll took off the table.
    fn came_down(&self) -> impl Iterator<Item = &Settlement> {
        self.table.settlements().iter().filter(|settled| match settled.outcome {
            Outcome::Won(_) => !self.table.rules().stays_up_after_a_win(settled.bet),
            Outcome::Lost | Outcome::Pushed => true,
            Outcome::Travelled(_) => false,
        })
    }

    /// A bet that has been made since the roll stays as it is.
    pub(super) fn same_bet(&self) -> Result<Reply, CallError> {
        let mut trial = self.table.clone();
        let (mut orders, mut waiting) = (Vec::new(), Vec::new());
        for settled in self.came_down().filter(|settled| !self.is_up(settled.bet)) {
            if trial.check_timing(settled.bet).is_ok() {
                // Odds need to see their flat bet. Money is checked later, for the whole call.
                let _ = trial.bet(settled.bet, settled.stake);
                orders.push(Order::Bet(settled.bet, settled.stake));
            } else {
                waiting.push(settled.bet);
            }
        }
        // Leaving a winner as it stands is what the call means most often.
        let has_winner_up = self.winners().iter().any(|&(bet, _)| self.is_up(bet));
        if orders.is_empty() && !has_winner_up {
            waiting.iter().try_for_each(|&bet| self.table.check_timing(bet))?;
            return Err(CallError::Nothing("the last roll took down no bet to make again"));
        }
        Ok(Reply::from(orders).noting(Reason::NotNow, waiting))
    }
}
