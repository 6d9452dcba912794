//! What the end of a game offers next, and what it says of the ratings.

use std::fmt;

use itertools::join;

use crate::ai::othello::Opponent;
use crate::games::othello::learning::progress::{Progress, tells_enough};
use crate::games::othello::naming::{Called, opponent_in_words};
use crate::games::othello::play::{OthelloPlay, Standing, Stop};
use crate::games::othello::ratings::{self, Change};
use crate::games::othello::result::FinishedGame;
use crate::games::othello::screens::words;
use crate::rules::othello::Color;
use crate::session::Role;
use crate::support::text::listed;
use crate::tui::canvas::clipped_name;
use crate::tui::scene::Scene;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Afterwards {
    Play(Opponent),
    /// A rematch with the opponent who would be offered anyway.
    PlayAgain(Opponent),
    /// For a newcomer who has won, and may be no beginner.
    Stronger(Opponent),
    Rematch,
    Review,
    Lesson,
    Menu,
    /// To the board that a study game began on, or else to the menu.
    Back,
    Lobby,
    Leave,
}

impl fmt::Display for Afterwards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(opponent) => write!(f, "Play {}", opponent_in_words(*opponent)),
            Self::PlayAgain(opponent) => write!(f, "Play {opponent} again"),
            Self::Stronger(opponent) => write!(f, "Try {opponent}"),
            Self::Rematch => f.write_str("Rematch"),
            Self::Review => f.write_str("Review"),
            Self::Lesson => f.write_str("Lesson"),
            Self::Menu => f.write_str("Menu"),
            Self::Back => f.write_str("Back"),
            Self::Lobby => f.write_str("Other games"),
            Self::Leave => f.write_str("Leave"),
        }
    }
}

impl Afterwards {
    pub fn choices(scene: Scene<'_>) -> Vec<Self> {
        let play = scene.session.play::<OthelloPlay>();
        match (scene.role(), scene.host) {
            (Role::Keyboard, Some(host)) => {
                let stronger = ratings::much_stronger_opponent(play, host);
                let mut choices = match (ratings::next_opponent(play, host), stronger) {
                    (Some(next), _) if play.opponent() == Some(next) => vec![Self::PlayAgain(next)],
                    (Some(next), None) => vec![Self::Play(next), Self::Rematch],
                    (Some(next), Some(_)) => vec![Self::Play(next)],
                    (None, _) => vec![Self::Rematch],
                };
                choices.extend(stronger.map(Self::Stronger));
                choices.push(Self::Review);
                let has_lessons = Progress::of(host).lesson_for(None).is_some();
                let has_lost = play.challenge().is_some_and(|challenge| challenge.result.is_le());
                choices.extend(
                    (has_lessons && has_lost && tells_enough(play.game())).then_some(Self::Lesson),
                );
                choices.push(if play.standing() == Standing::Study {
                    Self::Back
                } else {
                    Self::Menu
                });
                choices
            }
            (_, Some(_)) => vec![Self::Rematch, Self::Review, Self::Lobby],
            (Role::Seat(_), _) => vec![Self::Rematch, Self::Review, Self::Leave],
            _ => vec![Self::Review, Self::Leave],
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
