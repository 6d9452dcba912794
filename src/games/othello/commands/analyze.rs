//! `arcade othello analyze`: a game's review as a table, as JSON or as an annotated record.

use anyhow::Result;
use itertools::join;
use serde_json::json;

use super::predict::rounded;
use super::record_output::RecordOutput;
use crate::ai::Cancel;
use crate::ai::othello::{Engine, Rating, openings};
use crate::games::console::{self as io, print};
use crate::games::othello::chance_words;
use crate::games::othello::coaching::accuracy::Accuracy;
use crate::games::othello::coaching::reasons::{Vocabulary, turn_names};
use crate::games::othello::coaching::review::{self, Critique, Scrutiny};
use crate::games::othello::coaching::weighing;
use crate::games::othello::study::Study;
use crate::records::othello::Record;
use crate::rules::othello::Color;
use crate::support::text::counted;

fn critiques(
    number: usize,
    record: &Record,
    scrutiny: Scrutiny,
    engine: &mut Engine,
) -> Result<Vec<Critique>> {
    let game = record.game();
    let mut critiques = Vec::new();
    let bar = io::progress_bar(game.moves().len() as u64).with_message(format!("game {number}"));
    review::review(engine, game, scrutiny, &Cancel::default(), |_, critique| {
        critiques.insert(0, critique);
        bar.inc(1);
    })?;
    critiques.iter_mut().take(record.dealt()).for_each(Critique::acquit);
    Ok(critiques)
}

/// Prints the game as a record with its scores, reasons and better lines.
pub fn annotate(
    number: usize,
    record: Record,
    scrutiny: Scrutiny,
    engine: &mut Engine,
    output: &mut RecordOutput,
) -> Result<()> {
    let critiques = critiques(number, &record, scrutiny, engine)?;
    let mut study = Study::new(record, true);
    for (node, critique) in study.line().into_iter().zip(critiques) {
        study.learn(node, critique, true);
    }
    output.print(number, &study.annotated(true))?;
    output.flush()
}

pub fn analyze(
    number: usize,
    record: &Record,
    scrutiny: Scrutiny,
    rating: Rating,
    engine: &mut Engine,
    json: bool,
) -> Result<()> {
    let game = record.game();
    let mut critiques = critiques(number, record, scrutiny, engine)?;
    let chosen = critiques.iter_mut().skip(record.dealt());
    let bar = io::progress_bar(chosen.len() as u64).with_message(format!("game {number}, chances"));
    weighing::add_findability(engine, bar.wrap_iter(chosen), rating, &Cancel::default())?;
    drop(bar);
    let mut vocabulary = Vocabulary::of_newcomer();
    for reason in critiques.iter_mut().flat_map(|critique| &mut critique.reasons) {
        reason.text = vocabulary.explain(&reason.text);
    }
    let judgements = || critiques.iter().map(|critique| &critique.judgement);
    let sides =
        Color::BOTH.map(|color| (color, record.player(color), review::totals(judgements(), color)));
    let accuracy = |color| Accuracy::of(critiques.iter().skip(record.dealt()), color).overall();
    if json {
        let [black, white] = sides.map(|(color, name, (lost, mistakes))| {
            json!({
                "name": name,
                "discs": game.position().count(color),
                "discs_lost": lost,
                "mistakes": mistakes,
                "accuracy": accuracy(color).percent(),
            })
        });
        let moves: Vec<_> =
            (1..).zip(&critiques).map(|(number, critique)| move_json(number, critique)).collect();
        return print(json!({
            "game": number,
            "rating": rating.points(),
            "opening": openings::name(game),
            "black": black,
            "white": white,
            "moves": moves,
        }));
    }
    let opening = openings::name(game).map(|name| format!(", {name} opening")).unwrap_or_default();
    print(format_args!(
        "Game {number}: {} v {}{opening}\n  #  Side   Move  Score  Lost  Better",
        sides[0].1, sides[1].1
    ))?;
    let first_exact = judgements().position(|judged| judged.is_exact);
    for (index, critique) in critiques.iter().enumerate() {
        if first_exact == Some(index) {
            print("     From here on, the scores are exact.")?;
        }
        print(move_text(index + 1, critique))?;
    }
    for (color, _, (lost, mistakes)) in sides {
        print(format_args!(
            "{color} lost {}, with {}. Accuracy {}.",
            counted(lost as usize, "disc"),
            counted(mistakes, "mistake"),
            accuracy(color)
        ))?;
    }
    print("Scores are the mover's, after the move, and estimates until marked exact.\n")
}

/// A move's row, and below it a line for each reason and one for its findability.
fn move_text(number: usize, critique: &Critique) -> String {
    let judged = &critique.judgement;
    let better = if judged.best == judged.played {
        String::new()
    } else {
        let verdict = if judged.is_mistake() { "  mistake" } else { "" };
        format!("{:>6}  {}{verdict}", judged.discs_lost(), judged.best)
    };
    let row =
        format!("{number:>3}  {}  {:<4} {:>6}{better}", judged.color, judged.played, judged.score);
    let reasons = critique.reasons.iter().map(|reason| format!("       {}", reason.text));
    let findability =
        critique.findability.map(|each| format!("       {}", chance_words::findability(each)));
    join([row].into_iter().chain(reasons).chain(findability), "\n")
}

fn move_json(number: usize, critique: &Critique) -> serde_json::Value {
    let judged = &critique.judgement;
    let reasons = critique.reasons.iter();
    let reasons: Vec<_> =
        reasons.map(|reason| json!({ "kind": reason.kind, "text": reason.text })).collect();
    json!({
        "number": number,
        "color": judged.color.to_string().to_lowercase(),
        "move": judged.played.to_string(),
        "best": judged.best.to_string(),
        "score": judged.score.rounded(),
        "discs_lost": judged.discs_lost(),
        "mistake": judged.is_mistake(),
        "exact": judged.is_exact,
        "line": turn_names(&critique.best_line),
        "reasons": reasons,
        "findability": critique.findability.map(|each| each.kind),
        "good_move_chance": critique.findability.map(|each| rounded(each.chance)),
    })
}
