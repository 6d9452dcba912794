//! A seat stays its player's, and every person gets their own result.

use serde_json::json;

use super::guests::{CRAPS, OTHELLO, PIG, hosting};
use super::*;
use crate::session::Fingerprint;
use crate::session::party::Origin;

/// Othello after f5, with Bo away. Bo came from computer 1.
fn waiting_for_bo(key: Option<&str>) -> Player {
    let mut host = hosting(OTHELLO, "");
    let key = key.map(|key| Fingerprint(key.to_owned()));
    host.admit_from(1, Origin { key, ..host.origin(1) }).enter("N", "Bo").enter("T", "a secret");
    host.play("f5").guest(1).drop_out();
    host.sees("Waiting for Bo to come back");
    host
}

/// Craps with Ann's $5 and Bo's $20 on the field. Both came from computer 1, without keys.
fn ann_and_bo() -> Player {
    let mut host = hosting(CRAPS, "");
    host.admit(1, 1).enter("N", "Ann").enter("/", "5 on the field");
    host.admit(2, 1).enter("N", "Bo").enter("/", "20 on the field");
    host
}

#[test]
fn a_key_brings_its_guest_back_at_once_from_anywhere_and_in_a_continued_game() {
    let mut host = waiting_for_bo(Some("bo"));
    host.admit_with_key(2, 9, "bo").sees("White, you").enter("/", "d6");
    let mut host = host.restart();
    assert!(host.sees("Invite your friends again").server_commands.is_empty());
    host.press("enter").admit_with_key(3, 7, "bo").sees("White, you");
    assert_eq!(host.sees("Bo is back").othello_moves(), "f5d6");
}

#[test]
fn a_guest_without_a_key_is_asked_and_sees_nothing_until_then() {
    let mut host = waiting_for_bo(None);
    let screen = host.admit(2, 1).enter("/", "d6").press("T enter F enter").screen();
    assert!(screen.contains("Are you Bo?") && !screen.contains("secret"), "{screen}");
    assert_eq!(host.othello_moves(), "f5");
    host.guest(2).press("y").sees("White, you");
    host.sees("Bo is back");
}

#[test]
fn a_newcomer_never_moves_for_a_guest_who_dropped() {
    // From elsewhere, or from the same address without the key that Bo had.
    for (key, computer) in [(None, 2), (Some("bo"), 1)] {
        let mut host = waiting_for_bo(key);
        host.admit(2, computer).press("n").give_name().sees("watching").enter("/", "d6");
        host.admit(3, computer).press("y").sees("The host is being asked").enter("/", "d6");
        host.sees(&format!("Somebody at 10.0.0.{computer} says they are Bo")).press("enter n");
        host.guest(3).enter("", "Bo").sees("is taken").press("ctrl-u").give_name().enter("/", "d6");
        assert_eq!(host.othello_moves(), "f5");

        host.guest(2).press("F t").sees("being asked whether you are Bo");
        host.sees("says they are Bo").press("y").guest(2).press("esc").enter("/", "d6");
        assert_eq!(host.othello_moves(), "f5d6");
    }
}

#[test]
fn a_connection_that_died_unnoticed_gives_way_to_its_key() {
    let mut host = hosting(CRAPS, "");
    host.admit_with_key(1, 1, "bo").enter("N", "Bo").enter("/", "20 on the field");
    host.admit_with_key(2, 1, "bo").sees("Are you Bo?").press("y").sees("On the table $20");
    assert!(host.farewell(1).unwrap().contains("another terminal"));

    host.admit_with_key(3, 1, "bo").sees("Are you Bo?");
    host.guest(2).drop_out();
    host.guest(3).sees("On the table $20");

    // Two people who share a key are two people.
    host.admit_with_key(4, 1, "bo").press("n").give_name().sees("On the table $0").drop_out();
    host.guest(3).drop_out();
    host.admit_with_key(5, 1, "bo").sees("Are you");
}

#[test]
fn a_guest_without_a_key_who_is_back_early_is_asked_once_the_old_connection_ends() {
    let mut host = ann_and_bo();
    host.connect(3, host.origin(1)).enter("", "Bo").sees("just lost your");
    host.guest(2).drop_out();
    assert!(!host.guest(1).screen().contains("Are you"));
    host.guest(3).sees("Are you Bo?").press("y").sees("On the table $20");
}

