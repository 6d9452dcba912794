//! A repertoire, from a file to practice and back to its study.

use super::*;

const CHAPTERS: &str =
    "[Event \"Tiger\"]\nf5 d6 c3 {Keep it small.} d3 c4 *\n\n[Event \"Diagonal\"]\nf5 f6 e6 *\n";

fn with_repertoire(config: &str) -> Player {
    let mut player = Player::new(&format!("{NO_ANIMATION}{config}"));
    let path = player.file("black.pgn", CHAPTERS);
    player.press("l @Studies @Repertoire enter").sees("nothing for Black");
    player.press(">Add_a_file enter").answer(path.to_str().unwrap()).sees("Added \"black\"");
    player
}

#[test]
fn a_missed_move_comes_back_after_a_restart_until_it_is_played() {
    let mut player = with_repertoire("");
    player.sees("4 moves").press("enter").play("c4").settle();
    let is_tiger = player.screen().contains("Perpendicular");
    player.play(if is_tiger { "f4" } else { "f5" }).sees("is not in your repertoire");

    let mut later = player.restart();
    later
        .press("@Studies @Repertoire")
        .sees("1 to revise")
        .press("enter")
        .sees("You missed this move before");
    later.play(if is_tiger { "c3" } else { "e6" }).sees("is right").press("esc").sees("4 moves");
}

#[test]
fn the_replies_and_the_gaps_follow_a_player_and_a_gap_opens_the_study_there() {
    let mut player = with_repertoire("");
    let games = player.file(
        "games.pgn",
        "[White \"Li Ann\"] f5 f4 *\n[White \"Li Ann\"] d3 c3 *\n[White \"Li Bo\"] f5 d6 *",
    );
    player
        .press("esc @Your_database enter")
        .answer(games.to_str().unwrap())
        .press("enter esc @Repertoire");
    player.press(">Replies enter").answer("li").sees("Li Bo").press("enter").sees("Li Ann");
    player
        .press(">Not_covered")
        .sees("1 move")
        .press("enter")
        .sees("White plays f4 here in 1 of 2");
    player.press("enter enter").play("e3").press("esc esc").sees("0 moves").sees("5 moves");
}

#[test]
fn a_game_that_left_the_repertoire_is_listed() {
    let mut player = with_repertoire("othello.white = 'human'");
    player.press("esc esc home enter").play("c4 e3 f4 c5").press("e y esc @Studies @Repertoire");
    player
        .press(">Your_games")
        .sees("1 departure")
        .press("enter")
        .sees("You played c5, where your repertoire");
}
