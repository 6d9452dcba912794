//! Conditions on the point, the last roll, the shooter and the money.

use std::cmp::Ordering;
use std::fmt;

use super::scale::Scale;
use crate::games::craps::systems::history::{Figure, History};
use crate::rules::craps::{Bet, Outcome, Table, words};
use crate::rules::money::Money;
use crate::support::condition::{self, Comparison};
use crate::support::text::{counted, one_of};

pub type Condition = condition::Condition<Fact>;
pub type Test = condition::Test<Fact>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    Always,
    PointIsOn,
    PointIs(Totals),
    /// It happened on the last roll.
    Just(Happening),
    /// It happened each of so many times that it could have, most recently.
    InARow(Happening, u8),
    /// The value is in cents for figures that are money.
    Compares(Comparison<Figure>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Happening {
    RollIs(Totals),
    SevenOut,
    PointMade,
    Won(Bet),
    Lost(Bet),
}

/// Some totals of the dice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals(u16);

impl Condition {
    #[inline]
    pub fn holds(&self, table: &Table, history: &History) -> bool {
        self.met_by(table, history).is_some()
    }

    /// The tests of the first alternative that holds.
    #[inline]
    pub fn met_by(&self, table: &Table, history: &History) -> Option<&[Test]> {
        self.met_where(|fact| fact.is_so(table, history))
    }

    /// What is so instead, if the condition does not hold.
    pub fn broken_by(&self, table: &Table, history: &History) -> Option<Test> {
        if self.holds(table, history) {
            return None;
        }
        self.tests()
            .find(|test| test.fact.is_so(table, history) != test.is_wanted)
            .map(Test::negated)
    }

    /// False only if it cannot hold while a point is on, or while none is.
    pub(super) fn may_hold(&self, has_point: bool) -> bool {
        let may_hold = |test: &Test| match test.fact {
            Fact::Always => test.is_wanted,
            Fact::PointIsOn => test.is_wanted == has_point,
            Fact::PointIs(_) => !test.is_wanted || has_point,
            Fact::Just(Happening::SevenOut | Happening::PointMade) => !test.is_wanted || !has_point,
            _ => true,
        };
        self.alternatives().any(|tests| tests.iter().all(may_hold))
    }

    pub(super) fn needs_history(&self) -> bool {
        self.tests().any(|test| match test.fact {
            Fact::Always | Fact::PointIsOn | Fact::PointIs(_) => false,
            Fact::Compares(comparison) => !comparison
                .terms()
                .all(|(figure, _)| matches!(figure, Figure::Bankroll | Figure::LineBets)),
            _ => true,
        })
    }

    pub(super) fn needs_runs(&self) -> bool {
        use Figure::{LossStreak, RollsSinceSeven, WinStreak};
        self.tests().any(|test| match test.fact {
            Fact::Compares(comparison) => comparison
                .terms()
                .any(|(figure, _)| matches!(figure, RollsSinceSeven | WinStreak | LossStreak)),
            fact => matches!(fact, Fact::InARow(..)),
        })
    }

    pub(super) fn scale(&mut self, scale: Scale) {
        for fact in self.facts_mut() {
            if let Fact::Compares(comparison) = fact
                && is_money(comparison)
            {
                comparison.value = scale.of(Money::from_cents(comparison.value)).cents();
            }
        }
    }
}

fn is_money(comparison: &Comparison<Figure>) -> bool {
    comparison.terms().any(|(figure, _)| figure.is_money())
}

impl Test {
    /// Whether it is `always` or `never`, which explain nothing.
    pub const fn is_constant(self) -> bool {
        matches!(self.fact, Fact::Always)
    }
}

impl Fact {
    #[inline]
    fn is_so(&self, table: &Table, history: &History) -> bool {
        match *self {
            Self::Always => true,
            Self::PointIsOn => table.point().is_some(),
            Self::PointIs(totals) => table.point().is_some_and(|on| totals.contains(on.total())),
            Self::Just(happening) => happening.is_last(table, history),
            Self::InARow(happening, times) => happening.streak(history) >= times.into(),
            Self::Compares(ref comparison) => {
                comparison.holds(|figure| history.figure(figure, table))
            }
        }
    }
}

impl Happening {
    #[inline]
    fn is_last(self, table: &Table, history: &History) -> bool {
        let outcomes = |bet: Bet| {
            let settled = table.settlements().iter();
            settled.filter(move |one| one.bet == bet || one.bet.as_made() == bet)
        };
        match self {
            Self::RollIs(totals) => history.last_total().is_some_and(|it| totals.contains(it)),
            Self::SevenOut => history.was_seven_out(),
            Self::PointMade => history.was_point_made(),
            Self::Won(bet) => outcomes(bet).any(|one| matches!(one.outcome, Outcome::Won(_))),
            Self::Lost(bet) => outcomes(bet).any(|one| one.outcome == Outcome::Lost),
        }
    }

    fn streak(self, history: &History) -> i64 {
        match self {
            Self::RollIs(totals) => {
                history.totals().take_while(|&total| totals.contains(total)).count() as i64
            }
            Self::SevenOut => history.points.losses(),
            Self::PointMade => history.points.wins(),
            Self::Won(bet) => history.streak_of(bet).wins(),
            Self::Lost(bet) => history.streak_of(bet).losses(),
        }
    }
}

/// As a clause of a sentence: `the point is 6 or 8`.
impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Happening::{Lost, PointMade, RollIs, SevenOut, Won};
        let either = |yes, no| if self.is_wanted { yes } else { no };
        let (not, name) = (either("", "not "), |bet| words::title(bet).to_lowercase());
        match self.fact {
            Fact::Always => f.write_str(either("always", "never")),
            Fact::PointIsOn => f.write_str(either("a point is on", "this is a come-out roll")),
            Fact::PointIs(totals) => write!(f, "the point is {not}{totals}"),
            Fact::Just(RollIs(totals)) => write!(f, "the last roll was {not}{totals}"),
            Fact::Just(SevenOut) => write!(f, "the last roll was {not}a seven-out"),
            Fact::Just(PointMade) => write!(f, "the point was {not}just made"),
            Fact::Just(Won(bet)) => write!(f, "{} has {not}just won", name(bet)),
            Fact::Just(Lost(bet)) => write!(f, "{} has {not}just lost", name(bet)),
            Fact::InARow(happening, times) => {
                match happening {
                    RollIs(totals) => write!(f, "the roll has {not}been {totals}"),
                    SevenOut => write!(f, "the point has {not}been missed"),
                    PointMade => write!(f, "the point has {not}been made"),
                    Won(bet) => write!(f, "{} has {not}won", name(bet)),
                    Lost(bet) => write!(f, "{} has {not}lost", name(bet)),
                }?;
                write!(f, " {} in a row", counted(times.into(), "time"))
            }
            Fact::Compares(comparison) => {
                for (index, (figure, sign)) in comparison.terms().enumerate() {
                    let joint = if sign < 0 { " less " } else { " plus " };
                    write!(f, "{}{}", if index == 0 { "" } else { joint }, figure.in_words())?;
                }
                let relation = match comparison.ordering {
                    Ordering::Less => either("under ", "at least "),
                    Ordering::Equal => not,
                    Ordering::Greater => either("over ", "at most "),
                };
                write!(f, " is {relation}")?;
                let value = comparison.value;
                if is_money(&comparison) { Money::from_cents(value).fmt(f) } else { value.fmt(f) }
            }
        }
    }
}

impl Totals {
    pub const fn with(self, total: u8) -> Self {
        Self(self.0 | 1 << total)
    }

    pub fn others(self) -> Self {
        (2..=12).filter(|&total| !self.contains(total)).fold(Self::default(), Self::with)
    }

    const fn contains(self, total: u8) -> bool {
        self.0 >> total & 1 != 0
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let totals = (2..=12).filter(|&total| self.contains(total));
        f.write_str(&one_of(totals))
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
            Self::RollsSinceSeven => "the number of rolls since a 7",
            Self::WinStreak => "the pass line's run of wins",
            Self::LossStreak => "the pass line's run of losses",
        }
    }
}
