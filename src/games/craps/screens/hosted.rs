//! What a hosted table is waiting for.

use crate::games::craps::actions::ROLL;
use crate::games::craps::play::CrapsPlay;
use crate::session::party::Party;
use crate::session::{Play, Stage};
use crate::support::text::listed;
use crate::tui::canvas::Canvas;
use crate::tui::scene::Scene;

/// None for a viewer without a seat, and once the session is over.
pub fn table_status(scene: Scene<'_>, canvas: &Canvas<'_>) -> Option<String> {
    let (party, seat) = (scene.party()?, scene.role().seat()?);
    let play = scene.session.play::<CrapsPlay>();
    if play.stage() == Stage::Over {
        return None;
    }
    Some(if party.playing_seat(scene.me, &scene.session.places()).is_ok() {
        readiness(party, scene, canvas)
    } else if play.has_left(seat) {
        let (cash, net) = (play.table(seat).bankroll(), play.net(seat).signed());
        format!("You cashed out with {cash} ({net}), and are watching.")
    } else {
        "You are out of money, and are watching.".to_owned()
    })
}

fn readiness(party: &Party, scene: Scene<'_>, canvas: &Canvas<'_>) -> String {
    let (shooter, places) = (scene.session.play::<CrapsPlay>().shooter(), scene.session.places());
    let awaited = party.awaited(shooter, &places);
    let key = canvas.key(ROLL);
    match party.person_at(shooter, &places) {
        Some(thrower) if thrower == scene.me && awaited.is_empty() => {
            format!("You have the dice: {key} rolls.")
        }
        Some(thrower) if thrower == scene.me => {
            format!("You have the dice. Waiting for {}.", listed(awaited))
        }
        _ if !party.is_ready(scene.me) => format!("Bet, then press {key} when you are ready."),
        Some(thrower) if awaited.is_empty() => {
            format!("Ready. {} is to roll.", party.name_of(thrower))
        }
        _ => format!("Ready. Waiting for {}.", listed(awaited)),
    }
}
