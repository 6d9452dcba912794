//! Reads one PGN game, from its first tag to its result.

use itertools::join;

use super::comment::{self, LONGEST_ENDING};
use super::{
    STORED_XOT, TAGS, annotations, ends_chunk, foreign, read_termination, split_line, tag,
    write_termination,
};
use crate::records::othello::board_text::SetUp;
use crate::records::othello::date::includes;
use crate::records::othello::decision::{Cause, Decision};
use crate::records::othello::replay::Replay;
use crate::records::othello::tokens::{
    Turn, Word, color_named, narrow, narrowed, read_word, tokens,
};
use crate::records::othello::written_result::with_hyphens;
use crate::records::othello::{
    Format, InputError, MOST_NESTING, Problem, Record, Sink, Tag, json, properties,
};
use crate::rules::othello::{Color, Position};
use crate::support::text;

/// A game has each of these once, so a second begins the next game. Edax repeats `Date`.
const SINGLE_TAGS: [&str; 4] = ["event", "black", "white", "fen"];
/// The moves that an XOT opening deals.
const XOT_MOVES: usize = 8;

#[derive(Default)]
struct Draft {
    replay: Replay,
    /// The side that the user has given.
    side: Option<Color>,
    single_tags_seen: Vec<String>,
    result_tag: String,
    termination_tag: String,
    /// A tag that lists moves, and its name.
    moves_tag: Option<(String, String)>,
    is_xot: bool,
    cause: Option<Cause>,
    /// A comment since the last move that says how the game ended.
    ending_comment: Option<String>,
    has_movetext: bool,
    variations: usize,
    /// Whether the text after the tags is worth reading again, for more than the game.
    is_annotated: bool,
    /// Text that would be moves anywhere else. It is reported unless a real move follows.
    unused: Option<String>,
    /// The words since the last move, which may only say how the game ended.
    prose: Vec<String>,
}

/// Returns the text after the game.
pub(in crate::records::othello) fn read<'a>(
    mut text: &'a str,
    line: usize,
    sink: &mut Sink<'_>,
) -> Result<&'a str, InputError> {
    let mut draft = Draft { side: sink.side, ..Draft::default() };
    let mut after_tags = text;
    let mut comments_amid_tags = String::new();
    while let Some(letter) = text.chars().next() {
        let after = &text[letter.len_utf8()..];
        text = match narrow(letter) {
            '[' if tag::starts(text) => match draft.read_tag(text) {
                Some(rest) => {
                    let before = &after_tags[..after_tags.len() - text.len()];
                    if before.contains('{') {
                        comments_amid_tags += before;
                    }
                    after_tags = rest;
                    rest
                }
                None => break,
            },
            _ if properties::starts(text) || json::starts(text) => break,
            '\n' if after.starts_with('%') => split_line(after).1,
            ';' => draft.read_line_comment(after),
            '{' => draft.read_comment(after),
            '(' if draft.variations == MOST_NESTING => return Err(InputError::TooDeep),
            '(' => {
                draft.variations += 1;
                draft.is_annotated = true;
                after
            }
            ')' => {
                draft.variations = draft.variations.saturating_sub(1);
                after
            }
            _ if draft.variations > 0 || ends_chunk(letter) => after,
            _ => {
                let (chunk, rest) = text.split_at(text.find(ends_chunk).unwrap_or(text.len()));
                let score = if chunk.is_ascii() { chunk } else { &with_hyphens(chunk) };
                if draft.is_result(score) {
                    draft.replay.decide(Decision::by_score(score));
                    text = draft.read_closing_comments(rest);
                    break;
                }
                if draft.starts_again(chunk) {
                    break;
                }
                draft.read_moves(chunk);
                rest
            }
        };
    }
    let movetext = &after_tags[..after_tags.len() - text.len()];
    draft.finish(&(comments_amid_tags + movetext), line, sink);
    Ok(text)
}

