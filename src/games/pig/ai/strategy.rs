use std::fmt;
use std::num::{NonZeroU8, NonZeroU16};
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::{Rng, RngExt};

use crate::ai::pig::{Odds, Solution};
use crate::rules::pig::{Action, Decision, Game, MOST_DICE, Points, Rules, Situation, Variant};
use crate::support::text;

/// `keep-pace` rolls on once anybody is this close to the target: from 71 of 100.
pub const END_RACE: Points = 29;

/// A way to play Pig. It prints and parses as its name, such as `hold-at-20`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// `optimal`: perfect play against the leading opponent.
    Optimal,
    /// `keep-pace`: in the classic game, holds at 21 plus an eighth of its deficit, and races at the end.
    KeepPace,
    /// `hold-at-N`: holds once the turn total reaches N.
    HoldAt(NonZeroU16),
    /// `daredevil`: never holds.
    Daredevil,
    /// `hunch`: imagines the next roll, and holds if that is a 1.
    Hunch,
    /// `roll-N-times`: holds after N rolls, whatever they show.
    RollTimes(NonZeroU8),
}

/// The Hog throw that scores about so many points, at four a die.
pub fn dice_for(points: i32) -> u8 {
    ((points + 2) / 4).clamp(1, MOST_DICE.into()) as u8
}

/// The turn total at which `keep-pace` holds; none once the race is on.
fn pace(score: Points, opponent: Points, rules: Rules) -> Option<i32> {
    let break_even = Odds::of_roll(rules.variant()).break_even(score.into());
    let usual = (break_even + 1e-9).floor() as i32 + 1;
    let is_race = score.max(opponent) + END_RACE >= rules.target().points();
    (!is_race).then(|| usual + (i32::from(opponent) - i32::from(score) + 4).div_euclid(8))
}

impl Strategy {
    /// The chance of holding at each turn total short of the target. `solution` must be given
    /// for `Optimal`, and be for the same rules. `RollTimes` does not go by the total.
    pub(super) fn holds(
        self,
        score: Points,
        opponent: Points,
        rules: Rules,
        solution: Option<&Solution>,
    ) -> Vec<f64> {
        let certainly = |holds: bool| if holds { 1.0 } else { 0.0 };
        let needed = rules.target().points().saturating_sub(score);
        let from =
            |least: i32| (0..needed).map(|total| certainly(i32::from(total) >= least)).collect();
        let mut holds: Vec<f64> = match (self, solution) {
            (Self::Optimal, Some(solution)) => solution
                .turn(score, opponent)
                .iter()
                .map(|advice| certainly(advice.action() == Action::Hold))
                .collect(),
            (Self::KeepPace, _) => from(pace(score, opponent, rules).unwrap_or(i32::MAX)),
            (Self::HoldAt(points), _) => from(points.get().into()),
            (Self::Hunch, _) => vec![Odds::of_roll(rules.variant()).fails(); needed.into()],
            _ => vec![0.0; needed.into()],
        };
        if let Some(before_first_roll) = holds.first_mut() {
            *before_first_roll = 0.0;
        }
        holds
    }

    /// The numbers of dice that it throws at Hog, each as often as the others.
    pub(super) fn handfuls(
        self,
        score: Points,
        opponent: Points,
        rules: Rules,
        solution: Option<&Solution>,
    ) -> RangeInclusive<u8> {
        let needed = i32::from(rules.target().points() - score);
        let dice = match (self, solution) {
            (Self::Hunch, _) => return 1..=MOST_DICE,
            (Self::Optimal, Some(solution)) => solution.best_throw(score, opponent).0,
            (Self::KeepPace, _) => dice_for(pace(score, opponent, rules).unwrap_or(needed + 1)),
            (Self::HoldAt(points), _) => dice_for(needed.min(points.get().into())),
            (Self::RollTimes(times), _) => times.get().min(MOST_DICE),
            _ => MOST_DICE,
        };
        dice..=dice
    }

    /// The next decision, or `None` while `Optimal` has no solution to look it up in.
    pub fn decide(
        self,
        game: &Game,
        solution: Option<&Solution>,
        rng: &mut impl Rng,
    ) -> Option<Decision> {
        if self == Self::Optimal && solution.is_none() {
            return None;
        }
        let (Situation { score, opponent, turn_total }, rules) = (game.situation(), game.rules());
        if rules.variant() == Variant::Hog {
            return Some(Decision::Roll(
                rng.random_range(self.handfuls(score, opponent, rules, solution)),
            ));
        }
        let holds = if let Self::RollTimes(times) = self {
            game.throws().len() >= times.get().into()
        } else {
            let holds = self.holds(score, opponent, rules, solution);
            rng.random_bool(holds.get(usize::from(turn_total)).copied().unwrap_or(1.0))
        };
        Some(if holds { Decision::Hold } else { Decision::Roll(*rules.variant().dice().start()) })
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Optimal => f.pad("optimal"),
            Self::KeepPace => f.pad("keep-pace"),
            Self::HoldAt(points) => f.pad(&format!("hold-at-{points}")),
            Self::RollTimes(times) => f.pad(&format!("roll-{times}-times")),
            Self::Daredevil => f.pad("daredevil"),
            Self::Hunch => f.pad("hunch"),
        }
    }
}

/// The text names no strategy.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a computer player; choose optimal, keep-pace, hold-at-N (N from 1 to 65535), roll-N-times (N from 1 to 255), daredevil or hunch"
)]
pub struct ParseStrategyError(String);

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let wanted = text::keyword(name);
        if let Some(points) = wanted.strip_prefix("hold-at-")
            && let Ok(points) = points.parse()
        {
            return Ok(Self::HoldAt(points));
        }
        let times = wanted
            .strip_prefix("roll-")
            .and_then(|rest| rest.trim_end_matches('s').strip_suffix("-time"));
        if let Some(Ok(times)) = times.map(str::parse) {
            return Ok(Self::RollTimes(times));
        }
        let named = [Self::Optimal, Self::KeepPace, Self::Daredevil, Self::Hunch];
        let found = named.into_iter().find(|strategy| strategy.to_string() == wanted);
        found.ok_or_else(|| ParseStrategyError(text::excerpt(name)))
    }
}
