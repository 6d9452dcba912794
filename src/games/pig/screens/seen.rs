//! A game of Pig as far as it has been shown. While the die tumbles, its roll is not yet part of it.

use itertools::join;

use crate::games::pig::play::{Moment, PigPlay};
use crate::rules::dice::Die;
use crate::rules::pig::{Effect, Game, Outcome, Points, Variant};
use crate::tui::canvas::clipped;

#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub play: &'a PigPlay,
    pub game: &'a Game,
    pub history: &'a [Moment],
}

/// What one player's turns add up to.
#[derive(Default)]
pub struct Tally {
    pub turns: usize,
    pub best_turn: Points,
    /// The points that 1s have taken.
    pub lost: u32,
}

impl<'a> Seen<'a> {
    pub fn of(play: &'a PigPlay, is_tumbling: bool) -> Self {
        match play.history().split_last() {
            Some((hidden, history)) if is_tumbling => Self { play, game: &hidden.before, history },
            _ => Self { play, game: play.game(), history: play.history() },
        }
    }

    pub fn name(&self, player: usize) -> String {
        clipped(self.play.seats()[player].name.as_str(), 15)
    }

    /// The turns that have ended, the latest first.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &'a Moment> + use<'a> {
        self.history.iter().rev().filter(|moment| !matches!(moment.outcome, Outcome::Added(_)))
    }

    pub fn tally(&self, player: usize) -> Tally {
        let mut tally = Tally::default();
        for turn in self.turns().filter(|turn| turn.before.current() == player) {
            tally.turns += 1;
            if let Some(points) = points_lost(turn) {
                tally.lost += u32::from(points);
            } else {
                tally.best_turn = tally.best_turn.max(points_of(turn));
            }
        }
        tally
    }

    /// The turn that has just ended, until the next one's first roll.
    pub fn turn_just_ended(&self) -> Option<&'a Moment> {
        self.history.last().filter(|moment| !matches!(moment.outcome, Outcome::Added(_)))
    }
}

/// The dice of a turn, up to and with one of its moments.
pub fn dice_of(moment: &Moment) -> impl Iterator<Item = Die> {
    moment.before.rolls().iter().copied().chain(moment.played.dice().iter().copied())
}

/// What those dice add up to.
pub fn points_of(moment: &Moment) -> Points {
    moment.before.situation().turn_total + moment.before.gain_of(moment.played.dice())
}

/// The banked points that two 1s have taken, if they have.
pub fn score_lost(moment: &Moment) -> Option<Points> {
    let effect = moment.before.rules().variant().effect(moment.played.dice());
    (effect == Effect::LosesScore).then(|| moment.before.situation().score)
}

/// All that a turn has lost; none unless a 1 ended it.
pub fn points_lost(moment: &Moment) -> Option<Points> {
    let Outcome::Lost(turn_total) = moment.outcome else { return None };
    Some(turn_total + score_lost(moment).unwrap_or(0))
}

/// A turn's dice as text, with those of one roll together.
pub fn dice_in_text(moment: &Moment) -> String {
    let gap = if moment.before.rules().variant() == Variant::Hog { " " } else { "+" };
    let throws =
        moment.before.throws().chain([moment.played.dice()]).filter(|dice| !dice.is_empty());
    join(throws.map(|dice| join(dice, gap)), " ")
}

/// How a turn ended, in the past tense, which suits "You" and any name alike.
pub fn told(moment: &Moment) -> String {
    match moment.outcome {
        Outcome::Lost(_) => match points_lost(moment) {
            Some(points @ 1..) => format!("lost {points}"),
            _ => "rolled a 1".to_owned(),
        },
        Outcome::Banked(points) | Outcome::Added(points) => format!("banked {points}"),
        Outcome::Won => "won".to_owned(),
    }
}
