//! Works out a move's [`Findability`], from the chances of the other moves and which of them are good.

use super::findability::{Findability, Kind};
use super::review::{Critique, Judgement, Scrutiny};
use super::values::Values;
use crate::ai::othello::symmetry::representative;
use crate::ai::othello::{Engine, Rating, Score, book};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Position, Square};

/// Few players find a good move if its chance is below this, and most do from the other.
const FEW: f32 = 0.15;
const MOST: f32 = 0.6;
/// A move that loses more discs than this is not praised, even if it is no mistake.
const MOST_PRAISED_LOSS: i32 = 1;
/// A review does not search a move that is less likely than this, or that at a glance is so many
/// discs worse than the best.
const NEGLIGIBLE: f32 = 0.003;
const HOPELESS: i32 = 16;

impl Findability {
    /// By the values of the position before the move.
    pub fn by_values(judged: &Judgement, values: &Values, rating: Rating) -> Option<Self> {
        let good = values.good_moves();
        let chances = values.prediction.chances(rating);
        Self::weigh(judged, rating, &chances, |square| Ok(good.contains(square))).ok()?
    }

    /// Asks `is_good` as seldom as it can, since each answer may take a search.
    pub(super) fn weigh(
        judged: &Judgement,
        rating: Rating,
        chances: &[(Square, f32)],
        mut is_good: impl FnMut(Square) -> Result<bool, Cancelled>,
    ) -> Result<Option<Self>, Cancelled> {
        let is_mistake = judged.is_mistake();
        if !is_mistake && judged.discs_lost() > MOST_PRAISED_LOSS {
            return Ok(None);
        }
        let is_judged = |square| square == judged.best || square == judged.played;
        let known_good = |square| square == judged.best || square == judged.played && !is_mistake;
        let mut chance: f32 =
            chances.iter().filter(|each| known_good(each.0)).map(|each| each.1).sum();
        for &(square, share) in chances {
            if !is_mistake && chance >= FEW {
                break;
            }
            if !is_judged(square) && share >= NEGLIGIBLE && is_good(square)? {
                chance += share;
            }
        }
        let kind = match (is_mistake, chance) {
            (false, ..FEW) => Kind::WellFound,
            (false, _) => return Ok(None),
            (true, ..FEW) => Kind::HardToAvoid,
            (true, ..MOST) => Kind::Avoidable,
            (true, _) => Kind::EasyToAvoid,
        };
        Ok(Some(Self { kind, rating, chance }))
    }

    /// Searches the other moves less deeply than a close review, which would take several times as long.
    fn by_search(
        engine: &mut Engine,
        before: &Position,
        &Critique { judgement: judged, depth, .. }: &Critique,
        rating: Rating,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let chances = engine.predict(before, cancel)?.chances(rating);
        let glance = engine.score_moves(before, Scrutiny::QUICK.depth_at(before), cancel)?;
        let at_a_glance = |square| {
            let scored = glance.iter().find(|&&(scored, _)| scored == square);
            scored.map_or(0, |(_, score)| score.rounded())
        };
        let (judged_depth, depth) = (depth, depth.min(Scrutiny::BRISK.depth_at(before)));
        let best = if depth == judged_depth {
            Score::whole(judged.score.rounded() + judged.discs_lost())
        } else {
            engine.score_move(before, representative(before, judged.best), depth, cancel)?
        };
        let is_exact = depth >= before.empties();
        Self::weigh(&judged, rating, &chances, |square| {
            let twin = representative(before, square);
            if twin == representative(before, judged.played) {
                return Ok(!judged.is_mistake());
            }
            if at_a_glance(judged.best) - at_a_glance(square) >= HOPELESS {
                return Ok(false);
            }
            let score = engine.score_move(before, twin, depth, cancel)?;
            let score = book::loss(before, square).map_or(score, |most| score.max(best - most));
            Ok(!Judgement { played: square, score, loss: best - score, is_exact, ..judged }
                .is_mistake())
        })
    }
}

/// Gives some of a game's critiques their findability. They must come in the order of play, so that
/// no search finds a deeper one's result in the table.
pub fn add_findability<'a>(
    engine: &mut Engine,
    critiques: impl IntoIterator<Item = &'a mut Critique>,
    rating: Rating,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    engine.reset();
    for critique in critiques {
        let before = critique.before();
        critique.findability = Findability::by_search(engine, &before, critique, rating, cancel)?;
    }
    Ok(())
}
