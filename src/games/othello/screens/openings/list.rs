//! Chooses an opening to practise, and a colour.

use itertools::join;
use ratatui::layout::Rect;

use super::practice::OpeningScreen;
use crate::ai::othello::openings::{self, Opening};
use crate::ai::othello::{book, continuation};
use crate::games::othello::learning::opening_practice::OpeningPractice;
use crate::games::othello::play::KIND;
use crate::games::othello::screens::board;
use crate::rules::othello::Color;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::support::order::Order;
use crate::support::text::{Query, counted};
use crate::tui::canvas::{Canvas, beside, bottom, left, top};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::Spread;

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
    found.order_by_key(|&(_, games)| std::cmp::Reverse(games));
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

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        self.message = Message::default();
        match action {
            Action::Confirm => {
                let (opening, dice) = (self.openings[self.chosen].0, host.dice.split_off());
                let practice = OpeningPractice::new(opening, self.color, dice);
                return Flow::open(OpeningScreen::new(Box::new(practice), host));
            }
            Action::Type => return Flow::prompt("Search", self.query.to_string()),
            Action::Back => self.search(Query::default()),
            Action::Left | Action::Right => self.color = !self.color,
            _ => self.chosen = form::walked(self.chosen, self.openings.len(), action),
        }
        Flow::Stay
    }
}

impl Screen for OpeningList {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Opening practice", counted(self.openings.len(), "opening"))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let mut bindings = vec![
            bind(UP_DOWN, "choose", "Choose an opening"),
            bind(LEFT_RIGHT, "colour", "Choose your colour"),
            bind(&[Action::Confirm], "practise", "Practise it"),
            bind(&[Action::Type], "search", "Search by name or moves"),
            form::JUMP_KEYS,
        ];
        if !self.query.is_empty() {
            bindings.push(bind(&[Action::Back], "all openings", "End the search"));
        }
        Controls::of_game(KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(self.openings.len() - 1),
            Event::Typed(text) => self.search(Query::new(text)),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const ABOUT: u16 = 3;
        let spread = Spread::within(area);
        let words = spread.words;
        let line = &self.openings[self.chosen].0.line;
        spread.draw_picture(|area, canvas| board::draw_game(line, area, canvas), canvas);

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
        let moves = join(line.moves().iter().map(|played| played.square), " ");
        canvas.paragraph(about, &moves, canvas.look.text());
        self.message.draw_over(about, canvas);
    }
}
