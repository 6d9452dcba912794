//! What a viewer does with a line in the line mode. Each comes to what a key or a click would.

use super::overlay::{Answer, Overlay};
use super::table::watches_a_game;
use super::viewing::Viewing;
use super::{Shared, Viewer};
use crate::plain::choosing::{self, Miss};
use crate::plain::phrases::{self, Word};
use crate::plain::{self, Conversation, Told};
use crate::session::Request;
use crate::store::keys::Action;
use crate::support::text::{excerpt, printable, suggestion};
use crate::tui::context::Context;
use crate::tui::narration::{self, Choice, Narration, Object, Phrase};
use crate::tui::screen::{Event, Flow};
use crate::tui::widgets::message::Message;

impl<A: Viewing> Viewer<A> {
    /// None is the end of the input.
    pub fn queue_line(&mut self, line: Option<String>) {
        if let Some(conversation) = &mut self.conversation {
            conversation.queue(line);
        }
    }

    pub fn wants_a_line(&self) -> bool {
        self.conversation.as_ref().is_some_and(Conversation::wants_a_line)
    }

    pub(super) fn take_line(
        &mut self,
        conversation: &mut Conversation,
        shared: &mut Shared<'_, A>,
    ) {
        let Some(line) = conversation.take_line().map(|line| printable(&line)) else {
            conversation.pass();
            return shared.host.quit();
        };
        let _stay = self.tell(Event::Hurry, shared);
        let question = self.open_question(conversation, shared);
        let outcome = match (Word::of(&line), question) {
            _ if line.chars().count() > A::LONGEST_TEXT => Err("that line is too long".to_owned()),
            (Some(Word::Again), _) => return conversation.repeat(),
            (Some(Word::Quit), _) => {
                conversation.pass();
                return self.quit(shared);
            }
            (Some(Word::Help | Word::List), Some(question)) => return conversation.say(&question),
            (Some(Word::Back | Word::Cancel), _)
                if self.overlay.is_some() || conversation.picking.is_some() =>
            {
                conversation.picking = None;
                conversation.say("Cancelled.");
                return self.answer(Answer::Cancel, shared);
            }
            _ if self.overlay.is_some() => return self.answer_in_words(&line, shared),
            _ => match conversation.picking.take() {
                Some(choice) => match choosing::value(&choice, &line) {
                    Ok(value) => return self.pick(&choice, value, shared),
                    Err(miss) => {
                        conversation.picking = Some(choice);
                        Err(miss.to_string())
                    }
                },
                None => self.obey(&line, conversation, shared),
            },
        };
        if let Err(why) = outcome {
            self.notice = Some(Message::complaint(why));
        }
    }

    fn answer_in_words(&mut self, line: &str, shared: &mut Shared<'_, A>) {
        let answer = match (&mut self.overlay, Word::of(line)) {
            (Some(Overlay::Prompt { prompt, .. }), _) => {
                if !line.is_empty() {
                    prompt.replace_text(line.to_owned());
                }
                Answer::Confirm
            }
            (_, Some(Word::Yes)) => Answer::Yes,
            (_, Some(Word::No)) => Answer::No,
            (Some(overlay), Some(Word::Continue)) if overlay.can_continue() => Answer::Confirm,
            _ => return,
        };
        self.answer(answer, shared);
    }

    /// The screen's own, and those of every screen.
    fn phrases(narration: &Narration, shared: &Shared<'_, A>) -> Vec<Phrase> {
        let for_a_watcher = watches_a_game(shared.scene()).then_some(phrases::ASK_FOR_A_SEAT);
        narration.phrases.iter().copied().chain(phrases::COMMON).chain(for_a_watcher).collect()
    }

    fn is_bound(&self, action: Action, shared: &Shared<'_, A>) -> bool {
        let bindings = self.all_bindings(&self.controls(shared), shared);
        bindings.iter().any(|binding| binding.actions.contains(&action))
    }

    fn obey(
        &mut self,
        line: &str,
        conversation: &mut Conversation,
        shared: &mut Shared<'_, A>,
    ) -> Result<(), String> {
        let narration = self.narration(shared);
        let (choices, mut phrases) = (&narration.choices, Self::phrases(&narration, shared));
        match Word::of(line) {
            Some(word @ (Word::Yes | Word::No)) if Self::is_asked(shared) => {
                self.follow(Flow::Request(Request::Answer { agrees: word == Word::Yes }), shared);
            }
            Some(Word::Help) => {
                phrases.retain(|phrase| match (phrase.action, phrase.object) {
                    (Some(action), Object::Nothing | Object::Text) => self.is_bound(action, shared),
                    _ => true,
                });
                conversation.say(&phrases::help(&phrases, !choices.is_empty()));
            }
            Some(Word::Cancel) => return Err("there is no question to cancel".to_owned()),
            Some(Word::List) if !choices.is_empty() => conversation.say(&plain::list(choices)),
            Some(Word::Back | Word::Menu)
                if shared.session.table().is_none() && self.stack.is_empty() =>
            {
                self.root.told = Told::default();
            }
            Some(Word::Menu) if shared.session.table().is_none() => {
                while !self.stack.is_empty() {
                    self.pop(shared);
                }
                self.root.told = Told::default();
            }
            Some(Word::Back | Word::Menu) => self.act(Action::Back, shared),
            _ => return self.understand(line, &narration, &phrases, conversation, shared),
        }
        Ok(())
    }

