//! Choosing an opponent, who may depend on a rating, and starting a game against them.

use crate::games::othello::naming::opponent_in_words;
use crate::games::othello::play::Terms;
use crate::games::othello::ratings;
use crate::games::othello::settings::{BotChoice, OpponentChoice, Who};
use crate::games::othello::{external, new_game};
use crate::rules::othello::ByColor;
use crate::session::NewGame;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::screen::Flow;
use crate::tui::widgets::form::{self, Row};

/// An even game waits until the ratings have been read.
pub fn start_game(sides: ByColor<Who>, choice: BotChoice, terms: Terms, host: &mut Host) -> Flow {
    let is_even = choice == BotChoice::Ladder(OpponentChoice::Even);
    let game =
        NewGame::made_by(move |host| new_game::at_this_keyboard(sides, &choice, terms, host));
    let has_computer = sides.black == Who::Computer || sides.white == Who::Computer;
    match ratings::waiter(host) {
        Some(wait) if has_computer && is_even => {
            Flow::after(&host.workers, wait, move |(), _| Flow::NewGame(game))
        }
        _ => Flow::NewGame(game),
    }
}

/// The row of a form that chooses the computer.
pub fn row(choice: &BotChoice, host: Option<&Host>) -> Row {
    let even = || ratings::opponent(OpponentChoice::Even, host?);
    let about = match choice {
        BotChoice::Engine(_) => {
            "An engine from your config file. The game is not rated.".to_owned()
        }
        BotChoice::Ladder(OpponentChoice::Fixed(opponent)) => match opponent.level() {
            Some(level) => format!("Level {level}. {}", opponent.about()),
            None => opponent.about().to_owned(),
        },
        BotChoice::Ladder(OpponentChoice::Even) => match even() {
            Some(even) => {
                format!("Follows your rating. Now {}: {}", opponent_in_words(even), even.about())
            }
            None => "Follows your rating.".to_owned(),
        },
    };
    Row::choice("Opponent", choice.shown(), about)
}

pub fn all(host: &Host) -> Vec<BotChoice> {
    BotChoice::all(external::listed(host))
}

pub fn cycled(choice: &BotChoice, action: Action, host: &Host) -> BotChoice {
    form::cycled(&all(host), choice, action)
}
