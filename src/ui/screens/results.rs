//! What the finished games add up to, a page for each game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::records::othello::{Record, Tag};
use crate::store::data::Trouble;
use crate::store::keys::Action;
use crate::store::results::{Entry, GameResult};
use crate::store::saves::GameKind;
use crate::store::stats::Stats;
use crate::store::writer::Write;
use crate::text::joined;
use crate::ui::canvas::{Canvas, below, middle};
use crate::ui::context::{Context, Effect};
use crate::ui::jobs::{Job, finished};
use crate::ui::route::{GameList, Route};
use crate::ui::screen::{Binding, Flow, LEFT_RIGHT, Screen, bind};
use crate::ui::widgets::{buttons, form};

struct Loaded {
    stats: Stats,
    /// The finished Othello games, newest first.
    records: Vec<Record>,
    troubles: Vec<Trouble>,
}

pub struct Results {
    page: GameKind,
    /// Says when everything that was on its way to the disk is there.
    flushed: Option<Job<()>>,
    loading: Option<Job<Loaded>>,
    loaded: Option<Loaded>,
}

fn record_of(entry: &Entry) -> Option<Record> {
    let GameResult::Othello(play) = &entry.result else { return None };
    let mut record = play.record();
    record.set_tag(
        Tag::Date,
        &entry.finished.to_zoned_datetime(jiff::tz::TimeZone::system()).date().to_string(),
    );
    record.set_tag(Tag::Event, if play.assisted { "with help" } else { "" });
    Some(record)
}

impl Results {
    pub fn new(cx: &mut Context) -> Self {
        let mut results =
            Self { page: GameKind::Othello, flushed: None, loading: None, loaded: None };
        results.reload(cx);
        results
    }

    fn reload(&mut self, cx: &mut Context) {
        self.loaded = None;
        self.loading = None;
        self.flushed = Some(cx.flush());
    }
}

impl Screen for Results {
    fn heading(&self) -> (String, String) {
        (
            "Results".to_owned(),
            "\"With help\" counts games with hints, the coach or undo".to_owned(),
        )
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![bind(LEFT_RIGHT, "game", "Turn to another game's page")];
        if self.page == GameKind::Othello
            && self.loaded.as_ref().is_some_and(|loaded| !loaded.records.is_empty())
        {
            bindings.push(bind(
                &[Action::Review],
                "review a game",
                "List the finished games, to review one",
            ));
        }
        bindings.push(bind(&[Action::Clear], "reset", "Delete all results"));
        bindings
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Flow {
        match (action, &self.loaded) {
            (Action::Clear, _) => {
                return Flow::Ask("Delete the results of all three games, for good?".to_owned());
            }
            (Action::Review, Some(loaded)) => {
                return Flow::Open(Route::Games(GameList {
                    records: loaded.records.clone(),
                    problems: Vec::new(),
                }));
            }
            _ => self.page = form::cycled(GameKind::ALL, &self.page, action),
        }
        Flow::Stay
    }

    fn agree(&mut self, cx: &mut Context) -> Flow {
        cx.emit(Effect::Write(Write::ResetResults));
        self.reload(cx);
        Flow::Stay
    }

    fn point(&mut self, item: usize) {
        self.page = GameKind::ALL.get(item).copied().unwrap_or(self.page);
    }

    fn tick(&mut self, cx: &mut Context) -> Flow {
        if finished(&mut self.flushed).is_some() {
            let data = cx.data.clone();
            self.loading = Some(cx.workers.run(move |_| {
                let (entries, troubles) = data.load_results();
                Ok(Loaded {
                    stats: Stats::new(&entries),
                    records: entries.iter().rev().filter_map(record_of).collect(),
                    troubles,
                })
            }));
        }
        let Some(loaded) = finished(&mut self.loading) else { return Flow::Stay };
        let troubles = &self.loaded.insert(loaded).troubles;
        if troubles.is_empty() {
            Flow::Stay
        } else {
            Flow::Open(Route::Page("About your results".to_owned(), joined(troubles, "\n\n")))
        }
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let whole = middle(area, 66, 20);
        let titles: Vec<String> = GameKind::ALL.iter().map(|kind| kind.title()).collect();
        buttons::draw(
            &titles.iter().map(String::as_str).collect::<Vec<_>>(),
            self.page as usize,
            0,
            whole,
            canvas,
        );
        let inside = canvas.panel(below(whole, 2), &self.page.title());
        let lines = self
            .loaded
            .as_ref()
            .map_or_else(|| vec!["Adding up…".to_owned()], |loaded| loaded.stats.lines(self.page));
        canvas.lines(inside, lines.into_iter().map(Line::from));
    }
}
