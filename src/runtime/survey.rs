//! Asking a terminal what pictures it can show, and reading its answers.

use ratatui::layout::Size;

use crate::tui::look::{Protocol, Question, Support};

/// Each ends by asking for the device's attributes, which every terminal gives.
pub const fn text_of(question: Question) -> &'static str {
    match question {
        // A cell's size, the terminal's name, its sixel colours, and whether it takes a kitty picture.
        Question::Everything => {
            "\x1b[16t\x1b[>0q\x1b[?1;1;0S\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[c"
        }
        Question::CellSize => "\x1b[16t\x1b[c",
    }
}

/// These answer for themselves, whatever the terminal outside them can show.
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];
/// These show iTerm2's pictures. There is no question for that, but they give their names.
const SPEAKERS_OF_ITERM2: [&str; 3] = ["iterm2", "wezterm", "mintty"];

/// What a terminal has answered so far.
#[derive(Default)]
pub struct Survey {
    name: String,
    speaks_kitty: bool,
    speaks_sixel: bool,
    cell: Option<Size>,
    sixel_colors: Option<u16>,
    /// The last answer to a question has come.
    is_complete: bool,
}

fn numbers(text: &str) -> Vec<u16> {
    text.split(';').map(|number| number.parse().unwrap_or(0)).collect()
}

impl Survey {
    /// Says whether a whole sequence is an answer, and so no key.
    pub fn hear(&mut self, sequence: &[u8]) -> bool {
        let text = str::from_utf8(sequence).unwrap_or_default();
        let between = |start, end| text.strip_prefix(start)?.strip_suffix(end);
        if let Some(reply) = between("\x1b_G", "\x1b\\") {
            self.speaks_kitty |= reply == "i=31;OK";
        } else if let Some(name) = between("\x1bP>|", "\x1b\\") {
            self.name = name.to_lowercase();
        } else if let Some(size) = between("\x1b[6;", "t") {
            self.cell = match numbers(size)[..] {
                [height, width] if height > 0 && width > 0 => Some(Size::new(width, height)),
                _ => None,
            };
        } else if let Some(colors) = between("\x1b[?1;", "S") {
            self.sixel_colors = match numbers(colors)[..] {
                [0, colors] if colors >= 2 => Some(colors),
                _ => None,
            };
        } else if let Some(attributes) = between("\x1b[?", "c") {
            // The first number is the model.
            self.speaks_sixel = numbers(attributes).iter().skip(1).any(|&attribute| attribute == 4);
            self.is_complete = true;
        } else {
            return false;
        }
        true
    }

    /// Once for each question that has been answered.
    pub fn take_answer(&mut self) -> Option<Support> {
        let is_one_of = |names: [&str; 3]| names.iter().any(|name| self.name.starts_with(name));
        let protocol = if is_one_of(MULTIPLEXERS) {
            None
        } else if is_one_of(SPEAKERS_OF_ITERM2) {
            Some(Protocol::Iterm2)
        } else if self.speaks_kitty {
            Some(Protocol::Kitty)
        } else {
            self.speaks_sixel.then_some(Protocol::Sixel)
        };
        let support = Support { protocol, cell: self.cell, sixel_colors: self.sixel_colors };
        std::mem::take(&mut self.is_complete).then_some(support)
    }
}