#[test]
fn no_notice_hides_a_question_that_the_next_key_would_answer() {
    let mut host = waiting_for_bo(None);
    host.press("u").sees("seat is empty").admit(2, 2).press("y");
    host.sees("says they are Bo");
}

#[test]
fn two_guests_behind_one_address_get_their_own_seats_and_money() {
    let mut host = ann_and_bo();
    host.guest(1).drop_out();
    host.guest(2).drop_out();
    host.admit(3, 1).sees("Are you Ann?").press("n").sees("Are you Bo?").press("y");
    host.sees("says they are Bo").press("y").guest(3).sees("Craps: Bo").sees("On the table $20");
    host.admit(4, 1).press("y").sees("Craps: Ann").sees("On the table $5");
}

#[test]
fn the_host_can_correct_any_seat() {
    let mut host = ann_and_bo();
    host.press("F j t").sees("Move Ann to").press("j enter").sees("Swap Ann and Bo?");
    host.press("y").guest(1).sees("swapped Ann and Bo").sees("Craps: Bo").sees("On the table $20");
    host.guest(2).sees("Craps: Ann").sees("On the table $5");
    host.press("t j enter").guest(1).give_name().sees("Craps: Buddy 1");
    host.press("home j t k enter").sees("not a guest's seat");
}

#[test]
fn a_removed_guest_stays_out_while_the_old_line_brings_the_others_back() {
    let mut host = ann_and_bo();
    let old = host.origin(1);
    host.press("F j x").sees("They are cashed out").press("y");
    assert!(host.farewell(1).unwrap().contains("removed"));
    host.admit_from(3, old.clone());
    assert!(host.farewell(3).unwrap().contains("no longer good"));

    host.guest(2).drop_out();
    host.admit_from(4, old.clone()).press("y").sees("The host is being asked");
    host.sees("Somebody with the old code says they are Bo").press("n");
    assert!(host.farewell(4).unwrap().contains("no longer good"));
    host.admit_from(5, old).press("y");
    host.press("y").guest(5).sees("Craps: Bo").sees("On the table $20");
    host.admit(6, 3).sees("Bankroll $500   On the table $0");
}

#[test]
fn a_key_and_the_old_code_bring_back_anybody_but_the_removed_guest() {
    let mut host = hosting(OTHELLO, "");
    let old = host.origin(1);
    let with = |key: &str| Origin { key: Some(Fingerprint(key.to_owned())), ..old.clone() };
    for (id, key) in [(1, "bo"), (2, "eve"), (3, "cy")] {
        host.admit_from(id, with(key)).enter("N", key);
    }
    host.press("F j j x").sees("Remove eve?").press("y esc");
    host.guest(1).drop_out();
    host.guest(3).drop_out();
    host.admit_from(4, with("eve"));
    assert!(host.farewell(4).unwrap().contains("no longer good"));
    host.admit_from(5, with("cy")).sees("cy is watching");
    host.admit_from(6, with("bo")).sees("White, you");
}

#[test]
fn names_that_look_like_another_or_like_nothing_are_refused() {
    let mut host = hosting(PIG, "players.names = ['Ann']");
    host.admit(1, 1);
    for name in ["Host", "Ho\u{200b}st", "\u{410}nn", "ANN\u{2060}", "y\u{ad}ou"] {
        host.guest(1).enter("N", name).sees("is taken").sees("Your name:").press("esc");
    }
    host.guest(1).enter("N", "\u{200b}").sees("can be seen").press("esc");
    host.guest(1).enter("N", &"x".repeat(21)).sees("up to 20 characters");
    host.sees("Buddy 1").guest(1).press("B o enter");
    assert!(!host.sees("Buddy 1 is now called Bo.").guest(1).screen().contains("Your name:"));
}

#[test]
fn the_computer_is_said_to_take_the_seat_of_the_guest_who_had_it() {
    for has_left in [false, true] {
        let mut host = hosting(OTHELLO, "");
        host.admit(1, 1).enter("N", "Bo");
        if has_left {
            host.guest(1).drop_out();
        }
        host.press("F end x y c").sees("The computer has taken Bo's seat.");
    }
}

