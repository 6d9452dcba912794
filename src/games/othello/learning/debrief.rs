//! Goes over finished games in the background, whatever is on the screen, and adds them to the
//! progress of those who played them.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;

use super::learners::Learner;
use super::progress::{self, Step};
use super::progress_file;
use crate::ai::othello::RatingHistory;
use crate::games::othello::coaching::game_review::{GameReview, Request};
use crate::games::othello::engines::Engines;
use crate::games::othello::play::OthelloPlay;
use crate::games::othello::ratings;
use crate::games::othello::result::FinishedGame;
use crate::rules::othello::{ByColor, Color};
use crate::session::host::Host;
use crate::support::jobs::Job;

/// Somebody whose rating is not known here is taken for a newcomer.
pub fn request(play: &OthelloPlay, host: Option<&Host>) -> Request {
    let newcomer = RatingHistory::default();
    let ratings = ByColor::from_fn(|color| {
        let seat = &play.seats()[color];
        let history = host.and_then(|host| ratings::history_of(&seat.name, host));
        seat.is_person().then(|| history.unwrap_or(&newcomer).latest().rating)
    });
    Request { game: play.game().clone(), dealt: play.dealt(), ratings }
}

/// Those who played a game at this keyboard, from its first move to its last.
pub fn learners_of(game: &FinishedGame, host: &Host) -> Vec<(Color, Learner)> {
    let seats = game.game.seats();
    let learner = |color: Color| {
        let seat = &seats[color];
        let has_played = seat.is_person() && !seat.is_for_a_guest() && game.leaver(color).is_none();
        Some((color, Learner::named(&seat.name, host).filter(|_| has_played)?))
    };
    Color::BOTH.into_iter().filter_map(learner).collect()
}

struct Debrief {
    finished: Timestamp,
    learners: Vec<(Color, Learner)>,
    request: Request,
}

impl Debrief {
    /// None for a game that would add nothing.
    fn of(game: &FinishedGame, host: &Host) -> Option<Self> {
        let mut learners = learners_of(game, host);
        learners.retain(|(_, learner)| {
            let report = learner.progress(host).report(game.finished);
            report.is_none_or(|report| report.accuracy.is_none())
        });
        let play = game.game.play().ok()?;
        (!learners.is_empty() && progress::tells_enough(play.game())).then(|| Self {
            finished: game.finished,
            learners,
            request: request(&play, Some(host)),
        })
    }
}

#[derive(Default)]
struct Backlog {
    /// The identities of the games that have been looked at.
    seen: HashSet<(Timestamp, u32)>,
    waiting: VecDeque<Debrief>,
    /// The review of the first that is waiting.
    judging: Option<Job<Arc<GameReview>>>,
}

/// Takes on those of the latest games that somebody's progress lacks.
fn look_back(games: usize, host: &mut Host) {
    let mut backlog = std::mem::take(host.kept_mut::<Backlog>());
    for game in ratings::latest_games(host).unwrap_or_default().iter().take(games).rev() {
        if backlog.seen.insert(game.identity()) {
            backlog.waiting.extend(Debrief::of(game, host));
        }
    }
    *host.kept_mut() = backlog;
}

/// Each game takes a second or so, so older ones wait until a screen shows them.
pub fn catch_up(engines: &Engines, host: &mut Host) {
    look_back(usize::MAX, host);
    advance(engines, host);
}

/// Goes over the last game, also if the arcade was closed before that was done.
pub fn advance(engines: &Engines, host: &mut Host) {
    look_back(1, host);
    while let Some((Debrief { finished, learners, .. }, review)) = next_judged(engines, host) {
        for (color, learner) in learners {
            let step = Step::game(finished, &review, color, host.today());
            progress_file::note_for(learner, step, host);
        }
    }
    engines.reviews.save(host);
}

fn next_judged(engines: &Engines, host: &mut Host) -> Option<(Debrief, Arc<GameReview>)> {
    let Backlog { waiting, judging, .. } = host.kept_mut();
    let first = waiting.front()?;
    let review =
        judging.get_or_insert_with(|| engines.review(first.request.clone())).news().next()?;
    *judging = None;
    Some((waiting.pop_front()?, review))
}

/// The results are being deleted.
pub fn forget(host: &mut Host) {
    *host.kept_mut() = Backlog::default();
}
