//! `arcade craps simulate`: strategy files, recorded dice, and the forms of its output.

use serde_json::{Value, json};

use crate::home::{Home, repository, run};

/// Uses every key that strategy files had before they gained lists, stages and conditions.
const FIRST_FORMAT: &str = "stop_win = 400
    [[bet]]\nname = 'buy-4'\namount = 20\nafter_loss = 'double'
    [[bet]]\nname = 'come'\namount = 7.5\nodds = 3\nmost = 3\nafter_win = 'up'\nafter_loss = 'down'
    [[bet]]\nname = 'put-6'\namount = 5\nodds = 2
    [[bet]]\nname = 'hard-8'\namount = 1\nwhen = 'come-out'\nafter_win = 'double'\nafter_loss = 'same'";

#[test]
fn files_of_the_first_format_give_the_results_that_they_always_gave() {
    let home = Home::new("");
    home.write("first.toml", FIRST_FORMAT);
    for (strategy, rolls, total_cents) in [
        ("pass-line", 40_000, -87_000),
        ("pass-odds", 31_541, 400_640),
        ("dont-pass", 40_000, -265_000),
        ("three-point-molly", 22_396, 26_630),
        ("iron-cross", 36_866, -823_900),
        ("place-6-8", 39_423, -298_800),
        ("martingale", 30_241, -681_000),
        ("first.toml", 6162, 920_062),
    ] {
        let flags = "--sessions 200 --bankroll 300 --seed 7 --json";
        let result =
            &home.run(&format!("craps simulate --strategy {strategy} {flags}"), "").json()[0];
        let total = (result["mean_net_cents"].as_f64().unwrap() * 200.0).round() as i64;
        assert_eq!((&result["rolls"], total), (&rolls.into(), total_cents), "{strategy}");
    }
}

fn on_dice(flags: &str, dice: &str) -> Value {
    run(&format!("craps simulate --dice - --json {flags}"), dice).json().pop().unwrap()
}

fn ending(result: &Value) -> Value {
    json!([result["rolls"], result["net_cents"], result["undecided_cents"], result["end"]])
}

#[test]
fn recorded_dice_are_read_as_scripts_read_rolls() {
    let dice = "\u{feff}# Tuesday\r\n1 1\r\n\r\nroll 1 2 # again\r\n6,6\r\n5-6\r\n3\t4";
    let result = on_dice("--strategy fibonacci", dice);
    assert_eq!(ending(&result), json!([5, 0, 0, "dice"]));
    assert_eq!((&result["sessions"], &result["seed"]), (&1.into(), &Value::Null));
    for (dice, cause) in [
        ("1 1\n3 7", "line 2, `3 7`: a die shows 1 to 6"),
        ("1 1\n8", "line 2, `8`: some lines have both dice"),
        ("7\n13", "total 2 to 12"),
        ("3,4\n\n\n#N/A,4", "line 4, `#N/A,4`: \"#N/A\" is a spreadsheet's error"),
        ("7\n#DIV/0!\n8", "line 2"),
        ("3;4\n4;#WERT!", "spreadsheet's error"),
        ("3,4\n###,4", "spreadsheet's error"),
        ("die 1,die 2\n#REF!,4", "spreadsheet's error"),
        (
            "die 1,die 2,total\n3,4,7\n3,4,8",
            "line 3, `3,4,8`: the dice total 7, but the total says 8",
        ),
        ("roll,total\n3-4,8", "the dice total 7"),
        ("3,4,7\n3,4,8", "not two dice and their total"),
        ("3,4,7\n1,,4", "is empty"),
        ("die 1,total\n3,7", "each of the two dice"),
        ("dice,note\n3-4,\"open\n2-2,x", "quote is not closed"),
        ("bet pass 10", "not a roll"),
        ("# nothing", "no rolls"),
    ] {
        let output = run("craps simulate --strategy pass-line --dice -", dice);
        output.assert_refused(&["standard input", cause]);
        assert_eq!(output.out, "");
    }
    run("craps simulate --strategy pass-line --dice - --sessions 2", "1 1")
        .assert_refused(&["one session"]);
}

