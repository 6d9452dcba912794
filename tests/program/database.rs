//! `import`, `explore` and `export`.

use serde_json::{Value, json};

use crate::home::{Home, repository, run};

/// Black wins 64-0.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

fn counts(lines: &[Value]) -> Vec<Value> {
    lines
        .iter()
        .map(|line| json!([line["move"], line["games"], line["wins"], line["draws"]]))
        .collect()
}

fn wthor_header(games: u8, names: u8, year: u16) -> Vec<u8> {
    let [low, high] = year.to_le_bytes();
    vec![20, 24, 1, 1, games, 0, 0, 0, names, 0, low, high, 0, 0, 0, 0]
}

fn wthor_list(names: &[&[u8]], length: usize) -> Vec<u8> {
    let mut list = wthor_header(0, names.len() as u8, 0);
    for name in names {
        list.extend(name.iter().chain(std::iter::repeat(&0)).take(length));
    }
    list
}

#[test]
fn without_games_the_book_answers_and_cannot_be_filtered() {
    let first = run("othello explore --json", "").json();
    assert_eq!((first.len(), &first[0]["games"]), (1, &json!(131_212)));
    let replies = run("othello explore F5 --json", "").json();
    assert_eq!(replies.iter().map(|line| line["games"].as_u64().unwrap()).sum::<u64>(), 131_212);
    assert_eq!(replies[0]["opening"], "Perpendicular");
    run("othello explore --player Ann", "").assert_refused(&["arcade othello import"]);
    run("othello explore f5 a1", "").assert_refused(&["move 2 is illegal"]);
}

#[test]
fn good_games_are_imported_once_and_bad_ones_named() {
    let home = Home::new("");
    home.write("games.txt", format!("{WIPEOUT}\nf5d6a1\nf5d6c3\n"));
    let first = home.run("othello import games.txt missing.txt", "");
    first.assert_refused(&["game 2", "missing.txt"]);
    assert!(first.out.starts_with("Added 2 games."), "{}", first.out);
    assert!(home.run("othello import -", WIPEOUT).out.starts_with("Added 0 games."));

    assert_eq!(counts(&home.run("othello explore --json", "").json()), [json!(["f5", 2, 1, 0])]);
    assert_eq!(
        counts(&home.run("othello explore e6 --json", "").json()),
        [json!(["f4", 1, 0, 0]), json!(["f6", 1, 0, 0])]
    );
    assert_eq!(home.run("othello explore --book --json", "").json()[0]["games"], 131_212);
}

#[test]
fn wthor_names_come_from_the_lists_beside_the_file_even_on_a_second_import() {
    let home = Home::new("");
    let mut file = wthor_header(1, 0, 1999);
    file.extend([0, 0, 1, 0, 0, 0, 40, 40, 56, 64, 33]);
    file.resize(16 + 68, 0);
    home.write("base/WTH_1999.wtb", file);
    assert!(home.run("othello import base/WTH_1999.wtb", "").err.contains("WTHOR.JOU"));

    home.write("base/wthor.jou", wthor_list(&[b"Blanc Ann", b"Noir Zo\xeb"], 20));
    home.write("base/WTHOR.TRN", wthor_list(&[b"Open de Gen\xe8ve"], 26));
    let again = home.run("othello import base/WTHOR.TRN base/WTH_1999.wtb base/wthor.jou", "");
    assert!(again.succeeded && again.out.contains("holds 1 game."), "{}{}", again.out, again.err);

    let filtered = |flags| home.run(&format!("othello explore f5d6 --json {flags}"), "").json();
    assert_eq!(
        counts(&filtered("--player zoe --as black --event geneve --year 1999")),
        [json!(["c3", 1, 1, 0])]
    );
    for other in ["--player zoe --as white", "--player Bo", "--year 2000-"] {
        assert!(filtered(other).is_empty(), "{other}");
    }
    assert!(
        home.run("othello convert base/WTH_1999.wtb --to pgn", "")
            .out
            .contains("[Black \"Noir Zoë\"]")
    );
}

fn with_twelve_games() -> Home {
    let home = Home::new("");
    home.write("club.pgn", std::fs::read(repository("tests/data/database-1/source.pgn")).unwrap());
    assert!(home.run("othello import club.pgn", "").succeeded);
    home
}

#[test]
fn a_damaged_file_is_named_set_aside_and_mended() {
    let home = with_twelve_games();
    let before = home.run("othello explore --json", "").json();
    let mut bytes = std::fs::read(home.path("data/games/00001.games")).unwrap();
    bytes.truncate(bytes.len() - 161);
    home.write("data/games/00001.games", &bytes);
    let refusal = home.run("othello explore", "");
    refusal.assert_refused(&["00001.games is damaged", "arcade othello import"]);
    assert_eq!(refusal.out, "");

    let mending = home.run("othello import club.pgn", "");
    assert!(mending.succeeded && mending.err.contains("keeps 10 sound games"), "{}", mending.err);
    assert!(mending.out.starts_with("Added 2 games.") && mending.out.contains("holds 12 games"));
    assert_eq!(std::fs::read(home.path("data/games/00001.games.damaged-1")).unwrap(), bytes);
    assert_eq!(home.run("othello explore --json", "").json(), before);
}

#[cfg(unix)]
#[test]
fn past_a_limit_on_the_size_of_files_a_command_says_so_and_loses_nothing() {
    let home = with_twelve_games();
    home.write("more.txt", WIPEOUT.replace("f4", ""));
    for command in ["othello import more.txt", "man > page.1"] {
        let output = std::process::Command::new("sh")
            .current_dir(home.path(""))
            .args(["-c", &format!("ulimit -f 1; exec \"$0\" --data-dir data {command}")])
            .arg(crate::home::BINARY)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("ile too large"), "{output:?}");
    }
    assert_eq!(home.run("othello explore --json", "").json()[0]["games"], 12);
}

#[test]
fn a_selection_is_exported_and_a_name_that_fits_several_players_lists_them() {
    let home = Home::new("");
    home.run("othello export --to pgn", "").assert_refused(&["empty"]);
    std::fs::create_dir(home.path("club")).unwrap();
    let game = |name, year, moves| format!("[Black \"{name}\"]\n[Date \"{year}\"]\n{moves} *\n\n");
    home.write("club/a.pgn", game("Li Ann", 2020, "c4 e3") + &game("Li Bo", 2021, "f5"));
    home.write("club/b.pgn", game("ANN LI", 2022, "d3") + &game("Lima", 2022, "e6"));
    assert!(home.run("othello import club", "").out.starts_with("Added 4 games."));

    let export = |flags: &str| home.run(&format!("othello export --to transcript{flags}"), "");
    assert_eq!(export("").out, "c4e3\nf5\nd3\ne6\n");
    assert_eq!(export(" --player ann").out, "c4e3\nd3\n");
    assert_eq!(export(" --player ann --year 2021-").out, "d3\n");
    export(" --event cup").assert_refused(&["no imported game fits"]);
    for refusal in [export(" --player li"), home.run("othello explore --player li", "")] {
        refusal.assert_refused(&["fits 2 players", "ANN LI (2 games)\nLi Bo (1 game)"]);
        assert_eq!(refusal.out, "");
    }
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_where_the_shell_leaves_them() {
    let home = Home::new("");
    home.write("games-1.txt", WIPEOUT);
    home.write("games-2.txt", "f5d6c3d3c4");
    assert!(home.run("othello import games-*.txt", "").succeeded);
    assert_eq!(home.run("othello explore --json", "").json()[0]["games"], 2);
}
