//! Plain text: moves, positions and diagrams, alone or inside a message.
//!
//! Each line is stripped of its `asides` and split into `runs` of moves. `games` then decides which
//! runs belong together, and reports those that it cannot place.

mod asides;
mod buried;
mod comments;
mod current;
mod diagram;
mod facts;
mod games;
mod labels;
mod layout;
mod numbered_board;
mod opening;
mod runs;
mod scores;
mod side;
mod signs;

use std::ops::Range;

use self::comments::Comments;
use self::games::Games;
use self::layout::Layout;
use super::board_text::SetUp;
use super::replay::{FEWEST_MIRRORED_MOVES, MIRRORED_START};
use super::tokens::{Word, narrowed, read_word, tokens};
use super::{Expecting, Record, Sink, WriteError, obf, position_from_text, properties};
use crate::rules::othello::Position;

/// How much of a text is looked at to tell its layout.
const SURVEYED_BYTES: usize = 1 << 15;

/// Whether a text has comments, and may be the moves of a PGN without its tags.
pub(super) fn may_be_movetext(text: &str) -> bool {
    if !text.contains('{') {
        return false;
    }
    let moves = asides::without_braces(text);
    let moves = moves.trim();
    let is_one_game = moves.starts_with("1.") || !moves.contains('\n');
    let has_square =
        tokens(moves).any(|token| read_word(token.word, &mut Vec::new()) == Word::Turns);
    is_one_game && has_square && !moves.contains(['#', '%']) && !moves.contains("//")
}

pub(super) fn read(text: &str, first_line: usize, expecting: Expecting, sink: &mut Sink<'_>) {
    if text.trim().is_empty() {
        return;
    }
    let written = text;
    let text = narrowed(text);
    let comments = Comments::of(written, first_line);
    let text = asides::without_braces(&text);
    let mut games = Games::new(layout_of(&text), comments, sink);
    if text.trim().contains('\n')
        && position_from_text(&text).is_ok()
        && diagram::read(&text).is_none()
    {
        // One position, broken across lines.
        games.set_up(first_line, SetUp::read(&text));
    } else {
        read_lines(&text, first_line, expecting, &mut games);
    }
    games.finish();
}

/// Tells the layout by reading the start of the text once for nothing.
fn layout_of(text: &str) -> Layout {
    let end = (0..=SURVEYED_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    let mut ignore = |_, _| {};
    let mut nowhere = Sink::new(&mut ignore, None);
    let mut games = Games::new(Layout::Flowing, Comments::default(), &mut nowhere);
    read_lines(&text[..end.unwrap_or_default()], 1, Expecting::Anything, &mut games);
    games.layout_seen()
}

fn read_lines(mut text: &str, mut number: usize, expecting: Expecting, games: &mut Games<'_, '_>) {
    while !text.is_empty() && !games.is_full() {
        if let Some((board, rest)) = numbered_board::read(text) {
            let lines = text[..text.len() - rest.len()].lines().count();
            games.add_numbered(number..number + lines, &board);
            number += lines;
            text = rest;
        } else if let Some(diagram) = diagram::read(text) {
            if let Some(board) =
                numbered_board::beside(diagram.beside.iter().map(|&(_, line)| line))
            {
                games.add_numbered(number..number + diagram.lines, &board);
            } else {
                for &(offset, beside) in &diagram.beside {
                    read_moves(beside, number + offset, games);
                }
            }
            games.show(number, diagram.set_up);
            number += diagram.lines;
            text = diagram.rest;
        } else if let Some(labels) = labels::read(text, games.is_amid_game()) {
            games.touches_next = begins_with_text(labels.rest);
            games.label(number..number + labels.lines, labels.facts);
            for (offset, line) in labels.others {
                read_commented_line(line, number + offset, expecting, games);
            }
            number += labels.lines;
            text = labels.rest;
        } else {
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            games.touches_next = begins_with_text(rest);
            read_commented_line(line, number, expecting, games);
            number += 1;
            text = rest;
        }
        games.place_comments_above(number);
    }
}

fn begins_with_text(text: &str) -> bool {
    text.chars().take_while(|&letter| letter != '\n').any(|letter| !letter.is_whitespace())
}

fn read_commented_line(line: &str, number: usize, expecting: Expecting, games: &mut Games<'_, '_>) {
    let said = asides::without_comment(line);
    let comment = &line[said.len()..];
    read_line(said, number, expecting, games);
    if let Some(side) = side::named_in_comment(comment) {
        games.comment_on_side(number, side);
    }
    if side::says_more_than_side(comment)
        || asides::comment_read_as_prose(said).is_some_and(side::says_more_than_side)
    {
        games.skip_comment(number);
    }
}

fn find_position(line: &str) -> Option<Range<usize>> {
    obf::find(line).map(|position| side::without_scored_sign(line, position))
}

fn read_line(line: &str, number: usize, expecting: Expecting, games: &mut Games<'_, '_>) {
    let mut found = find_position(line);
    let before = found.as_ref().map_or(line, |position| &line[..position.start]);
    let unscored = games.lone_position().and_then(|board| scores::removed_below(before, board));
    let before = unscored.as_deref().unwrap_or(before);
    let side = side::named_in(before);
    if let Some(side) = side {
        games.state_side(side);
    }
    // A GTP reply begins with `=`.
    let content = before.split(';').next().unwrap_or_default().trim_matches([' ', '\t', '=']);
    if expecting == Expecting::Anything {
        read_moves(before, number, games);
    } else if found.is_none() && side.is_none() && !content.is_empty() {
        games.set_up(number, SetUp::read(content));
    }
    let mut rest = line;
    while let Some(position) = found {
        games.set_up(number, SetUp::read(&rest[position.clone()]));
        rest = &rest[position.end..];
        found = find_position(rest);
        let written = found.as_ref().map_or(rest, |next| &rest[..next.start]);
        let after = scores::removed_after(written, games.lone_position());
        if let Some(side) = side::named_in(&after).or_else(|| side::named_after_position(written)) {
            games.settle_side(side);
        }
        read_moves(&after, number, games);
        if let Some(side) = side::named_in_comment(written) {
            games.comment_on_side(number, side);
        }
    }
}

fn read_moves(text: &str, number: usize, games: &mut Games<'_, '_>) {
    if let Some(property) = properties::stray_move(text) {
        return games.report_unused(number, property);
    }
    let text = asides::without_links(text, |link| games.search(number, link));
    runs::split(&text, |item| games.add(number, item));
}

pub(super) fn write(record: &Record) -> Result<String, WriteError> {
    let game = record.game();
    let is_mirrored =
        game.start() == *MIRRORED_START && game.moves().len() >= FEWEST_MIRRORED_MOVES;
    if game.start() != Position::default() && !is_mirrored {
        Err(WriteError::SetPosition)
    } else if game.moves().is_empty() {
        Err(WriteError::NoMoves)
    } else {
        Ok(game.transcript() + "\n")
    }
}
