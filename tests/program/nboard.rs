//! The NBoard protocol.

use crate::home::run;

const START: &str = "---------------------------O*------*O--------------------------- *";
/// White is to move, and draws with g8.
const ENDING: &str = "OOOOOOO-O****O--O***O*****OOO*****OO*O*****O**********O-*****O-O O";
/// After these, Black must pass.
const BEFORE_A_PASS: &str = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1//2.5]";

const OUT_OF_BOOK: &str = "B[D3]W[C3]B[B3]W[B2]";

fn game(board: &str, moves: &str) -> String {
    format!("set game (;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]TI[0]TY[8]BO[8 {board}]{moves};)\n")
}

/// The replies, without the chatter about progress.
fn replies(commands: &str) -> Vec<String> {
    let output = run("othello nboard --threads 1", format!("set depth 4\n{commands}"));
    assert!(output.succeeded, "{}", output.err);
    let is_news = |line: &&str| {
        line.contains("Error") || !line.starts_with("status") && !line.starts_with("nodestats")
    };
    output.out.lines().filter(is_news).map(str::to_owned).collect()
}

#[test]
fn it_introduces_itself_ignores_the_unknown_and_reports_the_wrong() {
    let told = replies(
        "nboard 2\r\nset contempt 0\nfly\nmove A1\nset depth x\nset game (;GM[Othello]B[A1];)\nlearn\nping 7\nquit\nping 8\n",
    );
    assert_eq!(told[0], "set myname arcade");
    assert!(told[1..4].iter().all(|line| line.starts_with("status Error")), "{told:?}");
    assert_eq!(told[4..], ["learned", "pong 7"]);
}

#[test]
fn go_names_a_move_without_playing_it_and_a_pass_is_a_move() {
    let moves = |commands: &str| -> Vec<String> {
        replies(commands).iter().map(|line| line[..6].to_owned()).collect()
    };
    assert_eq!(moves(&(game(ENDING, "") + "go\ngo\n")), ["=== G8"; 2]);

    let passing = moves(&(game(START, BEFORE_A_PASS) + "go\nmove PA/0/1\ngo\n"));
    let passed = moves(&(game(START, &format!("{BEFORE_A_PASS}B[pa]")) + "go\n"));
    assert_eq!(passing[0], "=== PA");
    for reply in [&passing[1], &passed[0]] {
        assert!(["=== E3", "=== F6"].contains(&reply.as_str()), "{reply}");
    }
}

#[test]
fn hints_are_for_the_side_to_move_and_say_when_they_are_exact_or_from_the_book() {
    let exact = replies(&(game(ENDING, "") + "hint 2\n"));
    assert_eq!(exact.len(), 2);
    assert!(exact[0].starts_with("search G8-") && exact[0].ends_with(" 0.00 0 100%"), "{exact:?}");
    assert!(exact[1].split(' ').nth(2).unwrap().parse::<f64>().unwrap() < 0.0);

    let opening = replies("hint 1\n");
    assert!(opening[1].starts_with("book ") && opening[1].ends_with(" 131212 18"), "{opening:?}");
}

#[test]
fn analysis_scores_every_position_for_black_and_counts_passes() {
    let told =
        replies(&(game(START, "B[D3]W[C3]B[B3]W[D2]B[E1]W[D6]B[D7]W[E3]B[F4]") + "analyze\n"));
    assert_eq!(told[..2], ["analysis 9 64.00", "analysis 8 64.00"]);
    assert_eq!(told.len(), 10);
    let with_pass = replies(&(game(START, &format!("{BEFORE_A_PASS}B[PA]W[E3]")) + "analyze\n"));
    assert!(with_pass[0].starts_with("analysis 10 "), "{with_pass:?}");
}

#[test]
fn a_ping_stops_a_search_that_would_never_end() {
    let told = replies(&format!("set depth 60\n{}hint 4\ngo\nping 1\n", game(START, OUT_OF_BOOK)));
    assert!(told[0].starts_with("search "));
    assert!(told[told.len() - 2].starts_with("=== "));
    assert_eq!(told[told.len() - 1], "pong 1");
}

#[test]
fn after_a_refused_game_or_move_nothing_is_answered_until_a_game_is_accepted() {
    let refused_game = include_str!("../data/othello/files/nboard-refused-game.txt");
    for refused in [refused_game, "move A1\nping 1\ngo\n"] {
        let told =
            replies(&format!("{refused}\nhint 1\nanalyze\nmove F5\n{}go\n", game(ENDING, "")));
        let [.., error, pong, go, hint, analyze, played, answer] = &told[..] else {
            panic!("{told:?}")
        };
        assert!(error.starts_with("status Error") && pong == "pong 1", "{told:?}");
        assert!([go, hint, analyze, played].iter().all(|line| line.contains("no position")));
        assert!(answer.starts_with("=== G8"), "{told:?}");
    }
}

#[test]
fn go_plays_from_the_book_and_a_search_ends_with_the_clock_or_the_input() {
    assert!(replies("set depth 60\nmove F5\ngo\n")[0].ends_with("/0.000"));
    assert!(
        replies(&format!("set depth 60\n{}go\n", game(START, OUT_OF_BOOK)))[0].starts_with("=== ")
    );
}

#[test]
fn with_its_input_open_only_the_clock_ends_a_deep_search() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let home = crate::home::Home::new("");
    let mut engine = Command::new(env!("CARGO_BIN_EXE_arcade"));
    engine.args(["othello", "nboard", "--threads", "1", "--config"]);
    home.write("empty.toml", "");
    let mut engine = engine
        .arg(home.path("empty.toml"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let timed = game(START, OUT_OF_BOOK).replace("TI[0]", "TI[0:03]");
    write!(engine.stdin.as_mut().unwrap(), "set depth 60\n{timed}go\n").unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("=== ")));
    assert!(engine.wait().unwrap().success());
}
