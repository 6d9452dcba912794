//! The rules of Pig. A [`Target`] alone means the classic game, and [`Rules`] choose a [`Variant`].
//!
//! ```
//! use arcade::rules::dice::Die;
//! use arcade::rules::pig::{Game, Outcome, Target};
//!
//! let mut game = Game::new(2, Target::default(), 0)?;
//! game.roll(Die::new(5).ok_or("no such face")?)?;
//! assert_eq!(game.hold()?, Outcome::Banked(5));
//! assert_eq!(game.scores(), [5, 0]);
//! assert_eq!(game.current(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod moves;
mod variant;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub(crate) use self::moves::{Decision, Move};
pub(crate) use self::variant::{Effect, MOST_DICE};
pub use self::variant::{Rules, TargetTooHigh, Throw, Variant};
use super::dice::Die;

/// Points: a score, a turn total or a target.
pub type Points = u16;

/// The score that wins, from 10 to 500. The default is 100.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Target(Points);

/// The target is not a whole number from 10 to 500.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the target must be a whole number from 10 to 500")]
#[non_exhaustive]
pub struct InvalidTarget;

impl Target {
    /// The target of so many points.
    pub const fn new(points: Points) -> Result<Self, InvalidTarget> {
        if matches!(points, 10..=500) { Ok(Self(points)) } else { Err(InvalidTarget) }
    }

    /// The points needed to win.
    pub const fn points(self) -> Points {
        self.0
    }
}

impl Default for Target {
    fn default() -> Self {
        Self(100)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Target {
    type Err = InvalidTarget;

    fn from_str(text: &str) -> Result<Self, InvalidTarget> {
        Self::new(text.trim().parse().map_err(|_| InvalidTarget)?)
    }
}

/// What the player with the die chooses between.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// Risk the turn total for more.
    Roll,
    /// Bank the turn total and pass the die.
    Hold,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Roll => "roll",
            Self::Hold => "hold",
        })
    }
}

/// What a decision depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Situation {
    /// The player's banked points.
    pub score: Points,
    /// The best score among the other players.
    pub opponent: Points,
    /// The points at risk in this turn.
    pub turn_total: Points,
}

/// What a roll or a hold led to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The turn goes on, with this turn total.
    Added(Points),
    /// A 1 lost this turn total, and the die has passed.
    Lost(Points),
    /// This turn total was banked, and the die has passed.
    Banked(Points),
    /// The roll reached the target.
    Won,
}

/// Why a game cannot start or an action cannot be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Too few or too many players.
    #[error("Pig is for two to six players")]
    PlayerCount,
    /// The starter is not one of the players.
    #[error("the starter is not one of the players")]
    NoSuchStarter,
    /// A hold before the turn's first roll.
    #[error("there is nothing to hold yet; roll first")]
    NothingToHold,
    /// A roll of a number of dice that the variant does not throw.
    #[error("{title} has no roll of {0} dice", title = .1.title())]
    DiceCount(u8, Variant),
    /// Somebody has won.
    #[error("the game is over")]
    GameOver,
}

/// A game of Pig. Players are numbered from 0 in the order that the die travels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    scores: Vec<Points>,
    current: usize,
    rolls: Vec<Die>,
}

/// The classic game for two, to 100.
impl Default for Game {
    fn default() -> Self {
        Self { rules: Rules::default(), scores: vec![0; 2], current: 0, rolls: Vec::new() }
    }
}

impl Game {
    pub(crate) const PLAYERS: RangeInclusive<usize> = 2..=6;

    /// A game for two to six players.
    pub fn new(players: usize, rules: impl Into<Rules>, starter: usize) -> Result<Self, Refusal> {
        if !Self::PLAYERS.contains(&players) {
            Err(Refusal::PlayerCount)
        } else if starter >= players {
            Err(Refusal::NoSuchStarter)
        } else {
            Ok(Self {
                rules: rules.into(),
                scores: vec![0; players],
                current: starter,
                rolls: Vec::new(),
            })
        }
    }

