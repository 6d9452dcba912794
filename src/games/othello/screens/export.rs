//! Saving a game in the format that the file's name asks for.

use std::path::Path;

use crate::games::othello::play::KIND;
use crate::records::othello::{Format, Loss, Record};
use crate::session::GameKind;
use crate::support::text;
use crate::tui::export::Export;
use crate::tui::widgets::message::Message;

/// The formats that hold the most come first.
const ENDINGS: [(&str, Format); 5] = [
    ("pgn", Format::Pgn),
    ("sgf", Format::Sgf),
    ("ggf", Format::Ggf),
    ("txt", Format::Transcript),
    ("obf", Format::Obf),
];

pub struct RecordExport(pub Record);

fn format_for(path: &Path) -> Format {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ENDINGS.iter().find(|&&(known, _)| known == ending).map_or(Format::Pgn, |&(_, format)| format)
}

impl Export for RecordExport {
    fn name_parts(&self) -> (GameKind, &'static str) {
        (KIND, "pgn")
    }

    fn question(&self, path: &Path) -> Option<String> {
        let Self(record) = self;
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

    fn content(&self, path: &Path) -> Result<String, Message> {
        self.0.write(format_for(path)).map_err(Message::complaint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::game_list::GameList;

    #[test]
    fn saving_asks_only_before_leaving_out_what_would_be_missed() {
        let export = |text: &str| RecordExport(GameList::read(text.as_bytes()).records.remove(0));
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
