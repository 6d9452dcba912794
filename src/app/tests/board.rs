//! Othello by cursor, and between two people.

use super::guests::{OTHELLO, hosting};
use super::*;
use crate::ai::Cancel;
use crate::ai::othello::{Engine, Level, Resources};
use crate::rules::othello::{Game, Square};
use crate::tui::canvas::Cursor;

const ANN_AND_BOB: &str = "players.names = ['Ann', 'Bob']\nothello.white = 'human'\n";

impl Player {
    fn cursor_square(&mut self) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let Cursor::Resting(at) = self.app.draw(&mut buffer).cursor else {
            panic!("a prompt is open")
        };
        Square::new((at.x as u8 - 3) / 4, (at.y as u8 - 2) / 2).unwrap().to_string()
    }

    #[track_caller]
    pub(super) fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }
}

pub fn seeded_game(engine: &mut Engine, seed: u64) -> Game {
    let (mut game, level) = (Game::default(), Level::new(5).unwrap());
    while !game.position().is_over() {
        let square = engine.choose(&game.position(), level, seed, &Cancel::default());
        game.play(square.unwrap().unwrap()).unwrap();
    }
    game
}

#[test]
fn a_move_takes_fewer_than_three_keys() {
    let mut engine = Engine::new(Resources { table_megabytes: 1, ..Resources::default() });
    let (mut keys, mut moves) = (0, 0);
    for seed in 0..4 {
        let game = seeded_game(&mut engine, seed);
        let mut player = Player::new(ANN_AND_BOB);
        player.press("enter");
        for played in game.moves() {
            // The way round by one key tells how long the way by the other is.
            let (count, wanted) = (played.before.legal_moves().len(), played.square.to_string());
            let tabs = (0..count).find(|_| {
                let has_arrived = player.cursor_square() == wanted;
                player.press(if has_arrived { "" } else { "tab" });
                has_arrived
            });
            keys += tabs.map(|tabs| tabs.min(count - tabs)).unwrap() + 1;
            moves += 1;
            player.wait(1000).press("enter");
        }
        player.sees("Game over");
    }
    assert!(keys < 3 * moves, "{keys} keys for {moves} moves");
}

#[test]
fn tab_goes_clockwise_round_the_legal_moves_and_shift_tab_goes_back() {
    let mut player = Player::new("");
    player.press("enter");
    let mut round = |key| [(); 4].map(|()| player.press(key).cursor_square());
    assert_eq!(round("tab"), ["f5", "e6", "c4", "d3"]);
    assert_eq!(round("shift-tab"), ["c4", "e6", "f5", "d3"]);
    assert_eq!(player.press("right").cursor_square(), "e3");
    assert_eq!(player.press("tab").cursor_square(), "f5");
}

#[test]
fn the_cursor_goes_to_the_legal_move_nearest_to_the_last_one() {
    let mut player = Player::new(ANN_AND_BOB);
    assert_eq!(player.press("enter").play("f5 d6").cursor_square(), "c6");
    assert_eq!(player.play("c3 d3").cursor_square(), "e3");
    assert_eq!(player.press("k k u u").cursor_square(), "c6");

    let mut player = Player::new("");
    player.press("enter").play("f5").settle().sees("would flip");
    assert_eq!(player.wait(500).press("enter").othello_moves().len(), 6);
}

#[test]
fn a_cursor_that_was_moved_during_the_other_turn_stays() {
    let mut player = Player::new("");
    assert_eq!(player.press("enter").play("f5").press("right").settle().cursor_square(), "g5");
    assert_eq!(player.othello_moves().len(), 4);

    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1);
    host.play("f5").press("right tab").guest(1).enter("/", "d6");
    assert_eq!(host.cursor_square(), "g5");
    host.play("c3").guest(1).enter("/", "d3");
    assert_eq!(host.cursor_square(), "e3");
}

#[test]
fn a_doubled_or_held_enter_plays_only_the_move_that_was_chosen() {
    let quick = format!("{NO_ANIMATION}othello.level = 1");
    for (config, moves) in [("", 2), (&quick, 2), (ANN_AND_BOB, 1)] {
        for (first_gap, repeats) in [(0, 1), (150, 1), (250, 60), (660, 60)] {
            let mut player = Player::new(config);
            let mut hold = |keys: &str| {
                player.press(keys).wait(first_gap);
                for _ in 0..repeats {
                    player.press("enter").wait(33);
                }
                player.sees("came too soon").settle().othello_moves().len() / 2
            };
            assert_eq!(hold("enter"), 0, "from the menu");
            assert_eq!(hold("tab enter"), moves);
            assert_eq!(hold("? enter esc / enter"), moves, "from a prompt");
            assert_eq!(player.wait(700).press("enter").settle().othello_moves().len(), 4 * moves);
        }
    }
}

