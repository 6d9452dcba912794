//! A guest's terminal over its channel: what it is like, what is typed at it, and what it is sent.

use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEvent, MouseEventKind};
use ratatui::layout::Size;
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep_until, timeout, timeout_at};

use super::throttle::Allowance;
use super::{Lines, News, Output};
use crate::runtime::abilities;
use crate::runtime::input::decoder::Decoder;
use crate::session::party::GuestId;
use crate::tui::look::Abilities;

/// A larger window is drawn in its top left corner.
const LARGEST: Size = Size::new(200, 60);
const EVENTS_A_SECOND: u32 = 100;
/// The event loop takes so many at once from one guest.
const EVENTS_AT_ONCE: usize = 16;
/// A whole new frame costs as much as so many keys.
const COST_OF_A_RESIZE: usize = 5;
/// An answer may have every picture drawn anew.
const COST_OF_AN_ANSWER: usize = 40;
/// No key, and no paste that a prompt would take, is longer.
const LONGEST_SEQUENCE: usize = 8 << 10;
/// A guest who takes no output for this long is disconnected.
const STALL: Duration = Duration::from_secs(30);
const VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"];

/// The alternate screen, bracketed paste, and the mouse with its moves in SGR form.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const RESTORE: &str = "\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?2004l\x1b[?1049l\x1b[?25h";

/// What is sent around everything else.
#[derive(Clone, Copy)]
pub struct Modes {
    enter: &'static str,
    restore: &'static str,
    line_end: &'static str,
}

pub struct Terminal {
    pub keyboard: ChannelReadHalf,
    pub screen: ChannelWriteHalf<Msg>,
    /// None if the client has asked for no terminal.
    size: Option<Size>,
    variables: [String; VARIABLES.len()],
}

fn size_of(columns: u32, rows: u32) -> Size {
    let (columns, rows) = (columns.min(LARGEST.width.into()), rows.min(LARGEST.height.into()));
    abilities::window_size(columns as u16, rows as u16)
}

impl Terminal {
    /// Waits for the client to ask for a shell. None if it asks for anything else.
    pub async fn open(channel: Channel<Msg>) -> Option<Self> {
        let (mut keyboard, screen) = channel.split();
        let mut size = None;
        let mut variables: [String; VARIABLES.len()] = Default::default();
        let mut set = |name: &str, value: &str| {
            if let Some(index) = VARIABLES.iter().position(|&known| known == name) {
                variables[index] = value.chars().take(64).collect();
            }
        };
        let refusal = loop {
            match keyboard.wait().await? {
                ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                    set("TERM", &term);
                    size = Some(size_of(col_width, row_height));
                }
                ChannelMsg::WindowChange { col_width, row_height, .. } if size.is_some() => {
                    size = Some(size_of(col_width, row_height));
                }
                ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                    set(&variable_name, &variable_value);
                }
                ChannelMsg::RequestShell { .. } => {
                    return Some(Self { keyboard, screen, size, variables });
                }
                ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. } => {
                    break "This is a game, and runs no commands. Run the line with nothing after it.\r\n";
                }
                _ => {}
            }
        };
        // The client may have gone, and then there is nobody to tell.
        let _ = screen.extended_data_bytes(1, refusal).await;
        finish(&screen, 1).await;
        None
    }

    fn variable(&self, name: &str) -> Option<String> {
        let index = VARIABLES.iter().position(|&known| known == name)?;
        Some(self.variables[index].clone()).filter(|value| !value.is_empty())
    }

    pub const fn has_pty(&self) -> bool {
        self.size.is_some()
    }

    pub fn abilities(&self) -> Abilities {
        let abilities = abilities::from_variables(|name| self.variable(name), false);
        Abilities { is_plain: abilities.is_plain || !self.has_pty(), ..abilities }
    }

    pub fn size(&self) -> Size {
        self.size.filter(|_| !self.abilities().is_plain).unwrap_or(abilities::USUAL_WINDOW)
    }

    pub fn modes(&self) -> Modes {
        let (enter, restore) = if self.abilities().is_plain { ("", "") } else { (ENTER, RESTORE) };
        Modes { enter, restore, line_end: Lines::line_end(self.has_pty()) }
    }
}

