//! The whole app, driven by events and read from its buffer.

mod analysis;
mod behaviour;
mod board;
mod casino;
mod classic;
mod classroom;
mod clocks;
mod craps;
mod cuts;
mod endings;
#[cfg(unix)]
mod engines;
mod evening;
mod explorer;
mod figures;
mod friends;
mod guest_review;
mod guests;
mod keeping;
mod keyboard;
mod learners;
mod learning;
mod lines;
mod loading;
mod look;
mod menu;
mod narrow;
mod next_step;
mod nim;
mod pig;
mod pig_table;
mod ratings;
mod reasons;
mod rehearsal;
mod reopening;
mod repertoire;
mod review;
mod screens;
mod seats;
mod settings;
mod studies;

use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::{App, Input};
use crate::ai::othello::{Opponent, RatingHistory};
use crate::games::craps::play::CrapsPlay;
use crate::games::othello::learning::learners::Learners;
use crate::games::othello::play::OthelloPlay;
use crate::games::othello::result::OthelloResult;
use crate::games::pig::play::PigPlay;
use crate::games::pig::result::PigResult;
use crate::games::{ALL, Catalog, Launch};
use crate::session::ServerCommand;
use crate::session::host::{Effect, Effort, Host};
use crate::session::party::Person;
use crate::session::results::{GameResult, Results};
use crate::session::save::{Save, Stored};
use crate::session::stats::Stats;
use crate::store::config::Config;
use crate::store::data::DataDir;
use crate::store::disk::{Disk, Write};
use crate::store::keys::Key;
use crate::store::shared_file;
use crate::support::jobs::Workers;
use crate::tui::look::{Abilities, Colors, Support};

const FULL: Abilities = Abilities {
    is_plain: false,
    colors: Colors::Full,
    reads_utf8: true,
    ascii_flag: false,
    is_multiplexed: false,
    support: Support { protocol: None, cell: None, sixel_colors: None },
};
const SMALL_ENGINE: &str = "othello.table_megabytes = 1\nothello.threads = 1";
const NO_ANIMATION: &str = "display.animation = \"none\"\n";

fn christmas() -> Timestamp {
    "2026-12-25T12:00:00Z".parse().unwrap()
}

/// The opponent on a rung of the ladder, counted from 0, as the screens show it.
fn rung(place: usize) -> String {
    shown(Opponent::all().nth(place).unwrap())
}

fn shown(opponent: Opponent) -> String {
    format!("{opponent} ({})", opponent.rating())
}

fn config_of(source: &str) -> Config {
    Config::parse("config.toml".into(), source, &ALL.sections()).unwrap()
}

/// The first key of every action, with the action's name.
fn default_keys() -> Vec<(String, String)> {
    let config = config_of("");
    let keys = config.get("keys").and_then(toml::Value::as_table).unwrap();
    keys.iter().map(|(name, keys)| (name.clone(), keys[0].as_str().unwrap().to_owned())).collect()
}

fn text_of(buffer: &Buffer) -> String {
    let line = |row: Rect| {
        let symbols: String = row.positions().map(|position| buffer[position].symbol()).collect();
        symbols.trim_end().to_owned() + "\n"
    };
    buffer.area.rows().map(line).collect()
}

fn key_event(name: &str) -> Event {
    let key: Key = name.parse().unwrap();
    let modifiers = if key.control { KeyModifiers::CONTROL } else { KeyModifiers::NONE };
    Event::Key(KeyEvent::new(key.code, modifiers))
}

/// Somebody at an arcade whose jobs and writes are done as soon as they are asked for.
struct Player {
    games: Catalog,
    app: App,
    disk: Disk,
    config: Config,
    folder: Rc<TempDir>,
    now: Instant,
    /// The window of this player, and of any guests.
    size: (u16, u16),
    has_quit: bool,
    /// What the server has been told.
    server_commands: Vec<ServerCommand>,
    /// How often the clipboard was written or the program suspended.
    terminal_effects: usize,
    /// What has been said in the line mode, and not yet listened to.
    speech: Vec<(Person, String)>,
}

impl Player {
    fn new(config: &str) -> Self {
        Self::with(config, FULL)
    }

