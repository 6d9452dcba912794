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
use super::ssh::{self, Link, News, Server};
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

struct Terminal {
    link: Link,
    painter: Painter,
    size: Size,
    is_outdated: bool,
    /// The next frame is not drawn until the last has gone, so a slow guest skips frames.
    is_sending: bool,
}

impl Terminal {
    fn send_removal(&self) {
        let removal = self.painter.removal();
        if !removal.is_empty() {
            self.link.send(removal.into());
        }
    }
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
                if let Some(terminal) = self.terminals.remove(&id) {
                    terminal.send_removal();
                    terminal.link.dismiss(&farewell);
                }
            }
            ServerCommand::Close => {
                self.terminals.values().for_each(Terminal::send_removal);
                self.terminals.clear();
                self.server.iter_mut().for_each(Server::close);
            }
        }
    }

    pub fn hear(&mut self, news: News, app: &mut App) -> Vec<Effect> {
        let mut update = |event| app.update(Input::Server(event), Instant::now(), Timestamp::now());
        match news {
            News::Arrived { id, origin, abilities, size, link } => {
                let terminal = Terminal {
                    link,
                    painter: Painter::default(),
                    size,
                    is_outdated: true,
                    is_sending: false,
                };
                self.terminals.insert(id, terminal);
                update(ServerEvent::Arrived { id, origin, abilities, size })
            }
            News::Typed(id, events) => {
                let Some(terminal) = self.terminals.get_mut(&id) else { return Vec::new() };
                terminal.is_outdated = true;
                let handle = |event: Event| {
                    if let Event::Resize(width, height) = event {
                        terminal.size = Size::new(width, height);
                        // A window larger than the limit has changed even if this size has not.
                        terminal.painter.forget();
                    } else if event == Event::FocusGained {
                        terminal.painter.note_focus();
                    }
                    update(ServerEvent::Typed(id, event))
                };
                events.into_iter().flat_map(handle).collect()
            }
            News::Answered(id, support) => {
                self.terminals.entry(id).and_modify(|terminal| terminal.is_outdated = true);
                update(ServerEvent::Answered(id, support))
            }
            News::Sent(id) => {
                self.terminals.entry(id).and_modify(|terminal| terminal.is_sending = false);
                Vec::new()
            }
            News::Left(id) => {
                self.terminals.remove(&id);
                update(ServerEvent::Left(id))
            }
        }
    }

    pub fn outdate(&mut self) {
        self.terminals.values_mut().for_each(|terminal| terminal.is_outdated = true);
    }

    pub fn draw(&mut self, app: &mut App) {
        for (&id, terminal) in self
            .terminals
            .iter_mut()
            .filter(|(_, terminal)| terminal.is_outdated && !terminal.is_sending)
        {
            let mut frame = Vec::new();
            let draw = |buffer: &mut _| app.draw_guest(id, buffer).unwrap_or_default();
            if terminal.painter.paint(terminal.size, &mut frame, draw).is_ok() {
                terminal.link.send(frame);
                terminal.is_outdated = false;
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
