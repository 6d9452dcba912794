//! What the results say about a learner: the opponents beaten, and the games not yet gone over.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::progress::{self, Progress, Step};
use crate::ai::othello::Opponent;
use crate::games::othello::coaching::review;
use crate::games::othello::engines::Engines;
use crate::games::othello::{ratings, stats};
use crate::rules::othello::{Color, Game};
use crate::session::host::Host;
use crate::session::results::Results;
use crate::support::jobs::Job;

/// Only so many of the latest games are gone over, as each takes about a second.
const LATEST: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Win {
    WithHelp,
    Unaided,
}

#[derive(Clone)]
struct Played {
    finished: Timestamp,
    game: Game,
    dealt: usize,
    color: Color,
}

#[derive(Default)]
pub struct History {
    pub beaten: BTreeMap<Opponent, Win>,
    pub has_lost_last_game: bool,
    /// The newest first.
    latest: Vec<Played>,
}

impl History {
    pub fn of(results: &Results) -> Self {
        let challenges = || {
            stats::finished_games(results)
                .filter_map(|(finished, result)| Some((finished, result, result.challenge?)))
        };
        let mut beaten = BTreeMap::new();
        for (.., challenge) in challenges().filter(|(.., challenge)| challenge.result.is_gt()) {
            let win = if challenge.is_assisted { Win::WithHelp } else { Win::Unaided };
            beaten
                .entry(challenge.opponent)
                .and_modify(|best| *best = win.max(*best))
                .or_insert(win);
        }
        let played = challenges().rev().filter_map(|(finished, result, challenge)| {
            let play = result.game.play().ok()?;
            let game = play.game().clone();
            progress::tells_enough(&game).then_some(Played {
                finished,
                game,
                dealt: play.dealt(),
                color: challenge.color,
            })
        });
        Self {
            beaten,
            has_lost_last_game: challenges()
                .next_back()
                .is_some_and(|(.., last)| last.result.is_lt()),
            latest: played.take(LATEST).collect(),
        }
    }

    /// Goes over the latest games that the progress lacks, because they were left before their
    /// summary was ready or were played with an older release.
    pub fn catch_up(&self, engines: &Engines, host: &Host) -> Job<Step> {
        let is_missing = |played: &&Played| !Progress::of(host).has_game(played.finished);
        let missing: Vec<Played> = self.latest.iter().filter(is_missing).cloned().collect();
        let (scrutiny, today) = (engines.effort.remarks, host.today());
        let rating = ratings::of_player(host);
        engines.judge.stream(move |engine, reporter| {
            for Played { finished, game, dealt, color } in missing {
                let critiques = review::critiques(
                    engine,
                    &game,
                    dealt,
                    Some(color),
                    rating,
                    scrutiny,
                    &reporter.cancel,
                )?;
                reporter.report(Step::game(finished, &critiques, color, today));
            }
            Ok(())
        })
    }
}
