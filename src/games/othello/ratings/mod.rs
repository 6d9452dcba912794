//! Each person's rating, which follows from the results alone.

mod counting;
mod reading;
mod table;
#[cfg(test)]
mod tests;

pub use counting::{losers_by_stopping, rated_sides};
pub use reading::{add, forget, known, latest_games, load, waiter};
pub use table::{Change, Ratings, SCALE, in_words};

use super::play::{OthelloPlay, Standing, Stop};
use super::settings::{OpponentChoice, OthelloSettings};
use crate::ai::othello::{Opponent, Rating, RatingHistory};
use crate::session::host::Host;
use crate::support::name::Name;

/// That of the first person who plays Othello at this keyboard; none until it is [`known`].
pub fn history_of_player(host: &Host) -> Option<&RatingHistory> {
    history_of(&OthelloSettings::people(&host.setup).name(0), host)
}

pub fn history_of<'a>(name: &Name, host: &'a Host) -> Option<&'a RatingHistory> {
    Some(known(host)?.history(name, &host.setup.players.name(0)))
}

/// The rating of the first person who plays Othello at this keyboard. It is a newcomer's until the
/// ratings are [`known`].
pub fn of_player(host: &Host) -> Rating {
    history_of_player(host).unwrap_or(&RatingHistory::default()).latest().rating
}

/// Whom a choice means for that person; none while it takes a rating that is not [`known`].
pub fn opponent(choice: OpponentChoice, host: &Host) -> Option<Opponent> {
    match choice {
        OpponentChoice::Even => even_opponent(&OthelloSettings::people(&host.setup).name(0), host),
        OpponentChoice::Fixed(opponent) => Some(opponent),
    }
}

/// Who gives a person an even game, which after a defeat is somebody weaker.
fn even_opponent(name: &Name, host: &Host) -> Option<Opponent> {
    let even = history_of(name, host)?.even_opponent();
    let last = latest_games(host)?.iter().find_map(|game| {
        let challenge = game.challenge?;
        let opponent = challenge.opponent.on_the_ladder()?;
        let is_theirs = game.game.seats()[challenge.color].name.is_same_as(name);
        is_theirs.then_some((game, challenge, opponent))
    });
    let Some((game, challenge, opponent)) = last else { return Some(even) };
    // A game that was dropped without being rated tells nothing.
    let is_dropped = game.game.stop() == Some(Stop::Early) && rated_sides(game).is_err();
    if challenge.result.is_ge() || is_dropped {
        return Some(even);
    }
    let weaker = Opponent::all().rfind(|&each| each < opponent);
    Some(even.min(weaker.unwrap_or(Opponent::WEAKEST)))
}

/// Whom to offer the person who has just played the computer. After a win it is nobody weaker.
pub fn next_opponent(play: &OthelloPlay, host: &Host) -> Option<Opponent> {
    if !play.is_over() || play.standing() == Standing::Study || play.engine().is_some() {
        return None;
    }
    let challenge = play.challenge()?;
    let even = even_opponent(&play.seats()[challenge.color].name, host)?;
    let beaten = challenge.opponent.on_the_ladder().filter(|_| challenge.result.is_gt());
    Some(beaten.map_or(even, |beaten| even.max(beaten)))
}

/// Whom to offer as well to somebody who has won one of their first games, and may be far better
/// than a newcomer.
pub fn much_stronger_opponent(play: &OthelloPlay, host: &Host) -> Option<Opponent> {
    const FIRST_GAMES: usize = 3;
    const RUNGS: usize = 4;
    let challenge = play.challenge().filter(|each| each.result.is_gt() && !each.is_assisted)?;
    let next = next_opponent(play, host)?;
    if history_of(&play.seats()[challenge.color].name, host)?.games() > FIRST_GAMES {
        return None;
    }
    Opponent::all().filter(|&each| each > next).nth(RUNGS - 1)
}
