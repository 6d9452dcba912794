//! Hosted tables and the results in a narrow window.

use std::fs;
use std::net::IpAddr;
use std::path::Path;

use super::super::guests::{PIG, hosting};
use super::*;
use crate::app::ServerEvent;
use crate::session::Invitation;

const FINGERPRINT: &str = "SHA256:Zm9vYmFy/YmF6cXV4+Zm9vYmFyYmF6cXV4Zm9vYmFyY";
const IPV6: &str = "2001:db8:1111:2222:3333:4444:5555:6666";

pub fn longest_guest_name() -> String {
    long_names()[0].chars().take(20).collect()
}

fn inviting() -> Player {
    let addresses: Vec<IpAddr> =
        ["192.168.1.7", IPV6, "127.0.0.1"].map(|address| address.parse().unwrap()).into();
    let invitation = Invitation { addresses, port: 2222, fingerprint: FINGERPRINT.to_owned() };
    let mut host = hosting(PIG, "");
    host.narrow().input(Input::Server(ServerEvent::Opened(Ok(invitation))));
    host
}

/// The screen's rows as one text, with something between them.
fn joined(screen: &str, gap: &str) -> String {
    itertools::join(screen.lines().map(str::trim), gap)
}

#[test]
fn the_invitation_and_the_results_fit() {
    check_screens(&["invitation", "results"]);
}

#[test]
fn the_line_and_the_fingerprint_are_whole_and_a_tap_copies() {
    let mut host = inviting();
    let code = host.codes()[0].clone();
    let mut findings = Findings::default();
    for address in ["192.168.1.7", IPV6, "127.0.0.1"] {
        let text = joined(&findings.check(address, || host.screen()), "");
        assert!(text.contains(&format!("ssh -p 2222 {}@{address}", code.as_str())), "{text}");
        assert!(text.contains(FINGERPRINT), "{text}");
        host.press("right");
    }
    assert_eq!(host.press("@ssh_-p @y_copy").terminal_effects, 2);
    findings.assert_none();
}

#[test]
fn a_crowd_has_its_seats_its_keys_and_its_chat() {
    let mut host = inviting();
    for guest in 1..=12 {
        host.admit(guest, guest as u8);
    }
    host.guest(2).enter("N", &longest_guest_name()).enter("T", "Good luck, all");
    host.guest(1).press("F");
    insta::assert_snapshot!("guest_sees_friends", host.guest(1).screen());
    let mut findings = Findings::default();
    findings.walk("the seats", host.press("F").sees("Good luck, all"), "down");
    host.press("home down @t_move").sees("Move Buddy 1 to").sees("enter put them here");
    host.press("esc @x_remove").sees("Remove Buddy 1?");
    findings.follow("a removal", &mut host, "y");
    findings.assert_none();
}

#[test]
fn questions_are_whole_and_a_tap_answers_them() {
    let name = &longest_guest_name();
    let mut findings = Findings::default();
    let mut host = inviting();
    host.admit(1, 1).enter("N", name).press("c");
    findings.check("the asker", || host.guest(1).sees("Waiting for Hugo to agree.").screen());
    // A notice goes above the question.
    let screen = findings.check("consent", || host.press("5 é").screen());
    assert!(joined(&screen, " ").contains("asks for hints and the coach, for all. Agree?"));
    host.press("@y_yes").sees("Agreed: everybody").press("r").guest(1).drop_out();
    findings.check("away", || host.sees("has left.").screen());

    let arrival = findings.check("an arrival", || host.admit(2, 200).screen());
    insta::assert_snapshot!("arrival", arrival);
    findings.check("a claim", || host.guest(2).press("y").sees("One moment").screen());
    let doubt = findings.check("a doubt", || host.screen());
    assert!(joined(&doubt, " ").contains("Somebody at 10.0.0.200 says they are"), "{doubt}");
    host.sees("True?").press("@n_no");
    findings.check("a refusal", || host.guest(2).sees("Your name:").screen());
    findings.assert_none();
}

#[test]
fn every_word_of_the_results_can_be_scrolled_to() {
    let mut player = Player::new(NO_ANIMATION);
    player.play_badly();
    let folder = player.folder.path().join("results");
    for game in ["pig", "craps"] {
        let sample = Path::new("tests/data/format-4/results").join(format!("{game}.toml"));
        fs::copy(sample, folder.join(format!("{game}.toml"))).unwrap();
    }
    let mut player = player.restart();
    let pages = Stats::new(&player.all_results(), &ALL.result_kinds()).pages();
    player.narrow().press(">Results enter");
    let mut findings = Findings::default();
    for page in pages {
        let title = page.title();
        insta::assert_snapshot!(format!("results_of_{}", title.to_lowercase()), player.screen());
        let mut seen = findings.check(&title, || player.screen());
        while player.screen().contains("▾ more") {
            seen += &findings.check(&title, || player.press("@▾_more").screen());
        }
        for word in page.lines.iter().flat_map(|line| line.split_whitespace()) {
            assert!(seen.contains(word), "no {word:?} in\n{seen}");
        }
        player.press("right");
    }
    findings.assert_none();
}

#[test]
fn names_and_the_lobby_fit_a_crowd_in_any_window() {
    let mut findings = Findings::default();
    for size in [(40, 24), (80, 24), (200, 60)] {
        let mut host = Player::new(&format!("{NO_ANIMATION}pig.target = 10"));
        host.app.seed_hosted_dice(2);
        host.size = size;
        findings.check("the host's name", || host.press(PIG).press("enter").screen());
        host.give_name().admit(1, 1).enter("N", &longest_guest_name());
        host.admit(2, 2);
        super::super::evening::finish_pig(&mut host);
        host.press("esc enter e y").wait(1000).press("esc >Craps enter r esc y");
        for guest in 3..=12 {
            let origin = host.origin(1);
            host.connect(guest, origin).enter("", &longest_guest_name());
            findings.check("a name that is taken", || host.guest(guest).screen());
            host.guest(guest).give_name().press("right");
        }
        if size.0 == 40 {
            insta::assert_snapshot!("lobby", host.screen());
        }
        findings.walk("the lobby", host.sees("more"), "down");
        for keys in ["down", "down", "enter", "esc end enter", "down"] {
            findings.check(keys, || host.guest(1).press(keys).screen());
        }
    }
    findings.assert_none();
}
