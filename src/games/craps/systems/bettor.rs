//! Where one session stands in a system.

use super::End;
use super::history::History;
use super::system::{Condition, Run, System};
use crate::rules::craps::{BoxBet, Point, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

#[derive(Debug, Clone)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each spares most systems some work on every roll"
)]
pub struct Bettor {
    pub stage: usize,
    /// The stage that the last roll ended, whose bets are still up.
    pub left_stage: Option<usize>,
    /// One for each spot of the system.
    pub runs: Vec<Run>,
    /// Kept up only for a system that asks about it.
    pub history: History,
    pub needs_history: bool,
    needs_runs: bool,
    pub has_put_bets: bool,
    has_progressions: bool,
    /// With this much, any first bet can be paid for.
    enough: Money,
}

#[inline(never)]
fn can_bet_in(stage: usize, system: &System, table: &Table) -> bool {
    let mut spots = system.rules_of(stage).flat_map(|rule| &rule.spots);
    spots.any(|spot| table.cost(spot.bet, spot.first_stake()) <= table.bankroll())
}

impl Bettor {
    pub fn new(system: &System, table: &Table) -> Self {
        let spots = || system.rules.iter().flat_map(|rule| &rule.spots);
        Self {
            stage: 0,
            left_stage: None,
            runs: spots().map(Run::new).collect(),
            history: History::new(table),
            needs_history: system.needs_history(),
            needs_runs: system.needs_runs(),
            has_progressions: system.rules.iter().any(|rule| !rule.progression.is_flat()),
            enough: spots()
                .map(|spot| table.cost(spot.bet, spot.first_stake()))
                .max()
                .unwrap_or(Money::LIMIT),
            has_put_bets: spots().any(|spot| spot.id.is(BoxBet::Put)),
        }
    }

    /// Moves the stakes and the stage along after a roll.
    #[inline]
    pub fn learn(&mut self, system: &System, table: &Table, roll: Roll, puck: Option<Point>) {
        if self.has_progressions && !table.settlements().is_empty() {
            self.advance_stakes(system, table);
        }
        if self.needs_history {
            self.history.note(table, roll, puck);
            if self.needs_runs {
                self.history.note_runs(table, roll, puck);
            }
            self.change_stage(system, table);
        }
    }

    /// Why the system makes no more bets, if that is so.
    #[inline]
    pub fn end(&self, system: &System, table: &Table) -> Option<End> {
        if self.is_broke(system, table) {
            Some(End::Broke)
        } else if system.stop_win.is_some_and(|goal| self.history.profit(table) >= goal) {
            Some(End::StopWin)
        } else if system.stop_loss.is_some_and(|most| -self.history.profit(table) >= most) {
            Some(End::StopLoss)
        } else {
            None
        }
    }

    /// Whether nothing is on the table, and no bet of this stage or the opening one can be paid for.
    #[inline]
    pub fn is_broke(&self, system: &System, table: &Table) -> bool {
        table.bankroll() < self.enough
            && table.bet_count() == 0
            && !can_bet_in(self.stage, system, table)
            && !can_bet_in(system.opening_stage(), system, table)
    }

    #[inline(never)]
    fn advance_stakes(&mut self, system: &System, table: &Table) {
        for rule in system.rules_of(self.stage).filter(|rule| !rule.progression.is_flat()) {
            for settled in table.settlements() {
                let made = settled.bet.as_made();
                if let Some(spot) = rule.spots.iter().find(|spot| spot.bet == made) {
                    rule.progression.advance(&mut self.runs[spot.index], spot, settled, table);
                }
            }
        }
    }

    #[inline(never)]
    fn change_stage(&mut self, system: &System, table: &Table) {
        self.left_stage = None;
        let holds = |condition: &Condition| condition.holds(table, &self.history);
        let restarts = system.restart.as_ref().is_some_and(holds);
        let mut exits = system.stages.get(self.stage).into_iter().flat_map(|stage| &stage.exits);
        let exit = || exits.find(|(condition, _)| holds(condition)).map(|&(_, stage)| stage);
        let Some(next) = restarts.then_some(0).or_else(exit) else { return };
        self.left_stage = Some(self.stage).filter(|&stage| stage != next);
        self.stage = next;
        self.history.begin_stage(table);
        let fresh = system.rules_of(next).filter(|rule| restarts || rule.stage.is_some());
        for spot in fresh.flat_map(|rule| &rule.spots) {
            self.runs[spot.index] = Run::new(spot);
        }
    }
}
