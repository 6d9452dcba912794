//! What a client may ask for: one terminal, with the right code. russh refuses every kind of
//! channel and forwarding that has no method here.

use std::net::IpAddr;
use std::sync::Arc;

use russh::keys::{Algorithm, HashAlg};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, MethodKind, Pty};
use tokio::sync::oneshot;

use super::House;
use super::lobby::WRONG_CODE_DELAY;
use crate::session::Fingerprint;
use crate::session::party::{Code, GuestId, Origin};

/// The code is what lets a client in. A key only says who it is, and a client without one takes
/// the second method, which has no questions.
pub const METHODS: [MethodKind; 2] = [MethodKind::PublicKey, MethodKind::KeyboardInteractive];

type Opened = (Channel<Msg>, Origin);

pub struct Gate {
    id: GuestId,
    address: IpAddr,
    house: Arc<House>,
    /// The last user name that was no code.
    refused: Option<String>,
    origin: Option<Origin>,
    opened: Option<oneshot::Sender<Opened>>,
    /// A shell, a command or a subsystem has been asked for.
    has_started: bool,
}

impl Gate {
    /// The receiver gets the client's one channel.
    pub fn new(
        id: GuestId,
        address: IpAddr,
        house: Arc<House>,
    ) -> (Self, oneshot::Receiver<Opened>) {
        let (opened, channel) = oneshot::channel();
        let opened = Some(opened);
        (
            Self { id, address, house, refused: None, origin: None, opened, has_started: false },
            channel,
        )
    }

    /// Each new guess waits, however many methods it is tried with.
    async fn code_in(&mut self, user: &str) -> Option<Code> {
        let code = self.house.lobby.check(self.id, user);
        if code.is_none() && self.refused.replace(user.to_owned()).as_deref() != Some(user) {
            tokio::time::sleep(WRONG_CODE_DELAY).await;
        }
        code
    }

    fn accept(&mut self, code: Code, key: Option<Fingerprint>) -> Auth {
        self.origin = Some(Origin { address: self.address, code, key });
        Auth::Accept
    }

    /// A command or a subsystem is never run, but its request succeeds: after a failure, OpenSSH
    /// would leave without showing the explanation that `Terminal::open` sends.
    fn start(&mut self, channel: ChannelId, session: &mut Session) -> Handled {
        if std::mem::replace(&mut self.has_started, true) {
            session.channel_failure(channel)
        } else {
            session.channel_success(channel)
        }
    }
}

type Handled = Result<(), russh::Error>;

const WRONG_CODE: &str =
    "That is not this table's code. Run the line exactly as your friend sent it.";

/// With no method named, OpenSSH would go on to ask for a password.
fn refusal(next: &[MethodKind]) -> Auth {
    Auth::Reject { proceed_with_methods: Some(next.into()), partial_success: false }
}

/// Keyboard-interactive is the only way to tell a client why it was refused.
fn wrong_code() -> Auth {
    refusal(&[MethodKind::KeyboardInteractive])
}

impl Handler for Gate {
    type Error = russh::Error;

    /// Accepting here would leave a client no chance to show its key.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, russh::Error> {
        Ok(if self.code_in(user).await.is_some() { refusal(&METHODS) } else { wrong_code() })
    }

    /// Other kinds of key cannot be verified in this build, or would ask their owner for a touch.
    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, russh::Error> {
        Ok(match self.code_in(user).await {
            Some(_) if *offer.algorithm == Algorithm::Ed25519 => Auth::Accept,
            Some(_) => refusal(&METHODS),
            None => wrong_code(),
        })
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, russh::Error> {
        let fingerprint = Fingerprint(key.public_key.fingerprint(HashAlg::Sha256).to_string());
        Ok(match self.code_in(user).await {
            Some(code) => self.accept(code, Some(fingerprint)),
            None => wrong_code(),
        })
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, russh::Error> {
        Ok(match (self.code_in(user).await, response) {
            (Some(code), _) => self.accept(code, None),
            (None, None) => Auth::Partial {
                name: "".into(),
                instructions: WRONG_CODE.into(),
                prompts: Vec::new().into(),
            },
            (None, Some(_)) => refusal(&[MethodKind::None]),
        })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Handled {
        if let Some((opened, origin)) = self.opened.take().zip(self.origin.take()) {
            reply.accept().await;
            let _ = opened.send((channel, origin));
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
        self.start(channel, session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Handled {
        self.start(channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Handled {
        self.start(channel, session)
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

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use tokio::time::timeout;

    use super::*;
    use crate::runtime::ssh::lobby::Lobby;

    fn gate(code: &Code) -> Gate {
        let lobby = Lobby::new(code.clone());
        let house = House { config: Arc::default(), lobby, tell: Box::new(drop) };
        Gate::new(GuestId(0), [127, 0, 0, 1].into(), Arc::new(house)).0
    }

    /// Fails if the answer has to wait for anything.
    async fn at_once(answer: impl Future<Output = Result<Auth, russh::Error>>) -> Auth {
        timeout(Duration::ZERO, answer).await.unwrap().unwrap()
    }

    #[tokio::test]
    async fn keyboard_interactive_takes_the_right_code_whatever_came_before() {
        let code = Code::random();
        for earlier in [None, Some(code.as_str()), Some("wrong")] {
            let mut gate = gate(&code);
            if let Some(user) = earlier {
                gate.auth_none(user).await.unwrap();
            }
            let answer = at_once(gate.auth_keyboard_interactive(code.as_str(), "", None)).await;
            assert!(matches!(answer, Auth::Accept), "{earlier:?}");
        }
    }

    #[tokio::test]
    async fn a_wrong_code_waits_a_second_for_its_first_method_and_not_for_the_next() {
        let (mut gate, start) = (gate(&Code::random()), Instant::now());
        gate.auth_none("wrong").await.unwrap();
        assert!(start.elapsed() >= Duration::from_secs(1));
        let answer = at_once(gate.auth_keyboard_interactive("wrong", "", None)).await;
        assert!(matches!(answer, Auth::Partial { instructions, .. } if instructions == WRONG_CODE));
    }
}
