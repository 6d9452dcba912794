//! A board in words, for the line mode: what a move did, and the answers to questions about it.

use itertools::{Itertools, join};

use super::cursor::typed_square;
use super::words;
use crate::games::othello::naming::Called;
use crate::rules::othello::{Color, Game, Move, Position, Square};
use crate::support::text::{counted, listed, sentence};
use crate::tui::context::Context;
use crate::tui::narration::{self, Phrase, example};
use crate::tui::screen::{Event, Flow, Screen};

pub const MOVE: Phrase = example(&["A square, such as f5"], "plays there");
pub const QUESTIONS: [Phrase; 6] = [
    example(
        &["moves, score, last, history"],
        "the legal moves, the count, and what has been played",
    ),
    example(&["black, white, corners"], "where those discs are"),
    example(&["row 4, column d"], "what is on it"),
    example(&["square d4"], "what is there, and on the lines that run from it"),
    example(&["flips f5"], "what that move would flip"),
    example(&["board"], "every row, from row 1 at the top"),
];

const DIRECTIONS: [(&str, i8, i8); 8] = [
    ("Up", 0, -1),
    ("Up right", 1, -1),
    ("Right", 1, 0),
    ("Down right", 1, 1),
    ("Down", 0, 1),
    ("Down left", -1, 1),
    ("Left", -1, 0),
    ("Up left", -1, -1),
];

/// `Black 3, White 3.`
pub fn count(position: &Position) -> String {
    sentence(join(Color::BOTH.map(|color| format!("{color} {}", position.count(color))), ", "))
}

/// `White plays d6 and flips d5.`
pub fn plays(who: &Called, Move { before, square }: Move) -> String {
    let (plays, flips) = (who.verb("plays", "play"), who.verb("flips", "flip"));
    format!("{} {plays} {square} and {flips} {}.", who.first(), listed(before.flips(square).iter()))
}

/// A position that is new to the listener. A few discs are named, and many are counted.
pub fn introduction(position: &Position) -> String {
    const FEWEST_EMPTIES: u8 = 48;
    if position.empties() < FEWEST_EMPTIES {
        return count(position);
    }
    join(Color::BOTH.map(|color| discs(position, color)), " ")
}

fn ray(from: Square, right: i8, down: i8) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(from), move |at| {
        Square::new(at.column().checked_add_signed(right)?, at.row().checked_add_signed(down)?)
    })
}

fn contents(position: &Position, square: Square) -> String {
    position
        .disc(square)
        .map_or_else(|| "empty".to_owned(), |color| color.to_string().to_lowercase())
}

/// `a4 to c4 empty, d4 and e4 black`.
fn runs(position: &Position, squares: impl Iterator<Item = Square>) -> String {
    let runs = squares.chunk_by(|&square| contents(position, square));
    let mut told = runs.into_iter().map(|(contents, run)| match &run.collect::<Vec<_>>()[..] {
        [first, _, .., last] => format!("{first} to {last} {contents}"),
        few => format!("{} {contents}", listed(few)),
    });
    told.join(", ")
}

fn row(position: &Position, name: &str) -> Option<String> {
    let first = typed_square(&format!("a{name}")).ok()?;
    Some(format!("Row {name}: {}.", runs(position, ray(first, 1, 0))))
}

fn column(position: &Position, name: &str) -> Option<String> {
    let first = typed_square(&format!("{name}1")).ok()?;
    Some(format!("Column {}: {}.", name.to_uppercase(), runs(position, ray(first, 0, 1))))
}

fn lines_from(position: &Position, square: Square) -> String {
    let lines = DIRECTIONS.into_iter().filter_map(|(name, right, down)| {
        let told = runs(position, ray(square, right, down).skip(1));
        (!told.is_empty()).then(|| format!("{name}: {told}."))
    });
    format!("{square} is {}.\n{}", contents(position, square), join(lines, "\n"))
}

fn discs(position: &Position, color: Color) -> String {
    let all =
        (0..64).map(Square::from_index).filter(|&square| position.disc(square) == Some(color));
    match usize::from(position.count(color)) {
        0 => format!("{color} has no discs."),
        count => format!("{color} has {}: {}.", counted(count, "disc"), listed(all)),
    }
}

fn would_flip(position: &Position, square: Square) -> String {
    match position.play(square) {
        Ok(_) => format!("{square} would flip {}.", listed(position.flips(square).iter())),
        Err(why) => words::refusal(why).text().to_owned(),
    }
}

