//! New games with this machine's people, and a seed from its dice.

use rand::Rng;

use super::play::{OthelloPlay, Standing, Terms};
use super::settings::{OthelloSettings, Who};
use crate::ai::othello::Level;
use crate::rules::othello::{ByColor, Color, Game};
use crate::session::Seat;
use crate::session::host::Host;
use crate::support::name::{Name, StandIn};

/// The people sit in the order of their names.
fn seats(sides: ByColor<Who>, level: Level, host: &Host) -> ByColor<Seat<Level>> {
    ByColor::from_fn(|color| match sides[color] {
        Who::Human => {
            let is_second = color == Color::White && sides.black == Who::Human;
            Seat::person(OthelloSettings::people(&host.setup).name(is_second.into()))
        }
        Who::Computer => Seat::computer(level.name().into(), level),
    })
}

pub fn at_this_keyboard(
    sides: ByColor<Who>,
    level: Level,
    terms: Terms,
    host: &mut Host,
) -> OthelloPlay {
    OthelloPlay::begin(seats(sides, level, host), terms, host.dice.rng().next_u32())
}

pub fn with_a_friend(terms: Terms, host: &mut Host) -> OthelloPlay {
    let seats = ByColor {
        black: Seat::person(OthelloSettings::people(&host.setup).host_name()),
        white: Seat::invited(Name::unnamed(StandIn::Guest(1))),
    };
    OthelloPlay::begin(seats, terms, host.hosted_dice.rng().next_u32())
}

/// Plays on against the computer, in a game that does not count.
pub fn as_study(game: Game, person: Color, host: &mut Host) -> OthelloPlay {
    let sides = ByColor::from_fn(|color| if color == person { Who::Human } else { Who::Computer });
    let seats = seats(sides, OthelloSettings::of(&host.setup).level, host);
    OthelloPlay::new(game, seats, host.dice.rng().next_u32()).with_standing(Standing::Study)
}
