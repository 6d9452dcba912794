//! The analysis board's state: a game with its variations, a place in them, and the engine's
//! critique of each move. It is a copy, so nothing here reaches a game in play or its result.

use std::collections::{HashMap, HashSet};

use itertools::join;

use super::coaching::reasons::Vocabulary;
use super::coaching::review::Critique;
use super::variations::{Edit, Line, Variations};
use crate::records::othello::Record;
use crate::records::othello::tree::{Margin, Mark, NodeId, Tree};
use crate::rules::othello::{Color, Game, IllegalMove, Position, Square};

/// How much of a better move's line an exported record shows.
const EXPORTED_MOVES: usize = 10;
const BETTER_WAS: &str = "Better was";

/// What an exported record says about a mistake.
fn sentences(critique: &Critique) -> impl Iterator<Item = String> {
    // A comment may be read by itself, and by anybody.
    let mut vocabulary = Vocabulary::of_newcomer();
    let reasons = critique.reasons.iter().map(move |reason| vocabulary.explain(&reason.text));
    reasons.chain([format!("{BETTER_WAS} {}.", critique.judgement.best)])
}

fn node_after(line: &[Square], tree: &Tree) -> Option<NodeId> {
    line.iter().try_fold(NodeId::ROOT, |node, &square| tree.child(node, square))
}

pub struct Study {
    record: Record,
    tree: Tree,
    here: NodeId,
    /// The end of the line that is being looked at. It stays as `here` steps back along it.
    tip: NodeId,
    critiques: HashMap<NodeId, Critique>,
    /// The moves whose critique is the final one.
    settled: HashSet<NodeId>,
    /// The changes that have yet to be saved.
    edits: Vec<Edit>,
}

impl Study {
    pub fn new(record: Record) -> Self {
        let tree = record.tree();
        Self {
            here: NodeId::ROOT,
            tip: tree.end(),
            record,
            tree,
            critiques: HashMap::new(),
            settled: HashSet::new(),
            edits: Vec::new(),
        }
    }

    pub const fn record(&self) -> &Record {
        &self.record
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
        Some(self.tree.move_to(self.next()?)?.square)
    }

    pub fn line_as_game(&self) -> Game {
        self.tree.game_to(self.tip)
    }

    /// How many moves the line shares with the game, if it leaves the game at all. A board that
    /// was opened without moves has no game to leave.
    pub fn fork(&self) -> Option<usize> {
        let game = self.tree.path(self.tree.end());
        let shared = self.line().iter().zip(&game).take_while(|(a, b)| a == b).count();
        (self.tip != self.tree.end() && !game.is_empty()).then_some(shared)
    }

    /// Goes to the position after so many moves of the line, or to its end.
    pub fn show(&mut self, moves: usize) {
        self.here = self.line().into_iter().take(moves).next_back().unwrap_or(NodeId::ROOT);
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let is_new = self.tree.child(self.here, square).is_none();
        self.here = self.tree.play(self.here, square)?;
        if is_new {
            self.edits.push(Edit::Added(self.squares()));
        }
        if !self.line().contains(&self.here) {
            self.tip = self.end_of_line(self.here);
        }
        Ok(())
    }

    fn squares(&self) -> Line {
        self.so_far().moves().iter().map(|played| played.square).collect()
    }

    pub fn take_edits(&mut self) -> Vec<Edit> {
        std::mem::take(&mut self.edits)
    }

    /// Makes again the changes of an earlier visit, and says whether the board lacked any. A board
    /// that is still at its start goes to the end of the latest line.
    pub fn restore(&mut self, variations: &Variations) -> bool {
        let before = self.tree.clone();
        for line in &variations.cut {
            if let Some(node) = node_after(line, &self.tree)
                && !self.line().contains(&node)
            {
                self.tree.remove(node);
            }
        }
        let is_at_start = self.here == NodeId::ROOT;
        for line in variations.added.iter().filter(|line| node_after(line, &before).is_none()) {
            let start = Game::from_position(self.record.game().start());
            let end = self.tree.add_line(NodeId::ROOT, &start.followed_by(line.iter().copied()));
            if is_at_start {
                (self.here, self.tip) = (end, end);
            }
        }
        self.tree != before
    }

    fn end_of_line(&self, from: NodeId) -> NodeId {
        let end = self.tree.end();
        let onward = |&node: &NodeId| {
            if node == end { None } else { self.tree.children(node).first().copied() }
        };
        std::iter::successors(Some(from), onward).last().unwrap_or(from)
    }

