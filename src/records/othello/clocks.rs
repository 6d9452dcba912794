//! A game's time control and clocks. A record holds them as PGN does, and they are put in SGF's or
//! GGF's own terms for writing.

use std::borrow::Cow;
use std::time::Duration;

use super::extras::Extras;
use super::tree::Tree;
use super::{Format, Record, ggf};
use crate::rules::othello::{ByColor, Color};

const TIME_CONTROL: &str = "TimeControl";
/// The command for what the mover's clock shows after a move.
const CLOCK: &str = "clk";

/// Each side's time for the game, and what it gains with each move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Timing {
    pub main: Duration,
    pub increment: Duration,
}

/// `1:05:30.2`, `5:30` or `330`.
pub(crate) fn read_time(written: &str) -> Option<Duration> {
    const LONGEST: f64 = 1e8;
    let add = |seconds: f64, part: &str| Some(60.0 * seconds + part.trim().parse::<f64>().ok()?);
    let seconds = written.split(':').try_fold(0.0, add)?;
    (0.0..LONGEST).contains(&seconds).then(|| Duration::from_millis((seconds * 1e3).round() as u64))
}

/// With a fraction only where there is one.
fn in_seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1e3).to_string()
}

/// `5:00`.
fn in_minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// `0:04:57.3`.
fn in_hours(time: Duration) -> String {
    let (seconds, tenths) = (time.as_secs(), time.subsec_millis() / 100);
    let fraction = if tenths == 0 { String::new() } else { format!(".{tenths}") };
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

impl Timing {
    /// `15:00`, or with an increment and an extension `5:00/0:03/2:00`. No time is no limit.
    pub fn from_ggf(written: &str) -> Option<Self> {
        let mut parts = written.split('/').map(|part| read_time(part.split(',').next()?));
        let main = parts.next()?.filter(|main| !main.is_zero())?;
        Some(Self { main, increment: parts.next().flatten().unwrap_or_default() })
    }

    /// `900` or `300+3`. PGN's other kinds of time control stay its own.
    fn from_pgn(written: &str) -> Option<Self> {
        let (main, increment) = written.split_once('+').unwrap_or((written, "0"));
        let seconds = |digits: &str| Some(Duration::from_secs(digits.parse::<u32>().ok()?.into()));
        Some(Self { main: seconds(main)?, increment: seconds(increment)? })
    }

    fn add_to(self, extras: &mut Extras, format: Format) {
        let Self { main, increment } = self;
        let (main_seconds, gain) = (main.as_secs(), increment.as_secs());
        match (format, gain) {
            (Format::Sgf, _) => {
                extras.add(format, "TM", &main_seconds.to_string());
                if gain > 0 {
                    extras.add(format, "OT", &format!("{gain} fischer"));
                }
            }
            (Format::Ggf, 0) => extras.add(format, "TI", &in_minutes(main)),
            (Format::Ggf, _) => {
                extras.add(format, "TI", &[main, increment].map(in_minutes).join("/"));
            }
            (_, 0) => extras.add(format, TIME_CONTROL, &main_seconds.to_string()),
            _ => extras.add(format, TIME_CONTROL, &format!("{main_seconds}+{gain}")),
        }
    }
}

fn clock_in(extras: &Extras) -> Option<Duration> {
    extras.values(Format::Pgn, CLOCK).next().and_then(read_time)
}

fn as_time_left(tree: &mut Tree) {
    for node in tree.nodes().into_iter().skip(1) {
        let name = if tree.mover(node) == Color::Black { "BL" } else { "WL" };
        let extras = &mut tree.note_mut(node).extras;
        if let Some(left) = clock_in(extras) {
            extras.remove(Format::Pgn, CLOCK);
            extras.add(Format::Sgf, name, &in_seconds(left));
        }
    }
}

fn as_time_spent(tree: &mut Tree, timing: Timing) {
    let mut clocks = ByColor::from_fn(|_| timing.main);
    for node in tree.path(tree.end()) {
        let before = &mut clocks[tree.mover(node)];
        let extras = &mut tree.note_mut(node).extras;
        if let Some(left) = clock_in(extras) {
            let spent = (std::mem::replace(before, left) + timing.increment).saturating_sub(left);
            extras.remove(Format::Pgn, CLOCK);
            extras.add(Format::Ggf, ggf::TIME, &in_seconds(spent));
        }
    }
}

impl Record {
    /// With what the mover's clock showed after each of the game's last moves.
    pub(crate) fn add_clocks(&mut self, timing: Timing, clocks: &[Duration]) {
        timing.add_to(&mut self.extras, Format::Pgn);
        let mut tree = self.tree();
        for (node, &left) in tree.path(tree.end()).into_iter().rev().zip(clocks.iter().rev()) {
            tree.note_mut(node).extras.add(Format::Pgn, CLOCK, &in_hours(left));
        }
        self.annotate(tree);
    }

    pub(super) fn with_clocks_for(&self, format: Format) -> Cow<'_, Self> {
        let timing = || self.extras.values(Format::Pgn, TIME_CONTROL).find_map(Timing::from_pgn);
        let Some(timing) = matches!(format, Format::Sgf | Format::Ggf).then(timing).flatten()
        else {
            return Cow::Borrowed(self);
        };
        let (mut record, mut tree) = (self.clone(), self.tree());
        record.extras.remove(Format::Pgn, TIME_CONTROL);
        timing.add_to(&mut record.extras, format);
        if format == Format::Sgf {
            as_time_left(&mut tree);
        } else {
            as_time_spent(&mut tree, timing);
        }
        record.annotate(tree);
        Cow::Owned(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::othello::Game;

    #[test]
    fn each_format_has_the_clocks_in_its_own_terms() {
        let mut record = Record::from(Game::from_transcript("f5d6c3").unwrap());
        let timing = Timing { main: Duration::from_secs(300), increment: Duration::from_secs(3) };
        record.add_clocks(timing, &[301_500, 290_000, 244_200].map(Duration::from_millis));
        for (format, parts) in [
            (Format::Pgn, ["[TimeControl \"300+3\"]", "f5 {[%clk 0:05:01.5]}", "[%clk 0:04:50]"]),
            (Format::Sgf, ["TM[300]OT[3 fischer]", "B[f5]BL[301.5]", "W[d6]WL[290]"]),
            (Format::Ggf, ["TI[5:00/0:03]", "B[f5//1.5]W[d6//13]", "B[c3//60.3]"]),
        ] {
            let written = record.write(format).unwrap();
            assert!(parts.iter().all(|part| written.contains(part)), "{written}");
            assert!(record.losses(format).is_empty());
        }
    }
}
