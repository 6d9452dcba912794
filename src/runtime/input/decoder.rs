//! A terminal's bytes as events. termina parses them, since crossterm's parser is private.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::{Parser, event as vt};

use super::sequence::{self, END_OF_PASTE, ESC, START_OF_PASTE};
use crate::runtime::survey::Survey;
use crate::tui::look::Support;

const CTRL_C: u8 = 3;
/// No key sends more bytes than this.
const LONGEST_KEY: usize = 8;
/// Only waiting tells the Esc key from the start of a sequence, whose bytes a slow link may part.
const ESCAPE_WAIT: Duration = Duration::from_millis(50);
/// A paste or a sequence that has been silent for so long will not go on.
const SILENCE: Duration = Duration::from_secs(1);

/// It reads no clock. Its owner waits for bytes until the [deadline](Self::deadline), and calls
/// [`time_out`](Self::time_out) if none have come, so an owner who is late parts no sequence.
pub struct Decoder {
    /// What has come of a sequence that is not yet whole.
    pending: Vec<u8>,
    /// An Esc came just before it. Some terminals send Alt with an arrow so.
    follows_escape: bool,
    longest: usize,
    last_input: Option<Instant>,
    survey: Survey,
}

impl Decoder {
    /// Of a longer paste than `longest` bytes, only the start is kept.
    pub fn new(longest: usize) -> Self {
        Self {
            pending: Vec::new(),
            follows_escape: false,
            longest,
            last_input: None,
            survey: Survey::default(),
        }
    }

    /// What the terminal has answered since the last time, among the keys.
    pub fn take_answer(&mut self) -> Option<Support> {
        self.survey.take_answer()
    }

    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let last_input = self.last_input.replace(now);
        let is_after_silence = last_input.is_some_and(|last| now.duration_since(last) >= SILENCE);
        let may_be_a_key = bytes.len() <= LONGEST_KEY && !END_OF_PASTE.ends_with(bytes);
        // A paste that never ends would swallow every later key.
        if self.pending.starts_with(START_OF_PASTE) && is_after_silence && may_be_a_key {
            self.drop_pending();
        }
        let (bytes, is_interrupted) = match bytes {
            [before @ .., CTRL_C] => (before, true),
            _ => (bytes, false),
        };
        let mut events = Vec::new();
        for &byte in bytes {
            self.take(byte, &mut events);
        }
        if is_interrupted {
            self.drop_pending();
            events.push(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
        }
        events
    }

    /// Until when the rest of a sequence may come; none if there is nothing to give up on.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match self.pending[..] {
            [] => return None,
            _ if self.pending.starts_with(START_OF_PASTE) => return None,
            [ESC] | [ESC, ESC | b'O' | b'P' | b']' | b'_'] => ESCAPE_WAIT,
            _ => SILENCE,
        };
        Some(self.last_input? + wait)
    }

    /// Nothing has come by the deadline, so what is pending is Esc, or is dropped.
    pub fn time_out(&mut self) -> Vec<Event> {
        let escapes = match self.pending[..] {
            [ESC] => 1,
            [ESC, ESC] => 2,
            _ => 0,
        };
        self.drop_pending();
        vec![escape(); escapes]
    }

    fn drop_pending(&mut self) {
        self.pending.clear();
        self.follows_escape = false;
    }

    fn take(&mut self, byte: u8, events: &mut Vec<Event>) {
        if self.pending == [ESC, ESC] {
            self.pending.pop();
            self.follows_escape = matches!(byte, b'[' | b'O');
            if !self.follows_escape {
                events.push(escape());
            }
        }
        if !sequence::goes_on_with(&self.pending, byte) {
            self.drop_pending();
        }
        self.pending.push(byte);
        if sequence::is_whole(&self.pending) {
            let whole = std::mem::take(&mut self.pending);
            let event = if self.survey.hear(&whole) { None } else { event_of(&whole) };
            if std::mem::take(&mut self.follows_escape) && !matches!(event, Some(Event::Key(_))) {
                events.push(escape());
            }
            events.extend(event);
        } else if self.pending.len().saturating_sub(END_OF_PASTE.len()) >= self.longest {
            // The latest bytes stay, since they may be the start of its end.
            self.pending.remove(self.longest);
        }
    }
}

