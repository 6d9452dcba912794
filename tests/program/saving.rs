use crate::home::Home;
use crate::others::home_with_format;
use crate::playing::typed;
use crate::pty::Pty;

#[test]
fn games_saved_in_format_1_come_back_whole() {
    let home = home_with_format(1);
    Pty::start(&home, "othello --continue")
        .see("Ada")
        .see("1. f5   d6")
        .press("U")
        .see("2. c3   d3");
    Pty::start(&home, "pig --continue")
        .see("First to 50")
        .see("Turn total 10, from 4 6")
        .see("banked 8");
    Pty::start(&home, "craps --continue").see("Bankroll $448   On the table $52").see("ON 6");
}

#[test]
fn a_game_survives_a_hangup_and_is_not_replaced_unasked() {
    let home = Home::new("");
    assert!(
        Pty::start(&home, "othello --white human")
            .see("to move")
            .press(&typed("f5 d6 c3"))
            .see("2. c3")
            .signal("HUP")
            .ends()
    );
    let mut pty = Pty::start(&home, "othello --level 1");
    pty.see("replaces your unfinished game")
        .press("n")
        .see("Continue Othello")
        .press("\r")
        .see("2. c3");
}

#[test]
fn a_damaged_or_impossible_save_is_set_aside_and_a_newer_one_left_alone() {
    let home = home_with_format(1);
    let impossible = home.read("data/saves/othello.toml").replace("d6", "a1");
    home.write("data/saves/othello.toml", &impossible);
    home.write("data/saves/craps.toml", "version = ");
    home.write("data/saves/craps.toml.damaged-1", "older damage");
    home.write("data/saves/pig.toml", "version = 2");
    let mut pty = Pty::start(&home, "pig");
    pty.see("othello.toml.damaged-1")
        .see("craps.toml.damaged-2")
        .see("newer version")
        .press("\r\rr")
        .see("Not saved");
    assert!(pty.press("q").ends());
    let kept = ["othello.toml.damaged-1", "craps.toml.damaged-1", "pig.toml"]
        .map(|name| home.read(&format!("data/saves/{name}")));
    assert_eq!(kept, [&impossible, "older damage", "version = 2"]);
}

#[test]
fn play_goes_on_with_a_warning_when_nothing_can_be_written() {
    let home = Home::new("");
    home.write("data", "a file where the folder should be");
    Pty::start(&home, "othello --white human")
        .see("to move")
        .press("\r")
        .see("Not saved")
        .press(&typed("c3"))
        .see("1. d3   c3");
}

#[test]
fn two_arcades_keep_each_others_results_until_a_reset() {
    let home = Home::new("");
    let mut arcades = [(); 2].map(|()| Pty::start(&home, "othello --white human"));
    for pty in &mut arcades {
        pty.see("to move");
    }
    for pty in &mut arcades {
        pty.press(&typed("d3 c3 b3 d2 e1 d6 d7 e3 f4"));
    }
    assert!(arcades.iter_mut().all(|pty| pty.see("13-0").press("q").ends()));
    let mut pty = Pty::start(&home, "");
    pty.see("Settings")
        .press("jjj\r")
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
            .see("Settings")
            .press("kk\r")
            .see("Preview")
            .press("l")
            .see("midnight")
            .press("q")
            .ends()
    );
    assert_eq!(home.read("config.toml"), "# mine\r\n[display]\r\ntheme = \"midnight\" # green\r\n");
}
