//! Hosted games, with guests who knock without any network.

use std::cmp::Ordering;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::play::othello::Standing;
use crate::play::party::{Code, Departure, GuestId, Origin};
use crate::store::keys::Action;
use crate::ui::{Invitation, Knock};

const OTHELLO: &str = "l @Invite";
const PIG: &str = "j l @Invite";
const CRAPS: &str = "j j l @Invite";

struct Visit<'a> {
    host: &'a mut Player,
    id: GuestId,
}

fn hosting(game: &str, config: &str) -> Player {
    let mut host = Player::new(&format!("{NO_ANIMATION}{config}"));
    host.press(game);
    host
}

impl Player {
    fn codes(&self) -> Vec<Code> {
        let code = |door: &Door| match door {
            Door::Open { code, .. } | Door::Admit(code) => Some(code.clone()),
            _ => None,
        };
        self.doors.iter().filter_map(code).collect()
    }

    /// A guest arrives from one of several computers, with the latest code.
    fn admit(&mut self, id: u64, computer: u8) -> Visit<'_> {
        let code = self.codes().pop().unwrap();
        self.admit_with(id, computer, code)
    }

    fn admit_with(&mut self, id: u64, computer: u8, code: Code) -> Visit<'_> {
        let origin = Origin { address: [10, 0, 0, computer].into(), code, terminal: String::new() };
        self.input(Input::Door(Knock::Arrived {
            id: GuestId(id),
            origin,
            abilities: FULL,
            size: Size::new(80, 24),
        }));
        self.guest(id)
    }

    fn guest(&mut self, id: u64) -> Visit<'_> {
        Visit { host: self, id: GuestId(id) }
    }

    fn farewell(&self, guest: u64) -> Option<&str> {
        self.doors.iter().find_map(|door| match door {
            Door::Dismiss(id, farewell) if *id == GuestId(guest) => Some(farewell.as_str()),
            _ => None,
        })
    }

    fn files(&self) -> Vec<String> {
        let names =
            std::fs::read_dir(self.folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
        names.map(|name| name.into_string().unwrap()).collect()
    }
}

