//! The page of a hosted table: the invitation, who has which seat, and the chat.

mod invitation;
mod lines;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use self::invitation::Card;
use super::preferences::Preferences;
use crate::session::host::Effect;
use crate::session::party::{GuestId, Party, Person, Wish};
use crate::session::{Invitation, Place, Request, SeatId, Session};
use crate::store::keys::Action;
use crate::support::text::{counted, sentence};
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, beside, left, middle, padded, top, width_of, wrapped};
use crate::tui::chrome;
use crate::tui::context::Context;
use crate::tui::narration::Narrator;
use crate::tui::scene::Scene;
use crate::tui::screen::{
    Binding, Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind,
};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Listed {
    Seat(SeatId),
    Watcher(Person),
    /// Where a guest who is being moved goes to watch.
    NoSeat,
}

pub struct Friends {
    me: Person,
    chosen: usize,
    /// Which of the machine's addresses the invitation shows.
    address: usize,
    /// The page was opened to wait for the first guest, and closes when one comes.
    is_waiting: bool,
    /// The guest for whom the host is choosing another seat.
    moving: Option<GuestId>,
    /// What the open question would ask of the table.
    asked: Option<Request>,
}

/// What becomes of a seat's guest when it is taken from them, to follow a question.
fn consequence(place: &Place, session: &Session) -> String {
    match session.open_game() {
        Some(game) if place.has_played && !place.is_out && !session.is_over() => {
            format!(" {}", game.cost_of_leaving())
        }
        _ => String::new(),
    }
}

fn invitation(session: &Session) -> Option<&Invitation> {
    session.table()?.invitation.as_ref()?.as_ref().ok()
}

fn has_guests(session: &Session) -> bool {
    session.party().is_some_and(|party| party.people().skip(1).any(|guest| party.has(guest)))
}

pub(super) fn title(session: &Session) -> String {
    match session.open_kind() {
        Some(kind) => format!("{} with friends", kind.title()),
        None => "Friends".to_owned(),
    }
}

impl Friends {
    pub fn new(scene: Scene<'_>) -> Self {
        let chosen = scene.session.empty_seat().map_or(0, |seat| seat.0);
        Self {
            me: scene.me,
            chosen,
            address: 0,
            is_waiting: scene.party().is_some_and(|party| party.log().is_empty())
                && !has_guests(scene.session),
            moving: None,
            asked: None,
        }
    }

    fn list(&self, session: &Session) -> Vec<Listed> {
        let places = session.places();
        let seats = (0..places.len()).map(SeatId).map(Listed::Seat);
        if self.moving.is_some() {
            return seats.chain([Listed::NoSeat]).collect();
        }
        let watchers = session.party().into_iter().flat_map(|party| {
            party.people().filter(|&person| party.seat_of(person, &places).is_none())
        });
        seats.chain(watchers.map(Listed::Watcher)).collect()
    }

    fn ask(&mut self, request: Request, question: String) -> Flow {
        self.asked = Some(request);
        Flow::Ask(question)
    }

    /// Removes the chosen guest, or frees the seat of one who is away, after asking.
    fn ask_to_remove(&mut self, session: &Session) -> Option<Flow> {
        let (party, places) = (session.party()?, session.places());
        if let Some(id) = self.chosen_guest(session) {
            let name = party.name_of(Person::Guest(id));
            let seat = party.seat_of(Person::Guest(id), &places);
            let loss = seat.map(|seat| consequence(&places[seat.0], session)).unwrap_or_default();
            let question = format!("Remove {name}?{loss} The invitation gets a new code.");
            return Some(self.ask(Request::Remove(id), question));
        }
        let seat = self.chosen_kept_seat(session)?;
        let (name, loss) = (&places[seat.0].name, consequence(&places[seat.0], session));
        Some(self.ask(Request::FreeSeat(seat), format!("Stop keeping {name}'s seat?{loss}")))
    }

