//! A table between its games.

use super::host::Host;
use super::party::Party;
use super::{GameEvent, Session, Stage};

impl Session {
    pub const fn is_in_the_lobby(&self) -> bool {
        self.table.is_some() && self.open.is_none()
    }

    /// Whether there is anything to stay open for once the game is left: a guest, or a tally.
    pub fn has_an_evening(&self) -> bool {
        let has = |party: &Party| party.has_guests() || !party.evening().rounds().is_empty();
        self.party().is_some_and(has)
    }

    /// Leaves the hosted game, and keeps its people. An unfinished game is kept too, unless it
    /// [can close freely](super::Game::can_close_freely).
    pub fn go_to_lobby(&mut self, host: &mut Host) {
        let Some(kind) = self.open.filter(|_| self.table.is_some()) else { return };
        if self.game(kind).can_close_freely() {
            self.game_mut(kind).make_way();
        }
        self.note_endings(host);
        self.open = None;
        let game = self.game_mut(kind);
        let kept = (game.stage() == Stage::Unfinished).then(|| game.finishes());
        game.release();
        // No screen is left to show them.
        game.take_events(host);
        if let Some(table) = &mut self.table {
            table.has_agreed_on_a_round = false;
            if let Some(so_far) = kept {
                table.party.evening.add(kind, so_far, true);
            }
        }
        self.events.push(GameEvent::Lobby);
        self.change_party(|party, _| party.leave_seats());
    }
}
