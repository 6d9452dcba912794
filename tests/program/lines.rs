//! The line mode, through pipes.

use crate::home::{BINARY, Home};

/// What a run says, which must be lines of text and nothing else.
#[track_caller]
fn conversation(home: &Home, arguments: &str, input: &str) -> String {
    let output = home.run(&format!("--plain --seed 1 {arguments}"), input);
    assert!(output.succeeded && output.err.is_empty(), "{}", output.err);
    assert!(
        !output.out.contains(|each: char| each.is_control() && each != '\n'),
        "{:?}",
        output.out
    );
    output.out
}

#[test]
fn a_script_is_answered_line_by_line_and_its_game_goes_on_in_the_next_run() {
    let home = Home::new("");
    let said = conversation(&home, "othello --black human --white human", "f5\r\nd6\nscore");
    let ending = "White plays d6 and flips d5. Black 3, White 3. Black to move.\n\
                  Black 3, White 3.\nYour game is saved.\n";
    assert!(said.ends_with(ending), "{said}");
    let said = conversation(&home, "othello --continue", "history\nquit\nc5\n");
    assert!(said.ends_with("f5, d6.\nYour game is saved.\n"), "{said}");
}

#[test]
fn othello_is_played_to_its_end_and_rated() {
    let home = Home::new("othello.table_megabytes = 1");
    let squares =
        ('1'..='8').flat_map(|row| ('a'..='h').map(move |column| format!("{column}{row}\n")));
    let said =
        conversation(&home, "othello --opponent duckling", &squares.collect::<String>().repeat(40));
    assert!(said.contains("Your rating: ") && said.contains("Accuracy "), "{said}");
    assert!(home.run("stats", "").out.contains("1 game finished"));
}

#[test]
fn pig_is_played_to_its_end() {
    let home = Home::new("pig.target = 30");
    let said = conversation(&home, "", &format!("pig\n{}", "roll\nroll\nhold\n".repeat(60)));
    assert!(said.contains(" won, with "), "{said}");
    assert!(home.run("stats", "").out.contains("1 game finished"));
}

#[test]
fn both_games_of_craps_are_played_to_their_end() {
    let said =
        conversation(&Home::new(""), "", &format!("craps\n10\n{}", "all\nroll\n".repeat(300)));
    assert!(said.contains("Out of money"), "{said}");
    let said = conversation(&Home::new(""), "", "casino\nfield 5\nroll\ncash out\nyes\n");
    assert!(said.contains("Cashed out with "), "{said}");
}

#[test]
fn the_setting_or_a_dumb_terminal_gives_it_too() {
    assert!(
        Home::new("display.plain = true").run("", "").out.starts_with("Arcade menu.\n1. Othello")
    );
    let home = Home::new("");
    let mut command = assert_cmd::Command::new(BINARY);
    let output =
        command.current_dir(home.path("")).args(Home::arguments("")).env("TERM", "dumb").output();
    assert!(output.unwrap().stdout.starts_with(b"Arcade menu.\n"));
}

#[test]
fn the_help_names_it_in_its_first_lines() {
    assert!(
        Home::new("").run("--help", "").out.lines().take(2).any(|line| line.contains("--plain"))
    );
}

#[cfg(unix)]
#[test]
fn a_game_goes_from_the_line_mode_to_the_screen_and_back() {
    let home = Home::new(crate::pty::NO_ANIMATION);
    conversation(&home, "othello --black human --white human", "f5\n");
    let mut screen = crate::pty::Pty::start(&home, "othello --continue");
    assert!(screen.see("played f5").press("/d6\r").see("played d6").press("q").ends());
    assert!(conversation(&home, "othello --continue", "history\n").contains("f5, d6."));
}
