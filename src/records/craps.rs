//! Craps scripts: a session at the table, one command a line.

use std::fmt;
use std::str::FromStr;

use crate::rules::craps::session::{Session, Step};
use crate::rules::craps::{Bet, ParseBetError};
use crate::rules::dice::{Die, Roll};
use crate::rules::money::{Money, ParseMoneyError};
use crate::text;

const USAGE: [(&str, &str); 6] = [
    ("bankroll", "bankroll AMOUNT"),
    ("bet", "bet NAME AMOUNT"),
    ("take", "take NAME [AMOUNT]"),
    ("on", "on NAME"),
    ("off", "off NAME"),
    ("roll", "roll A B"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Bankroll(Money),
    Step(Step),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ScriptError {
    #[error("\"{0}\" is not a command; use bankroll, bet, take, on, off or roll")]
    UnknownCommand(String),
    #[error("write it as `{0}`")]
    Usage(&'static str),
    #[error(transparent)]
    Bet(#[from] ParseBetError),
    #[error("\"{0}\": {1}")]
    Amount(String, ParseMoneyError),
    #[error("a die shows 1 to 6, not \"{0}\"")]
    Die(String),
}

impl FromStr for Command {
    type Err = ScriptError;

    fn from_str(line: &str) -> Result<Self, ScriptError> {
        let amount = |word: &str| {
            word.parse().map_err(|error| ScriptError::Amount(text::excerpt(word), error))
        };
        let die = |word: &str| {
            word.parse()
                .ok()
                .and_then(Die::new)
                .ok_or_else(|| ScriptError::Die(text::excerpt(word)))
        };
        let mut words = line.split_whitespace();
        let verb = words.next().unwrap_or_default().to_lowercase();
        Ok(Self::Step(match (verb.as_str(), &words.take(3).collect::<Vec<_>>()[..]) {
            ("bankroll", [money]) => return amount(money).map(Self::Bankroll),
            ("bet", [name, money]) => Step::Bet(name.parse::<Bet>()?, amount(money)?),
            ("take", [name]) => Step::Take(name.parse()?),
            ("take", [name, money]) => Step::Reduce(name.parse()?, amount(money)?),
            ("on" | "off", [name]) => Step::Call { bet: name.parse()?, working: verb == "on" },
            ("roll", [first, second]) => Step::Roll(Roll(die(first)?, die(second)?)),
            _ => {
                let usage = USAGE.iter().find(|(known, _)| *known == verb);
                return Err(usage.map_or_else(
                    || ScriptError::UnknownCommand(text::excerpt(&verb)),
                    |(_, usage)| ScriptError::Usage(usage),
                ));
            }
        }))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bankroll(amount) => write!(f, "bankroll {}", amount.plain()),
            Self::Step(Step::Bet(bet, amount)) => write!(f, "bet {bet} {}", amount.plain()),
            Self::Step(Step::Take(bet)) => write!(f, "take {bet}"),
            Self::Step(Step::Reduce(bet, amount)) => write!(f, "take {bet} {}", amount.plain()),
            Self::Step(Step::Call { bet, working }) => {
                write!(f, "{} {bet}", if working { "on" } else { "off" })
            }
            Self::Step(Step::Roll(Roll(first, second))) => write!(f, "roll {first} {second}"),
        }
    }
}

/// Each command of a script with its line number, leaving out comments and empty lines.
pub fn read(script: &str) -> impl Iterator<Item = (usize, Result<Command, ScriptError>)> {
    let lines = script.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    (1..)
        .zip(lines)
        .filter(|(_, line)| !line.is_empty())
        .map(|(number, line)| (number, line.parse()))
}

pub fn write(session: &Session) -> String {
    let steps = session.steps().iter().map(|&step| Command::Step(step));
    text::joined(std::iter::once(Command::Bankroll(session.brought())).chain(steps), "\n") + "\n"
}
