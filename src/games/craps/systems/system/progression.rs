//! How a stake changes after a win or a loss.

use std::str::FromStr;

use super::Spot;
use crate::games::craps::calls::{Call, Press, Subject};
use crate::rules::craps::{Outcome, Settlement, Table};
use crate::rules::money::Money;
use crate::support::text::keyword;
use crate::support::toml_text::NotAChoice;

/// Up and down are places in a list of stakes, or multiples of a single amount.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Reset,
    Same,
    Double,
    Up(u8),
    Down(u8),
    /// As the dealer would do it.
    Press(Press),
}

impl FromStr for Step {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let words = keyword(typed);
        let count = |text: &str| text.parse().ok().filter(|&count| count > 0);
        let step = match (words.as_str(), words.split_once('-')) {
            ("reset", _) => Some(Self::Reset),
            ("same", _) => Some(Self::Same),
            ("double", _) => Some(Self::Double),
            ("up", _) => Some(Self::Up(1)),
            ("down", _) => Some(Self::Down(1)),
            (_, Some(("up", steps))) => count(steps).map(Self::Up),
            (_, Some(("down", steps))) => count(steps).map(Self::Down),
            _ => None,
        };
        let spoken = || match typed.parse().ok()? {
            Call::Press(Subject::Usual | Subject::It, press) => Some(Self::Press(press)),
            Call::SameBet => Some(Self::Same),
            _ => None,
        };
        step.or_else(spoken).ok_or_else(|| {
            let allowed = "one of reset, same, double, up, down, \"up N\", \"down N\", press, \
                           \"half press\", \"power press\", \"up a unit\"";
            NotAChoice::new(typed, allowed)
        })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Progression {
    pub after_win: Step,
    pub after_loss: Step,
    /// Going past the end of a list starts it again, instead of staying on its last stake.
    pub repeats: bool,
    /// A run starts again once it is this far ahead, and stakes no more than it lacks.
    pub goal: Option<Money>,
}

/// Where one spot stands in its progression.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    pub stake: Money,
    /// What led to this stake; none at the start of a session or a stage.
    pub change: Option<Change>,
    place: usize,
    profit: Money,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Stepped { won: bool, step: Step },
    AtFirstStake { won: bool },
    AtLastStake,
    ListFinished,
    GoalReached,
    NearGoal,
    AtMaximum,
}

impl Run {
    pub fn new(spot: &Spot) -> Self {
        Self { stake: spot.first_stake(), change: None, place: 0, profit: Money::ZERO }
    }
}

impl Progression {
    /// Whether the stake never changes.
    #[inline]
    pub const fn is_flat(&self) -> bool {
        matches!((self.after_win, self.after_loss), (Step::Reset, Step::Reset))
    }

    /// Moves a run along after one of its bets was settled.
    pub fn advance(&self, run: &mut Run, spot: &Spot, settled: &Settlement, table: &Table) {
        let won = match settled.outcome {
            Outcome::Won(_) => true,
            Outcome::Lost => false,
            Outcome::Pushed | Outcome::Travelled(_) => return,
        };
        let mut change = match spot.stakes.as_slice() {
            [_] => self.step_by(spot, won, run, table),
            list => self.step_along(list, won, run),
        };
        if let Some(goal) = self.goal {
            run.profit += settled.net();
            let enough = (goal - run.profit).rounded_up_to(Money::DOLLAR).max(spot.first_stake());
            if run.profit >= goal {
                *run = Run::new(spot);
                change = Change::GoalReached;
            } else if run.stake > enough {
                run.stake = enough;
                change = Change::NearGoal;
            }
        }
        let maximum = table.rules().in_chips(table.rules().maximum);
        if run.stake > maximum {
            run.stake = maximum;
            change = Change::AtMaximum;
        }
        run.change = Some(change);
    }

    const fn step(&self, won: bool) -> Step {
        if won { self.after_win } else { self.after_loss }
    }

    fn step_by(&self, spot: &Spot, won: bool, run: &mut Run, table: &Table) -> Change {
        let (step, amount) = (self.step(won), spot.first_stake());
        run.stake = match step {
            Step::Reset | Step::Down(_) if run.stake == amount => {
                return Change::AtFirstStake { won };
            }
            Step::Reset => amount,
            Step::Same => run.stake,
            Step::Double => run.stake + run.stake,
            Step::Up(units) => run.stake + amount.scaled(units.into(), 1),
            Step::Down(units) => (run.stake - amount.scaled(units.into(), 1)).max(amount),
            // A press never lowers a bet.
            Step::Press(press) => press.applied(spot.bet, run.stake, table).max(run.stake),
        };
        Change::Stepped { won, step }
    }

    fn step_along(&self, list: &[Money], won: bool, run: &mut Run) -> Change {
        let step = self.step(won);
        let stepped = Change::Stepped { won, step };
        let (place, change) = match step {
            Step::Reset | Step::Down(_) if run.place == 0 => (0, Change::AtFirstStake { won }),
            Step::Reset => (0, stepped),
            Step::Same | Step::Double | Step::Press(_) => (run.place, stepped),
            Step::Up(steps) => match run.place + usize::from(steps) {
                place if place < list.len() => (place, stepped),
                _ if self.repeats => (0, Change::ListFinished),
                _ => (list.len() - 1, Change::AtLastStake),
            },
            Step::Down(steps) => match run.place.checked_sub(steps.into()) {
                Some(place) => (place, stepped),
                None => (0, Change::Stepped { won, step: Step::Reset }),
            },
        };
        run.place = place;
        run.stake = list[place];
        change
    }
}
