//! Recorded rolls, one to a line, as people type them and spreadsheets save them.

mod columns;
mod throw;

use csv::StringRecord;

use self::columns::Columns;
use self::throw::Throw;
use super::command::ScriptError;
use super::comment::{self, ErrorCell};
use crate::rules::dice::Roll;
use crate::support::text;

/// Where several would serve, the later is taken.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How many lines are searched for a header or a delimiter.
const OPENING_LINES: usize = 50;

pub struct Rolls {
    pub rolls: Vec<Roll>,
    /// If not, the file has totals alone, and each roll's faces only stand in for its total.
    pub has_faces: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum RollsError {
    #[error("line {number}, `{excerpt}`: {problem}")]
    Line { number: usize, excerpt: String, problem: Problem },
    #[error("it has no rolls; write a pair of dice to a line, such as `2 4`")]
    Empty,
    #[error(transparent)]
    Csv(#[from] csv::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Dice(#[from] ScriptError),
    #[error(transparent)]
    ErrorCell(#[from] ErrorCell),
    #[error(
        "this is not a roll such as `2 4`, nor a header with `die 1` and `die 2`, `dice` or \
         `total`; begin any other line with #"
    )]
    NotARoll,
    #[error("two dice total 2 to 12, not \"{0}\"")]
    Total(String),
    #[error("the dice total {dice}, but the total says {written}")]
    Contradiction { dice: u8, written: String },
    #[error("some lines have both dice and others one number; write every roll the same way")]
    Mixed,
    #[error("a cell of the roll is empty")]
    EmptyCell,
    #[error(
        "these are not two dice and their total; name the columns in a header, such as \
         `roll,die 1,die 2`"
    )]
    UnnamedColumns,
    #[error("it has more cells than the header")]
    TooManyCells,
    #[error("the header must name each of the two dice once")]
    UnclearHeader,
    #[error("a quote is not closed on its line")]
    OpenQuote,
}

/// The header's place among the lines, and what it says.
struct Header {
    index: usize,
    delimiter: u8,
    cells: StringRecord,
}

pub fn read(text: &str) -> Result<Rolls, RollsError> {
    let at_line = |index: usize, problem| RollsError::Line {
        number: index + 1,
        excerpt: text::excerpt(text.lines().nth(index).unwrap_or_default()),
        problem,
    };
    let header = header(text);
    let mut columns = match &header {
        Some(Header { index, cells, .. }) => {
            Columns::named(cells).map_err(|problem| at_line(*index, problem))?
        }
        None => Columns::unnamed(),
    };

    // Comments go first, so that a quote in one opens no cell.
    let mut table = String::with_capacity(text.len());
    for (index, line) in text.lines().enumerate() {
        if header.as_ref().is_none_or(|header| index > header.index) {
            table += columns.cells_of(line).map_err(|cell| at_line(index, cell.into()))?;
        }
        // csv would skip an empty line, and its rows would no longer count the lines.
        table += if table.is_empty() || table.ends_with('\n') { " \n" } else { "\n" };
    }
    let delimiter = match &header {
        Some(header) if header.cells.len() > 1 => header.delimiter,
        _ => usual_delimiter(&table),
    };

    let mut reader = reader(&table, delimiter);
    let mut row = StringRecord::new();
    let mut rolls = Vec::new();
    let mut has_faces = None;
    for index in 0.. {
        if !reader.read_record(&mut row)? {
            break;
        }
        if row.as_slice().contains('\n') {
            return Err(at_line(index, Problem::OpenQuote));
        }
        let is_header_again = header.as_ref().is_some_and(|header| header.cells == row);
        if is_header_again || row.as_slice().trim().is_empty() {
            continue;
        }
        let throw = columns.throw(&row).map_err(|problem| at_line(index, problem))?;
        if *has_faces.get_or_insert(throw.has_faces) != throw.has_faces {
            return Err(at_line(index, Problem::Mixed));
        }
        rolls.push(throw.roll);
    }
    Ok(Rolls { rolls, has_faces: has_faces.ok_or(RollsError::Empty)? })
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

fn usual_delimiter(table: &str) -> u8 {
    let is_used = |delimiter: &u8| {
        let lines = table.lines().filter(|line| !line.trim().is_empty());
        lines.take(OPENING_LINES).any(|line| line.as_bytes().contains(delimiter))
    };
    DELIMITERS.into_iter().rfind(is_used).unwrap_or(b',')
}

/// The last line before the rolls that names their columns. Whatever is above it is a title.
fn header(text: &str) -> Option<Header> {
    let mut found = None;
    for (index, line) in text.lines().enumerate().take(OPENING_LINES) {
        // A column of roll numbers may be headed `#`.
        let is_comment = line.trim_start().starts_with('#')
            && !DELIMITERS.iter().any(|&next| line.as_bytes().starts_with(&[b'#', next]));
        let said = comment::removed(line);
        if is_comment && said.is_ok() {
            continue;
        }
        let readings = DELIMITERS.into_iter().filter_map(|delimiter| {
            let cells = reader(line, delimiter).into_records().next()?.ok()?;
            Columns::is_header(&cells).then_some(Header { index, delimiter, cells })
        });
        if said.is_err() || said.is_ok_and(Throw::is_meant_by) {
            break;
        }
        found = readings.max_by_key(|header| header.cells.len()).or(found);
        // Under a header, a row may begin with a name or a time.
        if found.as_ref().is_some_and(|header| header.cells.len() > 1) {
            break;
        }
    }
    found
}
