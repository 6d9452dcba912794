//! What one person sees: a stack of screens over the menu, and at most one question or prompt.

mod alert;
mod flow;
mod frame;
mod held;
mod input;
mod listening;
mod opening;
mod overlay;
mod speaking;
mod strip;
mod table;
mod viewing;

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::layout::Size;

use self::alert::Alert;
use self::held::HeldKey;
use self::opening::Waiting;
use self::overlay::Overlay;
use self::viewing::Viewing;
use crate::games::Catalog;
use crate::plain::{Conversation, Told};
use crate::session::party::Person;
use crate::session::{GameEvent, Session};
use crate::store::files::WriteFailure;
use crate::store::keys::{Action, ScreenKeys};
use crate::tui::access::Access;
use crate::tui::canvas::USUAL_WIDTH;
use crate::tui::chrome;
use crate::tui::context::{Context, Personal};
use crate::tui::export::Exporting;
use crate::tui::look::{Abilities, Look, Support};
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Screen};
use crate::tui::target::Targets;
use crate::tui::widgets::message::Message;

/// The session, and whatever else a viewer has access to.
pub struct Shared<'a, A> {
    pub session: &'a mut Session,
    pub host: &'a mut A,
}

impl<A: Access> Shared<'_, A> {
    fn scene(&self) -> Scene<'_> {
        self.host.scene(self.session)
    }

    /// What cannot be saved at present, which is the host's business alone.
    fn failures(&self) -> &[WriteFailure] {
        self.scene().host.map_or(&[], |host| &host.failures)
    }
}

/// A screen, with what has been typed at its own prompt.
struct Layer<A> {
    screen: Box<dyn Screen<A>>,
    prompt: Option<Prompt>,
    told: Told,
}

impl<A> Layer<A> {
    fn new(screen: Box<dyn Screen<A>>) -> Self {
        Self { screen, prompt: None, told: Told::default() }
    }
}

pub struct Viewer<A> {
    games: Catalog,
    /// The menu, or for a guest the game.
    root: Layer<A>,
    /// While the host has a game open, its screen is the lowest.
    stack: Vec<Layer<A>>,
    /// The screens that come back when the open game is left.
    set_aside: Vec<Layer<A>>,
    overlay: Option<Overlay>,
    /// The screen's prompt that was last answered, in case the answer is refused.
    answered: Option<Prompt>,
    /// Shown over the screen's own messages until the next key.
    notice: Option<Message>,
    /// What has come from the terminal and has not been handled.
    input: VecDeque<crossterm::event::Event>,
    /// Meanwhile, the input waits too.
    waiting: Option<Waiting>,
    exports: Vec<Exporting>,
    personal: Personal,
    held: HeldKey,
    targets: Targets,
    size: Size,
    /// The help that was asked for, while the other players have yet to allow it.
    wanted_help: Option<Action>,
    /// A table has let them in, and knows their name.
    has_joined: bool,
    alert: Alert,
    /// In the line mode.
    conversation: Option<Conversation>,
}

impl<A: Viewing> Viewer<A> {
    pub fn new(
        games: Catalog,
        root: Box<dyn Screen<A>>,
        abilities: Abilities,
        size: Size,
        shared: &Shared<'_, A>,
    ) -> Self {
        let look = Look::new(shared.scene().config, abilities);
        Self {
            games,
            root: Layer::new(root),
            stack: Vec::new(),
            set_aside: Vec::new(),
            overlay: None,
            answered: None,
            notice: None,
            input: VecDeque::new(),
            waiting: None,
            exports: Vec::new(),
            personal: Personal {
                look,
                abilities,
                keys: ScreenKeys::default(),
                celebration: None,
                is_narrow: size.width < USUAL_WIDTH,
                is_key_repeated: false,
            },
            held: HeldKey::default(),
            targets: Targets::default(),
            size,
            wanted_help: None,
            has_joined: false,
            alert: Alert::new(shared.host.now()),
            conversation: abilities.is_plain.then(Conversation::default),
        }
    }

    /// The terminal has said what it can show.
    pub fn learn(&mut self, support: Support, shared: &Shared<'_, A>) {
        self.personal.abilities.support = support;
        self.restyle(shared);
    }

    pub fn restyle(&mut self, shared: &Shared<'_, A>) {
        self.personal.restyle(shared.scene().config);
    }

    pub const fn is_plain(&self) -> bool {
        self.personal.abilities.is_plain
    }

    /// False while the game cannot be seen at all, or a question about it is open.
    pub const fn is_attending(&self) -> bool {
        self.fits() && !matches!(self.overlay, Some(Overlay::Question { .. }))
    }

