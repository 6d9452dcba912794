//! Saving a game in the format that the file's name asks for.

use std::path::Path;

use super::board::{Diagram, PictureFormat};
use crate::games::othello::play::KIND;
use crate::records::othello::{Format, Loss, Record};
use crate::rules::othello::Game;
use crate::session::GameKind;
use crate::store::disk::Content;
use crate::support::text;
use crate::tui::export::Export;
use crate::tui::look::Look;
use crate::tui::widgets::message::Message;

/// The formats that hold the most come first.
const ENDINGS: [(&str, Format); 5] = [
    ("pgn", Format::Pgn),
    ("sgf", Format::Sgf),
    ("ggf", Format::Ggf),
    ("txt", Format::Transcript),
    ("obf", Format::Obf),
];

pub struct RecordExport {
    pub record: Record,
    /// What a picture shows.
    pub diagram: Diagram,
}

impl RecordExport {
    /// `so_far` leads to the position on the screen.
    pub fn new(record: Record, so_far: Game, look: &Look) -> Self {
        Self { record, diagram: Diagram { game: so_far, is_numbered: false, theme: look.theme } }
    }
}

/// The one that a file's ending names.
pub fn format_of(path: &Path) -> Option<Format> {
    let ending = path.extension()?.to_string_lossy().to_lowercase();
    ENDINGS.iter().find(|&&(known, _)| known == ending).map(|&(_, format)| format)
}

pub fn format_for(path: &Path) -> Format {
    format_of(path).unwrap_or(Format::Pgn)
}

impl Export for RecordExport {
    fn name_parts(&self) -> (GameKind, &'static str) {
        (KIND, "pgn")
    }

    fn question(&self, path: &Path) -> Option<String> {
        let record = &self.record;
        if PictureFormat::of(path).is_some() {
            return None;
        }
        let mut missed = record.losses(format_for(path));
        missed.retain(Loss::would_be_missed);
        if missed.is_empty() {
            return None;
        }
        let holds_them = |&(_, format): &(&str, Format)| record.losses(format).is_disjoint(&missed);
        let better = ENDINGS.into_iter().find(holds_them);
        let advice = better.map(|(ending, _)| format!(" A .{ending} file keeps that."));
        Some(format!(
            "That kind of file leaves out {}.{} Save it anyway?",
            text::listed(&missed),
            advice.unwrap_or_default()
        ))
    }

    fn advice(&self) -> Option<&'static str> {
        Some("For a picture of the board, end the name in .png or .svg.")
    }

    fn alternative(&self, path: &Path) -> Option<(&'static str, Box<dyn Export>)> {
        if PictureFormat::of(path).is_none() || self.diagram.game.moves().is_empty() {
            return None;
        }
        let diagram = Diagram { is_numbered: true, ..self.diagram.clone() };
        let numbered = Self { record: self.record.clone(), diagram };
        Some(("Number the moves, as a printed transcript does?", Box::new(numbered)))
    }

    fn content(&self, path: &Path) -> Result<Content, Message> {
        match PictureFormat::of(path) {
            Some(format) => self.diagram.file(format).map_err(Message::complaint),
            None => self
                .record
                .write(format_for(path))
                .map(String::into_bytes)
                .map_err(Message::complaint),
        }
        .map(Content::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::game_list::GameList;

    #[test]
    fn saving_asks_only_before_leaving_out_what_would_be_missed() {
        let theme = crate::store::theme::Theme::load("felt", Path::new("")).unwrap();
        let export = |text: &str| RecordExport {
            record: GameList::read(text.as_bytes()).records.remove(0),
            diagram: Diagram { game: Game::default(), is_numbered: false, theme },
        };
        assert_eq!(
            export("[Black \"Ann\"] [Site \"Oslo\"] f5").question(Path::new("game.txt")),
            None
        );
        let noted = export("[Result \"1-0\"] f5 {Good.} (c4)");
        assert_eq!(noted.question(Path::new("game.sgf")), None);
        assert_eq!(
            noted.question(Path::new("game.txt")).unwrap(),
            "That kind of file leaves out variations, comments and the result. \
         A .pgn file keeps that. Save it anyway?"
        );
        assert!(
            export("(;GM[2];B[f5]TR[a1])")
                .question(Path::new("game.pgn"))
                .unwrap()
                .contains("A .sgf file")
        );
    }
}
