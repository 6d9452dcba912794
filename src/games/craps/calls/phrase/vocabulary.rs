//! The words that the dealer knows.

use crate::games::craps::calls::{Group, Press};
use crate::rules::craps::{Bet, BoxBet, Hardway, Point};
use crate::rules::money::Money;

/// What a word means, or a few words that go together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word {
    /// Bare digits, which may be an amount or a number of the dice.
    Figure(Money),
    /// Surely an amount: `$12`, `12 dollars`, `a quarter`.
    Dollars(Money),
    /// `two` to `twelve`, which may also be either, but after a figure are a number of the dice.
    Spelled(u8),
    /// Surely a number of the dice: `the 6`.
    Total(u8),
    /// Every way to roll a total: `sevens`.
    Plural(u8),
    /// A multiple for odds; none for the most.
    Times(Option<u8>),

    Name(Bet),
    Kind(Kind),
    Group(Group),
    /// One name for equal bets.
    Split(&'static [Bet]),
    AllTallSmall,
    ThreeWaySeven,
    HornHigh,
    Hop,
    Hardways,
    Odds,
    Behind,
    All,
    Everything,
    It,
    Them,
    Bets,

    Bet,
    Give,
    Take,
    Turn,
    Same,
    Press(Press),
    Regress,
    Make,
    Move,
    Clear,
    Off,
    On,
    Working,
    Down,
    Up,

    And,
    By,
    Each,
    For,
    Is,
    LookLike,
    Minimum,
    Of,
    OneRoll,
    To,
    Unit,
}

/// Says which bet is meant on the numbers after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Box(BoxBet),
    /// A lay bet, but only with its number: `no press` is not about the lay bets.
    No,
    Hard,
    Big,
}

impl Kind {
    pub fn on(self, total: u8) -> Option<Bet> {
        match (self, total) {
            (Self::Box(kind), _) => {
                let number = Point::new(total)?;
                (!kind.is_dont() || number.is_standard()).then(|| Bet::on(kind, number))
            }
            (Self::No, _) => Self::Box(BoxBet::Lay).on(total),
            (Self::Hard, _) => {
                Hardway::ALL.into_iter().find(|way| way.total() == total).map(Bet::Hard)
            }
            (Self::Big, 6) => Some(Bet::Big6),
            (Self::Big, 8) => Some(Bet::Big8),
            (Self::Big, _) => None,
        }
    }
}

impl Word {
    /// The number of the dice that it is or may be.
    pub fn total(self) -> Option<u8> {
        match self {
            Self::Total(total) | Self::Spelled(total) => Some(total),
            Self::Figure(figure) => {
                (2..=12).find(|&total| Money::from_dollars(total.into()) == figure)
            }
            _ => None,
        }
    }

    /// The amount that it is or may be.
    pub const fn money(self) -> Option<Money> {
        match self {
            Self::Figure(money) | Self::Dollars(money) => Some(money),
            Self::Spelled(dollars) => Some(Money::from_dollars(dollars as i64)),
            _ => None,
        }
    }

    /// The number of things that it counts.
    pub fn count(self) -> Option<u8> {
        match self {
            Self::Figure(figure) => u8::try_from(figure.cents() / Money::DOLLAR.cents()).ok(),
            Self::Spelled(count) => Some(count),
            _ => None,
        }
    }
}

/// The only words that may stand anywhere and ask for nothing.
pub const COURTESIES: [&str; 7] = ["please", "thanks", "thank you", "the", "my", "a", "an"];

