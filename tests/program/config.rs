use crate::home::Home;

#[test]
fn a_mistake_is_named_with_the_file_the_key_and_what_is_allowed() {
    for (config, named) in [
        ("[othello]\nlevle = 3", &["othello.levle", "did you mean \"level\""][..]),
        ("[othello]\nlevel = 11", &["othello.level", "1 to 10"]),
        ("[display]\nanimation = \"brisk\"", &["display.animation", "none, fast, normal, slow"]),
        ("[display]\nmouse = \"maybe\"", &["display.mouse", "true or false"]),
        ("[display]\ntheme = \"neon\"", &["display.theme", "felt"]),
        ("[display]\ndice_file = \"nowhere.txt\"", &["display.dice_file", "nowhere.txt"]),
        ("[pig]\nplayers = [\"human\"]", &["pig.players", "two to six"]),
        ("[craps.house]\nminimum = 50000", &["craps.house", "above the maximum"]),
        ("[keys]\nhint = \"z\"\nundo = \"z\"", &["keys", "\"z\" is bound to both undo and hint"]),
        ("[keys]\nhint = \"ctrl-c\"", &["keys.hint", "other than c"]),
        ("\n[display]\ntheme = felt", &["line 3", "theme = felt"]),
    ] {
        Home::new(config).run("", "").assert_refused(&[&["config.toml"], named].concat());
    }
}

#[test]
fn a_file_as_windows_saves_it_reads_like_a_clean_one() {
    let home = Home::new(
        "\u{feff}[display]\r\ntheme = \"Paper\"\r\nanimation = \"NONE\"\r\n[pig]\r\ntarget = 50\r\n",
    );
    let printed = home.run("config", "").out;
    assert!(
        printed.contains("config.toml")
            && printed.contains("target = 50")
            && printed.contains("level = \"auto\""),
        "{printed}"
    );
    assert!(
        Home::new(printed).run("config", "").succeeded,
        "what is printed is itself a config file"
    );
}

#[test]
fn a_players_theme_and_dice_are_checked() {
    let home = Home::new("[display]\ntheme = \"mine\"\ndice_file = \"dice.txt\"");
    home.write("themes/mine.toml", "felt = \"green\"");
    home.run("config", "").assert_refused(&["mine.toml", "felt", "#1f7a4a"]);
    home.write("themes/mine.toml", "felt = \"#004400\"");
    home.write("dice.txt", "1\n\n2\n\n3");
    home.run("config", "").assert_refused(&["dice.txt", "3 faces"]);
    home.write("dice.txt", "1\r\n\r\n2\r\n\r\n3\r\n\r\n4\r\n\r\n5\r\n\r\n6");
    assert!(home.run("config", "").succeeded);
}

#[test]
fn a_file_in_another_encoding_is_refused_with_its_line() {
    let latin = b"\n# caf\xe9\n";
    Home::new(latin).run("config", "").assert_refused(&["config.toml", "line 2", "as UTF-8"]);
    for (setting, file) in
        [("theme = 'mine'", "themes/mine.toml"), ("dice_file = 'd.txt'", "d.txt")]
    {
        let home = Home::new(format!("display.{setting}"));
        home.write(file, latin);
        home.run("config", "").assert_refused(&["line 2", "as UTF-8"]);
    }
}
