//! The page of progress: what to do next, the course, and how the player's games are going.

use jiff::civil::Date;
use ratatui::layout::{Margin, Rect};

use super::history::{History, Win};
use crate::ai::othello::Level;
use crate::ai::othello::themed::{Grade, THEMES};
use crate::app::route::{Practice, Route};
use crate::games::othello::engines::Analyst;
use crate::games::othello::learning::course::{self, Lesson};
use crate::games::othello::learning::progress::{Advice, Progress, Step};
use crate::games::othello::play::Terms;
use crate::rules::othello::ByColor;
use crate::session::GameKind;
use crate::session::games::{Games, NewGame};
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::keys::Action;
use crate::store::results;
use crate::store::settings::Who;
use crate::support::jobs::Job;
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top};
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::graph::{Graph, Side};

const LIST_WIDTH: u16 = 40;

#[derive(Clone, Copy)]
enum Entry {
    Next,
    Lesson(&'static Lesson),
    Mistakes,
    Puzzles,
}

fn entries() -> Vec<Entry> {
    let lessons = course::lessons().iter().map(Entry::Lesson);
    [Entry::Next].into_iter().chain(lessons).chain([Entry::Mistakes, Entry::Puzzles]).collect()
}

pub struct ProgressPage {
    chosen: usize,
    today: Date,
    judge: Analyst,
    reading: Reading<History>,
    history: History,
    catching_up: Option<Job<Step>>,
}

impl ProgressPage {
    pub fn new(judge: Analyst, host: &mut Host) -> Self {
        Self {
            chosen: 0,
            today: host.today(),
            judge,
            reading: Reading::new(|data| History::of(&results::load(data).0), host),
            history: History::default(),
            catching_up: None,
        }
    }

    fn advice(&self, progress: &Progress) -> Advice {
        progress.advice(self.today, self.history.has_lost_last_game)
    }

    fn level(&self) -> Level {
        self.history.suggested.unwrap_or(Level::GENTLEST)
    }

    fn follow_advice(&self, host: &mut Host) -> Flow {
        match self.advice(&host.progress) {
            Advice::Revise => Flow::Open(Route::Practice(Practice::Mistakes)),
            Advice::Lesson(topic) => {
                course::lesson(topic).map_or(Flow::Stay, |lesson| Flow::Open(Route::Lesson(lesson)))
            }
            Advice::Puzzles(topic) => {
                let theme = Some(topic).filter(|topic| THEMES.contains(topic));
                Flow::Open(Route::Practice(Practice::Puzzles(theme)))
            }
            Advice::Play => {
                let sides = ByColor { black: Who::Human, white: Who::Computer };
                NewGame::othello(sides, self.level(), Terms::default(), host).into()
            }
        }
    }

    fn next_row(&self, progress: &Progress) -> Row {
        let title = |topic| course::lesson(topic).map_or("", |lesson| &lesson.title);
        let (label, about) = match self.advice(progress) {
            Advice::Revise => (
                "your mistakes".to_owned(),
                "Positions that you got wrong in your games are waiting. Find the better move."
                    .to_owned(),
            ),
            Advice::Lesson(topic) if progress.habit() == Some(topic) => (
                format!("lesson {}", course::lesson(topic).map_or(0, Lesson::number)),
                format!("\"{}\" is the lesson that your latest games call for.", title(topic)),
            ),
            Advice::Lesson(topic) => (
                format!("lesson {}", course::lesson(topic).map_or(0, Lesson::number)),
                format!(
                    "\"{}\" takes a few minutes: first watch, and then find some moves.",
                    title(topic)
                ),
            ),
            Advice::Puzzles(topic) => (
                "puzzles".to_owned(),
                format!(
                    "Your latest games went wrong most often over the ideas of \"{}\".",
                    title(topic)
                ),
            ),
            Advice::Play => (
                format!("play level {}", self.level()),
                "Put the lessons to use. The game's mistakes will come back here as exercises."
                    .to_owned(),
            ),
        };
        Row::link(format!("Next: {label}"), about)
    }

    fn row(&self, entry: Entry, progress: &Progress) -> Row {
        match entry {
            Entry::Next => self.next_row(progress),
            Entry::Lesson(lesson) => {
                let note = match progress.solved(lesson) {
                    _ if progress.has_done(lesson) => "✓ done".to_owned(),
                    0 => String::new(),
                    solved => format!("{solved} of {}", lesson.exercises.len()),
                };
                let label = format!("{:>2} {}", lesson.number(), lesson.title);
                let row = Row::link(label, &lesson.summary).noting(note);
                if lesson.number() == 1 { row.apart() } else { row }
            }
            Entry::Mistakes => {
                let about = format!(
                    "Mistakes from your games come back until you get each right three times in a row. \
                     You are working on {}, and have learnt {}.",
                    progress.mistakes.len(),
                    progress.mistakes_learnt
                );
                let note = match progress.due(self.today).count() {
                    0 => "none due".to_owned(),
                    due => format!("{due} due"),
                };
                Row::link("Your mistakes", about).noting(note).apart()
            }
            Entry::Puzzles => {
                let [grade, hardest] = [progress.grade(), Grade::HARDEST].map(Grade::number);
                Row::link(
                    "Puzzles",
                    "Find the one clearly best move. They get harder as you solve them.",
                )
                .noting(format!("grade {grade}/{hardest}"))
            }
        }
    }

