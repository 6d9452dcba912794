//! A study as it is kept between visits, and how a record that is opened finds its study.

use std::path::{Path, PathBuf};

use itertools::join;
use jiff::Timestamp;

use crate::games::othello::game_id::id_of;
use crate::records::othello::{Record, Tag};
use crate::rules::othello::{Color, Game, Square};
use crate::store::data::GameId;
use crate::store::files;
use crate::support::name::Name;
use crate::support::text::counted;

/// Where a game is in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FilePlace {
    pub path: PathBuf,
    /// Among the file's games, from 0.
    pub index: usize,
}

/// Something that a study came from or was saved to, and the record that the two last agreed on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    /// None for a game that was played here, typed or pasted.
    pub file: Option<FilePlace>,
    pub record: Record,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct KeptStudy {
    pub name: Option<Name>,
    /// The side whose repertoire it is part of.
    pub repertoire: Option<Color>,
    pub is_game: bool,
    pub record: Record,
    /// The one that was last used comes last.
    pub origins: Vec<Origin>,
    /// The moves to where the player last worked.
    pub latest_line: Vec<Square>,
    pub changed: Timestamp,
}

impl Origin {
    fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// Whether another is the same game of the same file, perhaps with other notes.
    fn is_earlier_reading_of(&self, other: &Self) -> bool {
        self.path() == other.path()
            && (self.record == other.record
                || self.file == other.file && self.record.is_edit_of(&other.record))
    }

    fn has_the_game_of(&self, other: &Self) -> bool {
        let agree =
            |tag| self.record.tag(tag).zip(other.record.tag(tag)).is_none_or(|(a, b)| a == b);
        self.record.game() == other.record.game() && agree(Tag::Black) && agree(Tag::White)
    }
}

impl KeptStudy {
    pub fn of(origin: Origin) -> Self {
        let (is_game, record) = (origin.record.is_played(), origin.record.clone());
        Self { is_game, record, origins: vec![origin], ..Self::default() }
    }

    pub fn is_worth_keeping(&self) -> bool {
        let is_changed = self.origins.first().is_some_and(|origin| origin.record != self.record);
        self.name.is_some() || self.repertoire.is_some() || is_changed
    }

    /// The one of some studies that a record goes on with, by its place among them.
    pub fn find(opened: &Origin, studies: &[(GameId, Self)]) -> Option<usize> {
        let is_its_file = |(_, study): &(GameId, Self)| {
            opened.file.is_some()
                && study.origins.iter().any(|own| own.is_earlier_reading_of(opened))
        };
        let is_its_game = |(_, study): &(GameId, Self)| {
            // An empty board is for new work once its study has a name, and each file has its own.
            let is_free = if opened.file.is_some() {
                study.origins.iter().all(|own| own.file.is_none())
                    && !opened.record.game().moves().is_empty()
            } else {
                study.name.is_none() && study.repertoire.is_none()
                    || !opened.record.game().moves().is_empty()
            };
            is_free && study.origins.iter().any(|own| own.has_the_game_of(opened))
        };
        studies.iter().position(is_its_file).or_else(|| studies.iter().position(is_its_game))
    }

    /// What to keep a new study under. Two arcades that begin on one game choose the same.
    pub fn free_id(&self, studies: &[(GameId, Self)]) -> GameId {
        let mut id = id_of(self.record.game());
        while studies.iter().any(|&(taken, _)| taken == id) {
            id = id.next();
        }
        id
    }

    /// Takes in what is new in a record that has been opened again. Only a file's deletions count.
    pub fn reopen(&mut self, mut opened: Origin) {
        let is_same = |own: &Origin| match opened.file {
            Some(_) => own.is_earlier_reading_of(&opened),
            None => own.file.is_none() && own.has_the_game_of(&opened),
        };
        let earlier = self.origins.iter().position(is_same);
        let base =
            earlier.or_else(|| self.origins.iter().position(|own| own.has_the_game_of(&opened)));
        let Some(base) = base.map(|index| &self.origins[index].record) else { return };
        let whole = base.including(&opened.record);
        let is_from_its_file = earlier.is_some() && opened.file.is_some();
        self.record =
            self.record.revised(base, if is_from_its_file { &opened.record } else { &whole });
        if opened.file.is_none() {
            opened.record = whole;
        }
        match earlier {
            Some(index) => self.origins[index] = opened,
            None => self.origins.push(opened),
        }
    }

    pub fn origin_at(&self, path: &Path) -> Option<&Origin> {
        self.origins.iter().rfind(|origin| origin.path() == Some(path))
    }

    pub fn latest_file(&self) -> Option<&Path> {
        self.origins.iter().rev().find_map(Origin::path)
    }

    pub fn note_saved(&mut self, path: PathBuf, record: Record) {
        let index = self.origin_at(&path).and_then(|origin| Some(origin.file.as_ref()?.index));
        self.origins.retain(|origin| origin.path() != Some(&path));
        self.origins
            .push(Origin { file: Some(FilePlace { path, index: index.unwrap_or(0) }), record });
        self.name = Some(self.title().into());
    }

    /// Its name, or else the best description of it.
    pub fn title(&self) -> String {
        let first = self.origins.first().map_or(&self.record, |origin| &origin.record).game();
        let stem =
            self.latest_file().and_then(Path::file_stem).map(|stem| files::shown(stem.as_ref()));
        if let Some(name) = &self.name {
            name.to_string()
        } else if self.record.has_names() {
            join(Color::BOTH.map(|color| self.record.player(color)), " v ")
        } else if let Some(name) = self.record.tag(Tag::Event).map(str::to_owned).or(stem) {
            name
        } else if !first.moves().is_empty() {
            format!("Game of {}", counted(first.moves().len(), "move"))
        } else if *first == Game::default() {
            "From the start".to_owned()
        } else {
            "From a position".to_owned()
        }
    }

    /// Makes in it the changes that one arcade has made, whatever another has done meanwhile.
    pub fn revise(&mut self, before: &Self, after: &Self) {
        let record = self.record.revised(&before.record, &after.record);
        let name = if before.name == after.name { &self.name } else { &after.name }.clone();
        let repertoire =
            if before.repertoire == after.repertoire { self.repertoire } else { after.repertoire };
        let origins =
            if before.origins == after.origins { &self.origins } else { &after.origins }.clone();
        *self = Self { name, repertoire, record, origins, ..after.clone() };
    }
}
