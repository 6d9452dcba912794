//! `arcade craps simulate`: plays strategies on the same dice, and reports on each.

mod rows;
mod summary;
mod trace;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use itertools::join;
use rayon::ThreadPool;

use self::rows::Rows;
use self::trace::Trace;
use super::arguments::Simulate;
use crate::games::console::{self as io, complain, print};
use crate::games::craps::play::CrapsTable;
use crate::games::craps::script::rolls::{self, Rolls};
use crate::games::craps::settings::CrapsSettings;
use crate::games::craps::strategy_files as strategies;
use crate::games::craps::systems::{Ending, Simulation, Simulator, Strategy, Summary, histograms};
use crate::rules::craps::Refusal;
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::store::config::Config;
use crate::store::files;
use crate::support::cancel::Cancel;
use crate::support::text::{self, counted};

const MOST_DICE_BYTES: usize = 64 << 20;
const USUAL_SESSIONS: u64 = 10_000;
const USUAL_ROLLS: u64 = 200;
/// So many sessions are played at once for `--csv`, and written before the next are begun.
const BATCH: u64 = 4096;

pub fn run(
    arguments: &Simulate,
    config: &Config,
    seed: u64,
    encoding: Option<&'static Encoding>,
) -> Result<()> {
    let table = arguments.table.or_usual(config.settings.of::<CrapsSettings>());
    let simulation = simulation(arguments, config, table, seed)?;
    let named = arguments.strategy.iter().map(|name| strategy_named(name, config.path(), encoding));
    let strategies = named.collect::<Result<Vec<_>>>()?;
    for strategy in &strategies {
        strategy
            .check(&simulation)
            .with_context(|| format!("{} at the {table} table", strategy.name))?;
        for reason in strategy.idle_bets() {
            complain(format_args!("{}: one bet is never made: {reason}", strategy.name));
        }
    }
    let recorded =
        arguments.dice.as_deref().map(|path| recorded(path, encoding, &strategies)).transpose()?;
    let threads = arguments.threads.count().map_or(0, Into::into);
    let job = Job {
        arguments,
        table,
        simulation,
        recorded,
        pool: rayon::ThreadPoolBuilder::new().num_threads(threads).build()?,
    };
    if arguments.csv {
        let mut rows = Rows::new(job.seed(), table)?;
        return strategies.iter().try_for_each(|strategy| job.write_rows(strategy, &mut rows));
    }
    if !arguments.json {
        print(job.heading())?;
    }
    job.report(&strategies)
}

fn simulation(
    arguments: &Simulate,
    config: &Config,
    table: CrapsTable,
    seed: u64,
) -> Result<Simulation> {
    let settings = config.settings.of::<CrapsSettings>();
    let bankroll = arguments.bankroll.unwrap_or(settings.bankroll);
    ensure!(bankroll > Money::ZERO, "--bankroll: {}", Refusal::NotPositive);
    ensure!(
        arguments.dice.is_none() || arguments.sessions.is_none_or(|sessions| sessions == 1),
        "--dice plays one session, so leave out --sessions"
    );
    let is_single = arguments.dice.is_some() || arguments.trace;
    let has_other_end = arguments.dice.is_some() || arguments.shooters.is_some();
    Ok(Simulation {
        rules: table.rules(&settings.house),
        bankroll,
        sessions: arguments.sessions.unwrap_or(if is_single { 1 } else { USUAL_SESSIONS }),
        rolls: arguments.rolls.unwrap_or(if has_other_end { Simulate::MOST } else { USUAL_ROLLS }),
        shooters: arguments.shooters,
        seed,
    })
}

/// The rolls of `--dice`, if they say all that the strategies need.
fn recorded(
    path: &Path,
    encoding: Option<&'static Encoding>,
    strategies: &[Strategy],
) -> Result<Rolls> {
    let name = io::name_of(path);
    let written = io::read_text(path, MOST_DICE_BYTES, encoding)?;
    let recorded = rolls::read(&written).with_context(|| name.clone())?;
    for strategy in strategies {
        if !recorded.has_faces
            && let Some(bet) = strategy.bet_on_faces()
        {
            bail!(
                "{name} has only the total of each roll, but {} bets on {bet}, which needs both dice",
                strategy.name
            );
        }
    }
    Ok(recorded)
}

/// A built-in strategy, or else a file, or else one of the player's own.
fn strategy_named(
    name: &str,
    config: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<Strategy> {
    let is_it = |strategy: &Strategy| strategy.name == text::keyword(name);
    if let Some(strategy) = Strategy::built_in().into_iter().find(is_it) {
        let typed = Path::new(name).is_file().then(|| Path::new(".").join(name));
        if let Some(path) = typed.or_else(|| strategies::own_file(config, name)) {
            let (name, path) = (&strategy.name, files::shown(&path));
            complain(format_args!("{name} is the built-in strategy; for your file, give {path}"));
        }
        return Ok(strategy);
    }
    let typed = Path::new(name);
    let (path, source) = match strategies::own_file(config, name) {
        Some(path) if !typed.is_file() => {
            let source = files::read_settings(&path).with_context(|| files::shown(&path))?;
            (path, source)
        }
        _ if typed.exists() => {
            (typed.to_owned(), io::read_text(typed, files::MOST_SETTINGS_BYTES, encoding)?)
        }
        _ => {
            let (known, _) = strategies::load(config);
            let names = || known.iter().map(|strategy| &strategy.name);
            bail!(
                "\"{}\" is neither a file nor a strategy{}; those are {}",
                text::printable(name),
                text::suggestion(name, names()),
                join(names(), ", ")
            );
        }
    };
    Strategy::parse(&strategies::name_of(&path), &source).with_context(|| files::shown(&path))
}

/// What is the same for every strategy.
struct Job<'a> {
    arguments: &'a Simulate,
    table: CrapsTable,
    simulation: Simulation,
    recorded: Option<Rolls>,
    pool: ThreadPool,
}

