//! The results are read in the background as the arcade starts, for the ratings and the latest
//! games. Those that end after that are added as they do.

use std::cell::OnceCell;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fs, thread};

use jiff::Timestamp;

use super::table::Ratings;
use crate::games::othello::result::FinishedGame;
use crate::games::othello::stats;
use crate::session::host::Host;
use crate::session::results::Results;
use crate::store::data::DataDir;
use crate::support::jobs::Job;

/// So many games stay at hand.
const LATEST: usize = 10;

#[derive(Clone, Default)]
struct Past {
    ratings: Ratings,
    /// The newest first.
    latest: Vec<FinishedGame>,
}

impl Past {
    fn add(&mut self, game: FinishedGame) {
        self.ratings.add(&game);
        self.latest.insert(0, game);
        self.latest.truncate(LATEST);
    }
}

/// What the results held when they were read.
#[derive(Default)]
struct Stored {
    past: Past,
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
    past: OnceCell<Past>,
}

/// Reading many results takes every core, which the first frame would have to wait for.
fn let_the_first_frame_pass(data: &DataDir) {
    const MANY: usize = 200;
    if fs::read_dir(data.results()).is_ok_and(|mut files| files.nth(MANY).is_some()) {
        thread::sleep(Duration::from_millis(15));
    }
}

/// Begins to read the results.
pub fn load(host: &mut Host) {
    let stored = Arc::new(OnceLock::new());
    let (data, kinds, shared) = (host.data.clone(), host.result_kinds.clone(), Arc::clone(&stored));
    let reading = host.workers.run(move |_| {
        let_the_first_frame_pass(&data);
        let results = Results::peek(&data, &kinds);
        let games = || stats::finished_games(&results).map(|(_, game)| game);
        shared.get_or_init(|| Stored {
            past: Past {
                ratings: Ratings::of(games()),
                latest: games().rev().take(LATEST).cloned().collect(),
            },
            games: games().map(FinishedGame::identity).collect(),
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
    match kept.past.get_mut() {
        Some(past) => past.add(game),
        None => kept.meanwhile.push(game),
    }
}

/// None until the results have been read.
pub fn known(host: &Host) -> Option<&Ratings> {
    Some(&past(host)?.ratings)
}

/// Everybody's ten latest games, the newest first; none until the results have been read.
pub fn latest_games(host: &Host) -> Option<&[FinishedGame]> {
    Some(&past(host)?.latest)
}

fn past(host: &Host) -> Option<&Past> {
    let kept = host.kept::<Kept>()?;
    let stored = kept.stored.get()?;
    Some(kept.past.get_or_init(|| {
        let mut past = stored.past.clone();
        for game in kept.meanwhile.iter().filter(|game| !stored.games.contains(&game.identity())) {
            past.add(game.clone());
        }
        past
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::Opponent;
    use crate::games::othello::play::{OthelloPlay, Standing, computer_seat};
    use crate::rules::othello::{ByColor, Game};
    use crate::session::Seat;
    use crate::session::testing::Headless;

    #[test]
    fn a_game_that_ends_while_the_results_are_read_counts_once_whether_they_have_it_or_not() {
        let seats =
            ByColor { black: Seat::person("Ann".into()), white: computer_seat(Opponent::WEAKEST) };
        let won = Game::from_transcript("d3c3b3d2e1d6d7e3f4").unwrap();
        let game =
            FinishedGame::of(&OthelloPlay::new(won, seats, 1).with_standing(Standing::Unaided));
        for found in [vec![], vec![game.clone()]] {
            let mut host = Headless::new::<OthelloPlay>("").host;
            host.kept_mut::<Kept>().reading = Some(Job::ready(()));
            add(game.clone(), &mut host);
            assert!(waiter(&host).is_some() && known(&host).is_none());

            let games = found.iter().map(FinishedGame::identity).collect();
            let past = Past { ratings: Ratings::of(&found), latest: found };
            host.kept_mut::<Kept>().stored.get_or_init(|| Stored { past, games });
            assert!(waiter(&host).is_none());
            assert_eq!(known(&host).unwrap().of_person(&"Ann".into()).unwrap().games(), 1);
            assert_eq!(latest_games(&host).unwrap().len(), 1);
        }
    }
}
