//! The casino table's calls, seats and coach, and the screens that teach it.

use std::fs;

use itertools::join;

use super::*;
use crate::games::craps::play::tutor;
use crate::rules::craps::Bet;
use crate::rules::money::Money;
use crate::session::SeatId;

fn at_table(config: &str) -> Player {
    let mut player = Player::new(&format!("{NO_ANIMATION}{config}"));
    player.press(">Casino_craps enter");
    player
}

fn say<'a>(player: &'a mut Player, words: &str) -> &'a mut Player {
    player.press("/").paste(words).press("enter")
}

fn roll_until(player: &mut Player, text: &str) {
    while !player.screen().contains(text) {
        player.press("r");
    }
}

fn bets(player: &Player, seat: usize) -> String {
    let table = player.saved::<CrapsPlay>().unwrap().table(SeatId(seat));
    join(table.bets().map(|(bet, stake)| format!("{bet} {}", stake.plain())), ", ")
}

#[test]
fn two_keys_or_two_words_bet_sixty_four_across_and_one_undo_takes_a_call_back() {
    let across = "place-4 10, place-5 10, place-6 12, place-8 12, place-9 10, place-10 10";
    let mut player = at_table("");
    assert_eq!(bets(player.press("1 1").sees("On the table $64"), 0), across);
    assert_eq!(bets(say(player.press("u u"), "64 across"), 0), across);

    let mut later = player.restart();
    later.press("enter u").sees("On the table $0").press("u").sees("nothing to undo");
    say(&mut later, "64 acros").sees("did you mean \"across\"");
}

#[test]
fn a_casino_table_says_why_six_dollars_are_better_than_five() {
    let mut player = at_table("craps.table = 'five-dollar'");
    say(&mut player, "5 on the 6").sees("$5 wins only $5, where $6");
    player.press("c").sees("your bets cost").sees("an hour").sees("no total would win");
}

#[test]
fn a_line_bet_with_a_point_shows_its_chance_and_full_odds_say_so() {
    let mut player = at_table("");
    roll_until(&mut player, "The point is ");
    roll_until(&mut player, "Seven out");
    while !player.press("enter r").screen().contains("The point is ") {}
    player.sees("Its chance now is").press("o o").sees("full odds already");
}

#[test]
fn a_put_bet_can_be_picked_up_until_the_dice_roll() {
    let mut player = at_table("");
    roll_until(&mut player, "The point is ");
    player.press("k k k k k k").sees("Put 6").press("enter").sees("On the table $5");
    player.press("-").sees("On the table $0");
}

#[test]
fn a_bet_that_is_turned_off_and_on_is_off_again_on_the_come_out_and_says_so() {
    let mut player = at_table("");
    roll_until(&mut player, "The point is ");
    player.press("k k k k k enter w").sees("off until called on").press("w").sees("Place 6: on.");
    let table = player.saved::<CrapsPlay>().unwrap().table(SeatId::FIRST);
    assert_eq!(table.called_on("place-6".parse().unwrap()), None);

    player.press("f");
    while !player.press("r").screen().contains("Place 6 was called off, and so was not paid") {}
}

#[test]
fn people_and_strategies_share_a_table_whose_save_holds_them_all() {
    let seats = "players.names = ['Ann', 'Bob']\ncraps.players = ['human', 'martingale', 'human']";
    let mut player = at_table(seats);
    player.sees("Craps: Ann").press("enter n enter").sees("A strategy makes this seat's bets");
    say(player.press("n").sees("Craps: Bob"), "10 don't pass");
    assert_eq!([0, 1, 2].map(|seat| bets(&player, seat)), ["pass 5", "", "dont-pass 10"]);
    roll_until(&mut player, "The dice pass to martingale");

    // The martingale goes on where it was, as it does in an arcade that never stopped.
    let mut saved = player.saved::<CrapsPlay>().unwrap();
    saved.let_strategies_bet();
    let stake = saved.table(SeatId(1)).stake(Bet::Pass);
    assert!(stake > Money::from_dollars(10));
    player.press("r");
    let script = player.saved::<CrapsPlay>().unwrap().script(SeatId(1));
    assert_eq!(script.lines().nth_back(1).unwrap(), format!("bet pass {}", stake.plain()));

    player.press("e y").sees("Craps: Ann");
    assert_eq!(player.result_count(), 0);
    player.press("e y").sees("Ann cashed out with").sees("martingale ");
    assert_eq!(player.result_count(), 1);
}

