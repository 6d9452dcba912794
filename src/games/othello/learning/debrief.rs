//! The review of a game that has just ended, which adds to the player's progress.

use jiff::Timestamp;

use super::progress::{self, Step};
use super::progress_file;
use crate::ai::othello::Rating;
use crate::games::othello::coaching::review::{self, Critique};
use crate::games::othello::coaching::summary;
use crate::games::othello::engines::Engines;
use crate::games::othello::play::{OthelloPlay, Standing};
use crate::rules::othello::Color;
use crate::session::host::Host;
use crate::support::jobs::{Job, finished};

pub struct Debrief {
    judging: Option<Job<Vec<Critique>>>,
    critiques: Option<Vec<Critique>>,
    /// The side to advise, where the viewer played only one.
    person: Option<Color>,
    /// The time of the game's result, if the game counts towards the person's progress.
    counts_at: Option<Timestamp>,
}

impl Debrief {
    pub fn of(
        play: &OthelloPlay,
        person: Option<Color>,
        rating: Rating,
        engines: &Engines,
        now: Timestamp,
    ) -> Self {
        let (game, scrutiny) = (play.game().clone(), engines.effort.remarks);
        let counts = play.challenge().is_some()
            && play.standing() != Standing::Study
            && progress::tells_enough(&game);
        let dealt = play.dealt();
        let job = engines.judge.run(move |engine, cancel| {
            review::critiques(engine, &game, dealt, person, rating, scrutiny, cancel)
        });
        Self { judging: Some(job), critiques: None, person, counts_at: counts.then_some(now) }
    }

    pub fn tick(&mut self, host: Option<&mut Host>) {
        let Some(critiques) = finished(&mut self.judging) else { return };
        if let Some(((time, color), host)) = self.counts_at.zip(self.person).zip(host) {
            progress_file::note(Step::game(time, &critiques, color, host.today()), host);
        }
        self.critiques = Some(critiques);
    }

    /// Every move's critique, and the side to advise.
    pub fn findings(&self) -> Option<(&[Critique], Color)> {
        let critiques = self.critiques.as_deref()?;
        Some((critiques, self.person.unwrap_or_else(|| summary::loser(critiques))))
    }
}
