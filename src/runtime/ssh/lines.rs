//! A guest in the line mode. A client that has asked for a terminal sends each key and echoes none,
//! so its lines are edited here. Any other edits them itself.

use crossterm::event::{Event, KeyCode};
use unicode_width::UnicodeWidthChar;

use crate::store::keys::Key;

/// More than any viewer takes, so that a longer line is refused and not cut short.
const LONGEST_LINE: usize = 4 << 10;

#[derive(Default)]
pub struct Lines {
    has_pty: bool,
    typed: String,
    unsent: String,
}

impl Lines {
    pub fn new(has_pty: bool) -> Self {
        Self { has_pty, ..Self::default() }
    }

    pub const fn line_end(has_pty: bool) -> &'static str {
        if has_pty { "\r\n" } else { "\n" }
    }

    pub fn say(&mut self, text: &str) {
        self.unsent += &text.replace('\n', Self::line_end(self.has_pty));
    }

    pub fn take_unsent(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.unsent).into_bytes()
    }

    fn echo(&mut self, text: &str) {
        if self.has_pty {
            self.say(text);
        }
    }

    fn erase(&mut self) {
        let columns = self.typed.pop().and_then(UnicodeWidthChar::width).unwrap_or(0);
        self.echo(&"\x08 \x08".repeat(columns));
    }

    /// What the event completes: a line, or with none in it the input.
    pub fn take(&mut self, event: &Event) -> Vec<Option<String>> {
        let Some(key) = event.as_key_event().map(Key::from) else { return Vec::new() };
        match (key.code, key.control) {
            (KeyCode::Enter, _) => {
                self.echo("\n");
                return vec![Some(std::mem::take(&mut self.typed))];
            }
            (KeyCode::Char('c'), true) => return vec![None],
            (KeyCode::Char('d'), true) if self.typed.is_empty() => return vec![None],
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => self.erase(),
            (KeyCode::Char('u'), true) => (0..self.typed.len()).for_each(|_| self.erase()),
            (KeyCode::Tab, _) => self.add(' '),
            (KeyCode::Char(letter), false) => self.add(letter),
            _ => {}
        }
        Vec::new()
    }

    fn add(&mut self, letter: char) {
        if self.typed.len() < LONGEST_LINE && !letter.is_control() {
            self.typed.push(letter);
            self.echo(letter.encode_utf8(&mut [0; 4]));
        }
    }

    /// The input has ended, perhaps without a last line break.
    pub fn finish(&mut self) -> Vec<Option<String>> {
        let last = Some(std::mem::take(&mut self.typed)).filter(|line| !line.is_empty());
        last.map(Some).into_iter().chain([None]).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::runtime::input::decoder::Decoder;

    fn typed(has_pty: bool, bytes: &str) -> (Vec<String>, String) {
        let mut lines = Lines::new(has_pty);
        let events = Decoder::new(100).decode(bytes.as_bytes(), Instant::now());
        let mut taken: Vec<_> = events.iter().flat_map(|event| lines.take(event)).collect();
        taken.extend(lines.finish());
        (taken.into_iter().flatten().collect(), String::from_utf8(lines.take_unsent()).unwrap())
    }

    #[test]
    fn either_line_break_ends_a_line_and_so_does_the_input() {
        let (lines, echo) = typed(false, "Zoë\nf5\n\nd6\rscore");
        assert_eq!(lines, ["Zoë", "f5", "", "d6", "score"]);
        assert_eq!(echo, "");
    }

    #[test]
    fn a_terminal_has_its_line_echoed_and_edited() {
        let (lines, echo) = typed(true, "xy\x15f6\x7f\x1b[A5\r");
        assert_eq!(lines, ["f5"]);
        assert_eq!(echo, "xy\x08 \x08\x08 \x08f6\x08 \x085\r\n");
    }
}
