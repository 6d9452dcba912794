//! The folder `studies`, with a file for each.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{fs, io};

use itertools::join;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::kept::{FilePlace, KeptStudy, Origin};
use crate::games::othello::side::Side;
use crate::records::othello::tree::NodeId;
use crate::records::othello::{self, Record};
use crate::rules::othello::Square;
use crate::session::host::Host;
use crate::store::data::{Broken, DataDir, GameId, Trouble};
use crate::store::disk::Write;
use crate::store::files::{self, WriteFailure};
use crate::store::shared_file::{self, Content};
use crate::support::name::Name;
use crate::support::order::Order;

/// The studies that there are.
#[derive(Default)]
pub struct StudyIds(pub BTreeSet<GameId>);

/// Records are in PGN, and lines are their squares.
#[derive(Serialize, Deserialize)]
pub struct Shape {
    version: i64,
    changed: Timestamp,
    name: Option<Name>,
    repertoire: Option<Side>,
    #[serde(default)]
    game: bool,
    #[serde(default)]
    latest_line: String,
    record: String,
    #[serde(default)]
    origins: Vec<OriginShape>,
    /// Version 1 has the record as it was opened, and the lines that were added to it and cut from it.
    #[serde(default, skip_serializing)]
    added: Vec<String>,
    #[serde(default, skip_serializing)]
    cut: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct OriginShape {
    file: Option<(String, usize)>,
    record: String,
}

fn read_record(pgn: &str) -> Result<Record, Broken> {
    let first = othello::read(pgn.as_bytes()).map_err(Broken::by)?.into_iter().next();
    first.ok_or_else(|| Broken::by("it has no game"))?.map_err(Broken::by)
}

fn read_line(written: &str) -> Result<Vec<Square>, Broken> {
    written.split_whitespace().map(|square| square.parse().map_err(Broken::by)).collect()
}

fn from_version_1(opened: Record, shape: &Shape) -> Result<KeptStudy, Broken> {
    let mut tree = opened.tree();
    for line in &shape.cut {
        let line = read_line(line)?;
        let node = tree.furthest_along(&line);
        if tree.line_to(node) == line {
            tree.remove(node);
        }
    }
    let mut latest = NodeId::ROOT;
    for line in &shape.added {
        let play = |node, square| tree.play(node, square).map_err(Broken::by);
        latest = read_line(line)?.into_iter().try_fold(NodeId::ROOT, play)?;
    }
    let study = KeptStudy::of(Origin { file: None, record: opened.clone() });
    if !study.is_game {
        tree.end_at(tree.leaf_after(tree.end()));
    }
    let latest_line = tree.line_to(latest);
    Ok(KeptStudy { record: opened.with_tree(tree), latest_line, changed: shape.changed, ..study })
}

impl Content for KeptStudy {
    const VERSION: i64 = 2;

    type Shape = Shape;

    fn from_shape(shape: Shape) -> Result<Self, Broken> {
        let record = read_record(&shape.record)?;
        if shape.version == 1 {
            return from_version_1(record, &shape);
        }
        let origin = |OriginShape { file, record }| {
            let file = file.map(|(path, index)| FilePlace { path: path.into(), index });
            Ok(Origin { file, record: read_record(&record)? })
        };
        Ok(Self {
            name: shape.name,
            repertoire: shape.repertoire.map(Into::into),
            is_game: shape.game,
            record,
            origins: shape.origins.into_iter().map(origin).collect::<Result<_, Broken>>()?,
            latest_line: read_line(&shape.latest_line)?,
            changed: shape.changed,
        })
    }

    fn into_shape(self) -> io::Result<Option<Shape>> {
        if !self.is_worth_keeping() {
            return Ok(None);
        }
        let origin = |Origin { file, record }| OriginShape {
            file: file
                .map(|FilePlace { path, index }| (path.to_string_lossy().into_owned(), index)),
            record: record.write_stored(),
        };
        Ok(Some(Shape {
            version: Self::VERSION,
            changed: self.changed,
            name: self.name,
            repertoire: self.repertoire.map(Into::into),
            game: self.is_game,
            latest_line: join(self.latest_line, " "),
            record: self.record.write_stored(),
            origins: self.origins.into_iter().map(origin).collect(),
            added: Vec::new(),
            cut: Vec::new(),
        }))
    }
}

fn folder(data: &DataDir) -> PathBuf {
    data.0.join("studies")
}

fn path(data: &DataDir, id: GameId) -> PathBuf {
    folder(data).join(format!("{id}.toml"))
}

/// Found without opening any.
pub fn ids(data: &DataDir) -> BTreeSet<GameId> {
    GameId::of_files_in(&folder(data))
}

#[derive(Default)]
pub struct Shelf {
    /// The latest first.
    pub studies: Vec<(GameId, KeptStudy)>,
    pub troubles: Vec<Trouble>,
}

pub fn load(data: &DataDir, id: GameId) -> Result<KeptStudy, Trouble> {
    shared_file::load(&path(data, id))
}

pub fn load_all(data: &DataDir) -> Shelf {
    let mut shelf = Shelf::default();
    for id in ids(data) {
        match load(data, id) {
            Ok(study) => shelf.studies.push((id, study)),
            Err(trouble) => shelf.troubles.push(trouble),
        }
    }
    shelf.studies.retain(|(_, study)| study.is_worth_keeping());
    shelf.studies.order_by_key(|(_, study)| Reverse(study.changed));
    shelf
}

/// Keeps what has changed from one version of a study to the next.
pub fn save(id: GameId, before: KeptStudy, after: KeptStudy, host: &mut Host) {
    let after = KeptStudy { changed: host.wall_clock, ..after };
    let StudyIds(ids) = host.kept_mut();
    if after.is_worth_keeping() {
        ids.insert(id);
    } else {
        ids.remove(&id);
    }
    let change = move |kept: &mut KeptStudy| {
        if kept.origins.is_empty() {
            kept.clone_from(&after);
        } else {
            kept.revise(&before, &after);
        }
    };
    write(id, change, host);
}

pub fn delete(id: GameId, host: &mut Host) {
    host.kept_mut::<StudyIds>().0.remove(&id);
    write(id, |kept| *kept = KeptStudy::default(), host);
}

fn write(id: GameId, change: impl Fn(&mut KeptStudy) + Send + 'static, host: &mut Host) {
    host.write(Write::update(move |data| {
        let write = || {
            let _lock = files::lock(&folder(data))?;
            fs::create_dir_all(folder(data))?;
            shared_file::update(&path(data, id), &change)
        };
        write().map_err(|error| WriteFailure::new("Study", &folder(data), &error))
    }));
}
