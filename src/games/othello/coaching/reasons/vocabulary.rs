//! The game's own words, which a reason explains until the player has learnt them.

use crate::games::othello::coaching::topic::Topic;

#[derive(Debug, Clone, Copy)]
struct Term {
    /// As the reasons have it.
    words: &'static str,
    explained: &'static str,
    lesson: Topic,
}

const fn term(words: &'static str, explained: &'static str, lesson: Topic) -> Term {
    Term { words, explained, lesson }
}

const TERMS: [Term; 8] = [
    term("X-square", "X-square (diagonally next to an empty corner)", Topic::DangerSquares),
    term("C-square", "C-square (on the edge next to an empty corner)", Topic::DangerSquares),
    term("frontier", "frontier (discs next to empty squares)", Topic::Frontier),
    term("quiet move", "quiet move (it flips no disc next to an empty square)", Topic::Frontier),
    term("wedge", "wedge (an edge disc between two of the other colour)", Topic::Edges),
    term("unbalanced edge", "unbalanced edge (five in a row, with a gap at one end)", Topic::Edges),
    term("stable discs", "stable discs (ones that can never be flipped)", Topic::StableDiscs),
    term("gets parity there", "moves last there (an advantage called parity)", Topic::Parity),
];

/// The terms that are still new to a reader.
#[derive(Debug, Clone)]
pub struct Vocabulary {
    new: Vec<Term>,
}

impl Vocabulary {
    pub fn of_newcomer() -> Self {
        Self::after(|_| false)
    }

    /// That of somebody who has done these lessons.
    pub fn after(has_done: impl Fn(Topic) -> bool) -> Self {
        Self { new: TERMS.into_iter().filter(|term| !has_done(term.lesson)).collect() }
    }

    /// Explains each new term where it first appears in a reason's text. It is then no longer new.
    pub fn explain(&mut self, text: &str) -> String {
        let used = self.new.extract_if(.., |term| text.contains(term.words));
        used.fold(text.to_owned(), |text, term| text.replacen(term.words, term.explained, 1))
    }
}
