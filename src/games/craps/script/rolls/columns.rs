//! Which cells of a row hold its roll.

use csv::StringRecord;

use super::{Problem, Throw};
use crate::games::craps::script::comment::{self, ErrorCell};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    FirstDie,
    SecondDie,
    Dice,
    Total,
    /// It may hold the dice, their total, or only the roll's number.
    Roll,
    /// It may hold the roll, or what came of it.
    Result,
}

impl Heading {
    fn read(cell: &str) -> Option<Self> {
        let name = cell.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        Some(match name.as_str() {
            "die1" | "dice1" | "d1" | "diea" | "dieone" | "firstdie" => Self::FirstDie,
            "die2" | "dice2" | "d2" | "dieb" | "dietwo" | "seconddie" => Self::SecondDie,
            "dice" | "faces" => Self::Dice,
            "total" | "totals" | "sum" | "dicetotal" | "dicesum" | "rolltotal" => Self::Total,
            "roll" | "rolls" if !cell.contains('#') => Self::Roll,
            "result" | "outcome" | "rolled" => Self::Result,
            _ => return None,
        })
    }
}

pub enum Columns {
    /// What the header says of each column. Those that say nothing of the dice are not read.
    Named(Vec<Option<Heading>>),
    /// The columns that the first row of several cells has filled.
    Unnamed(Vec<usize>),
}

impl Columns {
    pub fn is_header(cells: &StringRecord) -> bool {
        cells.iter().any(|cell| Heading::read(cell).is_some())
    }

    pub const fn unnamed() -> Self {
        Self::Unnamed(Vec::new())
    }

    pub fn named(header: &StringRecord) -> Result<Self, Problem> {
        // `dice` may stand over rows such as `3,4`.
        if header.iter().filter(|cell| !cell.trim().is_empty()).count() == 1 {
            return Ok(Self::unnamed());
        }
        let headings: Vec<_> = header.iter().map(Heading::read).collect();
        let count = |heading| headings.iter().filter(|&&each| each == Some(heading)).count();
        let is_repeated = headings
            .iter()
            .flatten()
            .any(|&heading| heading != Heading::Result && count(heading) > 1);
        if is_repeated || count(Heading::FirstDie) != count(Heading::SecondDie) {
            return Err(Problem::UnclearHeader);
        }
        Ok(Self::Named(headings))
    }

    /// Whether the first column is one that the dice are not read from.
    pub fn begins_with_label(&self) -> bool {
        let Self::Named(headings) = self else { return false };
        matches!(headings.first(), Some(None | Some(Heading::Roll)))
    }

    /// A line without its comment. Under a header, a `#` may be part of a column that is not read.
    pub fn cells_of<'a>(&self, line: &'a str) -> Result<&'a str, ErrorCell> {
        let said = comment::removed(line);
        match self {
            Self::Named(_) if said == Ok("") && line.trim_start_matches(' ').starts_with('#') => {
                Ok("")
            }
            Self::Named(_) => Ok(line),
            // Tabs at the start stay, as they stand for empty cells.
            Self::Unnamed(_) => said.map(|_| line.split('#').next().unwrap_or_default()),
        }
    }

    pub fn throw(&mut self, row: &StringRecord, is_first: bool) -> Result<Throw, Problem> {
        match self {
            Self::Named(headings) => {
                if is_first {
                    forget_counter(headings, row);
                }
                by_headings(headings, row)
            }
            Self::Unnamed(usual) => by_order(usual, row),
        }
    }
}

/// csv leaves the quotes of a cell that begins with a space.
fn bare(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}

fn by_headings(headings: &[Option<Heading>], row: &StringRecord) -> Result<Throw, Problem> {
    if row.iter().skip(headings.len()).any(|cell| !bare(cell).is_empty()) {
        return Err(Problem::TooManyCells);
    }
    let under = |heading| {
        let column = headings.iter().position(|&each| each == Some(heading))?;
        Some(bare(row.get(column).unwrap_or_default()))
    };
    let filled = |cell| match comment::removed(cell)? {
        "" => Err(Problem::EmptyCell),
        value => Ok(value),
    };
    let total = under(Heading::Total);
    let holds_dice = |cell: &&str| Throw::of_cell(cell).is_ok_and(|throw| throw.has_faces);
    let throw =
        if let Some((first, second)) = under(Heading::FirstDie).zip(under(Heading::SecondDie)) {
            Throw::of_dice(filled(first)?, filled(second)?)?
        } else {
            let roll = under(Heading::Roll);
            let cell = match under(Heading::Dice).or(roll.filter(holds_dice)).or(total) {
                Some(cell) => cell,
                None => roll_or_result(roll, under(Heading::Result))?,
            };
            Throw::of_cell(filled(cell)?)?
        };
    if let Some(total) = total.filter(|total| !total.is_empty()) {
        throw.check_total(filled(total)?)?;
    }
    Ok(throw)
}

/// A `roll` column that begins with 1 counts the rolls, since no total is 1, and is then not read.
fn forget_counter(headings: &mut [Option<Heading>], first_row: &StringRecord) {
    for (heading, cell) in headings.iter_mut().zip(first_row) {
        if *heading == Some(Heading::Roll) && bare(cell).trim_start_matches('#') == "1" {
            *heading = None;
        }
    }
}

/// The cell of a row that has neither `dice` nor `total`.
fn roll_or_result<'a>(roll: Option<&'a str>, result: Option<&'a str>) -> Result<&'a str, Problem> {
    if roll.is_some() && result.is_some_and(|result| Throw::of_cell(result).is_ok()) {
        return Err(Problem::UnclearColumn);
    }
    roll.or(result).ok_or(Problem::UnclearColumn)
}

fn by_order(usual: &mut Vec<usize>, row: &StringRecord) -> Result<Throw, Problem> {
    let filled = || row.iter().map(bare).enumerate().filter(|(_, cell)| !cell.is_empty());
    let mut cells = filled().map(|(_, cell)| cell);
    let throw = match [cells.next(), cells.next(), cells.next(), cells.next()] {
        [Some(cell), None, ..] => return Throw::of_cell(cell),
        [Some(first), ..] if !Throw::is_meant_by(first) => return Err(Problem::NotARoll),
        // The comma of `roll 3,4` or `[3, 4]` is no delimiter.
        [Some(first), Some(second), None, _] if !first.starts_with(char::is_numeric) => {
            return Throw::of_cell(&format!("{first},{second}"));
        }
        [Some(first), Some(second), None, _] => Throw::of_dice(first, second)?,
        [Some(first), Some(second), Some(total), None] => Throw::of_dice(first, second)
            .ok()
            .filter(|throw| throw.check_total(total).is_ok())
            .ok_or(Problem::UnnamedColumns)?,
        _ => return Err(Problem::UnnamedColumns),
    };
    // Or else `1,,4` would be a roll of 1 and 4.
    let columns = || filled().map(|(column, _)| column).take(2);
    if usual.is_empty() {
        usual.extend(columns());
    }
    if columns().eq(usual.iter().copied()) { Ok(throw) } else { Err(Problem::EmptyCell) }
}
