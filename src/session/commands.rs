//! The way from a person into a game. At a hosted table a person speaks for one seat only.

use super::party::{self, Party, Person};
use super::{AnyGame, Concern, Game, OpenGame, SeatId, Session, Stage};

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

impl Session {
    pub fn role(&self, person: Person) -> Role {
        let Some(party) = self.party() else { return Role::Keyboard };
        party.seat_of(person, &self.places()).map_or(Role::Watcher, Role::Seat)
    }

    pub fn allows_help(&self) -> bool {
        self.party().is_none_or(Party::allows_help)
    }

    /// Gives a person's command for a seat to the open game.
    pub fn send<G: Game>(
        &mut self,
        person: Person,
        seat: SeatId,
        command: G::Command,
    ) -> Result<(), Refused<G::Refusal>> {
        let concern = self.play::<G>().concern(seat, &command);
        let Some(seat) = self.seat_to_act(person, seat, concern)? else { return Ok(()) };
        self.live_mut::<G>().send(seat, command).map_err(Refused::ByTheGame)?;
        let Some(table) = &mut self.table else { return Ok(()) };
        match concern {
            Concern::Move | Concern::Everybody(_) => table.party.moved_on(),
            Concern::Rethink => table.party.unready(person),
            Concern::News(words) => {
                table.party.unready(person);
                table.party.report(person, words);
            }
            Concern::Aside | Concern::NeedsConsent | Concern::OneKeyboard => {}
        }
        Ok(())
    }

    /// None if the command has only made its person ready.
    fn seat_to_act(
        &mut self,
        person: Person,
        seat: SeatId,
        concern: Concern,
    ) -> Result<Option<SeatId>, party::Refusal> {
        let (role, places, empty) = (self.role(person), self.places(), self.empty_seat());
        let is_untouched = self.open_game().is_some_and(|game| game.stage() == Stage::Untouched);
        // Nobody can win or lose against a seat that is nobody's.
        let lacks_a_side = self.open_game().is_some_and(AnyGame::has_fixed_seats)
            && empty.is_some_and(|seat| places[seat.0].owner().is_none());
        match (concern, &mut self.table, empty) {
            (Concern::Everybody(actor), None, _) => Ok(Some(actor)),
            (_, None, _) => Ok(Some(seat)),
            (Concern::OneKeyboard, ..) => Err(party::Refusal::OneKeyboard),
            (Concern::Everybody(actor), Some(table), _) => {
                let is_agreed = table.party.call_for_roll(person, actor, &places)?;
                self.revision += 1;
                Ok(is_agreed.then_some(actor))
            }
            _ if role == Role::Watcher => Err(party::Refusal::Watching),
            _ if !role.plays(seat) => Err(party::Refusal::NotYours(places[seat.0].name.clone())),
            (Concern::NeedsConsent, ..) => Err(party::Refusal::NoConsent),
            (Concern::Move, _, Some(empty)) if is_untouched || lacks_a_side => {
                Err(party::Refusal::SeatIsEmpty(places[empty.0].name.clone()))
            }
            _ => Ok(Some(seat)),
        }
    }
}
