//! What a viewer says in the line mode.

use itertools::join;

use super::overlay::Overlay;
use super::table::watches_a_game;
use super::viewing::Viewing;
use super::{Layer, Shared, Viewer, strip};
use crate::plain::{Conversation, choosing};
use crate::session::GameEvent;
use crate::session::party::Party;
use crate::support::text::sentence;
use crate::tui::key_names::KeyNames;
use crate::tui::narration::Narration;
use crate::tui::screen::Heading;

impl Overlay {
    fn in_words(&self) -> String {
        match self {
            Self::Question { text, .. } if self.can_continue() => {
                format!("{text} Type yes, no or continue.")
            }
            Self::Question { text, .. } => format!("{text} Type yes or no."),
            Self::Prompt { prompt, .. } => match prompt.text() {
                "" => format!("{}? Type it, or cancel.", prompt.label),
                offer => {
                    format!("{}? Type it, or cancel. Enter alone means {offer}.", prompt.label)
                }
            },
        }
    }
}

impl<A: Viewing> Viewer<A> {
    /// That of the screen on top, with its heading and what a hosted table waits for.
    pub(super) fn narration(&mut self, shared: &Shared<'_, A>) -> Narration {
        let (scene, games) = (shared.scene(), self.games);
        let shows_the_game = self.shows_the_game(shared);
        let is_saving = !self.exports.is_empty();
        let screen = &mut self.top_mut().screen;
        let mut narration = screen.narrator().map(|its| its.narrate(scene)).unwrap_or_default();
        narration.is_busy |= is_saving || !screen.is_ready();
        if narration.opening.is_empty() && !narration.is_busy {
            let Heading { title, status } = screen.heading(scene);
            let parts = [title, status].into_iter().filter(|part| !part.is_empty());
            narration.opening = join(parts.map(sentence), " ");
        }
        if let Some(party) = scene.party().filter(|_| shows_the_game && !narration.is_busy) {
            let status = strip::status(games, party, scene, KeyNames::Words).in_full;
            if watches_a_game(scene) {
                narration.remarks.push(status);
            } else {
                narration.cue =
                    join([narration.cue, status].iter().filter(|it| !it.is_empty()), " ");
            }
        }
        narration
    }

    /// Says an event of the open game, which every screen has handled.
    pub(super) fn recount(&mut self, event: &GameEvent, shared: &Shared<'_, A>) {
        let Some(mut conversation) = self.conversation.take() else { return };
        let mut layers = std::iter::once(&mut self.root).chain(&mut self.stack);
        let news = layers.find_map(|layer| layer.screen.narrator()?.recount(event, shared.scene()));
        match news {
            Some(news) if self.shows_the_game(shared) => {
                let narration = self.narration(shared);
                self.top_mut().told.recount(&news, &narration, &mut conversation);
            }
            Some(news) if shared.session.awaits(shared.host.person()) => {
                conversation.say(&format!("{news} Your turn. Type back for the game."));
            }
            Some(news) => conversation.say(&news),
            None => {}
        }
        self.conversation = Some(conversation);
    }

    /// Says whatever is new. It returns whether that has closed a page, or so uncovered a screen.
    pub fn speak(&mut self, shared: &mut Shared<'_, A>) -> bool {
        let Some(mut conversation) = self.conversation.take() else { return false };
        if let Some(notice) = self.notice.take() {
            conversation.say(notice.text());
        }
        Self::read_news(&mut conversation, shared);
        let has_closed = if self.waiting.is_some() {
            conversation.settle(true);
            false
        } else {
            self.speak_of_screen(&mut conversation, shared)
        };
        self.conversation = Some(conversation);
        has_closed
    }

    /// What the disk refuses, and what has been said or done at a hosted table.
    fn read_news(conversation: &mut Conversation, shared: &Shared<'_, A>) {
        let failures: Vec<String> = shared.failures().iter().map(sentence).collect();
        let known = std::mem::replace(&mut conversation.failures, failures.clone());
        for failure in failures.iter().filter(|failure| !known.contains(failure)) {
            conversation.quote(failure);
        }
        let (party, me) = (shared.scene().party(), shared.host.person());
        let read = std::mem::replace(&mut conversation.log_read, party.map(Party::lines_noted));
        let Some((party, read)) = party.zip(read) else { return };
        for line in party.lines_after(read).filter(|line| line.subject != Some(me)) {
            match &line.speaker {
                Some(name) => conversation.quote(&format!("{name} says: {}", line.text)),
                None => conversation.say(&line.text),
            }
        }
    }

    pub(super) fn open_question(
        &self,
        conversation: &Conversation,
        shared: &Shared<'_, A>,
    ) -> Option<String> {
        let of_the_table = || {
            let (party, places) = (shared.session.party()?, shared.session.places());
            let query = party.query_for(shared.host.person(), &places)?;
            Some(format!("{} Type yes or no.", strip::question(&query, party)))
        };
        let own = self.overlay.as_ref().map(Overlay::in_words);
        own.or_else(|| conversation.picking.as_ref().map(choosing::question)).or_else(of_the_table)
    }

    fn speak_of_screen(
        &mut self,
        conversation: &mut Conversation,
        shared: &mut Shared<'_, A>,
    ) -> bool {
        let question = self.open_question(conversation, shared);
        if std::mem::replace(&mut conversation.question, question.clone()) != question {
            self.top_mut().told.forget_cue();
            conversation.say(question.as_deref().unwrap_or_default());
        }
        if let Some(question) = question {
            if conversation.is_unanswered() {
                conversation.say(&question);
            }
            conversation.settle(false);
            return false;
        }

        let narration = self.narration(shared);
        if !narration.is_page && !narration.is_busy {
            let covered = std::iter::once(&mut self.root).chain(&mut self.stack).rev().skip(1);
            covered.for_each(|Layer { told, .. }| told.cover());
        }
        self.top_mut().told.update(&narration, conversation);
        if narration.is_page {
            self.pop(shared);
            self.top_mut().told.forget_cue();
            return true;
        }
        if conversation.is_unanswered() && !narration.is_busy {
            // It has been asked for twice, or has changed nothing.
            let Narration { message, remarks, cue, .. } = &narration;
            let answers = [message.text(), remarks.last().map_or("", String::as_str), cue];
            conversation.say(answers.into_iter().find(|text| !text.is_empty()).unwrap_or("Done."));
        }
        conversation.settle(narration.is_busy);
        false
    }

    /// What has been said since the last time.
    pub fn take_speech(&mut self) -> Option<String> {
        Some(self.conversation.as_mut()?.take_output()).filter(|text| !text.is_empty())
    }
}
