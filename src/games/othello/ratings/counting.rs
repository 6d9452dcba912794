//! Which games are rated, and for whom.

use std::cmp::Ordering;

use crate::ai::othello::{Ending, Opponent};
use crate::games::othello::play::{Command, OthelloPlay, Standing, Stop, has_made_a_few_moves};
use crate::games::othello::result::FinishedGame;
use crate::rules::othello::Color;
use crate::session::{Play, SeatId};
use crate::support::name::Name;

/// Who began the game on one side.
pub enum Side {
    Computer(Opponent),
    Person(Name),
}

/// A game as it counts for one person.
pub struct RatedSide {
    pub color: Color,
    pub person: Name,
    pub against: Side,
    pub ending: Ending,
}

/// Why a game is rated for nobody.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unrated {
    #[error("it was study")]
    Study,
    #[error("that engine has no rating")]
    ExternalEngine,
    #[error("the start was uneven")]
    UnevenStart,
    #[error("played with help")]
    Help,
    #[error("a seat changed hands")]
    ChangedHands,
    #[error("it had barely begun")]
    TooShort,
    #[error("nobody had lost yet")]
    Undecided,
}

/// It is empty for a game of two computers.
pub fn rated_sides(finished: &FinishedGame) -> Result<Vec<RatedSide>, Unrated> {
    let seats = finished.game.seats();
    let side = |color: Color| match (finished.leaver(color), seats[color].opponent()) {
        (Some(leaver), _) => Side::Person(leaver.name.clone()),
        (None, Some(opponent)) => Side::Computer(opponent),
        (None, None) => Side::Person(seats[color].name.clone()),
    };
    let rated = |(color, ending)| match side(color) {
        Side::Person(person) => Some(RatedSide { color, person, against: side(!color), ending }),
        Side::Computer(_) => None,
    };
    Ok(endings(finished)?.into_iter().filter_map(rated).collect())
}

fn endings(finished: &FinishedGame) -> Result<Vec<(Color, Ending)>, Unrated> {
    let FinishedGame { game, end, leavers, .. } = finished;
    if game.standing() == Standing::Study {
        return Err(Unrated::Study);
    }
    if game.has_engine() {
        return Err(Unrated::ExternalEngine);
    }
    if !game.has_usual_start() {
        return Err(Unrated::UnevenStart);
    }
    if !leavers.is_empty() {
        return losses_at_stake(finished).ok_or(Unrated::ChangedHands);
    }
    if game.standing() == Standing::Assisted {
        return losses_at_stake(finished).ok_or(Unrated::Help);
    }
    if game.stop().is_none() {
        let margin = |color| end.with_turn(color).board().final_margin();
        return Ok(Color::BOTH.map(|color| (color, Ending::PlayedOut(margin(color)))).into());
    }
    let has_lost = |&color: &Color| match finished.result_for(color) {
        Some(result) => result.is_lt(),
        None => game.at_stake()[color],
    };
    let loser = Color::BOTH.into_iter().find(has_lost).ok_or(Unrated::Undecided)?;
    if !has_made_a_few_moves(loser, game.moves_chosen()) {
        return Err(Unrated::TooShort);
    }
    Ok(vec![(loser, Ending::LostUnfinished), (!loser, Ending::WonUnfinished)])
}

/// What still counts of a game that was helped or changed hands.
fn losses_at_stake(finished: &FinishedGame) -> Option<Vec<(Color, Ending)>> {
    let is_lost_or_left = |color| {
        finished.leaver(color).is_some() || finished.result_for(color).is_none_or(Ordering::is_lt)
    };
    let losers = Color::BOTH.into_iter().filter(|&color| finished.game.at_stake()[color]);
    let losses: Vec<_> = losers
        .filter(|&color| is_lost_or_left(color))
        .map(|color| (color, Ending::LostUnfinished))
        .collect();
    (!losses.is_empty()).then_some(losses)
}

/// The people for whom a game would be a rated loss, if it were stopped now.
pub fn losers_by_stopping(play: &OthelloPlay, stop: Stop) -> Vec<(Color, Name)> {
    let mut stopped = play.clone();
    if stopped.apply(SeatId::FIRST, Command::Stop(stop)).is_err() {
        return Vec::new();
    }
    let sides = rated_sides(&FinishedGame::of(&stopped)).unwrap_or_default();
    let losses = sides.into_iter().filter(|side| side.ending == Ending::LostUnfinished);
    losses.map(|side| (side.color, side.person)).collect()
}
