//! Saving the games of a list from the database.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::games::othello::database::Selection;
use crate::games::othello::play::KIND;
use crate::games::othello::screens::export::{format_for, format_of};
use crate::records::othello::Format;
use crate::session::GameKind;
use crate::store::disk::Content;
use crate::tui::export::Export;
use crate::tui::widgets::message::Message;

pub struct SelectionExport {
    pub selection: Arc<Selection>,
    pub indices: Vec<usize>,
}

impl Export for SelectionExport {
    fn name_parts(&self) -> (GameKind, &'static str) {
        (KIND, "pgn")
    }

    fn question(&self, path: &Path) -> Option<String> {
        let question = "That kind of file may leave out names, notes or results that a .pgn file keeps. Save it anyway?";
        format_of(path).filter(|&format| format != Format::Pgn).map(|_| question.to_owned())
    }

    fn content(&self, path: &Path) -> Result<Content, Message> {
        let (selection, indices, format) =
            (Arc::clone(&self.selection), self.indices.clone(), format_for(path));
        Ok(Content::new(move || {
            let written =
                selection.as_imported(indices.into_iter()).map(|record| record.write(format));
            written.collect::<Result<String, _>>().map(String::into_bytes).map_err(io::Error::other)
        }))
    }
}
