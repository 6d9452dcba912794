//! Playing an external engine, which here is our own program.

use crate::home::Home;
use crate::playing::typed;
use crate::pty::{NO_ANIMATION, Pty};

fn home(protocol: &str, flags: &str) -> Home {
    let program = env!("CARGO_BIN_EXE_arcade");
    Home::new(format!(
        "{NO_ANIMATION}\n[[othello.engines]]\nname = 'twin'\nprotocol = '{protocol}'\ndepth = 1\n\
         command = [{program:?}, 'othello', '{protocol}', '--threads', '1'{flags}]"
    ))
}

#[test]
fn an_engine_of_either_protocol_plays_a_whole_game() {
    for home in [home("gtp", ", '--depth', '1'"), home("nboard", "")] {
        let mut pty = Pty::start(
            &home,
            "othello --black computer --opponent Twin --clock 30 --start balanced",
        );
        assert!(pty.see("Game over").see("twin").press("q").ends());
        assert_eq!(home.stats()["othello"]["games"], 1);
    }
}

#[test]
fn an_engine_plays_on_after_a_pass_and_an_undo() {
    for home in [home("gtp", ", '--depth', '1'"), home("nboard", "")] {
        let mut pty = Pty::start(&home, "othello --opponent twin");
        // Black has just had to pass, so the person gets White and the engine Black.
        pty.see("Your move.").press("/d3c3b3b2f5a3a1c1\r").see("8 c1").see("Your move.");
        pty.press(&typed("e3")).see("Black played").press("u").see("Your move.");
        pty.press(&typed("f6")).see("Black played");
    }
}

#[test]
fn an_unknown_opponent_is_wrong_usage_and_the_engines_are_named() {
    let refusal = home("gtp", "").run("othello --opponent nobody", "");
    assert!(refusal.err.contains("use auto, twin, a level"), "{}", refusal.err);
}