#[test]
fn a_strategy_that_is_missing_or_unfit_for_the_table_is_named() {
    at_table("craps.players = ['human', 'martingail']").sees("\"martingale\"?");
    at_table("craps.table = 'crapless'\ncraps.players = ['dont-pass']")
        .sees("cannot play at this table");
}

#[test]
fn a_shared_crapless_table_of_format_3_comes_back_whole() {
    let sample = include_str!("../../../tests/data/format-3/saves/craps.toml");
    let mut player = Player::new("").restart_after(|data| {
        fs::create_dir_all(data.saves()).unwrap();
        fs::write(data.saves().join("craps.toml"), sample).unwrap();
    });
    player.press("enter").sees("Craps: Ada").sees("Bankroll $478");
    assert_eq!(
        [0, 1].map(|seat| bets(&player, seat)),
        ["pass 10, place-6 6, place-8 6", "pass 10"]
    );
    assert!(player.saved::<CrapsPlay>().unwrap().has_left(SeatId(2)));
}

#[test]
fn the_first_visit_can_be_followed_by_its_own_words_and_saves_nothing() {
    let mut player = Player::new(NO_ANIMATION);
    player.press(">Craps l @First_visit r").sees("Not just now").sees("Step 1 of");
    for step in tutor::steps().unwrap() {
        let screen = player.screen();
        assert!(!screen.contains(['…', '{']), "{screen}");
        let text = join(screen.split_whitespace(), " ");
        let (_, instruction) = text
            .rsplit_once(if text.contains("to press it") { "Press " } else { "ress " })
            .unwrap();
        match (&step.call, instruction.split(['.', ',', ' ']).next().unwrap()) {
            (Some(call), "/" | "enter") if text.contains("type \"") => drop(say(&mut player, call)),
            (_, key) => drop(player.press(key)),
        }
    }
    player.sees("First visit").sees("New game");
    assert!(player.saved::<CrapsPlay>().is_none());
}

#[test]
fn the_drill_marks_an_answer_and_shows_the_sum() {
    let mut player = Player::new("");
    player.press(">Craps l @Payout x enter").sees("not a number");
    player.press("ctrl-u 9 9 9 enter").sees(", not $999.").sees("Field pays").sees("0 of 1 right");
    player.wait(1000).press("enter").sees("Question 2 of 10");
}

#[test]
fn a_watched_strategy_explains_its_bets_and_runs_until_it_is_stopped() {
    let mut player = Player::new("");
    player
        .press(">Craps l >Watch_a_strategy enter")
        .sees("three-point-molly")
        .press("enter")
        .sees("Pass line: $10. ");
    player.press("f");
    for _ in 0..40 {
        player.wait(250);
    }
    let screen = player.press("f").settle().screen();
    assert!(!screen.contains("Watching: 0 rolls") && player.wait(5000).screen() == screen);
    player.press("l").sees("Watching: 0 rolls");
    assert!(player.saved::<CrapsPlay>().is_none() && player.result_count() == 0);
}

/// At the house table with a $5 pass bet that has a point.
fn with_a_point() -> Player {
    let mut player = at_table("");
    while !player.press("x enter r").screen().contains("The point is ") {}
    player
}

#[test]
fn the_dealer_says_what_stayed_even_when_the_coach_is_talking() {
    let mut player = with_a_point();
    player.press("c 1 x").sees("Pass line stays up until the dice decide.");
    say(&mut player, "clear the 6 twice").sees("does not know \"twice\"");
}

#[test]
fn a_bet_that_is_given_up_is_no_bad_luck() {
    let figure = |screen: &str, label: &str| {
        let (_, rest) = screen.split_once(label).unwrap();
        rest.split_whitespace().next().unwrap().to_owned()
    };
    let mut player = with_a_point();
    let before = player.press("v").screen();
    assert!(!before.contains("given up"));
    player.press("enter e y").sees("gave up $5 in bets");
    let after = player.press("v").screen();
    assert_eq!(figure(&after, "given up"), "-$5");
    assert_eq!(figure(&after, "Luck"), figure(&before, "Luck"));
    player.sees("Longest hand");
}
