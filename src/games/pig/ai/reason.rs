//! The coach's reason for a decision: the stake against the gain, and how the race changes that.

use super::outlook::Outlook;
use crate::ai::pig::Odds;
use crate::rules::pig::{Decision, Game, Situation, Variant};
use crate::support::text::counted;

/// How many rolls in how many: 1 in 6, or 11 in 36.
fn ways(chance: f64, variant: Variant) -> (usize, usize) {
    let all = 6usize.pow((*variant.dice().start()).into());
    ((all as f64 * chance).round() as usize, all)
}

/// Both chances, so that a pupil can work out where a roll stops paying.
fn stake(situation: Situation, variant: Variant) -> String {
    let odds = Odds::of_roll(variant);
    let ((losing, all), (wiping, _)) =
        (ways(odds.fails(), variant), ways(odds.loses_score, variant));
    let score_too = match situation.score {
        score @ 1.. if wiping > 0 => format!(" and your {score} ({wiping} in {all}),"),
        _ => String::new(),
    };
    let gain = format!("{:.1}", odds.mean_gain() / (1.0 - odds.fails()));
    format!(
        "A roll loses {} ({} in {all}){score_too} or gains about {} ({} in {all}).",
        situation.turn_total,
        counted(losing, "time"),
        gain.trim_end_matches(".0"),
        counted(all - losing, "time")
    )
}

/// What in the race calls for more risk than the averages do, or for less.
fn race(game: &Game, wants_risk: bool) -> String {
    /// A player this near the target may well reach it in one turn.
    const IN_REACH: u16 = 35;
    let Situation { score, opponent, turn_total } = game.situation();
    let target = game.target().points();
    let (reached, rival) =
        (score + turn_total, if game.scores().len() > 2 { "the leader" } else { "your rival" });
    let (needed, rival_needs) = (target - reached, target - opponent);
    if game.rules().variant() == Variant::Hog && !wants_risk && needed <= IN_REACH {
        return format!("you need only {needed} more");
    }
    match (wants_risk, reached.cmp(&opponent)) {
        (true, _) if needed <= IN_REACH && needed <= rival_needs => {
            format!("only {needed} more would win")
        }
        (true, _) if rival_needs <= IN_REACH => format!("{rival} needs only {rival_needs} more"),
        (true, _) if score < opponent => format!("you are {} behind", opponent - score),
        (true, _) => format!("{needed} more would win, and a bigger turn saves a later one"),
        (false, std::cmp::Ordering::Greater) if turn_total > 0 => {
            format!("holding puts you {} ahead", reached - opponent)
        }
        (false, std::cmp::Ordering::Greater) => format!("you are {} ahead", reached - opponent),
        (false, _) => format!("the last {needed} are best won in even steps"),
    }
}

fn for_hog(game: &Game, dice: u8) -> String {
    let odds = Odds::of(Variant::Hog, dice);
    let scores = 1.0 - odds.fails();
    let stake = format!(
        "{} {:.0}% of the time, for about {:.0} points.",
        if dice == 1 { "One die scores".to_owned() } else { format!("{dice} dice score") },
        100.0 * scores,
        odds.mean_gain() / scores
    );
    match dice {
        5 | 6 => format!(
            "{stake} Five and six score equally on average, and more than any other number."
        ),
        _ => format!("{stake} Five or six score most on average, but {}.", race(game, dice > 6)),
    }
}

pub fn reason(game: &Game, outlook: &Outlook) -> String {
    let best = outlook.best();
    let Situation { score, turn_total, .. } = game.situation();
    let variant = game.rules().variant();
    if let (Variant::Hog, Decision::Roll(dice)) = (variant, best) {
        return for_hog(game, dice);
    }
    if turn_total == 0 {
        return "Every turn begins with a roll.".to_owned();
    }
    let odds = Odds::of_roll(variant);
    let stake = stake(game.situation(), variant);
    let margin = odds.break_even(score.into()) - f64::from(turn_total);
    let (verb, rolls) = if best == Decision::Hold { ("hold", false) } else { ("roll", true) };
    match margin {
        _ if margin.abs() < 1e-9 => {
            format!("{stake} That is an even trade, and {}: {verb}.", race(game, rolls))
        }
        0.0.. if rolls => format!("{stake} That pays on average: roll."),
        0.0.. => format!("{stake} That pays on average, but {}: hold.", race(game, false)),
        _ if rolls => format!("{stake} That loses on average, but {}: roll.", race(game, true)),
        _ => format!("{stake} That loses on average: hold."),
    }
}