async fn finish(screen: &ChannelWriteHalf<Msg>, status: u32) {
    let _ = screen.exit_status(status).await;
    let _ = screen.eof().await;
    let _ = screen.close().await;
}

/// A client on Windows that has no terminal ends each line with two bytes, which are one Enter.
fn with_single_breaks(data: &[u8]) -> Vec<u8> {
    let mut bytes = data.to_vec();
    bytes.dedup_by(|later, earlier| [*earlier, *later] == *b"\r\n");
    bytes
}

fn is_mouse_move(event: &Event) -> bool {
    matches!(event, Event::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }))
}

/// Hands on what is typed, at a limited rate, until the channel closes.
pub async fn read(keyboard: &mut ChannelReadHalf, id: GuestId, tell: impl Fn(News)) {
    let mut decoder = Decoder::new(LONGEST_SEQUENCE);
    let mut allowance = Allowance::new(EVENTS_A_SECOND);
    loop {
        let message = match decoder.deadline() {
            Some(deadline) => timeout_at(deadline.into(), keyboard.wait()).await,
            None => Ok(keyboard.wait().await),
        };
        let (mut events, cost) = match message {
            Err(_) => (decoder.time_out(), 1),
            Ok(Some(ChannelMsg::Data { data })) => {
                (decoder.decode(&with_single_breaks(&data), Instant::now()), 1)
            }
            Ok(Some(ChannelMsg::WindowChange { col_width, row_height, .. })) => {
                let size = size_of(col_width, row_height);
                (vec![Event::Resize(size.width, size.height)], COST_OF_A_RESIZE)
            }
            Ok(Some(ChannelMsg::Close) | None) => return,
            Ok(Some(ChannelMsg::Eof)) => {
                tell(News::Ended(id));
                (Vec::new(), 0)
            }
            Ok(Some(_)) => continue,
        };
        if let Some(support) = decoder.take_answer() {
            tell(News::Answered(id, support));
            if let Some(until) = allowance.spend(COST_OF_AN_ANSWER) {
                sleep_until(until).await;
            }
        }
        // Of a run of mouse moves, only the last matters.
        events.dedup_by(|later, earlier| {
            let is_run = is_mouse_move(later) && is_mouse_move(earlier);
            if is_run {
                std::mem::swap(later, earlier);
            }
            is_run
        });
        for some in events.chunks(EVENTS_AT_ONCE) {
            tell(News::Typed(id, some.to_vec()));
            if let Some(until) = allowance.spend(cost * some.len()) {
                sleep_until(until).await;
            }
        }
    }
}

/// Sends each frame, and at the end puts the terminal back and says why.
pub async fn write(
    screen: &ChannelWriteHalf<Msg>,
    Modes { enter, restore, line_end }: Modes,
    mut outputs: UnboundedReceiver<Output>,
    sent: impl Fn(),
) {
    let send =
        async |bytes: Vec<u8>| matches!(timeout(STALL, screen.data_bytes(bytes)).await, Ok(Ok(())));
    let mut modes = Some(enter);
    let farewell = loop {
        match outputs.recv().await {
            Some(Output::Frame(frame)) => {
                if !send([modes.take().unwrap_or_default().as_bytes(), &frame].concat()).await {
                    return;
                }
                sent();
            }
            Some(Output::Farewell(farewell)) => break farewell,
            None => break "The host has closed the table.".to_owned(),
        }
    };
    let was_seated = modes.is_none();
    if send(format!("{}{farewell}{line_end}", if was_seated { restore } else { "" }).into_bytes())
        .await
    {
        let _ = timeout(STALL, finish(screen, (!was_seated).into())).await;
    }
}