    fn with(config: &str, abilities: Abilities) -> Self {
        let config = config_of(&format!("{config}\n{SMALL_ENGINE}"));
        Self::launch(ALL, config, abilities, Rc::new(tempfile::tempdir().unwrap()))
    }

    /// For a player who may write files beside the config, such as strategies.
    fn with_config_folder(config: &str, abilities: Abilities) -> Self {
        let folder = Rc::new(tempfile::tempdir().unwrap());
        let source = format!("{config}\n{SMALL_ENGINE}");
        let config = Config::parse(folder.path().join("config.toml"), &source, &ALL.sections());
        Self::launch(ALL, config.unwrap(), abilities, folder)
    }

    fn of_games(games: Catalog, config: &str) -> Self {
        let config = Config::parse("config.toml".into(), config, &games.sections()).unwrap();
        Self::launch(games, config, FULL, Rc::new(tempfile::tempdir().unwrap()))
    }

    fn launch(games: Catalog, config: Config, abilities: Abilities, folder: Rc<TempDir>) -> Self {
        let data = DataDir(folder.path().to_owned());
        let disk = Disk::new(data.clone(), folder.path().join("config.toml"));
        let mut host = Host::new(&games.result_kinds(), config.clone(), data, 1, Workers::Inline);
        (host.effort, host.wall_clock) = (Effort::Least, christmas());
        let now = host.now;
        let app = App::new(games, host, Launch::Menu, abilities, Size::new(80, 24));
        Self {
            games,
            app,
            disk,
            config,
            folder,
            now,
            size: (80, 24),
            has_quit: false,
            server_commands: Vec::new(),
            terminal_effects: 0,
            speech: Vec::new(),
        }
    }

    /// Goes on in the smallest window.
    fn narrow(&mut self) -> &mut Self {
        self.size = (40, 24);
        self.input(Input::Terminal(Event::Resize(40, 24)))
    }

    /// A second arcade on the same folder.
    fn beside(&self) -> Self {
        Self::launch(self.games, self.config.clone(), FULL, Rc::clone(&self.folder))
    }

    fn restart(self) -> Self {
        self.restart_after(|_| {})
    }

    fn restart_after(self, meanwhile: impl FnOnce(DataDir)) -> Self {
        let data = self.data();
        let Self { games, mut app, mut disk, config, folder, now, .. } = self;
        let write = |effect| if let Effect::Write(write) = effect { Some(write) } else { None };
        disk.write(app.close(now).into_iter().filter_map(write));
        drop((app, disk));
        meanwhile(data);
        Self::launch(games, config, FULL, folder)
    }

    fn data(&self) -> DataDir {
        DataDir(self.folder.path().to_owned())
    }

    fn saved<G: Stored>(&self) -> Option<G> {
        let mut troubles = Vec::new();
        let found = Save::find::<G>(&self.data(), &mut troubles);
        assert!(troubles.is_empty(), "{troubles:?}");
        found.into_iter().next().map(|(_, game)| game)
    }

    fn othello_moves(&self) -> String {
        self.saved::<OthelloPlay>().map(|play| play.game().transcript()).unwrap_or_default()
    }

    fn all_results(&self) -> Results {
        let results = Results::load(&self.data(), &self.games.result_kinds());
        assert!(results.troubles.is_empty(), "{:?}", results.troubles);
        results
    }

    fn results<R: GameResult + Clone>(&self) -> Vec<R> {
        self.all_results().of::<R>().map(|(_, result)| result.clone()).collect()
    }

    fn result_count(&self) -> usize {
        self.all_results().paths().len()
    }

    /// As `arcade stats --json` prints them.
    fn stats(&self) -> serde_json::Value {
        Stats::new(&self.all_results(), &self.games.result_kinds()).json().unwrap()
    }

    fn input(&mut self, input: Input) -> &mut Self {
        let mut writes = Vec::new();
        for effect in self.app.update(input, self.now, christmas()) {
            match effect {
                // Random keys save under random names, which must not land in the working folder.
                Effect::Write(Write::Export { path, content, reply })
                    if !path.starts_with(self.folder.path()) =>
                {
                    let path = self.folder.path().join(path.file_name().unwrap_or_default());
                    writes.push(Write::Export { path, content, reply });
                }
                Effect::Write(write) => writes.push(write),
                Effect::Say(person, text) => self.speech.push((person, text)),
                Effect::Quit => self.has_quit = true,
                Effect::Server(command) => self.server_commands.push(command),
                Effect::Copy(_) | Effect::Suspend => self.terminal_effects += 1,
            }
        }
        let has_reply = writes.iter().any(|write| {
            matches!(write, Write::Barrier(_) | Write::Remove(..) | Write::Export { .. })
        });
        let failures = self.disk.failures().to_vec();
        self.disk.write(writes);
        if has_reply || self.disk.failures() != failures {
            self.input(Input::Disk(self.disk.failures().to_vec()));
        }
        self
    }

