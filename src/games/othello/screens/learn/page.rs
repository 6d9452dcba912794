//! The page of progress: what to do next, the course, and how the player's games are going.

use jiff::civil::Date;
use ratatui::layout::{Margin, Rect};

use super::lesson::LessonScreen;
use super::practice::PracticeScreen;
use super::trend;
use crate::ai::othello::Opponent;
use crate::games::othello::coaching::grade::Grade;
use crate::games::othello::coaching::themed::THEMES;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::course::{self, Lesson};
use crate::games::othello::learning::debrief;
use crate::games::othello::learning::history::{Challenges, History, Win};
use crate::games::othello::learning::learners::Learner;
use crate::games::othello::learning::practice::Practice;
use crate::games::othello::learning::progress::{Advice, Progress};
use crate::games::othello::naming::opponent_in_words;
use crate::games::othello::play::{KIND, OthelloPlay, Terms};
use crate::games::othello::ratings;
use crate::games::othello::screens::puzzle_menu::PuzzleMenu;
use crate::games::othello::screens::{start_game, words};
use crate::games::othello::settings::{BotChoice, OpponentChoice, Who};
use crate::rules::othello::ByColor;
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::keys::Action;
use crate::support::name::Name;
use crate::support::order::Order;
use crate::support::text::listed;
use crate::tui::canvas::{Canvas, below, beside, left, middle, top, width_of};
use crate::tui::context::Context;
use crate::tui::narration::{self, Narration, Narrator, Object, example, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::seating;
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use itertools::join;

const LIST_WIDTH: u16 = 40;

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Lesson(&'static Lesson),
    Mistakes,
    Puzzles,
    Learner,
}

/// Somebody who is alone has no learner to choose.
fn choices(host: Option<&Host>) -> Vec<Choice> {
    let has_company = host.is_some_and(Learner::has_company);
    let mut choices = vec![Choice::Next];
    choices.extend(course::lessons().iter().map(Choice::Lesson));
    choices.extend([Choice::Mistakes, Choice::Puzzles]);
    choices.extend(has_company.then_some(Choice::Learner));
    choices
}

fn even_opponent(host: Option<&Host>) -> Option<Opponent> {
    ratings::opponent(OpponentChoice::Even, host?)
}

pub struct ProgressPage {
    chosen: usize,
    today: Date,
    reading: Reading<Challenges>,
    challenges: Challenges,
    /// The present learner's.
    history: History,
}

impl ProgressPage {
    pub fn new(host: &mut Host) -> Self {
        let read_results = host.results_reader();
        Self {
            chosen: 0,
            today: host.today(),
            reading: Reading::new(|data| Challenges::of(&read_results(data)), host),
            challenges: Challenges::default(),
            history: History::default(),
        }
    }

    fn advice(&self, progress: &Progress) -> Advice {
        progress.advice(self.today, self.history.has_lost_last_game)
    }

    fn follow_advice(&self, cx: &mut Context<'_>) -> Flow {
        match self.advice(Progress::of(&*cx.host)) {
            Advice::Revise => Flow::open(PracticeScreen::new(Practice::Mistakes, cx)),
            Advice::Lesson(topic) => LessonScreen::open(topic, cx.host),
            Advice::Puzzles(topic) => {
                let theme = Some(topic).filter(|topic| THEMES.contains(topic));
                Flow::open(PracticeScreen::new(Practice::Puzzles(theme), cx))
            }
            Advice::Play => {
                let sides = ByColor { black: Who::Human, white: Who::Computer };
                start_game(
                    sides,
                    BotChoice::Ladder(OpponentChoice::Even),
                    Terms::default(),
                    cx.host,
                )
            }
        }
    }

    fn next_row(&self, progress: &Progress, even: Option<Opponent>) -> Row {
        let title = |topic: Topic| course::lesson(topic).map_or("", |lesson| &lesson.title);
        let (label, about) = match self.advice(progress) {
            Advice::Revise => (
                "your mistakes".to_owned(),
                "Positions that you got wrong in your games are waiting. Find the better move."
                    .to_owned(),
            ),
            Advice::Lesson(topic) if progress.habit() == Some(topic) => (
                format!("lesson {}", topic.number()),
                format!("\"{}\" is the lesson that your latest games call for.", title(topic)),
            ),
            Advice::Lesson(topic) => (
                format!("lesson {}", topic.number()),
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
                match even {
                    Some(opponent) => format!("play {opponent}"),
                    None => "play an even game".to_owned(),
                },
                "Put the lessons to use. The game's mistakes will come back here as exercises."
                    .to_owned(),
            ),
        };
        Row::link(format!("Next: {label}"), about)
    }

    fn row(&self, choice: Choice, host: Option<&Host>) -> Row {
        let progress = Progress::of(host);
        match choice {
            Choice::Next => self.next_row(progress, even_opponent(host)),
            Choice::Learner => Row::choice(
                "Learner",
                host.map(|host| Learner::present(host).name).unwrap_or_default(),
                "Each person has their own lessons, exercises, puzzle grade and rating.",
            ),
            Choice::Lesson(lesson) => {
                let note = match progress.solved(lesson.topic) {
                    _ if progress.has_done(lesson.topic) => "✓ done".to_owned(),
                    0 => String::new(),
                    solved => format!("{solved} of {}", lesson.exercises.len()),
                };
                let label = format!("{:>2} {}", lesson.topic.number(), lesson.title);
                Row::link(label, &lesson.summary).noting(note)
            }
            Choice::Mistakes => {
                let about = format!(
                    "Each comes back until you get it right three times in a row. You are working on {}, and have learnt {}.",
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
    fn draw_ladder(&self, host: Option<&Host>, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let (rating, even) = (host.and_then(ratings::history_of_player), even_opponent(host));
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
            if even == Some(opponent) {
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
        below(inside, if area.height > 18 { 5 } else { 4 })
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let choices = choices(Some(cx.host));
        self.chosen = form::walked(self.chosen, choices.len(), action);
        match (action, choices[self.chosen]) {
            (Action::Rename, _) => Flow::prompt("Who else is learning? Name", ""),
            (Action::Left | Action::Right | Action::Confirm | Action::Pick(_), Choice::Learner) => {
                self.turn_to_another_learner(action, cx.host);
                Flow::Stay
            }
            (Action::Right, Choice::Lesson(lesson)) => {
                Flow::open(PracticeScreen::new(Practice::Lesson(lesson.topic), cx))
            }
            (Action::Confirm, Choice::Next) => self.follow_advice(cx),
            (Action::Confirm, Choice::Lesson(lesson)) => LessonScreen::open(lesson.topic, cx.host),
            (Action::Confirm, Choice::Mistakes) => {
                Flow::open(PracticeScreen::new(Practice::Mistakes, cx))
            }
            (Action::Confirm, Choice::Puzzles) => {
                Flow::open(PuzzleMenu::new(Progress::of(&*cx.host)))
            }
            _ => Flow::Stay,
        }
    }

    fn turn_to_another_learner(&mut self, action: Action, host: &mut Host) {
        let (all, present) = (Learner::all(host), Learner::present(host));
        let place = all.iter().position(|each| each.is(&present, host)).unwrap_or(0);
        let places: Vec<usize> = (0..all.len()).collect();
        if let Some(learner) = all.get(form::cycled(&places, &place, action)) {
            self.turn_to(learner, host);
        }
    }

    fn add_learner(&mut self, typed: &str, host: &mut Host) {
        let name = Name::new(typed).map(|name| seating::make_known(name, host));
        if let Some(learner) = name.and_then(|name| Learner::named(&name, host)) {
            self.turn_to(&learner, host);
            self.chosen = 0;
        }
    }

    fn turn_to(&mut self, learner: &Learner, host: &mut Host) {
        learner.take_the_keyboard(host);
        self.history = self.challenges.history(learner, host);
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        self.today = cx.host.today();
        if let Some((challenges, _)) = self.reading.tick(cx.host) {
            self.history = challenges.history(&Learner::present(cx.host), cx.host);
            self.challenges = challenges;
        }
        debrief::catch_up(cx.session.tools::<OthelloPlay>(), cx.host);
    }
}

impl ProgressPage {
    fn ladder_in_words(&self, host: &Host) -> String {
        let rating = match ratings::history_of_player(host).filter(|rating| rating.games() > 0) {
            Some(rating) => format!("Your rating: {}.", ratings::in_words(rating)),
            None => "Finish a game to get a rating.".to_owned(),
        };
        let even = even_opponent(Some(host))
            .map(|even| format!("An even game: {}.", opponent_in_words(even)));
        let beaten =
            [(Win::Unaided, "Beaten"), (Win::WithHelp, "Beaten with help")].map(|(how, label)| {
                let names = listed(
                    Opponent::all().filter(|each| self.history.beaten.get(each) == Some(&how)),
                );
                (!names.is_empty()).then(|| format!("{label}: {names}."))
            });
        join([Some(rating), even].into_iter().chain(beaten).flatten(), " ")
    }
}

impl Narrator for ProgressPage {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        // The lessons come first, so that each has its own number.
        let mut all: Vec<_> = choices(scene.host).into_iter().enumerate().collect();
        all.order_by_key(|(_, choice)| !matches!(choice, Choice::Lesson(_)));
        let listed = all.into_iter().map(|(index, choice)| {
            let row = self.row(choice, scene.host).into_choice(index);
            match (choice, scene.host) {
                (Choice::Lesson(lesson), _) => {
                    narration::Choice { label: lesson.title.clone(), ..row }
                }
                (Choice::Learner, Some(host)) => {
                    row.among(Learner::all(host).into_iter().map(|each| each.name))
                }
                _ => row,
            }
        });
        let phrases = vec![
            phrase(
                &["practise", "practice"],
                Action::Right,
                "with a lesson, fresh positions for it",
            )
            .taking(Object::Choice),
            example(&["ladder"], "your rating, and whom you have beaten"),
            example(&["accuracy"], "how many of your moves were good ones"),
            phrase(&["new learner"], Action::Rename, "with a name, lets somebody else learn")
                .taking(Object::Text),
        ];
        Narration { phrases, ..Narration::menu(listed) }
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_>) -> Option<Flow> {
        match line.to_lowercase().as_str() {
            "ladder" | "rating" => Some(narration::answer(self.ladder_in_words(cx.host))),
            "accuracy" => Some(narration::answer(trend::in_words(Progress::of(&*cx.host)))),
            _ => None,
        }
    }
}

impl Screen for ProgressPage {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let (done, all) = (Progress::of(scene.host).lessons_done(), course::lessons().len());
        Heading::new("Learn Othello", words::whose(scene, &format!("{done} of {all} lessons done")))
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let mut bindings = vec![
            bind(&[Action::Confirm], "start", "Start the chosen entry"),
            bind(UP_DOWN, "choose", "Choose an entry"),
            form::JUMP_KEYS,
        ];
        bindings.extend(match choices(scene.host).get(self.chosen) {
            Some(Choice::Lesson(_)) => {
                Some(bind(&[Action::Right], "practise", "Practise it on fresh positions"))
            }
            Some(Choice::Learner) => Some(bind(LEFT_RIGHT, "change", "Turn to another person")),
            _ => None,
        });
        bindings.push(bind(
            &[Action::Rename],
            "new learner",
            "Let somebody else learn, under their own name",
        ));
        Controls::of_game(KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(row)) => {
                self.chosen = row.min(choices(Some(cx.host)).len() - 1);
            }
            Event::Typed(name) => self.add_learner(name, cx.host),
            Event::Tick => self.tick(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const ABOUT: u16 = 4;
        let is_narrow = canvas.is_narrow();
        let (course, side) = if is_narrow {
            let page = middle(area.inner(Margin::new(1, 0)), 50, area.height);
            let rows = page.height.saturating_sub(ABOUT + 1 + trend::LEAST_HEIGHT).min(23);
            (top(page, rows), below(page, rows))
        } else {
            let page = below(middle(area.inner(Margin::new(1, 0)), 110, 26), 1);
            (left(page, LIST_WIDTH), beside(page, LIST_WIDTH + 2))
        };
        let list = canvas.section(course, "The course");
        let choices = choices(scene.host);
        let has_room_for_gaps = usize::from(list.height) >= choices.len() + 2;
        let row = |choice| {
            let row = self.row(choice, scene.host);
            let starts_group = match choice {
                Choice::Lesson(lesson) => lesson.topic.number() == 1,
                other => matches!(other, Choice::Mistakes),
            };
            if starts_group && has_room_for_gaps { row.apart() } else { row }
        };
        let rows: Vec<Row> = choices.into_iter().map(row).collect();
        form::draw(&rows, self.chosen, list, canvas);
        let inside = canvas.section(side, "About this");
        let about = rows.get(self.chosen).map_or("", Row::about);
        canvas.paragraph(top(inside, ABOUT), about, canvas.look.text());
        let rest = below(inside, ABOUT);
        let rest = if is_narrow { rest } else { self.draw_ladder(scene.host, rest, canvas) };
        trend::draw(Progress::of(scene.host), rest, canvas);
    }
}
