//! What somebody sees until the table knows who they are.

use ratatui::layout::{Margin, Rect};

use crate::session::Request;
use crate::session::party::{Party, Person, Query};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, middle, top};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::seating;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::prompt;

const WIDTH: u16 = 56;

#[derive(Default)]
pub struct Arrival {
    /// Why the last name was refused.
    message: Message,
}

/// The title and the words of a question about a seat, which comes before any about a name.
fn seat_question(party: &Party, scene: Scene<'_>) -> Option<(String, String)> {
    let places = scene.session.places();
    if let Some(Query::AreYou(name)) = party.query_for(scene.me, &places) {
        let text = format!(
            "{name} was here earlier, and has a seat at this table.\n\
             Press y to go back to it, or n if you are somebody else."
        );
        return Some((format!("Are you {name}?"), text));
    }
    let name = party.claimed(scene.me, &places)?;
    Some(("One moment".to_owned(), format!("The host is being asked whether you are {name}.")))
}

fn name_prompt(scene: Scene<'_>) -> Option<Prompt> {
    let party = scene.session.party().filter(|party| seat_question(party, scene).is_none())?;
    let offer = party.likely_name(scene.me, &scene.session.places());
    Some(Prompt::new("Your name", offer.map(ToString::to_string).unwrap_or_default()))
}

impl Arrival {
    fn give_name(&mut self, typed: &str, cx: &mut Context<'_, impl Access>) {
        let me = cx.me();
        let outcome = cx.session.request(me, Request::Rename(typed.to_owned()));
        self.message = outcome.err().map(Message::complaint).unwrap_or_default();
        if let Some((party, host)) = cx.session.party_of(me).zip(cx.host.machine()) {
            seating::remember_host(&party.name_of(me), host);
        }
    }
}

impl<A: Access> Narrator<A> for Arrival {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let Some(party) = scene.session.party() else { return Narration::default() };
        let cue = match (name_prompt(scene), seat_question(party, scene)) {
            (Some(prompt), _) if !prompt.text().is_empty() => {
                format!("What should the others call you? Enter alone means {}.", prompt.text())
            }
            (_, Some((_, text))) => text,
            _ => "What should the others call you?".to_owned(),
        };
        Narration { cue, message: self.message.clone(), ..Narration::default() }
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_, A>) -> Option<Flow> {
        let offer = name_prompt(cx.scene())?;
        self.give_name(if line.is_empty() { offer.text() } else { line }, cx);
        Some(Flow::Stay)
    }
}

impl<A: Access> Screen<A> for Arrival {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        Heading::new(super::friends::title(scene.session), "")
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let prompt = name_prompt(scene);
        let (go, back) =
            if scene.me == Person::Host { ("invite", "back") } else { ("join", "leave") };
        let bindings = [
            (prompt.is_some(), bind(&[Action::Confirm], go, "Go on under this name")),
            (true, bind(&[Action::Back], back, "Leave")),
        ];
        Controls { takes_words: prompt.is_some(), prompt, ..Controls::where_they_work(bindings) }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(Action::Back) => return Flow::Back,
            Event::Typed(name) => self.give_name(name, cx),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(party) = scene.session.party() else { return };
        let (look, area) = (canvas.look, area.inner(Margin::new(1, 0)));
        if let Some((title, text)) = seat_question(party, scene) {
            let card = middle(area, 70, if canvas.is_narrow() { 8 } else { 6 });
            canvas.centered(card, &title, look.accent());
            return canvas.centered_paragraph(below(card, 2), &text, look.text());
        }
        let (title, text) = if scene.me == Person::Host {
            ("Invite your friends".to_owned(), "What should they call you? It is remembered.")
        } else {
            let host = party.name_of(Person::Host);
            (format!("{host}'s table"), "Welcome! What should the others call you?")
        };
        let card = canvas.section(middle(area, WIDTH, 11), &title);
        let rest = below(canvas.paragraph(below(card, 1), text, look.text()), 1);
        prompt::draw_own(top(rest, 1), canvas);
        if self.message.is_empty() && scene.me != Person::Host {
            canvas.paragraph(below(rest, 2), "With a screen reader, join with ssh -T.", look.dim());
        }
        self.message.draw(below(rest, 2), canvas);
    }
}
