//! Calls that say how much: new bets, groups of numbers, and regressions.

use std::cmp::Ordering;

use super::reply::Reason;
use super::subjects::is_on_a_number;
use super::{Amount, CallError, Group, Regress, Reply, Situation, Subject};
use crate::rules::craps::{Bet, HouseRules, Order, Table, units};
use crate::rules::money::Money;
use crate::support::order::Order as _;

/// The $5 on the 5 and the $6 on the 6 are one unit each.
pub(super) const UNIT: Money = Money::from_dollars(5);

pub(super) type Stakes = Vec<(Bet, Money)>;

/// How many units make the table's minimum.
pub(super) fn least_units(rules: &HouseRules) -> u32 {
    (rules.minimum.rounded_up_to(UNIT).cents() / UNIT.cents()).max(1) as u32
}

/// What a unit more or less is on a bet.
pub(super) fn unit_on(bet: Bet, table: &Table) -> Money {
    let unit = if bet.is_centre_bet() { Money::DOLLAR } else { UNIT };
    unit.rounded_up_to(units::unit(bet, table.point(), table.rules()))
}

/// The bets that an amount on a subject stands for where there is no table yet, as in a file.
pub fn stakes_at_any_table(subject: &Subject, amount: Amount) -> Result<Stakes, CallError> {
    let table = Table::new(HouseRules::classic(), Money::ZERO);
    let situation = Situation { table: &table, last_orders: &[] };
    situation.shares(subject, situation.spots(subject)?, amount)
}

impl Subject {
    /// Whether an amount says what every one of the bets must come to, so that none can stay out.
    pub(super) const fn fixes_each_stake(&self) -> bool {
        self.names_each_bet() || matches!(self, Self::Group(_))
    }
}

