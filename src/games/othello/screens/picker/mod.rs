//! A list of games, to pick one for review.

mod export;
mod games;
mod words;

use std::sync::Arc;

use itertools::join;
use ratatui::layout::{Margin, Rect};

use self::export::SelectionExport;
use self::games::Listed;
use self::words::{Columns, counts, in_full};
use super::board;
use crate::games::othello::actions;
use crate::games::othello::database::{Collection, Fault, Filter, Scope, Selection, Sources};
use crate::games::othello::game_list::GameList;
use crate::games::othello::study::kept::FilePlace;
use crate::records::othello::Record;
use crate::rules::othello::Position;
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::support::text::{Query, counted, grouped, sentence};
use crate::tui::canvas::{Canvas, below, clipped, middle, top, width_of};
use crate::tui::context::Context;
use crate::tui::narration::{Choice, Narration, Narrator, Object, phrase};
use crate::tui::page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::Spread;

const LIST_WIDTH: u16 = 76;
/// The height of each note under the list.
const NOTE_LINES: u16 = 2;

pub struct Picker {
    title: String,
    games: Listed,
    /// What the games of a collection were found by.
    search: Option<Search>,
    loading: Option<Job<(Selection, Message)>>,
    /// A game of the file may have been saved since the list was last in view.
    is_stale: bool,
    rereading: Option<Reading<Option<GameList>>>,
    query: Query,
    /// The games that fit the query.
    found: Vec<usize>,
    chosen: usize,
    /// The games that the last question was about.
    doomed: Vec<usize>,
    open: Open,
    /// What the first games' rows say in place of the year and the event.
    pub notes: Vec<String>,
}

#[derive(Clone)]
struct Search {
    games: Collection,
    position: Option<Position>,
    filter: Filter,
}

pub struct Picked {
    /// Its place in the list.
    pub index: usize,
    pub record: Record,
    pub file: Option<FilePlace>,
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
            search: None,
            loading: None,
            is_stale: false,
            rereading: None,
            query: Query::default(),
            chosen: 0,
            doomed: Vec::new(),
            open,
            notes: Vec::new(),
        }
    }

    /// The games that pass the filter, and that reached any position.
    pub fn of_database(
        position: Option<Position>,
        sources: &Sources,
        open: Open,
        host: &mut Host,
    ) -> Self {
        let Scope { source, filter } = host.kept_mut::<Scope>().clone();
        let title = match position {
            _ if !filter.is_empty() => clipped(&format!("Games of {filter}"), 44),
            Some(_) => "Games from this position".to_owned(),
            None => "All games".to_owned(),
        };
        let search = Some(Search { games: sources.games_for(source).clone(), position, filter });
        let mut picker = Self { title, search, ..Self::of_file(GameList::default(), open) };
        picker.select_after(Message::default, host);
        picker
    }

    /// Looks the games up, after any other work.
    fn select_after(&mut self, work: impl FnOnce() -> Message + Send + 'static, host: &Host) {
        let Some(Search { games, position, filter }) = self.search.clone() else { return };
        self.loading = Some(host.workers.run(move |cancel| {
            let news = work();
            Ok((games.select(position.as_ref(), &filter, cancel)?, news))
        }));
    }

    /// The games in view, if they are some of a collection's.
    fn selection(&self) -> Option<SelectionExport> {
        match &self.games {
            Listed::Database(selection) if !self.found.is_empty() => Some(SelectionExport {
                selection: Arc::clone(selection),
                indices: self.found.clone(),
            }),
            _ => None,
        }
    }

    fn delete(&mut self, indices: Vec<usize>, host: &Host) {
        let (
            Listed::Database(selection),
            Some(Search { games: Collection::Imported(database), .. }),
        ) = (&self.games, self.search.clone())
        else {
            return;
        };
        let selection = Arc::clone(selection);
        let delete = move || match database.delete(&selection, &indices) {
            Ok(()) => Message::news(format!("Deleted {}.", counted(indices.len(), "game"))),
            Err(error) => Message::complaint(error),
        };
        self.select_after(delete, host);
    }

    fn ask_to_delete(&mut self, indices: Vec<usize>) -> Flow {
        let which = match indices.len() {
            1 => "this game".to_owned(),
            count => format!("all {} of this list", counted(count, "game")),
        };
        self.doomed = indices;
        Flow::Ask(format!("Delete {which} from your database? That cannot be undone."))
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
                let file =
                    if let Listed::File(list) = &self.games { list.place_of(index) } else { None };
                return (self.open)(Picked { index, record, file, moves }, host);
            }
            (Action::Save, ..) => return self.selection().map_or(Flow::Stay, Flow::export),
            (Action::Less, Some(&index), _) => return self.ask_to_delete(vec![index]),
            (Action::Reset, Some(_), _) => return self.ask_to_delete(self.found.clone()),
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

    /// Shows other games, from about the same place in the list.
    fn replace_games(&mut self, games: Listed) {
        let chosen = self.chosen;
        self.games = games;
        self.search(self.query.clone());
        self.chosen = chosen.min(self.found.len().saturating_sub(1));
    }

    fn tick(&mut self, host: &mut Host) -> Flow {
        if std::mem::take(&mut self.is_stale)
            && let Listed::File(GameList { file: Some(file), .. }) = &self.games
        {
            let file = file.clone();
            self.rereading = Some(Reading::new(move |_| file.reread(), host));
        }
        if let Some((list, _)) = self.rereading.as_mut().and_then(|reading| reading.tick(host)) {
            self.rereading = None;
            if let Some(list) = list {
                self.replace_games(Listed::File(list));
            }
        }
        let Some((selection, news)) = finished(&mut self.loading) else { return Flow::Stay };
        self.replace_games(Listed::Database(Arc::new(selection)));
        if news.is_empty() { Flow::Stay } else { Flow::Notice(news) }
    }
}

