//! Keys, clicks and pastes on their way to the screen on top.

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::held::Press;
use super::overlay::{Answer, Overlay};
use super::viewing::Viewing;
use super::{Shared, Viewer};
use crate::plain::Conversation;
use crate::session::Request;
use crate::session::host::Effect;
use crate::store::keys::{Action, Key};
use crate::tui::chrome;
use crate::tui::context::Personal;
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Binding, Event, Flow};
use crate::tui::target::Item;
use crate::tui::widgets::message::Message;

fn binding_of(action: Action, bindings: &[Binding]) -> Option<&Binding> {
    bindings.iter().find(|binding| binding.actions.contains(&action))
}

fn is_quit(event: &TerminalEvent) -> bool {
    event.as_key_event().map(Key::from) == Some(Key::QUIT)
}

fn is_deliberate(event: &TerminalEvent) -> bool {
    match event {
        TerminalEvent::Mouse(mouse) => mouse.kind != MouseEventKind::Moved,
        _ => event.is_key() || event.is_paste(),
    }
}

impl<A: Viewing> Viewer<A> {
    pub fn queue(&mut self, event: TerminalEvent) {
        // Quitting must work even while a job hangs.
        if is_quit(&event) {
            self.waiting = None;
        }
        self.input.push_back(event);
    }

    pub fn has_input(&self) -> bool {
        let is_quitting = || self.input.iter().any(is_quit);
        let is_ready = self.top().screen.is_ready() || is_quitting();
        let has_a_line = self.conversation.as_ref().is_some_and(Conversation::has_a_line);
        (!self.input.is_empty() || has_a_line) && self.waiting.is_none() && is_ready
    }

    /// Whether the next input goes to the game's own screen, so that the computers should not keep it waiting.
    pub fn is_hurrying(&mut self, shared: &Shared<'_, A>) -> bool {
        if !self.has_input() || !self.shows_the_game(shared) || !self.fits() {
            return false;
        }
        match (self.input.front(), &self.overlay) {
            (Some(&TerminalEvent::Key(key)), _) if key.kind == KeyEventKind::Release => false,
            (Some(&TerminalEvent::Key(key)), _) if Key::with_alt(key).is_some() => false,
            (Some(TerminalEvent::Key(key)), Some(Overlay::Prompt { .. })) => {
                key.code == KeyCode::Enter
            }
            (Some(&TerminalEvent::Key(key)), None) => {
                self.refresh(shared);
                let key = Key::from(key);
                let action = self.personal.keys.action(key);
                ![Key::QUIT, Key::SUSPEND].contains(&key)
                    && action != Some(Action::Quit)
                    && (action.is_none() || action != self.controls(shared).interruption)
            }
            (Some(TerminalEvent::Mouse(mouse)), None) => {
                matches!(mouse.kind, MouseEventKind::Down(_))
            }
            // No event means a line.
            (Some(TerminalEvent::Paste(_)) | None, None) => true,
            _ => false,
        }
    }

    /// Handles the next input, unless something must be waited for. Says whether it has.
    pub fn take_input(&mut self, is_stalled: bool, shared: &mut Shared<'_, A>) -> bool {
        if self.check_waiting(shared) || is_stalled || !self.has_input() {
            return false;
        }
        match self.conversation.take() {
            Some(mut conversation) => {
                self.take_line(&mut conversation, shared);
                self.conversation = Some(conversation);
            }
            None => self.take_event(shared),
        }
        self.check_waiting(shared);
        true
    }

    fn take_event(&mut self, shared: &mut Shared<'_, A>) {
        let takes_mouse = shared.scene().config.settings.display.mouse;
        let input = self.input.pop_front();
        if input.as_ref().is_some_and(is_deliberate) {
            self.alert.note_input(shared.host.now());
        }
        match input {
            Some(TerminalEvent::Key(key)) if key.kind == KeyEventKind::Release => {
                self.held.release();
            }
            Some(TerminalEvent::Key(key)) => match Key::with_alt(key) {
                Some(key) => self.press_with_alt(key, shared),
                None => self.press(key.into(), shared),
            },
            Some(TerminalEvent::Resize(width, height)) => self.resize(Size::new(width, height)),
            Some(TerminalEvent::Mouse(mouse)) if self.fits() && takes_mouse => {
                self.mouse(mouse, shared);
            }
            Some(TerminalEvent::Paste(pasted)) if self.fits() => self.paste(&pasted, shared),
            _ => {}
        }
    }

