//! Which screens a viewer may have.

use crate::session::host::Host;
use crate::tui::access::{Access, Visitor};
use crate::tui::screen::{Screen, SharedScreen};

pub trait Viewing: Access {
    /// None for a guest.
    fn host_screen(screen: Box<dyn Screen>) -> Option<Box<dyn Screen<Self>>>;

    fn shared_screen(screen: Box<dyn SharedScreen>) -> Box<dyn Screen<Self>>;
}

impl Viewing for Host {
    fn host_screen(screen: Box<dyn Screen>) -> Option<Box<dyn Screen>> {
        Some(screen)
    }

    fn shared_screen(screen: Box<dyn SharedScreen>) -> Box<dyn Screen> {
        screen
    }
}

impl Viewing for Visitor {
    fn host_screen(_screen: Box<dyn Screen>) -> Option<Box<dyn Screen<Self>>> {
        None
    }

    fn shared_screen(screen: Box<dyn SharedScreen>) -> Box<dyn Screen<Self>> {
        screen
    }
}
