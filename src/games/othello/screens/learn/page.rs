//! The page of progress: what to do next, the course, and how the player's games are going.

use jiff::civil::Date;
use ratatui::layout::{Margin, Rect};

use super::lesson::LessonScreen;
use super::practice::PracticeScreen;
use crate::ai::othello::{Opponent, RatingHistory};
use crate::games::othello::coaching::grade::Grade;
use crate::games::othello::coaching::themed::THEMES;
use crate::games::othello::learning::course::{self, Lesson};
use crate::games::othello::learning::history::{History, Win};
use crate::games::othello::learning::practice::Practice;
use crate::games::othello::learning::progress::{Advice, Progress, Step};
use crate::games::othello::learning::progress_file;
use crate::games::othello::naming::opponent_in_words;
use crate::games::othello::play::{KIND, OthelloPlay, Terms};
use crate::games::othello::ratings;
use crate::games::othello::screens::puzzle_menu::PuzzleMenu;
use crate::games::othello::screens::start_game;
use crate::games::othello::settings::{OpponentChoice, Who};
use crate::rules::othello::ByColor;
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::keys::Action;
use crate::support::jobs::Job;
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top, width_of};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::graph::{Graph, Side};

const LIST_WIDTH: u16 = 40;

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Lesson(&'static Lesson),
    Mistakes,
    Puzzles,
}

fn choices() -> Vec<Choice> {
    let lessons = course::lessons().iter().map(Choice::Lesson);
    [Choice::Next].into_iter().chain(lessons).chain([Choice::Mistakes, Choice::Puzzles]).collect()
}

pub struct ProgressPage {
    chosen: usize,
    today: Date,

    reading: Reading<History>,
    history: History,
    catching_up: Option<Job<Step>>,
}

impl ProgressPage {
    pub fn new(host: &mut Host) -> Self {
        let read_results = host.results_reader();
        Self {
            chosen: 0,
            today: host.today(),
            reading: Reading::new(|data| History::of(&read_results(data)), host),
            history: History::default(),
            catching_up: None,
        }
    }

    fn advice(&self, progress: &Progress) -> Advice {
        progress.advice(self.today, self.history.has_lost_last_game)
    }

    fn follow_advice(&self, cx: &mut Context<'_>) -> Flow {
        match self.advice(Progress::of(&*cx.host)) {
            Advice::Revise => Flow::open(PracticeScreen::new(Practice::Mistakes, cx)),
            Advice::Lesson(topic) => course::lesson(topic)
                .map_or(Flow::Stay, |lesson| Flow::open(LessonScreen::new(lesson, cx.host))),
            Advice::Puzzles(topic) => {
                let theme = Some(topic).filter(|topic| THEMES.contains(topic));
                Flow::open(PracticeScreen::new(Practice::Puzzles(theme), cx))
            }
            Advice::Play => {
                let sides = ByColor { black: Who::Human, white: Who::Computer };
                start_game(sides, OpponentChoice::Even, Terms::default(), cx.host)
            }
        }
    }

