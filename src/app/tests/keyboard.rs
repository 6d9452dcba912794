//! Alt and Caps Lock.

use crossterm::event::KeyCode;

use super::guests::{OTHELLO, hosting};
use super::*;

fn alt(letter: char) -> Event {
    Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT))
}

#[test]
fn alt_with_a_letter_neither_leaves_the_game_nor_acts_nor_answers() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("enter").play("f5").settle();
    for keys in ["", "e"] {
        let before = player.press(keys).screen();
        for letter in "quyn".chars() {
            assert_eq!(player.input(Input::Terminal(alt(letter))).screen(), before);
        }
    }
    assert!(!player.has_quit);
}

#[test]
fn alt_moves_by_words_in_a_prompt_and_keeps_its_text() {
    let mut host = hosting(OTHELLO, "");
    let mut guest = host.admit(1, 1);
    guest.press("T").send(Event::Paste("good bad luck".to_owned()));
    guest.send(alt('x')).send(alt('b')).send(alt('B')).send(alt('d')).press("enter");
    host.sees("Buddy 1: good luck");
}

#[test]
fn every_question_takes_its_answer_under_caps_lock() {
    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1);
    host.play("f5").press("u").guest(1).sees("asks to take back").press("N");
    assert!(!host.guest(1).screen().contains("Your name:"));
    host.sees("said no").press("esc").sees("to the lobby?").press("N");
    assert!(!host.screen().contains("Your name:") && !host.screen().contains("to the lobby?"));
    host.press("u").guest(1).press("Y");
    assert_eq!(host.othello_moves(), "");
    host.guest(1).press("esc Y");
    assert!(host.farewell(1).is_some());
}

#[test]
fn only_the_six_capitals_that_the_manual_warns_of_have_actions() {
    let config = config_of("");
    let bound = config.get("keys").and_then(toml::Value::as_table).unwrap();
    let keys = bound.values().flat_map(|keys| keys.as_array().unwrap());
    let capitals: String = keys
        .filter_map(|key| key.as_str()?.parse::<char>().ok())
        .filter(|letter| letter.is_uppercase())
        .collect();
    assert_eq!(capitals, "TFNUPS", "Caps Lock turns a small letter's action into its capital's");
}

#[test]
fn a_held_enter_soon_stops_betting_and_rolling_but_a_tapped_one_goes_on() {
    for game in [">Craps enter enter", ">Casino_craps enter", ">Pig enter"] {
        let mut player = Player::new(&format!("{NO_ANIMATION}pig.target = 500"));
        let saved = |player: &Player| {
            let files = std::fs::read_dir(player.data().saves()).unwrap().flatten();
            files.map(|file| std::fs::read(file.path()).unwrap()).collect::<Vec<_>>()
        };
        player.press(game);
        for gap in [1000, 500, 30] {
            player.wait(gap).press("enter");
        }
        // A computer that has the turn finishes it.
        let before = saved(player.wait(30).press("enter").wait(30).press("enter"));
        for _ in 0..50 {
            player.wait(30).press("enter");
        }
        assert_eq!(saved(player.sees("Let go of enter to play on.")), before, "{game}");
        assert_ne!(saved(player.wait(150).press("enter")), before, "{game}");
    }
}