impl Draft {
    /// Returns the text after the tag, or nothing if the tag is the next game's.
    fn read_tag<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (written_name, quoted) = tag::opening(text)?;
        let name = written_name.to_ascii_lowercase();
        if self.has_movetext || self.single_tags_seen.contains(&name) {
            return None;
        }
        let Some((value, rest)) = tag::value(quoted) else {
            self.replay.fail(Problem::Unclosed("a tag"));
            return Some(split_line(quoted).1);
        };
        self.set_tag(&name, written_name, value);
        if SINGLE_TAGS.contains(&name.as_str()) {
            self.single_tags_seen.push(name);
        }
        Some(rest)
    }

    fn set_tag(&mut self, name: &str, written_name: &str, value: String) {
        if TAGS.iter().any(|(_, known)| known.eq_ignore_ascii_case(name)) {
            return self.set_common_tag(name, &value);
        }
        let keyword = text::keyword(&value);
        let is_standard =
            ["", "standard", "othello", "reversi", "8", "8x8"].contains(&keyword.as_str());
        match name {
            "fen" | "position" if value.is_empty() => {}
            "fen" | "position" => match SetUp::read(&value) {
                Ok(set_up) => self.replay.set_up(set_up, self.side),
                Err(problem) => self.replay.fail(problem),
            },
            _ if keyword == STORED_XOT.1 && (name == "variant" || written_name == STORED_XOT.0) => {
                self.is_xot = true;
                self.keep_tag("Variant", &value);
            }
            "variant" if !is_standard => self
                .replay
                .fail(Problem::Variant(format!("the variant \"{}\"", text::excerpt(&value)))),
            "size" | "boardsize" if !is_standard => self.replay.fail(Problem::board_size(&value)),
            "komi" if Problem::check_komi(&value).is_err() => self.replay.fail(Problem::komi()),
            "moves" | "transcript" if !is_standard => {
                self.unused = Some(value.clone());
                self.moves_tag = Some((written_name.to_owned(), value));
            }
            "result" => {
                self.result_tag = with_hyphens(&text::printable(&value));
                self.replay.decide(Decision::in_field(&self.result_tag));
            }
            "dealt" => self.replay.record.set_dealt(value.trim().parse().unwrap_or(0)),
            "termination" => {
                self.cause = read_termination(&value);
                self.termination_tag = value;
            }
            _ => self.keep_tag(written_name, &value),
        }
    }

    fn set_common_tag(&mut self, name: &str, value: &str) {
        match self.replay.record.tag(Tag::Date) {
            // Edax's second date has zeros where its first has question marks.
            Some(first) if name == "date" => {
                if !includes(first, &text::printable(value)) {
                    self.keep_tag("Date", value);
                }
            }
            _ if value == "?" => {}
            _ => self.replay.record.set_tag_named(&TAGS, name, value),
        }
    }

    fn keep_tag(&mut self, name: &str, value: &str) {
        let extras = &mut self.replay.record.extras;
        if let Some((format, name)) = foreign(name) {
            extras.add(format, name, &comment::unescaped(value));
        } else if text::printable(value) != "?" {
            extras.add(Format::Pgn, name, value);
        }
    }

    /// A comment that lacks its `}` must not swallow the moves or the games after it.
    fn read_comment<'a>(&mut self, text: &'a str) -> &'a str {
        for (at, letter) in text.char_indices() {
            let after = &text[at + letter.len_utf8()..];
            match narrow(letter) {
                '}' => {
                    self.read_closed_comment(&text[..at]);
                    return after;
                }
                '{' => self.replay.fail(Problem::Unclosed("a comment")),
                '\n' if tag::starts(after) => {
                    self.replay.fail(Problem::Unclosed("a comment"));
                    self.has_movetext = true;
                    return after;
                }
                _ => {}
            }
        }
        self.replay.fail(Problem::Unfinished("a comment"));
        ""
    }

    fn read_closed_comment(&mut self, comment: &str) {
        self.is_annotated = self.is_annotated || !comment::is_disc_counts(comment);
        if self.variations == 0 && comment::ending_in(comment, Color::Black).is_some() {
            self.ending_comment = Some(comment.to_owned());
        }
    }

    /// Comments after the result are the game's, unless they begin a line and lead to more text.
    fn read_closing_comments<'a>(&mut self, mut text: &'a str) -> &'a str {
        loop {
            let next = text.trim_start();
            let breaks = text[..text.len() - next.len()].matches('\n').count();
            if breaks == 0
                && let Some(comment) = next.strip_prefix(';')
            {
                text = self.read_line_comment(comment);
                continue;
            }
            let Some(opened) = next.strip_prefix('{') else { return text };
            let Some(end) = opened.find(['{', '}']) else { return text };
            let Some(rest) = opened[end..].strip_prefix('}') else { return text };
            let ends_line = rest.trim_start_matches([' ', '\t', '\r']).starts_with('\n');
            let is_own = breaks == 0 || breaks == 1 && ends_line || rest.trim_start().is_empty();
            if !is_own || json::starts(next) {
                return text;
            }
            self.read_closed_comment(&opened[..end]);
            text = rest;
        }
    }

    /// A semicolon begins a comment, but people also put it between moves.
    fn read_line_comment<'a>(&mut self, text: &'a str) -> &'a str {
        let (comment, rest) = split_line(text);
        self.is_annotated = true;
        let mut turns = Vec::new();
        let is_moves =
            tokens(comment).all(|token| read_word(token.word, &mut turns) != Word::Prose);
        let legal = self.replay.game().position().legal_moves();
        if is_moves && matches!(turns.first(), Some(&Turn::Disc(next)) if legal.contains(next)) {
            self.unused = Some(comment.to_owned());
        }
        rest
    }

    /// Some records give the disc counts after each move, so not every pair of numbers will do.
    fn is_result(&self, chunk: &str) -> bool {
        let is_final = |result: Decision| {
            matches!(chunk, "1-0" | "0-1" | "1/2-1/2" | "½-½")
                || chunk == self.result_tag
                || result.winner.is_some() && result.margin.is_some()
                || self.replay.game().position().is_over()
        };
        chunk == "*" || Decision::by_score(chunk).is_some_and(is_final)
    }

    /// Moves numbered from 1 again are another game, which has no tags.
    fn starts_again(&self, chunk: &str) -> bool {
        chunk.starts_with("1.") && !chunk.starts_with("1..") && self.replay.game().moves().len() > 1
    }

    fn read_moves(&mut self, chunk: &str) {
        self.has_movetext = true;
        let narrow_chunk = narrowed(chunk);
        self.is_annotated |= narrow_chunk.bytes().any(|byte| matches!(byte, b'?' | b'!' | b'$'));
        let mut turns = Vec::new();
        for token in tokens(&narrow_chunk) {
            match read_word(token.word, &mut turns) {
                Word::NearMiss => turns.push(Turn::Malformed(token.word)),
                Word::Prose | Word::Color(_) if self.prose.len() < LONGEST_ENDING => {
                    self.prose.push(token.word.to_owned());
                }
                _ => {}
            }
            for turn in turns.drain(..) {
                self.refuse_prose();
                self.replay.play(turn, None);
                self.unused = None;
                self.ending_comment = None;
            }
        }
    }

    fn refuse_prose(&mut self) {
        for word in self.prose.drain(..) {
            if color_named(&word).is_none() {
                self.replay.play(Turn::Malformed(&word), None);
            }
        }
    }

    fn finish(mut self, movetext: &str, line: usize, sink: &mut Sink<'_>) {
        if self.variations > 0 {
            self.replay.fail(Problem::Unfinished("a variation"));
        }
        self.explain_result();
        let ending = Decision::in_words(&self.prose, self.replay.game().position().turn());
        if let (None, Some(word)) = (ending, self.prose.first()) {
            self.replay.play(Turn::Malformed(word), None);
        }
        self.replay.decide(ending);
        let record = std::mem::take(&mut self.replay).finish().map(|mut record| {
            self.complete(&mut record);
            if self.is_annotated { annotations::read(record, movetext) } else { record }
        });
        sink.push(Some(line), record);
        if let Some(unused) = self.unused {
            sink.push_unused(line, &unused);
        }
    }

    /// Gives a stated result its cause, from the `Termination` tag or else the last comment.
    /// Neither may name another winner.
    fn explain_result(&mut self) {
        let Some(result) = self.replay.record.decision else { return };
        let loser = result.winner.map_or(Color::Black, |winner| !winner);
        let in_comment = self.ending_comment.as_ref().and_then(|it| comment::ending_in(it, loser));
        let in_tag = Decision::in_field(&self.termination_tag);
        for told in [in_comment, in_tag] {
            if told.is_some_and(|told| told.winner != result.winner) {
                self.replay.decide(told);
            }
        }
        let cause = self.cause.or(in_comment.and_then(|ending| ending.cause));
        self.replay.record.decision = Some(result.caused_by(cause.or(result.cause)));
    }

    /// Adds what the tags mean now that the moves are known.
    fn complete(&self, record: &mut Record) {
        // After a set position, the dealt moves are on the board already.
        if self.is_xot && record.dealt() == 0 && record.game().start() == Position::default() {
            record.set_dealt(XOT_MOVES.min(record.game().moves().len()));
        }
        if let (Some((name, moves)), None) = (&self.moves_tag, &self.unused) {
            record.extras.add(Format::Pgn, name, moves);
        }
        if !tells_result(record, &self.result_tag) {
            record.keep_result(Format::Pgn, "Result", &self.result_tag);
        }
        let cause = record.decision.and_then(|decision| decision.cause);
        let own = cause.map_or("", write_termination);
        if !self.termination_tag.eq_ignore_ascii_case(own) {
            record.keep_result(Format::Pgn, "Termination", &self.termination_tag);
        }
    }
}

/// Whether a record says all that its `Result` tag did.
fn tells_result(record: &Record, written: &str) -> bool {
    let Some(stated) = Decision::by_score(written) else { return false };
    let is_whole = matches!(written, "1-0" | "0-1" | "1/2-1/2" | "½-½")
        || stated.score().is_some_and(|score| score == written);
    let cause = record.decision.and_then(|decision| decision.cause);
    let end = record.game().position();
    let is_disc_count = || written == join(Color::BOTH.map(|side| end.count(side)), "-");
    record.tells(stated.caused_by(cause)) && (is_whole || end.is_over() && is_disc_count())
}