/// Each meaning with the ways to say it. The longest way that fits is the one that is read.
pub const VOCABULARY: &[(Word, &[&str])] = &[
    (Word::Dollars(Money::from_dollars(1)), &["a dollar", "a buck"]),
    (Word::Dollars(Money::from_dollars(5)), &["nickel"]),
    (Word::Dollars(Money::from_dollars(10)), &["dime"]),
    (Word::Dollars(Money::from_dollars(25)), &["quarter"]),
    (Word::Plural(4), &["fours", "4s"]),
    (Word::Plural(5), &["fives", "5s"]),
    (Word::Plural(6), &["sixes", "6s"]),
    (Word::Plural(7), &["sevens", "7s", "reds"]),
    (Word::Plural(8), &["eights", "8s"]),
    (Word::Plural(9), &["nines", "9s"]),
    (Word::Plural(10), &["tens", "10s"]),
    (Word::Times(None), &["max", "maximum", "full"]),
    (Word::Times(Some(1)), &["single"]),
    (Word::Times(Some(2)), &["double"]),
    (Word::Times(Some(3)), &["triple"]),
    (Word::Name(Bet::Pass), &["pass", "line", "pass line"]),
    (Word::Name(Bet::DontPass), &["dont", "dont pass", "dont pass line"]),
    (Word::Name(Bet::Come), &["come"]),
    (Word::Name(Bet::DontCome), &["dont come", "dc"]),
    (Word::Name(Bet::PassOdds), &["pass odds", "pass line odds"]),
    (Word::Name(Bet::DontPassOdds), &["dont pass odds"]),
    (Word::Name(Bet::Field), &["field"]),
    (Word::Name(Bet::Any7), &["any 7", "any seven", "big red"]),
    (Word::Name(Bet::AnyCraps), &["any craps", "craps"]),
    (Word::Name(Bet::Two), &["aces", "snake eyes"]),
    (Word::Name(Bet::Three), &["ace deuce"]),
    (Word::Name(Bet::Eleven), &["yo", "yo eleven", "yo 11"]),
    (Word::Name(Bet::Twelve), &["boxcars", "midnight"]),
    (Word::Name(Bet::Horn), &["horn"]),
    (Word::Name(Bet::CAndE), &["c and e", "c e", "ce"]),
    (Word::Name(Bet::World), &["world", "whirl"]),
    (Word::Name(Bet::Fire), &["fire"]),
    (Word::Name(Bet::Tall), &["tall"]),
    (Word::Name(Bet::Small), &["small"]),
    (Word::Kind(Kind::Box(BoxBet::Place)), &["place"]),
    (Word::Kind(Kind::Box(BoxBet::Buy)), &["buy"]),
    (Word::Kind(Kind::Box(BoxBet::Lay)), &["lay"]),
    (Word::Kind(Kind::No), &["no"]),
    (Word::Kind(Kind::Box(BoxBet::Put)), &["put"]),
    (Word::Kind(Kind::Box(BoxBet::ComeOdds)), &["come odds"]),
    (Word::Kind(Kind::Box(BoxBet::DontComeOdds)), &["dont come odds"]),
    (Word::Kind(Kind::Hard), &["hard"]),
    (Word::Kind(Kind::Big), &["big"]),
    (Word::Group(Group::Across), &["across"]),
    (Word::Group(Group::Inside), &["inside"]),
    (Word::Group(Group::Outside), &["outside"]),
    (Word::Split(&[Bet::Two, Bet::Twelve]), &["hi lo", "hilo", "high low", "hi low"]),
    (Word::Split(&[Bet::Two, Bet::Eleven, Bet::Twelve]), &["hi lo yo", "high low yo"]),
    (Word::Split(&[Bet::Two, Bet::Three, Bet::Twelve]), &["three way craps", "3 way craps"]),
    (Word::ThreeWaySeven, &["three way seven", "three way 7", "3 way 7", "three way red"]),
    (Word::AllTallSmall, &["ats"]),
    (Word::HornHigh, &["horn high", "horn hi"]),
    (Word::Hop, &["hop", "hopping"]),
    (Word::Hardways, &["hardways", "hard ways"]),
    (Word::Odds, &["odds", "in odds", "behind the line", "behind my line bet"]),
    (Word::Behind, &["behind"]),
    (Word::All, &["all"]),
    (Word::Everything, &["everything", "it all", "them all"]),
    (Word::It, &["it"]),
    (Word::Them, &["them", "me"]),
    (Word::Bets, &["bets"]),
    (Word::Bet, &["bet"]),
    (Word::Give, &["give me", "i bet"]),
    (Word::Take, &["take"]),
    (Word::Turn, &["turn", "call"]),
    (
        Word::Same,
        &["same", "same bet", "same bets", "same again", "same bet again", "again", "bet again"],
    ),
    (Word::Press(Press::Full), &["press", "full press"]),
    (Word::Press(Press::Half), &["half press"]),
    (Word::Press(Press::Power), &["power press", "power", "parlay"]),
    (Word::Regress, &["regress", "reduce"]),
    (Word::Make, &["make"]),
    (Word::Move, &["move"]),
    (Word::Clear, &["clear"]),
    (Word::Off, &["off"]),
    (Word::On, &["on", "back on"]),
    (Word::Working, &["working", "work", "working on the come out"]),
    (Word::Down, &["down", "go down"]),
    (Word::Up, &["up", "go up"]),
    (Word::And, &["and", "then", "and then"]),
    (Word::By, &["by"]),
    (Word::Each, &["each", "apiece", "a piece"]),
    (Word::For, &["for"]),
    (Word::Is, &["is", "are"]),
    (Word::LookLike, &["look like"]),
    (Word::Minimum, &["minimum"]),
    (Word::Of, &["of"]),
    (Word::OneRoll, &["for one roll", "for 1 roll", "for a roll", "one roll", "1 roll"]),
    (Word::OneRoll, &["for this roll", "this roll", "for the next roll", "next roll"]),
    (Word::To, &["to", "over to"]),
    (Word::Unit, &["unit", "units"]),
];

/// The one-roll bet on a total that has a box only at a crapless table.
pub const fn horn_bet(total: u8) -> Option<Bet> {
    match total {
        2 => Some(Bet::Two),
        3 => Some(Bet::Three),
        11 => Some(Bet::Eleven),
        12 => Some(Bet::Twelve),
        _ => None,
    }
}

/// Whether a total has a box at every table.
pub fn is_box_number(total: u8) -> bool {
    Point::new(total).is_some_and(Point::is_standard)
}