    fn ask_for_computer(&mut self, session: &Session) -> Option<Flow> {
        let seat = self.chosen_guests_seat(session)?;
        let place = session.places().swap_remove(seat.0);
        if place.owner().is_none() || !place.has_played && self.chosen_guest(session).is_none() {
            return Some(Flow::Request(Request::GiveToComputer(seat)));
        }
        let question = format!(
            "Give {}'s seat to the computer? They cannot have it back in this game.",
            place.name
        );
        Some(self.ask(Request::GiveToComputer(seat), question))
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        if let Some(id) = self.moving {
            return self.act_while_moving(id, action, cx.session);
        }
        let request = match action {
            Action::Back | Action::Confirm | Action::Friends => return Flow::Back,
            Action::Copy => {
                let Some((line, host)) = self.line(cx.session).zip(cx.host.machine()) else {
                    return Flow::Stay;
                };
                host.emit(Effect::Copy(line));
                return Flow::Notice(Message::news(
                    "Copied, if your terminal allows it. Shift and the mouse select it too.",
                ));
            }
            Action::Settings => return Flow::show(Preferences::default()),
            Action::Coach => return self.ask_for_computer(cx.session).unwrap_or(Flow::Stay),
            Action::Reset => return self.ask_to_remove(cx.session).unwrap_or(Flow::Stay),
            Action::TakeOver if self.me == Person::Host => {
                self.moving = self.chosen_guest(cx.session);
                None
            }
            Action::TakeOver => self.chosen_empty_seat(cx.session).map(Request::TakeSeat),
            Action::More => Some(Request::AddComputer),
            Action::Left | Action::Right => {
                let count =
                    invitation(cx.session).map_or(1, |invitation| invitation.addresses.len());
                self.address = form::cycled(&(0..count).collect::<Vec<_>>(), &self.address, action);
                None
            }
            _ => {
                self.chosen = form::walked(self.chosen, self.list(cx.session).len(), action);
                None
            }
        };
        request.map_or(Flow::Stay, Flow::Request)
    }

    fn act_while_moving(&mut self, id: GuestId, action: Action, session: &Session) -> Flow {
        let list = self.list(session);
        if matches!(action, Action::Up | Action::Down) {
            self.chosen = form::walked(self.chosen, list.len(), action);
            return Flow::Stay;
        }
        self.moving = None;
        match list.get(self.chosen) {
            _ if action == Action::Back => Flow::Stay,
            Some(&Listed::Seat(seat)) => match (session.party(), self.chosen_guest(session)) {
                (Some(party), Some(other))
                    if other != id && party.is_a_correction(id, Some(seat), &session.places()) =>
                {
                    let [one, other] = [id, other].map(|id| party.name_of(Person::Guest(id)));
                    let question =
                        format!("Swap {one} and {other}? Each goes on under the other's name.");
                    self.ask(Request::Move(id, Some(seat)), question)
                }
                _ => Flow::Request(Request::Move(id, Some(seat))),
            },
            _ => Flow::Request(Request::Move(id, None)),
        }
    }

    /// The line to send.
    fn line(&self, session: &Session) -> Option<String> {
        let Invitation { addresses, port, .. } = invitation(session)?;
        let address = addresses.get(self.address)?;
        Some(format!("ssh -p {port} {}@{address}", session.party()?.code().as_str()))
    }

    fn chosen_guest(&self, session: &Session) -> Option<GuestId> {
        let person = match *self.list(session).get(self.chosen)? {
            Listed::Seat(seat) => session.party()?.person_at(seat, &session.places())?,
            Listed::Watcher(person) => person,
            Listed::NoSeat => return None,
        };
        if let Person::Guest(id) = person { Some(id) } else { None }
    }

    fn chosen_empty_seat(&self, session: &Session) -> Option<SeatId> {
        let chosen = *self.list(session).get(self.chosen)?;
        session.party()?.empty_seats(&session.places()).find(|&seat| Listed::Seat(seat) == chosen)
    }

    /// The chosen seat, if it is still in the game and is for a guest.
    fn chosen_guests_seat(&self, session: &Session) -> Option<SeatId> {
        let Listed::Seat(seat) = *self.list(session).get(self.chosen)? else { return None };
        let place = &session.places()[seat.0];
        let is_playing = !place.is_out && !session.is_over();
        self.chosen_empty_seat(session).or((place.is_for_a_guest() && is_playing).then_some(seat))
    }

    /// The chosen seat, if its guest is away.
    fn chosen_kept_seat(&self, session: &Session) -> Option<SeatId> {
        self.chosen_empty_seat(session).filter(|seat| session.places()[seat.0].owner().is_some())
    }

