//! A game in the terms that the database stores it in.

use itertools::join;
use serde::{Deserialize, Serialize};

use crate::games::othello::game_list::GameList;
use crate::records::othello::{Record, Tag, is_same_name, position_from_text, position_text};
use crate::rules::othello::{Color, Game, Outcome, Position, Square};

/// In the order of their numbers in a file.
pub const OUTCOMES: [Outcome; 4] =
    [Outcome::Unknown, Outcome::WonBy(Color::Black), Outcome::WonBy(Color::White), Outcome::Drawn];

/// What a game has in words. Each may be empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Text {
    Black,
    White,
    Event,
    Date,
    /// The position that it began in, unless that is the usual one.
    Start,
    /// The record as PGN, if its moves and the tags above are not all that there is to it.
    Source,
    /// The stored games that it was merged from as JSON, if no one of them says it all.
    Parts,
}

impl Text {
    pub const ALL: [Self; 7] =
        [Self::Black, Self::White, Self::Event, Self::Date, Self::Start, Self::Source, Self::Parts];
    pub const TAGS: [(Self, Tag); 4] = [
        (Self::Black, Tag::Black),
        (Self::White, Tag::White),
        (Self::Event, Tag::Event),
        (Self::Date, Tag::Date),
    ];
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    /// Squares, counted row by row from a1.
    pub moves: Vec<u8>,
    pub year: Option<u16>,
    /// Its place in [`OUTCOMES`].
    pub outcome: u8,
    pub texts: [String; Text::ALL.len()],
}

impl StoredGame {
    pub fn of(record: &Record) -> Self {
        let start = record.game().start();
        let mut texts: [String; Text::ALL.len()] = Default::default();
        for (text, tag) in Text::TAGS {
            texts[text as usize].push_str(record.tag(tag).unwrap_or_default());
        }
        if start != Position::default() {
            texts[Text::Start as usize] = position_text(&start);
        }
        if !record.is_plain() {
            texts[Text::Source as usize] = source(record);
        }
        let outcome = record.outcome();
        Self {
            moves: record.game().moves().iter().map(|played| played.square.index() as u8).collect(),
            year: record.year(),
            outcome: OUTCOMES.iter().position(|&each| each == outcome).unwrap_or(0) as u8,
            texts,
        }
    }

    pub fn text(&self, text: Text) -> &str {
        &self.texts[text as usize]
    }

    pub fn text_bytes(&self) -> usize {
        self.texts.iter().map(String::len).sum()
    }

    /// Both players, if it names both.
    pub fn players(&self) -> Option<[&str; 2]> {
        let players = [Text::Black, Text::White].map(|text| self.text(text));
        if players.contains(&"") { None } else { Some(players) }
    }

    /// All that it says besides its start and its moves.
    pub fn facts(&self) -> [&str; 5] {
        [Text::Black, Text::White, Text::Event, Text::Date, Text::Source]
            .map(|text| self.text(text))
    }

    fn start(&self) -> Position {
        match self.text(Text::Start) {
            "" => Position::default(),
            written => position_from_text(written).unwrap_or_default(),
        }
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        self.moves.iter().map(|&index| Square::from_index(index.into()))
    }

    /// Its start and its moves, in a form that is the same for each of their symmetries.
    pub fn canonical_game(&self) -> (Position, Vec<u8>) {
        let start = self.start();
        let (canonical, _) = start.canonical();
        let turned = |symmetry| {
            self.squares().map(|square| square.restored(symmetry).index() as u8).collect()
        };
        let symmetries = (0..8).filter(|&symmetry| start.transformed(symmetry) == canonical);
        (canonical, symmetries.map(turned).min().unwrap_or_default())
    }

    pub fn record(&self) -> Record {
        let whole = match self.text(Text::Source) {
            "" => None,
            tags if tags.ends_with(']') => {
                let pgn = format!("{tags}\n\n{}\n", join(self.squares(), " "));
                GameList::read(pgn.as_bytes()).records.pop()
            }
            source => GameList::read(source.as_bytes()).records.pop(),
        };
        let mut record = whole.unwrap_or_else(|| {
            Game::from_position(self.start()).followed_by(self.squares()).into()
        });
        for (text, tag) in Text::TAGS {
            record.set_tag(tag, self.text(text));
        }
        record
    }

    /// The stored games that it was merged from, or else itself.
    pub fn parts(&self) -> Vec<Self> {
        serde_json::from_str(self.text(Text::Parts)).unwrap_or_else(|_| vec![self.clone()])
    }

    /// Whether it says all that another stored game of the same moves does.
    pub fn holds(&self, other: &Self) -> bool {
        let is_held = |(ours, theirs): (&str, &str)| theirs.is_empty() || ours == theirs;
        if self.facts().into_iter().zip(other.facts()).all(is_held) {
            return true;
        }
        if self.plainly_differs_from(other) {
            return false;
        }
        let own = self.record();
        self.parts().iter().any(|part| part.facts() == other.facts())
            || merged(own.clone(), other.record()) == Some(own)
    }

    /// One stored game for two of the same moves, unless they disagree.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        if self.plainly_differs_from(other) {
            return None;
        }
        let mut entry = Self::of(&merged(self.record(), other.record())?);
        let parts = [self.parts(), other.parts()].concat();
        entry.texts[Text::Parts as usize] = serde_json::to_string(&parts).ok()?;
        Some(entry)
    }

    /// Most stored games can be told apart without the work of reading their records.
    fn plainly_differs_from(&self, other: &Self) -> bool {
        let differs = |text| {
            let (ours, theirs) = (self.text(text), other.text(text));
            !ours.is_empty() && !theirs.is_empty() && !is_same_name(ours, theirs)
        };
        [Text::Black, Text::White].into_iter().any(differs)
            || self.year.zip(other.year).is_some_and(|(ours, theirs)| ours != theirs)
    }
}

/// A look-up reads every byte of the database. So the PGN of a game without notes leaves out the
/// moves, and has a stand-in for each tag that the game holds, which lets many games share it.
fn source(record: &Record) -> String {
    if record.has_notes() {
        return record.write_stored().replace('\0', " ");
    }
    let mut unnamed = record.clone();
    for (_, tag) in Text::TAGS {
        if record.tag(tag).is_some() {
            unnamed.set_tag(tag, "x");
        }
    }
    let pgn = unnamed.write_stored();
    pgn.split("\n\n").next().unwrap_or_default().replace('\0', " ")
}

/// Merges records of the same moves in any symmetry. Notes name squares, so a record with notes is
/// never turned, and two that have them are merged only if they lie the same way.
fn merged(first: Record, second: Record) -> Option<Record> {
    let (fixed, turned) =
        if second.has_notes() && !first.has_notes() { (second, first) } else { (first, second) };
    let symmetry = (0..8).find(|&symmetry| turned.game().transformed(symmetry) == *fixed.game())?;
    if symmetry != 0 && turned.has_notes() {
        return None;
    }
    fixed.merged(&turned.transformed(symmetry))
}
