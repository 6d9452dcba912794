//! One table for several games: names, the lobby, the tally, seats for watchers, and idle players.

use super::guests::{CRAPS, OTHELLO, PIG, hosting};
use super::*;
use crate::session::SeatId;
use crate::session::party::{GuestId, LONGEST_CHAT};

/// Hugo with Ann and Bo, who come from different computers. Only Ann has a key.
pub fn with_ann_and_bo(game: &str, config: &str) -> Player {
    let mut host = hosting(game, &format!("pig.target = 10\n{config}"));
    let key = Some(crate::session::Fingerprint("ann".to_owned()));
    host.connect(1, crate::session::party::Origin { key, ..host.origin(1) }).enter("", "Ann");
    host.connect(2, host.origin(2)).enter("", "Bo");
    host
}

fn person(host: &mut Player, id: u64, keys: &str) {
    if id == 0 {
        host.press(keys);
    } else {
        host.guest(id).press(keys);
    }
}

/// Everybody rolls until somebody has won. The seats are those of the host and guests 1 and 2.
pub fn finish_pig(host: &mut Player) {
    for _ in 0..200 {
        let play = host.app.session().play::<PigPlay>();
        if play.winner().is_some() {
            host.wait(1000);
            return;
        }
        let seat = play.current().0;
        person(host.wait(1000), seat as u64, "r");
    }
    panic!("nobody won");
}

fn rolls(host: &Player) -> usize {
    host.app.session().play::<CrapsPlay>().throws().len()
}

fn alert(host: &mut Player, id: u64) -> Option<&'static str> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    match id {
        0 => host.app.draw(&mut buffer).alert,
        _ => host.app.draw_guest(GuestId(id), &mut buffer).unwrap().alert,
    }
}

#[test]
fn nobody_sees_the_table_or_takes_a_seat_without_a_name() {
    let mut host = Player::new(NO_ANIMATION);
    host.press(OTHELLO).press("enter").sees("need a name").paste("host").press("enter");
    insta::assert_snapshot!("host_gives_a_name", host.sees("is taken").screen());
    host.paste("Hugo").press("enter").sees("Send your friends").press("esc T").paste("a secret");
    host.press("enter");
    let screen = host.connect(1, host.origin(1)).screen();
    assert!(!screen.contains("secret"));
    insta::assert_snapshot!("guest_gives_a_name", screen);
    host.play("f5").sees("seat is empty").press("F").sees("arriving").press("esc");
    host.guest(1)
        .enter("", "hugo")
        .sees("is taken")
        .press("ctrl-u q T n y enter")
        .sees("White, you");
    host.sees("qTny has joined");

    // The name is remembered.
    host.restart().press(PIG).sees("Send your friends").sees("Hugo");
}

#[test]
fn a_host_who_gives_a_name_is_the_first_person_whose_rating_it_takes() {
    let mut host = with_ann_and_bo(OTHELLO, "");
    let play = host.play("f5").saved::<OthelloPlay>().unwrap();
    assert_eq!(play.first_person().unwrap().as_str(), "Hugo");
}

#[test]
fn nobody_resigns_to_a_seat_that_is_nobodys() {
    let mut host = with_ann_and_bo(OTHELLO, "");
    host.play("f5").press("F down x y esc e y").sees("seat is empty");
    assert_eq!(host.result_count(), 0);
}

