//! Opening and closing a table, and doing what its people ask.

use super::host::Host;
use super::party::{Farewell, GuestId, Origin, Party, Pending, Person, Proposal, Refusal};
use super::seat::NoSeats;
use super::server::{Invitation, ServerCommand};
use super::table::{Request, Table};
use super::{AnyGame, GameEvent, Place, SeatId, Seated, Session, Stage, Turn};
use crate::store::listen::Listen;

impl Session {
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

    /// Whether a hosted table can go no further until somebody acts or answers.
    pub fn awaits(&self, person: Person) -> bool {
        let (Some(party), places) = (self.party_of(person), self.places()) else { return false };
        let game = self.open_game();
        let can_begin = self.empty_seat().is_none()
            || game.is_some_and(|game| game.stage() != Stage::Untouched);
        party.query_for(person, &places).is_some()
            || match game.and_then(AnyGame::turn) {
                Some(Turn::Of(seat)) => can_begin && party.person_at(seat, &places) == Some(person),
                Some(Turn::Together(shooter)) => {
                    let thrower = party.thrower(shooter, &places);
                    let unready = party.unready_players(thrower, &places);
                    unready.contains(&person) || unready.is_empty() && thrower == Some(person)
                }
                None => false,
            }
    }

    pub(super) fn open_table(&mut self, listen: Listen, host: &Host) {
        let seated = self.places().into_iter().find(Place::is_local);
        let name = seated.map_or_else(|| host.setup.players.host_name(), |place| place.name);
        let party = Party::new(name, host.setup.clone());
        let (may_move, code) = (host.listen.is_none(), party.code().clone());
        self.server_commands.push(ServerCommand::Open { listen, may_move, code });
        self.table = Some(Table { party, invitation: None, listen, has_agreed_on_a_round: false });
    }

    pub(super) fn close_table(&mut self) {
        if self.table.take().is_some() {
            self.server_commands.push(ServerCommand::Close);
        }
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
        let mut table = self.table.take().ok_or(Refusal::Closed)?;
        let (before, mut lobby) = (self.places(), NoSeats);
        let seats = self.open_game_mut().map_or(&mut lobby as _, AnyGame::seats_mut);
        let outcome = change(&mut table.party, seats);
        table.party.review_claims(seats);
        if self.places() != before
            && let Some(game) = self.open_game_mut()
        {
            game.checkpoint();
            self.events.push(GameEvent::Reseated);
        }
        self.revision += usize::from(outcome.is_ok());
        self.table = Some(table);
        outcome
    }

    /// The same for a change that cannot be refused. With the table closed there is nothing to change.
    pub(super) fn change_party(&mut self, change: impl FnOnce(&mut Party, &mut dyn Seated)) {
        let _closed = self.reseat(|party, game| {
            change(party, game);
            Ok(())
        });
    }

    pub fn arrive(&mut self, id: GuestId, origin: Origin) {
        self.change_party(|party, game| party.arrive(id, origin, game));
    }

    pub fn depart(&mut self, id: GuestId) {
        self.change_party(|party, _| party.depart(id));
    }

    pub fn take_dismissed(&mut self) -> Vec<(GuestId, Farewell)> {
        self.table.as_mut().map(|table| table.party.take_dismissed()).unwrap_or_default()
    }

    /// The party, for somebody who has been let in.
    pub fn party_of(&self, person: Person) -> Option<&Party> {
        self.party().filter(|party| party.has(person))
    }

    pub fn request(&mut self, person: Person, request: Request) -> Result<(), Refusal> {
        let is_over = self.is_over();
        match request {
            Request::Answer { agrees } => {
                let agreed = self.reseat(|party, game| Ok(party.answer(person, agrees, game)))?;
                self.carry_out(agreed.as_ref());
                Ok(())
            }
            Request::Rename(name) => self.reseat(|party, game| party.rename(person, &name, game)),
            _ if self.party_of(person).is_none() => Err(Refusal::NotAtTheTable),
            Request::Remove(_)
            | Request::Move(..)
            | Request::FreeSeat(_)
            | Request::GiveToComputer(_)
            | Request::AddComputer
            | Request::RollOn
                if person != Person::Host =>
            {
                Err(Refusal::HostOnly)
            }
            Request::Resign | Request::AddComputer if is_over => Err(Refusal::NoRoom),
            Request::Say(text) => self.reseat(|party, _| party.say(person, &text)),
            Request::Wish(wish) => self.reseat(|party, _| party.wish(person, wish)),
            Request::StayReady(stays) => self.reseat(|party, game| {
                party.playing_seat(person, &game.places())?;
                party.stay_ready(person, stays);
                Ok(())
            }),
            Request::RollOn => {
                if let Some(Turn::Together(shooter)) = self.open_game().and_then(AnyGame::turn) {
                    self.change_party(|party, game| party.roll_on(shooter, &game.places()));
                }
                Ok(())
            }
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
                self.server_commands.push(ServerCommand::Admit(code));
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
        let has_a_move = |seat| self.open_game().is_some_and(|game| game.can_take_back(seat));
        match (proposal, self.role(person).seat()) {
            (Proposal::Rematch, _)
                if !self.is_over() && !self.open_game().is_some_and(AnyGame::is_spent) =>
            {
                Err(Refusal::NotOver)
            }
            (Proposal::Undo, Some(seat)) if !has_a_move(seat) => Err(Refusal::NothingToUndo),
            _ => Ok(()),
        }
    }

    fn carry_out(&mut self, agreed: Option<&Pending>) {
        let Some(&Pending { proposal, asker, .. }) = agreed else { return };
        match (proposal, self.role(asker).seat(), self.open_kind(), &mut self.table) {
            (Proposal::Undo, Some(seat), Some(kind), _) => {
                self.game_mut(kind).take_back(seat, asker);
            }
            (Proposal::Rematch, _, _, Some(table)) => table.has_agreed_on_a_round = true,
            _ => {}
        }
    }

    /// Begins the next game with the same people, once they have all asked for it.
    pub(super) fn begin_agreed_round(&mut self, host: &mut Host) {
        let Some((kind, table)) = self.open_kind().zip(self.table.as_mut()) else { return };
        if !std::mem::take(&mut table.has_agreed_on_a_round) {
            return;
        }
        self.end_if_spent();
        self.note_endings(host);
        self.game_mut(kind).begin_next(&mut host.hosted_dice);
        self.events.push(GameEvent::NewRound);
        let moved = self.game(kind).seat_in_rematch();
        self.change_party(|party, game| party.begin_round(moved, game));
        self.game_mut(kind).open(&mut host.hosted_dice);
    }
}
