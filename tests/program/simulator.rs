//! `arcade craps simulate`, against figures that are worked out here without the table's rules.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::home::{Home, Output, run};

#[test]
fn a_seed_gives_the_same_simulation_on_any_number_of_threads() {
    let all = "pass-line pass-odds dont-pass three-point-molly iron-cross place-6-8 martingale"
        .split(' ')
        .map(|name| format!("--strategy {name}"));
    let command = format!(
        "craps simulate {} --sessions 300 --rolls 60 --seed 5 --json",
        all.collect::<Vec<_>>().join(" ")
    );
    let results = run(&format!("{command} --threads 1"), "").json();
    assert_eq!(results.len(), 7);
    assert_eq!(run(&format!("{command} --threads 3"), "").json(), results);
}

#[test]
fn a_players_strategy_loses_its_house_edge() {
    let home = Home::new("");
    home.write("field.toml", "[[bet]]\nname = \"Field\"\namount = 36");
    let result = home.run("craps simulate --strategy field.toml --sessions 4000 --rolls 100 --bankroll 10,000 --seed 1 --json", "").json().remove(0);
    let bound = |side: usize| result["confidence_95_cents"][side].as_f64().unwrap();
    assert_eq!(result["rolls"], 400_000);
    assert!(
        bound(0) < -10_000.0 && -10_000.0 < bound(1) && bound(1) - bound(0) < 3000.0,
        "{result}"
    );

    home.write("bad.toml", "[[bet]]\nname = \"feild\"\namount = 5");
    home.run("craps simulate --strategy bad.toml", "").assert_refused(&[
        "bad.toml",
        "bet #1.name",
        "did you mean \"field\"",
    ]);
}

#[test]
fn a_doubling_strategy_goes_broke_and_a_stop_ends_the_session() {
    let home = Home::new("");
    home.write("stop.toml", "stop_win = 10\nstop_loss = 10\n[[bet]]\nname = \"pass\"\namount = 10");
    let results = home.run("craps simulate --strategy martingale --strategy pass-line --strategy stop.toml --sessions 500 --seed 1 --json", "").json();
    assert!(
        results[0]["chance_broke"].as_f64().unwrap() > 0.2 && results[1]["chance_broke"] == 0.0
    );
    assert_eq!(
        (&results[2]["percentiles_cents"]["5"], &results[2]["percentiles_cents"]["95"]),
        (&(-1000).into(), &1000.into())
    );
}

const ROLLS: u32 = 20;
/// What a dollar bet gains on average, from the come-out to its decision.
const PASS: f64 = -7.0 / 495.0;
const DONT_PASS: f64 = -3.0 / 220.0;

/// Each total of two dice, with its chance.
fn totals() -> impl Iterator<Item = (u8, f64)> {
    (2..=12u8).map(|total| (total, f64::from(6 - total.abs_diff(7)) / 36.0))
}

/// The point after a roll, and whether the pass line has won or lost.
fn pass_line(point: Option<u8>, total: u8) -> (Option<u8>, Option<bool>) {
    match (point, total) {
        (None, 7 | 11) => (None, Some(true)),
        (None, 2 | 3 | 12) | (Some(_), 7) => (None, Some(false)),
        (None, _) => (Some(total), None),
        (Some(point), _) if point == total => (None, Some(true)),
        _ => (point, None),
    }
}

/// The dollars that a pass-line player with $500 stakes on average. `next_stake` has the last
/// stake and whether it won.
fn expected_handle(next_stake: fn(i32, bool) -> i32) -> f64 {
    let mut handle = 0.0;
    let mut states = BTreeMap::from([((None, 500, 10), 1.0)]);
    for _ in 0..ROLLS {
        let mut later = BTreeMap::new();
        for ((point, money, wanted), chance) in states {
            let stake = i32::min(wanted, money);
            if point.is_none() {
                handle += chance * f64::from(stake);
            }
            for (total, likelihood) in totals() {
                let state = match pass_line(point, total) {
                    (point, None) => (point, money, wanted),
                    (point, Some(true)) => (point, money + stake, next_stake(wanted, true)),
                    (point, Some(false)) => (point, money - stake, next_stake(wanted, false)),
                };
                *later.entry(state).or_default() += chance * likelihood;
            }
        }
        states = later;
    }
    handle
}

