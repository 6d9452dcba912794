//! Checks what each reason says and marks against the board where its line stops.

use std::collections::BTreeSet;

use super::tests::{critiques, examples};
use super::*;
use crate::ai::othello::geometry::{Edge, is_corner};
use crate::games::othello::coaching::review::{Critique, Scrutiny};
use crate::games::othello::coaching::topic::Topic;
use crate::rules::othello::{Color, Position};

fn discs_where(position: Position, color: Color, fits: impl Fn(Square) -> bool) -> Squares {
    Square::all().filter(|&at| position.disc(at) == Some(color) && fits(at)).collect()
}

fn frontier(position: Position, color: Color) -> Squares {
    let touch =
        |a: Square, b: Square| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1;
    discs_where(position, color, |at| {
        Square::all().any(|by| touch(at, by) && position.disc(by).is_none())
    })
}

/// The counts in a text, in order.
fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words
        .filter_map(|word| if matches!(word, "no" | "none") { Some(0) } else { word.parse().ok() })
        .collect()
}

fn check(reason: &Reason, played: &Game, best: &Game) {
    let Reason { kind, text, demonstration: Demonstration { line, marked }, .. } = reason;
    let (end, last, mover) =
        (line.position(), *line.moves().last().unwrap(), played.start().turn());
    assert_eq!(line.start(), played.start());
    let length = line.moves().len();
    let is_part_of = |whole: &Game| whole.moves().starts_with(line.moves());
    let takes_corner_at_once = length == 2 && is_corner(last.square);
    assert!(is_part_of(played) || is_part_of(best) || takes_corner_at_once, "{text}");
    let other_end = best.truncated(length).position();
    // The side that the text says has so many.
    let side = Color::BOTH.into_iter().find(|color| {
        [" has", " is left", "'s frontier has"]
            .iter()
            .any(|verb| text.contains(&format!("{color}{verb}")))
    });
    let counts = |count: &dyn Fn(Position, Color) -> Squares| {
        let side = side.unwrap();
        let both = [count(end, side).len(), count(other_end, side).len()];
        count(end, side) == *marked && numbers(text).ends_with(&both) && both[0] != both[1]
    };
    let is_marked_move = marked.iter().eq([last.square]);
    let holds = match kind {
        Kind::Squeeze | Kind::LaterMobility => {
            side == Some(end.turn())
                && counts(&|position, color| position.with_turn(color).legal_moves())
        }
        Kind::Wall | Kind::LaterFrontier => counts(&frontier),
        Kind::LaterCorner => counts(&|position, color| discs_where(position, color, is_corner)),
        Kind::LaterEdge => {
            let edge = Edge::ALL.into_iter().find(|edge| text.contains(edge.name)).unwrap();
            counts(&|position, color| {
                discs_where(position, color, |at| edge.squares().contains(&at))
            })
        }
        Kind::StableDiscs | Kind::LaterStableDiscs => {
            let whole = if is_part_of(played) { played } else { best };
            let is_kept = |at| whole.position().disc(at) == end.disc(at) && end.disc(at).is_some();
            marked.iter().all(is_kept) && numbers(text).contains(&marked.len())
        }
        Kind::LastMove => {
            let mover_ends_best = best.moves().last().unwrap().before.turn() == mover;
            end.is_over() && last.before.turn() != mover && mover_ends_best && is_marked_move
        }
        Kind::Mobility => {
            let is_moves = |color| end.with_turn(color).legal_moves() == *marked;
            Color::BOTH.into_iter().any(is_moves) && numbers(text)[0] == marked.len()
        }
        Kind::Frontier => {
            marked.0 & !frontier(end, mover).0 == 0 && numbers(text)[0] == marked.len()
        }
        Kind::TooManyFlips | Kind::EdgeDiscs => {
            marked.0 & !last.before.flips(last.square).0 == 0 && numbers(text)[0] == marked.len()
        }
        Kind::QuietMove => {
            *marked == last.before.flips(last.square)
                && marked.0 & frontier(end, last.before.turn()).0 == 0
        }
        Kind::Tempo => {
            let waiting = !last.before.turn();
            let [old, now] = [last.before, end].map(|at| at.with_turn(waiting).legal_moves().0);
            Squares(now & !old).len() == numbers(text)[0]
        }
        Kind::XSquare | Kind::CSquare if length == 1 => marked.iter().any(is_corner),
        Kind::XSquare | Kind::CSquare | Kind::CornerGiven => {
            is_corner(last.square) && last.before.turn() != mover && is_marked_move
        }
        Kind::CornerMissed | Kind::CornerWon | Kind::CornerRushed => {
            is_corner(last.square) && reason.named().contains(last.square) && is_marked_move
        }
        Kind::KeySquare => last.square == best.moves()[0].square && last.before.turn() != mover,
        Kind::ForcedPass => end.turn() == last.before.turn() && !end.is_over(),
        Kind::Wedge => {
            discs_where(end, !last.before.turn(), |at| marked.contains(at)).len() == 2
                && marked.contains(last.square)
        }
        Kind::UnbalancedEdge => marked.len() >= 5 && marked.iter().all(|at| Edge::of(at).is_some()),
        Kind::Parity => marked.contains(last.square) && last.before.turn() != mover,
        Kind::Counting => end.is_over() && numbers(text)[0] == usize::from(end.count(mover)),
        Kind::Wipeout => Color::BOTH.into_iter().any(|color| end.count(color) == 0),
        _ => is_marked_move,
    };
    assert!(holds, "{reason:?}");
    if let Some((before, _)) = text.split_once(" later ") {
        assert_eq!(numbers(before), [length - 1], "{text}");
    }
}

