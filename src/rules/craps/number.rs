//! The numbers that a table has boxes for, and the bets that stand on them.

use std::fmt;

use super::{Bet, Point};
use crate::rules::dice::Roll;

/// Any total but 7. At a crapless table each can be the point, and elsewhere only a [`Point`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(u8);

impl Number {
    pub const ALL: [Self; 10] = [
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(8),
        Self(9),
        Self(10),
        Self(11),
        Self(12),
    ];

    pub const fn new(total: u8) -> Option<Self> {
        if matches!(total, 2..=6 | 8..=12) { Some(Self(total)) } else { None }
    }

    pub const fn total(self) -> u8 {
        self.0
    }

    /// How many of the 36 rolls make it.
    pub const fn ways(self) -> u8 {
        Roll::ways(self.0)
    }

    /// None for 2, 3, 11 and 12.
    pub const fn point(self) -> Option<Point> {
        Point::new_const(self.0)
    }
}

impl From<Point> for Number {
    fn from(point: Point) -> Self {
        Self(point.total())
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The kinds of bet that lie in a number's box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoxBet {
    Come,
    DontCome,
    ComeOdds,
    DontComeOdds,
    Put,
    Place,
    Buy,
    Lay,
}

impl BoxBet {
    pub const ALL: [Self; 8] = [
        Self::Come,
        Self::DontCome,
        Self::ComeOdds,
        Self::DontComeOdds,
        Self::Put,
        Self::Place,
        Self::Buy,
        Self::Lay,
    ];

    /// Whether it wins on the 7.
    pub const fn is_dont(self) -> bool {
        matches!(self, Self::DontCome | Self::DontComeOdds | Self::Lay)
    }

    /// How the names of its bets begin.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Come => "come",
            Self::DontCome => "dont-come",
            Self::ComeOdds => "come-odds",
            Self::DontComeOdds => "dont-come-odds",
            Self::Put => "put",
            Self::Place => "place",
            Self::Buy => "buy",
            Self::Lay => "lay",
        }
    }
}

/// A bet in the box of 2, 3, 11 or 12, which [`Point`] cannot name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CraplessBet(pub(super) BoxBet, pub(super) Number);

impl Bet {
    #[inline]
    pub(crate) const fn on(kind: BoxBet, number: Number) -> Self {
        let Some(point) = number.point() else { return Self::Crapless(CraplessBet(kind, number)) };
        match kind {
            BoxBet::Come => Self::ComeOn(point),
            BoxBet::DontCome => Self::DontComeOn(point),
            BoxBet::ComeOdds => Self::ComeOdds(point),
            BoxBet::DontComeOdds => Self::DontComeOdds(point),
            BoxBet::Put => Self::Put(point),
            BoxBet::Place => Self::Place(point),
            BoxBet::Buy => Self::Buy(point),
            BoxBet::Lay => Self::Lay(point),
        }
    }

    /// None for a bet that does not lie in a number's box.
    #[inline]
    pub(crate) const fn on_number(self) -> Option<(BoxBet, Number)> {
        let (kind, point) = match self {
            Self::ComeOn(point) => (BoxBet::Come, point),
            Self::DontComeOn(point) => (BoxBet::DontCome, point),
            Self::ComeOdds(point) => (BoxBet::ComeOdds, point),
            Self::DontComeOdds(point) => (BoxBet::DontComeOdds, point),
            Self::Put(point) => (BoxBet::Put, point),
            Self::Place(point) => (BoxBet::Place, point),
            Self::Buy(point) => (BoxBet::Buy, point),
            Self::Lay(point) => (BoxBet::Lay, point),
            Self::Crapless(CraplessBet(kind, number)) => return Some((kind, number)),
            _ => return None,
        };
        Some((kind, Number(point.total())))
    }

    #[inline]
    pub(crate) const fn in_box(self) -> Option<BoxBet> {
        match self.on_number() {
            Some((kind, _)) => Some(kind),
            None => None,
        }
    }

    /// Odds on the line as the odds on their number, which is what decides their payout.
    pub(crate) const fn boxed_if_odds(self, puck: Option<Number>) -> Self {
        if self.is_odds() { self.boxed(puck) } else { self }
    }

    /// The bet in a number's box that a line bet with a point, or its odds, amounts to.
    pub(crate) const fn boxed(self, puck: Option<Number>) -> Self {
        match (self, puck) {
            (Self::Pass, Some(point)) => Self::on(BoxBet::Come, point),
            (Self::DontPass, Some(point)) => Self::on(BoxBet::DontCome, point),
            (Self::PassOdds, Some(point)) => Self::on(BoxBet::ComeOdds, point),
            (Self::DontPassOdds, Some(point)) => Self::on(BoxBet::DontComeOdds, point),
            _ => self,
        }
    }
}
