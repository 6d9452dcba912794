//! The page of a hosted table: the invitation, who has which seat, and the chat.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::rules::othello::Color;
use crate::session::games::{Games, Invitation, Request};
use crate::session::host::Effect;
use crate::session::party::{GuestId, Party, Person};
use crate::session::{GameKind, Place, SeatId};
use crate::store::keys::Action;
use crate::support::text::{counted, sentence};
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, beside, left, middle, padded, top, wrapped};
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, LEFT_RIGHT, Question, Screen, UP_DOWN, bind};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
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
}

/// What becomes of a seat's guest when it is taken from them.
fn consequence(place: &Place, games: &Games) -> &'static str {
    match games.open_kind() {
        _ if !place.has_played || place.is_out || games.is_over() => "",
        Some(GameKind::Craps) => " They are cashed out, and give up bets that cannot come down.",
        _ => " The game counts as lost for them.",
    }
}

fn invitation(games: &Games) -> Option<&Invitation> {
    games.table()?.invitation.as_ref()?.as_ref().ok()
}

fn has_guests(games: &Games) -> bool {
    games.party().is_some_and(|party| party.people().count() > 1)
}

impl Friends {
    pub fn new(scene: Scene<'_>) -> Self {
        let chosen = scene.games.empty_seat().map_or(0, |seat| seat.0);
        Self {
            me: scene.me,
            chosen,
            address: 0,
            is_waiting: scene.games.party().is_some_and(|party| party.log().is_empty()),
            moving: None,
        }
    }

    fn entries(&self, games: &Games) -> Vec<Entry> {
        let places = games.places();
        let seats = (0..places.len()).map(SeatId).map(Entry::Seat);
        if self.moving.is_some() {
            return seats.chain([Entry::NoSeat]).collect();
        }
        let watchers = games.party().into_iter().flat_map(|party| {
            party.people().filter(|&person| party.seat_of(person, &places).is_none())
        });
        seats.chain(watchers.map(Entry::Watcher)).collect()
    }

    /// Removes the chosen guest, or frees the seat of one who is away, after asking.
    fn ask_to_remove(&self, games: &Games) -> Option<Flow> {
        let (party, places) = (games.party()?, games.places());
        if let Some(id) = self.chosen_guest(games) {
            let name = party.name_of(Person::Guest(id));
            let seat = party.seat_of(Person::Guest(id), &places);
            let loss = seat.map_or("", |seat| consequence(&places[seat.0], games));
            let question = format!("Remove {name}?{loss} The invitation gets a new code.");
            return Some(Flow::Ask(Question::Remove(id), question));
        }
        let seat = self.chosen_kept_seat(games)?;
        let (name, loss) = (&places[seat.0].name, consequence(&places[seat.0], games));
        Some(Flow::Ask(Question::FreeSeat(seat), format!("Stop keeping {name}'s seat?{loss}")))
    }

    fn ask_for_computer(&self, games: &Games) -> Option<Flow> {
        let seat = self.chosen_empty_seat(games)?;
        let place = games.places().swap_remove(seat.0);
        if place.owner().is_none() || !place.has_played {
            return Some(Flow::Request(Request::GiveToComputer(seat)));
        }
        let question = format!(
            "Give {}'s seat to the computer? They cannot have it back in this game.",
            place.name
        );
        Some(Flow::Ask(Question::GiveToComputer(seat), question))
    }

    fn act_while_moving(&mut self, id: GuestId, action: Action, games: &Games) -> Flow {
        let entries = self.entries(games);
        if matches!(action, Action::Up | Action::Down) {
            self.chosen = form::walked(self.chosen, entries.len(), action);
            return Flow::Stay;
        }
        self.moving = None;
        match entries.get(self.chosen) {
            _ if action == Action::Back => Flow::Stay,
            Some(&Entry::Seat(seat)) => match (games.party(), self.chosen_guest(games)) {
                (Some(party), Some(other)) if other != id => {
                    let [one, other] = [id, other].map(|id| party.name_of(Person::Guest(id)));
                    let question =
                        format!("Swap {one} and {other}? Each goes on under the other's name.");
                    Flow::Ask(Question::Swap(id, seat), question)
                }
                _ => Flow::Request(Request::Move(id, Some(seat))),
            },
            _ => Flow::Request(Request::Move(id, None)),
        }
    }

