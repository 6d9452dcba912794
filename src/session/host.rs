//! This machine as the arcade has it: settings, folders, chance and workers, and the effects by
//! which anything outside is changed.

use std::any::Any;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::party::Person;
use super::results::{GameResult, ResultKind, Results};
use super::{Dice, ServerCommand};
use crate::store::config::{Change, Config};
use crate::store::data::{DataDir, Trouble};
use crate::store::disk::{Reply, Write};
use crate::store::files::WriteFailure;
use crate::store::listen::Listen;
use crate::store::recent::{self, Recent};
use crate::store::settings::Settings;
use crate::support::jobs::{Job, Workers};

pub enum Effect {
    Write(Write),
    Copy(String),
    /// Whole lines, for somebody in the line mode.
    Say(Person, String),
    Server(ServerCommand),
    Suspend,
    Quit,
}

/// How much work the screens' analyses do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Usual,
    #[cfg(test)]
    Least,
}

pub struct Host {
    pub result_kinds: Arc<[ResultKind]>,
    pub config: Config,
    /// The settings with what each game was last set up with over them.
    pub setup: Settings,
    recent: Recent,
    pub data: DataDir,
    /// Where every seed and every game's dice come from. Animations never draw from it.
    pub dice: Dice,
    /// Nobody may know the dice of a hosted game, so they never follow from `--seed`.
    pub hosted_dice: Dice,
    pub workers: Workers,
    pub effort: Effort,
    /// The address that the command line asks guests to be invited at.
    pub listen: Option<Listen>,
    pub now: Instant,
    /// Nobody is watching the moves, so the computers do not pause between them.
    pub skips_pauses: bool,
    pub wall_clock: Timestamp,
    /// What cannot be saved at present.
    pub failures: Vec<WriteFailure>,
    /// What the games know of this machine's player, by type.
    kept: Vec<Box<dyn Any>>,
    effects: Vec<Effect>,
}

impl Host {
    pub fn new(
        result_kinds: &[ResultKind],
        config: Config,
        data: DataDir,
        seed: u64,
        workers: Workers,
    ) -> Self {
        Self {
            result_kinds: result_kinds.into(),
            setup: config.settings.clone(),
            recent: Recent::default(),
            config,
            data,
            dice: Dice::seeded(seed),
            hosted_dice: Dice::unpredictable(),
            workers,
            effort: Effort::Usual,
            listen: None,
            now: Instant::now(),
            skips_pauses: false,
            wall_clock: Timestamp::now(),
            failures: Vec::new(),
            kept: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Reads what each game was last set up with.
    pub fn load_setup(&mut self) -> Result<(), Trouble> {
        self.recent = Recent::load(&self.data, &self.config)?;
        self.setup = self.recent.over(&self.config);
        Ok(())
    }

    /// What a game keeps for this machine's player, out of every guest's reach. None until
    /// [`kept_mut`](Self::kept_mut) has made it.
    pub fn kept<T: 'static>(&self) -> Option<&T> {
        self.kept.iter().find_map(|kept| kept.downcast_ref())
    }

    #[expect(clippy::expect_used, reason = "it has just been put there")]
    pub fn kept_mut<T: Default + 'static>(&mut self) -> &mut T {
        if self.kept::<T>().is_none() {
            self.kept.push(Box::new(T::default()));
        }
        self.kept.iter_mut().find_map(|kept| kept.downcast_mut()).expect("it is kept")
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn is_quitting(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn write(&mut self, write: Write) {
        self.emit(Effect::Write(write));
    }

    /// Makes a write whose outcome comes back as a job's result.
    pub fn ask_disk(&mut self, write: impl FnOnce(Reply) -> Write) -> Job<io::Result<()>> {
        let (job, reporter) = self.workers.pair();
        self.write(write(Box::new(move |outcome| reporter.try_report(outcome))));
        job
    }

    /// Records the result of something that has no save, such as a puzzle.
    pub fn record(&mut self, result: &impl GameResult) {
        let write = match result.text(self.wall_clock) {
            Ok(text) => Write::result(text),
            Err(error) => Write::update(move |data| {
                Err(WriteFailure::new("Result", &data.results(), &io::Error::other(error.clone())))
            }),
        };
        self.write(write);
    }

    /// The work of reading every result, for a [`Reading`](super::reading::Reading).
    pub fn results_reader(&self) -> impl FnOnce(&DataDir) -> Results + Send + use<> {
        let kinds = Arc::clone(&self.result_kinds);
        move |data| Results::load(data, &kinds)
    }

    /// Puts in force the config that some changes led to, and writes them to the player's file.
    pub fn adopt_config(&mut self, config: Config, changes: Vec<Change>) {
        for change in changes {
            let in_force = self.config.get(change.place.key).unwrap_or(&change.value).clone();
            self.write(Write::Setting(change, in_force));
        }
        self.config = config;
        self.setup = self.recent.over(&self.config);
    }

    /// Remembers what a game was set up with, for the next one.
    pub fn remember(&mut self, setup: impl IntoIterator<Item = Change>) {
        let updates = self.recent.note(setup, &self.config);
        self.keep_setup(updates);
    }

    /// Keeps the last set-up's choice for a setting whose default has changed.
    pub fn carry_over(&mut self, former: &Change, default: &Change) -> Result<(), Trouble> {
        let updates = self.recent.carry_over(former, default, &self.data, &self.config)?;
        self.keep_setup(updates);
        Ok(())
    }

    fn keep_setup(&mut self, updates: Vec<recent::Update>) {
        if !updates.is_empty() {
            self.setup = self.recent.over(&self.config);
            self.write(Write::update(move |data| recent::write(data, &updates)));
        }
    }

    /// The date where the player is.
    pub fn today(&self) -> Date {
        self.wall_clock.to_zoned_datetime(TimeZone::system()).date()
    }

    /// When a pause that begins now ends, given its length at normal speed.
    pub fn after(&self, pause: Duration) -> Instant {
        if self.skips_pauses {
            return self.now;
        }
        self.now + self.config.settings.display.animation.scale(pause)
    }
}
