//! A game ends once, its result stays in view, and nothing is lost on the way to the disk.

use std::fs;

use super::*;

const TWO_PEOPLE: &str = "othello.white = \"human\"";

fn win_at_othello(player: &mut Player) -> &mut Player {
    player.press("enter").play("d3 c3 b3 d2 e1 d6 d7 e3 f4").sees("You win 13-0")
}

#[test]
fn a_pig_result_is_recorded_while_the_winning_die_still_tumbles() {
    let mut player = Player::new("pig.target = 10\npig.players = [\"human\", \"human\"]");
    player.press(">Pig enter");
    while player.saved::<PigPlay>().is_some() || player.result_count() == 0 {
        assert!(!player.press("r").screen().contains("won, with"));
    }
    assert!(matches!(&player.results::<PigResult>()[..], [game] if game.players[0].decisions > 0));
}

#[test]
fn undo_after_the_end_is_study_even_in_a_later_run() {
    let mut player = Player::new(TWO_PEOPLE);
    win_at_othello(&mut player).press("u U u U").sees("not counted").press("u");
    let mut later = player.restart();
    later.press("enter").sees("Study").press("U").sees("You win 13-0");
    assert_eq!(later.result_count(), 1);
    assert!(later.saved::<OthelloPlay>().is_none());
}

#[test]
fn a_game_taken_over_from_a_review_has_no_result() {
    let mut player = Player::new("");
    player.press("l").paste("d3c3b3d2e1d6d7e3f4").press("l l t enter").sees("Study");
    player.press("e y").sees("not counted");
    assert_eq!(player.result_count(), 0);
}

#[test]
fn a_save_outlives_a_result_that_cannot_be_written_and_a_later_run_records_it() {
    for (config, keys) in [(TWO_PEOPLE, "enter space e y"), ("", ">Casino_craps enter enter r e y")]
    {
        let mut player = Player::new(config);
        fs::write(player.data().results(), "in the way").unwrap();
        player.press(keys).sees("! Result not saved");
        // Another game's save works, and is no reason to drop the warning.
        player.press("esc").click("against a computer", (80, 24)).press("r");
        assert!(player.sees("! Result not saved").saved::<PigPlay>().is_some());

        let mut later = player.restart_after(|data| fs::remove_file(data.results()).unwrap());
        assert_eq!(later.input(Input::Wake).result_count(), 1);
        assert!(later.saved::<OthelloPlay>().is_none() && later.saved::<CrapsPlay>().is_none());
    }
}

#[test]
fn a_warning_ends_with_its_cause_and_what_failed_is_then_written() {
    let mut player = Player::new(TWO_PEOPLE);
    fs::write(player.data().saves(), "in the way").unwrap();
    player.press("enter space").sees("! Game not saved");
    fs::remove_file(player.data().saves()).unwrap();
    assert!(!player.wait(2000).screen().contains("not saved"));
    assert_eq!(player.othello_moves(), "d3");
}

#[test]
fn an_unreadable_results_folder_is_not_shown_as_an_empty_one() {
    let mut player = Player::new("");
    fs::write(player.data().results(), "in the way").unwrap();
    player.press(">Results enter").sees_wrapped("cannot be read");
}

#[test]
fn a_game_that_is_open_in_one_arcade_is_not_continued_in_another() {
    let mut first = Player::new("");
    first.press(">Casino_craps enter enter r");
    let mut second = first.beside();
    second.press("enter").sees("open in another arcade");

    // The second catches up once the first has left the table.
    first.press("r esc");
    second.press("enter v").sees("2 rolls").press("esc e y").sees("Cashed out");
    first.press("enter").sees("ended in another arcade");
    assert_eq!(first.result_count(), 1);
}

#[test]
fn two_arcades_keep_a_game_each_and_end_only_their_own() {
    let mut first = Player::new(TWO_PEOPLE);
    let mut second = first.beside();
    first.press("enter").play("f5 d6");
    second.press("enter").play("d3");
    assert_eq!(fs::read_dir(first.data().saves()).unwrap().count(), 4, "two saves, two locks");
    second.press("e y");
    assert_eq!(first.othello_moves(), "f5d6");
}

