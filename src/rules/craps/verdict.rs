//! What one roll does to one bet. The table pays by this, and house edges are derived from it.

use std::fmt;

use super::{Bet, BoxBet, Hardway, Hop, HouseRules, Point};
use crate::rules::dice::Roll;

/// Winnings to stake, as in 7:6.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Payout(pub u32, pub u32);

impl Payout {
    const EVEN: Self = Self(1, 1);

    const fn true_odds(number: Point) -> Self {
        match number.ways() {
            1 => Self(6, 1),
            2 => Self(3, 1),
            3 => Self(2, 1),
            4 => Self(3, 2),
            _ => Self(6, 5),
        }
    }

    const fn laid(number: Point) -> Self {
        let Self(win, stake) = Self::true_odds(number);
        Self(stake, win)
    }

    const fn place(number: Point) -> Self {
        match number.ways() {
            1 => Self(11, 2),
            2 => Self(11, 4),
            3 => Self(9, 5),
            4 => Self(7, 5),
            _ => Self(7, 6),
        }
    }
}

impl fmt::Display for Payout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}

/// The totals that a fire, all, tall or small bet has collected.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Marks(u16);

impl Marks {
    const SMALL: u16 = 0b111_1100;
    const TALL: u16 = 0b1_1111 << 8;

    /// How many different points win the fire bet, and what they pay.
    pub const FIRE: [(u32, Payout); 3] =
        [(4, Payout(24, 1)), (5, Payout(249, 1)), (6, Payout(999, 1))];

