//! Nothing that a player has made is lost: not to a key, a kill or another arcade.

use std::fs;
use std::time::SystemTime;

use super::*;
use crate::store::files::crash::{self, Step};

const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

#[test]
fn enter_twice_on_a_games_row_continues_its_unfinished_game() {
    let mut player = Player::new("othello.white = 'human'");
    player.press("enter").play("f5 d6").press("esc >Othello enter");
    player.sees("unfinished game of Othello (discs 3 to 3)").sees("enter continue it");
    assert_eq!(player.press("enter").sees("2 d6").othello_moves(), "f5d6");
    assert_eq!(player.press("esc @two_people y").othello_moves(), "");
}

#[test]
fn a_new_craps_game_says_which_bets_would_be_given_up() {
    let mut player = Player::new(NO_ANIMATION);
    player.press(">Casino_craps enter");
    while !player.screen().contains("The point is ") {
        player.press("x /").paste("100 on the pass line").press("enter r");
    }
    player.press("esc @Casino_craps").sees("giving up $100").press("enter");
    assert_eq!(player.sees("On the table $100").result_count(), 0);
}

#[test]
fn enter_agrees_to_no_question() {
    let two_people = "othello.white = 'human'";
    for (config, keys) in [
        (two_people, "enter space e"),
        (two_people, "enter space e y esc @Results x"),
        ("", ">Casino_craps enter enter r e"),
    ] {
        let mut player = Player::new(config);
        let results = player.press(keys).result_count();
        player.press("enter space enter").sees("Press y for yes");
        assert_eq!(player.result_count(), results);
        assert_ne!(player.press("@y_yes").result_count(), results);
    }
}

#[test]
fn variations_are_kept_after_each_change_and_offered_again() {
    let mut player = Player::new("");
    player.press("l @Analysis").play("f5 d6 c3 d3").press("- h").play("c5");
    player.paste(WIPEOUT).press("l").play("e3 f4");
    // Not closed first, as after a kill.
    let mut later = player.beside();
    later.sees("2 kept").press("l @Analysis tab").sees("1. f5  d6  c3").sees("└ 3. c5");
    later.paste(WIPEOUT).sees("as you left them").sees("Variation from move 2");

    let mut later = player.beside();
    later.press("@Studies @Game_of_9_moves").sees("Variation from move 2").press("- - esc");
    assert!(!later.screen().contains("Game of 9 moves"));
    later.press("x enter").sees("Delete \"From the start\"").press("y");
    assert!(!later.beside().screen().contains("Studies"));
}

#[test]
fn a_deleted_variation_of_a_record_stays_deleted_and_a_position_keeps_its_own() {
    const RECORD: &str = "[Black \"Ann\"]\n1. f5 d6 (1... f6 2. e6) *";
    let mut player = Player::new("");
    player.press("l").paste(RECORD).press("l").sees("tried here: f6").play("f6").press("h -");
    player.sees("2 moves in all?").press("y");
    player.press("e enter v enter");
    let mut later = player.restart();
    assert!(!later.press("l").paste(RECORD).press("l").screen().contains("tried here"));
    later.press("esc esc @Studies @From_a_position").sees("Last, move 1");
}

#[test]
fn two_arcades_keep_each_others_variations() {
    let mut first = Player::new("");
    let mut second = first.beside();
    first.press("l @Analysis");
    second.press("l @Analysis").play("d3");
    first.play("f5");
    first.beside().press("l @Analysis tab h").sees("tried here: d3");
}

#[test]
fn a_format_without_variations_is_asked_about() {
    for ending in ["ggf", "txt", "obf"] {
        let mut player = Player::new("");
        let file = player.folder.path().join(format!("game.{ending}"));
        player.press("l").paste(WIPEOUT).play("f5").press("s").paste(file.to_str().unwrap());
        assert!(!player.press("enter enter").sees("variations").has_quit && !file.exists());
        player.press("y").sees("Saved as");
    }
}

/// Rolls until a game of a match ends. The disk stops so many steps into that roll's writes.
fn end_a_game_of_a_match(steps: usize) -> (Player, crash::Taken) {
    let config = "pig.target = 10\npig.games = 15\npig.players = ['human', 'human']";
    let mut player = Player::new(&format!("{NO_ANIMATION}{config}"));
    player.press(">Pig enter");
    loop {
        for key in ["r", "t"] {
            let taken = crash::after(steps, || _ = player.press(key));
            if player.screen().contains("Next game") {
                return (player, taken);
            }
            player.wait(0);
        }
    }
}

#[test]
fn a_kill_after_any_write_between_two_games_loses_neither_the_match_nor_a_result() {
    let (_, all) = end_a_game_of_a_match(usize::MAX);
    assert_eq!(all.last().unwrap().0, Step::Remove);
    for (index, (_, path)) in all.iter().enumerate().filter(|(_, step)| step.0 == Step::Rename) {
        let sync = (Step::Sync, path.parent().unwrap().to_owned());
        assert!(all[index..].contains(&sync), "{all:?}");
    }
    for steps in 0..=all.len() {
        let Player { app, disk, config, folder, .. } = end_a_game_of_a_match(steps).0;
        drop((app, disk));
        let mut later = Player::launch(ALL, config, FULL, folder);
        let (game, results) = if steps == 0 { ("game 1", 0) } else { ("game 2", 1) };
        assert_eq!(later.wait(0).sees("Continue Pig").sees(game).result_count(), results);
        let saves = Save::find::<PigPlay>(&later.data(), &mut Vec::new());
        assert_eq!(saves.len(), 1, "after {steps} steps");
    }
}

#[test]
fn a_damaged_last_setup_is_named_and_remembering_goes_on() {
    let impossible = "version = 1\n[choices.\"othello.level\"]\nchosen = 99\nover = 3";
    for content in ["", "version = ", impossible] {
        let write = |data: DataDir| fs::write(data.0.join("last-setup.toml"), content).unwrap();
        let mut player = Player::new("").restart_after(write);
        player.sees_wrapped("last-setup.toml.damaged-1").press("esc l @Opponent");
        player.restart().sees(&rung(0));
    }
}

#[test]
fn two_arcades_keep_each_others_names() {
    let mut first = Player::new("");
    let mut second = first.beside();
    let name = |player: &mut Player, name| _ = player.press("/").paste(name).press("enter");
    name(first.press("l >Black"), "Ann");
    name(second.press("l >Black"), "Bo");
    name(&mut first, "Cy");
    first.press("x");
    let mut later = first.beside();
    later.press("l >Black");
    let seen: String = (0..5).map(|_| later.press("l").screen()).collect();
    assert!(seen.contains("Ann") && seen.contains("Bo") && !seen.contains("Cy"), "{seen}");
}

#[test]
fn what_a_killed_arcade_left_half_written_is_swept_from_every_folder() {
    let player = Player::new("");
    let strays = ["", "saves", "results", "studies", "games"].map(|folder| {
        let stray = player.data().0.join(folder).join(".writing-1");
        fs::create_dir_all(stray.parent().unwrap()).unwrap();
        fs::File::create(&stray).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        stray
    });
    let fresh = player.data().0.join(".writing-2");
    fs::write(&fresh, "").unwrap();
    player.disk.sweep();
    assert!(fresh.exists() && !strays.iter().any(|stray| stray.exists()));
}