    /// The line to send.
    fn line(&self, games: &Games) -> Option<String> {
        let Invitation { addresses, port, .. } = invitation(games)?;
        let address = addresses.get(self.address)?;
        Some(format!("ssh -p {port} {}@{address}", games.party()?.code().as_str()))
    }

    fn chosen_guest(&self, games: &Games) -> Option<GuestId> {
        let person = match *self.entries(games).get(self.chosen)? {
            Entry::Seat(seat) => games.party()?.person_at(seat, &games.places())?,
            Entry::Watcher(person) => person,
            Entry::NoSeat => return None,
        };
        if let Person::Guest(id) = person { Some(id) } else { None }
    }

    fn chosen_empty_seat(&self, games: &Games) -> Option<SeatId> {
        let chosen = *self.entries(games).get(self.chosen)?;
        games.party()?.empty_seats(&games.places()).find(|&seat| Entry::Seat(seat) == chosen)
    }

    /// The chosen seat, if its guest is away.
    fn chosen_kept_seat(&self, games: &Games) -> Option<SeatId> {
        self.chosen_empty_seat(games).filter(|seat| games.places()[seat.0].owner().is_some())
    }

    fn row(&self, entry: Entry, party: &Party, games: &Games) -> Row {
        let places = games.places();
        let (label, name, state) = match entry {
            Entry::NoSeat => return Row::link("No seat: watch", ""),
            Entry::Watcher(person) => (
                String::new(),
                party.name_of(person),
                if person == self.me { "you, watching" } else { "watching" },
            ),
            Entry::Seat(seat) => {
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
                let label = if games.is_open(GameKind::Othello) {
                    format!("{}:", Color::from(seat))
                } else {
                    format!("{}.", seat.0 + 1)
                };
                (label, place.name.clone(), state)
            }
        };
        let width = if games.is_open(GameKind::Othello) { 6 } else { 2 };
        Row::link(format!("{} {name}", padded(&label, width)), "").noting(state)
    }

