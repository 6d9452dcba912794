//! What the Othello screens say about a game.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ai::othello::Score;
use crate::games::othello::coaching::reasons::{self, Reason};
use crate::games::othello::coaching::review::Judgement;
use crate::games::othello::play::{OthelloPlay, Standing, Stop};
use crate::rules::othello::{Color, Game, IllegalMove, Move, Position, Squares};
use crate::session::Role;
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, clipped, whole_sentences};
use crate::tui::widgets::ending::{Ending, Mood};
use crate::tui::widgets::message::Message;

/// A headline, its reasons, and the squares that they speak of.
#[derive(Default)]
pub struct Remark {
    pub headline: String,
    pub text: String,
    pub lit: Squares,
}

impl Remark {
    pub fn new(headline: String, reasons: &[Reason]) -> Self {
        let (text, lit) = reasons::told(reasons);
        Self { headline, text, lit }
    }

    /// Draws the headline in a style with the reasons below it, and returns the rows that are left.
    pub fn draw(&self, area: Rect, style: Style, canvas: &mut Canvas<'_>) -> Rect {
        let plain = canvas.look.text();
        if self.headline.is_empty() {
            return if self.text.is_empty() {
                area
            } else {
                canvas.paragraph(area, &self.text, plain)
            };
        }
        let rest = canvas.paragraph(area, &self.headline, style);
        match whole_sentences(&self.text, rest) {
            "" => rest,
            reasons => canvas.paragraph(rest, reasons, plain),
        }
    }
}

fn discs(count: i32, is_exact: bool) -> String {
    let about = if is_exact { "" } else { "about " };
    format!("{about}{}", counted(count.unsigned_abs() as usize, "disc"))
}

/// What a move lost: `about 12 discs`.
pub fn cost(judged: &Judgement) -> String {
    discs(judged.discs_lost(), judged.is_exact)
}

/// How the game should end, given a move and its final margin: `White should win by about 4 discs`.
pub fn outlook(Move { before, square }: Move, score: Score, is_exact: bool) -> String {
    if let Some(end) = before.play(square).ok().filter(Position::is_over) {
        return match end.leader() {
            Some(winner) => format!("{winner} has won {}", self::score(&end, winner)),
            None => "the game is drawn".to_owned(),
        };
    }
    let side = before.turn();
    let margin = score.rounded();
    let (leader, lead) = (if margin > 0 { side } else { !side }, discs(margin, is_exact));
    match (margin, is_exact) {
        (0, true) => "best play ends in a draw".to_owned(),
        (0, false) => "the game is about level".to_owned(),
        (_, true) => format!("{leader} wins by {lead} with best play"),
        (_, false) => format!("{leader} should win by {lead}"),
    }
}

pub fn numbers_mean(mover: Color) -> String {
    format!("Each number is the lead in discs that {mover} can expect to end with.")
}

pub fn table_means(mover: Color) -> String {
    format!("The table has {mover}'s share of the points, and {mover}'s expected lead in discs.")
}

fn score(position: &Position, first: Color) -> String {
    format!("{}-{}", position.count(first), position.count(!first))
}

/// `Black wins 13-0`, or who leads if the game is not over.
pub fn standing(position: &Position) -> String {
    match (position.leader(), position.is_over()) {
        (Some(winner), true) => format!("{winner} wins {}", score(position, winner)),
        (Some(leader), false) => format!("{leader} leads {}", score(position, leader)),
        (None, true) => format!("It is a draw, {}", score(position, Color::Black)),
        (None, false) => format!("It is level, {}", score(position, Color::Black)),
    }
}

pub fn pass_notice(game: &Game) -> Option<String> {
    game.passed()
        .map(|color| format!("{color} has no available moves, so the turn passes to {}.", !color))
}

pub fn refusal(why: IllegalMove) -> Message {
    match why {
        IllegalMove::FlanksNothing(_) => {
            Message::complaint(format_args!("{why}, so it would flip nothing"))
        }
        _ => Message::complaint(why),
    }
}

/// What there is to say about the position that a game has come to.
pub fn news_of(play: &OthelloPlay) -> Message {
    let standing = standing(&play.game().position());
    let uncounted = if play.standing() == Standing::Study { " Study is not counted." } else { "" };
    let turn = play.game().position().turn();
    Message::news(match play.stop() {
        Some(Stop::Early) => format!("The game was ended early. {standing}.{uncounted}"),
        Some(Stop::OutOfTime) => format!("{turn} ran out of time, so {} wins.{uncounted}", !turn),
        Some(Stop::Resigned(loser)) => format!("{loser} resigned, so {} wins.{uncounted}", !loser),
        None if play.is_over() => format!("{standing}.{uncounted}"),
        None if play.dealt() > 0 && !play.has_begun() => {
            format!(
                "The first {} were dealt at random, and leave the game level.",
                counted(play.dealt(), "move")
            )
        }
        None => pass_notice(play.game()).unwrap_or_default(),
    })
}

/// The viewer's side, if they play just one.
pub fn own_side(play: &OthelloPlay, role: Role) -> Option<Color> {
    match role {
        Role::Keyboard => play.challenge().map(|challenge| challenge.color),
        Role::Seat(seat) => Some(seat.into()),
        Role::Watcher => None,
    }
}

/// Somebody who played one side reads their own count first, and anybody else the winner's.
pub fn ending(play: &OthelloPlay, role: Role) -> Ending {
    let end = play.game().position();
    let name = |color: Color| clipped(play.seats()[color].name.as_str(), 20);
    let person = own_side(play, role);
    let first = person.or(play.winner()).or(end.leader()).unwrap_or(Color::Black);
    let (mood, verdict) = match (play.winner(), person) {
        _ if play.stop() == Some(Stop::Early) => {
            (Mood::Neutral, "Game over: ended early".to_owned())
        }
        (None, _) => (Mood::Neutral, "Game over: a draw".to_owned()),
        (Some(winner), Some(person)) if winner == person => {
            (Mood::Won, format!("You beat {}!", name(!winner)))
        }
        (Some(winner), Some(_)) => (Mood::Lost, format!("Game over: {} beat you", name(winner))),
        (Some(winner), None) => (Mood::Won, format!("Game over: {} won", name(winner))),
    };
    let corners = |color| end.corners(color).saturating_sub(play.game().start().corners(color));
    let detail = match (play.stop(), corners(first), corners(!first)) {
        (Some(Stop::OutOfTime), ..) => format!("{} ran out of time.", end.turn()),
        (Some(Stop::Resigned(loser)), ..) => format!("{loser} resigned."),
        (_, 0, 0) => format!("The game lasted {}.", counted(play.game().moves().len(), "move")),
        (_, own, other) => {
            format!("Corners taken: {first} {own}, {} {other}.", !first)
        }
    };
    Ending { mood, verdict, figure: score(&end, first), detail }
}
