//! What a hosted table is waiting for.

use crate::games::craps::actions::{BUY_IN, ROLL, STAY_READY};
use crate::games::craps::play::CrapsPlay;
use crate::session::party::{Party, Readiness};
use crate::tui::key_names::KeyNames;
use crate::tui::scene::Scene;

/// None for a viewer without a seat, and once the session is over.
pub fn table_status(scene: Scene<'_>, keys: KeyNames<'_>) -> Option<String> {
    let (party, seat) = (scene.party()?, scene.role().seat()?);
    let play = scene.session.play::<CrapsPlay>();
    if play.has_no_players() {
        return None;
    }
    Some(if party.playing_seat(scene.me, &scene.session.places()).is_ok() {
        readiness(party, scene, keys)
    } else if play.has_left(seat) {
        let (cash, net) = (play.table(seat).bankroll(), play.net(seat).signed());
        format!("You cashed out with {cash} ({net}), and are watching.")
    } else {
        format!("You are out of money. {}.", keys.press_to(BUY_IN, "buy in again"))
    })
}

/// Those whom the viewer's roll would wait for.
pub fn holding_up(scene: Scene<'_>) -> Option<String> {
    let (party, shooter) = (scene.party()?, scene.session.play::<CrapsPlay>().shooter());
    let people = party.holding_up(scene.me, shooter, &scene.session.places());
    (!people.is_empty()).then(|| party.names_of(&people))
}

/// Whether the viewer's key throws the dice, instead of saying that they are ready.
pub fn throws(scene: Scene<'_>) -> bool {
    let shooter = scene.session.play::<CrapsPlay>().shooter();
    scene.party().is_none_or(|party| {
        party.thrower_for(scene.me, shooter, &scene.session.places()) == Some(scene.me)
    })
}

fn readiness(party: &Party, scene: Scene<'_>, keys: KeyNames<'_>) -> String {
    let (shooter, places) = (scene.session.play::<CrapsPlay>().shooter(), scene.session.places());
    let thrower = party.thrower_for(scene.me, shooter, &places);
    let mut unready = party.unready_players(thrower, &places);
    unready.retain(|&person| person != scene.me);
    let (press, stay) = (keys.press(ROLL), keys.name(STAY_READY));
    let awaited = match thrower {
        _ if !unready.is_empty() => format!("Waiting for {}.", party.names_of(&unready)),
        Some(thrower) if thrower != scene.me => format!("{} is to roll.", party.name_of(thrower)),
        _ => format!("{}.", keys.press_to(ROLL, "roll")),
    };
    match party.readiness(scene.me) {
        _ if party.person_at(shooter, &places) == Some(scene.me) => {
            format!("You have the dice. {awaited}")
        }
        _ if thrower == Some(scene.me) => format!("The shooter has no bet. {awaited}"),
        Some(Readiness::ForThisRoll) if matches!(keys, KeyNames::Words) => {
            format!("Ready. {awaited}")
        }
        Some(Readiness::ForThisRoll) => format!("Ready; {stay} stays ready. {awaited}"),
        Some(Readiness::ForEveryRoll) => format!("Always ready; {stay} stops that. {awaited}"),
        Some(Readiness::Idle) => format!("The dice roll without you. {press} to join in."),
        None if thrower.is_none() && unready.is_empty() => {
            format!("The others are ready. {awaited}")
        }
        None if scene.role().seat().is_some_and(|seat| places[seat.0].has_stake) => {
            format!("{press} when you are ready.")
        }
        None => format!("Place your bets. {press} when you are ready."),
    }
}