fn legal_moves(position: &Position) -> String {
    match position.legal_moves() {
        moves if moves.is_empty() => "There are no moves.".to_owned(),
        moves => format!(
            "{} has {}: {}.",
            position.turn(),
            counted(moves.len(), "move"),
            listed(moves.iter())
        ),
    }
}

pub fn last_move(game: &Game) -> Option<String> {
    let Move { before, square } = *game.moves().last()?;
    Some(format!(
        "{} played {square} and flipped {}.",
        before.turn(),
        listed(before.flips(square).iter())
    ))
}

/// None for a line that is no question about the board.
pub fn answer(line: &str, game: &Game) -> Option<String> {
    const NO_MOVE: &str = "No move has been played.";
    let (position, line) = (&game.position(), line.to_lowercase());
    let about_a_square = |name: &str, tell: fn(&Position, Square) -> String| {
        typed_square(name)
            .map_or_else(|_| "Name a square, from a1 to h8.".to_owned(), |at| tell(position, at))
    };
    let (word, object) =
        line.trim_end_matches('?').split_once(' ').unwrap_or((line.trim_end_matches('?'), ""));
    Some(match (word, object.trim()) {
        ("moves", "") => legal_moves(position),
        ("score" | "count", "") => count(position),
        ("last", "" | "move") => last_move(game).unwrap_or_else(|| NO_MOVE.to_owned()),
        ("history", "") if game.moves().is_empty() => NO_MOVE.to_owned(),
        ("history", "") => {
            format!("{}.", join(game.moves().iter().map(|played| played.square), ", "))
        }
        ("black", "") => discs(position, Color::Black),
        ("white", "") => discs(position, Color::White),
        ("corners", "") => {
            let corners = [0, 7, 56, 63].map(Square::from_index);
            format!("{}.", join(corners.map(|at| format!("{at} {}", contents(position, at))), ", "))
        }
        ("board", "") => {
            join((1..=8).filter_map(|number: u8| row(position, &number.to_string())), "\n")
        }
        ("row", name) => {
            row(position, name).unwrap_or_else(|| "Name a row, from 1 to 8.".to_owned())
        }
        ("column" | "col", name) => {
            column(position, name).unwrap_or_else(|| "Name a column, from A to H.".to_owned())
        }
        ("square" | "lines" | "look", name) => about_a_square(name, lines_from),
        ("flips" | "flip", name) => about_a_square(name, would_flip),
        (name, "") => lines_from(position, typed_square(name).ok()?),
        _ => return None,
    })
}

/// Gives a move to the screen as if it were typed at its prompt, or answers a question.
pub fn hear<A>(
    screen: &mut impl Screen<A>,
    game: &Game,
    line: &str,
    cx: &mut Context<'_, A>,
) -> Option<Flow> {
    let lower = line.to_lowercase();
    match typed_square(&lower.strip_prefix("play ").unwrap_or(&lower).replace(' ', "")) {
        Ok(square) => Some(screen.handle(Event::Typed(&square.to_string()), cx)),
        Err(_) => answer(line, game).map(narration::answer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_question_is_answered_from_the_position() {
        let game = Game::default().followed_by(["f5", "d6"].map(|name| name.parse().unwrap()));
        for (question, expected) in [
            ("moves", "Black has 5 moves: c3, c4, c5, c6 and c7."),
            ("Score?", "Black 3, White 3."),
            ("last", "White played d6 and flipped d5."),
            ("history", "f5, d6."),
            ("white", "White has 3 discs: d4, d5 and d6."),
            ("corners", "a1 empty, h1 empty, a8 empty, h8 empty."),
            ("row 5", "Row 5: a5 to c5 empty, d5 white, e5 and f5 black, g5 and h5 empty."),
            ("column D", "Column D: d1 to d3 empty, d4 to d6 white, d7 and d8 empty."),
            ("row 9", "Name a row, from 1 to 8."),
            ("flips c5", "c5 would flip d5."),
            ("flips", "Name a square, from a1 to h8."),
            (
                "h8?",
                "h8 is empty.\nUp: h7 to h1 empty.\nLeft: g8 to a8 empty.\n\
                 Up left: g7 and f6 empty, e5 black, d4 white, c3 to a1 empty.",
            ),
        ] {
            assert_eq!(answer(question, &game).unwrap(), expected);
        }
        assert_eq!(answer("board", &game).unwrap().lines().count(), 8);
        assert_eq!(answer("black moves", &game), None);
    }
}
