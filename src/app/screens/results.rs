//! What the finished games add up to, a page for each game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::route::Route;
use crate::games::othello::learning::progress::Step;
use crate::games::othello::play::Standing;
use crate::records::othello::{GameList, Record, Tag};
use crate::session::GameKind;
use crate::session::games::Games;
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::session::stats::Stats;
use crate::store::data::{DataDir, Trouble};
use crate::store::disk::Write;
use crate::store::files;
use crate::store::keys::Action;
use crate::store::results::{self, Entry, GameResult};
use crate::support::text::joined;
use crate::tui::canvas::{Canvas, below, middle, top};
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, LEFT_RIGHT, Question, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::{self, Spread};

const PANEL_WIDTH: u16 = 66;
/// The lines that the smallest window shows.
const LEAST_LINES: usize = 18;

struct Loaded {
    stats: Stats,
    entries: Vec<Entry>,
    troubles: Vec<Trouble>,
}

impl Loaded {
    fn read(data: &DataDir) -> Self {
        let (entries, troubles) = results::load(data);
        Self { stats: Stats::new(&entries), entries, troubles }
    }

    fn has_othello_games(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.result, GameResult::Othello(_)))
    }
}

pub struct Results {
    pages: Buttons<Page>,
    reading: Reading<Loaded>,
    loaded: Option<Loaded>,
    /// The first line in view.
    scrolled: usize,
    message: Message,
}

#[derive(Clone, Copy)]
/// A game's page, or without a game the people's.
struct Page(Option<GameKind>);

const PAGES: [Page; 4] = [
    Page(Some(GameKind::Othello)),
    Page(Some(GameKind::Pig)),
    Page(Some(GameKind::Craps)),
    Page(None),
];

impl std::fmt::Display for Page {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.0.map_or_else(|| "People".to_owned(), GameKind::title))
    }
}

fn record_of(entry: &Entry) -> Option<Record> {
    let GameResult::Othello(result) = &entry.result else { return None };
    let play = result.game.play().ok()?;
    let day = entry.finished.to_zoned_datetime(jiff::tz::TimeZone::system()).date();
    let mut record = play.record();
    record.set_tag(Tag::Date, &day.to_string());
    record.set_tag(Tag::Event, if play.standing() == Standing::Unaided { "" } else { "with help" });
    Some(record)
}

impl Results {
    pub fn new(host: &mut Host) -> Self {
        Self {
            pages: Buttons::new(&PAGES),
            reading: Reading::new(Loaded::read, host),
            loaded: None,
            scrolled: 0,
            message: Message::default(),
        }
    }

    fn lines(&self) -> Vec<String> {
        match (&self.loaded, self.pages.chosen()) {
            (Some(loaded), Page(Some(kind))) => loaded.stats.lines(kind),
            (Some(loaded), Page(None)) => loaded.stats.people_lines(),
            (None, _) => vec!["Adding up…".to_owned()],
        }
    }
}

impl Screen for Results {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Results", "\"With help\" counts games with hints, the coach or undo")
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        let mut bindings = vec![bind(LEFT_RIGHT, "page", "Turn to another page")];
        if self.lines().len() > LEAST_LINES {
            bindings.push(bind(UP_DOWN, "scroll", "Scroll the page"));
        }
        if self.pages.chosen().0 == Some(GameKind::Othello)
            && self.loaded.as_ref().is_some_and(Loaded::has_othello_games)
        {
            bindings.push(bind(
                &[Action::Review],
                "review a game",
                "List the finished games, to review one",
            ));
        }
        bindings.push(bind(&[Action::Reset], "reset", "Delete all results"));
        bindings
    }

    fn act(&mut self, action: Action, _cx: &mut Context<'_>) -> Flow {
        match (action, &self.loaded) {
            (Action::Reset, _) => {
                let question = "Delete the results of all three games, for good?";
                Flow::Ask(Question::ResetResults, question.to_owned())
            }
            (Action::Review, Some(loaded)) => {
                let records = loaded.entries.iter().rev().filter_map(record_of).collect();
                Flow::Open(Route::Games(GameList { records, problems: Vec::new() }))
            }
            (Action::Up | Action::Down, _) => {
                let step = if action == Action::Up { -1 } else { 1 };
                self.scrolled = self
                    .scrolled
                    .saturating_add_signed(step)
                    .min(self.lines().len().saturating_sub(LEAST_LINES));
                Flow::Stay
            }
            _ => {
                self.scrolled = 0;
                self.pages.cycle(action);
                Flow::Stay
            }
        }
    }

    fn agree(&mut self, question: Question, cx: &mut Context<'_>) -> Flow {
        if question == Question::ResetResults {
            self.loaded = None;
            if !cx.host.progress.games.is_empty() {
                cx.host.note_progress(Step::ForgetGames);
            }
            self.reading = Reading::after(Write::ResetResults, Loaded::read, cx.host);
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        self.scrolled = 0;
        self.pages.point(item);
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        let Some((loaded, written)) = self.reading.tick(cx.host) else { return Flow::Stay };
        let complain =
            |error| Message::complaint(format_args!("Not deleted: {}", files::cause(&error)));
        self.message = written.err().map(complain).unwrap_or_default();
        let troubles = &self.loaded.insert(loaded).troubles;
        if troubles.is_empty() {
            Flow::Stay
        } else {
            Flow::Open(Route::page("About your results", joined(troubles, "\n\n")))
        }
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Page(kind) = self.pages.chosen();
        let lines = self.lines();
        let column = if let Some(spread) = Spread::if_wide(PANEL_WIDTH, area) {
            poster::draw(kind.unwrap_or(GameKind::Pig), spread.picture, canvas);
            spread.words
        } else {
            middle(area, PANEL_WIDTH, area.height)
        };
        let words = middle(column, column.width, (lines.len().min(100) as u16 + 4).max(16));
        self.pages.draw(words, canvas);
        self.message.draw_over(top(below(words, 1), 1), canvas);
        let inside = canvas.panel(below(words, 2), &self.pages.chosen().to_string());
        let scrolled = self.scrolled.min(lines.len().saturating_sub(inside.height.into()));
        canvas.lines(inside, lines.into_iter().skip(scrolled).map(Line::from));
    }
}
