//! What every screen gains at a hosted table: chat, names, and the asking for consent.

use crossterm::event::KeyCode;

use super::overlay::{OnText, OnYes, Overlay};
use super::viewing::Viewing;
use super::{Shared, Viewer};
use crate::app::screens::Friends;
use crate::session::party::{LONGEST_CHAT, Party, Person, Proposal, Wish};
use crate::session::{Request, Role, Session, Stage};
use crate::store::keys::{Action, Key};
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Flow, bind};

/// What closing the table comes to. A game that is over has nothing left to keep.
fn on_closing(session: &Session) -> &'static str {
    if session.is_over() || session.is_in_the_lobby() {
        "Your guests will be disconnected."
    } else {
        "Your guests will be disconnected, and the game is kept."
    }
}

fn leads_to_the_lobby(session: &Session) -> bool {
    !session.is_in_the_lobby() && session.has_an_evening()
}

/// A guest without a seat, who can ask for one.
pub fn watches_a_game(scene: Scene<'_>) -> bool {
    scene.me != Person::Host && scene.role() == Role::Watcher && !scene.session.is_in_the_lobby()
}

impl<A: Viewing> Viewer<A> {
    /// Shows the table once it has let this person in and knows their name, and takes it away if it
    /// no longer does. The host sees the invitation first.
    pub(super) fn follow_table(&mut self, shared: &mut Shared<'_, A>) {
        let has_joined = shared.scene().party().is_some();
        let has_changed = std::mem::replace(&mut self.has_joined, has_joined) != has_joined;
        if !has_changed || shared.session.table().is_none() {
            return;
        }
        self.overlay = None;
        self.show_game(shared);
        if has_joined && shared.host.person() == Person::Host {
            self.follow(Flow::show(Friends::new(shared.scene())), shared);
        }
    }

    pub(super) fn leave_the_game(&mut self, shared: &mut Shared<'_, A>) {
        let session = &*shared.session;
        if shared.host.person() != Person::Host {
            return self.ask("Leave the table? The same line brings you back.", OnYes::Leave);
        }
        let Some(game) = session.open_game().filter(|_| leads_to_the_lobby(session)) else {
            return self.ask(&format!("Close the table? {}", on_closing(session)), OnYes::Leave);
        };
        let outcome = match game.stage() {
            Stage::Untouched | Stage::Over => return Self::go_to_lobby(shared),
            Stage::Unfinished if game.can_close_freely() => {
                format!("That {}.", game.cost_of_replacing())
            }
            Stage::Unfinished => "This game is kept, to finish later.".to_owned(),
        };
        self.ask(&format!("Take everybody to the lobby? {outcome}"), OnYes::GoToLobby);
    }

    pub(super) fn go_to_lobby(shared: &mut Shared<'_, A>) {
        if let Some(host) = shared.host.machine() {
            shared.session.go_to_lobby(host);
        }
    }

    pub(super) fn with_table_bindings(
        &self,
        mut bindings: Vec<Binding>,
        shared: &Shared<'_, A>,
    ) -> Vec<Binding> {
        bindings.extend([
            bind(&[Action::Name], "", "Change your name"),
            bind(&[Action::Chat], "chat", "Say a line to everybody at the table"),
        ]);
        if self.shows_the_game(shared) {
            let scene = shared.scene();
            let (label, help) = match scene.me {
                Person::Guest(_) => ("leave", "Leave the table"),
                Person::Host if leads_to_the_lobby(scene.session) => {
                    ("lobby", "Take everybody to the lobby, to choose another game")
                }
                Person::Host => ("leave", "Close the table; an unfinished game is kept"),
            };
            bindings.extend([
                bind(&[Action::Friends], "friends", "See the seats, the invitation and the chat"),
                bind(&[Action::Back], label, help),
            ]);
            if watches_a_game(scene) {
                let ask = "Ask for a seat in the next game, or take that back";
                bindings.push(bind(&[Action::TakeOver], "", ask));
            }
        }
        bindings
    }

    /// None for an action that is not the table's.
    pub(super) fn act_at_table(
        &mut self,
        action: Action,
        binding: &Binding,
        shared: &Shared<'_, A>,
    ) -> Option<Flow> {
        let scene = shared.scene();
        let party = scene.party()?;
        let (name, wish) = (party.name_of(scene.me), party.wish_of(scene.me));
        let ask_for_help = Flow::Request(Request::Propose(Proposal::Help));
        match action {
            Action::Chat => self.prompt(Prompt::new("Say", "").limited(LONGEST_CHAT), OnText::Chat),
            Action::Name => self.ask_for_name(name.as_str()),
            Action::Friends => return Some(Flow::show(Friends::new(scene))),
            Action::TakeOver if self.shows_the_game(shared) && watches_a_game(scene) => {
                let wish = if wish == Wish::Insist { Wish::Play } else { Wish::Insist };
                return Some(Flow::Request(Request::Wish(wish)));
            }
            _ if binding.needs_consent && scene.role() == Role::Watcher => {
                return Some(ask_for_help);
            }
            _ if binding.needs_consent && !scene.session.allows_help() => {
                self.wanted_help = Some(action);
                return Some(ask_for_help);
            }
            _ => return None,
        }
        Some(Flow::Stay)
    }

    pub(super) fn ask_for_name(&mut self, offer: &str) {
        self.prompt(Prompt::new("Your name", offer), OnText::Name);
    }

    /// Quits, but asks first if that would disconnect somebody else.
    pub(super) fn quit(&mut self, shared: &mut Shared<'_, A>) {
        let has_guests = shared.session.party().is_some_and(Party::has_guests);
        let is_asked = matches!(self.overlay, Some(Overlay::Question { on_yes: OnYes::Quit, .. }));
        if has_guests && shared.host.person() == Person::Host && self.fits() && !is_asked {
            self.ask(&format!("Quit? {}", on_closing(shared.session)), OnYes::Quit);
        } else {
            shared.host.quit();
        }
    }

    /// Does what was asked for, once the others have allowed it.
    pub(super) fn take_up_help(&mut self, shared: &mut Shared<'_, A>) {
        let is_settled = shared.session.party().is_none_or(|party| party.pending().is_none());
        if let Some(action) = self.wanted_help.take_if(|_| is_settled)
            && shared.session.allows_help()
            && self.shows_the_game(shared)
        {
            self.act(action, shared);
        }
    }

    pub(super) fn is_asked(shared: &Shared<'_, A>) -> bool {
        let (me, session) = (shared.host.person(), &shared.session);
        session.party().is_some_and(|party| party.query_for(me, &session.places()).is_some())
    }

    /// Only y and n answer, so that an Enter meant for the game consents to nothing.
    pub(super) fn answer_for(key: Key, shared: &Shared<'_, A>) -> Option<Flow> {
        let agrees = match key.code {
            _ if key.control || !Self::is_asked(shared) => return None,
            KeyCode::Char('y' | 'Y') => true,
            KeyCode::Char('n' | 'N') => false,
            _ => return None,
        };
        Some(Flow::Request(Request::Answer { agrees }))
    }
}
