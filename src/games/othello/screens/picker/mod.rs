//! A list of games, to pick one for review.

mod games;

use std::borrow::Cow;

use itertools::join;
use ratatui::layout::{Margin, Rect};

use self::games::Listed;
use super::board;
use crate::games::othello::actions;
use crate::games::othello::database::{Database, Fault, Scope, Selection};
use crate::games::othello::game_list::GameList;
use crate::records::othello::{Record, Tag};
use crate::rules::othello::{Color, Outcome, Position};
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::support::text::{Query, counted, grouped, sentence};
use crate::tui::canvas::{Canvas, below, clipped, middle, padded, top, width_of};
use crate::tui::context::Context;
use crate::tui::page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form;
use crate::tui::widgets::poster::Spread;

const LIST_WIDTH: u16 = 76;
/// The height of each note under the list.
const NOTE_LINES: u16 = 2;

pub struct Picker {
    title: String,
    games: Listed,
    loading: Option<Job<Selection>>,
    query: Query,
    /// The games that fit the query.
    found: Vec<usize>,
    chosen: usize,
    open: Open,
    /// What the first games' rows say in place of the year and the event.
    pub notes: Vec<String>,
}

pub struct Picked {
    /// Its place in the list.
    pub index: usize,
    pub record: Record,
    /// How many of its moves to show.
    pub moves: usize,
}

/// What becomes of the game that is picked.
pub type Open = Box<dyn Fn(Picked, &mut Host) -> Flow>;

impl Picker {
    pub fn of_file(list: GameList, open: Open) -> Self {
        Self {
            title: "Pick a game".to_owned(),
            found: (0..list.records.len()).collect(),
            games: Listed::File(list),
            loading: None,
            query: Query::default(),
            chosen: 0,
            open,
            notes: Vec::new(),
        }
    }

    pub fn of_database(position: Position, open: Open, host: &mut Host) -> Self {
        let (database, filter) =
            (Database::of(&host.data), host.kept_mut::<Scope>().filter.clone());
        let title = if filter.is_empty() {
            "Games from this position".to_owned()
        } else {
            clipped(&format!("Games of {filter}"), 44)
        };
        let job = host.workers.run(move |cancel| database.select(&position, &filter, cancel));
        Self { title, loading: Some(job), ..Self::of_file(GameList::default(), open) }
    }

    fn search(&mut self, query: Query) {
        self.found = self.games.search(&query);
        self.query = query;
        self.chosen = 0;
    }

    fn file_with_problems(&self) -> Option<&GameList> {
        match &self.games {
            Listed::File(list) if !list.problems.is_empty() => Some(list),
            _ => None,
        }
    }

    fn draw_rows(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let first = form::page_start(self.chosen, area.height);
        let indices = self.found.iter().skip(first).take(area.height.into());
        let page: Vec<_> = indices.clone().map(|&index| self.games.record(index)).collect();
        let digits = grouped(indices.clone().max().map_or(0, |&last| last as u64 + 1)).len();
        let room = area.width.saturating_sub(digits as u16 + 3);
        let notes = indices.clone().filter_map(|&index| self.notes.get(index));
        // The result and its gaps take nine columns. A narrow list has the notes below it.
        let is_narrow = canvas.is_narrow();
        let noted =
            if is_narrow { 7 } else { notes.map(|note| width_of(note) + 9).max().unwrap_or(0) };
        let columns = Columns::fitting(&page, room.saturating_sub(noted));
        for (place, ((index, record), row)) in (first..).zip(indices.zip(&page).zip(area.rows())) {
            let (marker, style) =
                if place == self.chosen { ("▸", look.focus()) } else { (" ", look.text()) };
            canvas.fill(row, style);
            if place == self.chosen {
                canvas.rest_cursor(row);
            }
            let note =
                if is_narrow { Some("") } else { self.notes.get(*index).map(String::as_str) };
            let game = clipped(&columns.describe(record, note), room);
            canvas.line(row, format!("{marker}{:>digits$}  {game}", grouped(*index as u64 + 1)));
            canvas.target(row, Target::item(Item::Row(place)));
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        match (action, self.found.get(self.chosen), self.file_with_problems()) {
            (Action::Confirm, Some(&index), _) => {
                let record = self.games.record(index).into_owned();
                let moves = self.games.moves_to_show(index);
                return (self.open)(Picked { index, record, moves }, host);
            }
            (actions::PROBLEMS, _, Some(list)) => {
                let problems = join(list.problems.iter().map(sentence), "\n");
                return page::show("What did not load", &problems);
            }
            (Action::Type, ..) => {
                return Flow::prompt("Search", self.query.to_string());
            }
            (Action::Back, ..) => self.search(Query::default()),
            _ => self.chosen = form::walked(self.chosen, self.found.len(), action),
        }
        Flow::Stay
    }

    fn tick(&mut self) {
        if let Some(selection) = finished(&mut self.loading) {
            self.games = Listed::Database(selection);
            self.search(self.query.clone());
        }
    }
}

/// The widths of a page's names, which are cut only if the row cannot hold them.
struct Columns([u16; 2]);

fn has_names(record: &Record) -> bool {
    record.tag(Tag::Black).or(record.tag(Tag::White)).is_some()
}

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