#[test]
fn everybody_stays_from_game_to_game_and_the_lobby_keeps_the_tally() {
    let mut host = with_ann_and_bo(PIG, "");
    host.guest(1).enter("T", "good evening");
    finish_pig(&mut host);
    let scores = host.app.session().play::<PigPlay>().game().scores().to_vec();
    host.press("@Other_games").sees("The lobby").sees("1. Pig").sees("1 win");
    for (name, score) in ["Hugo", "Ann", "Bo"].into_iter().zip(&scores) {
        let place = 1 + scores.iter().filter(|&other| other > score).count();
        let placing = format!("{} {name} ({score})", crate::support::text::ordinal(place));
        assert!(host.guest(2).screen().contains(&placing), "{placing}");
    }

    host.guest(2).drop_out();
    host.sees("has left");
    host.connect(3, host.origin(2)).sees("Your name: Bo").press("enter");
    host.press(">Craps enter").guest(1).enter("/", "5 on the field").press("r");
    host.guest(3).sees("Craps: Bo").enter("/", "20 on the field").press("r");
    let net = host.press("r").app.session().play::<CrapsPlay>().net(SeatId(1));
    host.press("esc").sees("That cashes everybody out.").press("y");
    host.guest(1).enter("N", "Annie").sees(&format!("Annie {}", net.signed()));
    insta::assert_snapshot!("the_hosts_lobby", host.screen());
    insta::assert_snapshot!("a_guests_lobby", host.guest(3).screen());

    host.guest(1).drop_out();
    host.admit_with_key(4, 9, "ann").sees("The lobby").press("F").sees("Ann: good evening");
    host.press("home enter").sees("Othello").guest(3).sees("White, you");
    assert!(matches!(host.server_commands[..], [ServerCommand::Open { .. }]));
    let stats = host.stats();
    assert_eq!(stats["people"]["Ann"]["craps"]["net_cents"], net.cents());
    assert_eq!(
        stats["people"].as_object().unwrap().keys().collect::<Vec<_>>(),
        ["Ann", "Bo", "Hugo"]
    );
}

#[test]
fn an_unfinished_game_is_kept_and_goes_on_with_the_same_seats() {
    let mut host = with_ann_and_bo(CRAPS, "");
    host.guest(2).press("enter");
    while host.app.session().play::<CrapsPlay>().table(SeatId::FIRST).point().is_none() {
        host.guest(2).press("r");
        host.press("r");
    }
    host.press("esc").sees("This game is kept").press("y").sees("1. Craps, unfinished");
    host.press("enter").play("f5").press("esc y >Craps").sees("continue").press("enter");
    host.guest(2).sees("Craps: Bo").sees("On the table $5");
    host.guest(1).sees("Craps: Ann").sees("On the table $0");
    assert_eq!((host.result_count(), host.othello_moves().as_str()), (0, "f5"));

    // From elsewhere, the name alone is not enough.
    host.press("esc y").guest(2).drop_out();
    host.connect(3, host.origin(7)).enter("", "Bo");
    host.press(">Craps enter").sees("Is Bo the same one").press("y");
    host.guest(3).sees("On the table $5");

    // A new game settles the old one, in the tally too.
    host.press("esc y >Craps right enter").sees("cashes everybody out").press("y esc");
    assert_eq!(host.sees("Bo -$5").screen().matches("Craps").count(), 2);
}

#[test]
fn the_hosts_own_game_is_never_continued_at_the_table() {
    let mut host = Player::new(NO_ANIMATION);
    host.press(">Pig enter r esc").press("home >Craps l @Invite").give_name().admit(1, 1);
    host.press("esc >Pig enter").sees("of your own").press("enter n").sees("The lobby");
    assert!(host.saved::<PigPlay>().is_some() && host.farewell(1).is_none());
}

#[test]
fn a_watcher_who_asks_has_the_next_seat() {
    let mut host = with_ann_and_bo(OTHELLO, "");
    let rematch = |host: &mut Player, guest| {
        host.press("e y").wait(1000).press("enter").guest(guest).press("y");
    };
    rematch(&mut host, 1);
    host.guest(2).sees("t asks for a seat").press("t").sees("have asked");
    host.sees("Bo asks for a seat").press("e y").wait(1000).press("enter");
    host.guest(1).sees("a game with Bo in it").press("y");
    host.guest(1).sees("Bo takes Ann's seat");
    host.guest(2).sees("White, you");

    // Whoever has played least comes first, and the host can sit out.
    host.press("e y").wait(1000).press("esc >You right home enter").sees("You are watching");
    host.guest(2).sees("Black, you").enter("/", "f5");
    host.guest(1).sees("White, you").enter("/", "d6");
    let results = host.result_count();
    host.press("esc y right enter y");
    assert_eq!(host.result_count(), results);
}

