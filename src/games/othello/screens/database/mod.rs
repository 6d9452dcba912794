//! The page of the database: which games count, the way to their list, and importing more.

mod importing;
pub mod players;

use ratatui::layout::Rect;

use self::importing::ImportScreen;
use super::picker::Picker;
use super::{analysis, board};
use crate::games::othello::database::{Filter, Scope, Source, Sources};
use crate::rules::othello::{Color, Game};
use crate::session::host::Host;
use crate::store::files;
use crate::store::keys::Action;
use crate::support::text::Query;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Player,
    Side,
    Event,
    Years,
    Source,
    Clear,
    List,
    Import,
}

const CHOICES: [Choice; 8] = [
    Choice::Player,
    Choice::Side,
    Choice::Event,
    Choice::Years,
    Choice::Source,
    Choice::Clear,
    Choice::List,
    Choice::Import,
];

pub struct DatabasePage {
    /// The moves on the analysis board, if it was opened from there.
    board: Option<Game>,
    sources: Sources,
    chosen: usize,
}

fn typed(choice: Choice, filter: &Filter) -> String {
    match choice {
        Choice::Player => filter.player.to_string(),
        Choice::Event => filter.event.to_string(),
        _ => filter.years.map(|years| years.to_string()).unwrap_or_default(),
    }
}

/// The book has no names or years, so a filter turns to the imported games.
fn change_filter(host: &mut Host, change: impl FnOnce(&mut Filter)) {
    let Scope { source, filter } = host.kept_mut();
    change(filter);
    if *source == Source::Book && !filter.is_empty() {
        *source = Source::Imported;
    }
}

impl DatabasePage {
    pub const fn at(board: Game, sources: Sources) -> Self {
        Self { board: Some(board), sources, chosen: 0 }
    }

    pub fn new(host: &Host) -> Self {
        Self { board: None, sources: Sources::new(host), chosen: CHOICES.len() - 1 }
    }

    /// Only the explorer has a use for the book.
    fn source(&self, scope: &Scope) -> Source {
        if self.board.is_some() {
            scope.source
        } else {
            self.sources.games_for(scope.source).source()
        }
    }

