use crossterm::event::{KeyCode, KeyEventKind};

use super::*;
use crate::ai::Cancel;
use crate::ai::othello::{Engine, Resources};
use crate::games::othello::coaching::puzzle::{of_the_day, perfect_play};
use crate::games::othello::play::Standing;

fn moves(player: &Player) -> String {
    player.othello_moves()
}

#[test]
fn undo_and_redo_go_to_the_persons_decisions() {
    let mut player = Player::new("");
    let with_reply = moves(player.press("enter space").settle());
    assert_eq!(with_reply.len(), 4);
    assert_eq!(moves(player.press("u").settle()), "");
    assert_eq!(moves(player.press("u").sees("nothing to undo").press("U").settle()), with_reply);

    // Black must pass after c1, so Black's last decision was a1.
    let mut player = Player::new("");
    let passed = "d3c3b3b2f5a3a1c1e3";
    assert_eq!(moves(player.press("enter").paste(passed).press("u")), "d3c3b3b2f5a3");
    assert_eq!(moves(player.press("U")), passed);
}

#[test]
fn the_cursor_stops_at_the_edges_and_releases_do_nothing() {
    let mut player = Player::new("");
    player.press("enter k k k k h h h h h enter").sees("a1 flanks no line");
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('q'), KeyModifiers::NONE, KeyEventKind::Release);
    assert!(!player.input(Input::Terminal(Event::Key(release))).has_quit);
    assert!(player.press("q").has_quit);
}

#[test]
fn loading_asks_before_it_replaces_a_game_and_a_bad_paste_costs_nothing() {
    let mut player = Player::new("othello.white = \"human\"");
    player
        .press("enter space")
        .paste("f5d6a1")
        .sees("move 3 is illegal")
        .paste("f5d6c3")
        .sees("Replace it?");
    assert_eq!(moves(player.press("n")), "d3");
    assert_eq!(moves(player.paste("f5d6c3").press("y")), "f5d6c3");
}

#[test]
fn a_hint_marks_the_game_and_ending_early_says_who_leads() {
    let mut player = Player::new("othello.white = \"human\"");
    player.press("enter space i").sees("Best is").press("e y").sees("You lead 4-1");
    assert!(matches!(&player.results()[..], [OthelloResult::Game(result)]
        if result.game.play().unwrap().standing() == Standing::Assisted));
    assert!(player.saved::<OthelloPlay>().is_none());
}

