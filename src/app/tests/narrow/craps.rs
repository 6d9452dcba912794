//! Craps in a narrow window.

use std::collections::BTreeSet;

use super::*;
use crate::app::tests::guests::{CRAPS, hosting};
use crate::games::craps::play::drill::QUESTIONS;
use crate::games::craps::play::tutor;
use crate::rules::craps::{BoxBet, words};
use crate::rules::money::Money;
use crate::session::SeatId;

const CASINO: &str = ">Casino_craps enter";

fn start(config: &str, keys: &str) -> Player {
    let mut player = Player::new(&format!("{NO_ANIMATION}{config}"));
    player.narrow().press(keys);
    player
}

fn stake(player: &Player, bet: &str) -> Money {
    player.saved::<CrapsPlay>().unwrap().table(SeatId::FIRST).stake(bet.parse().unwrap())
}

/// The name of the bet under the cursor.
fn chosen(screen: &str) -> String {
    let row = screen.lines().find_map(|line| line.strip_prefix("▸ "));
    let name: String = row.unwrap_or_else(|| panic!("{screen}")).chars().take(18).collect();
    name.trim().to_owned()
}

/// The screen's words, whichever rows they are in.
fn words_on(screen: &str) -> String {
    itertools::join(screen.split_whitespace(), " ")
}

#[test]
fn the_screens_of_craps_fit() {
    check_screens(&["craps_setup", "classic", "classic_bet", "session", "casino_calls"]);
    check_screens(&["craps_tutor", "craps_drill", "craps_watch"]);
    check_wide_screens(&["strategies"]);
}

#[test]
fn the_casino_table_fits() {
    check_screens(&[
        "casino",
        "casino_hops",
        "casino_ending",
        "casino_coach",
        "casino_crapless",
        "casino_seats",
    ]);
}

#[test]
fn a_classic_game_is_played_to_its_end_with_clicks_and_keys() {
    let mut findings = Findings::default();
    let mut player = Player::new("");
    player.narrow().press(">Craps enter").sees("How much money do you bring?");
    findings.follow("bringing", &mut player, "x y z enter @100 enter");
    player.sees("You have $100.");
    findings.follow("betting", &mut player, "9 9 9 enter @25 @▸");
    player.sees("Your bet: $50");
    while !player.screen().contains("Play again") {
        if player.screen().contains("Your bet:") {
            player.paste("all");
        }
        findings.follow("rolling", player.wait(1000), "enter");
    }
    player.sees("Out of money");
    findings.follow("the session", player.wait(1000), "@The_session @Dice");
    player.sees("expected number").press("right").sees("Luck");
    findings.assert_none();
}

#[test]
fn the_arrows_reach_every_bet_and_each_is_explained() {
    let mut findings = Findings::default();
    for config in ["", "craps.table = 'crapless'\ncraps.coach = true"] {
        let mut player = start(config, CASINO);
        let mut reached = BTreeSet::new();
        let mut walk = |player: &mut Player| {
            let first = chosen(&player.screen());
            loop {
                let screen = findings.check("the list", || player.press("down").screen());
                let name = chosen(&screen);
                assert!(
                    name.contains(['‹', '›']) || screen.contains(&format!("{name}:")),
                    "{screen}"
                );
                reached.insert(name.clone());
                if name == first {
                    break;
                }
            }
        };
        while !player.screen().contains("[Centre]") {
            walk(&mut player);
            player.press("right");
        }
        walk(&mut player);
        walk(player.press("up enter"));
        let play = player.press("r").saved::<CrapsPlay>().unwrap();
        for bet in play.rules().bets().filter(|bet| bet.in_box() != Some(BoxBet::Come)) {
            assert!(reached.contains(&words::title(bet)), "{bet}");
        }
    }
    findings.assert_none();
}

#[test]
fn the_mouse_turns_tabs_and_pages_and_bets_and_rolls() {
    let mut player = start("", CASINO);
    player.press("@Place @≡25≡ @Place_8 @Centre @▾ @Hop_bets @Hop_1-2 @Main @Field");
    for bet in ["place-8", "hop-1-2", "field"] {
        assert_eq!(stake(&player, bet), Money::from_dollars(25), "{bet}");
    }
    // The main tab has them all, whichever centre bets the felt would show.
    player.press("@Centre @Main @Hop_1-2");
    assert_eq!(stake(&player, "hop-1-2"), Money::from_dollars(50));
    player.sees("Place 8").mouse(MouseEventKind::Down(MouseButton::Left), 5, 3);
    assert_eq!(player.saved::<CrapsPlay>().unwrap().throws().len(), 1);
}

