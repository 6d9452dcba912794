//! The way from a screen into a game. At a hosted table a person speaks for one seat only.

use super::Games;
use crate::games::craps::play as craps;
use crate::games::othello::play as othello;
use crate::games::pig::play as pig;
use crate::rules::othello::Color;
use crate::session::party::{self, Person};
use crate::session::{Play, SeatId, Stage};

/// Which seats a viewer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Those of all the people, as the game is not hosted.
    Keyboard,
    Seat(SeatId),
    Watcher,
}

impl Role {
    /// Whether the viewer plays a seat that a person has.
    pub fn plays(self, seat: SeatId) -> bool {
        self == Self::Keyboard || self == Self::Seat(seat)
    }

    pub const fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    pub fn is_hosted(self) -> bool {
        self != Self::Keyboard
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Refused<R> {
    #[error(transparent)]
    ByTheGame(R),
    #[error(transparent)]
    ByTheTable(#[from] party::Refusal),
}

impl Games {
    pub fn role(&self, person: Person) -> Role {
        let Some(party) = self.party() else { return Role::Keyboard };
        party.seat_of(person, &self.places()).map_or(Role::Watcher, Role::Seat)
    }

    pub fn allows_help(&self) -> bool {
        self.party().is_none_or(party::Party::allows_help)
    }

    fn check_seat(&self, person: Person, seat: SeatId) -> Result<(), party::Refusal> {
        match self.role(person) {
            role if role.plays(seat) => Ok(()),
            Role::Seat(_) => Err(party::Refusal::NotYours(self.places().swap_remove(seat.0).name)),
            _ => Err(party::Refusal::Watching),
        }
    }

    /// A race begins only when everybody is there.
    fn check_start(&self, stage: Stage) -> Result<(), party::Refusal> {
        match self.empty_seat().filter(|_| stage == Stage::Untouched) {
            Some(empty) => {
                Err(party::Refusal::SeatIsEmpty(self.places().swap_remove(empty.0).name))
            }
            None => Ok(()),
        }
    }

    fn moved_on(&mut self) {
        self.table.iter_mut().for_each(|table| table.party.moved_on());
    }

    pub fn send_othello(
        &mut self,
        person: Person,
        seat: SeatId,
        command: othello::Command,
    ) -> Result<(), Refused<othello::Refusal>> {
        use othello::{Command, Stop};
        self.check_seat(person, seat)?;
        let is_own_affair = match command {
            Command::Place(_) | Command::AcceptHelp => true,
            Command::Stop(stop) => stop == Stop::Resigned(Color::from(seat)),
            Command::Undo | Command::TakeBack | Command::Redo => false,
        };
        if self.table.is_some() && !is_own_affair {
            return Err(party::Refusal::NoConsent.into());
        }
        self.check_start(self.othello.play().stage())?;
        self.othello.send(seat, command).map_err(Refused::ByTheGame)?;
        if command != Command::AcceptHelp {
            self.moved_on();
        }
        Ok(())
    }

    pub fn send_pig(
        &mut self,
        person: Person,
        seat: SeatId,
        command: pig::Command,
    ) -> Result<(), Refused<pig::Refusal>> {
        self.check_seat(person, seat)?;
        self.check_start(self.pig.play().stage())?;
        self.pig.send(seat, command).map_err(Refused::ByTheGame)?;
        if command != pig::Command::AcceptHelp {
            self.moved_on();
        }
        Ok(())
    }

    /// A roll is the shooter's, whichever seat asks for it.
    pub fn send_craps(
        &mut self,
        person: Person,
        seat: SeatId,
        command: craps::Command,
    ) -> Result<(), Refused<craps::Refusal>> {
        let (shooter, places) = (self.craps.play().shooter(), self.places());
        if command != craps::Command::Roll {
            self.check_seat(person, seat)?;
            let is_leaving = command == craps::Command::CashOut;
            self.craps.send(seat, command).map_err(Refused::ByTheGame)?;
            if let Some(table) = &mut self.table {
                table.party.unready(person);
                if is_leaving {
                    table.party.announce(format!("{} has cashed out.", places[seat.0].name));
                }
            }
        } else if self
            .table
            .as_mut()
            .map_or(Ok(true), |table| table.party.call_for_roll(person, shooter, &places))?
        {
            self.craps.send(shooter, command).map_err(Refused::ByTheGame)?;
            self.moved_on();
        }
        self.touch_table();
        Ok(())
    }
}
