//! What the pictures show, and the one key from the menu to a game.

use std::fs;

use ratatui::style::Color;

use super::*;
use crate::session::SeatId;

const NO_COLOR: Abilities = Abilities { colors: Colors::None, ..FULL };

/// The colour of the disc on a square.
fn disc_on(player: &mut Player, column: u16, row: u16) -> Color {
    player.buffer((80, 24))[(4 + 4 * column, 2 + 2 * row)].fg
}

#[test]
fn one_enter_plays_as_last_set_up_even_in_a_later_run() {
    let mut player = Player::new("");
    player.press("l >Opponent l l enter").sees(&rung(1)).press("esc");
    let mut later = player.restart();
    later.click(&rung(1), (80, 24)).sees("Your move").sees(&rung(1));
    assert!(!later.folder.path().join("config.toml").exists());
}

#[test]
fn options_are_kept_when_their_page_is_left_without_playing() {
    let mut player = Player::new("");
    player.press("l >Opponent l esc").sees(&rung(0));
    player.press(">Pig l >Players l esc").sees("3 players");
    player.press(">Casino_craps l >Table l esc l").sees("$5 casino");
}

#[test]
fn the_list_of_rolls_leaves_out_commission_paid_between_them() {
    let mut player = Player::new("");
    let screen = player
        .press(">Casino_craps enter k k k k / 1 0 0 enter")
        .sees("Buy")
        .press("r")
        .settle()
        .screen_at((120, 40));
    assert!(screen.contains("Session -$5") && screen.matches("-$5").count() == 1, "{screen}");
}

#[test]
fn a_setting_changed_since_the_last_set_up_wins() {
    let mut player = Player::new("");
    player.press("l >Opponent l l enter");
    player.config = config_of("othello.level = 7");
    player.restart().sees(&shown("7".parse().unwrap()));
}

#[test]
fn a_last_set_up_that_cannot_be_read_is_left_alone() {
    let path = |data: DataDir| data.0.join("last-setup.toml");
    let mut player =
        Player::new("").restart_after(|data| fs::write(path(data), "version = 9").unwrap());
    player
        .sees("newer version")
        .press("esc")
        .sees(&shown(RatingHistory::default().even_opponent()))
        .press("l >Opponent l enter")
        .sees(&rung(0));
    assert_eq!(fs::read_to_string(path(player.data())).unwrap(), "version = 9");
}

#[test]
fn the_board_has_marks_only_where_there_is_no_colour_for_them() {
    let marks = |abilities| {
        let mut player = Player::with("othello.white = 'human'", abilities);
        let screen = player.press("enter space tab").settle().screen();
        ['[', '›', '~'].map(|mark| screen.contains(mark))
    };
    assert_eq!(marks(FULL), [false; 3]);
    assert_eq!(marks(Abilities { colors: Colors::Sixteen, ..FULL }), [true, false, false]);
    assert_eq!(marks(NO_COLOR), [true; 3]);
}

#[test]
fn flips_ripple_outward_from_the_move() {
    let mut player = Player::new("othello.white = 'human'");
    player.press("enter").paste("d3c3b3d2e1d6").settle();
    let black = disc_on(&mut player, 1, 2);
    // Black's d7 turns the four discs above it.
    player.play("d7");
    let frames: Vec<[bool; 4]> = (0..150)
        .map(|_| {
            player.wait(5);
            [5, 4, 3, 2].map(|row| disc_on(&mut player, 3, row) == black)
        })
        .collect();
    let turned_at = [0, 1, 2, 3].map(|disc| frames.iter().position(|frame| frame[disc]).unwrap());
    assert!(turned_at.is_sorted_by(|nearer, further| nearer < further), "{turned_at:?}");
}

#[test]
fn moves_are_numbered_one_by_one_and_a_pass_has_no_number() {
    let mut player = Player::new("othello.white = 'human'");
    player.press("enter").paste("d3c3b3b2f5a3a1c1e3");
    player.sees(" 7 a1  8 c1").sees("pass  9 e3");
}

#[test]
fn dice_are_blocks_unless_the_player_prefers_ascii() {
    let is_ascii = |config: &str, abilities| {
        let screen = Player::with(config, abilities).press(">Pig enter r").settle().screen();
        assert_ne!(screen.contains("+-------+"), screen.contains("▄▄▄▄▄▄▄"), "{screen}");
        screen.contains("+-------+")
    };
    assert!(!is_ascii("", FULL));
    assert!(is_ascii("display.ascii_dice = true", FULL));
    assert!(is_ascii("", Abilities { ascii_flag: true, ..FULL }));
}

#[test]
fn the_felt_prints_the_payouts_of_the_house_in_ascii_too() {
    let config = "craps.house.field_twelve = 2";
    let mut player = Player::with(config, Abilities { ascii_flag: true, ..FULL });
    let screen = player.press(">Casino_craps enter").sees("30:1").sees("9:1").screen();
    assert_eq!((screen.matches("double").count(), screen.matches("triple").count()), (2, 0));
    Player::new("").press(">Casino_craps enter").sees("triple");
}

#[test]
fn a_decided_bet_shows_what_it_paid_or_lost_without_colour() {
    let mut player = Player::with("", NO_COLOR);
    player.press(">Casino_craps enter");
    let mut shown = Vec::new();
    for _ in 0..12 {
        let screen = player.click("F I E L D", (80, 24)).press("r").settle().screen();
        let table = player.saved::<CrapsPlay>().unwrap().table(SeatId::FIRST);
        let net = table.settlements()[0].net().cents() / 100;
        let field = screen.lines().find(|line| line.contains("F I E L D")).unwrap();
        assert!(field.contains(&format!("{net:+}")), "{net} in\n{screen}");
        shown.push(net.signum());
        player.press("x");
    }
    assert!(shown.contains(&1) && shown.contains(&-1));
}

#[test]
fn a_large_window_shows_more_of_each_game() {
    for (config, keys, more) in [
        ("", "enter c", "Choice of moves"),
        ("", ">Pig enter r r r r r r r r b", "lead in points"),
        ("", ">Casino_craps enter enter r", "Your bets"),
    ] {
        let mut player = Player::new(config);
        assert!(!player.press(keys).settle().screen().contains(more), "{more}");
        assert!(player.screen_at((120, 40)).contains(more), "{more}");
    }
}

#[test]
fn a_key_during_an_animation_acts_at_once() {
    let mut player = Player::new("");
    player.press(">Casino_craps enter enter r r r");
    assert_eq!(player.saved::<CrapsPlay>().unwrap().throws().len(), 3);
    assert_eq!(
        Player::new("othello.white = 'human'").press("enter space enter").othello_moves(),
        "d3c3"
    );
}
