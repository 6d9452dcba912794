//! Saving a study. A file that it came from or was saved to may be replaced, and no other.

use std::io;
use std::path::{Path, PathBuf};

use super::keeper::{Keeper, Saved};
use crate::games::othello::screens::export::{RecordExport, format_of};
use crate::games::othello::study::Study;
use crate::games::othello::study::kept::{KeptStudy, Origin};
use crate::records::othello::{self, Format, Record, Sought};
use crate::session::GameKind;
use crate::store::disk::Content;
use crate::store::files;
use crate::support::jobs::Reporter;
use crate::tui::context::Context;
use crate::tui::export::Export;
use crate::tui::widgets::message::Message;

pub struct StudyExport {
    /// With the engine's notes.
    export: RecordExport,
    /// Without them.
    record: Record,
    study: KeptStudy,
    replaced: Vec<PathBuf>,
    reporter: Reporter<Saved>,
}

impl StudyExport {
    pub fn new(board: &Study, keeper: &mut Keeper, cx: &Context<'_>) -> Self {
        let record = board.record();
        // The engine's lines would become a repertoire's own.
        let explains = record.is_played() && keeper.study.repertoire.is_none();
        Self {
            export: RecordExport::new(board.annotated(explains), board.so_far(), &cx.personal.look),
            record,
            study: keeper.study.clone(),
            replaced: keeper.replaced.clone(),
            reporter: keeper.listen_for_a_save(cx.host),
        }
    }

    /// A file of a kind that the arcade only reads is not one to replace.
    fn own_file(&self, path: &Path) -> Option<(&Origin, Format)> {
        self.study.origin_at(path).zip(format_of(path))
    }
}

impl Export for StudyExport {
    fn name_parts(&self) -> (GameKind, &'static str) {
        self.export.name_parts()
    }

    fn name(&self) -> Option<String> {
        let path = match (self.study.latest_file(), &self.study.name) {
            (Some(path), _)
                if self.own_file(path).is_some() && self.export.question(path).is_none() =>
            {
                path.into()
            }
            (Some(path), _) => path.with_extension("pgn"),
            (None, name) => {
                let is_unfit = |letter| "/\\:*?\"'<>|".contains(letter);
                return Some(format!("{}.pgn", name.as_ref()?.as_str().replace(is_unfit, "-")));
            }
        };
        let here = files::absolute(Path::new("."));
        Some(path.strip_prefix(here).unwrap_or(&path).to_string_lossy().into_owned())
    }

    fn question(&self, path: &Path) -> Option<String> {
        let losses = self.export.question(path);
        if self.own_file(path).is_none() || self.replaced.iter().any(|agreed| agreed == path) {
            return losses;
        }
        let name = files::shown(path.file_name().unwrap_or_default().as_ref());
        Some(match losses {
            Some(losses) => format!("This replaces the game in {name}. {losses}"),
            None => format!("Replace this game in {name}? All else in the file is kept."),
        })
    }

    fn advice(&self) -> Option<&'static str> {
        self.export.advice()
    }

    fn alternative(&self, path: &Path) -> Option<(&'static str, Box<dyn Export>)> {
        self.export.alternative(path)
    }

    fn content(&self, path: &Path) -> Result<Content, Message> {
        let Some((origin, format)) = self.own_file(path) else { return self.export.content(path) };
        let (Origin { file, record: before }, after) = (origin.clone(), self.export.record.clone());
        Ok(Content::replacing(move |old| {
            let sought = Sought { record: &before, index: file.map_or(0, |file| file.index) };
            othello::spliced(old, sought, format, |in_file| in_file.revised(&before, &after))
                .map_err(io::Error::other)
        }))
    }

    fn note_saved(&self, path: &Path) {
        if let Some(format) = format_of(path) {
            // What the file could not hold must not look deleted when the file is next opened.
            let as_read = || {
                othello::read(self.record.write(format).ok()?.as_bytes())
                    .ok()?
                    .into_iter()
                    .next()?
                    .ok()
            };
            self.reporter
                .report((path.to_owned(), as_read().unwrap_or_else(|| self.record.clone())));
        }
    }
}
