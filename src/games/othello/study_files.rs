//! The variations that were tried on analysis boards: a file for each game, named after its moves,
//! so that opening the game again finds them.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{fs, io};

use itertools::join;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::game_id::id_of;
use super::study::Study;
use super::variations::{Edit, Line, Variations};
use crate::records::othello::{self, Record};
use crate::rules::othello::Game;
use crate::session::host::Host;
use crate::store::data::{Broken, DataDir, GameId, Trouble};
use crate::store::disk::Write;
use crate::store::files::{self, WriteFailure};
use crate::store::shared_file::{self, Content};

#[derive(Default)]
pub struct KeptStudy {
    pub record: Record,
    pub variations: Variations,
    pub changed: Timestamp,
}

/// The games that have variations of the player's own.
#[derive(Default)]
pub struct StudyIds(pub BTreeSet<GameId>);

enum Change {
    Edit { record: Record, edits: Vec<Edit>, time: Timestamp },
    Delete(GameId),
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    version: i64,
    changed: Timestamp,
    added: Vec<String>,
    cut: Vec<String>,
    /// The game as it was opened, in PGN.
    record: String,
}

impl Content for KeptStudy {
    const VERSION: i64 = 1;

    type Shape = Shape;

    fn from_shape(shape: Shape) -> Result<Self, Broken> {
        let record = othello::read(shape.record.as_bytes()).map_err(Broken::by)?.into_iter().next();
        let record = record.ok_or_else(|| Broken::by("it has no game"))?.map_err(Broken::by)?;
        let line = |written: &String| {
            let mut game = Game::from_position(record.game().start());
            for square in written.split_whitespace() {
                game.play(square.parse().map_err(Broken::by)?).map_err(Broken::by)?;
            }
            Ok(game.moves().iter().map(|played| played.square).collect())
        };
        let lines = |written: &[String]| written.iter().map(line).collect::<Result<_, Broken>>();
        let variations = Variations { added: lines(&shape.added)?, cut: lines(&shape.cut)? };
        Ok(Self { record, variations, changed: shape.changed })
    }

    fn into_shape(self) -> io::Result<Option<Shape>> {
        if self.variations.is_empty() {
            return Ok(None);
        }
        let written = |lines: &[Line]| lines.iter().map(|line| join(line, " ")).collect();
        Ok(Some(Shape {
            version: Self::VERSION,
            changed: self.changed,
            added: written(&self.variations.added),
            cut: written(&self.variations.cut),
            record: self.record.write_stored(),
        }))
    }
}

fn folder(data: &DataDir) -> PathBuf {
    data.0.join("studies")
}

fn path(data: &DataDir, id: GameId) -> PathBuf {
    folder(data).join(format!("{id}.toml"))
}

/// The studies that there are, found without opening any.
pub fn ids(data: &DataDir) -> BTreeSet<GameId> {
    GameId::of_files_in(&folder(data))
}

pub fn load(data: &DataDir, id: GameId) -> Result<KeptStudy, Trouble> {
    shared_file::load(&path(data, id))
}

/// Saves what has changed on a board since the last time.
pub fn save_edits(study: &mut Study, host: &mut Host) {
    let edits = study.take_edits();
    if edits.is_empty() {
        return;
    }
    let record = study.record().clone();
    let id = id_of(record.game());
    let StudyIds(ids) = host.kept_mut();
    if study.has_own_moves() {
        ids.insert(id);
    } else {
        ids.remove(&id);
    }
    save(Change::Edit { record, edits, time: host.wall_clock }, host);
}

pub fn delete(game: &Game, host: &mut Host) {
    save(Change::Delete(id_of(game)), host);
}

fn save(change: Change, host: &mut Host) {
    host.write(Write::update(move |data| write(data, &change)));
}

fn write(data: &DataDir, change: &Change) -> Result<(), WriteFailure> {
    let id = match change {
        Change::Edit { record, .. } => id_of(record.game()),
        Change::Delete(id) => *id,
    };
    let apply = |kept: &mut KeptStudy| match change {
        Change::Edit { record, edits, time } => {
            for edit in edits {
                kept.variations.apply(edit, record.game());
            }
            (kept.record, kept.changed) = (record.clone(), *time);
        }
        Change::Delete(_) => *kept = KeptStudy::default(),
    };
    let write = || {
        let _lock = files::lock(&folder(data))?;
        fs::create_dir_all(folder(data))?;
        shared_file::update(&path(data, id), apply)
    };
    write().map_err(|error| WriteFailure::new("Variations", &folder(data), &error))
}
