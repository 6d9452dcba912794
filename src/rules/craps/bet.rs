use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{BoxBet, Point};
use crate::rules::dice::{Die, Roll};
use crate::support::text;

/// A point that can be rolled as a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names are the numbers")]
pub enum Hardway {
    Four = 4,
    Six = 6,
    Eight = 8,
    Ten = 10,
}

impl Hardway {
    pub(crate) const ALL: [Self; 4] = [Self::Four, Self::Six, Self::Eight, Self::Ten];

    /// The total of the dice.
    pub const fn total(self) -> u8 {
        self as u8
    }
}

/// Two faces in either order, made `from` a [`Roll`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hop(pub(crate) Die, pub(crate) Die);

impl From<Roll> for Hop {
    fn from(Roll(first, second): Roll) -> Self {
        Self(first.min(second), first.max(second))
    }
}

/// A spot on the table. It prints and parses as its name in scripts, such as `place-6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Bet {
    /// `pass`: with the shooter.
    Pass,
    /// `dont-pass`: against the shooter.
    DontPass,
    /// `come`: a pass bet that starts with the next roll.
    Come,
    /// `dont-come`: a don't pass bet that starts with the next roll.
    DontCome,
    /// `come-N`: where a come bet travels. It cannot be bet directly.
    ComeOn(Point),
    /// `dont-come-N`: where a don't come bet travels. It cannot be bet directly.
    DontComeOn(Point),
    /// `pass-odds`.
    PassOdds,
    /// `dont-pass-odds`.
    DontPassOdds,
    /// `come-odds-N`, on a come or put bet.
    ComeOdds(Point),
    /// `dont-come-odds-N`.
    DontComeOdds(Point),
    /// `put-N`: a come bet put straight on a number.
    Put(Point),
    /// `place-N`: the number before a 7.
    Place(Point),
    /// `buy-N`: the number before a 7, at true odds less commission.
    Buy(Point),
    /// `lay-N`: a 7 before the number, at true odds less commission.
    Lay(Point),
    /// `field`: 2, 3, 4, 9, 10, 11 or 12 on the next roll.
    Field,
    /// `big-6`: a 6 before a 7, at even money.
    Big6,
    /// `big-8`: an 8 before a 7, at even money.
    Big8,
    /// `hard-N`: the number as a pair, before a 7 or the number any other way.
    Hard(Hardway),
    /// `any-7`, on the next roll.
    Any7,
    /// `any-craps`: 2, 3 or 12 on the next roll.
    AnyCraps,
    /// `two`, on the next roll.
    Two,
    /// `three`, on the next roll.
    Three,
    /// `eleven`, on the next roll.
    Eleven,
    /// `twelve`, on the next roll.
    Twelve,
    /// `horn`: equal parts on 2, 3, 11 and 12.
    Horn,
    /// `c-and-e`: equal parts on any craps and 11.
    CAndE,
    /// `world`: equal parts on 2, 3, 7, 11 and 12.
    World,
    /// `hop-A-B`: those two faces on the next roll.
    Hop(Hop),
    /// `fire`: the shooter makes four or more different points.
    Fire,
    /// `all`: every total but 7, before a 7.
    All,
    /// `tall`: 8 to 12, before a 7.
    Tall,
    /// `small`: 2 to 6, before a 7.
    Small,
}

impl Bet {
    /// Every spot, in the order that lists show them.
    pub(crate) fn every() -> impl Iterator<Item = Self> {
        let has_spot = |kind: BoxBet, number: Point| !kind.is_dont() || number.is_standard();
        let numbered = BoxBet::ALL.into_iter().flat_map(move |kind| {
            let numbers = Point::ALL.into_iter().filter(move |&number| has_spot(kind, number));
            numbers.map(move |number| Self::on(kind, number))
        });
        let hops = Roll::all().filter(|roll| roll.0 <= roll.1).map(|roll| Self::Hop(roll.into()));
        [Self::Pass, Self::DontPass, Self::Come, Self::DontCome, Self::PassOdds, Self::DontPassOdds]
            .into_iter()
            .chain(numbered)
            .chain([Self::Field, Self::Big6, Self::Big8])
            .chain(Hardway::ALL.map(Self::Hard))
            .chain([Self::Any7, Self::AnyCraps, Self::Two, Self::Three, Self::Eleven, Self::Twelve])
            .chain([Self::Horn, Self::CAndE, Self::World])
            .chain(hops)
            .chain([Self::Fire, Self::All, Self::Tall, Self::Small])
    }

    /// The bet as it was made, before it travelled.
    pub(crate) const fn as_made(self) -> Self {
        match self.in_box() {
            Some(BoxBet::Come) => Self::Come,
            Some(BoxBet::DontCome) => Self::DontCome,
            _ => self,
        }
    }

