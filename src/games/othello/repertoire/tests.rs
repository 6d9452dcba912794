use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::date;

use super::findings::{Kind, departures, gaps};
use super::memory::Memory;
use super::replies::Replies;
use super::round::Round;
use super::*;
use crate::games::othello::game_list::GameList;
use crate::games::othello::learning::revision::Answer;
use crate::games::othello::study::kept::Origin;
use crate::session::Dice;

const LINES: &str = "[Event \"e\"] f5 d6 (f6 e6 f4 e3) c3 (c5? f4 e3) d3 c4 f4 f6 *";

fn repertoire() -> Arc<Repertoire> {
    let record = GameList::read(LINES.as_bytes()).records.remove(0);
    let study = KeptStudy {
        repertoire: Some(Color::Black),
        ..KeptStudy::of(Origin { file: None, record })
    };
    Arc::new(Repertoire::new(Color::Black, &[(GameId::of_text(""), study)]))
}

fn game(moves: &str) -> Game {
    Game::from_transcript(moves).unwrap()
}

#[test]
fn it_knows_a_position_however_it_lies_and_was_reached_and_leaves_out_own_mistakes() {
    let moves = |line| itertools::join(repertoire().moves(&game(line).position()), " ");
    assert_eq!(moves("f5d6"), "c3");
    assert_eq!(moves("c4e3"), "f6");
    assert_eq!(moves("f5d6c4d3"), "c3");
    assert_eq!(moves("f5d6c4d3c3f4"), "f6");
    assert!(moves("").starts_with("f5 "));
    assert_eq!(repertoire().size(), 6);
}

#[test]
fn replies_come_as_often_as_in_tournaments_or_as_the_chosen_player_plays_them() {
    let diagonals = |replies: Replies| {
        let (repertoire, replies) = (repertoire(), Arc::new(replies));
        let is_diagonal = |&seed: &u64| {
            let mut round =
                Round::new(repertoire.clone(), replies.clone(), None, Dice::seeded(seed));
            round.play("f5".parse().unwrap()).0.unwrap();
            round.reply().unwrap().to_string() == "f6"
        };
        (0..1000).filter(is_diagonal).count() as f64 / 1000.0
    };
    let played = Replies::default().played(&game("f5").position());
    let share = f64::from(played[1].1) / f64::from(played[0].1 + played[1].1);
    assert!((diagonals(Replies::default()) - share).abs() < 0.05);
    let games = ["c4c3", "e6f6", "f5f6", "f5d6", "f5f4"].map(game).into_iter();
    assert!((diagonals(Replies::of_player(games, &repertoire())) - 0.75).abs() < 0.05);
}

#[test]
fn a_missed_move_is_asked_first_and_returns_until_it_is_right_three_times() {
    let (repertoire, mut memory, mut day) = (repertoire(), Memory::default(), date(2027, 1, 1));
    memory.note(Key::of(&game("c4e3").position()), Answer::Missed, day);
    for wait in [3, 7, 100] {
        let due = memory.due(&repertoire, day).next();
        let mut round = Round::new(repertoire.clone(), Arc::default(), due, Dice::seeded(1));
        assert_eq!(round.game().transcript(), "f5d6");
        let (key, answer) = round.play("c3".parse().unwrap()).1.unwrap();
        // Playing it again the same day teaches nothing.
        (0..2).for_each(|_| memory.note(key, answer, day));
        assert_eq!(memory.due(&repertoire, day + (wait - 1).days()).count(), 0);
        day += wait.days();
    }
    assert_eq!(memory, Memory::default());
}

#[test]
fn departures_and_gaps_are_told_as_the_study_lies() {
    let told = |findings: Vec<findings::Finding>| -> Vec<String> {
        let row = |each: &findings::Finding| {
            format!("{} {} {}", each.line.transcript(), each.square, each.games)
        };
        findings.iter().map(row).collect()
    };
    let games = ["f5f4e3", "c4e3f4", "f5d6c5f4", "f5d6c4d3c3f4c5", "f5d6c3"].map(game).into_iter();
    let found = departures(games, &repertoire());
    assert_eq!(found[0].kind, Kind::OwnMove(vec!["c3".parse().unwrap()]));
    assert_eq!(told(found), ["f5d6 c5 2", "f5d6c3d3c4f4 c5 1", "f5 f4 1"]);

    let games = ["f5f4", "f5f4", "f5d6c3g5", "f5d6c3d3"].map(game).into_iter();
    assert_eq!(
        told(gaps(&Replies::of_player(games, &repertoire()), &repertoire())),
        ["f5 f4 2", "f5d6c3 g5 1"]
    );
    let in_tournaments = gaps(&Replies::default(), &repertoire());
    assert!(
        in_tournaments.iter().all(|gap| !repertoire().answers(&gap.line.position(), gap.square))
    );
    assert!(in_tournaments.iter().any(|gap| gap.line == game("f5d6c3d3c4f4f6")));
}
