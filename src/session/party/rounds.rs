//! Who sits down for the next game.

use super::arrivals::Claim;
use super::{GuestId, Party, Person, Refusal};
use crate::session::{Attendance, Place, SeatId, Seated};
use crate::support::order::Order;

/// What somebody wants of the next game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    /// A seat, if there is one.
    Play,
    /// A seat, even if somebody else must give theirs up.
    Insist,
    Watch,
}

impl Party {
    pub fn wish_of(&self, person: Person) -> Wish {
        match person {
            Person::Host => self.host_wish,
            Person::Guest(id) => self.guest(id).map_or(Wish::Watch, |guest| guest.wish),
        }
    }

    pub fn wish(&mut self, person: Person, wish: Wish) -> Result<(), Refusal> {
        match person {
            Person::Host => self.host_wish = wish,
            Person::Guest(id) => self.guest_mut(id).ok_or(Refusal::NotAtTheTable)?.wish = wish,
        }
        self.has_news = false;
        if wish == Wish::Insist {
            self.report(person, "asks for a seat in the next game");
        }
        Ok(())
    }

    /// The table has no game, and so no seats.
    pub fn leave_seats(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.seat = None);
        self.claims.iter_mut().for_each(|claim| claim.seats.clear());
        self.taken_over.clear();
        self.forget_the_game();
    }

    fn forget_the_game(&mut self) {
        self.vacated.clear();
        self.ready.clear();
        self.allows_help = false;
        self.moved_on();
    }

    /// Seats everybody for a game that the host has chosen in the lobby.
    pub fn begin_game(&mut self, game: &mut dyn Seated) {
        let places = game.places();
        if self.host_wish == Wish::Watch
            && !self.queue().is_empty()
            && let Some(seat) = self.seat_of(Person::Host, &places)
        {
            game.seat_person(seat, self.free_stand_in(&places), Attendance::Invited);
        }
        self.begin_round(|seat| seat, game);
    }

    /// Seats everybody for a new game, in which `moved` is where each old seat has gone. Those who
    /// resigned get their own seats back, and those who watched get any others.
    pub fn begin_round(&mut self, moved: impl Fn(SeatId) -> SeatId, game: &mut dyn Seated) {
        self.forget_the_game();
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
        let queue = self.queue();
        for &id in &queue {
            let seat = self.seat_from_the_computer(id, game).or_else(|| self.new_seat(id, game));
            if let Some(seat) = seat.or_else(|| self.seat_given_up(id, &queue, game)) {
                self.sit(id, seat, game);
            }
        }
    }

    /// Those who wait for a seat, in the order in which they get one.
    fn queue(&self) -> Vec<GuestId> {
        let waiting = self.guests.iter().filter(|guest| {
            guest.seat.is_none() && guest.name.is_given() && guest.wish != Wish::Watch
        });
        let mut queue: Vec<_> = waiting.collect();
        queue.order_by_key(|guest| {
            let has_resigned = self.own_former_seat(guest.id).is_some();
            (!has_resigned, guest.wish != Wish::Insist, self.evening.games_of(&guest.name))
        });
        queue.into_iter().map(|guest| guest.id).collect()
    }

    /// Its place among the seats that the computer has taken over.
    fn own_former_seat(&self, id: GuestId) -> Option<usize> {
        self.taken_over.iter().position(|&(_, resigner)| resigner == Some(id))
    }

    fn seat_from_the_computer(&mut self, id: GuestId, game: &mut dyn Seated) -> Option<SeatId> {
        let index = self.own_former_seat(id).or(self.taken_over.len().checked_sub(1))?;
        let (seat, _) = self.taken_over.remove(index);
        game.seat_person(seat, self.name_of(Person::Guest(id)), Attendance::Invited);
        Some(seat)
    }

    /// For somebody who has asked, a computer gives way, then a guest who is away, and then the one
    /// who has played most. Nobody does in the middle of a match, or as soon as they have sat down.
    fn seat_given_up(
        &mut self,
        id: GuestId,
        newly_seated: &[GuestId],
        game: &mut dyn Seated,
    ) -> Option<SeatId> {
        if self.wish_of(Person::Guest(id)) != Wish::Insist {
            return None;
        }
        let places = game.places();
        let holder = |seat| self.guests.iter().find(|guest| guest.seat == Some(seat));
        let can_give_way = |&seat: &SeatId| {
            let place = &places[seat.0];
            !place.is_local()
                && !place.has_played
                && holder(seat).is_none_or(|guest| !newly_seated.contains(&guest.id))
        };
        let seat = (0..places.len()).map(SeatId).filter(can_give_way).max_by_key(|&seat| {
            let Place { is_computer, name, .. } = &places[seat.0];
            (*is_computer, holder(seat).is_none(), self.evening.games_of(name))
        })?;
        let name = self.name_of(Person::Guest(id));
        self.announce(format!("{name} takes {}'s seat for this game.", places[seat.0].name));
        if let Some(guest) = self.guests.iter_mut().find(|guest| guest.seat == Some(seat)) {
            guest.seat = None;
        }
        game.seat_person(seat, name, Attendance::Invited);
        Some(seat)
    }

    /// Brings those who are here back to their seats in a game that was kept. Where only the name
    /// says that a seat is theirs, the host is asked.
    pub fn continue_game(&mut self, game: &mut dyn Seated) {
        self.forget_the_game();
        let places = game.places();
        if let Some(seat) = self.seat_of(Person::Host, &places) {
            if places[seat.0].name.is_given() {
                self.host_name = places[seat.0].name.clone();
            } else {
                game.seat_person(seat, self.host_name.clone(), Attendance::Local);
            }
        }
        for (seat, place) in places.iter().enumerate().map(|(seat, place)| (SeatId(seat), place)) {
            let Some(owner) = place.owner() else { continue };
            let Some(guest) = self.guests.iter().find(|guest| guest.name.is_same_as(&place.name))
            else {
                continue;
            };
            let (id, origin) = (guest.id, guest.origin.clone());
            if origin.has_key(owner.key.as_ref()) || origin.identity() == *owner {
                self.sit(id, seat, game);
            } else {
                self.claims.push(Claim::with_host(id, origin, seat));
            }
        }
        for id in self.queue() {
            if self.claims.iter().all(|claim| claim.id != id) {
                self.offer_seat(id, game);
            }
        }
    }
}
