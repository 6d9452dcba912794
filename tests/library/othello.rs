use arcade::rules::othello::{Color, Game, IllegalMove, Position, Square};

pub fn game(moves: &str) -> Game {
    let mut game = Game::default();
    for square in moves.split_whitespace() {
        game.play(square.parse().unwrap()).unwrap();
    }
    game
}

fn paths(position: &Position, depth: u8) -> u64 {
    match position.pass() {
        _ if depth == 0 => 1,
        Some(passed) => paths(&passed, depth - 1),
        None if depth == 1 => position.legal_moves().len() as u64,
        None => position
            .legal_moves()
            .iter()
            .map(|square| paths(&position.play(square).unwrap(), depth - 1))
            .sum(),
    }
}

#[test]
fn the_move_counts_from_the_start_are_the_known_ones() {
    let counts: Vec<u64> = (1..=10).map(|depth| paths(&Position::default(), depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_056]);
}

#[test]
fn a_side_without_a_move_passes_by_itself_and_undo_crosses_the_pass() {
    let mut passed = game("d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!((passed.passed(), passed.position().turn()), (Some(Color::Black), Color::White));
    passed.undo();
    assert_eq!(passed, game("d3 c3 b3 b2 f5 a3 a1"));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let square = |name: &str| name.parse::<Square>().unwrap();
    let mut start = Game::default();
    assert_eq!(start.play(square("d4")), Err(IllegalMove::Occupied(square("d4"))));
    assert_eq!(start.play(square("A1")), Err(IllegalMove::FlanksNothing(square("a1"))));
    assert_eq!(start, Game::default());
    let mut over = game("d3 c3 b3 d2 e1 d6 d7 e3 f4");
    assert_eq!((over.position().count(Color::Black), over.position().count(Color::White)), (13, 0));
    assert_eq!(over.play(square("a1")), Err(IllegalMove::GameOver(square("a1"))));
    assert!(["i1", "a0", "a9", "a", "a11", "é"].iter().all(|name| name.parse::<Square>().is_err()));
}
