//! What every screen gains at a hosted table: chat, names, and the asking for consent.

use crossterm::event::KeyCode;

use super::overlay::{OnText, OnYes, Overlay};
use super::viewing::Viewing;
use super::{Shared, Viewer};
use crate::app::screens::Friends;
use crate::session::party::{Person, Proposal};
use crate::session::{Request, Role, Session};
use crate::store::keys::{Action, Key};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Binding, Flow, bind};

/// What closing the table comes to. A game that is over has nothing left to keep.
pub fn on_closing(session: &Session) -> &'static str {
    if session.is_over() {
        "Your guests will be disconnected."
    } else {
        "Your guests will be disconnected, and the game is kept."
    }
}

impl<A: Viewing> Viewer<A> {
    pub(super) fn with_table_bindings(
        &self,
        mut bindings: Vec<Binding>,
        shared: &Shared<'_, A>,
    ) -> Vec<Binding> {
        bindings.extend([
            bind(&[Action::Name], "", "Give your name"),
            bind(&[Action::Chat], "chat", "Say a line to everybody at the table"),
        ]);
        if self.shows_the_game(shared) {
            let leave = if shared.host.person() == Person::Host {
                "Close the table; the game is kept"
            } else {
                "Leave the table"
            };
            bindings.extend([
                bind(&[Action::Friends], "friends", "See the seats, the invitation and the chat"),
                bind(&[Action::Back], "leave", leave),
            ]);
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
        let name = scene.party()?.name_of(scene.me);
        let ask_for_help = Flow::Request(Request::Propose(Proposal::Help));
        match action {
            Action::Chat => self.prompt(Prompt::new("Say", ""), OnText::Chat),
            Action::Name => self.ask_for_name(name.as_str()),
            Action::Friends => return Some(Flow::show(Friends::new(scene))),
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
        let has_guests = shared.session.party().is_some_and(|party| party.people().count() > 1);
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
