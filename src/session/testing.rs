//! An arcade with no screen, for tests.

use tempfile::TempDir;

use super::host::{Effect, Effort, Host};
use super::party::Person;
use super::results::Results;
use super::{Game, GameEvent, GameType, NewGame, Refused, SeatId, Session};
use crate::store::config::Config;
use crate::store::data::DataDir;
use crate::store::disk::Disk;
use crate::support::jobs::Workers;

/// Its jobs and writes are done as soon as they are asked for.
pub struct Headless {
    pub host: Host,
    pub session: Session,
    disk: Disk,
    _folder: TempDir,
}

impl Headless {
    /// An arcade with one game, and this text for a config file.
    pub fn new<G: Game>(config: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (game, path) = (GameType::of::<G>(), folder.path().join("config.toml"));
        let config = Config::parse(path.clone(), config, &[game.settings]).unwrap();
        let data = DataDir(folder.path().to_owned());
        let mut host = Host::new(&[game.results], config, data.clone(), 1, Workers::Inline);
        host.effort = Effort::Least;
        let session = Session::load(&[game], &host, &mut Vec::new());
        Self { host, session, disk: Disk::new(data, path), _folder: folder }
    }

    pub fn start(&mut self, game: impl Game) {
        self.session.start(NewGame::new(game), None, &mut self.host);
        self.settle();
    }

    /// Gives the host's command, and lets the computers answer.
    pub fn send<G: Game>(
        &mut self,
        seat: SeatId,
        command: G::Command,
    ) -> Result<(), Refused<G::Refusal>> {
        self.session.send::<G>(Person::Host, seat, command)?;
        self.settle();
        Ok(())
    }

    /// Lets time pass until the game waits for a person, and writes all that is due.
    pub fn settle(&mut self) {
        let Self { host, session, disk, .. } = self;
        let mut idle_turns = 0;
        // A job that one turn starts is collected by the next.
        while idle_turns < 2 {
            host.now = session.wake_at().map_or(host.now, |due| due.max(host.now));
            session.set_time(host);
            let mut events = session.take_events(host);
            session.advance(host);
            events.extend(session.take_events(host));
            for event in &events {
                if let GameEvent::Refused { why, .. } = event {
                    panic!("a computer was refused: {why}");
                }
            }
            idle_turns = if events.is_empty() { idle_turns + 1 } else { 0 };
        }
        let effects = session.take_effects().into_iter().chain(host.take_effects());
        disk.write(effects.filter_map(|effect| match effect {
            Effect::Write(write) => Some(write),
            _ => None,
        }));
        assert_eq!(disk.failures(), []);
    }

    pub fn results(&self) -> Results {
        let results = Results::load(&self.host.data, &self.host.result_kinds);
        assert!(results.troubles.is_empty(), "{:?}", results.troubles);
        results
    }
}
