//! A terminal's bytes as events. termina parses them, since crossterm's parser is private.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::{Parser, event as vt};

const CTRL_C: u8 = 3;
/// No key sends more bytes than this.
const LONGEST_KEY: usize = 8;
/// A paste or a sequence that has been silent for so long will not go on.
const SILENCE: Duration = Duration::from_secs(1);
const END_OF_PASTE: &[u8] = b"\x1b[201~";

#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    last_input: Option<Instant>,
}

impl Decoder {
    /// Drops what has come of a sequence that is too long. The rest of a paste is still no keys.
    #[cfg(feature = "ssh")]
    pub fn abandon(&mut self) {
        self.parser = Parser::default();
        self.parser.parse(b"\x1b[200~", true);
    }

    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let last_input = self.last_input.replace(now);
        let is_after_silence = last_input.is_some_and(|last| now.duration_since(last) >= SILENCE);
        // A sequence that never ends would swallow every later key.
        if is_after_silence && bytes.len() <= LONGEST_KEY && !END_OF_PASTE.ends_with(bytes) {
            self.parser = Parser::default();
        }
        let (bytes, is_interrupted) = match bytes {
            [before @ .., CTRL_C] => (before, true),
            _ => (bytes, false),
        };
        self.parser.parse(bytes, false);
        let mut events: Vec<Event> =
            std::iter::from_fn(|| self.parser.pop()).filter_map(converted).collect();
        if is_interrupted {
            self.parser = Parser::default();
            events.push(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
        }
        events
    }
}

fn converted(event: termina::Event) -> Option<Event> {
    match event {
        termina::Event::Key(key) if key.kind != vt::KeyEventKind::Release => {
            Some(Event::Key(KeyEvent::new(key_code(key.code)?, modifiers(key.modifiers))))
        }
        termina::Event::Mouse(mouse) => Some(Event::Mouse(MouseEvent {
            kind: mouse_kind(mouse.kind)?,
            column: mouse.column,
            row: mouse.row,
            modifiers: modifiers(mouse.modifiers),
        })),
        termina::Event::Paste(text) => Some(Event::Paste(text)),
        _ => None,
    }
}

const fn key_code(code: vt::KeyCode) -> Option<KeyCode> {
    Some(match code {
        vt::KeyCode::Char(letter) => KeyCode::Char(letter),
        vt::KeyCode::Function(number) => KeyCode::F(number),
        vt::KeyCode::Enter => KeyCode::Enter,
        vt::KeyCode::Escape => KeyCode::Esc,
        vt::KeyCode::Tab => KeyCode::Tab,
        vt::KeyCode::BackTab => KeyCode::BackTab,
        vt::KeyCode::Backspace => KeyCode::Backspace,
        vt::KeyCode::Delete => KeyCode::Delete,
        vt::KeyCode::Up => KeyCode::Up,
        vt::KeyCode::Down => KeyCode::Down,
        vt::KeyCode::Left => KeyCode::Left,
        vt::KeyCode::Right => KeyCode::Right,
        vt::KeyCode::Home => KeyCode::Home,
        vt::KeyCode::End => KeyCode::End,
        vt::KeyCode::PageUp => KeyCode::PageUp,
        vt::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}

fn modifiers(held: vt::Modifiers) -> KeyModifiers {
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::CONTROL, held.contains(vt::Modifiers::CONTROL));
    modifiers.set(KeyModifiers::ALT, held.contains(vt::Modifiers::ALT));
    modifiers
}

const fn mouse_kind(kind: vt::MouseEventKind) -> Option<MouseEventKind> {
    Some(match kind {
        vt::MouseEventKind::Down(vt::MouseButton::Left) => MouseEventKind::Down(MouseButton::Left),
        vt::MouseEventKind::Down(vt::MouseButton::Right) => {
            MouseEventKind::Down(MouseButton::Right)
        }
        vt::MouseEventKind::Moved => MouseEventKind::Moved,
        vt::MouseEventKind::ScrollUp => MouseEventKind::ScrollUp,
        vt::MouseEventKind::ScrollDown => MouseEventKind::ScrollDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::store::keys::Key;

    /// What reads give, each so many milliseconds after the start.
    fn decoded(reads: &[(u64, &str)]) -> Vec<String> {
        let mut decoder = Decoder::default();
        let start = Instant::now();
        let events = reads.iter().flat_map(|&(time, bytes)| {
            decoder.decode(bytes.as_bytes(), start + Duration::from_millis(time))
        });
        let told = |event| match event {
            Event::Key(key) => Key::from(key).to_string(),
            Event::Paste(text) => format!("paste {text}"),
            Event::Mouse(mouse) => format!("{:?} {} {}", mouse.kind, mouse.column, mouse.row),
            other => format!("{other:?}"),
        };
        events.map(told).collect()
    }

    #[test]
    fn keys_and_clicks_are_read_and_unknown_sequences_passed_over() {
        let read = decoded(&[(0, "Q\x1b[E\x1b[A\r\x1b[<0;3;5Mй"), (1, "\x1b")]);
        assert_eq!(read, ["Q", "up", "enter", "Down(Left) 2 4", "й", "esc"]);
    }

    #[test]
    fn a_paste_stays_text_however_slowly_it_comes() {
        let reads = [(0, "\x1b[200~q\x03q"), (3000, " and so on and on"), (6000, "\x1b[201~")];
        assert_eq!(decoded(&reads), ["paste q\x03q and so on and on"]);
    }

    #[test]
    fn a_sequence_that_never_ends_swallows_neither_ctrl_c_nor_later_keys() {
        for open in ["\x1b[200~f5", "\x1b]", "\x1bP", "\x1b[12"] {
            assert_eq!(decoded(&[(0, open), (1, "\x03")]), ["ctrl-c"], "{open:?}");
            assert_eq!(decoded(&[(0, open), (1500, "q")]), ["q"], "{open:?}");
        }
    }

    #[test]
    fn no_run_of_bytes_panics_or_hides_ctrl_c() {
        let pieces =
            "\x1b \x1b[ \x1b[< \x1b[M \x1b] \x1bP \x1b\\ \x07 ; : 0 1 200 99999 ~ M m R u ? $ r é";
        let pieces: Vec<&str> = pieces.split(' ').collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..50_000 {
            let length = rng.random_range(1..9);
            let noise: String = (0..length).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
            assert_eq!(decoded(&[(0, &noise), (1, "\x03")]).pop().unwrap(), "ctrl-c", "{noise:?}");
        }
    }
}
