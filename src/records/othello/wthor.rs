//! WTHOR, the binary database format of the Fédération Française d'Othello.

use super::tokens::Turn;
use super::{InputError, Problem, Record, Sink, Tag};
use crate::rules::othello::Square;

const HEADER: usize = 16;
const GAME: usize = 68;
const GAME_METADATA: usize = 8;

/// The header begins with the century, year, month and day on which the file was made.
pub(super) fn matches(input: &[u8]) -> bool {
    input.len() >= HEADER
        && matches!(input, [0 | 19..=21, 0..=99, 0..=12, 0..=31, _, _, _, 0, ..])
        && matches!(input[12], 0 | 8 | 10)
}

pub(super) fn read(input: &[u8], sink: &mut Sink<'_>) -> Result<(), InputError> {
    let (header, body) = input.split_at(HEADER);
    if header[12] == 10 {
        return sink.push(None, Err(Problem::BoardSize("10x10".to_owned())));
    }
    let promised = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    let year = u16::from_le_bytes([header[10], header[11]]);
    for game in body.chunks_exact(GAME) {
        sink.push(None, read_game(&game[GAME_METADATA..], year))?;
    }
    if body.len() / GAME < promised {
        sink.push(None, Err(Problem::Unfinished("the games that its header promises")))?;
    }
    Ok(())
}

fn read_game(moves: &[u8], year: u16) -> Result<Record, Problem> {
    let mut record = Record::default();
    if year > 0 {
        record.set_tag(Tag::Date, &year.to_string());
    }
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for &code in &moves[..played] {
        match Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => record.play(Turn::Disc(square), None)?,
            None => record.play(Turn::Malformed(&code.to_string()), None)?,
        }
    }
    Ok(record)
}
