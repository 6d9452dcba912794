//! Turns a typed name into one player's, by asking where it fits several.

use ratatui::layout::Rect;

use crate::ai::Cancel;
use crate::games::othello::database::{Collection, Player, Source};
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::support::text::{Query, counted};
use crate::tui::canvas::{Canvas, below, left, middle};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

/// What becomes of the name. It is empty if nothing was typed.
pub type Choose = fn(&str, &mut Host);

/// For the answer to a prompt.
pub fn choose(typed: &str, games: &Collection, choose: Choose, host: &mut Host) -> Flow {
    let query = Query::new(typed);
    if query.is_empty() {
        choose("", host);
        return Flow::Stay;
    }
    let place = if games.source() == Source::Own { "your own games" } else { "your database" };
    let games = games.clone();
    let find = move || (games.players(&query, &Cancel::default()).unwrap_or_default(), query);
    Flow::after(&host.workers, find, move |(players, query), host| match &players[..] {
        [] => {
            Flow::Refuse(Message::complaint(format_args!("no player in {place} fits \"{query}\"")))
        }
        [only] => {
            choose(&only.name, host);
            Flow::Stay
        }
        _ => Flow::open(PlayerList { query, players, chosen: 0, choose }),
    })
}

struct PlayerList {
    query: Query,
    players: Vec<Player>,
    chosen: usize,
    choose: Choose,
}

impl Screen for PlayerList {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Which player?", counted(self.players.len(), "player"))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::new([
            bind(UP_DOWN, "choose", "Choose a player"),
            bind(&[Action::Confirm], "pick", "Pick them"),
            form::JUMP_KEYS,
        ])
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match (event, self.players.get(self.chosen)) {
            (Event::Action(Action::Confirm), Some(player)) => {
                (self.choose)(&player.name, cx.host);
                return Flow::Back;
            }
            (Event::Action(action), _) => {
                self.chosen = form::walked(self.chosen, self.players.len(), action);
            }
            (Event::Point(&Item::Row(row)), _) => self.chosen = row,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const WIDTH: u16 = 60;
        let row =
            |Player { name, games }: &Player| Row::link(name, "").noting(counted(*games, "game"));
        let rows: Vec<Row> = self.players.iter().map(row).collect();
        let whole =
            middle(area, WIDTH.min(area.width.saturating_sub(2)), rows.len().min(100) as u16 + 2);
        let list = below(canvas.section(whole, &format!("\"{}\" fits", self.query)), 1);
        form::draw(&rows, self.chosen, left(list, list.width.saturating_sub(1)), canvas);
    }
}