    /// The surer readings of a line come first.
    fn understand(
        &mut self,
        line: &str,
        Narration { choices, cue, .. }: &Narration,
        phrases: &[Phrase],
        conversation: &mut Conversation,
        shared: &mut Shared<'_, A>,
    ) -> Result<(), String> {
        let labels = choosing::labels(choices);
        let chosen =
            |typed| choosing::by_number_or_words(&labels, typed).map(|place| &choices[place]);
        if let Some(place) = choosing::exactly(&labels, line) {
            self.choose(&choices[place], conversation, shared);
        } else if let Some((phrase, rest)) =
            phrases::find(phrases, if line.is_empty() { "next" } else { line })
        {
            match (phrase.object, rest) {
                (Object::Choice, "") => return Err("add a choice's number or name".to_owned()),
                (Object::Choice, _) => {
                    self.point_at(chosen(rest).map_err(|miss| miss.to_string())?, shared);
                }
                _ => {}
            }
            let Some(action) = phrase.action.filter(|&action| self.is_bound(action, shared)) else {
                return Err("that cannot be done now".to_owned());
            };
            self.act(action, shared);
            if phrase.object == Object::Text && !rest.is_empty() && self.overlay.is_some() {
                self.type_at_prompt(rest, shared);
            }
        } else if let Some(flow) = self.let_screen_hear(line, shared) {
            self.follow(flow, shared);
        } else if line.is_empty() || line.to_lowercase().starts_with("whose turn") {
            conversation.say(if cue.is_empty() && !choices.is_empty() {
                plain::CHOOSE
            } else {
                cue
            });
        } else if let asked = phrases::without_preamble(line)
            && let Some(flow) = Some(asked)
                .filter(|&asked| asked != line)
                .and_then(|asked| self.let_screen_hear(asked, shared))
        {
            self.follow(flow, shared);
        } else if let Some(Ok(choice)) = line.strip_prefix("about ").map(chosen) {
            let about = format!("{}. {}", choosing::described(choice), choice.about);
            self.follow(narration::answer(about), shared);
        } else {
            match (chosen(line), choosing::with_value(choices, line)) {
                (Ok(choice), _) => self.choose(choice, conversation, shared),
                (_, Some((place, Ok(value)))) => self.pick(&choices[place], value, shared),
                (_, Some((_, Err(miss)))) | (Err(miss @ Miss::Several(_)), _) => {
                    return Err(miss.to_string());
                }
                (Err(miss @ Miss::OutOfRange(1..)), _) => return Err(miss.to_string()),
                _ => {
                    let words = phrases.iter().flat_map(|its| its.words[0].split(", "));
                    let known = words
                        .filter(|word| !word.contains(' '))
                        .chain(labels.iter().map(String::as_str));
                    let (typed, guess) = (excerpt(line), suggestion(line, known));
                    return Err(format!(
                        "\"{typed}\" means nothing here{guess}. Type help for what does"
                    ));
                }
            }
        }
        Ok(())
    }

    fn type_at_prompt(&mut self, text: &str, shared: &mut Shared<'_, A>) {
        if let Some(Overlay::Prompt { prompt, .. }) = &mut self.overlay {
            prompt.replace_text(text.to_owned());
            // It was advice on what to type.
            self.notice = None;
            self.answer(Answer::Confirm, shared);
        }
    }

    fn let_screen_hear(&mut self, line: &str, shared: &mut Shared<'_, A>) -> Option<Flow> {
        let Shared { session, host } = shared;
        let layer = self.stack.last_mut().unwrap_or(&mut self.root);
        layer
            .screen
            .narrator()?
            .hear(line, &mut Context { session, host, personal: &mut self.personal })
    }

    fn point_at(&mut self, choice: &Choice, shared: &mut Shared<'_, A>) {
        if let Some(item) = &choice.target.item {
            self.send(Event::Point(item), shared);
        }
    }

    fn choose(
        &mut self,
        choice: &Choice,
        conversation: &mut Conversation,
        shared: &mut Shared<'_, A>,
    ) {
        if !choice.values.is_empty() {
            conversation.picking = Some(choice.clone());
            return;
        }
        self.point_at(choice, shared);
        if let Some(action) = choice.target.action {
            self.act(action, shared);
        }
    }

    fn pick(&mut self, choice: &Choice, value: usize, shared: &mut Shared<'_, A>) {
        self.point_at(choice, shared);
        self.send(Event::Action(Action::Pick(value)), shared);
    }
}
