//! Keys, clicks and pastes on their way to the screen on top.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::Viewer;
use super::held::Press;
use super::overlay::{Answer, Overlay};
use crate::app::route::Route;
use crate::session::games::Request;
use crate::session::host::Effect;
use crate::store::keys::{Action, Key};
use crate::tui::access::Access;
use crate::tui::chrome;
use crate::tui::context::{Personal, Shared};
use crate::tui::screen::{Binding, EventState, Flow, Prompt};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::message::Message;

impl<A: Access> Viewer<A> {
    pub fn handle(&mut self, event: Event, shared: &mut Shared<'_, A>) {
        let takes_mouse = shared.scene().config.settings.display.mouse;
        match event {
            Event::Key(key) => self.key(key, shared),
            Event::Resize(width, height) => self.size = Size::new(width, height),
            Event::Mouse(mouse) if self.fits() && takes_mouse => self.mouse(mouse, shared),
            Event::Paste(pasted) if self.fits() => self.paste(&pasted, shared),
            _ => {}
        }
    }

    fn key(&mut self, event: KeyEvent, shared: &mut Shared<'_, A>) {
        if event.kind == KeyEventKind::Release {
            return self.held.release();
        }
        // Esc and a letter that arrive together are read as Alt and the letter.
        let has_escape = cfg!(unix)
            && event.modifiers.contains(KeyModifiers::ALT)
            && matches!(event.code, KeyCode::Char(_));
        if has_escape {
            self.press(Key::plain(KeyCode::Esc), shared);
        }
        self.press(event.into(), shared);
    }

    fn press(&mut self, key: Key, shared: &mut Shared<'_, A>) {
        let press = self.held.press(key, shared.host.now());
        self.notice = None;
        self.refresh_keys(shared);
        let action = self.personal.keys.action(key);
        let is_typing = matches!(self.overlay, Some(Overlay::Prompt { .. })) && self.fits();
        if key == Key::QUIT {
            shared.host.quit();
        } else if action == Some(Action::Quit) && !is_typing {
            self.quit(shared);
        } else if key == Key::SUSPEND {
            if let Some(host) = shared.host.machine() {
                host.emit(Effect::Suspend);
            }
        } else if !self.fits() {
            // Keys would act on a game that cannot be seen.
        } else if let Some(overlay) = &mut self.overlay {
            if let Some(answer) = overlay.press(key, action) {
                self.answer(answer, shared);
            } else if !is_typing {
                self.explain_unbound(key);
            }
        } else if let Some(answer) = Self::answer_for(key, shared) {
            self.follow(answer, shared);
        } else if press == Press::HeldAtResult && action == Some(Action::Confirm) {
            // The result stays.
        } else if self.catch_up(shared) == EventState::NotConsumed {
            self.press_on_screen(key, shared);
        }
    }

    fn press_on_screen(&mut self, key: Key, shared: &mut Shared<'_, A>) {
        self.refresh_keys(shared);
        let action = self.personal.keys.action(key);
        let typed = self.with_screen(shared, |screen, _| match screen.field() {
            Some(field) if !matches!(action, Some(Action::Help | Action::Rules)) => {
                field.press(key)
            }
            _ => EventState::NotConsumed,
        });
        match (typed, action) {
            (EventState::Consumed, _) => {}
            (_, Some(action)) => self.act(action, shared),
            (_, None) => self.explain_unbound(key),
        }
    }

    /// On a Cyrillic, Greek or other layout every letter is dead, which looks like a hang.
    fn explain_unbound(&mut self, key: Key) {
        if let KeyCode::Char(letter) = key.code
            && !letter.is_ascii()
        {
            self.notice = Some(Message::complaint(format_args!(
                "The key {letter} does nothing here. Switch to a Latin keyboard layout"
            )));
        }
    }