    fn row(&self, choice: Choice, scope: &Scope) -> Row {
        let typed_row = |label, about| {
            let typed = typed(choice, &scope.filter);
            Row::link(label, about).noting(if typed.is_empty() { "any" } else { &typed })
        };
        match choice {
            Choice::Player => typed_row(
                "Player",
                "A name or part of one. Capitals, accents and the order of the words do not matter.",
            ),
            Choice::Side => {
                let side = scope
                    .filter
                    .color
                    .map_or_else(|| "either side".to_owned(), |color| color.to_string());
                Row::choice("Playing as", side, "The side that the player had.")
            }
            Choice::Event => typed_row("Event", "Words from the name of a tournament."),
            Choice::Years => {
                typed_row("Years", "A year such as 2019, or years such as 2010-2020 or 2010-.")
            }
            Choice::Source => {
                let (source, about) = match self.source(scope) {
                    Source::Book => (
                        "the book",
                        "The book counts the WTHOR games of the Fédération Française d'Othello. It has no names or years to filter by.",
                    ),
                    Source::Imported => ("your database", "The games that you have imported."),
                    Source::Own => {
                        ("your own games", "The games that were finished in this arcade.")
                    }
                };
                Row::choice("Games from", source, about).apart()
            }
            Choice::Clear => Row::link("Clear the filter", "Let every game through again."),
            Choice::List => {
                let which =
                    if self.board.is_some() { "that reached this position" } else { "that fit" };
                Row::link("List the games", format!("Open, export or delete the games {which}."))
                    .apart()
            }
            Choice::Import => Row::link(
                "Import games",
                "Add a file of games to your database, or a folder of them: WTHOR, PGN, SGF, GGF, JSON or plain moves.",
            ),
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        let (choice, scope) = (CHOICES[self.chosen], host.kept_mut::<Scope>());
        match (action, choice) {
            (Action::Back, _) => return Flow::Back,
            _ if form::walks(action) => {
                self.chosen = form::walked(self.chosen, CHOICES.len(), action);
            }
            (Action::Less, Choice::Side) => scope.filter.color = None,
            (_, Choice::Side) => {
                let sides = [None, Some(Color::Black), Some(Color::White)];
                scope.filter.color = form::cycled(&sides, &scope.filter.color, action);
            }
            (_, Choice::Source) => {
                let sources = &Source::ALL[usize::from(self.board.is_none())..];
                scope.source = form::cycled(sources, &self.source(scope), action);
            }
            (Action::Left, _) => return Flow::Back,
            (_, Choice::Clear) => scope.filter = Filter::default(),
            (Action::Less, Choice::List | Choice::Import) => {}
            (Action::Less, _) => return self.submit("", host),
            (_, Choice::Player) => return Flow::prompt("Player", typed(choice, &scope.filter)),
            (_, Choice::Event) => return Flow::prompt("Event", typed(choice, &scope.filter)),
            (_, Choice::Years) => return Flow::prompt("Years", typed(choice, &scope.filter)),
            (_, Choice::List) => {
                let (position, open) =
                    (self.board.as_ref().map(Game::position), Box::new(analysis::open_picked));
                return Flow::open(Picker::of_database(position, &self.sources, open, host));
            }
            (_, Choice::Import) => return Flow::file_prompt("File or folder to import"),
        }
        Flow::Stay
    }

    fn import(typed: &str, host: &Host) -> Flow {
        if typed.trim().is_empty() {
            return Flow::Stay;
        }
        let path = files::typed_path(typed);
        let look = move || (path.exists(), path);
        Flow::after(&host.workers, look, |(exists, path), host| {
            if exists {
                Flow::open(ImportScreen::start(path, host))
            } else {
                Flow::Refuse(Message::complaint(format_args!(
                    "There is no file or folder {}",
                    files::shown(&path)
                )))
            }
        })
    }

    fn submit(&self, text: &str, host: &mut Host) -> Flow {
        match CHOICES[self.chosen] {
            Choice::Import => return Self::import(text, host),
            Choice::Player => {
                let games = self.sources.games_for(host.kept_mut::<Scope>().source);
                let choose = |name: &str, host: &mut Host| {
                    change_filter(host, |filter| filter.player = Query::new(name));
                };
                return players::choose(text, games, choose, host);
            }
            Choice::Event => change_filter(host, |filter| filter.event = Query::new(text)),
            _ if text.trim().is_empty() => change_filter(host, |filter| filter.years = None),
            _ => match text.parse() {
                Ok(years) => change_filter(host, |filter| filter.years = Some(years)),
                Err(error) => return Flow::Refuse(Message::complaint(error)),
            },
        }
        Flow::Stay
    }
}

fn scope_in(scene: Scene<'_>) -> Scope {
    scene.host.and_then(Host::kept).cloned().unwrap_or_default()
}

impl Screen for DatabasePage {
    fn heading(&self, scene: Scene<'_>) -> Heading {
        let title = if self.board.is_some() { "Explorer" } else { "Your database" };
        Heading::new(title, scope_in(scene).filter.to_string())
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let back = if self.board.is_some() { "to the board" } else { "back" };
        Controls::new([
            bind(UP_DOWN, "choose", "Choose a row"),
            bind(
                &[Action::Confirm],
                "open",
                "Open it, or type its value; nothing lets any through",
            ),
            bind(LEFT_RIGHT, "change", "Change its value"),
            bind(&[Action::Less], "clear", "Clear the row"),
            form::JUMP_KEYS,
            bind(&[Action::Back], back, "Go back, with this filter"),
        ])
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(CHOICES.len() - 1),
            Event::Typed(text) => return self.submit(text, cx.host),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let scope = scope_in(scene);
        let rows = CHOICES.map(|choice| self.row(choice, &scope));
        let picture = |area, canvas: &mut Canvas<'_>| match &self.board {
            Some(game) => board::draw_game(game, area, canvas),
            None => board::draw_poster(area, canvas),
        };
        form::draw_page(picture, "The games of", &rows, self.chosen, area, canvas);
    }
}
