//! What stands beside a game's moves or a roll is kept, or else the cause is named.

use crate::home::{Home, repository, run};

/// Black could go on with d1, and White with c1.
const GAME: &str = "f5f4c3f6g3g4g5h6f3f2e3d3f7d2";
const BOARD: &str = "OOOOOOXOOOOOOX-OOXOOXOXOOXOXXXOOOXXXXOXOOXXXOOXO-XXXXXOO--OOOOOO";
const TO_PGN: &str = "othello convert - --to pgn";

/// `$` stands for the game. Each part must be in the PGN, in their order.
#[track_caller]
fn assert_reads(input: &str, parts: &[&str]) {
    let converted = run(TO_PGN, input.replace('$', GAME));
    assert!(converted.succeeded, "{input}: {}", converted.err);
    let pgn = converted.out.replace('\n', " ");
    let mut rest = pgn.as_str();
    for part in parts {
        let found = rest.split_once(part);
        assert!(found.is_some(), "{input}: no {part} in {pgn}");
        rest = found.unwrap().1;
    }
}

#[test]
fn a_result_or_a_count_names_no_side_but_a_comment_may() {
    let convert = |after: &str| run("othello convert - --to obf", format!("{BOARD} {after}"));
    for after in ["W+12", "W+", "B+4", "O wins", "O=40 X=20", "X: 20 O: 40", "X 20 O 40", "O 40-20"]
    {
        convert(after).assert_refused(&["whose move it is"]);
    }
    for after in ["% White to move", "\n% White to move", "# white to play", "{White to move}"] {
        assert_eq!(convert(after).out, format!("{BOARD} O;\n"), "{after}");
    }
    convert("X % White to move").assert_refused(&["both Black and White"]);
}

#[test]
fn a_result_is_kept_however_it_is_written() {
    for (input, result) in [
        ("Black: Mira\nWhite: Tov\nResult: 0-1\nRound: 2\nf5d6c3", "0-1"),
        ("Black: Mira\nWhite: Tov\n1. f5 d6 2. c3 0-1", "0-1"),
        ("f5d6c3 0-1", "0-1"),
        ("$\nWinner: White", "0-1"),
        ("Black: Mira\nWhite: Tov\n$\nWinner: Tov", "0-1"),
        ("$\nResult: 20-44", "20-44"),
        ("$\nWhite wins 44-20", "20-44"),
        ("$\nBlack 30 White 34", "30-34"),
        ("$ (W+12)", "26-38"),
        ("$\nBlack discs: 30\nWhite discs: 33", "30-33"),
        ("f5d6c3\nScore: 5-2", "*"),
        ("(;GM[2]RE[White wins];B[f5])", "0-1"),
        ("(;GM[2]RE[White];B[f5])", "0-1"),
        ("[Result \"0\u{2013}1\"] f5", "0-1"),
        ("[Black \"a\"] f5 0\u{2013}1", "0-1"),
    ] {
        assert_reads(input, &[&format!("[Result \"{result}\"]")]);
    }
    let save = repository("tests/data/othello/files/labelled-save.txt");
    assert_reads(&std::fs::read_to_string(save).unwrap(), &["[Round \"2\"]"]);
}

#[test]
fn each_game_of_a_list_has_its_own_result() {
    for list in [
        "f5d6c3 1-0, d3c5f6 0-1",
        "Mira,Tov,1-0,f5d6c3\nAl,Bo,0-1,d3c5f6",
        "Black: Al\nf5d6c3\nResult: 1-0\nBlack: Cy\nd3c5f6\nResult: 0-1",
        "Black wins\nf5d6c3\nWhite wins\nd3c5f6",
        "Black wins\nf5d6c3\n\nWhite wins\nd3c5f6",
    ] {
        assert_reads(list, &["2. c3 1-0", "2. f6 0-1"]);
    }
}

#[test]
fn a_result_in_doubt_is_named() {
    for (input, cause, is_read) in [
        ("[Result \"1-0\"]\n1. f5 d6 0-1", "two results", false),
        ("[Result \"0-1\"]\n1. f5 d6 {Black wins on time} 0-1", "two results", false),
        ("Result: 1-0\nf5d6c3 White wins", "two results", false),
        ("[Result \"0-1\"] d3c3b3d2e1d6d7e3f4", "on its board Black wins 64-0", true),
        ("f5d6c3\nI won 40-24", "does not say clearly who won", true),
        ("f5d6c3\nWinner: Zed", "does not say clearly who won", true),
    ] {
        let converted = run(TO_PGN, input);
        converted.assert_refused(&[cause]);
        assert_eq!(!converted.out.is_empty(), is_read, "{input}");
    }
    assert!(run(TO_PGN, "(;GM[2]RE[Weiss];B[f5])").err.contains("\"Weiss\", in which no winner"));
}

