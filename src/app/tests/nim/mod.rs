//! A game that the arcade knows nothing of: all of it is in this folder.

mod frontend;
mod play;
mod result;
mod settings;

use serde_json::json;

use self::frontend::Nim;
use super::{NO_ANIMATION, Player};
use crate::games::Catalog;
use crate::games::pig::Pig;

fn player(config: &str) -> Player {
    Player::of_games(Catalog(&[&Pig, &Nim]), &format!("{NO_ANIMATION}{config}"))
}

#[test]
fn it_is_in_the_menu_and_is_saved_and_has_results() {
    let mut player = player("players.names = ['Ann']");
    player
        .sees("5 sticks")
        .press(">Nim enter")
        .sees("2 take two")
        .press("2")
        .sees("Sticks left: 2");
    let mut player = player.restart();
    player.sees("Continue Nim").sees("2 left").press("enter 2").sees("Sticks left: 0");
    assert_eq!(player.stats()["nim"], json!({ "winners": ["Ann"] }));
    player.press("esc >Results enter l").sees("Ann took the last stick");
}

#[test]
fn it_has_a_key_and_a_setting_of_its_own() {
    let mut player = player("keys.take_two = 'z'");
    player.press(">Settings enter >Sticks l esc >Nim").sees("7 sticks");
    player.press("enter 2").sees("Sticks left: 7").press("z").sees("Sticks left: 4");
    player.press("z z").sees("There are not that many.");
    let written = std::fs::read_to_string(player.folder.path().join("config.toml")).unwrap();
    assert!(written.contains("[nim]\nsticks = 7"), "{written}");
}

#[test]
fn it_is_hosted() {
    let mut host = player("");
    host.press(">Nim l")
        .give_name()
        .admit(1, 1)
        .press("enter")
        .enter("N", "Bo")
        .sees("Sticks left: 5");
    host.press("enter").sees("Sticks left: 4").press("enter").sees("Sticks left: 4");
    host.guest(1).press("2").sees("Sticks left: 2");
    host.press("enter").guest(1).press("enter");
    assert_eq!(host.stats()["nim"], json!({ "winners": ["Bo"] }));
}
