//! The moves that a review lets somebody try again, and what it says of them.

use itertools::join;

use crate::games::othello::chance_words;
use crate::games::othello::coaching::game_review::GameReview;
use crate::games::othello::coaching::reasons::{self, Vocabulary};
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::coaching::summary;
use crate::games::othello::naming::Called;
use crate::games::othello::screens::words;
use crate::rules::othello::Color;
use crate::support::order::Order;
use crate::support::text::counted;

pub struct Moment {
    /// The move's, in the game.
    pub index: usize,
    pub critique: Critique,
    /// Its answer has been found or shown.
    pub is_tried: bool,
}

impl Moment {
    /// The most instructive mistakes in the order of play, and last the best move.
    pub fn all(review: &GameReview, color: Color) -> Vec<Self> {
        let mistakes = summary::worth_practising(&review.critiques, color);
        let mut indices: Vec<usize> = mistakes.iter().map(|mistake| mistake.number - 1).collect();
        indices.order();
        indices.extend(review.finest[color]);
        let moment = |index| {
            Some(Self { index, critique: review.critiques.get(index).cloned()?, is_tried: false })
        };
        indices.into_iter().filter_map(moment).collect()
    }

    pub fn is_mistake(&self) -> bool {
        self.critique.judgement.is_mistake()
    }

    pub fn title(&self) -> String {
        format!("Move {}", self.index + 1)
    }

    /// For its row in the list.
    pub fn note(&self, who: &Called) -> String {
        let judged = &self.critique.judgement;
        let note = if self.is_mistake() {
            format!("{} cost {}", judged.played, counted(judged.discs_lost() as usize, "disc"))
        } else {
            format!("{} best move", who.verb("their", "your"))
        };
        if self.is_tried { format!("{note}, done") } else { note }
    }

    pub fn question(&self, who: &Called) -> String {
        let (number, judged) = (self.index + 1, &self.critique.judgement);
        if self.is_mistake() {
            let cost = words::cost(judged);
            format!(
                "At move {number} {who} played {}, which cost {cost}. Find a better move.",
                judged.played
            )
        } else {
            format!(
                "At move {number} {who} made {} best move of the game. Can you find it again?",
                who.verb("their", "your")
            )
        }
    }

    /// How many others find a good move here.
    pub fn findability(&self) -> String {
        self.critique.findability.map(chance_words::findability).unwrap_or_default()
    }

    /// What happened in the game, which gives the answer away.
    pub fn verdict(&self, who: &Called, mut vocabulary: Vocabulary) -> String {
        let (judged, whose) = (&self.critique.judgement, who.whose());
        let parts = if self.is_mistake() {
            [
                format!(
                    "In the game, {whose} {} cost {}, and {} was best.",
                    judged.played,
                    words::cost(judged),
                    judged.best
                ),
                vocabulary.explain(&reasons::told(&self.critique.reasons).0),
            ]
        } else {
            [format!("In the game, {whose} {} was a fine move.", judged.played), self.findability()]
        };
        join(parts, " ").trim_end().to_owned()
    }
}
