//! Pig with no screen.

use super::ai::Strategy;
use super::play::{Command, Match, PigPlay, computer_seat};
use super::result::PigResult;
use super::settings::PigSettings;
use crate::rules::pig::{Decision, Rules, Target, Variant};
use crate::session::save::Stored;
use crate::session::stats::Stats;
use crate::session::testing::Headless;
use crate::session::{Seat, SeatId, Session};

fn ann_against_optimal(variant: Variant, games: u8) -> PigPlay {
    let seats = vec![Seat::person("Ann".into()), computer_seat(Strategy::Optimal, &[])];
    let rules = Rules::new(variant, Target::new(30).unwrap()).unwrap();
    PigPlay::new(seats, rules, SeatId::FIRST, Match::of(games)).unwrap()
}

fn started(variant: Variant, games: u8) -> Headless {
    let mut arcade = Headless::new::<PigPlay>("");
    arcade.start(ann_against_optimal(variant, games));
    arcade
}

/// Ann never holds. Gives the winner.
fn play_out(arcade: &mut Headless) -> SeatId {
    loop {
        let play = arcade.session.play::<PigPlay>();
        if let Some(winner) = play.winner() {
            return winner;
        }
        let roll = Decision::Roll(*play.game().rules().variant().dice().end());
        arcade.send::<PigPlay>(SeatId::FIRST, Command::Take(roll)).unwrap();
    }
}

#[test]
fn each_variant_is_played_to_a_graded_result() {
    for &variant in Variant::ALL {
        let mut arcade = started(variant, 1);
        let winner = play_out(&mut arcade);
        let results = arcade.results();
        let [(_, result)] = results.of::<PigResult>().collect::<Vec<_>>()[..] else {
            panic!("{variant} has not one result");
        };
        assert_eq!((result.variant, result.assisted), (variant, false));
        assert_eq!(result.players.iter().position(|player| player.won), Some(winner.0));
        assert!(result.players[0].decisions > 0, "{variant}");

        let stats = Stats::new(&results, &arcade.host.result_kinds).json().unwrap();
        let record = &stats["people"]["Ann"]["pig"]["optimal"];
        assert_eq!(record[if winner == SeatId::FIRST { "won" } else { "lost" }], 1);
    }
}

#[test]
fn a_refusal_comes_back_to_whoever_gave_the_command() {
    let mut arcade = started(Variant::Classic, 1);
    let mut refusal = |seat, decision| {
        arcade.send::<PigPlay>(SeatId(seat), Command::Take(decision)).unwrap_err().to_string()
    };
    assert_eq!(refusal(0, Decision::Hold), "there is nothing to hold yet; roll first");
    assert_eq!(refusal(0, Decision::Roll(2)), "Pig has no roll of 2 dice");
    assert_eq!(refusal(1, Decision::Roll(1)), "Ann has the die");
}

#[test]
fn the_next_game_of_a_match_is_saved_as_soon_as_one_ends() {
    let mut arcade = started(Variant::Classic, 3);
    let winner = play_out(&mut arcade);
    let reopened =
        Session::load(&[crate::session::GameType::of::<PigPlay>()], &arcade.host, &mut Vec::new());
    let next = reopened.play::<PigPlay>();
    assert!(reopened.game(PigPlay::KIND).is_unfinished());
    assert_eq!((&next.earlier().winners[..], next.current()), (&[winner][..], SeatId(1)));
    assert_eq!(arcade.results().of::<PigResult>().count(), 1);
}

#[test]
fn the_defaults_match_the_library() {
    let arcade = Headless::new::<PigPlay>("");
    let PigSettings { variant, target, .. } = *PigSettings::of(&arcade.host.config.settings);
    assert_eq!(Rules::new(variant, target), Ok(Rules::default()));
}
