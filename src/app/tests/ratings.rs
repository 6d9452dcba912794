//! The ladder and the rating, as a player meets them.

use std::fs;

use super::guests::OTHELLO;
use super::*;
use crate::ai::othello::{Ending, Rating};
use crate::records::othello::Format;

const WIPEOUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

fn newcomer(config: &str) -> Player {
    Player::new(&format!("{NO_ANIMATION}{config}"))
}

fn history(games: &[(Opponent, Ending)]) -> RatingHistory {
    let mut history = RatingHistory::default();
    for &(opponent, ending) in games {
        history.add(opponent, ending, christmas());
    }
    history
}

/// An arcade whose results have one win over level 5, as the first release wrote it.
fn with_an_old_win() -> (Player, RatingHistory) {
    let moves = format!("{:?}", WIPEOUT.split(' ').collect::<Vec<_>>());
    let result = format!(
        "version = 1\nfinished = '2026-12-24T12:00:00Z'\ngame = 'othello'\nmoves = {moves}\n\
         start = '---------------------------OX------XO--------------------------- X'\n\
         undone = []\nseats = ['human', 'computer']\nnames = ['You', 'Club']\nlevel = '5'\n\
         seed = 1\nassisted = false\n"
    );
    let player = newcomer("").restart_after(|data| {
        fs::create_dir_all(data.results()).unwrap();
        fs::write(data.results().join("0000000000000001.toml"), result).unwrap();
    });
    (player, history(&[("5".parse().unwrap(), Ending::PlayedOut(64))]))
}

impl Player {
    fn opponent(&self) -> Opponent {
        self.app.session().play::<OthelloPlay>().opponent().unwrap()
    }

    fn make_moves(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            let position = self.settle().app.session().play::<OthelloPlay>().game().position();
            self.play(&position.legal_moves().iter().next().unwrap().to_string());
        }
        self.settle()
    }

    fn rating_of(&self, name: &str) -> Option<Rating> {
        self.stats()["people"][name]["rating"].as_f64().map(Rating::nearest)
    }
}

#[test]
fn a_newcomer_who_gives_up_is_rated_and_offered_somebody_weaker() {
    let first = RatingHistory::default().even_opponent();
    let after = history(&[(first, Ending::LostUnfinished)]);
    let mut player = newcomer("");
    player.sees(&shown(first)).press("enter").sees(&format!("White, rated {}", first.rating()));
    player.make_moves(2).press("e").does_not_see("rated loss").press("n");
    player.make_moves(1).press("e").sees("rated loss").press("y");
    player.sees(&format!("Your rating: {}, ", after.latest().rating)).sees("Provisional");
    assert_eq!(player.rating_of("You"), Some(after.latest().rating));

    player.wait(1000).press("enter");
    assert!(player.opponent() < first || first == Opponent::WEAKEST);
    player.restart().sees(&shown(after.even_opponent()));
}

#[test]
fn the_result_offers_an_even_game_and_then_a_rematch_and_neither_changes_the_setting() {
    let mut player = newcomer("othello.level = 5");
    let even = RatingHistory::default().even_opponent();
    player
        .press("enter")
        .does_not_see("Unrated")
        .press("i")
        .make_moves(3)
        .sees("Unrated")
        .press("e")
        .does_not_see("rated loss")
        .press("y");
    player.sees("Not rated: played with help.").sees(&format!("▸ Play {} ◂", shown(even)));
    player.press("@Play_").settle();
    assert_eq!(player.opponent(), even);
    player.press("e y").sees(&format!("Play {even} again")).does_not_see("Rematch");
    player.press("esc").sees(&shown("5".parse().unwrap()));
    assert_eq!(player.rating_of("You"), None);
}

#[test]
fn replacing_a_game_is_a_rated_loss_once_it_has_had_a_few_moves() {
    let mut player = newcomer("");
    player.press("enter").make_moves(2).press("esc >Othello enter").sees("deletes it").press("y");
    assert_eq!(player.result_count(), 0);
    let lost = history(&[(player.make_moves(3).opponent(), Ending::LostUnfinished)]);
    let mut later = player.restart();
    later.press(">Othello enter").sees("rated loss").press("y");
    assert_eq!(later.opponent(), lost.even_opponent());
    later.press("esc").sees(&shown(lost.even_opponent()));
    assert_eq!(later.rating_of("You"), Some(lost.latest().rating));
}

