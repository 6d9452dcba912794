//! Conditions on the point, the last roll, the shooter and the money.

use std::cmp::Ordering;
use std::fmt;

use super::scale::Scale;
use crate::games::craps::systems::history::{Figure, History};
use crate::rules::craps::{Bet, Outcome, Table, words};
use crate::rules::money::Money;

/// Alternatives, of which one must have all its tests hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Condition(pub(super) Vec<Vec<Test>>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Test {
    pub(super) fact: Fact,
    /// False for a test that begins with `not`.
    pub(super) is_wanted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fact {
    Always,
    PointIsOn,
    PointIs(Totals),
    RollIs(Totals),
    SevenOut,
    PointMade,
    Won(Bet),
    Lost(Bet),
    /// The value is in cents for a figure that is money.
    Compares(Figure, Ordering, i64),
}

/// Some totals of the dice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Totals(u16);

impl Condition {
    #[inline]
    pub fn holds(&self, table: &Table, history: &History) -> bool {
        self.met_by(table, history).is_some()
    }

    /// The tests of the first alternative that holds.
    #[inline]
    pub fn met_by(&self, table: &Table, history: &History) -> Option<&[Test]> {
        let holds = |tests: &&[Test]| tests.iter().all(|test| test.holds(table, history));
        self.0.iter().map(Vec::as_slice).find(holds)
    }

    /// What is so instead, if the condition does not hold.
    pub fn broken_by(&self, table: &Table, history: &History) -> Option<Test> {
        if self.holds(table, history) {
            return None;
        }
        self.tests().find(|test| !test.holds(table, history)).map(Test::negated)
    }

    /// False only if it cannot hold while a point is on, or while none is.
    pub(super) fn may_hold(&self, has_point: bool) -> bool {
        let may_hold = |test: &Test| match test.fact {
            Fact::Always => test.is_wanted,
            Fact::PointIsOn => test.is_wanted == has_point,
            Fact::PointIs(_) => !test.is_wanted || has_point,
            Fact::SevenOut | Fact::PointMade => !test.is_wanted || !has_point,
            _ => true,
        };
        self.0.iter().any(|tests| tests.iter().all(may_hold))
    }

    pub(super) fn needs_history(&self) -> bool {
        self.tests().any(|test| match test.fact {
            Fact::Always | Fact::PointIsOn | Fact::PointIs(_) => false,
            Fact::Compares(figure, ..) => !matches!(figure, Figure::Bankroll | Figure::LineBets),
            _ => true,
        })
    }

    pub(super) fn scale(&mut self, scale: Scale) {
        for test in self.0.iter_mut().flatten() {
            if let Fact::Compares(figure, _, cents) = &mut test.fact
                && figure.is_money()
            {
                *cents = scale.of(Money::from_cents(*cents)).cents();
            }
        }
    }

    fn tests(&self) -> impl Iterator<Item = Test> {
        self.0.iter().flatten().copied()
    }
}

impl Test {
    pub(super) const fn negated(self) -> Self {
        Self { is_wanted: !self.is_wanted, ..self }
    }

    /// Whether it is `always` or `never`, which explain nothing.
    pub const fn is_constant(self) -> bool {
        matches!(self.fact, Fact::Always)
    }

    #[inline]
    fn holds(self, table: &Table, history: &History) -> bool {
        let outcomes = |bet: Bet| {
            let settled = table.settlements().iter();
            settled.filter(move |one| one.bet == bet || one.bet.as_made() == bet)
        };
        self.is_wanted
            == match self.fact {
                Fact::Always => true,
                Fact::PointIsOn => table.point().is_some(),
                Fact::PointIs(totals) => {
                    table.point().is_some_and(|on| totals.contains(on.total()))
                }
                Fact::RollIs(totals) => history.last_total().is_some_and(|it| totals.contains(it)),
                Fact::SevenOut => history.was_seven_out(),
                Fact::PointMade => history.was_point_made(),
                Fact::Won(bet) => outcomes(bet).any(|one| matches!(one.outcome, Outcome::Won(_))),
                Fact::Lost(bet) => outcomes(bet).any(|one| one.outcome == Outcome::Lost),
                Fact::Compares(figure, ordering, value) => {
                    history.figure(figure, table).cmp(&value) == ordering
                }
            }
    }
}

/// As a clause of a sentence: `the point is 6 or 8`.
impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let either = |yes, no| if self.is_wanted { yes } else { no };
        let not = either("", "not ");
        match self.fact {
            Fact::Always => f.write_str(either("always", "never")),
            Fact::PointIsOn => f.write_str(either("a point is on", "this is a come-out roll")),
            Fact::PointIs(totals) => write!(f, "the point is {not}{totals}"),
            Fact::RollIs(totals) => write!(f, "the last roll was {not}{totals}"),
            Fact::SevenOut => write!(f, "the last roll was {not}a seven-out"),
            Fact::PointMade => write!(f, "the point was {not}just made"),
            Fact::Won(bet) => write!(f, "{} has {not}just won", words::title(bet).to_lowercase()),
            Fact::Lost(bet) => write!(f, "{} has {not}just lost", words::title(bet).to_lowercase()),
            Fact::Compares(figure, ordering, value) => {
                let relation = match ordering {
                    Ordering::Less => either("under ", "at least "),
                    Ordering::Equal => not,
                    Ordering::Greater => either("over ", "at most "),
                };
                write!(f, "{} is {relation}", figure.in_words())?;
                if figure.is_money() { Money::from_cents(value).fmt(f) } else { value.fmt(f) }
            }
        }
    }
}

impl Totals {
    pub const fn with(self, total: u8) -> Self {
        Self(self.0 | 1 << total)
    }

    const fn contains(self, total: u8) -> bool {
        self.0 >> total & 1 != 0
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let totals = (2..=12).filter(|&total| self.contains(total));
        f.write_str(&crate::support::text::listed(totals).replace(" and ", " or "))
    }
}

impl Figure {
    pub(super) const fn is_money(self) -> bool {
        matches!(self, Self::ShooterProfit | Self::StageProfit | Self::Profit | Self::Bankroll)
    }

    const fn in_words(self) -> &'static str {
        match self {
            Self::Hits => "the number of hits with this shooter",
            Self::Rolls => "the number of rolls by this shooter",
            Self::Points => "the number of points made by this shooter",
            Self::ShooterProfit => "the profit on this shooter",
            Self::StageHits => "the number of hits in this stage",
            Self::StageRolls => "the number of rolls in this stage",
            Self::StageProfit => "the profit in this stage",
            Self::Shooter => "this shooter's number",
            Self::Profit => "the session's profit",
            Self::Bankroll => "the bankroll",
            Self::LineBets => "the number of line and come bets",
        }
    }
}
