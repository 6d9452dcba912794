use std::process::{Command, Stdio};

use crate::home::{BINARY, Home, repository, run};

#[test]
fn pig_commands_print_their_keys_and_refuse_with_the_range() {
    let advice = run("pig advise 0 48 62 --json", "").json().remove(0);
    assert_eq!(advice["action"], "hold");
    assert!((advice["win_probability"].as_f64().unwrap() - 0.601_510_435).abs() < 1e-8);
    let duel = run("pig duel optimal optimal --target 10 --json", "").json().remove(0);
    assert!(
        (duel["first"].as_f64().unwrap() - 0.709_424_323).abs() < 1e-8
            && (duel["second"].as_f64().unwrap() - 0.290_575_677).abs() < 1e-8
    );
    run("pig advise 0 0 0 --target 501", "").assert_refused(&["10 to 500"]);
    run("pig advise 100 0 0", "").assert_refused(&["below the target"]);
    run("pig duel optimal hold-at-0", "").assert_refused(&["hold-at-N"]);
}

#[test]
fn without_a_terminal_the_arcade_says_so_in_one_line() {
    let output = run("", "");
    output.assert_refused(&["needs a terminal"]);
    assert_eq!((output.err.lines().count(), output.out.as_str()), (1, ""));
}

#[test]
fn completions_and_the_man_page_know_the_deepest_flags() {
    assert!(run("completions bash", "").out.contains("--move-time"));
    assert!(run("man", "").out.contains(r"\-\-move\-time"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::new("");
    home.write("game.txt", "f5d6");
    for arguments in [
        "completions zsh",
        "man",
        "craps odds",
        "config",
        "stats",
        "othello convert game.txt --to sgf",
        "othello analyze game.txt",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(BINARY)
            .current_dir(home.path(""))
            .args(Home::arguments(arguments))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

/// A home with the kept files of a format version as its data.
pub fn home_with_format(version: u8) -> Home {
    let home = Home::new("");
    for folder in ["saves", "results"] {
        for entry in std::fs::read_dir(repository(&format!("tests/data/format-{version}/{folder}")))
            .unwrap()
            .map(Result::unwrap)
        {
            home.write(
                &format!("data/{folder}/{}", entry.file_name().display()),
                std::fs::read(entry.path()).unwrap(),
            );
        }
    }
    home
}

#[test]
fn results_of_format_1_add_up() {
    let output = home_with_format(1).run("stats --json", "");
    assert_eq!(output.err, "");
    insta::assert_snapshot!(serde_json::to_string_pretty(&output.json()[0]).unwrap());
}

#[test]
fn a_result_of_format_5_gives_its_winner_a_rating() {
    let home = home_with_format(5);
    let ada = &home.stats()["people"]["Ada"];
    let history = ada["rating_history"].as_array().unwrap();
    assert!(history[0]["rating"].as_u64() < history[1]["rating"].as_u64());
    assert_eq!(
        [&ada["rating"], &ada["deviation"]],
        [&history[1]["rating"], &history[1]["deviation"]]
    );
    let line = format!("Ada's rating: {}, give or take {}", ada["rating"], ada["deviation"]);
    assert!(home.run("stats", "").out.contains(&line));
}

#[test]
fn stats_leaves_other_peoples_files_as_they_are() {
    let home = home_with_format(1);
    let theirs = [("notes.toml", "not = [toml"), ("run.toml", "version = 1\nscore = 3")];
    for (name, content) in theirs {
        home.write(&format!("data/results/{name}"), content);
    }
    home.write("data/results/20261225T100000Z-0123456789abcdef.toml", "version = ");
    let output = home.run("stats --json", "");
    assert_eq!(output.json()[0]["othello"]["games"], 1);
    assert!(output.err.contains("abcdef.toml.damaged-1") && output.err.lines().count() == 1);
    for (name, content) in theirs {
        assert_eq!(home.read(&format!("data/results/{name}")), content);
    }
}

#[test]
fn stats_fails_on_a_results_folder_that_it_cannot_read() {
    let home = Home::new("");
    home.write("data/results", "in the way");
    home.run("stats", "").assert_refused(&["results cannot be read"]);
}

#[test]
fn an_argument_is_never_echoed_with_its_control_characters() {
    for arguments in [
        "BAD",
        "--BAD",
        "--seed BAD",
        "pig duel optimal BAD",
        "othello convert --BAD",
        "othello explore --year BAD",
        "othello import BAD",
        "craps simulate --strategy BAD",
    ] {
        let output = run(&arguments.replace("BAD", "x\u{9b}2J\u{202e}\u{7}y"), "");
        output.assert_refused(&["2J"]);
        assert!(!output.err.contains(['\u{9b}', '\u{202e}', '\u{7}']), "{:?}", output.err);
    }
}

#[cfg(unix)]
#[test]
fn without_a_home_folder_the_xdg_variables_count_and_the_current_folder_does_not() {
    let home = Home::new("");
    for stray in ["arcade/config.toml", ".config/arcade/config.toml"] {
        home.write(stray, "not = [toml");
    }
    home.write("xdg/arcade/config.toml", "[pig]\ntarget = 77");
    let config = |variables: &[&str]| {
        let mut command = Command::new(BINARY);
        // A user whom the system knows always has a home, unless HOME names one that cannot serve.
        command.current_dir(home.path("")).env_clear().env("HOME", ".").arg("config");
        let output = command.envs(variables.iter().map(|name| (name, home.path("xdg")))).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(config(&[]).starts_with("# File: none, as there is no home folder"));
    let followed = config(&["XDG_CONFIG_HOME", "XDG_DATA_HOME"]);
    assert!(followed.contains("target = 77") && followed.contains("xdg/arcade\n"), "{followed}");
}

#[test]
fn the_xdg_variables_overrule_the_usual_folders_on_every_system() {
    let home = Home::new("");
    home.write("settings/arcade/config.toml", "[pig]\ntarget = 77");
    let folders =
        [("XDG_CONFIG_HOME", home.path("settings")), ("XDG_DATA_HOME", home.path("kept"))];
    let output = Command::new(BINARY).arg("config").envs(folders).output().unwrap();
    let shown = String::from_utf8(output.stdout).unwrap();
    let data = format!("# Data: {}\n", home.path("kept").join("arcade").display());
    assert!(shown.contains("target = 77") && shown.contains(&data), "{shown}");
}
