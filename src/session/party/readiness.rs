//! Who is ready for what the table does together, such as a roll of the dice.

use super::{Party, Person, Refusal};
use crate::session::{Place, SeatId};
use crate::support::text::listed;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    ForThisRoll,
    ForEveryRoll,
    /// The host has rolled on without them, and so does everybody until they play again.
    Idle,
}

impl Party {
    pub fn readiness(&self, person: Person) -> Option<Readiness> {
        self.ready.iter().find(|(other, _)| *other == person).map(|&(_, readiness)| readiness)
    }

    fn set_readiness(&mut self, person: Person, readiness: Option<Readiness>) {
        self.ready.retain(|&(other, _)| other != person);
        self.ready.extend(readiness.map(|readiness| (person, readiness)));
    }

    fn stays_ready(&self, person: Person) -> bool {
        self.readiness(person) == Some(Readiness::ForEveryRoll)
    }

    /// Somebody who changes their bets is thinking again, unless they have chosen to stay ready.
    pub fn unready(&mut self, person: Person) {
        if !self.stays_ready(person) {
            self.set_readiness(person, None);
        }
    }

    pub fn stay_ready(&mut self, person: Person, stays: bool) {
        self.set_readiness(person, stays.then_some(Readiness::ForEveryRoll));
        self.has_news = false;
    }

    /// Whose key throws the dice. With none, they fly as soon as everybody is ready.
    ///
    /// A shooter with no bet is not waited for. Nobody has one after a seven-out, so the host throws
    /// for them, or the quickest player would roll before the others could bet.
    pub fn thrower(&self, shooter: SeatId, places: &[Place]) -> Option<Person> {
        let is_attentive = |&person: &Person| {
            matches!(self.readiness(person), None | Some(Readiness::ForThisRoll))
        };
        let person = self.person_at(shooter, places).filter(is_attentive)?;
        if places[shooter.0].has_stake {
            return Some(person);
        }
        self.players(places).find(|&player| player == Person::Host).filter(is_attentive)
    }

    /// The players with a bet who are not ready, apart from one who is about to throw.
    pub fn unready_players(&self, thrower: Option<Person>, places: &[Place]) -> Vec<Person> {
        let is_awaited = |&person: &Person| {
            Some(person) != thrower
                && self.readiness(person).is_none()
                && self.seat_of(person, places).is_some_and(|seat| places[seat.0].has_stake)
        };
        self.players(places).filter(is_awaited).collect()
    }

    /// Who throws if this person asks for the roll. A shooter always may.
    pub fn thrower_for(&self, person: Person, shooter: SeatId, places: &[Place]) -> Option<Person> {
        if self.person_at(shooter, places) == Some(person) {
            Some(person)
        } else {
            self.thrower(shooter, places)
        }
    }

    /// Everybody else whom the dice would wait for, if this person asked for the roll.
    pub fn holding_up(&self, person: Person, shooter: SeatId, places: &[Place]) -> Vec<Person> {
        let thrower = self.thrower_for(person, shooter, places);
        let awaited = self.unready_players(thrower, places).into_iter().chain(thrower);
        awaited.filter(|&other| other != person).collect()
    }

    pub fn names_of(&self, people: &[Person]) -> String {
        listed(people.iter().map(|&person| self.name_of(person)))
    }

    /// Somebody asks for the roll: the thrower throws, and anybody else is ready. Says whether the
    /// dice fly.
    pub fn call_for_roll(
        &mut self,
        person: Person,
        shooter: SeatId,
        places: &[Place],
    ) -> Result<bool, Refusal> {
        if person != Person::Host {
            self.playing_seat(person, places)?;
        }
        let throws = self.thrower_for(person, shooter, places) == Some(person);
        if !self.stays_ready(person) {
            self.set_readiness(person, (!throws).then_some(Readiness::ForThisRoll));
        }
        self.has_news = false;
        let awaited = self.holding_up(person, shooter, places);
        if throws && !awaited.is_empty() {
            return Err(Refusal::NotReady(self.names_of(&awaited)));
        }
        Ok(awaited.is_empty())
    }

    /// The host stops waiting for those who hold the dice up.
    pub fn roll_on(&mut self, shooter: SeatId, places: &[Place]) {
        let idle = self.holding_up(Person::Host, shooter, places);
        for &person in &idle {
            self.set_readiness(person, Some(Readiness::Idle));
        }
        if !idle.is_empty() {
            self.announce(format!("The host rolls on without {}.", self.names_of(&idle)));
        }
    }
}
