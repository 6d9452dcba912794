//! What the people at a table are called.

use super::{MOST_GUESTS, Party, Person, Refusal};
use crate::session::{Place, Seated};
use crate::support::name::{Name, StandIn};

pub(super) const LONGEST_NAME: usize = 20;

impl Party {
    pub fn name_of(&self, person: Person) -> Name {
        match person {
            Person::Host => self.host_name.clone(),
            Person::Guest(id) => self.guest(id).map(|guest| guest.name.clone()).unwrap_or_default(),
        }
    }

    pub(super) fn is_free(&self, name: &Name, places: &[Place]) -> bool {
        let seated = places.iter().map(|place| place.name.clone());
        let mut taken = seated.chain(self.people().map(|person| self.name_of(person)));
        !taken.any(|taken| taken.is_same_as(name))
    }

    pub(super) fn free_stand_in(&self, places: &[Place]) -> Name {
        let mut names = (1..=3 * MOST_GUESTS).map(StandIn::Guest).map(Name::unnamed);
        names.find(|name| self.is_free(name, places)).unwrap_or_default()
    }

    /// A guest who gives their first name joins the table by it.
    pub fn rename(
        &mut self,
        person: Person,
        typed: &str,
        game: &mut dyn Seated,
    ) -> Result<(), Refusal> {
        if !self.is_present(person) {
            return Err(Refusal::NotAtTheTable);
        }
        let (former, places) = (self.name_of(person), game.places());
        if former.is_given() && (typed.trim().is_empty() || typed == former.as_str()) {
            return Ok(());
        }
        let name = self.checked_name(person, typed, &places)?;
        let seat = self.seat_of(person, &places);
        if let Some(seat) = seat {
            game.seat_person(seat, name.clone(), places[seat.0].attendance.clone());
        }
        if former.is_given() {
            self.announce(format!("{former} is now called {name}."));
            self.evening.rename(&former, &name);
        }
        match person {
            Person::Host => self.host_name = name,
            Person::Guest(id) => {
                self.guest_mut(id).ok_or(Refusal::NotAtTheTable)?.name = name;
                if !former.is_given() && seat.is_none() {
                    self.welcome(id, game);
                }
            }
        }
        Ok(())
    }

    fn checked_name(&self, person: Person, typed: &str, places: &[Place]) -> Result<Name, Refusal> {
        if typed.trim().is_empty() {
            return Err(Refusal::NoName);
        }
        let name = Name::new(typed).ok_or(Refusal::InvisibleName)?;
        if name.as_str().chars().count() > LONGEST_NAME {
            return Err(Refusal::LongName);
        }
        let is_own = name.is_same_as(&self.name_of(person));
        if !name.looks_unnamed() && (is_own || self.is_free(&name, places)) {
            Ok(name)
        } else if self.may_have_reconnected(person, &name) {
            Err(Refusal::NameConnected(name))
        } else {
            Err(Refusal::NameTaken(name))
        }
    }

    /// Whether a newcomer may be the guest of this name, whose connection has died unnoticed.
    fn may_have_reconnected(&self, person: Person, name: &Name) -> bool {
        let Person::Guest(id) = person else { return false };
        let holder = self.guests.iter().find(|guest| guest.id != id && guest.name.is_same_as(name));
        self.guest(id).zip(holder).is_some_and(|(newcomer, holder)| {
            !newcomer.name.is_given()
                && holder.name.is_given()
                && (newcomer.origin.address == holder.origin.address
                    || newcomer.origin.has_key(holder.origin.key.as_ref()))
        })
    }
}
