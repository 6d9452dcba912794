//! What a list says of each game.

use std::borrow::Cow;

use itertools::join;

use crate::records::othello::{Record, Tag};
use crate::rules::othello::{Color, Outcome};
use crate::tui::canvas::{padded, width_of};

/// The widths of a page's names, which are cut only if the row cannot hold them.
pub struct Columns([u16; 2]);

/// Five columns, with Black's number first.
fn result(record: &Record) -> String {
    record.score().unwrap_or_else(|| {
        match record.outcome() {
            Outcome::WonBy(Color::Black) => "1-0",
            Outcome::WonBy(Color::White) => "0-1",
            Outcome::Drawn => "draw",
            Outcome::Unknown => "",
        }
        .to_owned()
    })
}

fn occasion(record: &Record) -> String {
    join([Tag::Date, Tag::Event].into_iter().filter_map(|tag| record.tag(tag)), ", ")
}

impl Columns {
    const VERSUS: &str = " v ";

    pub fn fitting(page: &[Cow<'_, Record>], room: u16) -> Self {
        /// Two of these leave a nameless game room for its first moves.
        const LEAST_NAME: u16 = 11;
        let least = if page.iter().all(|record| record.has_names()) { 0 } else { LEAST_NAME };
        let widest =
            |color| page.iter().map(|record| width_of(&record.player(color))).fold(least, u16::max);
        let [black, white] = Color::BOTH.map(widest);
        let room = room.saturating_sub(width_of(Self::VERSUS));
        let black = black.min((room / 2).max(room.saturating_sub(white)));
        Self([black, white.min(room - black)])
    }

    pub fn describe(&self, record: &Record, note: Option<&str>) -> String {
        let Self([black, white]) = *self;
        let game = if record.has_names() {
            [
                padded(&record.player(Color::Black), black),
                padded(&record.player(Color::White), white),
            ]
            .join(Self::VERSUS)
        } else {
            padded(&record.game().transcript(), black + white + width_of(Self::VERSUS))
        };
        let year = record.year().map(|year| format!("{year} ")).unwrap_or_default();
        let event = record.tag(Tag::Event).unwrap_or_default();
        let note = note.map_or_else(|| format!("{year}{event}"), str::to_owned);
        format!("{game}  {:^5}  {note}", result(record)).trim_end().to_owned()
    }
}

pub fn players(record: &Record) -> Option<String> {
    record.has_names().then(|| join(Color::BOTH.map(|color| record.player(color)), Columns::VERSUS))
}

/// The players, the date and the event, however long they are.
pub fn in_full(record: &Record) -> String {
    let players = players(record);
    join(players.into_iter().chain([occasion(record)]).filter(|part| !part.is_empty()), ", ")
}

/// A tournament's score is not always the count of the discs.
pub fn counts(record: &Record) -> String {
    let discs = format!("Discs on the board: {}.", record.disc_counts());
    match record.score() {
        Some(score) => format!(
            "{discs}\nTournament score: {score}, Black first, with empty squares going to the winner."
        ),
        None => {
            format!("{discs} {}.", record.ending().as_deref().unwrap_or("The game is unfinished"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::game_list::GameList;

    #[test]
    fn each_count_says_what_it_is() {
        let list = GameList::read(b"d3c3b3d2e1d6d7e3f4\nf5d6 White resigns");
        assert_eq!(
            counts(&list.records[0]),
            "Discs on the board: Black 13, White 0.\n\
             Tournament score: 64-0, Black first, with empty squares going to the winner."
        );
        assert_eq!(
            counts(&list.records[1]),
            "Discs on the board: Black 3, White 3. White resigned."
        );
        assert_eq!(result(&list.records[1]), "1-0");
    }
}
