//! The viewers of a hosted game's guests.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Instant;

use crossterm::event::Event;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::screens::Arrival;
use super::viewer::{Shared, Viewer};
use crate::games::Catalog;
use crate::session::host::{Effect, Host};
use crate::session::party::{GuestId, MOST_GUESTS, Origin, Person};
use crate::session::{Invitation, ServerCommand, Session};
use crate::store::config::Config;
use crate::support::name::Name;
use crate::tui::access::Visitor;
use crate::tui::drawn::Drawn;
use crate::tui::look::{Abilities, Support};

/// What the server tells.
#[cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only a server has guests"))]
pub enum ServerEvent {
    Opened(Result<Invitation, String>),
    Arrived {
        id: GuestId,
        origin: Origin,
        abilities: Abilities,
        size: Size,
    },
    Typed(GuestId, Event),
    /// In the line mode. None is the end of their input.
    Line(GuestId, Option<String>),
    Answered(GuestId, Support),
    Left(GuestId),
}

struct Guest {
    viewer: Viewer<Visitor>,
    visitor: Visitor,
    /// None until the table has let them in and knows it.
    name: Option<Name>,
}

pub struct Guests {
    games: Catalog,
    present: BTreeMap<GuestId, Guest>,
    /// The default settings, once somebody has needed them.
    config: Option<Rc<Config>>,
    /// The settings of those who have left, by name, the latest last.
    kept: Vec<(Name, Rc<Config>)>,
}

impl Guests {
    pub const fn new(games: Catalog) -> Self {
        Self { games, present: BTreeMap::new(), config: None, kept: Vec::new() }
    }

    pub fn hear(&mut self, event: ServerEvent, session: &mut Session, host: &Host) {
        match event {
            ServerEvent::Opened(invitation) => session.set_invitation(invitation),
            ServerEvent::Arrived { id, origin, abilities, size } => {
                self.config =
                    self.config.take().or_else(|| host.config.defaults().ok().map(Rc::new));
                let Some(config) = self.config.clone() else { return };
                session.arrive(id, origin);
                let mut visitor = Visitor::new(id, config, host);
                let shared = Shared { session, host: &mut visitor };
                let arrival = Box::new(Arrival::default());
                let viewer = Viewer::new(self.games, arrival, abilities, size, &shared);
                self.present.insert(id, Guest { viewer, visitor, name: None });
            }
            ServerEvent::Typed(id, event) => {
                if let Some(guest) = self.present.get_mut(&id) {
                    guest.viewer.queue(event);
                }
            }
            ServerEvent::Line(id, line) => {
                if let Some(guest) = self.present.get_mut(&id) {
                    guest.viewer.queue_line(line);
                }
            }
            ServerEvent::Answered(id, support) => {
                if let Some(Guest { viewer, visitor, .. }) = self.present.get_mut(&id) {
                    viewer.learn(support, &Shared { session, host: visitor });
                }
            }
            ServerEvent::Left(id) => {
                self.show_out(id);
                session.depart(id);
            }
        }
    }

    fn show_out(&mut self, id: GuestId) {
        if let Some(Guest { name: Some(name), visitor, .. }) = self.present.remove(&id) {
            self.kept.push((name, visitor.config));
            self.kept.drain(..self.kept.len().saturating_sub(MOST_GUESTS));
        }
    }

    pub fn set_time(&mut self, host: &Host) {
        self.present.values_mut().for_each(|guest| guest.visitor.set_time(host));
    }

    pub fn each(
        &mut self,
        session: &mut Session,
        mut visit: impl FnMut(&mut Viewer<Visitor>, &mut Shared<'_, Visitor>),
    ) {
        for Guest { viewer, visitor, .. } in self.present.values_mut() {
            visit(viewer, &mut Shared { session, host: visitor });
        }
    }

    pub fn have_input(&self) -> bool {
        self.present.values().any(|guest| guest.viewer.has_input())
    }

    pub fn pass_on_speech(&mut self, host: &mut Host) {
        for (&id, guest) in &mut self.present {
            if let Some(text) = guest.viewer.take_speech() {
                host.emit(Effect::Say(Person::Guest(id), text));
            }
        }
    }

    /// Shows out those who have quit or been sent away, and gives those who are back their
    /// settings. Once the table has closed it forgets them all.
    pub fn follow_table(&mut self, session: &mut Session, host: &mut Host) {
        if session.table().is_none() {
            self.kept.clear();
            return self.present.clear();
        }
        let mut farewells = Vec::new();
        for (&id, _) in self.present.iter().filter(|(_, guest)| guest.visitor.has_quit()) {
            session.depart(id);
            farewells.push((id, "You have left the table. Run the same line to come back.".into()));
        }
        farewells
            .extend(session.take_dismissed().into_iter().map(|(id, why)| (id, why.to_string())));
        for (id, farewell) in farewells {
            self.show_out(id);
            host.emit(Effect::Server(ServerCommand::Dismiss(id, farewell)));
        }
        for (&id, Guest { viewer, visitor, name }) in &mut self.present {
            let person = Person::Guest(id);
            let known = session.party_of(person).map(|party| party.name_of(person));
            if std::mem::replace(name, known).is_none()
                && let Some(index) =
                    self.kept.iter().rposition(|(own, _)| Some(own) == name.as_ref())
            {
                visitor.config = self.kept.remove(index).1;
                viewer.restyle(&Shared { session, host: visitor });
            }
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.present.values().filter_map(|guest| guest.viewer.wake_at(now)).min()
    }

    pub fn draw(
        &mut self,
        id: GuestId,
        buffer: &mut Buffer,
        session: &mut Session,
    ) -> Option<Drawn> {
        let Guest { viewer, visitor, .. } = self.present.get_mut(&id)?;
        Some(viewer.draw(buffer, &Shared { session, host: visitor }))
    }
}
