//! The orders that a call means at a table.

use super::{Call, CallError, Group, Subject};
use crate::rules::craps::{
    Bet, BoxBet, Number, Order, Outcome, Point, Refusal, Settlement, Table, units,
};
use crate::rules::money::Money;
use crate::text::listed;

/// The $5 on the 5 and the $6 on the 6 are one unit each.
const UNIT: Money = Money::from_dollars(5);

/// What the dealer knows when a call comes.
pub struct Situation<'a> {
    pub table: &'a Table,
    /// The bets that came down last, for "same bet".
    pub last_stakes: &'a [(Bet, Money)],
}

type Orders = Result<Vec<Order>, CallError>;

impl Group {
    fn numbers(self) -> Vec<Number> {
        let has = |point: &Point| match self {
            Self::Across => true,
            Self::Inside => !matches!(point, Point::Four | Point::Ten),
            Self::Outside => !matches!(point, Point::Six | Point::Eight),
        };
        Point::ALL.into_iter().filter(has).map(Number::from).collect()
    }
}

const fn is_on_a_number(bet: Bet) -> bool {
    matches!(bet.in_box(), Some(BoxBet::Place | BoxBet::Buy))
}

fn or_else(orders: Vec<Order>, if_none: &'static str) -> Orders {
    if orders.is_empty() { Err(CallError::Nothing(if_none)) } else { Ok(orders) }
}

