//! How a game of Pig looks: the race, the table, and below or beside them the coach and the past.

use std::cmp::Reverse;
use std::fmt;

use itertools::join;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::felt::{self, Hand};
use super::players::dice_in_words;
use super::seen::{Seen, dice_in_text, told};
use super::{character, coach, race};
use crate::games::pig::actions::TAKE_DIE;
use crate::games::pig::play::PigPlay;
use crate::games::pig::solver::Solving;
use crate::rules::pig::{Action, Game, Outcome, Variant};
use crate::session::{Role, SeatId};
use crate::store::keys;
use crate::support::text::counted;
use crate::support::toml_text::named_choices;
use crate::tui::canvas::{
    Canvas, below, beside, clipped, clipped_name, left, middle, top, width_of,
};
use crate::tui::target::Target;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::ending::{self, Ending, Mood};
use crate::tui::widgets::graph::{Graph, Side};
use crate::tui::widgets::message::Message;

/// A button on the table.
#[derive(Debug, Clone, Copy)]
pub struct Choice(pub Action);

impl Choice {
    pub const ALL: &[Self] = &[Self(Action::Roll), Self(Action::Hold)];
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.0 == Action::Roll { "Roll" } else { "Hold and bank" })
    }
}

named_choices! {
    pub enum Afterwards { NextGame = "Next game", Rematch = "Rematch", Report = "Luck or skill?", Menu = "Menu", Leave = "Leave" }
}

impl Afterwards {
    pub fn buttons(play: &PigPlay, role: Role) -> Buttons<Self> {
        Buttons::new(match (play.next_game(), role.is_hosted()) {
            (Some(_), false) => [Self::NextGame, Self::Report, Self::Menu],
            (None, false) => [Self::Rematch, Self::Report, Self::Menu],
            (Some(_), true) => [Self::NextGame, Self::Report, Self::Leave],
            (None, true) => [Self::Rematch, Self::Report, Self::Leave],
        })
    }
}

pub struct View<'a> {
    pub play: &'a PigPlay,
    pub role: Role,
    pub throw: Option<Throw>,
    pub choices: &'a Buttons<Choice>,
    pub afterwards: &'a Buttons<Afterwards>,
    /// The dice that the person with the die would roll.
    pub hand: Hand,
    /// The key that takes the die, while it waits for the next person.
    pub handover: Option<keys::Action>,
    pub coach: Option<&'a Solving>,
    pub message: &'a Message,
}

