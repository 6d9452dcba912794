use crate::session::host::Host;
use crate::session::party::{Party, Person};
use crate::session::{Role, Session};
use crate::store::config::Config;
use crate::store::settings::Settings;

/// What a screen can read while it is drawn.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub session: &'a Session,
    pub me: Person,
    pub config: &'a Config,
    /// The settings with what each game was last set up with over them.
    pub setup: &'a Settings,
    /// None for a guest.
    pub host: Option<&'a Host>,
}

impl<'a> Scene<'a> {
    /// None for a guest who has not been let in.
    pub fn party(self) -> Option<&'a Party> {
        self.session.party_of(self.me)
    }

    pub fn role(self) -> Role {
        self.session.role(self.me)
    }
}
