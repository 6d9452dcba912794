//! The orders that a call means at a table.

use super::stakes::UNIT;
use super::{Call, CallError, Group, Subject};
use crate::rules::craps::{Bet, BoxBet, Number, Order, Point, Refusal, Table, units};
use crate::rules::money::Money;

/// What the dealer knows when a call comes.
pub struct Situation<'a> {
    pub table: &'a Table,
    /// The bets that came down last, for "same bet".
    pub last_stakes: &'a [(Bet, Money)],
}

pub(super) type Orders = Result<Vec<Order>, CallError>;

impl Group {
    pub(super) fn numbers(self) -> Vec<Number> {
        let has = |point: &Point| match self {
            Self::Across => true,
            Self::Inside => !matches!(point, Point::Four | Point::Ten),
            Self::Outside => !matches!(point, Point::Six | Point::Eight),
        };
        Point::ALL.into_iter().filter(has).map(Number::from).collect()
    }
}

pub(super) const fn is_on_a_number(bet: Bet) -> bool {
    matches!(bet.in_box(), Some(BoxBet::Place | BoxBet::Buy))
}

pub(super) fn or_else(orders: Vec<Order>, if_none: &'static str) -> Orders {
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
            Call::HalfPress(subject) => {
                self.press(subject, |bet, stake| self.proper(bet, stake.scaled(3, 2)))
            }
            Call::PressBy(subject, amount) => self.press(subject, |bet, stake| {
                amount.map_or_else(|| self.proper(bet, stake + UNIT), |amount| stake + amount)
            }),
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
    pub(super) fn those_allowed(&self, orders: Vec<Order>) -> Orders {
        let mut trial = self.table.clone();
        let mut refusal = None;
        let is_taken =
            |order: &Order| trial.order(*order).map_err(|why| refusal.get_or_insert(why)).is_ok();
        let taken: Vec<Order> = orders.into_iter().filter(is_taken).collect();
        refusal.filter(|_| taken.is_empty()).map_or(Ok(taken), |why| Err(why.into()))
    }

    pub(super) fn is_up(&self, bet: Bet) -> bool {
        self.table.stake(bet) > Money::ZERO
    }

    pub(super) fn bets_up(&self, is_meant: impl Fn(Bet) -> bool) -> Vec<Bet> {
        self.table.bets().map(|(bet, _)| bet).filter(|&bet| is_meant(bet)).collect()
    }

    pub(super) fn proper(&self, bet: Bet, least: Money) -> Money {
        units::proper(bet, least, self.table.puck(), self.table.rules())
    }

    /// The bet that a bare number means.
    pub(super) fn on_number(&self, number: Number) -> Bet {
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
    pub(super) fn named(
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
            Subject::Odds => self.bets_up(Bet::is_odds),
            Subject::ComeOdds => self.bets_up(|bet| bet.in_box() == Some(BoxBet::ComeOdds)),
            Subject::Bets(bets) => bets.clone(),
        })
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
        } else if *subject != Subject::Usual {
            "there is no such bet on the table"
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
