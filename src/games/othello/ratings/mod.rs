//! Each person's rating. It follows from the results alone, which are read in the background as the
//! arcade starts. The games that end after that are added as they do.

mod counting;
mod table;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::sync::{Arc, OnceLock};

pub use counting::{losers_by_stopping, rated_sides};
use jiff::Timestamp;
pub use table::{Change, Ratings, SCALE, in_words};

use super::play::{OthelloPlay, Standing, Stop};
use super::result::FinishedGame;
use super::settings::{OpponentChoice, OthelloSettings};
use super::stats;
use crate::ai::othello::{Opponent, Rating, RatingHistory};
use crate::session::host::Host;
use crate::session::results::Results;
use crate::support::jobs::Job;

/// What the results held when they were read.
#[derive(Default)]
struct Stored {
    ratings: Ratings,
    /// The time and seed of each game.
    games: Vec<(Timestamp, u32)>,
}

#[derive(Default)]
struct Kept {
    stored: Arc<OnceLock<Stored>>,
    /// It wakes the screen when it is done.
    reading: Option<Job<()>>,
    /// The games that ended during the reading, which may or may not have found them.
    meanwhile: Vec<FinishedGame>,
    ratings: OnceCell<Ratings>,
}

fn identity(game: &FinishedGame) -> (Timestamp, u32) {
    (game.finished, game.game.seed())
}

/// Begins to read the results.
pub fn load(host: &mut Host) {
    let stored = Arc::new(OnceLock::new());
    let (data, kinds, shared) = (host.data.clone(), host.result_kinds.clone(), Arc::clone(&stored));
    let reading = host.workers.run(move |_| {
        let results = Results::peek(&data, &kinds);
        let games = || stats::finished_games(&results).map(|(_, game)| game);
        shared.get_or_init(|| Stored {
            ratings: Ratings::of(games()),
            games: games().map(identity).collect(),
        });
        Ok(())
    });
    *host.kept_mut() = Kept { stored, reading: Some(reading), ..Kept::default() };
}

/// The results are being deleted, so everybody is a newcomer again.
pub fn forget(host: &mut Host) {
    *host.kept_mut() = Kept { stored: Arc::new(Stored::default().into()), ..Kept::default() };
}

/// Counts a game that has just ended.
pub fn add(game: FinishedGame, host: &mut Host) {
    let kept = host.kept_mut::<Kept>();
    match kept.ratings.get_mut() {
        Some(ratings) => ratings.add(&game),
        None => kept.meanwhile.push(game),
    }
}

/// None until the results have been read.
pub fn known(host: &Host) -> Option<&Ratings> {
    let kept = host.kept::<Kept>()?;
    let stored = kept.stored.get()?;
    Some(kept.ratings.get_or_init(|| {
        let mut ratings = stored.ratings.clone();
        for game in kept.meanwhile.iter().filter(|game| !stored.games.contains(&identity(game))) {
            ratings.add(game);
        }
        ratings
    }))
}

/// While the results are being read, what waits for the end of that.
pub fn waiter(host: &Host) -> Option<impl FnOnce() + Send + use<>> {
    let kept = host.kept::<Kept>()?;
    let stored = Arc::clone(&kept.stored);
    let is_reading = kept.reading.is_some() && stored.get().is_none();
    is_reading.then_some(move || {
        stored.wait();
    })
}

/// That of the first person who plays Othello at this keyboard; none until it is [`known`].
pub fn history_of_player(host: &Host) -> Option<&RatingHistory> {
    let name = OthelloSettings::people(&host.setup).name(0);
    Some(known(host)?.history(&name, &host.setup.players.name(0)))
}

/// The rating of the first person who plays Othello at this keyboard. It is a newcomer's until the
/// ratings are [`known`].
pub fn of_player(host: &Host) -> Rating {
    history_of_player(host).unwrap_or(&RatingHistory::default()).latest().rating
}

/// Whom a choice means for that person; none while it takes a rating that is not [`known`].
pub fn opponent(choice: OpponentChoice, host: &Host) -> Option<Opponent> {
    match choice {
        OpponentChoice::Even => history_of_player(host).map(RatingHistory::even_opponent),
        OpponentChoice::Fixed(opponent) => Some(opponent),
    }
}

/// Whom to offer the person who has just played the computer: an even game, which after a defeat
/// is against somebody weaker.
pub fn next_opponent(play: &OthelloPlay, host: &Host) -> Option<Opponent> {
    if !play.is_over() || play.standing() == Standing::Study {
        return None;
    }
    let (ratings, challenge) = (known(host)?, play.challenge()?);
    let name = &play.seats()[challenge.color].name;
    let even = ratings.history(name, &host.setup.players.name(0)).even_opponent();
    // A game that was dropped without being rated tells nothing.
    let is_dropped = play.stop() == Some(Stop::Early) && ratings.changes().is_empty();
    if challenge.result.is_ge() || is_dropped {
        return Some(even);
    }
    let weaker = Opponent::all().rfind(|&each| each < challenge.opponent);
    Some(even.min(weaker.unwrap_or(Opponent::WEAKEST)))
}
