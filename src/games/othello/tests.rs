//! Othello with no screen: games, a lesson, puzzles and a review.

use std::cmp::Ordering;
use std::time::Duration;

use itertools::join;

use super::coaching::puzzle::Difficulty;
use super::coaching::reasons::Reason;
use super::coaching::topic::Topic;
use super::engines::Engines;
use super::game_id::id_of;
use super::learning::attempt::Attempt;
use super::learning::learners::Learners;
use super::learning::lesson_run::LessonRun;
use super::learning::practice::{Practice, Round};
use super::learning::progress::Progress;
use super::learning::puzzle::{self, Parameters, Puzzle, PuzzleKind};
use super::learning::{course, debrief, drills, progress_file};
use super::play::{Command, OthelloPlay, Refusal, Stop, Terms};
use super::settings::{BotChoice, OpponentChoice, Who};
use super::study::Study;
use super::{judging, new_game, ratings, review_files, stats};
use crate::ai::Cancel;
use crate::ai::othello::tests::engine;
use crate::ai::othello::{Level, Limit};
use crate::rules::othello::{ByColor, Color, Game, Position, Square};
use crate::session::stats::Stats;
use crate::session::testing::Headless;
use crate::session::{Refused, SeatId};

fn arcade() -> Headless {
    Headless::new::<OthelloPlay>("othello = { table_megabytes = 1, threads = 1 }")
}

fn engines(arcade: &Headless) -> Engines {
    arcade.session.tools::<OthelloPlay>().clone()
}

fn in_play(arcade: &Headless) -> &OthelloPlay {
    arcade.session.play()
}

fn start_as_black(terms: Terms, arcade: &mut Headless) {
    let sides = ByColor { black: Who::Human, white: Who::Computer };
    let play = new_game::at_this_keyboard(
        sides,
        &BotChoice::Ladder(OpponentChoice::Fixed(Level::new(6).unwrap().into())),
        terms,
        &mut arcade.host,
    );
    arcade.start(play);
}

fn first_move(position: &Position) -> Square {
    position.legal_moves().iter().next().unwrap()
}

fn lose_a_game(arcade: &mut Headless) {
    start_as_black(Terms::default(), arcade);
    while !in_play(arcade).is_over() {
        let square = first_move(&in_play(arcade).game().position());
        arcade.send::<OthelloPlay>(SeatId::FIRST, Command::Place(square)).unwrap();
    }
}

/// As the next run would find it.
fn saved_progress(arcade: &mut Headless) -> Progress {
    arcade.settle();
    *arcade.host.kept_mut() = Learners::default();
    progress_file::load(&mut arcade.host).unwrap();
    Progress::of(&arcade.host).clone()
}

fn results_pages(arcade: &mut Headless) -> String {
    arcade.settle();
    let pages = Stats::new(&arcade.results(), &arcade.host.result_kinds).pages();
    join(pages.into_iter().flat_map(|page| page.lines), "\n")
}

#[test]
fn a_game_is_played_to_its_result() {
    let mut arcade = arcade();
    lose_a_game(&mut arcade);
    let results = arcade.results();
    let games: Vec<_> = stats::finished_games(&results).collect();
    let [(_, finished)] = games[..] else { panic!("{games:?}") };
    assert_eq!(finished.game.play().unwrap().game(), in_play(&arcade).game());
    let record = format!("Othello against {}: won 0, lost 1", in_play(&arcade).opponent().unwrap());
    assert!(results_pages(&mut arcade).contains(&record));
}

#[test]
fn a_refusal_reaches_whoever_gave_the_command() {
    let mut arcade = arcade();
    start_as_black(Terms::default(), &mut arcade);
    let refused = arcade.send::<OthelloPlay>(SeatId::FIRST, Command::Undo);
    assert!(matches!(refused, Err(Refused::ByTheGame(Refusal::NothingToUndo))));
}

