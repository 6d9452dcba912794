//! One person's lines, in and out.

use std::collections::VecDeque;

use super::speech::spoken;
use crate::support::text::printable;
use crate::tui::narration::Choice;

#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Nothing has been said yet, or more is on its way.
    #[default]
    Busy,
    /// The same for the answer to a line.
    Answering {
        has_spoken: bool,
    },
    Listening,
}

#[derive(Default)]
pub struct Conversation {
    /// What has been typed and not yet taken. None is the end of the input.
    typed: VecDeque<Option<String>>,
    stage: Stage,
    /// What is yet to be written.
    output: String,
    /// The latest answer or news, for `again`.
    latest: String,
    /// The next thing to be said begins another.
    is_latest_whole: bool,
    /// The choice whose value is being asked for.
    pub picking: Option<Choice>,
    /// The open question, as it was put.
    pub question: Option<String>,
    /// How many lines of a table's log have been said.
    pub log_read: Option<usize>,
    /// What the disk has been said to refuse.
    pub failures: Vec<String>,
}

impl Conversation {
    pub fn queue(&mut self, line: Option<String>) {
        self.typed.push_back(line);
    }

    pub fn wants_a_line(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn has_a_line(&self) -> bool {
        self.stage == Stage::Listening && !self.typed.is_empty()
    }

    /// None at the end of the input.
    pub fn take_line(&mut self) -> Option<String> {
        self.stage = Stage::Answering { has_spoken: false };
        self.typed.pop_front()?
    }

    pub const fn is_answering(&self) -> bool {
        matches!(self.stage, Stage::Answering { .. })
    }

    pub fn is_unanswered(&self) -> bool {
        self.stage == Stage::Answering { has_spoken: false }
    }

    /// The line needs no answer.
    pub const fn pass(&mut self) {
        self.stage = Stage::Busy;
    }

    pub fn settle(&mut self, is_busy: bool) {
        self.stage = match self.stage {
            _ if !is_busy => Stage::Listening,
            Stage::Listening => Stage::Busy,
            stage => stage,
        };
        self.is_latest_whole |= !is_busy;
    }

    /// Empty lines are left out.
    pub fn say(&mut self, text: &str) {
        text.lines().for_each(|line| self.write(&spoken(line)));
    }

    /// Writes somebody's own words as they are.
    pub fn quote(&mut self, line: &str) {
        self.write(&printable(line));
    }

    fn write(&mut self, line: &str) {
        if line.is_empty() {
            return;
        }
        if std::mem::take(&mut self.is_latest_whole) {
            self.latest.clear();
        }
        if let Stage::Answering { has_spoken } = &mut self.stage {
            *has_spoken = true;
        }
        for text in [&mut self.output, &mut self.latest] {
            text.extend([line, "\n"]);
        }
    }

    pub fn repeat(&mut self) {
        self.output.push_str(&self.latest);
        self.pass();
    }

    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }
}
