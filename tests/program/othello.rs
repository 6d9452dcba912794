use serde_json::json;

use crate::home::run;

const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

/// The replies to GTP commands.
fn gtp(commands: &str) -> Vec<String> {
    run("othello gtp --depth 2", commands)
        .out
        .split_terminator("\n\n")
        .map(|reply| reply.trim_end().to_owned())
        .collect()
}

#[test]
fn gtp_answers_errors_and_goes_on() {
    let replies = gtp(
        "7 protocol_version\r\n# nothing\nboardsize 19\nfly\nplay black a1\nplay white f5\nplay black\nplay B F5\ngenmove w\nundo\nundo\nundo\nquit\nname\n",
    );
    let refusals = [
        "=7 2",
        "? unacceptable size",
        "? unknown command",
        "? illegal move",
        "? illegal move",
        "? syntax error",
        "=",
    ];
    assert_eq!(replies[..7], refusals);
    assert!(["= D6", "= F4", "= F6"].contains(&replies[7].as_str()));
    assert_eq!(replies[8..], ["=", "=", "? cannot undo", "="]);
}

#[test]
fn gtp_tells_quarry_that_it_plays_othello() {
    let replies = gtp("list_games\nset_game Othello\nset_game Reversi\nset_game Go\nset_game\n\
        time_left black 300 0\ntime_left green 300 0\ntime_left w soon 0\nlist_commands\n");
    assert_eq!(replies[..5], ["= Othello", "=", "=", "? unsupported game", "? syntax error"]);
    assert_eq!(replies[5..8], ["=", "? syntax error", "? syntax error"]);
    for command in ["list_games", "set_game", "time_left"] {
        assert!(replies[8].lines().any(|listed| listed == command));
    }
}

#[test]
fn a_gtp_clock_ends_a_search_that_would_otherwise_go_on_for_years() {
    for clock in ["time_settings 1 0 0", "time_settings 0 1 5", "time_left black 0 0"] {
        let output = run("othello gtp --depth 60", format!("{clock}\ngenmove black\n"));
        let reply = output.out.split("\n\n").nth(1).unwrap();
        assert!(["= D3", "= C4", "= F5", "= E6"].contains(&reply), "{clock}: {reply}");
    }
}

#[test]
fn a_gtp_pass_may_be_sent_or_left_out() {
    let opening =
        "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b a1\nplay w c1\n";
    for (pass, replies) in [
        ("", &["="][..]),
        ("play black pass\n", &["=", "="]),
        ("genmove black\n", &["= pass", "="]),
    ] {
        assert_eq!(gtp(&format!("{opening}{pass}play w e3\n"))[8..], *replies);
    }
}

#[test]
fn solve_gives_exact_scores_and_names_a_bad_line() {
    // Black's h1 takes every disc; with White to move, White must pass first.
    let board = format!("{}O-{}", "X".repeat(6), "X".repeat(56));
    let solved = run("othello solve - --json", format!("{board} X; H1:+64;\n\n{board} O\n")).json();
    assert_eq!([&solved[0]["move"], &solved[1]["move"]], ["h1", "pass"]);
    assert_eq!([&solved[0]["score"], &solved[1]["score"]], [64, -64]);
    assert_eq!([&solved[0]["line"], &solved[1]["line"]], [&json!(["h1"]), &json!(["pass", "h1"])]);
    assert!(run("othello solve -", format!("{board} O\n")).out.ends_with(" s  pass h1\n"));
    assert!(solved[0]["nodes"].is_u64() && solved[0]["seconds"].is_f64());

    let partly = run("othello solve -", format!("{board} X\nXOXO X\n"));
    partly.assert_refused(&["line 2"]);
    run("othello solve -", "% a comment\nnonsense").assert_refused(&["line 2"]);
    assert_eq!(partly.out.lines().count(), 1);
}

#[test]
fn convert_keeps_the_good_games_and_fails_for_the_bad() {
    let converted = run("othello convert - --to PGN", format!("{WIPEOUT}\nf5d6a1\nF5 D6 C3\n"));
    converted.assert_refused(&["game 2", "move 3", "a1"]);
    assert!(converted.out.contains("[Result \"64-0\"]"));
    assert_eq!(
        run("othello convert - --to transcript", converted.out).out,
        format!("{WIPEOUT}\nf5d6c3\n")
    );
}

