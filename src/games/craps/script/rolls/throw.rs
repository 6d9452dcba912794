//! One recorded roll, from the cells that hold it.

use super::Problem;
use crate::games::craps::script::command::{Command, die};
use crate::rules::craps::Step;
use crate::rules::dice::Roll;
use crate::support::text;

#[derive(Clone, Copy)]
pub struct Throw {
    pub roll: Roll,
    /// If not, only the roll's total was recorded.
    pub has_faces: bool,
}

impl Throw {
    /// Whether a line or a cell begins as a roll does.
    pub fn is_meant_by(written: &str) -> bool {
        let after_verb = match written.split_at_checked(5) {
            Some((verb, rest)) if verb.eq_ignore_ascii_case("roll ") => rest,
            _ => written,
        };
        after_verb
            .trim_start_matches([' ', '"', '[', '(', ',', ';', '\t'])
            .starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn of_dice(first: &str, second: &str) -> Result<Self, Problem> {
        Ok(Self { roll: Roll(die(whole(first))?, die(whole(second))?), has_faces: true })
    }

    /// From a total, or from both dice as in `3-4`, `roll 3 4` or `[3, 4]`.
    pub fn of_cell(cell: &str) -> Result<Self, Problem> {
        if let Ok(total) = whole(cell).parse::<u64>() {
            let roll = Roll::all().find(|roll| u64::from(roll.total()) == total);
            let roll = roll.ok_or_else(|| Problem::Total(text::excerpt(cell)))?;
            return Ok(Self { roll, has_faces: false });
        }
        match cell.trim_matches(['[', ']', '(', ')']).parse() {
            Ok(Command::Step(Step::Roll(roll))) => Ok(Self { roll, has_faces: true }),
            Err(problem) if Self::is_meant_by(cell) => Err(problem.into()),
            _ => Err(Problem::NotARoll),
        }
    }

    pub fn check_total(self, written: &str) -> Result<(), Problem> {
        let dice = self.roll.total();
        if whole(written).parse() == Ok(dice) {
            Ok(())
        } else {
            Err(Problem::Contradiction { dice, written: text::excerpt(written) })
        }
    }
}

/// `3` for a spreadsheet's `3.00` or `3,00`. A comma before any other digit parts two dice.
fn whole(number: &str) -> &str {
    match number.split_once(['.', ',']) {
        Some((whole, "00")) => whole,
        _ => number.strip_suffix(".0").unwrap_or(number),
    }
}