/// The played and the best line of many mistakes.
fn mistakes() -> Vec<(Game, Game)> {
    let judged =
        critiques(12, Scrutiny::QUICK).into_iter().filter(|each| each.judgement.is_mistake());
    let lines = judged.map(|Critique { played_line, best_line, .. }| (played_line, best_line));
    lines.chain(examples().map(|example| (example.played, example.best))).collect()
}

#[test]
fn every_reason_is_true_where_its_line_stops() {
    let mut seen = BTreeSet::new();
    for (played, best) in mistakes() {
        let (worse, better) = (Line::of(&played).unwrap(), Line::of(&best).unwrap());
        let faults = findings(worse, better).into_iter().map(|found| found.fault);
        let changes = outcome::changes(&Comparison::new(worse, better));
        for reason in faults.chain(changes.into_iter().map(|(_, reason)| reason)) {
            check(&reason, &played, &best);
            assert!(reason.longest() <= tests::LONGEST_TEXT, "{}", reason.text);
            seen.insert(reason.kind);
        }
    }
    let faults = Kind::ALL.iter().copied().take_while(|&kind| kind != Kind::Tactics);
    assert_eq!(seen, faults.collect());
}

#[test]
fn the_reason_for_a_wrong_answer_keeps_every_right_one_to_itself() {
    for (played, best) in mistakes() {
        let (wrong, right) = (played.moves()[0].square, best.moves()[0].square);
        let others = played.start().legal_moves().iter().filter(|&square| square != wrong);
        let answers: Squares = others.take(1).chain([right]).collect();
        let reasons = against_answer(&played, &best, answers);
        assert!(!reasons.is_empty());
        for Reason { text, demonstration, .. } in reasons {
            assert!(answers.iter().all(|answer| !text.contains(&answer.to_string())), "{text}");
            let mut own = demonstration
                .line
                .moves()
                .iter()
                .filter(|each| each.before.turn() == played.start().turn());
            assert!(own.all(|each| !answers.contains(each.square)), "{text}");
            assert_eq!(demonstration.line.moves()[0].square, wrong);
        }
    }
}

#[test]
fn a_term_is_explained_once_and_only_before_its_lesson() {
    let text = "h2 gains Black 6 stable discs.";
    let mut newcomer = Vocabulary::of_newcomer();
    assert_eq!(
        newcomer.explain(text),
        "h2 gains Black 6 stable discs (ones that can never be flipped)."
    );
    assert_eq!(newcomer.explain(text), text);
    assert_eq!(Vocabulary::after(|topic| topic == Topic::StableDiscs).explain(text), text);
    assert_ne!(Vocabulary::after(|topic| topic != Topic::StableDiscs).explain(text), text);
}