#[test]
fn rolls_are_read_as_spreadsheets_and_other_programs_save_them() {
    let file =
        |name| std::fs::read_to_string(repository("tests/data/craps/rolls").join(name)).unwrap();
    let names = [
        "a-column-for-each-die.csv",
        "dice-in-one-column.csv",
        "semicolons.csv",
        "totals-only.txt",
    ];
    let others = [
        "Tuesday at the club\n\nRoll #\tD1\tD2\tNote\n1\t5\t6\tyo #1\n\t\t\t\n# the end",
        "#,Die 1,Die 2,Rate\n1, \"5\", 6.0,#DIV/0!",
        "Shooter,Sum\nAnn,11",
        "Dice\n5,6",
        "roll 5,6 # he said,\"yo\n####\n#lucky",
        "5,6,11",
    ];
    for dice in names.map(file).iter().map(String::as_str).chain(others) {
        assert_eq!(on_dice("--strategy pass-line", dice)["net_cents"], 1000, "{dice}");
    }
    run("craps simulate --strategy pass-line --dice -", file("error-cell.csv"))
        .assert_refused(&["line 2", "#N/A"]);
    run("craps replay -", "bet pass 10\n#N/A,4\n3,4").assert_refused(&["line 2", "#N/A"]);
}

#[test]
fn totals_show_no_faces_and_do_not_serve_a_bet_on_them() {
    let home = Home::new("");
    let simulate = |flags: &str| home.run(&format!("craps simulate --dice - {flags}"), "8\n8");
    let trace = simulate("--strategy pass-line --trace").out;
    assert!(trace.contains("Roll 1, total 8: Eight. The point is 8."), "{trace}");
    let first = simulate("--strategy pass-line --trace --json").json().remove(0);
    assert_eq!((&first["roll"], &first["total"]), (&Value::Null, &8.into()));
    for bet in ["hard-8", "hop-2-6"] {
        home.write("faces.toml", format!("[[bet]]\nname = '{bet}'\namount = 1"));
        let refusal = simulate("--strategy pass-line --strategy faces.toml");
        refusal.assert_refused(&["only the total", bet]);
        assert_eq!(refusal.out, "");
    }
}

#[test]
fn bets_under_way_use_the_remaining_dice_and_then_count_as_returned() {
    let dice = "5 6\n2 2\n3 3\n1 3";
    let played_out = on_dice("--strategy pass-odds --rolls 3", dice);
    assert_eq!(ending(&played_out), json!([3, 8000, 0, "rolls"]));
    let cut_short = on_dice("--strategy pass-odds", "5 6\n2 2\n3 3");
    assert_eq!(ending(&cut_short), json!([3, 1000, 4000, "dice"]));
}

#[test]
fn a_session_ends_at_its_last_shooters_seven_out() {
    let dice = "3 4\n2 2\n3 4\n3 3\n3 3\n4 5\n1 6\n5 6";
    let result = on_dice("--strategy pass-line --shooters 2", dice);
    assert_eq!(ending(&result), json!([7, 0, 0, "shooters"]));
    // A shooter lasts 1671/196 rolls on average, and the usual 200 rolls are no limit here.
    let command =
        "craps simulate --strategy pass-line --shooters 40 --bankroll 9000 --sessions 500";
    let rolls = run(&format!("{command} --seed 1 --json"), "").json()[0]["rolls"].as_f64().unwrap();
    assert!((rolls / 20_000.0 - 1671.0 / 196.0).abs() < 0.2, "{rolls}");
}

#[test]
fn csv_rows_are_in_order_and_add_up_to_the_summary() {
    let home = Home::new("");
    home.write("=1+1,x.toml", "[[bet]]\nname = 'field'\namount = 5");
    let command =
        "craps simulate --strategy paroli --strategy =1+1,x.toml --sessions 5000 --rolls 5";
    let csv = home.run(&format!("{command} --seed 2 --csv --threads 3"), "").out;
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(
        lines[0],
        "strategy,session,rolls,shooters,net_cents,undecided_cents,broke,end,seed,table"
    );
    assert_eq!(lines.len(), 10_001);
    assert!(lines[5001].starts_with("\"'=1+1,x\",1,5,"), "{}", lines[5001]);
    let mut total = 0.0;
    for (session, line) in (1..).zip(&lines[1..=5000]) {
        let cells: Vec<&str> = line.split(',').collect();
        assert_eq!(cells[1], session.to_string());
        total += cells[4].parse::<f64>().unwrap();
    }
    let summary = home.run(&format!("{command} --seed 2 --json"), "").json().remove(0);
    assert_eq!(summary["mean_net_cents"], total / 5000.0);
}

