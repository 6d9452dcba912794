//! Who has which seat, as guests come and go.

use std::net::IpAddr;

use super::{Code, GuestId, MOST_GUESTS, Party, Person, Refusal};
use crate::play::{Name, Place, SeatId, Seated, Sitter};
use crate::text;

const LONGEST_NAME: usize = 20;

/// All that tells one guest from another, since they need no account.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    pub address: IpAddr,
    pub code: Code,
    /// The terminal's name and first size, which tell apart guests behind one router.
    pub terminal: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    Closed,
    /// The connection stopped answering, so its guest may be back on another already.
    Silent,
}

pub(super) struct Guest {
    id: GuestId,
    name: Name,
    seat: Option<SeatId>,
    origin: Origin,
}

/// A seat whose guest has dropped.
pub(super) struct Vacancy {
    seat: SeatId,
    origin: Origin,
}

/// What a guest without a name is called, counting from 1.
pub fn guest_name(number: usize) -> Name {
    format!("Guest {number}").into()
}

pub fn is_stand_in(name: &Name) -> bool {
    let number = name.as_str().strip_prefix("Guest ");
    name.as_str() == "Host" || number.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// The usual name, "You", would mislead on anybody else's screen.
pub fn host_name(own: Name) -> Name {
    if own.as_str() == "You" { "Host".into() } else { own }
}

impl Party {
    /// The host, and then the guests in the order of their arrival.
    pub fn people(&self) -> impl Iterator<Item = Person> {
        [Person::Host].into_iter().chain(self.guests.iter().map(|guest| Person::Guest(guest.id)))
    }

    fn index_of(&self, person: Person) -> Option<usize> {
        self.guests.iter().position(|guest| Person::Guest(guest.id) == person)
    }

    pub fn name_of(&self, person: Person) -> Name {
        self.index_of(person).map_or(&self.host_name, |index| &self.guests[index].name).clone()
    }

    pub fn seat_of(&self, person: Person, places: &[Place]) -> Option<SeatId> {
        match person {
            Person::Host => {
                places.iter().position(|place| place.sitter == Sitter::Local).map(SeatId)
            }
            Person::Guest(_) => self.guests[self.index_of(person)?].seat,
        }
    }

    /// The seat of somebody who is still in the game.
    pub fn playing_seat(&self, person: Person, places: &[Place]) -> Result<SeatId, Refusal> {
        self.seat_of(person, places).filter(|seat| !places[seat.0].is_out).ok_or(Refusal::Watching)
    }

    pub fn person_at(&self, seat: SeatId, places: &[Place]) -> Option<Person> {
        self.people().find(|&person| self.seat_of(person, places) == Some(seat))
    }

    pub(super) fn players(&self, places: &[Place]) -> impl Iterator<Item = Person> {
        self.people().filter(|&person| self.playing_seat(person, places).is_ok())
    }

    /// The seats that wait for a guest.
    pub fn empty_seats(&self, places: &[Place]) -> impl Iterator<Item = SeatId> {
        (0..places.len()).map(SeatId).filter(|&seat| {
            let place = &places[seat.0];
            place.sitter == Sitter::Guest && !place.is_out && self.person_at(seat, places).is_none()
        })
    }

    /// Whether a seat's guest has been here and dropped.
    pub fn was_left(&self, seat: SeatId) -> bool {
        self.vacancies.iter().any(|vacancy| vacancy.seat == seat)
    }

    fn is_free(&self, name: &Name, places: &[Place]) -> bool {
        let names = places
            .iter()
            .map(|place| place.name.clone())
            .chain(self.people().map(|person| self.name_of(person)))
            .chain(["You".into()]);
        names.into_iter().all(|taken| taken.as_str().to_lowercase() != name.as_str().to_lowercase())
    }

    /// The seat that somebody from this origin left, the likeliest first.
    fn own_vacancy(&self, origin: &Origin) -> Option<SeatId> {
        let is_good = |code: &Code| [&self.code, code].contains(&&origin.code);
        let own = self
            .vacancies
            .iter()
            .filter(|left| left.origin.address == origin.address && is_good(&left.origin.code));
        own.max_by_key(|left| left.origin.terminal == origin.terminal).map(|left| left.seat)
    }

    /// Seats a guest in their own seat, a seat that nobody has had, a new one, or else one that a
    /// guest from elsewhere left. An old code is good only for the first of those.
    pub fn arrive(
        &mut self,
        id: GuestId,
        origin: Origin,
        game: &mut dyn Seated,
    ) -> Result<(), Refusal> {
        let places = game.places();
        let own = self.own_vacancy(&origin);
        if own.is_none() && origin.code != self.code {
            return Err(Refusal::OldCode);
        }
        // Watchers cannot keep a player from coming back.
        if self.guests.len() >= MOST_GUESTS && self.empty_seats(&places).next().is_none() {
            return Err(Refusal::Full);
        }
        let name = (1..)
            .map(guest_name)
            .take(2 * MOST_GUESTS)
            .find(|name| self.is_free(name, &places))
            .unwrap_or_default();
        let unused = self.empty_seats(&places).find(|&seat| !self.was_left(seat));
        let added = || game.add_seat().inspect(|&seat| game.seat_person(seat, name.clone(), true));
        let seat = own.or(unused).or_else(added).or_else(|| self.empty_seats(&places).next());
        self.guests.push(Guest { id, name, seat: None, origin });
        let person = Person::Guest(id);
        let news = match seat {
            Some(seat) if self.was_left(seat) => "is back",
            Some(_) => "has joined",
            None => "is watching",
        };
        if let Some(seat) = seat {
            self.sit(person, seat, game);
        }
        self.announce(format!("{} {news}.", self.name_of(person)));
        Ok(())
    }

    /// A guest takes the seat's name, unless a watcher who has given one takes a nameless seat.
    fn sit(&mut self, person: Person, seat: SeatId, game: &mut dyn Seated) {
        let Some(guest) = self.index_of(person).map(|index| &mut self.guests[index]) else {
            return;
        };
        let seat_name = game.places().swap_remove(seat.0).name;
        if guest.seat.is_some() || is_stand_in(&guest.name) || !is_stand_in(&seat_name) {
            guest.name = seat_name;
        }
        guest.seat = Some(seat);
        game.seat_person(seat, guest.name.clone(), true);
        self.vacancies.retain(|vacancy| vacancy.seat != seat);
    }

    pub fn take_seat(
        &mut self,
        person: Person,
        seat: SeatId,
        game: &mut dyn Seated,
    ) -> Result<(), Refusal> {
        if person == Person::Host || self.empty_seats(&game.places()).all(|empty| empty != seat) {
            return Err(Refusal::NotFree);
        }
        let former = self.name_of(person);
        self.pending = None;
        self.sit(person, seat, game);
        self.announce(format!("{former} took seat {}.", seat.0 + 1));
        Ok(())
    }

    fn take_out(&mut self, id: GuestId) -> Option<Guest> {
        let guest = self.guests.remove(self.index_of(Person::Guest(id))?);
        self.pending.take_if(|_| guest.seat.is_some());
        Some(guest)
    }

    pub fn depart(&mut self, id: GuestId, how: Departure, game: &mut dyn Seated) {
        let Some(Guest { name, seat, origin, .. }) = self.take_out(id) else { return };
        self.announce(format!("{name} has left."));
        let Some(seat) = seat else { return };
        let is_them_again =
            |guest: &&Guest| guest.id > id && guest.seat.is_none() && guest.origin == origin;
        match self.guests.iter().rfind(is_them_again).filter(|_| how == Departure::Silent) {
            Some(again) => {
                self.sit(Person::Guest(again.id), seat, game);
                self.announce(format!("{name} is back."));
            }
            None => self.vacancies.push(Vacancy { seat, origin }),
        }
    }

    /// Sends a guest away, and changes the code so that they stay away.
    pub fn remove(&mut self, id: GuestId, game: &mut dyn Seated) {
        let Some(Guest { name, seat, .. }) = self.take_out(id) else { return };
        self.code = Code::random();
        self.announce(format!("{name} was removed, and the invitation has a new code."));
        let places = game.places();
        let nameless =
            (1..=2 * MOST_GUESTS).map(guest_name).find(|name| self.is_free(name, &places));
        if let Some((seat, name)) = seat.zip(nameless) {
            game.seat_person(seat, name, true);
        }
    }

    pub fn rename(
        &mut self,
        person: Person,
        typed: &str,
        game: &mut dyn Seated,
    ) -> Result<(), Refusal> {
        let typed = text::printable(&typed.trim().chars().take(LONGEST_NAME).collect::<String>());
        let (name, former, places) = (Name::from(&typed), self.name_of(person), game.places());
        if typed.is_empty() || name == former {
            return Ok(());
        }
        if !self.is_free(&name, &places) && typed.to_lowercase() != former.as_str().to_lowercase() {
            return Err(Refusal::NameTaken(name));
        }
        if let Some(seat) = self.seat_of(person, &places) {
            game.seat_person(seat, name.clone(), person != Person::Host);
        }
        self.announce(format!("{former} is now called {name}."));
        match self.index_of(person) {
            Some(index) => self.guests[index].name = name,
            None => self.host_name = name,
        }
        Ok(())
    }

    fn hand_to_computer(&mut self, seat: SeatId, game: &mut dyn Seated) {
        self.vacancies.retain(|vacancy| vacancy.seat != seat);
        self.guests.iter_mut().for_each(|guest| guest.seat = guest.seat.filter(|&own| own != seat));
        self.taken_over.push(seat);
        self.pending = None;
        game.seat_computer(seat, self.level);
    }

    pub fn give_to_computer(&mut self, seat: SeatId, game: &mut dyn Seated) -> Result<(), Refusal> {
        let places = game.places();
        if self.empty_seats(&places).all(|empty| empty != seat) {
            return Err(Refusal::NotFree);
        }
        self.hand_to_computer(seat, game);
        self.announce(format!("The computer has taken {}'s seat.", places[seat.0].name));
        Ok(())
    }

    pub fn add_computer(&mut self, game: &mut dyn Seated) -> Result<(), Refusal> {
        let seat = game.add_seat().ok_or(Refusal::NoRoom)?;
        game.seat_computer(seat, self.level);
        Ok(())
    }

    /// In a game that goes on for the others, the computer plays for somebody who resigns.
    pub fn resign(&mut self, person: Person, game: &mut dyn Seated) -> Result<(), Refusal> {
        let seat = self.playing_seat(person, &game.places())?;
        self.hand_to_computer(seat, game);
        self.announce(format!("{} has resigned, and the computer plays on.", self.name_of(person)));
        Ok(())
    }

    /// Seats everybody for a new game, in which `moved` is where each old seat has gone. Those who
    /// watched get the seats that the computer took over, and then any new ones.
    pub fn begin_round(&mut self, moved: impl Fn(SeatId) -> SeatId, game: &mut dyn Seated) {
        let seats = self.guests.iter_mut().filter_map(|guest| guest.seat.as_mut());
        let left = self.vacancies.iter_mut().map(|vacancy| &mut vacancy.seat);
        for seat in seats.chain(left).chain(&mut self.taken_over) {
            *seat = moved(*seat);
        }
        for person in self.people().collect::<Vec<_>>() {
            let seat = self
                .seat_of(person, &game.places())
                .or_else(|| self.taken_over.pop())
                .or_else(|| game.add_seat());
            if let Some(seat) = seat {
                game.seat_person(seat, self.name_of(person), person != Person::Host);
            }
            if let Some(index) = self.index_of(person) {
                self.guests[index].seat = seat;
            }
        }
        self.allows_help = false;
        self.moved_on();
    }
}