#[test]
fn an_enter_that_hurries_the_computer_does_not_play_the_square_that_it_brings() {
    let mut player = Player::new("display.animation = 'slow'");
    assert_eq!(player.press("enter").play("f5").wait(750).othello_moves(), "f5");
    assert_eq!(player.press("enter").sees("came too soon").othello_moves().len(), 4);
}

#[test]
fn without_legal_moves_the_cursor_gives_nothing_away() {
    let mut player = Player::new(&format!("{ANN_AND_BOB}othello.legal_moves = false"));
    player.press("enter").sees("arrows move").does_not_see("tab").does_not_see("dot");
    assert_eq!(player.press("tab").cursor_square(), "d4");
    assert_eq!(player.play("f5 d6").press("tab shift-tab").cursor_square(), "d6");

    // Black's c6 would flip d6, and c6's neighbour b6 would flip nothing.
    let d6 = |player: &mut Player| player.buffer((80, 24))[(15, 12)].clone();
    let from_a_legal_move = d6(player.press("left").does_not_see("would flip"));
    assert_eq!(from_a_legal_move, d6(player.press("left")));
}

#[test]
fn the_graph_shows_how_many_moves_each_side_has() {
    let mut player = Player::new(ANN_AND_BOB);
    player.press("enter").sees("Choice of moves").sees("Ann has 4 choices, Bob has 4.");
    player.play("f5 d6").sees("Ann has 5 choices, Bob has 4.");
    Player::new("").press("enter").sees("You have 4 choices, White has 4.");
}

#[test]
fn two_people_go_by_their_names_and_a_rematch_says_who_is_black() {
    let mut player = Player::new(ANN_AND_BOB);
    player.press("enter").sees("Ann plays Black, and Bob White.").sees("Ann to move");
    player.play("d3").sees("Bob to move").press("e").sees("Ann leads 4-1").press("n");
    player.play("c3 b3 b2 f5 a3 a1 c1");
    player.sees("Ann has no available moves, so the turn passes to Bob.").press("u u u u u");
    player.play("d2 e1 d6 d7 e3 f4").sees("Ann wins 13-0").sees("Ann 40%, Bob 25%");
    player.wait(1000).press("enter").sees("Colours swapped: Bob now plays Black, and Ann White.");
    player.sees("Bob to move").play("f5 d6").does_not_see("swapped");
}

#[test]
fn somebody_without_a_name_is_spoken_to() {
    let mut player = Player::new("othello.white = 'human'");
    player.press("enter").sees("You play Black, and Player 2 White.").sees("Your move.");
    player.play("d3").press("e y").sees("You lead 4-1").wait(1000).press("enter");
    player.sees("Player 2 now plays Black, and you White.");

    let mut alone = Player::new("");
    alone.press("enter").play("d3").press("e y").wait(1000).press("enter");
    alone.sees("Colours swapped: you now play White.");
}

#[test]
fn the_set_up_has_a_handicap_and_a_level_only_for_a_computer() {
    let mut player = Player::new("players.names = ['Ann', 'Bob']");
    player.press("l").sees("Opponent").press(">White l").does_not_see("Opponent");
    player.press(">Opening l").sees("balanced").press(">Handicap l l");
    player.sees("2 corners for Ann").sees("‹ standard ›");
    player.press("enter").sees("Handicap: 2 corners for Ann").does_not_see("evel");
}

#[test]
fn a_move_may_be_typed_in_full_width_letters() {
    let mut player = Player::new(ANN_AND_BOB);
    player.press("enter").play("ｆ５ Ｄ６").paste("\u{3000}ｃ3\n");
    assert_eq!(player.othello_moves(), "f5d6c3");
    player.press("v").play("ｄ３").sees("Last, move 4");
}

