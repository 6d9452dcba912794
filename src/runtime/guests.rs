//! The guests' terminals, as the event loop sees them. Nothing here ever waits for a guest.

use std::collections::BTreeMap;
use std::net::TcpListener;
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::Event;
use jiff::Timestamp;
use ratatui::layout::Size;

use super::Message;
use super::painter::Painter;
use super::ssh::{self, Lines, Link, News, Server};
use crate::app::{App, Input, ServerEvent};
use crate::session::ServerCommand;
use crate::session::host::Effect;
use crate::session::party::GuestId;
use crate::store::data::DataDir;
use crate::store::listen::Listen;

/// Whether an address that the player gave can be listened on.
pub fn check(listen: Option<Listen>) -> Result<(), ssh::Error> {
    listen.map_or(Ok(()), |listen| {
        TcpListener::bind(listen.0).map(drop).map_err(|error| ssh::Error::listen(listen, &error))
    })
}

struct Screen {
    painter: Painter,
    size: Size,
    is_outdated: bool,
}

enum Mode {
    FullScreen(Box<Screen>),
    Lines(Lines),
}

struct Terminal {
    link: Link,
    mode: Mode,
    /// Nothing more is sent until the last has gone, so a slow guest skips frames.
    is_sending: bool,
}

impl Terminal {
    fn outdate(&mut self) {
        if let Mode::FullScreen(screen) = &mut self.mode {
            screen.is_outdated = true;
        }
    }

    /// What the arcade hears of an event.
    fn take(&mut self, id: GuestId, event: Event) -> Vec<ServerEvent> {
        let screen = match &mut self.mode {
            Mode::FullScreen(screen) => screen,
            Mode::Lines(lines) => return as_events(id, lines.take(&event)),
        };
        screen.is_outdated = true;
        if let Event::Resize(width, height) = event {
            screen.size = Size::new(width, height);
            // A window larger than the limit has changed even if this size has not.
            screen.painter.forget();
        } else if event == Event::FocusGained {
            screen.painter.note_focus();
        }
        vec![ServerEvent::Typed(id, event)]
    }

    /// A frame or some lines, if there is anything new.
    fn next_output(&mut self, id: GuestId, app: &mut App) -> Option<Vec<u8>> {
        match &mut self.mode {
            Mode::FullScreen(screen) if screen.is_outdated => {
                let mut frame = Vec::new();
                let draw = |buffer: &mut _| app.draw_guest(id, buffer).unwrap_or_default();
                screen.painter.paint(screen.size, &mut frame, draw).ok()?;
                screen.is_outdated = false;
                Some(frame)
            }
            Mode::FullScreen(_) => None,
            Mode::Lines(lines) => Some(lines.take_unsent()).filter(|text| !text.is_empty()),
        }
    }

    /// What must come before a farewell.
    fn send_the_rest(&mut self) {
        let rest = match &mut self.mode {
            Mode::FullScreen(screen) => screen.painter.removal().into(),
            Mode::Lines(lines) => lines.take_unsent(),
        };
        if !rest.is_empty() {
            self.link.send(rest);
        }
    }
}

fn as_events(id: GuestId, lines: Vec<Option<String>>) -> Vec<ServerEvent> {
    lines.into_iter().map(|line| ServerEvent::Line(id, line)).collect()
}

pub struct Guests {
    data: DataDir,
    messages: Sender<Message>,
    server: Option<Server>,
    terminals: BTreeMap<GuestId, Terminal>,
}

impl Guests {
    pub const fn new(data: DataDir, messages: Sender<Message>) -> Self {
        Self { data, messages, server: None, terminals: BTreeMap::new() }
    }

    pub fn execute(&mut self, command: ServerCommand) {
        match command {
            ServerCommand::Open { listen, may_move, code } => {
                // Waits for the last table to let go of its port.
                self.server = None;
                let messages = self.messages.clone();
                let tell = move |news| drop(messages.send(Message::Ssh(news)));
                let opened = Server::start(listen, may_move, code, &self.data, tell).map(
                    |(server, invitation)| {
                        self.server = Some(server);
                        invitation
                    },
                );
                let event = ServerEvent::Opened(opened.map_err(|error| error.to_string()));
                let _ = self.messages.send(Message::Input(Input::Server(event)));
            }
            ServerCommand::Admit(code) => {
                self.server.iter().for_each(|server| server.admit(code.clone()));
            }
            ServerCommand::Dismiss(id, farewell) => {
                if let Some(mut terminal) = self.terminals.remove(&id) {
                    terminal.send_the_rest();
                    terminal.link.dismiss(&farewell);
                }
            }
            ServerCommand::Close => {
                self.terminals.values_mut().for_each(Terminal::send_the_rest);
                self.terminals.clear();
                self.server.iter_mut().for_each(Server::close);
            }
        }
    }

    pub fn hear(&mut self, news: News, app: &mut App) -> Vec<Effect> {
        let update = |event| app.update(Input::Server(event), Instant::now(), Timestamp::now());
        self.events_of(news).into_iter().flat_map(update).collect()
    }

    fn events_of(&mut self, news: News) -> Vec<ServerEvent> {
        match news {
            News::Arrived { id, origin, abilities, size, has_pty, link } => {
                let mode = if abilities.is_plain {
                    Mode::Lines(Lines::new(has_pty))
                } else {
                    let painter = Painter::default();
                    Mode::FullScreen(Box::new(Screen { painter, size, is_outdated: true }))
                };
                self.terminals.insert(id, Terminal { link, mode, is_sending: false });
                vec![ServerEvent::Arrived { id, origin, abilities, size }]
            }
            News::Typed(id, events) => match self.terminals.get_mut(&id) {
                Some(terminal) => {
                    events.into_iter().flat_map(|event| terminal.take(id, event)).collect()
                }
                None => Vec::new(),
            },
            News::Ended(id) => {
                self.lines(id).map_or_else(Vec::new, |lines| as_events(id, lines.finish()))
            }
            News::Answered(id, support) => {
                self.terminals.entry(id).and_modify(Terminal::outdate);
                vec![ServerEvent::Answered(id, support)]
            }
            News::Sent(id) => {
                self.terminals.entry(id).and_modify(|terminal| terminal.is_sending = false);
                Vec::new()
            }
            News::Left(id) => {
                self.terminals.remove(&id);
                vec![ServerEvent::Left(id)]
            }
        }
    }

    fn lines(&mut self, id: GuestId) -> Option<&mut Lines> {
        if let Mode::Lines(lines) = &mut self.terminals.get_mut(&id)?.mode {
            Some(lines)
        } else {
            None
        }
    }

    pub fn say(&mut self, id: GuestId, text: &str) {
        if let Some(lines) = self.lines(id) {
            lines.say(text);
        }
    }

    pub fn outdate(&mut self) {
        self.terminals.values_mut().for_each(Terminal::outdate);
    }

    pub fn draw(&mut self, app: &mut App) {
        for (&id, terminal) in self.terminals.iter_mut().filter(|(_, its)| !its.is_sending) {
            if let Some(output) = terminal.next_output(id, app) {
                terminal.link.send(output);
                terminal.is_sending = true;
            }
        }
    }
}

impl Drop for Guests {
    /// The guests are told that the table has closed, and the server gives them a moment to hear it.
    fn drop(&mut self) {
        self.execute(ServerCommand::Close);
    }
}
