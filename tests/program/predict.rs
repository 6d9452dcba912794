//! `othello predict`, and what `analyze` takes from the same model.

use arcade::ai::othello::{Opponent, Rating};
use serde_json::Value;

use crate::home::run;

const GAME: &str = "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7";
/// Black must pass before the last move.
const WITH_A_PASS: &str = "d3c3b3b2f5a3a1c1e3";

fn chances(game: &Value) -> Vec<&Value> {
    game["moves"].as_array().unwrap().iter().map(|each| &each["chances"]).collect()
}

#[test]
fn every_legal_move_has_a_chance_and_they_add_up_to_one() {
    for (transcript, rating) in [(GAME, 0), (GAME, 4000), (WITH_A_PASS, 1000)] {
        let games = run(&format!("othello predict - --json --rating {rating}"), transcript).json();
        let record =
            arcade::records::othello::read(transcript.as_bytes()).unwrap().remove(0).unwrap();
        let game = record.game();
        let moves = games[0]["moves"].as_array().unwrap();
        assert_eq!((games.len(), moves.len()), (1, game.moves().len()));
        for ((number, played), predicted) in (1..).zip(game.moves()).zip(moves) {
            assert_eq!(predicted["number"], number);
            assert_eq!(predicted["move"], played.square.to_string());
            let legal = played.before.legal_moves();
            assert_eq!(predicted["chances"].as_object().unwrap().len(), legal.len());
            let chance = |square: &str| predicted["chances"][square].as_f64().unwrap();
            let shares: Vec<f64> = legal.iter().map(|each| chance(&each.to_string())).collect();
            assert!(shares.iter().all(|&share| share > 0.0 && share <= 1.0), "{predicted}");
            assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-4, "{predicted}");
        }
    }
}

#[test]
fn chances_depend_on_neither_the_move_played_nor_what_follows() {
    let changed = format!("{}b4", &GAME[..30]);
    let games =
        run("othello predict - --json", format!("{GAME}\n{changed}\n{}\n", &GAME[..14])).json();
    assert_ne!(games[0]["moves"][15]["move"], games[1]["moves"][15]["move"]);
    assert_eq!(chances(&games[1]), chances(&games[0]));
    assert_eq!(chances(&games[2]), chances(&games[0])[..7]);
}

#[test]
fn the_rating_is_a_typical_players_unless_one_is_given() {
    let at =
        |rating: Rating| run(&format!("othello predict - --json --rating {rating}"), GAME).json();
    let typical = run("othello predict - --json", GAME).json();
    assert_eq!(typical, at(Rating::TYPICAL));
    assert_ne!(chances(&typical[0]), chances(&at(Opponent::WEAKEST.rating())[0]));
    for bad in ["-5", "4001", "strong"] {
        let refused = run(&format!("othello predict - --rating {bad}"), "");
        assert!(refused.err.contains("a rating is a whole number"), "{}", refused.err);
    }
}

#[test]
fn a_long_file_keeps_its_order_and_its_bad_games_are_named() {
    let output = run("othello predict - --json", format!("f5a1\n{}", "f5d6\n".repeat(300)));
    output.assert_refused(&["game 1", "a1", "1 of 301 games left out"]);
    let games: Vec<Value> = output.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(games.len(), 300);
    for (number, game) in (2..).zip(&games) {
        assert_eq!((&game["game"], &game["moves"]), (&number.into(), &games[0]["moves"]));
    }
}

#[test]
fn the_text_has_a_row_for_each_move_and_says_whose_chances_they_are() {
    let text = run("othello predict - --rating 1234", GAME).out;
    assert!(text.contains("\n 16  White  c7 ") && text.contains("players rated 1234"), "{text}");
    assert!(text.lines().all(|row| row.len() <= 80), "{text}");
}

#[test]
fn analyze_says_how_many_players_of_the_rating_avoid_each_mistake() {
    let at = |rating: Rating| {
        run(&format!("othello analyze - --json --rating {rating}"), "f5d6c3g5g6g7").json().remove(0)
    };
    let [weak, typical] = [Opponent::WEAKEST.rating(), Rating::TYPICAL].map(at);
    assert_eq!(typical["rating"], Rating::TYPICAL.points());
    assert!(typical["moves"][0]["findability"].is_null());
    // Nearly every tournament player knows d3 here.
    assert_eq!(typical["moves"][3]["findability"], "easy-to-avoid");
    let chance = |game: &Value| game["moves"][3]["good_move_chance"].as_f64().unwrap();
    assert!(chance(&weak) < chance(&typical));
    let text = run("othello analyze -", "f5d6c3g5").out;
    assert!(
        text.contains("Easy to avoid: ") && text.contains(&format!("rated {}", Rating::TYPICAL))
    );
}
