//! Othello in a narrow window.

use super::*;
use crate::app::tests::guests::{OTHELLO, hosting};
use crate::games::othello::learning::course;

#[test]
fn its_screens_fit() {
    check_screens(&[
        "help",
        "othello_setup",
        "othello",
        "othello_prompt",
        "othello_result",
        "othello_picker",
        "othello_review",
        "othello_variation",
        "explorer",
        "othello_look_back",
        "othello_retry",
        "my_games",
        "othello_timed",
        "openings",
        "opening_practice",
        "learn",
        "lesson",
        "exercise",
        "themed_puzzle",
        "puzzles",
        "puzzle",
    ]);
}

#[test]
fn the_position_editor_waits_for_a_wider_window() {
    check_wide_screens(&["othello_editor"]);
}

#[test]
fn a_game_is_played_with_hints_and_the_coach_and_then_gone_over() {
    let mut findings = Findings::default();
    let mut player = Player::new(NO_ANIMATION);
    player.narrow().press("enter").play("a1").sees("flip nothing");
    for turn in 0.. {
        if player.settle().result_count() > 0 {
            break;
        }
        findings.follow("a game", &mut player, ["tab", "i w esc", "c tab", "tab c"][turn % 4]);
        findings.follow("a move", player.wait(1000), "space");
    }
    player.wait(1000).sees("[Review]").sees("Accuracy");
    findings.walk("the review", player.press("v").sees("Opening"), "down");
    findings.walk("every move", player.press("v").sees_wrapped("Better is"), "right");
    player.press("esc home enter");
    while findings.check("a retry", || player.screen()).contains(" again, ") {
        findings.follow("its answer", &mut player, "tab space");
        player.wait(1000).press("u i i").wait(1000).press("enter");
        findings.check("its answer", || player.screen());
        player.wait(1000).press("enter");
    }
    findings.walk("the page", player.press("esc esc tab enter").sees("Last game"), "down");
    findings.assert_none();
}

#[test]
fn every_lesson_is_whole() {
    let mut findings = Findings::default();
    let mut player = Player::new(NO_ANIMATION);
    player.narrow().press("tab enter");
    for lesson in course::lessons() {
        findings.follow(
            &lesson.title,
            &mut player,
            &format!("j enter {}", "l ".repeat(lesson.demonstration.len())),
        );
        for exercise in &lesson.exercises {
            let wrong = exercise
                .position
                .legal_moves()
                .iter()
                .find(|&square| !exercise.answers.contains(square));
            findings.check(&lesson.title, || {
                player.play(&wrong.unwrap().to_string()).sees("Try again").screen()
            });
            findings.follow(&lesson.title, player.wait(1000), "u i i");
            findings.follow(&lesson.title, player.wait(1000), "enter");
            findings.follow(&lesson.title, player.sees("Yes, ").wait(1000), "enter");
        }
        player.press("esc");
    }
    findings.assert_none();
}

#[test]
fn a_click_plays_the_square_under_it_on_the_large_board_and_on_the_small() {
    for (keys, f5) in [("enter", (24, 10)), ("enter i", (18, 6))] {
        let mut player = Player::new(&format!("{NO_ANIMATION}othello.white = 'human'"));
        player.narrow().press(keys).screen();
        player.mouse(MouseEventKind::Down(MouseButton::Left), f5.0, f5.1);
        assert_eq!(player.othello_moves(), "f5", "{keys}");
    }
}

#[test]
fn a_guest_plays_to_the_end_and_looks_back() {
    let mut findings = Findings::default();
    let mut host = hosting(OTHELLO, "");
    host.narrow().admit(1, 1);
    for (number, square) in "d3 c3 b3 d2 e1 d6 d7 e3 f4".split(' ').enumerate() {
        if number % 2 == 0 {
            host.play(square);
        } else {
            host.guest(1).enter("/", square);
        }
        findings.check("the host", || host.settle().screen());
        findings.check("the guest", || host.guest(1).screen());
    }
    findings.check("the review", || host.wait(1000).guest(1).press("v").sees("Move 8").screen());
    findings.assert_none();
}
