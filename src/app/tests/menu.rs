//! The menu's rows and words, and the arrows that lead from it and back.

use super::*;

const MENU: &str = "q quit";

#[test]
fn each_game_of_craps_keeps_its_row_whichever_was_played_or_configured() {
    for config in ["", "craps.game = 'casino'"] {
        let mut player = Player::new(config);
        player.press(">Casino_craps enter").sees("On the table").press("esc");
        player.press(">Casino_craps right").sees("‹ casino ›").press("left");
        player.press(">Craps right").sees("‹ classic ›").press("left");
        player.press("enter").sees("How much money do you bring?");
    }
}

#[test]
fn left_closes_whatever_right_has_opened() {
    let mut player = Player::new("");
    player.press("l @Analysis enter esc esc").sees("Studies");
    for row in ["Othello", "Pig", "Craps", "Casino craps", "Studies", "Results"] {
        player.choose(row);
        let menu = player.screen();
        assert!(!player.press("right").screen().contains(MENU), "{row}");
        assert_eq!(player.press("left").screen(), menu);
    }
}

#[test]
fn left_changes_a_value_where_there_is_one_and_otherwise_goes_back() {
    for (keys, changed, row_without_a_value) in [
        ("right >Opponent", &*format!("‹ {} ›", shown(Opponent::strongest())), ">Puzzles"),
        (">Pig right >Target", "‹ 90 ›", ">Strategy_lab"),
        (">Casino_craps right >Table", "‹ crapless ›", ">Bankroll"),
        (">Settings right >Mouse", "Settings", ">Your_name"),
    ] {
        let mut player = Player::new("");
        assert!(!player.press(keys).press("left").sees(changed).screen().contains(MENU));
        player.press(row_without_a_value).press("right left").sees(MENU);
    }
    let mut player = Player::new("");
    assert!(!player.press(">Results right right left").screen().contains(MENU));
    player.press("left").sees(MENU);
}

#[test]
fn the_fullest_menu_says_everything_whole_and_in_plain_words() {
    for (config, note) in [
        ("othello.level = 10", "against a computer"),
        ("pig.variant = 'two-dice'", "Two-Dice Pig for 2"),
        ("pig.variant = 'big-pig'\npig.games = 3", "game 1 of a match"),
        ("pig.variant = 'hog'\npig.players = ['human', 'human', 'human']", "top score "),
    ] {
        let mut player = Player::new(&format!("{NO_ANIMATION}{config}"));
        player.press("l @Analysis enter esc esc >Othello enter enter esc >Pig enter r esc");
        player.press(">Craps enter enter enter esc").sees(note);
        for _ in 0..11 {
            let screen = player.press("down").sees("Continue Pig").sees("Quit").screen();
            assert!(!screen.contains('…') && !screen.contains("hold-at"), "{screen}");
        }
    }
}

#[test]
fn home_and_end_go_to_the_ends_of_the_menu_and_of_othellos_lists() {
    let mut player = Player::new("");
    player.press("end").sees("▸ Quit").press("home").sees("▸ Othello");
    player.press("right end").sees("▸ How to play").press("home").sees("▸ Start");
    for list in [">Puzzles", ">Learn"] {
        let first = player.press(list).press("enter home").screen();
        let last = player.press("up").screen();
        assert_ne!(first, last);
        assert_eq!(player.press("home").screen(), first);
        assert_eq!(player.press("end").screen(), last);
        player.press("esc");
    }
}
