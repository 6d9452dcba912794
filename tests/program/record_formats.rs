//! What `convert` keeps of PGN, SGF and GGF, and what it says that it cannot.

use crate::home::{Output, repository, run};

const FORMATS: [&str; 3] = ["pgn", "sgf", "ggf"];
const START: &str = "BO[8 ---------------------------O*------*O--------------------------- *]";

fn sample(name: &str) -> String {
    std::fs::read_to_string(repository("tests/data/othello/files").join(name)).unwrap()
}

fn convert(input: &str, format: &str) -> Output {
    let converted = run(&format!("othello convert - --to {format}"), input);
    assert!(converted.succeeded, "{input}: {}", converted.err);
    converted
}

#[track_caller]
fn assert_comes_back(file: &str, format: &str) {
    let converted = convert(file, format);
    assert_eq!((converted.out.as_str(), converted.err.as_str()), (file, ""));
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part} is not in {text}");
}

const PGN: &str = "[Event \"Open\"]\n[Site \"Oslo\"]\n[Date \"2024.03.05\"]\n[Round \"3\"]\n\
    [Black \"Ann\"]\n[White \"Bob\"]\n[Result \"12-9\"]\n[Termination \"adjudication\"]\n\
    [WhiteElo \"1604\"]\n[BlackElo \"1512\"]\n[Board \"2\"]\n\n\
    1. f5! $14 {[%eval 1.46] [%clk 0:04:58] One.\n\n\
    Two.} 1... d6?! {[%eval -0.125,20]} (1... f6!!) 2. c3!? 12-9\n\n";

#[test]
fn each_format_comes_back_whole() {
    assert_comes_back(PGN, "pgn");
    assert_comes_back(
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]PB[Ann]GN[A \\] game]BR[3d]ZZ[a][b]RE[Void]TR[d4]C[One.\n\n\
        Two,\nthree.];B[f5]TE[2]V[1.46]BL[298.5]LB[d6:A][f6:B]\n(;W[d6]DO[])\n(;W[f6]IT[]N[Tip]))\n",
        "sgf",
    );
    assert_comes_back(
        &format!(
            "(;GM[Othello]PB[a]PW[b]RB[1512.5]RW[1604]TI[05:00//02:00]TY[s8r4]RE[-12.00:s]{START}\
            CO[Fast.]B[d3//0.01]W[c3/-1.50/2.20]CO[ %dealt 1]B[b3/0.125]W[b2]B[f5]W[a3]B[a1]W[c1]\
            B[PA//0.50]W[e3/99];)\n"
        ),
        "ggf",
    );
}

#[test]
fn what_a_format_cannot_hold_is_named_once_for_the_run() {
    let converted = convert(&PGN.repeat(3), "sgf");
    assert_eq!(
        converted.err,
        "arcade: SGF cannot hold: the file's own wording of the result; numbered marks such as $14; \
        search depths; the tag Board; the tag Termination; the command [%clk]\n"
    );
    assert_has(
        &converted.out,
        "PC[Oslo]RO[3]WR[1604]BR[1512]RE[B+];B[f5]TE[1]V[1.46]C[One.\n\nTwo.]",
    );
    for (input, format, named) in [
        (PGN, "ggf", "variations; marks (?, !)"),
        (PGN, "transcript", "comments; the result"),
        ("[Black \"a [b]\"] f5", "ggf", "square brackets"),
        ("[Dealt \"1\"] f5", "transcript", "which moves were dealt"),
        ("(;GM[2];B[f5]TR[a1])", "pgn", "markup"),
        ("(;GM[Othello]B[f5//0.1];)", "pgn", "the moves' times"),
        ("(;GM[Othello]RE[+12:r]B[f5];)", "sgf", "the score of a game that ended early"),
    ] {
        assert_has(&convert(input, format).err, named);
    }
    let analyzed = run("othello analyze - --to sgf", "[Board \"2\"] f5 *\n".repeat(2));
    assert!(analyzed.succeeded);
    assert_eq!(analyzed.err, "arcade: SGF cannot hold: the tag Board\n");
}

