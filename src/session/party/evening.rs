//! How everybody has done in the games that one table has had.

use std::fmt;

use itertools::join;

use crate::rules::money::Money;
use crate::session::{GameKind, Leaver};
use crate::support::name::Name;
use crate::support::order::Order;
use crate::support::text::ordinal;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// Places count from 1, and those who are level share one.
    Placed {
        place: usize,
        points: Option<usize>,
    },
    /// They gave up their seat.
    Left,
    Net(Money),
}

/// How one player's game came out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finish {
    pub name: Name,
    pub outcome: Outcome,
}

impl Finish {
    const fn place(&self) -> Option<usize> {
        if let Outcome::Placed { place, .. } = self.outcome { Some(place) } else { None }
    }
}

impl From<&Leaver> for Finish {
    fn from(leaver: &Leaver) -> Self {
        Self { name: leaver.name.clone(), outcome: Outcome::Left }
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match self.outcome {
            Outcome::Placed { place, points: Some(points) } => {
                write!(f, "{} {name} ({points})", ordinal(place))
            }
            Outcome::Placed { place, points: None } => write!(f, "{} {name}", ordinal(place)),
            Outcome::Left => write!(f, "{name} gave up"),
            Outcome::Net(net) => write!(f, "{name} {}", net.signed()),
        }
    }
}

/// One game of the evening.
#[derive(Debug, Clone)]
pub struct Round {
    pub kind: GameKind,
    /// The best first. A game that is kept has them only if it can tell them already.
    pub finishes: Vec<Finish>,
    /// It was put aside unfinished.
    pub is_kept: bool,
}

impl Round {
    /// None for a draw.
    fn winner(&self) -> Option<&Name> {
        let mut first = self.finishes.iter().filter(|finish| finish.place() == Some(1));
        match (first.next(), first.next()) {
            (Some(winner), None) => Some(&winner.name),
            _ => None,
        }
    }

    pub fn title(&self) -> String {
        let title = self.kind.title();
        if self.is_kept { format!("{title}, unfinished") } else { title }
    }

    pub fn summary(&self) -> String {
        join(&self.finishes, ", ")
    }
}

#[derive(Debug, Default)]
pub struct Evening {
    rounds: Vec<Round>,
}

impl Evening {
    /// The oldest first.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn add(&mut self, kind: GameKind, mut finishes: Vec<Finish>, is_kept: bool) {
        finishes.order_by_key(|finish| match finish.outcome {
            Outcome::Placed { place, .. } => place as i64,
            Outcome::Left => i64::MAX,
            Outcome::Net(net) => -net.cents(),
        });
        self.rounds.push(Round { kind, finishes, is_kept });
    }

    /// Forgets that a game was put aside, as it is continued or replaced. Says whether one was.
    pub fn take_up(&mut self, kind: GameKind) -> bool {
        self.rounds.extract_if(.., |round| round.kind == kind && round.is_kept).count() > 0
    }

    pub(super) fn rename(&mut self, former: &Name, name: &Name) {
        let finishes = self.rounds.iter_mut().flat_map(|round| &mut round.finishes);
        for finish in finishes.filter(|finish| finish.name == *former) {
            finish.name = name.clone();
        }
    }

    fn outcomes(&self, name: &Name) -> impl Iterator<Item = Outcome> {
        let finishes = self.rounds.iter().flat_map(|round| &round.finishes);
        finishes.filter(|finish| finish.name.is_same_as(name)).map(|finish| finish.outcome)
    }

    pub fn games_of(&self, name: &Name) -> usize {
        self.outcomes(name).count()
    }

    pub fn wins_of(&self, name: &Name) -> usize {
        self.rounds.iter().filter_map(Round::winner).filter(|won| won.is_same_as(name)).count()
    }

    /// None for somebody who has not played for money.
    pub fn net_of(&self, name: &Name) -> Option<Money> {
        let net = |outcome| if let Outcome::Net(net) = outcome { Some(net) } else { None };
        self.outcomes(name).filter_map(net).reduce(|sum, net| sum + net)
    }
}
