//! The classic game of craps on its own screen.

use super::*;
use crate::rules::craps::{Bet, Order, Step};
use crate::rules::money::Money;
use crate::session::SeatId;

const HOW_MUCH: &str = "How much do you bet?";

/// With $500, and asked for the first bet.
fn at_the_first_bet(config: &str) -> Player {
    let mut player = Player::new(config);
    player.press(">Craps enter").sees("How much money").press("enter").sees(HOW_MUCH);
    player
}

fn play(player: &Player) -> &CrapsPlay {
    player.app.session().play()
}

/// Every bet so far.
fn bets(player: &Player) -> Vec<String> {
    let bet = |step: &Step| match step {
        Step::Order(Order::Bet(Bet::Pass, amount)) => Some(amount.plain()),
        _ => None,
    };
    play(player).ledger(SeatId::FIRST).steps().iter().filter_map(bet).collect()
}

fn is_decided(player: &Player) -> bool {
    play(player).table(SeatId::FIRST).on_table() == Money::ZERO
}

/// Stops with the deciding dice still in the air.
fn roll_to_a_decision(player: &mut Player) -> &mut Player {
    while !is_decided(player) {
        player.settle().press("enter");
    }
    player
}

#[test]
fn the_screen_shows_the_point_the_bet_and_the_money_and_no_other_bets() {
    let mut player = at_the_first_bet(NO_ANIMATION);
    while !player.press("enter").screen().contains("YOUR POINT") {}
    let point = play(&player).table(SeatId::FIRST).point().unwrap();
    player.sees(&format!("Roll {point} again to win")).sees("YOUR BET").sees("YOUR MONEY");
    let screen = player.screen().replace(' ', "");
    assert!(["FIELD", "COME", "HARD"].iter().all(|bet| !screen.contains(bet)), "{screen}");
    assert!(!screen.contains("rollbyroll"));
    assert!(player.screen_at((160, 48)).contains("roll by roll"));
    player.restart().press("enter").sees(&format!("Your point is {point}"));
}

#[test]
fn the_same_bet_again_is_one_key() {
    let mut player = at_the_first_bet(NO_ANIMATION);
    player.press("2 5 enter");
    for (round, key) in (2..).zip(["enter", "space", "r", "enter"]) {
        let rolls = play(roll_to_a_decision(&mut player).sees(HOW_MUCH)).throws().len();
        player.press(key);
        assert_eq!(bets(&player), vec!["25"; round]);
        assert_eq!(play(&player).throws().len(), rolls + 1);
    }
}

#[test]
fn the_arrows_step_through_round_amounts_that_can_be_afforded() {
    let mut player = Player::new(NO_ANIMATION);
    player.press(">Craps enter up").sees("You bring: $750").press("left left");
    player.sees("You bring: $250").press("2 2 . 5 enter").sees("Your bet: $10");
    for (keys, offer) in [
        ("right", "$15 "),
        ("k", "$20 "),
        ("up up up", "$22.50 "),
        ("h", "$20 "),
        ("down down down down down down down", "$1 "),
        ("l", "$2 "),
    ] {
        player.press(keys).sees(&format!("Your bet: {offer}"));
    }
    assert_eq!(bets(player.press("enter")), ["2"]);
}

#[test]
fn all_is_the_whole_of_the_money_and_is_not_offered_again_after_a_win() {
    for typed in ["a l l", "A L L", "a l l space i n"] {
        assert_eq!(bets(at_the_first_bet("").press(typed).press("enter")), ["500"]);
    }
    let mut player = at_the_first_bet(NO_ANIMATION);
    while roll_to_a_decision(player.press("a l l enter")).screen().contains("Out of money") {
        player.wait(1000).press("enter enter");
    }
    player.sees("You have $1,000").sees("Your bet: $500");

    Player::new("").press(">Craps enter a l l enter").sees("not a number");
}

#[test]
fn a_refused_bet_rolls_no_dice_and_leaves_the_offer_as_it_was() {
    let mut player = at_the_first_bet("");
    for (typed, reason) in [
        ("5 0 1", "You have only $500, and would need $501."),
        ("0", "more than zero"),
        ("- 5", "cannot be negative"),
    ] {
        player.press(typed).press("enter").sees(reason).sees("Your bet: $10 ");
    }
    assert!(play(&player).throws().is_empty());
}

