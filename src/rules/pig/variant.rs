//! The four games of the Pig family, and what a throw does in each.

use std::fmt;
use std::ops::RangeInclusive;

use rand::Rng;

use super::{Points, Target};
use crate::rules::dice::Die;
use crate::support::toml_text::named_choices;

named_choices! {
    /// A game of the Pig family. It prints and parses as its name, such as `two-dice`.
    #[derive(Default)]
    pub enum Variant {
        /// One die. A 1 loses the turn total.
        #[default]
        Classic = "classic",
        /// Two dice. One 1 loses the turn total, and two lose the banked score too.
        TwoDice = "two-dice",
        /// Two dice. One 1 loses the turn total, doubles count twice, and two 1s add 25.
        BigPig = "big-pig",
        /// One throw of 1 to 10 dice, which is banked unless it has a 1.
        Hog = "hog",
    }
}

/// How many dice a Hog player may throw.
pub const MOST_DICE: u8 = 10;
const BIG_PIG_ONES: Points = 25;

/// The dice of one roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Throw {
    dice: [Die; MOST_DICE as usize],
    count: u8,
}

impl Throw {
    /// None for more dice than any game throws.
    pub fn new(dice: &[Die]) -> Option<Self> {
        let mut throw = Self { dice: [Die::FACES[0]; MOST_DICE as usize], count: dice.len() as u8 };
        throw.dice.get_mut(..dice.len())?.copy_from_slice(dice);
        Some(throw)
    }

    pub(crate) fn random(count: u8, rng: &mut impl Rng) -> Self {
        let mut throw =
            Self { dice: [Die::FACES[0]; MOST_DICE as usize], count: count.min(MOST_DICE) };
        throw.dice[..usize::from(throw.count)].fill_with(|| Die::random(rng));
        throw
    }

    pub(crate) fn dice(&self) -> &[Die] {
        &self.dice[..usize::from(self.count)]
    }

    pub(crate) const fn count(self) -> u8 {
        self.count
    }
}

impl From<Die> for Throw {
    fn from(die: Die) -> Self {
        let mut dice = [Die::FACES[0]; MOST_DICE as usize];
        dice[0] = die;
        Self { dice, count: 1 }
    }
}

/// What a throw does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Adds(Points),
    LosesTurn,
    /// The turn total is lost, and the banked score with it.
    LosesScore,
}

impl Variant {
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde calls it so")]
    pub(crate) fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Classic => "Pig",
            Self::TwoDice => "Two-Dice Pig",
            Self::BigPig => "Big Pig",
            Self::Hog => "Hog",
        }
    }

    /// The rules in a sentence or two.
    pub(crate) const fn summary(self) -> &'static str {
        match self {
            Self::Classic => {
                "Each 2 to 6 adds to the points at risk, and a 1 loses them. Hold to bank them."
            }
            Self::TwoDice => {
                "Both dice add to the points at risk. One 1 loses them, and two 1s lose your whole score too."
            }
            Self::BigPig => {
                "Both dice add to the points at risk, and one 1 loses them. Doubles count twice, and two 1s add 25."
            }
            Self::Hog => {
                "Choose 1 to 10 dice and throw once. Any 1 scores nothing; otherwise you bank the sum."
            }
        }
    }

    /// How many dice a roll may have.
    pub const fn dice(self) -> RangeInclusive<u8> {
        match self {
            Self::Classic => 1..=1,
            Self::TwoDice | Self::BigPig => 2..=2,
            Self::Hog => 1..=MOST_DICE,
        }
    }

    /// Two-Dice Pig is solved many times over, and the work grows with the cube of the target.
    pub(crate) const fn highest_target(self) -> Target {
        match self {
            Self::TwoDice => Target(200),
            _ => Target(500),
        }
    }

    pub(crate) fn effect(self, dice: &[Die]) -> Effect {
        let ones = dice.iter().filter(|die| die.pips() == 1).count();
        let sum = dice.iter().map(|die| Points::from(die.pips())).sum();
        match (self, ones, dice) {
            (Self::TwoDice, 2, _) => Effect::LosesScore,
            (Self::BigPig, 2, _) => Effect::Adds(BIG_PIG_ONES),
            (_, 1.., _) => Effect::LosesTurn,
            (Self::BigPig, _, [one, other]) if one == other => Effect::Adds(2 * sum),
            _ => Effect::Adds(sum),
        }
    }
}

/// A variant with a target that it allows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    target: Target,
}

/// The target is above the limit of its variant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{} is played to at most {}", .0.title(), .0.highest_target())]
pub struct TargetTooHigh(Variant);

/// The classic game.
impl From<Target> for Rules {
    fn from(target: Target) -> Self {
        Self { variant: Variant::Classic, target }
    }
}

impl Rules {
    /// Two-Dice Pig is played to at most 200, and the others to any target.
    pub fn new(variant: Variant, target: Target) -> Result<Self, TargetTooHigh> {
        if target > variant.highest_target() {
            Err(TargetTooHigh(variant))
        } else {
            Ok(Self { variant, target })
        }
    }

    /// With the target brought down to the variant's limit.
    pub(crate) fn nearest(variant: Variant, target: Target) -> Self {
        Self { variant, target: target.min(variant.highest_target()) }
    }

    /// Which game is played.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The score that wins.
    pub const fn target(self) -> Target {
        self.target
    }

    /// The target, as the number of scores that are short of it.
    pub(crate) const fn goal(self) -> usize {
        self.target.0 as usize
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.variant.title(), self.target)
    }
}
