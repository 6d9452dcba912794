use ratatui::layout::Rect;

use crate::ai::othello::puzzle::Difficulty;
use crate::ai::othello::themed::THEMES;
use crate::ai::othello::topic::Topic;
use crate::app::route::{Practice, PuzzleKind, Route};
use crate::games::othello::learning::course;
use crate::games::othello::learning::progress::Progress;
use crate::session::GameKind;
use crate::session::games::Games;
use crate::store::keys::Action;
use crate::support::text::capitalised;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};

#[derive(Clone, Copy)]
enum Entry {
    Endgame(PuzzleKind),
    AnyTheme,
    Theme,
}

const ENTRIES: [Entry; 6] = [
    Entry::Endgame(PuzzleKind::OfTheDay),
    Entry::AnyTheme,
    Entry::Theme,
    Entry::Endgame(PuzzleKind::Random(Difficulty::Easy)),
    Entry::Endgame(PuzzleKind::Random(Difficulty::Medium)),
    Entry::Endgame(PuzzleKind::Random(Difficulty::Hard)),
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

    fn row(&self, entry: Entry, progress: &Progress) -> Row {
        const ENDGAME: &str =
            "Exactly one move wins. Find it, and finish the game against perfect defence.";
        match entry {
            Entry::Endgame(PuzzleKind::OfTheDay) => {
                Row::link("Puzzle of the day", ENDGAME).noting("one for everybody")
            }
            Entry::AnyTheme => Row::link(
                "For you",
                "Find the one clearly best move, in middle games and endings. They get harder as you solve them.",
            )
            .noting(format!("grade {}", progress.grade().number()))
            .apart(),
            Entry::Theme => {
                let lesson = course::lesson(self.theme);
                Row::choice(
                    "By theme",
                    lesson.map_or("", |lesson| &lesson.title),
                    lesson.map_or("", |lesson| &lesson.summary),
                )
            }
            Entry::Endgame(PuzzleKind::Random(difficulty)) => {
                let row = Row::link(format!("{} ending", capitalised(&difficulty.to_string())), ENDGAME)
                    .noting(format!("{} empty squares", difficulty.empties()));
                if difficulty == Difficulty::Easy { row.apart() } else { row }
            }
        }
    }
}

impl Screen for PuzzleMenu {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Othello puzzles", "")
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        vec![
            bind(UP_DOWN, "choose", "Choose a kind of puzzle"),
            bind(&[Action::Confirm], "start", "Start one"),
            bind(LEFT_RIGHT, "theme", "Change the theme"),
        ]
    }

    fn act(&mut self, action: Action, _cx: &mut Context<'_>) -> Flow {
        let themed = |theme| Flow::Open(Route::Practice(Practice::Puzzles(theme)));
        match (action, ENTRIES[self.chosen]) {
            (Action::Confirm, Entry::Endgame(kind)) => return Flow::Open(Route::Puzzle(kind)),
            (Action::Confirm, Entry::AnyTheme) => return themed(None),
            (Action::Confirm, Entry::Theme) => return themed(Some(self.theme)),
            (Action::Left | Action::Right, _) => {
                self.theme = form::cycled(&THEMES, &self.theme, action);
            }
            _ => self.chosen = form::walked(self.chosen, ENTRIES.len(), action),
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row.min(ENTRIES.len() - 1);
        }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows = ENTRIES.map(|entry| self.row(entry, scene.progress));
        form::draw_page(GameKind::Othello, "Puzzles", &rows, self.chosen, area, canvas);
    }
}