#[test]
fn tumbling_dice_give_nothing_away_and_a_hurried_key_makes_no_new_bet() {
    let mut player = at_the_first_bet("");
    for (round, key) in (1..).zip(["enter", "r", "enter"]) {
        let screen = roll_to_a_decision(player.press("enter")).screen();
        assert!(screen.contains("enter roll") && !screen.contains("YOU "), "{screen}");
        player.press(key).sees(HOW_MUCH).sees(": you ");
        assert_eq!(bets(&player).len(), round);
    }
    // An amount that is typed ahead is all there.
    roll_to_a_decision(player.press("enter")).press("2 5 enter");
    assert_eq!(bets(&player).last().unwrap(), "25");
}

#[test]
fn a_win_is_celebrated_and_a_loss_is_not() {
    let mut player = at_the_first_bet("");
    let mut wins = Vec::new();
    for _ in 0..12 {
        roll_to_a_decision(player.settle().press("enter")).wait(500);
        let screen = player.wait(700).screen();
        let has_won = screen.contains("you win $10!");
        assert_eq!(screen.contains("Y O U   W I N"), has_won, "{screen}");
        assert_eq!(screen.contains("YOU LOSE"), !has_won, "{screen}");
        assert_eq!(screen.contains('*'), has_won, "confetti\n{screen}");
        wins.push(has_won);
    }
    let won = wins.iter().filter(|&&has_won| has_won).count();
    assert!((1..12).contains(&won));
    player.sees(&format!("Won {won}, lost {}", 12 - won));
}

#[test]
fn the_session_and_cashing_out_have_their_keys_between_bets() {
    let mut player = at_the_first_bet(NO_ANIMATION);
    roll_to_a_decision(player.press("enter")).press("v").sees("Luck");
    player.press("esc e y").sees("Cashed out with").sees("On average, the same bets lose $0.14.");
    assert_eq!(player.result_count(), 1);
}

#[test]
fn the_mouse_alone_plays_it() {
    for size in [(80, 24), (160, 48)] {
        let mut player = Player::new(NO_ANIMATION);
        player.click("one simple bet", size).click("1000", size).click("FIRST ROLL", size);
        player.click("all", size).sees("Your bet: $1,000").click("◂", size);
        assert_eq!(bets(player.click("FIRST ROLL", size)), ["750"]);
    }
}

#[test]
fn the_dice_are_those_of_the_players_file() {
    let folder = tempfile::tempdir().unwrap();
    let faces = ["one", "two", "three", "four", "five", "six"].map(|name| format!("<{name}>"));
    let path = folder.path().join("dice.txt");
    std::fs::write(&path, faces.join("\n\n")).unwrap();
    let mut player = at_the_first_bet(&format!("display.dice_file = '{}'", path.display()));
    let roll = play(player.press("enter").settle()).throws()[0].roll;
    for die in [roll.0, roll.1] {
        player.sees(&faces[usize::from(die.pips() - 1)]);
    }
}

#[test]
fn the_largest_sums_are_shown_whole_in_any_window_while_the_chips_move() {
    let mut player = Player::new("");
    player.press(">Craps enter").paste("10,000,000").press("enter").paste("1,234,567.89");
    for _ in 0..4 {
        roll_to_a_decision(player.settle().press("enter")).wait(500).wait(100);
        for size in [(80, 24), (111, 30), (112, 24), (140, 38), (80, 70), (400, 120)] {
            let screen = player.screen_at(size);
            assert!(screen.contains("$1,234,567.89") && !screen.contains('…'), "{screen}");
        }
    }
}

#[test]
fn the_menu_says_which_game_waits_and_the_other_replaces_it_only_when_told_to() {
    let mut player = at_the_first_bet(NO_ANIMATION);
    player.press("enter esc").sees("Continue Craps   classic, $");
    let mut player = player.restart();
    player.press(">Casino_craps enter").sees("game of Craps (classic, $").sees("cashes you out");
    assert_eq!(bets(player.press("n >Continue_Craps enter").sees("YOUR MONEY")), ["10"]);

    player.press("esc >Casino_craps enter y enter esc").sees("Continue Craps   casino, $500");
    assert_eq!(player.result_count(), 1);
    player.press(">Craps enter").sees("game of Craps (casino, $500)");
    player.press("enter").sees("On the table $5");
}

#[test]
fn the_menu_names_the_waiting_game_whole_with_any_money_or_company() {
    for (config, note) in [
        ("craps.players = ['human', 'human', 'human']", "casino, 3 players"),
        ("craps.bankroll = '1234567.89'", "casino game"),
    ] {
        Player::new(config).press(">Casino_craps enter enter esc").sees(note);
    }
}