impl Visit<'_> {
    fn send(&mut self, event: Event) -> &mut Self {
        self.host.input(Input::Door(Knock::Typed(self.id, event)));
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().fold(self, |guest, name| guest.send(key_event(name)))
    }

    fn enter(&mut self, key: &str, text: &str) -> &mut Self {
        self.press(key).send(Event::Paste(text.to_owned())).press("enter")
    }

    fn drop_out(&mut self, how: Departure) {
        self.host.input(Input::Door(Knock::Left(self.id, how)));
    }

    fn screen_at(&mut self, (width, height): (u16, u16)) -> Option<String> {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.host.app.draw_guest(self.id, &mut buffer).map(|_| text_of(&buffer))
    }

    fn screen(&mut self) -> String {
        self.screen_at((80, 24)).unwrap()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

#[test]
fn nothing_listens_before_the_invitation_or_after_the_table_closes() {
    let mut host = Player::new("");
    assert!(host.press("enter").play("f5").press("esc").doors.is_empty());
    host.press("l @Invite y");
    let invitation = Invitation {
        addresses: vec![[192, 168, 1, 7].into()],
        port: 2222,
        fingerprint: "SHA256:x".to_owned(),
    };
    let line = format!("ssh -p 2222 {}@192.168.1.7", host.codes()[0].as_str());
    host.input(Input::Door(Knock::Opened(Ok(invitation)))).sees(&line).sees("SHA256:x");
    host.admit(1, 1);
    host.sees("Guest 1 has joined").press("esc").sees("Close the table?").press("y");
    assert!(matches!(host.doors[..], [Door::Open { .. }, Door::Close]));
    assert_eq!(host.guest(1).screen_at((80, 24)), None);
}

#[test]
fn othello_waits_for_the_guest_and_each_side_moves_only_its_own_discs() {
    let mut host = hosting(OTHELLO, "othello.clock = 5");
    host.press("esc").play("f5").sees("seat is empty").wait(1000).sees("5:00");
    assert_eq!(host.app.wake_at(), None);
    host.admit(1, 1).enter("/", "f5").sees("It is Black's turn").enter("N", "Bo\x1b[2J");
    host.wait(1000).play("f5").sees("4:59").play("d6").sees("It is White's turn");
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
        assert!(!host.press(key).sees("Waiting for Guest 1 to agree").screen().contains("Best"));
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
    host.play("f5").guest(1).press("e y").sees("Host beat you");
    let [GameResult::Othello(result)] = &host.sees("You beat Guest 1").results()[..] else {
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
fn a_seat_is_kept_for_its_guest_and_the_game_invites_again_when_continued() {
    let mut host = hosting(OTHELLO, "hosting.listen = '127.0.0.1:7'");
    host.admit(1, 1).enter("N", "Bo");
    host.admit(2, 1).sees("watching").enter("N", "bo").sees("is taken").press("F j t").sees("Bo  ");
    host.play("f5").guest(1).drop_out(Departure::Closed);
    host.sees("Waiting for Bo to come back").guest(2).press("esc").sees("watching");
    host.admit(3, 1).sees("White, you");

    // Somebody who is back before their old connection is known to be dead.
    host.admit(4, 1).sees("watching");
    host.guest(3).drop_out(Departure::Silent);
    host.guest(4).sees("White, you");

    let mut host = host.restart();
    assert!(host.sees("Invite your friends again").doors.is_empty());
    assert!(
        matches!(&host.press("enter").doors[..], [Door::Open { listen, .. }] if listen.0.port() == 7)
    );
    host.admit(5, 9).sees("Bo ◂").enter("/", "d6");
    assert_eq!(host.othello_moves(), "f5d6");
}

#[test]
fn a_removed_guest_stays_out_while_the_others_can_still_come_back() {
    let mut host = hosting(PIG, "");
    for id in [1, 2] {
        host.admit(id, 1);
    }
    let old = host.codes().remove(0);
    host.press("F j x y");
    assert!(host.farewell(1).unwrap().contains("removed"));
    host.admit_with(3, 1, old.clone());
    assert!(host.farewell(3).unwrap().contains("no longer good"));

    host.guest(2).press("q");
    host.admit_with(4, 1, old).sees("You are Guest 2");
    host.press("c esc r").sees("Hold-at-20");
    assert_eq!(host.saved::<PigPlay>().unwrap().people().count(), 2);
}

#[test]
fn pig_seats_six_until_the_first_roll_and_takes_twelve_guests() {
    let mut host = hosting(PIG, "pig.players = ['human', 'optimal', 'hunch']");
    for id in 1..=13 {
        host.admit(id, id as u8);
    }
    assert!(host.farewell(12).is_none() && host.farewell(13).unwrap().contains("full"));
    assert!(!host.guest(5).sees("You are watching").press("r").screen().contains("r roll"));
    host.guest(1).press("r").sees("Host has the die");
    let play = host.press("r").saved::<PigPlay>().unwrap();
    assert_eq!((play.seats().len(), play.people().count(), play.history().len()), (6, 5, 1));
}

#[test]
fn the_dice_of_a_hosted_game_do_not_follow_from_the_seed() {
    let rolls = || {
        let mut host = hosting(CRAPS, "");
        host.press("esc").press(&"r ".repeat(30));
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
    host.sees("On the table $0").press("r").sees("The dice wait for Guest 1");
    host.press("n enter").sees("That seat is Guest 1's").press("n");
    host.guest(1).press("r").sees("Ready. Host is to roll");

    // A change of bets takes the readiness back.
    host.guest(1).enter("/", "5 on the field");
    assert_eq!(rolls(host.press("r")), 1);
    host.guest(1).press("r");
    assert_eq!(rolls(host.press("r")), 2);
    assert_eq!(rolls(host.press("r")), 2);

    host.guest(1).drop_out(Departure::Closed);
    assert_eq!(rolls(host.press("r")), 3);
}

#[test]
fn no_key_or_paste_of_a_guest_reaches_the_hosts_machine() {
    let keymap = Config::parse("".into(), "").unwrap().keymap;
    let mut keys: Vec<String> =
        Action::ALL.iter().map(|&action| keymap.on_screen(&[action]).main_key(action)).collect();
    keys.extend(["enter", "enter", "enter", "r", "r", "y", "y", "é"].map(str::to_owned));
    let secret = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&secret, "[Black \"Secret\"] f5 d6").unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for game in [OTHELLO, PIG, CRAPS] {
        let mut host = hosting(game, "pig.target = 20");
        let mut guests = [0, 1, 2];
        for id in guests {
            host.admit(id, id as u8);
        }
        for step in 3..1500 {
            let index = rng.random_range(0..guests.len());
            let size = *[(80, 24), (80, 24), (133, 41), (5, 2)].choose(&mut rng).unwrap();
            let Some(screen) = host.guest(guests[index]).screen_at(size) else {
                guests[index] = step;
                host.admit(step, index as u8);
                continue;
            };
            assert!(!screen.contains("Secret") && !screen.contains("Settings"), "{screen}");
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
            host.files().iter().all(|name| ["saves", "results"].contains(&name.as_str())),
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
    host.admit(1, 1);
    host.press("enter r").sees("The dice wait for Guest 1");
    host.guest(1).press("r");
    assert!(!host.sees("r rolls").screen().contains("The dice wait"));
}

#[test]
fn somebody_who_cashes_out_is_told_so_and_so_are_the_others() {
    let mut host = hosting(CRAPS, "");
    host.admit(1, 1).enter("N", "you").sees("is taken").enter("N", "Ann");
    host.press("e y").sees("and are watching");
    assert!(!host.screen().contains("enter bet"));
    host.guest(1).sees("Host has cashed out").press("e y").sees("Craps: Ann");
    host.sees("Craps: Host");
}
