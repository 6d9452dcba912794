//! What passes between a table and the server that its guests connect to.

use std::net::IpAddr;

use super::party::{Code, GuestId};
use crate::store::listen::Listen;

/// What the server is told.
#[derive(Debug, Clone)]
pub enum ServerCommand {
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

/// Where a table can be reached.
#[derive(Debug, Clone)]
pub struct Invitation {
    /// The likeliest first; there is at least one.
    pub addresses: Vec<IpAddr>,
    pub port: u16,
    pub fingerprint: String,
}