    fn row(&self, listed: Listed, party: &Party, session: &Session) -> Row {
        let places = session.places();
        let (label, name, state) = match listed {
            Listed::NoSeat => return Row::link("No seat: watch", ""),
            Listed::Watcher(person) => {
                let state = match party.wish_of(person) {
                    _ if !party.has(person) => "arriving",
                    Wish::Insist => "wants a seat",
                    _ if session.is_in_the_lobby() && person == self.me => "you",
                    _ if session.is_in_the_lobby() => "here",
                    _ if person == self.me => "you, watching",
                    _ => "watching",
                };
                (String::new(), party.name_of(person), state)
            }
            Listed::Seat(seat) => {
                let place = &places[seat.0];
                let state = match party.person_at(seat, &places) {
                    Some(person) if person == self.me => "you",
                    _ if place.is_out => "out",
                    Some(Person::Host) => "the host",
                    Some(Person::Guest(_)) => "here",
                    None if place.is_computer => "computer",
                    None if place.owner().is_some() => "away",
                    None => "empty",
                };
                let label =
                    session.open_game().map(|game| game.seat_label(seat)).unwrap_or_default();
                (label, place.name.clone(), state)
            }
        };
        let width = session.open_game().map_or(0, |game| width_of(&game.seat_label(SeatId::FIRST)));
        Row::link(format!("{} {name}", padded(&label, width)), "").noting(state)
    }

    /// Returns the rows that are left below it.
    fn draw_invitation(
        &self,
        session: &Session,
        keys: &[Binding],
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let rest = invitation::draw_title(area, canvas);
        let Some((line, invitation)) = self.line(session).zip(invitation(session)) else {
            let failure =
                session.table().and_then(|table| table.invitation.as_ref()?.as_ref().err());
            let failure = failure.map(sentence).unwrap_or_default();
            return below(canvas.paragraph(rest, &failure, canvas.look.bad()), 1);
        };
        let address = invitation.addresses[self.address];
        let card = Card { line, address, fingerprint: &invitation.fingerprint };
        if canvas.is_narrow() {
            card.draw_narrow(keys, rest, canvas)
        } else {
            card.draw(rest, canvas)
        }
    }

    fn draw_seats(&self, party: &Party, session: &Session, area: Rect, canvas: &mut Canvas<'_>) {
        let rows: Vec<Row> =
            self.list(session).into_iter().map(|listed| self.row(listed, party, session)).collect();
        let title = self.moving.map_or_else(
            || if session.is_in_the_lobby() { "People" } else { "Seats" }.to_owned(),
            |id| format!("Move {} to", party.name_of(Person::Guest(id))),
        );
        let seats = canvas.section(area, &title);
        form::draw(&rows, self.chosen, seats, canvas);
        // A click only chooses a seat.
        for (index, row) in
            (form::page_start(self.chosen, seats.height)..rows.len()).zip(seats.rows())
        {
            canvas.target(row, Target::choice(Item::Row(index)));
        }
    }
}

fn draw_chat(party: &Party, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let inside = canvas.section(area, "Chat");
    let mut rows = Vec::new();
    for line in party.log() {
        let (text, style) = match &line.speaker {
            Some(name) => (format!("{name}: {}", line.text), look.text()),
            None => (line.text.clone(), look.dim()),
        };
        // Only a line's first row begins at the margin, so that no text passes for another speaker.
        let indented =
            wrapped(&text, inside.width.saturating_sub(2), u16::MAX).into_iter().enumerate();
        rows.extend(indented.map(|(row, text)| {
            Line::from(Span::styled(if row == 0 { text } else { format!("  {text}") }, style))
        }));
    }
    let hidden = rows.len().saturating_sub(inside.height.into());
    canvas.lines(inside, rows.into_iter().skip(hidden));
}

