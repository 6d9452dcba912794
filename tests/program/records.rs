use crate::home::{Home, repository, run};

#[test]
fn the_files_of_other_programs_convert_as_expected() {
    let folder = repository("tests/data/othello/files");
    let expectations = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expectations.lines().count(), 36);
    for row in expectations.lines().skip(1) {
        let [name, format, right] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let file = std::fs::read(folder.join(name)).unwrap();
        let converted = run(&format!("othello convert - --to {format}"), file);
        let games = converted.out.lines().collect::<Vec<_>>().join(" ");
        let outcome = if converted.succeeded { &games } else { "refused" };
        assert!(
            right.split(" | ").any(|right| right == outcome),
            "{name}: {games}{}",
            converted.err
        );
    }
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(repository("tests/data/othello/files").join(name)).unwrap()
}

#[test]
fn every_command_refuses_a_position_without_a_side_until_it_is_given() {
    let diagram = sample("diagram-without-side.txt");
    let line = String::from_utf8(diagram.clone()).unwrap().replace(char::is_whitespace, "");
    let explore = format!("explore {line}");
    for command in ["solve -", "convert - --to obf", "analyze -", "import -", &explore] {
        run(&format!("othello {command}"), diagram.clone())
            .assert_refused(&["whose move", "--side"]);
        let given = run(&format!("othello {command} --side white"), diagram.clone());
        assert!(given.succeeded, "{command}: {}", given.err);
    }
    run("othello review -", diagram).assert_refused(&["whose move", "--side"]);
    for (side, letter) in [("black", 'X'), ("White", 'O')] {
        let command = format!("othello convert - --to obf --side {side}");
        let converted = run(&command, format!("{line}\n{line} X\n{line} O\n"));
        assert_eq!(converted.out, format!("{line} {letter};\n{line} X;\n{line} O;\n"));
    }
}

#[test]
fn a_record_in_another_encoding_is_refused_until_that_is_named() {
    for (name, label, format, right) in [
        ("windows-1251-name.pgn", "windows-1251", "pgn", "[Black \"Иван\"]"),
        ("shift-jis.txt", "Shift_JIS", "transcript", "e6f6g6d6c6g7g8b6c4"),
    ] {
        let command = format!("othello convert - --to {format}");
        run(&command, sample(name)).assert_refused(&["line 1", "as UTF-8", "--encoding"]);
        assert!(run(&format!("{command} --encoding {label}"), sample(name)).out.contains(right));
    }
    let convert = "othello convert - --to pgn";
    let second = b"(;GM[2]CA[Latin1]PB[Zo\xeb];B[f5])\n(;GM[2]PB[\xc8\xe2\xe0\xed];B[f5])";
    run(convert, second).assert_refused(&["line 2", "--encoding"]);
    assert!(run(&format!("{convert} --encoding cp1251"), second).out.contains("Иван"));
    run(convert, b"f\x005\0").assert_refused(&["as UTF-8", "--encoding"]);
    assert!(run(&format!("{convert} --encoding utf-16le"), b"f\x005\0").out.contains("f5"));
    run(&format!("{convert} --encoding klingon"), "f5").assert_refused(&["windows-1252"]);
}

#[test]
fn the_named_encoding_is_that_of_scripts_rolls_and_strategies_and_not_of_the_config() {
    let home = Home::new("players.names = [\"Zoë\", \"Bo\"]");
    let strategy = std::fs::read(repository("assets/craps/strategies/pass-line.toml")).unwrap();
    for (command, content) in [
        ("craps replay file", &b"bet pass 10\n"[..]),
        ("craps simulate --strategy pass-line --dice file", b"3 4\n"),
        ("craps simulate --sessions 1 --strategy file", &strategy),
    ] {
        home.write("file", [b"\n# caf\xe9\n", content].concat());
        home.run(command, "").assert_refused(&["file: line 2", "as UTF-8", "--encoding"]);
        let named = home.run(&format!("{command} --encoding latin1"), "");
        assert!(named.succeeded, "{command}: {}", named.err);
    }
    assert!(home.run("config --encoding latin1", "").out.contains("Zoë"));
}

#[test]
fn moves_that_are_not_used_fail_the_command_and_keep_the_games_numbers() {
    let converted = run("othello convert - --to transcript", "f5d6c3 and after that d3\nf5f6e6\n");
    converted.assert_refused(&["game 1 (line 1): \"d3\"", "not all of it was read for certain"]);
    assert_eq!(converted.out, "f5d6c3\nf5f6e6\n");
}

#[test]
fn the_board_that_gtp_shows_reads_back() {
    let shown = run("othello gtp", "play b f5\nplay w d6\nplay b c3\nshowboard\n").out;
    assert!(shown.contains("\nWhite to move\n\n"), "{shown}");
    let position = run("othello convert - --to obf", shown);
    assert!(position.succeeded, "{}", position.err);
    assert_eq!(position.out, run("othello convert - --to obf", "f5d6c3").out);
}

#[test]
fn solve_reads_a_diagram() {
    let rows = (2..=8).map(|row| format!("{row} X X X X X X X X\n")).collect::<Vec<_>>().concat();
    let diagram = format!("  A B C D E F G H\n1 X X X X X X O -\n{rows}Black to move\n");
    assert_eq!(run("othello solve - --json", diagram).json()[0]["move"], "h1");
}

#[test]
fn converting_between_pgn_and_sgf_keeps_the_annotations() {
    let pgn = "[Result \"*\"]\n\n1. f5 d6?? {[%eval 12.00] Too slow.} (1... f6 2. e6) 2. c3 *\n\n";
    let sgf = run("othello convert - --to sgf", pgn).out;
    assert!(sgf.ends_with("(;W[d6]BM[2]V[12]C[Too slow.];B[c3])\n(;W[f6];B[e6]))\n"), "{sgf}");
    assert_eq!(run("othello convert - --to pgn", sgf).out, pgn);
}