#[test]
fn analyze_finds_the_move_that_lost() {
    let game = run("othello analyze - --json", WIPEOUT).json().remove(0);
    let blunder = &game["moves"][7];
    assert_eq!(
        (&blunder["move"], &blunder["mistake"], &blunder["score"]),
        (&"e3".into(), &true.into(), &(-64).into())
    );
    assert!(game["white"]["discs_lost"].as_i64() > game["black"]["discs_lost"].as_i64());
}

#[test]
fn analyze_gives_each_move_its_line_and_each_mistake_its_reasons() {
    let game = run("othello analyze - --json", WIPEOUT).json().remove(0);
    for judged in game["moves"].as_array().unwrap() {
        assert_eq!(judged["line"][0], judged["best"]);
        assert_eq!(judged["reasons"] != json!([]), judged["mistake"], "{judged}");
    }
    let text = "e3 loses every White disc with best play, which ends the game: e3 f4.";
    assert_eq!(game["moves"][7]["reasons"][0], json!({ "kind": "wipeout", "text": text }));
    assert!(run("othello analyze -", WIPEOUT).out.contains(&format!("mistake\n       {text}\n")));
}

#[test]
fn analyze_says_where_the_scores_become_exact() {
    let board = format!("{}O-{}", "*".repeat(6), "*".repeat(56));
    let table = run("othello analyze -", format!("(;GM[Othello]TY[8]BO[8 {board} *]B[h1];)")).out;
    assert!(table.contains("the scores are exact.\n  1  Black  h1      +64\n"), "{table}");
}

#[test]
fn analyze_finds_no_fault_with_symmetric_or_transposing_moves() {
    // The four first moves, and then the Tiger by both of its move orders.
    let games = run("othello analyze - --json", "f5\nd3\nc4\ne6\nf5d6c3d3c4\nf5d6c4d3c3\n").json();
    assert_eq!(games.len(), 6);
    for judged in games.iter().flat_map(|game| game["moves"].as_array().unwrap()) {
        assert_eq!(judged["discs_lost"], 0, "{judged}");
        assert_eq!(judged["best"], judged["move"]);
    }
}

#[test]
fn analyze_writes_an_annotated_record_that_converts_whole() {
    let pgn = run("othello analyze - --to pgn", WIPEOUT).out;
    assert!(pgn.contains("Better was") && pgn.contains('('), "{pgn}");
    let sgf = run("othello convert - --to sgf", pgn.as_str()).out;
    assert_eq!(sgf, run("othello analyze - --to sgf", WIPEOUT).out);
    assert_eq!(run("othello convert - --to pgn", sgf).out, pgn);
}

#[test]
fn the_opponents_are_listed_weakest_first_and_gtp_plays_as_one_or_names_the_nearest() {
    let ladder = run("othello opponents --json", "").json();
    assert!(ladder.len() >= 20 && ladder.is_sorted_by_key(|each| each["rating"].as_u64().unwrap()));
    let levels: Vec<u64> = ladder.iter().filter_map(|each| each["level"].as_u64()).collect();
    assert_eq!(levels, (1..=10).collect::<Vec<_>>());

    let name = ladder.iter().find(|each| each["level"] == 2).unwrap()["name"].as_str().unwrap();
    assert!(run("othello opponents", "").out.contains(name));
    let moves = "genmove b\ngenmove w\n".repeat(5);
    let game = |flag: &str| run(&format!("--seed 1 othello gtp {flag}"), moves.clone()).out;
    assert_eq!(game(&format!("--opponent {}", name.to_lowercase())), game("--level 2"));
    for command in ["othello", "othello gtp"] {
        run(&format!("{command} --opponent {name}q"), "")
            .assert_refused(&["othello opponents", &format!("did you mean \"{name}\"")]);
    }
}

#[test]
fn analyze_solves_from_as_many_empty_squares_as_it_is_told() {
    let game = "f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5e1f2g7c2a4h8";
    for (flags, exact_moves) in [("--depth 2 --exact 0", 0), ("--depth 2 --exact 17", 3)] {
        let report = run(&format!("othello analyze - --json {flags}"), game).json().remove(0);
        let moves = report["moves"].as_array().unwrap();
        assert_eq!(moves.iter().filter(|each| each["exact"] == true).count(), exact_moves);
    }
}
