//! The event loop. Keys, signals, workers and the disk feed one channel, and the loop sleeps on
//! it with a deadline only while something moves.

mod abilities;
mod alert;
#[cfg_attr(not(feature = "ssh"), path = "no_guests.rs")]
mod guests;
mod input;
mod mode;
mod painter;
mod panics;
mod pictures;
#[cfg(unix)]
mod signals;
#[cfg(feature = "ssh")]
mod ssh;
mod survey;
mod terminal;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

pub use guests::check as check_hosting;
use itertools::join;
use jiff::Timestamp;

use self::guests::Guests;
use self::mode::Mode;
use self::terminal::Terminal;
use crate::app::{App, Input};
use crate::games::{self, Launch};
use crate::session::host::{Effect, Host};
use crate::session::party::Person;
use crate::store::config::Config;
use crate::store::data::DataDir;
use crate::store::disk::Disk;
use crate::store::files::WriteFailure;
use crate::store::writer::Writer;
use crate::support::jobs::Workers;
use crate::tui::look::Abilities;

/// A burst of input is handled without drawing each step, but not for longer than this.
const LONGEST_BETWEEN_FRAMES: Duration = Duration::from_millis(30);

pub struct Options {
    pub config: Config,
    pub data: DataDir,
    pub seed: u64,
    pub ascii: bool,
    pub plain: bool,
    pub launch: Launch,
}

#[derive(Debug, thiserror::Error)]
pub enum RuntimeError {
    #[error(
        "the arcade needs a terminal; --plain plays in lines without one, and `arcade --help` \
         lists the other commands"
    )]
    NoTerminal,
    #[error("the terminal failed")]
    Terminal(#[from] io::Error),
    #[error("an internal error stopped the arcade; games in progress are saved\n{0}")]
    Panic(String),
    #[error("{}", join(.0, "\n"))]
    NotSaved(Vec<WriteFailure>),
}

enum Message {
    Input(Input),
    #[cfg(feature = "ssh")]
    Ssh(ssh::News),
    Quit,
    Panicked(String),
    #[cfg(unix)]
    Suspend,
    /// The process runs again after being stopped, and the screen may have been overwritten.
    #[cfg(unix)]
    Continued,
    #[cfg(unix)]
    Resized,
}

/// Whose screens a message changes, unless it changes the game too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    Host,
    #[cfg(feature = "ssh")]
    OneGuest,
    Everybody,
}

impl Message {
    const fn audience(&self) -> Audience {
        match self {
            Self::Input(Input::Terminal(_) | Input::Answer(_) | Input::Disk(_)) => Audience::Host,
            #[cfg(feature = "ssh")]
            Self::Ssh(_) => Audience::OneGuest,
            _ => Audience::Everybody,
        }
    }
}

/// Runs the arcade until the player quits.
pub fn run(options: Options) -> Result<(), RuntimeError> {
    let mut abilities = abilities::detect(options.ascii);
    abilities.is_plain |= options.plain || options.config.settings.display.plain;
    let may_use_stdin = matches!(options.launch, Launch::Own { may_use_stdin: true, .. });
    if !abilities.is_plain && !Mode::can_fill_the_screen(may_use_stdin) {
        return Err(RuntimeError::NoTerminal);
    }
    Runtime::open(options, abilities)?.run()
}

/// The arcade with everything that it runs on.
struct Runtime {
    mode: Mode,
    app: App,
    guests: Guests,
    writer: Writer,
    messages: Receiver<Message>,
}

impl Runtime {
    fn open(
        Options { config, data, seed, launch, .. }: Options,
        abilities: Abilities,
    ) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        #[cfg(unix)]
        signals::forward(sender.clone())?;
        panics::forward(sender.clone());

        let reports = sender.clone();
        let disk = Disk::new(data.clone(), config.path().to_owned());
        let writer = Writer::start(disk, move |failures| {
            drop(reports.send(Message::Input(Input::Disk(failures))));
        });
        let waker = sender.clone();
        let wake = move || drop(waker.send(Message::Input(Input::Wake)));
        let workers = Workers::Threads(Arc::new(wake));
        let guests = Guests::new(data.clone(), sender.clone());
        let host = Host::new(&games::ALL.result_kinds(), config, data, seed, workers);