fn notice(list: &GameList) -> Option<String> {
    let first = sentence(list.problems.first()?);
    Some(match list.lost_games() {
        0 => first,
        lost => format!("{} did not load. {first}", counted(lost, "game")),
    })
}

impl Narrator for Picker {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        const MOST_LISTED: usize = 10;
        let choice = |(place, &index): (usize, &usize)| {
            let record = self.games.record(index);
            // A note has the date already.
            let names = if index < self.notes.len() {
                words::players(&record)
            } else {
                Some(in_full(&record))
            };
            let label = names.filter(|names| !names.is_empty());
            let label = label.unwrap_or_else(|| format!("Game {}", index + 1));
            let detail = self.notes.get(index).cloned().unwrap_or_else(|| record.disc_counts());
            Choice { detail, ..Choice::new(label, Target::item(Item::Row(place))) }
        };
        let cue = match self.found.len() {
            0 => "Type search and some words, or back.".to_owned(),
            1..=MOST_LISTED => "Type a game's number.".to_owned(),
            _ => format!(
                "Those are the first {MOST_LISTED}. Type a game's number, or search and some words."
            ),
        };
        let search = phrase(
            &["search"],
            Action::Type,
            "with a name, an event, a date or first moves, finds games",
        );
        Narration {
            remarks: Vec::from_iter(self.file_with_problems().and_then(notice)),
            changes: vec![sentence(self.heading(scene).status)],
            cue,
            phrases: vec![
                search.taking(Object::Text),
                phrase(&["problems"], actions::PROBLEMS, "what did not load"),
            ],
            ..Narration::menu(self.found.iter().take(MOST_LISTED).enumerate().map(choice))
        }
    }
}

impl Screen for Picker {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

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
        if self.search.is_some() && !self.found.is_empty() {
            bindings.push(bind(&[Action::Save], "export", "Save the games of this list in a file"));
            if let Some(Search { games: Collection::Imported(_), .. }) = self.search {
                bindings.push(bind(
                    &[Action::Reset],
                    "delete",
                    "Delete all the games of this list",
                ));
                bindings.push(bind(&[Action::Less], "", "Delete the chosen game"));
            }
        }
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
            Event::Agreed => {
                let doomed = std::mem::take(&mut self.doomed);
                self.delete(doomed, cx.host);
            }
            Event::Tick => return self.tick(cx.host),
            Event::Covered => self.is_stale = true,
            _ => {}
        }
        Flow::Stay
    }

    fn is_ready(&self) -> bool {
        self.loading.is_none() && self.rereading.is_none()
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
            let why = match &self.search {
                _ if !self.query.is_empty() => "No game fits the search.",
                Some(Search { position: Some(_), .. }) => "No game reached this position.",
                _ => "There are no such games.",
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
    fn moves_that_were_not_used_are_named() {
        let list = GameList::read(b"f5 d6 c3 and after that d3");
        assert!(notice(&list).unwrap().starts_with("Game 1 (line 1): \"d3\" looks like moves"));
    }
}
