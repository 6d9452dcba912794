//! Puts a new version of one game into the text of its file, and leaves the rest as it was written.

use std::ops::Range;

use super::{Expecting, Format, Given, Names, Record, WriteError, read_with, read_with_lines};
use crate::support::text::{self, Undecodable};

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug, thiserror::Error)]
pub enum SpliceError {
    #[error(transparent)]
    Undecodable(#[from] Undecodable),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("this game cannot be told apart from the rest of the file; choose another name")]
    Entangled,
    #[error("it no longer has this game; choose another name")]
    Gone,
}

/// A game as its file had it, and its place among the file's games, counted from 0.
#[derive(Clone, Copy)]
pub struct Sought<'a> {
    pub record: &'a Record,
    pub index: usize,
}

struct Found {
    record: Record,
    index: usize,
    line: usize,
}

#[derive(Default)]
struct Contents {
    found: Option<Found>,
    /// The game in its place, if that looks like it after an edit.
    edited: Option<Found>,
    games: usize,
    /// The first line of each game, of each bad game, and of all else that is reported.
    starts: Vec<usize>,
}

/// The text is decoded already, whatever a game in it says of its encoding.
fn as_utf8() -> Given {
    Given { side: None, encoding: Some(encoding_rs::UTF_8) }
}

fn contents(text: &str, sought: Sought<'_>) -> Contents {
    let mut contents = Contents::default();
    let each = |line: Option<usize>, game: Result<Record, _>| {
        contents.starts.extend(line);
        let Ok(record) = game else { return };
        let index = contents.games;
        if record.is_same_game(sought.record) && (contents.found.is_none() || index == sought.index)
        {
            contents.found = line.map(|line| Found { record, index, line });
        } else if index == sought.index && record.is_edit_of(sought.record) {
            contents.edited = line.map(|line| Found { record, index, line });
        }
        contents.games += 1;
    };
    // Whatever cannot be read stays as it is.
    let _ =
        read_with_lines(text.as_bytes(), &Names::default(), as_utf8(), Expecting::Anything, each);
    contents
}

/// The fewest whole lines that read as the game and as no other.
fn extent(text: &str, found: &Found, starts: &[usize]) -> Option<Range<usize>> {
    let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
    let line_starts: Vec<usize> = [0].into_iter().chain(breaks).chain([text.len()]).collect();
    let start = *line_starts.get(found.line - 1)?;
    let next = starts.iter().filter(|&&line| line > found.line).min();
    let ends = line_starts.get(found.line..next.map_or(line_starts.len(), |&line| line))?;
    let holds_it = |end: usize| {
        let games = read_with(&text.as_bytes()[start..end], as_utf8()).unwrap_or_default();
        games.iter().flatten().eq([&found.record])
    };
    let shortest = *ends.get(ends.partition_point(|&end| !holds_it(end)))?;
    // The last lines may say only what the game says anyway, as a result does.
    let is_more_of_it = |line: &&str| !line.trim().is_empty() && !line.starts_with(['%', '#', '/']);
    let rest = text[shortest..*ends.last()?].split_inclusive('\n').take_while(is_more_of_it);
    let is_ending =
        |line: &&str| line.starts_with(['*', '{', ')', ';']) || line.contains(['-', '}']);
    Some(start..shortest + rest.take_while(is_ending).map(str::len).sum::<usize>())
}

