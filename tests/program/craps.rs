use std::collections::HashMap;

use crate::home::{Home, repository, run};

#[test]
fn the_reference_scripts_end_as_their_first_line_says() {
    let scripts: Vec<_> =
        std::fs::read_dir(repository("tests/data/craps/scripts")).unwrap().collect();
    assert_eq!(scripts.len(), 15);
    for entry in scripts {
        let script = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let output = run("craps replay - --json", script.as_str());
        match script.lines().next().unwrap().split_once("end at ") {
            None => output.assert_refused(&[&format!("line {}", script.lines().count())]),
            Some((_, dollars)) => {
                let end = output.json().pop().unwrap();
                let cents = end["bankroll_cents"].as_i64().unwrap()
                    + end["on_table_cents"].as_i64().unwrap();
                assert_eq!(cents.to_string(), dollars.replace('.', ""), "{script}");
            }
        }
    }
}

/// The fractions of `craps odds` under a config, by the names of house-edges.csv.
fn edges(config: &str, commission: &str, field: &str) -> HashMap<String, String> {
    let mut edges = HashMap::new();
    for line in Home::new(config).run("craps odds --json", "").json() {
        let bet = line["bet"].as_str().unwrap().replace('-', "_");
        let name = match bet.as_str() {
            "field" => field.to_owned(),
            "hop_1_2" => "hop_easy".to_owned(),
            "hop_3_3" => "hop_hard".to_owned(),
            _ if bet.starts_with("buy") || bet.starts_with("lay") => format!("{bet}_{commission}"),
            _ => bet.replace("dont_come_odds", "lay_odds").replace("come_odds", "take_odds"),
        };
        if let Some(fraction) = line["edge_fraction_push_counted"].as_str() {
            edges.insert(format!("{name}_push_counted"), fraction.to_owned());
        }
        edges.insert(name, line["edge_fraction"].as_str().unwrap().to_owned());
    }
    edges
}

#[test]
fn every_house_edge_is_the_reference_fraction() {
    let mut computed = edges("", "vig_upfront", "field_2_3");
    computed.extend(edges(
        "[craps.house]\ncommission = \"on-win\"\nfield_twelve = 2",
        "vig_on_win",
        "field_2_2",
    ));
    let reference =
        std::fs::read_to_string(repository("tests/data/craps/house-edges.csv")).unwrap();
    // The two rows "with odds" are combinations of bets, not bets.
    for row in reference.lines().skip(1).filter(|row| !row.contains("_with_")) {
        let fields: Vec<&str> = row.split(',').collect();
        assert_eq!(computed.get(fields[0]).map(String::as_str), Some(fields[2]), "{row}");
    }
}

const ODD_HOUSE: &str = "[craps.house]\nodds = \"0x\"\nfield_twelve = 5\nminimum = 25";

/// The cents in hand and on the table at the end of a script.
fn worth_after(script: &str, config: &str) -> i64 {
    let end = Home::new(config).run("craps replay - --json", script).json().pop().unwrap();
    end["bankroll_cents"].as_i64().unwrap() + end["on_table_cents"].as_i64().unwrap()
}

#[test]
fn a_script_with_house_rules_ignores_the_config_and_one_without_follows_it() {
    let play = "bet field 25\nroll 6 6";
    assert_eq!(worth_after(play, ""), 57_500);
    assert_eq!(worth_after(play, ODD_HOUSE), 62_500);
    for config in ["", ODD_HOUSE] {
        assert_eq!(worth_after(&format!("house field_twelve 2\n{play}"), config), 55_000);
        assert_eq!(worth_after(&format!("HOUSE Odds 2x\nbankroll 100\n{play}"), config), 17_500);
    }
}

#[test]
fn a_bad_house_rule_is_refused_with_its_line() {
    for (script, named) in [
        ("house feild_two 3", ["line 1", "did you mean \"field_two\""]),
        ("house come_out true", ["line 1", "come_out.place"]),
        ("bankroll 5\nhouse field_two 9\nhouse odds 2x", ["line 2", "from 1 to 5"]),
        ("house come_out.buy maybe", ["come_out.buy", "true or false"]),
        ("house minimum 50\nhouse maximum 20", ["line 2", "above the maximum"]),
        ("house odds", ["line 1", "house RULE VALUE"]),
        ("2 2\nhouse odds 2x", ["line 2", "before any bet or roll"]),
        ("bankroll 5\nbankroll 6", ["line 2", "only once"]),
    ] {
        run("craps replay -", script).assert_refused(&named);
    }
}

#[test]
fn rolls_are_read_as_people_note_them() {
    let spellings = ["2 4", "2-4", "2,4", "2, 4", "2 - 4", "2\u{2013}4", "2\t4 # easy"];
    let script = spellings.map(|dice| format!("{dice}\nroll {dice}\n")).concat();
    let lines = run("craps replay - --json", script).json();
    let rolls = lines.iter().filter(|line| line["roll"] == serde_json::json!([2, 4]));
    assert_eq!(rolls.count(), 2 * spellings.len());

    for dice in ["6", "24", "2 4 5", "2-4 3-3", "2-4-5", "2-", "roll -1", "roll"] {
        run("craps replay -", dice).assert_refused(&["line 1", "both dice"]);
    }
    for dice in ["2-7", "0,3", "roll -1 2", "roll 2 -1"] {
        run("craps replay -", dice).assert_refused(&["line 1", "1 to 6"]);
    }
}

const CRAPLESS: &str = "[craps]\ntable = \"crapless\"";

#[test]
fn the_odds_are_those_of_the_chosen_table_and_say_so() {
    let home = Home::new(CRAPLESS);
    for (flag, table, edge) in [("", "crapless", "373/6930"), ("--table house", "house", "7/495")] {
        let pass = home.run(&format!("craps odds --json {flag}"), "").json().remove(0);
        assert_eq!((&pass["table"], &pass["edge_fraction"]), (&table.into(), &edge.into()));
        let text = home.run(&format!("craps odds {flag}"), "").out;
        assert!(text.contains(&format!("at the {table} table")) && text.contains(edge), "{text}");
    }
    run("craps odds --table vegas", "").assert_refused(&["vegas", "five-dollar"]);
}

#[test]
fn a_script_stays_at_the_house_table_unless_it_is_given_another() {
    let (home, script) = (Home::new(CRAPLESS), "bet pass 10\nroll 6 6");
    let usual = home.run("craps replay -", script);
    assert!(usual.out.contains("loses $10") && usual.err.contains("--table crapless"));
    let chosen = home.run("craps replay - --table crapless", script);
    assert!(chosen.out.contains("The point is 12") && chosen.err.is_empty());
    run("craps replay - --table crapless", "house odds 2x").assert_refused(&["own house rules"]);
}