#[test]
fn a_clock_that_runs_out_loses_the_game() {
    let mut arcade = arcade();
    start_as_black(Terms { clock: "1".parse().unwrap(), ..Terms::default() }, &mut arcade);
    arcade.send::<OthelloPlay>(SeatId::FIRST, Command::Place("f5".parse().unwrap())).unwrap();
    for _ in 0..60 {
        assert!(!in_play(&arcade).is_over());
        arcade.session.run_clock(arcade.host.now);
        arcade.host.now += Duration::from_secs(1);
        arcade.session.set_time(&arcade.host);
    }
    assert_eq!(in_play(&arcade).stop(), Some(Stop::OutOfTime));
    arcade.settle();
    let results = arcade.results();
    assert_eq!(stats::finished_games(&results).next().unwrap().1.for_black, Some(Ordering::Less));
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_is_completed_once() {
    let mut arcade = arcade();
    let lesson = course::lesson(Topic::Corners).unwrap();
    let mut completions = Vec::new();
    for _ in 0..=lesson.exercises.len() {
        let run = LessonRun::new(lesson, &saved_progress(&mut arcade));
        let mut attempt = run.attempt().unwrap();
        assert_eq!(attempt.hint(), None);
        assert!(!run.keep_score(&attempt, &mut arcade.host));
        let answer = attempt.hint().unwrap();
        attempt.try_move(answer).unwrap();
        if run.keep_score(&attempt, &mut arcade.host) {
            completions.push(run.number());
        }
    }
    assert_eq!(completions, [lesson.exercises.len()]);
    assert_eq!(saved_progress(&mut arcade).lessons_done(), 1);
}

#[test]
fn an_endgame_puzzle_refutes_a_wrong_move_and_has_a_result_once_solved() {
    let mut arcade = arcade();
    let analyst = engines(&arcade).analyst;
    let best = |position: Position| {
        engine(1).search(&position, Limit::Exact, &Cancel::default()).unwrap().best.unwrap()
    };
    let play = |puzzle: &mut Puzzle, square| {
        puzzle.place(square).unwrap();
        puzzle.defend(puzzle.find_defence(&analyst).wait().unwrap());
    };
    let parameters = Parameters::new(PuzzleKind::Random(Difficulty::Easy), &mut arcade.host);
    let start = parameters.generate(&analyst).wait().unwrap().position;
    let mut puzzle = Puzzle::new(start);
    play(&mut puzzle, start.legal_moves().iter().find(|&square| square != best(start)).unwrap());
    assert!(matches!(puzzle.progress(), puzzle::Progress::Refuted { .. }));
    assert!(puzzle.result(parameters).is_none());

    puzzle.retry();
    while *puzzle.progress() == puzzle::Progress::Solving {
        let square = best(puzzle.game().position());
        play(&mut puzzle, square);
    }
    arcade.host.record(&puzzle.result(parameters).unwrap());
    assert!(results_pages(&mut arcade).contains("Puzzles solved: 1 easy, 0 medium"));
}

fn solve(practice: Practice, arcade: &mut Headless) -> Round {
    let mut round = Round::new(practice, &arcade.host);
    let making = round.make_exercise(&engines(arcade), &mut arcade.host).unwrap();
    let mut attempt = Attempt::new(making.wait().unwrap());
    attempt.try_move(attempt.exercise().answers.iter().next().unwrap()).unwrap();
    // The second time must change nothing.
    round.keep_score(&attempt, &mut arcade.host);
    round.keep_score(&attempt, &mut arcade.host);
    round
}

#[test]
fn a_themed_puzzle_counts_once_in_the_progress_and_the_results() {
    let mut arcade = arcade();
    solve(Practice::Puzzles(None), &mut arcade);
    assert_eq!(saved_progress(&mut arcade).puzzle_points, 1);
    assert!(results_pages(&mut arcade).contains("Puzzles solved: 1 easy, 0 medium"));
}

#[test]
fn the_mistakes_of_a_game_come_back_as_exercises() {
    let mut arcade = arcade();
    ratings::load(&mut arcade.host);
    lose_a_game(&mut arcade);
    for _ in 0..2 {
        debrief::catch_up(&engines(&arcade), &mut arcade.host);
        let progress = saved_progress(&mut arcade);
        assert_eq!((progress.games.len(), progress.mistakes.len()), (1, 3));
    }

    let round = solve(Practice::Mistakes, &mut arcade);
    assert_eq!(round.news(), "This one comes back in 3 days.");
    assert_eq!(saved_progress(&mut arcade).due(arcade.host.today()).count(), round.due - 1);
}

#[test]
fn a_review_is_read_back_as_it_was_made_and_a_damaged_one_is_made_again() {
    let mut arcade = arcade();
    lose_a_game(&mut arcade);
    let request = debrief::request(in_play(&arcade), Some(&arcade.host));
    let id = id_of(&request.game);
    let review = engines(&arcade).review(request.clone()).wait().unwrap();
    engines(&arcade).reviews.save(&mut arcade.host);
    arcade.settle();
    assert_eq!(review_files::load(&arcade.host.data, id).as_ref(), Some(&*review));

    let path = arcade.host.data.0.join(format!("reviews/{id}.toml"));
    let text = std::fs::read_to_string(&path).unwrap();
    for damaged in
        [text.replacen("line = \"", "line = \"a1", 1), text.replace("depth = 4", "depth = 60")]
    {
        std::fs::write(&path, damaged).unwrap();
        assert_eq!(review_files::load(&arcade.host.data, id), None);
        assert_eq!(Engines::new(&arcade.host).review(request.clone()).wait().unwrap(), review);
    }
}

#[test]
fn an_exercise_hints_the_reviews_best_move_and_gives_another_good_move_its_own_reason() {
    let mut arcade = arcade();
    lose_a_game(&mut arcade);
    let review = engines(&arcade).review(debrief::request(in_play(&arcade), None)).wait().unwrap();
    let mut others = 0;
    for critique in review.critiques.iter().filter(|each| each.judgement.is_mistake()) {
        let exercise =
            drills::from_a_review(&mut engine(1), critique, String::new(), &Cancel::default())
                .unwrap();
        let best = critique.judgement.best;
        assert_eq!(exercise.best(), Some(best));
        for answer in exercise.answers.iter() {
            let why = exercise.why_right(answer);
            let is_about_it = |reason: &Reason| {
                reason.squares.contains(answer)
                    || reason.demonstration.line.moves()[0].square == answer
            };
            assert!(
                !why.reasons.is_empty() && why.reasons.iter().all(is_about_it),
                "{answer}: {}",
                why.text
            );
            assert_eq!(why.text.contains(&format!("as good as {best}.")), answer != best);
            others += usize::from(answer != best);
        }
    }
    assert!(others > 0);
}

#[test]
fn a_review_finds_the_blunder() {
    let arcade = arcade();
    let game = Game::from_transcript("d3c3b3d2e1d6d7e3f4").unwrap();
    let mut study = Study::new(game.into(), true);
    judging::advance(&mut None, &mut study, &engines(&arcade));
    assert!(study.line().iter().all(|&node| study.is_settled(node)));
    assert!(study.critique(study.line()[7]).unwrap().judgement.is_blunder());
}

#[test]
fn the_defaults_match_the_library() {
    let settings = Headless::new::<OthelloPlay>("").host.config.settings;
    let resources = settings.of::<super::settings::OthelloSettings>().resources();
    assert_eq!(resources, crate::ai::othello::Resources::default());
}

#[test]
fn stored_samples_of_a_review_and_of_two_peoples_progress_open_whole() {
    let mut arcade = arcade();
    let host = &mut arcade.host;
    let game = Game::from_transcript("d3c3b3d2e1d6d7e3f4").unwrap();
    let (folder, id) = (host.data.0.clone(), id_of(&game));
    let review = include_str!("../../../tests/data/review-1.toml");
    std::fs::create_dir(folder.join("reviews")).unwrap();
    std::fs::write(folder.join(format!("reviews/{id}.toml")), review).unwrap();
    std::fs::write(
        folder.join("progress.toml"),
        include_str!("../../../tests/data/progress-2.toml"),
    )
    .unwrap();

    let review = review_files::load(&host.data, id).unwrap();
    let blunder = &review.critiques[7];
    assert_eq!(
        (blunder.judgement.best.to_string().as_str(), blunder.judgement.discs_lost()),
        ("c7", 94)
    );
    assert!(blunder.findability.is_some() && !blunder.reasons.is_empty());

    progress_file::load(host).unwrap();
    let Learners { first, first_name, others } = Learners::of(host);
    assert_eq!((first_name, &others[0].0), (&Some("Ann".into()), &"Bo".into()));
    for (progress, color) in [(first, Color::Black), (&others[0].1, Color::White)] {
        assert_eq!(progress.games[0].accuracy, Some(review.accuracy(color)));
        let reviews: Vec<_> =
            progress.mistakes.iter().map(|each| each.origin.unwrap().review).collect();
        assert_eq!(reviews, [id; 2]);
    }
}
