//! Looking back on a game, and that every screen has the same judgement of it.

use std::fs;

use super::*;
use crate::games::othello::learning::progress::Mistake;

/// The word that follows some others on the screen.
fn after<'a>(screen: &'a str, words: &str) -> &'a str {
    let (_, rest) = screen.split_once(words).unwrap_or_else(|| panic!("no {words:?} in\n{screen}"));
    rest.split([' ', '.', ',', ':', '\n']).next().unwrap()
}

/// The discs that a screen says something cost.
fn cost(screen: &str, words: &str) -> String {
    after(&screen.replace("about ", ""), words).to_owned()
}

fn earliest_mistake(player: &Player) -> (usize, Mistake) {
    let mistakes = player.learners().first.mistakes.into_iter();
    mistakes
        .map(|mistake| (mistake.origin.unwrap().number, mistake))
        .min_by_key(|each| each.0)
        .unwrap()
}

#[test]
fn the_result_has_one_way_to_look_back_which_hides_each_answer_until_it_is_tried() {
    let mut player = Player::new(NO_ANIMATION);
    let result =
        player.play_badly().sees("[Review]").sees("Review lets you retry 3 mistakes").screen();
    assert!(!result.contains("Summary"));
    let accuracy = after(&result, "Accuracy ").to_owned();
    let (number, mistake) = earliest_mistake(&player);

    let list = player
        .press("v")
        .sees(&format!("▸ Move {number}"))
        .sees(&format!("Accuracy {accuracy}:"))
        .screen();
    assert_eq!(list.matches(" cost ").count(), 4, "three rows and the words below:\n{list}");
    assert!(
        !list.contains("was best") && !list.contains("Best lines") && !list.contains("w watch")
    );
    player.sees("your best move").sees("Opening ").sees("Middle ").sees("Ending ");

    player.press("enter").play(&mistake.played.square.to_string()).sees("it costs");
    assert!(!player.screen().contains("was best"));
    player.wait(1000).press("enter");
    for _ in 0..4 {
        player
            .press("i i")
            .wait(1000)
            .press("enter")
            .sees("In the game, your")
            .wait(1000)
            .press("enter");
    }
    player.sees("▸ Lesson").press("home").sees("was best").sees("w watch");
    // What was tried today is not asked for again today.
    player.press("esc esc").sees("lesson ");
}

#[test]
fn every_screen_gives_a_move_the_same_cost_and_the_same_best_move_even_to_another_engine() {
    let mut player = Player::new(NO_ANIMATION);
    let accuracy = after(&player.play_badly().screen(), "Accuracy ").to_owned();
    let (number, mistake) = earliest_mistake(&player);
    let played = mistake.played.square.to_string();
    let first_cost = cost(&player.press("v").screen(), &format!("{played} cost "));

    // Another engine would come to other figures, as if the stored ones were changed.
    let mut player = player.restart_after(|data| {
        let path = fs::read_dir(data.0.join("reviews")).unwrap().next().unwrap().unwrap().path();
        let mut review: toml::Table = fs::read_to_string(&path).unwrap().parse().unwrap();
        let loss = &mut review["moves"][number - 1]["loss"];
        *loss = (loss.as_float().unwrap() + 1.0).into();
        fs::write(path, review.to_string()).unwrap();
    });
    let discs = (first_cost.parse::<i32>().unwrap() + 1).to_string();

    player.press("tab tab tab enter").sees(&format!("lost, accuracy {accuracy}")).press("enter");
    assert_eq!(cost(&player.screen(), &format!("{played} cost ")), discs);
    let board = player.press("v").sees(&format!("accuracy {accuracy}")).screen();
    assert_eq!(cost(&board, "costing "), discs);
    let best = after(&board, "Better is ").to_owned();
    assert!(!board.contains("Best lines"));
    assert_eq!(after(&player.press("a").sees("Best lines").press("i").screen(), "Best is "), best);

    // The exercise of tomorrow, which the opening of the board has put off.
    let mut player = player.restart_after(|data| {
        let path = data.0.join("progress.toml");
        fs::write(&path, fs::read_to_string(&path).unwrap().replace("2026-12-26", "2026-12-25"))
            .unwrap();
    });
    player.press("n");
    while !player.side().contains(&format!("at move {number} ")) {
        player.press("i i").wait(1000).press("enter").wait(1000).press("enter");
    }
    assert_eq!(cost(&player.play(&played).screen(), "it costs "), discs);
    assert_eq!(after(&player.wait(1000).press("enter i i").screen(), "Play "), best);
}

#[test]
fn a_warning_and_the_review_agree() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("l >White l enter c").play("d3 c3 b3 d2 e1 d6 d7 e3").settle();
    let discs = cost(&player.screen(), "e3 costs ");
    player.play("f4").wait(1000).press("v").sees("Player 2's moves as White");
    assert_eq!(cost(&player.screen(), "e3 cost "), discs);
    player.press(">Other_side enter").sees("Your moves as Black");
}

#[test]
fn the_next_mistake_is_ones_own_until_those_have_run_out() {
    let mut player = Player::new(NO_ANIMATION);
    player.play_badly().press("v >Every_move enter");
    let mut movers = Vec::new();
    while movers.last().is_none_or(|mover| mover == "Black's") {
        let screen = player.press("n").screen();
        let (_, verdict) = screen.split_once("Next, move ").unwrap();
        movers.push(after(verdict, ": ").to_owned());
        assert!(movers.len() < 32);
    }
    let share = player.learners().first.games[0].accuracy.unwrap().overall();
    assert_eq!(movers.len() - 1, (share.choices - share.good) as usize);
}

#[test]
fn reviewing_a_game_offers_the_latest_ones_and_takes_a_paste() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("l >Review_a_game enter").sees("Game or file").press("esc esc");
    player.play_badly().press("esc l >Review_a_game enter").sees("25 Dec 2026, lost");
    player.paste("f5a1").sees("a1").paste("d3c3b3d2e1d6d7e3f4").sees("Analysed").press("esc");
    player.press("o").paste("f5d6").press("enter").sees("Analysed").press("esc");
    player.press("/").paste("nobody").press("enter").sees("No game fits");
}

#[test]
fn deleting_the_results_deletes_their_reviews() {
    let mut player = Player::new(NO_ANIMATION);
    let reviews = |player: &Player| fs::read_dir(player.data().0.join("reviews")).unwrap().count();
    assert_eq!(reviews(player.play_badly()), 1);
    player.press("esc >Results enter x y");
    assert_eq!((reviews(&player), player.learners().first.games.len()), (0, 0));
}