/// The file with a game replaced by what `revise` makes of the file's version of it. An empty file
/// just gets the game.
pub fn spliced(
    file: &[u8],
    sought: Sought<'_>,
    format: Format,
    revise: impl FnOnce(&Record) -> Record,
) -> Result<Vec<u8>, SpliceError> {
    let text = text::decode(file)?;
    let Contents { found, edited, games, starts } = contents(&text, sought);
    let found = found.or(edited);
    let record = revise(found.as_ref().map_or(sought.record, |found| &found.record));
    let game = record.write(format)?;
    let (index, games, new_text) = if let Some(found) = &found {
        let Range { start, end } = extent(&text, found, &starts).ok_or(SpliceError::Entangled)?;
        let escaped: String =
            text[start..end].split_inclusive('\n').filter(|line| line.starts_with('%')).collect();
        let kept = if format == Format::Pgn { escaped.as_str() } else { "" };
        (found.index, games, [&text[..start], kept, game.trim_end(), "\n", &text[end..]].concat())
    } else if text.trim().is_empty() {
        (0, 1, game.clone())
    } else {
        return Err(SpliceError::Gone);
    };

    let written = read_with(game.as_bytes(), as_utf8()).unwrap_or_default();
    let record = written.iter().flatten().next().ok_or(SpliceError::Entangled)?;
    let check = contents(&new_text, Sought { record, index });
    if check.games != games || check.found.is_none_or(|found| found.index != index) {
        return Err(SpliceError::Entangled);
    }
    let mark = if encoding_rs::Encoding::for_bom(file).is_some() { BYTE_ORDER_MARK } else { "" };
    let has_returns = file.contains(&b'\r');
    let new_text = if has_returns { new_text.replace('\n', "\r\n") } else { new_text };
    Ok([mark, &new_text].concat().into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::othello::read;
    use crate::records::othello::tree::NodeId;

    /// Comments on the start of one game.
    fn commented(file: &str, index: usize, format: Format) -> Result<String, SpliceError> {
        let record = &read(file.as_bytes()).unwrap().into_iter().flatten().nth(index).unwrap();
        let revise = |found: &Record| {
            let mut tree = found.tree();
            tree.note_mut(NodeId::ROOT).set_comment("new");
            found.clone().with_tree(tree)
        };
        let bytes = spliced(file.as_bytes(), Sought { record, index }, format, revise)?;
        Ok(String::from_utf8(bytes).unwrap())
    }

    #[test]
    fn all_but_the_game_stays_byte_for_byte() {
        let above =
            "\u{feff}% club games\n[Black  \"Ann\"]\n1.F5 $1 d6 *\n\n[Black \"Bad\"]\nf5 a1 *\n\n";
        let game = "[Black \"Ann\"]\n[Board \"3\"]\n\n1. f5\nd6\n*\n";
        let below = "\n% the second round\n(;GM[2]PB[Cy];B[f5])\n";
        let new = "[Black \"Ann\"]\n[Result \"*\"]\n[Board \"3\"]\n\n{new} 1. f5 d6 *\n";
        for ending in ["\n", "\r\n"] {
            let file = |game: &str| [above, game, below].concat().replace('\n', ending);
            assert_eq!(commented(&file(game), 1, Format::Pgn).unwrap(), file(new));
        }
    }

    #[test]
    fn games_that_share_a_line_are_refused_and_so_is_a_game_that_has_gone() {
        let file = "(;GM[2];B[f5])(;GM[2];B[d3])\n";
        for index in [0, 1] {
            assert!(matches!(commented(file, index, Format::Sgf), Err(SpliceError::Entangled)));
        }
        let gone = &read(b"c4").unwrap().remove(0).unwrap();
        let sought = Sought { record: gone, index: 0 };
        let spliced = |file: &str| spliced(file.as_bytes(), sought, Format::Sgf, Record::clone);
        assert!(matches!(spliced(file), Err(SpliceError::Gone)));
        assert!(spliced("").unwrap().ends_with(b";B[c4])\n"));
    }

    #[test]
    fn a_game_that_has_gained_a_move_or_a_name_in_its_file_is_still_found() {
        let record = &read(b"1. f5 d6 *").unwrap().remove(0).unwrap();
        for file in ["1. f5 d6 2. c3 *", "[Black \"Quinn\"]\n1. f5 d6 *"] {
            let sought = Sought { record, index: 0 };
            let saved = spliced(file.as_bytes(), sought, Format::Pgn, Record::clone).unwrap();
            assert_eq!(read(&saved).unwrap(), read(file.as_bytes()).unwrap());
        }
    }
}