#[test]
fn the_host_can_seat_a_watcher_before_the_first_move_and_both_keep_their_names() {
    let mut host = with_ann_and_bo(OTHELLO, "");
    host.press("F end t up enter").guest(2).sees("White, you").sees("swapped Bo and Ann");
    host.press("esc").play("f5").sees("Bo is thinking").guest(1).sees("You are watching");
}

#[test]
fn the_dice_wait_only_for_those_with_a_bet_who_do_not_stay_ready() {
    let mut host = with_ann_and_bo(CRAPS, "");
    assert_eq!(rolls(host.press("r")), 1);
    let bet = |host: &mut Player| {
        host.guest(1).enter("/", "5 on the field");
    };
    bet(&mut host);
    assert_eq!(rolls(host.press("r")), 1);
    host.guest(1).press("S").sees("Always ready");
    for roll in 2..6 {
        assert_eq!(rolls(host.press("r")), roll);
        bet(&mut host);
    }
    host.guest(1).press("S");
    assert_eq!(rolls(host.press("r")), 5);
}

#[test]
fn the_host_rolls_on_without_an_idle_player_until_they_play_again() {
    let mut host = with_ann_and_bo(CRAPS, "");
    host.guest(1).enter("/", "100 on the pass line").enter("/", "5 all");
    host.press("r").sees("r again asks to roll on").press("r r r").sees("Roll without Ann?");
    assert_eq!(rolls(host.press("enter y")), 1);
    host.guest(1).sees("The dice roll without you");
    assert_eq!(rolls(host.press("r")), 2);
    host.guest(1).enter("/", "5 on the field");
    assert_eq!(rolls(host.press("r")), 2);
}

#[test]
fn a_shooter_with_no_bet_or_no_attention_stops_nobody() {
    let mut host = with_ann_and_bo(CRAPS, "");
    while host.app.session().play::<CrapsPlay>().shooter() == SeatId::FIRST {
        host.press("r");
    }
    let before = rolls(&host);
    host.guest(2).enter("/", "5 on the field").press("r").sees("Hugo is to roll");
    assert_eq!(rolls(host.sees("The shooter has no bet").press("r")), before + 1);
    host.guest(1).enter("/", "5 on the field");
    assert_eq!(rolls(host.press("r r").sees("Roll without Ann?").press("y")), before + 2);
}

#[test]
fn pig_goes_on_without_an_idle_guest_who_is_back_in_the_next_game() {
    let mut host = with_ann_and_bo(PIG, "");
    host.press("r");
    if host.app.session().play::<PigPlay>().current() == SeatId::FIRST {
        host.press("b");
    }
    host.press("r").sees("Ann has the die").press("r").sees("Play on without Ann?").press("y");
    finish_pig(&mut host);
    host.press("esc").sees("Ann gave up").press(">Pig enter");
    assert!(!host.guest(1).screen().contains("watching"));
}

#[test]
fn the_bell_tells_of_a_turn_only_after_a_long_wait() {
    let mut host = with_ann_and_bo(OTHELLO, "");
    host.wait(5000).play("f5");
    assert_eq!(alert(&mut host, 1), None);
    host.wait(20_000).guest(1).enter("/", "d6");
    assert_eq!([0, 1, 2].map(|id| alert(&mut host, id).is_some()), [true, false, false]);
    assert_eq!(alert(host.press("left"), 0), None);
    host.wait(20_000).play("c3");
    assert!(alert(&mut host, 1).is_some());

    host.guest(1).press("F s down down right esc esc").enter("/", "d3");
    host.wait(20_000).play("c4");
    assert_eq!(alert(&mut host, 1), None);
    let mut quiet = hosting(OTHELLO, "hosting.bell = false");
    quiet.wait(20_000).admit(1, 1);
    assert_eq!(alert(&mut quiet, 0), None);
}

