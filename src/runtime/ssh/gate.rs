//! What a client may ask for: one terminal, with the right code. russh refuses every kind of
//! channel and forwarding that has no method here.

use std::sync::Arc;

use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Response, Session};
use russh::{Channel, ChannelId, MethodKind, Pty};
use tokio::sync::oneshot;

use super::House;
use crate::play::party::{Code, GuestId};

pub struct Gate {
    id: GuestId,
    house: Arc<House>,
    code: Option<Code>,
    opened: Option<oneshot::Sender<(Channel<Msg>, Code)>>,
}

impl Gate {
    /// The receiver gets the client's one channel.
    pub fn new(id: GuestId, house: Arc<House>) -> (Self, oneshot::Receiver<(Channel<Msg>, Code)>) {
        let (opened, channel) = oneshot::channel();
        (Self { id, house, code: None, opened: Some(opened) }, channel)
    }
}

type Handled = Result<(), russh::Error>;

const WRONG_CODE: &str =
    "That is not this table's code. Run the line exactly as your friend sent it.";

/// With no method named, OpenSSH would go on to ask for a password.
fn refusal(next: MethodKind) -> Auth {
    Auth::Reject { proceed_with_methods: Some([next][..].into()), partial_success: false }
}

impl Handler for Gate {
    type Error = russh::Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, russh::Error> {
        self.code = self.house.lobby.check(self.id, user);
        Ok(if self.code.is_some() {
            Auth::Accept
        } else {
            refusal(MethodKind::KeyboardInteractive)
        })
    }

    /// This method has no questions. It is the only way to tell a client why it was refused.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, russh::Error> {
        Ok(match response {
            None => Auth::Partial {
                name: "".into(),
                instructions: WRONG_CODE.into(),
                prompts: Vec::new().into(),
            },
            Some(_) => refusal(MethodKind::None),
        })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Handled {
        if let Some((opened, code)) = self.opened.take().zip(self.code.take()) {
            reply.accept().await;
            let _ = opened.send((channel, code));
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Handled {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Handled {
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Handled {
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Handled {
        session.channel_failure(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Handled {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Handled {
        session.channel_failure(channel)
    }
}
