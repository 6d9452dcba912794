//! A person makes a system's bets, and is told where they leave it. Nothing is saved.

use std::fmt;

use super::{Command, CrapsPlay, Event, Refusal};
use crate::games::craps::systems::{self, Explained, Strategy};
use crate::rules::craps::{Bet, Table, words};
use crate::rules::money::Money;
use crate::session::{Play, SeatId};

pub const SEAT: SeatId = SeatId::FIRST;

/// A bet that is not as the system would have it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Departure {
    bet: Bet,
    own: Standing,
    wanted: Standing,
    why: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Standing {
    stake: Money,
    is_off: bool,
}

#[derive(Clone)]
pub struct Practice {
    play: CrapsPlay,
    system: systems::Player,
    /// As the last roll left it. The system goes on from the person's own bets, so that one
    /// departure is told once.
    dealt: Table,
    /// Each with the number of the roll that it came before.
    record: Vec<(usize, Departure)>,
    /// The coming roll does not count as right, whatever is bet.
    has_had_help: bool,
    right_rolls: usize,
}

impl Practice {
    /// The table has one person, and no roll yet.
    pub fn new(play: CrapsPlay, strategy: &Strategy) -> Self {
        let dealt = play.table(SEAT);
        let system = systems::Player::new(strategy, &dealt);
        Self { play, system, dealt, record: Vec::new(), has_had_help: false, right_rolls: 0 }
    }

    pub const fn play(&self) -> &CrapsPlay {
        &self.play
    }

    pub fn record(&self) -> &[(usize, Departure)] {
        &self.record
    }

    pub const fn right_rolls(&self) -> usize {
        self.right_rolls
    }

    pub fn has_stopped(&self) -> bool {
        self.system.is_finished(&self.dealt)
    }

    /// The system's orders for the coming roll.
    fn due(&self) -> Vec<Explained> {
        self.system.turn(&self.dealt)
    }

    fn departures(&self) -> Vec<Departure> {
        let (own, due) = (self.play.table(SEAT), self.due());
        let mut wanted = self.dealt.clone();
        // A system gives only orders that the table takes.
        let _ = due.iter().try_for_each(|each| wanted.order(each.order));
        let departure = |bet: Bet| {
            let [own, wanted] = [&own, &wanted]
                .map(|table| Standing { stake: table.stake(bet), is_off: table.is_off(bet) });
            let why = match due.iter().rev().find(|each| each.order.bet() == bet) {
                Some(each) => &each.why,
                None if wanted.stake == Money::ZERO => "It does not make this bet now.",
                None => "It leaves this bet as it was.",
            };
            (own != wanted).then(|| Departure { bet, own, wanted, why: why.to_owned() })
        };
        own.rules().bets().filter_map(departure).collect()
    }

    /// Compares the bets with the system's, and keeps what differs.
    pub fn check(&mut self) -> Vec<Departure> {
        let (departures, roll) = (self.departures(), self.play.throws().len() + 1);
        for departure in &departures {
            if !self.record.iter().any(|(number, known)| (*number, known) == (roll, departure)) {
                self.record.push((roll, departure.clone()));
            }
        }
        self.has_had_help |= !departures.is_empty();
        departures
    }

    /// Puts the system's bets in place of those made since the last roll, and gives its orders.
    pub fn follow(&mut self) -> Vec<Explained> {
        self.check();
        while !self.play.last_orders(SEAT).is_empty()
            && self.play.apply(SEAT, Command::Undo).is_ok()
        {}
        let due = self.due();
        if !due.is_empty() {
            let orders = due.iter().map(|each| each.order).collect();
            // As above, the table takes them.
            let _ = self.play.replay(super::HistoryLine::Orders(SEAT, orders));
        }
        due
    }

    /// The system cannot forget a roll, and keeps its stops by the money first brought.
    pub fn apply(&mut self, command: Command) -> Result<Event, Refusal> {
        match command {
            Command::Undo if self.play.last_orders(SEAT).is_empty() => Err(Refusal::NothingToUndo),
            Command::BuyIn(_) => Err(Refusal::BoughtInAlready),
            Command::Roll | Command::RollOn => self.roll(Command::Roll),
            Command::RollAs(_) => self.roll(command),
            _ => self.play.apply(SEAT, command),
        }
    }

    fn roll(&mut self, command: Command) -> Result<Event, Refusal> {
        self.check();
        let mut table = self.play.table(SEAT);
        let event = self.play.apply(SEAT, command)?;
        if let Some(throw) = self.play.throws().last() {
            table.roll(throw.roll);
            self.system.learn(&table, throw.roll, throw.puck);
        }
        self.dealt = table;
        self.right_rolls += usize::from(!std::mem::take(&mut self.has_had_help));
        Ok(event)
    }
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let told = |standing: Standing| match standing.stake {
            Money::ZERO => "nothing".to_owned(),
            _ if self.own.stake == self.wanted.stake => {
                if standing.is_off { "it off" } else { "it working" }.to_owned()
            }
            stake => stake.to_string(),
        };
        let (title, own, wanted) = (words::title(self.bet), told(self.own), told(self.wanted));
        write!(f, "{title}: the system has {wanted}, and you have {own}. {}", self.why)
    }
}
