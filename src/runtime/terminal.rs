//! The terminal in full-screen mode, put back as it was when this is dropped.

use std::io::{self, BufWriter, stdout};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::abilities;
use super::painter::Painter;
use crate::app::App;
use crate::tui::drawn::Drawn;

/// Leaving twice would move the cursor back over whatever was printed in between.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);
/// The painter's [removal](Painter::removal), which a panic needs too.
static REMOVAL: Mutex<String> = Mutex::new(String::new());

pub struct Terminal {
    pub painter: Painter,
    has_mouse: bool,
}

/// Undoes every mode. Each step is tried, since the terminal may be half gone.
pub fn restore() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        // Taken, since a second pop would take a title that is not ours off the stack.
        let removal = REMOVAL.lock().map(|mut removal| std::mem::take(&mut *removal));
        let _ = execute!(stdout(), Print(removal.unwrap_or_default()));
        let _ = execute!(stdout(), EndSynchronizedUpdate, DisableMouseCapture);
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        // On Windows, crossterm reads the keys, and would take an answer for some.
        let painter = if cfg!(unix) { Painter::default() } else { Painter::deaf() };
        let mut terminal = Self { painter, has_mouse: false };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Sets the modes, and has the next frame drawn in full.
    pub fn enter(&mut self) -> io::Result<()> {
        // A shell resets the modes of a job that was stopped from outside.
        disable_raw_mode()?;
        enable_raw_mode()?;
        if !IS_ENTERED.swap(true, Ordering::SeqCst) {
            self.painter.note_removal();
            execute!(stdout(), EnterAlternateScreen)?;
        }
        // On Windows a paste is told from typing by its speed instead.
        if cfg!(unix) {
            execute!(stdout(), EnableBracketedPaste)?;
        }
        self.has_mouse = false;
        self.painter.forget();
        Ok(())
    }

    pub fn size() -> io::Result<Size> {
        crossterm::terminal::size().map(|(columns, rows)| abilities::window_size(columns, rows))
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if !IS_ENTERED.load(Ordering::SeqCst) {
            return Ok(());
        }
        match (std::mem::replace(&mut self.has_mouse, app.wants_mouse()), self.has_mouse) {
            (false, true) => execute!(stdout(), EnableMouseCapture)?,
            (true, false) => execute!(stdout(), DisableMouseCapture)?,
            _ => {}
        }
        self.paint(|buffer| app.draw(buffer))
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer) -> Drawn) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, stdout());
        let painted = self.painter.paint(Self::size()?, &mut out, draw);
        if let Ok(mut removal) = REMOVAL.lock() {
            *removal = self.painter.removal();
        }
        painted
    }

    /// Asks the terminal to put text on the clipboard (OSC 52).
    pub fn copy(text: &str) -> io::Result<()> {
        execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}
