use super::accuracy::{Accuracy, Stage};
use super::findability::{Findability, Kind};
use super::game_review::{GameReview, Request};
use super::grade::{Grade, Solvers};
use super::puzzle::{Difficulty, generate, of_the_day, perfect_play};
use super::review::{self, Critique, Scrutiny, review};
use super::summary;
use super::values::{Certainty, Finding, Values};
use crate::ai::Cancel;
use crate::ai::othello::tests::{engine, play, random_position, reference, true_score};
use crate::ai::othello::{Engine, Opponent, Rating, Score, book, openings};
use crate::records::othello::position_text;
use crate::rules::othello::{ByColor, Color, Game, Position, Square, Squares};

/// As for two typical players.
fn judged(engine: &mut Engine, game: Game, dealt: usize) -> GameReview {
    let request = Request { game, dealt, ratings: ByColor::from_fn(|_| Some(Rating::TYPICAL)) };
    GameReview::judge(engine, request, &[], Scrutiny::QUICK, &Cancel::default()).unwrap()
}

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
fn a_review_follows_the_likely_lines_to_the_end_unless_they_are_too_many() {
    let open_board = "f5f6d3e3f4g3g7c5h2h8f3g4h3h4b5h1d6g2c4c3f2a6b4e6b2a1b6g1b3c6a7a8f7a3c7e7";
    let open_board = Game::default().followed_by_transcript(open_board).unwrap();
    let mut engine = engine(1);
    let close_game = play(&mut engine, [6, 6], 0);
    let mut judged = |played| {
        Critique::of_move(&mut engine, played, Scrutiny::CLOSE, &Cancel::default()).unwrap()
    };
    let likely = judged(close_game.moves()[38]);
    assert!(likely.played_line.position().is_over() && !likely.judgement.is_exact);
    assert_eq!(judged(open_board.moves()[35]).played_line.moves().len(), 14);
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
        let problem = generate(&mut engine, difficulty, seed, &cancel).unwrap();
        assert_eq!(Difficulty::of(problem.solvers.grade()), difficulty);
        let puzzle = problem.position;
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
    let puzzle = of_the_day(&mut engine(1), 20_261_225, &Cancel::default()).unwrap().position;
    insta::assert_snapshot!(position_text(&puzzle));
}

/// What is made of playing a1 where b1 is best, if a1 loses so much and c1 is good too.
fn kind_of(loss: i32, chances: [f32; 4]) -> Option<Kind> {
    let squares = ["a1", "b1", "c1", "d1"].map(|name| name.parse::<Square>().unwrap());
    let judged = review::Judgement {
        color: Color::Black,
        played: squares[0],
        best: squares[1],
        score: Score::default(),
        loss: Score::whole(loss),
        is_exact: false,
    };
    let chances: Vec<_> = squares.into_iter().zip(chances).collect();
    let is_good = |square| Ok(square == squares[2]);
    Findability::weigh(&judged, Rating::TYPICAL, &chances, is_good).unwrap().map(|each| each.kind)
}

#[test]
fn a_move_is_judged_by_the_chance_of_all_the_good_moves() {
    assert_eq!(kind_of(8, [0.5, 0.02, 0.03, 0.45]), Some(Kind::HardToAvoid));
    assert_eq!(kind_of(8, [0.5, 0.02, 0.28, 0.2]), Some(Kind::Avoidable));
    assert_eq!(kind_of(8, [0.1, 0.02, 0.78, 0.1]), Some(Kind::EasyToAvoid));
    assert_eq!(kind_of(1, [0.04, 0.02, 0.04, 0.9]), Some(Kind::WellFound));
    // The move is obvious, or an obvious one is as good, or it is barely good enough.
    assert_eq!(kind_of(1, [0.9, 0.02, 0.04, 0.04]), None);
    assert_eq!(kind_of(1, [0.04, 0.02, 0.9, 0.04]), None);
    assert_eq!(kind_of(2, [0.04, 0.02, 0.04, 0.9]), None);
}

#[test]
fn a_review_and_the_boards_values_agree_on_how_many_find_a_good_move() {
    let (mut engine, cancel, rating) = (engine(1), Cancel::default(), Rating::TYPICAL);
    let mut kinds = Vec::new();
    for seed in 0..30 {
        let start = random_position(seed, 9).settled();
        let values = Values::of(&mut engine, &start, 9, &cancel).unwrap();
        let truth = values.prediction.chance_of(rating, |square| {
            let (best, score) = (true_score(&start), -true_score(&start.play(square).unwrap()));
            best - score < review::MISTAKE && best.signum() == score.signum()
        });
        for square in start.legal_moves().iter() {
            let game = Game::from_position(start).followed_by([square]);
            let critique = judged(&mut engine, game, 0).critiques.remove(0);
            let on_the_board = Findability::by_values(&critique.judgement, &values, rating);
            assert_eq!(critique.findability, on_the_board);
            assert!(on_the_board.is_some() || !critique.judgement.is_mistake());
            assert!(on_the_board.is_none_or(|each| (each.chance - truth).abs() < 0.02));
            kinds.extend(on_the_board.map(|each| each.kind));
        }
    }
    assert!(kinds.contains(&Kind::EasyToAvoid) && kinds.contains(&Kind::Avoidable));
}