    /// Returns the rows that are left below it.
    fn draw_invitation(&self, games: &Games, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let look = canvas.look;
        let rest =
            below(canvas.section(area, "Send your friends this line, to run in any terminal"), 1);
        let Some((line, invitation)) = self.line(games).zip(invitation(games)) else {
            let failure = games.table().and_then(|table| table.invitation.as_ref()?.as_ref().err());
            return below(
                canvas.paragraph(rest, &failure.map(sentence).unwrap_or_default(), look.bad()),
                1,
            );
        };
        canvas.target(top(rest, 1), Target::action(Action::Copy));
        let rest = below(canvas.paragraph(rest, &line, look.accent()), 1);
        let rest = canvas.paragraph(
            rest,
            "The first time, ssh asks whether to trust this fingerprint:",
            look.dim(),
        );
        let rest = canvas.paragraph(rest, &invitation.fingerprint, look.text());
        let address = invitation.addresses[self.address];
        let reach = if address.is_loopback() {
            "That address works only on this computer."
        } else {
            "It works on your own network; from elsewhere it needs a forwarded port or a VPN."
        };
        below(canvas.paragraph(rest, reach, look.dim()), 1)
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
    fn heading(&self, scene: Scene<'_>) -> Heading {
        let guests = scene.games.party().map_or(0, |party| party.people().count() - 1);
        let game = scene.games.open_kind().map(GameKind::title).unwrap_or_default();
        Heading::new(format!("{game} with friends"), counted(guests, "guest"))
    }

    fn bindings(&self, games: &Games) -> Vec<Binding> {
        if self.moving.is_some() {
            return vec![
                bind(UP_DOWN, "choose", "Choose the guest's seat"),
                bind(&[Action::Confirm], "put them here", "Give them that seat, with its name"),
                bind(&[Action::Back], "cancel", "Leave them where they are"),
            ];
        }
        let is_host = self.me == Person::Host;
        let is_empty = self.chosen_empty_seat(games).is_some();
        let has_addresses =
            invitation(games).is_some_and(|invitation| invitation.addresses.len() > 1);
        let bindings = [
            (is_host, bind(&[Action::Copy], "copy", "Copy the line to the clipboard")),
            (
                is_host && is_empty,
                bind(&[Action::Coach], "computer", "Give the empty seat to the computer"),
            ),
            (
                is_host && self.chosen_guest(games).is_some(),
                bind(&[Action::Reset], "remove", "Remove the guest, and change the code"),
            ),
            (
                is_host && self.chosen_guest(games).is_some(),
                bind(&[Action::TakeOver], "move", "Move the guest to another seat"),
            ),
            (
                is_host && self.chosen_kept_seat(games).is_some(),
                bind(&[Action::Reset], "free", "Free the seat for somebody else"),
            ),
            (
                !is_host && is_empty,
                match self.chosen_kept_seat(games) {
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
            (true, bind(UP_DOWN, "choose", "Choose a seat")),
            (
                is_host && !games.is_open(GameKind::Othello),
                bind(&[Action::More], "add computer", "Add a seat for the computer"),
            ),
            (true, bind(&[Action::Confirm, Action::Friends], "", "Go to the game")),
            (true, bind(&[Action::Back], "to the game", "Go to the game")),
        ];
        bindings.into_iter().filter_map(|(works, binding)| works.then_some(binding)).collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, A>) -> Flow {
        if let Some(id) = self.moving {
            return self.act_while_moving(id, action, cx.games);
        }
        let request = match action {
            Action::Back | Action::Confirm | Action::Friends => return Flow::Back,
            Action::Copy => {
                let Some((line, host)) = self.line(cx.games).zip(cx.host.machine()) else {
                    return Flow::Stay;
                };
                host.emit(Effect::Copy(line));
                return Flow::Notice(Message::news(
                    "Copied, if your terminal allows it. Shift and the mouse select it too.",
                ));
            }
            Action::Coach => return self.ask_for_computer(cx.games).unwrap_or(Flow::Stay),
            Action::Reset => return self.ask_to_remove(cx.games).unwrap_or(Flow::Stay),
            Action::TakeOver if self.me == Person::Host => {
                self.moving = self.chosen_guest(cx.games);
                None
            }
            Action::TakeOver => self.chosen_empty_seat(cx.games).map(Request::TakeSeat),
            Action::More => Some(Request::AddComputer),
            Action::Left | Action::Right => {
                let count = invitation(cx.games).map_or(1, |invitation| invitation.addresses.len());
                self.address = form::cycled(&(0..count).collect::<Vec<_>>(), &self.address, action);
                None
            }
            _ => {
                self.chosen = form::walked(self.chosen, self.entries(cx.games).len(), action);
                None
            }
        };
        request.map_or(Flow::Stay, Flow::Request)
    }

    fn agree(&mut self, question: Question, _cx: &mut Context<'_, A>) -> Flow {
        match question {
            Question::Remove(id) => Flow::Request(Request::Remove(id)),
            Question::Swap(id, seat) => Flow::Request(Request::Move(id, Some(seat))),
            Question::FreeSeat(seat) => Flow::Request(Request::FreeSeat(seat)),
            Question::GiveToComputer(seat) => Flow::Request(Request::GiveToComputer(seat)),
            _ => Flow::Stay,
        }
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row;
        }
    }

    fn tick(&mut self, cx: &mut Context<'_, A>) -> Flow {
        self.chosen = self.chosen.min(self.entries(cx.games).len().saturating_sub(1));
        if self.is_waiting && has_guests(cx.games) { Flow::Back } else { Flow::Stay }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const SEATS_WIDTH: u16 = 37;
        let Some(party) = scene.games.party() else { return };
        let mut rest = below(middle(area, 110, 34).inner(Margin::new(1, 0)), 1);
        if self.me == Person::Host {
            rest = self.draw_invitation(scene.games, rest, canvas);
        }
        let rows: Vec<Row> = self
            .entries(scene.games)
            .into_iter()
            .map(|entry| self.row(entry, party, scene.games))
            .collect();
        let title = self.moving.map_or_else(
            || "Seats".to_owned(),
            |id| format!("Move {} to", party.name_of(Person::Guest(id))),
        );
        let seats = canvas.section(left(rest, SEATS_WIDTH), &title);
        form::draw(&rows, self.chosen, seats, canvas);
        // A click only chooses a seat.
        for (index, row) in
            (form::page_start(self.chosen, seats.height)..rows.len()).zip(seats.rows())
        {
            canvas.target(row, Target::choice(Item::Row(index)));
        }
        draw_chat(party, beside(rest, SEATS_WIDTH + 2), canvas);
    }
}
