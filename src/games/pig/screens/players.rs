//! The computer players to choose from, and what to say of each.

use std::num::{NonZeroU8, NonZeroU16};
use std::sync::Arc;

use crate::games::pig::ai::{Rule, Strategy, dice_for};
use crate::games::pig::play::HOLD_AT_TWENTY;
use crate::rules::pig::{MOST_DICE, Variant};
use crate::store::keys::Action;
use crate::support::text::counted;
use crate::tui::canvas::clipped;

pub const ROLL_THREE_TIMES: Strategy = Strategy::RollTimes(NonZeroU8::MIN.saturating_add(2));

/// From the weakest to the strongest, and then the player's own. One with a number keeps that of
/// the current player.
pub fn all(current: Option<&Strategy>, own: &[Arc<Rule>]) -> Vec<Strategy> {
    let same_kind = |usual: Strategy| match current {
        Some(current) if std::mem::discriminant(current) == std::mem::discriminant(&usual) => {
            current.clone()
        }
        _ => usual,
    };
    [
        Strategy::Daredevil,
        Strategy::Hunch,
        ROLL_THREE_TIMES,
        HOLD_AT_TWENTY,
        Strategy::KeepPace,
        Strategy::Optimal,
    ]
    .into_iter()
    .map(same_kind)
    .chain(own.iter().cloned().map(Strategy::Own))
    .collect()
}

pub const fn has_number(strategy: &Strategy) -> bool {
    matches!(strategy, Strategy::HoldAt(_) | Strategy::RollTimes(_))
}

/// The same player with its number one less for that key, and otherwise one more.
pub fn renumbered(strategy: &Strategy, action: Action) -> Strategy {
    let step = if action == Action::Less { -1 } else { 1 };
    let changed = match strategy {
        Strategy::HoldAt(points) => {
            NonZeroU16::new(points.get().saturating_add_signed(step.into())).map(Strategy::HoldAt)
        }
        Strategy::RollTimes(times) => {
            NonZeroU8::new(times.get().saturating_add_signed(step)).map(Strategy::RollTimes)
        }
        _ => None,
    };
    changed.unwrap_or_else(|| strategy.clone())
}

pub fn dice_in_words(dice: u8) -> String {
    if dice == 1 { "1 die".to_owned() } else { format!("{dice} dice") }
}

pub fn manner(strategy: &Strategy, variant: Variant) -> String {
    match (strategy, variant == Variant::Hog) {
        (Strategy::Own(rule), false) => format!("Holds when {}.", clipped(rule.text(), 70)),
        (Strategy::Own(rule), true) => {
            format!("Adds dice until {}, at 4 points a die.", clipped(rule.text(), 70))
        }
        (Strategy::Optimal, _) => "Plays perfectly, from the exact solution.".to_owned(),
        (Strategy::KeepPace, false) => {
            "Holds when a roll stops paying, later when behind, and races at the end.".to_owned()
        }
        (Strategy::KeepPace, true) => {
            "Throws five dice, more when behind, and aims for the target at the end.".to_owned()
        }
        (Strategy::HoldAt(points), false) => {
            format!("Holds once a turn is worth {points}, whatever the score.")
        }
        (Strategy::HoldAt(points), true) => format!(
            "Throws {}, to score about {points}.",
            dice_in_words(dice_for(points.get().into()))
        ),
        (Strategy::RollTimes(times), false) => {
            format!("Rolls {} and holds, whatever comes.", counted(times.get().into(), "time"))
        }
        (Strategy::RollTimes(times), true) => {
            format!("Always throws {}.", dice_in_words(times.get().min(MOST_DICE)))
        }
        (Strategy::Daredevil, false) => "Never holds before it wins.".to_owned(),
        (Strategy::Daredevil, true) => "Always throws all ten dice.".to_owned(),
        (Strategy::Hunch, false) => "Holds when it feels that a 1 is coming.".to_owned(),
        (Strategy::Hunch, true) => "Throws as many dice as it feels like.".to_owned(),
    }
}
