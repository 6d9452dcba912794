use ratatui::layout::Rect;

use crate::ai::othello::puzzle::Difficulty;
use crate::store::keys::Action;
use crate::store::saves::GameKind;
use crate::text::capitalised;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::route::Route;
use crate::ui::screen::{Binding, Flow, Screen, UP_DOWN, bind};
use crate::ui::widgets::form::{self, Row};

/// `None` is the puzzle of the day.
const ENTRIES: [Option<Difficulty>; 4] =
    [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];

#[derive(Default)]
pub struct PuzzleMenu {
    chosen: usize,
}

impl Screen for PuzzleMenu {
    fn heading(&self) -> (String, String) {
        ("Othello puzzles".to_owned(), String::new())
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            bind(UP_DOWN, "choose", "Choose a kind of puzzle"),
            bind(&[Action::Confirm], "start", "Start one"),
        ]
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Flow {
        self.chosen = form::walked(self.chosen, ENTRIES.len(), action);
        if action == Action::Confirm {
            Flow::Open(Route::Puzzle(ENTRIES[self.chosen]))
        } else {
            Flow::Stay
        }
    }

    fn point(&mut self, item: usize) {
        self.chosen = item.min(ENTRIES.len() - 1);
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        const ABOUT: &str =
            "Exactly one move wins. Find it, and finish the game against perfect defence.";
        let rows = ENTRIES.map(|entry| match entry {
            None => Row::link("Puzzle of the day", ABOUT).noting("the same for everybody"),
            Some(difficulty) => Row::link(capitalised(&difficulty.to_string()), ABOUT)
                .noting(format!("{} empty squares", difficulty.empties())),
        });
        form::draw_framed("Puzzles", &rows, self.chosen, 0, area, canvas);
    }
}
