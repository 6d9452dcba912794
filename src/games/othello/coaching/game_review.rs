//! The judgement of a whole game, which every screen shows and none makes again.

use super::accuracy::Accuracy;
use super::findability::Kind;
use super::review::{self, Critique, Scrutiny};
use super::weighing;
use crate::ai::othello::{Engine, Rating};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{ByColor, Color, Game};

/// A game to be judged.
#[derive(Debug, Clone)]
pub struct Request {
    pub game: Game,
    /// So many of its first moves are nobody's fault.
    pub dealt: usize,
    /// The rating of each side that a person played.
    pub ratings: ByColor<Option<Rating>>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct GameReview {
    pub game: Game,
    pub dealt: usize,
    /// One for each move. Only a person's have a findability.
    pub critiques: Vec<Critique>,
    /// The index of each person's best move.
    pub finest: ByColor<Option<usize>>,
}

impl GameReview {
    /// A move that has been `warned` of keeps the judgement that the player has read.
    pub fn judge(
        engine: &mut Engine,
        Request { game, dealt, ratings }: Request,
        warned: &[Critique],
        scrutiny: Scrutiny,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut critiques = Vec::new();
        review::review(engine, &game, scrutiny, cancel, |_, critique| {
            let earlier = warned.iter().find(|earlier| earlier.played() == critique.played());
            critiques.push(earlier.cloned().unwrap_or(critique));
        })?;
        critiques.reverse();
        critiques.iter_mut().take(dealt).for_each(Critique::acquit);
        let mut review = Self { game, dealt, critiques, finest: ByColor::default() };
        for color in Color::BOTH {
            let Some(rating) = ratings[color] else { continue };
            let chosen = review.critiques.iter_mut().skip(dealt);
            let own = chosen.filter(|critique| critique.judgement.color == color);
            weighing::add_findability(engine, own, rating, cancel)?;
            review.finest[color] = match review.rarest_find(color) {
                None => review.greatest_gain(color, rating, engine, cancel)?,
                found => found,
            };
        }
        Ok(review)
    }

    /// The moves that a side chose, each with its index.
    fn moves_of(&self, color: Color) -> impl Iterator<Item = (usize, &Critique)> {
        let chosen = self.critiques.iter().enumerate().skip(self.dealt);
        chosen.filter(move |(_, critique)| critique.judgement.color == color)
    }

    /// The good move that the fewest players find, if few find any.
    fn rarest_find(&self, color: Color) -> Option<usize> {
        let finds = self.moves_of(color).filter_map(|(index, critique)| {
            let findability = critique.findability.filter(|each| each.kind == Kind::WellFound)?;
            Some((index, findability.chance))
        });
        finds.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// The best move that gained most over what others of the rating would play.
    fn greatest_gain(
        &self,
        color: Color,
        rating: Rating,
        engine: &mut Engine,
        cancel: &Cancel,
    ) -> Result<Option<usize>, Cancelled> {
        /// In discs. Less would be praise for nothing.
        const LEAST_GAIN: f64 = 0.5;
        let mut gains = Vec::new();
        for (index, critique) in self.moves_of(color) {
            if critique.judgement.discs_lost() > 0 {
                continue;
            }
            let before = critique.before();
            let glance = engine.score_moves(&before, Scrutiny::QUICK.depth_at(&before), cancel)?;
            let discs = |square| {
                let scored = glance.iter().find(|&&(scored, _)| scored == square);
                scored.map_or(0.0, |(_, score)| score.discs())
            };
            let chances = engine.predict(&before, cancel)?.chances(rating).into_iter();
            let usual: f64 =
                chances.map(|(square, chance)| f64::from(chance) * discs(square)).sum();
            gains.push((index, discs(critique.judgement.played) - usual));
        }
        gains.retain(|&(_, gain)| gain >= LEAST_GAIN);
        Ok(gains.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index))
    }

    pub fn accuracy(&self, color: Color) -> Accuracy {
        Accuracy::of(self.critiques.iter().skip(self.dealt), color)
    }
}
