//! What the engine has said of a study's moves, and the record that has it written in.

use itertools::join;

use super::Study;
use crate::games::othello::coaching::reasons::Vocabulary;
use crate::games::othello::coaching::review::Critique;
use crate::records::othello::Record;
use crate::records::othello::tree::{Margin, Mark, NodeId, Tree};
use crate::rules::othello::{Color, Game};
use crate::support::order::Order;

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

impl Study {
    pub fn critique(&self, node: NodeId) -> Option<&Critique> {
        self.critiques.get(&node)
    }

    /// Whether a move is one that the game was dealt before the players took over.
    pub fn is_dealt(&self, node: NodeId) -> bool {
        self.tree
            .path(self.tree.end())
            .iter()
            .take(self.heading.dealt())
            .any(|&dealt| dealt == node)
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
        mistakes.order_by_key(|&index| !is_own(index));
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

    /// A critique stands until one comes that has looked at least as far. The final one of a move
    /// of the game gives way only to a proof.
    pub fn learn(&mut self, node: NodeId, mut critique: Critique, is_final: bool) {
        let is_new_proof = critique.judgement.is_exact
            && self.critique(node).is_some_and(|known| !known.judgement.is_exact);
        if self.is_settled(node) && self.is_in_game(node) && !is_new_proof {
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

    /// Takes the critiques of a position's moves, for the variations that have been played from it,
    /// and for the game's own move once the review has judged it.
    pub fn learn_moves_from(&mut self, node: NodeId, critiques: &[Critique]) {
        for critique in critiques {
            if let Some(child) = self.tree.child(node, critique.judgement.played)
                && (!self.is_in_game(child) || self.is_settled(child))
            {
                self.learn(child, critique.clone(), true);
            }
        }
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

    /// The record with each judged move's score. `explains` adds each mistake's mark, its reasons
    /// and the better line. What the record noted already is left as it is.
    pub fn annotated(&self, explains: bool) -> Record {
        let mut tree = self.tree.clone();
        for (&node, critique) in &self.critiques {
            let judged = critique.judgement;
            let note = tree.note_mut(node);
            if note.margins.is_empty() {
                note.margins.push(Margin::whole(judged.score.rounded(), judged.is_exact));
            }
            if let Some(mark) = self.mark(node)
                && explains
                && !self.is_explained(node)
            {
                note.suggest_mark(mark);
                sentences(critique).for_each(|sentence| note.add_comment(&sentence));
            }
        }
        if explains {
            self.add_better_lines(&mut tree);
        }
        self.heading.clone().with_tree(tree)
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
