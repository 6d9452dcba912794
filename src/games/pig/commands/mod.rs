//! The commands that ask Pig's solution.

mod arguments;
mod simulate;

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
pub use arguments::Arguments;
use itertools::join;
use serde_json::json;

use self::arguments::{PigCommand, PigOptions};
use super::ai::{Duel, Rule, Strategy, TurnScores, duels};
use super::settings::PigSettings;
use crate::ai::Cancel;
use crate::ai::pig::Solution;
use crate::games::Environment;
use crate::games::console::print;
use crate::games::spreadsheet::as_text;
use crate::rules::pig::{Rules, Situation, Variant};
use crate::support::text::excerpt;

/// A table of more would take long, and fit no page.
const MOST_IN_TABLE: usize = 30;

fn percent(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}

pub fn run(command: &PigCommand, variant: Variant, environment: &Environment) -> Result<()> {
    let rules = |options: &PigOptions| {
        anyhow::Ok(match options.target {
            Some(target) => Rules::new(variant, target)?,
            None => {
                Rules::nearest(variant, PigSettings::of(&environment.config()?.settings).target)
            }
        })
    };
    let player = |typed: &String| player(typed, environment);
    match command {
        PigCommand::Turn { strategy, options } => {
            turn(&player(strategy)?, rules(options)?, options.json)
        }
        &PigCommand::Simulate { ref a, ref b, games, csv, ref options } => {
            let run = simulate::Run {
                players: [player(a)?, player(b)?],
                rules: rules(options)?,
                games,
                seed: environment.seed(),
            };
            if csv { run.write_rows() } else { run.report(options.json) }
        }
        &PigCommand::Advise { score, opponent, turn, ref options } => {
            advise(Situation { score, opponent, turn_total: turn }, rules(options)?, options.json)
        }
        PigCommand::Duel { a, b, options } => {
            let pair @ [a, b] = &[player(a)?, player(b)?];
            let Duel { first, second } =
                duels(pair, rules(options)?, None, &Cancel::default())?[0][1];
            if options.json {
                return print(json!({ "first": first, "second": second }));
            }
            print(format_args!(
                "The chance that {a} beats {b}, going\nfirst: {}\nsecond: {}",
                percent(first),
                percent(second)
            ))
        }
        PigCommand::Table { strategies, csv, options } => {
            let strategies: Vec<Strategy> = strategies.iter().map(player).collect::<Result<_>>()?;
            table(&strategies, rules(options)?, *csv, options.json)
        }
    }
}

/// The settings are read only for what may be the name of a rule in them.
fn player(typed: &str, environment: &Environment) -> Result<Strategy> {
    if let Ok(strategy) = typed.parse() {
        Ok(strategy)
    } else if typed.contains(['<', '=', '>', '\u{2264}', '\u{2265}']) && !typed.contains(':') {
        let rule = Rule::unnamed(typed).with_context(|| format!("\"{}\"", excerpt(typed)))?;
        Ok(Strategy::Own(Arc::new(rule)))
    } else {
        Ok(Strategy::among(&PigSettings::of(&environment.config()?.settings).rules, typed)?)
    }
}

/// None unless a player needs it.
fn solution_for(players: &[Strategy], rules: Rules) -> Result<Option<Solution>> {
    let solve = || Solution::new(rules, &Cancel::default());
    Ok(players.contains(&Strategy::Optimal).then(solve).transpose()?)
}

fn turn(strategy: &Strategy, rules: Rules, json: bool) -> Result<()> {
    let solution = solution_for(std::slice::from_ref(strategy), rules)?;
    let scores = TurnScores::first(strategy, rules, solution.as_ref());
    if json {
        let chances: serde_json::Map<_, _> =
            scores.chances().map(|(points, chance)| (points.to_string(), chance.into())).collect();
        return print(json!({
            "strategy": strategy.to_string(),
            "variant": rules.variant(),
            "target": rules.target().points(),
            "mean": scores.mean(),
            "chances": chances,
        }));
    }
    let rows =
        scores.chances().map(|(points, chance)| format!("{points:>5}  {:>8.4}%", 100.0 * chance));
    print(format_args!(
        "{rules}: the first turn of {strategy}\nmean: {:.4}\nscore     chance\n{}",
        scores.mean(),
        join(rows, "\n")
    ))
}

fn advise(situation: Situation, rules: Rules, json: bool) -> Result<()> {
    let Situation { score, opponent, turn_total } = situation;
    let target = rules.target();
    ensure!(
        score.max(opponent) < target.points(),
        "both scores must be below the target of {target}, or the game is over"
    );
    let is_hog = rules.variant() == Variant::Hog;
    ensure!(!is_hog || turn_total == 0, "a turn of Hog is one throw, so its turn total must be 0");
    let solution = Solution::new(rules, &Cancel::default())?;
    let advice = solution.advise(situation);
    let (action, chance) = (advice.action(), advice.win_probability());
    let dice = is_hog.then(|| solution.best_throw(score, opponent).0);
    if json {
        let mut object = json!({
            "action": action.to_string(),
            "win_probability": chance,
            "roll": advice.roll,
            "hold": advice.hold,
        });
        if let Some(dice) = dice {
            object["dice"] = dice.into();
        }
        return print(object);
    }
    let dice = dice.map(|dice| format!("\ndice: {dice}")).unwrap_or_default();
    print(format_args!("action: {action}{dice}\nwin_probability: {}", percent(chance)))
}

fn table(strategies: &[Strategy], rules: Rules, csv: bool, json: bool) -> Result<()> {
    ensure!(strategies.len() <= MOST_IN_TABLE, "a table takes at most {MOST_IN_TABLE} players");
    let duels = duels(strategies, rules, None, &Cancel::default())?;
    let names: Vec<String> = strategies.iter().map(Strategy::to_string).collect();
    let figures = |figure: fn(Duel) -> f64| -> Vec<Vec<f64>> {
        duels.iter().map(|row| row.iter().copied().map(figure).collect()).collect()
    };
    let overall = figures(Duel::overall);
    if json {
        return print(json!({
            "variant": rules.variant(),
            "target": rules.target().points(),
            "players": names,
            "wins": overall,
            "first": figures(|duel| duel.first),
            "second": figures(|duel| duel.second),
        }));
    }
    if csv {
        // No name or rule has a comma or a double quote, so no cell needs quoting.
        let names: Vec<String> = names.iter().map(|name| as_text(name)).collect();
        let rows = names.iter().zip(&overall);
        let row = |(name, wins): (&String, &Vec<f64>)| {
            format!("{name},{}", join(wins.iter().map(|win| format!("{win:.6}")), ","))
        };
        return print(format_args!("player,{}\n{}", names.join(","), join(rows.map(row), "\n")));
    }
    let width =
        names.iter().map(|name| name.chars().count()).max().unwrap_or(0).max("100.00%".len());
    let line = |first: &str, cells: Vec<String>| {
        format!("{first:<width$}{}", join(cells.iter().map(|cell| format!("  {cell:>width$}")), ""))
    };
    let rows = names.iter().zip(&overall);
    let rows = rows.map(|(name, wins)| line(name, wins.iter().copied().map(percent).collect()));
    print(format_args!(
        "{rules}: how often each row's player beats each column's, taking turns to start\n{}\n{}",
        line("", names.clone()),
        join(rows, "\n")
    ))
}
