//! What has been said of one screen, so that only what is new is said next.

use std::mem::replace;

use itertools::Itertools;

use super::Conversation;
use super::choosing::{described, labels, numbered};
use crate::tui::narration::{Choice, Narration};

/// For choices that have been read out before.
pub const CHOOSE: &str = "Type a number or a word, or list.";

#[derive(Default)]
pub struct Told {
    is_in_view: bool,
    remarks: Vec<String>,
    quotation: String,
    choices: Vec<Choice>,
    cue: String,
    /// It was the last thing said, after an event.
    is_cue_fresh: bool,
}

pub fn list(choices: &[Choice]) -> String {
    numbered(choices.iter().map(described))
}

impl Told {
    /// Another screen has been spoken of, so this one is introduced again when it is back.
    pub fn cover(&mut self) {
        self.is_in_view = false;
        self.quotation.clear();
        self.cue.clear();
    }

    /// It is said again after a page or a question, for whoever has lost the thread.
    pub fn forget_cue(&mut self) {
        if !self.is_cue_fresh {
            self.cue.clear();
        }
    }

    /// Says an event of the game, and with it what is wanted next.
    pub fn recount(&mut self, news: &str, narration: &Narration, conversation: &mut Conversation) {
        self.open(narration, conversation);
        let is_last =
            !narration.is_busy && narration.remarks.iter().all(|its| self.remarks.contains(its));
        self.remarks
            .retain(|its| narration.remarks.contains(its) || narration.changes.contains(its));
        self.cue = if is_last { narration.cue.clone() } else { String::new() };
        self.is_cue_fresh = true;
        conversation.say(&format!("{news} {}", self.cue));
    }

    fn open(&mut self, narration: &Narration, conversation: &mut Conversation) {
        if !replace(&mut self.is_in_view, true) {
            conversation.say(&narration.opening);
            self.remarks.extend_from_slice(&narration.changes);
        }
    }

    pub fn update(&mut self, narration: &Narration, conversation: &mut Conversation) {
        let Narration { remarks, changes, message, quotation, choices, cue, is_busy, .. } =
            narration;
        if narration.opening.is_empty() && !self.is_in_view {
            return;
        }
        self.is_cue_fresh = false;
        let is_arriving = !self.is_in_view;
        self.open(narration, conversation);
        let all = [&changes[..], remarks, &[message.text().to_owned()]].concat();
        for remark in all.iter().filter(|remark| !self.remarks.contains(remark)) {
            conversation.say(remark);
        }
        // What is being worked out again is not news when it comes back.
        self.remarks = if *is_busy {
            [std::mem::take(&mut self.remarks), all].concat().into_iter().unique().collect()
        } else {
            all
        };
        if replace(&mut self.quotation, quotation.clone()) != *quotation {
            conversation.quote(quotation);
        }
        if *is_busy {
            return;
        }
        let is_listed = self.update_choices(choices, conversation);
        let has_changed = replace(&mut self.cue, cue.clone()) != *cue;
        match (cue.is_empty(), is_listed) {
            (true, true) => conversation.say("Type a number or a word."),
            (_, false) if is_arriving && !choices.is_empty() => {
                conversation.say(CHOOSE);
            }
            _ if has_changed || is_listed => conversation.say(cue),
            _ => {}
        }
    }

    /// Says whether they have been read out. Changes that nobody has asked for are not.
    fn update_choices(&mut self, choices: &[Choice], conversation: &mut Conversation) -> bool {
        if !conversation.is_answering() && !self.choices.is_empty() && !choices.is_empty() {
            return false;
        }
        let before = replace(&mut self.choices, choices.to_vec());
        if labels(&before) != labels(choices) {
            conversation.say(&list(choices));
            return !choices.is_empty();
        }
        let changed = before.iter().zip(choices).filter(|(old, new)| old.detail != new.detail);
        let is_the_answer = conversation.is_unanswered();
        for (_, choice) in changed.filter(|_| is_the_answer) {
            conversation.say(&format!("{}.", described(choice)));
        }
        false
    }
}
