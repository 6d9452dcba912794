use std::borrow::Cow;
use std::collections::BTreeMap;

use itertools::join;

use super::date::IsoDate;
use super::decision::{Cause, Decision};
use super::extras::Extras;
use super::tree::{NodeId, Tree};
use super::{Format, Problem};
use crate::rules::othello::{Color, Game, Outcome, Position};
use crate::support::text;

/// A fact about a game that PGN, GGF and SGF can all carry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tag {
    /// The tournament or place.
    Event,
    /// When it was played, as the source wrote it.
    Date,
    /// Black's name.
    Black,
    /// White's name.
    White,
}

/// A legal game, with what is known about it. A lone position is a game without moves.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub(super) game: Game,
    pub(super) tags: BTreeMap<Tag, String>,
    /// The result, where the board does not show it.
    pub(super) decision: Option<Decision>,
    /// The game again, where it has variations or notes.
    annotated: Option<Box<Tree>>,
    /// How many of the first moves were dealt, and not chosen by the players.
    dealt: usize,
    /// The other tags and properties of its file.
    pub(super) extras: Extras,
    /// Its reader's first warning, which is taken out before the record is handed on.
    pub(super) warning: Option<Box<Problem>>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        let (tags, extras) = (BTreeMap::new(), Extras::default());
        Self { game, tags, decision: None, annotated: None, dealt: 0, extras, warning: None }
    }
}

impl Record {
    /// The game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// A tag's text, which is never empty and holds no control characters.
    pub fn tag(&self, tag: Tag) -> Option<&str> {
        self.tags.get(&tag).map(String::as_str)
    }

    /// Sets a tag, with spaces for any control characters. Empty text removes it.
    pub fn set_tag(&mut self, tag: Tag, value: &str) {
        match text::printable(value) {
            value if value.is_empty() => self.tags.remove(&tag),
            value => self.tags.insert(tag, value),
        };
    }

    /// Gives a side a rating, in a record that has none.
    pub(crate) fn add_rating(&mut self, color: Color, rating: u16) {
        let name = if color == Color::Black { "BlackElo" } else { "WhiteElo" };
        self.extras.add(super::Format::Pgn, name, &rating.to_string());
    }

    pub(crate) fn year(&self) -> Option<u16> {
        IsoDate::read(self.tag(Tag::Date)?)?.text.get(..4)?.parse().ok()
    }

    pub(crate) fn dealt(&self) -> usize {
        self.dealt.min(self.game.moves().len())
    }

    pub(crate) const fn set_dealt(&mut self, moves: usize) {
        self.dealt = moves;
    }

    /// Ends the game with a loss for a side, whatever is on the board.
    pub(crate) fn set_loser(&mut self, loser: Color, cause: Cause) {
        self.decision = Some(Decision::won_by(!loser).caused_by(Some(cause)));
    }

    /// The game under a symmetry, unless it has notes, which name their squares.
    pub(crate) fn transformed(self, symmetry: u8) -> Self {
        if self.annotated.is_some() {
            self
        } else {
            Self { game: self.game.transformed(symmetry), ..self }
        }
    }

    pub(crate) fn has_names(&self) -> bool {
        self.tag(Tag::Black).or(self.tag(Tag::White)).is_some()
    }

    /// Whether its moves are a game that somebody played, and not just a line.
    pub(crate) fn is_played(&self) -> bool {
        !self.game.moves().is_empty() && (self.has_names() || self.result().is_some())
    }

