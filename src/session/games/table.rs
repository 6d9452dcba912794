//! A hosted game: its party of people, and the invitation that lets them in.

use std::net::IpAddr;

use rand::Rng;

use super::live::AnyGame;
use super::{GameEvent, Games, NewGame};
use crate::app::guests::Door;
use crate::games::othello::play as othello;
use crate::session::host::Host;
use crate::session::party::{
    self, Farewell, GuestId, Listen, Origin, Party, Pending, Person, Proposal, Refusal,
};
use crate::session::{GameKind, Place, SeatId, Seated, Stage};

/// Where a table can be reached.
#[derive(Debug, Clone)]
pub struct Invitation {
    /// The likeliest first; there is at least one.
    pub addresses: Vec<IpAddr>,
    pub port: u16,
    pub fingerprint: String,
}

pub struct Table {
    pub party: Party,
    /// None until the door has opened, or has said why it cannot.
    pub invitation: Option<Result<Invitation, String>>,
    listen: Listen,
    has_agreed_on_a_round: bool,
    /// Counts the changes that everybody should be shown.
    changes: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Say(String),
    Rename(String),
    Propose(Proposal),
    Answer {
        agrees: bool,
    },
    TakeSeat(SeatId),
    /// Leaves a game of several to the computer.
    Resign,
    Remove(GuestId),
    /// To a seat, or without one among the watchers.
    Move(GuestId, Option<SeatId>),
    /// Stops keeping the seat of a guest who is away.
    FreeSeat(SeatId),
    GiveToComputer(SeatId),
    AddComputer,
}

impl Games {
    pub const fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn party(&self) -> Option<&Party> {
        self.table.as_ref().map(|table| &table.party)
    }

    /// The first seat that waits for a guest.
    pub fn empty_seat(&self) -> Option<SeatId> {
        self.party()?.empty_seats(&self.places()).next()
    }

    /// It differs after anything that every viewer should be shown.
    pub fn revision(&self) -> (usize, Option<usize>) {
        (self.event_count(), self.table.as_ref().map(|table| table.changes))
    }

    pub(super) fn touch_table(&mut self) {
        self.table.iter_mut().for_each(|table| table.changes += 1);
    }

    pub(super) fn open_table(&mut self, listen: Listen, host: &Host) {
        let seated = self.places().into_iter().find(Place::is_local);
        let name =
            seated.map_or_else(|| party::host_name(host.setup.players.name(0)), |place| place.name);
        let party = Party::new(name, host.setup.othello.level);
        let may_move = host.listen.is_none();
        self.doors.push(Door::Open { listen, may_move, code: party.code().clone() });
        self.table = Some(Table {
            party,
            invitation: None,
            listen,
            has_agreed_on_a_round: false,
            changes: 0,
        });
    }

    pub fn set_invitation(&mut self, invitation: Result<Invitation, String>) {
        if let Some(table) = &mut self.table {
            table.invitation = Some(invitation);
        }
    }

    /// Lets the party change the seats, and then saves them and tells everybody.
    fn reseat<T>(
        &mut self,
        change: impl FnOnce(&mut Party, &mut dyn Seated) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (kind, mut table) = self.open_kind().zip(self.table.take()).ok_or(Refusal::Closed)?;
        let game = self.of_mut(kind);
        let before = game.seats().places();
        let outcome = change(&mut table.party, game.seats_mut());
        table.party.review_claims(game.seats_mut());
        if game.seats().places() != before {
            game.checkpoint();
            self.events.push(GameEvent::Reseated);
        }
        table.changes += usize::from(outcome.is_ok());
        self.table = Some(table);
        outcome
    }

    pub fn arrive(&mut self, id: GuestId, origin: Origin) -> Result<(), Refusal> {
        self.reseat(|party, game| {
            party.arrive(id, origin, game);
            Ok(())
        })
    }

    pub fn depart(&mut self, id: GuestId) {
        // With the table closed there is nobody to tell.
        let _ = self.reseat(|party, game| {
            party.depart(id, &game.places());
            Ok(())
        });
    }

    pub fn take_dismissed(&mut self) -> Vec<(GuestId, Farewell)> {
        self.table.as_mut().map(|table| table.party.take_dismissed()).unwrap_or_default()
    }

    /// The party, for somebody who has been let in.
    pub fn party_of(&self, person: Person) -> Option<&Party> {
        self.party().filter(|party| party.has(person))
    }

    pub fn is_over(&self) -> bool {
        self.open_kind().is_some_and(|kind| self.of(kind).stage() == Stage::Over)
    }

