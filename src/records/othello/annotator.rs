//! Adds a file's variations and notes to a game that has been read already. Whatever they hold,
//! they can neither change that game nor fail it.

use super::Record;
use super::tokens::Turn;
use super::tree::{NodeId, Note, Tree};
use crate::rules::othello::Color;

/// The moves of one game with its variations. Any more are kept as text.
const MOST_MOVES: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// A variation, before its first move.
    Opened,
    Moves,
    /// After something that could not be played.
    Text,
}

#[derive(Clone, Copy)]
struct Line {
    /// Where its next move is played.
    tip: NodeId,
    /// The move that notes are about.
    subject: NodeId,
    stage: Stage,
}

pub(super) struct Annotator {
    tree: Tree,
    line: Line,
    outer_lines: Vec<Line>,
    /// What is said before a variation's first move, and belongs to that move.
    preface: Note,
}

impl Annotator {
    pub fn new(record: &Record) -> Self {
        let line = Line { tip: NodeId::ROOT, subject: NodeId::ROOT, stage: Stage::Moves };
        Self { tree: record.tree(), line, outer_lines: Vec::new(), preface: Note::default() }
    }

    pub const fn is_in_variation(&self) -> bool {
        !self.outer_lines.is_empty()
    }

    pub fn is_text(&self) -> bool {
        self.line.stage == Stage::Text
    }

    /// Remembers the place, for the variations that SGF lists after the game's own line.
    pub fn open_same_line(&mut self) {
        self.outer_lines.push(self.line);
    }

    /// Begins a variation that follows the last move, as in SGF.
    pub fn open_continuation(&mut self) {
        self.open(self.line.tip);
    }

    /// Begins a variation that replaces the last move, as in PGN.
    pub fn open_alternative(&mut self) {
        self.open(self.tree.parent(self.line.subject).unwrap_or(NodeId::ROOT));
    }

    fn open(&mut self, tip: NodeId) {
        self.spell_out_preface();
        self.outer_lines.push(self.line);
        let stage = if self.is_text() { Stage::Text } else { Stage::Opened };
        self.line = Line { tip, stage, ..self.line };
    }

    pub fn close(&mut self) {
        self.spell_out_preface();
        self.line = self.outer_lines.pop().unwrap_or(self.line);
    }

    /// Takes the rest of the variation as a comment.
    pub fn turn_to_text(&mut self) {
        self.spell_out_preface();
        self.line.stage = Stage::Text;
    }

    pub fn can_play(&self, turn: Turn<'_>, color: Option<Color>) -> bool {
        let tip = self.line.tip;
        let position = self.tree.position(tip);
        match turn {
            _ if self.is_text() => false,
            Turn::Malformed(_) => false,
            Turn::Pass if self.tree.has_pass_after(tip) => color != Some(position.turn()),
            Turn::Pass => position.is_over(),
            Turn::Disc(_) if color == Some(!position.turn()) => false,
            Turn::Disc(square) if self.tree.child(tip, square).is_some() => true,
            Turn::Disc(square) => self.has_room() && position.legal_moves().contains(square),
        }
    }

    /// A game without moves has no room, since its first variation would be written as the game.
    fn has_room(&self) -> bool {
        self.tree.end() != NodeId::ROOT && self.tree.moves_added() < MOST_MOVES
    }

    pub fn play(&mut self, turn: Turn<'_>, color: Option<Color>) {
        if !self.can_play(turn, color) {
            self.turn_to_text();
            match turn {
                Turn::Disc(square) => self.comment(&square.to_string()),
                Turn::Pass => self.comment("pass"),
                Turn::Malformed(written) => self.comment(written),
            }
        } else if let Turn::Disc(square) = turn
            && let Ok(node) = self.tree.play(self.line.tip, square)
        {
            self.line = Line { tip: node, subject: node, stage: Stage::Moves };
            self.tree.note_mut(node).add(&std::mem::take(&mut self.preface));
        }
    }

    pub fn comment(&mut self, text: &str) {
        match self.line.stage {
            Stage::Opened => self.preface.add_comment(text),
            Stage::Moves | Stage::Text => self.tree.note_mut(self.line.subject).add_comment(text),
        }
    }

    /// Adds a note as files have it, with its margins from Black's side. What has no move to go
    /// with is kept as text.
    pub fn note(&mut self, mut written: Note) {
        match self.line.stage {
            Stage::Moves => {
                let mover = self.tree.mover(self.line.subject);
                written.margins.iter_mut().for_each(|margin| *margin = margin.flipped_for(mover));
                self.tree.note_mut(self.line.subject).add(&written);
            }
            Stage::Opened => {
                // A score before a move is not that move's.
                let margins = std::mem::take(&mut written.margins);
                self.comment(&Note { margins, ..Note::default() }.as_text());
                self.preface.add(&written);
            }
            Stage::Text => self.comment(&written.as_text()),
        }
    }

    /// Keeps what was said in a variation that has turned out to have no first move.
    fn spell_out_preface(&mut self) {
        let preface = std::mem::take(&mut self.preface);
        self.tree.note_mut(self.line.subject).add_comment(&preface.as_text());
    }

    pub fn finish(self, mut record: Record) -> Record {
        record.annotate(self.tree);
        record
    }
}
