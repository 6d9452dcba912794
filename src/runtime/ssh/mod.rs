//! The SSH server of a hosted table. All the async code is here, on one thread that exists only
//! while a table is open. It knows terminals and keys, and nothing of the games.

mod addresses;
mod connection;
mod gate;
mod host_key;
mod lines;
mod lobby;
mod terminal;
mod throttle;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use crossterm::event::Event;
use ratatui::layout::Size;
use russh::SshId;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::Config;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

pub use self::lines::Lines;
use self::lobby::Lobby;
use crate::session::Invitation;
use crate::session::party::{Code, GuestId, Origin};
use crate::store::data::DataDir;
use crate::store::files;
use crate::store::listen::Listen;
use crate::tui::look::{Abilities, Support};

/// How long the guests have to hear that the table has closed.
const LAST_WORDS: Duration = Duration::from_millis(400);
const KEEP_ALIVE: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("nobody can be invited at {0}: {1}")]
    Listen(Listen, String),
    #[error("the host key {} cannot be used: {}", files::shown(.0), .1)]
    Key(PathBuf, String),
    #[error("the data folder {} cannot be made: {}", files::shown(.0), .1)]
    Folder(PathBuf, String),
}

impl Error {
    pub fn listen(listen: Listen, error: &io::Error) -> Self {
        Self::Listen(listen, files::cause(error))
    }
}

pub enum News {
    Arrived {
        id: GuestId,
        origin: Origin,
        abilities: Abilities,
        size: Size,
        has_pty: bool,
        link: Link,
    },
    Typed(GuestId, Vec<Event>),
    Answered(GuestId, Support),
    /// Nothing more will be typed.
    Ended(GuestId),
    /// The last frame has been handed to the network.
    Sent(GuestId),
    Left(GuestId),
}

enum Output {
    Frame(Vec<u8>),
    Farewell(String),
}

/// The way to a guest's terminal. Dropping it tells the guest that the table has closed.
pub struct Link(mpsc::UnboundedSender<Output>);

impl Link {
    /// A guest who has gone is reported by [`News::Left`], so failure here means nothing.
    pub fn send(&self, frame: Vec<u8>) {
        let _ = self.0.send(Output::Frame(frame));
    }

    pub fn dismiss(self, farewell: &str) {
        let _ = self.0.send(Output::Farewell(farewell.to_owned()));
    }
}

/// What the connections have in common.
struct House {
    config: Arc<Config>,
    lobby: Lobby,
    tell: Box<dyn Fn(News) + Send + Sync>,
}

/// Dropping it stops listening, and waits a moment for the guests to be told.
pub struct Server {
    house: Arc<House>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(
        listen: Listen,
        may_move: bool,
        code: Code,
        data: &DataDir,
        tell: impl Fn(News) + Send + Sync + 'static,
    ) -> Result<(Self, Invitation), Error> {
        let key = host_key::load(data)?;
        let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
        let house = Arc::new(House {
            config: Arc::new(config(key)),
            lobby: Lobby::new(code),
            tell: Box::new(tell),
        });
        let (server, local) = Self::listen(listen.0, may_move, house)
            .map_err(|error| Error::listen(listen, &error))?;
        Ok((
            server,
            Invitation {
                addresses: addresses::behind(local.ip()),
                port: local.port(),
                fingerprint,
            },
        ))
    }

    fn listen(
        address: SocketAddr,
        may_move: bool,
        house: Arc<House>,
    ) -> io::Result<(Self, SocketAddr)> {
        let listener = match TcpListener::bind(address) {
            Err(error) if may_move && error.kind() == io::ErrorKind::AddrInUse => {
                TcpListener::bind((address.ip(), 0))
            }
            bound => bound,
        }?;
        let local = listener.local_addr()?;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (stop, stopped) = oneshot::channel();
        let serving = serve(listener, Arc::clone(&house), stopped);
        let thread = std::thread::Builder::new().spawn(move || runtime.block_on(serving))?;
        Ok((Self { house, stop: Some(stop), thread: Some(thread) }, local))
    }

    pub fn admit(&self, code: Code) {
        self.house.lobby.admit(code);
    }

    /// Stops listening, without waiting for anything.
    pub fn close(&mut self) {
        self.stop = None;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.close();
        // A panic on that thread has been reported by the hook.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn config(key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.server_id = SshId::Standard("SSH-2.0-arcade".into());
    config.keys = vec![key];
    config.methods = gate::METHODS[..].into();
    // The gate delays a wrong code itself, so that being asked for a key costs no time.
    config.auth_rejection_time = Duration::ZERO;
    config.max_channels = 1;
    config.window_size = 8 << 10;
    config.maximum_packet_size = 4 << 10;
    config.channel_buffer_size = 16;
    config.event_buffer_size = 4;
    config.nodelay = true;
    config.keepalive_interval = Some(KEEP_ALIVE);
    // A client is silent while its user reads the fingerprint, so `connection` keeps the time instead.
    config.keepalive_max = 0;
    config.inactivity_timeout = None;
    config
}

async fn serve(
    listener: tokio::net::TcpListener,
    house: Arc<House>,
    mut stopped: oneshot::Receiver<()>,
) {
    const AFTER_A_FAILURE: Duration = Duration::from_millis(100);
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            _ = &mut stopped => break,
            Some(_) = connections.join_next() => {}
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    connections.spawn(connection::serve(stream, peer.ip().to_canonical(), Arc::clone(&house)));
                    // The newcomer may push another out of the lobby before the next is let in.
                    tokio::task::yield_now().await;
                }
                // Such as too many open files, which passes.
                Err(_) => tokio::time::sleep(AFTER_A_FAILURE).await,
            },
        }
    }
    drop(listener);
    house.lobby.clear();
    let _ = tokio::time::timeout(LAST_WORDS, connections.join_all()).await;
}
