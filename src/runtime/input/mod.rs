//! Reads the keyboard and the mouse on a thread of its own.

#[cfg(any(not(unix), test))]
mod console;
#[cfg(any(unix, feature = "ssh"))]
pub mod decoder;
#[cfg(any(unix, feature = "ssh"))]
mod sequence;
#[cfg(unix)]
mod tty;

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::Event;

use super::Message;
use crate::app::Input;
use crate::tui::look::Support;

/// The reader is never joined, since it may be waiting for a key. When it stops by itself the
/// terminal has gone, and the arcade ends whether or not a signal says so.
pub fn forward(sender: Sender<Message>) -> io::Result<()> {
    #[cfg(unix)]
    let mut keyboard = tty::Tty::open()?;
    #[cfg(not(unix))]
    let mut keyboard = console::Console;
    let send = move |message| sender.send(message).is_ok();
    std::thread::Builder::new().spawn(move || {
        while let Ok(events) = keyboard.next_events() {
            let answer = keyboard.take_answer().map(Input::Answer);
            let mut inputs = answer.into_iter().chain(events.into_iter().map(Input::Terminal));
            if !inputs.all(|input| send(Message::Input(input))) {
                return;
            }
        }
        send(Message::Quit);
    })?;
    Ok(())
}

trait Keyboard {
    /// Waits for input, and gives what has come. That may be nothing that the arcade knows.
    fn next_events(&mut self) -> io::Result<Vec<Event>>;

    /// What the terminal has said of its pictures meanwhile.
    fn take_answer(&mut self) -> Option<Support> {
        None
    }
}
