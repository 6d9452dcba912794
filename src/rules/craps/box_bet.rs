//! The bets that lie in a number's box.

use super::{Bet, Point};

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
}

impl Bet {
    #[inline]
    pub(crate) const fn on(kind: BoxBet, point: Point) -> Self {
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
    pub(crate) const fn on_number(self) -> Option<(BoxBet, Point)> {
        Some(match self {
            Self::ComeOn(point) => (BoxBet::Come, point),
            Self::DontComeOn(point) => (BoxBet::DontCome, point),
            Self::ComeOdds(point) => (BoxBet::ComeOdds, point),
            Self::DontComeOdds(point) => (BoxBet::DontComeOdds, point),
            Self::Put(point) => (BoxBet::Put, point),
            Self::Place(point) => (BoxBet::Place, point),
            Self::Buy(point) => (BoxBet::Buy, point),
            Self::Lay(point) => (BoxBet::Lay, point),
            _ => return None,
        })
    }

    #[inline]
    pub(crate) const fn in_box(self) -> Option<BoxBet> {
        match self.on_number() {
            Some((kind, _)) => Some(kind),
            None => None,
        }
    }

    /// Whether it lies in the box of 2, 3, 11 or 12, which only a crapless table has.
    #[inline]
    pub(super) const fn is_in_a_crapless_box(self) -> bool {
        matches!(self.on_number(), Some((_, point)) if !point.is_standard())
    }

    /// Odds on the line as the odds on their number, which is what decides their payout.
    pub(crate) const fn boxed_if_odds(self, puck: Option<Point>) -> Self {
        if self.is_odds() { self.boxed(puck) } else { self }
    }

    /// The bet in a number's box that a line bet with a point, or its odds, amounts to.
    pub(crate) const fn boxed(self, puck: Option<Point>) -> Self {
        match (self, puck) {
            (Self::Pass, Some(point)) => Self::on(BoxBet::Come, point),
            (Self::DontPass, Some(point)) => Self::on(BoxBet::DontCome, point),
            (Self::PassOdds, Some(point)) => Self::on(BoxBet::ComeOdds, point),
            (Self::DontPassOdds, Some(point)) => Self::on(BoxBet::DontComeOdds, point),
            _ => self,
        }
    }
}
