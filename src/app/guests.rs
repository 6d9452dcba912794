//! The viewers of a hosted game's guests, and the door that they come through.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Instant;

use crossterm::event::Event;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::viewer::Viewer;
use crate::games::othello::engines::Engines;
use crate::session::games::{Games, Invitation};
use crate::session::host::{Effect, Host};
use crate::session::party::{Code, GuestId, Listen, Origin, Person};
use crate::store::config::Config;
use crate::support::text::sentence;
use crate::tui::access::Visitor;
use crate::tui::canvas::Cursor;
use crate::tui::context::Shared;
use crate::tui::look::Abilities;

/// What the server is told.
#[derive(Debug, Clone)]
pub enum Door {
    Open {
        listen: Listen,
        /// Whether a free port will do in place of one that is taken.
        may_move: bool,
        code: Code,
    },
    /// One more code that gets as far as the table.
    Admit(Code),
    /// Ends a connection, with a last line for the guest's terminal.
    Dismiss(GuestId, String),
    Close,
}

/// What the server tells.
pub enum Knock {
    Opened(Result<Invitation, String>),
    Arrived { id: GuestId, origin: Origin, abilities: Abilities, size: Size },
    Typed(GuestId, Event),
    Left(GuestId),
}

struct Guest {
    viewer: Viewer<Visitor>,
    visitor: Visitor,
    /// Until the table has let them in, they see nothing of it.
    is_admitted: bool,
}

pub struct Guests {
    present: BTreeMap<GuestId, Guest>,
    /// The default settings, once somebody has needed them.
    config: Option<Rc<Config>>,
    engines: Engines,
}

impl Guests {
    pub const fn new(engines: Engines) -> Self {
        Self { present: BTreeMap::new(), config: None, engines }
    }

    pub fn hear(&mut self, knock: Knock, games: &mut Games, host: &mut Host) {
        match knock {
            Knock::Opened(invitation) => games.set_invitation(invitation),
            Knock::Arrived { id, origin, abilities, size } => {
                match games
                    .arrive(id, origin)
                    .map(|()| self.guest(id, abilities, size, games, host))
                {
                    Ok(guest) => self.present.extend(guest.map(|guest| (id, guest))),
                    Err(why) => host.emit(Effect::Door(Door::Dismiss(id, sentence(why)))),
                }
            }
            Knock::Typed(id, event) => {
                if let Some(Guest { viewer, visitor, .. }) = self.present.get_mut(&id) {
                    viewer.handle(event, &mut Shared { games, host: visitor });
                }
            }
            Knock::Left(id) => {
                self.present.remove(&id);
                games.depart(id);
            }
        }
    }

    fn guest(
        &mut self,
        id: GuestId,
        abilities: Abilities,
        size: Size,
        games: &mut Games,
        host: &Host,
    ) -> Option<Guest> {
        self.config = self.config.take().or_else(|| Config::parse("".into(), "").ok().map(Rc::new));
        let mut visitor = Visitor::new(id, self.config.clone()?, host);
        let viewer = Viewer::at_the_table(
            self.engines.clone(),
            abilities,
            size,
            &Shared { games, host: &mut visitor },
        )?;
        Some(Guest { viewer, visitor, is_admitted: games.party_of(Person::Guest(id)).is_some() })
    }

    pub fn set_time(&mut self, host: &Host) {
        self.present
            .values_mut()
            .for_each(|guest| guest.visitor.set_time(host.now, host.wall_clock));
    }

    pub fn each(
        &mut self,
        games: &mut Games,
        mut visit: impl FnMut(&mut Viewer<Visitor>, &mut Shared<'_, Visitor>),
    ) {
        for Guest { viewer, visitor, .. } in self.present.values_mut() {
            visit(viewer, &mut Shared { games, host: visitor });
        }
    }

    /// Shows out those who have quit or been sent away, and shows the game to those who have been
    /// let in. Once the table has closed it forgets them all.
    pub fn follow_table(&mut self, games: &mut Games, host: &mut Host) {
        if games.table().is_none() {
            return self.present.clear();
        }
        let mut farewells = Vec::new();
        for (&id, _) in self.present.iter().filter(|(_, guest)| guest.visitor.has_quit()) {
            games.depart(id);
            farewells.push((id, "You have left the table. Run the same line to come back.".into()));
        }
        farewells.extend(games.take_dismissed().into_iter().map(|(id, why)| (id, why.to_string())));
        for (id, farewell) in farewells {
            self.present.remove(&id);
            host.emit(Effect::Door(Door::Dismiss(id, farewell)));
        }
        for (&id, Guest { viewer, visitor, is_admitted }) in &mut self.present {
            if !*is_admitted && games.party_of(Person::Guest(id)).is_some() {
                *is_admitted = true;
                viewer.show_game(&Shared { games, host: visitor });
            }
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.present.values().filter_map(|guest| guest.viewer.wake_at(now)).min()
    }

    pub fn draw(&mut self, id: GuestId, buffer: &mut Buffer, games: &mut Games) -> Option<Cursor> {
        let Guest { viewer, visitor, .. } = self.present.get_mut(&id)?;
        Some(viewer.draw(buffer, &Shared { games, host: visitor }))
    }
}
