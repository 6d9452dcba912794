//! How a game of Pig looks: the race, the table, and below or beside them the coach and the past.

mod narrow;

use std::fmt;

use itertools::join;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::felt::{self, Banner};
use super::players::dice_in_words;
use super::seen::Seen;
use super::turn::{self, Hand, Turn};
use super::{coach, panels, race};
use crate::games::pig::actions::TAKE_DIE;
use crate::games::pig::play::PigPlay;
use crate::games::pig::solver::Solving;
use crate::rules::pig::{Action, Variant};
use crate::session::party::Person;
use crate::session::{Role, SeatId};
use crate::store::keys;
use crate::support::text::counted;
use crate::support::toml_text::named_choices;
use crate::tui::canvas::{Canvas, below, beside, clipped, left, middle, top, width_of};
use crate::tui::scene::Scene;
use crate::tui::target::Target;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::ending::{self, Ending, Mood};
use crate::tui::widgets::message::Message;

/// The columns of the buttons at Hog, which are the widest.
const HANDFUL_WIDTH: u16 = 32;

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
    pub enum Afterwards { NextGame = "Next game", Rematch = "Rematch", Report = "Luck or skill?", Menu = "Menu", Lobby = "Other games", Leave = "Leave" }
}

impl Afterwards {
    pub fn buttons(scene: Scene<'_>) -> Buttons<Self> {
        let is_in_a_match = scene.session.play::<PigPlay>().next_game().is_some();
        let way_out = match scene.me {
            _ if !scene.role().is_hosted() => Self::Menu,
            Person::Host => Self::Lobby,
            Person::Guest(_) => Self::Leave,
        };
        Buttons::new([
            if is_in_a_match { Self::NextGame } else { Self::Rematch },
            Self::Report,
            way_out,
        ])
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
    /// The die waits for the next person to take it.
    pub is_handing_over: bool,
    pub coach: Option<&'a Solving>,
    /// The coach is for whoever has the die.
    pub is_coached: bool,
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
        let (turn, task) = (Turn::of(seen, hand), self.task(seen, is_tumbling));
        if canvas.is_narrow() {
            return self.draw_narrow(seen, &turn, task, area, canvas);
        }
        let whole = middle(area, 196, 58).inner(Margin::new(1, 0));

        let players = self.play.seats().len() as u16;
        // The lanes spread out only into rows that nothing else needs.
        let spare = whole.height.saturating_sub(ending::LEAST_HEIGHT + panels::LEAST_HEIGHT + 2);
        let (rows, gap) = race::lane_rows(players, spare.min(whole.height * 2 / 5));
        let lanes = top(below(whole, u16::from(gap > 0)), players * (rows + gap) - gap);
        race::draw(seen, self.role.seat(), lanes, canvas);

        let rest = below(whole, lanes.bottom() - whole.y + gap);
        let least =
            rest.height.saturating_sub(panels::LEAST_HEIGHT + 1).clamp(ending::LEAST_HEIGHT, 11);
        let table = top(rest, (rest.height / 2).clamp(least, 18));
        if let Some(winner) = seen.game.winner() {
            ending_of(seen, winner, self.role, false).draw(self.afterwards, table, canvas);
        } else {
            let banner = banner(seen, task, canvas);
            let row = felt::draw(&turn, &banner, self.throw, table, canvas);
            let aside = self.draw_buttons(seen, task, row, canvas);
            canvas.right(row, &aside, Style::new());
        }

        let rest = below(rest, table.height);
        if rest.height <= panels::LEAST_HEIGHT && self.coach.is_some() {
            self.draw_panels(seen, rest, canvas);
        } else {
            panels::draw_speech(seen, top(rest, 1), canvas);
            self.draw_panels(seen, below(rest, 1 + u16::from(rest.height > 7)), canvas);
        }
        self.message.draw_over(top(rest, 1), canvas);
    }

    fn task(&self, seen: Seen<'_>, is_tumbling: bool) -> Task {
        let seat = seen.game.current();
        if self.is_handing_over && !is_tumbling {
            Task::TakeDie
        } else if !self.play.seats()[seat].is_person() || !self.role.plays(SeatId(seat)) {
            Task::Watch
        } else if seen.game.rules().variant() == Variant::Hog {
            Task::ChooseDice
        } else {
            Task::RollOrHold
        }
    }