impl View<'_> {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let is_tumbling = self.throw.is_some_and(|throw| throw.is_tumbling(canvas.now));
        let seen = Seen::of(self.play, is_tumbling);
        let hand = match self.play.history().last() {
            Some(thrown) if is_tumbling => {
                Hand { dice: thrown.played.dice().len() as u8, is_raised: true }
            }
            _ => self.hand,
        };
        let whole = middle(area, 196, 58).inner(Margin::new(1, 0));

        let players = self.play.seats().len() as u16;
        let (rows, gap) =
            race::lane_rows(players, whole.height.saturating_sub(15).min(whole.height * 2 / 5));
        let lanes = top(below(whole, u16::from(gap > 0)), players * (rows + gap) - gap);
        race::draw(seen, self.role.seat(), lanes, canvas);

        let rest = below(whole, lanes.bottom() - whole.y + gap);
        let table = top(rest, (rest.height * 9 / 20).clamp(ending::LEAST_HEIGHT, 18));
        if let Some(winner) = seen.game.winner() {
            ending_of(seen, winner, self.role).draw(self.afterwards, table, canvas);
        } else {
            let row = felt::draw(seen, hand, self.throw, table, canvas);
            self.draw_turn(seen, is_tumbling, row, canvas);
        }

        let rest = below(rest, table.height);
        if self.message.is_empty() {
            draw_speech(seen, top(rest, 1), canvas);
        }
        self.message.draw_over(top(rest, 1), canvas);
        self.draw_panels(seen, below(rest, 1 + u16::from(rest.height > 6)), canvas);
    }

    /// Whose turn it is, with a person's buttons.
    fn draw_turn(&self, seen: Seen<'_>, is_tumbling: bool, row: Rect, canvas: &mut Canvas<'_>) {
        let name = seen.name(seen.game.current());
        let variant = seen.game.rules().variant();
        let dice = if variant.is_classic() { "die" } else { "dice" };
        let choice = if seen.game.rolls().is_empty() {
            format!("roll the {dice}")
        } else {
            "roll or hold?".to_owned()
        };
        let style = Style::new().bold();
        let is_person = self.play.seats()[seen.game.current()].is_person()
            && self.role.plays(SeatId(seen.game.current()));
        if !is_tumbling && let Some(key) = self.handover {
            // At the right, away from a mouse that has just clicked on Roll.
            let face = format!(" {name}: press {} to take the {dice} ", canvas.key(key));
            let place = beside(row, row.width.saturating_sub(width_of(&face)));
            canvas.put(place.x, place.y, &face, canvas.look.focus());
            canvas.rest_cursor(place);
            canvas.target(place, Target::action(TAKE_DIE));
        } else if is_person && variant == Variant::Hog {
            draw_handful(self.hand.dice, row, canvas);
            canvas.right(row, &format!("{name}: how many dice?"), style);
        } else if is_person {
            self.choices.draw(left(row, self.choices.width()), canvas);
            canvas.right(row, &format!("{name}: {choice}"), style);
        } else {
            let aside = if self.role.is_hosted() { "" } else { "Any key skips ahead." };
            canvas.put(row.x + 1, row.y, aside, Style::new().fg(canvas.look.inks.print));
            canvas.right(row, &format!("{name} is playing"), style);
        }
    }

    fn draw_panels(&self, seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        /// The rows of the coach's reason, with its title.
        const REASON: u16 = 5;
        let half = area.width / 2;
        let mut first = left(area, half.saturating_sub(2));
        let mut second = beside(area, half);
        match self.coach {
            _ if seen.game.winner().is_some() => first = draw_tally(seen, first, canvas),
            Some(solving) => {
                let reason =
                    coach::draw(seen, solving, self.hand.dice, top(first, coach::HEIGHT), canvas);
                first = below(first, coach::HEIGHT);
                if let Some(reason) = reason {
                    let inside = canvas.section(second, "Why");
                    canvas.paragraph(inside, &reason, canvas.look.text());
                    second = below(second, REASON);
                }
            }
            None if first.height < 8 || seen.history.is_empty() => {
                let rules = seen.game.rules().variant().summary();
                let inside = canvas.section(first, "How it goes");
                first = below(canvas.paragraph(inside, rules, canvas.look.dim()), 1);
            }
            None => {}
        }
        if second.height > 1 {
            draw_last_turns(seen, second, canvas);
        }
        if first.height >= 8 {
            draw_lead(seen, point_of_view(seen.play, self.role), first, canvas);
        }
    }
}

/// The button that throws, between two that change the number of dice.
fn draw_handful(dice: u8, row: Rect, canvas: &mut Canvas<'_>) {
    let parts = [
        ("‹ fewer ".to_owned(), keys::Action::Left),
        (format!("▸ Throw {:>7} ◂", dice_in_words(dice)), keys::Action::Confirm),
        (" more ›".to_owned(), keys::Action::Right),
    ];
    let mut rest = row;
    for (text, action) in parts {
        let place = left(rest, width_of(&text));
        let is_main = action == keys::Action::Confirm;
        canvas.put(
            place.x,
            place.y,
            &text,
            if is_main { canvas.look.focus() } else { Style::new() },
        );
        if is_main {
            canvas.rest_cursor(place);
        }
        canvas.target(place, Target::action(action));
        rest = beside(rest, place.width);
    }
}

/// Each player's games in a match: `Ann: 2, Bob: 1`.
pub fn match_score(seen: Seen<'_>) -> String {
    let standing = if seen.game.winner().is_some() {
        seen.play.standing()
    } else {
        seen.play.earlier().clone()
    };
    let width = if seen.play.seats().len() > 3 { 6 } else { 14 };
    let score = |seat| {
        format!("{}: {}", clipped_name(&seen.name(seat), width), standing.wins(SeatId(seat)))
    };
    join((0..seen.play.seats().len()).map(score), ", ")
}

/// The seat from which the game is told: the viewer's own, or the first person's.
pub fn point_of_view(play: &PigPlay, role: Role) -> SeatId {
    role.seat().or_else(|| play.people().next()).unwrap_or(SeatId::FIRST)
}