impl<A: Access> Screen<A> for Friends {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let guests = scene.session.party().map_or(0, |party| party.people().count() - 1);
        Heading::new(title(scene.session), counted(guests, "guest"))
    }

    fn controls(&self, Scene { session, .. }: Scene<'_>) -> Controls {
        if self.moving.is_some() {
            return Controls::new([
                bind(UP_DOWN, "choose", "Choose the guest's seat"),
                bind(&[Action::Confirm], "put them here", "Give them that seat"),
                bind(&[Action::Back], "cancel", "Leave them where they are"),
            ]);
        }
        let is_host = self.me == Person::Host;
        let is_empty = self.chosen_empty_seat(session).is_some();
        let has_addresses =
            invitation(session).is_some_and(|invitation| invitation.addresses.len() > 1);
        let way_back = if session.is_in_the_lobby() { "back" } else { "to the game" };
        let bindings = [
            (is_host, bind(&[Action::Copy], "copy", "Copy the line to the clipboard")),
            (
                is_host && self.chosen_guests_seat(session).is_some(),
                bind(&[Action::Coach], "computer", "Give the seat to the computer"),
            ),
            (
                is_host && self.chosen_guest(session).is_some(),
                bind(&[Action::Reset], "remove", "Remove the guest, and change the code"),
            ),
            (
                is_host && self.chosen_guest(session).is_some() && !session.is_in_the_lobby(),
                bind(&[Action::TakeOver], "move", "Move the guest to another seat"),
            ),
            (
                is_host && self.chosen_kept_seat(session).is_some(),
                bind(&[Action::Reset], "free", "Free the seat for somebody else"),
            ),
            (
                !is_host && is_empty,
                match self.chosen_kept_seat(session) {
                    Some(_) => bind(
                        &[Action::TakeOver],
                        "this is me",
                        "Tell the host that the seat is yours",
                    ),
                    None => bind(&[Action::TakeOver], "take the seat", "Take the empty seat"),
                },
            ),
            (
                is_host && has_addresses,
                bind(LEFT_RIGHT, "address", "Show another of this computer's addresses"),
            ),
            (!is_host, bind(&[Action::Settings], "theme", "Choose your theme, and the turn bell")),
            (true, bind(UP_DOWN, "choose", "Choose a seat")),
            (true, form::JUMP_KEYS),
            (
                is_host && session.open_game().is_some_and(|game| !game.has_fixed_seats()),
                bind(&[Action::More], "add computer", "Add a seat for the computer"),
            ),
            (true, bind(&[Action::Confirm, Action::Friends], "", "Go back")),
            (true, bind(&[Action::Back], way_back, "Go back")),
        ];
        Controls::where_they_work(bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Agreed => return self.asked.take().map_or(Flow::Stay, Flow::Request),
            Event::Point(&Item::Row(row)) => self.chosen = row,
            Event::Tick if self.is_waiting && has_guests(cx.session) => return Flow::Back,
            Event::Tick => {
                self.chosen = self.chosen.min(self.list(cx.session).len().saturating_sub(1));
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const SEATS_WIDTH: u16 = 37;
        let Some(party) = scene.session.party() else { return };
        // A narrow footer has no room for the page's own keys, so they stand by what they act on.
        let (line_keys, seat_keys): (Vec<_>, Vec<_>) = Screen::<A>::controls(self, scene)
            .bindings
            .into_iter()
            .filter(|key| !key.label.is_empty() && !matches!(key.actions, UP_DOWN | [Action::Back]))
            .partition(|key| matches!(key.actions, LEFT_RIGHT | [Action::Copy]));
        let whole = middle(area, 110, 34).inner(Margin::new(1, 0));
        let mut rest = below(whole, u16::from(!canvas.is_narrow()));
        if self.me == Person::Host {
            rest = self.draw_invitation(scene.session, &line_keys, rest, canvas);
        }
        if !canvas.is_narrow() {
            self.draw_seats(party, scene.session, left(rest, SEATS_WIDTH), canvas);
            return draw_chat(party, beside(rest, SEATS_WIDTH + 2), canvas);
        }
        let (listed, chat) = (self.list(scene.session).len() as u16, rest.height / 3);
        let rest = below(rest, u16::from(rest.height > listed + chat + 2));
        let seats = top(rest, (listed + 1).min(rest.height.saturating_sub(chat + 1)));
        self.draw_seats(party, scene.session, seats, canvas);
        let rest = below(rest, seats.height);
        chrome::draw_footer(&seat_keys, top(rest, 1), canvas);
        draw_chat(party, below(rest, 1), canvas);
    }
}
