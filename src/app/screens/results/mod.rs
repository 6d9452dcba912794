//! What the finished games add up to: a page for each game, and one for the people.

mod fold;

use std::cell::Cell;

use itertools::join;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::games::{Catalog, Frontend};
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::session::results::Results;
use crate::session::stats::{self, Stats};
use crate::store::data::DataDir;
use crate::store::disk::Write;
use crate::store::files;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, bottom, middle, top, wrapped};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator, phrase};
use crate::tui::page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Target;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::graph::{Graph, Side};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::{self, Spread};

const PANEL_WIDTH: u16 = 66;
/// The rows that the smallest window shows.
const LEAST_ROWS: usize = 18;
const CHART_ROWS: u16 = 8;
const WITH_HELP: &str = "\"With help\" counts games with hints, the coach or undo";

/// What a page scrolls by.
enum Block {
    Line(String),
    Chart(Vec<f64>),
}

/// The first block with which the rest of a page fits in so many rows.
fn last_start(blocks: &[Block], rows: usize, chart_rows: u16) -> usize {
    (0..blocks.len()).find(|&first| height(&blocks[first..], chart_rows) <= rows).unwrap_or(0)
}

fn height(blocks: &[Block], chart_rows: u16) -> usize {
    let rows = |block: &Block| if let Block::Chart(_) = block { chart_rows.into() } else { 1 };
    blocks.iter().map(rows).sum()
}

fn draw_chart(values: &[f64], area: Rect, canvas: &mut Canvas<'_>) {
    const LEAST_SPAN: usize = 10;
    let look = canvas.look;
    let graph = Graph {
        values: &values.iter().copied().map(Some).collect::<Vec<_>>(),
        first: 0,
        span: values.len().saturating_sub(1).max(LEAST_SPAN),
        reach: 1.0,
        above: Side { color: look.inks.theme.accent, name: "" },
        under: None,
        ground: look.inks.card,
        tick: |value| value.to_string(),
    };
    graph.draw(area, canvas);
}

/// The rows of each of a page's lines, and of the note for which a narrow heading has no room.
fn narrow_lines(page: &stats::Page, columns: u16) -> Vec<Vec<String>> {
    let mut lines = fold::folded(&page.lines, columns);
    if page.lines.iter().any(|line| line.ends_with("With help")) {
        lines.push(wrapped(&format!("\n{WITH_HELP}."), columns, u16::MAX));
    }
    lines
}

struct Loaded {
    results: Results,
    pages: Vec<stats::Page>,
}

/// A game's page, or without a game the people's.
#[derive(Clone, Copy)]
struct Tab(Option<&'static dyn Frontend>);

impl std::fmt::Display for Tab {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&stats::page_title(self.0.map(Frontend::kind)))
    }
}

pub struct ResultsScreen {
    games: Catalog,
    tabs: Buttons<Tab>,
    /// None until the last game's result is on its way to the disk.
    reading: Option<Reading<Loaded>>,
    loaded: Option<Loaded>,
    /// The first line in view.
    scrolled: usize,
    /// The columns that the lines were folded to, if they were last drawn in a narrow window.
    folded_to: Cell<Option<u16>>,
    message: Message,
}

fn reader(host: &Host) -> impl FnOnce(&DataDir) -> Loaded + Send + use<> {
    let kinds = host.result_kinds.clone();
    move |data| {
        let results = Results::load(data, &kinds);
        Loaded { pages: Stats::new(&results, &kinds).pages(), results }
    }
}

impl ResultsScreen {
    pub fn new(games: Catalog) -> Self {
        let tabs: Vec<Tab> = games.iter().map(Some).chain([None]).map(Tab).collect();
        Self {
            games,
            tabs: Buttons::new(tabs),
            reading: None,
            loaded: None,
            scrolled: 0,
            folded_to: Cell::new(None),
            message: Message::default(),
        }
    }

    fn page(&self) -> Option<&stats::Page> {
        let game = self.tabs.chosen().0.map(Frontend::kind);
        self.loaded.as_ref()?.pages.iter().find(|page| page.game == game)
    }

    fn blocks(&self) -> Vec<Block> {
        let Some(page) = self.page() else { return vec![Block::Line("Adding up…".to_owned())] };
        let lines = match self.folded_to.get() {
            Some(columns) => narrow_lines(page, columns),
            None => page.lines.iter().map(|line| vec![line.clone()]).collect(),
        };
        let mut blocks = Vec::new();
        for (index, rows) in lines.into_iter().enumerate() {
            blocks.extend(rows.into_iter().map(Block::Line));
            let charts = page.charts.iter().filter(|chart| chart.line == index);
            blocks.extend(charts.map(|chart| Block::Chart(chart.values.clone())));
        }
        blocks
    }

    fn act(&mut self, action: Action) -> Flow {
        match (action, self.tabs.chosen().0, &self.loaded) {
            (Action::Reset, _, None) => {}
            (Action::Reset, ..) => {
                return Flow::Ask("Delete the results of all the games, for good?".to_owned());
            }
            (Action::Up | Action::Down, ..) => {
                let step = if action == Action::Up { -1 } else { 1 };
                let most = last_start(&self.blocks(), LEAST_ROWS, CHART_ROWS);
                self.scrolled = self.scrolled.saturating_add_signed(step).min(most);
            }
            (Action::Left, ..) if self.tabs.is_at_first() => return Flow::Back,
            (Action::Left | Action::Right, ..) => {
                self.scrolled = 0;
                self.tabs.cycle(action);
            }
            (_, Some(game), Some(_)) => return game.open_results(),
            _ => {}
        }
        Flow::Stay
    }

