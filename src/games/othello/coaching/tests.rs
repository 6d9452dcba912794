use super::puzzle::{Difficulty, generate, perfect_play};
use super::review::{self, Scrutiny, review};
use crate::ai::Cancel;
use crate::ai::othello::tests::{engine, play, random_position, reference, true_score};
use crate::ai::othello::{Engine, Score, book, openings};
use crate::records::othello::position_text;
use crate::rules::othello::{Color, Game, Position, Square};

#[test]
fn a_review_of_an_ending_accounts_for_every_disc() {
    let mut engine = engine(1);
    let start = random_position(3, 10).settled();
    let mut game = Game::from_position(start);
    while let Some(square) = game.position().legal_moves().iter().next() {
        game.play(square).unwrap();
    }
    let mut swing = 0;
    let count = |_, review::Critique { judgement: judged, .. }| {
        swing +=
            if judged.color == start.turn() { -judged.discs_lost() } else { judged.discs_lost() }
    };
    review(&mut engine, &game, Scrutiny::CLOSE, &Cancel::default(), count).unwrap();
    assert_ne!(swing, 0);
    assert_eq!(
        true_score(&start) + swing,
        game.position().with_turn(start.turn()).board().final_margin()
    );
}

fn judgements(engine: &mut Engine, game: &Game) -> Vec<review::Judgement> {
    let mut judgements = Vec::new();
    let note = |index, review::Critique { judgement: judged, .. }| {
        // The review screen resumes a paused review by this order.
        assert_eq!(index + judgements.len() + 1, game.moves().len());
        judgements.insert(0, judged);
    };
    review(engine, game, Scrutiny::QUICK, &Cancel::default(), note).unwrap();
    judgements
}

#[test]
fn symmetric_moves_have_one_value_and_one_judgement() {
    let mut engine = engine(1);
    // The symmetries that undo themselves: four reflections and the half turn.
    for (seed, symmetry) in (0..).zip([1, 2, 3, 4, 7]) {
        let half = random_position(seed, 40);
        let position = Position::from_fn(Color::Black, |square| {
            half.disc(square.min(square.transformed(symmetry)))
        });
        let scores = engine.score_moves(&position, 8, &Cancel::default()).unwrap();
        assert!(scores.len() > 1);
        for &(square, score) in &scores {
            let image = square.transformed(symmetry);
            assert!(scores.contains(&(image, score)), "{square} and {image} in {scores:?}");
            let [one, other] = [square, image].map(|square: Square| {
                let mut game = Game::from_position(position);
                game.play(square).unwrap();
                judgements(&mut engine, &game)[0]
            });
            assert_eq!((one.score, one.loss), (other.score, other.loss));
        }
    }
}

#[test]
fn an_estimate_does_not_depend_on_how_the_game_went_on() {
    let mut engine = engine(1);
    let game = play(&mut engine, [3, 2], 1);
    let mut scores = |game: &Game| -> Vec<Score> {
        judgements(&mut engine, game).iter().map(|judged| judged.score).collect()
    };
    let whole = scores(&game);
    for moves in [1, 10, 25, 45] {
        assert_eq!(scores(&game.truncated(moves)), whole[..moves]);
    }
}

#[test]
fn a_review_sees_a_transposition_that_the_search_values_apart() {
    let mut engine = engine(1);
    let is_acquitted = |seed| {
        let start = Game::from_position(random_position(seed, 44));
        let best = engine.continued(start.clone(), 6, &Cancel::default()).unwrap().truncated(3);
        let swapped = start.followed_by(best.moves().iter().rev().map(|played| played.square));
        let mut first_loss = |game: &Game| judgements(&mut engine, game)[0].discs_lost();
        swapped.position() == best.position()
            && first_loss(&swapped.truncated(1)) > 0
            && first_loss(&swapped) == 0
    };
    // Which positions the search values apart depends on the weights, so the test looks for one.
    assert!((0..2000).any(is_acquitted));
}

#[test]
fn a_review_blames_no_opening_move_more_than_the_book_does() {
    let mut engine = engine(1);
    for opening in openings::all() {
        let line = opening.line.transformed(3);
        for (played, judged) in line.moves().iter().zip(judgements(&mut engine, &line)) {
            let most = book::loss(&played.before, played.square);
            assert!(most.is_none_or(|most| judged.loss <= most), "{judged:?}");
        }
    }
    let diagonal = Game::from_transcript("d3c3").unwrap();
    assert!(!judgements(&mut engine, &diagonal)[1].is_mistake());
}

#[test]
fn a_puzzle_has_one_winning_move_and_perfect_play_wins_it() {
    let mut engine = engine(1);
    let cancel = Cancel::default();
    for (seed, &difficulty) in (0..).zip(Difficulty::ALL) {
        let puzzle = generate(&mut engine, difficulty, seed, &cancel).unwrap();
        let wins = |&square: &_| reference(&puzzle.play(square).unwrap(), -1, 1) <= 0;
        assert_eq!(
            (puzzle.empties(), puzzle.legal_moves().iter().filter(wins).count()),
            (difficulty.empties(), 1)
        );
        assert_eq!(
            perfect_play(&mut engine, puzzle, &cancel).unwrap().position().leader(),
            Some(puzzle.turn())
        );
    }
}

#[test]
fn the_puzzle_of_a_day_never_changes() {
    let puzzle =
        generate(&mut engine(1), Difficulty::Medium, 20_261_225, &Cancel::default()).unwrap();
    insta::assert_snapshot!(position_text(&puzzle));
}
