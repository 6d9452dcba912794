//! The state machine: a stack of screens over the menu, and at most one question or prompt.

use std::time::Instant;

use crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use jiff::Timestamp;
use rand::Rng;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::canvas::{Canvas, Target, Targets};
use super::chrome::{self, Overlay};
use super::context::{Context, Effect};
use super::route::{GameList, Route};
use super::screen::{Binding, Flow, Screen};
use super::screens;
use super::widgets::field::Field;
use crate::ai::othello::Level;
use crate::records::othello::Record;
use crate::rules::othello::Game;
use crate::store::keys::{Action, Key};
use crate::store::results::GameResult;
use crate::store::saves::{GameKind, OthelloPlay, Save};
use crate::store::settings::Seat;
use crate::store::writer::WriteFailure;
use crate::text;

/// Where the command line asks to begin.
pub enum Launch {
    Menu,
    Setup(GameKind),
    Continue(GameKind),
    Othello { seats: [Seat; 2], level: Level },
    Review { records: Vec<Record>, problems: Vec<String> },
}

pub enum Input {
    Terminal(Event),
    /// A job has news, or an animation is due.
    Wake,
    /// A write failed, or saving works again.
    Disk(Option<WriteFailure>),
}

pub struct App {
    cx: Context,
    menu: Box<dyn Screen>,
    stack: Vec<Box<dyn Screen>>,
    overlay: Option<Overlay>,
    targets: Targets,
    size: Size,
}

impl App {
    pub fn new(cx: Context, launch: Launch, size: Size) -> Self {
        let menu = screens::menu(&cx);
        let mut app =
            Self { cx, menu, stack: Vec::new(), overlay: None, targets: Targets::default(), size };
        let first = match launch {
            Launch::Menu => Flow::Stay,
            Launch::Setup(kind) => Flow::Open(Route::Setup(kind)),
            Launch::Continue(kind) => {
                Flow::Open(app.cx.unfinished(kind).cloned().map_or(Route::Setup(kind), Route::Play))
            }
            Launch::Othello { seats, level } => {
                let seed = app.cx.rng.next_u32();
                let play = OthelloPlay::new(
                    Game::default(),
                    seats,
                    level,
                    &app.cx.config.settings.players,
                    seed,
                );
                Flow::NewGame(Route::Play(Save::Othello(play)))
            }
            Launch::Review { records, problems } => {
                Flow::Open(GameList { records, problems }.into())
            }
        };
        app.follow(first);
        if !app.cx.troubles.is_empty() {
            let notice = text::joined(app.cx.troubles.drain(..), "\n\n");
            app.follow(Flow::Open(Route::Page("About your saved games".to_owned(), notice)));
        }
        app
    }

