//! Chooses a kind of puzzle.

use ratatui::layout::Rect;

use super::learn::PracticeScreen;
use super::puzzle::PuzzleScreen;
use super::{board, words};
use crate::games::othello::coaching::puzzle::Difficulty;
use crate::games::othello::coaching::themed::THEMES;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::course;
use crate::games::othello::learning::practice::Practice;
use crate::games::othello::learning::progress::Progress;
use crate::games::othello::learning::puzzle::PuzzleKind;
use crate::games::othello::play::KIND;
use crate::store::keys::Action;
use crate::support::text::capitalised;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};

#[derive(Clone, Copy)]
enum Choice {
    Endgame(PuzzleKind),
    AnyTheme,
    Theme,
}

const CHOICES: [Choice; 6] = [
    Choice::Endgame(PuzzleKind::OfTheDay),
    Choice::AnyTheme,
    Choice::Theme,
    Choice::Endgame(PuzzleKind::Random(Difficulty::Easy)),
    Choice::Endgame(PuzzleKind::Random(Difficulty::Medium)),
    Choice::Endgame(PuzzleKind::Random(Difficulty::Hard)),
];

pub struct PuzzleMenu {
    chosen: usize,
    theme: Topic,
}

impl PuzzleMenu {
    /// The theme that is offered first is the one that the player's games call for.
    pub fn new(progress: &Progress) -> Self {
        let theme = progress.habit().filter(|habit| THEMES.contains(habit)).unwrap_or(THEMES[0]);
        Self { chosen: 0, theme }
    }

    fn row(&self, choice: Choice, progress: &Progress) -> Row {
        const ENDGAME: &str =
            "Exactly one move wins. Find it, and finish the game against perfect defence.";
        match choice {
            Choice::Endgame(PuzzleKind::OfTheDay) => {
                Row::link("Puzzle of the day", ENDGAME).noting("one for everybody")
            }
            Choice::AnyTheme => Row::link(
                "For you",
                "Find the one clearly best move, in middle games and endings. They get harder as you solve them.",
            )
            .noting(format!("grade {}", progress.grade().number()))
            .apart(),
            Choice::Theme => {
                let lesson = course::lesson(self.theme);
                Row::choice(
                    "By theme",
                    lesson.map_or("", |lesson| &lesson.title),
                    lesson.map_or("", |lesson| &lesson.summary),
                )
            }
            Choice::Endgame(PuzzleKind::Random(difficulty)) => {
                let (easiest, hardest) = difficulty.grades().into_inner();
                let name = format!("{} ending", capitalised(&difficulty.to_string()));
                let about = format!("{} squares are empty. {ENDGAME}", difficulty.empties());
                let row = Row::link(name, about)
                    .noting(format!("grades {} to {}", easiest.number(), hardest.number()));
                if difficulty == Difficulty::Easy { row.apart() } else { row }
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let mut themed = |theme| Flow::open(PracticeScreen::new(Practice::Puzzles(theme), cx));
        match (action, CHOICES[self.chosen]) {
            (Action::Confirm, Choice::Endgame(kind)) => {
                return Flow::open(PuzzleScreen::new(kind, cx));
            }
            (Action::Confirm, Choice::AnyTheme) => return themed(None),
            (Action::Confirm, Choice::Theme) => return themed(Some(self.theme)),
            (Action::Left | Action::Right, _) => {
                self.theme = form::cycled(&THEMES, &self.theme, action);
            }
            (Action::Pick(_), _) => {
                self.theme = form::cycled(&THEMES, &self.theme, action);
                return themed(Some(self.theme));
            }
            _ => self.chosen = form::walked(self.chosen, CHOICES.len(), action),
        }
        Flow::Stay
    }
}

impl Narrator for PuzzleMenu {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        Narration::menu(CHOICES.into_iter().enumerate().map(|(index, choice)| {
            let row = self.row(choice, Progress::of(scene.host)).into_choice(index);
            let titles = THEMES.into_iter().filter_map(course::lesson).map(|lesson| &lesson.title);
            if matches!(choice, Choice::Theme) { row.among(titles) } else { row }
        }))
    }
}

impl Screen for PuzzleMenu {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        Heading::new("Othello puzzles", words::whose(scene, ""))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(
            KIND,
            [
                bind(UP_DOWN, "choose", "Choose a kind of puzzle"),
                bind(&[Action::Confirm], "start", "Start one"),
                bind(LEFT_RIGHT, "theme", "Change the theme"),
                form::JUMP_KEYS,
            ],
        )
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(CHOICES.len() - 1),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows = CHOICES.map(|choice| self.row(choice, Progress::of(scene.host)));
        form::draw_page(board::draw_poster, "Puzzles", &rows, self.chosen, area, canvas);
    }
}
