//! A hosted table between two games: what to play next, who is here, and how the evening has gone.

mod tally;

use ratatui::layout::{Margin, Rect};

use super::friends::Friends;
use super::preferences::Preferences;
use crate::games::{Catalog, Review};
use crate::session::party::{Party, Person, Wish};
use crate::session::{GameKind, Request, Role, SeatId, Session, Stage};
use crate::store::keys::Action;
use crate::support::text::counted;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, beside, left, middle, top};
use crate::tui::context::Context;
use crate::tui::narration::{Choice, Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};

const ENTRIES_WIDTH: u16 = 34;

#[derive(Clone, Copy)]
enum Entry {
    Game(GameKind),
    Wish,
    Review(GameKind, Review),
    Results,
    Invitation,
    Settings,
}

pub struct Lobby {
    games: Catalog,
    chosen: usize,
}

/// Whether the table can go back to an unfinished game.
fn is_kept(kind: GameKind, session: &Session) -> bool {
    session.game(kind).is_unfinished() && session.has_guests(kind)
}

const fn wishes(person: Person) -> &'static [Wish] {
    match person {
        Person::Host => &[Wish::Play, Wish::Watch],
        Person::Guest(_) => &[Wish::Play, Wish::Insist, Wish::Watch],
    }
}

const fn label(wish: Wish) -> &'static str {
    match wish {
        Wish::Play => "play",
        Wish::Insist => "ask for a seat",
        Wish::Watch => "watch",
    }
}

impl Entry {
    fn row(self, party: &Party, scene: Scene<'_>) -> Row {
        match self {
            Self::Game(kind) if is_kept(kind, scene.session) => Row::link(
                kind.title(),
                "Goes on with the unfinished game. The right arrow sets up a new one.",
            )
            .noting("continue"),
            Self::Game(kind) => Row::link(
                kind.title(),
                "Starts it for everybody, as it was last set up. The right arrow shows its options.",
            ),
            Self::Wish => {
                let wish = party.wish_of(scene.me);
                let about = match wish {
                    Wish::Play if scene.me == Person::Host => {
                        "Choose to watch, and two friends can play Othello."
                    }
                    Wish::Play => "You get a seat in the next game, if it has room.",
                    Wish::Insist => "You come first, where there are too few seats.",
                    Wish::Watch => "You sit the next game out.",
                };
                Row::choice("You", label(wish), about).apart()
            }
            Self::Review(kind, _) => {
                Row::link(format!("Review {}", kind.title()), "Go over the last game of it.")
            }
            Self::Results => Row::link("All the results", "Every game of the evening."),
            Self::Invitation => Row::link("Invite more friends", "The line to send them."),
            Self::Settings => Row::link("Settings", "Your own theme, and the turn bell."),
        }
    }
}

impl Lobby {
    pub const fn new(games: Catalog) -> Self {
        Self { games, chosen: 0 }
    }

