use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::coach::Report;
use super::outlook::{Forecaster, Outlook};
use super::*;
use crate::ai::Cancel;
use crate::ai::pig::Solution;
use crate::rules::dice::Die;
use crate::rules::pig::{Game, Move, Outcome, Rules, Situation, Target, Throw, Variant};

const OWN: &str = "mine: rolls >= 3 or (turn + lead > 12 and opponent < 30)";

fn to(variant: Variant, target: u16) -> Rules {
    Rules::new(variant, Target::new(target).unwrap()).unwrap()
}

fn strategies() -> Vec<Strategy> {
    ["optimal", "keep-pace", "hold-at-12", "roll-2-times", "hunch", "daredevil", OWN]
        .map(|name| name.parse().unwrap())
        .to_vec()
}

/// A game for two after some throws, such as `34 h 11`.
fn game_after(rules: Rules, plays: &str) -> (Game, Outcome) {
    let mut game = Game::new(2, rules, 0).unwrap();
    let mut last = Outcome::Added(0);
    for word in plays.split(' ') {
        let dice: Option<Vec<Die>> =
            word.bytes().map(|digit| Die::new(digit.wrapping_sub(b'0'))).collect();
        last = game
            .play(dice.map_or(Move::Hold, |dice| Move::Roll(Throw::new(&dice).unwrap())))
            .unwrap();
    }
    (game, last)
}

#[test]
fn each_variant_scores_by_its_own_rules() {
    let after = |variant, plays| {
        let (game, outcome) = game_after(to(variant, 50), plays);
        (game.scores()[0], game.current(), outcome)
    };
    assert_eq!(after(Variant::TwoDice, "34 h 12 66 15"), (7, 1, Outcome::Lost(12)));
    assert_eq!(after(Variant::TwoDice, "34 h 12 66 11"), (0, 1, Outcome::Lost(12)));
    assert_eq!(after(Variant::BigPig, "34 11 22"), (0, 0, Outcome::Added(40)));
    assert_eq!(after(Variant::BigPig, "11 11"), (50, 0, Outcome::Won));
    assert_eq!(after(Variant::Hog, "23456"), (20, 1, Outcome::Banked(20)));
    assert_eq!(after(Variant::Hog, "23451"), (0, 1, Outcome::Lost(0)));
}

#[test]
fn played_games_agree_with_the_exact_duels_and_nobody_beats_the_perfect_player() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(16);
    for &variant in Variant::ALL {
        let forecaster = Forecaster::new(Solution::solved(to(variant, 40)));
        let solution = forecaster.solution.as_ref();
        let players = strategies();
        let duels =
            duel::table(&players, solution.rules(), Some(solution), &Cancel::default()).unwrap();
        let start = Game::new(2, solution.rules(), 0).unwrap();
        assert!(
            (duels[0][0].first - Outlook::of(&start, &forecaster).chances()[0]).abs() < 1e-9,
            "{variant}"
        );
        for (index, rival) in players.iter().enumerate().skip(1) {
            assert!(duels[0][index].overall() > 0.5 - 1e-9, "{variant} {rival}");
            let pair = [players[2].clone(), rival.clone()];
            let games = (0..3000).map(|_| {
                lab::play_out(&pair, 1, solution.rules(), Some(solution), &mut rng).unwrap()
            });
            let share = games.filter(|played| played.winner == 0).count() as f64 / 3000.0;
            assert!((share - duels[2][index].second).abs() < 0.03, "{variant} {rival}: {share}");
        }
    }
}

#[test]
fn in_every_variant_the_perfect_player_makes_no_mistake_and_all_chances_add_up() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for &variant in Variant::ALL {
        let forecaster = Forecaster::new(Solution::solved(to(variant, 60)));
        let solution = forecaster.solution.as_ref();
        for players in [2, 4] {
            let start = Game::new(players, solution.rules(), 0).unwrap();
            let (mut game, mut moves) = (start.clone(), Vec::new());
            while game.winner().is_none() {
                let strategy =
                    if game.current() == 0 { Strategy::Optimal } else { Strategy::Hunch };
                moves.push(
                    strategy.decide(&game, Some(solution), &mut rng).unwrap().carried_out(&mut rng),
                );
                game.play(moves[moves.len() - 1]).unwrap();
            }
            let reports: Vec<Report> = (0..players)
                .map(|player| Report::new(start.clone(), &moves, player, &forecaster))
                .collect();
            let sum_at =
                |step: usize| reports.iter().map(|report| report.chances[step]).sum::<f64>();
            assert!((0..=moves.len()).all(|step| (sum_at(step) - 1.0).abs() < 1e-9), "{variant}");
            assert!(players > 2 || reports[0].mistakes.is_empty(), "{variant}");
        }
    }
}

#[test]
fn the_coach_weighs_the_stake_against_the_gain_and_then_the_race() {
    let said = |variant, plays: &str| {
        let rules = to(variant, 100);
        let forecaster = Forecaster::new(Solution::solved(rules));
        let (game, _) = game_after(rules, plays);
        reason::reason(&game, &Outlook::of(&game, &forecaster))
    };
    assert_eq!(
        said(Variant::Classic, "6 5"),
        "A roll loses 11 (1 time in 6) or gains about 4 (5 times in 6). That pays on average: roll."
    );
    assert_eq!(
        said(Variant::Classic, "1 6 6 6 6 6 6 6 6 6 6 h 6 6 6 6"),
        "A roll loses 24 (1 time in 6) or gains about 4 (5 times in 6). That loses on average, but you are 60 behind: roll."
    );
    assert!(
        said(Variant::Classic, "6 6 6 6 6 6 6 6 6 6 h 1 6 6 6")
            .ends_with("but holding puts you 78 ahead: hold.")
    );
    assert!(said(Variant::TwoDice, "66 h 12 66 66").starts_with(
        "A roll loses 24 (11 times in 36) and your 12 (1 in 36), or gains about 8 (25 times in 36)."
    ));
    assert!(said(Variant::Hog, "6666666666 1 666666 1").ends_with("but you need only 4 more."));
}