        let mode = Mode::open(abilities.is_plain, sender)?;
        let app = App::new(games::ALL, host, launch, abilities, mode.size()?);
        Ok(Self { mode, app, guests, writer, messages })
    }

    fn run(self) -> Result<(), RuntimeError> {
        let Self { mut mode, mut app, mut guests, mut writer, messages } = self;
        let played = event_loop(&mut app, &mut mode, &mut guests, &writer, &messages);
        let tells_of_a_save = matches!(mode, Mode::Lines { .. }) && app.has_unfinished_game_open();
        for effect in app.close(Instant::now()) {
            if let Effect::Write(write) = effect {
                writer.send(write);
            }
        }
        if let Mode::FullScreen(terminal) = &mode {
            await_answer(terminal, &messages);
        }
        // The terminal is back while the last save is written, and for the news if that fails.
        drop((mode, app, guests));
        let failures = writer.finish();
        played?;
        if !failures.is_empty() {
            return Err(RuntimeError::NotSaved(failures));
        }
        if tells_of_a_save {
            // Whoever was reading may have gone.
            let _ = mode::say("Your game is saved.\n");
        }
        Ok(())
    }
}

fn event_loop(
    app: &mut App,
    mode: &mut Mode,
    guests: &mut Guests,
    writer: &Writer,
    messages: &Receiver<Message>,
) -> Result<(), RuntimeError> {
    let mut next = Message::Input(Input::Wake);
    let mut last_frame = Instant::now();
    let mut is_outdated = true;
    loop {
        let revision = app.revision();
        let audience = next.audience();
        let was_due = app.wake_at().is_some_and(|due| due <= Instant::now());
        let effects = match next {
            Message::Input(input) => {
                mode.note(&input);
                app.update(input, Instant::now(), Timestamp::now())
            }
            #[cfg(feature = "ssh")]
            Message::Ssh(news) => guests.hear(news, app),
            Message::Quit => return Ok(()),
            Message::Panicked(report) => return Err(RuntimeError::Panic(report)),
            #[cfg(unix)]
            Message::Suspend => {
                terminal::restore();
                signals::stop().and_then(|()| mode.resume()).map(|()| Vec::new())?
            }
            #[cfg(unix)]
            Message::Continued => mode.resume().map(|()| Vec::new())?,
            #[cfg(unix)]
            Message::Resized if matches!(mode, Mode::Lines { .. }) => Vec::new(),
            #[cfg(unix)]
            Message::Resized => {
                let size = Terminal::size()?;
                let event = crossterm::event::Event::Resize(size.width, size.height);
                app.update(Input::Terminal(event), Instant::now(), Timestamp::now())
            }
        };
        let is_for_all = audience == Audience::Everybody || app.revision() != revision || was_due;
        is_outdated |= is_for_all || audience == Audience::Host;
        if is_for_all {
            guests.outdate();
        }
        let mut quits = false;
        for effect in effects {
            match effect {
                Effect::Write(write) => writer.send(write),
                Effect::Copy(text) => Terminal::copy(&text)?,
                Effect::Say(Person::Host, text) => match mode::say(&text) {
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe => quits = true,
                    outcome => outcome?,
                },
                Effect::Say(Person::Guest(id), text) => guests.say(id, &text),
                Effect::Server(command) => guests.execute(command),
                Effect::Suspend => {
                    // First, or the shell could take the terminal over while it is still raw.
                    #[cfg(unix)]
                    {
                        terminal::restore();
                        signals::request_stop()?;
                    }
                }
                Effect::Quit => quits = true,
            }
        }
        if quits {
            return Ok(());
        }

        let waiting = messages.try_recv().ok();
        if waiting.is_none()
            || last_frame.elapsed() > LONGEST_BETWEEN_FRAMES
            || waiting.as_ref().is_some_and(needs_fresh_frame)
        {
            guests.draw(app);
            mode.present(app, std::mem::take(&mut is_outdated))?;
            last_frame = Instant::now();
        }
        next = waiting.unwrap_or_else(|| wait(messages, app.wake_at()));
    }
}

/// An answer that is on its way would otherwise be typed at the shell.
fn await_answer(terminal: &Terminal, messages: &Receiver<Message>) {
    const SLOWEST_ANSWER: Duration = Duration::from_millis(400);
    let Some(asked_at) = terminal.painter.asked_at() else { return };
    let left = || SLOWEST_ANSWER.saturating_sub(asked_at.elapsed());
    while let Ok(message) = messages.recv_timeout(left()) {
        if matches!(message, Message::Input(Input::Answer(_)) | Message::Quit) {
            return;
        }
    }
}

/// A click is matched against what is drawn, so what came before it must be drawn first.
fn needs_fresh_frame(message: &Message) -> bool {
    use crossterm::event::{Event, MouseEvent, MouseEventKind};
    matches!(
        message,
        Message::Input(Input::Terminal(Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(_),
            ..
        })))
    )
}

fn wait(messages: &Receiver<Message>, deadline: Option<Instant>) -> Message {
    let Some(deadline) = deadline else { return messages.recv().unwrap_or(Message::Quit) };
    match messages.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        Ok(message) => message,
        Err(RecvTimeoutError::Timeout) => Message::Input(Input::Wake),
        Err(RecvTimeoutError::Disconnected) => Message::Quit,
    }
}
