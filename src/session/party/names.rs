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

    pub fn rename(
        &mut self,
        person: Person,
        typed: &str,
        game: &mut dyn Seated,
    ) -> Result<(), Refusal> {
        let (former, places) = (self.name_of(person), game.places());
        if typed.trim().is_empty() || typed == former.as_str() {
            return Ok(());
        }
        let name = Name::new(typed).ok_or(Refusal::InvisibleName)?;
        if name.as_str().chars().count() > LONGEST_NAME {
            return Err(Refusal::LongName);
        }
        if name.looks_unnamed() || !self.is_free(&name, &places) && !name.is_same_as(&former) {
            return Err(Refusal::NameTaken(name));
        }
        if let Some(seat) = self.seat_of(person, &places) {
            game.seat_person(seat, name.clone(), places[seat.0].attendance.clone());
        }
        self.announce(format!("{former} is now called {name}."));
        match person {
            Person::Host => self.host_name = name,
            Person::Guest(id) => self.guest_mut(id).ok_or(Refusal::NotAtTheTable)?.name = name,
        }
        Ok(())
    }
}