fn ending_of(seen: Seen<'_>, winner: usize, role: Role) -> Ending {
    let name = clipped(seen.play.seats()[winner].name.as_str(), 40);
    let score = seen.game.scores()[winner];
    let mood = match seen.play.people().next() {
        _ if role == Role::Watcher => Mood::Neutral,
        _ if seen.play.seats()[winner].is_person() && role.plays(SeatId(winner)) => Mood::Won,
        Some(_) => Mood::Lost,
        None => Mood::Neutral,
    };
    let tally = seen.tally(winner);
    let (verdict, detail) = match seen.play.standing() {
        standing if standing.games == 1 => (
            format!("{name} won, with {score}!"),
            format!("Won in {}.", counted(tally.turns, "turn")),
        ),
        standing => {
            let prize = match standing.winner() {
                Some(champion) if champion.0 == winner => "the match".to_owned(),
                Some(champion) => format!("this game, but {} the match", seen.name(champion.0)),
                None => format!("game {}", standing.winners.len()),
            };
            (format!("{name} won {prize}!"), format!("Games won by {}.", match_score(seen)))
        }
    };
    Ending {
        mood,
        verdict,
        figure: format!("{score}-{}", seen.game.best_other_score(winner)),
        detail,
    }
}

/// Each player's best turn and bad luck. Returns the rows that are left.
fn draw_tally(seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let look = canvas.look;
    let players = seen.play.seats().len();
    let mut ranking: Vec<usize> = (0..players).collect();
    ranking.sort_by_key(|&player| Reverse(seen.game.scores()[player]));
    let rows = area.height.saturating_sub(1);
    let title = if usize::from(rows) < players {
        format!("How it went for the best {rows}")
    } else {
        "How it went".to_owned()
    };
    let inside = canvas.section(area, &title);
    for (player, row) in ranking.into_iter().zip(inside.rows()) {
        let tally = seen.tally(player);
        let figures = format!("best turn {:>3}, lost {:>4}", tally.best_turn, tally.lost);
        let name = clipped(&seen.name(player), row.width.saturating_sub(width_of(&figures) + 1));
        canvas.put(row.x, row.y, &name, look.text());
        canvas.right(row, &figures, look.dim());
    }
    below(inside, players as u16 + 1)
}

/// The computer that played last says what it thinks; before that, the first one says hello.
fn draw_speech(seen: Seen<'_>, row: Rect, canvas: &mut Canvas<'_>) {
    let seats = seen.play.seats();
    let last = seen.history.last();
    let speaker = last.map_or_else(
        || seats.iter().position(|seat| !seat.is_person()),
        |moment| Some(moment.before.current()),
    );
    let mood = speaker.and_then(|player| {
        character::mood(*seats[player].style()?, last.map(|moment| moment.outcome))
    });
    if let Some((player, mood)) = speaker.zip(mood) {
        let speech = format!("{} {}: “{}”", mood.face, seen.name(player), mood.line);
        canvas.put(row.x, row.y, &speech, canvas.look.text().italic());
    }
}

fn draw_last_turns(seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    const OUTCOME: u16 = 11;
    let look = canvas.look;
    let inside = canvas.section(area, "Last turns");
    let names = (0..seen.play.seats().len())
        .map(|player| seen.name(player).chars().count())
        .max()
        .unwrap_or(0);
    for (age, (turn, row)) in seen.turns().zip(inside.rows()).enumerate() {
        let style = if age == 0 { look.text() } else { look.dim() };
        let dice = beside(left(row, row.width.saturating_sub(OUTCOME)), names as u16 + 2);
        canvas.put(row.x, row.y, &seen.name(turn.before.current()), style);
        canvas.put(dice.x, row.y, &clipped(&dice_in_text(turn), dice.width), style);
        let is_lost = matches!(turn.outcome, Outcome::Lost(_));
        canvas.right(row, &told(turn), if is_lost { look.bad().not_bold() } else { style });
    }
}

fn draw_lead(seen: Seen<'_>, SeatId(player): SeatId, area: Rect, canvas: &mut Canvas<'_>) {
    const LEAST_TURNS: usize = 20;
    const MOST_TURNS: usize = 200;
    let lead = |game: &Game| {
        Some(f64::from(game.scores()[player]) - f64::from(game.best_other_score(player)))
    };
    // Each turn is drawn with the scores that the next one began with.
    let ended = seen.turns().count();
    let starts =
        seen.turns().map(|turn| &turn.before).take(ended.saturating_sub(1).min(MOST_TURNS));
    let mut leads: Vec<_> =
        (ended > 0).then_some(seen.game).into_iter().chain(starts).map(lead).collect();
    leads.reverse();

    let theme = canvas.look.inks.theme;
    let graph = Graph {
        values: &leads,
        first: ended + 1 - leads.len(),
        span: leads.len().max(LEAST_TURNS) - 1,
        reach: 20.0,
        above: Side { color: theme.good, name: "ahead" },
        under: Some(Side { color: theme.bad, name: "behind" }),
        ground: theme.background,
        tick: |points| format!("{}", points.abs()),
    };
    let inside = canvas.section(area, &format!("{}: lead in points, by turn", seen.name(player)));
    graph.draw(inside, canvas);
}