#[test]
fn resizing_keeps_the_chosen_bet() {
    let mut player = start("", CASINO);
    assert_eq!(chosen(&player.press("right down down").screen()), "Place 6");
    assert!(player.screen_at((80, 24)).contains("Place 6: wins"));
    player.press("down");
    assert_eq!(chosen(&player.screen()), "Buy 6");
    player.press("enter");
    assert_eq!(stake(&player, "buy-6"), Money::from_dollars(5));
}

#[test]
fn the_footer_has_the_keys_that_bet_and_roll() {
    start("", CASINO).sees("enter bet  r roll");
}

#[test]
fn a_full_table_cuts_nothing_from_the_first_call_to_the_ending() {
    let calls = [
        "160 across",
        "5 on all the hardways",
        "horn high yo 5",
        "5 come",
        "power press",
        "no such call",
        "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz",
        "all off",
        "take it all down",
    ];
    let molly = "'three-point-molly'";
    let full = format!(
        "craps.players = ['human', 'human', {molly}, {molly}, {molly}, {molly}]\nplayers.names = {:?}\n",
        long_names()
    );
    let mut findings = Findings::default();
    for config in ["", "craps.coach = true", &full, &format!("{full}craps.coach = true")] {
        let mut player = start(&format!("craps.bankroll = 9999999\n{config}"), CASINO);
        for call in calls {
            findings.follow(call, player.press("enter"), "/");
            findings.follow(call, player.paste(call), "enter r down r o a up r i esc");
        }
        findings.follow("the seats", &mut player, "n n n n n n");
        while !player.screen().contains("Play again") {
            findings.follow("cashing out", &mut player, "e y");
        }
        findings.follow("the session", player.wait(1000), "v right");
    }
    findings.assert_none();
}

#[test]
fn a_hosted_table_has_the_same_list_in_a_row_less() {
    let mut host = hosting(CRAPS, "craps.coach = true");
    host.narrow().admit(1, 1).press("right down down enter").sees("Place 6: $5");
    host.press("enter").sees("Pass line: $5");
    host.guest(1).press("r");
    host.press("r").settle().sees("Rolls");
    host.guest(1).sees("Rolls").sees("Bankroll").press("e y");
    host.press("e y").settle().sees("Play again");
    host.guest(1).sees("Play again").sees("cashed out with");
}

#[test]
fn the_first_visit_is_told_in_full_with_its_bets_in_view() {
    let mut findings = Findings::default();
    let mut player = start("", ">Craps l @First_visit");
    for step in tutor::steps().unwrap() {
        let screen = findings.check(&step.topic, || player.settle().screen());
        let opening = step.text.split('{').next().unwrap();
        assert!(words_on(&screen).contains(opening.trim()), "{screen}");
        assert!(!screen.contains("for the rest"), "{screen}");
        if let Some(bet) = step.spot() {
            assert_eq!(chosen(&screen), words::title(bet));
        }
        match &step.call {
            Some(call) => player.press("/").paste(call).press("enter"),
            None => player.press("enter"),
        };
    }
    player.sees("New game");
    findings.assert_none();
}

#[test]
fn rounds_of_the_drill_are_told_in_full() {
    let mut findings = Findings::default();
    let mut player = start("", ">Craps l @Payout");
    for _ in 0..3 {
        for _ in 0..QUESTIONS {
            player.wait(1000).paste("abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz");
            findings.follow("the drill", &mut player, "enter 7 enter");
            player.sees("pays").wait(1000).press("enter");
        }
        player.sees("Question 1 of");
    }
    findings.assert_none();
}

#[test]
fn every_strategy_is_watched_in_full() {
    let mut findings = Findings::default();
    let mut player = start("", ">Craps l >Watch_a_strategy enter");
    let mut watched = BTreeSet::new();
    while watched.insert(player.screen().lines().next().unwrap().to_owned()) {
        findings.follow("watching", &mut player, &"enter ".repeat(16));
        findings.follow("the next", &mut player, "right");
    }
    assert!(watched.len() > 5);
    findings.assert_none();
}
