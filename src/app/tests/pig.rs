//! Pig's variants, a family at one keyboard, matches and the strategy lab.

use std::fs;

use super::*;
use crate::rules::pig::Variant;
use crate::session::SeatId;

const TWO_PEOPLE: &str = "players.names = ['Ann', 'Bob']\npig.players = ['human', 'human']\n";

fn playing(config: &str) -> Player {
    let mut player = Player::new(&format!("{NO_ANIMATION}{config}"));
    player.press(">Pig enter");
    player
}

/// Takes the die whenever it is offered, and rolls until a game is won.
fn play_out(player: &mut Player) {
    while !player.screen().contains("Luck or skill?") {
        player.press("t r").settle();
    }
}

#[test]
fn each_variant_is_saved_played_to_the_end_coached_and_reported() {
    for &variant in Variant::ALL {
        let config = format!(
            "pig.variant = '{variant}'\npig.target = 40\npig.players = ['human', 'optimal']"
        );
        let mut player = playing(&config);
        player.press("g").sees(&format!("How to play {}", variant.title())).press("esc r").settle();
        let screen = player.screen();
        let mut player = player.restart();
        assert_eq!(player.press("enter").screen(), screen);

        player.press("c").sees("Coach: ").sees("Why").press("m").sees("Perfect ").press("esc");
        play_out(&mut player);
        player.wait(1000).press("v").sees("Own decisions");
        assert!(matches!(&player.results::<PigResult>()[..], [game] if game.variant == variant));
    }
}

#[test]
fn at_hog_the_arrows_choose_the_dice() {
    let mut player = playing(&format!("{TWO_PEOPLE}pig.variant = 'hog'"));
    player.sees("Throw  5 dice").press("l l l l l l l").sees("Throw 10 dice").press("h r");
    assert_eq!(player.saved::<PigPlay>().unwrap().history()[0].played.dice().len(), 9);
}

#[test]
fn a_match_rotates_the_starter_and_outlives_a_quit_between_its_games() {
    let mut player = playing(&format!("{TWO_PEOPLE}pig.target = 10\npig.games = 3"));
    play_out(&mut player);
    player.sees("won game 1!").sees("Next game");

    let mut player = player.restart();
    player.sees("game 2 of a match").press("enter").sees("best of 3").sees("Bob: roll the die");
    assert_eq!(player.saved::<PigPlay>().unwrap().earlier().winners.len(), 1);
    play_out(&mut player);
    while player.screen().contains("Next game") {
        player.wait(1000).press("enter").sees("Ann: roll the die");
        play_out(&mut player);
    }
    player.sees("won the match!").sees("Rematch");
    assert!(player.saved::<PigPlay>().is_none() && (2..=3).contains(&player.result_count()));
}

#[test]
fn a_name_makes_a_computers_seat_a_persons_and_is_offered_in_every_game() {
    let mut player = Player::new("");
    player
        .press(">Pig l >Seat_2")
        .sees("hold-at-20")
        .press("/")
        .paste("Cleo")
        .press("enter")
        .sees("human: Cleo");
    let mut player = player.restart();
    player
        .press(">Pig enter")
        .sees("Cleo")
        .press("esc >Othello l >White l")
        .sees("White")
        .sees("human: Cleo");
    player.press("x").sees("human: Player 2").press("l l");
    assert!(!player.screen().contains("Cleo"));
}

#[test]
fn results_are_kept_for_each_person_head_to_head_in_both_games() {
    let mut player = playing(&format!("{TWO_PEOPLE}pig.target = 10\nothello.white = 'human'"));
    play_out(&mut player);
    let (winner, loser) =
        if player.screen().contains("Ann won") { ("Ann", "Bob") } else { ("Bob", "Ann") };
    player.press("esc >Othello enter").paste("d3c3b3d2e1d6d7e3").play("f4");
    player.press("esc").click("Results", (80, 24)).press("l l l");
    player
        .sees(&format!("Pig against {loser}: won 1, lost 0"))
        .sees(&format!("Pig against {winner}: won 0, lost 1"));
    player.sees("Ann: 2 games").sees("Othello against Bob: won 1, lost 0");
}

#[test]
fn a_match_of_big_pig_in_format_3_comes_back_whole() {
    let sample = include_str!("../../../tests/data/format-3/saves/pig.toml");
    let mut player = Player::new("").restart_after(|data| {
        fs::create_dir_all(data.saves()).unwrap();
        fs::write(data.saves().join("pig.toml"), sample).unwrap();
    });
    player.press("enter").sees("Big Pig").sees("Ada: 1, Roll-3-times: 0");
    let play = player.saved::<PigPlay>().unwrap();
    assert_eq!((play.game().scores(), play.current()), (&[0, 40][..], SeatId(0)));
    assert_eq!(play.game().situation().turn_total, 7);
}

#[test]
fn the_lab_shows_the_table_the_curve_and_games_closing_in_on_the_exact_figure() {
    let mut player = Player::new(NO_ANIMATION);
    player.press(">Pig l >Strategy_lab enter").sees("8.14, with 20 or 21").sees("62.5%");
    player.press("l l l l l").sees("Holding at 25 scores 8.00");
    player.press("tab").sees("The best is holding at 25").sees("With 25, 4 turns");
    player.press("tab").sees("54.0%").sees("46.0%");
    player.press("j + + + + +").sees("hold-at-25").press("j j j enter").sees("keep-pace");
    player.press("j j tab").sees("After 10 games").press("enter").sees("After 100 games");
}

#[test]
fn two_people_of_one_name_keep_a_seat_each() {
    let mut player = Player::new(TWO_PEOPLE);
    player
        .press(">Pig l >Seat_2 /")
        .paste("ann")
        .press("enter")
        .sees("human: Ann")
        .sees("human: ann 2");
}

#[test]
fn choosing_seats_in_pig_or_craps_leaves_the_others_as_they_are() {
    const CONFIG: &str = "players.names = ['Ann', 'Bob', 'Cleo']\n\
                          pig.players = ['human', 'human']\ncraps.players = ['human', 'human']";
    let mut player = Player::new(CONFIG);
    player.press(">Pig l >Seat_1 l").sees("human: Cleo").press("esc >Casino_craps l");
    assert!(!player.sees("human: Ann").screen().contains("Cleo"));
    player.press(">Seat_2 l").sees("human: Cleo");

    let mut later = player.restart();
    later.press(">Pig enter").sees("Cleo: roll the die").sees("Bob");
    later.press("esc >Casino_craps enter").sees("Craps: Ann").press("n").sees("Craps: Cleo");
}
