//! Who has which seat. A seat's name, moves and money stay with the seat.

use super::{Code, Farewell, Guest, GuestId, Party, Person, Refusal, Wish};
use crate::session::{Attendance, Identity, Place, SeatId, Seated};

impl Party {
    pub fn seat_of(&self, person: Person, places: &[Place]) -> Option<SeatId> {
        match person {
            Person::Host => places.iter().position(Place::is_local).map(SeatId),
            Person::Guest(id) => self.guest(id)?.seat,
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

    /// The seats that wait for a guest: a new one, or the one who is away.
    pub fn empty_seats(&self, places: &[Place]) -> impl Iterator<Item = SeatId> {
        (0..places.len()).map(SeatId).filter(|&seat| {
            let place = &places[seat.0];
            place.is_for_a_guest() && !place.is_out && self.person_at(seat, places).is_none()
        })
    }

    pub(super) fn check_empty(&self, seat: SeatId, places: &[Place]) -> Result<(), Refusal> {
        if self.empty_seats(places).any(|empty| empty == seat) {
            Ok(())
        } else {
            Err(Refusal::NotFree)
        }
    }

    /// A guest takes the seat's name, unless it is nobody's. Then they must have one of their own.
    pub(super) fn sit(&mut self, id: GuestId, seat: SeatId, game: &mut dyn Seated) {
        self.stand(id, game);
        let place = game.places().swap_remove(seat.0);
        let Some(guest) = self.guest_mut(id) else { return };
        if place.owner().is_some() {
            guest.name = place.name;
        } else if !guest.name.is_given() {
            return;
        }
        guest.seat = Some(seat);
        if guest.wish == Wish::Insist {
            guest.wish = Wish::Play;
        }
        let name = guest.name.clone();
        game.seat_person(seat, name.clone(), Attendance::Guest(guest.origin.identity()));
        self.vacated.retain(|&(vacated, _)| vacated != seat);
        self.departed.retain(|departed| departed.name != name);
    }

    /// A guest leaves a seat in which nothing has been played, and takes their name with them.
    fn get_up(&mut self, id: GuestId, game: &mut dyn Seated) {
        let stand_in = self.free_stand_in(&game.places());
        if let Some(seat) = self.guest_mut(id).and_then(|guest| guest.seat.take()) {
            game.seat_person(seat, stand_in, Attendance::Invited);
            self.pending = None;
        }
    }

    /// Takes a guest out of a seat that turns out not to be theirs, so it forgets who they are,
    /// and they are asked for their name.
    fn stand(&mut self, id: GuestId, game: &mut dyn Seated) {
        let places = game.places();
        let stand_in = self.free_stand_in(&places);
        let Some(guest) = self.guest_mut(id) else { return };
        let Some(seat) = guest.seat.take() else { return };
        guest.name = stand_in;
        let name = places[seat.0].name.clone();
        game.seat_person(seat, name, Attendance::Guest(Identity::default()));
        self.pending = None;
    }

    /// Whether moving a guest says who they really are. That is so if either seat has been played
    /// in, or is kept for somebody.
    pub fn is_a_correction(&self, id: GuestId, target: Option<SeatId>, places: &[Place]) -> bool {
        let is_kept = |seat: SeatId| {
            places[seat.0].owner().is_some() && self.person_at(seat, places).is_none()
        };
        let mut seats = self.seat_of(Person::Guest(id), places).into_iter().chain(target);
        seats.any(|seat| {
            places[seat.0].has_played && places[seat.0].owner().is_some() || is_kept(seat)
        })
    }

    /// A guest goes to a seat, or without one watches. Whoever had that seat gets the other.
    pub fn move_guest(
        &mut self,
        id: GuestId,
        target: Option<SeatId>,
        game: &mut dyn Seated,
    ) -> Result<(), Refusal> {
        let places = game.places();
        let Guest { name, seat: left, .. } = self.guest(id).ok_or(Refusal::NotAtTheTable)?;
        let (name, left) = (name.clone(), *left);
        if target == left {
            return Ok(());
        }
        if target.is_some_and(|seat| !places.get(seat.0).is_some_and(Place::is_for_a_guest)) {
            return Err(Refusal::NotForGuests);
        }
        let is_a_correction = self.is_a_correction(id, target, &places);
        if !is_a_correction && !name.is_given() {
            return Err(Refusal::Nameless);
        }
        let holder = |seat| self.guests.iter().find(|guest| guest.seat == Some(seat));
        let displaced = target.and_then(holder).map(|guest| guest.id);
        for mover in [id].into_iter().chain(displaced) {
            if is_a_correction { self.stand(mover, game) } else { self.get_up(mover, game) }
        }
        for (mover, seat) in [Some(id).zip(target), displaced.zip(left)].into_iter().flatten() {
            self.sit(mover, seat, game);
        }
        self.announce(match (target.map(|seat| &places[seat.0]), displaced) {
            (None, _) if is_a_correction => format!("The host has freed {name}'s seat."),
            (None, _) => format!("The host has moved {name} to watch."),
            (Some(place), Some(_)) => format!("The host has swapped {name} and {}.", place.name),
            (Some(place), None) if place.owner().is_some() => {
                format!("The host has moved {name} to {}'s seat.", place.name)
            }
            (Some(_), None) => format!("The host has given {name} a seat."),
        });
        Ok(())
    }

    fn take_out(&mut self, id: GuestId) -> Option<Guest> {
        self.claims.retain(|claim| claim.id != id);
        let guest = self.guests.remove(self.guests.iter().position(|guest| guest.id == id)?);
        if guest.seat.is_some() {
            self.pending = None;
        }
        Some(guest)
    }

    /// Their seat stays theirs.
    pub fn depart(&mut self, id: GuestId) {
        let Some(guest) = self.take_out(id) else { return };
        if guest.name.is_given() {
            self.announce(format!("{} has left.", guest.name));
        }
        self.ask_latecomers_about(&guest);
        self.remember(guest);
    }

    pub(super) fn dismiss(&mut self, id: GuestId, farewell: Farewell) -> Option<Guest> {
        self.dismissed.push((id, farewell));
        self.take_out(id)
    }

    /// Sends a guest away, and changes the code so that they stay away.
    pub fn remove(&mut self, id: GuestId, game: &mut dyn Seated) {
        let Some(guest) = self.dismiss(id, Farewell::Removed) else { return };
        self.code = Code::random();
        self.announce(format!("{} was removed, and the invitation has a new code.", guest.name));
        if let Some(seat) = guest.seat {
            game.free_seat(seat, self.free_stand_in(&game.places()));
            self.vacated.push((seat, guest.name));
        }
        self.removed.push(guest.origin);
    }

    /// Stops keeping a seat for a guest who is away.
    pub fn free_seat(&mut self, seat: SeatId, game: &mut dyn Seated) -> Result<(), Refusal> {
        let places = game.places();
        self.check_empty(seat, &places)?;
        game.free_seat(seat, self.free_stand_in(&places));
        self.vacated.push((seat, places[seat.0].name.clone()));
        self.announce(format!("{}'s seat is no longer kept.", places[seat.0].name));
        Ok(())
    }

    fn hand_to_computer(&mut self, seat: SeatId, game: &mut dyn Seated) {
        let guest = self.guests.iter_mut().find(|guest| guest.seat == Some(seat));
        let resigner = guest.map(|guest| {
            guest.seat = None;
            guest.id
        });
        if game.places()[seat.0].is_for_a_guest() {
            self.taken_over.push((seat, resigner));
        }
        self.pending = None;
        game.seat_computer(seat, &self.settings);
    }

    /// A guest who had the seat watches, and gets it back in the next game.
    pub fn give_to_computer(&mut self, seat: SeatId, game: &mut dyn Seated) -> Result<(), Refusal> {
        let places = game.places();
        if !places.get(seat.0).is_some_and(|place| place.is_for_a_guest() && !place.is_out) {
            return Err(Refusal::NotForGuests);
        }
        self.hand_to_computer(seat, game);
        let former = self.vacated.iter().find(|&&(vacated, _)| vacated == seat);
        let name = former.map_or(&places[seat.0].name, |(_, name)| name);
        self.announce(format!("The computer has taken {name}'s seat."));
        Ok(())
    }

    pub fn add_computer(&mut self, game: &mut dyn Seated) -> Result<(), Refusal> {
        let seat = game.add_seat().ok_or(Refusal::NoRoom)?;
        game.seat_computer(seat, &self.settings);
        Ok(())
    }

    /// In a game that goes on for the others, the computer plays for somebody who resigns.
    pub fn resign(&mut self, person: Person, game: &mut dyn Seated) -> Result<(), Refusal> {
        let seat = self.playing_seat(person, &game.places())?;
        self.hand_to_computer(seat, game);
        self.announce(format!("{} has resigned, and the computer plays on.", self.name_of(person)));
        Ok(())
    }

    /// Seats a guest if there is room, and says whether there was.
    pub(super) fn offer_seat(&mut self, id: GuestId, game: &mut dyn Seated) -> bool {
        let Some(seat) = self.new_seat(id, game) else { return false };
        self.sit(id, seat, game);
        true
    }

    /// A seat that is nobody's, or else one that is added for a guest.
    pub(super) fn new_seat(&self, id: GuestId, game: &mut dyn Seated) -> Option<SeatId> {
        let places = game.places();
        let free = self.empty_seats(&places).find(|seat| places[seat.0].owner().is_none());
        free.or_else(|| {
            let seat = game.add_seat()?;
            game.seat_person(seat, self.name_of(Person::Guest(id)), Attendance::Invited);
            Some(seat)
        })
    }
}
