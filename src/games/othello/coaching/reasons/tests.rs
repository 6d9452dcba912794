use std::collections::BTreeSet;

use itertools::join;

use super::*;
use crate::ai::Cancel;
use crate::ai::othello::geometry::is_corner;
use crate::ai::othello::tests::{engine, play, random_position};
use crate::games::othello::coaching::review::{Critique, Scrutiny, review};
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::coaching::values::Values;
use crate::rules::othello::{Color, Position};

/// What fits on screen beside a verdict.
pub const LONGEST_TEXT: usize = 140;

pub struct Example {
    kind: Kind,
    pub played: Game,
    pub best: Game,
}

/// Reads a row of `examples.txt`.
fn example(row: &str) -> Example {
    let color = |mark: u8| match mark {
        b'X' => Some(Color::Black),
        b'O' => Some(Color::White),
        _ => None,
    };
    let fields: Vec<&str> = row.split_whitespace().collect();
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
}

pub fn examples() -> impl Iterator<Item = Example> {
    include_str!("examples.txt").lines().skip(1).map(example)
}

#[test]
fn each_kind_comes_first_in_its_position_for_the_mistake_and_for_the_hint() {
    let mut said = Vec::new();
    let mut kinds = BTreeSet::from([Kind::Sound, Kind::NoChoice]);
    for Example { kind, played, best } in examples() {
        let fault = against(&played, &best).remove(0);
        let merit = in_favour(&best, &[played]).remove(0);
        assert_eq!(fault.kind, kind);
        assert!(
            merit.kind == kind.as_merit() || (Kind::LaterMobility..=Kind::Tactics).contains(&kind),
            "{merit:?}"
        );
        for Reason { kind, text, squares, .. } in [fault, merit] {
            let text = Vocabulary::of_newcomer().explain(&text);
            kinds.insert(kind);
            said.push(format!("{kind}: {text} [{}]", join(squares.iter(), " ")));
        }
    }
    assert_eq!(Vec::from_iter(kinds.clone()), Kind::ALL);
    let topics: BTreeSet<Topic> = kinds.into_iter().filter_map(Kind::topic).collect();
    assert_eq!(Vec::from_iter(topics), Topic::ALL[..=Topic::Counting as usize]);
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn an_x_square_that_opens_its_corner_says_so_once() {
    let Example { played, best, .. } = example(
        "x-square ----------XXX----OXXX----OXOXX---XXXOX----XXOOX----XO----------- X
         b2a1b1c8d8e8f8g5b8a2 f8c7g5d8a5e8a4a2a3a6",
    );
    let reasons = against(&played, &best);
    assert!(reasons[0].text.contains("lets White take the a1 corner"), "{reasons:?}");
    assert_eq!(reasons.iter().filter(|reason| reason.text.contains("a1")).count(), 1);
}

#[test]
fn a_corner_taken_with_the_last_move_is_not_blamed() {
    let Example { kind, played, best } = example(
        "counting -OOOOO--XXOOOO-XXXXOOOX-XXOXXXOXXXOOXOOOXXXXXXXXXXXXOXXXXXXXXXXX O
         g2h3h1g1a1 h3g1h1g2",
    );
    let reasons = against(&played, &best);
    assert!(reasons.len() == 1 && reasons[0].kind == kind, "{reasons:?}");
}

#[test]
fn an_ending_too_long_to_follow_is_not_counted_out() {
    let Example { played, best, .. } = example(
        "tactics --XXXXOOX-XXXOOXXXXXOXOOXXXOOOOOXXXXOOOOXXXOXOOO--XXOOOO---X-OOO O
         b1e8c8b8a8b2a1b7a7 b8b7a8a7e8c8b2b1a1",
    );
    assert!(against(&played, &best).iter().all(|reason| reason.kind != Kind::Counting));
}

#[test]
fn a_reply_that_follows_the_best_move_too_is_not_called_the_punishment() {
    let Example { played, best, .. } = example(
        "tactics -------------------X-OO----XXOXX--OOOXX----OOOOO---------------- X
         d7h5h7e3d2e2c4e7c7c6 e2h5h7e3d2f2f7e1h3g2",
    );
    let text = fallback::against(Line::of(&played).unwrap(), Line::of(&best).unwrap()).text;
    assert!(text.starts_with("d7 comes out worse than e2"), "{text}");
}

#[test]
fn a_hint_at_a_corner_speaks_of_that_corner_first() {
    let Example { played, best, .. } = example(
        "corner-taken ----X------OXOX--OOOXO-X--OOXXXX-OOOOXOO--XXXXX---XXXXX--X-O-X-- O
         g3h6d1c1h8a3b6h2e8g8 h8g8e8c8h1h2g3b7f1g1",
    );
    let first = in_favour(&best, &[played]).remove(0).text;
    assert!(first.contains("h8") && first.contains("corner") && !first.contains("h1"), "{first}");
}

#[test]
fn a_hint_does_not_win_a_corner_that_is_there_for_the_taking() {
    let Example { played, best, .. } = example(
        "corner-won --XOO------OOO----OOXOOO-OOOOXO---XXXX-O--OXXOOO------O--------- X
         h4f7d7g5c7d8f1e7e8b5 f7g5h8b5h4c7h7b1c2e7",
    );
    let first = in_favour(&best, &[played]).remove(0).text;
    assert_eq!(first, "The h8 corner can wait. With best play Black still gets it: f7 g5 h8.");
}

#[test]
fn the_manual_defines_every_kind() {
    let page = include_str!("../../../../../docs/coach-reasons.md");
    for kind in Kind::ALL {
        assert!(page.contains(&format!("| `{kind}` |")), "{kind}");
    }
}

pub fn critiques(games: u64, scrutiny: Scrutiny) -> Vec<Critique> {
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
    let text = join(reasons.iter().map(|reason| &reason.text), " ");
    assert!((1..=2).contains(&reasons.len()) && text.is_ascii(), "{text}");
    assert!(reasons.iter().all(|reason| reason.longest() <= LONGEST_TEXT), "{text}");
    assert!(!text.contains(" 1 moves") && !text.contains(" 1 discs"), "{text}");
    assert!(reasons.iter().all(|reason| reason.text.ends_with('.') && !reason.squares.is_empty()));
}

#[test]
fn the_fixed_kinds_mean_what_they_say_and_lines_reach_their_scores() {
    let mut seen = BTreeSet::new();
    for Critique { judgement, best_line, played_line, reasons, .. } in
        critiques(20, Scrutiny::QUICK)
    {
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
fn nineteen_in_twenty_mistakes_get_more_than_a_line() {
    let mut mistakes = critiques(10, Scrutiny::BRISK);
    mistakes.retain(|critique| critique.judgement.is_mistake());
    let explained = mistakes.iter().filter(|each| each.reasons[0].kind != Kind::Tactics).count();
    assert!(
        mistakes.len() > 150 && 20 * explained >= 19 * mistakes.len(),
        "{explained}/{}",
        mistakes.len()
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
    let mut values = |position| Values::of(&mut engine, &position, 6, &Cancel::default()).unwrap();
    let opening = values(Position::default()).reasons;
    assert_eq!((opening[0].kind, opening[0].squares.len()), (Kind::NoChoice, 4));

    let (mut ties, mut restraints) = (0, 0);
    for seed in 0..240 {
        let position = random_position(seed, 1 + (seed % 60) as u8).settled();
        if position.is_over() {
            continue;
        }
        let values = values(position);
        assert_well_formed(&values.reasons);
        if values.reasons[0].text.contains(" holds ") {
            restraints += 1;
            let replies = |square| position.play(square).unwrap().legal_moves().len();
            let fewest = position.legal_moves().iter().map(replies).min();
            assert_eq!(Some(replies(values.scores[0].0)), fewest);
        }
        if values.scores.iter().all(|&(_, score)| score == values.scores[0].1) {
            ties += 1;
            assert_eq!(values.reasons[0].kind.topic(), None);
        }
    }
    assert!(ties > 4 && restraints > 0, "{ties}, {restraints}");
}
