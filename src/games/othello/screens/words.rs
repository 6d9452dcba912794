//! What the Othello screens say about a game.

use std::fmt::Display;

use itertools::join;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ai::othello::Score;
use crate::games::othello::coaching::accuracy::Share;
use crate::games::othello::coaching::reasons::{self, Reason, Vocabulary};
use crate::games::othello::coaching::review::Judgement;
use crate::games::othello::learning::learners::Learner;
use crate::games::othello::learning::progress::Progress;
use crate::games::othello::naming::{self, Called};
use crate::games::othello::play::{OthelloPlay, Standing, Stop};
use crate::rules::othello::{ByColor, Color, Game, IllegalMove, Move, Position, Square, Squares};
use crate::session::Role;
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, clipped, whole_sentences};
use crate::tui::scene::Scene;
use crate::tui::widgets::ending::{Ending, Mood};
use crate::tui::widgets::message::Message;

/// The words that a viewer has learnt, going by the lessons done.
pub fn vocabulary(scene: Scene<'_>) -> Vocabulary {
    let progress = Progress::of(scene.host);
    Vocabulary::after(|topic| progress.has_done(topic))
}

/// A heading's status, after the learner's name unless they are alone and have none.
pub fn whose(scene: Scene<'_>, status: &str) -> String {
    let Some(host) = scene.host else { return status.to_owned() };
    let Learner { name, .. } = Learner::present(host);
    if !name.is_given() && !Learner::has_company(host) {
        return status.to_owned();
    }
    let parts = [&clipped(name.as_str(), 20), status];
    join(parts.into_iter().filter(|part| !part.is_empty()), " · ")
}

/// `Accuracy 62%: 18 good moves out of 29`.
pub fn accuracy(share: Share) -> String {
    match share.percent() {
        Some(_) => format!(
            "Accuracy {share}: {} out of {}",
            counted(share.good as usize, "good move"),
            share.choices
        ),
        None => "No choice to judge".to_owned(),
    }
}

/// A headline, its reasons, and the squares that they speak of.
pub struct Remark {
    pub headline: String,
    pub text: String,
    pub lit: Squares,
    pub reasons: Vec<Reason>,
}

impl Remark {
    pub fn new(headline: String, reasons: &[Reason]) -> Self {
        let (text, lit) = reasons::told(reasons);
        Self { headline, text, lit, reasons: reasons.to_vec() }
    }

    /// With the terms explained that are new to its reader.
    pub fn in_words_of(self, mut vocabulary: Vocabulary) -> Self {
        Self { text: vocabulary.explain(&self.text), ..self }
    }

    /// With names in its reasons, for the sides that have them.
    pub fn with_names(self, sides: &ByColor<Called>) -> Self {
        Self { text: naming::with_names(&self.text, sides), ..self }
    }

    pub fn in_words(&self) -> String {
        format!("{} {}", self.headline, self.text)
    }

