//! People and strategies that come to a table while it is in play, and leave it.

use super::player::Player;
use super::{CrapsGame, CrapsPlay, HistoryLine, Ledger, MOST_SEATS, Refusal};
use crate::games::craps::systems::Strategy;
use crate::rules::craps::Dealer;
use crate::rules::money::Money;
use crate::session::{Attendance, Place, Play, Seat, SeatId, Seated, Stage};
use crate::store::settings::Settings;
use crate::support::name::Name;

/// The strategy that takes over a seat. Every table takes its bet.
const STAND_IN: &str = "pass-line";

/// One person's time at the table.
pub struct Visit<'a> {
    pub name: &'a Name,
    pub is_guest: bool,
    pub rolls: usize,
    pub net: Money,
    pub ledger: &'a Ledger,
}

fn stand_in() -> Option<Seat<Strategy>> {
    let strategy = Strategy::built_in().into_iter().find(|strategy| strategy.name == STAND_IN)?;
    Some(Seat::computer(STAND_IN.into(), strategy))
}

impl CrapsPlay {
    /// A seat as it was before any [`HistoryLine::HandOver`].
    pub fn first_holder(&self, seat: SeatId) -> &Seat<Strategy> {
        &self.first_player(seat).seat
    }

    fn first_player(&self, seat: SeatId) -> &Player {
        let predecessor = self.predecessors.iter().find(|(left, _)| *left == seat);
        predecessor.map_or(&self.players[seat.0], |(_, player)| player)
    }

    /// The people who have had a seat. Somebody who gave theirs up without a bet is left out.
    pub fn visits(&self) -> Vec<Visit<'_>> {
        let visit = |seat: SeatId| {
            let player @ Player { seat: holder, account, ledger, .. } = self.first_player(seat);
            let counts = holder.is_person() && (player.has_bet() || self.seat(seat).has_person());
            counts.then(|| Visit {
                name: &holder.name,
                // Only a guest's seat is ever handed to the computer.
                is_guest: self.seat(seat).is_for_a_guest() || !self.seat(seat).is_person(),
                rolls: ledger.nets().len() - self.rolls_before(seat),
                net: account.worth() - ledger.brought(),
                ledger,
            })
        };
        self.seats().filter_map(visit).collect()
    }

    fn rolls_before(&self, seat: SeatId) -> usize {
        let joined = self.history.iter().position(|entry| *entry == HistoryLine::Join(seat));
        let earlier = &self.history[..joined.unwrap_or(0)];
        earlier.iter().filter(|entry| matches!(entry, HistoryLine::Roll(_))).count()
    }

    fn has_bet(&self, seat: SeatId) -> bool {
        self.players[seat.0].has_bet()
    }

    /// The newcomer is taken to have watched the earlier rolls, so that all ledgers line up.
    pub(super) fn join(&mut self, seat: SeatId) -> Result<(), Refusal> {
        if self.game == CrapsGame::Classic || seat.0 != self.players.len() || seat.0 >= MOST_SEATS {
            return Err(Refusal::NotPlaying);
        }
        let mut dealer = Dealer::new(*self.rules());
        let brought = self.ledger(SeatId::FIRST).opening();
        let mut player = Player::new(Seat::person(Name::default()), brought, &dealer);
        for throw in &self.throws {
            let before = dealer;
            dealer.move_puck(throw.roll);
            player.settle(throw.roll, &before, &dealer);
        }
        self.players.push(player);
        Ok(())
    }

    pub(super) fn hand_over(&mut self, seat: SeatId) -> Result<(), Refusal> {
        let dealer = self.dealer;
        let player = self.present(seat)?;
        let (true, Some(computer)) = (player.seat.is_person(), stand_in()) else {
            return Err(Refusal::NotAPerson);
        };
        let predecessor = player.clone();
        player.hand_over(computer, &dealer);
        self.predecessors.push((seat, predecessor));
        if self.is_out(self.shooter) {
            self.pass_the_dice();
        }
        Ok(())
    }
}

impl Player {
    fn has_bet(&self) -> bool {
        // Every step is an order or a roll.
        self.ledger.steps().len() > self.ledger.nets().len()
    }
}

impl Seated for CrapsPlay {
    fn places(&self) -> Vec<Place> {
        let place = |seat: SeatId| Place {
            is_out: self.is_out(seat),
            has_stake: self.players[seat.0].account.bets().next().is_some(),
            ..self.seat(seat).place(self.has_bet(seat))
        };
        self.seats().map(place).collect()
    }

    fn seat_person(&mut self, seat: SeatId, name: Name, attendance: Attendance) {
        self.players[seat.0].hand_over(Seat { attendance, ..Seat::person(name) }, &self.dealer);
    }

    fn seat_computer(&mut self, seat: SeatId, _settings: &Settings) {
        match stand_in() {
            Some(computer) if self.history.is_empty() => {
                self.players[seat.0].hand_over(computer, &self.dealer);
            }
            // Refused for a seat that has cashed out, which needs nobody.
            _ => self.replay(HistoryLine::HandOver(seat)).unwrap_or_default(),
        }
    }

    /// Money is never passed on: a guest who has bet is cashed out under their own name.
    fn free_seat(&mut self, seat: SeatId, stand_in: Name) {
        let mut name = stand_in;
        if self.has_bet(seat) {
            name = self.seat(seat).name.clone();
            // Refused for a seat that has cashed out already.
            self.replay(HistoryLine::Leave(seat)).unwrap_or_default();
        }
        self.seat_person(seat, name, Attendance::Invited);
    }

    fn add_seat(&mut self) -> Option<SeatId> {
        let seat = SeatId(self.players.len());
        match self.stage() {
            Stage::Untouched => self.join(seat).ok()?,
            Stage::Unfinished => self.replay(HistoryLine::Join(seat)).ok()?,
            Stage::Over => return None,
        }
        self.seat_person(seat, Name::default(), Attendance::Invited);
        Some(seat)
    }
}
