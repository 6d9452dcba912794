//! Positions on one line, and drawn as diagrams.

use arcade::records::othello::{Format, Problem, read};

/// The board after f5 d6 c3. Both sides have a move.
const ROWS: [&str; 8] = [
    "--------", "--------", "--X-----", "---XX---", "---OXX--", "---O----", "--------", "--------",
];

/// Each game's last position or error.
fn positions(text: &str) -> Vec<String> {
    let games = read(text.as_bytes()).unwrap_or_default().into_iter();
    games
        .map(|game| {
            game.map_or_else(|error| error.to_string(), |game| game.write(Format::Obf).unwrap())
        })
        .collect()
}

fn obf(side: char) -> String {
    format!("{} {side};\n", ROWS.concat())
}

/// The rows, each drawn from its number and its squares with something between them.
fn drawn(between: &str, row: impl Fn(usize, String) -> String) -> String {
    let squares = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
    (1..).zip(ROWS).map(|(number, letters)| row(number, squares(letters)) + "\n").collect()
}

fn labelled() -> String {
    "  a b c d e f g h\n".to_owned() + &drawn(" ", |number, row| format!("{number} {row}"))
}

#[test]
fn a_position_reads_however_it_is_drawn() {
    let rule = "  +---+---+---+---+---+---+---+---+";
    let boxed =
        drawn(" | ", |number, row| format!("{number} | {} |\n{rule}", row.replace('-', " ")));
    let reversed = |text: &str| text.lines().rev().collect::<Vec<_>>().join("\n");
    for text in [
        ROWS.concat(),
        ROWS.join(" "),
        ROWS.join("\n"),
        ROWS.concat().replace('O', "0"),
        ROWS.join(" ").replace('O', "0"),
        labelled().replace('O', "0"),
        "8/8/2P5/3PP3/3pPP2/3p4/8/8[PPpp]".to_owned(),
        labelled(),
        labelled().trim_start().to_owned(),
        labelled().replace('\n', "\n\n"),
        labelled().replace('-', " "),
        labelled().replace('X', "●").replace('O', "○").replace('-', "・"),
        labelled().replace("X - - - - -", "X * - - - -"),
        format!("What now?\n{}Last move: c3", labelled()),
        format!("    a   b   c   d   e   f   g   h\n{rule}\n{boxed}"),
        drawn("", |number, row| format!("{number}|{row}|")),
        drawn("", |_, row| {
            row.replace('X', "⚫\u{fe0f}").replace('O', "⚪\u{fe0f}").replace('-', "🟩")
        }),
        reversed(&labelled()),
        "  h g f e d c b a\n".to_owned()
            + &drawn(" ", |number, row| {
                format!("{number} {}", row.chars().rev().collect::<String>())
            }),
    ] {
        assert!(lacks_side(&text), "\n{text}\n{:?}", positions(&text));
        assert_eq!(positions(&format!("White to move\n{text}")), [obf('O')], "\n{text}");
    }
}

fn lacks_side(text: &str) -> bool {
    matches!(&read(text.as_bytes()).unwrap()[..], [Err(error)] if error.problem == Problem::NoSide)
}

#[test]
fn a_position_reads_with_its_side_whatever_follows_it() {
    let line = ROWS.concat();
    for text in [
        format!("setboard {} O", ROWS.concat()),
        format!("{} O; D3:+0; C4: -6;", ROWS.concat()),
        format!("{} O; the best is d3", ROWS.concat()),
        format!("{}\n{} O", ROWS[..4].concat(), ROWS[4..].concat()),
        "8/8/3P4/3Ppp2/3pp3/2p5/8/8 w - - 0 1".to_owned(),
        format!("f5d6c3\n{}", labelled()),
        format!("{line} O").replace('O', "0"),
        format!("{line} White 1 18"),
        format!("{line} O 0 18"),
        format!("{line}; white -2; a study"),
        format!("{line} O; D3:+0. F4:-6. G5:-8.;"),
        format!("{line} O scores: D3:+0.5, F4:-6, G5:-8"),
        format!("{line} O; D3 0. F4 -6. G5 (-8)"),
        format!("{line} O\nD3:+0. F4:-6. G5:-8."),
        "8/8/2P5/3PP3/3pPP2/3p4/8/8[PPpp] b - - 0 2".to_owned(),
        "8/8/2P5/3PP3/3pPP2/3p4/8/8[] b 0 2".to_owned(),
        "8/8/2P5/3PP3/3pPP2/3p4/8/8/PPpp b".to_owned(),
        "[FEN \"8/8/2P5/3PP3/3pPP2/3p4/8/8[PPpp] b - - 0 2\"]\n*".to_owned(),
    ] {
        assert_eq!(positions(&text), [obf('O')], "\n{text}");
    }
    assert!(lacks_side(&format!("{line} Black 5 White 2")));
}

