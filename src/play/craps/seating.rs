//! People and strategies that come to a table while it is in play.

use super::player::Player;
use super::{CrapsGame, CrapsPlay, MOST_SEATS};
use crate::ai::craps::Strategy;
use crate::ai::othello::Level;
use crate::play::{Name, Place, Play, Seat, SeatId, Seated, Stage};
use crate::rules::craps::Dealer;

/// The strategy that takes over a seat. Every table takes its bet.
const STAND_IN: &str = "pass-line";

impl CrapsPlay {
    /// A new session at the same table, to which everybody brings what they brought to this one.
    pub fn rematch(&self) -> Self {
        let seats = self.seats().map(|seat| self.seat(seat).clone()).collect();
        Self::seating(seats, *self.rules(), self.ledger(SeatId::FIRST).brought())
    }
}

impl Seated for CrapsPlay {
    fn places(&self) -> Vec<Place> {
        let place = |seat| Place { is_out: self.is_out(seat), ..self.seat(seat).place() };
        self.seats().map(place).collect()
    }

    fn seat_person(&mut self, seat: SeatId, name: Name, is_guest: bool) {
        self.players[seat.0].hand_over(Seat { is_guest, ..Seat::person(name) }, &self.dealer);
    }

    fn seat_computer(&mut self, seat: SeatId, _level: Level) {
        if let Some(strategy) =
            Strategy::built_in().into_iter().find(|strategy| strategy.name == STAND_IN)
        {
            self.players[seat.0].hand_over(Seat::computer(STAND_IN.into(), strategy), &self.dealer);
        }
    }

    /// The newcomer is taken to have watched the earlier rolls, so that all ledgers line up.
    fn add_seat(&mut self) -> Option<SeatId> {
        if self.game == CrapsGame::Classic
            || self.stage() == Stage::Over
            || self.players.len() >= MOST_SEATS
        {
            return None;
        }
        let mut dealer = Dealer::new(*self.rules());
        let mut player = Player::new(
            Seat::person(Name::default()),
            self.ledger(SeatId::FIRST).brought(),
            &dealer,
        );
        for throw in &self.throws {
            let before = dealer;
            dealer.move_puck(throw.roll);
            player.settle(throw.roll, &before, &dealer);
        }
        self.players.push(player);
        Some(SeatId(self.players.len() - 1))
    }
}
