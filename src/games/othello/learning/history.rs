//! What the results say about each person: the opponents beaten, and how the last game went.

use std::collections::{BTreeMap, HashSet};

use super::learners::Learner;
use crate::ai::othello::Opponent;
use crate::games::othello::play::Challenge;
use crate::games::othello::stats;
use crate::session::host::Host;
use crate::session::results::Results;
use crate::support::name::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Win {
    WithHelp,
    Unaided,
}

/// Every game against the computer with the person's name, oldest first.
#[derive(Default)]
pub struct Challenges(Vec<(Name, Challenge)>);

#[derive(Default)]
pub struct History {
    pub beaten: BTreeMap<Opponent, Win>,
    pub has_lost_last_game: bool,
}

impl Challenges {
    pub fn of(results: &Results) -> Self {
        let named = stats::finished_games(results).filter_map(|(_, finished)| {
            let challenge = finished.challenge?;
            Some((finished.game.seats()[challenge.color].name.clone(), challenge))
        });
        Self(named.collect())
    }

    pub fn history(&self, learner: &Learner, host: &Host) -> History {
        let is_theirs =
            |name: &&Name| Learner::named(name, host).is_some_and(|each| each.is(learner, host));
        let names: HashSet<&Name> = self.0.iter().map(|(name, _)| name).collect();
        let theirs: Vec<&Name> = names.into_iter().filter(is_theirs).collect();
        let mut history = History::default();
        for (_, challenge) in self.0.iter().filter(|(name, _)| theirs.contains(&name)) {
            history.has_lost_last_game = challenge.result.is_lt();
            if challenge.result.is_gt()
                && let Some(opponent) = challenge.opponent.on_the_ladder()
            {
                let win = if challenge.is_assisted { Win::WithHelp } else { Win::Unaided };
                let best = history.beaten.entry(opponent).or_insert(win);
                *best = win.max(*best);
            }
        }
        history
    }
}
