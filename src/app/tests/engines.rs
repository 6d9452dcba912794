//! External engines as opponents and second opinions. Each is a shell script that plays d6 or f5.

use super::*;

fn with_engine(action: &str, more: &str) -> Player {
    let script = format!(
        "while read word side; do case $word in genmove) {action};; *) echo =;; esac; done"
    );
    let engines = format!(
        "othello.engines = [{{ name = 'toy', protocol = 'gtp', command = ['sh', '-c', {script:?}] }}]"
    );
    Player::with_config_folder(&format!("{NO_ANIMATION}{engines}\n{more}"), FULL)
}

#[test]
fn an_engine_is_chosen_on_the_set_up_page_and_a_game_outlasts_its_failure() {
    let mut player = with_engine("echo = d6", "othello.clock = 1");
    player.press("l >Opponent h").sees("‹ toy ›").press("enter").play("f5 c3");
    player
        .sees("The engine toy answered \"d6\", which is not a legal move")
        .sees("any key tries again");
    assert!(!player.screen().contains("thinking"));
    assert_eq!(player.settle().othello_moves(), "f5d6c3");
    assert_eq!(player.result_count(), 0, "its clock stands");

    let mut later = player.restart();
    later.sees("vs toy").press("enter").sees("The engine toy").press("e y").sees("Not rated");
    assert_eq!(later.stats()["othello"]["opponents"], serde_json::json!({}));
}

#[test]
fn no_file_but_the_config_can_name_a_program() {
    let choices = "version = 3\n[choices.\"othello.engine\"]\nchosen = 'x'\nover = ''\n\
        [choices.\"othello.engines\"]\nchosen = [{ name = 'x', protocol = 'gtp', command = ['true'] }]\nover = []";
    let write = |data: DataDir| std::fs::write(data.0.join("last-setup.toml"), choices).unwrap();
    let mut player = Player::new(NO_ANIMATION).restart_after(write);
    player.press("enter").play("f5").sees("The engine x is not in your config file");
}

#[test]
fn a_second_opinion_follows_the_board() {
    let mut player = with_engine("[ $side = black ] && echo = f5 || echo = d6", "");
    player.press("l @Analysis 2").sees("toy plays f5").play("f5").sees("toy plays d6");
    player.play("d6").sees("toy has no answer").sees("not a legal move");
    assert!(!player.press("2").screen().contains("toy"));
}