    /// Draws the headline in a style with the reasons below it, and returns the rows that are left.
    pub fn draw(&self, area: Rect, style: Style, canvas: &mut Canvas<'_>) -> Rect {
        let rest = canvas.paragraph(area, &self.headline, style);
        match whole_sentences(&self.text, rest) {
            "" => rest,
            reasons => canvas.paragraph(rest, reasons, canvas.look.text()),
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
pub fn outlook(played: Move, score: Score, is_exact: bool) -> String {
    outlook_of(&Called::colors(), played, score, is_exact)
}

pub fn outlook_of(
    sides: &ByColor<Called>,
    Move { before, square }: Move,
    score: Score,
    is_exact: bool,
) -> String {
    if let Some(end) = before.play(square).ok().filter(Position::is_over) {
        return match end.leader() {
            Some(winner) => {
                let who = &sides[winner];
                format!("{who} {} won {}", who.verb("has", "have"), self::score(&end, winner))
            }
            None => "the game is drawn".to_owned(),
        };
    }
    let side = before.turn();
    let margin = score.rounded();
    let (leader, lead) = (&sides[if margin > 0 { side } else { !side }], discs(margin, is_exact));
    match (margin, is_exact) {
        (0, true) => "best play ends in a draw".to_owned(),
        (-1..=1, false) => "the game is about level".to_owned(),
        (_, true) => format!("{leader} {} by {lead} with best play", leader.verb("wins", "win")),
        (_, false) => format!("{leader} should win by {lead}"),
    }
}

pub fn numbers_mean(mover: impl Display) -> String {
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
    standing_of(&Called::colors(), position)
}

pub fn standing_of(sides: &ByColor<Called>, position: &Position) -> String {
    let Some(leader) = position.leader() else {
        let state = if position.is_over() { "a draw" } else { "level" };
        return format!("It is {state}, {}", score(position, Color::Black));
    };
    let who = &sides[leader];
    let verb = if position.is_over() { who.verb("wins", "win") } else { who.verb("leads", "lead") };
    format!("{} {verb} {}", who.first(), score(position, leader))
}

/// `Ann has no available moves`.
pub fn cannot_move(who: &Called) -> String {
    format!("{} {} no available moves", who.first(), who.verb("has", "have"))
}

pub fn pass_notice(sides: &ByColor<Called>, game: &Game) -> Option<String> {
    let color = game.passed()?;
    Some(format!("{}, so the turn passes to {}.", cannot_move(&sides[color]), sides[!color]))
}

/// `White played f4.`, unless that move was dealt or the same side is to move again.
pub fn last_move(sides: &ByColor<Called>, play: &OthelloPlay) -> Option<String> {
    let game = play.game();
    let last = game.moves().get(play.dealt()..)?.last()?;
    let color = last.before.turn();
    (color != game.position().turn())
        .then(|| format!("{} played {}.", sides[color].first(), last.square))
}

/// `with 2 slips`.
pub fn slips(count: usize) -> String {
    if count == 0 {
        "without a slip".to_owned()
    } else {
        format!("with {}", crate::support::text::counted(count, "slip"))
    }
}

/// Why a move was held back from a doubled or held key.
pub fn too_soon(square: Square) -> Message {
    Message::news(format!("That key came too soon to play {square}. Pause, and press it again."))
}

pub fn refusal(why: IllegalMove) -> Message {
    match why {
        IllegalMove::FlanksNothing(_) => {
            Message::complaint(format_args!("{why}, so it would flip nothing"))
        }
        _ => Message::complaint(why),
    }
}

/// Who has which colour, until both sides have moved. A lone person's first game needs no word.
fn colors_notice(play: &OthelloPlay, sides: &ByColor<Called>) -> Option<String> {
    let seats = play.seats();
    let people: Vec<Color> =
        Color::BOTH.into_iter().filter(|&color| seats[color].has_person()).collect();
    let plays = |who: &Called| who.verb("plays", "play");
    // Beside a computer a side goes by its colour, which would tell nothing here.
    let person = |color: Color| match sides[color] {
        Called::You => Called::You,
        Called::Named(_) => Called::person(&seats[color].name),
    };
    let [black, white] = Color::BOTH.map(person);
    match (&people[..], play.is_rematch()) {
        _ if play.game().moves().len() >= play.dealt() + 2 => None,
        ([_, _], true) => Some(format!(
            "Colours swapped: {black} now {} Black, and {white} White.",
            plays(&black)
        )),
        ([_, _], false) => {
            Some(format!("{} {} Black, and {white} White.", black.first(), plays(&black)))
        }
        ([color], true) => {
            let who = person(*color);
            Some(format!("Colours swapped: {who} now {} {color}.", plays(&who)))
        }
        _ => None,
    }
}

/// What there is to say about the position that a game has come to.
pub fn news_of(play: &OthelloPlay, role: Role) -> Message {
    let sides = Called::seen_by(role, play);
    let standing = standing_of(&sides, &play.game().position());
    let uncounted = if play.standing() == Standing::Study { " Study is not counted." } else { "" };
    let lost = |loser: Color, how: &str| {
        let winner = &sides[!loser];
        format!(
            "{} {how}, so {winner} {}.{uncounted}",
            sides[loser].first(),
            winner.verb("wins", "win")
        )
    };
    Message::news(match play.stop() {
        Some(Stop::Early) => format!("The game was ended early. {standing}.{uncounted}"),
        Some(Stop::OutOfTime) => lost(play.game().position().turn(), "ran out of time"),
        Some(Stop::Resigned(loser)) => lost(loser, "resigned"),
        None if play.is_over() => format!("{standing}.{uncounted}"),
        None => {
            let dealt = (play.dealt() > 0 && !play.has_begun()).then(|| {
                format!(
                    "The first {} were dealt at random, and leave the game level.",
                    counted(play.dealt(), "move")
                )
            });
            let notices = [colors_notice(play, &sides), dealt, pass_notice(&sides, play.game())];
            join(notices.into_iter().flatten(), " ")
        }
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
    let (person, sides) = (own_side(play, role), Called::seen_by(role, play));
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
        (Some(Stop::OutOfTime), ..) => format!("{} ran out of time.", sides[end.turn()].first()),
        (Some(Stop::Resigned(loser)), ..) => format!("{} resigned.", sides[loser].first()),
        (_, 0, 0) => format!("The game lasted {}.", counted(play.game().moves().len(), "move")),
        (_, own, other) => {
            format!("Corners taken: {} {own}, {} {other}.", sides[first], sides[!first])
        }
    };
    Ending { mood, verdict, figure: score(&end, first), detail }
}
