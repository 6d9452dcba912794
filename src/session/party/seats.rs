//! Who has which seat. A seat's name, moves and money stay with the seat.

use super::{Code, Farewell, Guest, GuestId, Party, Person, Refusal};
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

    /// A guest takes the seat's name, unless it is nobody's and they have given one.
    pub(super) fn sit(&mut self, id: GuestId, seat: SeatId, game: &mut dyn Seated) {
        self.stand(id, game);
        let place = game.places().swap_remove(seat.0);
        let Some(guest) = self.guest_mut(id) else { return };
        if place.owner().is_some() || !guest.name.is_given() {
            guest.name = place.name;
        }
        guest.seat = Some(seat);
        game.seat_person(seat, guest.name.clone(), Attendance::Guest(guest.origin.identity()));
        self.vacated.retain(|&(vacated, _)| vacated != seat);
    }

    /// Takes a guest out of a seat that turns out not to be theirs, so it forgets who they are.
    fn stand(&mut self, id: GuestId, game: &mut dyn Seated) {
        let places = game.places();
        let stand_in = self.free_stand_in(&places);
        let Some(guest) = self.guest_mut(id) else { return };
        let Some(seat) = guest.seat.take() else { return };
        guest.name = stand_in;
        let Place { name, has_played, .. } = &places[seat.0];
        let is_somebodys = *has_played || name.is_given();
        let attendance =
            if is_somebodys { Attendance::Guest(Identity::default()) } else { Attendance::Invited };
        game.seat_person(seat, name.clone(), attendance);
        self.pending = None;
    }

    /// The host's correction: a guest goes to a seat, or without one watches. Whoever had that
    /// seat gets the other.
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
        let Some(seat) = target else {
            self.stand(id, game);
            let watcher = self.name_of(Person::Guest(id));
            self.announce_urgently(format!(
                "The host has freed {name}'s seat, and {watcher} is watching."
            ));
            return Ok(());
        };
        if !places.get(seat.0).is_some_and(Place::is_for_a_guest) {
            return Err(Refusal::NotForGuests);
        }
        let displaced = self.guests.iter().find(|guest| guest.seat == target).map(|guest| guest.id);
        if let Some(other) = displaced {
            self.stand(other, game);
        }
        self.sit(id, seat, game);
        if let Some((other, left)) = displaced.zip(left) {
            self.sit(other, left, game);
        }
        let other = &places[seat.0].name;
        self.announce_urgently(match displaced {
            Some(_) => format!("The host has swapped {name} and {other}."),
            None => format!("The host has moved {name} to {other}'s seat."),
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
    pub fn depart(&mut self, id: GuestId, places: &[Place]) {
        let Some(guest) = self.take_out(id) else { return };
        self.announce(format!("{} has left.", guest.name));
        self.ask_latecomers_about(&guest, places);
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

    pub fn give_to_computer(&mut self, seat: SeatId, game: &mut dyn Seated) -> Result<(), Refusal> {
        let places = game.places();
        self.check_empty(seat, &places)?;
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

    /// Seats everybody for a new game, in which `moved` is where each old seat has gone. Those who
    /// resigned get their own seats back, and those who watched get any others.
    pub fn begin_round(&mut self, moved: impl Fn(SeatId) -> SeatId, game: &mut dyn Seated) {
        let seats = self.guests.iter_mut().filter_map(|guest| guest.seat.as_mut());
        let claimed = self.claims.iter_mut().flat_map(|claim| &mut claim.seats);
        for seat in seats.chain(claimed).chain(self.taken_over.iter_mut().map(|(seat, _)| seat)) {
            *seat = moved(*seat);
        }
        for (seat, place) in game.places().into_iter().enumerate() {
            if place.is_local() {
                game.seat_person(SeatId(seat), self.host_name.clone(), Attendance::Local);
            } else if place.attendance == Attendance::Invited && place.name.is_given() {
                game.free_seat(SeatId(seat), self.free_stand_in(&game.places()));
            }
        }
        let mut unseated: Vec<GuestId> =
            self.guests.iter().filter(|guest| guest.seat.is_none()).map(|guest| guest.id).collect();
        unseated.sort_by_key(|&id| self.own_former_seat(id).is_none());
        for id in unseated {
            let former = self.own_former_seat(id).or(self.taken_over.len().checked_sub(1));
            let former = former.map(|index| self.taken_over.remove(index).0);
            if let Some(seat) = former {
                game.seat_person(seat, self.name_of(Person::Guest(id)), Attendance::Invited);
            }
            if let Some(seat) = former.or_else(|| self.new_seat(id, game)) {
                self.sit(id, seat, game);
            }
        }
        self.vacated.clear();
        self.allows_help = false;
        self.moved_on();
    }

    /// Its place among the seats that the computer has taken over.
    fn own_former_seat(&self, id: GuestId) -> Option<usize> {
        self.taken_over.iter().position(|&(_, resigner)| resigner == Some(id))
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
