//! `repertoire.toml`: the moves that were missed in practice, and whose replies it follows.

use std::io;
use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Key, Repertoire};
use crate::games::othello::learning::revision::{self, Answer};
use crate::records::othello::{position_from_text, position_text};
use crate::rules::othello::Position;
use crate::session::host::Host;
use crate::store::data::{Broken, DataDir, Trouble};
use crate::store::disk::Write;
use crate::store::files::{self, WriteFailure};
use crate::store::shared_file::{self, Content};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Miss {
    key: Key,
    due: Date,
    /// Right answers in a row.
    streak: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Memory {
    /// A name in the database; none for tournament play.
    pub player: Option<String>,
    misses: Vec<Miss>,
}

impl Memory {
    /// The missed positions that are to be asked again, and that the repertoire still has a move in.
    pub fn due<'a>(
        &'a self,
        repertoire: &'a Repertoire,
        today: Date,
    ) -> impl Iterator<Item = Position> + 'a {
        let due = self.misses.iter().filter(move |miss| miss.due <= today).map(|miss| miss.key.0);
        due.filter(|position| {
            position.turn() == repertoire.color
                && repertoire.has(position)
                && !repertoire.moves(position).is_empty()
        })
    }

    /// A new miss is due at once. A right answer counts only on a day when it is due.
    pub fn note(&mut self, key: Key, answer: Answer, today: Date) {
        match (self.misses.iter().position(|miss| miss.key == key), answer) {
            (None, Answer::Missed) => self.misses.push(Miss { key, due: today, streak: 0 }),
            (None, Answer::Clean) => {}
            (Some(index), Answer::Clean) if self.misses[index].due > today => {}
            (Some(index), _) => match revision::after(self.misses[index].streak, answer, today) {
                Some((streak, due)) => self.misses[index] = Miss { key, due, streak },
                None => drop(self.misses.remove(index)),
            },
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    version: i64,
    player: Option<String>,
    misses: Vec<MissShape>,
}

#[derive(Serialize, Deserialize)]
struct MissShape {
    position: String,
    due: Date,
    streak: u8,
}

impl Content for Memory {
    const VERSION: i64 = 1;

    type Shape = Shape;

    fn from_shape(Shape { player, misses, .. }: Shape) -> Result<Self, Broken> {
        let miss = |MissShape { position, due, streak }| {
            Ok(Miss {
                key: Key::of(&position_from_text(&position).map_err(Broken::by)?),
                due,
                streak,
            })
        };
        let player = player.as_deref().map(crate::support::text::printable);
        Ok(Self { player, misses: misses.into_iter().map(miss).collect::<Result<_, Broken>>()? })
    }

    fn into_shape(self) -> io::Result<Option<Shape>> {
        let miss =
            |Miss { key, due, streak }| MissShape { position: position_text(&key.0), due, streak };
        let misses = self.misses.into_iter().map(miss).collect();
        Ok(Some(Shape { version: Self::VERSION, player: self.player, misses }))
    }
}

fn path(data: &DataDir) -> PathBuf {
    data.0.join("repertoire.toml")
}

pub fn load(data: &DataDir) -> Result<Memory, Trouble> {
    shared_file::load(&path(data))
}

/// Makes a change to what the host keeps, and to the file.
pub fn change(change: impl Fn(&mut Memory) + Send + 'static, host: &mut Host) {
    let before = host.kept_mut::<Memory>().clone();
    change(host.kept_mut());
    if *host.kept_mut::<Memory>() != before {
        host.write(Write::update(move |data| {
            let path = path(data);
            files::lock(&path)
                .and_then(|_lock| shared_file::update(&path, &change))
                .map_err(|error| WriteFailure::new("Practice", &path, &error))
        }));
    }
}
