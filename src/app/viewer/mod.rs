//! What one person sees: a stack of screens over the menu, and at most one question or prompt.

mod flow;
mod held;
mod input;
mod overlay;
mod table;

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use self::held::HeldKey;
use self::overlay::Overlay;
use super::screens;
use crate::games::othello::engines::Engines;
use crate::session::games::GameEvent;
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, Cursor, bottom};
use crate::tui::chrome;
use crate::tui::context::{Context, Personal, Shared};
use crate::tui::export::Exporting;
use crate::tui::look::Abilities;
use crate::tui::screen::{Binding, Flow, Screen};
use crate::tui::target::Targets;
use crate::tui::widgets::confetti;
use crate::tui::widgets::message::Message;

pub struct Viewer<A> {
    /// The menu, or for a guest the game.
    root: Box<dyn Screen<A>>,
    /// While the host has a game open, its screen is the lowest.
    stack: Vec<Box<dyn Screen<A>>>,
    overlay: Option<Overlay>,
    /// Shown over the screen's own messages until the next key.
    notice: Option<Message>,
    exports: Vec<Exporting>,
    personal: Personal,
    held: HeldKey,
    targets: Targets,
    size: Size,
    engines: Engines,
    /// How many of the game's events the screens have heard.
    heard: usize,
    /// The help that was asked for, while the other players have yet to allow it.
    wanted_help: Option<Action>,
}

impl<A: Access> Viewer<A> {
    pub fn new(
        root: Box<dyn Screen<A>>,
        engines: Engines,
        abilities: Abilities,
        size: Size,
        shared: &Shared<'_, A>,
    ) -> Self {
        Self {
            root,
            stack: Vec::new(),
            overlay: None,
            notice: None,
            exports: Vec::new(),
            personal: Personal::new(shared.scene().config, abilities),
            held: HeldKey::default(),
            targets: Targets::default(),
            size,
            engines,
            heard: shared.games.event_count(),
            wanted_help: None,
        }
    }

    /// A viewer who has the open game and nothing under it; none without an open game.
    pub fn at_the_table(
        engines: Engines,
        abilities: Abilities,
        size: Size,
        shared: &Shared<'_, A>,
    ) -> Option<Self> {
        let game = screens::game(shared.games.open_kind()?, &engines, shared.scene());
        Some(Self::new(game, engines, abilities, size, shared))
    }

    /// False while the game cannot be seen at all, or a question about it is open.
    pub const fn is_attending(&self) -> bool {
        self.fits() && !matches!(self.overlay, Some(Overlay::Question { .. }))
    }

    /// Tells every screen what has happened in the open game.
    pub fn observe(&mut self, shared: &mut Shared<'_, A>) {
        let events = shared.games.events_after(self.heard);
        self.heard = shared.games.event_count();
        for event in &events {
            if matches!(event, GameEvent::NewRound) {
                self.show_game(shared);
                self.overlay.take_if(|overlay| !overlay.is_about_the_table());
                continue;
            }
            let mut cx =
                Context { games: shared.games, host: shared.host, personal: &mut self.personal };
            for screen in std::iter::once(&mut self.root).chain(&mut self.stack) {
                screen.observe(event, &mut cx);
            }
        }
    }

    /// Says whether that led to anything more than the screen's own progress.
    pub fn tick(&mut self, shared: &mut Shared<'_, A>) -> bool {
        let now = shared.host.now();
        self.exports
            .retain(|export| export.outcome().map(|told| self.notice = Some(told)).is_none());
        self.take_up_help(shared);
        let flow = self.with_screen(shared, |screen, cx| screen.tick(cx));
        self.personal.celebration.take_if(|celebration| celebration.is_over(now));
        self.held.note_result(self.screen().shows_result(shared.games), now);
        let has_moved = !matches!(flow, Flow::Stay);
        self.follow(flow, shared);
        has_moved
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let celebration = self.personal.celebration.map(|celebration| celebration.next_frame(now));
        celebration.into_iter().chain(self.screen().wake_at(now)).min()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, shared: &Shared<'_, A>) -> Cursor {
        self.size = buffer.area.as_size();
        self.refresh_keys(shared);
        let Personal { look, keys, celebration, .. } = &self.personal;
        let mut canvas = Canvas::new(buffer, look, keys, shared.host.now());
        if let Some(mut frame) = chrome::begin(&mut canvas) {
            if shared.games.table().is_some() {
                table::draw_strip(shared.scene(), bottom(frame.body, 1), &mut canvas);
                frame.body.height -= 1;
            }
            self.screen().draw(frame.body, shared.scene(), &mut canvas);
            if let Some(celebration) = celebration {
                confetti::draw(*celebration, frame.body, &mut canvas);
            }
            let mut heading = self.screen().heading(shared.scene());
            // A clock runs on under other screens, so they show it.
            if let Some(clocks) = shared.games.clocks().filter(|_| !self.shows_the_game(shared)) {
                heading.status = clocks;
            }
            chrome::draw_heading(heading, shared.host.failures(), frame.heading, &mut canvas);
            let mut y = frame.footer.y;
            match &self.overlay {
                Some(overlay) => y -= overlay.draw(frame.footer, &mut canvas),
                None => chrome::draw_footer(&self.bindings(shared), frame.footer, &mut canvas),
            }
            // Nothing hides what the table asks, since the next key may answer it.
            if self.overlay.is_none() && Self::is_asked(shared) {
                y -= 1;
            }
            if let Some(notice) = &self.notice {
                chrome::draw_notice(notice, Rect { y, ..frame.footer }, &mut canvas);
            }
        }
        canvas.buffer.content.iter_mut().for_each(|cell| look.finish(cell));
        self.targets = canvas.targets;
        canvas.cursor
    }

    const fn fits(&self) -> bool {
        chrome::fits(self.size)
    }

    fn screen(&self) -> &dyn Screen<A> {
        self.stack.last().unwrap_or(&self.root).as_ref()
    }

    fn with_screen<T>(
        &mut self,
        Shared { games, host }: &mut Shared<'_, A>,
        handle: impl FnOnce(&mut dyn Screen<A>, &mut Context<'_, A>) -> T,
    ) -> T {
        let screen = self.stack.last_mut().unwrap_or(&mut self.root);
        handle(screen.as_mut(), &mut Context { games, host, personal: &mut self.personal })
    }

    fn bindings(&self, shared: &Shared<'_, A>) -> Vec<Binding> {
        let own = self.screen().bindings(shared.games);
        let has_rules = self.screen().game().is_some();
        if shared.scene().party().is_some() {
            chrome::with_common_bindings(self.with_table_bindings(own, shared), has_rules, false)
        } else {
            chrome::with_common_bindings(own, has_rules, self.stack.is_empty())
        }
    }

    /// Works out what each key means on what is now in view.
    fn refresh_keys(&mut self, shared: &Shared<'_, A>) {
        let actions: Vec<Action> = if matches!(self.overlay, Some(Overlay::Question { .. })) {
            vec![Action::Confirm, Action::Back, Action::Quit]
        } else {
            self.bindings(shared).iter().flat_map(|binding| binding.actions).copied().collect()
        };
        self.personal.keys = shared.scene().config.keymap.on_screen(&actions);
    }
}
