//! What the screens and the commands say about people's chances to choose a move.

use super::coaching::findability::{Findability, Kind};
use super::coaching::grade::Solvers;
use crate::ai::othello::{Rating, RatingHistory};

/// In at most four columns. Only a certainty is `100%`, and no legal move is `0%`.
pub fn percent(chance: f32) -> String {
    match (100.0 * chance).round() as u8 {
        0 => "<1%".to_owned(),
        100.. if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// Whether a rating is no higher than a newcomer's, whose number would tell them nothing.
fn is_a_beginners(rating: Rating) -> bool {
    rating <= RatingHistory::default().latest().rating
}

/// `beginners`, or `players rated 850`.
pub fn players(rating: Rating) -> String {
    if is_a_beginners(rating) { "beginners".to_owned() } else { format!("players rated {rating}") }
}

/// For somebody of this rating.
pub fn percentages_mean(rating: Rating) -> String {
    let start = format!("Each percentage is how often {}", players(rating));
    if is_a_beginners(rating) {
        format!("{start} play there. Your rating so far is {rating}.")
    } else {
        format!("{start}, like you, play there.")
    }
}

pub fn findability(Findability { kind, rating, chance }: Findability) -> String {
    let share = match (kind, (100.0 * chance).round() as u8) {
        (_, 0) => "under 1%".to_owned(),
        (_, 100..) => "over 99%".to_owned(),
        (Kind::HardToAvoid | Kind::WellFound, whole) => format!("only {whole}%"),
        (Kind::EasyToAvoid | Kind::Avoidable, whole) => format!("{whole}%"),
    };
    let verdict = match kind {
        Kind::EasyToAvoid => "Easy to avoid",
        Kind::Avoidable => "Often missed",
        Kind::HardToAvoid => "Hard to avoid",
        Kind::WellFound => "Well found",
    };
    format!("{verdict}: {share} of {} find a good move here.", players(rating))
}

/// Follows a sentence that speaks of a puzzle's answer.
pub fn solvers(solvers: Solvers) -> String {
    match solvers {
        Solvers::Everybody => "Most beginners find it.".to_owned(),
        Solvers::From(rating) => format!("About half of {} find it.", players(rating)),
        Solvers::Nobody => "Even most experts miss it.".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_never_rounds_to_impossible_or_to_certain() {
        assert_eq!(
            [0.0001, 0.006, 0.5, 0.999, 1.0].map(percent),
            ["<1%", "1%", "50%", ">99%", "100%"]
        );
    }
}