impl Job<'_> {
    /// None for recorded dice.
    fn seed(&self) -> Option<u64> {
        self.recorded.is_none().then_some(self.simulation.seed)
    }

    fn heading(&self) -> String {
        let Simulation { sessions, rolls, shooters, bankroll, seed, .. } = self.simulation;
        let rolls = (rolls < Simulate::MOST || shooters.is_none() && self.recorded.is_none())
            .then(|| counted(rolls as usize, "roll"));
        let shooters = shooters.map(|shooters| counted(shooters as usize, "shooter"));
        let limits = join(shooters.into_iter().chain(rolls), " or ");
        let length = if limits.is_empty() { limits } else { format!(" of up to {limits}") };
        let sessions = counted(sessions as usize, "session");
        let table = self.table;
        match &self.recorded {
            Some(Rolls { rolls, has_faces }) => {
                let noun = if *has_faces { "recorded roll" } else { "recorded total" };
                let dice = counted(rolls.len(), noun);
                format!("{sessions}{length} on {dice}, with {bankroll}, at the {table} table")
            }
            None => format!(
                "{sessions}{length}, each with {bankroll}, at the {table} table (--seed {seed})"
            ),
        }
    }

    /// The summaries come last, since their histograms share one scale.
    fn report(&self, strategies: &[Strategy]) -> Result<()> {
        let played = strategies.iter().map(|strategy| self.play(strategy));
        let (summaries, onlies): (Vec<_>, Vec<_>) = played.collect::<Result<_>>()?;
        let histograms = histograms(&summaries, self.simulation.bankroll);
        let most = histograms.iter().flatten().map(|bar| bar.sessions).max().unwrap_or(1);
        for (index, strategy) in strategies.iter().enumerate() {
            let (summary, histogram, only) = (&summaries[index], &histograms[index], onlies[index]);
            if !self.arguments.trace || strategies.len() > 1 {
                self.introduce(strategy)?;
            }
            print(match only {
                _ if self.arguments.json => {
                    summary::json(strategy, summary, histogram, self.table, self.seed(), only)
                }
                Some(ending) => summary::of_one(ending, self.simulation.bankroll),
                None => summary::text(summary, histogram, most),
            })?;
        }
        Ok(())
    }

    fn introduce(&self, strategy: &Strategy) -> Result<()> {
        if self.arguments.json {
            return Ok(());
        }
        print(format_args!(
            "\n{}: {}",
            strategy.name,
            strategy.description_at(&self.simulation.rules)
        ))
    }

    /// Also gives the session, if a single one was traced or played on recorded dice.
    fn play(&self, strategy: &Strategy) -> Result<(Summary, Option<Ending>)> {
        let simulator = Simulator::new(strategy, self.simulation);
        if self.arguments.trace {
            self.introduce(strategy)?;
        }
        let mut last = None;
        let summary = if self.arguments.trace || self.recorded.is_some() {
            let endings = (0..self.simulation.sessions).map(|number| {
                let ending = self.play_one(strategy, &simulator, number)?;
                last = Some(ending);
                Ok(ending)
            });
            endings.collect::<Result<Summary>>()?
        } else {
            self.with_progress(strategy, |progress| {
                self.pool.install(|| simulator.summary(progress, &Cancel::default()))
            })?
        };
        let only = if summary.sessions == 1 { last } else { None };
        Ok((summary, only))
    }

    fn play_one(&self, strategy: &Strategy, simulator: &Simulator, number: u64) -> Result<Ending> {
        let dice: Box<dyn Iterator<Item = Roll>> = match &self.recorded {
            Some(recorded) => Box::new(recorded.rolls.iter().copied()),
            None => Box::new(self.simulation.dice(number)),
        };
        if !self.arguments.trace {
            return Ok(simulator.play(dice, &mut ())?);
        }
        let mut trace =
            Trace::new(&strategy.name, number + 1, &self.simulation, self.arguments.json);
        if self.recorded.as_ref().is_some_and(|recorded| !recorded.has_faces) {
            trace.show_totals_only();
        }
        let ending = simulator.play(dice, &mut trace)?;
        trace.finish()?;
        Ok(ending)
    }

    fn write_rows(&self, strategy: &Strategy, rows: &mut Rows) -> Result<()> {
        let simulator = Simulator::new(strategy, self.simulation);
        if self.recorded.is_some() {
            return rows.write(&strategy.name, 0, &[self.play_one(strategy, &simulator, 0)?]);
        }
        let sessions = self.simulation.sessions;
        self.with_progress(strategy, |progress| {
            for first in (0..sessions).step_by(BATCH as usize) {
                let batch = first..sessions.min(first + BATCH);
                let play = || simulator.endings(batch, progress, &Cancel::default());
                rows.write(&strategy.name, first, &self.pool.install(play)?)?;
            }
            Ok(())
        })
    }

    fn with_progress<T>(&self, strategy: &Strategy, work: impl FnOnce(&AtomicU64) -> T) -> T {
        let progress = &AtomicU64::new(0);
        // Rows that go to the terminal show progress themselves, and a bar would cut into them.
        if self.arguments.csv && std::io::IsTerminal::is_terminal(&std::io::stdout()) {
            return work(progress);
        }
        let steps = self.simulation.sessions * self.simulation.rolls;
        let bar = &io::progress_bar(steps).with_message(strategy.name.clone());
        std::thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                while finished.recv_timeout(Duration::from_millis(200))
                    == Err(RecvTimeoutError::Timeout)
                {
                    bar.set_position(progress.load(Ordering::Relaxed));
                }
            });
            work(progress)
        })
    }
}