    fn next_row(&self, progress: &Progress, rating: Option<&RatingHistory>) -> Row {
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
                match rating {
                    Some(rating) => format!("play {}", rating.even_opponent()),
                    None => "play an even game".to_owned(),
                },
                "Put the lessons to use. The game's mistakes will come back here as exercises."
                    .to_owned(),
            ),
        };
        Row::link(format!("Next: {label}"), about)
    }

    fn row(&self, choice: Choice, progress: &Progress, rating: Option<&RatingHistory>) -> Row {
        match choice {
            Choice::Next => self.next_row(progress, rating),
            Choice::Lesson(lesson) => {
                let note = match progress.solved(lesson) {
                    _ if progress.has_done(lesson) => "✓ done".to_owned(),
                    0 => String::new(),
                    solved => format!("{solved} of {}", lesson.exercises.len()),
                };
                let label = format!("{:>2} {}", lesson.number(), lesson.title);
                Row::link(label, &lesson.summary).noting(note)
            }
            Choice::Mistakes => {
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
                Row::link("Your mistakes", about).noting(note)
            }
            Choice::Puzzles => {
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
    fn draw_ladder(
        &self,
        rating: Option<&RatingHistory>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let look = canvas.look;
        let inside = canvas.section(area, "The ladder");
        let step = (inside.width / Opponent::all().len() as u16).clamp(1, 2);
        let ladder = below(inside, 1);
        for (place, opponent) in (0..).zip(Opponent::all()) {
            let (mark, style) = match self.history.beaten.get(&opponent) {
                Some(Win::Unaided) => ("✓", look.good()),
                Some(Win::WithHelp) => ("~", look.text()),
                None => ("·", look.dim()),
            };
            let x = ladder.x + place * step;
            canvas.put(x, ladder.y, mark, style);
            if rating.is_some_and(|rating| rating.even_opponent() == opponent) {
                let name = opponent_in_words(opponent);
                let fits_after = x + 2 + width_of(&name) <= ladder.right();
                let start = if fits_after { x + 2 } else { x.saturating_sub(width_of(&name) + 1) };
                canvas.put(x, ladder.y + 1, "▴", look.accent());
                canvas.put(start, ladder.y + 1, &name, look.text());
            }
        }
        match rating {
            Some(rating) if rating.games() > 0 => {
                canvas.line(inside, format!("Your rating: {}", ratings::in_words(rating)));
            }
            Some(_) => canvas.line(inside, "Finish a game to get a rating."),
            None => {}
        }
        let legend = "▴ even game, ✓ beaten, ~ with help";
        canvas.line(below(inside, 3), ratatui::text::Line::styled(legend, look.dim()));
        below(inside, 5)
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let choices = choices();
        self.chosen = form::walked(self.chosen, choices.len(), action);
        match choices[self.chosen] {
            Choice::Lesson(lesson) if action == Action::Right => {
                Flow::open(PracticeScreen::new(Practice::Lesson(lesson.topic), cx))
            }
            _ if action != Action::Confirm => Flow::Stay,
            Choice::Next => self.follow_advice(cx),
            Choice::Lesson(lesson) => Flow::open(LessonScreen::new(lesson, cx.host)),
            Choice::Mistakes => Flow::open(PracticeScreen::new(Practice::Mistakes, cx)),
            Choice::Puzzles => Flow::open(PuzzleMenu::new(Progress::of(&*cx.host))),
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        self.today = cx.host.today();
        if let Some((history, _)) = self.reading.tick(cx.host) {
            self.history = history;
            self.catching_up = None;
        }
        let job = self.catching_up.get_or_insert_with(|| {
            self.history.catch_up(cx.session.tools::<OthelloPlay>(), cx.host)
        });
        job.news().for_each(|step| progress_file::note(step, cx.host));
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
        let (done, all) = (Progress::of(scene.host).lessons_done(), course::lessons().len());
        Heading::new("Learn Othello", format!("{done} of {all} lessons done"))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let mut bindings = vec![
            bind(&[Action::Confirm], "start", "Start the chosen entry"),
            bind(UP_DOWN, "choose", "Choose an entry"),
            form::JUMP_KEYS,
        ];
        if let Choice::Lesson(_) = choices()[self.chosen] {
            bindings.push(bind(&[Action::Right], "practise", "Practise it on fresh positions"));
        }
        Controls::of_game(KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(choices().len() - 1),
            Event::Tick => self.tick(cx),
            Event::Covered => self.catching_up = None,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const ABOUT: u16 = 5;
        let rating = scene.host.and_then(ratings::history_of_player);
        let page = below(middle(area.inner(Margin::new(1, 0)), 110, 26), 1);
        let list = canvas.section(left(page, LIST_WIDTH), "The course");
        let has_room_for_gaps = usize::from(list.height) >= choices().len() + 2;
        let row = |choice| {
            let row = self.row(choice, Progress::of(scene.host), rating);
            let starts_group = match choice {
                Choice::Lesson(lesson) => lesson.number() == 1,
                other => matches!(other, Choice::Mistakes),
            };
            if starts_group && has_room_for_gaps { row.apart() } else { row }
        };
        let rows: Vec<Row> = choices().into_iter().map(row).collect();
        form::draw(&rows, self.chosen, list, canvas);
        let side = beside(page, LIST_WIDTH + 2);
        let inside = canvas.section(side, "About this");
        let about = rows.get(self.chosen).map_or("", Row::about);
        canvas.paragraph(top(inside, ABOUT), about, canvas.look.text());
        let rest = self.draw_ladder(rating, below(inside, ABOUT), canvas);
        draw_discs_lost(Progress::of(scene.host), rest, canvas);
    }
}
