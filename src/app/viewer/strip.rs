//! The row above the keys at a hosted table: what the table asks, waits for or has last said.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::table::watches_a_game;
use crate::games::Catalog;
use crate::session::Role;
use crate::session::party::{Doubt, Party, Person, Proposal, Query, Wish};
use crate::store::keys::Action;
use crate::support::name::Name;
use crate::support::text::listed;
use crate::tui::canvas::{Canvas, beside, clipped, left, width_of, wrapped};
use crate::tui::key_names::KeyNames;
use crate::tui::scene::Scene;
use crate::tui::target::{Item, Target};

const MARGIN: Margin = Margin::new(1, 0);

/// Returns how many rows a question takes, which in a narrow window include some above the strip.
pub(super) fn draw(games: Catalog, scene: Scene<'_>, row: Rect, canvas: &mut Canvas<'_>) -> u16 {
    let Some(party) = scene.session.party() else { return 0 };
    if let Some(query) = party.query_for(scene.me, &scene.session.places()) {
        return draw_question(&question(&query, party), row, canvas);
    }
    if party.has(scene.me) {
        draw_news(games, party, scene, row, canvas);
    }
    0
}

fn draw_news(games: Catalog, party: &Party, scene: Scene<'_>, row: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let inside = row.inner(MARGIN);
    canvas.fill(row, look.text().bg(look.inks.card));
    canvas.target(row, Target::action(Action::Friends));
    let Status { in_full, short } = status(games, party, scene, canvas.key_names());
    let status = if canvas.is_narrow() && width_of(&in_full) > inside.width {
        abridged(&short, inside.width, canvas)
    } else {
        in_full
    };
    let news = news(party, inside.width, canvas);
    let beside_news = inside.width.saturating_sub(news.width() as u16 + 2);
    // What has just happened comes before any reminder.
    if status.is_empty() || is_news_to(scene.me, party) && beside_news < width_of(&status) {
        return canvas.line(inside, news);
    }
    if beside_news >= width_of(&status) {
        canvas.line(inside, news);
    }
    canvas.right(inside, &status, look.text().bold());
}

/// Each fits one row of 80 columns beside its answers, or three rows of 40.
pub(super) fn question(query: &Query<'_>, party: &Party) -> String {
    let short = |name: &Name| clipped(name.as_str(), 14);
    match query {
        Query::AreYou(name) => format!("Are you {}?", short(name)),
        Query::Doubt(Doubt { seat_name, claimant: Some(name), .. })
            if name.is_same_as(seat_name) =>
        {
            format!("Is {} the same one who played this game?", short(name))
        }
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
            let newcomer = party.people().find(|&person| party.wish_of(person) == Wish::Insist);
            match (pending.proposal, newcomer.map(|person| short(&party.name_of(person)))) {
                (Proposal::Undo, _) => format!("{name} asks to take back a move. Allow it?"),
                (Proposal::Help, _) => {
                    format!("{name} asks for hints and the coach, for all. Agree?")
                }
                (Proposal::Rematch, None) => format!("{name} asks for another game. Play?"),
                (Proposal::Rematch, Some(other)) => {
                    format!("{name} asks for a game with {other} in it. Agree?")
                }
            }
        }
    }
}

fn draw_question(question: &str, strip: Rect, canvas: &mut Canvas<'_>) -> u16 {
    const ANSWERS: [(&str, bool); 2] = [(" y yes ", true), (" n no ", false)];
    const ANSWERS_WIDTH: u16 = 13;
    let row = strip.inner(MARGIN);
    let mut lines = wrapped(question, row.width, u16::MAX);
    if lines.last().is_some_and(|last| width_of(last) + ANSWERS_WIDTH > row.width) {
        lines.push(String::new());
    }
    let height = lines.len() as u16;
    let area = Rect { y: strip.bottom().saturating_sub(height), height, ..strip };
    canvas.fill(area, canvas.look.focus());
    canvas.target(area, Target::NOTHING);
    canvas.lines(area.inner(MARGIN), lines.into_iter().map(Line::from));
    let mut rest = beside(row, row.width.saturating_sub(ANSWERS_WIDTH));
    for (text, agrees) in ANSWERS {
        let place = left(rest, width_of(text));
        canvas.line(place, text);
        canvas.target(place, Target::choice(Item::Answer { agrees }));
        rest = beside(rest, place.width);
    }
    height
}