#[test]
fn a_trace_gives_each_bet_with_its_reason() {
    let output = run("craps simulate --strategy martingale --dice - --trace", "1 1\n2 2\n2 2");
    insta::assert_snapshot!(output.out);
    let command = "craps simulate --strategy hammer-lock --seed 3 --json";
    let mut traced = run(&format!("{command} --trace"), "").json();
    let summary = traced.pop().unwrap();
    assert_eq!(traced[0]["orders"][0]["order"], "bet pass 10");
    assert_eq!(traced.last().unwrap()["net_cents"], summary["net_cents"]);
    let plain = run(&format!("{command} --sessions 1"), "").json().remove(0);
    assert_eq!(plain["mean_net_cents"], summary["mean_net_cents"]);
}

#[test]
fn a_players_own_strategy_is_found_by_name_beside_a_bad_one() {
    let home = Home::new("");
    home.write("strategies/My Field.toml", "[[bet]]\nname = 'field'\namount = 5");
    home.write("strategies/bad.toml", "[[bet]]\nname = 'field'");
    let simulate =
        |name| home.run(&format!("craps simulate --strategy {name} --dice - --json"), "1 2");
    assert_eq!(simulate("my-field").json()[0]["net_cents"], 500);
    home.write("strategies/paroli.toml", "[[bet]]\nname = 'field'\namount = 5");
    assert!(simulate("paroli").err.contains("paroli is the built-in strategy; for your file"));
    simulate("bad").assert_refused(&["bad.toml", "missing key `amount`"]);
    simulate("my-feild").assert_refused(&["did you mean \"My Field\""]);
}

#[test]
fn a_simulation_is_played_at_the_chosen_table_and_says_so() {
    let home = Home::new("[craps]\ntable = 'crapless'");
    for (flag, table, net) in [("", "crapless", 0), ("--table five-dollar", "five-dollar", 1000)] {
        let simulate = |form| {
            home.run(&format!("craps simulate --strategy pass-line --dice - {flag} {form}"), "5 6")
        };
        let result = simulate("--json").json().remove(0);
        assert_eq!((&result["table"], &result["net_cents"]), (&table.into(), &net.into()));
        assert!(simulate("").out.contains(&format!("at the {table} table")));
        assert!(simulate("--csv").out.ends_with(&format!(",{table}\n")));
    }
}

#[test]
fn a_drawn_seed_survives_as_a_float_and_a_long_one_is_still_taken() {
    let command = "craps simulate --strategy pass-line --sessions 5 --json";
    let drawn = run(command, "").json().remove(0);
    let seed = drawn["seed"].as_f64().unwrap();
    assert!(seed < 1e15, "{seed}");
    assert_eq!(run(&format!("{command} --seed {seed}"), "").json(), [drawn]);
    assert_eq!(run(&format!("{command} --seed {}", u64::MAX), "").json()[0]["seed"], u64::MAX);
}

#[test]
fn csv_guards_a_name_that_looks_like_a_figure_but_no_built_in_name() {
    let home = Home::new("");
    for (name, cell) in
        [("1e5", "'1e5"), ("5%", "'5%"), ("mar-5", "'mar-5"), ("1-3-2-6", "1-3-2-6")]
    {
        home.write(&format!("strategies/{name}.toml"), "[[bet]]\nname = 'field'\namount = 5");
        let csv = home.run(&format!("craps simulate --strategy {name} --dice - --csv"), "1 2").out;
        assert!(csv.contains(&format!("\n{cell},1,")), "{csv}");
    }
}
