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
    #[error("it is not clear which column holds the roll; head that one `total` or `dice`")]
    UnclearColumn,
    #[error("this may be a roll or a comment; remove the # from a roll, or put a space after it")]
    RollOrComment,
    #[error(
        "a spreadsheet shows this for a number that is too wide for its column; put the total in \
         its place, or remove the line if it is none"
    )]
    Overflow,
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
    let first_row = header.as_ref().map_or(0, |header| header.index + 1);
    // Among plain numbers, the `#` of `#1` may be there to leave its row out.
    let has_hash_labels = columns.begins_with_label()
        && !text
            .lines()
            .skip(first_row)
            .any(|line| line.trim_start().starts_with(char::is_numeric));
    for (index, line) in text.lines().enumerate() {
        if index >= first_row {
            let cells = columns.cells_of(line).map_err(|cell| at_line(index, cell.into()))?;
            table += match line.trim_start().strip_prefix('#') {
                Some(rest) if cells.trim().is_empty() && may_be_row(rest) => {
                    if !(has_hash_labels && rest.starts_with(char::is_numeric)) {
                        return Err(at_line(index, Problem::RollOrComment));
                    }
                    line
                }
                _ => cells,
            };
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
        let throw =
            columns.throw(&row, rolls.is_empty()).map_err(|problem| at_line(index, problem))?;
        if *has_faces.get_or_insert(throw.has_faces) != throw.has_faces {
            return Err(at_line(index, Problem::Mixed));
        }
        rolls.push(throw.roll);
    }
    let has_faces = has_faces.ok_or(RollsError::Empty)?;
    if !has_faces && let Some(index) = lone_hashes(text, first_row) {
        return Err(at_line(index, Problem::Overflow));
    }
    Ok(Rolls { rolls, has_faces })
}

/// Whether what touches a `#` is like a row, as in `#3,4` and `#Bob,3,4`.
fn may_be_row(after_hash: &str) -> bool {
    let is_number = |cell: &str| cell.trim_start_matches([' ', '"']).starts_with(char::is_numeric);
    let mut cells = after_hash.split(DELIMITERS.map(char::from));
    !after_hash.starts_with(char::is_whitespace) && cells.any(is_number)
}

/// The first line that is only `###`, and is not the frame of a comment.
fn lone_hashes(text: &str, first_row: usize) -> Option<usize> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let is_hashes = |line: &str| line.len() > 1 && line.bytes().all(|byte| byte == b'#');
    let is_comment = |line: &&str| line.starts_with('#') && !is_hashes(line);
    (first_row..lines.len()).find(|&at| {
        is_hashes(lines[at]) && !lines[at.saturating_sub(1)..].iter().take(3).any(is_comment)
    })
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