    /// Handles one input, and returns what the outside world should do.
    pub fn update(&mut self, input: Input, now: Instant, wall_clock: Timestamp) -> Vec<Effect> {
        (self.cx.now, self.cx.wall_clock) = (now, wall_clock);
        match input {
            Input::Terminal(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                // Esc and a letter that arrive together are read as Alt and the letter.
                if cfg!(unix)
                    && key.modifiers.contains(KeyModifiers::ALT)
                    && matches!(key.code, KeyCode::Char(_))
                {
                    self.press(Key::plain(KeyCode::Esc));
                }
                self.press(key.into());
            }
            Input::Terminal(Event::Resize(width, height)) => self.size = Size::new(width, height),
            Input::Terminal(Event::Mouse(mouse)) if self.fits() && self.wants_mouse() => {
                self.mouse(mouse);
            }
            Input::Terminal(Event::Paste(pasted)) if self.fits() => self.paste(&pasted),
            Input::Disk(failure) => self.cx.warning = failure.map(|failure| failure.to_string()),
            Input::Terminal(_) | Input::Wake => {}
        }
        self.cx.celebration.take_if(|celebration| celebration.is_over(now));
        // A screen that has just opened gets its first tick too.
        while self.is_running() {
            match self.with_screen(|screen, cx| screen.tick(cx)) {
                Flow::Stay => break,
                flow => self.follow(flow),
            }
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// When the next `Input::Wake` is due; none while nothing moves.
    pub fn wake_at(&self) -> Option<Instant> {
        let screen = self.screen().wake_at(self.cx.now).filter(|_| self.is_running());
        screen
            .into_iter()
            .chain(self.cx.celebration.map(|celebration| celebration.next_frame(self.cx.now)))
            .min()
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.config.settings.display.mouse
    }

    /// Draws a frame, and remembers its click targets.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.size = buffer.area.as_size();
        let mut canvas = Canvas::new(buffer, &self.cx);
        chrome::draw(self.screen(), &self.bindings(), self.overlay.as_ref(), &mut canvas);
        self.targets = canvas.targets;
    }

    fn fits(&self) -> bool {
        chrome::fits(self.size)
    }

    /// A game waits while it cannot be seen, or a question about it is open.
    fn is_running(&self) -> bool {
        self.fits() && !matches!(self.overlay, Some(Overlay::Question { .. }))
    }

    fn screen(&self) -> &dyn Screen {
        self.stack.last().unwrap_or(&self.menu).as_ref()
    }

    fn with_screen<T>(&mut self, handle: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        handle(self.stack.last_mut().unwrap_or(&mut self.menu).as_mut(), &mut self.cx)
    }

    fn bindings(&self) -> Vec<Binding> {
        chrome::with_common_bindings(self.screen(), self.stack.is_empty())
    }

    fn press(&mut self, key: Key) {
        let action = self.cx.config.settings.keys.action(key);
        let is_typing = matches!(self.overlay, Some(Overlay::Prompt { .. })) && self.fits();
        if key == Key::QUIT || action == Some(Action::Quit) && !is_typing {
            self.cx.emit(Effect::Quit);
        } else if key == Key::SUSPEND {
            self.cx.emit(Effect::Suspend);
        } else if !self.fits() {
            // Keys would act on a game that cannot be seen.
        } else if let Some(overlay) = self.overlay.take() {
            self.answer(overlay, key, action);
        } else if self.skip() {
            let is_typed = !matches!(action, Some(Action::Help | Action::Rules))
                && self
                    .with_screen(|screen, _| screen.field().is_some_and(|field| field.press(key)));
            if let Some(action) = action.filter(|_| !is_typed) {
                self.act(action);
            }
        }
    }

    fn skip(&mut self) -> bool {
        self.cx.celebration = None;
        self.with_screen(|screen, cx| screen.skip(cx))
    }

    fn answer(&mut self, overlay: Overlay, key: Key, action: Option<Action>) {
        let flow = match (overlay, key.code) {
            (_, KeyCode::Esc) | (Overlay::Question { .. }, KeyCode::Char('n' | 'N')) => Flow::Stay,
            (Overlay::Question { .. }, _) if action == Some(Action::Back) => Flow::Stay,
            (Overlay::Question { new_game, .. }, code)
                if matches!(code, KeyCode::Char('y' | 'Y')) || action == Some(Action::Confirm) =>
            {
                match new_game {
                    Some(route) => self.start(*route),
                    None => self.with_screen(|screen, cx| screen.agree(cx)),
                }
            }
            (Overlay::Prompt { purpose, field, .. }, KeyCode::Enter) => {
                self.with_screen(|screen, cx| screen.submit(purpose, field.text(), cx))
            }
            (mut overlay, _) => {
                if let Overlay::Prompt { field, .. } = &mut overlay {
                    field.press(key);
                }
                self.overlay = Some(overlay);
                Flow::Stay
            }
        };
        self.follow(flow);
    }

    fn act(&mut self, action: Action) {
        let is_in =
            |bindings: &[Binding]| bindings.iter().any(|binding| binding.actions.contains(&action));
        let flow = match action {
            _ if is_in(&self.screen().bindings()) => {
                self.with_screen(|screen, cx| screen.act(action, cx))
            }
            _ if !is_in(&self.bindings()) => Flow::Stay,
            Action::Help => {
                Flow::Open(chrome::help_page(self.screen(), &self.bindings(), &self.cx))
            }
            Action::Rules => {
                self.screen().game().map_or(Flow::Stay, |kind| Flow::Open(Route::Rules(kind)))
            }
            Action::Quit => Flow::Quit,
            _ => Flow::Back,
        };
        self.follow(flow);
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let target = self.targets.at(Position::new(mouse.column, mouse.row));
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => target.and_then(|target| target.action),
            MouseEventKind::Down(MouseButton::Right) => {
                target.and_then(|target| target.item).map(|_| Action::Less)
            }
            MouseEventKind::ScrollUp => Some(Action::Up),
            MouseEventKind::ScrollDown => Some(Action::Down),
            MouseEventKind::Moved => None,
            _ => return,
        };
        if let Some(overlay) = self.overlay.take() {
            match action {
                Some(Action::Confirm) => self.answer(overlay, Key::plain(KeyCode::Enter), action),
                Some(Action::Back) => self.answer(overlay, Key::plain(KeyCode::Esc), action),
                _ => self.overlay = Some(overlay),
            }
            return;
        }
        if matches!(mouse.kind, MouseEventKind::Down(_)) && !self.skip() {
            return;
        }
        // A target without an action is one that only a click may move the cursor to.
        let follows = |target: &Target| match mouse.kind {
            MouseEventKind::Down(_) => true,
            kind => kind == MouseEventKind::Moved && target.action.is_some(),
        };
        if let Some(item) = target.filter(follows).and_then(|target| target.item) {
            self.with_screen(|screen, _| screen.point(item));
        }
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn paste(&mut self, pasted: &str) {
        match &mut self.overlay {
            Some(Overlay::Prompt { field, .. }) => field.paste(pasted),
            Some(Overlay::Question { .. }) => {}
            None => {
                let flow = self.with_screen(|screen, cx| match screen.field() {
                    Some(field) => {
                        field.paste(pasted);
                        Flow::Stay
                    }
                    None => screen.submit(Action::Type, pasted, cx),
                });
                self.follow(flow);
            }
        }
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => return,
            Flow::Open(route) => {
                self.with_screen(|screen, _| screen.pause());
                self.stack.push(screens::open(route, &mut self.cx));
            }
            Flow::Switch(route) => {
                self.stack.clear();
                self.stack.push(screens::open(route, &mut self.cx));
            }
            Flow::NewGame(route) => {
                if let Some(kind) =
                    route.starts().filter(|&kind| self.cx.unfinished(kind).is_some())
                {
                    let text = format!(
                        "This replaces your unfinished game of {}. Go ahead?",
                        kind.title()
                    );
                    self.overlay =
                        Some(Overlay::Question { text, new_game: Some(Box::new(route)) });
                } else {
                    self.follow(Flow::Switch(route));
                }
            }
            Flow::Back => drop(self.stack.pop()),
            Flow::Quit => self.cx.emit(Effect::Quit),
            Flow::Ask(text) => self.overlay = Some(Overlay::Question { text, new_game: None }),
            Flow::Prompt(prompt) => {
                self.overlay = Some(Overlay::Prompt {
                    purpose: prompt.purpose,
                    label: prompt.label,
                    field: Field::offering(prompt.text),
                });
            }
        }
        // They belong to what was on the screen before.
        self.targets = Targets::default();
    }

    /// Gives up the unfinished game for a new one. The money won or lost at craps still counts.
    fn start(&mut self, route: Route) -> Flow {
        if let Some(kind) = route.starts() {
            if let Some(Save::Craps(left)) = self.cx.unfinished(kind)
                && !left.session.throws().is_empty()
            {
                self.cx.record(GameResult::Craps(left.into()));
            }
            self.cx.discard(kind);
        }
        Flow::Switch(route)
    }
}