    fn press(&mut self, key: Key, shared: &mut Shared<'_, A>) {
        self.personal.is_key_repeated = self.held.repeats(key, shared.host.now());
        let press = self.held.press(key, shared.host.now());
        self.notice = None;
        self.refresh(shared);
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
        } else if !self.fits() || self.complete_file_name(key, shared) {
            // In too small a window, keys would act on a game that cannot be seen.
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
        } else if action == Some(Action::Confirm)
            && self.held.is_held()
            && self.controls(shared).has_stakes
        {
            self.notice = Some(Message::complaint(format_args!("Let go of {key} to play on.")));
        } else if !self.hurry_to_a_result(shared) {
            self.press_on_screen(key, shared);
        }
    }

    fn press_with_alt(&mut self, key: Key, shared: &Shared<'_, A>) {
        self.refresh(shared);
        if self.fits()
            && let Some(prompt) = self.open_prompt()
        {
            prompt.press_with_alt(key);
        }
    }

    /// The prompt that typing goes to.
    fn open_prompt(&mut self) -> Option<&mut Prompt> {
        let layer = self.stack.last_mut().unwrap_or(&mut self.root);
        match &mut self.overlay {
            Some(Overlay::Prompt { prompt, .. }) => Some(prompt),
            Some(Overlay::Question { .. }) => None,
            None => layer.prompt.as_mut(),
        }
    }

    fn press_on_screen(&mut self, key: Key, shared: &mut Shared<'_, A>) {
        self.refresh(shared);
        let action = self.personal.keys.action(key);
        let may_edit = match action {
            Some(Action::Help | Action::Rules) => false,
            Some(_) => !self.top().prompt.as_ref().is_some_and(Prompt::leaves_keys_to_its_screen),
            None => true,
        };
        if may_edit && self.top_mut().prompt.as_mut().is_some_and(|prompt| prompt.press(key)) {
            return;
        }
        match (action, key.code, self.controls(shared).on_digit) {
            (_, KeyCode::Char('0'..='9'), Some(opener)) => self.begin_typing(opener, key, shared),
            (Some(action), ..) => self.act(action, shared),
            (None, ..) => self.press_unbound(key, shared),
        }
    }

    fn begin_typing(&mut self, opener: Action, key: Key, shared: &mut Shared<'_, A>) {
        self.act(opener, shared);
        if let Some(prompt) = self.open_prompt() {
            prompt.press(key);
        }
    }

    /// It may be somebody typing a move or a call who has not opened the prompt.
    fn press_unbound(&mut self, key: Key, shared: &mut Shared<'_, A>) {
        let has_prompt = self.personal.keys.keys(Action::Type).next().is_some();
        match key.code {
            // Full-width letters and digits. Unlike plain ones, they are not the keys of actions.
            KeyCode::Char('０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ') if has_prompt => {
                self.begin_typing(Action::Type, key, shared);
            }
            KeyCode::Char('0'..='9') if has_prompt => {
                let opener = self.personal.keys.main_key(Action::Type);
                self.notice = Some(Message::news(format!("Press {opener} before you type.")));
            }
            _ => self.explain_unbound(key),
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

    /// Ends every animation, so that input does the same however fast it comes. Says whether that
    /// has brought a result into view, which uses the input up, or the result would never be seen.
    fn hurry_to_a_result(&mut self, shared: &mut Shared<'_, A>) -> bool {
        let showed_result = self.held.shows_result();
        self.personal.celebration = None;
        let _stay = self.tell(Event::Hurry, shared);
        !showed_result && self.controls(shared).shows_result
    }

    pub(super) fn act(&mut self, action: Action, shared: &mut Shared<'_, A>) {
        let controls = self.controls(shared);
        let bindings = self.all_bindings(&controls, shared);
        let Some(binding) = binding_of(action, &bindings) else { return };
        if let Some(flow) = self.act_at_table(action, binding, shared) {
            return self.follow(flow, shared);
        }
        if let (Action::Confirm, Some(prompt)) = (action, &mut self.top_mut().prompt) {
            let text = prompt.text().to_owned();
            // If the screen refuses it, typing starts afresh.
            *prompt = Prompt::new(&prompt.label, &text).limited(A::LONGEST_TEXT);
            return self.send(Event::Typed(&text), shared);
        }
        let flow = match action {
            _ if binding_of(action, &controls.bindings).is_some() => {
                self.tell(Event::Action(action), shared)
            }
            Action::Help => {
                let title = self.top().screen.heading(shared.scene()).title;
                let Personal { keys, look, .. } = &self.personal;
                Flow::show(chrome::help_page(&title, &bindings, keys, look, shared.failures()))
            }
            Action::Rules => controls.game.map_or(Flow::Stay, Flow::Rules),
            Action::Quit => Flow::Quit,
            _ => Flow::Back,
        };
        self.follow(flow, shared);
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared<'_, A>) {
        let target = self.targets.at(Position::new(mouse.column, mouse.row));
        let (item, clicked) = target.map(|target| (target.item, target.action)).unwrap_or_default();
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => clicked,
            MouseEventKind::Down(MouseButton::Right) => item.is_some().then_some(Action::Less),
            MouseEventKind::ScrollUp => Some(Action::Up),
            MouseEventKind::ScrollDown => Some(Action::Down),
            MouseEventKind::Moved => None,
            _ => return,
        };
        let is_click = matches!(mouse.kind, MouseEventKind::Down(_));
        let agrees = match item {
            Some(Item::Answer { agrees }) if is_click => Some(agrees),
            _ => None,
        };
        if self.overlay.is_some() {
            match (agrees, action) {
                (Some(true), _) => self.answer(Answer::Yes, shared),
                (Some(false), _) => self.answer(Answer::No, shared),
                (_, Some(Action::Back)) => self.answer(Answer::Cancel, shared),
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
            self.personal.is_key_repeated = false;
            if self.hurry_to_a_result(shared) {
                return;
            }
        }
        let is_followed = is_click || mouse.kind == MouseEventKind::Moved && clicked.is_some();
        if let (true, Some(item)) = (is_followed, &item) {
            self.send(Event::Point(item), shared);
        }
        if let Some(action) = action {
            self.refresh(shared);
            self.act(action, shared);
        }
    }

    fn paste(&mut self, pasted: &str, shared: &mut Shared<'_, A>) {
        self.notice = None;
        self.refresh(shared);
        if let Some(prompt) = self.open_prompt() {
            prompt.paste(pasted);
        } else if self.overlay.is_none()
            && !self.lacks_width(shared)
            && pasted.len() <= A::LONGEST_TEXT
        {
            self.submit(Event::Pasted(pasted), shared);
        }
    }

    /// Text is never used up by a result, since it may be a game to load.
    pub(super) fn submit(&mut self, text: Event<'_>, shared: &mut Shared<'_, A>) {
        self.hurry_to_a_result(shared);
        self.send(text, shared);
    }
}