    /// Goes back to where the line left the game.
    pub fn return_to_game(&mut self) {
        let shown = self.shown().min(self.fork().unwrap_or(usize::MAX));
        self.tip = self.tree.end();
        self.show(shown);
    }

    /// How many moves [`cut`](Self::cut) would remove.
    pub fn moves_cut(&self) -> usize {
        if self.here == NodeId::ROOT || self.is_in_game(self.here) {
            return 0;
        }
        let (mut moves, mut left) = (0, vec![self.here]);
        while let Some(node) = left.pop() {
            moves += 1;
            left.extend(self.tree.children(node));
        }
        moves
    }

    /// Removes the last move with all that follows it, unless it is one of the game's own.
    pub fn cut(&mut self) -> bool {
        if self.is_in_game(self.here) {
            return false;
        }
        let Some(parent) = self.tree.parent(self.here) else { return false };
        let line = self.squares();
        let was_given = node_after(&line, &self.record.tree()).is_some();
        self.edits.push(Edit::Cut { line, was_given });
        self.tree.remove(self.here);
        self.here = parent;
        self.tip = self.end_of_line(parent);
        true
    }

    pub fn critique(&self, node: NodeId) -> Option<&Critique> {
        self.critiques.get(&node)
    }

    /// Whether a move is one that the game was dealt before the players took over.
    pub fn is_dealt(&self, node: NodeId) -> bool {
        self.tree.path(self.tree.end()).iter().take(self.record.dealt()).any(|&dealt| dealt == node)
    }

