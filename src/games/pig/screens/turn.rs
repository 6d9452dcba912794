//! What the table shows of a turn: the one under way, or the one that has just ended.

use super::seen::{Seen, dice_of, points_lost, points_of, score_lost};
use crate::ai::pig::Odds;
use crate::rules::dice::Die;
use crate::rules::pig::{Game, Move, Points, Situation, Variant};
use crate::support::text::counted;

/// The dice of the next roll.
#[derive(Clone, Copy)]
pub struct Hand {
    pub dice: u8,
    /// They take the place of the turn that has ended.
    pub is_raised: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// The turn may have another roll.
    Open,
    Held,
    Lost,
    /// A throw of Hog, which is a whole turn.
    Thrown,
}

pub struct Turn {
    /// None for a die that is yet to land.
    pub dice: Vec<Option<Die>>,
    /// How many of them make one roll. At least one.
    pub per_roll: usize,
    pub is_hog: bool,
    /// The turn total after each roll that added to it.
    pub totals: Vec<Points>,
    pub figure: String,
    /// Whose turn it was, once it has ended.
    pub player: Option<String>,
    pub caption: &'static str,
    pub fate: Fate,
}

impl Turn {
    pub fn of(seen: Seen<'_>, hand: Hand) -> Self {
        let variant = seen.game.rules().variant();
        let is_hog = variant == Variant::Hog;
        let ended = if hand.is_raised { None } else { seen.turn_just_ended() };
        let Some(ended) = ended else {
            let total = seen.game.situation().turn_total;
            let coming = if hand.is_raised || total == 0 { hand.dice.into() } else { 0 };
            let (figure, caption) = match hand.dice {
                1 if is_hog => ("1".to_owned(), "die"),
                dice if is_hog => (dice.to_string(), "dice"),
                _ => (format!("+{total}"), "at risk"),
            };
            let rolled = seen.game.rolls().iter().copied().map(Some);
            return Self {
                dice: rolled.chain(vec![None; coming]).collect(),
                per_roll: hand.dice.max(1).into(),
                is_hog,
                totals: totals_of(seen.game),
                figure,
                player: None,
                caption,
                fate: Fate::Open,
            };
        };
        let player = Some(seen.name(ended.before.current()));
        let rolled = if score_lost(ended).is_some() { "rolled 1+1" } else { "rolled a 1" };
        let (figure, caption) = match points_lost(ended) {
            Some(0) => ("0".to_owned(), rolled),
            Some(points) => (format!("-{points}"), rolled),
            None => (format!("+{}", points_of(ended)), "banked"),
        };
        let fate = match (points_lost(ended), ended.played) {
            (Some(_), _) => Fate::Lost,
            (None, Move::Hold) => Fate::Held,
            (None, _) => Fate::Thrown,
        };
        let dice: Vec<_> = dice_of(ended).map(Some).collect();
        let per_roll = if is_hog { dice.len().max(1) } else { (*variant.dice().start()).into() };
        let totals = totals_of(&ended.before);
        Self { dice, per_roll, is_hog, totals, figure, player, caption, fate }
    }

    pub const fn rolls(&self) -> usize {
        self.dice.len() / self.per_roll
    }

    /// Whether a die is of the latest roll.
    pub const fn is_latest(&self, index: usize) -> bool {
        index + self.per_roll >= self.dice.len()
    }
}

fn totals_of(game: &Game) -> Vec<Points> {
    let add = |total: &mut Points, dice: &[Die]| {
        *total += game.gain_of(dice);
        Some(*total)
    };
    game.throws().scan(0, add).collect()
}

/// What the player with the die needs, or would have by holding.
pub fn standing(game: &Game) -> String {
    let Situation { score, turn_total, .. } = game.situation();
    if turn_total == 0 {
        let needed = game.target().points().saturating_sub(score);
        format!("{} to win", counted(needed.into(), "more point"))
    } else {
        format!("Holding would bring the score to {}", score + turn_total)
    }
}

/// What a throw of Hog risks.
pub fn odds_of_handful(dice: u8) -> String {
    let scores = 1.0 - Odds::of(Variant::Hog, dice).fails();
    format!("That scores {:.0}% of the time", 100.0 * scores)
}
