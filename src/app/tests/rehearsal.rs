//! Rehearsing for a casino: the dealer's prompt, real dice, buying in, and practising a system.

use super::guests::{CRAPS, hosting};
use super::*;
use crate::games::craps::result::CrapsResult;
use crate::rules::money::Money;
use crate::session::SeatId;

const SEAT: SeatId = SeatId::FIRST;

fn at_table(config: &str) -> Player {
    let mut player = Player::new(&format!("{NO_ANIMATION}{config}"));
    player.press(">Casino_craps enter");
    player
}

impl Player {
    fn call(&mut self, words: &str) -> &mut Self {
        self.press("/").paste(words).press("enter")
    }

    fn craps(&self) -> CrapsPlay {
        self.saved().unwrap()
    }
}

#[test]
fn the_prompt_shows_the_price_first_and_brings_back_earlier_calls() {
    let mut player = at_table("");
    player.press("/").paste("44 inside and 5 field").sees("Costs $49.").sees("On the table $0");
    player.press("enter").sees("On the table $49").call("5 feild");
    player.press("esc / up").sees(": 5 feild").sees("did you mean").press("up").sees("Costs $49.");
    player.press("down down").paste("down").sees("Returns $49.");
}

#[test]
fn a_typed_roll_marks_the_session_once_that_is_agreed() {
    let mut player = at_table("");
    player.press("enter").call("roll 3 4").sees("stays out of your figures").press("n");
    assert!(player.craps().throws().is_empty() && !player.craps().has_real_dice());
    player.call("roll 3 3").press("y").sees("with real dice").sees("The point is 6");
    player.press("1 1").sees("Is 11 a total").press("esc 3 4").sees("Seven out").press("enter");
    assert_eq!(player.craps().net(SEAT), Money::from_dollars(-5));
    player.press("u").sees("taken back").press("2 space 4 enter");

    let mut player = player.restart();
    assert_eq!(
        (player.craps().throws().len(), player.craps().net(SEAT)),
        (2, Money::from_dollars(5))
    );
    player.press("enter e y");
    let stats = &player.stats()["craps"];
    assert_eq!((&stats["real_dice_sessions"], &stats["net_cents"]), (&1.into(), &0.into()));
}

#[test]
fn the_classic_game_takes_real_dice() {
    let mut player = Player::new(NO_ANIMATION);
    player.press(">Craps l >Dice l enter enter enter").sees("The dice show");
    player.press("2 2 enter 1 3 enter");
    assert_eq!(player.craps().net(SEAT), Money::from_dollars(10));
}

#[test]
fn nobody_types_the_dice_at_a_hosted_table() {
    let mut host = hosting(CRAPS, "craps.real_dice = true");
    host.admit(1, 1);
    host.press("enter").call("roll 3 4").sees("at one keyboard");
    host.guest(1).enter("/", "roll 3 4").sees("at one keyboard");
    assert!(host.craps().throws().is_empty() && !host.craps().has_real_dice());
}

#[test]
fn buying_in_again_keeps_the_net_result_true() {
    let mut player = at_table("craps.real_dice = true\ncraps.bankroll = 50");
    player.call("50 line").press("1 space 1 enter").sees("Out of money").sees("Buy in again");
    assert_eq!(player.result_count(), 0);
    player.wait(1000).press("enter enter").sees("Bankroll $50").sees("Session -$50");
    player.call("20 field").call("buy in 100").press("u").sees("Bankroll $150");

    let mut player = player.restart();
    player.press("enter").sees("Session -$50").call("10 line").press("3 4 enter e y");
    let [result] = player.results::<CrapsResult>().try_into().unwrap();
    assert_eq!((result.players[0].net_cents, result.players[0].best_bankroll_cents), (-4000, 5000));
}

#[test]
fn leaving_a_table_with_no_money_ends_its_session() {
    for keys in ["esc", "right right enter", ""] {
        let mut player = at_table("craps.real_dice = true");
        player.call("500 line").press("6 6 enter").wait(1000).press(keys);
        let player = player.restart();
        assert!(player.saved::<CrapsPlay>().is_none() && player.result_count() == 1, "{keys}");
    }
}

#[test]
fn a_guest_buys_in_again_and_the_table_is_told() {
    let mut host = hosting(CRAPS, "");
    host.admit(1, 1).press("$ enter");
    host.sees("has bought in again");
    let play = host.craps();
    assert_eq!(
        (play.table(SeatId(1)).bankroll(), play.net(SeatId(1))),
        (Money::from_dollars(1000), Money::ZERO)
    );
}

#[test]
fn rolling_on_stops_at_the_first_roll_that_decides_something() {
    let mut player = at_table("");
    player.press("enter");
    for _ in 0..12 {
        let before = player.craps().throws().len();
        player.input(Input::Terminal(key_event(">")));
        let play = player.craps();
        let (last, quiet) = play.throws()[before..].split_last().unwrap();
        let moves_the_puck = |total, puck: Option<crate::rules::craps::Point>| {
            puck.is_none_or(|point| [7, point.total()].contains(&total))
        };
        assert!(moves_the_puck(last.roll.total(), last.puck));
        let is_idle = |throw: &crate::games::craps::play::Throw| {
            !moves_the_puck(throw.roll.total(), throw.puck)
        };
        assert!(quiet.iter().all(is_idle));
        if play.table(SEAT).on_table() == Money::ZERO {
            player.press("enter");
        }
    }
    assert!(player.craps().throws().len() > 12);
}

#[test]
fn practice_tells_where_the_system_was_left_and_why() {
    let mut player = Player::new(&format!("{NO_ANIMATION}craps.real_dice = true"));
    player.press(">Craps l >Practise_a_system enter /").paste("martingale").press("enter enter");
    player.call("10 line").press("1 space 1 enter").sees("1 of 1 right");
    player.call("10 line and 5 field").press("r").sees("the system has $20, and you have $10");
    player.press("i").sees("so the stake doubles").sees("It does not make").press("esc");
    player.press("y").sees("Pass line: $20.").press("3 4 enter").sees("1 of 2 right");
    player
        .press("r")
        .sees("the system has $10, and you have $20")
        .press("r 3 4 enter")
        .sees("1 of 3 right");
    assert!(player.saved::<CrapsPlay>().is_none() && player.result_count() == 0);
}

#[test]
fn the_bets_on_the_table_become_a_strategy_that_is_listed_first() {
    let mut player = Player::with_config_folder(NO_ANIMATION, FULL);
    player.press(">Casino_craps enter b").sees("bets first").call("10 line and 12 on the 6");
    player.press("b").paste("../up").press("enter").sees("letters, digits");
    player.paste("Martingale").press("enter").sees("already a strategy");
    player.paste("Zed's").press("enter").sees("▸ zeds").sees("1–");
    assert!(player.folder.path().join("strategies/zeds.toml").is_file());
    player.press("o").sees("by mean").sees("▸ zeds").press("p y").sees("Place 6: $12.");
}

#[test]
fn a_refused_answer_is_asked_for_again_so_that_its_correction_presses_no_keys() {
    let mut player = Player::with_config_folder(NO_ANIMATION, FULL);
    player.press(">Casino_craps enter").call("12 on the 6");
    assert_eq!(player.press("$ 2 o o enter").screen().matches("not a number").count(), 1);
    player.press("2 0 0 enter").sees("Bought in for $200");
    player.press("/ 9 space b l a h enter").sees("does not know");
    player.press("5 space f i e l d enter").sees("On the table $17");
    player.press("b").paste("martingale").press("enter").sees("already a strategy");
    player.press("d a r k enter").sees("▸ dark").press("esc").sees("On the table $17");
}