#[test]
fn every_variant_agrees_with_the_reference_states() {
    let states = include_str!("../../../../tests/data/pig/variant-states.csv");
    for &variant in &Variant::ALL[1..] {
        let solution = Solution::solved(to(variant, 100));
        let rows = states.lines().map(|row| row.split(',').collect::<Vec<_>>());
        let rows: Vec<_> = rows.filter(|row| row[0] == variant.to_string()).collect();
        assert_eq!(rows.len(), 66);
        for row in rows {
            let [score, opponent, turn_total] =
                [1, 2, 3].map(|column| row[column].parse().unwrap());
            let advice = solution.advise(Situation { score, opponent, turn_total });
            assert!(
                (advice.win_probability() - row[6].parse::<f64>().unwrap()).abs() < 1e-8,
                "{row:?}"
            );
            if variant == Variant::Hog {
                assert_eq!(solution.best_throw(score, opponent).0.to_string(), row[5], "{row:?}");
            } else {
                assert_eq!(advice.action().to_string(), row[4], "{row:?}");
            }
        }
    }
}

#[test]
fn duels_are_exact() {
    let chances = |player: &str, rival: &str, target| {
        let players = [player, rival].map(|name| name.parse().unwrap());
        let duel =
            duels(&players, to(Variant::Classic, target), None, &Cancel::default()).unwrap()[0][1];
        [duel.first, duel.second]
    };
    let assert_close = |actual: f64, expected: f64| {
        assert!((actual - expected).abs() < 1e-8, "{actual} is not {expected}");
    };
    for (rival, expected) in [
        ("hold-at-20", [0.571_498_430, 0.508_342_065]),
        ("Keep-Pace", [0.535_052_737, 0.474_166_667]),
        ("daredevil", [0.888_116_061, 0.879_059_957]),
    ] {
        let [first, second] = chances("optimal", rival, 100);
        assert_close(first, expected[0]);
        assert_close(second, expected[1]);
    }
    assert_close(chances("hunch", "hold-at-7", 40)[0] + chances("hold-at-7", "hunch", 40)[1], 1.0);
    // Here a turn almost never scores, and a careless formula divides by nearly nothing.
    assert!((chances("daredevil", "daredevil", 300)[0] - 0.5).abs() < 1e-6);
}

fn player(typed: &str) -> Strategy {
    typed.parse().unwrap()
}

#[test]
fn a_turn_has_its_exact_scores() {
    let turn = |name| TurnScores::first(&player(name), Rules::default(), None);
    let chances: Vec<(usize, i64)> = turn("hold-at-20")
        .chances()
        .map(|(points, chance)| (points, (1e4 * chance).round() as i64))
        .collect();
    assert_eq!(
        chances,
        [(0, 6245), (20, 997), (21, 950), (22, 742), (23, 542), (24, 352), (25, 172)]
    );
    assert!((turn("hold-at-20").mean() - 8.141_79).abs() < 1e-5);
    assert!((turn("hold-at-21").mean() - turn("hold-at-20").mean()).abs() < 1e-12);
    assert!((turn("roll-2-times").mean() - 8.0 * 25.0 / 36.0).abs() < 1e-12);
    assert_eq!(turn("daredevil").chances().map(|(points, _)| points).max(), Some(105));
}

#[test]
fn a_rule_that_says_what_a_built_in_player_does_is_that_player() {
    for (rule, built_in) in [
        ("a: hold when turn total >= 12", "hold-at-12"),
        ("b: not (rolls < 2)", "roll-2-times"),
        ("c: 12 <= turn or rolls > 200 or opponent - score > 999", "hold-at-12"),
        ("d: needed < 0", "daredevil"),
    ] {
        let players = [player(rule), player(built_in), Strategy::KeepPace];
        let table = duels(&players, to(Variant::Classic, 40), None, &Cancel::default()).unwrap();
        assert!((table[0][2].first - table[1][2].first).abs() < 1e-12, "{rule}");
    }
}

#[test]
fn a_bad_rule_is_refused_with_its_cause() {
    for (rule, cause) in [
        ("a: turn 20", "compares nothing"),
        ("a: trun > 20", "did you mean \"turn\""),
        ("a: turn > oponent", "did you mean \"opponent\""),
        ("a: turn > 2.5", "a whole number"),
        ("optimal: turn > 2", "already a player"),
        ("=cmd: turn > 2", "letters, digits"),
    ] {
        let error = rule.parse::<Strategy>().unwrap_err().to_string();
        assert!(error.contains(cause), "{rule}: {error}");
    }
}

#[test]
fn the_fair_head_start_goes_to_the_weaker_player_and_evens_the_game() {
    let solution = Solution::solved(Rules::default());
    let matchup =
        |pair: [&str; 2]| Matchup::new(&pair.map(player), &solution, &Cancel::default()).unwrap();
    assert_eq!(matchup(["optimal", "optimal"]).fair_start(|duel| duel.first), [0, 4]);
    assert_eq!(matchup(["hunch", "hunch"]).fair_start(Duel::overall), [0, 0]);
    let uneven = matchup(["hold-at-5", "optimal"]);
    let [weaker, stronger] = uneven.fair_start(Duel::overall);
    assert!(weaker > 20 && stronger == 0, "{weaker}");
    assert!((uneven.duel([weaker, 0]).overall() - 0.5).abs() < 0.01);
}
