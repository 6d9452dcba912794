//! The bell and the window's title, which reach somebody who is looking elsewhere.

use std::io::{self, Write};

const BELL: &str = "\x07";
const PUSH_TITLE: &str = "\x1b[22;0t";
/// The title is emptied first, for terminals that keep no stack of titles.
const POP_TITLE: &str = "\x1b]0;\x1b\\\x1b[23;0t";

#[derive(Default)]
pub struct Alert {
    /// The alert of the last frame.
    text: Option<&'static str>,
    /// The user's own title is on the terminal's stack.
    has_pushed: bool,
}

impl Alert {
    /// A frame that is painted in full sets the title again, since a shell may have changed it.
    pub fn paint(
        &mut self,
        text: Option<&'static str>,
        is_full_frame: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let last = std::mem::replace(&mut self.text, text);
        let Some(text) = text else {
            out.write_all(self.removal().as_bytes())?;
            self.note_removal();
            return Ok(());
        };
        let had_pushed = std::mem::replace(&mut self.has_pushed, true);
        if !had_pushed {
            out.write_all(PUSH_TITLE.as_bytes())?;
        }
        if !had_pushed || is_full_frame || last != Some(text) {
            write!(out, "\x1b]0;{text}\x1b\\")?;
        }
        if last.is_none() {
            out.write_all(BELL.as_bytes())?;
        }
        Ok(())
    }

    /// What gives the user their title back.
    pub const fn removal(&self) -> &'static str {
        if self.has_pushed { POP_TITLE } else { "" }
    }

    /// The terminal has been sent the [removal](Self::removal).
    pub const fn note_removal(&mut self) {
        self.has_pushed = false;
    }
}
