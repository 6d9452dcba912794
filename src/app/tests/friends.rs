//! Hosted games, with guests who arrive without any network.

use std::cmp::Ordering;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::guests::{CRAPS, OTHELLO, PIG, hosting};
use super::*;
use crate::app::ServerEvent;
use crate::games::othello::play::Standing;
use crate::session::Invitation;

#[test]
fn nothing_listens_before_the_invitation_or_after_the_table_closes() {
    let mut host = Player::new("");
    assert!(host.press("enter").play("f5").press("esc").server_commands.is_empty());
    host.press("l @Invite y").give_name();
    let invitation = Invitation {
        addresses: vec![[192, 168, 1, 7].into()],
        port: 2222,
        fingerprint: "SHA256:x".to_owned(),
    };
    let line = format!("ssh -p 2222 {}@192.168.1.7", host.codes()[0].as_str());
    host.input(Input::Server(ServerEvent::Opened(Ok(invitation)))).sees(&line).sees("SHA256:x");
    host.admit(1, 1);
    host.sees("Buddy 1 has joined").press("esc esc").sees("Close the table?").press("y");
    assert!(matches!(host.server_commands[..], [ServerCommand::Open { .. }, ServerCommand::Close]));
    assert_eq!(host.guest(1).screen_at((80, 24)), None);
}

#[test]
fn othello_waits_for_the_guest_and_each_side_moves_only_its_own_discs() {
    let mut host = hosting(OTHELLO, "othello.clock = 5");
    host.press("esc").play("f5").sees("seat is empty").wait(1000).sees("5:00");
    assert_eq!(host.app.wake_at(), None);
    host.admit(1, 1).enter("/", "f5").sees("It is Hugo's turn").enter("N", "Bo\x1b[2J");
    host.wait(1000).play("f5").sees("4:59").play("d6").sees("It is Bo [2J's turn");
    host.guest(1).enter("/", "d6").enter("T", "good \x1b]52;c;x\x07luck");
    insta::assert_snapshot!("guest_at_othello", host.guest(1).screen());
    insta::assert_snapshot!("guest_sees_friends", host.guest(1).press("F").screen());
    assert!(!host.sees("Bo [2J: good  ]52;c;x luck").screen().contains('\x1b'));
    assert_eq!(host.othello_moves(), "f5d6");
}

#[test]
fn undo_and_help_need_the_other_sides_consent() {
    let mut host = hosting(OTHELLO, "othello.coach = true");
    host.admit(1, 1).press("u").sees("no move to take back");
    host.play("f5").guest(1).enter("/", "d6");
    host.press("u").guest(1).sees("asks to take back").press("enter n");
    assert_eq!(host.sees("said no").othello_moves(), "f5d6");
    host.press("u y u").guest(1).press("y");
    assert_eq!(host.othello_moves(), "");

    host.admit(2, 2).press("i c y");
    for key in ["i", "c", "v"] {
        assert!(!host.press(key).sees("Waiting for Buddy 1 to agree").screen().contains("Best"));
    }
    host.guest(2).press("y");
    assert!(!host.screen().contains("Best"));
    host.guest(1).press("n");
    host.press("i").guest(1).press("y");
    host.sees("Best is");
    assert!(!host.guest(2).screen().contains("Best"));
    assert_eq!(host.saved::<OthelloPlay>().unwrap().standing(), Standing::Assisted);
}

#[test]
fn resigning_loses_and_a_rematch_swaps_the_colours_once_both_want_it() {
    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1);
    host.play("f5").guest(1).press("e y").sees("Hugo beat you");
    let [OthelloResult::Game(result)] = &host.sees("You beat Buddy 1").results()[..] else {
        panic!()
    };
    assert_eq!(result.for_black, Some(Ordering::Greater));

    host.wait(1000)
        .press("enter")
        .sees("You beat")
        .guest(1)
        .sees("asks for another game")
        .press("y");
    host.guest(1).sees("Black, you").enter("/", "d3");
    assert_eq!(host.sees("White, you").othello_moves(), "d3");
}

#[test]
fn pig_seats_six_until_the_first_roll_and_takes_twelve_guests() {
    let mut host = hosting(PIG, "pig.players = ['human', 'optimal', 'hunch']");
    for id in 1..=13 {
        host.admit(id, id as u8);
    }
    assert!(host.farewell(12).is_none() && host.farewell(13).unwrap().contains("full"));
    assert!(!host.guest(5).sees("You are watching").press("r").screen().contains("r roll"));
    host.guest(1).press("r").sees("Hugo has the die");
    let play = host.press("r").saved::<PigPlay>().unwrap();
    assert_eq!((play.seats().len(), play.people().count(), play.history().len()), (6, 5, 1));
}

#[test]
fn the_dice_of_a_hosted_game_do_not_follow_from_the_seed() {
    let rolls = || {
        let mut host = Player::new(NO_ANIMATION);
        host.press(CRAPS).give_name().press("esc").press(&"r ".repeat(30));
        host.saved::<CrapsPlay>()
            .unwrap()
            .throws()
            .iter()
            .map(|throw| throw.roll)
            .collect::<Vec<_>>()
    };
    assert_ne!(rolls(), rolls());
}

