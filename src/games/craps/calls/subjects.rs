//! Which bets a call is about.

use super::phrase::horn_bet;
use super::{CallError, Group, Situation, Subject};
use crate::rules::craps::{Bet, BoxBet, Hardway, Point, Refusal};
use crate::rules::money::Money;

impl Group {
    pub(super) fn numbers(self) -> Vec<Point> {
        let has = |point: &Point| match self {
            Self::Across => true,
            Self::Inside => !matches!(point, Point::Four | Point::Ten),
            Self::Outside => !matches!(point, Point::Six | Point::Eight),
        };
        Point::STANDARD.into_iter().filter(has).collect()
    }

    /// Whether a bet is a place or buy bet on one of its numbers.
    pub(super) fn covers(self, bet: Bet) -> bool {
        is_on_a_number(bet)
            && bet.on_number().is_some_and(|(_, number)| self.numbers().contains(&number))
    }
}

impl Subject {
    /// Whether the call must suit every bet. Other subjects mean those of a set that it suits.
    pub(super) const fn names_each_bet(&self) -> bool {
        matches!(self, Self::It | Self::Numbers(_) | Self::Bets(_) | Self::OddsOn(_))
    }
}

pub(super) const fn is_on_a_number(bet: Bet) -> bool {
    matches!(bet.in_box(), Some(BoxBet::Place | BoxBet::Buy))
}

impl Situation<'_> {
    pub(super) fn is_up(&self, bet: Bet) -> bool {
        self.table.stake(bet) > Money::ZERO
    }

    pub(super) fn check_up(&self, bets: &[Bet]) -> Result<(), Refusal> {
        match bets.iter().find(|&&bet| !self.is_up(bet)) {
            Some(&missing) => Err(Refusal::NoSuchBet(missing)),
            None => Ok(()),
        }
    }

    pub(super) fn bets_up(&self, is_meant: impl Fn(Bet) -> bool) -> Vec<Bet> {
        self.table.bets().map(|(bet, _)| bet).filter(|&bet| is_meant(bet)).collect()
    }

    /// The bet that chips on a bare number go to.
    pub(super) fn on_number(&self, number: Point) -> Bet {
        let [place, buy] = [BoxBet::Place, BoxBet::Buy].map(|kind| Bet::on(kind, number));
        if self.is_up(buy) && !self.is_up(place) { buy } else { place }
    }

    /// A total that has no box at this table is its one-roll bet.
    fn on_total(&self, total: u8) -> Bet {
        match self.table.rules().point_for(total) {
            Some(number) => self.on_number(number),
            None => horn_bet(total).unwrap_or(Bet::Any7),
        }
    }

    /// The odds of the one flat bet that has a total as its point.
    fn odds_on(&self, total: u8) -> Result<Bet, CallError> {
        let puck = self.table.point();
        let mut odds: Vec<Bet> = self.bets_up(|_| true).into_iter().filter_map(Bet::odds).collect();
        odds.retain(|odds| odds.boxed(puck).on_number().is_some_and(|(_, on)| on.total() == total));
        match odds[..] {
            [] => Err(CallError::Nothing("no line or come bet of yours has that point")),
            [first, ..] if odds.iter().all(|&other| other == first) => Ok(first),
            _ => Err(CallError::Nothing("two bets have that point; say pass odds or come odds")),
        }
    }

    /// A bare number does not say which bet to change, if it is both placed and bought.
    pub(super) fn check_only_bet_on_its_number(&self, bet: Bet) -> Result<(), CallError> {
        match bet.on_number() {
            Some((BoxBet::Place, number)) if self.is_up(Bet::on(BoxBet::Buy, number)) => {
                Err(CallError::PlaceOrBuy(number))
            }
            _ => Ok(()),
        }
    }

    /// The bet that has just won or been changed, or else the only one on the table.
    fn it(&self) -> Result<Bet, CallError> {
        let mut bets: Vec<Bet> = self.winners().into_iter().map(|(bet, _)| bet).collect();
        bets.extend(self.last_orders.iter().map(|order| order.bet()));
        if bets.is_empty() {
            bets = self.bets_up(|_| true);
        }
        match bets[..] {
            [first, ..] if bets.iter().all(|&bet| bet == first) => Ok(first),
            _ => Err(CallError::WhichBet),
        }
    }

    /// The bets that a call would change: those that it names, or those of a set that are up.
    /// `is_usual` picks them from the table if the subject does not narrow them down.
    pub(super) fn chosen(
        &self,
        subject: &Subject,
        is_usual: impl Fn(Bet) -> bool,
    ) -> Result<Vec<Bet>, CallError> {
        Ok(match subject {
            Subject::Usual | Subject::Everything => self.bets_up(is_usual),
            Subject::It => vec![self.it()?],
            Subject::Group(group) => self.bets_up(|bet| group.covers(bet)),
            Subject::Numbers(_) => {
                let bets = self.spots(subject)?;
                bets.iter().try_for_each(|&bet| self.check_only_bet_on_its_number(bet))?;
                bets
            }
            Subject::Bets(bets) => bets.clone(),
            Subject::Kind(kind) => self.bets_up(|bet| bet.in_box() == Some(*kind)),
            Subject::Hardways => self.bets_up(|bet| matches!(bet, Bet::Hard(_))),
            Subject::Split(parts) => self.bets_up(|bet| parts.iter().any(|&(own, _)| own == bet)),
            Subject::Odds => self.bets_up(Bet::is_odds),
            Subject::OddsOn(total) => vec![self.odds_on(*total)?],
        })
    }

    /// Where a call would put chips, whether or not there are any yet.
    pub(super) fn spots(&self, subject: &Subject) -> Result<Vec<Bet>, CallError> {
        Ok(match subject {
            Subject::Group(group) => {
                group.numbers().into_iter().map(|number| self.on_number(number)).collect()
            }
            Subject::Numbers(totals) => totals.iter().map(|&total| self.on_total(total)).collect(),
            Subject::Hardways => Hardway::ALL.map(Bet::Hard).to_vec(),
            Subject::Split(parts) => parts.iter().map(|&(bet, _)| bet).collect(),
            _ => self.chosen(subject, is_on_a_number)?,
        })
    }

    /// The bets that "everything" passes over, in a call for place and buy bets.
    pub(super) fn off_the_numbers(&self, subject: &Subject) -> Vec<Bet> {
        self.bets_up(|bet| *subject == Subject::Everything && !is_on_a_number(bet))
    }
}