#[test]
fn a_side_that_is_not_named_is_taken_only_from_what_is_certain() {
    let line = ROWS.concat();
    let only_white = format!("OX{}", "-".repeat(62));
    assert_eq!(positions(&only_white), [format!("{only_white} O;\n")]);
    assert_eq!(positions(&format!("{line} c5")), positions(&format!("{line} X c5")));

    // Either side may play c1, and only White may play c8.
    let shared = format!("XO-XO---{}OX------", "-".repeat(48));
    assert!(lacks_side(&format!("{shared} c1")));
    for (moves, side) in [("Black c1", 'X'), ("White c1", 'O')] {
        let stated = positions(&format!("{shared} {side} c1"));
        assert_eq!(positions(&format!("{shared}\n{moves}")), stated, "{moves}");
    }
    assert_eq!(positions(&format!("{shared} c1 c8")), positions(&format!("{shared} X c1 c8")));
    assert!(lacks_side(&format!("[FEN \"{line}\"]\n*")));
    assert!(lacks_side(&format!("(;GM[Othello]BO[8 {line}];)")));
}

#[test]
fn a_board_of_move_numbers_is_a_game() {
    let cells = |between: &str, empty: &str| -> Vec<String> {
        let cell = |square: String| match square.as_str() {
            "d4" | "e5" => "()".to_owned(),
            "e4" | "d5" => "##".to_owned(),
            _ => ["f5", "d6", "c3"]
                .iter()
                .position(|&played| played == square)
                .map_or(empty.to_owned(), |index| format!("{:2}", index + 1)),
        };
        let row =
            |row| ('a'..='h').map(|column| cell(format!("{column}{row}"))).collect::<Vec<_>>();
        (1..=8).map(|number| row(number).join(between)).collect()
    };
    let boxed = cells("|", "  ");
    let edax = drawn(" ", |number, row| {
        format!("{number} {row} {number}    5 discs   {number} |{}| {number}", boxed[number - 1])
    });
    let alone = drawn("", |number, _| format!("{number} |{}|", boxed[number - 1]));
    let moves = super::records::reading;
    for text in [
        alone.clone(),
        edax,
        format!("f5d6c3\n{alone}"),
        format!("|{}|", cells("|", "00").join("|\n|")),
        cells("  ", "00").join("\n").replace("##", "XX"),
        cells(" ", "00").join("\n").replace("##", "00").replace("()", "00"),
    ] {
        assert_eq!(moves(text.clone()), "f5d6c3", "\n{text}");
    }
    for (text, named) in [
        (alone.replace("| 2|", "| 4|"), "no square of the board has the number 2"),
        (alone.replace("| 3|", "| 2|"), "two squares of the board have the number 2"),
        (alone.lines().take(7).collect::<Vec<_>>().join("\n"), "7 such rows"),
    ] {
        assert!(moves(text.clone()).contains(named), "\n{text}");
    }
}

#[test]
fn a_caption_gives_the_side() {
    let board = labelled();
    for text in [
        format!("Black to move\n{board}"),
        format!("{board}\nBlack's turn"),
        format!("{board}X"),
        format!("{board}黒番です"),
        format!("{}\nX", ROWS.join("\n")),
        board.replacen("-\n3", "- 2 * to move\n3", 1),
        format!("{} Black", ROWS.concat()),
        format!("{};X", ROWS.concat()),
    ] {
        assert_eq!(positions(&text), [obf('X')], "\n{text}");
    }
    for text in [
        format!("Black to move\n{board}\nWhite to move\n{board}"),
        format!("{board}Black to move\n\n{board}White to move"),
    ] {
        assert_eq!(positions(&text), [obf('X'), obf('O')], "\n{text}");
    }
}

#[test]
fn moves_after_a_position_are_played_from_it() {
    let line = ROWS.concat();
    for text in [
        format!("{line} O;D3C4"),
        format!("{line} O; d3 c4"),
        format!("{line} d3 c4"),
        format!("{line} O d3 +2 c4 -1"),
        format!("{line} O\n1. d3 c4"),
        format!("{}d3 c4", labelled()),
    ] {
        assert_eq!(positions(&text), positions("f5d6c3d3c4"), "\n{text}");
    }
    assert_eq!(positions(&format!("{line} O\nf5d6")), [obf('O'), positions("f5d6").remove(0)]);
}

#[test]
fn a_broken_position_is_reported_beside_a_good_game() {
    let line = ROWS.concat();
    for (broken, named) in [
        (format!("{} O", &line[1..]), "is missing"),
        (format!("-{line} O"), "66 letters"),
        (format!("X {line}"), "lone letter"),
        (line.replacen('-', "0", 1), "'0'"),
        (format!("{line} O;F5D6"), "f5 is already taken"),
        ("8/8/3P4/3Ppp2/3pp2/2p5/8/8 w".to_owned(), "row 4 has 7 squares"),
        (labelled().replace("8 - - - - - - - -\n", ""), "7 such rows"),
        (labelled().replace("6 - - -", "6 - -"), "such rows"),
        (format!("--------\n{}", ROWS.join("\n")), "9 such rows"),
    ] {
        let read = positions(&format!("d3c3b3\n{broken}"));
        assert!(read.get(1).is_some_and(|error| error.contains(named)), "{broken}\n{read:?}");
    }
}
