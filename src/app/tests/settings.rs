//! The config file of the whole arcade, which no one game knows.

use super::config_of;
use crate::store::keys::Action;

fn action_of(source: &str, key: &str, screen: &[Action]) -> Option<Action> {
    config_of(source).keymap.on_screen(screen).action(key.parse().unwrap())
}

#[test]
fn the_shipped_file_shows_every_default() {
    // The list of engines is only a comment, or no `[[othello.engines]]` could be added to a copy.
    let shipped =
        include_str!("../../../config.toml").replace("# [[othello.engines]]", "engines = []");
    let shipped: toml::Table = shipped.parse().unwrap();
    assert_eq!(shipped.to_string(), config_of("").table().to_string());
}

#[test]
fn an_own_key_beats_a_default_only_on_screens_that_have_its_action() {
    let hint = Action::Own("hint");
    let board = [Action::Left, hint];
    // The second is the whole default file with one line changed.
    for config in ["keys.hint = 'h'", "keys = { hint = 'h', left = ['left', 'h'] }"] {
        assert_eq!(action_of(config, "h", &board), Some(hint));
        assert_eq!(action_of(config, "left", &board), Some(Action::Left));
        assert_eq!(action_of(config, "h", &[Action::Left]), Some(Action::Left));
    }
}

#[test]
fn one_key_may_serve_two_games() {
    for action in ["hold", "undo"].map(Action::Own) {
        assert_eq!(action_of("keys = { hold = 'z', undo = 'z' }", "z", &[action]), Some(action));
    }
}

#[test]
fn a_former_name_still_binds_what_it_did() {
    let cash_out = Action::Own("cash_out");
    assert_eq!(action_of("keys.finish = 'z'", "z", &[cash_out]), Some(cash_out));
    assert_eq!(action_of("keys.finish = 'z'", "e", &[cash_out]), None);
    assert_eq!(action_of("keys = { finish = 'z', cash_out = 'e' }", "z", &[cash_out]), None);
}
