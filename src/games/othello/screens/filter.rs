//! Chooses the games that the opening explorer counts.

use ratatui::layout::Rect;

use crate::games::othello::database::{Filter, Scope, Source};
use crate::rules::othello::Color;
use crate::session::GameKind;
use crate::session::games::Games;
use crate::store::keys::Action;
use crate::support::text::Query;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, LEFT_RIGHT, Prompt, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy)]
enum Entry {
    Player,
    Side,
    Event,
    Years,
    Source,
    Clear,
}

const ENTRIES: [Entry; 6] =
    [Entry::Player, Entry::Side, Entry::Event, Entry::Years, Entry::Source, Entry::Clear];

pub struct FilterScreen {
    scope: Scope,
    chosen: usize,
    message: Message,
}

impl FilterScreen {
    pub fn new(scope: Scope) -> Self {
        Self { scope, chosen: 0, message: Message::default() }
    }

    fn typed(&self, entry: Entry) -> String {
        let filter = &self.scope.filter;
        match entry {
            Entry::Player => filter.player.to_string(),
            Entry::Event => filter.event.to_string(),
            _ => filter.years.map(|years| years.to_string()).unwrap_or_default(),
        }
    }

    fn row(&self, entry: Entry) -> Row {
        let typed_row = |label, about| {
            let typed = self.typed(entry);
            Row::link(label, about).noting(if typed.is_empty() { "any" } else { &typed })
        };
        match entry {
            Entry::Player => typed_row(
                "Player",
                "A name or part of one. Capitals, accents and the order of the words do not matter.",
            ),
            Entry::Side => {
                let side = self
                    .scope
                    .filter
                    .color
                    .map_or_else(|| "either side".to_owned(), |color| color.to_string());
                Row::choice("Playing as", side, "The side that the player had.")
            }
            Entry::Event => typed_row("Event", "Words from the name of a tournament."),
            Entry::Years => {
                typed_row("Years", "A year such as 2019, or years such as 2010-2020 or 2010-.")
            }
            Entry::Source => {
                let source =
                    if self.scope.source == Source::Book { "the book" } else { "your database" };
                Row::choice("Games from", source, "The book counts the WTHOR games of the Fédération Française d'Othello. It has no names or years to filter by.").apart()
            }
            Entry::Clear => {
                Row::link("Clear the filter", "Count every game of your database again.")
            }
        }
    }
}

impl Screen for FilterScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Explorer", self.scope.filter.to_string())
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        vec![
            bind(UP_DOWN, "choose", "Choose a row"),
            bind(&[Action::Confirm], "type", "Type its value; nothing lets any through"),
            bind(LEFT_RIGHT, "change", "Change its value"),
            bind(&[Action::Less], "clear", "Clear the row"),
            bind(&[Action::Back], "to the board", "Go back to the board, with this filter"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        let entry = ENTRIES[self.chosen];
        match (action, entry) {
            (Action::Back, _) => return Flow::Back,
            (Action::Up | Action::Down, _) => {
                self.chosen = form::walked(self.chosen, ENTRIES.len(), action);
            }
            (Action::Less, Entry::Side) => self.scope.filter.color = None,
            (_, Entry::Side) => {
                let sides = [None, Some(Color::Black), Some(Color::White)];
                self.scope.filter.color = form::cycled(&sides, &self.scope.filter.color, action);
            }
            (_, Entry::Source) => {
                self.scope.source =
                    form::cycled(&[Source::Imported, Source::Book], &self.scope.source, action);
            }
            (_, Entry::Clear) => self.scope = Scope::default(),
            (Action::Less, _) => return self.submit(Prompt::Search, "", cx),
            (_, Entry::Player) => return Flow::prompt(Prompt::Search, "Player", self.typed(entry)),
            (_, Entry::Event) => return Flow::prompt(Prompt::Search, "Event", self.typed(entry)),
            (_, Entry::Years) => return Flow::prompt(Prompt::Search, "Years", self.typed(entry)),
        }
        cx.personal.scope = self.scope.clone();
        Flow::Stay
    }

    fn submit(&mut self, _prompt: Prompt, text: &str, cx: &mut Context<'_>) -> Flow {
        let Filter { player, event, years, .. } = &mut self.scope.filter;
        match ENTRIES[self.chosen] {
            Entry::Player => *player = Query::new(text),
            Entry::Event => *event = Query::new(text),
            _ if text.trim().is_empty() => *years = None,
            _ => match text.parse() {
                Ok(typed) => *years = Some(typed),
                Err(error) => self.message = Message::complaint(error),
            },
        }
        self.scope.source = Source::Imported;
        cx.personal.scope = self.scope.clone();
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row.min(ENTRIES.len() - 1);
        }
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows = ENTRIES.map(|entry| self.row(entry));
        let about = form::draw_page(
            GameKind::Othello,
            "Count the games of",
            &rows,
            self.chosen,
            area,
            canvas,
        );
        self.message.draw_over(about, canvas);
    }
}
