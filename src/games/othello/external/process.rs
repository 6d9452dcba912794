//! An engine's process, and lines to and from it within limits of time and size.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::Problem;
use super::settings::Invocation;
use crate::ai::Cancel;
use crate::store::files;
use crate::support::text;

const LONGEST_LINE: usize = 1 << 16;
/// For one move. An engine that shows its thinking prints a few kilobytes.
const MOST_BYTES: usize = 1 << 20;
const LINES_WAITING: usize = 64;
/// How often a wait looks whether it is still wanted.
const POLL: Duration = Duration::from_millis(50);
/// An answer that is no longer wanted is awaited so long, which is cheaper than starting again.
const GRACE: Duration = Duration::from_millis(300);

/// Owns the process, so that any thread can end it while another waits for its answer.
#[derive(Default)]
pub struct Supervisor(Mutex<Supervised>);

#[derive(Default)]
struct Supervised {
    child: Option<Child>,
    is_closed: bool,
}

impl Supervisor {
    fn lock(&self) -> MutexGuard<'_, Supervised> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends the process, with any that it has started.
    pub fn end(&self) -> Option<ExitStatus> {
        let mut child = self.lock().child.take()?;
        // These fail only for a process that has ended already.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&child),
            rustix::process::Signal::KILL,
        );
        let _ = child.kill();
        child.wait().ok()
    }

    /// The same, and no other may start.
    pub fn close(&self) {
        self.lock().is_closed = true;
        self.end();
    }
}

pub struct Pipes {
    input: ChildStdin,
    /// Each line, or the start of one that is too long.
    lines: Receiver<Vec<u8>>,
    /// The last line of its standard error, which may say why it ended.
    last_words: Receiver<String>,
    supervisor: Arc<Supervisor>,
}

fn lines_of(output: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut output = BufReader::new(output);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read = output.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line).ok()?;
        (read > 0).then_some(line)
    })
}

fn printable(line: &[u8]) -> String {
    text::printable(&String::from_utf8_lossy(line))
}

fn forward(output: impl Read, to: &SyncSender<Vec<u8>>) -> Option<()> {
    lines_of(output).try_for_each(|line| to.send(line).ok())
}

impl Pipes {
    pub fn open(invocation: &Invocation, supervisor: &Arc<Supervisor>) -> Result<Self, Problem> {
        let Invocation { program, arguments, folder } = invocation;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let mut supervised = supervisor.lock();
        if supervised.is_closed {
            return Err(Problem::Ended(String::new()));
        }
        let child = supervised.child.insert(command.spawn().map_err(|error| {
            let culprit = if folder.is_dir() { Path::new(program) } else { folder };
            let is_unsplit = arguments.is_empty() && program.to_string_lossy().contains(" -");
            let advice = if is_unsplit { "; give each argument its own quotes" } else { "" };
            let cause = files::cause(&error) + advice;
            Problem::NotStarted { program: files::shown(culprit), cause }
        })?);
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(Problem::Ended(String::new()));
        };
        let (sender, lines) = mpsc::sync_channel(LINES_WAITING);
        thread::spawn(move || forward(output, &sender));
        let (sender, last_words) = mpsc::channel();
        thread::spawn(move || {
            let said = lines_of(errors).filter(|line| !line.trim_ascii().is_empty());
            said.last().and_then(|line| sender.send(printable(&line)).ok())
        });
        Ok(Self { input, lines, last_words, supervisor: Arc::clone(supervisor) })
    }

    pub fn exchange<'a>(&'a mut self, cancel: &'a Cancel) -> Exchange<'a> {
        let (allowed, deadline) = (Duration::ZERO, Instant::now());
        Exchange { pipes: self, cancel, allowed, deadline, bytes_read: 0 }
    }

    fn ended(&self) -> Problem {
        const LONGEST_QUOTE: usize = 80;
        let words = self.last_words.recv_timeout(GRACE).ok();
        let code = self.supervisor.end().and_then(|status| status.code());
        Problem::Ended(match (words, code) {
            (Some(words), _) => {
                format!(", and said \"{}\"", words.chars().take(LONGEST_QUOTE).collect::<String>())
            }
            (None, Some(code)) => format!(", with status {code}"),
            (None, None) => String::new(),
        })
    }
}

/// The lines of one question and its answer.
pub struct Exchange<'a> {
    pipes: &'a mut Pipes,
    cancel: &'a Cancel,
    allowed: Duration,
    deadline: Instant,
    bytes_read: usize,
}

impl Exchange<'_> {
    /// Gives the engine so long from now on.
    pub fn allow(&mut self, time: Duration) {
        (self.allowed, self.deadline) = (time, Instant::now() + time);
    }

    /// A question is far shorter than a pipe holds, so this never waits.
    pub fn send(&mut self, line: &str) -> Result<(), Problem> {
        self.pipes.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| self.pipes.ended())
    }

    pub fn receive(&mut self) -> Result<String, Problem> {
        loop {
            if self.cancel.is_cancelled() {
                self.deadline = self.deadline.min(Instant::now() + GRACE);
            }
            if Instant::now() >= self.deadline {
                return Err(Problem::Silent(self.allowed));
            }
            let line = match self.pipes.lines.recv_timeout(POLL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(self.pipes.ended()),
            };
            self.bytes_read += line.len();
            let is_flood = line.len() >= LONGEST_LINE || self.bytes_read > MOST_BYTES;
            return if is_flood { Err(Problem::Flood) } else { Ok(printable(&line)) };
        }
    }
}
