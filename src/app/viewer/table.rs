//! What every screen gains at a hosted table: a line of news, chat, and the asking for consent.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::Viewer;
use super::overlay::{OnText, OnYes, Overlay};
use crate::app::route::Route;
use crate::session::games::{Request, Role};
use crate::session::party::{self, Doubt, Party, Person, Proposal, Query};
use crate::session::{GameKind, Name, Play, Stage};
use crate::store::keys::{Action, Key};
use crate::support::text::listed;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, beside, clipped, left, width_of};
use crate::tui::context::{Scene, Shared};
use crate::tui::screen::{Binding, Flow, bind};
use crate::tui::target::{Item, Target};

impl<A: Access> Viewer<A> {
    pub(super) fn with_table_bindings(
        &self,
        mut bindings: Vec<Binding>,
        shared: &Shared<'_, A>,
    ) -> Vec<Binding> {
        bindings.extend([
            bind(&[Action::Name], "", "Give your name"),
            bind(&[Action::Chat], "chat", "Say a line to everybody at the table"),
        ]);
        if self.shows_the_game(shared) {
            let leave = if shared.host.person() == Person::Host {
                "Close the table; the game is kept"
            } else {
                "Leave the table"
            };
            bindings.extend([
                bind(&[Action::Friends], "friends", "See the seats, the invitation and the chat"),
                bind(&[Action::Back], "leave", leave),
            ]);
        }
        bindings
    }

    /// None for an action that is not the table's.
    pub(super) fn act_at_table(&mut self, action: Action, shared: &Shared<'_, A>) -> Option<Flow> {
        let name = shared.scene().party()?.name_of(shared.host.person());
        match action {
            Action::Chat => self.prompt("Say", String::new(), OnText::Chat),
            Action::Name => self.prompt("Your name", name.to_string(), OnText::Name),
            Action::Friends => return Some(Flow::Open(Route::Friends)),
            _ if self.screen().is_help(action, shared.games)
                && shared.games.role(shared.host.person()) == Role::Watcher =>
            {
                return Some(Flow::Request(Request::Propose(Proposal::Help)));
            }
            _ if self.screen().is_help(action, shared.games) && !shared.games.allows_help() => {
                self.wanted_help = Some(action);
                return Some(Flow::Request(Request::Propose(Proposal::Help)));
            }
            _ => return None,
        }
        Some(Flow::Stay)
    }

    /// Quits, but asks first if that would disconnect somebody else.
    pub(super) fn quit(&mut self, shared: &mut Shared<'_, A>) {
        let has_guests = shared.games.party().is_some_and(|party| party.people().count() > 1);
        let is_asked = matches!(self.overlay, Some(Overlay::Question { on_yes: OnYes::Quit, .. }));
        if has_guests && shared.host.person() == Person::Host && self.fits() && !is_asked {
            let text = "Quit? Your guests will be disconnected, and the game is kept.".to_owned();
            self.overlay = Some(Overlay::Question { text, on_yes: OnYes::Quit });
        } else {
            shared.host.quit();
        }
    }

    /// Does what was asked for, once the others have allowed it.
    pub(super) fn take_up_help(&mut self, shared: &mut Shared<'_, A>) {
        let is_settled = shared.games.party().is_none_or(|party| party.pending().is_none());
        if let Some(action) = self.wanted_help.take_if(|_| is_settled)
            && shared.games.allows_help()
            && self.shows_the_game(shared)
        {
            self.act(action, shared);
        }
    }

    pub(super) fn is_asked(shared: &Shared<'_, A>) -> bool {
        let (me, games) = (shared.host.person(), &shared.games);
        games.party().is_some_and(|party| party.query_for(me, &games.places()).is_some())
    }

    /// Only y and n answer, so that an Enter meant for the game consents to nothing.
    pub(super) fn answer_for(key: Key, shared: &Shared<'_, A>) -> Option<Flow> {
        let agrees = match key.code {
            _ if key.control || !Self::is_asked(shared) => return None,
            KeyCode::Char('y' | 'Y') => true,
            KeyCode::Char('n' | 'N') => false,
            _ => return None,
        };
        Some(Flow::Request(Request::Answer { agrees }))
    }
}

pub(super) fn draw_strip(scene: Scene<'_>, row: Rect, canvas: &mut Canvas<'_>) {
    let Some(party) = scene.games.party() else { return };
    let look = canvas.look;
    let inside = row.inner(Margin::new(1, 0));
    if let Some(query) = party.query_for(scene.me, &scene.games.places()) {
        canvas.fill(row, look.focus());
        return draw_question(&question(&query, party), inside, canvas);
    } else if !party.has(scene.me) {
        return;
    }
    canvas.fill(row, look.text().bg(look.inks.card));
    canvas.target(row, Target::action(Action::Friends));
    let status = status(party, scene, canvas);
    let last = party.log().back();
    let news = news(party, scene.me, inside.width, canvas);
    let is_urgent = party.has_news() && last.is_some_and(|line| line.is_urgent);
    let beside_news = inside.width.saturating_sub(news.width() as u16 + 2);
    if status.is_empty() || is_urgent && beside_news < width_of(&status) {
        return canvas.line(inside, news);
    }
    if beside_news >= width_of(&status) {
        canvas.line(inside, news);
    }
    canvas.right(inside, &status, look.text().bold());
}

