use crate::home::{repository, run};

#[test]
fn the_files_of_other_programs_convert_as_expected() {
    let folder = repository("tests/data/othello/files");
    let expectations = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expectations.lines().count(), 23);
    for row in expectations.lines().skip(1) {
        let [name, format, right] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let file = std::fs::read(folder.join(name)).unwrap();
        let converted = run(&format!("othello convert - --to {format}"), file);
        let games = converted.out.lines().collect::<Vec<_>>().join(" ");
        assert!(converted.succeeded, "{name}: {}", converted.err);
        assert!(right.split(" | ").any(|right| right == games), "{name}: {games}");
    }
}

#[test]
fn moves_that_are_not_used_fail_the_command_and_keep_the_games_numbers() {
    let converted = run("othello convert - --to transcript", "f5d6c3 and after that d3\nf5f6e6\n");
    converted.assert_refused(&["game 1 (line 1): \"d3\"", "some moves were left out"]);
    assert_eq!(converted.out, "f5d6c3\nf5f6e6\n");
}

#[test]
fn the_board_that_gtp_shows_reads_back() {
    let shown = run("othello gtp", "play b f5\nplay w d6\nplay b c3\nshowboard\n").out;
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
