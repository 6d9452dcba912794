//! Chooses the games that the opening explorer counts.

use ratatui::layout::Rect;

use super::board;
use crate::games::othello::database::{Filter, Scope, Source};
use crate::rules::othello::Color;
use crate::store::keys::Action;
use crate::support::text::Query;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy)]
enum Choice {
    Player,
    Side,
    Event,
    Years,
    Source,
    Clear,
}

const CHOICES: [Choice; 6] =
    [Choice::Player, Choice::Side, Choice::Event, Choice::Years, Choice::Source, Choice::Clear];

pub struct FilterScreen {
    scope: Scope,
    chosen: usize,
    message: Message,
}

impl FilterScreen {
    pub fn new(scope: Scope) -> Self {
        Self { scope, chosen: 0, message: Message::default() }
    }

    fn typed(&self, choice: Choice) -> String {
        let filter = &self.scope.filter;
        match choice {
            Choice::Player => filter.player.to_string(),
            Choice::Event => filter.event.to_string(),
            _ => filter.years.map(|years| years.to_string()).unwrap_or_default(),
        }
    }

    fn row(&self, choice: Choice) -> Row {
        let typed_row = |label, about| {
            let typed = self.typed(choice);
            Row::link(label, about).noting(if typed.is_empty() { "any" } else { &typed })
        };
        match choice {
            Choice::Player => typed_row(
                "Player",
                "A name or part of one. Capitals, accents and the order of the words do not matter.",
            ),
            Choice::Side => {
                let side = self
                    .scope
                    .filter
                    .color
                    .map_or_else(|| "either side".to_owned(), |color| color.to_string());
                Row::choice("Playing as", side, "The side that the player had.")
            }
            Choice::Event => typed_row("Event", "Words from the name of a tournament."),
            Choice::Years => {
                typed_row("Years", "A year such as 2019, or years such as 2010-2020 or 2010-.")
            }
            Choice::Source => {
                let source =
                    if self.scope.source == Source::Book { "the book" } else { "your database" };
                Row::choice("Games from", source, "The book counts the WTHOR games of the Fédération Française d'Othello. It has no names or years to filter by.").apart()
            }
            Choice::Clear => {
                Row::link("Clear the filter", "Count every game of your database again.")
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        let choice = CHOICES[self.chosen];
        match (action, choice) {
            (Action::Back, _) => return Flow::Back,
            _ if form::walks(action) => {
                self.chosen = form::walked(self.chosen, CHOICES.len(), action);
            }
            (Action::Less, Choice::Side) => self.scope.filter.color = None,
            (_, Choice::Side) => {
                let sides = [None, Some(Color::Black), Some(Color::White)];
                self.scope.filter.color = form::cycled(&sides, &self.scope.filter.color, action);
            }
            (_, Choice::Source) => {
                self.scope.source =
                    form::cycled(&[Source::Imported, Source::Book], &self.scope.source, action);
            }
            (_, Choice::Clear) => self.scope = Scope::default(),
            (Action::Less, _) => return self.submit("", cx),
            (_, Choice::Player) => return Flow::prompt("Player", self.typed(choice)),
            (_, Choice::Event) => return Flow::prompt("Event", self.typed(choice)),
            (_, Choice::Years) => return Flow::prompt("Years", self.typed(choice)),
        }
        *cx.host.kept_mut() = self.scope.clone();
        Flow::Stay
    }

    fn submit(&mut self, text: &str, cx: &mut Context<'_>) -> Flow {
        let Filter { player, event, years, .. } = &mut self.scope.filter;
        match CHOICES[self.chosen] {
            Choice::Player => *player = Query::new(text),
            Choice::Event => *event = Query::new(text),
            _ if text.trim().is_empty() => *years = None,
            _ => match text.parse() {
                Ok(typed) => *years = Some(typed),
                Err(error) => self.message = Message::complaint(error),
            },
        }
        self.scope.source = Source::Imported;
        *cx.host.kept_mut() = self.scope.clone();
        Flow::Stay
    }
}

impl Screen for FilterScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Explorer", self.scope.filter.to_string())
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::new([
            bind(UP_DOWN, "choose", "Choose a row"),
            bind(&[Action::Confirm], "type", "Type its value; nothing lets any through"),
            bind(LEFT_RIGHT, "change", "Change its value"),
            bind(&[Action::Less], "clear", "Clear the row"),
            form::JUMP_KEYS,
            bind(&[Action::Back], "to the board", "Go back to the board, with this filter"),
        ])
        .needing_width()
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(CHOICES.len() - 1),
            Event::Typed(text) => return self.submit(text, cx),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows = CHOICES.map(|choice| self.row(choice));
        let about = form::draw_page(
            board::draw_poster,
            "Count the games of",
            &rows,
            self.chosen,
            area,
            canvas,
        );
        self.message.draw_over(about, canvas);
    }
}