#[test]
fn the_mistakes_within_reach_are_practised_first() {
    let (mut engine, rating) = (engine(1), Rating::TYPICAL);
    let game = play(&mut engine, [1, 5], 1);
    let mut critiques = judged(&mut engine, game, 0).critiques;
    let by_weight = summary::mistakes(&critiques, Color::Black);
    let mut set = |number: usize, kind, chance| {
        critiques[number - 1].findability = Some(Findability { kind, rating, chance });
    };
    for moment in &by_weight {
        set(moment.number, Kind::HardToAvoid, 0.01);
    }
    set(by_weight[2].number, Kind::EasyToAvoid, 0.9);
    let practised = summary::worth_practising(&critiques, Color::Black);
    assert_eq!(practised[0].number, by_weight[2].number);
    let answers: Squares = practised.iter().map(|moment| moment.critique.judgement.best).collect();
    assert_eq!(answers.len(), 3);
    let habit = summary::habit(&critiques, Color::Black);
    assert!(
        practised
            .iter()
            .flat_map(|moment| &moment.critique.reasons)
            .any(|reason| reason.kind.topic() == habit)
    );
    assert_eq!(practised.len(), 3);
}

#[test]
fn a_players_best_move_is_their_own_good_one_and_the_rarest_if_any_is_rare() {
    let mut engine = engine(1);
    let mut rare = 0;
    for seed in 0..6 {
        let game = play(&mut engine, [9, 9], seed);
        let review = judged(&mut engine, game, 0);
        for color in Color::BOTH {
            let finest = &review.critiques[review.finest[color].unwrap()];
            assert!(finest.judgement.color == color && !finest.judgement.is_mistake());
            assert!(finest.before().legal_moves().len() > 1);
            let own = review.critiques.iter().filter(|each| each.judgement.color == color);
            for find in
                own.filter_map(|each| each.findability).filter(|each| each.kind == Kind::WellFound)
            {
                assert!(finest.findability.unwrap().chance <= find.chance);
                rare += 1;
            }
        }
    }
    assert!(rare > 0);
}

#[test]
fn accuracy_counts_the_choices_of_each_third_that_were_no_mistakes() {
    let mut engine = engine(1);
    let game = play(&mut engine, [1, 5], 1);
    let review = judged(&mut engine, game, 8);
    let accuracy = review.accuracy(Color::Black);
    for (stage, moves) in Stage::ALL.into_iter().zip([8..20, 20..40, 40..60]) {
        let of_stage = review.critiques.iter().take(moves.end).skip(moves.start);
        let choices: Vec<_> = of_stage
            .filter(|each| {
                each.judgement.color == Color::Black && each.before().legal_moves().len() > 1
            })
            .collect();
        let good = choices.iter().filter(|each| !each.judgement.is_mistake()).count();
        assert_eq!(<[u32; 2]>::from(accuracy[stage]), [good as u32, choices.len() as u32]);
    }
    assert!(accuracy.overall().percent() < review.accuracy(Color::White).overall().percent());
    assert_eq!(Accuracy::default().overall().to_string(), "-");
}

#[test]
fn the_values_of_a_reviewed_position_keep_its_costs_and_its_best_move() {
    let (mut engine, cancel) = (engine(1), Cancel::default());
    let game = play(&mut engine, [1, 2], 3);
    for critique in judged(&mut engine, game, 0).critiques {
        let values = Values::agreeing_with(&mut engine, &critique, &cancel).unwrap();
        let judged = critique.judgement;
        let shown =
            |square| values.scores.iter().find(|each| each.0 == square).unwrap().1.rounded();
        assert_eq!(values.best(), Some(judged.best));
        assert_eq!(shown(judged.best) - shown(judged.played), judged.discs_lost());
        assert!(values.scores.is_sorted_by_key(|(_, score)| -score.rounded()));
        assert_eq!(values.good_moves().contains(judged.played), !judged.is_mistake());
        assert!(values.critiques.contains(&critique));
    }
}

#[test]
fn a_puzzles_rating_is_where_its_answer_comes_to_be_found_half_the_time() {
    let mut engine = engine(1);
    let mut grades = Vec::new();
    for seed in 0..60 {
        let position = random_position(seed, 20).settled();
        let prediction = engine.predict(&position, &Cancel::default()).unwrap();
        for answer in position.legal_moves().iter() {
            let is_found = |points: u16| {
                prediction.chance_of(Rating::nearest(points.into()), |each| each == answer) >= 0.5
            };
            let solvers = Solvers::of(answer, &prediction);
            if let Solvers::From(rating) = solvers {
                assert!(is_found(rating.points()) && !is_found(rating.points() - 50));
            }
            grades.push(solvers.grade().number());
        }
    }
    assert!(grades.contains(&1) && grades.contains(&10));
    assert!(grades.iter().any(|grade| (4..=7).contains(grade)));
    let ends = [Opponent::WEAKEST.rating(), *Rating::TOURNAMENT.end()];
    assert_eq!(ends.map(|rating| Solvers::From(rating).grade()), [1, 10].map(Grade::clamped));
}

#[test]
fn the_other_moves_are_left_unproved_once_the_best_is_exact() {
    let (mut engine, cancel, position) = (engine(1), Cancel::default(), random_position(4, 19));
    let first_two =
        |values: &Values| [0, 1].map(|rank| values.is_left_unproved(values.scores[rank].0));
    let estimates = Values::of(&mut engine, &position, 4, &cancel).unwrap();
    assert_eq!(first_two(&estimates), [false, false]);

    let (square, score) = estimates.scores[0];
    let finding = Finding { square, score, certainty: Certainty::Exact, is_best: true };
    let partly = estimates.with_finding(&mut engine, &position, finding, &cancel).unwrap();
    assert_eq!(first_two(&partly), [false, true]);
}