    pub fn request(&mut self, person: Person, request: Request) -> Result<(), Refusal> {
        let is_over = self.is_over();
        match request {
            Request::Answer { agrees } => {
                let agreed = self.reseat(|party, game| Ok(party.answer(person, agrees, game)))?;
                self.carry_out(agreed.as_ref());
                Ok(())
            }
            _ if self.party_of(person).is_none() => Err(Refusal::NotAtTheTable),
            Request::Remove(_)
            | Request::Move(..)
            | Request::FreeSeat(_)
            | Request::GiveToComputer(_)
            | Request::AddComputer
                if person != Person::Host =>
            {
                Err(Refusal::HostOnly)
            }
            Request::Resign | Request::AddComputer if is_over => Err(Refusal::NoRoom),
            Request::Say(text) => self.reseat(|party, _| {
                party.say(person, &text);
                Ok(())
            }),
            Request::Rename(name) => self.reseat(|party, game| party.rename(person, &name, game)),
            Request::TakeSeat(seat) => match person {
                Person::Guest(id) => self.reseat(|party, game| party.ask_for_seat(id, seat, game)),
                Person::Host => Err(Refusal::NotFree),
            },
            Request::Move(id, seat) => self.reseat(|party, game| party.move_guest(id, seat, game)),
            Request::FreeSeat(seat) => self.reseat(|party, game| party.free_seat(seat, game)),
            Request::Resign => self.reseat(|party, game| party.resign(person, game)),
            Request::GiveToComputer(seat) => {
                self.reseat(|party, game| party.give_to_computer(seat, game))
            }
            Request::AddComputer => self.reseat(Party::add_computer),
            Request::Remove(id) => {
                let code = self.reseat(|party, game| {
                    party.remove(id, game);
                    Ok(party.code().clone())
                })?;
                self.doors.push(Door::Admit(code));
                Ok(())
            }
            Request::Propose(proposal) => {
                self.check_proposal(person, proposal)?;
                let agreed =
                    self.reseat(|party, game| party.propose(person, proposal, &game.places()))?;
                self.carry_out(agreed.as_ref());
                Ok(())
            }
        }
    }

    fn check_proposal(&self, person: Person, proposal: Proposal) -> Result<(), Refusal> {
        let has_a_move =
            |seat: SeatId| self.othello.play().last_move_by(|color| color == seat.into()).is_some();
        match proposal {
            Proposal::Rematch if !self.is_over() => Err(Refusal::NotOver),
            Proposal::Undo if !self.is_open(GameKind::Othello) || self.is_over() => {
                Err(Refusal::NothingToUndo)
            }
            Proposal::Undo if self.role(person).seat().is_some_and(|seat| !has_a_move(seat)) => {
                Err(Refusal::NothingToUndo)
            }
            _ => Ok(()),
        }
    }

    fn carry_out(&mut self, agreed: Option<&Pending>) {
        let Some(&Pending { proposal, asker, .. }) = agreed else { return };
        match (proposal, self.role(asker).seat(), &mut self.table) {
            // Refused only if a clock has ended the game since.
            (Proposal::Undo, Some(seat), _) => {
                self.othello.send(seat, othello::Command::TakeBack).unwrap_or_default();
            }
            (Proposal::Rematch, _, Some(table)) => table.has_agreed_on_a_round = true,
            _ => {}
        }
    }

    /// Begins the next game with the same people, once they have all asked for it.
    pub(super) fn begin_agreed_round(&mut self, host: &mut Host) {
        let Some((kind, table)) = self.open_kind().zip(self.table.as_mut()) else { return };
        if !std::mem::take(&mut table.has_agreed_on_a_round) {
            return;
        }
        let listen = Some(table.listen);
        let next = match kind {
            GameKind::Othello => Some(NewGame::Othello(
                self.othello.play().rematch(host.hosted_dice.rng().next_u32()),
            )),
            // The next game of a match has been saved already.
            GameKind::Pig if self.pig.claim().is_ok() => None,
            GameKind::Pig => self.pig.play().rematch().map(NewGame::Pig),
            GameKind::Craps => Some(NewGame::Craps(self.craps.play().rematch())),
        };
        if let Some(next) = next {
            self.put(next, listen);
        }
        let moved =
            |seat: SeatId| if kind == GameKind::Othello { SeatId(1 - seat.0) } else { seat };
        self.events.push(GameEvent::NewRound);
        let _ = self.reseat(|party, game| {
            party.begin_round(moved, game);
            Ok(())
        });
        self.open(kind, listen, host);
    }
}
