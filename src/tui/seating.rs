//! Who sits where on a set-up screen: people picked from the remembered names, and computers.

use std::fmt::Display;

use super::screen::{Binding, bind};
use super::widgets::form;
use crate::session::Occupant;
use crate::session::host::Host;
use crate::store::config::Change;
use crate::store::keys::Action;
use crate::store::setting::{KNOWN_NAMES, NAMES, Setting};
use crate::store::settings::Players;
use crate::support::name::{Name, StandIn};
use crate::tui::key_names::KeyNames;
use crate::tui::narration::{Object, Phrase, phrase};

/// The oldest are forgotten beyond this.
const MOST_NAMES: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sitter<Style> {
    Person(Name),
    Computer(Style),
}

impl<Style: Display> Display for Sitter<Style> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Person(name) => write!(f, "human: {name}"),
            Self::Computer(style) => style.fmt(f),
        }
    }
}

pub struct Seating<Style> {
    pub seats: Vec<Sitter<Style>>,
    /// The names that have been typed, the latest last.
    known: Vec<Name>,
}

impl<Style: Clone + PartialEq> Seating<Style> {
    pub fn new(occupants: impl IntoIterator<Item = Occupant<Style>>, players: &Players) -> Self {
        let mut names = (0..).map(|person| players.name(person));
        let sitter = |occupant| match occupant {
            Occupant::Person => Sitter::Person(names.next().unwrap_or_default()),
            Occupant::Computer(style) => Sitter::Computer(style),
        };
        Self { seats: occupants.into_iter().map(sitter).collect(), known: players.known.clone() }
    }

    pub fn occupants(&self) -> Vec<Occupant<Style>> {
        let occupant = |sitter: &Sitter<Style>| match sitter {
            Sitter::Person(_) => Occupant::Person,
            Sitter::Computer(style) => Occupant::Computer(style.clone()),
        };
        self.seats.iter().map(occupant).collect()
    }

    pub fn name(&self, seat: usize) -> Option<&Name> {
        if let Some(Sitter::Person(name)) = self.seats.get(seat) { Some(name) } else { None }
    }

    fn seat_of(&self, name: &Name) -> Option<usize> {
        (0..self.seats.len())
            .find(|&seat| self.name(seat).is_some_and(|sitting| sitting.is_same_as(name)))
    }

    /// The people who are free to take a seat, or else one who has no name yet.
    pub fn free_people(&self, seat: usize, host: &Host) -> Vec<Name> {
        let is_free = |name: &Name| self.seat_of(name).is_none_or(|taken| taken == seat);
        let mut names: Vec<Name> = Vec::new();
        let listed = host.config.settings.players.names.iter().chain(&self.known);
        let is_somebody = |name: &&Name| !matches!(name.stand_in(), Some(StandIn::Player(_)));
        for name in listed.filter(is_somebody).chain(self.name(seat)) {
            if is_free(name) && !names.iter().any(|earlier| earlier.is_same_as(name)) {
                names.push(name.clone());
            }
        }
        if names.is_empty() {
            names.push(self.unnamed());
        }
        names
    }

    /// A person without a name who has no seat yet.
    fn unnamed(&self) -> Name {
        let mut names = (2..=self.seats.len() + 2).map(StandIn::Player).map(Name::unnamed);
        names.find(|name| self.seat_of(name).is_none()).unwrap_or_default()
    }

    /// The free people, and then the computers.
    pub fn sitters(
        &self,
        seat: usize,
        computers: impl IntoIterator<Item = Style>,
        host: &Host,
    ) -> Vec<Sitter<Style>> {
        let people = self.free_people(seat, host).into_iter().map(Sitter::Person);
        people.chain(computers.into_iter().map(Sitter::Computer)).collect()
    }

    /// Turns a seat to another of its [`sitters`](Self::sitters).
    pub fn cycle(
        &mut self,
        seat: usize,
        computers: impl IntoIterator<Item = Style>,
        action: Action,
        host: &Host,
    ) {
        let choices = self.sitters(seat, computers, host);
        self.seats[seat] = form::cycled(&choices, &self.seats[seat], action);
    }

    /// Gives a seat to the person of a name. A second person of one name gets a number.
    pub fn give(&mut self, seat: usize, typed: &str) {
        let (Some(name), true) = (Name::new(typed), seat < self.seats.len()) else { return };
        let others = (0..self.seats.len()).filter(|&other| other != seat);
        let others: Vec<Name> = others.filter_map(|other| self.name(other).cloned()).collect();
        let name = name.distinct_from(&others);
        self.seats[seat] = Sitter::Person(add_to(&mut self.known, name));
    }

