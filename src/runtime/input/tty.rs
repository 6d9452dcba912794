//! A Unix terminal, read directly. crossterm's reader spins once the terminal has closed.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::time::Instant;

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Keyboard;
use super::decoder::Decoder;
use crate::tui::look::Support;

pub struct Tty {
    file: File,
    decoder: Decoder,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        // With input piped in, as for `review -`, keys come from the controlling terminal.
        let file = if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()?.into()
        } else {
            File::open("/dev/tty")?
        };
        Ok(Self { file, decoder: Decoder::new(usize::MAX) })
    }

    /// Says whether there is something to read by then, if only the end.
    fn is_readable_by(&self, deadline: Instant) -> io::Result<bool> {
        let mut watched = [PollFd::new(&self.file, PollFlags::IN)];
        rustix::io::retry_on_intr(|| {
            let wait = Timespec::try_from(deadline.saturating_duration_since(Instant::now()));
            poll(&mut watched, Some(&wait.unwrap_or_default()))
        })?;
        // macOS cannot poll /dev/tty, and answers at once with another flag.
        Ok(watched[0].revents().intersects(PollFlags::IN | PollFlags::HUP))
    }
}

impl Keyboard for Tty {
    fn take_answer(&mut self) -> Option<Support> {
        self.decoder.take_answer()
    }

    fn next_events(&mut self) -> io::Result<Vec<Event>> {
        if let Some(deadline) = self.decoder.deadline()
            && !self.is_readable_by(deadline)?
        {
            return Ok(self.decoder.time_out());
        }
        let mut bytes = [0; 4096];
        match self.file.read(&mut bytes) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(length) => Ok(self.decoder.decode(&bytes[..length], Instant::now())),
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(Vec::new()),
            // An earlier program left the terminal non-blocking.
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                let _ = poll(&mut [PollFd::new(&self.file, PollFlags::IN)], None);
                Ok(Vec::new())
            }
            Err(error) => Err(error),
        }
    }
}
