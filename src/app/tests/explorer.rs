//! The opening explorer, lists of games and opening practice.

use super::*;
use crate::games::othello::database::{Database, Import};
use crate::games::othello::game_list::GameList;

const GAMES: &str = r#"
[Event "Winter Open"] [Date "2020"] [Black "Zoë Featherstonehaugh"] [White "Ann Example-Person"] [Result "1-0"] f5 d6 c3 d3 1-0

[Event "Spring Cup"] [Date "2022"] [Black "Ann Example-Person"] [White "Bo"] [Result "0-1"] c4 e3 f6 b4 0-1

[Event "Spring Cup"] [Date "2022"] [Black "Bo"] [White "Cy"] [Result "0-1"] f5 f6 e6 0-1
"#;

fn with_games() -> Player {
    let player = Player::new("");
    let mut import = Import::begin(Database::of(&player.data()), drop).unwrap();
    for record in GameList::read(GAMES.as_bytes()).records {
        import.add(&record).unwrap();
    }
    assert_eq!(import.finish().unwrap().added, 3);
    player
}

#[test]
fn the_explorer_has_the_book_at_first_launch_and_says_how_to_get_more() {
    let mut player = Player::new("");
    player.press("l @Analysis").sees("131,212 games").press("enter").sees("Perpendicular");
    player.press("j enter").sees("Diagonal opening").press("o").sees("f to import some");
    player.paste("f5d6c3d3c4").sees("Tiger opening").sees("48,373 games");
}

#[test]
fn imported_games_are_counted_filtered_listed_and_opened_where_the_board_is() {
    let mut player = with_games();
    player
        .press("l @Analysis enter")
        .sees("Book: ")
        .press("b")
        .sees("Your database: 3 games")
        .sees("d6     2   50%");
    player.press("f enter").paste("ann").press("enter");
    insta::assert_snapshot!("explorer_filter", player.screen());
    player.press("esc").sees("2 games: Ann Example-Person").press("enter o");
    insta::assert_snapshot!("explorer_games", player.screen());
    player.sees("Zoë Featherstonehaugh v Ann Example-Person");

    // The game that began with c4 is turned to lie as the board does.
    player
        .press("enter")
        .sees("move 3: Black's c3")
        .press("esc esc f >Playing_as l esc")
        .sees("1 game: Ann Example-Person as Black");
    player.press("f >Years enter").paste("soon").press("enter").sees("is not allowed");
}

#[test]
fn any_list_of_games_can_be_searched() {
    let mut player = Player::new("");
    player
        .press("l")
        .paste(GAMES)
        .press("/")
        .paste("spring BO 2022")
        .press("enter")
        .sees("2 of 3 games");
    player.press("/").paste("f5f6").press("enter").sees("1 of 3 games").press("enter").sees("Cy");
    player.press("esc / z z enter").sees("No game fits").press("enter esc").sees("Zoë");
}

#[test]
fn opening_practice_holds_the_player_to_the_line_and_touches_no_game() {
    let mut player = Player::new(NO_ANIMATION);
    player
        .press("l @Opening_practice / c o w enter enter")
        .play("f5 c4")
        .sees("c4 does not lead to the Cow");
    player.play("e6 e3").sees("That is the Cow opening");
    while !player.screen().contains("The book ends here") {
        player.press("i enter").sees("games");
    }
    player.sees("with 1 slip");
    assert!(player.saved::<OthelloPlay>().is_none());
}

#[test]
fn a_damaged_file_is_named_in_the_explorer_and_in_its_list_of_games() {
    let mut player = with_games();
    let path = player.data().0.join("games/00001.games");
    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, &whole[..whole.len() - 80]).unwrap();
    player.press("l @Analysis enter b").sees("00001.games is damaged");
    player.press("o").sees("Games from this position").sees("00001.games is damaged");
}

#[test]
fn a_folder_is_imported_on_screen_and_a_selection_is_exported_and_deleted() {
    let mut player = Player::new("");
    let folder = player.folder.path().join("incoming");
    std::fs::create_dir(&folder).unwrap();
    for (name, content) in
        [("a.pgn", GAMES), ("b.TXT", "f5d6\n\n[Event \"x\"] f5 a1 *"), ("notes.doc", "f5f4")]
    {
        std::fs::write(folder.join(name), content).unwrap();
    }
    player
        .press("l @Studies @Your_database enter")
        .answer("nowhere")
        .sees("There is no file or folder");
    player.answer(folder.to_str().unwrap()).sees("Added 4 games.").sees("b.TXT: game 2");
    player
        .press("enter >Event enter")
        .answer("spring")
        .press(">List_the_games enter s")
        .answer("cup.pgn");
    let exported = GameList::read(&std::fs::read(player.folder.path().join("cup.pgn")).unwrap());
    assert_eq!(exported.records, GameList::read(GAMES.as_bytes()).records[1..]);

    // Another arcade's list is out of date once this one has deleted.
    let mut other = player.beside();
    other.press("l @Studies @Your_database k enter").sees("4 games");
    player.press("x").sees("Delete all 2 games").press("y").sees("Deleted 2 games");
    other.press("- y").sees("the database has changed").sees("2 games").sees("Zoë");
}

#[test]
fn one_key_turns_to_the_games_that_were_played_here() {
    let mut player = Player::new("othello.white = 'human'");
    player.press("enter").play("c4 c3").press("e y esc >Othello l @Analysis enter b");
    player
        .sees("No games have been imported")
        .press("b")
        .sees("Played here: 1 game")
        .sees("▸f6     1");
    player.press("o").sees("You v Player 2").press("esc b").sees("Book: ");
}
