//! Everybody at a hosted table looks back on the finished game.

use itertools::join;

use super::cuts::Findings;
use super::guests::{CRAPS, OTHELLO, PIG, hosting};
use super::*;
use crate::rules::othello::{Color, Game};

const PLAYER: u64 = 1;
const WATCHER: u64 = 2;
const NARROW: (u16, u16) = (40, 24);

fn table(game: &str, config: &str) -> Player {
    let mut host = hosting(game, config);
    host.admit(PLAYER, 1);
    host.admit(WATCHER, 2);
    host
}

/// The host has Black, and both sides always play their first legal move. Gives the moves' number.
fn finished_othello() -> (Player, usize) {
    let (mut host, mut game) = (table(OTHELLO, ""), Game::default());
    while let Some(square) = game.position().legal_moves().iter().next() {
        if game.position().turn() == Color::Black {
            host.play(&square.to_string());
        } else {
            host.guest(PLAYER).enter("/", &square.to_string());
        }
        game.play(square).unwrap();
    }
    assert_eq!(host.wait(1000).result_count(), 1);
    (host, game.moves().len())
}

/// The sentences about the move in view, up to the first that is not about its cost or the best move.
fn verdict(screen: &str) -> String {
    let text = join(screen.split_whitespace(), " ");
    let start = text.find("Next, move ").or_else(|| text.find("Last, move "));
    let mut sentences = text[start.unwrap_or_else(|| panic!("{screen}"))..].split_inclusive('.');
    let first = sentences.next().unwrap();
    let better = sentences.next().filter(|second| second.starts_with(" Better is"));
    format!("{first}{}", better.unwrap_or_default())
}

/// The rows of the moves and of the graph.
fn overview(screen: &str) -> Vec<String> {
    let rows = screen.lines().skip_while(|row| !row.contains("Moves (?")).skip(1).take(12);
    rows.map(|row| row.chars().skip(39).collect()).collect()
}

#[test]
fn a_player_and_a_watcher_step_through_the_hosts_own_judgement() {
    let (mut host, moves) = finished_othello();
    host.press("v v home");
    for id in [PLAYER, WATCHER] {
        host.guest(id).sees("v review").press("v").sees("Every move").press("v home");
    }
    let mut mistakes = 0;
    for _ in 0..=moves {
        let hosts = host.screen();
        mistakes += usize::from(verdict(&hosts).contains("Better is"));
        for id in [PLAYER, WATCHER] {
            let guests = host.guest(id).screen();
            assert_eq!(verdict(&guests), verdict(&hosts));
            assert_eq!(overview(&guests), overview(&hosts));
            assert_eq!(guests.contains("w watch"), hosts.contains("w watch"));
            host.guest(id).press("right");
        }
        host.press("right");
    }
    assert!(mistakes > 10);
    host.guest(PLAYER).sees(&format!("Last, move {moves}:")).sees("Expected lead");
    assert_eq!(std::fs::read_dir(host.data().0.join("reviews")).unwrap().count(), 1);
}

#[test]
fn the_next_mistake_is_a_players_own_and_a_watcher_turns_between_the_two() {
    let (mut host, _) = finished_othello();
    let next = host.guest(PLAYER).press("v").sees("Your moves as White").press("v home n").screen();
    assert!(verdict(&next).contains("White's") && verdict(&next).contains("Better is"), "{next}");

    let mut sides = Vec::new();
    let mut watcher = host.guest(WATCHER);
    watcher.press("enter");
    for _ in Color::BOTH {
        let list = watcher.sees("Other side").screen();
        let side = if list.contains("moves as Black") { Color::Black } else { Color::White };
        let next = watcher.press("v home n").screen();
        assert!(verdict(&next).contains(&format!("{side}'s")), "{next}");
        watcher.press("esc end up enter");
        sides.push(side);
    }
    assert_ne!(sides[0], sides[1]);
}