    fn entries(&self, scene: Scene<'_>) -> Vec<Entry> {
        let Some(party) = scene.party() else { return Vec::new() };
        let (is_host, rounds) = (scene.me == Person::Host, party.evening().rounds());
        let games = self.games.iter().filter(|_| is_host).map(|game| Entry::Game(game.kind()));
        let reviews = self.games.iter().filter_map(|game| {
            let kind = game.kind();
            let was_played = rounds.iter().any(|round| round.kind == kind)
                && scene.session.game(kind).stage() == Stage::Over;
            Some(Entry::Review(kind, game.review().filter(|_| was_played)?))
        });
        games
            .chain([Entry::Wish])
            .chain(reviews)
            .chain((!rounds.is_empty()).then_some(Entry::Results))
            .chain([if is_host { Entry::Invitation } else { Entry::Settings }])
            .collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Option<Flow> {
        let (entries, me) = (self.entries(cx.scene()), cx.me());
        if form::walks(action) {
            self.chosen = form::walked(self.chosen, entries.len(), action);
            return None;
        }
        let party = cx.session.party()?;
        Some(match (*entries.get(self.chosen)?, action) {
            (Entry::Wish, _) => {
                Flow::Request(Request::Wish(form::cycled(wishes(me), &party.wish_of(me), action)))
            }
            (_, Action::Left) => Flow::Stay,
            (Entry::Game(kind), Action::Right) => self.games.get(kind)?.options(cx.host.machine()?),
            (Entry::Game(kind), _) if is_kept(kind, cx.session) => Flow::Continue(kind),
            (Entry::Game(kind), _) => self.games.get(kind)?.invite(cx.host.machine()?),
            (Entry::Review(kind, open), _) => {
                let (name, places) = (party.name_of(me), cx.session.game(kind).seats().places());
                let seat = places.iter().position(|place| place.name == name).map(SeatId);
                open(cx.session, seat.map_or(Role::Watcher, Role::Seat), cx.host.machine())
            }
            (Entry::Results, _) => Flow::show(tally::page(party.evening())),
            (Entry::Invitation, _) => Flow::show(Friends::new(cx.scene())),
            (Entry::Settings, _) => Flow::show(Preferences::default()),
        })
    }

    /// Returns the rows that are left below them.
    fn draw_entries(
        &self,
        party: &Party,
        scene: Scene<'_>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let rows: Vec<Row> =
            self.entries(scene).into_iter().map(|entry| entry.row(party, scene)).collect();
        let (look, gap) = (canvas.look, u16::from(!canvas.is_narrow()));
        let mut rest = below(canvas.section(area, "Next game"), gap);
        if scene.me != Person::Host {
            let text = format!("{} is choosing it.", party.name_of(Person::Host));
            rest = below(canvas.paragraph(beside(rest, 2), &text, look.text()), gap);
            rest = Rect { x: area.x, width: area.width, ..rest };
        }
        form::draw(&rows, self.chosen, top(rest, form::height(&rows)), canvas);
        let rest = below(rest, form::height(&rows) + gap);
        match rows.get(self.chosen) {
            Some(row) if !canvas.is_narrow() => {
                canvas.paragraph(beside(rest, 2), row.about(), look.dim())
            }
            _ => rest,
        }
    }
}

impl<A> Narrator<A> for Lobby {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let Some(party) = scene.party() else { return Narration::default() };
        let choice = |(index, entry): (usize, Entry)| {
            let choice = entry.row(party, scene).into_choice(index);
            match entry {
                Entry::Game(_) => Some(Choice { about: String::new(), ..choice }),
                Entry::Wish => Some(choice.among(wishes(scene.me).iter().copied().map(label))),
                Entry::Settings => None,
                _ => Some(choice),
            }
        };
        let cue = match scene.me {
            Person::Host => "Type a number or a word, or options and a game.".to_owned(),
            Person::Guest(_) => {
                format!("{} is choosing the next game.", party.name_of(Person::Host))
            }
        };
        let phrases = Vec::from_iter((scene.me == Person::Host).then_some(super::menu::OPTIONS));
        let choices = self.entries(scene).into_iter().enumerate().filter_map(choice);
        Narration { cue, phrases, ..Narration::menu(choices) }
    }
}

impl<A: Access> Screen<A> for Lobby {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let guests = scene.party().map_or(0, |party| party.people().count() - 1);
        Heading::new("The lobby", counted(guests, "guest"))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::new([
            bind(&[Action::Confirm], "go", "Start the game, or open the chosen entry"),
            bind(UP_DOWN, "choose", "Choose a row"),
            bind(LEFT_RIGHT, "", "Change its value, or show a game's options"),
            form::JUMP_KEYS,
        ])
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx).unwrap_or(Flow::Stay),
            Event::Point(&Item::Row(row)) => self.chosen = row,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(party) = scene.party() else { return };
        let whole = middle(area, 110, 34).inner(Margin::new(1, 0));
        let rest = if canvas.is_narrow() {
            self.draw_entries(party, scene, whole, canvas)
        } else {
            self.draw_entries(party, scene, left(below(whole, 1), ENTRIES_WIDTH), canvas);
            beside(below(whole, 1), ENTRIES_WIDTH + 3)
        };
        tally::draw(party, scene.me, rest, canvas);
    }
}
