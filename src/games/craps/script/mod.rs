//! Craps scripts: a session at the table, one command a line.

mod command;
mod comment;
pub mod house;
pub mod rolls;

pub use command::Command;
use command::ScriptError;
use house::RuleSheet;
use itertools::join;

use crate::rules::craps::{HouseRules, Step};
use crate::rules::money::Money;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct LineError {
    line: usize,
    problem: ScriptError,
}

/// What a script says before its first bet or roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Header {
    pub bankroll: Option<Money>,
    /// If the script names any rule. Those that it leaves out have their defaults, so that its
    /// result depends on no config, even after a release has added a rule.
    pub rules: Option<HouseRules>,
}

/// A step, and the number of its line.
pub type NumberedStep = Result<(usize, Step), LineError>;

/// A script's header, and then its steps, which are read as they are asked for.
pub fn read(script: &str) -> Result<(Header, impl Iterator<Item = NumberedStep>), LineError> {
    let mut commands = commands(script).peekable();
    let mut header = Header::default();
    let mut sheet = RuleSheet::of(&HouseRules::default());
    let mut last_rule_line = None;
    while let Some((line, command)) =
        commands.next_if(|(_, command)| !matches!(command, Ok(Command::Step(_))))
    {
        let at_line = |problem| LineError { line, problem };
        match command.map_err(at_line)? {
            Command::House { rule, value } => {
                sheet.set(&rule, &value).map_err(|error| at_line(error.into()))?;
                last_rule_line = Some(line);
            }
            Command::Bankroll(amount) if header.bankroll.is_none() => {
                header.bankroll = Some(amount);
            }
            _ => return Err(at_line(ScriptError::LateBankroll)),
        }
    }
    if let Some(line) = last_rule_line {
        let rules = sheet.rules().map_err(|error| LineError { line, problem: error.into() })?;
        header.rules = Some(rules);
    }
    let steps = commands.map(|(line, command)| {
        let problem = match command {
            Ok(Command::Step(step)) => return Ok((line, step)),
            Ok(Command::Bankroll(_)) => ScriptError::LateBankroll,
            Ok(Command::House { .. }) => ScriptError::LateHouseRule,
            Err(problem) => problem,
        };
        Err(LineError { line, problem })
    });
    Ok((header, steps))
}

/// Each line with its number, leaving out comments and empty lines. An error cell is no comment.
pub fn lines(script: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = script.lines().map(|line| comment::removed(line).unwrap_or(line));
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn commands(script: &str) -> impl Iterator<Item = (usize, Result<Command, ScriptError>)> {
    lines(script).map(|(number, line)| {
        (number, comment::removed(line).map_err(ScriptError::from).and_then(str::parse))
    })
}

pub fn write(header: Header, steps: &[Step]) -> String {
    let bankroll = header.bankroll.map(Command::Bankroll);
    let rules = header.rules.iter().flat_map(|rules| RuleSheet::of(rules).entries());
    let rules = rules.map(|(rule, value)| Command::House { rule, value });
    let steps = steps.iter().copied().map(Command::Step);
    join(bankroll.into_iter().chain(rules).chain(steps), "\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::craps::{Commission, OddsLimit, Variant};

    #[test]
    fn every_house_rule_is_read_back() {
        let unusual = HouseRules {
            odds: OddsLimit::Times(10),
            lay_odds: 12,
            field_two: 3,
            field_twelve: 2,
            all_pays: 175,
            tall_pays: 34,
            small_pays: 33,
            commission: Commission::OnWin,
            commission_percent: 4,
            minimum: Money::from_cents(250),
            maximum: Money::from_dollars(20_000),
            place_works: true,
            buy_works: true,
            lay_works: false,
            hardways_work: false,
            come_odds_work: true,
            dont_come_odds_work: false,
            variant: Variant::Crapless,
            whole_dollars: false,
            dollar_centre_bets: true,
            winners_stay_up: true,
        };
        // The minimum is written first, and for a moment stands above the default maximum.
        let high_rollers =
            HouseRules { minimum: Money::from_dollars(15_000), whole_dollars: true, ..unusual };
        for rules in [HouseRules::default(), HouseRules::classic(), unusual, high_rollers] {
            let header = Header { bankroll: Some(Money::LIMIT), rules: Some(rules) };
            assert_eq!(read(&write(header, &[])).unwrap().0, header);
        }
    }
}