#[test]
fn an_old_result_counts_and_its_rating_follows_a_new_name_until_the_results_are_reset() {
    let (mut player, history) = with_an_old_win();
    let even = history.even_opponent();
    assert_ne!(even, RatingHistory::default().even_opponent());
    assert_eq!(player.stats()["othello"]["suggested_opponent"], even.name());
    player.press(">Results enter").sees(&format!("Your rating: {}", history.latest().rating));
    player.sees("our own scale").press("esc >Othello l @Learn").sees(&shown(even)).press("esc esc");

    player.press(">Settings enter @Your_name").paste("Ada").press("enter esc").sees(&shown(even));
    player.press(">Othello enter").make_moves(3).press("e y esc");
    assert_eq!(player.stats()["people"]["Ada"]["rating_history"].as_array().unwrap().len(), 3);
    assert_eq!(player.rating_of("You"), None);

    let reset = default_keys().into_iter().find(|(action, _)| action == "reset").unwrap().1;
    player.press(&format!(">Results enter {reset} y esc"));
    player.sees(&shown(RatingHistory::default().even_opponent()));
}

#[test]
fn a_name_typed_over_you_gets_your_rating_only_if_you_say_that_it_is_yours() {
    for answer in ["y", "n"] {
        let (mut player, yours) = with_an_old_win();
        player.press(">Othello l >Black /").paste("Kid").press("enter");
        player.sees("Is Kid a new name for you?").press(answer).press("enter");
        let history = if answer == "y" { yours.clone() } else { RatingHistory::default() };
        assert_eq!(player.opponent(), history.even_opponent());
        player.make_moves(3).press("e y");
        let kept = if answer == "y" { None } else { Some(yours.latest().rating) };
        assert_eq!(player.rating_of("You"), kept);
    }
}

#[test]
fn two_people_are_both_rated() {
    let mut player = newcomer("players.names = ['Ann', 'Bob']\nothello.white = 'human'");
    player.press("enter").play(WIPEOUT);
    let [ann, bob] = ["Ann", "Bob"].map(|name| player.rating_of(name).unwrap());
    assert!(ann > bob);
    player.sees(&format!("Ann: {ann}, up")).sees(&format!("Bob: {bob}, "));
}

#[test]
fn the_computer_that_takes_a_guests_seat_gives_the_host_an_even_game() {
    let (mut host, history) = with_an_old_win();
    host.press(OTHELLO).give_name().admit(1, 1).drop_out();
    host.press("F c");
    assert_eq!(host.opponent(), history.even_opponent());
}

#[test]
fn a_level_that_was_chosen_over_the_former_default_stays_chosen() {
    let setup = "version = 1\n[choices.\"othello.level\"]\nchosen = 7\nover = 3";
    let level = shown("7".parse().unwrap());
    let mut player = newcomer("")
        .restart_after(|data| fs::write(data.0.join("last-setup.toml"), setup).unwrap());
    player.sees(&level);
    player.restart().sees(&level);
}

#[test]
fn reading_the_ratings_leaves_a_damaged_result_for_the_results_screen_to_report() {
    let mut player = newcomer("").restart_after(|data| {
        fs::create_dir_all(data.results()).unwrap();
        fs::write(data.results().join("0000000000000001.toml"), "version = ").unwrap();
    });
    player.press(">Results enter").sees("set aside");
}

#[test]
fn only_an_opponent_who_is_no_level_needs_format_5_and_records_have_its_rating() {
    for (is_level, version) in [(true, 1), (false, 5)] {
        let opponent = Opponent::all().find(|each| each.level().is_some() == is_level).unwrap();
        let mut player = newcomer(&format!("othello.level = '{opponent}'"));
        player.press("enter").make_moves(1);
        let record = player.saved::<OthelloPlay>().unwrap().record(jiff::civil::date(2026, 12, 25));
        let pgn = record.write(Format::Pgn).unwrap();
        assert!(pgn.contains(&format!("[White \"{opponent}\"]")), "{pgn}");
        assert!(pgn.contains(&format!("[WhiteElo \"{}\"]", opponent.rating())), "{pgn}");
        player.press("e y");
        assert_eq!(player.results::<OthelloResult>()[0].version(), version);
    }
}

#[test]
fn the_samples_of_format_7_open_with_their_engine_and_clocks() {
    let mut player = newcomer("").restart_after(|data| {
        for (folder, sample) in [
            (data.saves(), include_str!("../../../tests/data/format-7/saves/othello.toml")),
            (data.results(), include_str!("../../../tests/data/format-7/results/othello.toml")),
        ] {
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("othello.toml"), sample).unwrap();
        }
    });
    assert_eq!(player.saved::<OthelloPlay>().unwrap().clock_times().len(), 2);
    assert_eq!(player.results::<OthelloResult>()[0].version(), 7);
    player.press("enter").sees("rhino · 5 min");
}

#[test]
fn the_samples_of_format_5_open_even_if_the_ladder_has_lost_their_opponent() {
    let save = include_str!("../../../tests/data/format-5/saves/othello.toml");
    let mut player = newcomer("").restart_after(|data| {
        fs::create_dir_all(data.saves()).unwrap();
        fs::write(data.saves().join("othello.toml"), save.replace("Fox", "Dodo99")).unwrap();
    });
    player.press("enter").sees(&shown(Opponent::nearest(Rating::nearest(1800.0))));
}
