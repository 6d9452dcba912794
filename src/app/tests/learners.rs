//! Each person's own lessons, exercises and puzzle grade.

use std::fs;

use super::*;

#[test]
fn somebody_alone_is_never_asked_or_told_who_they_are() {
    let mut player = Player::new(NO_ANIMATION);
    let page = player.play_badly().press("esc tab enter").screen();
    assert!(!page.contains("Learner") && !page.contains("You ·"), "{page}");
}

#[test]
fn a_childs_mistakes_are_not_the_parents() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("tab enter /").paste("Mira").press("enter").sees("Mira · 0 of 16").press("esc");
    player.sees("Next for Mira").play_badly();

    let mut player = player.restart();
    player.sees("3 exercises due").press("n").sees("Mira · 3 to go").press("esc");
    player.press("tab enter").sees("3 due").press(">Learner right").sees("You · 0 of 16");
    player.sees("none due").sees("Finish a game to get").press("esc").sees("lesson 1 of 16");
    player.press("tab tab tab enter enter").sees("Mira's moves").sees("Mira played");
    let learners = player.learners();
    assert!(learners.first.mistakes.is_empty() && learners.others[0].1.mistakes.len() == 3);
}

#[test]
fn earlier_progress_is_the_first_persons_and_goes_with_their_new_name_only_if_they_say_so() {
    let sample = include_str!("../../../tests/data/progress-1.toml");
    let with_sample = |config| {
        Player::new(config)
            .restart_after(|data| fs::write(data.0.join("progress.toml"), sample).unwrap())
    };
    let mut player = with_sample("players.names = ['Ann', 'Bo']");
    player.press("tab enter").sees("Ann · 1 of 16").press(">Learner right").sees("Bo · 0 of 16");

    for (answer, lessons) in [("y", "Cy · 1 of 16"), ("n", "Cy · 0 of 16")] {
        let mut player = with_sample("");
        player.press("l >Black /").paste("Cy").press("enter").sees("a new name for you?");
        player.press(answer).press(">Learn enter").sees(lessons);
        player.press(">Puzzles enter >For_you enter i");
        player.restart().press("tab enter").sees(lessons);
    }
}

#[test]
fn two_named_people_each_get_their_own_side_of_a_game() {
    let mut player = Player::new(&format!("{NO_ANIMATION}players.names = ['Ann', 'Bo']"));
    player.press("l >White l enter").play("d3 c3 b3 d2 e1 d6 d7 e3 f4");
    let learners = player.learners();
    let (name, second) = &learners.others[0];
    assert_eq!((name.as_str(), second.games.len(), learners.first.games.len()), ("Bo", 1, 1));
    let is_white = |mistake: &crate::games::othello::learning::progress::Mistake| {
        mistake.played.before.turn() == crate::rules::othello::Color::White
    };
    assert!(!second.mistakes.is_empty() && second.mistakes.iter().all(is_white));
    assert!(!learners.first.mistakes.iter().any(is_white));
}

#[test]
fn an_unfinished_game_says_whose_it_is_and_a_first_game_is_explained_to_each_person() {
    let mut player = Player::new(NO_ANIMATION);
    player.play_badly().press("esc tab enter /").paste("Mira").press("enter esc home enter");
    player.sees("would trap").play("f5").settle().press("esc").sees("Mira, 3 to 3");
    player.press("tab enter >Learner right esc").sees("Next for you");
    player.press(">Othello enter").sees("(Mira, 3 to 3)");
}
