//! The two ways in which the arcade can use its own terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Sender};

use ratatui::layout::Size;

use super::terminal::Terminal;
use super::{Message, abilities, input};
use crate::app::{App, Input};
use crate::games::console;

pub enum Mode {
    FullScreen(Box<Terminal>),
    /// The terminal is left as it is, so it echoes and edits each line itself.
    Lines {
        /// Lets one more line be read, so that an endless input takes no memory.
        permits: Sender<()>,
        is_reading: bool,
    },
}

/// The reader is never joined, since it may be waiting for a line.
fn forward_lines(sender: Sender<Message>) -> io::Result<Sender<()>> {
    let (permits, permitted) = mpsc::channel();
    std::thread::Builder::new().spawn(move || {
        for () in permitted {
            let line = console::next_command(&mut io::stdin().lock()).ok().flatten();
            let has_ended = line.is_none();
            if sender.send(Message::Input(Input::Line(line))).is_err() || has_ended {
                return;
            }
        }
    })?;
    Ok(permits)
}

/// Writes whole lines.
pub fn say(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())
}

impl Mode {
    pub fn can_fill_the_screen(may_use_stdin: bool) -> bool {
        io::stdout().is_terminal() && (may_use_stdin || io::stdin().is_terminal())
    }

    pub fn open(is_plain: bool, sender: Sender<Message>) -> io::Result<Self> {
        if is_plain {
            return Ok(Self::Lines { permits: forward_lines(sender)?, is_reading: false });
        }
        let terminal = Box::new(Terminal::open()?);
        input::forward(sender)?;
        Ok(Self::FullScreen(terminal))
    }

    pub fn size(&self) -> io::Result<Size> {
        match self {
            Self::FullScreen(_) => Terminal::size(),
            Self::Lines { .. } => Ok(abilities::USUAL_WINDOW),
        }
    }

    /// Sees an input on its way to the arcade.
    pub fn note(&mut self, input: &Input) {
        match (self, input) {
            (Self::FullScreen(terminal), Input::Answer(_)) => terminal.painter.note_answer(),
            (Self::FullScreen(terminal), Input::Terminal(crossterm::event::Event::FocusGained)) => {
                terminal.painter.note_focus();
            }
            (Self::Lines { is_reading, .. }, Input::Line(_)) => *is_reading = false,
            _ => {}
        }
    }

    /// The process runs again after being stopped.
    #[cfg(unix)]
    pub fn resume(&mut self) -> io::Result<()> {
        if let Self::FullScreen(terminal) = self { terminal.enter() } else { Ok(()) }
    }

    /// Shows the arcade as it now stands, or reads the line that it waits for.
    pub fn present(&mut self, app: &mut App, is_outdated: bool) -> io::Result<()> {
        match self {
            Self::FullScreen(terminal) if is_outdated => terminal.draw(app)?,
            Self::Lines { permits, is_reading } if !*is_reading && app.wants_a_line() => {
                *is_reading = permits.send(()).is_ok();
            }
            _ => {}
        }
        Ok(())
    }
}
