//! Writing a study, saving it, directing the engine and playing on.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::games::othello::game_list::GameList;
use crate::records::othello::Tag;

const TWO_GAMES: &str = "% my club\n[Black \"Ann\"]\n[Board \"1\"]\n\n1. F5 D6 *\n\n[Black \"Bo\"]\n[Board \"2\"]\n\n1. f5 f6 2. e6 *\n";

impl Player {
    pub(super) fn answer(&mut self, text: &str) -> &mut Self {
        self.press("ctrl-u").paste(text).press("enter")
    }

    pub(super) fn file(&self, name: &str, content: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, content).unwrap();
        path
    }
}

#[test]
fn variations_are_a_numbered_tree_with_marks_and_comments_and_all_can_be_undone() {
    let mut player = Player::new("");
    player.press("l @Analysis tab").play("f5 d6 c3 d3 c4 f4 f6 f3 e6 e7").press("h h h h");
    player.press("/").answer("c5 b3, 9. C2").sees("└ 7. c5  b3  c2").sees(" 8. f3  e6  e7");
    player.press("! ;").sees("Comment on move 9, c2").answer("The {main} try.");
    player.sees("c2!*").sees("The {main} try.").press("m").sees("Next, move 7: Black's f6");
    player.play("c5").press("p").sees("now the main line").sees("└ 7. f6  f3  e6  e7");
    player.press("@f6 -").sees("Delete move 7, f6, and what follows, 4 moves").press("y");
    assert!(!player.screen().contains('└'));
    player.press("u u").sees("└ 7. c5  b3  c2!*").press("u u").sees("└ 7. c5  b3  c2\n");
    player
        .press("U")
        .sees("c2!")
        .press("/")
        .answer("b4 a1")
        .sees("The 2nd of those moves is illegal")
        .press("esc");

    let mut later = player.restart();
    later.press("@Studies enter").sees("└ 7. c5  b3  c2!\n");
}

#[test]
fn a_named_study_leaves_the_empty_board_free_and_has_its_own_heading() {
    let mut player = Player::new("");
    player.press("l @Studies enter").answer("Tiger").play("f5 d6").press("d >Black enter");
    player
        .answer("Ann \"A\"\x1b")
        .press(">Date enter")
        .answer("1999")
        .press("u esc")
        .sees("Ann \"A\"");
    player.play("c3").sees("1. f5  d6  c3").press("esc home enter").answer("Cow").play("f5 f6");
    player.press("esc").sees("▸ Cow").press("j /").answer("Aardvark").sees("▸ Aardvark");
    player.press("enter s enter").sees("Saved as");
    let record = GameList::read(&fs::read(player.folder.path().join("Aardvark.pgn")).unwrap())
        .records
        .remove(0);
    assert_eq!([Tag::Black, Tag::Date].map(|tag| record.tag(tag)), [Some("Ann \"A\""), None]);
    player.press("esc esc @Analysis").sees("Book: 131,212 games");
}

#[test]
fn saving_asks_once_before_it_replaces_the_studys_own_game_and_keeps_the_rest_of_the_file() {
    let mut player = Player::new("");
    let (path, other) = (player.file("club.pgn", TWO_GAMES), player.file("other.pgn", "f5"));
    player.press("l").paste(path.to_str().unwrap()).press("j enter ;").answer("Mine.");
    player.press("s enter").sees("Replace this game in club.pgn?").press("n");
    assert_eq!(fs::read_to_string(&path).unwrap(), TWO_GAMES);

    // Another program adds to this game meanwhile.
    fs::write(&path, TWO_GAMES.replace("e6 *", "e6 {Theirs.} *")).unwrap();
    player
        .press("s enter y")
        .sees("Saved as")
        .press("l")
        .play("f4")
        .press("p s enter")
        .sees("Saved as");
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.starts_with(TWO_GAMES.split("[Black \"Bo").next().unwrap()), "{saved}");
    assert!(
        ["Mine.", "Theirs.", "[Board \"2\"]"].iter().all(|part| saved.matches(part).count() == 1),
        "{saved}"
    );
    assert_eq!(GameList::read(saved.as_bytes()).records[1].game().transcript(), "f5f4");

    player.press("s").answer(other.to_str().unwrap()).sees_wrapped("exists already");
    assert_eq!(fs::read_to_string(other).unwrap(), "f5");
    player.sees("Save as").press("t").sees("Save as: t").press("esc");
    // The list has the game as it is now, and so has a later visit.
    player.press("esc enter").sees("└ 2. f6");
    player.restart().sees("1 kept").press("@Studies enter s enter y").sees("Saved as");
}

#[test]
fn tab_completes_a_files_name() {
    let mut player = Player::new("");
    let path = player.file("club 1.pgn", "[Black \"Ann\"] f5 *");
    player.file("club 2.pgn", "");
    player.press("l @Studies j enter").paste(path.with_file_name("cl").to_str().unwrap());
    player.press("tab").sees("club 1.pgn  club 2.pgn").press("1 tab enter").sees("Ann");
}

#[test]
fn the_engine_proves_or_solves_when_it_is_told_to() {
    let position = crate::ai::othello::tests::random_position(4, 19);
    let mut player = Player::new("");
    player.press("l").paste(&crate::records::othello::position_text(&position));
    player.sees("looking 4 moves ahead").sees("x solve").press("v").sees("Proved: ");
    player.press("x").sees("exact to the end").press("2").sees("[[othello.engines]]");
}

#[test]
fn playing_on_asks_for_the_side_and_the_opponent_and_comes_back_to_the_study() {
    let mut player = Player::new(NO_ANIMATION);
    player.press("enter").play("d3").settle().press("esc l");
    let unfinished = player.saved::<OthelloPlay>().unwrap();
    player.press("@Analysis tab").play("f5 d6").press("t >You_play l >Opponent l enter").settle();
    let play = player.app.session().play::<OthelloPlay>();
    assert_eq!(
        (play.game().moves().len(), play.seats().black.name.as_str()),
        (3, Opponent::WEAKEST.name())
    );
    assert_eq!(player.saved::<OthelloPlay>().as_ref(), Some(&unfinished));
    player.press("esc").sees("Analysis board").sees("1. f5  d6\n");
    // A real game that follows it is saved, and asks about the one that it replaces.
    player.press("t enter e y enter").sees("You have an unfinished game").press("enter");
    assert_eq!(player.app.session().play::<OthelloPlay>(), &unfinished);
}

#[test]
fn a_mistyped_line_or_date_is_asked_for_again() {
    let mut player = Player::new("");
    player.press("l @Analysis tab").play("f5 d6 c3 d3").press("/").answer("c4 f4 c55 b3");
    player.sees("\"c55\" is not a square").sees("c4 f4 c55 b3").press("esc d @Date");
    player.answer("5 March").sees("2027-01-31, or a year").answer("2024").sees("2024");
}

#[test]
fn a_timed_game_is_exported_with_its_date_and_clocks_after_a_restart() {
    let mut player = Player::new("othello.white = 'human'\nothello.clock = '5+3'");
    player
        .press("enter")
        .wait(1000)
        .play("f5")
        .wait(500)
        .play("f6")
        .press("u")
        .wait(500)
        .play("d6");
    let mut later = player.restart();
    later.press("enter s").answer("timed.pgn");
    let saved = fs::read_to_string(later.folder.path().join("timed.pgn")).unwrap();
    for part in [
        "[Date \"2026-12-2",
        "[TimeControl \"300+3\"]",
        "f5 {[%clk 0:05:02]} 1... d6 {[%clk 0:05:05]}",
    ] {
        assert!(saved.contains(part), "{saved}");
    }
}