#[test]
fn a_new_game_leaves_the_one_in_another_arcade_alone_without_asking() {
    let mut first = Player::new(TWO_PEOPLE);
    first.press("enter").play("f5 d6");
    first.beside().press(">Othello enter").sees("Your move.").play("d3").press("e y");
    assert_eq!(first.othello_moves(), "f5d6");
}

#[test]
fn two_arcades_keep_each_others_settings() {
    let mut first = Player::new("");
    let mut second = first.beside();
    first.press(">Settings enter").click("Your name", (80, 24)).paste("Ada").press("enter");
    second.press(">Settings enter").click("Second player", (80, 24)).paste("Bo").press("enter");
    let written = fs::read_to_string(first.folder.path().join("config.toml")).unwrap();
    assert_eq!(written, "[players]\nnames = [\"Ada\", \"Bo\"]\n");
}

#[test]
fn a_newer_file_that_appears_during_play_is_neither_replaced_nor_removed() {
    for (config, keys, name) in [
        (TWO_PEOPLE, "enter space right", "othello"),
        ("", ">Casino_craps enter enter enter", "craps"),
    ] {
        for more_keys in ["h enter r", "e y"] {
            let mut player = Player::new(config);
            let path = player.press(keys).data().saves().join(format!("{name}.toml"));
            fs::write(&path, "version = 99").unwrap();
            player.press(more_keys);
            assert_eq!(fs::read_to_string(&path).unwrap(), "version = 99");
            let has_moved = path.with_file_name(format!("{name}-2.toml")).exists();
            assert_eq!(has_moved, more_keys != "e y");
        }
    }
}

#[test]
fn a_held_enter_stops_at_every_kind_of_result_and_a_fresh_one_goes_on() {
    let pig = "pig.target = 10\npig.players = [\"human\", \"human\"]";
    let wipeout = ["d 3", "c 3", "b 3", "d 2", "e 1", "d 6", "d 7", "e 3"];
    let wipeout = wipeout.map(|square| format!("/ {square} enter"));
    let broke = "craps.bankroll = 10";
    for (config, keys, result) in [
        (TWO_PEOPLE, &*format!("enter {} / f 4", wipeout.join(" ")), "You win"),
        (pig, ">Pig enter", "won, with"),
        (broke, ">Craps enter", "game is over"),
    ] {
        let mut player = Player::new(config);
        player.press(keys).press("enter").wait(500);
        // A keyboard that repeats any faster is stopped before the dice games end.
        let held = (0..3000).map(|_| player.press("enter").wait(125).screen().contains(result));
        let after_the_end: Vec<bool> = held.skip_while(|is_shown| !is_shown).take(60).collect();
        assert_eq!(after_the_end, [true; 60], "{result}");
        assert_eq!(player.result_count(), 1);
        assert!(!player.wait(250).press("enter").screen().contains(result));
    }
}

#[test]
fn a_craps_decision_adds_one_line_to_the_save_and_half_a_line_costs_only_itself() {
    let mut player = Player::new("");
    // The first roll wins, so the line bet that stays up is the third line.
    let path = player.press(">Casino_craps enter enter r").data().saves().join("craps.toml");
    let before = fs::read_to_string(&path).unwrap();
    let after = player.press("r").data().saves().join("craps.toml");
    let added = fs::read_to_string(after).unwrap().strip_prefix(&before).unwrap().to_owned();
    assert!(added.starts_with("4 = \"roll ") && added.lines().count() == 1, "{added}");
    assert_eq!(player.saved::<CrapsPlay>().unwrap().throws().len(), 2);

    // The crash may cut a letter in two, or leave zeros.
    for tail in [&b""[..], b"\xc3", b"\0\0"] {
        fs::write(&path, [before.as_bytes(), &added.as_bytes()[..8], tail].concat()).unwrap();
        assert_eq!(player.saved::<CrapsPlay>().unwrap().throws().len(), 1);
    }
}

#[test]
fn a_game_goes_on_under_the_help_page_and_stops_at_the_menu() {
    let mut player = Player::new("othello.black = \"computer\"");
    let at_the_menu = player.press("enter esc").settle().othello_moves();
    assert!(at_the_menu.len() < 10, "{at_the_menu}");
    player.press("enter ?").settle().sees("Keys: Othello");
    assert_eq!(player.result_count(), 1);
}
