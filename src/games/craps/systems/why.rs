//! The reason for an order, in a sentence for a beginner.

use std::fmt;

use super::system::{Change, Odds, Rule, Skip, Spot, Stage, Step, Test};
use crate::games::craps::calls::Press;
use crate::support::text::{counted, listed, sentence};

/// It only borrows, and is put into words when it is shown, so a simulation does not pay for it.
#[derive(Debug, Clone, Copy)]
pub struct Why<'a> {
    pub(super) cause: Cause<'a>,
    pub(super) stage: Option<&'a Stage>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Cause<'a> {
    /// With the tests of `when` and `while` that hold.
    Due(&'a Rule, [&'a [Test]; 2]),
    Progressed(Change, &'a Spot),
    Short,
    /// In place of the bet on a total that is skipped.
    Moved(Skip, u8),
    Odds {
        odds: Odds,
        is_all: bool,
    },
    Skipped(Skip, u8),
    NoLonger(Test),
    Called {
        working: bool,
        tests: &'a [Test],
    },
    StageEnded,
    CallEnded,
    SessionEnded,
}

impl fmt::Display for Why<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(match self.cause {
            Cause::Due(rule, tests) => self.due(rule, &tests.concat()),
            Cause::Progressed(change, spot) => progressed(change, spot),
            Cause::Short => {
                "there is too little for the next stake, so it bets what is left".into()
            }
            Cause::Moved(skip, total) => format!("{}, so its bet moves here", skipped(skip, total)),
            Cause::Odds { odds, is_all } => odds_reason(odds, is_all),
            Cause::Skipped(skip, total) => format!("{}, so this comes down", skipped(skip, total)),
            Cause::NoLonger(test) => because(&[test], "the system takes this bet down"),
            Cause::Called { working: true, tests } => {
                because(tests, "the system calls this bet on")
            }
            Cause::Called { tests, .. } => because(tests, "the system calls this bet off"),
            Cause::StageEnded => self.in_stage("this bet is no part of it, and comes down"),
            Cause::CallEnded => "the stage that made this call is over".into(),
            Cause::SessionEnded => "the session is over, so this bet comes down".into(),
        }))
    }
}

impl Why<'_> {
    fn due(&self, rule: &Rule, tests: &[Test]) -> String {
        let plain = match rule.most {
            Some(most) => format!("the system keeps up to {most} of these bets going"),
            None if tests.iter().all(|test| test.is_constant()) => {
                "the system always has this bet up, when it can".to_owned()
            }
            None => "the system makes this bet".to_owned(),
        };
        match &rule.why {
            Some(why) => why.clone(),
            None if rule.stage.is_some() => self.in_stage(&because(tests, &plain)),
            None => because(tests, &plain),
        }
    }

    /// The stage's own reason if it has one, and otherwise the given one.
    fn in_stage(&self, reason: &str) -> String {
        match self.stage {
            Some(stage) => {
                format!("stage {}: {}", stage.name, stage.why.as_deref().unwrap_or(reason))
            }
            None => reason.to_owned(),
        }
    }
}

fn because(tests: &[Test], action: &str) -> String {
    let facts = listed(tests.iter().filter(|test| !test.is_constant()));
    if facts.is_empty() { action.to_owned() } else { format!("{facts}, so {action}") }
}

fn skipped(skip: Skip, total: u8) -> String {
    match skip {
        Skip::Point => format!("the {total} is the point"),
        Skip::Covered => format!("a pass or come bet covers the {total}"),
    }
}

fn progressed(change: Change, spot: &Spot) -> String {
    let after = |won, effect: &str| {
        format!("the last bet {}, so the stake {effect}", if won { "won" } else { "lost" })
    };
    let is_list = spot.stakes.len() > 1;
    let steps = |count: u8| counted(count.into(), "step");
    let units = |count: u8| spot.first_stake().scaled(count.into(), 1);
    match change {
        Change::Stepped { won, step } => {
            let effect = match step {
                Step::Reset => "goes back to the start".to_owned(),
                Step::Same => "stays the same".to_owned(),
                Step::Double => "doubles".to_owned(),
                Step::Press(Press::Full) => "is pressed to double".to_owned(),
                Step::Press(Press::Half) => "is pressed by half".to_owned(),
                Step::Press(Press::Power) => "is pressed by the whole win".to_owned(),
                Step::Press(Press::Units(count)) => {
                    format!("goes up {}", counted(count.into(), "unit"))
                }
                Step::Press(Press::By(amount)) => format!("is pressed by {}", amount.money()),
                Step::Press(Press::To(amount)) => format!("is pressed to {}", amount.money()),
                Step::Up(count) if is_list => format!("goes {} on in the list", steps(count)),
                Step::Down(count) if is_list => format!("goes {} back in the list", steps(count)),
                Step::Up(count) => format!("goes up by {}", units(count)),
                Step::Down(count) => format!("goes down by up to {}", units(count)),
            };
            after(won, &effect)
        }
        Change::AtFirstStake { won } => after(won, "stays at the start"),
        Change::AtLastStake => "the list of stakes has ended, so its last one is bet".into(),
        Change::ListFinished => "the list of stakes has ended, so it starts again".into(),
        Change::GoalReached => "the run has reached its goal, so a new one starts".into(),
        Change::NearGoal => "a win of this much reaches the run's goal, so no more is bet".into(),
        Change::AtMaximum => "the stake can go no higher than the table's maximum".into(),
    }
}

fn odds_reason(odds: Odds, is_all: bool) -> String {
    let amount = if is_all { odds.to_string() } else { "all the odds it can".to_owned() };
    format!("the bet has a point, so the system backs it with {amount}")
}