fn simulate(strategy: &str, flags: &str) -> Output {
    let home = Home::new("");
    home.write("mine.toml", strategy);
    home.run(&format!("craps simulate --strategy mine.toml --seed 1 --json {flags}"), "")
}

/// The mean must be within four standard errors, and those must be small enough to tell.
#[track_caller]
fn assert_mean(result: &Value, dollars: f64, tolerance: f64) {
    let mean = result["mean_net_cents"].as_f64().unwrap() / 100.0;
    let margin = result["confidence_95_cents"][1].as_f64().unwrap() / 100.0 - mean;
    assert!((mean - dollars).abs() < 2.0 * margin, "{mean} is not {dollars}");
    assert!(2.0 * margin < tolerance, "{mean} is known only to {margin}");
}

#[test]
fn short_sessions_on_the_line_lose_their_exact_expectation() {
    let flat = expected_handle(|_, _| 10);
    let doubling = expected_handle(|stake, won| if won { 10 } else { 2 * stake });
    assert!((flat * PASS + 0.94).abs() < 0.005);
    for (strategy, dollars, tolerance) in [
        ("pass-line", flat * PASS, 0.35),
        ("dont-pass", flat * DONT_PASS, 0.35),
        ("martingale", doubling * PASS, 1.2),
    ] {
        let flags = format!("--sessions 100000 --rolls {ROLLS} --seed 1 --json");
        let result = run(&format!("craps simulate --strategy {strategy} {flags}"), "").json();
        assert_mean(&result[0], dollars, tolerance);
    }
}

#[test]
fn each_kind_of_open_bet_ends_at_its_exact_expectation() {
    // Two rolls in three set a point, and only then is there a second roll to bet on.
    let point = 2.0 / 3.0;
    let buy_4 = (3.0 * (20.0 - 0.5) - 6.0 * (10.0 + 0.5)) / 36.0;
    let lay_4 = (6.0 * (5.0 - 0.25) - 3.0 * (10.0 + 0.25)) / 36.0;
    for (bet, rolls, dollars) in [
        ("'pass'", 1, 10.0 * PASS),
        ("'come'", 2, point * 10.0 * PASS),
        ("'dont-come'", 2, point * 10.0 * DONT_PASS),
        ("'put-4'", 2, point * -10.0 / 3.0),
        ("'buy-4'", 2, point * buy_4),
        ("'lay-4'", 1, lay_4),
    ] {
        let strategy = format!("[[bet]]\namount = 10\nname = {bet}");
        let result = simulate(&strategy, &format!("--sessions 100000 --rolls {rolls}")).json();
        assert_mean(&result[0], dollars, 0.15);
    }
}

#[test]
fn a_stop_plays_out_the_bets_that_are_under_way() {
    // The field is decided at once, so every session stops after one roll.
    let strategy = "stop_win = 0.01\nstop_loss = 0.01\n\
        [[bet]]\nname = 'pass'\namount = 10\n[[bet]]\nname = 'field'\namount = 1";
    let result = simulate(strategy, "--sessions 100000").json().remove(0);
    assert_eq!(result["rolls"], 100_000);
    assert_mean(&result, 10.0 * PASS - 1.0 / 36.0, 0.15);
}

#[test]
fn commission_on_an_open_bet_is_no_loss() {
    let strategy = "stop_win = 1\nstop_loss = 1\n[[bet]]\nname = 'buy-4'\namount = 20";
    let result = simulate(strategy, "--sessions 2000").json().remove(0);
    assert_eq!(result["percentiles_cents"]["50"], -2100);
    assert_eq!(result["percentiles_cents"]["75"], 3900);
}

#[test]
fn a_short_progression_still_pays_its_commission() {
    // After a loss, $29 is left for a $40 bet. Losing that too is the only way to go broke.
    let strategy = "stop_win = 1\n[[bet]]\nname = 'buy-4'\namount = 20\nafter_loss = 'double'";
    let result = simulate(strategy, "--sessions 4000 --bankroll 50").json().remove(0);
    assert!((result["chance_broke"].as_f64().unwrap() - 4.0 / 9.0).abs() < 0.03, "{result}");
}

