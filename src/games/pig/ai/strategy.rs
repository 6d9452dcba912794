use std::fmt;
use std::num::{NonZeroU8, NonZeroU16};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use rand::{Rng, RngExt};

use super::rule::{Figure, Rule, RuleError};
use crate::ai::pig::{Odds, Solution};
use crate::rules::pig::{Action, Decision, Game, MOST_DICE, Points, Rules, Situation, Variant};
use crate::support::text;

/// `keep-pace` rolls on once anybody is this close to the target: from 71 of 100.
pub const END_RACE: Points = 29;

/// A way to play Pig. It prints and parses as its name, such as `hold-at-20`.
#[derive(Debug, Clone, PartialEq, Eq)]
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
    /// A player's own. It prints as its name, so files need it [in full](Self::in_full).
    Own(Arc<Rule>),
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
    /// What parses as the same strategy, whatever rules the settings have.
    pub fn in_full(&self) -> String {
        if let Self::Own(rule) = self { rule.to_string() } else { self.to_string() }
    }

    /// One of the player's own rules by its name, or else whatever parses.
    pub fn among(rules: &[Arc<Rule>], typed: &str) -> Result<Self, ParseStrategyError> {
        let name = typed.split(':').next().unwrap_or(typed);
        match rules.iter().find(|rule| rule.is_named(name)) {
            Some(rule) => Ok(Self::Own(Arc::clone(rule))),
            None => typed.parse(),
        }
    }

    pub(super) fn counts_rolls(&self) -> bool {
        matches!(self, Self::RollTimes(_))
            || matches!(self, Self::Own(rule) if rule.uses(Figure::Rolls))
    }

    pub(super) fn watches_the_opponent(&self) -> bool {
        match self {
            Self::Own(rule) => rule.uses(Figure::Opponent) || rule.uses(Figure::Lead),
            _ => matches!(self, Self::Optimal | Self::KeepPace),
        }
    }

    /// For one turn, the chance of holding at a turn total short of the target, after so many
    /// rolls. `solution` must be given for `Optimal`, and be for the same rules.
    pub(super) fn plan(
        &self,
        score: Points,
        opponent: Points,
        rules: Rules,
        solution: Option<&Solution>,
    ) -> impl Fn(Points, usize) -> f64 + use<'_> {
        let (mut advice, mut least) = (Vec::new(), None);
        match (self, solution) {
            (Self::Optimal, Some(solution)) => advice = solution.turn(score, opponent),
            (Self::KeepPace, _) => least = pace(score, opponent, rules),
            (Self::HoldAt(points), _) => least = Some(points.get().into()),
            _ => {}
        }
        move |turn_total, rolls| {
            let holds = match self {
                _ if turn_total == 0 => false,
                Self::Hunch => return Odds::of_roll(rules.variant()).fails(),
                Self::Optimal => advice
                    .get(usize::from(turn_total))
                    .is_some_and(|it| it.action() == Action::Hold),
                Self::RollTimes(times) => rolls >= times.get().into(),
                Self::Own(rule) => rule.holds(
                    Situation { score, opponent, turn_total },
                    rolls,
                    rules.target().points(),
                ),
                _ => least.is_some_and(|least| i32::from(turn_total) >= least),
            };
            f64::from(u8::from(holds))
        }
    }

    /// The numbers of dice that it throws at Hog, each as often as the others.
    pub(super) fn handfuls(
        &self,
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
            (Self::Own(rule), _) => {
                let is_enough = |&dice: &u8| {
                    let situation =
                        Situation { score, opponent, turn_total: 4 * Points::from(dice) };
                    dice >= dice_for(needed)
                        || rule.holds(situation, dice.into(), rules.target().points())
                };
                (1..=MOST_DICE).find(is_enough).unwrap_or(MOST_DICE)
            }
            _ => MOST_DICE,
        };
        dice..=dice
    }

    /// The next decision, or `None` while `Optimal` has no solution to look it up in.
    pub fn decide(
        &self,
        game: &Game,
        solution: Option<&Solution>,
        rng: &mut impl Rng,
    ) -> Option<Decision> {
        (*self != Self::Optimal || solution.is_some())
            .then(|| self.decider(game, solution)(game, rng))
    }

    /// What decides each step of the turn that a game is in.
    pub(super) fn decider<R: Rng>(
        &self,
        game: &Game,
        solution: Option<&Solution>,
    ) -> impl Fn(&Game, &mut R) -> Decision + use<'_, R> {
        let (Situation { score, opponent, .. }, rules) = (game.situation(), game.rules());
        let is_hog = rules.variant() == Variant::Hog;
        let handfuls = is_hog.then(|| self.handfuls(score, opponent, rules, solution));
        let plan = self.plan(score, opponent, rules, if is_hog { None } else { solution });
        move |game, rng| match &handfuls {
            Some(handfuls) => Decision::Roll(rng.random_range(handfuls.clone())),
            None if rng.random_bool(plan(game.situation().turn_total, game.throws().len())) => {
                Decision::Hold
            }
            None => Decision::Roll(*rules.variant().dice().start()),
        }
    }

    pub(super) fn built_in(name: &str) -> Option<Self> {
        let wanted = text::keyword(name);
        if let Some(points) = wanted.strip_prefix("hold-at-") {
            return points.parse().ok().map(Self::HoldAt);
        }
        let times = wanted
            .strip_prefix("roll-")
            .and_then(|rest| rest.trim_end_matches('s').strip_suffix("-time"));
        if let Some(times) = times {
            return times.parse().ok().map(Self::RollTimes);
        }
        let named = [Self::Optimal, Self::KeepPace, Self::Daredevil, Self::Hunch];
        named.into_iter().find(|strategy| strategy.to_string() == wanted)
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
            Self::Own(rule) => f.pad(rule.name()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ParseStrategyError {
    #[error(
        "\"{0}\" is not a computer player; choose optimal, keep-pace, hold-at-N (N from 1 to 65535), roll-N-times (N from 1 to 255), daredevil, hunch or a rule of your own"
    )]
    Unknown(String),
    #[error(transparent)]
    Rule(#[from] RuleError),
}

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if typed.contains(':') {
            return Ok(Self::Own(Arc::new(typed.parse()?)));
        }
        Self::built_in(typed).ok_or_else(|| ParseStrategyError::Unknown(text::excerpt(typed)))
    }
}