#[test]
fn at_craps_each_has_a_rack_and_the_dice_wait_for_the_others() {
    let mut host = hosting(CRAPS, "");
    host.press("esc r").admit(1, 1).enter("/", "5 on the field").sees("On the table $5");
    let rolls = |host: &Player| host.saved::<CrapsPlay>().unwrap().throws().len();
    host.sees("On the table $0").press("r").sees("The dice wait for Buddy 1");
    host.press("n enter").sees("That seat is Buddy 1's").press("n");
    host.guest(1).press("r").sees("Ready; S stays ready. Hugo is to roll");

    // A change of bets takes the readiness back.
    host.guest(1).enter("/", "5 on the field");
    assert_eq!(rolls(host.press("r")), 1);
    host.guest(1).press("r");
    assert_eq!(rolls(host.press("r")), 2);
    host.guest(1).enter("/", "5 on the field");
    assert_eq!(rolls(host.press("r")), 2);

    host.guest(1).drop_out();
    assert_eq!(rolls(host.press("r")), 3);
}

#[test]
fn no_key_or_paste_of_a_guest_reaches_the_hosts_machine() {
    let mut keys: Vec<String> = default_keys().into_iter().map(|(_, key)| key).collect();
    keys.extend(["enter", "enter", "enter", "r", "r", "y", "y", "é"].map(str::to_owned));
    let secret = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&secret, "[Black \"Secret\"] f5 d6").unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for game in [OTHELLO, PIG, CRAPS] {
        let mut host = hosting(game, "pig.target = 20");
        let mut guests = [0, 1, 2];
        for id in guests {
            host.admit_with_key(id, id as u8, &id.to_string());
        }
        for step in 3..1500 {
            let index = rng.random_range(0..guests.len());
            let size = *[(80, 24), (80, 24), (133, 41), (5, 2)].choose(&mut rng).unwrap();
            let Some(screen) = host.guest(guests[index]).screen_at(size) else {
                guests[index] = step;
                host.admit_with_key(step, index as u8, &index.to_string());
                continue;
            };
            assert!(!screen.contains("Secret") && !screen.contains("Mouse  "), "{screen}");
            let event = if rng.random_ratio(1, 12) {
                Event::Paste(secret.path().display().to_string())
            } else if rng.random_ratio(1, 50) {
                Event::Key(KeyEvent::new(Key::SUSPEND.code, KeyModifiers::CONTROL))
            } else {
                key_event(keys.choose(&mut rng).unwrap())
            };
            let before = host.terminal_effects;
            host.guest(guests[index]).send(event);
            assert_eq!(host.terminal_effects, before);
            if rng.random_ratio(1, 6) {
                host.wait(700)
                    .press(["y", "r", "enter", "down", "left"].choose(&mut rng).unwrap())
                    .screen();
            }
        }
        host.saved::<OthelloPlay>();
        host.saved::<PigPlay>();
        host.saved::<CrapsPlay>();
        assert!(!host.has_quit);
        assert!(
            host.files().iter().all(|name| [
                "saves",
                "results",
                "reviews",
                "reviews.lock",
                "progress.toml",
                "progress.lock",
                "last-setup.toml",
                "last-setup.lock"
            ]
            .contains(&name.as_str())),
            "{:?}",
            host.files()
        );
    }
}

#[test]
fn the_host_is_asked_before_quitting_on_guests() {
    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1);
    host.press("q").sees("Your guests will be disconnected").press("n");
    assert_eq!(host.farewell(1), None);
}

#[test]
fn a_refusal_is_forgotten_once_it_is_out_of_date() {
    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1);
    host.press("/ f 5 enter u");
    host.guest(1).press("n");
    host.sees("said no").press("u");
    host.guest(1).press("y");
    assert!(!host.screen().contains("said no"));

    let mut host = hosting(CRAPS, "");
    assert!(!host.screen().contains("(no key)"));
    host.admit(1, 1).press("enter");
    host.press("enter r").sees("The dice wait for Buddy 1");
    host.guest(1).press("r");
    assert!(!host.sees("Press r to roll").screen().contains("The dice wait"));
}

#[test]
fn somebody_who_cashes_out_is_told_so_and_so_are_the_others() {
    let mut host = hosting(CRAPS, "");
    host.admit(1, 1).enter("N", "you").sees("is taken").press("A n n enter");
    host.press("enter e y").sees("You cashed out with $500 ($0), and are watching");
    assert!(!host.screen().contains("enter bet"));
    host.guest(1).sees("Hugo has cashed out").press("e y").sees("Craps: Ann");
    host.sees("Craps: Hugo");
}

#[test]
fn closing_a_table_promises_to_keep_only_an_unfinished_game() {
    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1);
    host.play("f5").press("q").sees("the game is kept").press("n");
    host.guest(1).press("e y");
    host.wait(1000).press("q").sees("Your guests will be disconnected.");
}
