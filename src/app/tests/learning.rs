//! The course, the player's own mistakes, graded puzzles and the page of progress.

use std::fs;

use super::*;
use crate::ai::Cancel;
use crate::ai::othello::{Engine, Resources};
use crate::games::othello::coaching::grade::Grade;
use crate::games::othello::coaching::review::Scrutiny;
use crate::games::othello::coaching::themed::{self, THEMES};
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::course;
use crate::games::othello::learning::progress::Progress;
use crate::rules::othello::Square;

const LEARN: &str = "l @Learn";

fn stored(player: &Player) -> Progress {
    player.learners().first
}

#[test]
fn every_lesson_can_be_finished_with_all_its_text_in_view_and_stays_done() {
    let mut player = Player::new(NO_ANIMATION);
    player.press(LEARN);
    let sees_all = |player: &mut Player, text: &str| {
        assert!(player.side().contains(text), "no {text:?} in\n{}", player.screen());
    };
    for lesson in course::lessons() {
        player.press("j enter");
        for slide in &lesson.demonstration {
            sees_all(&mut player, &slide.text);
            player.press("enter");
        }
        for exercise in &lesson.exercises {
            sees_all(player.press("i"), &exercise.hint);
            sees_all(&mut player, &exercise.question);
            sees_all(player.press("i").wait(1000).press("enter"), &exercise.explanation.text);
            player.wait(1000).press("enter");
        }
        player
            .sees("A fresh position")
            .press("i i")
            .wait(1000)
            .press("enter")
            .sees("Another one")
            .press("esc");
    }
    assert_eq!(player.result_count(), 0);
    player
        .restart()
        .press(LEARN)
        .sees("16 of 16 lessons done")
        .sees(&format!("Next: play {}", RatingHistory::default().even_opponent()));
}

#[test]
fn the_page_shows_the_whole_course_and_leads_straight_to_a_lessons_practice() {
    let mut player = Player::new(NO_ANIMATION);
    player.press(LEARN).sees("Next: lesson 1").sees("Your mistakes").sees("grade 1/10");
    for lesson in course::lessons() {
        player.sees(&format!("{} {}", lesson.topic.number(), lesson.title));
    }
    let first = player.press("j l").sees("move that flips").screen();
    player.press("i i").wait(1000).press("enter").wait(1000).press("enter").sees("move that flips");
    assert_ne!(player.screen(), first);
}

#[test]
fn a_nudged_puzzle_is_solved_and_a_revealed_one_is_not() {
    for (open, before_answer) in [(">For_you enter", "Play "), ("enter", "Best is ")] {
        let open = format!("l >Puzzles enter {open}");
        let mut shown = Player::new(NO_ANIMATION);
        let mut nudged = Player::new(NO_ANIMATION);
        shown.press(&open);
        nudged.press(&open);
        while !shown.screen().contains("Next puzzle") {
            assert!(!shown.press("i").screen().contains("Best is "));
            let screen = shown.press("i").screen();
            let answer: Square = screen.rsplit_once(before_answer).unwrap().1[..2].parse().unwrap();
            let (right, down) = (answer.column().into(), answer.row().into());
            let keys =
                format!("{}{}{}enter", "k h ".repeat(7), "l ".repeat(right), "j ".repeat(down));
            shown.press(&keys).settle();
            nudged.press("i").press(&keys).settle();
        }
        shown.sees("does not count as solved");
        assert_eq!((shown.result_count(), nudged.result_count()), (0, 1));
    }
}

#[test]
fn without_legal_moves_no_exercise_shows_them() {
    let lesson = format!("{LEARN} j j l");
    let puzzles = ["l >Puzzles enter enter", "l >Puzzles enter >For_you enter"];
    for open in puzzles.into_iter().chain([&lesson, "l @Opening_practice / t i g e r enter enter"])
    {
        let [shown, hidden] = [true, false].map(|shows| {
            let mut player = Player::new(&format!("othello.legal_moves = {shows}"));
            let before = player.press(open).settle().buffer((80, 24));
            let has_dots = text_of(&before).contains(" ▃▃ ");
            (has_dots, player.press("tab").buffer((80, 24)) != before)
        });
        assert_eq!([shown, hidden], [(true, true), (false, false)], "{open}");
    }
}

#[test]
fn a_wrong_answer_is_played_out_and_a_lesson_goes_on_where_it_stopped() {
    let lesson = course::lesson(Topic::DangerSquares).unwrap();
    let exercise = &lesson.exercises[0];
    let legal = exercise.position.legal_moves();
    let wrong = legal.iter().find(|&square| !exercise.answers.contains(square)).unwrap();
    let open =
        format!("{LEARN} >X-_and_C-squares enter {}", "l ".repeat(lesson.demonstration.len()));

    let mut player = Player::new("");
    player.press(&open).play(&wrong.to_string()).sees(&format!("Not {wrong}: it costs"));
    player.sees(&format!("Played out: {wrong}.")).settle().sees(&format!("Played out: {wrong}, "));
    assert!(stored(&player).lessons.is_empty());
    player.press("enter").play(&exercise.answers.iter().next().unwrap().to_string()).sees("Yes, ");
    player.restart().press(&open).sees("Exercise 2 of");
}