    /// Deletes the results that are shown, and nothing else.
    fn reset(&mut self, host: &mut Host) {
        let paths = self.loaded.take().map(|loaded| loaded.results.paths()).unwrap_or_default();
        self.games.iter().for_each(|game| game.forget_results(host));
        self.reading =
            Some(Reading::after(|reply| Write::Remove(paths, reply), reader(host), host));
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        if self.reading.is_none() && cx.session.is_recording() {
            return Flow::Stay;
        }
        let reading = self.reading.get_or_insert_with(|| Reading::new(reader(cx.host), cx.host));
        let Some((loaded, written)) = reading.tick(cx.host) else { return Flow::Stay };
        let complain =
            |error| Message::complaint(format_args!("Not deleted: {}", files::cause(&error)));
        self.message = written.err().map(complain).unwrap_or_default();
        match &self.loaded.insert(loaded).results.troubles[..] {
            [] => Flow::Stay,
            troubles => page::show("About your results", &join(troubles, "\n\n")),
        }
    }

    /// Without a frame, which would take columns from the tables.
    fn draw_narrow(&self, blocks: &[Block], chart_rows: u16, area: Rect, canvas: &mut Canvas<'_>) {
        self.tabs.draw_as_tabs(top(below(area, 1), 1), canvas);
        let mut rest = below(area, 3);
        if !self.message.is_empty() {
            rest = self.message.draw(below(area, 2), canvas);
        }
        let inside = top(rest, rest.height.saturating_sub(1));
        self.draw_blocks(blocks, chart_rows, inside, canvas);
        if self.scrolled < last_start(blocks, inside.height.into(), chart_rows) {
            canvas.right(bottom(rest, 1), "▾ more", canvas.look.accent());
            canvas.target(bottom(rest, 1), Target::action(Action::Down));
        }
    }

    fn draw_blocks(
        &self,
        blocks: &[Block],
        chart_rows: u16,
        inside: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let first = self.scrolled.min(last_start(blocks, inside.height.into(), chart_rows));
        let mut rest = inside;
        for block in &blocks[first..] {
            match block {
                Block::Line(line) => {
                    canvas.scrolling_lines(rest, [Line::from(line.as_str())]);
                    rest = below(rest, 1);
                }
                Block::Chart(values) => {
                    draw_chart(values, top(rest, chart_rows), canvas);
                    rest = below(rest, chart_rows);
                }
            }
        }
    }
}

impl Narrator for ResultsScreen {
    fn narrate(&self, _scene: Scene<'_>) -> Narration {
        let Some(page) = self.page() else { return Narration::busy() };
        Narration {
            opening: "Results.".to_owned(),
            remarks: vec![format!("{}.\n{}", page.title(), fold::in_words(&page.lines).join("\n"))],
            message: self.message.clone(),
            phrases: vec![phrase(&["reset"], Action::Reset, "deletes all results, after asking")],
            ..Narration::menu(self.tabs.choices(Target::choice))
        }
    }
}

impl Screen for ResultsScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Results", WITH_HELP)
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let mut bindings =
            vec![bind(LEFT_RIGHT, "page", "Turn the page; left of the first is the menu")];
        if height(&self.blocks(), CHART_ROWS) > LEAST_ROWS {
            bindings.push(bind(UP_DOWN, "scroll", "Scroll the page"));
        }
        if let (Tab(Some(game)), Some(loaded)) = (self.tabs.chosen(), &self.loaded) {
            bindings.extend(game.results_key(&loaded.results));
        }
        bindings.push(bind(&[Action::Reset], "reset", "Delete all results"));
        Controls::new(bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action),
            Event::Tick => return self.tick(cx),
            Event::Agreed => self.reset(cx.host),
            Event::Point(item) => {
                self.scrolled = 0;
                self.tabs.point(item);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let narrow = canvas
            .is_narrow()
            .then(|| middle(area.inner(Margin::new(1, 0)), PANEL_WIDTH, area.height));
        self.folded_to.set(narrow.map(|column| column.width));
        let blocks = self.blocks();
        let chart_rows = (area.height / 4).max(CHART_ROWS);
        if let Some(column) = narrow {
            return self.draw_narrow(&blocks, chart_rows, column, canvas);
        }
        let column = if let Some(spread) = Spread::if_wide(PANEL_WIDTH, area) {
            let picture = |area, canvas: &mut Canvas<'_>| match self.tabs.chosen() {
                Tab(Some(game)) => game.draw_poster(area, canvas),
                Tab(None) => poster::draw_medley(None, area, canvas),
            };
            spread.draw_picture(picture, canvas);
            spread.words
        } else {
            middle(area, PANEL_WIDTH, area.height)
        };
        let words =
            middle(column, column.width, (height(&blocks, chart_rows).min(100) as u16 + 4).max(16));
        self.tabs.draw(words, canvas);
        self.message.draw_over(top(below(words, 1), 1), canvas);
        let inside = canvas.panel(below(words, 2), &self.tabs.chosen().to_string());
        self.draw_blocks(&blocks, chart_rows, inside, canvas);
    }
}
