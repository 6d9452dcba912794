//! Other people's engines, which run as programs of their own.

mod gtp;
mod nboard;
mod process;
mod settings;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use self::process::{Pipes, Supervisor};
use self::settings::Protocol;
pub use self::settings::{EngineList, EngineSettings};
use super::play::Clock;
use super::settings::OthelloSettings;
use crate::ai::othello::Score;
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Game, Square};
use crate::session::host::Host;
use crate::store::files;
use crate::support::jobs::{Job, Workers};
use crate::support::name::Name;
use crate::support::text;

/// The most that an engine may take over anything but a move.
const LONGEST_START: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the engine {name} {problem}")]
pub struct Failure {
    name: Name,
    problem: Problem,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("is not in your config file")]
    NotListed,
    #[error("could not be started: {program}: {cause}")]
    NotStarted { program: String, cause: String },
    #[error("did not answer within {}", text::counted(.0.as_secs() as usize, "second"))]
    Silent(Duration),
    #[error("printed far more than an answer, and was stopped")]
    Flood,
    #[error("ended without answering{0}")]
    Ended(String),
    #[error("refused \"{command}\": {why}")]
    Refused { command: String, why: String },
    #[error("answered \"{0}\", which is not a legal move here")]
    IllegalMove(String),
    #[error("would resign, but a game against an engine is played to its end")]
    Resigned,
    #[error("speaks GTP, which can begin a game only with the usual four discs")]
    SetPosition,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reply {
    pub square: Square,
    /// For the mover. GTP gives none.
    pub score: Option<Score>,
}

/// What an engine is asked about.
struct Request {
    game: Game,
    clock: Option<Clock>,
    /// How long it may take over its move.
    patience: Duration,
}

impl Request {
    fn legal_move(&self, written: &str) -> Result<Square, Problem> {
        if text::keyword(written) == "resign" {
            return Err(Problem::Resigned);
        }
        let legal = self.game.position().legal_moves();
        let square = written.parse().ok().filter(|&square| legal.contains(square));
        square.ok_or_else(|| Problem::IllegalMove(text::excerpt(written)))
    }
}

/// An engine of the config file. It starts when it is first asked, and ends when this is dropped.
pub struct External {
    name: Name,
    settings: Option<EngineSettings>,
    /// What a relative path in the settings starts from.
    config_folder: PathBuf,
    workers: Workers,
    supervisor: Arc<Supervisor>,
    /// None while no process runs.
    pipes: Arc<Mutex<Option<Pipes>>>,
}

/// Those of the config file itself. No file that the arcade writes can name a program to run.
pub fn listed(host: &Host) -> &EngineList {
    &OthelloSettings::of(&host.config.settings).engines
}

impl External {
    pub fn new(name: &Name, host: &Host) -> Self {
        Self {
            name: name.clone(),
            settings: listed(host).named(name.as_str()).cloned(),
            config_folder: files::folder_of(host.config.path()).to_owned(),
            workers: host.workers.clone(),
            supervisor: Arc::default(),
            pipes: Arc::default(),
        }
    }

    pub const fn name(&self) -> &Name {
        &self.name
    }

    /// Its move in a game that is not over. After a failure, the next question starts it afresh.
    pub fn ask(&self, game: Game, clock: Option<Clock>) -> Job<Result<Reply, Failure>> {
        let name = self.name.clone();
        let Some(settings) = self.settings.clone() else {
            return Job::ready(Err(Failure { name, problem: Problem::NotListed }));
        };
        let on_the_clock = clock.map(|clock| clock.left[game.position().turn()] / 2);
        let patience = settings.patience().max(on_the_clock.unwrap_or_default());
        let request = Request { game, clock, patience };
        let (supervisor, pipes) = (Arc::clone(&self.supervisor), Arc::clone(&self.pipes));
        let folder = self.config_folder.clone();
        self.workers.run(move |cancel| {
            let mut pipes = pipes.lock().unwrap_or_else(PoisonError::into_inner);
            if cancel.is_cancelled() {
                return Err(Cancelled);
            }
            let start = || Pipes::open(&settings.command(&folder), &supervisor);
            let reply = converse(&mut pipes, start, &settings, &request, cancel);
            if reply.is_err() {
                supervisor.end();
            }
            Ok(reply.map_err(|problem| Failure { name, problem }))
        })
    }
}

impl Drop for External {
    fn drop(&mut self) {
        self.supervisor.close();
    }
}

/// The pipes are kept only if the engine has answered properly.
fn converse(
    kept: &mut Option<Pipes>,
    start: impl FnOnce() -> Result<Pipes, Problem>,
    settings: &EngineSettings,
    request: &Request,
    cancel: &Cancel,
) -> Result<Reply, Problem> {
    let is_new = kept.is_none();
    let mut pipes = kept.take().map_or_else(start, Ok)?;
    let mut exchange = pipes.exchange(cancel);
    exchange.allow(LONGEST_START.min(request.patience));
    let reply = match settings.protocol {
        Protocol::Gtp => gtp::ask(&mut exchange, request)?,
        Protocol::Nboard => {
            if is_new {
                nboard::greet(&mut exchange, settings.depth())?;
            }
            nboard::ask(&mut exchange, request)?
        }
    };
    *kept = Some(pipes);
    Ok(reply)
}
