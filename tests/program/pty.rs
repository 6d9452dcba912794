//! The program in a pseudo-terminal, with a terminal emulator reading its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::home::{BINARY, Home};

/// Only a guard against a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const NO_ANIMATION: &str = "[display]\nanimation = \"none\"\n";

pub struct Pty {
    /// None for a terminal at the end of a connection.
    process: Option<Process>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
    /// Everything that the program has written.
    pub bytes: Vec<u8>,
    /// How much of that is on the emulator's screen.
    shown: usize,
}

struct Process {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

pub fn command(home: &Home, arguments: &str, variables: &[(&str, &str)]) -> CommandBuilder {
    let mut command = CommandBuilder::new(BINARY);
    command.args(Home::arguments(arguments));
    command.cwd(home.path(""));
    command.env_clear();
    for (name, value) in [("TERM", "xterm-256color")].iter().chain(variables) {
        command.env(name, value);
    }
    command
}

impl Pty {
    pub fn start(home: &Home, arguments: &str) -> Self {
        Self::spawn(command(home, arguments, &[]))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        Self::spawn_at(size(80, 24), command)
    }

    pub fn spawn_at(size: PtySize, command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if sender.send(chunk[..length].to_vec()).is_err() {
                    return;
                }
            }
        });
        let mut pty = Self::over(size, pair.master.take_writer().unwrap(), output);
        pty.process = Some(Process { child, master: pair.master });
        pty
    }

    /// A terminal whose keys and output somebody else carries.
    pub fn over(size: PtySize, keyboard: Box<dyn Write + Send>, output: Receiver<Vec<u8>>) -> Self {
        Self {
            process: None,
            keyboard,
            output,
            parser: vt100::Parser::new(
                size.rows.try_into().unwrap(),
                size.cols.try_into().unwrap(),
                0,
            ),
            bytes: Vec::new(),
            shown: 0,
        }
    }

    pub fn master(&self) -> &dyn MasterPty {
        self.process.as_ref().unwrap().master.as_ref()
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().child.process_id().unwrap()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Walks down a list to the row of a label.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        // Only the label counts, since the note beside it can change by itself.
        let chosen = |pty: &Self| {
            let screen = pty.screen();
            let (_, row) = screen.split_once('▸')?;
            row.split("  ").next().map(|label| format!("▸{label} "))
        };
        let deadline = Instant::now() + PATIENCE;
        loop {
            let row = chosen(self.see("▸"));
            if row.as_ref().is_some_and(|row| row.contains(&format!("▸ {label} "))) {
                return self;
            }
            self.press("j");
            while chosen(self) == row {
                assert!(self.read_more(deadline), "no row {label:?} in\n{}", self.screen());
            }
        }
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -s {name} {}", self.pid())])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Waits for the program to stop, as a shell does. A SIGCONT that came sooner would be lost.
    #[track_caller]
    pub fn stops(&mut self) -> &mut Self {
        let mut ps = std::process::Command::new("ps");
        ps.args(["-o", "stat=", "-p", &self.pid().to_string()]);
        assert!((0..3000).any(|_| ps.output().unwrap().stdout.contains(&b'T')));
        self
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn read_more(&mut self, deadline: Instant) -> bool {
        let wait = deadline.saturating_duration_since(Instant::now());
        let Ok(chunk) = self.output.recv_timeout(wait) else { return false };
        self.bytes.extend(chunk);
        // Like a terminal with synchronized output, hold a frame back until all of it is here.
        let unseen = &self.bytes[self.shown..];
        let last = |mark: &[u8]| unseen.windows(mark.len()).rposition(|bytes| bytes == mark);
        let open_frame = last(b"\x1b[?2026h").filter(|&begin| Some(begin) > last(b"\x1b[?2026l"));
        let whole = open_frame.unwrap_or(unseen.len());
        self.parser.process(&unseen[..whole]);
        self.shown += whole;
        true
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_met: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_met(self) {
            assert!(self.read_more(deadline), "never saw {what}:\n{}", self.screen());
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contains(text))
    }

    /// The same for a text in a box, which may go on in the box's next line.
    #[track_caller]
    pub fn see_wrapped(&mut self, text: &str) -> &mut Self {
        let joined = |text: &str| text.replace([' ', '\n', '│'], "");
        self.until(text, |pty| joined(&pty.screen()).contains(&joined(text)))
    }

    /// Waits for the program to end, and says whether it succeeded.
    #[track_caller]
    pub fn ends(&mut self) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while self.read_more(deadline) {}
        assert!(Instant::now() < deadline, "it did not end:\n{}", self.screen());
        self.process.as_mut().is_none_or(|process| process.child.wait().unwrap().success())
    }

    /// Sends SIGKILL.
    pub fn kill(&mut self) {
        if let Some(Process { child, .. }) = &mut self.process
            && child.try_wait().unwrap().is_none()
        {
            let pid =
                rustix::process::Pid::from_raw(child.process_id().unwrap().cast_signed()).unwrap();
            rustix::process::kill_process(pid, rustix::process::Signal::KILL).unwrap();
            child.wait().unwrap();
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        self.kill();
    }
}
