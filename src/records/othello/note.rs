//! What a record says about a move: its scores, marks and comment.

use std::fmt;

use itertools::join;

use super::extras::Extras;
use super::lines::printable_lines;
use crate::rules::othello::Color;

/// The final margin, in discs, that a move leads to for its player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Margin {
    /// Always finite.
    pub(super) discs: f64,
    /// How far the search looked, if the file says.
    pub(super) depth: Option<u8>,
    pub(super) is_exact: bool,
}

impl Eq for Margin {}

impl Margin {
    const WHOLE_BOARD: f64 = 64.0;

    pub fn whole(discs: i32, is_exact: bool) -> Self {
        let discs = f64::from(discs).clamp(-Self::WHOLE_BOARD, Self::WHOLE_BOARD);
        Self { discs, depth: None, is_exact }
    }

    /// An estimate such as `-3.75`, if a board can give it.
    pub(super) fn read(written: &str) -> Option<Self> {
        // Adding zero takes the sign off `-0.00`.
        let discs = written.trim().parse::<f64>().ok()? + 0.0;
        (discs.abs() <= Self::WHOLE_BOARD).then_some(Self { discs, depth: None, is_exact: false })
    }

    /// Turns a mover's margin into Black's, or Black's into the mover's.
    pub(super) fn flipped_for(self, mover: Color) -> Self {
        if mover == Color::Black { self } else { Self { discs: 0.0 - self.discs, ..self } }
    }
}

/// With two decimals, or as many more as it has.
impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = format!("{:.2}", self.discs);
        if short.parse() == Ok(self.discs) { f.write_str(&short) } else { self.discs.fmt(f) }
    }
}

/// `?` and `??`, the marks that the engine gives too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Mistake,
    Blunder,
}

/// Any mark, by its number among PGN's numeric annotation glyphs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Glyph(pub u8);

impl Glyph {
    /// The glyphs from `$1` on.
    const SUFFIXES: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

    pub fn of_suffix(written: &str) -> Option<Self> {
        (1..).zip(Self::SUFFIXES).find(|&(_, known)| known == written).map(|(at, _)| Self(at))
    }

    pub fn suffix(self) -> Option<&'static str> {
        Self::SUFFIXES.get(usize::from(self.0.checked_sub(1)?)).copied()
    }
}

impl From<Mark> for Glyph {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Mistake => Self(2),
            Mark::Blunder => Self(4),
        }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}

/// What is said about a move, or at the root about the whole game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Note {
    /// There are several where sources differ, and the first is the one to go by.
    pub margins: Vec<Margin>,
    pub(super) glyphs: Vec<Glyph>,
    /// Lines without control characters, with a blank one between paragraphs.
    pub comment: String,
    pub(super) extras: Extras,
}

impl Note {
    pub fn mark(&self) -> Option<Mark> {
        [Mark::Blunder, Mark::Mistake].into_iter().find(|&mark| self.glyphs.contains(&mark.into()))
    }

    /// The one of `!`, `?` and their pairs that the move has been given.
    pub fn sign(&self) -> Option<&'static str> {
        self.glyphs.iter().find_map(|glyph| glyph.suffix())
    }

    /// Gives the move the next of those signs, or after the last none.
    pub fn cycle_sign(&mut self) {
        let number =
            self.glyphs.iter().find(|glyph| glyph.suffix().is_some()).map_or(0, |each| each.0);
        self.glyphs.retain(|glyph| glyph.suffix().is_none());
        let next = Glyph(number + 1);
        if next.suffix().is_some() {
            self.glyphs.insert(0, next);
        }
    }

    pub fn set_comment(&mut self, text: &str) {
        self.comment = printable_lines(text);
    }

    /// Adds the engine's mark, unless the move has been given one of `!`, `?` and their pairs.
    pub fn suggest_mark(&mut self, mark: Mark) {
        if self.glyphs.iter().all(|glyph| glyph.suffix().is_none()) {
            self.glyphs.insert(0, mark.into());
        }
    }

    pub(super) fn add_glyph(&mut self, glyph: Glyph) {
        if !self.glyphs.contains(&glyph) {
            self.glyphs.push(glyph);
        }
    }

    /// Appends any text to the comment's last line.
    pub fn add_comment(&mut self, text: &str) {
        let text = printable_lines(text);
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push(' ');
        }
        self.comment += &text;
    }

    /// Appends all of another note.
    pub(super) fn add(&mut self, other: &Self) {
        self.margins.extend(&other.margins);
        other.glyphs.iter().for_each(|&glyph| self.add_glyph(glyph));
        self.add_comment(&other.comment);
        self.extras.append(&other.extras);
    }

    /// All of it as a comment, for a note that has no move to go with.
    pub(super) fn as_text(&self) -> String {
        let glyph = |glyph: &Glyph| glyph.suffix().map_or_else(|| glyph.to_string(), str::to_owned);
        let margins = self.margins.iter().map(|margin| format!("(score {margin})"));
        let extras = self.extras.iter().map(|extra| format!("({} {})", extra.name, extra.value));
        let parts = self.glyphs.iter().map(glyph).chain(margins).chain(extras);
        join(parts.chain([self.comment.clone()]), " ")
    }
}