impl Situation<'_> {
    /// Bets at the table's minimum: `$15` on the 5 and `$18` on the 6.
    fn least_stakes(&self, subject: &Subject, bets: Vec<Bet>) -> Stakes {
        let on_a_number = UNIT.scaled(least_units(self.table.rules()), 1);
        let one_part = |bet| self.table.rules().minimum_for(bet).max(Money::DOLLAR);
        let least = |bet| {
            if is_on_a_number(bet) {
                on_a_number
            } else {
                one_part(bet).scaled(subject.parts_of(bet), 1)
            }
        };
        bets.into_iter().map(|bet| (bet, self.proper(bet, least(bet)))).collect()
    }

    /// The [shares](Self::shares) of an amount that the bets are to come to.
    pub(super) fn targets(
        &self,
        subject: &Subject,
        bets: Vec<Bet>,
        amount: Amount,
    ) -> Result<Stakes, CallError> {
        let mut stakes = self.shares(subject, bets, amount)?;
        for (bet, stake) in &mut stakes {
            let is_in_units = *stake == stake.rounded_down_to(UNIT);
            if matches!(subject, Subject::Group(_) | Subject::Numbers(_)) {
                self.check_only_bet_on_its_number(*bet)?;
            } else if !subject.names_each_bet() && is_on_a_number(*bet) && is_in_units {
                // "Regress to 10" means $12 on the 6.
                *stake = stake.rounded_up_to(units::unit(*bet, None, self.table.rules()));
            }
        }
        Ok(stakes)
    }

    /// The bets of a group that got no share, since they are on the point.
    pub(super) fn left_out(&self, subject: &Subject, stakes: &[(Bet, Money)]) -> Vec<Bet> {
        let Subject::Group(group) = subject else { return Vec::new() };
        self.bets_up(|bet| {
            let is_on_the_point = bet.on_number().map(|(_, number)| number) == self.table.point();
            group.covers(bet) && is_on_the_point && stakes.iter().all(|&(own, _)| own != bet)
        })
    }

    pub(super) fn bet(
        &self,
        subject: &Subject,
        amount: Option<Amount>,
    ) -> Result<Reply, CallError> {
        let bets = match subject {
            Subject::Odds => vec![self.line_odds()],
            _ => self.spots(subject)?,
        };
        let stakes = match amount {
            Some(amount) => self.shares(subject, bets, amount)?,
            None => self.least_stakes(subject, bets),
        };
        let orders: Vec<_> =
            stakes.into_iter().map(|(bet, stake)| Order::Bet(bet, stake)).collect();
        Ok(orders.into())
    }

    /// The odds that are meant when none are named: the line's, or the only ones that can be bet.
    fn line_odds(&self) -> Bet {
        match self.backable()[..] {
            [(only, _)] => only,
            _ if self.is_up(Bet::DontPass) && !self.is_up(Bet::Pass) => Bet::DontPassOdds,
            _ => Bet::PassOdds,
        }
    }

    pub(super) fn bring_to(&self, bet: Bet, wanted: Money) -> Option<Order> {
        let staked = self.table.stake(bet);
        match wanted.cmp(&staked) {
            Ordering::Greater => Some(Order::Bet(bet, wanted - staked)),
            Ordering::Less => Some(Order::Reduce(bet, staked - wanted)),
            Ordering::Equal => None,
        }
    }

    pub(super) fn make(&self, subject: &Subject, amount: Amount) -> Result<Reply, CallError> {
        let bets = self.spots(subject)?;
        if bets.is_empty() {
            return Err(CallError::Nothing("there is no such bet on the table"));
        }
        let stakes = self.targets(subject, bets, amount)?;
        let mut orders: Vec<Order> =
            stakes.iter().filter_map(|&(bet, stake)| self.bring_to(bet, stake)).collect();
        // What comes down pays for what goes up.
        orders.order_by_key(|order| matches!(order, Order::Bet(..)));
        Ok(Reply::of(orders, "the bets are like that already")?
            .noting(Reason::OnThePoint, self.left_out(subject, &stakes))
            .noting(Reason::NotOnANumber, self.off_the_numbers(subject)))
    }

    pub(super) fn regress(&self, subject: &Subject, regress: Regress) -> Result<Reply, CallError> {
        let bets = self.chosen(subject, is_on_a_number)?;
        if bets.is_empty() {
            return Err(CallError::Nothing("there is no place or buy bet to regress"));
        }
        let stakes = match regress {
            Regress::ToMinimum => self.least_stakes(subject, bets),
            Regress::Units(count) => {
                let step = |bet| unit_on(bet, self.table).scaled(count.into(), 1);
                bets.into_iter().map(|bet| (bet, step(bet))).collect()
            }
            Regress::By(amount) => self.shares(subject, bets, amount)?,
            Regress::To(amount) => self.targets(subject, bets, amount)?,
        };
        let (mut orders, mut lower) = (Vec::new(), Vec::new());
        for &(bet, share) in &stakes {
            self.check_up(&[bet])?;
            match regress {
                Regress::By(_) | Regress::Units(_) => orders.push(Order::Reduce(bet, share)),
                Regress::To(_) if subject.fixes_each_stake() => {
                    orders.extend(self.lower_to(bet, share)?);
                }
                _ if share > self.table.stake(bet) => lower.push(bet),
                _ => orders.extend(self.bring_to(bet, share)),
            }
        }
        let if_none = match regress {
            Regress::ToMinimum => "the bets are at the table's minimum already",
            _ => "the bets are that low already",
        };
        Ok(Reply::of(orders, if_none)?
            .noting(Reason::LowerAlready, lower)
            .noting(Reason::OnThePoint, self.left_out(subject, &stakes))
            .noting(Reason::NotOnANumber, self.off_the_numbers(subject)))
    }

    pub(super) fn regress_to_group(
        &self,
        group: Group,
        amount: Amount,
    ) -> Result<Reply, CallError> {
        let subject = Subject::Group(group);
        let kept = self.targets(&subject, self.spots(&subject)?, amount)?;
        let mut orders = Vec::new();
        for &(bet, stake) in &kept {
            orders.extend(self.lower_to(bet, stake)?);
        }
        let others =
            self.bets_up(|bet| is_on_a_number(bet) && kept.iter().all(|&(own, _)| own != bet));
        orders.extend(others.into_iter().map(Order::Take));
        Reply::of(orders, "the bets are like that already")
    }

    fn lower_to(&self, bet: Bet, wanted: Money) -> Result<Option<Order>, CallError> {
        self.check_up(&[bet])?;
        let stake = self.table.stake(bet);
        if wanted > stake {
            return Err(CallError::RegressRaises { bet, stake, wanted });
        }
        Ok(self.bring_to(bet, wanted))
    }
}
