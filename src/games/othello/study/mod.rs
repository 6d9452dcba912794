//! The analysis board's state: a game with its variations, a place in them, and the engine's
//! critique of each move. It is a copy, so nothing here reaches a game in play or its result.

mod critiques;
mod editing;
pub mod files;
pub mod kept;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use self::editing::History;
use super::coaching::review::Critique;
use crate::records::othello::Record;
use crate::records::othello::tree::{NodeId, Tree};
use crate::rules::othello::{Game, Position, Square};

pub struct Study {
    /// Its tags are the study's, and its moves are as they were when it was opened.
    heading: Record,
    tree: Tree,
    /// The main line is a game that was played, so it neither grows nor loses moves.
    is_game: bool,
    here: NodeId,
    /// The end of the line that is being looked at. It stays as `here` steps back along it.
    tip: NodeId,
    critiques: HashMap<NodeId, Critique>,
    /// The moves whose critique is the final one.
    settled: HashSet<NodeId>,
    history: History,
}

impl Study {
    pub fn new(record: Record, is_game: bool) -> Self {
        let tree = record.tree();
        Self {
            here: NodeId::ROOT,
            tip: tree.end(),
            heading: record,
            tree,
            is_game,
            critiques: HashMap::new(),
            settled: HashSet::new(),
            history: History::default(),
        }
    }

    /// For the names, the event and the date.
    pub const fn heading(&self) -> &Record {
        &self.heading
    }

    /// All that the player has made of it.
    pub fn record(&self) -> Record {
        self.heading.clone().with_tree(self.tree.clone())
    }

    pub const fn is_game(&self) -> bool {
        self.is_game
    }

    pub const fn tree(&self) -> &Tree {
        &self.tree
    }

    pub const fn here(&self) -> NodeId {
        self.here
    }

    pub fn position(&self) -> Position {
        self.tree.position(self.here)
    }

    /// The moves that lead to the board.
    pub fn so_far(&self) -> Game {
        self.tree.game_to(self.here)
    }

    /// The moves of the line being looked at, from the first to the last.
    pub fn line(&self) -> Vec<NodeId> {
        self.tree.path(self.tip)
    }

    /// How many moves are on the board.
    pub fn shown(&self) -> usize {
        self.tree.path(self.here).len()
    }

    pub fn next(&self) -> Option<NodeId> {
        self.line().get(self.shown()).copied()
    }

    /// The next move, or at the end of the line the last.
    pub fn next_or_last(&self) -> Option<NodeId> {
        self.next().or((self.here != NodeId::ROOT).then_some(self.here))
    }

    pub fn next_square(&self) -> Option<Square> {
        self.tree.square(self.next()?)
    }

    pub fn line_as_game(&self) -> Game {
        self.tree.game_to(self.tip)
    }

    /// How many moves the line shares with the main line, if it leaves that at all.
    pub fn fork(&self) -> Option<usize> {
        let main = self.tree.path(self.tree.end());
        let shared = self.line().iter().zip(&main).take_while(|(a, b)| a == b).count();
        (self.tip != self.tree.end()).then_some(shared)
    }

    /// Goes to the position after so many moves of the line, or to its end.
    pub fn show(&mut self, moves: usize) {
        self.here = self.line().into_iter().take(moves).next_back().unwrap_or(NodeId::ROOT);
    }

    /// Goes to the position after a move of any line.
    pub fn go_to(&mut self, node: NodeId) {
        self.here = node;
        if node != NodeId::ROOT && !self.line().contains(&node) {
            self.tip = self.end_of_line(node);
        }
    }

    /// Goes to the position before it, with the move next.
    pub fn go_before(&mut self, node: NodeId) {
        self.go_to(node);
        self.here = self.tree.parent(node).unwrap_or(node);
    }

    fn end_of_line(&self, from: NodeId) -> NodeId {
        if self.is_on_main_line(from) { self.tree.end() } else { self.tree.leaf_after(from) }
    }

    /// Goes back to where the line left the main line.
    pub fn return_to_main_line(&mut self) {
        let shown = self.shown().min(self.fork().unwrap_or(usize::MAX));
        self.tip = self.tree.end();
        self.show(shown);
    }

    /// The comments along the line, each with the name of its place.
    pub fn comments(&self) -> Vec<(String, &str)> {
        let place = |number: usize, node| match self.tree.move_to(node) {
            Some(played) => format!("Move {number}: {}'s {}", played.before.turn(), played.square),
            None => "The game".to_owned(),
        };
        let nodes = [NodeId::ROOT].into_iter().chain(self.line()).enumerate();
        let comments =
            nodes.map(|(number, node)| (place(number, node), &*self.tree.note(node).comment));
        comments.filter(|(_, comment)| !comment.is_empty()).collect()
    }

    fn is_on_main_line(&self, node: NodeId) -> bool {
        node == NodeId::ROOT || self.tree.path(self.tree.end()).contains(&node)
    }

    /// Whether a move is one of a game that was played.
    pub fn is_in_game(&self, node: NodeId) -> bool {
        self.is_game && self.is_on_main_line(node)
    }

    /// The move that the game went on with from the position on the board.
    pub fn next_in_game(&self) -> Option<NodeId> {
        self.tree.children(self.here).iter().copied().find(|&child| self.is_in_game(child))
    }
}