#[test]
fn a_guest_is_not_told_what_players_of_anothers_rating_find() {
    let (mut host, moves) = finished_othello();
    let mut told = |id| {
        let mut guest = host.guest(id);
        let mut sides = Vec::new();
        let list = guest.press("v").screen();
        guest.press("v home");
        for _ in 0..moves {
            let screen = guest.screen();
            if screen.contains("% of ") {
                sides.push(verdict(&screen).contains("White's"));
            }
            guest.press("right");
        }
        (list.contains("% of "), sides)
    };
    let (in_list, are_own) = told(PLAYER);
    assert!(in_list && !are_own.is_empty() && are_own.iter().all(|&is_own| is_own));
    assert_eq!(told(WATCHER), (false, Vec::new()));
}

#[test]
fn no_key_of_the_analysis_board_does_more_for_a_guest_than_step() {
    let (mut host, _) = finished_othello();
    let (files, progress) = (host.files(), host.learners());
    let before = host.guest(WATCHER).press("v v home n").screen();
    for key in ["enter", "a", "i", "e", "f", "o", "tab", "+", "-", "/", "s", "y", "t", "c", "up"] {
        assert_eq!(host.guest(WATCHER).press(key).screen(), before, "{key}");
    }
    assert_eq!(host.guest(WATCHER).send(Event::Paste("f5d6".to_owned())).screen(), before);
    assert_eq!((host.files(), host.terminal_effects), (files, 0));
    assert_eq!(host.learners(), progress);
}

#[test]
fn a_guests_review_cuts_none_of_our_text() {
    let (mut host, moves) = finished_othello();
    let mut findings = Findings::default();
    for id in [PLAYER, WATCHER] {
        let mut guest = host.guest(id);
        let keys = format!("home v {} v home {} ?", "down ".repeat(6), "right ".repeat(moves));
        for key in keys.split_whitespace() {
            guest.press(key);
            for size in [(80, 24), NARROW] {
                findings.check("a guest's review", || guest.screen_at(size).unwrap());
            }
        }
    }
    findings.assert_none();
}

#[test]
fn a_game_without_moves_has_a_review_too() {
    let mut host = table(OTHELLO, "");
    host.guest(PLAYER).press("e y");
    host.wait(1000).guest(WATCHER).press("v v right end").sees("No move was played.");
    host.guest(WATCHER).press("n").sees("No mistakes found.");
}

#[test]
fn everybody_has_pigs_report_on_every_player() {
    let mut host = table(PIG, "pig.target = 10\npig.players = ['human', 'human']");
    for _ in 0..200 {
        if host.result_count() > 0 {
            break;
        }
        host.press("r r r b").settle();
        for id in [PLAYER, WATCHER] {
            if host.result_count() == 0 {
                host.guest(id).press("r r r b");
            }
        }
    }
    assert_eq!(host.settle().wait(1000).result_count(), 1);
    host.admit(3, 3).sees("You are watching");
    for id in [PLAYER, 3] {
        let mut guest = host.guest(id);
        let first = guest.press("v").sees("Luck or skill?").sees("The dice").screen();
        assert_ne!(guest.press("right").sees("The dice").screen(), first);
        assert!(guest.screen_at(NARROW).unwrap().contains("The dice"));
    }
}

#[test]
fn everybody_has_the_page_of_a_craps_session_and_only_the_host_can_save_it() {
    let mut host = hosting(CRAPS, "");
    host.admit(PLAYER, 1).enter("/", "5 on the field").press("r");
    host.press("r").settle().guest(PLAYER).press("e y");
    host.press("e y").settle().wait(1000);
    host.admit(WATCHER, 2).sees("You are watching");
    host.sees("The session").press("v").sees("save script");
    for id in [PLAYER, WATCHER] {
        let mut guest = host.guest(id);
        let page = guest.sees("The session").press("v").sees("Expected result").screen();
        assert!(page.contains("1 roll") && !page.contains("save script"), "{page}");
        assert!(guest.screen_at(NARROW).unwrap().contains("Expected result"));
    }
}