/// Our own words, in the one row that a narrow window has for them. They lose their last clause,
/// or else their last words.
fn abridged(text: &str, width: u16, canvas: &Canvas<'_>) -> String {
    if !canvas.is_narrow() || width_of(text) <= width {
        return text.to_owned();
    }
    match text.rsplit_once(", and ") {
        Some((start, _)) => abridged(&format!("{start}."), width, canvas),
        None => wrapped(text, width.saturating_sub(1), u16::MAX).swap_remove(0) + "…",
    }
}

/// What the game is waiting for, or what a viewer should know.
pub(super) struct Status {
    pub in_full: String,
    /// For a narrow window.
    short: String,
}

pub(super) fn status(
    games: Catalog,
    party: &Party,
    scene: Scene<'_>,
    keys: KeyNames<'_>,
) -> Status {
    let or_shorter = |in_full: String, short: &str| Status { in_full, short: short.to_owned() };
    let just = |text: &str| or_shorter(text.to_owned(), text);
    let (session, places) = (scene.session, scene.session.places());
    if let Some(pending) = party.pending() {
        let names = pending.unanswered.iter().map(|&person| party.name_of(person));
        let full = format!("Waiting for {} to agree.", listed(names));
        return or_shorter(full, "Waiting for the others to agree.");
    }
    let friends = keys.name(Action::Friends);
    if let Some(name) = party.claimed(scene.me, &places) {
        let full = format!("The host is being asked whether you are {name}.");
        return or_shorter(full, "The host is being asked about you.");
    }
    let game = session.open_kind().and_then(|kind| games.get(kind));
    if let (Role::Seat(_), Some(status)) =
        (scene.role(), game.and_then(|game| game.table_status(scene, keys)))
    {
        // Its last sentence says what is awaited.
        return or_shorter(status.clone(), status.rsplit(". ").next().unwrap_or_default());
    }
    let ask = keys.name(Action::TakeOver);
    match (session.empty_seat(), scene.role()) {
        _ if session.is_in_the_lobby() => just(""),
        (Some(empty), Role::Watcher)
            if scene.me != Person::Host && places[empty.0].owner().is_none() =>
        {
            or_shorter(
                format!("You are watching; {friends} shows an empty seat."),
                &format!("Watching; {friends} shows an empty seat."),
            )
        }
        _ if watches_a_game(scene) && party.wish_of(scene.me) == Wish::Insist => or_shorter(
            "You are watching, and have asked for the next seat.".to_owned(),
            "You have asked for the next seat.",
        ),
        _ if watches_a_game(scene) => or_shorter(
            format!("You are watching; {ask} asks for a seat in the next game."),
            &format!("Watching; {ask} asks for the next seat."),
        ),
        (_, Role::Watcher) => just("You are watching."),
        (Some(empty), _) if places[empty.0].owner().is_some() => {
            let name = &places[empty.0].name;
            or_shorter(format!("Waiting for {name} to come back."), &format!("{name} is away."))
        }
        (Some(_), _) => just("Waiting for a friend to join."),
        (None, _) => just(""),
    }
}

/// Somebody who has just come in needs to know what to do, more than that they have come.
fn is_news_to(me: Person, party: &Party) -> bool {
    party.has_news() && party.log().back().is_some_and(|line| line.subject != Some(me))
}

fn news(party: &Party, width: u16, canvas: &Canvas<'_>) -> Line<'static> {
    let look = canvas.look;
    match party.log().back().map(|line| (&line.speaker, &line.text)) {
        Some((Some(speaker), text)) => {
            let speaker = format!("{speaker}: ");
            let text = clipped(text, width.saturating_sub(width_of(&speaker)));
            Line::from_iter([Span::styled(speaker, look.accent()), Span::styled(text, look.text())])
        }
        Some((None, text)) if party.has_news() => {
            Line::styled(abridged(text, width, canvas), look.dim())
        }
        _ => Line::default(),
    }
}
