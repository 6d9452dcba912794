//! Who somebody is when they connect. Nobody is seated as somebody else in silence: a key proves
//! it, anybody else is asked, and the host settles a doubt.

use std::net::IpAddr;

use itertools::Itertools;

use super::{Code, Farewell, Guest, GuestId, MOST_GUESTS, Party, Person, Refusal, Wish};
use crate::session::{Fingerprint, Identity, Place, SeatId, Seated};
use crate::support::name::Name;
use crate::support::order::Order;

/// So many can be answering, or waiting for the host. One more sends the oldest away.
const MOST_CLAIMS: usize = 8;

/// What a connection comes with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    pub address: IpAddr,
    pub code: Code,
    pub key: Option<Fingerprint>,
}

impl Origin {
    pub(super) fn identity(&self) -> Identity {
        Identity { key: self.key.clone(), address: Some(self.address) }
    }

    pub(super) fn has_key(&self, key: Option<&Fingerprint>) -> bool {
        key.is_some() && self.key.as_ref() == key
    }

    fn has_key_of(&self, place: &Place) -> bool {
        place.owner().is_some_and(|owner| self.has_key(owner.key.as_ref()))
    }

    fn has_address_of(&self, place: &Place) -> bool {
        place.owner().is_some_and(|owner| owner.address == Some(self.address))
    }
}

/// Somebody who may be a seat's guest.
pub(super) struct Claim {
    pub id: GuestId,
    origin: Origin,
    /// Those that they have not denied. The first is the one in question.
    pub seats: Vec<SeatId>,
    /// They say that it is theirs, and wait for the host.
    is_with_host: bool,
}

impl Claim {
    pub fn with_host(id: GuestId, origin: Origin, seat: SeatId) -> Self {
        Self { id, origin, seats: vec![seat], is_with_host: true }
    }
}

/// A claim that the host is to settle.
pub struct Doubt {
    pub seat_name: Name,
    /// If they are at the table already.
    pub claimant: Option<Name>,
    pub address: IpAddr,
    /// The code that a removed guest knows too.
    pub has_old_code: bool,
}

impl Party {
    pub fn arrive(&mut self, id: GuestId, origin: Origin, game: &mut dyn Seated) {
        let places = game.places();
        let mut seats: Vec<SeatId> = (0..places.len()).map(SeatId).collect();
        let has_seat = places.iter().any(|place| origin.has_key_of(place));
        let is_shut_out = self.was_removed(&origin) && origin.code != self.code;
        if !has_seat && (is_shut_out || self.proven_guest(&origin).is_some()) {
            seats.clear();
        }
        seats.order_by_key(|seat| {
            (!origin.has_key_of(&places[seat.0]), !origin.has_address_of(&places[seat.0]))
        });
        self.claims.push(Claim { id, origin, seats, is_with_host: false });
        self.review_claims(game);
        if self.claims.len() > MOST_CLAIMS
            && let Some(oldest) = self.claims.iter().find(|claim| self.guest(claim.id).is_none())
        {
            self.dismiss(oldest.id, Farewell::Full);
        }
    }

    /// A guest at the table takes a seat that is nobody's, or asks the host for one that is.
    pub fn ask_for_seat(
        &mut self,
        id: GuestId,
        seat: SeatId,
        game: &mut dyn Seated,
    ) -> Result<(), Refusal> {
        let places = game.places();
        self.check_empty(seat, &places)?;
        let guest = self.guest(id).ok_or(Refusal::NotAtTheTable)?;
        let origin = guest.origin.clone();
        self.claims.retain(|claim| claim.id != id);
        if places[seat.0].owner().is_some() {
            self.claims.push(Claim::with_host(id, origin, seat));
            // An earlier refusal is no longer the news.
            self.has_news = false;
        } else if self.guest(id).is_some_and(|guest| guest.seat.is_some()) {
            return Err(Refusal::SeatedAlready);
        } else {
            self.sit(id, seat, game);
            self.report(Person::Guest(id), &format!("took seat {}", seat.0 + 1));
        }
        Ok(())
    }