/// Each fits one row of the smallest window, beside its answers.
fn question(query: &Query<'_>, party: &Party) -> String {
    let short = |name: &Name| clipped(name.as_str(), 14);
    match query {
        Query::AreYou(name) => format!("Are you {}?", short(name)),
        Query::Doubt(Doubt { seat_name, claimant: Some(name), .. }) => {
            format!("{} says they are {}. True?", short(name), short(seat_name))
        }
        Query::Doubt(Doubt { seat_name, has_old_code: true, .. }) => {
            format!("Somebody with the old code says they are {}. True?", short(seat_name))
        }
        Query::Doubt(Doubt { seat_name, address, .. }) => {
            let address = clipped(&address.to_string(), 16);
            format!("Somebody at {address} says they are {}. True?", short(seat_name))
        }
        Query::Consent(pending) => {
            let name = short(&party.name_of(pending.asker));
            match pending.proposal {
                Proposal::Undo => format!("{name} asks to take back a move. Allow it?"),
                Proposal::Help => format!("{name} asks for hints and the coach, for all. Agree?"),
                Proposal::Rematch => format!("{name} asks for another game. Play?"),
            }
        }
    }
}

fn draw_question(question: &str, row: Rect, canvas: &mut Canvas<'_>) {
    const ANSWERS: [(&str, bool); 2] = [(" y yes ", true), (" n no ", false)];
    canvas.line(row, question);
    let mut rest = beside(row, row.width.saturating_sub(13));
    for (text, agrees) in ANSWERS {
        let place = left(rest, width_of(text));
        canvas.line(place, text);
        canvas.target(place, Target::choice(Item::Answer { agrees }));
        rest = beside(rest, place.width);
    }
}

/// What the game is waiting for, or what this viewer should know.
fn status(party: &Party, scene: Scene<'_>, canvas: &Canvas<'_>) -> String {
    let (games, places) = (scene.games, scene.games.places());
    if let Some(pending) = party.pending() {
        let names = pending.unanswered.iter().map(|&person| party.name_of(person));
        return format!("Waiting for {} to agree.", listed(names));
    }
    let is_rolling = games.is_open(GameKind::Craps) && games.craps.play().stage() != Stage::Over;
    let friends = canvas.key(Action::Friends);
    if let Some(name) = party.claimed(scene.me, &places) {
        return format!("The host is being asked whether you are {name}.");
    }
    match (games.empty_seat(), scene.role()) {
        (Some(_), Role::Watcher) if scene.me != Person::Host => {
            format!("You are watching; {friends} shows an empty seat.")
        }
        (_, Role::Watcher) => "You are watching.".to_owned(),
        _ if is_rolling && party.playing_seat(scene.me, &places).is_ok() => {
            readiness(party, scene, canvas)
        }
        (_, Role::Seat(seat)) if is_rolling => {
            let play = games.craps.play();
            if play.has_left(seat) {
                let (cash, net) = (play.table(seat).bankroll(), play.net(seat).signed());
                format!("You cashed out with {cash} ({net}), and are watching.")
            } else {
                "You are out of money, and are watching.".to_owned()
            }
        }
        (Some(empty), _) if places[empty.0].owner().is_some() => {
            format!("Waiting for {} to come back.", places[empty.0].name)
        }
        (Some(_), _) => "Waiting for a friend to join.".to_owned(),
        (None, _) => String::new(),
    }
}

/// The last line, or where that says nothing new, how to give a name.
fn news<'a>(party: &'a Party, me: Person, width: u16, canvas: &Canvas<'_>) -> Line<'a> {
    let look = canvas.look;
    let name = party.name_of(me);
    let is_stale = |text: &str| !party.has_news() || text.starts_with(name.as_str());
    match party.log().back().map(|line| (&line.speaker, &line.text)) {
        Some((Some(speaker), text)) => {
            let speaker = format!("{speaker}: ");
            let text = clipped(text, width.saturating_sub(width_of(&speaker)));
            Line::from_iter([Span::styled(speaker, look.accent()), Span::styled(text, look.text())])
        }
        Some((None, text)) if party::is_stand_in(&name) && is_stale(text) => Line::styled(
            format!("You are {name}. {} gives your name.", canvas.key(Action::Name)),
            look.text(),
        ),
        Some((None, text)) if party.has_news() => Line::styled(text, look.dim()),
        _ => Line::default(),
    }
}

fn readiness(party: &Party, scene: Scene<'_>, canvas: &Canvas<'_>) -> String {
    let (shooter, places) = (scene.games.craps.play().shooter(), scene.games.places());
    let awaited = party.awaited(shooter, &places);
    let key = canvas.key(Action::Roll);
    match party.person_at(shooter, &places) {
        Some(thrower) if thrower == scene.me && awaited.is_empty() => {
            format!("You have the dice: {key} rolls.")
        }
        Some(thrower) if thrower == scene.me => {
            format!("You have the dice. Waiting for {}.", listed(awaited))
        }
        _ if !party.is_ready(scene.me) => format!("Bet, then press {key} when you are ready."),
        Some(thrower) if awaited.is_empty() => {
            format!("Ready. {} is to roll.", party.name_of(thrower))
        }
        _ => format!("Ready. Waiting for {}.", listed(awaited)),
    }
}
