//! The way from a first launch: the first moves, the result's offer, and the menu's next step.

use std::fs;

use super::*;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::course;

#[test]
fn the_first_moves_of_a_first_game_say_what_flips_and_why_and_later_games_do_not() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("enter").sees("would trap ").sees("between it and the black disc on ");
    player.play("f5").settle().sees("between it and the white disc on ").sees("would trap ");
    player.press("e y").wait(1000).press("esc enter").play("f5").settle().sees("would flip");
    assert!(!player.screen().contains("between it"));
}

#[test]
fn a_lost_game_offers_the_lesson_that_it_called_for() {
    let mut player = Player::new(NO_ANIMATION);
    player.play_badly();
    let lesson = course::lesson(player.learners().first.games[0].habit.unwrap()).unwrap();
    player.sees(&format!("This game's lesson is \"{}\"", lesson.title));
    player
        .press("@[Lesson]")
        .sees(&format!("Lesson {}", lesson.topic.number()))
        .sees("Demonstration");
}

fn win(player: &mut Player) {
    let mut engine = crate::ai::othello::tests::engine(1);
    while player.settle().result_count() == 0 {
        let position = player.saved::<OthelloPlay>().unwrap_or_default().game().position();
        let best = engine.search(
            &position,
            crate::ai::othello::Limit::Depth(4),
            &crate::ai::Cancel::default(),
        );
        player.play(&best.unwrap().best.unwrap().to_string());
    }
}

#[test]
fn a_win_with_help_offers_nobody_weaker_and_nobody_much_stronger() {
    let mut player = Player::new(&format!("{NO_ANIMATION}othello.level = 2"));
    win(player.press("enter i"));
    player.wait(1000).sees("▸Play Mouse again◂").does_not_see("much stronger");
}

#[test]
fn a_first_win_offers_a_much_stronger_opponent() {
    let mut player = Player::new(NO_ANIMATION);
    win(player.press("enter"));
    player.wait(1000).sees("is much stronger").press("l enter").settle();
    let stronger = player.saved::<OthelloPlay>().unwrap().opponent().unwrap();
    assert!(stronger.rating() - RatingHistory::default().even_opponent().rating() >= 600);
}

#[test]
fn the_menu_offers_exercises_then_lessons_then_the_days_puzzle_and_then_nothing() {
    let mut player = Player::new(NO_ANIMATION);
    player.sees("Next in Othello  lesson 1 of 16").press("n").sees("Lesson 1").press("esc");
    let mut player = {
        player.play_badly();
        player.restart()
    };
    player.sees("3 exercises due").sees("▸ Othello").press("n").sees("3 to go today");

    let done = itertools::join(Topic::ALL.iter().map(|topic| format!("{topic} = 4")), ", ");
    let file = format!(
        "version = 1\npuzzle_points = 0\nmistakes_learnt = 0\ngames = []\nmistakes = []\nlessons = {{ {done} }}"
    );
    let mut player = Player::new(NO_ANIMATION)
        .restart_after(|data| fs::write(data.0.join("progress.toml"), file).unwrap());
    player.sees("today's puzzle").press("n");
    while !player.screen().contains("Next puzzle") {
        player.press("i i").wait(1000).press("enter").settle();
    }
    assert!(!player.restart().screen().contains("Next in Othello"));
}

#[test]
fn a_finished_lesson_leads_on_to_the_next_with_one_key() {
    let mut player = Player::new(NO_ANIMATION);
    let lesson = course::lesson(Topic::Flipping).unwrap();
    player.press("n").press(&"l ".repeat(lesson.demonstration.len()));
    for exercise in &lesson.exercises {
        assert!(!player.screen().contains("next lesson"));
        player.play(&exercise.best().unwrap().to_string()).wait(1000).press("enter");
    }
    player.sees("A fresh position").sees("n next lesson").press("n").sees("Lesson 2");
}

#[test]
fn othellos_shortcuts_are_in_sight_and_open_by_key_or_click() {
    let shortcuts = [
        ("Learn", "The course"),
        ("Puzzles", "Puzzle of the day"),
        ("My games", "Each game that you finish"),
        ("Invite", "with friends"),
    ];
    for (tabs, (label, opened)) in (1..).zip(shortcuts) {
        Player::new("").sees(label).press(&"tab ".repeat(tabs)).press("enter").sees(opened);
        Player::new("").click(label, (80, 24)).sees(opened);
    }
    let mut player = Player::new("");
    player.press("enter space esc").sees("▸ Continue Othello").sees("My games");
    player.press("tab down").sees("▸ Continue Othello");
    assert!(!player.press(">Pig").screen().contains("My games"));
}

#[test]
fn the_result_and_the_menu_offer_the_same_opponent() {
    let mut player = Player::new(NO_ANIMATION);
    for _ in 0..3 {
        let result = player.play_badly().screen();
        let offered = result.split_once("Play ").unwrap().1.split(' ').next().unwrap();
        player = player.restart();
        player.sees(&format!("vs {offered} ("));
    }
}

#[test]
fn a_move_can_be_typed_in_the_days_puzzle() {
    let mut player = Player::new(NO_ANIMATION);
    let screen = player.press("tab tab enter enter i i").settle().screen();
    let answer = &screen.split_once("Best is ").unwrap().1[..2];
    player.press("esc enter").play(answer).settle().sees("That is the move!");
}