    /// Whether the two have the same moves, players, event and date.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        self.game == other.game && self.tags == other.tags
    }

    /// Whether it differs at most in its tags, or else in how far it goes.
    pub(crate) fn is_edit_of(&self, other: &Self) -> bool {
        let (own, others) = (self.game.moves(), other.game.moves());
        let is_one_line = self.game.start() == other.game.start()
            && (own.starts_with(others) || others.starts_with(own));
        self.game == other.game || is_one_line && self.tags == other.tags
    }

    pub(crate) const fn has_notes(&self) -> bool {
        self.annotated.is_some()
    }

    /// Whether the game and the tags are all that there is to it.
    pub(crate) const fn is_plain(&self) -> bool {
        self.decision.is_none()
            && self.annotated.is_none()
            && self.dealt == 0
            && self.extras.is_empty()
    }

    /// The game with its variations and notes.
    pub(crate) fn tree(&self) -> Tree {
        self.annotated.as_deref().map_or_else(|| Tree::from(&self.game), Tree::clone)
    }

    /// The record with the game, variations and notes of a tree. A resignation or an awarded
    /// result stays only if the game is the same.
    pub(crate) fn with_tree(mut self, tree: Tree) -> Self {
        let game = tree.game_to(tree.end());
        if game != self.game {
            (self.game, self.decision) = (game, None);
        }
        self.annotate(tree);
        self
    }

    /// Takes the variations and notes of a tree of the same game.
    pub(super) fn annotate(&mut self, tree: Tree) {
        self.annotated = if tree.is_bare() { None } else { Some(Box::new(tree)) };
    }

    /// The tree, unless it is the game alone.
    pub(super) fn annotations(&self) -> Option<&Tree> {
        self.annotated.as_deref()
    }

    /// A file has variations only of a game's moves, so a game with none takes its first line.
    pub(super) fn with_moves_to_vary(&self) -> Cow<'_, Self> {
        match self.annotations() {
            Some(tree) if tree.end() == NodeId::ROOT => {
                let mut tree = tree.clone();
                while let Some(&next) = tree.children(tree.end()).first() {
                    tree.end_at(next);
                }
                Cow::Owned(self.clone().with_tree(tree))
            }
            _ => Cow::Borrowed(self),
        }
    }

    /// Where the game stands. A lone position stays as written, even if its side must pass.
    pub(crate) fn last_position(&self) -> Position {
        if self.game.moves().is_empty() { self.game.start() } else { self.game.position() }
    }

    /// A side's name, or else its colour.
    pub(crate) fn player(&self, color: Color) -> String {
        let tag = if color == Color::Black { Tag::Black } else { Tag::White };
        self.tag(tag).map_or_else(|| color.to_string(), str::to_owned)
    }

    /// Each tag that is set, under its name in some format.
    pub(super) fn tags_named<'a>(
        &'a self,
        names: &'a TagNames,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        names.iter().filter_map(|&(tag, name)| Some((name, self.tag(tag)?)))
    }

    pub(super) fn set_tag_named(&mut self, names: &TagNames, name: &str, value: &str) {
        if let Some(&(tag, _)) = names.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)) {
            self.set_tag(tag, value);
        }
    }

    /// How the game ended, if it did.
    pub(super) fn result(&self) -> Option<Decision> {
        self.decision.or_else(|| Decision::on_board(&self.game.position()))
    }

    /// Whether its result includes all of one that a file stated.
    pub(super) fn tells(&self, stated: Decision) -> bool {
        self.result().is_some_and(|result| result.merged(stated) == Some(result))
    }

    /// Keeps a result that says more than the record's, or something else, for its own format.
    pub(super) fn keep_result(&mut self, format: Format, name: &str, written: &str) {
        if !matches!(text::printable(written).as_str(), "" | "?" | "*") {
            self.extras.add(format, name, written);
        }
    }

    /// Whether a file that states this beside the moves reads back with the record's result.
    pub(super) fn is_decided_by(&self, stated: Option<Decision>) -> bool {
        match stated {
            Some(stated) if stated.cause.is_none() && self.game.position().is_over() => {
                self.decision.is_none()
            }
            _ => self.decision == stated,
        }
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.result().map_or(Outcome::Unknown, Decision::outcome)
    }

    /// How the game ended, if the board does not show it: `White resigned`.
    pub(crate) fn ending(&self) -> Option<String> {
        self.decision.map(|decision| decision.to_string())
    }

    /// The tournament score of a game that was played out, as in `31-33`. Black's number is first,
    /// and the empty squares go to the winner.
    pub(crate) fn score(&self) -> Option<String> {
        if self.decision.is_some() {
            return None;
        }
        Decision::on_board(&self.game.position())?.score()
    }

    /// The discs on the board, as in `Black 31, White 32`.
    pub(crate) fn disc_counts(&self) -> String {
        let end = self.game.position();
        join(Color::BOTH.map(|color| format!("{color} {}", end.count(color))), ", ")
    }
}

pub(super) type TagNames = [(Tag, &'static str); 4];
