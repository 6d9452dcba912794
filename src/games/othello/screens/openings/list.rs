//! Chooses an opening to practise, and a colour.

use ratatui::layout::Rect;

use crate::ai::othello::openings::{self, Opening};
use crate::ai::othello::{book, continuation};
use crate::app::route::Route;
use crate::rules::othello::Color;
use crate::session::GameKind;
use crate::session::games::Games;
use crate::store::keys::Action;
use crate::support::text::{Query, counted, joined};
use crate::tui::canvas::{Canvas, beside, bottom, left, top};
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{
    Binding, Flow, Heading, JUMPS, LEFT_RIGHT, Prompt, Screen, UP_DOWN, bind,
};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::{self, Spread};

pub struct OpeningList {
    /// With how many of the book's games each was played in, the most first.
    openings: Vec<(&'static Opening, u32)>,
    query: Query,
    chosen: usize,
    color: Color,
    message: Message,
}

fn fitting(query: &Query) -> Vec<(&'static Opening, u32)> {
    let games = |opening: &Opening| {
        book::entry(&opening.line.position()).map_or(0, |entry| continuation::total(&entry.moves))
    };
    let fits =
        |opening: &&Opening| query.fits(&format!("{} {}", opening.name, opening.line.transcript()));
    let mut found: Vec<_> =
        openings::all().iter().filter(fits).map(|opening| (opening, games(opening))).collect();
    found.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    found
}

impl Default for OpeningList {
    fn default() -> Self {
        let query = Query::default();
        Self {
            openings: fitting(&query),
            query,
            chosen: 0,
            color: Color::Black,
            message: Message::default(),
        }
    }
}

impl OpeningList {
    fn search(&mut self, query: Query) {
        match fitting(&query) {
            none if none.is_empty() => {
                self.message = Message::complaint(format_args!("no opening fits \"{query}\""));
            }
            openings => {
                *self = Self {
                    openings,
                    query,
                    chosen: 0,
                    color: self.color,
                    message: Message::default(),
                }
            }
        }
    }
}

impl Screen for OpeningList {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Opening practice", counted(self.openings.len(), "opening"))
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        let mut bindings = vec![
            bind(UP_DOWN, "choose", "Choose an opening"),
            bind(LEFT_RIGHT, "colour", "Choose your colour"),
            bind(&[Action::Confirm], "practise", "Practise it"),
            bind(&[Action::Type], "search", "Search by name or moves"),
            bind(JUMPS, "", "Move further"),
        ];
        if !self.query.is_empty() {
            bindings.push(bind(&[Action::Back], "all openings", "End the search"));
        }
        bindings
    }

    fn act(&mut self, action: Action, _cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        match action {
            Action::Confirm => {
                return Flow::Open(Route::Opening(self.openings[self.chosen].0, self.color));
            }
            Action::Type => return Flow::prompt(Prompt::Search, "Search", self.query.to_string()),
            Action::Back => self.search(Query::default()),
            Action::Left | Action::Right => self.color = !self.color,
            _ => self.chosen = form::walked(self.chosen, self.openings.len(), action),
        }
        Flow::Stay
    }

    fn submit(&mut self, _prompt: Prompt, text: &str, _cx: &mut Context<'_>) -> Flow {
        self.search(Query::new(text));
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row.min(self.openings.len() - 1);
        }
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const ABOUT: u16 = 3;
        let Spread { words, picture } = Spread::within(area);
        let line = &self.openings[self.chosen].0.line;
        poster::draw_game(line, picture, canvas);

        let rest = canvas.section(words, "");
        canvas.put(
            words.x,
            words.y,
            &format!("You play ‹ {} › ", self.color),
            canvas.look.text().bold(),
        );
        canvas.target(top(words, 1), Target::action(Action::Right));
        let row = |&(opening, games): &(&Opening, u32)| {
            Row::link(opening.name, "").noting(counted(games as usize, "game"))
        };
        let rows: Vec<Row> = self.openings.iter().map(row).collect();
        let list = top(rest, rest.height.saturating_sub(ABOUT + 1));
        form::draw(&rows, self.chosen, left(list, list.width.saturating_sub(1)), canvas);

        let about = beside(bottom(rest, ABOUT), 2);
        let moves = joined(line.moves().iter().map(|played| played.square), " ");
        canvas.paragraph(about, &moves, canvas.look.text());
        self.message.draw_over(about, canvas);
    }
}
