//! Who is at a table, and how its games have gone.

use itertools::join;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::rules::money::Money;
use crate::session::party::{Evening, Party, Person, Round, Wish};
use crate::support::name::Name;
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, below, clipped, top, width_of, wrapped};
use crate::tui::page::Page;

/// The rows that the latest games keep, however many people there are.
const LEAST_FOR_GAMES: u16 = 5;

fn numbered(evening: &Evening) -> impl DoubleEndedIterator<Item = (String, &Round)> {
    let rounds = evening.rounds().iter().enumerate();
    rounds.map(|(index, round)| (format!("{}. {}", index + 1, round.title()), round))
}

pub fn page(evening: &Evening) -> Page {
    let games =
        numbered(evening).map(|(title, round)| format!("# {title}\n  \t{}", round.summary()));
    Page::new("This evening", &join(games, "\n"))
}

pub fn draw(party: &Party, me: Person, area: Rect, canvas: &mut Canvas<'_>) {
    let evening = party.evening();
    let absent = party.absent().filter(|name| evening.games_of(name) > 0);
    let people: Vec<(Name, &str)> = party
        .people()
        .map(|person| (party.name_of(person), state(party, person, me)))
        .chain(absent.map(|name| (name.clone(), "has left")))
        .collect();
    let kept = if evening.rounds().is_empty() { 0 } else { LEAST_FOR_GAMES };
    let height = (people.len() as u16 + 1).min(area.height.saturating_sub(kept));
    draw_people(&people, evening, top(area, height), canvas);
    if kept > 0 {
        draw_games(evening, below(area, height + u16::from(!canvas.is_narrow())), canvas);
    }
}

fn state(party: &Party, person: Person, me: Person) -> &'static str {
    match party.wish_of(person) {
        _ if !party.has(person) => "arriving",
        Wish::Insist => "wants a seat",
        Wish::Watch => "will watch",
        Wish::Play if person == me => "you",
        Wish::Play if person == Person::Host => "host",
        Wish::Play => "",
    }
}

fn draw_people(people: &[(Name, &str)], evening: &Evening, area: Rect, canvas: &mut Canvas<'_>) {
    let (look, inside) = (canvas.look, canvas.section(area, "Here"));
    let is_crowded = people.len() > inside.height.into();
    let shown = usize::from(inside.height).saturating_sub(is_crowded.into()).min(people.len());
    let net = |name| evening.net_of(name).map(|net| format!("  {}", net.signed()));
    let net_width = people.iter().filter_map(|(name, _)| net(name)).map(|net| net.len()).max();
    for ((name, state), row) in people[..shown].iter().zip(inside.rows()) {
        let wins = match evening.wins_of(name) {
            0 => String::new(),
            wins => counted(wins, "win"),
        };
        let sign = evening.net_of(name).map_or(0, Money::cents);
        let money = format!("{:>1$}", net(name).unwrap_or_default(), net_width.unwrap_or(0));
        let figures = Line::from_iter([
            Span::styled(wins, look.accent()),
            Span::styled(money, look.by_sign(sign)),
        ]);
        let room = row.width.saturating_sub(figures.width() as u16 + width_of(state) + 3);
        let name = Span::styled(clipped(name.as_str(), room), look.text().bold());
        let state = Span::styled(format!("  {state}").trim_end().to_owned(), look.dim());
        canvas.line(row, Line::from_iter([name, state]));
        canvas.line(row, figures.right_aligned());
    }
    if is_crowded {
        let more = format!("and {} more", people.len() - shown);
        canvas.line(below(inside, shown as u16), Line::styled(more, look.dim()));
    }
}

/// As many of the latest as fit whole.
fn draw_games(evening: &Evening, area: Rect, canvas: &mut Canvas<'_>) {
    let (look, inside) = (canvas.look, canvas.section(area, "This evening"));
    let mut lines = Vec::new();
    for (title, round) in numbered(evening).rev() {
        let summary = wrapped(&round.summary(), inside.width.saturating_sub(3), u16::MAX);
        if !lines.is_empty() && lines.len() + summary.len() >= inside.height.into() {
            break;
        }
        lines.push(Line::styled(title, look.dim()));
        let rows = summary.into_iter().filter(|row| !row.is_empty());
        lines.extend(rows.map(|row| Line::styled(format!("   {row}"), look.text())));
    }
    canvas.scrolling_lines(inside, lines);
}