    /// Returns what is at stake, to be said beside them.
    fn draw_buttons(
        &self,
        seen: Seen<'_>,
        task: Task,
        row: Rect,
        canvas: &mut Canvas<'_>,
    ) -> String {
        match task {
            Task::TakeDie => {
                // At the right, away from a mouse that has just clicked on Roll. It does not look
                // chosen, since Enter does not press it.
                let face = format!("[ Take the {}: {} ]", die_or_dice(seen), canvas.key(TAKE_DIE));
                let place = beside(row, row.width.saturating_sub(width_of(&face)));
                canvas.put(place.x, place.y, &face, Style::new().bold());
                canvas.rest_cursor(place);
                canvas.target(place, Target::action(TAKE_DIE));
                String::new()
            }
            Task::ChooseDice => {
                draw_handful(self.hand.dice, row, canvas);
                turn::odds_of_handful(self.hand.dice)
            }
            Task::RollOrHold => {
                self.choices.draw(left(row, self.choices.width()), canvas);
                turn::standing(seen.game)
            }
            Task::Watch => {
                let aside = if self.role.is_hosted() { "" } else { "Any key skips ahead." };
                canvas.put(row.x + 1, row.y, aside, Style::new().fg(canvas.look.inks.print));
                turn::standing(seen.game)
            }
        }
    }

    fn draw_panels(&self, seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        let is_over = seen.game.winner().is_some();
        // In a small window the coach's reason needs more than half.
        let is_crowded = self.coach.is_some() && !is_over && area.width < 100;
        let split = if is_crowded { coach::LEAST_WIDTH + 2 } else { area.width / 2 + 1 };
        let mut first = left(area, split.saturating_sub(2));
        let mut second = beside(area, split);
        match self.coach {
            _ if is_over => first = panels::draw_tally(seen, first, canvas),
            Some(solving) => {
                let reason = coach::draw(
                    seen,
                    self.is_coached.then_some(solving),
                    self.hand.dice,
                    top(first, coach::HEIGHT),
                    canvas,
                );
                first = below(first, coach::HEIGHT);
                if let Some(reason) = reason {
                    second = panels::draw_reason(&reason, second, canvas);
                }
            }
            None if first.height < 8 || seen.history.is_empty() => {
                first = below(panels::draw_rules(seen, first, canvas), 1);
            }
            None => {}
        }
        if second.height > 1 {
            panels::draw_last_turns(seen, second, canvas);
        }
        if first.height >= 8 {
            panels::draw_lead(seen, point_of_view(seen.play, self.role), first, canvas);
        }
    }
}

/// What the table asks of the viewer.
#[derive(Clone, Copy)]
enum Task {
    TakeDie,
    ChooseDice,
    RollOrHold,
    Watch,
}

fn die_or_dice(seen: Seen<'_>) -> &'static str {
    if seen.game.rules().variant().is_classic() { "die" } else { "dice" }
}

fn banner(seen: Seen<'_>, task: Task, canvas: &Canvas<'_>) -> Banner {
    let seat = seen.game.current();
    let (name, dice) = (seen.name(seat), die_or_dice(seen));
    let text = match task {
        Task::TakeDie if canvas.is_narrow() => format!("{name}: take the {dice}"),
        Task::TakeDie => format!("{name}: press {} to take the {dice}", canvas.key(TAKE_DIE)),
        Task::ChooseDice => format!("{name}: how many dice?"),
        Task::RollOrHold if seen.game.rolls().is_empty() => format!("{name}: roll the {dice}"),
        Task::RollOrHold => format!("{name}: roll or hold?"),
        Task::Watch => format!("{name} is playing"),
    };
    Banner { seat, text }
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

/// The games of a match that each seat has won.
fn games_won(seen: Seen<'_>) -> Vec<usize> {
    let standing = if seen.game.winner().is_some() {
        seen.play.standing()
    } else {
        seen.play.earlier().clone()
    };
    (0..seen.play.seats().len()).map(|seat| standing.wins(SeatId(seat))).collect()
}

/// Those games by name: `Ann: 2, Bob: 1`.
pub fn match_score(seen: Seen<'_>) -> String {
    let score = |(seat, games)| format!("{}: {games}", seen.name(seat));
    join(games_won(seen).into_iter().enumerate().map(score), ", ")
}

/// The same for the heading, or `2-1-0-0` where the names would not fit.
pub fn short_match_score(seen: Seen<'_>) -> String {
    const ROOM: u16 = 42;
    let by_name = match_score(seen);
    if width_of(&by_name) <= ROOM { by_name } else { join(games_won(seen), "-") }
}

/// The seat from which the game is told: the viewer's own, or the first person's.
pub fn point_of_view(play: &PigPlay, role: Role) -> SeatId {
    role.seat().or_else(|| play.people().next()).unwrap_or(SeatId::FIRST)
}

pub fn ending_of(seen: Seen<'_>, winner: usize, role: Role, is_narrow: bool) -> Ending {
    let name = clipped(seen.play.seats()[winner].name.as_str(), if is_narrow { 20 } else { 40 });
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
        // A narrow verdict has no room for two names.
        standing if is_narrow && standing.winner().is_some_and(|champion| champion.0 != winner) => {
            let champion = standing.winner().map(|seat| seen.name(seat.0)).unwrap_or_default();
            (
                format!("{name} won this game!"),
                format!("But {champion} won the match ({}).", short_match_score(seen)),
            )
        }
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
