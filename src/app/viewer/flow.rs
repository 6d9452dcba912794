//! What a viewer does when a screen asks for something.

use super::opening::{Purpose, Waiting};
use super::overlay::{Company, OnText, OnYes, Overlay};
use super::viewing::Viewing;
use super::{Layer, Shared, Viewer};
use crate::app::screens::{Arrival, Lobby};
use crate::session::party::Person;
use crate::tui::export;
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Event, Flow, Screen, SharedScreen};
use crate::tui::target::Targets;
use crate::tui::widgets::message::Message;

impl<A: Viewing> Viewer<A> {
    pub fn follow(&mut self, flow: Flow, shared: &mut Shared<'_, A>) {
        let is_at_the_table = shared.scene().party().is_some() && self.shows_the_game(shared);
        match (flow, shared.host.machine()) {
            (Flow::Stay, _) => return,
            (Flow::Open(screen), _) => match A::host_screen(screen) {
                Some(screen) => self.push(screen, shared),
                None => self.follow(Flow::host_only(), shared),
            },
            (Flow::Show(screen), _) => self.push(A::shared_screen(screen), shared),
            (Flow::Rules(kind), _) => {
                let rules = self.games.get(kind).map(|game| game.rules(shared.scene()));
                self.follow(rules.map_or(Flow::Stay, Flow::show), shared);
            }
            (Flow::NewGame(game), Some(_)) => {
                self.claim(game.kind, Purpose::Ask(game, Company::AtThisKeyboard), shared);
            }
            (Flow::Invite(game), Some(_)) => {
                self.claim(game.kind, Purpose::Ask(game, Company::Invited), shared);
            }
            (Flow::Continue(kind), Some(_)) => self.claim(kind, Purpose::Continue, shared),
            (Flow::Export(export), Some(host)) => {
                let offer = export::suggested_name(export.as_ref(), host);
                self.notice = export.advice().map(Message::news);
                self.prompt(Prompt::new("Save as", offer).for_a_file(), OnText::Export(export));
            }
            (Flow::Wait(job), Some(_)) => self.waiting = Some(Waiting::Job(job)),
            (
                Flow::NewGame(_)
                | Flow::Invite(_)
                | Flow::Continue(_)
                | Flow::Export(_)
                | Flow::Wait(_),
                None,
            ) => {
                self.follow(Flow::host_only(), shared);
            }
            (Flow::Request(request), _) => {
                let outcome = shared.session.request(shared.host.person(), request);
                self.notice = outcome.err().map(Message::complaint);
            }
            (Flow::Notice(message), _) => self.notice = Some(message),
            (Flow::Back, _) if is_at_the_table => self.leave_the_game(shared),
            (Flow::Back, _) => self.pop(shared),
            (Flow::Quit, _) => self.quit(shared),
            (Flow::Ask(text), _) => self.ask(&text, OnYes::Tell),
            (Flow::Prompt(prompt), _) => self.prompt(prompt, OnText::Tell),
            (Flow::Refuse(complaint), _) => {
                if let Some(prompt) = self.answered.take() {
                    self.prompt(prompt.asked_again(), OnText::Tell);
                }
                self.notice = Some(complaint);
            }
        }
        // They belong to what was on the screen before.
        self.targets = Targets::default();
    }

    pub(super) fn ask(&mut self, text: &str, on_yes: OnYes) {
        self.overlay = Some(Overlay::Question { text: text.to_owned(), on_yes });
    }

    pub(super) fn prompt(&mut self, prompt: Prompt, on_text: OnText) {
        self.overlay = Some(Overlay::Prompt { prompt: prompt.limited(A::LONGEST_TEXT), on_text });
    }

    /// Whether the open game's screen is on top, or else a table's lobby.
    pub(super) fn shows_the_game(&self, shared: &Shared<'_, A>) -> bool {
        self.stack.len() == usize::from(shared.host.person() == Person::Host)
    }

    fn push(&mut self, mut screen: Box<dyn Screen<A>>, shared: &mut Shared<'_, A>) {
        if self.is_plain() && screen.narrator().is_none() {
            self.notice =
                Some(Message::complaint("that needs the full screen, and is not in the line mode"));
            return;
        }
        let _stay = self.tell(Event::Covered, shared);
        self.stack.push(Layer::new(screen));
    }

    /// A guest who goes back from the game has left.
    pub(super) fn pop(&mut self, shared: &mut Shared<'_, A>) {
        let has_popped = self.stack.pop().is_some();
        match shared.host.machine() {
            Some(_) if self.stack.is_empty() => {
                shared.session.leave();
                self.stack = std::mem::take(&mut self.set_aside);
            }
            None if !has_popped => shared.host.quit(),
            _ => {}
        }
    }

    /// Shows the open game, a table's lobby, or what a table must know first.
    pub fn show_game(&mut self, shared: &Shared<'_, A>) {
        let scene = shared.scene();
        let game = scene.session.open_kind().and_then(|kind| self.games.get(kind));
        let screen: Box<dyn SharedScreen> = match (scene.session.table(), game) {
            (Some(_), _) if scene.party().is_none() => Box::new(Arrival::default()),
            (_, Some(game)) => game.screen(scene),
            (Some(_), None) => Box::new(Lobby::new(self.games)),
            (None, None) => return,
        };
        let layer = Layer::new(A::shared_screen(screen));
        self.stack.clear();
        self.targets = Targets::default();
        if let Some(conversation) = &mut self.conversation {
            conversation.picking = None;
        }
        if shared.host.person() == Person::Host {
            self.stack.push(layer);
        } else {
            self.root = layer;
        }
    }
}
