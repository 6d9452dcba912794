//! Names, dates and results, on their way from one format to another.

use arcade::records::othello::{Format, Record, Tag, read};

fn records(input: impl AsRef<[u8]>) -> Vec<Record> {
    read(input.as_ref()).unwrap().into_iter().map(Result::unwrap).collect()
}

fn converted(input: &str, format: Format) -> String {
    records(input)[0].write(format).unwrap()
}

#[test]
fn a_resignation_or_a_loss_on_time_survives_every_conversion() {
    let resigned = ["[Result \"1-0\"]\n[Termination \"resignation\"]", "RE[+64.000:r]", "RE[B+R]"];
    let on_time = ["[Result \"0-1\"]\n[Termination \"time forfeit\"]", "RE[-64.000:t]", "RE[W+T]"];
    let scored = ["[Result \"26-38\"]", "RE[-12.000]", "RE[W+12]"];
    let formats = [Format::Pgn, Format::Ggf, Format::Sgf];
    for (input, expected) in [
        ("(;GM[2]RE[B+Resign];B[f5])", resigned),
        ("(;GM[Othello]RE[+64.00:r]B[f5];)", resigned),
        ("1. f5 White resigns", resigned),
        ("f5 resigns", resigned),
        ("[Result \"1-0\"]\n1. f5 {White resigns} 1-0", resigned),
        (r#"{"position":{"moves":[{"m":"f5"},{"s":"LOSE:RESIGN"}]}}"#, resigned),
        ("(;GM[2]RE[W+Time];B[f5];W[d6])", on_time),
        ("[Result \"0-64\"]\n[Termination \"Time forfeit\"]\n1. f5 d6", on_time),
        ("f5 d6\nWhite wins on time", on_time),
        (r#"{"position":{"moves":[{"m":"f5"},{"m":"d6"},{"s":"LOSE:TIMEUP"}]}}"#, on_time),
        // The flag fell in a game that was then played out.
        ("(;GM[2]RE[W+T];B[d3];W[c3];B[b3];W[d2];B[e1];W[d6];B[d7];W[e3];B[f4])", on_time),
        ("(;GM[Othello]RE[-12.00]B[f5];)", scored),
    ] {
        for between in formats.map(|format| converted(input, format)) {
            for (format, expected) in formats.into_iter().zip(expected) {
                assert!(converted(&between, format).contains(expected), "{input} as {between}");
            }
        }
    }
}

#[test]
fn a_pgn_gives_the_discs_where_they_differ_from_its_result() {
    let pgn = converted("d3c3b3d2e1d6d7e3f4", Format::Pgn);
    let note = "{Discs on the board: Black 13, White 0.\n\
        The result has Black's number first, and the empty squares go to the winner.} 64-0";
    assert!(pgn.contains(note), "{pgn}");
}

#[test]
fn sgf_dates_are_iso() {
    for (written, expected) in [
        ("2024.03.04", "DT[2024-03-04];"),
        ("2024.3.4", "DT[2024-03-04];"),
        ("20240304", "DT[2024-03-04];"),
        ("2024年3月4日", "DT[2024-03-04];"),
        ("4 March 2024", "DT[2024-03-04];"),
        ("Mar 4, 2024", "DT[2024-03-04];"),
        ("24/03/2024", "DT[2024-03-24];"),
        ("2024.03.??", "DT[2024-03];"),
        ("2024.??.??", "DT[2024];"),
        ("2024-03-04,05", "DT[2024-03-04,05];"),
        ("2003.12.15_13:24:03.MST", "DT[2003-12-15]GC[Date: 2003.12.15_13:24:03.MST];"),
        ("1071519843", "DT[2003-12-15]GC["),
        ("01/02/2024", "DT[2024]GC[Date: 01/02/2024];"),
        ("2024.02.31", "DT[2024-02]GC["),
        ("last spring", "SZ[8]GC[Date: last spring];"),
    ] {
        let sgf = converted(&format!("[Date \"{written}\"]\n1. f5"), Format::Sgf);
        assert!(sgf.contains(expected), "{written} gave {sgf}");
    }
}

#[test]
fn edax_keeps_its_first_date() {
    let file = std::fs::read(super::data("othello/files/date-tag-twice.pgn")).unwrap();
    assert_eq!(records(file)[0].tag(Tag::Date), Some("2024.??.??"));
}

#[test]
fn sgf_has_no_passes_and_ggf_has_no_escapes() {
    assert!(converted("d3c3b3b2f5a3a1c1e3", Format::Sgf).ends_with(";B[a1];W[c1];W[e3])\n"));
    let ggf = converted("[Event \"Open [A]\"]\n[Black \"ann\\\\\"]\n1. f5", Format::Ggf);
    assert!(ggf.contains("PC[Open (A)]PB[ann\\]RE["), "{ggf}");
}

#[test]
fn each_sgf_game_is_read_in_the_encoding_that_it_names() {
    let games: [&[u8]; 5] = [
        b"(;GM[2]PB[\x94\x5c]CA[Shift_JIS];B[f5])\n",
        b"(;GM[2]CA[ISO-8859-2]PB[\xa3ukasz];B[f5])\n",
        b"(;GM[2]CA[ISO-2022-JP]PB[\x1b$BG=\x1b(B];B[f5])\n",
        b"(;GM[2]CA[Latin1]PB[Zo\xeb Ren\xe9];B[f5](;W[d6]C[\xe9])(;W[f6]))\n",
        // These bytes are not EUC-KR, so the game was saved again as UTF-8.
        "(;GM[2]CA[EUC-KR]PB[花子];B[f5])\n".as_bytes(),
    ];
    let read = records(games.concat());
    let names: Vec<_> = read.iter().filter_map(|game| game.tag(Tag::Black)).collect();
    assert_eq!(names, ["能", "Łukasz", "能", "Zoë René", "花子"]);
}
