//! Writes a game as one line of GGF.

use super::{
    DEALT, EVALUATION, FORFEIT, PASS, TAGS, TIME, UNKNOWN_MARGIN, WHOLE_BOARD, check_type,
    is_extra, read_result,
};
use crate::records::othello::decision::{Cause, Decision};
use crate::records::othello::tree::{NodeId, Note, Tree};
use crate::records::othello::{Format, Record, position_text};
use crate::rules::othello::Color;

/// GGF has no escapes, so what a reader would take for its syntax is changed.
const SYNTAX: [(&str, &str); 4] = [("[", "("), ("]", ")"), ("(;", "( ;"), (";)", "; )")];

pub(in crate::records::othello) fn has_syntax(text: &str) -> bool {
    SYNTAX.iter().any(|(syntax, _)| text.contains(syntax))
}

pub(in crate::records::othello) fn write(record: &Record) -> String {
    let mut ggf = "(;GM[Othello]".to_owned();
    for (name, value) in record.tags_named(&TAGS) {
        push_property(&mut ggf, name, value);
    }
    let mut has_type = false;
    for (name, value) in record.extras.named_in(Format::Ggf) {
        let is_type = name == "TY" && check_type(value).is_ok();
        has_type |= is_type;
        if is_type || is_extra(name, value) {
            push_property(&mut ggf, name, value);
        }
    }
    push_result(&mut ggf, record);
    if record.dealt() > 0 {
        push_property(&mut ggf, "CO", &format!("{DEALT}{}", record.dealt()));
    }
    if !has_type {
        push_property(&mut ggf, "TY", "8");
    }
    let board = position_text(&record.game().start()).replace('X', "*");
    push_property(&mut ggf, "BO", &format!("8 {board}"));
    if let Some(tree) = record.annotations() {
        push_noted_moves(&mut ggf, tree);
    } else {
        for (color, square) in record.game().turns() {
            let turn = square.map_or_else(|| "PA".to_owned(), |square| square.to_string());
            push_property(&mut ggf, letter(color), &turn);
        }
    }
    ggf + ";)\n"
}

fn push_result(ggf: &mut String, record: &Record) {
    let is_forfeit = record.decision.is_some_and(|result| result.cause == Some(Cause::Forfeit));
    let mut kept = record.extras.values(Format::Ggf, "RE");
    match (kept.find(|kept| record.is_decided_by(read_result(kept))), record.result()) {
        (Some(kept), _) => push_property(ggf, "RE", kept),
        (None, Some(result)) => push_property(ggf, "RE", &result_text(result)),
        (None, None) => push_property(ggf, "RE", "?"),
    }
    if is_forfeit {
        push_property(ggf, "CO", FORFEIT);
    }
}

fn result_text(decision: Decision) -> String {
    let (mark, implied) = match decision.cause {
        Some(Cause::Resignation | Cause::Forfeit) => (":r", WHOLE_BOARD),
        Some(Cause::Time) => (":t", WHOLE_BOARD),
        None => ("", UNKNOWN_MARGIN),
    };
    let implied = if decision.winner == Some(Color::Black) { implied } else { -implied };
    format!("{:+}.000{mark}", decision.margin.unwrap_or(implied))
}

fn push_noted_moves(ggf: &mut String, tree: &Tree) {
    for node in [NodeId::ROOT].into_iter().chain(tree.path(tree.end())) {
        let note = tree.note(node);
        if let Some(played) = tree.move_to(node) {
            let value = format!("{}{}", played.square, details(note));
            push_property(ggf, letter(tree.mover(node)), &value);
        }
        for (name, value) in note.extras.read_from(Format::Ggf) {
            if is_extra(name, value) {
                push_property(ggf, name, value);
            }
        }
        if !note.comment.is_empty() {
            // A space tells a comment from those that stand for a property.
            let space = if note.comment.starts_with('%') { " " } else { "" };
            push_property(ggf, "CO", &format!("{space}{}", note.comment));
        }
        push_passes(ggf, tree, node);
    }
}

/// What follows a move's square.
fn details(note: &Note) -> String {
    let kept = |name| note.extras.values(Format::Ggf, name).next();
    let evaluation = match note.margins.first() {
        Some(margin) => margin.to_string(),
        None => kept(EVALUATION).unwrap_or_default().to_owned(),
    };
    match kept(TIME) {
        Some(time) => format!("/{evaluation}/{time}"),
        None if evaluation.is_empty() => String::new(),
        None => format!("/{evaluation}"),
    }
}

fn push_passes(ggf: &mut String, tree: &Tree, node: NodeId) {
    let kept = tree.note(node).extras.values(Format::Ggf, PASS);
    let mut passes = kept.map(|details| format!("PA/{details}"));
    if tree.position(node).is_over() {
        // Some programs end a game with a pass by each side.
        for (color, pass) in [!tree.mover(node), tree.mover(node)].into_iter().zip(passes) {
            push_property(ggf, letter(color), &pass);
        }
    } else if tree.has_pass_after(node) {
        let passer = !tree.position(node).turn();
        push_property(ggf, letter(passer), passes.next().as_deref().unwrap_or("PA"));
    }
}

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

fn push_property(ggf: &mut String, name: &str, value: &str) {
    ggf.extend([name, "["]);
    if value.contains(['[', ']', ';', '\n']) {
        let line = value.replace("\n\n", " ").replace('\n', " ");
        *ggf += &SYNTAX.iter().fold(line, |text, (syntax, plain)| text.replace(syntax, plain));
    } else {
        *ggf += value;
    }
    ggf.push(']');
}