#[test]
fn a_name_is_kept_and_never_played() {
    for (input, kept) in [
        ("$\nBlack (1500): d1c1", "[Black \"d1c1\"] [Result \"*\"] [BlackElo \"1500\"]"),
        ("$\nBlack = d1c1", "[Black \"d1c1\"]"),
        ("$\nBlack - d1c1", "[Black \"d1c1\"]"),
        ("$\nBlack d1c1", "[Black \"d1c1\"]"),
        ("$\nd1c1 vs Tov", "{d1c1 vs Tov}"),
        ("$\nd1c1 (Black) vs Tov (White)", "{d1c1 (Black) vs Tov (White)}"),
        ("d3c5 vs Tov\n$", "{d3c5 vs Tov}"),
        ("$\nPlayer 1: c4c3", "{Player 1: c4c3}"),
        ("Black: Mira White: Tov\n$", "[Black \"Mira\"] [White \"Tov\"]"),
        ("$\nBlack: E6 Smith", "[Black \"E6 Smith\"]"),
        ("Black: Anna\nWhite: B\n$", "[White \"B\"]"),
    ] {
        assert_reads(input, &[kept]);
        let moves = run("othello convert - --to transcript", input.replace('$', GAME)).out;
        assert_eq!(moves.trim_end(), GAME, "{input}");
    }
}

#[test]
fn a_tables_header_names_no_player() {
    assert!(run(TO_PGN, "Black\tWhite\tMoves\nAl\tBo\tf5d6c3").out.starts_with("[Result"));
}

#[test]
fn comments_stay_with_their_moves() {
    assert_reads("$\nNotes: short, sharp", &["{short, sharp} 1. f5"]);
    assert_reads("f5d6c3 {one}\nd3c5 {two} f6", &["c3 {one} *", "c5 {two} 2. f6"]);
    assert_reads("{before}\n[Black \"a\"]\n1. f5 1-0 {after}", &["{before} 1. f5 {after} 1-0"]);
    let sgf = "(;GM[2]FF[4]CA[UTF-8]SZ[8];B[f5]C[  Plan:\n    d6\n\n  c3\nend])\n";
    for text in [sgf, &run(TO_PGN, sgf).out] {
        assert_eq!(run("othello convert - --to sgf", text).out, sgf);
    }
}

#[test]
fn an_sgf_that_is_valid_utf8_too_is_read_as_it_says() {
    let game = b"(;GM[2]CA[GB2312]PB[\xd2\xb6\xc7\xbf];B[f5])";
    let converted = run(TO_PGN, game);
    assert!(converted.out.contains("叶强") && converted.err.contains("may be UTF-8"));
    assert!(run(&format!("{TO_PGN} --encoding gbk"), game).succeeded);
}

#[test]
fn an_import_tells_games_apart_by_result_and_not_by_spelling() {
    let home = Home::new("");
    let import = |name: &str, rest: &str| {
        home.run("othello import -", format!("Black: {name}\nWhite: Tov\n{rest}\n{GAME}")).out
    };
    assert!(import("anna  Lind", "Result: 0-1").contains("holds 1 game"));
    assert!(import("Anna Lind", "Result: 0-1").contains("Stored games updated: 1"));
    assert!(import("anna  Lind", "Result: 0-1").contains("duplicates: 1"));
    assert!(import("Anna Lind", "Result: 1-0").contains("holds 2 games"));
}

#[test]
fn no_roll_is_skipped_in_silence() {
    let simulate = |dice| run("craps simulate --strategy pass-line --dice -", dice);
    for (dice, read) in [
        ("Shooter,Die 1,Die 2\n#1,3,4\n#2,2,2\nBob,5,6", "3 recorded rolls"),
        ("Roll,Result\n1,4\n2,6", "2 recorded totals"),
        ("####\n# Tuesday\n####\n7\n# 8\n4", "2 recorded totals"),
        ("3+4", "1 recorded roll"),
    ] {
        assert!(simulate(dice).out.contains(read), "{dice}");
    }
    for (dice, cause) in [
        ("Roll,Die 1,Die 2\n#1,3,4\n2,2,2\n3,2,2", "a roll or a comment"),
        ("3,4\n#2,2", "a roll or a comment"),
        ("7\n#####\n4", "too wide for its column"),
        ("3,4\n###,###", "put the right value in its place"),
        ("Roll,Result\n2,4\n3,6", "which column"),
    ] {
        simulate(dice).assert_refused(&["line 2", cause]);
    }
}
