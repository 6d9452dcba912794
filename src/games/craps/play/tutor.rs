//! The guided first visit, whose steps are in `assets/craps/tutor.toml`.

use serde::Deserialize;

use super::{Command, CrapsGame, CrapsPlay, CrapsTable, Event};
use crate::games::craps::calls::{Call, Situation};
use crate::rules::craps::{Bet, HouseRules, Order, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::session::{Play, SeatId};
use crate::support::name::Name;
use crate::support::toml_text::{self, TomlError};

pub const SEAT: SeatId = SeatId::FIRST;
const BANKROLL: Money = Money::from_dollars(200);

/// One thing to read, and then a call to make, dice to throw, or neither.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub topic: String,
    /// An action's name in braces stands for its key.
    pub text: String,
    /// The call that the step asks for. Any other way to the same bets will do.
    pub call: Option<String>,
    dice: Option<(u8, u8)>,
    /// Where the cursor goes.
    spot: Option<String>,
}

impl Step {
    pub fn roll(&self) -> Option<Roll> {
        self.dice.and_then(|(one, other)| Roll::new(one, other))
    }

    pub fn spot(&self) -> Option<Bet> {
        self.spot.as_ref()?.parse().ok()
    }
}

pub fn steps() -> Result<Vec<Step>, TomlError> {
    #[derive(Deserialize)]
    struct File {
        step: Vec<Step>,
    }
    toml_text::parse(include_str!("../../../../assets/craps/tutor.toml")).map(|File { step }| step)
}

#[derive(Clone)]
pub struct Tutor {
    play: CrapsPlay,
    steps: Vec<Step>,
    index: usize,
    /// The table as the step wants it.
    goal: Table,
    /// How many calls have gone part of the way there.
    partial: usize,
}

impl Tutor {
    pub fn new(name: Name) -> Self {
        let rules = CrapsTable::FiveDollar.rules(&HouseRules::default());
        let play = CrapsPlay::new(CrapsGame::Casino, rules, name, BANKROLL);
        // A test reads the file, so it is never empty here.
        let mut tutor = Self {
            goal: play.table(SEAT),
            play,
            steps: steps().unwrap_or_default(),
            index: 0,
            partial: 0,
        };
        tutor.set_goal();
        tutor
    }

    pub const fn play(&self) -> &CrapsPlay {
        &self.play
    }

    /// None once the visit is over.
    pub fn step(&self) -> Option<&Step> {
        self.steps.get(self.index)
    }

    /// The step's number from 1, and how many there are.
    pub const fn place(&self) -> (usize, usize) {
        (self.index + 1, self.steps.len())
    }

    /// The orders that the step still asks for.
    pub(super) fn wanted(&self) -> Option<Vec<Order>> {
        let call: Call = self.step()?.call.as_ref()?.parse().ok()?;
        let (table, last_orders) = (&self.play.table(SEAT), self.play.last_orders(SEAT));
        Some(Situation { table, last_orders }.reply(&call).ok()?.orders)
    }

    fn set_goal(&mut self) {
        self.goal = self.play.table(SEAT);
        for order in self.wanted().unwrap_or_default() {
            let _ = self.goal.order(order);
        }
    }

    /// Goes on from a step that is only read, or throws the step's dice.
    pub fn advance(&mut self) -> Option<Event> {
        let event = self.step()?.roll().map(|roll| self.play.roll(Some(roll)));
        self.index += 1;
        self.partial = 0;
        self.set_goal();
        event
    }

    /// Takes back the last call, unless it belongs to an earlier step.
    pub fn undo(&mut self) -> bool {
        let is_undone = self.partial > 0 && self.play.apply(SEAT, Command::Undo).is_ok();
        self.partial -= usize::from(is_undone);
        is_undone
    }

    /// Carries out orders that bring the table nearer to the goal, and goes on once it is there.
    /// Those that would go too far may still do in place of what has been bet in this step.
    pub fn try_orders(&mut self, orders: &[Order]) -> bool {
        let mut afresh = self.clone();
        while afresh.undo() {}
        if self.take_orders(orders.to_vec()) {
            return true;
        }
        let is_taken = afresh.take_orders(orders.to_vec());
        if is_taken {
            *self = afresh;
        }
        is_taken
    }

    fn take_orders(&mut self, orders: Vec<Order>) -> bool {
        let before = self.play.table(SEAT);
        let mut after = before.clone();
        if orders.iter().try_for_each(|&order| after.order(order)).is_err() {
            return false;
        }
        let is_nearer = |bet| {
            let (from, to) = (before.stake(bet), self.goal.stake(bet));
            let call = after.called_on(bet);
            (from.min(to)..=from.max(to)).contains(&after.stake(bet))
                && (call == before.called_on(bet) || call == self.goal.called_on(bet))
        };
        let has_arrived = |bet| {
            after.stake(bet) == self.goal.stake(bet)
                && after.called_on(bet) == self.goal.called_on(bet)
        };
        let (is_welcome, is_done) = (Bet::every().all(is_nearer), Bet::every().all(has_arrived));
        if !is_welcome || self.play.apply(SEAT, Command::Orders(orders)).is_err() {
            return false;
        }
        self.partial += 1;
        if is_done && self.step().is_some_and(|step| step.call.is_some()) {
            self.advance();
        }
        true
    }
}
