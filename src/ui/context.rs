//! What every screen shares, and the effects by which screens reach the outside.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use jiff::Timestamp;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::jobs::{Job, Reporter, Workers, finished};
use super::look::{Abilities, Look};
use super::widgets::timing::Animation;
use crate::ai::othello::Engine;
use crate::ai::othello::review::Scrutiny;
use crate::ai::pig::Solution;
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::Target;
use crate::store::config::{Change, Config, ConfigError};
use crate::store::data::{DataDir, Trouble};
use crate::store::keys::Action;
use crate::store::results::{Entry, GameResult};
use crate::store::saves::{GameKind, Save};
use crate::store::writer::Write;

#[expect(clippy::large_enum_variant, reason = "an event has one or two, and they are soon gone")]
pub enum Effect {
    Write(Write),
    Copy(String),
    Suspend,
    Quit,
}

/// How much work the screens' analyses do.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// The coach stops at this depth unless it can solve the position, so that an idle game uses
    /// no processor.
    pub coach_depth: u8,
    pub coach_solves_from: u8,
    pub review: Scrutiny,
    pub craps_sessions: u64,
}

pub struct Context {
    pub effort: Effort,
    pub config: Config,
    pub look: Look,
    pub data: DataDir,
    pub now: Instant,
    pub wall_clock: Timestamp,
    /// The games' chance. Animations never draw from it.
    pub rng: Xoshiro256PlusPlus,
    pub workers: Workers,
    /// Shown on every screen while something cannot be saved.
    pub warning: Option<String>,
    pub celebration: Option<Animation>,
    pub(super) effects: Vec<Effect>,
    pub(super) troubles: Vec<Trouble>,
    abilities: Abilities,
    unfinished: BTreeMap<GameKind, Save>,
    /// The games whose save file must be left alone.
    protected: BTreeSet<GameKind>,
    /// Made by the first job that needs it. Jobs take turns, so there is one table in memory.
    engine: Arc<Mutex<Option<Engine>>>,
    pig_solution: Option<Arc<Solution>>,
    pig_solver: Option<(Target, Option<Job<Solution>>)>,
}

impl Context {
    pub fn new(
        config: Config,
        data: DataDir,
        abilities: Abilities,
        seed: u64,
        workers: Workers,
        now: Instant,
    ) -> Self {
        let (mut unfinished, mut protected, mut troubles) =
            (BTreeMap::new(), BTreeSet::new(), Vec::new());
        for &kind in GameKind::ALL {
            match data.load_save(kind) {
                Ok(save) => unfinished.extend(save.map(|save| (kind, save))),
                Err(trouble) => {
                    protected.extend(trouble.leaves_file().then_some(kind));
                    troubles.push(trouble);
                }
            }
        }
        Self {
            effort: Effort {
                coach_depth: 16,
                coach_solves_from: 22,
                review: Scrutiny::CLOSE,
                craps_sessions: 5000,
            },
            look: Look::new(&config, abilities),
            config,
            data,
            now,
            wall_clock: Timestamp::UNIX_EPOCH,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            workers,
            warning: None,
            celebration: None,
            effects: Vec::new(),
            troubles,
            abilities,
            unfinished,
            protected,
            engine: Arc::default(),
            pig_solution: None,
            pig_solver: None,
        }
    }

    /// The main key of an action, for use in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.config.settings.keys.main_key(action)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn animation(&self, milliseconds: u64) -> Animation {
        Animation::new(self.now, self.look.pace(milliseconds))
    }

    pub fn celebrate(&mut self) {
        self.celebration = Some(self.animation(1800));
    }

    pub fn change_setting(&mut self, change: Change) -> Result<(), ConfigError> {
        self.config = self.config.changed(&change)?;
        self.look = Look::new(&self.config, self.abilities);
        self.emit(Effect::Write(Write::Setting(change)));
        Ok(())
    }

    pub fn unfinished(&self, kind: GameKind) -> Option<&Save> {
        self.unfinished.get(&kind)
    }

    pub fn save(&mut self, save: Save) {
        if self.protected.contains(&save.kind()) {
            self.warning =
                Some("Not saved: this game's file is one that must be left alone".to_owned());
        } else {
            self.emit(Effect::Write(Write::Save(save.clone())));
        }
        self.unfinished.insert(save.kind(), save);
    }

    pub fn discard(&mut self, kind: GameKind) {
        if self.unfinished.remove(&kind).is_some() && !self.protected.contains(&kind) {
            self.emit(Effect::Write(Write::RemoveSave(kind)));
        }
    }

    pub fn record(&mut self, result: GameResult) {
        self.emit(Effect::Write(Write::Result(Entry { finished: self.wall_clock, result })));
    }

    /// A job that ends once every write so far is on the disk.
    pub fn flush(&mut self) -> Job<()> {
        let (job, reporter) = self.workers.pair();
        self.emit(Effect::Write(Write::Then(Box::new(move || reporter.report(())))));
        job
    }

    /// Starts an Othello job that reports as it goes.
    pub fn analyse<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, &Reporter<T>) -> Result<(), Cancelled> + Send + 'static,
    ) -> Job<T> {
        let (engine, resources) =
            (Arc::clone(&self.engine), self.config.settings.othello.resources());
        self.workers.stream(move |reporter| {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            work(engine.get_or_insert_with(|| Engine::new(resources)), reporter)
        })
    }

    /// Starts an Othello job with one result.
    pub fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Job<T> {
        self.analyse(|engine, reporter| {
            work(engine, &reporter.cancel).map(|result| reporter.report(result))
        })
    }

    /// The solution of Pig for a target. Asking starts the solver, which wakes the screen.
    pub fn pig_solution(&mut self, target: Target) -> Option<Arc<Solution>> {
        if self.pig_solver.as_ref().is_none_or(|(solving, _)| *solving != target) {
            self.pig_solution = None;
            self.pig_solver =
                Some((target, Some(self.workers.run(move |cancel| Solution::new(target, cancel)))));
        }
        if let Some(solution) = self.pig_solver.as_mut().and_then(|(_, job)| finished(job)) {
            self.pig_solution = Some(Arc::new(solution));
        }
        self.pig_solution.clone()
    }
}