    /// The game with points already banked, by seat. Nobody gets enough to have won.
    pub(crate) fn with_head_start(mut self, points: &[Points]) -> Self {
        for (score, &points) in self.scores.iter_mut().zip(points) {
            *score = points.min(self.rules.target().0 - 1);
        }
        self
    }

    /// The score that wins.
    pub const fn target(&self) -> Target {
        self.rules.target()
    }

    /// The variant and the target.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Each player's banked points.
    pub fn scores(&self) -> &[Points] {
        &self.scores
    }

    /// The player who has the die.
    pub const fn current(&self) -> usize {
        self.current
    }

    /// The rolls of this turn.
    pub fn rolls(&self) -> &[Die] {
        &self.rolls
    }

    /// The winner, once there is one.
    pub fn winner(&self) -> Option<usize> {
        (self.scores[self.current] >= self.target().0).then_some(self.current)
    }

    /// The game as the player with the die sees it.
    pub fn situation(&self) -> Situation {
        Situation {
            score: self.scores[self.current],
            opponent: self.best_other_score(self.current),
            turn_total: self.throws().map(|dice| self.gain_of(dice)).sum(),
        }
    }

    /// The dice of each roll of this turn.
    pub(crate) fn throws(&self) -> impl ExactSizeIterator<Item = &[Die]> {
        self.rolls.chunks((*self.rules.variant().dice().start()).into())
    }

    /// The points that some dice add; none if they fail.
    pub(crate) fn gain_of(&self, dice: &[Die]) -> Points {
        match self.rules.variant().effect(dice) {
            Effect::Adds(points) if !dice.is_empty() => points,
            _ => 0,
        }
    }

    /// Plays a roll of one [`Die`], or a [`Throw`] of several, for the player with the die.
    pub fn roll(&mut self, dice: impl Into<Throw>) -> Result<Outcome, Refusal> {
        let (throw, variant) = (dice.into(), self.rules.variant());
        if self.winner().is_some() {
            return Err(Refusal::GameOver);
        } else if !variant.dice().contains(&throw.count()) {
            return Err(Refusal::DiceCount(throw.count(), variant));
        }
        let Situation { score, turn_total, .. } = self.situation();
        let turn_total = match variant.effect(throw.dice()) {
            Effect::Adds(points) => turn_total + points,
            loss => {
                if loss == Effect::LosesScore {
                    self.scores[self.current] = 0;
                }
                self.pass_die();
                return Ok(Outcome::Lost(turn_total));
            }
        };
        if score + turn_total >= self.target().0 {
            self.scores[self.current] += turn_total;
            self.rolls.clear();
            Ok(Outcome::Won)
        } else if variant == Variant::Hog {
            Ok(self.bank(turn_total))
        } else {
            self.rolls.extend(throw.dice());
            Ok(Outcome::Added(turn_total))
        }
    }

    fn bank(&mut self, turn_total: Points) -> Outcome {
        self.scores[self.current] += turn_total;
        self.pass_die();
        Outcome::Banked(turn_total)
    }

    /// Banks the turn total and passes the die.
    pub fn hold(&mut self) -> Result<Outcome, Refusal> {
        match self.situation().turn_total {
            _ if self.winner().is_some() => Err(Refusal::GameOver),
            0 => Err(Refusal::NothingToHold),
            turn_total => Ok(self.bank(turn_total)),
        }
    }

    pub(crate) fn best_other_score(&self, player: usize) -> Points {
        let others = self.scores.iter().enumerate().filter(|&(other, _)| other != player);
        others.map(|(_, &score)| score).max().unwrap_or(0)
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<Outcome, Refusal> {
        match played {
            Move::Roll(throw) => self.roll(throw),
            Move::Hold => self.hold(),
        }
    }

    fn pass_die(&mut self) {
        self.rolls.clear();
        self.current = (self.current + 1) % self.scores.len();
    }
}
