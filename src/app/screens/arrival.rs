//! What a guest sees until the table knows who they are.

use ratatui::layout::{Margin, Rect};

use crate::session::GameKind;
use crate::session::party::Query;
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, middle};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, bind};

pub struct Arrival;

impl<A: Access> Screen<A> for Arrival {
    fn heading(&self, scene: Scene<'_>) -> Heading {
        let game = scene.session.open_kind().map(GameKind::title).unwrap_or_default();
        Heading::new(format!("{game} with friends"), "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::new([bind(&[Action::Back], "leave", "Leave")])
    }

    fn handle(&mut self, event: Event<'_>, _cx: &mut Context<'_, A>) -> Flow {
        if matches!(event, Event::Action(_)) { Flow::Back } else { Flow::Stay }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(party) = scene.session.party() else { return };
        let places = scene.session.places();
        let (title, text) = if let Some(Query::AreYou(name)) = party.query_for(scene.me, &places) {
            let text = format!(
                "{name} was here earlier, and has a seat at this table.\n\
                 Press y to go back to it, or n if you are somebody else."
            );
            (format!("Are you {name}?"), text)
        } else if let Some(name) = party.claimed(scene.me, &places) {
            ("One moment".to_owned(), format!("The host is being asked whether you are {name}."))
        } else {
            return;
        };
        let rows = if canvas.is_narrow() { 8 } else { 6 };
        let (look, card) = (canvas.look, middle(area.inner(Margin::new(1, 0)), 70, rows));
        canvas.centered(card, &title, look.accent());
        canvas.centered_paragraph(below(card, 2), &text, look.text());
    }
}