#[test]
fn full_width_letters_at_the_board_open_the_prompt_and_plain_ones_point_to_it() {
    let mut player = Player::new(ANN_AND_BOB);
    assert_eq!(player.press("enter ｆ ５ enter Ｄ ６ enter ｃ ３ enter").othello_moves(), "f5d6c3");
    player.press("d 3").sees("Press / before you type.");

    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1);
    host.play("f5").guest(1).press("ｄ ６ enter");
    assert_eq!(host.othello_moves(), "f5d6");
}

#[test]
fn the_last_move_keeps_its_mark_until_a_square_is_chosen() {
    let mut player =
        Player::with(ANN_AND_BOB, Abilities { colors: Colors::None, ascii_flag: true, ..FULL });
    player.press("enter").play("f5 d6").settle().sees("Bob played d6. Ann to move.");
    player.play("c3 d3 c4 f4").settle();
    player.sees("f3 would flip 1 disc").sees(">OO<").does_not_see("~OO~");
    player.press("tab shift-tab").sees("~OO~");
}

#[test]
fn the_narrowest_footer_has_both_ways_to_move() {
    const BOTH: &str = "arrows move  tab next  enter play";
    let mut player = Player::new("");
    player.press("enter").sees(BOTH).sees("c coach");
    assert!(player.screen_at((100, 30)).contains("shift-tab previous"));
    player.press("esc >Othello l >Puzzles enter enter").settle().sees(BOTH);
    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1).sees(BOTH);
    host.sees(BOTH);
}

#[test]
fn whoever_plays_one_side_is_spoken_to() {
    let mut player = Player::new("players.names = ['Ann']");
    player.press("enter").sees("Your move.").play("f5").settle();
    let reply = player.othello_moves().split_off(2);
    player.sees(&format!("White played {reply}. Your move."));
    player.press("c").settle().sees("that you can expect");

    let mut host = hosting(OTHELLO, "");
    host.admit(1, 1).sees("Hugo plays Black, and you White.").sees("Hugo is thinking");
    host.sees("Your move.").play("f5").guest(1).sees("Hugo played f5. Your move.");
    host.sees("Buddy 1 is thinking").guest(1).drop_out();
    host.does_not_see("is thinking");
}

#[test]
fn the_coach_calls_two_people_by_their_names() {
    let mut player = Player::new(&format!("{NO_ANIMATION}{ANN_AND_BOB}"));
    let check = |player: &mut Player, expected: &str| {
        let screen = player.settle().sees(expected).screen();
        // Each card has its player's colour.
        for color in ["Black", "White"] {
            let count = |text: &str| screen.matches(text).count();
            assert!(count(color) - count(&format!("{color} disc")) <= 1, "{screen}");
        }
    };
    check(player.press("enter").play("d3 c3 b3 d2 e1").press("c"), "that Bob can expect");
    check(player.play("d6").press("i"), "Best is");
    check(player.play("d7 e3"), "Careful: e3");
    check(player.press("i"), "Ann has won 13-0");
}

#[test]
fn choosing_a_player_in_othello_leaves_the_seats_of_pig() {
    let mut player =
        Player::new("players.names = ['Ann', 'Bob']\npig.players = ['human', 'human']");
    player.press("l >Black l").sees("human: Bob").press("esc");
    let mut later = player.restart();
    later.press("enter").sees("Bob ◂").press("esc >Pig l");
    let screen = later.screen();
    assert!(screen.find("human: Ann").unwrap() < screen.find("human: Bob").unwrap(), "{screen}");
}

#[test]
fn a_name_typed_in_othello_goes_to_the_other_games_only_in_place_of_none() {
    let mut player = Player::new("");
    player.press("l >Black /").paste("Ann").press("enter /").paste("Cy").press("enter");
    player.sees("human: Cy").press("esc >Pig l").sees("human: Ann");
}

#[test]
fn row_numbers_are_in_the_middle_of_the_frame_and_values_in_that_of_their_squares() {
    let mut player = Player::new("");
    let screen = player.press("enter c").settle().screen();
    let columns = |row: usize, from: usize, count: usize| -> String {
        screen.lines().nth(row).unwrap().chars().skip(from).take(count).collect()
    };
    assert_eq!(columns(6, 0, 3), " 3 ");
    let d3 = columns(6, 15, 4);
    assert!(d3.starts_with(' ') && d3.trim().len() == 2 && d3.ends_with(' '), "{screen}");
    assert_eq!(columns(7, 15, 4), " ▅▅ ", "the lower half of its dot");
}
