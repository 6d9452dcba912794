//! One game with its save. Every command passes through here, so each decision is handed to the
//! disk, and the game's ending is recorded once.

mod any_game;

use std::any::Any;

use jiff::Timestamp;

pub use self::any_game::AnyGame;
use super::SeatId;
use super::game::{Game, GameEvent, OpenGame};
use super::host::Host;
use super::party::Person;
use super::play::Stage;
use super::results::GameResult;
use super::save::{Claimed, Save, Unavailable};
use crate::store::data::{DataDir, GameId, Trouble};
use crate::store::disk::Write;
use crate::store::listen::Listen;
use crate::store::save_file::SharedFile;
use crate::support::jobs::{Job, Workers};

/// A game that is over, while its result is worked out.
struct Recording {
    save: Save,
    sequel: Option<SharedFile>,
    result: Job<Result<Option<String>, toml::ser::Error>>,
}

/// How an attempt to claim a saved game went.
pub struct Claim(Option<Box<dyn Any + Send>>);

pub struct LiveGame<G: Game> {
    play: G,
    tools: G::Tools,
    /// While the game is open.
    computers: Option<G::Computers>,
    /// None while there is nothing to come back to.
    save: Option<Save>,
    /// The next game of a match, saved as soon as this one ended.
    sequel: Option<(G, Save)>,
    /// The game that waits while another is played aside. That one is never saved.
    shelved: Option<(G, Option<Save>)>,
    /// Where the game's guests are invited, if it is hosted.
    listen: Option<Listen>,
    events: Vec<GameEvent>,
    recordings: Vec<Recording>,
    /// The games whose endings the host has yet to hear of.
    ended: Vec<(G, Timestamp)>,
    /// What the disk has yet to be told.
    writes: Vec<Write>,
    data: DataDir,
    workers: Workers,
    wall_clock: Timestamp,
}

impl<G: Game> LiveGame<G> {
    /// The latest unfinished game, or else an untouched one. A game that ended without its result
    /// being written is recorded now.
    pub(super) fn load(host: &Host, troubles: &mut Vec<Trouble>) -> Self {
        let mut live = Self {
            play: G::default(),
            tools: G::tools(host),
            computers: None,
            save: None,
            sequel: None,
            shelved: None,
            listen: None,
            events: Vec::new(),
            recordings: Vec::new(),
            ended: Vec::new(),
            writes: Vec::new(),
            data: host.data.clone(),
            workers: host.workers.clone(),
            wall_clock: host.wall_clock,
        };
        let saved = Save::find::<G>(&host.data, troubles);
        let ids: Vec<GameId> = saved.iter().map(|(save, _)| save.id()).collect();
        let mut unfinished = None;
        for (save, play) in saved {
            let has_saved_sequel = ids.contains(&save.id().next());
            let claiming = (play.stage() == Stage::Over).then(|| save.claiming::<G>());
            live.set(play, Some(save));
            if let Some(claiming) = claiming {
                if live.catch_up(claiming()).is_err() {
                    continue;
                }
                if live.play.stage() == Stage::Over {
                    live.end(if has_saved_sequel { None } else { live.play.sequel() });
                }
                live.release();
            }
            if let (None, Some(save)) = (&unfinished, live.save.take()) {
                unfinished = Some((std::mem::take(&mut live.play), Some(save)));
            }
        }
        let (play, save) = unfinished.unwrap_or_default();
        live.set(play, save);
        live
    }

    pub const fn tools(&self) -> &G::Tools {
        &self.tools
    }

    pub(super) fn start(&mut self, play: G, listen: Option<Listen>) {
        self.make_way();
        self.events.retain(|event| matches!(event, GameEvent::Refused { .. }));
        self.set(play, None);
        self.listen = listen;
        self.store();
    }

    pub(super) fn start_aside(&mut self, play: G) {
        self.shelved = Some((std::mem::take(&mut self.play), self.save.take()));
        self.set(play, None);
    }

    fn set(&mut self, play: G, save: Option<Save>) {
        self.listen = save.as_ref().and_then(|save| save.listen);
        (self.play, self.save, self.sequel) = (play, save, None);
    }

    /// Takes in whatever another arcade has played since the save was last seen.
    fn catch_up(&mut self, claimed: Claimed<G>) -> Result<(), Unavailable> {
        let save = self.save.as_mut().ok_or(Unavailable::Gone)?;
        match claimed.map(|later| save.take_claim(later)) {
            Ok(None) => {}
            Ok(Some(later)) => (self.play, self.listen) = (later, save.listen),
            Err(Unavailable::Busy) => return Err(Unavailable::Busy),
            Err(lost) => {
                self.set(G::default(), None);
                return Err(lost);
            }
        }
        Ok(())
    }

    /// Says whether there was one.
    fn move_on_to_sequel(&mut self) -> bool {
        let Some((play, save)) = self.sequel.take() else { return false };
        self.set(play, Some(save));
        true
    }

    fn store(&mut self) {
        let stage = self.play.stage();
        if stage == Stage::Untouched || self.is_aside() {
            return;
        }
        let save = self.save.get_or_insert_with(|| Save::new(&self.data, G::KIND, self.listen));
        self.writes.push(save.update(&self.play));
        if stage == Stage::Over {
            self.end(self.play.sequel());
        }
    }

    fn end(&mut self, sequel: Option<G>) {
        let Some(save) = self.save.take() else { return };
        self.sequel = sequel.map(|next| (next, save.for_sequel(&self.data, G::KIND)));
        if let Some((next, save)) = &mut self.sequel {
            self.writes.push(save.update(next));
        }
        let (play, finished) = (self.play.clone(), self.wall_clock);
        self.ended.push((play.clone(), finished));
        let result = self
            .workers
            .run(move |_| Ok(play.result().map(|result| result.text(finished)).transpose()));
        let sequel = self.sequel.as_ref().map(|(_, save)| save.file());
        self.recordings.push(Recording { save, sequel, result });
    }

    /// A refusal of what the session did for somebody is theirs to hear.
    fn report<T>(&mut self, person: Person, outcome: Result<T, G::Refusal>) -> Option<T> {
        let refused = |why: G::Refusal| GameEvent::Refused { person, why: why.to_string() };
        outcome.map_err(|why| self.events.push(refused(why))).ok()
    }

    fn with_computers<T>(
        &mut self,
        act: impl FnOnce(&mut G::Computers, &mut Self) -> Result<T, G::Refusal>,
    ) -> Option<T> {
        let mut computers = self.computers.take()?;
        let outcome = act(&mut computers, self);
        self.computers = Some(computers);
        self.report(Person::Host, outcome)
    }
}

impl<G: Game> OpenGame<G> for LiveGame<G> {
    fn play(&self) -> &G {
        &self.play
    }

    fn play_mut(&mut self) -> &mut G {
        &mut self.play
    }

    fn send(&mut self, seat: SeatId, command: G::Command) -> Result<(), G::Refusal> {
        let event = self.play.apply(seat, command)?;
        self.events.push(GameEvent::Played(Box::new(event)));
        self.store();
        Ok(())
    }
}