    /// Tells every screen what has happened in the open game.
    pub fn hear(&mut self, event: &GameEvent, shared: &mut Shared<'_, A>) {
        match event {
            GameEvent::NewRound | GameEvent::Lobby if self.has_joined => {
                // A guest can finish reading while the host chooses the next game.
                let is_reading =
                    matches!(event, GameEvent::Lobby) && shared.host.person() != Person::Host;
                let reading = if is_reading { std::mem::take(&mut self.stack) } else { Vec::new() };
                self.show_game(shared);
                self.stack.extend(reading);
                self.overlay.take_if(|overlay| !overlay.is_about_the_table());
            }
            GameEvent::Refused { person, why } if *person == shared.host.person() => {
                self.notice = Some(Message::complaint(why));
                let _stay = self.tell(Event::Game(event), shared);
            }
            GameEvent::NewRound | GameEvent::Lobby | GameEvent::Refused { .. } => {}
            GameEvent::Played(_) | GameEvent::Reseated => {
                let Shared { session, host } = shared;
                let mut cx = Context { session, host: *host, personal: &mut self.personal };
                for layer in std::iter::once(&mut self.root).chain(&mut self.stack) {
                    let _stay = layer.screen.handle(Event::Game(event), &mut cx);
                }
                self.recount(event, shared);
            }
        }
    }

    /// Says whether that led to anything more than the screen's own progress.
    pub fn tick(&mut self, shared: &mut Shared<'_, A>) -> bool {
        let now = shared.host.now();
        self.report_exports();
        self.follow_table(shared);
        self.take_up_help(shared);
        self.alert.follow(shared.session.awaits(shared.host.person()), now);
        let flow = self.tell(Event::Tick, shared);
        self.personal.celebration.take_if(|celebration| celebration.is_over(now));
        self.held.note_result(self.controls(shared).shows_result, now);
        let has_moved = !matches!(flow, Flow::Stay);
        self.follow(flow, shared);
        self.check_waiting(shared) || has_moved
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let celebration = self.personal.celebration.map(|celebration| celebration.next_frame(now));
        celebration.into_iter().chain(self.top().screen.wake_at(now)).min()
    }

    const fn fits(&self) -> bool {
        chrome::fits(self.size)
    }

    fn top(&self) -> &Layer<A> {
        self.stack.last().unwrap_or(&self.root)
    }

    fn top_mut(&mut self) -> &mut Layer<A> {
        self.stack.last_mut().unwrap_or(&mut self.root)
    }

    const fn resize(&mut self, size: Size) {
        (self.size, self.personal.is_narrow) = (size, size.width < USUAL_WIDTH);
    }

    /// A screen that cannot be seen has no keys of its own.
    fn controls(&self, shared: &Shared<'_, A>) -> Controls {
        match self.top().screen.controls(shared.scene()) {
            Controls { needs_width: true, .. } if self.personal.is_narrow => {
                Controls::default().needing_width()
            }
            controls => controls,
        }
    }

    fn lacks_width(&self, shared: &Shared<'_, A>) -> bool {
        self.personal.is_narrow && self.controls(shared).needs_width
    }

    /// Gives an event to the screen on top.
    fn tell(&mut self, event: Event<'_>, Shared { session, host }: &mut Shared<'_, A>) -> Flow {
        let layer = self.stack.last_mut().unwrap_or(&mut self.root);
        layer.screen.handle(event, &mut Context { session, host, personal: &mut self.personal })
    }

    /// The same, and then does what the screen asks.
    fn send(&mut self, event: Event<'_>, shared: &mut Shared<'_, A>) {
        let flow = self.tell(event, shared);
        self.follow(flow, shared);
    }

    /// A screen's own bindings, with those that work everywhere.
    fn all_bindings(&self, controls: &Controls, shared: &Shared<'_, A>) -> Vec<Binding> {
        let (own, has_rules) = (controls.bindings.clone(), controls.game.is_some());
        if controls.takes_words {
            own
        } else if shared.scene().party().is_some() {
            chrome::with_common_bindings(self.with_table_bindings(own, shared), has_rules, false)
        } else {
            chrome::with_common_bindings(own, has_rules, self.stack.is_empty())
        }
    }

    /// Works out what each key means on what is now in view, and opens or closes the screen's own
    /// prompt. Gives the bindings.
    fn refresh(&mut self, shared: &Shared<'_, A>) -> Vec<Binding> {
        let controls = self.controls(shared);
        let bindings = self.all_bindings(&controls, shared);
        let actions: Vec<Action> = if matches!(self.overlay, Some(Overlay::Question { .. })) {
            vec![Action::Confirm, Action::Back, Action::Quit]
        } else {
            bindings.iter().flat_map(|binding| binding.actions).copied().collect()
        };
        self.personal.keys = shared.scene().config.keymap.on_screen(&actions);
        let open = &mut self.top_mut().prompt;
        if open.as_ref().map(Prompt::question) != controls.prompt.as_ref().map(Prompt::question) {
            *open = controls.prompt.map(|prompt| prompt.limited(A::LONGEST_TEXT));
        }
        bindings
    }
}
