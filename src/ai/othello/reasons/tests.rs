use std::collections::BTreeSet;

use super::geometry::is_corner;
use super::*;
use crate::ai::Cancel;
use crate::ai::othello::review::{Critique, Scrutiny, review};
use crate::ai::othello::tests::{engine, play, random_position};
use crate::ai::othello::topic::Topic;
use crate::rules::othello::{Color, Position};
use crate::text::joined;

struct Example {
    kind: Kind,
    played: Game,
    best: Game,
}

fn examples() -> Vec<Example> {
    let color = |mark: u8| match mark {
        b'X' => Some(Color::Black),
        b'O' => Some(Color::White),
        _ => None,
    };
    let example = |row: &str| {
        let fields: Vec<&str> = row.split(' ').collect();
        let [kind, board, turn, played, best] = fields[..] else { panic!("{row}") };
        let turn = color(turn.as_bytes()[0]).unwrap();
        let start = Position::from_fn(turn, |square| color(board.as_bytes()[square.index()]));
        let [played, best] = [played, best].map(|moves| {
            let mut line = Game::from_position(start);
            for at in (0..moves.len()).step_by(2) {
                line.play(moves[at..at + 2].parse().unwrap()).unwrap();
            }
            line
        });
        Example { kind: kind.parse().unwrap(), played, best }
    };
    include_str!("examples.txt").lines().skip(1).map(example).collect()
}

#[test]
fn each_kind_comes_first_in_its_position_for_the_mistake_and_for_the_hint() {
    let mut said = Vec::new();
    let mut kinds = BTreeSet::from([Kind::Sound, Kind::NoChoice]);
    for Example { kind, played, best } in examples() {
        let fault = against(&played, &best).remove(0);
        let merit = in_favour(&best, &[played]).remove(0);
        assert_eq!(fault.kind, kind);
        assert!(merit.kind == kind.as_merit() || kind == Kind::Tactics, "{merit:?}");
        for Reason { kind, text, squares } in [fault, merit] {
            kinds.insert(kind);
            said.push(format!("{kind}: {text} [{}]", joined(squares.iter(), " ")));
        }
    }
    assert_eq!(Vec::from_iter(kinds.clone()), Kind::ALL);
    let topics: BTreeSet<Topic> = kinds.into_iter().filter_map(Kind::topic).collect();
    assert_eq!(Vec::from_iter(topics), Topic::ALL);
    insta::assert_snapshot!(said.join("\n"));
}

fn critiques(games: u64, scrutiny: Scrutiny) -> Vec<Critique> {
    let mut engine = engine(1);
    let mut all = Vec::new();
    for seed in 0..games {
        let game = play(&mut engine, if seed.is_multiple_of(2) { [2, 3] } else { [3, 2] }, seed);
        let note = |_, critique| all.push(critique);
        review(&mut engine, &game, scrutiny, &Cancel::default(), note).unwrap();
    }
    all
}

fn assert_well_formed(reasons: &[Reason]) {
    let text = joined(reasons.iter().map(|reason| &reason.text), " ");
    assert!((1..=2).contains(&reasons.len()) && text.is_ascii() && text.len() <= 220, "{text}");
    assert!(!text.contains(" 1 moves") && !text.contains(" 1 discs"), "{text}");
    assert!(reasons.iter().all(|reason| reason.text.ends_with('.') && !reason.squares.is_empty()));
}

#[test]
fn the_fixed_kinds_mean_what_they_say_and_lines_reach_their_scores() {
    let mut seen = BTreeSet::new();
    for Critique { judgement, best_line, played_line, reasons } in critiques(20, Scrutiny::QUICK) {
        let (before, mover) = (best_line.start(), judgement.color);
        let score = judgement.score.rounded();
        for (line, first, score) in [
            (&played_line, judgement.played, score),
            (&best_line, judgement.best, score + judgement.discs_lost()),
        ] {
            assert_eq!(line.moves()[0].square, first);
            if judgement.is_exact {
                assert!(line.position().is_over());
                assert_eq!(line.position().with_turn(mover).board().final_margin(), score);
            } else {
                assert!(line.moves().len() == 4 || line.position().is_over());
            }
        }
        if !judgement.is_mistake() {
            assert_eq!(reasons, []);
            continue;
        }
        assert_well_formed(&reasons);

        let is_by_empty_corner = |steps: u8| {
            Square::all().filter(|&at| is_corner(at) && before.disc(at).is_none()).any(|corner| {
                let across = corner.column().abs_diff(judgement.played.column());
                let down = corner.row().abs_diff(judgement.played.row());
                across.max(down) == 1 && across + down == steps
            })
        };
        let balance = |square| {
            let after = before.play(square).unwrap();
            let moves = |color| i32::try_from(after.with_turn(color).legal_moves().len()).unwrap();
            moves(mover) - moves(!mover)
        };
        for reason in reasons {
            let holds = match reason.kind {
                Kind::XSquare => is_by_empty_corner(2),
                Kind::CSquare => is_by_empty_corner(1),
                Kind::CornerMissed => is_corner(judgement.best),
                Kind::Mobility => balance(judgement.played) < balance(judgement.best),
                _ => continue,
            };
            assert!(holds, "{reason:?}");
            seen.insert(reason.kind);
        }
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn four_in_five_costly_moves_get_more_than_a_line() {
    let mut costly = critiques(10, Scrutiny::BRISK);
    costly.retain(|critique| critique.judgement.discs_lost() >= 6);
    let explained = costly.iter().filter(|each| each.reasons[0].kind != Kind::Tactics).count();
    assert!(
        costly.len() > 150 && 5 * explained >= 4 * costly.len(),
        "{explained}/{}",
        costly.len()
    );
}

#[test]
fn an_exact_line_survives_a_table_that_has_lost_the_search() {
    let mut engine = engine(2);
    let cancel = Cancel::default();
    for seed in 0..6 {
        let position = random_position(seed, 16).settled();
        for (square, score) in engine.score_moves(&position, 16, &cancel).unwrap() {
            engine.reset();
            let end = engine.line_from(&position, square, 16, &cancel).unwrap().position();
            assert!(end.is_over());
            assert_eq!(end.with_turn(position.turn()).board().final_margin(), score.rounded());
        }
    }
}

#[test]
fn every_hint_has_a_reason_and_none_is_at_the_expense_of_an_equal_move() {
    let mut engine = engine(1);
    let mut values = |position| engine.values(&position, 6, &Cancel::default()).unwrap();
    let opening = values(Position::default()).reasons;
    assert_eq!((opening[0].kind, opening[0].squares.len()), (Kind::NoChoice, 4));

    let mut ties = 0;
    for seed in 0..240 {
        let position = random_position(seed, 1 + (seed % 60) as u8).settled();
        if position.is_over() {
            continue;
        }
        let values = values(position);
        assert_well_formed(&values.reasons);
        if values.scores.iter().all(|&(_, score)| score == values.scores[0].1) {
            ties += 1;
            assert_eq!(values.reasons[0].kind.topic(), None);
        }
    }
    assert!(ties > 4, "{ties}");
}
