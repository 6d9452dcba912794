//! What a reviewed game comes down to: the moments that decided it, and a habit to work on.

use std::collections::BTreeMap;

use super::findability::Kind;
use super::review::{Critique, Judgement};
use super::topic::Topic;
use crate::rules::othello::Color;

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
    mistakes.sort_by(|a, b| swing(&b.critique.judgement).total_cmp(&swing(&a.critique.judgement)));
    mistakes
}

/// A side's mistakes, first those that it has most to gain from trying again: the weighty ones whose
/// better move was within its reach.
pub fn worth_practising(critiques: &[Critique], color: Color) -> Vec<Moment> {
    let gain = |Moment { critique, .. }: &Moment| {
        let chance = critique.findability.map_or(1.0, |findability| findability.chance);
        swing(&critique.judgement) * f64::from(chance)
    };
    let mut mistakes = mistakes(critiques, color);
    mistakes.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
    mistakes
}

/// The good move of a side's that the fewest players find, if few find any.
pub fn finest_move(critiques: &[Critique], color: Color) -> Option<Moment> {
    let finds = (1..).zip(critiques).filter_map(|(number, critique)| {
        let findability = critique.findability?;
        let is_praised = critique.judgement.color == color && findability.kind == Kind::WellFound;
        is_praised.then_some((findability.chance, number, critique))
    });
    let (_, number, critique) = finds.min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(Moment { number, critique: critique.clone() })
}

/// The side that the game ends badly for; Black after a draw.
pub fn loser(critiques: &[Critique]) -> Color {
    let for_black = critiques.last().map_or(0, |last| last.judgement.score_for_black().rounded());
    if for_black > 0 { Color::White } else { Color::Black }
}

/// Up to three mistakes that decided the game, in the order of play. They are the loser's, and
/// include the last one that gave the game away. The winner's only make up a second.
pub fn turning_points(critiques: &[Critique]) -> Vec<Moment> {
    let loser = loser(critiques);
    let mut moments = mistakes(critiques, loser);
    let gave_it_away = |moment: &&Moment| {
        let Judgement { score, loss, .. } = moment.critique.judgement;
        score.rounded() < 0 && score.rounded() + loss.rounded() >= 0
    };
    let last_chance = moments.iter().filter(gave_it_away).map(|moment| moment.number).max();
    moments.sort_by_key(|moment| Some(moment.number) != last_chance);
    moments.truncate(MOST_MOMENTS);
    let missing = 2usize.saturating_sub(moments.len());
    moments.extend(mistakes(critiques, !loser).into_iter().take(missing));
    moments.sort_by_key(|moment| moment.number);
    moments
}

/// The idea whose neglect cost a side the most discs, with its weightiest example.
pub fn habit(critiques: &[Critique], color: Color) -> Option<(Topic, Moment)> {
    let mut costs: BTreeMap<Topic, (i32, Moment)> = BTreeMap::new();
    for moment in mistakes(critiques, color) {
        let lost = moment.critique.judgement.discs_lost();
        if let Some(topic) = moment.critique.reasons.iter().find_map(|reason| reason.kind.topic()) {
            costs.entry(topic).or_insert((0, moment)).0 += lost;
        }
    }
    let costliest = costs.into_iter().max_by_key(|(_, (lost, _))| *lost);
    costliest.map(|(topic, (_, example))| (topic, example))
}
