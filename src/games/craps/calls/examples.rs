//! The calls that the dealer suggests. Each is tried first, so that none is offered and then refused.

use itertools::join;

use super::error::PhraseError;
use super::stakes::least_units;
use super::subjects::is_on_a_number;
use super::{CallError, Group, Situation};
use crate::rules::craps::{Bet, HouseRules, Point, Table, units};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// Calls in the smallest proper amounts of one table.
#[derive(Clone, Copy)]
pub struct Examples<'a>(pub &'a HouseRules);

impl Examples<'_> {
    fn place(self, number: Point) -> Money {
        units::unit(Bet::Place(number), None, self.0).scaled(least_units(self.0), 1)
    }

    /// `66 inside` at a $15 table.
    pub fn group(self, group: Group) -> String {
        let total: Money = group.numbers().into_iter().map(|number| self.place(number)).sum();
        format!("{} {group}", total.plain())
    }

    pub fn six_and_eight(self) -> String {
        format!("{} on the 6 and 8", self.place(Point::Six).plain())
    }

    /// `5 on the field`, given a bet and the words for it.
    fn least(self, bet: Bet, words: &str) -> String {
        format!("{} {words}", self.0.minimum_for(bet).rounded_up_to(Money::DOLLAR).plain())
    }

    fn buy(self) -> String {
        // The least on which the usual commission comes to a whole dollar.
        let usual = Money::from_dollars(20).min(self.0.maximum);
        format!("buy the 4 for {}", usual.max(self.place(Point::Four)).plain())
    }

    /// Other kinds of call that the table takes, from somebody with the money and the bets for them.
    pub fn others(self) -> Vec<String> {
        let mut table = Table::new(*self.0, Money::LIMIT);
        // A bet that the table refuses only leaves out the calls that need it.
        let _ = table.bet(Bet::Pass, self.0.minimum);
        if let Some(point) = Roll::new(2, 2) {
            table.roll(point);
        }
        for number in Point::STANDARD {
            let _ = table.bet(Bet::Place(number), self.place(number).scaled(2, 1));
        }
        Situation { table: &table, last_orders: &[] }.accepted(vec![
            self.buy(),
            self.least(Bet::Field, "on the field"),
            self.least(Bet::Any7, "hard 8"),
            self.least(Bet::Eleven, "yo"),
            "5 horn high yo".to_owned(),
            "2 hi-lo".to_owned(),
            "hop the sevens for 3".to_owned(),
            "hardways 4".to_owned(),
            format!("{} behind", self.0.minimum.scaled(2, 1).plain()),
            "double odds".to_owned(),
            "up a unit".to_owned(),
            "move the 5 to the 9".to_owned(),
            "off for one roll".to_owned(),
            "press the 8".to_owned(),
            format!("8 to {}", self.place(Point::Eight).scaled(5, 1).plain()),
            format!("regress to {}", self.group(Group::Inside)),
            "6 off".to_owned(),
            "working".to_owned(),
            "all down".to_owned(),
        ])
    }
}

impl Situation<'_> {
    fn accepted(&self, mut phrases: Vec<String>) -> Vec<String> {
        phrases.retain(|phrase| phrase.parse().is_ok_and(|calls| self.answer(&calls).is_ok()));
        phrases
    }

    /// Calls like the one that failed, which the dealer would carry out as the table stands.
    pub(super) fn suggestions(&self, why: &CallError) -> Vec<String> {
        let examples = Examples(self.table.rules());
        let six = examples.place(Point::Six).plain();
        let on_a_number = self.bets_up(is_on_a_number).into_iter().find_map(|bet| {
            let (_, number) = bet.on_number()?;
            Some((number, self.table.stake(bet).scaled(2, 1).plain()))
        });
        self.accepted(match (why, on_a_number) {
            (CallError::WhichBet, Some((number, doubled))) => {
                vec![format!("press the {number}"), format!("{number} to {doubled}")]
            }
            (CallError::Phrase(PhraseError::ToOrBy(_)), Some((number, doubled))) => {
                vec![format!("press the {number} to {doubled}")]
            }
            (CallError::Phrase(why), _) => match why {
                PhraseError::UnknownWord { .. } | PhraseError::BadStart(_) => {
                    vec![examples.group(Group::Inside), examples.six_and_eight(), "press".into()]
                }
                PhraseError::NoDollars | PhraseError::NoAmount(_) => {
                    vec![examples.least(Bet::Field, "on the field")]
                }
                PhraseError::NoSubject => vec![format!("{six} on the 6")],
                PhraseError::NoNumber => vec![examples.buy()],
                PhraseError::EachOfOne => vec![format!("{six} each on the 6 and 8")],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        })
    }

    /// Why the dealer did nothing, and what to say instead.
    pub fn complaint(&self, why: &CallError) -> String {
        let (cause, suggestions) = (why.to_string(), self.suggestions(why));
        if suggestions.is_empty() {
            return cause;
        }
        let stop = if cause.ends_with('?') { "" } else { "." };
        let quoted = suggestions.iter().map(|call| format!("\"{call}\""));
        format!("{cause}{stop} Try {}", join(quoted, " or "))
    }
}