    /// Takes a seat's name off the list. The person's results stay.
    pub fn forget(&mut self, seat: usize, host: &Host) {
        let Some(name) = self.name(seat).cloned() else { return };
        self.known.retain(|known| *known != name);
        let next = self.free_people(seat, host).into_iter().find(|other| *other != name);
        self.seats[seat] = Sitter::Person(next.unwrap_or_else(|| self.unnamed()));
    }

    pub fn bindings(&self, seat: usize) -> Vec<Binding> {
        let is_known = self.name(seat).is_some_and(|name| self.known.contains(name));
        let forget =
            is_known.then_some(bind(&[Action::Reset], "forget", "Take the name off the list"));
        [bind(&[Action::Rename], "name", "Give the seat to a person, by name")]
            .into_iter()
            .chain(forget)
            .collect()
    }

    /// The people who have seats, in their order.
    pub fn people(&self) -> impl Iterator<Item = &Name> {
        (0..self.seats.len()).filter_map(|seat| self.name(seat))
    }

    /// What the other games learn of these names. Nobody changes seats there: a new name only goes
    /// to a person who had none, and a forgotten one leaves.
    fn changes_of_names(&self, host: &Host) -> [Change; 2] {
        let before = &host.setup.players;
        let mut names = before.names.clone();
        for (person, name) in self.people().enumerate() {
            let is_new = self.known.contains(name)
                && !before.known.iter().chain(&before.names).any(|old| old.is_same_as(name));
            if is_new
                && let Some(place) = names.get_mut(person)
                && !place.is_given()
            {
                *place = name.clone();
            }
        }
        let is_forgotten = |name: &Name| {
            before.known.contains(name)
                && !self.known.contains(name)
                && !host.config.settings.players.names.contains(name)
        };
        names.retain(|name| !is_forgotten(name));
        [NAMES.to_all(&names), KNOWN_NAMES.to_all(&self.known)]
    }

    /// Adds the names that were typed as more people, so that none stands in for an unnamed one.
    pub fn remember_as_others(&self, host: &mut Host) {
        host.remember([KNOWN_NAMES.to_all(&self.known)]);
    }

    /// Remembers the names, and the order of the people under one game's own setting.
    pub fn remember(&self, order: &Setting<Vec<Name>>, host: &mut Host) {
        host.remember(self.changes_of_names(host));
        let people: Vec<Name> = self.people().cloned().collect();
        // The usual people are not listed, so that they follow a change of name in the settings.
        let is_usual =
            (0..).zip(&people).all(|(person, name)| *name == host.setup.players.name(person));
        host.remember([order.to_all(if is_usual { &[] } else { &people })]);
    }
}

/// Returns the spelling that is known, so that a person's results are not split.
fn add_to(known: &mut Vec<Name>, name: Name) -> Name {
    if let Some(spelling) = known.iter().find(|known| known.is_same_as(&name)) {
        return spelling.clone();
    }
    known.push(name.clone());
    known.drain(..known.len().saturating_sub(MOST_NAMES));
    name
}

/// Adds a person to those whom the set-up screens offer, and returns their name as it is known.
pub fn make_known(name: Name, host: &mut Host) -> Name {
    let mut known = host.setup.players.known.clone();
    let name = add_to(&mut known, name);
    host.remember([KNOWN_NAMES.to_all(&known)]);
    name
}

/// Remembers the name that a host has given. A new one becomes the first person's, if they have none.
pub fn remember_host(name: &Name, host: &mut Host) {
    let Players { names, known } = &host.setup.players;
    if names.iter().chain(known).any(|old| old.is_same_as(name)) {
        return;
    }
    let mut names = names.clone();
    if let Some(first) = names.first_mut().filter(|first| !first.is_given()) {
        *first = name.clone();
    }
    host.remember([NAMES.to_all(&names)]);
    make_known(name.clone(), host);
}

pub const NAME_A_SEAT: Phrase =
    phrase(&["name"], Action::Rename, "with a seat, gives it to a person by name")
        .taking(Object::Choice);

pub fn about_a_person(keys: KeyNames<'_>) -> String {
    format!(
        "A person at this keyboard. {} to type a name, which is remembered.",
        keys.press(Action::Rename)
    )
}