    /// Types each Othello move at the prompt.
    fn play(&mut self, moves: &str) -> &mut Self {
        moves.split(' ').fold(self, |player, square| player.press("/").paste(square).press("enter"))
    }

    /// Starts a game against the computer from the menu, and plays the first legal move to its end.
    fn play_badly(&mut self) -> &mut Self {
        let results = self.result_count();
        self.press("home enter");
        while self.settle().result_count() == results {
            let game = self.saved::<OthelloPlay>().unwrap_or_default();
            let square = game.game().position().legal_moves().iter().next().unwrap();
            self.play(&square.to_string());
        }
        self.wait(1000)
    }

    fn learners(&self) -> Learners {
        shared_file::load(&self.data().0.join("progress.toml")).unwrap()
    }

    /// The words to the right of an Othello board, as one line.
    fn side(&mut self) -> String {
        let screen = self.screen();
        let side: String =
            screen.lines().flat_map(|row| row.chars().skip(39).chain([' '])).collect();
        itertools::join(side.split_whitespace(), " ")
    }

    /// Presses keys named as in the config file, with spaces between them. `@Some_text` is a click,
    /// and `>Some_label` walks down to that row.
    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            if let Some(text) = name.strip_prefix('@') {
                self.click(&text.replace('_', " "), self.size);
            } else if let Some(label) = name.strip_prefix('>') {
                self.choose(&label.replace('_', " "));
            } else {
                self.input(Input::Terminal(key_event(name)));
            }
        }
        self
    }

    fn choose(&mut self, label: &str) {
        let is_chosen = |line: &str| {
            let marked = line.split_once('▸').map(|(_, row)| row);
            let row = marked.or(line.trim_start().strip_prefix('>')).unwrap_or_default();
            let row =
                row.trim_start_matches(|letter: char| letter == ' ' || letter.is_ascii_digit());
            row.strip_prefix(label).is_some_and(|rest| rest.is_empty() || rest.starts_with("  "))
        };
        for _ in 0..100 {
            if self.screen().lines().any(is_chosen) {
                return;
            }
            self.input(Input::Terminal(key_event("down")));
        }
        panic!("no row {label:?} in\n{}", self.screen());
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.input(Input::Terminal(Event::Paste(text.to_owned())))
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.input(Input::Wake)
    }

    /// Lets time pass until nothing moves.
    fn settle(&mut self) -> &mut Self {
        for _ in 0..20_000 {
            let Some(due) = self.app.wake_at() else { return self };
            self.now = self.now.max(due);
            self.input(Input::Wake);
        }
        panic!("the app never came to rest:\n{}", self.screen());
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.input(Input::Terminal(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        })))
    }

    /// Clicks where some text is drawn.
    fn click(&mut self, text: &str, size: (u16, u16)) -> &mut Self {
        let screen = self.screen_at(size);
        let found = screen
            .lines()
            .enumerate()
            .find_map(|(row, line)| Some((line[..line.find(text)?].width(), row)));
        let (column, row) = found.unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        self.mouse(MouseEventKind::Down(MouseButton::Left), column as u16, row as u16)
    }

    fn buffer(&mut self, (width, height): (u16, u16)) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer);
        buffer
    }

    fn screen_at(&mut self, size: (u16, u16)) -> String {
        text_of(&self.buffer(size))
    }

    fn screen(&mut self) -> String {
        self.screen_at(self.size)
    }

    /// Like `sees`, for text beside a path, whose length on this system decides where the lines break.
    #[track_caller]
    fn sees_wrapped(&mut self, text: &str) -> &mut Self {
        let joined = |text: &str| text.replace([' ', '\n', '│'], "");
        let screen = self.screen();
        assert!(joined(&screen).contains(&joined(text)), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}
