//! Reads one PGN game, from its first tag to its result.

use super::comment::{self, LONGEST_ENDING};
use super::{TAGS, annotations, ends_chunk, read_result, read_termination, split_line, tag};
use crate::records::othello::board_text::SetUp;
use crate::records::othello::decision::{Cause, Decision};
use crate::records::othello::replay::Replay;
use crate::records::othello::tokens::{
    Turn, Word, color_named, narrow, narrowed, read_word, tokens,
};
use crate::records::othello::{InputError, MOST_NESTING, Problem, Sink, Tag, json, properties};
use crate::rules::othello::Color;
use crate::text;

/// A game has each of these once, so a second begins the next game. Edax repeats `Date`.
const SINGLE_TAGS: [&str; 4] = ["event", "black", "white", "fen"];

#[derive(Default)]
struct Draft {
    replay: Replay,
    /// The side that the user has given.
    side: Option<Color>,
    single_tags_seen: Vec<String>,
    result_tag: String,
    cause: Option<Cause>,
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
    while let Some(letter) = text.chars().next() {
        let after = &text[letter.len_utf8()..];
        text = match narrow(letter) {
            '[' if tag::starts(text) => match draft.read_tag(text) {
                Some(rest) => {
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
                if draft.is_result(chunk) {
                    draft.replay.decide(read_result(chunk).filter(|_| draft.is_undecided()));
                    text = rest;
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
    draft.finish(&after_tags[..after_tags.len() - text.len()], line, sink);
    Ok(text)
}

impl Draft {
    /// Returns the text after the tag, or nothing if the tag is the next game's.
    fn read_tag<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (name, quoted) = tag::opening(text)?;
        let name = name.to_ascii_lowercase();
        if self.has_movetext || self.single_tags_seen.contains(&name) {
            return None;
        }
        let Some((value, rest)) = tag::value(quoted) else {
            self.replay.fail(Problem::Unclosed("a tag"));
            return Some(split_line(quoted).1);
        };
        self.set_tag(&name, value);
        if SINGLE_TAGS.contains(&name.as_str()) {
            self.single_tags_seen.push(name);
        }
        Some(rest)
    }

    fn set_tag(&mut self, name: &str, value: String) {
        let is_standard = ["", "standard", "othello", "reversi", "8", "8x8"]
            .contains(&text::keyword(&value).as_str());
        match name {
            "fen" | "position" if !value.is_empty() => match SetUp::read(&value) {
                Ok(set_up) => self.replay.set_up(set_up, self.side),
                Err(problem) => self.replay.fail(problem),
            },
            "variant" if !is_standard => self
                .replay
                .fail(Problem::Variant(format!("the variant \"{}\"", text::excerpt(&value)))),
            "size" | "boardsize" if !is_standard => self.replay.fail(Problem::board_size(&value)),
            "moves" | "transcript" if !is_standard => self.unused = Some(value),
            "result" => {
                self.replay.decide(read_result(&value));
                self.result_tag = value;
            }
            "dealt" => self.replay.record.set_dealt(value.trim().parse().unwrap_or(0)),
            "termination" => self.cause = read_termination(&value),
            // Edax's second date has zeros where its first has question marks.
            "date" if self.replay.record.tag(Tag::Date).is_some() => {}
            _ if value == "?" => {}
            _ => self.replay.record.set_tag_named(&TAGS, name, &value),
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
        if self.variations == 0 && self.cause.is_none() {
            self.cause = comment::cause_in(comment, self.replay.game().position().turn());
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
        chunk == "*" || read_result(chunk).is_some_and(is_final)
    }

    /// Moves numbered from 1 again are another game, which has no tags.
    fn starts_again(&self, chunk: &str) -> bool {
        chunk.starts_with("1.") && !chunk.starts_with("1..") && self.replay.game().moves().len() > 1
    }

    fn is_undecided(&self) -> bool {
        self.replay.record.decision.is_none()
    }

    fn read_moves(&mut self, chunk: &str) {
        self.has_movetext = true;
        let narrow_chunk = narrowed(chunk);
        self.is_annotated |= narrow_chunk.bytes().any(|byte| matches!(byte, b'?' | b'$'));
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
        let result = self.replay.record.decision.map(|result| result.caused_by(self.cause));
        let ending = Decision::in_words(&self.prose, self.replay.game().position().turn());
        if let (None, Some(word)) = (ending, self.prose.first()) {
            self.replay.play(Turn::Malformed(word), None);
        }
        self.replay.decide(ending.or(result));
        let record = self.replay.finish().map(|record| {
            if self.is_annotated { annotations::read(record, movetext) } else { record }
        });
        sink.push(Some(line), record);
        if let Some(unused) = self.unused {
            sink.push_unused(line, &unused);
        }
    }
}
