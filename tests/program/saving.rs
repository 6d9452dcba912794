use crate::home::Home;
use crate::others::home_with_format;
use crate::playing::typed;
use crate::pty::{Pty, command};

#[test]
fn games_saved_in_each_format_come_back_whole() {
    for version in [1, 2] {
        come_back_whole(&home_with_format(version));
    }
}

fn come_back_whole(home: &Home) {
    Pty::start(home, "othello --continue")
        .see("Ada")
        .see("1 f5  2 d6")
        .press("U")
        .see("3 c3  4 d3");
    Pty::start(home, "pig --continue").see("First to 50").see("+ 10").see("banked 8");
    Pty::start(home, "craps --continue").see("Bankroll $448   On the table $52").see("wins if 6");
}

#[test]
fn a_game_survives_a_hangup_and_is_not_replaced_unasked() {
    let home = Home::new("");
    assert!(
        Pty::start(&home, "othello --white human")
            .see("Your move")
            .press(&typed("f5 d6 c3"))
            .see("3 c3")
            .signal("HUP")
            .ends()
    );
    let mut pty = Pty::start(&home, "othello --level 1");
    pty.see("Replace it?").press("n").see("Continue Othello").press("\r").see("3 c3");
}

#[test]
fn a_damaged_or_impossible_save_is_set_aside_and_a_newer_one_left_alone() {
    let home = home_with_format(1);
    let impossible = home.read("data/saves/othello.toml").replace("d6", "a1");
    home.write("data/saves/othello.toml", &impossible);
    home.write("data/saves/craps.toml", "version = ");
    home.write("data/saves/craps.toml.damaged-1", "older damage");
    home.write("data/saves/pig.toml", "version = 99");
    let mut pty = Pty::start(&home, "pig");
    pty.see("othello.toml.damaged-1")
        .see("craps.toml.damaged-2")
        .see("newer version")
        .press("\r\rr")
        .see("First to 100");
    assert!(pty.press("q").ends());
    let kept = ["othello.toml.damaged-1", "craps.toml.damaged-1", "pig.toml"]
        .map(|name| home.read(&format!("data/saves/{name}")));
    assert_eq!(kept, [&impossible, "older damage", "version = 99"]);
    assert!(home.read("data/saves/pig-2.toml").contains("game = \"pig\""));
}

#[test]
fn play_goes_on_with_a_warning_when_nothing_can_be_written_and_the_exit_says_so() {
    let home = Home::new("");
    home.write("data", "a file where the folder should be");
    let mut pty = Pty::start(&home, "othello --white human");
    pty.see("Your move").press("\r").see("not saved").press(&typed("c3")).see("1 d3  2 c3");
    assert!(!pty.press("q").ends());
    assert!(pty.screen().contains("arcade: Game not saved"), "{}", pty.screen());
}

#[test]
fn a_pipe_in_place_of_a_file_is_named_and_never_waited_for() {
    let home = home_with_format(1);
    for name in ["data/saves/pig.toml", "data/results/pig.toml"] {
        std::fs::remove_file(home.path(name)).unwrap();
        assert!(
            std::process::Command::new("mkfifo").arg(home.path(name)).status().unwrap().success()
        );
    }
    Pty::start(&home, "").see("pig.toml cannot be read");
    home.run("stats", "").assert_refused(&["pig.toml", "not a regular file"]);
}

#[test]
fn a_failed_export_leaves_no_file() {
    let home = Home::new("");
    let mut limited = command(&home, "othello --white human", &[]);
    let shell = ["/bin/sh", "-c", "ulimit -f 0; exec \"$@\"", "sh"];
    limited.get_argv_mut().splice(0..0, shell.map(Into::into));
    let mut pty = Pty::spawn(limited);
    pty.see("Your move").press("sgame.pgn\r").see("Not saved").see_wrapped("file too large");
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1, "only the config file");
}

#[test]
fn a_config_link_with_no_file_behind_it_stays_a_link() {
    let home = Home::new("");
    home.write("dotfiles/other", "");
    home.write("arcade/other", "");
    std::os::unix::fs::symlink("../dotfiles/arcade.toml", home.path("arcade/config.toml")).unwrap();
    let folder = home.path("");
    let mut usual = command(&home, "", &[("XDG_CONFIG_HOME", folder.to_str().unwrap())]);
    usual.get_argv_mut().drain(1..3);
    assert!(Pty::spawn(usual).choose("Settings").press("\rl").see("midnight").press("q").ends());
    assert!(home.path("arcade/config.toml").is_symlink());
    assert!(home.read("dotfiles/arcade.toml").contains("midnight"));
}

#[test]
fn two_arcades_keep_each_others_results_until_a_reset() {
    let home = Home::new("");
    let mut arcades = [(); 2].map(|()| Pty::start(&home, "othello --white human"));
    for pty in &mut arcades {
        pty.see("Your move");
    }
    for pty in &mut arcades {
        pty.press(&typed("d3 c3 b3 d2 e1 d6 d7 e3 f4"));
    }
    assert!(arcades.iter_mut().all(|pty| pty.see("13-0").press("q").ends()));
    let mut pty = Pty::start(&home, "");
    pty.choose("Results")
        .press("\r")
        .see("2 games finished")
        .press("x")
        .see("for good")
        .press("y")
        .see("0 games finished");
}

#[test]
fn the_settings_screen_writes_the_file_and_keeps_its_comments() {
    let home = Home::new("# mine\r\n[display]\r\ntheme = \"felt\" # green\r\n");
    assert!(
        Pty::start(&home, "")
            .choose("Settings")
            .press("\r")
            .see("ASCII only")
            .press("l")
            .see("midnight")
            .press("q")
            .ends()
    );
    assert_eq!(home.read("config.toml"), "# mine\r\n[display]\r\ntheme = \"midnight\" # green\r\n");
}