    fn fitting(page: &[Cow<'_, Record>], room: u16) -> Self {
        /// Two of these leave a nameless game room for its first moves.
        const LEAST_NAME: u16 = 11;
        let least = if page.iter().all(|record| has_names(record)) { 0 } else { LEAST_NAME };
        let widest =
            |color| page.iter().map(|record| width_of(&record.player(color))).fold(least, u16::max);
        let [black, white] = Color::BOTH.map(widest);
        let room = room.saturating_sub(width_of(Self::VERSUS));
        let black = black.min((room / 2).max(room.saturating_sub(white)));
        Self([black, white.min(room - black)])
    }

    fn describe(&self, record: &Record, note: Option<&str>) -> String {
        let Self([black, white]) = *self;
        let game = if has_names(record) {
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

/// The players, the date and the event, however long they are.
fn in_full(record: &Record) -> String {
    let players = has_names(record)
        .then(|| join(Color::BOTH.map(|color| record.player(color)), Columns::VERSUS));
    join(players.into_iter().chain([occasion(record)]).filter(|part| !part.is_empty()), ", ")
}

/// A tournament's score is not always the count of the discs.
fn counts(record: &Record) -> String {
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

fn notice(list: &GameList) -> Option<String> {
    let first = sentence(list.problems.first()?);
    Some(match list.lost_games() {
        0 => first,
        lost => format!("{} did not load. {first}", counted(lost, "game")),
    })
}

impl Screen for Picker {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let all = counted(self.games.len(), "game");
        let status = if self.loading.is_some() {
            String::new()
        } else if self.query.is_empty() {
            all
        } else {
            format!("{} of {all} fit \"{}\"", grouped(self.found.len() as u64), self.query)
        };
        Heading::new(&self.title, status)
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let mut bindings = vec![
            bind(UP_DOWN, "choose", "Choose a game"),
            bind(&[Action::Confirm], "review", "Review it"),
            bind(&[Action::Type], "search", "Search by name, event, date or first moves"),
            form::JUMP_KEYS,
        ];
        if self.file_with_problems().is_some() {
            bindings.push(bind(&[actions::PROBLEMS], "problems", "See what did not load, and why"));
        }
        if !self.query.is_empty() {
            bindings.push(bind(&[Action::Back], "all games", "End the search"));
        }
        Controls::new(bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row,
            Event::Typed(text) | Event::Pasted(text) => self.search(Query::new(text)),
            Event::Tick => self.tick(),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let chosen = self.found.get(self.chosen).map(|&index| self.games.record(index));
        let mut whole = middle(area, 110, area.height).inner(Margin::new(1, 0));
        if let Some((spread, record)) = Spread::if_wide(LIST_WIDTH, area).zip(chosen.as_ref()) {
            spread
                .draw_picture(|area, canvas| board::draw_game(record.game(), area, canvas), canvas);
            whole = Rect { y: area.y, height: area.height, ..spread.words };
        }
        let notice = match &self.games {
            Listed::File(list) => notice(list),
            Listed::Database(selection) => Fault::notice(&selection.faults),
        };
        let note_lines = if canvas.is_narrow() { 2 * NOTE_LINES } else { NOTE_LINES };
        let notes = note_lines * if notice.is_some() { 3 } else { 2 };
        let inside = canvas.panel(top(whole, whole.height.saturating_sub(notes)), "");
        self.draw_rows(inside, canvas);

        let foot = below(whole, inside.height + 2);
        if let Some(record) = chosen {
            let about = top(foot, 2 * note_lines);
            let note = self.found.get(self.chosen).and_then(|&index| self.notes.get(index));
            let names = match note {
                Some(note) if canvas.is_narrow() => note.trim_start().to_owned(),
                _ => in_full(&record),
            };
            let rest = if names.is_empty() {
                about
            } else {
                canvas.paragraph(about, &names, look.text().bold())
            };
            canvas.paragraph(rest, &counts(&record), look.text());
        } else if self.loading.is_none() {
            let why = if self.query.is_empty() {
                "No game reached this position."
            } else {
                "No game fits the search."
            };
            canvas.paragraph(inside, why, look.dim());
        }
        if let Some(notice) = notice {
            canvas.paragraph(below(foot, 2 * note_lines), &notice, look.bad());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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

    #[test]
    fn moves_that_were_not_used_are_named() {
        let list = GameList::read(b"f5 d6 c3 and after that d3");
        assert!(notice(&list).unwrap().starts_with("Game 1 (line 1): \"d3\" looks like moves"));
    }
}