#[test]
fn a_games_mistakes_come_back_with_the_answer_hidden_until_they_are_answered() {
    let mut player = Player::new(NO_ANIMATION);
    player.play_badly();
    let after_game = stored(&player);
    assert_eq!((after_game.games.len(), after_game.mistakes.len()), (1, 3));

    player.press("esc").press(LEARN).sees("3 due").sees("Last game ").sees("Next: your mistakes");
    assert_eq!(stored(&player), after_game);
    player.press("enter");
    for mistake in &after_game.mistakes {
        assert!(!player.sees("in your game of").screen().contains("Best"));
        let number = mistake.origin.unwrap().number;
        let words = player.side();
        assert!(
            words.contains(&format!("at move {number} you played {}.", mistake.played.square)),
            "{words}"
        );
        player.play(&mistake.played.square.to_string()).sees("it costs").wait(1000).press("enter");
        player.press("i i").wait(1000).press("enter").sees("comes back tomorrow");
        player.wait(1000).press("enter");
    }
    player.sees("none due").sees("Next: lesson");
}

#[test]
fn a_game_that_has_only_a_result_is_gone_over_at_the_next_start() {
    let mut player = Player::new(NO_ANIMATION);
    player.play_badly();
    let expected = stored(&player);
    let forget = |data: DataDir| fs::remove_file(data.0.join("progress.toml")).unwrap();
    let mut player = player.restart_after(forget);
    assert_eq!(stored(player.wait(0).sees("3 exercises due")), expected);
}

#[test]
fn puzzles_get_harder_after_clean_answers_and_two_arcades_share_the_progress() {
    let mut first = Player::new(NO_ANIMATION);
    let mut second = first.beside();
    for player in [&mut first, &mut second] {
        // A third arcade with the same seed finds out the answer.
        let mut scout = Player::new(NO_ANIMATION);
        let open = "l >Puzzles enter >For_you enter";
        let screen = scout.press(open).press("i i").screen();
        let answer = &screen.split_once("Play ").unwrap().1[..2];
        player.press(open).sees("Your grade: 1 of 10").play(answer).sees("Right at the first try");
    }
    assert_eq!(first.result_count(), 2);
    first.restart().press("l >Puzzles enter").sees("grade 2");
}

#[test]
fn each_theme_has_puzzles_whose_first_reason_is_the_theme() {
    let mut engine = Engine::new(Resources { threads: 1.try_into().unwrap(), table_megabytes: 1 });
    for (seed, theme) in (0..).zip(THEMES) {
        let grade = Grade::clamped(seed + 1);
        let cancel = Cancel::default();
        let (position, values) = themed::generate(
            &mut engine,
            Some(theme),
            grade,
            seed.into(),
            Scrutiny::QUICK,
            &cancel,
        )
        .unwrap();
        assert_eq!(values.reasons[0].kind.topic(), Some(theme));
        assert!((values.scores[0].1 - values.scores[1].1).rounded() >= 4);
        let [best, next] = [0, 1].map(|rank| values.scores[rank].1.rounded());
        if position.empties() > 16 {
            assert!(best >= -10 && next <= 10, "{theme}: {best} and {next}");
        } else {
            assert!(best >= 0 && next <= 0, "{theme}: {best} and {next}");
        }
        assert_eq!(position.empties() > 16, !matches!(theme, Topic::Parity | Topic::Counting));
    }
}

#[test]
fn a_higher_grade_gets_a_puzzle_that_fewer_players_solve() {
    let mut engine = Engine::new(Resources { threads: 1.try_into().unwrap(), table_megabytes: 1 });
    let (theme, cancel) = (Some(Topic::Counting), Cancel::default());
    let [easy, hard] = [1, 7].map(Grade::clamped).map(|grade| {
        let made = themed::generate(&mut engine, theme, grade, 0, Scrutiny::QUICK, &cancel);
        made.unwrap().1.solvers().unwrap().grade()
    });
    assert!(easy < hard, "{easy:?} and {hard:?}");
}

#[test]
fn stored_progress_opens_whole_and_a_damaged_or_newer_file_is_kept() {
    let sample = include_str!("../../../tests/data/progress-1.toml");
    let with_file = |text: &str| {
        let write = |data: DataDir| fs::write(data.0.join("progress.toml"), text).unwrap();
        Player::new("").restart_after(write)
    };
    let mut player = with_file(sample);
    player
        .press(LEARN)
        .sees("1 of 16 lessons done")
        .sees("2 of 4")
        .sees("1 due")
        .sees("grade 3/10");
    let before = stored(&player);
    assert_eq!(before.games.last().unwrap().discs_lost, 48);
    player.press(">Puzzles enter >For_you enter i");
    let rewritten = fs::read_to_string(player.data().0.join("progress.toml")).unwrap();
    assert!(rewritten.starts_with("version = 2"), "{rewritten}");
    assert_eq!(Progress { puzzle_points: before.puzzle_points, ..stored(&player) }, before);

    let mut player = with_file(&sample.replace("\"g2\"", "\"d4\""));
    player.sees_wrapped("progress.toml.damaged");

    let newer = sample.replace("version = 1", "version = 3");
    let mut player = with_file(&newer);
    player.press("esc l >Puzzles enter >For_you enter i").sees("Progress not saved");
    assert_eq!(fs::read_to_string(player.data().0.join("progress.toml")).unwrap(), newer);
}
