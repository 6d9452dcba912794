//! What a viewer does when a screen asks for something.

use super::Viewer;
use super::overlay::{OnText, OnYes, Overlay};
use crate::app::route::Route;
use crate::app::screens;
use crate::session::games::NewGame;
use crate::session::party::Person;
use crate::tui::access::Access;
use crate::tui::context::{Context, Shared};
use crate::tui::screen::Flow;
use crate::tui::target::Targets;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::message::Message;

/// Whether a new game is for friends to join.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    AtThisKeyboard,
    Invited,
}

impl<A: Access> Viewer<A> {
    pub fn follow(&mut self, flow: Flow, shared: &mut Shared<'_, A>) {
        let is_at_the_table = shared.scene().party().is_some() && self.shows_the_game(shared);
        match (flow, shared.host.machine()) {
            (Flow::Stay, _) => return,
            (Flow::Open(route), _) => self.push(route, shared),
            (Flow::NewGame(game), Some(_)) => {
                self.ask_to_start(game, Company::AtThisKeyboard, shared);
            }
            (Flow::Invite(game), Some(_)) => self.ask_to_start(game, Company::Invited, shared),
            (Flow::Continue(kind), Some(host)) => match shared.games.resume(kind, host) {
                Ok(()) => self.enter_game(shared),
                Err(why) => self.notice = Some(Message::complaint(why)),
            },
            (Flow::Export(export), Some(host)) => {
                let offer = export.suggested_name(host);
                self.prompt("Save as", offer, OnText::Export(export));
            }
            (Flow::NewGame(_) | Flow::Invite(_) | Flow::Continue(_) | Flow::Export(_), None) => {
                self.follow(Flow::host_only(), shared);
            }
            (Flow::Request(request), _) => {
                self.notice = shared
                    .games
                    .request(shared.host.person(), request)
                    .err()
                    .map(Message::complaint);
            }
            (Flow::Notice(message), _) => self.notice = Some(message),
            (Flow::Back, _) if is_at_the_table => {
                let text = if shared.host.person() == Person::Host {
                    "Close the table? Your guests will be disconnected, and the game is kept."
                } else {
                    "Leave the table? The same line brings you back."
                };
                self.overlay =
                    Some(Overlay::Question { text: text.to_owned(), on_yes: OnYes::Leave });
            }
            (Flow::Back, _) => self.pop(shared),
            (Flow::Quit, _) => self.quit(shared),
            (Flow::Ask(question, text), _) => {
                self.overlay = Some(Overlay::Question { text, on_yes: OnYes::Tell(question) });
            }
            (Flow::Prompt { prompt, label, offer }, _) => {
                self.prompt(&label, offer, OnText::Tell(prompt));
            }
        }
        // They belong to what was on the screen before.
        self.targets = Targets::default();
    }

    pub(super) fn prompt(&mut self, label: &str, offer: String, on_text: OnText) {
        let field = Field::offering(offer).limited(A::LONGEST_TEXT);
        self.overlay = Some(Overlay::Prompt { label: label.to_owned(), field, on_text });
    }

    /// Whether the open game's screen is on top.
    pub(super) fn shows_the_game(&self, shared: &Shared<'_, A>) -> bool {
        self.stack.len() == usize::from(shared.host.person() == Person::Host)
    }

    fn push(&mut self, route: Route, shared: &mut Shared<'_, A>) {
        let mut cx =
            Context { games: shared.games, host: shared.host, personal: &mut self.personal };
        let Some(screen) = A::open(route, &self.engines, &mut cx) else {
            return self.follow(Flow::host_only(), shared);
        };
        self.with_screen(shared, |screen, _| screen.pause());
        self.stack.push(screen);
    }

    /// A guest who goes back from the game has left.
    pub(super) fn pop(&mut self, shared: &mut Shared<'_, A>) {
        let has_popped = self.stack.pop().is_some();
        match shared.host.machine() {
            Some(_) if self.stack.is_empty() => shared.games.leave(),
            None if !has_popped => shared.host.quit(),
            _ => {}
        }
    }

    fn ask_to_start(&mut self, game: Box<NewGame>, company: Company, shared: &mut Shared<'_, A>) {
        let kind = game.kind();
        let replaces = shared.games.would_replace(kind);
        let text = match (shared.games.table(), replaces) {
            (Some(_), true) => format!(
                "This closes the table, and deletes your unfinished game of {} ({}). Go ahead?",
                kind.title(),
                shared.games.progress(kind)
            ),
            (Some(_), false) => "This closes the table. Go ahead?".to_owned(),
            (None, true) => shared.games.replacement_question(kind),
            (None, false) => return self.start(*game, company, shared),
        };
        let on_yes = OnYes::Start { game, company, replaces };
        self.overlay = Some(Overlay::Question { text, on_yes });
    }

    pub(super) fn start(&mut self, game: NewGame, company: Company, shared: &mut Shared<'_, A>) {
        let Some(host) = shared.host.machine() else { return };
        let listen = host.listen.unwrap_or(host.config.settings.hosting.listen);
        shared.games.start(game, (company == Company::Invited).then_some(listen), host);
        self.enter_game(shared);
    }

    /// A hosted game opens under its invitation.
    fn enter_game(&mut self, shared: &mut Shared<'_, A>) {
        self.heard = shared.games.event_count();
        self.show_game(shared);
        if shared.games.table().is_some() {
            self.push(Route::Friends, shared);
        }
    }

    pub fn show_game(&mut self, shared: &Shared<'_, A>) {
        let Some(kind) = shared.games.open_kind() else { return };
        let game = screens::game(kind, &self.engines, shared.scene());
        self.stack.clear();
        self.targets = Targets::default();
        if shared.host.person() == Person::Host {
            self.stack.push(game);
        } else {
            self.root = game;
        }
    }
}
