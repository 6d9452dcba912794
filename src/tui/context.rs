//! What a screen can reach while it handles something.

use std::time::{Duration, Instant};

use super::access::Access;
use super::key_names::KeyNames;
use super::look::{Abilities, Look};
use super::scene::Scene;
use super::widgets::timing::Animation;
use crate::session::host::Host;
use crate::session::party::Person;
use crate::session::{Game, Refused, Role, SeatId, Session};
use crate::store::config::Config;
use crate::store::keys::ScreenKeys;

const CELEBRATION: Duration = Duration::from_millis(1800);

/// What one viewer has alone, apart from the screens.
pub struct Personal {
    pub look: Look,
    pub abilities: Abilities,
    /// The keys of the screen on top.
    pub keys: ScreenKeys,
    pub celebration: Option<Animation>,
    /// The window is [narrow](super::canvas::USUAL_WIDTH), for a screen whose keys differ there.
    pub is_narrow: bool,
    /// The key that is acting repeats the last one so soon that it may be doubled or held.
    pub is_key_repeated: bool,
}

impl Personal {
    pub const fn key_names(&self) -> KeyNames<'_> {
        if self.abilities.is_plain { KeyNames::Words } else { KeyNames::Keys(&self.keys) }
    }

    /// The settings or the terminal's abilities have changed.
    pub fn restyle(&mut self, config: &Config) {
        self.look = Look::new(config, self.abilities);
    }
}

pub struct Context<'a, A = Host> {
    pub session: &'a mut Session,
    pub host: &'a mut A,
    pub personal: &'a mut Personal,
}

impl<A: Access> Context<'_, A> {
    pub fn scene(&self) -> Scene<'_> {
        self.host.scene(self.session)
    }

    pub fn now(&self) -> Instant {
        self.host.now()
    }

    pub fn me(&self) -> Person {
        self.host.person()
    }

    pub fn role(&self) -> Role {
        self.session.role(self.me())
    }

    /// Gives the open game a command for a seat, from this viewer.
    pub fn send<G: Game>(
        &mut self,
        seat: SeatId,
        command: G::Command,
    ) -> Result<(), Refused<G::Refusal>> {
        self.session.send::<G>(self.me(), seat, command)
    }

    /// An animation that begins now, given its length at normal speed.
    pub fn animation(&self, length: Duration) -> Animation {
        Animation::new(self.now(), self.personal.look.pace(length))
    }

    pub fn celebrate(&mut self) {
        self.personal.celebration = Some(self.animation(CELEBRATION));
    }
}
