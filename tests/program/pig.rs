//! Pig's commands, for every variant.

use std::collections::BTreeSet;

use crate::home::{Home, run};

#[test]
fn advice_agrees_with_the_reference_for_the_start_and_for_hogs_dice() {
    for (variant, starter_wins) in
        [("two-dice", 0.519_558_894), ("big-pig", 0.535_963_071), ("hog", 0.530_664_925)]
    {
        let advice =
            run(&format!("pig advise 0 0 0 --variant {variant} --json"), "").json().remove(0);
        assert!(
            (advice["win_probability"].as_f64().unwrap() - starter_wins).abs() < 1e-9,
            "{advice}"
        );
        assert_eq!(advice.get("dice").is_some(), variant == "hog");
    }
    assert_eq!(run("pig --variant hog advise 98 0 0", "").out.lines().nth(1), Some("dice: 1"));
}

#[test]
fn a_variants_limits_are_named() {
    run("pig advise 0 0 0 --variant two-dice --target 201", "")
        .assert_refused(&["Two-Dice Pig", "at most 200"]);
    run("pig advise 0 0 5 --variant hog", "").assert_refused(&["one throw"]);
    run("pig duel hunch hunch --variant hug", "").assert_refused(&["two-dice", "hog"]);
    run("pig table roll-0-times", "").assert_refused(&["roll-N-times"]);
}

#[test]
fn a_table_has_the_duels_figures_as_percentages_csv_and_json() {
    let players = "optimal roll-3-times hunch";
    let options = "--variant big-pig --target 50";
    let table = run(&format!("pig table {players} {options} --json"), "").json().remove(0);
    let duel = run(&format!("pig duel roll-3-times optimal {options} --json"), "").json().remove(0);
    let figure = |value: &serde_json::Value| value.as_f64().unwrap();
    assert!((figure(&table["first"][1][0]) - figure(&duel["first"])).abs() < 1e-12);
    let wins = figure(&duel["first"]).midpoint(figure(&duel["second"]));
    assert!((figure(&table["wins"][1][0]) - wins).abs() < 1e-12);

    let plain = run(&format!("pig table {players} {options}"), "").out;
    assert!(plain.lines().nth(3).unwrap().contains(&format!(" {:.2}% ", 100.0 * wins)), "{plain}");
    let csv = run(&format!("pig table {players} {options} --csv"), "").out;
    assert!(csv.starts_with("player,optimal,roll-3-times,hunch\noptimal,0.500000,"), "{csv}");
    assert!(csv.contains(&format!("\nroll-3-times,{wins:.6},")));
    assert_eq!(csv.lines().map(|row| row.split(',').count()).collect::<BTreeSet<_>>(), [4].into());
}

#[test]
fn the_chances_of_a_turn_add_up_to_one_and_to_its_mean() {
    for variant in ["classic", "two-dice", "big-pig", "hog"] {
        for player in ["optimal", "hold-at-20", "hunch", "rolls>=2"] {
            let command = format!("pig turn {player} --variant {variant} --target 40 --json");
            let turn = run(&command, "").json().remove(0);
            let chances = turn["chances"].as_object().unwrap().iter();
            let (whole, mean) = chances.fold((0.0, 0.0), |(whole, mean), (score, chance)| {
                let chance = chance.as_f64().unwrap();
                (whole + chance, mean + chance * score.parse::<f64>().unwrap())
            });
            assert!((whole - 1.0f64).abs() < 1e-12, "{command}");
            assert!((mean - turn["mean"].as_f64().unwrap()).abs() < 1e-12, "{command}");
        }
    }
    assert!(run("pig turn hold-at-20", "").out.contains("mean: 8.1418"));
}

#[test]
fn a_named_rule_is_played_out_near_its_exact_figure() {
    let home = Home::new("pig.rules = ['careful: turn >= 15 or rolls >= 4']");
    let command = "--seed 1 pig simulate careful hold-at-20 --games 4000";
    let summary = home.run(&format!("{command} --json"), "").json().remove(0);
    let figure = |key: &str| summary[key].as_f64().unwrap();
    assert!((figure("share") - figure("exact")).abs() < 0.03, "{summary}");

    let rows = home.run(&format!("{command} --csv"), "").out;
    let winners: Vec<&str> =
        rows.lines().skip(1).map(|row| row.split(',').nth(4).unwrap()).collect();
    assert_eq!(winners.len(), 4000);
    assert_eq!(summary["wins"][0], winners.iter().filter(|&&winner| winner == "a").count());
    home.run("pig simulate carefull hunch", "").assert_refused(&["carefull"]);
    home.run("pig turn trun>3", "").assert_refused(&["did you mean \"turn\""]);
}