    /// Ends every pause and animation, so that input does the same however fast it comes. Input
    /// that brings a result into view is used up by that, or the result would never be seen.
    fn catch_up(&mut self, shared: &mut Shared<'_, A>) -> EventState {
        let showed_result = self.screen().shows_result(shared.games);
        self.personal.celebration = None;
        if let Some(host) = shared.host.machine().filter(|_| self.stack.len() == 1) {
            shared.games.hurry(host);
            shared.games.collect_events(host);
            self.observe(shared);
        }
        self.with_screen(shared, |screen, cx| screen.skip_animations(cx));
        if self.screen().shows_result(shared.games) && !showed_result {
            EventState::Consumed
        } else {
            EventState::NotConsumed
        }
    }

    pub(super) fn act(&mut self, action: Action, shared: &mut Shared<'_, A>) {
        let is_in =
            |bindings: &[Binding]| bindings.iter().any(|binding| binding.actions.contains(&action));
        let bindings = self.bindings(shared);
        if let Some(flow) = is_in(&bindings).then(|| self.act_at_table(action, shared)).flatten() {
            return self.follow(flow, shared);
        }
        let flow = match action {
            _ if is_in(&self.screen().bindings(shared.games)) => {
                self.with_screen(shared, |screen, cx| screen.act(action, cx))
            }
            _ if !is_in(&bindings) => Flow::Stay,
            Action::Help => {
                let title = self.screen().heading(shared.scene()).title;
                let Personal { keys, look, .. } = &self.personal;
                Flow::Open(chrome::help_page(&title, &bindings, keys, look, shared.host.failures()))
            }
            Action::Rules => {
                self.screen().game().map_or(Flow::Stay, |kind| Flow::Open(Route::Rules(kind)))
            }
            Action::Quit => Flow::Quit,
            _ => Flow::Back,
        };
        self.follow(flow, shared);
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared<'_, A>) {
        let target = self.targets.at(Position::new(mouse.column, mouse.row));
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => target.and_then(|target| target.action),
            MouseEventKind::Down(MouseButton::Right) => {
                target.and_then(|target| target.item).map(|_| Action::Less)
            }
            MouseEventKind::ScrollUp => Some(Action::Up),
            MouseEventKind::ScrollDown => Some(Action::Down),
            MouseEventKind::Moved => None,
            _ => return,
        };
        let is_click = matches!(mouse.kind, MouseEventKind::Down(_));
        let agrees = match target.and_then(|target| target.item) {
            Some(Item::Answer { agrees }) if is_click => Some(agrees),
            _ => None,
        };
        if self.overlay.is_some() {
            match (agrees, action) {
                (Some(true), _) => self.answer(Answer::Yes, shared),
                (Some(false), _) | (_, Some(Action::Back)) => self.answer(Answer::No, shared),
                (_, Some(Action::Confirm)) => self.answer(Answer::Confirm, shared),
                _ => {}
            }
            return;
        }
        if let Some(agrees) = agrees {
            return self.follow(Flow::Request(Request::Answer { agrees }), shared);
        }
        if is_click {
            self.notice = None;
            if self.catch_up(shared) == EventState::Consumed {
                return;
            }
        }
        let is_followed = |target: &Target| {
            is_click || mouse.kind == MouseEventKind::Moved && target.action.is_some()
        };
        if let Some(item) = target.filter(is_followed).and_then(|target| target.item) {
            self.with_screen(shared, |screen, _| screen.point(item));
        }
        if let Some(action) = action {
            self.act(action, shared);
        }
    }

    fn paste(&mut self, pasted: &str, shared: &mut Shared<'_, A>) {
        self.notice = None;
        let screen = self.stack.last_mut().unwrap_or(&mut self.root);
        let prompt = screen.takes_paste();
        match (&mut self.overlay, screen.field(), prompt) {
            (Some(Overlay::Prompt { field, .. }), ..) | (None, Some(field), _) => {
                field.paste(pasted);
            }
            (None, None, Some(prompt)) if pasted.len() <= A::LONGEST_TEXT => {
                self.submit(prompt, pasted, shared);
            }
            _ => {}
        }
    }

    pub(super) fn submit(&mut self, prompt: Prompt, text: &str, shared: &mut Shared<'_, A>) {
        // Typed text is never used up by a result, since it may be a game to load.
        self.catch_up(shared);
        let flow = self.with_screen(shared, |screen, cx| screen.submit(prompt, text, cx));
        self.follow(flow, shared);
    }
}