#[test]
fn a_review_jumps_to_a_mistake_and_lets_the_player_take_over() {
    let mut player = Player::new("");
    player
        .press("l")
        .paste("d3c3b3d2e1d6d7e3f4")
        .press("end h h h n")
        .sees("White's e3 is a blunder");
    player.press("t enter").sees("Black played d7. Your move.");
    assert_eq!(player.app.session().play::<OthelloPlay>().game().transcript(), "d3c3b3d2e1d6d7");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_is_solved_by_the_right_ones() {
    let mut engine = Engine::new(Resources::default());
    let cancel = Cancel::default();
    let puzzle = of_the_day(&mut engine, 20_261_225, &cancel).unwrap().position;
    let wrong = engine.score_moves(&puzzle, 60, &cancel).unwrap()[1].0;
    let mut player = Player::new("");
    player.press("l >Puzzles enter enter").sees("2026-12-25");
    let play = |player: &mut Player, square: crate::rules::othello::Square| {
        player
            .press(&format!(
                "{}{}{}enter",
                "k h ".repeat(7),
                "l ".repeat(square.column().into()),
                "j ".repeat(square.row().into())
            ))
            .settle();
    };
    play(&mut player, wrong);
    player.sees("does not win. After it, best play is").sees("Try again").press("enter");
    let line = perfect_play(&mut engine, puzzle, &cancel).unwrap();
    for played in line.moves().iter().filter(|played| played.before.turn() == puzzle.turn()) {
        play(&mut player, played.square);
    }
    player.sees("Solved!");
    assert!(
        matches!(&player.results()[..], [OthelloResult::Puzzle(puzzle)] if puzzle.assisted && puzzle.day.is_some())
    );
}

#[test]
fn a_roll_is_saved_before_it_is_shown() {
    let mut player = Player::new("");
    player.press(">Pig enter r").sees("roll the die");
    assert!(player.saved::<PigPlay>().is_some_and(|play| play.history().len() == 1));
    assert!(!player.wait(900).screen().contains("You: roll the die"));
}

#[test]
fn the_same_keys_give_the_same_game_at_any_speed() {
    let game = |config: &str, pause: u64| {
        let mut player = Player::new(config);
        for key in ">Pig enter r r b r r r b r b r r b".split(' ') {
            player.press(key).wait(pause);
        }
        player.settle().screen()
    };
    let hurried = game("", 0);
    assert!(hurried.contains("banked"));
    assert!(
        [game("", 200), game("", 5000), game(NO_ANIMATION, 1)]
            .iter()
            .all(|other| *other == hurried)
    );
}

#[test]
fn a_pig_rematch_rotates_the_starter() {
    let mut player = Player::new("pig.target = 10\npig.players = [\"human\", \"human\"]");
    player
        .press(">Pig enter")
        .press(&"r ".repeat(40))
        .settle()
        .sees("won, with")
        .press("enter")
        .sees("Player 2: roll the die");
}

#[test]
fn the_casino_keys_move_chips_and_a_game_keeps_its_rules() {
    let mut player = Player::new("");
    player
        .press(">Casino_craps enter enter enter tab enter -")
        .sees("On the table $10")
        .press("x")
        .sees("On the table $0");
    player.press("k k k enter").sees("needs a point").press("j j j enter");
    player
        .press("esc esc >Settings enter end >Table_minimum_($) l l esc")
        .click("Continue Craps", (80, 24))
        .press("enter");
    assert!(player.saved::<CrapsPlay>().is_some_and(|play| play.rules().minimum.cents() == 100));
    assert!(
        std::fs::read_to_string(player.folder.path().join("config.toml"))
            .unwrap()
            .contains("minimum = 10")
    );
}

#[test]
fn clicks_land_where_things_are_drawn_at_any_size() {
    for size in [(80, 24), (120, 40), (200, 60)] {
        let mut player = Player::new("");
        player
            .press(">Craps")
            .click("options and more", size)
            .click("classic", size)
            .click("Start", size)
            .click("3 · 4 · 9", size)
            .sees("Field: $5");

        let mut player =
            Player::with("othello.white = \"human\"", Abilities { ascii_flag: true, ..FULL });
        assert_eq!(moves(player.press("enter").click("*", size)), "d3");
    }
    Player::new("display.mouse = false").click("Settings", (80, 24)).sees("Quit");
}

#[test]
fn the_footer_and_help_follow_rebound_keys() {
    let mut player = Player::new("keys.undo = \"z\"\nothello.white = \"human\"");
    assert_eq!(moves(player.press("enter space u").sees("z undo")), "d3");
    assert_eq!(moves(player.press("z")), "");
    assert!(
        player
            .press("?")
            .screen()
            .lines()
            .any(|line| line.contains(" z ") && line.contains("last decision"))
    );
}

#[test]
fn nothing_wakes_an_idle_screen() {
    for keys in
        ["", "enter", ">Pig enter", ">Craps enter", ">Settings enter", "l", ">Pig l", ">Craps l"]
    {
        assert_eq!(Player::new("").press(keys).app.wake_at(), None, "{keys}");
    }
}

#[test]
fn a_hurried_key_hides_neither_a_craps_result_nor_the_money_behind_a_warning() {
    let mut player = Player::new("");
    player.press(">Craps enter space");
    while !player.press("enter").screen().contains("How much do you bet") {}
    assert!(["you win", "you lose"].iter().any(|verdict| player.screen().contains(verdict)));

    // Windows does not let the folder go while the game's lock is open.
    if cfg!(unix) {
        std::fs::remove_dir_all(player.data().saves()).unwrap();
        std::fs::write(player.data().saves(), "in the way").unwrap();
        player.press("enter").sees("! Game not saved").sees("YOUR MONEY");
        player.press("?").sees_wrapped("saves");
    }
}

#[test]
fn a_prompt_has_a_cursor_that_moves() {
    let mut player = Player::new("othello.white = \"human\"");
    player.press("enter / 5 c 3 home f right d 6 x backspace end left delete 4 enter");
    assert_eq!(moves(&player), "f5d6c4");
}

#[test]
fn an_own_key_takes_the_place_of_a_default_on_its_screen_alone() {
    let mut player = Player::new("keys.hint = \"j\"");
    player.press("enter j").sees("Best is").press("?").sees("j  ");
    Player::new("keys.hold = \"j\"").press(">Pig l").sees("Target");
}

#[test]
fn an_export_says_how_it_went_and_never_replaces_a_file() {
    let mut player = Player::new("othello.white = \"human\"");
    let file = player.press("enter").folder.path().join("game.txt");
    let name = file.to_str().unwrap();
    player.press("s").paste(name).press("enter").sees("cannot hold a game");
    assert!(!file.exists());
    player.press("esc space s").paste(name).press("enter").sees("Saved as");
    player.play("c3").press("s").paste(name).press("enter").sees_wrapped("exists already");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "d3\n");
}

#[test]
fn a_move_made_on_the_computers_turn_is_dropped_and_said_so_until_the_next_key() {
    let mut player = Player::new("othello.black = \"computer\"");
    player.press("enter").play("a1");
    let before = moves(player.sees("still thinking, so a1 was not played"));
    assert!(moves(player.wait(600).sees("a1 was not played")).len() > before.len());
    assert!(!player.press("j").screen().contains("was not played"));
}

#[test]
fn a_capital_acts_as_its_letter_unless_it_has_an_action_of_its_own() {
    let mut player = Player::new("");
    assert!(player.press("J enter R").saved::<PigPlay>().is_some());
    assert!(player.press("Q").has_quit);
    Player::new("").press("enter U").sees("nothing to redo");
}

#[test]
fn a_key_of_another_layout_says_why_it_does_nothing_and_still_types() {
    let why = "Switch to a Latin keyboard layout";
    let mut player = Player::new("");
    assert!(!player.press("й").sees(why).press("enter").screen().contains(why));
    player.press("e н").sees(why).sees("End the game here?");
    assert!(!player.press("n / й").sees(": й").screen().contains(why));
}