#[test]
fn a_guests_theme_is_theirs_alone_and_comes_back_with_them() {
    let mut host = with_ann_and_bo(OTHELLO, "");
    let ground = |host: &mut Player, id| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        host.app.draw_guest(GuestId(id), &mut buffer);
        buffer[(0, 0)].bg
    };
    let usual = ground(&mut host, 1);
    insta::assert_snapshot!("a_guests_settings", host.guest(1).press("F s right right").screen());
    let chosen = ground(&mut host, 1);
    assert!(chosen != usual && ground(&mut host, 2) == usual);
    assert_eq!(host.buffer((80, 24))[(0, 0)].bg, usual);
    host.guest(1).drop_out();
    host.admit_with_key(3, 1, "ann");
    assert_eq!(ground(&mut host, 3), chosen);
}

#[test]
fn chat_stops_at_its_limit_and_says_so() {
    let mut host = with_ann_and_bo(OTHELLO, "");
    let line = format!("{}end", "ab ".repeat((LONGEST_CHAT - 3) / 3));
    host.press("T").paste(&line).press("! !").sees("end").sees("120 characters at most");
    assert!(!host.screen().contains('!'));
    host.press("enter");
    assert_eq!(host.app.session().party().unwrap().log().back().unwrap().text, line);
}

#[test]
fn no_reminder_hides_the_news() {
    for game in [OTHELLO, CRAPS] {
        let mut host = with_ann_and_bo(game, "");
        let origin = host.origin(3);
        host.narrow().connect(3, origin).enter("", "Cy");
        host.guest(2).sees("Cy ");
    }
}

#[test]
fn whatever_happens_in_an_evening_nobody_reaches_the_results_without_a_name() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    const HOSTS: &[&str] = &[
        "esc y",
        "esc y",
        "enter",
        "enter y",
        "down enter y",
        "down down enter y",
        "up right",
        "r",
        "r r y",
        "b",
        "e y",
        "y",
        "n",
        "F down t down enter y esc",
        "F end t up enter y esc",
        "F down x y esc",
        "F down c y esc",
        "F + esc",
    ];
    const GUESTS: &[&str] =
        &["enter", "enter", "r", "r", "b", "e y", "y", "y", "n", "t", "S", "right", "F t esc", "v"];
    let mut results = 0;
    for seed in 0..6 {
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut host = hosting([OTHELLO, PIG, CRAPS][seed as usize % 3], "pig.target = 10");
        let mut guests = [1, 2, 3];
        for step in 4..400 {
            let index = rng.random_range(0..guests.len());
            let guest = &mut guests[index];
            if host.app.session().table().is_none() {
                host = host.restart();
                host.app.seed_hosted_dice(step);
                host.press(&format!("{PIG} y"));
            } else if host.guest(*guest).screen_at((80, 24)).is_none() || rng.random_ratio(1, 30) {
                host.guest(std::mem::replace(guest, step)).drop_out();
                let key = (index == 0).then(|| crate::session::Fingerprint("key".to_owned()));
                let origin = host.origin(index as u8);
                host.connect(step, crate::session::party::Origin { key, ..origin });
            } else if rng.random_ratio(1, 3) {
                let keys = HOSTS.choose(&mut rng).unwrap();
                // It would close the table.
                if !(keys.starts_with("esc") && host.app.session().is_in_the_lobby()) {
                    host.wait(800).press(keys).screen();
                }
            } else {
                host.guest(*guest).give_name().press(GUESTS.choose(&mut rng).unwrap());
            }
        }
        results += host.result_count();
        let people = host.stats()["people"].to_string();
        assert!(!people.contains("Guest") && !people.contains("Host"), "{seed}: {people}");
    }
    assert!(results > 12, "{results}");
}
