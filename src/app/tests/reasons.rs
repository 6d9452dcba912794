//! Watching a reason play out, and the words that it is told in.

use super::*;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::course;

/// White's b2 is a mistake.
const X_SQUARE: &str = "d3c3b3b2b1";

#[test]
fn a_hints_reason_plays_out_and_leaves_the_game_as_it_was() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("enter").play("f5").settle();
    assert!(!player.screen().contains("w watch"));
    assert!(!player.press("w").screen().contains("played out"));
    let before = player.press("i").settle().sees("w watch").screen();
    let moves = player.othello_moves();
    player.press("w").sees("Reason 1 of").sees("There it is").press("esc").settle();
    assert_eq!((player.screen(), player.othello_moves()), (before, moves));
}

#[test]
fn a_reviews_reason_plays_move_by_move_and_stops_where_the_thing_happens() {
    let mut player = Player::new("");
    player.press("l").paste("d3c3b3d2e1d6d7e3f4").settle();
    assert!(!player.screen().contains("w watch"));
    let before = player.press("l l l l l l l").settle().sees("loses every White disc").screen();
    player.press("w").sees("the position before the move").wait(1200).sees("Played out: e3.");
    assert!(!player.screen().contains("There it is"));
    player.wait(1200).sees("Played out: e3, f4.").sees("There it is");
    player.press("h").sees("Played out: e3.");
    assert_eq!(player.press("esc").settle().screen(), before);
}

#[test]
fn a_word_is_explained_until_its_lesson_is_done() {
    let review =
        |player: &mut Player| player.press("l").paste(X_SQUARE).settle().press("l l l").screen();
    assert!(review(&mut Player::new(NO_ANIMATION)).contains("X-square (diagonally next to"));

    let mut player = Player::new(NO_ANIMATION);
    let lesson = course::lesson(Topic::DangerSquares).unwrap();
    player
        .press("l @Learn >X-_and_C-squares enter")
        .press(&"l ".repeat(lesson.demonstration.len()));
    for exercise in &lesson.exercises {
        player.play(&exercise.answers.iter().next().unwrap().to_string()).wait(1000).press("enter");
    }
    let screen = review(&mut player.restart());
    assert!(screen.contains("b2 is an X-square, and"), "{screen}");
}