#[test]
fn the_comments_of_plain_text_are_named_once_as_left_out() {
    let named = |line: usize| {
        format!("comments after #, % or // are left out; the first is on line {line}\n")
    };
    let position = "---------------------------OX------XO--------------------------- X";
    for (input, line) in [
        ("# Club night\nf5d6c3\n# Another\nf5f6e6\n", 1),
        ("#Club night\nf5d6c3\n", 1),
        ("f5d6c3\n% Club night\n", 2),
        ("f5d6c3\nf5f6e6 // so slow\n", 2),
        ("f5d6c3 % so slow\n", 1),
        ("[Black \"Ann\"] f5 *\n\n# Club night\n", 3),
        (&format!("{position}; % Black to move and win\n"), 1),
    ] {
        for format in ["pgn", "obf"] {
            let told = convert(input, format).err;
            assert_eq!(told.matches(&named(line)).count(), 1, "{input}: {told}");
        }
    }
    for input in [
        "#\n# ----\nf5d6c3\n",
        "Game #2\nf5d6c3 #othello https://example.org\n",
        "f5d6c3 {# 60 % sure}\n",
        &format!("{position}; % Black to move\n"),
    ] {
        assert_eq!(convert(input, "pgn").err, "", "{input}");
    }
    assert_has(&run("othello analyze - --to sgf", "f5 # so slow\n").err, &named(1));
    let with_a_bad_game = run("othello convert - --to pgn", "# Club night\nf5d6c3\nf5d6c3a1\n");
    assert!(!with_a_bad_game.succeeded);
    assert_has(&with_a_bad_game.err, &named(1));
}

#[test]
fn the_winner_the_cause_and_the_dealt_moves_survive_every_format() {
    for (input, kept) in [
        (sample("winner-only.pgn"), "[Result \"0-1\"]"),
        (sample("result-one-nil.sgf"), "[Result \"0-1\"]"),
        (sample("adjourned.ggf"), "[Result \"*\"]"),
        (sample("variant-xot.pgn"), "[Dealt \"8\"]"),
        ("[Dealt \"2\"] f5 d6 c3".to_owned(), "[Dealt \"2\"]"),
        ("(;GM[2]RE[W+F];B[f5])".to_owned(), "[Result \"0-1\"]\n[Termination \"abandoned\"]"),
    ] {
        for format in FORMATS {
            assert_has(&convert(&convert(&input, format).out, "pgn").out, kept);
        }
    }
    assert_has(&convert(&sample("adjourned.ggf"), "ggf").out, "RE[+12.00:l]");
    assert_has(&convert(&sample("variant-xot.pgn"), "pgn").out, "[Variant \"xot\"]");
}

#[test]
fn a_komi_game_is_refused() {
    for game in [&sample("komi.ggf"), "(;GM[2]KM[4.5];B[f5])", "[Komi \"2\"] f5"] {
        run("othello convert - --to pgn", game).assert_refused(&["a komi game"]);
    }
    assert_has(&convert("(;GM[2]KM[0.0];B[f5])", "sgf").out, "KM[0.0]");
}

#[test]
fn each_branch_with_a_set_up_is_a_game() {
    let problems = convert(&sample("two-problems.sgf"), "sgf").out;
    assert_eq!(
        problems,
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]AB[a1][e4][d5]AW[d4][e5]PL[B];B[f5])\n\
        (;GM[2]FF[4]CA[UTF-8]SZ[8]AB[e4][d5][h8]AW[d4][e5]PL[B];B[d3])\n"
    );
    for (tree, games) in [
        ("(;AB[a1];B[f5])(;B[d3])", "AB[a1][e4][d5]AW[d4][e5]PL[B];B[f5]) ;B[d3])"),
        (
            ";B[f5](;W[d6])(;C[If]AB[a1];W[f6])(;W[f4])",
            ";B[f5](;W[d6])(;W[f4])) AB[a1][e4][d5][e5][f5]AW[d4]PL[W]C[If];W[f6])",
        ),
    ] {
        let written = convert(&format!("(;GM[2]EV[Quiz]{tree})"), "sgf").out.replace('\n', "");
        assert_eq!(written.replace("(;GM[2]FF[4]CA[UTF-8]SZ[8]EV[Quiz]", " ").trim(), games);
    }
    let one_bad = run("othello convert - --to sgf", sample("two-problems.sgf").replace("f5", "b2"));
    one_bad.assert_refused(&["game 1", "b2"]);
    assert_has(&one_bad.out, ";B[d3])");
}

#[test]
fn an_sgf_set_up_takes_its_side_from_a_move_or_the_flag() {
    assert_has(&convert(&sample("set-up-without-side.sgf"), "sgf").out, "PL[W];W[d6]");
    let open = "(;GM[2]AB[e5][f5])";
    run("othello convert - --to obf", open).assert_refused(&["--side"]);
    assert_has(&convert(open, "obf --side white").out, " O;");
}

#[test]
fn another_programs_scores_do_not_silence_the_analysis() {
    let pgn = "[Black \"a\"] d3 c3 b3 d2 e1 d6 d7 e3 {[%eval 1.25]} f4";
    let analyzed = run("othello analyze - --to pgn", pgn).out.replace('\n', " ");
    assert_has(&analyzed, "e3?? {[%eval 1.25] ");
    assert_has(&analyzed, "Better was");
}
