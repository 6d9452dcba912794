//! What the end of a game offers next, and what it says of the ratings.

use std::fmt;

use itertools::join;

use crate::ai::othello::Opponent;
use crate::games::othello::naming::{Called, opponent_in_words};
use crate::games::othello::play::{OthelloPlay, Standing, Stop};
use crate::games::othello::ratings::{self, Change};
use crate::games::othello::result::FinishedGame;
use crate::games::othello::screens::words;
use crate::rules::othello::Color;
use crate::session::Role;
use crate::session::party::Person;
use crate::support::text::listed;
use crate::tui::canvas::clipped_name;
use crate::tui::scene::Scene;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Afterwards {
    Play(Opponent),
    /// A rematch with the opponent who would be offered anyway.
    PlayAgain(Opponent),
    Rematch,
    Review,
    Summary,
    Menu,
    Leave,
}

impl fmt::Display for Afterwards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(opponent) => write!(f, "Play {}", opponent_in_words(*opponent)),
            Self::PlayAgain(opponent) => write!(f, "Play {opponent} again"),
            Self::Rematch => f.write_str("Rematch"),
            Self::Review => f.write_str("Review"),
            Self::Summary => f.write_str("Summary"),
            Self::Menu => f.write_str("Menu"),
            Self::Leave => f.write_str("Leave"),
        }
    }
}

impl Afterwards {
    pub fn choices(scene: Scene<'_>) -> Vec<Self> {
        let play = scene.session.play::<OthelloPlay>();
        match (scene.role(), scene.me) {
            (Role::Keyboard, _) => {
                let games = match scene.host.and_then(|host| ratings::next_opponent(play, host)) {
                    Some(next) if play.opponent() == Some(next) => vec![Self::PlayAgain(next)],
                    Some(next) => vec![Self::Play(next), Self::Rematch],
                    None => vec![Self::Rematch],
                };
                [games, vec![Self::Review, Self::Summary, Self::Menu]].concat()
            }
            (Role::Seat(_), Person::Host) => {
                vec![Self::Rematch, Self::Review, Self::Summary, Self::Leave]
            }
            (Role::Seat(_), Person::Guest(_)) => vec![Self::Rematch, Self::Summary, Self::Leave],
            (Role::Watcher, _) => vec![Self::Leave],
        }
    }
}

/// A line or two for the host, whose results these are.
pub fn rating_news(scene: Scene<'_>) -> Option<String> {
    let play = scene.session.play::<OthelloPlay>();
    let has_people = Color::BOTH.iter().any(|&color| play.seats()[color].is_person());
    let ratings = ratings::known(scene.host?)?;
    if !has_people || play.standing() == Standing::Study {
        return None;
    }
    if let Err(why) = ratings::rated_sides(&FinishedGame::of(play)) {
        return Some(format!("Not rated: {why}."));
    }
    match ratings.changes() {
        [] => None,
        [change] if words::own_side(play, scene.role()) == Some(change.color) => {
            let Change { after, is_provisional, .. } = change;
            let doubt =
                if *is_provisional { "Provisional: give or take" } else { "Accurate to about" };
            let is_helped = play.standing() == Standing::Assisted && play.leavers().is_empty();
            let why = if is_helped { "\nYou took help when far behind." } else { "" };
            Some(format!("Your rating: {}\n{doubt} {}.{why}", movement(change), after.deviation))
        }
        changes => {
            let line = |change: &Change| {
                let name = clipped_name(change.person.as_str(), 8);
                if change.is_provisional {
                    format!("{name}: {}, provisional", movement(change))
                } else {
                    format!("{name}: {} (±{})", movement(change), change.after.deviation)
                }
            };
            Some(join(changes.iter().map(line), "\n"))
        }
    }
}

/// `640, up 85`.
fn movement(Change { after, gain, .. }: &Change) -> String {
    match gain {
        0 => format!("{}, the same", after.rating),
        1.. => format!("{}, up {gain}", after.rating),
        _ => format!("{}, down {}", after.rating, -gain),
    }
}

/// What a question about stopping the game adds, with a space before it.
pub fn cost_of_stopping(stop: Stop, scene: Scene<'_>) -> String {
    let play = scene.session.play::<OthelloPlay>();
    let own = words::own_side(play, scene.role());
    match &ratings::losers_by_stopping(play, stop)[..] {
        [] => String::new(),
        losers if losers.iter().any(|&(color, _)| Some(color) == own) => {
            " It counts as a rated loss.".to_owned()
        }
        // It is somebody who has left, and whose loss it is already.
        _ if own.is_some() => String::new(),
        losers => {
            let names = losers.iter().map(|(_, name)| Called::person(name));
            format!(" It counts as a rated loss for {}.", listed(names))
        }
    }
}
