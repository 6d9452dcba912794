//! What a screen can reach while it handles something.

use std::time::{Duration, Instant};

use super::access::Access;
use super::look::{Abilities, Look};
use super::widgets::timing::Animation;
use crate::games::othello::database::Scope;
use crate::games::othello::learning::progress::Progress;
use crate::session::games::{Games, Role};
use crate::session::host::Host;
use crate::session::party::{Party, Person};
use crate::store::config::{Change, Config, ConfigError};
use crate::store::keys::ScreenKeys;
use crate::store::settings::Settings;

const CELEBRATION: Duration = Duration::from_millis(1800);

/// The games, and whatever else a viewer has access to.
pub struct Shared<'a, A> {
    pub games: &'a mut Games,
    pub host: &'a mut A,
}

/// What one viewer has alone, apart from the screens.
pub struct Personal {
    pub look: Look,
    /// The keys of the screen on top.
    pub keys: ScreenKeys,
    pub celebration: Option<Animation>,
    /// The games that the opening explorer counts.
    pub scope: Scope,
    abilities: Abilities,
}

impl Personal {
    pub fn new(config: &Config, abilities: Abilities) -> Self {
        Self {
            look: Look::new(config, abilities),
            keys: ScreenKeys::default(),
            celebration: None,
            scope: Scope::default(),
            abilities,
        }
    }
}

pub struct Context<'a, A = Host> {
    pub games: &'a mut Games,
    pub host: &'a mut A,
    pub personal: &'a mut Personal,
}

impl<A: Access> Context<'_, A> {
    pub fn now(&self) -> Instant {
        self.host.now()
    }

    pub fn me(&self) -> Person {
        self.host.person()
    }

    pub fn role(&self) -> Role {
        self.games.role(self.me())
    }

    /// An animation that begins now, given its length at normal speed.
    pub fn animation(&self, length: Duration) -> Animation {
        Animation::new(self.now(), self.personal.look.pace(length))
    }

    pub fn celebrate(&mut self) {
        self.personal.celebration = Some(self.animation(CELEBRATION));
    }
}

impl Context<'_> {
    pub fn change_setting(&mut self, change: Change) -> Result<(), ConfigError> {
        self.host.change_setting(change)?;
        self.personal.look = Look::new(&self.host.config, self.personal.abilities);
        Ok(())
    }
}

/// What a screen can read while it is drawn.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub games: &'a Games,
    pub me: Person,
    pub config: &'a Config,
    /// The settings with what each game was last set up with over them.
    pub setup: &'a Settings,
    pub progress: &'a Progress,
}

impl<'a> Scene<'a> {
    /// None for a guest who has not been let in.
    pub fn party(self) -> Option<&'a Party> {
        self.games.party_of(self.me)
    }

    pub fn role(self) -> Role {
        self.games.role(self.me)
    }
}

impl<A: Access> Shared<'_, A> {
    pub fn scene(&self) -> Scene<'_> {
        self.host.scene(self.games)
    }
}
