//! New games with this machine's people, and a seed from its dice.

use rand::Rng;

use super::play::{Bot, OthelloPlay, Standing, Terms, computer_seat, engine_seat};
use super::ratings;
use super::settings::{BotChoice, OthelloSettings, Who};
use crate::ai::othello::RatingHistory;
use crate::rules::othello::{ByColor, Color, Game};
use crate::session::Seat;
use crate::session::host::Host;
use crate::support::name::{Name, StandIn};

/// The people sit in the order of their names.
fn seats(sides: ByColor<Who>, choice: &BotChoice, host: &Host) -> ByColor<Seat<Bot>> {
    let for_a_newcomer = || RatingHistory::default().even_opponent();
    ByColor::from_fn(|color| match (sides[color], choice) {
        (Who::Human, _) => {
            let is_second = color == Color::White && sides.black == Who::Human;
            Seat::person(OthelloSettings::people(&host.setup).name(is_second.into()))
        }
        (Who::Computer, BotChoice::Engine(name)) => engine_seat(name.clone()),
        (Who::Computer, &BotChoice::Ladder(choice)) => {
            computer_seat(ratings::opponent(choice, host).unwrap_or_else(for_a_newcomer))
        }
    })
}

/// The name that "You" has been given.
pub fn first_person(host: &Host) -> Option<Name> {
    Some(host.setup.players.name(0)).filter(Name::is_given)
}

/// For an even game, the caller has [waited](ratings::waiter) for the ratings.
pub fn at_this_keyboard(
    sides: ByColor<Who>,
    choice: &BotChoice,
    terms: Terms,
    host: &mut Host,
) -> OthelloPlay {
    OthelloPlay::begin(seats(sides, choice, host), terms, host.dice.rng().next_u32())
        .with_first_person(first_person(host))
}

pub fn with_a_friend(terms: Terms, host: &mut Host) -> OthelloPlay {
    let seats = ByColor {
        black: Seat::person(OthelloSettings::people(&host.setup).host_name()),
        white: Seat::invited(Name::unnamed(StandIn::Guest(1))),
    };
    OthelloPlay::begin(seats, terms, host.hosted_dice.rng().next_u32())
        .with_first_person(first_person(host))
}

/// Plays on against the computer, in a game that does not count.
pub fn as_study(game: Game, person: Color, choice: &BotChoice, host: &mut Host) -> OthelloPlay {
    let sides = ByColor::from_fn(|color| if color == person { Who::Human } else { Who::Computer });
    let seats = seats(sides, choice, host);
    OthelloPlay::new(game, seats, host.dice.rng().next_u32())
        .with_standing(Standing::Study)
        .with_first_person(first_person(host))
}