    /// Returns the area below.
    fn draw_levels(&self, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let look = canvas.look;
        let inside = canvas.section(area, "Levels beaten");
        let width = (inside.width / 10).min(5);
        for (place, level) in (0..).zip(Level::all()) {
            let (mark, style) = match self.history.beaten.get(&level) {
                Some(Win::Unaided) => ("✓", look.good()),
                Some(Win::WithHelp) => ("~", look.text()),
                None => ("·", look.dim()),
            };
            let x = inside.x + place * width;
            canvas.put(x, inside.y, &format!("{level:>2}"), style);
            canvas.put(x + 1, inside.y + 1, mark, style);
        }
        let legend = if self.history.beaten.is_empty() {
            "None yet."
        } else {
            "✓ on your own, ~ with help"
        };
        canvas.line(below(inside, 2), ratatui::text::Line::styled(legend, look.dim()));
        below(inside, 4)
    }
}

fn draw_discs_lost(progress: &Progress, area: Rect, canvas: &mut Canvas<'_>) {
    const LEAST_SPAN: usize = 10;
    let look = canvas.look;
    let inside = canvas.section(area, "Discs lost per game");
    let Some(last) = progress.games.last() else {
        let text = "Finish a game against the computer, and this shows how many discs your mistakes gave away. Watch it fall as you learn.";
        canvas.paragraph(inside, text, look.dim());
        return;
    };
    let skipped = progress.games.len().saturating_sub(inside.width.saturating_sub(4).into());
    let lost = progress.games[skipped..].iter().map(|game| Some(f64::from(game.discs_lost)));
    let values: Vec<Option<f64>> = lost.collect();
    let graph = Graph {
        values: &values,
        first: skipped + 1,
        span: values.len().max(LEAST_SPAN) - 1,
        reach: 20.0,
        above: Side { color: look.inks.theme.accent, name: "" },
        under: None,
        ground: look.inks.card,
        tick: |discs| discs.to_string(),
    };
    graph.draw(top(inside, inside.height.saturating_sub(1)), canvas);
    let latest = format!("Last game: {} lost.", counted(last.discs_lost.into(), "disc"));
    canvas.paragraph(bottom(inside, 1), &latest, look.dim());
}

impl Screen for ProgressPage {
    fn heading(&self, scene: Scene<'_>) -> Heading {
        let (done, all) = (scene.progress.lessons_done(), course::lessons().len());
        Heading::new("Learn Othello", format!("{done} of {all} lessons done"))
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        vec![
            bind(&[Action::Confirm], "start", "Start the chosen entry"),
            bind(UP_DOWN, "choose", "Choose an entry"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let entries = entries();
        self.chosen = form::walked(self.chosen, entries.len(), action);
        match entries[self.chosen] {
            _ if action != Action::Confirm => Flow::Stay,
            Entry::Next => self.follow_advice(cx.host),
            Entry::Lesson(lesson) => Flow::Open(Route::Lesson(lesson)),
            Entry::Mistakes => Flow::Open(Route::Practice(Practice::Mistakes)),
            Entry::Puzzles => Flow::Open(Route::Puzzles),
        }
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row.min(entries().len() - 1);
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        self.today = cx.host.today();
        if let Some((history, _)) = self.reading.tick(cx.host) {
            self.history = history;
            self.catching_up = None;
        }
        let job =
            self.catching_up.get_or_insert_with(|| self.history.catch_up(&self.judge, cx.host));
        job.news().for_each(|step| cx.host.note_progress(step));
        Flow::Stay
    }

    fn pause(&mut self) {
        self.catching_up = None;
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const ABOUT: u16 = 3;
        let rows: Vec<Row> =
            entries().into_iter().map(|entry| self.row(entry, scene.progress)).collect();
        let page = middle(area.inner(Margin::new(1, 0)), 110, 26);
        let above = top(below(page, 1), page.height.saturating_sub(ABOUT + 2));
        let list = canvas.section(left(above, LIST_WIDTH), "The course");
        form::draw(&rows, self.chosen, list, canvas);
        let rest = self.draw_levels(beside(above, LIST_WIDTH + 2), canvas);
        draw_discs_lost(scene.progress, rest, canvas);
        let about = rows.get(self.chosen).map_or("", Row::about);
        canvas.paragraph(bottom(page, ABOUT), about, canvas.look.text());
    }
}
