//! The whole app, driven by events and read from its buffer.

mod behaviour;
mod screens;

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::context::Effort;
use super::{Abilities, App, Colors, Context, Effect, Input, Launch, Workers};
use crate::ai::othello::review::Scrutiny;
use crate::store::config::Config;
use crate::store::data::DataDir;
use crate::store::keys::Key;
use crate::store::saves::{GameKind, Save};
use crate::store::writer::Write;

const FULL: Abilities = Abilities { colors: Colors::Full, locale_is_utf8: true, ascii_flag: false };
const NO_ANIMATION: &str = "display.animation = \"none\"\n";

struct Player {
    app: App,
    folder: tempfile::TempDir,
    now: Instant,
    has_quit: bool,
}

impl Player {
    fn new(config: &str) -> Self {
        Self::with(config, FULL, 1)
    }

    fn with(config: &str, abilities: Abilities, seed: u64) -> Self {
        let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
        let config = Config::parse(
            "config.toml".into(),
            &format!("{config}\nothello.table_megabytes = 1\nothello.threads = 1"),
        )
        .unwrap();
        let mut cx = Context::new(
            config,
            DataDir(folder.path().to_owned()),
            abilities,
            seed,
            Workers::Inline,
            now,
        );
        cx.effort = Effort {
            coach_depth: 4,
            coach_solves_from: 12,
            review: Scrutiny::GLANCE,
            craps_sessions: 40,
        };
        Self { app: App::new(cx, Launch::Menu, Size::new(80, 24)), folder, now, has_quit: false }
    }

    fn data(&self) -> DataDir {
        DataDir(self.folder.path().to_owned())
    }

    fn saved(&self, kind: GameKind) -> Option<Save> {
        self.data().load_save(kind).unwrap()
    }

    fn input(&mut self, input: Input) -> &mut Self {
        let christmas: Timestamp = "2026-12-25T12:00:00Z".parse().unwrap();
        for effect in self.app.update(input, self.now, christmas) {
            match effect {
                Effect::Write(write) => {
                    let wakes = matches!(write, Write::Then(_));
                    write.perform(&self.data(), &self.folder.path().join("config.toml")).unwrap();
                    if wakes {
                        self.input(Input::Wake);
                    }
                }
                Effect::Quit => self.has_quit = true,
                Effect::Copy(_) | Effect::Suspend => {}
            }
        }
        self
    }

    /// Presses keys named as in the config file, with spaces between them.
    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            let key: Key = name.parse().unwrap();
            let modifiers = if key.control { KeyModifiers::CONTROL } else { KeyModifiers::NONE };
            self.input(Input::Terminal(Event::Key(KeyEvent::new(key.code, modifiers))));
        }
        self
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
        let buffer = self.buffer(size);
        let line = |row: Rect| {
            row.positions()
                .map(|position| buffer[position].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        buffer.area.rows().map(line).collect()
    }

    fn screen(&mut self) -> String {
        self.screen_at((80, 24))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}