    /// The name that a connection is being asked about.
    pub(super) fn asked_about<'a>(&self, id: GuestId, places: &'a [Place]) -> Option<&'a Name> {
        let claim = self.claims.iter().find(|claim| claim.id == id && !claim.is_with_host)?;
        Some(&places[claim.seats.first()?.0].name)
    }

    /// The name that somebody has claimed, while the host has yet to answer.
    pub fn claimed<'a>(&self, person: Person, places: &'a [Place]) -> Option<&'a Name> {
        let is_theirs = |claim: &&Claim| Person::Guest(claim.id) == person && claim.is_with_host;
        Some(&places[self.claims.iter().find(is_theirs)?.seats.first()?.0].name)
    }

    pub(super) fn doubt(&self, places: &[Place]) -> Option<Doubt> {
        let claim = self.claims.iter().find(|claim| claim.is_with_host)?;
        let guest = self.guest(claim.id);
        let claimant = guest.map(|guest| guest.name.clone()).filter(Name::is_given);
        Some(Doubt {
            seat_name: places[claim.seats.first()?.0].name.clone(),
            has_old_code: guest.is_none() && claim.origin.code != self.code,
            claimant,
            address: claim.origin.address,
        })
    }

    /// A connection says whether it is the guest that it was asked about.
    pub(super) fn answer_claim(&mut self, id: GuestId, agrees: bool, game: &mut dyn Seated) {
        let Some(index) = self.claims.iter().position(|claim| claim.id == id) else { return };
        let Claim { origin, seats, .. } = &self.claims[index];
        let Some(&seat) = seats.first() else { return };
        if !agrees {
            self.claims[index].seats.remove(0);
        } else if self.is_believable(origin, seat, &game.places()) {
            let claim = self.claims.remove(index);
            self.bring_back(claim, seat, game);
        } else {
            // To the back, so that the question in front of the host stays the same.
            let claim = self.claims.remove(index);
            self.claims.push(Claim { is_with_host: true, ..claim });
        }
    }

    pub(super) fn settle_doubt(&mut self, agrees: bool, game: &mut dyn Seated) {
        let Some(index) = self.claims.iter().position(|claim| claim.is_with_host) else { return };
        let claim = self.claims.remove(index);
        let Some(&seat) = claim.seats.first() else { return };
        if agrees {
            return self.bring_back(claim, seat, game);
        }
        let (id, name) = (claim.id, game.places().swap_remove(seat.0).name);
        self.admit_newcomer(claim, game);
        let stand_in = self.free_stand_in(&game.places());
        let Some(guest) = self.guest_mut(id) else { return };
        if guest.name.is_same_as(&name) {
            guest.name = stand_in;
        } else if guest.name.is_given() {
            let news = format!("The host keeps {name}'s seat from {}.", guest.name);
            self.announce(news);
        }
    }

    /// Brings the claims up to date with the seats, and lets in whoever needs no more asking.
    pub fn review_claims(&mut self, game: &mut dyn Seated) {
        let mut index = 0;
        while index < self.claims.len() {
            let mut claim = self.claims.remove(index);
            let (places, asked) = (game.places(), claim.seats.first().copied());
            claim.seats.retain(|&seat| self.can_be_claimed(seat, &claim.origin, &places));
            claim.is_with_host &= claim.seats.first().copied() == asked;
            match self.proven_seat(&claim.origin, &places) {
                Some(seat) if claim.seats.contains(&seat) => self.bring_back(claim, seat, game),
                _ if claim.seats.is_empty() => self.admit_newcomer(claim, game),
                _ => {
                    self.claims.insert(index, claim);
                    index += 1;
                    continue;
                }
            }
            // A seat has been taken, which an earlier claim may have been about.
            index = 0;
        }
    }

    /// With its key, a seat can be claimed from a connection that has died unnoticed.
    fn can_be_claimed(&self, seat: SeatId, origin: &Origin, places: &[Place]) -> bool {
        let place = &places[seat.0];
        origin.has_key_of(place)
            || place.owner().is_some() && self.check_empty(seat, places).is_ok()
    }

    /// A key that two people have used proves neither.
    fn proven_seat(&self, origin: &Origin, places: &[Place]) -> Option<SeatId> {
        let mut own =
            (0..places.len()).map(SeatId).filter(|seat| origin.has_key_of(&places[seat.0]));
        let is_shared = self.guests.iter().any(|guest| origin.has_key(guest.origin.key.as_ref()));
        match (own.next(), own.next()) {
            (Some(seat), None) if !is_shared && !self.was_removed(origin) => Some(seat),
            _ => None,
        }
    }

    fn was_removed(&self, origin: &Origin) -> bool {
        self.removed.iter().any(|removed| origin.has_key(removed.key.as_ref()))
    }

    /// Whether somebody's word is enough, since nothing speaks against it.
    fn is_believable(&self, origin: &Origin, seat: SeatId, places: &[Place]) -> bool {
        let place = &places[seat.0];
        if origin.has_key_of(place) {
            return !self.was_removed(origin);
        }
        let has_neighbour = self.removed.iter().any(|removed| removed.address == origin.address)
            || self
                .empty_seats(places)
                .any(|other| other != seat && origin.has_address_of(&places[other.0]));
        origin.code == self.code
            && origin.has_address_of(place)
            && place.owner().is_some_and(|owner| owner.key.is_none())
            && !has_neighbour
    }

    fn bring_back(&mut self, Claim { id, origin, .. }: Claim, seat: SeatId, game: &mut dyn Seated) {
        if let Some(Person::Guest(stale)) = self.person_at(seat, &game.places()) {
            self.dismiss(stale, Farewell::Replaced);
        }
        if self.guest(id).is_none() {
            self.guests.push(Guest::new(id, Name::default(), origin));
        }
        self.sit(id, seat, game);
        self.report(Person::Guest(id), "is back");
    }

    fn admit_newcomer(&mut self, Claim { id, origin, .. }: Claim, game: &mut dyn Seated) {
        if self.guest(id).is_some() {
            return;
        }
        let places = game.places();
        let former = self.proven_guest(&origin).map(|index| self.departed.remove(index));
        if origin.code != self.code && former.is_none() {
            return self.dismissed.push((id, Farewell::OldCode));
        }
        if self.guests.len() >= MOST_GUESTS {
            return self.dismissed.push((id, Farewell::Full));
        }
        match former {
            Some(guest) if self.is_free(&guest.name, &places) => {
                self.guests.push(Guest { id, origin, seat: None, ..guest });
                self.welcome(id, game);
            }
            _ => self.guests.push(Guest::new(id, self.free_stand_in(&places), origin)),
        }
    }

    /// A guest whose name is known joins the table.
    pub(super) fn welcome(&mut self, id: GuestId, game: &mut dyn Seated) {
        let person = Person::Guest(id);
        let is_seated = self.wish_of(person) != Wish::Watch && self.offer_seat(id, game);
        let is_in_the_lobby = game.places().is_empty();
        let news = if is_seated || is_in_the_lobby { "has joined" } else { "is watching" };
        let name = self.name_of(person);
        self.departed.retain(|departed| !departed.name.is_same_as(&name));
        self.report(person, news);
    }

    /// The place among those who have left of the one person who has used a key.
    fn proven_guest(&self, origin: &Origin) -> Option<usize> {
        let has_key = |guest: &Guest| origin.has_key(guest.origin.key.as_ref());
        let users = self.guests.iter().chain(&self.departed).filter(|guest| has_key(guest)).count();
        if users == 1 && !self.was_removed(origin) {
            self.departed.iter().position(has_key)
        } else {
            None
        }
    }

    /// The name to offer somebody who has come from where one person who has left did.
    pub fn likely_name(&self, person: Person, places: &[Place]) -> Option<&Name> {
        let Person::Guest(id) = person else { return None };
        let identity = self.guest(id)?.origin.identity();
        let alike = self.departed.iter().filter(|guest| guest.origin.identity() == identity);
        let name = &alike.exactly_one().ok()?.name;
        self.is_free(name, places).then_some(name)
    }

    /// A guest without a key may have come back as a newcomer before their old connection was known
    /// to be dead. So whoever came later from their address, and has given no name, is asked.
    pub(super) fn ask_latecomers_about(&mut self, left: &Guest) {
        let (Some(seat), None) = (left.seat, &left.origin.key) else { return };
        let may_be_them = |guest: &&Guest| {
            guest.id > left.id
                && guest.origin.identity() == left.origin.identity()
                && !guest.name.is_given()
        };
        for Guest { id, origin, .. } in self.guests.iter().filter(may_be_them) {
            if self.claims.iter().all(|claim| claim.id != *id) {
                let (id, origin) = (*id, origin.clone());
                self.claims.push(Claim { id, origin, seats: vec![seat], is_with_host: false });
            }
        }
    }

    pub(super) fn remember(&mut self, guest: Guest) {
        if guest.name.is_given() {
            self.departed.push(guest);
            self.departed.drain(..self.departed.len().saturating_sub(MOST_GUESTS));
        }
    }

    /// Those who have left and have not come back.
    pub fn absent(&self) -> impl Iterator<Item = &Name> {
        self.departed.iter().map(|guest| &guest.name)
    }
}