    /// The engine's mark, or until it has one the record's.
    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        match self.critique(node).map(|critique| critique.judgement) {
            Some(judged) if judged.is_blunder() => Some(Mark::Blunder),
            Some(judged) => judged.is_mistake().then_some(Mark::Mistake),
            None => self.tree.note(node).mark(),
        }
    }

    /// The place in the line of the mistake to look at next. A pupil's all come before the other side's.
    pub fn next_mistake(&self, pupil: Option<Color>) -> Option<usize> {
        let (line, shown) = (self.line(), self.shown());
        let is_own = |index: usize| {
            let mover = self.tree.move_to(line[index]).map(|played| played.before.turn());
            pupil.is_none() || mover == pupil
        };
        let mut mistakes: Vec<usize> =
            (0..line.len()).filter(|&index| self.mark(line[index]).is_some()).collect();
        mistakes.sort_by_key(|&index| !is_own(index));
        let next = match mistakes.iter().position(|&index| index == shown) {
            Some(place) => mistakes.get(place + 1),
            None => mistakes.iter().find(|&&index| index > shown && is_own(index)),
        };
        next.or(mistakes.first()).copied()
    }

    /// A move's comment on one line, without what the engine is saying again now.
    pub fn comment_beyond_critique(&self, node: NodeId) -> String {
        let known = self.critique(node).into_iter().flat_map(sentences);
        let lines = self.tree.note(node).comment.lines().filter(|line| !line.is_empty());
        let comment = join(lines, " ");
        known.fold(comment, |rest, sentence| rest.replace(&sentence, "")).trim().to_owned()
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

    /// Whether a move is one of the record's own game.
    fn is_in_game(&self, node: NodeId) -> bool {
        self.tree.path(self.tree.end()).contains(&node)
    }

    /// The move that the game went on with from the position on the board.
    pub fn next_in_game(&self) -> Option<NodeId> {
        self.tree.children(self.here).iter().copied().find(|&child| self.is_in_game(child))
    }

    /// A critique stands until one comes that has looked at least as far. The final one of a move
    /// of the game stands for good.
    pub fn learn(&mut self, node: NodeId, mut critique: Critique, is_final: bool) {
        if self.is_settled(node) && self.is_in_game(node) {
            return;
        }
        if self.is_dealt(node) {
            critique.acquit();
        }
        if is_final {
            self.settled.insert(node);
        }
        if self.critique(node).is_none_or(|known| known.depth <= critique.depth) {
            self.critiques.insert(node, critique);
        }
    }

    /// Takes the critiques of a position's moves, for the variations that have been played from it.
    pub fn learn_moves_from(&mut self, node: NodeId, critiques: &[Critique]) {
        for critique in critiques {
            if let Some(child) = self.tree.child(node, critique.judgement.played)
                && !self.is_in_game(child)
            {
                self.learn(child, critique.clone(), true);
            }
        }
    }

    /// Whether any move has been added to the record, or deleted from it.
    pub fn has_own_moves(&self) -> bool {
        self.tree != self.record.tree()
    }

    pub fn is_settled(&self, node: NodeId) -> bool {
        self.settled.contains(&node)
    }

    /// The next run of moves that lack a final critique, as nodes and as a game.
    pub fn unsettled(&self) -> Option<(Vec<NodeId>, Game)> {
        let moves = self.line().into_iter().skip_while(|&node| self.is_settled(node));
        let run: Vec<NodeId> = moves.take_while(|&node| !self.is_settled(node)).collect();
        let start = self.tree.move_to(*run.first()?)?.before;
        let squares = run.iter().filter_map(|&node| Some(self.tree.move_to(node)?.square));
        let game = Game::from_position(start).followed_by(squares);
        Some((run, game))
    }

    /// The record with its variations, each judged move's score, and for each mistake its reasons
    /// and the better line. What the record noted already is left as it is.
    pub fn annotated(&self) -> Record {
        let mut tree = self.tree.clone();
        if tree.end() == NodeId::ROOT {
            tree.end_at(self.tip);
        }
        for (&node, critique) in &self.critiques {
            let judged = critique.judgement;
            let note = tree.note_mut(node);
            if note.margins.is_empty() {
                note.margins.push(Margin::whole(judged.score.rounded(), judged.is_exact));
            }
            if let Some(mark) = self.mark(node)
                && !self.is_explained(node)
            {
                note.suggest_mark(mark);
                sentences(critique).for_each(|sentence| note.add_comment(&sentence));
            }
        }
        self.add_better_lines(&mut tree);
        self.record.clone().with_tree(tree)
    }

    /// Whether an earlier export has said what was wrong with a move. A score alone may be another
    /// program's.
    fn is_explained(&self, node: NodeId) -> bool {
        let note = self.tree.note(node);
        !note.margins.is_empty() && (note.mark().is_some() || note.comment.contains(BETTER_WAS))
    }

    fn add_better_lines(&self, tree: &mut Tree) {
        let mut fork = NodeId::ROOT;
        for node in tree.path(tree.end()) {
            if let Some(critique) = self.critique(node)
                && !self.is_explained(node)
                && critique.judgement.is_mistake()
            {
                tree.add_line(fork, &critique.best_line.truncated(EXPORTED_MOVES));
            }
            fork = node;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(moves: &str) -> impl Iterator<Item = Square> {
        moves.split(' ').map(|name| name.parse().unwrap())
    }

    fn study_of(moves: &str) -> Study {
        Study::new(Game::default().followed_by(squares(moves)).into())
    }

    fn play(study: &mut Study, moves: &str) {
        squares(moves).for_each(|square| study.play(square).unwrap());
    }

    #[test]
    fn a_variation_is_kept_and_one_step_returns_to_where_it_left_the_game() {
        let mut study = study_of("f5 d6 c3 d3");
        study.show(1);
        play(&mut study, "f6 e6");
        assert_eq!((study.fork(), study.so_far().transcript().as_str()), (Some(1), "f5f6e6"));

        study.return_to_game();
        assert_eq!((study.fork(), study.shown(), study.line().len()), (None, 1, 4));
        play(&mut study, "f6");
        assert_eq!(study.line().len(), 3);
        assert_eq!(study.annotated().game().transcript(), "f5d6c3d3");
    }

    #[test]
    fn play_after_the_end_is_a_variation_and_only_variations_can_be_cut() {
        let mut study = study_of("f5 d6");
        play(&mut study, "f5 d6 c3");
        assert_eq!(study.fork(), Some(2));
        assert_eq!(study.annotated().game().transcript(), "f5d6");
        assert!(study.cut());
        assert!(!study.cut());
        assert_eq!((study.fork(), study.so_far().transcript().as_str()), (None, "f5d6"));
    }

    #[test]
    fn a_board_without_a_game_exports_the_line_in_view() {
        let mut study = Study::new(Record::default());
        play(&mut study, "f5 d6");
        study.show(1);
        play(&mut study, "f6");
        assert_eq!(study.fork(), None);
        assert_eq!(study.annotated().game().transcript(), "f5f6");
    }
}
