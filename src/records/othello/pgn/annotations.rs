//! Reads the text after a game's tags again, for its variations, comments and marks.

use super::{comment, ends_chunk, split_line};
use crate::records::othello::Record;
use crate::records::othello::annotator::Annotator;
use crate::records::othello::note::Glyph;
use crate::records::othello::tokens::{Word, narrow, narrowed, read_word, tokens};
use crate::records::othello::tree::Note;

pub(super) fn read(record: Record, mut text: &str) -> Record {
    let mut reader = Reader { annotator: Annotator::new(&record), lead_in: String::new() };
    while let Some(letter) = text.chars().next() {
        let after = &text[letter.len_utf8()..];
        text = match narrow(letter) {
            '\n' if after.starts_with('%') => split_line(after).1,
            ';' => reader.read_comment(split_line(after)),
            '{' => {
                let closed = after.split_once(|letter| narrow(letter) == '}');
                reader.read_comment(closed.unwrap_or((after, "")))
            }
            '(' => {
                reader.lead_in.clear();
                reader.annotator.open_alternative();
                after
            }
            ')' => {
                reader.lead_in.clear();
                reader.annotator.close();
                after
            }
            _ if letter.is_whitespace() => after,
            _ => {
                let rest = &after[after.find(ends_chunk).unwrap_or(after.len())..];
                reader.read_chunk(&text[..text.len() - rest.len()]);
                rest
            }
        };
    }
    reader.annotator.finish(record)
}

struct Reader {
    annotator: Annotator,
    /// The numbers and colours since the last move, which are text if text follows them.
    lead_in: String,
}

impl Reader {
    fn read_comment<'a>(&mut self, (comment, rest): (&str, &'a str)) -> &'a str {
        self.annotator.note(comment::read(comment));
        rest
    }

    fn read_chunk(&mut self, chunk: &str) {
        let narrow_chunk = narrowed(chunk);
        self.lead_in.extend([" ", chunk]);
        if self.annotator.is_in_variation() && self.is_text(&narrow_chunk) {
            self.annotator.turn_to_text();
            self.annotator.comment(&std::mem::take(&mut self.lead_in));
            return;
        }
        self.read_mark(&narrow_chunk);
        let mut turns = Vec::new();
        for token in tokens(&narrow_chunk) {
            read_word(token.word, &mut turns);
            for turn in turns.drain(..) {
                self.annotator.play(turn, None);
                self.lead_in.clear();
            }
            self.read_mark(token.after);
        }
    }

    /// Whether a chunk is prose, or begins with a turn that cannot be played.
    fn is_text(&self, chunk: &str) -> bool {
        let mut turns = Vec::new();
        let has_prose = tokens(chunk).any(|token| {
            turns.truncate(1);
            matches!(read_word(token.word, &mut turns), Word::Prose | Word::NearMiss)
        });
        has_prose
            || self.annotator.is_text()
            || turns.first().is_some_and(|&turn| !self.annotator.can_play(turn, None))
    }

    /// Reads the marks that begin the text, such as `?!` or `!$14`.
    fn read_mark(&mut self, text: &str) {
        let mut note = Note::default();
        let numbered = text.trim_start_matches(['?', '!']);
        let suffix = &text[..text.len() - numbered.len()];
        note.glyphs.extend(Glyph::of_suffix(suffix.get(..2).unwrap_or(suffix)));
        // Each further number is a word of its own.
        if let Some(number) = numbered.strip_prefix('$') {
            let digits = number.split(|letter: char| !letter.is_ascii_digit()).next();
            note.glyphs.extend(digits.and_then(|digits| digits.parse().ok()).map(Glyph));
        }
        if !note.glyphs.is_empty() {
            self.annotator.note(note);
            self.lead_in.clear();
        }
    }
}
