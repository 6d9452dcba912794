use crate::home::Home;
use crate::pty::{NO_ANIMATION, Pty};

/// Types each move at the prompt.
pub fn typed(moves: &str) -> String {
    moves.split(' ').flat_map(|square| ["/", square, "\r"]).collect()
}

#[test]
fn othello_is_played_to_the_end_by_two_people() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "othello --white human");
    // The cursor starts on d3.
    pty.see("Your move.")
        .press("\r")
        .see("Player 2 to move")
        .press("k\r")
        .see("c2 flanks no line")
        .press("\x1b[B\t\x1b[Z ")
        .see("1 d3  2 c3");
    pty.press(&typed("b3 b2 f5 a3 a1 c1")).see("You have no available moves, so the turn passes");
    pty.press("uuuuu").press(&typed("d2 e1 d6 d7 e3 f4")).see("You win 13-0");
    pty.press("y").see("d3c3b3d2e1d6d7e3f4").press("v").see("Review");
    assert!(pty.press("q").ends());
    assert!(String::from_utf8_lossy(&pty.bytes).contains("\x1b]52;c;ZDNjM2IzZDJlMWQ2ZDdlM2Y0"));
    assert_eq!(home.stats()["othello"]["games"], 1);
}

#[test]
fn two_computers_play_the_same_game_under_one_seed() {
    let final_screen = |seed: u8| {
        let home = Home::new(NO_ANIMATION);
        let mut pty = Pty::start(
            &home,
            &format!("othello --black computer --white computer --level 4 --seed {seed}"),
        );
        pty.see("Game over").see("review").screen()
    };
    assert_eq!(final_screen(1), final_screen(1));
    assert_ne!(final_screen(1), final_screen(2));
}

#[test]
fn pig_is_played_to_the_end() {
    let home = Home::new("[pig]\ntarget = 30\nplayers = [\"human\", \"hunch\"]");
    let mut pty = Pty::start(&home, "--seed 1");
    pty.choose("Pig").press("\r").see("First to 30");
    pty.press(&"rrb".repeat(60)).see("won, with").press("v").see("Where it came from");
    assert!(pty.press("q").ends());
    assert_eq!(home.stats()["pig"]["games"], 1);
}

#[test]
fn classic_craps_is_played_until_the_money_is_gone() {
    let home = Home::new(NO_ANIMATION);
    let mut pty = Pty::start(&home, "craps --seed 2");
    pty.see("play money")
        .press("\r")
        .see("How much money")
        .press("$12.50\r")
        .see("You have $12.50");
    for (bet, reason) in [
        ("0", "more than zero"),
        ("-5", "cannot be negative"),
        ("ten", "not a number"),
        ("13", "You have only $12.50"),
    ] {
        pty.press(bet).press("\r").see(reason);
    }
    // The same bet is made again and again, and the ending takes no notice of the key.
    pty.press("all\r").press(&"r".repeat(200)).see("Out of money");
    pty.see("you lose").press("\r").see("How much money");
    assert!(pty.press("q").ends());
    assert_eq!(home.stats()["craps"]["net_cents"], -1250);
}

#[test]
fn a_casino_session_is_saved_as_a_script_that_replays_to_the_same_money() {
    let home = Home::new("[craps]\ngame = \"casino\"\nhouse.odds = \"10x\"");
    let mut pty = Pty::start(&home, "craps --seed 4");
    pty.see("New game")
        .press("\r")
        .see("C  O  M  E")
        .press(&"\rroa".repeat(12))
        .press("sgame.txt\r")
        .see("Saved as");
    let replayed = home.run("craps replay game.txt", "").out;
    let elsewhere = Home::new("[craps]\nbankroll = 1\nhouse.odds = \"0x\"\nhouse.minimum = 100");
    assert_eq!(elsewhere.run("craps replay -", home.read("game.txt")).out, replayed);
    let bankroll = replayed
        .lines()
        .find(|line| line.starts_with("Bankroll"))
        .unwrap()
        .split(", on")
        .next()
        .unwrap();
    assert!(
        replayed.contains("wins") && pty.screen().contains(&format!("{bankroll} ")),
        "{replayed}\n{}",
        pty.screen()
    );
    pty.press("e").see("Cash out with").press("y").see("Cashed out");
}
