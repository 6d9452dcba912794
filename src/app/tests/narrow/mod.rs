//! Windows of 40 columns, where each screen has a layout of its own or says that it has none.

mod craps;
mod hosted;
mod othello;
mod pig;

use super::cuts::{ASCII, Findings, long_names, open_named};
use super::screens::{SCREENS, open};
use super::*;

const NEEDS_WIDTH: &str = "This screen needs 80 columns";

/// Checks that some screens cut none of our text, and keeps a snapshot of each.
fn check_screens(names: &[&str]) {
    let long = format!("players.names = {:?}", long_names());
    let mut findings = Findings::default();
    for name in names {
        let screen = SCREENS.iter().find(|screen| screen.0 == *name).unwrap();
        for (config, abilities) in [("", ASCII), ("", FULL), (long.as_str(), FULL)] {
            let mut player = open(screen, config, abilities);
            let text = findings.check(name, || player.narrow().settle().screen());
            assert!(!text.contains(NEEDS_WIDTH), "{name}");
            if abilities.ascii_flag {
                insta::assert_snapshot!(*name, text);
            }
            findings.walk(name, &mut player, "down");
            findings.follow(name, &mut player, "?");
        }
    }
    findings.assert_none();
}

/// Checks that some screens say that they need a wider window, and wait there as they are.
fn check_wide_screens(names: &[&str]) {
    let mut findings = Findings::default();
    for name in names {
        let mut player = open_named(name, "");
        let before = player.settle().screen();
        findings.check(name, || player.narrow().sees(NEEDS_WIDTH).screen());
        player.press("down right enter tab").paste("f5");
        assert_eq!(player.settle().screen_at((80, 24)), before, "{name}");
        assert!(!player.narrow().press("esc esc").screen().contains(NEEDS_WIDTH), "{name}");
    }
    findings.assert_none();
}

#[test]
fn the_menu_and_the_pages_fit() {
    check_screens(&["menu", "menu_with_unfinished", "menu_shortcut", "rules", "settings"]);
}
