//! Stands in for the guests in a build without the `ssh` feature.

use std::sync::mpsc::Sender;

use super::Message;
use crate::app::{App, Input, ServerEvent};
use crate::session::ServerCommand;
use crate::session::party::GuestId;
use crate::store::data::DataDir;
use crate::store::listen::Listen;

#[derive(Debug, thiserror::Error)]
#[error("this arcade was built without the ssh feature, so it cannot host a game")]
pub struct Unsupported;

pub const fn check(_listen: Option<Listen>) -> Result<(), Unsupported> {
    Err(Unsupported)
}

pub struct Guests(Sender<Message>);

#[expect(
    clippy::unused_self,
    clippy::needless_pass_by_value,
    reason = "it has the shape of the real one"
)]
impl Guests {
    pub fn new(_data: DataDir, messages: Sender<Message>) -> Self {
        Self(messages)
    }

    pub fn execute(&mut self, command: ServerCommand) {
        if matches!(command, ServerCommand::Open { .. }) {
            let refusal = ServerEvent::Opened(Err(Unsupported.to_string()));
            let _ = self.0.send(Message::Input(Input::Server(refusal)));
        }
    }

    pub const fn say(&mut self, _id: GuestId, _text: &str) {}

    pub const fn outdate(&mut self) {}

    pub const fn draw(&mut self, _app: &mut App) {}
}
