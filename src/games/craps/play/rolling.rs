//! Throwing the dice: the arcade's own, or real ones whose faces are typed.

use super::{CrapsGame, CrapsPlay, Event, HistoryLine, Refusal, Throw};
use crate::rules::craps::{Bet, Order, Outcome, Settlement};
use crate::rules::dice::Roll;
use crate::session::SeatId;

impl CrapsPlay {
    /// Whether any roll may have been typed, which keeps the session out of the luck figures.
    pub const fn has_real_dice(&self) -> bool {
        self.has_real_dice
    }

    pub fn use_real_dice(&mut self) {
        if !self.has_real_dice {
            self.has_real_dice = true;
            self.history.push(HistoryLine::RealDice);
        }
    }

    pub(super) fn roll_as_typed(&mut self, roll: Roll) -> Event {
        self.use_real_dice();
        self.before_typed_roll = None;
        let before = Box::new(self.clone());
        let event = self.roll(Some(roll));
        self.before_typed_roll = Some(before);
        event
    }

    /// A typed roll may be a slip of the finger, so the last one can be taken back.
    pub const fn can_take_back_roll(&self) -> bool {
        self.before_typed_roll.is_some()
    }

    pub(super) fn take_back_roll(&mut self) -> Result<Event, Refusal> {
        *self = *self.before_typed_roll.take().ok_or(Refusal::NothingToUndo)?;
        Ok(Event::RollTakenBack)
    }

    /// Rolls until the puck moves, or a person's bet is decided or travels.
    pub(super) fn roll_on(&mut self) -> Event {
        loop {
            let (puck, event) = (self.dealer.point(), self.roll(None));
            let has_news = |seat: SeatId| !self.players[seat.0].account.settlements().is_empty();
            if self.dealer.point() != puck || self.people().any(has_news) {
                return event;
            }
        }
    }

    /// Has each strategy make its bets for the coming roll, unless it has already.
    pub fn let_strategies_bet(&mut self) {
        for seat in self.seats() {
            let orders = self.players[seat.0].consult(&self.dealer);
            if !orders.is_empty() {
                // A strategy gives only orders that the table takes.
                let _ = self.replay(HistoryLine::Orders(seat, orders));
            }
        }
    }

    /// Throws the dice, or sets them down on the given faces.
    pub fn roll(&mut self, set: Option<Roll>) -> Event {
        self.let_strategies_bet();
        let before = self.seats().map(|seat| self.table(seat)).collect();
        let roll = set.unwrap_or_else(|| Roll::random(self.dice.rng()));
        self.settle(roll);
        self.history.push(HistoryLine::Roll(roll));
        self.leave_line_bets_up();
        Event::Rolled { before }
    }

    /// Whether the dealer leaves a decided bet where it is, for the next come-out. A strategy makes
    /// its own bets, and the classic game asks for each.
    pub fn leaves_up(&self, seat: SeatId, settled: &Settlement) -> bool {
        self.game == CrapsGame::Casino
            && self.seat(seat).is_person()
            && matches!(settled.bet, Bet::Pass | Bet::DontPass)
            && matches!(settled.outcome, Outcome::Won(_) | Outcome::Pushed)
    }

    /// The rules hand the stake back, so it is bet again by an ordinary order. Saves and scripts
    /// then need no rule of their own for it.
    fn leave_line_bets_up(&mut self) {
        for seat in self.seats() {
            let settlements = self.players[seat.0].account.settlements().iter();
            let orders: Vec<Order> = settlements
                .filter(|settled| self.leaves_up(seat, settled))
                .map(|settled| Order::Bet(settled.bet, settled.stake))
                .collect();
            if !orders.is_empty() {
                // The table has taken this stake before, and has just handed it back.
                let _ = self.replay(HistoryLine::Orders(seat, orders));
            }
        }
    }

    pub(super) fn settle(&mut self, roll: Roll) {
        self.before_typed_roll = None;
        let before = self.dealer;
        self.dealer.move_puck(roll);
        for player in self.players.iter_mut().filter(|player| !player.has_left) {
            player.settle(roll, &before, &self.dealer);
        }
        let throw = Throw { roll, puck: before.point() };
        self.throws.push(throw);
        if throw.is_seven_out() || self.is_out(self.shooter) {
            self.pass_the_dice();
        }
    }

    pub(super) fn pass_the_dice(&mut self) {
        let mut onward = self.seats().cycle().skip(self.shooter.0 + 1).take(self.players.len());
        self.shooter = onward.find(|&seat| !self.is_out(seat)).unwrap_or(self.shooter);
    }
}
