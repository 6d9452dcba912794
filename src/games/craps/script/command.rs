//! One line of a script.

use std::fmt;
use std::str::FromStr;

use super::comment::ErrorCell;
use super::house::HouseError;
use crate::rules::craps::{Order, ParseBetError, Step};
use crate::rules::dice::{Die, Roll};
use crate::rules::money::{Money, ParseMoneyError};
use crate::support::text;

const USAGE: [(&str, &str); 7] = [
    ("bankroll", "bankroll AMOUNT"),
    ("house", "house RULE VALUE"),
    ("bet", "bet NAME AMOUNT"),
    ("take", "take NAME [AMOUNT]"),
    ("on", "on NAME"),
    ("off", "off NAME [once]"),
    ("usual", "usual NAME"),
];

/// What people write between two dice, besides a space.
const DICE_SEPARATORS: [char; 4] = [',', '-', '+', '\u{2013}'];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Bankroll(Money),
    House { rule: String, value: String },
    Step(Step),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ScriptError {
    #[error("\"{0}\" is not a command; use bankroll, house, bet, take, on, off, usual or roll")]
    UnknownCommand(String),
    #[error("write it as `{0}`")]
    Usage(&'static str),
    #[error(transparent)]
    Bet(#[from] ParseBetError),
    #[error("\"{0}\": {1}")]
    Amount(String, ParseMoneyError),
    #[error("a die shows 1 to 6, not \"{0}\"")]
    Die(String),
    #[error("write one roll on a line, with both dice: `roll 2 4`, `2 4`, `2-4` or `2,4`")]
    NotTwoDice,
    #[error(transparent)]
    ErrorCell(#[from] ErrorCell),
    #[error(transparent)]
    House(#[from] HouseError),
    #[error("the bankroll can be set only once, before any bet or roll")]
    LateBankroll,
    #[error("house rules must come before any bet or roll")]
    LateHouseRule,
}

impl FromStr for Command {
    type Err = ScriptError;

    fn from_str(line: &str) -> Result<Self, ScriptError> {
        let amount = |word: &str| {
            word.parse().map_err(|error| ScriptError::Amount(text::excerpt(word), error))
        };
        let words: Vec<&str> = line.split_whitespace().take(5).collect();
        if line.starts_with(|first: char| first.is_ascii_digit()) {
            return roll(&words);
        }
        let (verb, arguments) = words.split_first().unwrap_or((&"", &[]));
        let verb = verb.to_lowercase();
        let order = match (verb.as_str(), arguments) {
            ("bankroll", [money]) => return amount(money).map(Self::Bankroll),
            ("house", &[rule, value]) => {
                return Ok(Self::House { rule: rule.to_owned(), value: value.to_owned() });
            }
            ("roll", dice) => return roll(dice),
            ("bet", [name, money]) => Order::Bet(name.parse()?, amount(money)?),
            ("take", [name]) => Order::Take(name.parse()?),
            ("take", [name, money]) => Order::Reduce(name.parse()?, amount(money)?),
            ("on" | "off", [name]) => Order::Call { bet: name.parse()?, working: verb == "on" },
            ("off", [name, once]) if once.eq_ignore_ascii_case("once") => {
                Order::OffOnce(name.parse()?)
            }
            ("usual", [name]) => Order::Uncall(name.parse()?),
            _ => {
                let usage = USAGE.iter().find(|(known, _)| *known == verb);
                return Err(usage.map_or_else(
                    || ScriptError::UnknownCommand(text::excerpt(&verb)),
                    |(_, usage)| ScriptError::Usage(usage),
                ));
            }
        };
        Ok(Self::Step(Step::Order(order)))
    }
}

fn roll(words: &[&str]) -> Result<Command, ScriptError> {
    let faces = match *words {
        [both] => both.split_once(DICE_SEPARATORS),
        [first, second] => Some((first.strip_suffix(',').unwrap_or(first), second)),
        [first, "," | "-" | "+" | "\u{2013}", second] => Some((first, second)),
        _ => None,
    };
    let (first, second) = faces.ok_or(ScriptError::NotTwoDice)?;
    Ok(Command::Step(Step::Roll(Roll(die(first)?, die(second)?))))
}

pub(super) fn die(face: &str) -> Result<Die, ScriptError> {
    if face.is_empty() || face.trim_start_matches('-').contains(DICE_SEPARATORS) {
        return Err(ScriptError::NotTwoDice);
    }
    face.parse().ok().and_then(Die::new).ok_or_else(|| ScriptError::Die(text::excerpt(face)))
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bankroll(amount) => write!(f, "bankroll {}", amount.plain()),
            Self::House { ref rule, ref value } => write!(f, "house {rule} {value}"),
            Self::Step(Step::Order(order)) => match order {
                Order::Bet(bet, amount) => write!(f, "bet {bet} {}", amount.plain()),
                Order::Take(bet) => write!(f, "take {bet}"),
                Order::Reduce(bet, amount) => write!(f, "take {bet} {}", amount.plain()),
                Order::Call { bet, working: true } => write!(f, "on {bet}"),
                Order::Call { bet, working: false } => write!(f, "off {bet}"),
                Order::Uncall(bet) => write!(f, "usual {bet}"),
                Order::OffOnce(bet) => write!(f, "off {bet} once"),
            },
            Self::Step(Step::Roll(Roll(first, second))) => write!(f, "roll {first} {second}"),
        }
    }
}
