//! A bet as one byte. The simulator looks bets up several times a roll, and arithmetic on these is
//! much quicker than matching on a [`Bet`].

use super::{Bet, BoxBet, Hop, Point};

/// The rows that follow those of the [`BoxBet`]s.
const HARDWAYS: u8 = 8;
const OTHERS: u8 = 9;
const HOPS: u8 = 10;

/// A line bet is a come bet on whatever the point is.
const ON_THE_POINT: u8 = 0;
/// A come bet that has not yet travelled.
const COMING: u8 = 1;

/// A row for the kind of bet, and a column that is the total for a bet on a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BetId(u8);

impl BetId {
    /// More than any index.
    pub const COUNT: usize = 256;

    #[inline]
    pub const fn of(bet: Bet) -> Self {
        let (row, column) = match bet {
            Bet::Pass => (BoxBet::Come as u8, ON_THE_POINT),
            Bet::DontPass => (BoxBet::DontCome as u8, ON_THE_POINT),
            Bet::PassOdds => (BoxBet::ComeOdds as u8, ON_THE_POINT),
            Bet::DontPassOdds => (BoxBet::DontComeOdds as u8, ON_THE_POINT),
            Bet::Come => (BoxBet::Come as u8, COMING),
            Bet::DontCome => (BoxBet::DontCome as u8, COMING),
            Bet::ComeOn(point) => (BoxBet::Come as u8, point.total()),
            Bet::DontComeOn(point) => (BoxBet::DontCome as u8, point.total()),
            Bet::ComeOdds(point) => (BoxBet::ComeOdds as u8, point.total()),
            Bet::DontComeOdds(point) => (BoxBet::DontComeOdds as u8, point.total()),
            Bet::Put(point) => (BoxBet::Put as u8, point.total()),
            Bet::Place(point) => (BoxBet::Place as u8, point.total()),
            Bet::Buy(point) => (BoxBet::Buy as u8, point.total()),
            Bet::Lay(point) => (BoxBet::Lay as u8, point.total()),
            Bet::Hard(way) => (HARDWAYS, way.total()),
            Bet::Hop(Hop(low, high)) => (HOPS + low.pips() - 1, high.pips()),
            Bet::Field => (OTHERS, 0),
            Bet::Big6 => (OTHERS, 1),
            Bet::Big8 => (OTHERS, 2),
            Bet::Any7 => (OTHERS, 3),
            Bet::AnyCraps => (OTHERS, 4),
            Bet::Two => (OTHERS, 5),
            Bet::Three => (OTHERS, 6),
            Bet::Eleven => (OTHERS, 7),
            Bet::Twelve => (OTHERS, 8),
            Bet::Horn => (OTHERS, 9),
            Bet::CAndE => (OTHERS, 10),
            Bet::World => (OTHERS, 11),
            Bet::Fire => (OTHERS, 12),
            Bet::All => (OTHERS, 13),
            Bet::Tall => (OTHERS, 14),
            Bet::Small => (OTHERS, 15),
        };
        Self(row << 4 | column)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() >> 4
    }

    pub const fn column(self) -> u8 {
        self.0 & 15
    }

    pub const fn is(self, kind: BoxBet) -> bool {
        self.row() == kind as usize
    }

    pub const fn is_odds(self) -> bool {
        self.is(BoxBet::ComeOdds) || self.is(BoxBet::DontComeOdds)
    }

    /// Whether it is a come or don't come bet that has not yet travelled.
    pub const fn is_coming(self) -> bool {
        self.row() < HARDWAYS as usize && self.column() == COMING
    }

    /// Whether it is a come or don't come bet on a number.
    pub const fn has_travelled(self) -> bool {
        (self.is(BoxBet::Come) || self.is(BoxBet::DontCome)) && self.column() > COMING
    }

    /// The bet of another kind on the same number.
    pub const fn as_kind(self, kind: BoxBet) -> Self {
        Self((kind as u8) << 4 | self.column())
    }

    /// The bet of the same kind on a number.
    pub const fn on(self, number: Point) -> Self {
        Self(self.0 & !15 | number.total())
    }

    /// The number that races the 7 for a bet in a box, or for a line bet with a point.
    #[inline]
    pub const fn number(self, puck: Option<Point>) -> Option<Point> {
        match self.column() {
            _ if self.row() >= HARDWAYS as usize => None,
            ON_THE_POINT => puck,
            total => Point::new(total),
        }
    }

    /// The rolls that could decide or move the bet.
    #[inline]
    pub(super) const fn triggers(self) -> Triggers {
        Triggers(match self.column() {
            ON_THE_POINT if self.row() < HARDWAYS as usize => Triggers::LINE,
            total @ 2.. if self.row() <= HARDWAYS as usize => 1 << total | 1 << 7,
            _ => u16::MAX,
        })
    }
}

/// A bit for each of some totals, and one for any roll that may decide the line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Triggers(u16);

impl Triggers {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);
    const LINE: u16 = 1;

    #[inline]
    pub fn of_roll(total: u8, puck: Option<Point>) -> Self {
        let deciding = puck.map_or(u16::MAX, |point| 1 << point.total() | 1 << 7);
        Self(1 << total | (deciding >> total & Self::LINE))
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[cfg(test)]
mod tests {
    use super::super::HouseRules;
    use super::super::verdict::{Marks, Verdict, decide};
    use super::*;
    use crate::rules::dice::Roll;

    #[test]
    fn an_id_is_unique_and_says_what_its_bet_says() {
        for bet in Bet::every() {
            let id = BetId::of(bet);
            assert_eq!(Bet::every().filter(|&other| BetId::of(other) == id).count(), 1);
            assert_eq!(id.is_odds(), bet.is_odds());
            for puck in Point::ALL.map(Some).into_iter().chain([None]) {
                assert_eq!(id.number(puck), bet.boxed(puck).on_number().map(|(_, number)| number));
                for roll in Roll::all()
                    .filter(|roll| !id.triggers().meet(Triggers::of_roll(roll.total(), puck)))
                {
                    let verdict = decide(bet, Marks::default(), puck, roll, &HouseRules::default());
                    assert_eq!(verdict, Verdict::Wait);
                }
            }
        }
    }
}
