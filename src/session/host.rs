//! This machine as the arcade has it: settings, folders, chance and workers, and the effects by
//! which anything outside is changed.

use std::collections::BTreeSet;
use std::io;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Dice;
use super::party::Listen;
use crate::ai::othello::review::Scrutiny;
use crate::app::guests::Door;
use crate::games::othello::learning::progress::{Progress, Step};
use crate::games::othello::learning::progress_file as progress;
use crate::games::othello::study_files as studies;
use crate::store::config::{Change, Config, ConfigError};
use crate::store::data::{DataDir, GameId, Trouble};
use crate::store::disk::{Reply, Write};
use crate::store::files::WriteFailure;
use crate::store::recent::Recent;
use crate::store::settings::Settings;
use crate::support::jobs::{Job, Workers};

pub enum Effect {
    Write(Write),
    Copy(String),
    Door(Door),
    Suspend,
    Quit,
}

/// Where the values of the moves stop deepening, so that an idle screen uses no processor.
#[derive(Debug, Clone, Copy)]
pub struct Reach {
    pub depth: u8,
    /// With so few empty squares, the values go on until they are exact.
    pub solves_from: u8,
}

/// How much work the screens' analyses do.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// Shallow enough to settle at once.
    pub hint: Reach,
    pub coach: Reach,
    pub analysis_board: Reach,
    pub review: Scrutiny,
    /// For what a player is waiting for: a blunder's warning and a game's summary.
    pub remarks: Scrutiny,
    pub craps_sessions: u64,
    /// The most games that the Pig lab plays out.
    pub pig_games: usize,
}

impl Effort {
    const USUAL: Self = Self {
        hint: Reach { depth: 12, solves_from: 18 },
        coach: Reach { depth: 16, solves_from: 22 },
        analysis_board: Reach { depth: 20, solves_from: 24 },
        review: Scrutiny::CLOSE,
        remarks: Scrutiny::BRISK,
        craps_sessions: 5000,
        pig_games: 10_000,
    };
}

pub struct Host {
    pub config: Config,
    /// The settings with what each game was last set up with over them.
    pub setup: Settings,
    recent: Recent,
    pub progress: Progress,
    /// The games that have variations of the player's own.
    pub studies: BTreeSet<GameId>,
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
    pub wall_clock: Timestamp,
    /// What cannot be saved at present.
    pub failures: Vec<WriteFailure>,
    effects: Vec<Effect>,
}

impl Host {
    pub fn new(
        config: Config,
        data: DataDir,
        seed: u64,
        workers: Workers,
        now: Instant,
        wall_clock: Timestamp,
    ) -> Self {
        Self {
            setup: config.settings.clone(),
            recent: Recent::default(),
            progress: Progress::default(),
            studies: BTreeSet::new(),
            config,
            data,
            dice: Dice::seeded(seed),
            hosted_dice: Dice::unpredictable(),
            workers,
            effort: Effort::USUAL,
            listen: None,
            now,
            wall_clock,
            failures: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Reads what is remembered from earlier runs, and says what could not be read.
    pub fn load(&mut self) -> Vec<Trouble> {
        let recent = Recent::load(&self.data, &self.config).map(|recent| self.recent = recent);
        self.setup = self.recent.over(&self.config);
        let progress = progress::load(&self.data).map(|progress| self.progress = progress);
        self.studies = studies::ids(&self.data);
        [recent, progress].into_iter().filter_map(Result::err).collect()
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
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

    pub fn change_setting(&mut self, change: Change) -> Result<(), ConfigError> {
        self.config = self.config.changed(&change)?;
        self.setup = self.recent.over(&self.config);
        self.write(Write::Setting(change));
        Ok(())
    }

    /// Remembers what a game was set up with, for the next one.
    pub fn remember(&mut self, setup: impl IntoIterator<Item = Change>) {
        let updates = self.recent.note(setup, &self.config);
        if !updates.is_empty() {
            self.setup = self.recent.over(&self.config);
            self.write(Write::Recent(updates));
        }
    }

    pub fn note_progress(&mut self, step: Step) {
        self.progress.apply(&step);
        self.write(Write::Progress(step));
    }

    /// The date where the player is.
    pub fn today(&self) -> Date {
        self.wall_clock.to_zoned_datetime(TimeZone::system()).date()
    }

    /// When a pause that begins now ends, given its length at normal speed.
    pub fn after(&self, pause: Duration) -> Instant {
        self.now + self.config.settings.display.animation.scale(pause)
    }
}