fn escape() -> Event {
    Event::Key(KeyCode::Esc.into())
}

fn event_of(whole: &[u8]) -> Option<Event> {
    let mut parser = Parser::default();
    match sequence::keypad_character(whole) {
        Some(character) => parser.parse(&[character], false),
        None => parser.parse(whole, false),
    }
    converted(parser.pop()?)
}

fn converted(event: termina::Event) -> Option<Event> {
    // The arcade would take these for AltGr, which is how Windows reports that.
    let alt_gr = vt::Modifiers::CONTROL | vt::Modifiers::ALT;
    match event {
        termina::Event::Key(key) if key.modifiers.contains(alt_gr) => None,
        termina::Event::Key(key) if key.kind != vt::KeyEventKind::Release => {
            Some(Event::Key(KeyEvent::new(key_code(key.code)?, modifiers(key.modifiers))))
        }
        termina::Event::Mouse(mouse) => Some(Event::Mouse(MouseEvent {
            kind: mouse_kind(mouse.kind)?,
            column: mouse.column,
            row: mouse.row,
            modifiers: modifiers(mouse.modifiers),
        })),
        termina::Event::FocusIn => Some(Event::FocusGained),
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

    /// What reads give, each so many milliseconds after the start, to a reader who keeps every
    /// deadline.
    fn decoded(reads: &[(u64, impl AsRef<[u8]>)]) -> Vec<String> {
        let mut decoder = Decoder::new(64);
        let start = Instant::now();
        let mut events = Vec::new();
        for (time, bytes) in reads {
            let now = start + Duration::from_millis(*time);
            if decoder.deadline().is_some_and(|deadline| deadline <= now) {
                events.extend(decoder.time_out());
            }
            events.extend(decoder.decode(bytes.as_ref(), now));
        }
        if decoder.deadline().is_some() {
            events.extend(decoder.time_out());
        }
        let told = |event| match event {
            Event::Key(key) if Key::with_alt(key).is_some() => format!("alt-{}", Key::from(key)),
            Event::Key(key) => Key::from(key).to_string(),
            Event::Paste(text) => format!("paste {text}"),
            Event::Mouse(mouse) => format!("{:?} {} {}", mouse.kind, mouse.column, mouse.row),
            other => format!("{other:?}"),
        };
        events.into_iter().map(told).collect()
    }

    #[test]
    fn keys_and_clicks_are_read_and_unknown_sequences_passed_over() {
        let read = decoded(&[(0, "Q\x1b[E\x1b[A\r\x1b[<0;3;5Mй"), (1, "\x1b")]);
        assert_eq!(read, ["Q", "up", "enter", "Down(Left) 2 4", "й", "esc"]);
    }

    #[test]
    fn a_sequence_reads_the_same_however_its_bytes_are_parted() {
        for (sequence, expected) in [
            ("\x1b[A", "up"),
            ("\x1bOD", "left"),
            ("\x1b\x1b[D", "left"),
            ("\x1b[1;5C", "right"),
            ("\x1b[5~", "pageup"),
            ("\x1b[[A", "f1"),
            ("\x1bOM", "enter"),
            ("\x1bOk", "+"),
            ("\x1bOu", "5"),
            ("\x1bb", "alt-b"),
            ("\x1bй", "alt-й"),
            ("\x1b\x7f", "alt-backspace"),
            ("\x1b[<0;3;5M", "Down(Left) 2 4"),
            ("\x1b[M #%", "Down(Left) 2 4"),
            ("\x1b[200~f5\x1b[201~", "paste f5"),
            ("🎲", "🎲"),
        ] {
            for gap in [0, 1, 40] {
                let reads: Vec<_> =
                    (0..).map(|n| n * gap).zip(sequence.as_bytes().chunks(1)).collect();
                assert_eq!(decoded(&reads), [expected], "{sequence:?}, {gap} ms apart");
            }
        }
    }

    #[test]
    fn a_terminals_answers_are_no_keys_and_lose_none_however_they_are_parted() {
        use ratatui::layout::Size;

        use crate::tui::look::Protocol::{Iterm2, Kitty, Sixel};

        const KITTY: &str = "\x1b_Gi=31;OK\x1b\\";
        for (name, kitty, attributes, protocol) in [
            ("kitty(0.41.1)", KITTY, "62;", Some(Kitty)),
            ("Konsole 24.12", KITTY, "62;1;4", Some(Kitty)),
            ("WezTerm 20240203", KITTY, "65;4;6;18;22", Some(Iterm2)),
            ("iTerm2 3.5.0", "", "62;4", Some(Iterm2)),
            ("foot(1.21.0)", "\x1b_Gi=31;ENOTSUPPORTED:q\x1b\\", "62;4;22", Some(Sixel)),
            ("XTerm(379)", "", "4;1;2;6;9;15;16;22", None),
            ("tmux 3.5a", "", "1;2;4", None),
        ] {
            let bytes = format!(
                "j\x1b[6;20;10t\x1bP>|{name}\x1b\\\x1b[A\x1b[?1;0;256S\x1b{kitty}\x1b[?{attributes}ck"
            );
            for length in [1, 5, bytes.len()] {
                let reads: Vec<_> = (0..).zip(bytes.as_bytes().chunks(length)).collect();
                assert_eq!(decoded(&reads), ["j", "up", "esc", "k"], "{name}");
            }
            let mut decoder = Decoder::new(64);
            decoder.decode(bytes.as_bytes(), Instant::now());
            let support =
                Support { protocol, cell: Some(Size::new(10, 20)), sixel_colors: Some(256) };
            assert_eq!(
                [decoder.take_answer(), decoder.take_answer()],
                [Some(support), None],
                "{name}"
            );
        }
    }

    #[test]
    fn esc_alone_is_a_key_after_a_short_wait() {
        assert_eq!(decoded(&[(0, "\x1b"), (50, "q")]), ["esc", "q"]);
        assert_eq!(decoded(&[(0, "\x1b"), (30, "\x1b"), (60, "\x1b")]), ["esc"; 3]);
        assert_eq!(decoded(&[(0, "\x1b"), (1, "\x1b[<35;3;5M")]), ["esc", "Moved 2 4"]);
    }

    #[test]
    fn a_reader_who_is_late_for_the_rest_of_an_arrow_still_gets_the_arrow() {
        let (mut decoder, start) = (Decoder::new(64), Instant::now());
        assert_eq!(decoder.decode(b"\x1b", start), []);
        assert_eq!(decoder.decode(b"[A", start + 2 * SILENCE), [Event::Key(KeyCode::Up.into())]);
        assert_eq!(decoder.deadline(), None);
    }

    #[test]
    fn what_means_nothing_here_does_not_take_the_next_key() {
        let reports: [&[u8]; 4] = [b"\x1b]11;rgb:0/0/0\x07", b"\x1b[?1;2x", b"\x1b[3$", b"\xe9"];
        let with_alt: [&[u8]; 4] = [b"\x1bO", b"\x1bP", b"\x1b]", b"\x1b\x11"];
        for bytes in reports.into_iter().chain(with_alt) {
            assert_eq!(decoded(&[(0, bytes), (100, b"r")]), ["r"], "{bytes:?}");
        }
    }

    #[test]
    fn keys_follow_a_long_drag_and_a_paste_over_the_limit_at_once() {
        let mut reads = vec![(0, "\x1b[<32;10;10M"); 900];
        reads.push((0, "q"));
        assert_eq!(decoded(&reads), ["q"]);

        let paste = format!("\x1b[200~f5{}\x1b[201~r", "q".repeat(9000));
        let kept = format!("paste f5{}", "q".repeat(56));
        assert_eq!(decoded(&[(0, paste)]), [&kept, "r"]);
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
            assert_eq!(
                decoded(&[(0, noise.as_str()), (1, "\x03")]).pop().unwrap(),
                "ctrl-c",
                "{noise:?}"
            );
        }
    }
}
