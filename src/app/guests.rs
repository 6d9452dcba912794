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
use crate::session::party::{GuestId, Origin, Person};
use crate::session::{Invitation, ServerCommand, Session};
use crate::store::config::Config;
use crate::tui::access::Visitor;
use crate::tui::drawn::Drawn;
use crate::tui::look::{Abilities, Support};

/// What the server tells.
#[cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only a server has guests"))]
pub enum ServerEvent {
    Opened(Result<Invitation, String>),
    Arrived { id: GuestId, origin: Origin, abilities: Abilities, size: Size },
    Typed(GuestId, Event),
    Answered(GuestId, Support),
    Left(GuestId),
}

struct Guest {
    viewer: Viewer<Visitor>,
    visitor: Visitor,
    /// Until the table has let them in, they see nothing of it.
    is_admitted: bool,
}

pub struct Guests {
    games: Catalog,
    present: BTreeMap<GuestId, Guest>,
    /// The default settings, once somebody has needed them.
    config: Option<Rc<Config>>,
}

impl Guests {
    pub const fn new(games: Catalog) -> Self {
        Self { games, present: BTreeMap::new(), config: None }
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
                let viewer = Viewer::new(self.games, Box::new(Arrival), abilities, size, &shared);
                self.present.insert(id, Guest { viewer, visitor, is_admitted: false });
            }
            ServerEvent::Typed(id, event) => {
                if let Some(guest) = self.present.get_mut(&id) {
                    guest.viewer.queue(event);
                }
            }
            ServerEvent::Answered(id, support) => {
                if let Some(Guest { viewer, visitor, .. }) = self.present.get_mut(&id) {
                    viewer.learn(support, &Shared { session, host: visitor });
                }
            }
            ServerEvent::Left(id) => {
                self.present.remove(&id);
                session.depart(id);
            }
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

    /// Shows out those who have quit or been sent away, and shows the game to those who have been
    /// let in. Once the table has closed it forgets them all.
    pub fn follow_table(&mut self, session: &mut Session, host: &mut Host) {
        if session.table().is_none() {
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
            self.present.remove(&id);
            host.emit(Effect::Server(ServerCommand::Dismiss(id, farewell)));
        }
        for (&id, Guest { viewer, visitor, is_admitted }) in &mut self.present {
            if !*is_admitted && session.party_of(Person::Guest(id)).is_some() {
                *is_admitted = true;
                viewer.show_game(&Shared { session, host: visitor });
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
