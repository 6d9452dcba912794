//! A guest's SSH client: the system's `ssh` where there is one, and a library everywhere.

use std::io::{self, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::{Arc, mpsc};

use portable_pty::CommandBuilder;
use russh::client::{self, Handle, KeyboardInteractiveAuthResponse};
use russh::keys::{HashAlg, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{ChannelMsg, Error, Preferred};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::pty::{self, Pty};

/// What the host's screen says to run. It is always for loopback.
#[derive(Clone)]
pub struct Invitation {
    pub port: u16,
    pub code: String,
    pub fingerprint: String,
    /// The file of the guest's own key.
    pub key: Option<PathBuf>,
}

impl Invitation {
    /// A host who is asked for a name is Hugo.
    pub fn on(host: &mut Pty) -> Self {
        let asks = |host: &Pty| host.screen().contains("Your name:");
        if asks(host.until("a table", |host| asks(host) || host.screen().contains("SHA256:"))) {
            host.press("Hugo\r");
        }
        let screen = host.see("SHA256:").screen();
        let mut words = screen.split_whitespace().skip_while(|&word| word != "-p").skip(1);
        Self {
            port: words.next().unwrap().parse().unwrap(),
            code: words.next().unwrap().strip_suffix("@127.0.0.1").unwrap().to_owned(),
            fingerprint: words.find(|word| word.starts_with("SHA256:")).unwrap().to_owned(),
            key: None,
        }
    }

    fn ssh_arguments(&self, flags: &str, command: &str) -> Vec<String> {
        let key = self.key.as_ref().map_or_else(
            || "-o PubkeyAuthentication=no".to_owned(),
            |key| format!("-o IdentitiesOnly=yes -i {}", key.display()),
        );
        let line = format!(
            "-F /dev/null -o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no {key} \
             -p {} {flags} {}@127.0.0.1 {command}",
            self.port, self.code
        );
        line.split_whitespace().map(str::to_owned).collect()
    }

    /// Runs the system's `ssh` to its end, with no terminal.
    pub fn run_ssh(&self, flags: &str, command: &str) -> Output {
        let mut ssh = Command::new("ssh");
        ssh.args(self.ssh_arguments(flags, command)).stdin(Stdio::null()).output().unwrap()
    }
}

/// What a client may try other than playing.
#[derive(Debug, Clone, Copy)]
pub enum Errand {
    Command,
    Sftp,
    LocalForward,
    RemoteForward,
}

pub fn has_openssh() -> bool {
    Command::new("ssh").arg("-V").output().is_ok()
}

#[derive(Debug, Clone, Copy)]
pub enum Client {
    OpenSsh,
    Library,
}

impl Client {
    pub fn all() -> Vec<Self> {
        has_openssh().then_some(Self::OpenSsh).into_iter().chain([Self::Library]).collect()
    }

    pub fn join_as(self, name: &str, invitation: &Invitation) -> Pty {
        let mut guest = self.join(invitation);
        guest.see("Your name:").press(&format!("{name}\r")).see("F friends");
        guest
    }

    /// Dropping the terminal breaks the connection off.
    pub fn join(self, invitation: &Invitation) -> Pty {
        let size = pty::size(80, 24);
        if matches!(self, Self::OpenSsh) {
            let mut command = CommandBuilder::new("ssh");
            command.args(invitation.ssh_arguments("", ""));
            command.env("TERM", "xterm-256color");
            return Pty::spawn_at(size, command);
        }
        let (keys, mut typed) = unbounded_channel::<Vec<u8>>();
        let (screen, output) = mpsc::channel();
        let invitation = invitation.clone();
        let play = async move {
            let connection = log_in(&invitation).await?;
            let mut channel = connection.channel_open_session().await?;
            channel.request_pty(true, "xterm-256color", 80, 24, 0, 0, &[]).await?;
            channel.request_shell(true).await?;
            loop {
                tokio::select! {
                    keys = typed.recv() => channel.data_bytes(keys.ok_or(Error::HUP)?).await?,
                    message = channel.wait() => {
                        if let ChannelMsg::Data { data } = message.ok_or(Error::HUP)? {
                            screen.send(data.to_vec()).map_err(|_| Error::HUP)?;
                        }
                    }
                }
            }
        };
        std::thread::spawn(move || -> Result<(), Error> { block_on(play) });
        Pty::over(size, Box::new(Keys(keys)), output)
    }

    /// Whether the server went along with it. A forward is aimed at a port of the test's own.
    pub fn gets_away_with(self, errand: Errand, invitation: &Invitation) -> bool {
        let target = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = target.local_addr().unwrap().port();
        if matches!(self, Self::Library) {
            return block_on(attempt(errand, invitation, port)).is_ok();
        }
        let (flags, command) = match errand {
            Errand::Command => ("-tt".to_owned(), "true"),
            Errand::Sftp => ("-s".to_owned(), "sftp"),
            Errand::LocalForward => (format!("-W 127.0.0.1:{port}"), ""),
            Errand::RemoteForward => {
                (format!("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:127.0.0.1:{port}"), "")
            }
        };
        invitation.run_ssh(&flags, command).status.success()
    }
}

struct Keys(UnboundedSender<Vec<u8>>);

impl Write for Keys {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.to_vec()).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Trusts only the fingerprint that the host's screen showed.
pub struct Trust(String);

impl client::Handler for Trust {
    type Error = Error;

    async fn check_server_key(&mut self, offered: &PublicKeyOrCertificate) -> Result<bool, Error> {
        Ok(offered.public_key().fingerprint(HashAlg::Sha256).to_string() == self.0)
    }
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

/// Without a key, its first and only method is keyboard-interactive.
pub async fn log_in(invitation: &Invitation) -> Result<Handle<Trust>, Error> {
    log_in_with(Preferred::default(), invitation).await
}

pub async fn log_in_with(
    algorithms: Preferred,
    invitation: &Invitation,
) -> Result<Handle<Trust>, Error> {
    let mut config = client::Config::default();
    config.preferred = algorithms;
    config.nodelay = true;
    let trust = Trust(invitation.fingerprint.clone());
    let mut connection =
        client::connect(Arc::new(config), ("127.0.0.1", invitation.port), trust).await?;
    let code = &invitation.code;
    let is_in = if let Some(path) = &invitation.key {
        let key = Arc::new(russh::keys::load_secret_key(path, None)?);
        connection
            .authenticate_publickey(code, PrivateKeyWithHashAlg::new(key, None))
            .await?
            .success()
    } else {
        let answer = connection.authenticate_keyboard_interactive_start(code, None).await?;
        matches!(answer, KeyboardInteractiveAuthResponse::Success)
    };
    is_in.then_some(connection).ok_or(Error::NotAuthenticated)
}

async fn attempt(errand: Errand, invitation: &Invitation, port: u16) -> Result<(), Error> {
    let connection = log_in(invitation).await?;
    match errand {
        Errand::LocalForward => {
            return connection
                .channel_open_direct_tcpip("127.0.0.1", port.into(), "127.0.0.1", 1)
                .await
                .map(drop);
        }
        Errand::RemoteForward => return connection.tcpip_forward("127.0.0.1", 0).await.map(drop),
        _ => {}
    }
    let mut channel = connection.channel_open_session().await?;
    match errand {
        Errand::Command => channel.exec(true, "true").await?,
        _ => channel.request_subsystem(true, "sftp").await?,
    }
    loop {
        match channel.wait().await {
            Some(ChannelMsg::ExitStatus { exit_status: 0 } | ChannelMsg::Data { .. }) => {
                return Ok(());
            }
            Some(ChannelMsg::Failure | ChannelMsg::Close) | None => {
                return Err(Error::RequestDenied);
            }
            Some(_) => {}
        }
    }
}
