//! Positions and files that are pasted or dragged into the window.

use super::{NO_ANIMATION, Player};

/// After f5 d6 c3, where both sides have a move.
const BOARD: &str = "------------------X--------XX------OXX-----O--------------------";

#[test]
fn a_position_without_a_side_is_asked_about_and_then_opens() {
    for keys in ["l", "enter", "enter space"] {
        for (answer, side) in [("w", "White"), ("Black", "Black")] {
            let mut player = Player::new(NO_ANIMATION);
            player.press(keys).paste(BOARD).sees("Whose move is it");
            player.press("enter").paste("f5").press("enter").sees("Whose move is it");
            let screen = player.paste(answer).press("enter").screen();

            let mut told = Player::new(NO_ANIMATION);
            assert_eq!(screen, told.press(keys).paste(&format!("{BOARD} {side}")).screen());
        }
    }
}

#[test]
fn the_games_beside_a_position_without_a_side_open_without_an_answer() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("l").paste(&format!("f5d6\n{BOARD}")).sees("black, white or skip");
    player.paste("skip").press("enter").sees("1 game did not load");
}

#[cfg(unix)]
#[test]
fn a_dragged_file_opens() {
    let mut player = Player::new(NO_ANIMATION);
    let folder = player.folder.path().display().to_string();
    std::fs::write(format!("{folder}/game (1).txt"), "Black: Mira\nf5d6").unwrap();
    std::fs::write(format!("{folder}/old.pgn"), b"[Black \"Zo\xeb\"]\n1. f5").unwrap();
    player.press("l");
    for dragged in
        [format!(r"{folder}/game\ \(1\).txt "), format!("file://{folder}/game%20%281%29.txt")]
    {
        player.paste(&dragged).sees("Mira").press("esc");
    }
    player.paste(r"/no/f5\ d6.txt").sees("There is no file");
    player.paste(&format!("{folder}/old.pgn")).sees("Line 1 is not UTF-8");
}