    pub const fn contains(self, total: u8) -> bool {
        self.0 >> total & 1 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn fire_verdict(self) -> Verdict {
        let prize = Self::FIRE.into_iter().find(|&(points, _)| points == self.0.count_ones());
        prize.map_or(Verdict::Lose, |(_, payout)| Verdict::Win(payout))
    }

    fn fire(self, puck: Option<Point>, total: u8) -> Verdict {
        let marks = Self(self.0 | 1 << total);
        match puck {
            Some(_) if total == 7 => self.fire_verdict(),
            Some(point) if point.total() != total => Verdict::Wait,
            Some(_) if marks.0.count_ones() == 6 => marks.fire_verdict(),
            Some(_) if marks != self => Verdict::Mark(marks),
            _ => Verdict::Wait,
        }
    }

    fn collect(self, wanted: u16, total: u8, to_one: u16) -> Verdict {
        match (self.0 | 1 << total) & wanted {
            _ if total == 7 => Verdict::Lose,
            marks if marks == wanted => Verdict::Win(Payout(to_one.into(), 1)),
            marks if marks == self.0 => Verdict::Wait,
            marks => Verdict::Mark(Self(marks)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Wait,
    /// Undecided, with a total collected.
    Mark(Marks),
    /// Undecided, and moved to another spot.
    Travel(Bet),
    Win(Payout),
    Lose,
    /// Decided with no money changing hands.
    Push,
    /// A don't bet's 12, which counts as no decision.
    Barred,
}

/// The verdict on a working bet. `puck` is the table's point before the roll.
#[inline(always)] // A plain hint is ignored, and the simulator is slower for it.
#[deny(clippy::wildcard_enum_match_arm, reason = "a new bet must say how it is decided")]
pub fn decide(
    bet: Bet,
    marks: Marks,
    puck: Option<Point>,
    roll: Roll,
    rules: &HouseRules,
) -> Verdict {
    use Verdict::{Barred, Lose, Push, Travel, Wait, Win};
    let total = roll.total();
    let race = |winner: u8, loser: u8, payout| match total {
        _ if total == winner => Win(payout),
        _ if total == loser => Lose,
        _ => Wait,
    };
    let in_box = |kind: BoxBet, number: Point| match kind {
        BoxBet::Come | BoxBet::Put => race(number.total(), 7, Payout::EVEN),
        BoxBet::DontCome => race(7, number.total(), Payout::EVEN),
        BoxBet::ComeOdds | BoxBet::Buy => race(number.total(), 7, Payout::true_odds(number)),
        BoxBet::DontComeOdds | BoxBet::Lay => race(7, number.total(), Payout::laid(number)),
        BoxBet::Place => race(number.total(), 7, Payout::place(number)),
    };
    let travel = |kind| rules.point_for(total).map_or(Wait, |point| Travel(Bet::on(kind, point)));
    let right_way = |on_a_number| match total {
        7 => Win(Payout::EVEN),
        _ if rules.is_crapless() => on_a_number,
        11 => Win(Payout::EVEN),
        2 | 3 | 12 => Lose,
        _ => on_a_number,
    };
    let wrong_way = |on_a_number| match total {
        2 | 3 => Win(Payout::EVEN),
        7 | 11 => Lose,
        12 => Barred,
        _ => on_a_number,
    };
    let to_one = |times: u8| Win(Payout(times.into(), 1));
    let one_roll = |wins: bool, times: u8| if wins { to_one(times) } else { Lose };

    match bet {
        Bet::Pass => puck.map_or_else(|| right_way(Wait), |point| in_box(BoxBet::Come, point)),
        Bet::DontPass => {
            puck.map_or_else(|| wrong_way(Wait), |point| in_box(BoxBet::DontCome, point))
        }
        Bet::Come => right_way(travel(BoxBet::Come)),
        Bet::DontCome => wrong_way(travel(BoxBet::DontCome)),
        Bet::ComeOn(point) | Bet::Put(point) => in_box(BoxBet::Come, point),
        Bet::DontComeOn(point) => in_box(BoxBet::DontCome, point),
        Bet::PassOdds => puck.map_or(Wait, |point| in_box(BoxBet::ComeOdds, point)),
        Bet::DontPassOdds => puck.map_or(Wait, |point| in_box(BoxBet::DontComeOdds, point)),
        Bet::ComeOdds(point) | Bet::Buy(point) => in_box(BoxBet::ComeOdds, point),
        Bet::DontComeOdds(point) | Bet::Lay(point) => in_box(BoxBet::DontComeOdds, point),
        Bet::Place(point) => in_box(BoxBet::Place, point),
        Bet::Big6 => race(6, 7, Payout::EVEN),
        Bet::Big8 => race(8, 7, Payout::EVEN),
        Bet::Hard(way) if total == way.total() && !roll.is_pair() => Lose,
        Bet::Hard(way @ (Hardway::Four | Hardway::Ten)) => race(way.total(), 7, Payout(7, 1)),
        Bet::Hard(way @ (Hardway::Six | Hardway::Eight)) => race(way.total(), 7, Payout(9, 1)),
        Bet::Field => match total {
            2 => to_one(rules.field_two),
            12 => to_one(rules.field_twelve),
            _ => one_roll(matches!(total, 3 | 4 | 9 | 10 | 11), 1),
        },
        Bet::Any7 => one_roll(total == 7, 4),
        Bet::AnyCraps => one_roll(matches!(total, 2 | 3 | 12), 7),
        Bet::Two => one_roll(total == 2, 30),
        Bet::Three => one_roll(total == 3, 15),
        Bet::Eleven => one_roll(total == 11, 15),
        Bet::Twelve => one_roll(total == 12, 30),
        Bet::Horn if matches!(total, 2 | 12) => Win(Payout(27, 4)),
        Bet::Horn => one_roll(matches!(total, 3 | 11), 3),
        Bet::CAndE if total == 11 => to_one(7),
        Bet::CAndE => one_roll(matches!(total, 2 | 3 | 12), 3),
        Bet::World => match total {
            2 | 12 => Win(Payout(26, 5)),
            3 | 11 => Win(Payout(11, 5)),
            7 => Push,
            _ => Lose,
        },
        Bet::Hop(hop) => one_roll(hop == Hop::from(roll), if roll.is_pair() { 30 } else { 15 }),
        Bet::Fire => marks.fire(puck, total),
        Bet::All => marks.collect(Marks::SMALL | Marks::TALL, total, rules.all_pays),
        Bet::Tall => marks.collect(Marks::TALL, total, rules.tall_pays),
        Bet::Small => marks.collect(Marks::SMALL, total, rules.small_pays),
    }
}

/// The table's point after a roll.
#[inline]
pub fn next_puck(puck: Option<Point>, roll: Roll, rules: &HouseRules) -> Option<Point> {
    match puck {
        None => rules.point_for(roll.total()),
        Some(point) if roll.total() == 7 || roll.total() == point.total() => None,
        waiting => waiting,
    }
}
