//! The analysis board, and what the coach says during and after a game.

use std::fs;

use super::*;
use crate::games::othello::game_list::GameList;
use crate::games::othello::play::Standing;
use crate::records::othello::tree::{Mark, NodeId};

const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";
const OPENING: &str = "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7";

fn reviewing(game: &str) -> Player {
    let mut player = Player::new(NO_ANIMATION);
    player.press("l").paste(game);
    player
}

#[test]
fn a_hint_gives_a_reason_and_puts_the_cursor_on_its_square() {
    let mut player = Player::new("othello.white = \"human\"");
    let screen = player.press("enter").paste(OPENING).press("i").screen();
    let (_, advice) = screen.split_once("Best is ").unwrap();
    let best = &advice[..2];
    assert!(advice.lines().nth(1).unwrap().contains(best), "{screen}");
    assert_eq!(player.press("enter").othello_moves(), format!("{OPENING}{best}"));
}

#[test]
fn the_coach_warns_of_a_blunder_until_it_is_taken_back_and_is_silent_when_off() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("enter").paste(OPENING).play("b7").settle();
    assert!(!player.screen().contains("Careful"));

    player.press("u c").play("b7").settle();
    player.sees("Careful: b7 costs about").sees("Press u to take it back").sees("a8 corner");
    assert_eq!(player.press("u").othello_moves(), OPENING);
    assert!(!player.screen().contains("Careful"));
}

#[test]
fn variations_never_touch_the_game_and_one_key_returns_to_it() {
    let mut player = Player::new("othello.white = \"human\"");
    player.press("enter").play("f5 d6 c3").press("v").sees("Analysis board");
    player.press("h").play("c5 f4").sees("Variation from move 3").sees("└ 3. c5  f4");
    player.press("m").sees("Next, move 3: Black's c3").sees("Also tried here: c5.");
    player.press("esc").sees("Player 2 to move");
    let saved = player.saved::<OthelloPlay>().unwrap();
    assert_eq!(
        (saved.game().transcript().as_str(), saved.standing()),
        ("f5d6c3", Standing::Assisted)
    );
    assert_eq!(player.result_count(), 0);
}

#[test]
fn up_and_down_walk_the_moves_from_the_best_and_only_a_variation_can_be_deleted() {
    let mut player = reviewing(WIPEOUT);
    player.press("l -").sees("Only the moves of a variation").press("h i").sees("Best is");
    player.press("j enter").sees("Variation from move 1").press("m").sees("└ 1. c4");
    player.play("c4").sees("Variation from move 1").press("-").sees("d3  c3");
}

#[test]
fn an_export_reads_back_with_its_scores_reasons_and_variations() {
    for ending in ["pgn", "sgf"] {
        let mut player = reviewing(WIPEOUT);
        let path = player.folder.path().join(format!("game.{ending}"));
        player.play("f5 d6").press("s ctrl-u").paste(path.to_str().unwrap()).press("enter");

        let record = GameList::read(&fs::read(&path).unwrap()).records.remove(0);
        let tree = record.tree();
        let line = tree.path(tree.end());
        assert_eq!(record.game().transcript(), WIPEOUT);
        assert!(line.iter().all(|&node| !tree.note(node).margins.is_empty()));
        assert_eq!(tree.note(line[7]).mark(), Some(Mark::Blunder));
        assert!(tree.note(line[7]).comment.contains("Better was"));
        assert_eq!(tree.children(NodeId::ROOT).len(), 2);

        // Opened and saved again, it is the same record: nothing is said twice.
        let again = path.with_file_name(format!("again.{ending}"));
        player.paste(path.to_str().unwrap()).sees("Also tried here: f5.");
        player.press("s ctrl-u").paste(again.to_str().unwrap()).press("enter");
        assert_eq!(fs::read_to_string(again).unwrap(), fs::read_to_string(path).unwrap());
    }
}

#[test]
fn a_records_comment_is_shown_as_text() {
    let mut player = reviewing("[Black \"Ann\"]\n1. f5 {# a bold \x1b[2J start} d6 *");
    player.sees("# a bold  [2J start").press("c").sees("Move 1: Black's f5").sees("# a bold");
}

#[test]
fn the_editor_sets_up_any_position_and_refuses_one_without_a_move() {
    let mut player = Player::new("");
    player.press("l @Analysis e x v").sees("nothing to analyse");
    player.press("enter l enter enter v").sees("Analysis board").sees("press enter to play f3");
    player.press("enter").sees("Black wins 3-0");
    player.press("esc tab v").sees("White to move: press enter to play c3");
}

#[test]
fn four_quarter_turns_bring_the_board_back_and_a_click_follows_the_turn() {
    let mut player = reviewing(WIPEOUT);
    let upright = player.screen();
    player.press("r").sees("8   7   6   5").press("r").sees("h   g   f   e");
    // Upside down, this is where c4 was.
    player.screen();
    player.mouse(MouseEventKind::Down(MouseButton::Left), 12, 8).sees("Last, move 1: Black's f5");
    assert_eq!(player.press("- m r r").screen(), upright);
}

#[test]
fn a_board_that_was_left_with_variations_comes_back_with_them() {
    let mut player = Player::new("");
    player.press("l @Analysis").play("f5 d6 c3").press("esc enter").sees("f5  d6  c3");
    player.press("esc").paste(WIPEOUT).sees("d3  c3  b3");
}

#[test]
fn the_board_shows_each_moves_chance_and_says_whose_it_is() {
    let mut player = reviewing(WIPEOUT);
    assert!(!player.screen().contains("% of beginners play"));
    let screen = player.press("a").sees("% of beginners play there").screen();
    let board: String = screen.lines().take(18).flat_map(|row| row.chars().take(38)).collect();
    let percent = |word: &str| word.strip_suffix('%')?.parse::<u32>().ok();
    let shares: Vec<u32> =
        board.split(|each: char| !each.is_ascii_graphic()).filter_map(percent).collect();
    assert!(shares.len() == 4 && shares.iter().sum::<u32>().abs_diff(100) <= 2, "{screen}");
    // The first moves are all equal.
    assert!(!screen.contains("Well found"));
    player.press("j").sees("how often beginners play there. Your rating so far is");
    player.press("end h h").sees("e3 is a blunder").sees("of beginners find a good move here.");
}

#[test]
fn a_review_says_how_many_players_avoid_each_mistake() {
    let mut player = Player::new("othello.white = \"human\"");
    player.press("enter").paste(&WIPEOUT[..16]).play("f4");
    player
        .wait(1000)
        .press("l enter")
        .sees("Find a better move")
        .sees("of beginners find a good move");
}