#[test]
fn a_continued_game_listens_no_more_widely_than_the_setting_allows() {
    let mut host = waiting_for_bo(None);
    host.config = config_of("hosting.listen = '127.0.0.1:7'");
    let mut host = host.restart();
    let address = |host: &mut Player| match &host.press("enter").server_commands[..] {
        [ServerCommand::Open { listen, .. }] => listen.to_string(),
        other => panic!("{other:?}"),
    };
    assert_eq!(address(&mut host), "127.0.0.1:7");
    host.config = config_of("");
    assert_eq!(address(&mut host.restart()), "127.0.0.1:7");
}

#[test]
fn a_host_who_resigns_at_pig_has_lost_and_the_guest_has_a_result_too() {
    let mut host = hosting(PIG, "pig.target = 10");
    host.admit(1, 1).enter("N", "Bo");
    host.press("e y");
    while host.result_count() == 0 {
        host.wait(10).guest(1).press("r");
    }
    let stats = host.stats();
    assert_eq!(stats["pig"]["opponents"]["human"]["lost"], 1);
    for name in ["Hugo", "Bo"] {
        assert_eq!(stats["people"][name]["games"], 1);
    }
    let has_bo_won = host.screen().contains("Bo won");
    let winner = if has_bo_won { "Bo" } else { "hold-at-20" };
    assert_eq!(stats["people"]["Hugo"]["pig"], json!({winner: {"won": 0, "drawn": 0, "lost": 1}}));
}

#[test]
fn at_craps_everybody_keeps_their_own_money() {
    let mut host = ann_and_bo();
    host.guest(1).press("r");
    host.guest(2).press("r");
    let net = |host: &Player, seat| {
        host.saved::<CrapsPlay>().unwrap().net(crate::session::SeatId(seat)).cents()
    };
    let [ann, bo] = [1, 2].map(|seat| net(host.press("r"), seat));
    assert!(ann != 0 && bo == 4 * ann);
    host.guest(1).press("e y").sees(&format!("You cashed out with ${} (", 500 + ann / 100));
    host.guest(2).drop_out();
    host.press("F c y esc r r r e y");

    let stats = host.stats();
    let nets =
        ["Hugo", "Ann", "Bo"].map(|name| stats["people"][name]["craps"]["net_cents"].clone());
    assert_eq!(nets, [0, ann, bo].map(|net| json!(net)));
    assert_eq!([&stats["craps"]["sessions"], &stats["craps"]["net_cents"]], [1, 0]);
}

#[test]
fn a_person_is_neither_a_computer_nor_another_person_of_their_name() {
    let finish = |config: &str| {
        let mut player = Player::new(&format!("{NO_ANIMATION}pig.target = 10\n{config}"));
        player.press(">Pig enter");
        while player.result_count() == 0 {
            player.press("r enter t").settle();
        }
        player.stats()["people"].clone()
    };
    let people = finish("pig.players = ['human', 'human']\nplayers.names = ['Sam', 'sam']");
    let [first, second] = [&people["Sam"]["pig"]["sam 2"], &people["sam 2"]["pig"]["Sam"]];
    assert_eq!([&first["won"], &first["lost"]], [&second["lost"], &second["won"]]);
    assert!(first["won"] != first["lost"]);

    // Whoever only ever holds after one roll loses to the rival that they are named after.
    let mut player = Player::new(&format!("{NO_ANIMATION}players.names = ['hold-at-20']"));
    player.press(">Pig enter");
    while player.result_count() == 0 {
        player.press("r b").settle();
    }
    let record = &player.stats()["people"]["hold-at-20"]["pig"];
    assert_eq!(*record, json!({"hold-at-20": {"won": 0, "drawn": 0, "lost": 1}}));
}

#[test]
fn a_hosted_table_of_format_4_comes_back_whole() {
    let sample = include_str!("../../../tests/data/format-4/saves/craps.toml");
    let mut host = Player::new(NO_ANIMATION).restart_after(|data| {
        std::fs::create_dir_all(data.saves()).unwrap();
        std::fs::write(data.saves().join("craps.toml"), sample).unwrap();
    });
    host.press("enter")
        .give_name()
        .admit_with_key(1, 9, "SHA256:bo")
        .sees("Bankroll $505")
        .press("e y");
    host.sees("pass-line +20").press("e y");
    assert_eq!(host.stats()["people"]["Cy"]["craps"]["net_cents"], 2000);
}
