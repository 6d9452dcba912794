//! Starting a game against an opponent who may depend on a rating.

use crate::games::othello::new_game;
use crate::games::othello::play::Terms;
use crate::games::othello::ratings;
use crate::games::othello::settings::{OpponentChoice, Who};
use crate::rules::othello::ByColor;
use crate::session::NewGame;
use crate::session::host::Host;
use crate::tui::screen::Flow;

/// An even game waits until the ratings have been read.
pub fn start_game(
    sides: ByColor<Who>,
    choice: OpponentChoice,
    terms: Terms,
    host: &mut Host,
) -> Flow {
    let game = NewGame::made_by(move |host| new_game::at_this_keyboard(sides, choice, terms, host));
    let has_computer = sides.black == Who::Computer || sides.white == Who::Computer;
    match ratings::waiter(host) {
        Some(wait) if has_computer && choice == OpponentChoice::Even => {
            Flow::after(&host.workers, wait, move |(), _| Flow::NewGame(game))
        }
        _ => Flow::NewGame(game),
    }
}