    /// The odds bet that can stand behind this flat bet.
    pub(crate) const fn odds(self) -> Option<Self> {
        match (self, self.on_number()) {
            (Self::Pass, _) => Some(Self::PassOdds),
            (Self::DontPass, _) => Some(Self::DontPassOdds),
            (_, Some((BoxBet::Come | BoxBet::Put, number))) => {
                Some(Self::on(BoxBet::ComeOdds, number))
            }
            (_, Some((BoxBet::DontCome, number))) => Some(Self::on(BoxBet::DontComeOdds, number)),
            _ => None,
        }
    }

    pub(crate) const fn is_odds(self) -> bool {
        matches!(self, Self::PassOdds | Self::DontPassOdds)
            || matches!(self.in_box(), Some(BoxBet::ComeOdds | BoxBet::DontComeOdds))
    }

    pub(crate) const fn is_dont(self) -> bool {
        match self.in_box() {
            Some(kind) => kind.is_dont(),
            None => matches!(self, Self::DontPass | Self::DontCome | Self::DontPassOdds),
        }
    }

    /// Whether it is one of the stickman's bets that the next roll decides.
    pub(crate) const fn is_proposition(self) -> bool {
        use Bet::{Any7, AnyCraps, CAndE, Eleven, Hop, Horn, Three, Twelve, Two, World};
        matches!(
            self,
            Any7 | AnyCraps | Two | Three | Eleven | Twelve | Horn | CAndE | World | Hop(_)
        )
    }

    /// How many equal bets it stands for.
    pub(crate) const fn parts(self) -> u32 {
        match self {
            Self::CAndE => 2,
            Self::Horn => 4,
            Self::World => 5,
            _ => 1,
        }
    }

    pub(crate) const fn is_side_bet(self) -> bool {
        matches!(self, Self::Fire | Self::All | Self::Tall | Self::Small)
    }

    /// Whether it lies in the centre of the table.
    pub(crate) const fn is_centre_bet(self) -> bool {
        self.is_proposition() || self.is_side_bet() || matches!(self, Self::Hard(_))
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::DontPass => "dont-pass",
            Self::Come => "come",
            Self::DontCome => "dont-come",
            Self::ComeOn(point) => return f.pad(&format!("come-{point}")),
            Self::DontComeOn(point) => return f.pad(&format!("dont-come-{point}")),
            Self::PassOdds => "pass-odds",
            Self::DontPassOdds => "dont-pass-odds",
            Self::ComeOdds(point) => return f.pad(&format!("come-odds-{point}")),
            Self::DontComeOdds(point) => return f.pad(&format!("dont-come-odds-{point}")),
            Self::Put(point) => return f.pad(&format!("put-{point}")),
            Self::Place(point) => return f.pad(&format!("place-{point}")),
            Self::Buy(point) => return f.pad(&format!("buy-{point}")),
            Self::Lay(point) => return f.pad(&format!("lay-{point}")),
            Self::Field => "field",
            Self::Big6 => "big-6",
            Self::Big8 => "big-8",
            Self::Hard(way) => return f.pad(&format!("hard-{}", way.total())),
            Self::Any7 => "any-7",
            Self::AnyCraps => "any-craps",
            Self::Two => "two",
            Self::Three => "three",
            Self::Eleven => "eleven",
            Self::Twelve => "twelve",
            Self::Horn => "horn",
            Self::CAndE => "c-and-e",
            Self::World => "world",
            Self::Hop(Hop(low, high)) => return f.pad(&format!("hop-{low}-{high}")),
            Self::Fire => "fire",
            Self::All => "all",
            Self::Tall => "tall",
            Self::Small => "small",
        })
    }
}

/// The text names no bet.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no bet named \"{name}\"{hint}")]
pub struct ParseBetError {
    name: String,
    hint: String,
}

impl FromStr for Bet {
    type Err = ParseBetError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        static NAMES: LazyLock<Vec<(String, Bet)>> = LazyLock::new(|| {
            let hops = Roll::all()
                .map(|roll| (format!("hop-{}-{}", roll.0, roll.1), Bet::Hop(roll.into())));
            Bet::every().map(|bet| (bet.to_string(), bet)).chain(hops).collect()
        });
        let wanted = text::keyword(name);
        NAMES.iter().find(|(known, _)| *known == wanted).map(|&(_, bet)| bet).ok_or_else(|| {
            ParseBetError {
                name: text::excerpt(name),
                hint: text::suggestion(name, NAMES.iter().map(|(known, _)| known)),
            }
        })
    }
}