#[test]
fn a_strategy_that_can_never_bet_is_refused_with_its_reason() {
    for (bet, flags, reason) in [
        ("'pass'\nwhen = 'point'", "", "pass can be bet only on a come-out roll"),
        ("'fire'\nwhen = 'point'", "", "fire can be bet only on a come-out roll"),
        ("'all'\nwhen = 'point'", "", "all can be bet only on a come-out roll"),
        ("'come'\nwhen = 'come-out'", "", "come needs a point"),
        ("'put-6'\nwhen = 'come-out'", "", "put-6 needs a point"),
        ("'come'\nmost = 0", "", "most = 0"),
        ("'pass'", "--bankroll 9.99", "pass costs $10, and the bankroll is only $9.99"),
        ("'buy-4'", "--bankroll 10", "buy-4 costs $10.50"),
        ("'come'", "--rolls 1", "a session of one roll"),
        ("'place-6'", "--rolls 1", "a session of one roll"),
        ("'pass-odds'", "", "list the flat bet"),
        ("'come-6'", "", "list the flat bet"),
    ] {
        let output = simulate(&format!("[[bet]]\namount = 10\nname = {bet}"), flags);
        output.assert_refused(&["mine", reason]);
        assert_eq!(output.out, "");
    }
}

#[test]
fn one_idle_bet_among_others_is_named_and_changes_nothing() {
    let pass = "[[bet]]\nname = 'pass'\namount = 10\n";
    let flags = "--sessions 200 --bankroll 25";
    let with_idle = simulate(&format!("{pass}[[bet]]\nname = 'come'\namount = 1\nmost = 0"), flags);
    assert!(with_idle.err.contains("never made: come has most = 0"), "{}", with_idle.err);
    assert_eq!(with_idle.json(), simulate(pass, flags).json());
}

#[test]
fn the_summary_says_what_was_wagered_and_how_far_the_money_fell() {
    // $10 won, $10 and $20 lost, and $40 won on a point; then $10 lost at the seven-out.
    let dice = "3 4\n1 1\n1 2\n2 2\n1 3\n3 3\n3 4\n";
    let summary =
        run("craps simulate --strategy martingale --dice - --json", dice).json().remove(0);
    assert_eq!(summary["mean_wagered_cents"], 9000.0);
    assert_eq!(summary["mean_drawdown_cents"], 3000.0);
    assert_eq!(summary["bets_per_shooter"], 5.0);
    assert_eq!((&summary["ends"]["dice"], &summary["ends"]["broke"]), (&1.into(), &0.into()));

    // The commission is no stake, but the bankroll falls by it.
    let home = Home::new("");
    home.write("buy.toml", "[[bet]]\ncall = 'buy the 4 for 20'");
    let summary = home
        .run("craps simulate --strategy buy.toml --dice - --json", "3 3\n3 4\n")
        .json()
        .remove(0);
    assert_eq!(
        (&summary["mean_wagered_cents"], &summary["mean_drawdown_cents"]),
        (&2000.0.into(), &2100.0.into())
    );
}

#[test]
fn strategies_share_their_bins_and_none_begins_below_the_bankroll() {
    let flags =
        "--strategy martingale --strategy pass-line --bankroll 250 --seed 1 --sessions 2000";
    let summaries = run(&format!("craps simulate {flags} --json"), "").json();
    let column = |summary: &Value, key: &str| -> Vec<i64> {
        summary["histogram"]
            .as_array()
            .unwrap()
            .iter()
            .map(|bar| bar[key].as_i64().unwrap())
            .collect()
    };
    assert_eq!(column(&summaries[0], "from_cents"), column(&summaries[1], "from_cents"));
    assert_eq!(column(&summaries[0], "from_cents")[0], -25_000);
    for summary in &summaries {
        assert_eq!(column(summary, "sessions").iter().sum::<i64>(), 2000);
        let ends = summary["ends"].as_object().unwrap().values().filter_map(Value::as_i64);
        assert_eq!(ends.sum::<i64>(), 2000);
    }
}