impl Situation<'_> {
    /// Orders that the table takes, every one of them.
    pub fn orders(&self, call: &Call) -> Orders {
        let orders = match call {
            Call::Bet(subject, amount) => self.bet(subject, *amount),
            Call::Regress(subject, amount) => self.regress(subject, *amount),
            Call::Press(subject) => self.press(subject, |_, stake| stake + stake),
            Call::PowerPress(subject) => {
                self.press(subject, |bet, stake| self.power_pressed(bet, stake))
            }
            Call::SameBet => self.same_bet(),
            Call::Off(subject) => self.call(subject, "that is off already", |bet| self.off(bet)),
            // "On" after "off" only undoes that, and leaves off what the house has off.
            Call::On(Subject::Usual) if self.has_off_call() => {
                Ok(self.called_off().into_iter().map(Order::Uncall).collect())
            }
            Call::On(subject) => self.call(subject, "that is on already", |bet| self.on(bet)),
            Call::Working(subject) => self.call(subject, "that is working already", |bet| {
                (self.table.called_on(bet) != Some(true))
                    .then_some(Order::Call { bet, working: true })
            }),
            Call::Down(subject) => self.down(subject),
            Call::Odds(multiple) => self.odds(*multiple),
        }?;
        self.check(&orders)?;
        Ok(orders)
    }

    fn check(&self, orders: &[Order]) -> Result<(), CallError> {
        let mut trial = self.table.clone();
        let Err(refusal) = orders.iter().try_for_each(|&order| trial.order(order)) else {
            return Ok(());
        };
        // The dealer names the price of the whole call, not of the bet at which the money ran out.
        let cost = |order: &Order| match *order {
            Order::Bet(bet, amount) => self.table.cost(bet, amount),
            _ => Money::ZERO,
        };
        Err(match refusal {
            Refusal::CannotAfford { .. } if orders.len() > 1 => {
                let (needed, available) = (orders.iter().map(cost).sum(), self.table.bankroll());
                Refusal::CannotAfford { needed, available }.into()
            }
            refusal => refusal.into(),
        })
    }

    /// Those of some orders that the table takes, in turn. If it takes none, the first refusal.
    fn those_allowed(&self, orders: Vec<Order>) -> Orders {
        let mut trial = self.table.clone();
        let mut refusal = None;
        let is_taken =
            |order: &Order| trial.order(*order).map_err(|why| refusal.get_or_insert(why)).is_ok();
        let taken: Vec<Order> = orders.into_iter().filter(is_taken).collect();
        refusal.filter(|_| taken.is_empty()).map_or(Ok(taken), |why| Err(why.into()))
    }

    fn is_up(&self, bet: Bet) -> bool {
        self.table.stake(bet) > Money::ZERO
    }

    fn bets_up(&self, is_meant: impl Fn(Bet) -> bool) -> Vec<Bet> {
        self.table.bets().map(|(bet, _)| bet).filter(|&bet| is_meant(bet)).collect()
    }

    fn proper(&self, bet: Bet, least: Money) -> Money {
        units::proper(bet, least, self.table.puck(), self.table.rules())
    }

    /// The bet that a bare number means.
    fn on_number(&self, number: Number) -> Bet {
        let [place, buy] = [BoxBet::Place, BoxBet::Buy].map(|kind| Bet::on(kind, number));
        if self.is_up(buy) && !self.is_up(place) { buy } else { place }
    }

    fn on_total(&self, total: u8) -> Result<Bet, CallError> {
        match (self.table.rules().point_for(total), total) {
            (Some(number), _) => Ok(self.on_number(number)),
            (_, 2) => Ok(Bet::Two),
            (_, 3) => Ok(Bet::Three),
            (_, 7) => Ok(Bet::Any7),
            (_, 11) => Ok(Bet::Eleven),
            (_, 12) => Ok(Bet::Twelve),
            _ => Err(CallError::NoSuchNumber(total)),
        }
    }

    /// The bets that a subject names. `is_usual` picks them from the table if it names none.
    fn named(
        &self,
        subject: &Subject,
        is_usual: impl Fn(Bet) -> bool,
    ) -> Result<Vec<Bet>, CallError> {
        Ok(match subject {
            Subject::Usual => self.bets_up(is_usual),
            Subject::Everything => self.bets_up(|_| true),
            Subject::Group(group) => {
                group.numbers().into_iter().map(|each| self.on_number(each)).collect()
            }
            Subject::Numbers(totals) => {
                totals.iter().map(|&total| self.on_total(total)).collect::<Result<_, _>>()?
            }
            // A player on the don't side who says "odds" means their own.
            Subject::Bets(bets)
                if *bets == [Bet::PassOdds]
                    && self.is_up(Bet::DontPass)
                    && !self.is_up(Bet::Pass) =>
            {
                vec![Bet::DontPassOdds]
            }
            Subject::Bets(bets) => bets.clone(),
        })
    }

    /// Shares an amount among a group. As at a real table, it may leave out the point.
    fn split(&self, group: Group, amount: Money) -> Result<Vec<(Bet, Money)>, CallError> {
        let unit =
            |number: Number| units::unit(Bet::on(BoxBet::Place, number), None, self.table.rules());
        let one_unit_each =
            |numbers: &[Number]| numbers.iter().map(|&number| unit(number)).sum::<Money>();
        let all = group.numbers();
        let mut but_the_point = all.clone();
        but_the_point.retain(|&number| Some(number) != self.table.puck());
        for numbers in [&all, &but_the_point] {
            let step = one_unit_each(numbers).cents();
            if amount > Money::ZERO && amount.cents() % step == 0 {
                let stake =
                    |number| Money::from_cents(unit(number).cents() * (amount.cents() / step));
                return Ok(numbers
                    .iter()
                    .map(|&number| (self.on_number(number), stake(number)))
                    .collect());
            }
        }
        let step = one_unit_each(&all);
        let least = step.scaled(self.least_units(), 1);
        let below = amount.rounded_down_to(step).max(least);
        Err(CallError::Unsplittable { amount, group, nearest: listed([below, below + step]) })
    }

    /// How many units make the table's minimum.
    fn least_units(&self) -> u32 {
        (self.table.rules().minimum.rounded_up_to(UNIT).cents() / UNIT.cents()).max(1) as u32
    }

    /// A bet at the table's minimum: `$15` on the 5 and `$18` on the 6.
    fn least_stake(&self, bet: Bet) -> Money {
        match bet.on_number() {
            Some((BoxBet::Place | BoxBet::Buy, _)) => {
                self.proper(bet, UNIT.scaled(self.least_units(), 1))
            }
            _ => self.proper(bet, Money::DOLLAR),
        }
    }

    fn stakes(
        &self,
        subject: &Subject,
        amount: Option<Money>,
    ) -> Result<Vec<(Bet, Money)>, CallError> {
        if let (&Subject::Group(group), Some(amount)) = (subject, amount) {
            return self.split(group, amount);
        }
        let bets = self.named(subject, is_on_a_number)?.into_iter();
        Ok(bets.map(|bet| (bet, amount.unwrap_or_else(|| self.least_stake(bet)))).collect())
    }

    fn bet(&self, subject: &Subject, amount: Option<Money>) -> Orders {
        Ok(self
            .stakes(subject, amount)?
            .into_iter()
            .map(|(bet, stake)| Order::Bet(bet, stake))
            .collect())
    }

    fn bring_to(&self, bet: Bet, wanted: Money) -> Option<Order> {
        let staked = self.table.stake(bet);
        match wanted.cmp(&staked) {
            std::cmp::Ordering::Greater => Some(Order::Bet(bet, wanted - staked)),
            std::cmp::Ordering::Less => Some(Order::Reduce(bet, staked - wanted)),
            std::cmp::Ordering::Equal => None,
        }
    }

    fn regress(&self, subject: &Subject, amount: Option<Money>) -> Orders {
        let mut stakes = self.stakes(subject, amount)?;
        if amount.is_none() {
            stakes.retain(|&(bet, _)| self.is_up(bet));
        }
        if stakes.is_empty() {
            return Err(CallError::Nothing("there is no place or buy bet to regress"));
        }
        if *subject == Subject::Usual {
            // "Regress to 10" means $12 on the 6.
            for (bet, stake) in &mut stakes {
                *stake = self.proper(*bet, *stake);
            }
        }
        let orders = stakes.into_iter().filter_map(|(bet, stake)| self.bring_to(bet, stake));
        let mut orders: Vec<Order> =
            orders.filter(|order| amount.is_some() || matches!(order, Order::Reduce(..))).collect();
        if matches!(subject, Subject::Group(_)) && amount.is_some() {
            let kept = self.stakes(subject, amount)?;
            let others =
                self.bets_up(|bet| is_on_a_number(bet) && kept.iter().all(|(own, _)| *own != bet));
            orders.extend(others.into_iter().map(Order::Take));
        }
        // What comes down pays for what goes up.
        orders.sort_by_key(|order| matches!(order, Order::Bet(..)));
        or_else(
            orders,
            if amount.is_some() {
                "the bets are like that already"
            } else {
                "the bets are at the table's minimum already"
            },
        )
    }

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
    fn press(&self, subject: &Subject, pressed: impl Fn(Bet, Money) -> Money) -> Orders {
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

    fn power_pressed(&self, bet: Bet, stake: Money) -> Money {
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
    fn same_bet(&self) -> Orders {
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

    fn called_off(&self) -> Vec<Bet> {
        self.bets_up(|bet| self.table.called_on(bet) == Some(false))
    }

    pub fn has_off_call(&self) -> bool {
        !self.called_off().is_empty()
    }

    fn off(&self, bet: Bet) -> Option<Order> {
        (self.table.called_on(bet) != Some(false)).then_some(Order::Call { bet, working: false })
    }

    fn on(&self, bet: Bet) -> Option<Order> {
        match self.table.called_on(bet) {
            Some(false) => Some(Order::Uncall(bet)),
            _ => self.table.is_off(bet).then_some(Order::Call { bet, working: true }),
        }
    }

    /// Turns one bet on or off. A call that only restores the house rule is withdrawn instead.
    pub fn toggle(&self, bet: Bet) -> Order {
        let by_house =
            self.table.puck().is_some() || self.table.rules().works_on_come_out(bet) == Some(true);
        match self.table.called_on(bet) {
            Some(false) => Order::Uncall(bet),
            Some(true) if !by_house => Order::Uncall(bet),
            _ => Order::Call { bet, working: !self.table.is_working(bet) },
        }
    }

    fn call(
        &self,
        subject: &Subject,
        if_so: &'static str,
        order: impl Fn(Bet) -> Option<Order>,
    ) -> Orders {
        let can_be_off = |bet| self.table.rules().works_on_come_out(bet).is_some();
        let mut bets = self.named(subject, can_be_off)?;
        if !matches!(subject, Subject::Bets(_)) {
            bets.retain(|&bet| self.is_up(bet) && can_be_off(bet));
        }
        if bets.is_empty() {
            return Err(CallError::Nothing(
                "only place, buy, lay, hardway and come-odds bets can be called on or off, and none is up",
            ));
        }
        or_else(bets.into_iter().filter_map(order).collect(), if_so)
    }

    /// Unless they are named, the line and come bets stay, with their odds.
    fn down(&self, subject: &Subject) -> Orders {
        let is_loose = |bet: Bet| {
            !bet.is_odds() && bet.odds().is_none() && !matches!(bet, Bet::Come | Bet::DontCome)
        };
        let mut bets = self.named(subject, is_loose)?;
        if matches!(subject, Subject::Group(_)) {
            bets.retain(|&bet| self.is_up(bet));
        }
        // Odds first, since taking their flat bet down would take them along.
        bets.sort_by_key(|bet| !bet.is_odds());
        let if_none = if self.table.bets().next().is_none() {
            "there is nothing on the table"
        } else {
            "there is no such bet up; say \"all down\" for the line bets and odds too"
        };
        or_else(self.those_allowed(bets.into_iter().map(Order::Take).collect())?, if_none)
    }

    fn odds(&self, multiple: Option<u8>) -> Orders {
        let backable = self.table.bets().filter_map(|(flat, stake)| Some((flat.odds()?, stake)));
        let backable: Vec<_> =
            backable.filter(|&(odds, _)| self.table.check_timing(odds).is_ok()).collect();
        // Each bet's odds come out of what the earlier ones leave.
        let mut trial = self.table.clone();
        let back = |&(odds, flat): &(Bet, Money)| {
            let wanted = multiple.map(|times| flat.scaled(times.into(), 1) - trial.stake(odds));
            let amount = trial.odds_room(odds).min(wanted.unwrap_or(Money::LIMIT));
            trial.bet(odds, amount).is_ok().then_some(Order::Bet(odds, amount))
        };
        let orders = backable.iter().filter_map(back).collect();
        let has_line_bet = self.is_up(Bet::Pass) || self.is_up(Bet::DontPass);
        or_else(
            orders,
            match &backable[..] {
                [] if has_line_bet => "odds must wait until the line bet has its point",
                [] => "odds go behind a line or come bet that has a point, and you have none",
                _ if self.table.bankroll() < self.table.rules().smallest_chip() => {
                    "you have no money left for odds"
                }
                _ if backable.iter().all(|&(odds, _)| !self.is_up(odds)) => {
                    "this table allows no odds"
                }
                _ if multiple.is_some() => "you have that much in odds already",
                _ => "you have full odds already",
            },
        )
    }
}
