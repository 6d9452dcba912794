//! Moves as people write them, and formats mixed in one text.

use arcade::records::othello::{Format, Record, Tag, read};
use arcade::rules::othello::Position;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::records::{game_from, reading};

/// Lists every text whose reading fails the check, and not just the first.
#[track_caller]
fn assert_each(cases: &[(&str, &str)], is_right: impl Fn(&str, &str) -> bool) {
    let wrong: Vec<_> = cases
        .iter()
        .filter(|(text, expected)| !is_right(&reading(text), expected))
        .map(|(text, _)| (text, reading(text)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_game_reads_whole_whatever_surrounds_its_moves() {
    let texts = [
        "f5\nd6\nc3\nd3\nc4",
        "f5 d6 c3\nd3\nc4",
        "f5d6c3 d3 c4",
        "Black f5\nWhite d6\nBlack c3\nWhite d3\nBlack c4",
        "B: f5, W: d6, B: c3, W: d3, B: c4",
        "Bf5 Wd6 Bc3 Wd3 Bc4",
        "Black plays f5. White plays d6. Black plays c3. White plays d3. Black plays c4.",
        "Move 1: f5\nMove 2: d6\nMove 3: c3\nMove 4: d3\nMove 5: c4",
        "1. Mira f5\n2. Tov d6\n3. Mira c3\n4. Tov d3\n5. Mira c4",
        "1. f5 (12s) d6 (3s) 2. c3 (1s) d3 (2s) 3. c4 (9s)",
        "1. f5 d6\n2. c3 d3\n3. c4 and my train came",
        "f5\nd6\nc3\nd3\nc4 White lost on time",
        "f5 d6 c3\nd3 c4 good game",
        "f5 d6 c3 (c5 is also played) d3 c4",
        "f5 d6 {a comment\nwith c5 f4 e3 in it} c3 d3 c4",
        "f5 d6 { c3 d3 c4",
        "f5@1s d6@2s c3@1s d3@1s c4@1s",
        "#othello f5d6 #tiger c3d3c4",
        "White: f5 d6 c3 d3 c4",
        "Black: A1\nWhite: G7\nf5d6c3d3c4",
        "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4\nWhite: resigns",
        "Event: Cup\nWhite: f5 d6 c3 d3 c4",
        "f5d6c3d3\nBlack: c4",
        "f5d6c3d3c4\nWhite: f4\nBlack: Tov",
        "f5d6c3d3c4\nOpponent: f4f6g5",
        "My best ever: f5d6c3d3c4",
        "Mira,Tov,f5d6c3d3c4,https://example.org/a1",
        "F-5 D-6 C-3 D-3 C-4",
        "play black f5\nplay white d6\ngenmove black\n= C3\nplay w d3\nplay b c4",
        "https://example.org/?moves=f5d6c3d3c4\nf5d6c3d3c4 example.org/F5D6C3D3",
        "Ｆ５ーＤ６ーＣ３ーＤ３ーＣ４",
        "黒f5白d6黒c3白d3黒c4",
        "1手目f5 2手目d6 3手目c3 4手目d3 5手目c4",
        "棋譜：Ｆ５Ｄ６Ｃ３Ｄ３Ｃ４で白投了",
        "这盘棋是f5d6c3d3c4，请看https://example.org/a1谢谢",
        "기보는 f5d6c3d3c4입니다",
        "[Black \"x\"]\n1. Black f5 White d6 2. c3 d3 3. c4 White resigns",
        "[Black \"x\"]\n1. f5 4-1 d6 3-3 2. c3 d3 3. c4",
        "[Black \"x\\\"]\n[Annotator \"a\"]\n[Annotator \"b\"]\n1. f5 d6 2. c3 d3 3. c4",
        "(;GM[Othello]PC[Open [A\\]]B[f5]W[d6]B[c3]W[d3]B[c4];)",
    ];
    assert_each(&texts.map(|text| (text, "f5d6c3d3c4")), |read, expected| read == expected);
}

#[test]
fn each_game_of_a_text_is_found() {
    let quest = r#"{"position":{"moves":[{"m":"f5"},{"m":"d6"}]}}"#;
    assert_each(
        &[
            ("Game 1: f5 d6\nGame 2: c4 e3", "f5d6 | c4e3"),
            ("1. f5 d6\n\n1. c4 e3", "f5d6 | c4e3"),
            ("f5d6c3, f5f6e6, d3c5f6", "f5d6c3 | f5f6e6 | d3c5f6"),
            (
                "f5d6c3\n[Black \"a\"]\n1. d3 *\nc4e3\n(;GM[2];B[e6])f5",
                "f5d6c3 | d3 | c4e3 | e6 | f5",
            ),
            ("[Black \"a\"]\n1. f5 d6\n\n1. c4", "f5d6 | c4"),
            ("[Black \"a\"] 1. f5 d6 * [Black \"b\"] 1. d3 *", "f5d6 | d3"),
            ("[Black \"a\"]\n1. f5 d6\n(;GM[2];B[e6])", "f5d6 | e6"),
            (&format!("[{quest},{quest}]\nd3"), "f5d6 | f5d6 | d3"),
            (&format!("{{\"games\":[{quest},{quest}]}}"), "f5d6 | f5d6"),
            (&format!("{quest}\n{quest}\n"), "f5d6 | f5d6"),
        ],
        |read, expected| read == expected,
    );
}

#[test]
fn what_looks_like_moves_is_used_or_reported() {
    assert_each(
        &[
            ("f5 d6 c3 and after that d3", "f5d6c3 | game 1 (line 1): \"d3\" looks like moves"),
            ("f5 d6 c3 (d3 was expected)", "f5d6c3 | game 1 (line 1): \"d3\""),
            ("f5 d6 c3, d3 was expected", "f5d6c3 | game 1 (line 1): \"d3\""),
            ("f5d6c3\nBetter is d3 c4 f4", "f5d6c3 | game 1 (line 2): \"d3 c4 f4\""),
            ("1. f5 d6\n2. a1 and he left", "f5d6 | game 1 (line 2): \"a1\""),
            ("Black f5\nWhite d6\nBlack a1", "f5d6 | game 1 (line 3): \"a1\""),
            ("f5d6\nhttps://example.org/?m=d3c5f6f5", "f5d6 | game 1 (line 2): \"d3c5f6f5\""),
            ("f5d6\nIthenlostwithd3c5f6f5", "f5d6 | game 1 (line 2): \"d3c5f6f5\""),
            ("I chose f5 and he chose d6.\nd3c5f6", "d3c5f6 | game 1 (line 1): \"d6\""),
            ("f5\nd6\nc", "f5d6 | game 1 (line 3): \"c\""),
            ("f5 d6 \u{441}3", "move 3 is malformed"),
            ("f5 d6 cc3", "move 3 is malformed"),
            ("Black f5 Black d6", "move 2 is given to Black"),
            ("d6c4d3", "move 1 is illegal: d6"),
            ("d3c3b3d2e1d6d7e3f4 f5", "after the end"),
            ("[Black \"a\"]\n1. f5; d6; c3", "f5 | game 1 (line 1): \"d6; c3\""),
            ("[Black \"a\"]\n[Moves \"f5d6\"]", "\"f5d6\" looks like moves"),
            ("[Black \"a\"]\n1. f5 {oops d6 2. c3 {fine} *", "a comment is not closed"),
            ("[Black \"a\"]\n1. f5 {oops\n[Black \"b\"]\n1. d3 {fine}", "not closed | d3"),
            ("[Black \"a]\n1. f5", "a tag is not closed"),
            ("(;GM[2];B[fe]);W[df])", "f5 | game 1 (line 1): \"W[df]\""),
            ("(;GM[2];B[f5];Wd6])", "one begins \"Wd6])\""),
            ("(;GM[2];B[f5]C[nice;W[d6])", "a comment is not closed"),
            (r#"{"position":{"moves":[{"m":"f5"},{"x":"d6"}]}}"#, "move 2 is malformed"),
            (r#"{"position":{"moves":[{"m":"f5"},{"m":"#, "ends inside its JSON"),
            (r#"{"position":{"size":6,"moves":[]}}"#, "6x6"),
            ("f5d6\n{\"moves\": \"d3c5\"}", "f5d6 | game 2 (line 2): its JSON is not a game"),
        ],
        |read, expected| read.contains(expected),
    );
}

#[test]
fn labels_give_the_players_the_event_and_the_date_of_their_own_game() {
    let facts = |text: &[u8]| {
        let tags = |record: Record| {
            [Tag::Black, Tag::White, Tag::Event, Tag::Date]
                .map(|tag| record.tag(tag).unwrap_or("-"))
                .join(" ")
        };
        let games = read(text).unwrap().into_iter();
        games.map(|game| tags(game.unwrap())).collect::<Vec<_>>().join(" | ")
    };
    let file = |name| std::fs::read(super::data("othello/files").join(name)).unwrap();
    assert_eq!(facts(&file("labelled-save.txt")), "Mira Tov Spring Cup 2026");
    assert_eq!(facts(&file("label-like-moves.txt")), "d1c1 Tov Spring Cup 2026");
    for (text, expected) in [
        ("Black: A1\nWhite: G7\nf5d6", "A1 G7 - -"),
        ("Black: Ann, White: Bo\nYear: 2020\nDate: 2020-05-01\n\nf5d6", "Ann Bo - 2020-05-01"),
        ("Black: Ann\nf5d6c3\nBlack: Bo\nc4e3", "Ann - - - | Bo - - -"),
        ("f5d6c3\nBlack: Ann\nc4e3\nBlack: Bo", "Ann - - - | Bo - - -"),
        ("f5d6c3\n\nBlack: Bo\nc4e3", "- - - - | Bo - - -"),
        ("Black: Ann\nf5d6c3\n\nEvent: Cup", "Ann - Cup -"),
        ("f5d6c3\nBlack: 5\nWhite: 2", "- - - -"),
    ] {
        assert_eq!(facts(text.as_bytes()), expected, "{text}");
    }
    let saved = read(&file("labelled-save.txt")).unwrap().remove(0).unwrap();
    assert!(saved.write(Format::Pgn).unwrap().contains("[Result \"64-0\"]"));
}

#[test]
fn moves_without_tags_keep_their_comments_and_variations() {
    let moves = "{A short game.} 1. f5 d6? {Better was f6.}\n(1... f6 2. e6) 2. c3 *";
    let tagged = format!("[Result \"*\"]\n{moves}");
    assert_eq!(read(moves.as_bytes()), read(tagged.as_bytes()));
}

#[test]
fn the_opening_that_othello_quest_deals_is_marked_as_dealt() {
    let game = r#"{"position":{"startPos":"f5d6","moves":[{"m":"c3"}]}}"#;
    let record = read(game.as_bytes()).unwrap().remove(0).unwrap();
    assert!(record.write(Format::Pgn).unwrap().contains("[Dealt \"2\"]"));
}

#[test]
fn an_egaroucid_save_with_a_board_missing_is_refused() {
    let file = std::fs::read(super::data("othello/files/egaroucid-save.json")).unwrap();
    for missing in ["6", "8"] {
        let mut save: serde_json::Value = serde_json::from_slice(&file).unwrap();
        save.as_object_mut().unwrap().remove(missing);
        assert!(reading(save.to_string()).starts_with("game 1 (line 1): "), "{missing}");
    }
}

#[test]
fn any_number_of_games_may_share_a_line() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let games: Vec<Vec<String>> = (0..200)
        .map(|number| {
            // Every tenth game stops early.
            let length = if number % 10 == 0 { 40 } else { 60 };
            let picks: Vec<u8> = (0..length).map(|_| rng.random::<u8>()).collect();
            let game = game_from(Position::default(), &picks);
            game.moves().iter().map(|played| played.square.to_string()).collect()
        })
        .collect();
    let joined = |moves: &str, between: &str| {
        games.iter().map(|game| game.join(moves)).collect::<Vec<_>>().join(between)
    };
    for (moves, between) in
        [("", " "), ("", ","), (" ", " "), (" ", " and another game: "), ("", "")]
    {
        assert_eq!(reading(joined(moves, between)), joined("", " | "), "{moves:?} {between:?}");
    }
}

/// A reader that looked at the whole line for each tag would take minutes.
#[test]
fn any_number_of_curly_quoted_tags_may_share_a_line() {
    assert_eq!(reading("[Note “x”] ".repeat(200_000) + "1. f5 d6"), "f5d6");
}

#[test]
fn a_game_from_the_mirrored_start_keeps_its_squares_in_every_format() {
    let moves = "e3f3g3d3c3g2g1b3c5";
    let first = |text: &str| -> Record { read(text.as_bytes()).unwrap().remove(0).unwrap() };
    let record = first(moves);
    assert_eq!(record.write(Format::Transcript).unwrap(), format!("{moves}\n"));
    assert_eq!(first("[Result \"*\"]\n1. e3 f3 2. g3 d3 3. c3 g2 4. g1 b3 5. c5 *"), record);
    assert_eq!(first("e3 f3\ng3 d3\nc3 g2\ng1 b3\nc5"), record);
    for format in [Format::Pgn, Format::Ggf, Format::Sgf] {
        assert_eq!(first(&record.write(format).unwrap()), record);
    }
}
