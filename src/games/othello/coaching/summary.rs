//! What a reviewed game comes down to: the mistakes to learn from, and a habit to work on.

use std::collections::BTreeMap;

use super::review::{Critique, Judgement};
use super::topic::Topic;
use crate::rules::othello::Color;
use crate::support::order::Order;

const MOST_MOMENTS: usize = 3;

/// A move, with its number in the game.
#[derive(Debug, Clone)]
pub struct Moment {
    pub number: usize,
    pub critique: Critique,
}

/// How much a move changed the likely winner. Ten discs matter far more in a close game than in a
/// rout.
fn swing(judged: &Judgement) -> f64 {
    const CLEAR_LEAD: f64 = 10.0;
    let outlook = |discs: f64| discs / (discs.abs() + CLEAR_LEAD);
    outlook(judged.score.discs() + judged.loss.discs()) - outlook(judged.score.discs())
}

/// A side's mistakes, the weightiest first.
pub fn mistakes(critiques: &[Critique], color: Color) -> Vec<Moment> {
    let mut mistakes: Vec<Moment> = (1..)
        .zip(critiques)
        .filter(|(_, each)| each.judgement.color == color && each.judgement.is_mistake())
        .map(|(number, critique)| Moment { number, critique: critique.clone() })
        .collect();
    mistakes.order_by(|a, b| swing(&b.critique.judgement).total_cmp(&swing(&a.critique.judgement)));
    mistakes
}

/// Up to three of a side's mistakes, first those that it has most to gain from trying again: the
/// weighty ones whose better move was within its reach. No two have the same answer, and one shows
/// the side's [`habit`].
pub fn worth_practising(critiques: &[Critique], color: Color) -> Vec<Moment> {
    let gain = |Moment { critique, .. }: &Moment| {
        let chance = critique.findability.map_or(1.0, |findability| findability.chance);
        swing(&critique.judgement) * f64::from(chance)
    };
    let mut mistakes = mistakes(critiques, color);
    mistakes.order_by(|a, b| gain(b).total_cmp(&gain(a)));
    let habit = habit(critiques, color);
    let example = mistakes.iter().find(|moment| topic(&moment.critique) == habit);
    let mut chosen: Vec<Moment> = Vec::new();
    for moment in example.into_iter().chain(&mistakes) {
        let best = moment.critique.judgement.best;
        if chosen.len() < MOST_MOMENTS
            && chosen.iter().all(|other| other.critique.judgement.best != best)
        {
            chosen.push(moment.clone());
        }
    }
    chosen.order_by(|a, b| gain(b).total_cmp(&gain(a)));
    chosen
}

fn topic(critique: &Critique) -> Option<Topic> {
    critique.reasons.iter().find_map(|reason| reason.kind.topic())
}

/// The idea whose neglect cost a side the most discs.
pub fn habit(critiques: &[Critique], color: Color) -> Option<Topic> {
    let mut costs: BTreeMap<Topic, i32> = BTreeMap::new();
    for critique in critiques.iter().filter(|critique| critique.judgement.color == color) {
        if let Some(topic) = topic(critique) {
            *costs.entry(topic).or_default() += critique.judgement.discs_lost();
        }
    }
    costs.into_iter().max_by_key(|&(_, lost)| lost).map(|(topic, _)| topic)
}
