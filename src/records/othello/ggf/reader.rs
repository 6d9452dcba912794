//! Reads a GGF game from its properties.

use super::{
    DEALT, EVALUATION, FORFEIT, PASS, TAGS, TIME, UNKNOWN_MARGIN, WHOLE_BOARD, check_type,
    is_extra, read_result,
};
use crate::records::othello::board_text::SetUp;
use crate::records::othello::decision::{Cause, Decision};
use crate::records::othello::properties::Property;
use crate::records::othello::replay::Replay;
use crate::records::othello::tokens::Turn;
use crate::records::othello::tree::{Margin, Note};
use crate::records::othello::{Format, Problem, Record};
use crate::rules::othello::Color;
use crate::support::text;

#[derive(Default)]
struct Draft<'a> {
    replay: Replay,
    /// The side that the user has given.
    side: Option<Color>,
    /// The note of the start and of each move, as far as there are any.
    notes: Vec<Note>,
    result: &'a str,
    is_forfeit: bool,
    is_komi_type: bool,
    states_komi: bool,
}

pub(in crate::records::othello) fn read(
    properties: &[Property<'_>],
    side: Option<Color>,
) -> Result<Record, Problem> {
    let mut draft = Draft { side, ..Draft::default() };
    for Property { name, value } in properties {
        draft.read(name, value)?;
    }
    draft.finish()
}

impl<'a> Draft<'a> {
    fn read(&mut self, name: &str, untrimmed: &'a str) -> Result<(), Problem> {
        let value = untrimmed.trim();
        match name {
            "GM" if !["othello", "reversi"].contains(&text::keyword(value).as_str()) => {
                return Err(Problem::Variant(format!("a game of {}", text::excerpt(value))));
            }
            "TY" => {
                check_type(value)?;
                self.is_komi_type = value.contains(['k', 'K']);
                if text::printable(value) != "8" {
                    self.replay.record.extras.add(Format::Ggf, name, value);
                }
            }
            "KM" => {
                Problem::check_komi(value)?;
                self.states_komi = true;
                self.replay.record.extras.add(Format::Ggf, name, value);
            }
            "BO" => match value.split_once(char::is_whitespace).unwrap_or((value, "")) {
                ("8", board) => self.replay.set_up(SetUp::read(board)?, self.side),
                (size, _) => return Err(Problem::board_size(size)),
            },
            "B" => self.read_move(value, Color::Black),
            "W" => self.read_move(value, Color::White),
            "RE" => {
                self.replay.decide(read_result(self.result));
                self.result = value;
            }
            "C" | "CO" => self.read_comment(untrimmed),
            _ if !is_extra(name, value) => self.replay.record.set_tag_named(&TAGS, name, value),
            _ if self.replay.game().moves().is_empty() => {
                self.replay.record.extras.add(Format::Ggf, name, value);
            }
            _ => self.note().extras.add(Format::Ggf, name, value),
        }
        Ok(())
    }

    /// The note of the latest move.
    fn note(&mut self) -> &mut Note {
        let moves = self.replay.game().moves().len();
        self.notes.resize_with(moves + 1, Note::default);
        &mut self.notes[moves]
    }

    /// After a move come its evaluation, from the mover's side, and its time.
    fn read_move(&mut self, value: &str, color: Color) {
        let (turn, details) = value.split_once('/').unwrap_or((value, ""));
        let turn = Turn::of(turn.trim());
        self.replay.play(turn, Some(color));
        let (evaluation, time) = details.split_once('/').unwrap_or((details, ""));
        let (evaluation, time) = (evaluation.trim(), time.trim());
        if evaluation.is_empty() && time.is_empty() {
            return;
        }
        let note = self.note();
        if turn == Turn::Pass {
            return note.extras.add(Format::Ggf, PASS, details);
        }
        if let Some(margin) = Margin::read(evaluation) {
            note.margins.push(margin);
        } else if !evaluation.is_empty() {
            note.extras.add(Format::Ggf, EVALUATION, evaluation);
        }
        if !time.is_empty() {
            note.extras.add(Format::Ggf, TIME, time);
        }
    }

    fn read_comment(&mut self, comment: &str) {
        if let Some(Ok(dealt)) = comment.strip_prefix(DEALT).map(str::parse) {
            self.replay.record.set_dealt(dealt);
        } else if comment == FORFEIT {
            self.is_forfeit = true;
        } else {
            self.note().add_comment(comment);
        }
    }

    fn finish(mut self) -> Result<Record, Problem> {
        if self.is_komi_type && !self.states_komi {
            return Err(Problem::komi());
        }
        let mut stated = read_result(self.result);
        if self.is_forfeit {
            stated = stated.map(|stated| stated.caused_by(Some(Cause::Forfeit)));
        }
        self.replay.decide(stated);
        let mut record = self.replay.finish()?;
        if !stated.is_some_and(|stated| says_all(stated, self.result) && record.tells(stated)) {
            record.keep_result(Format::Ggf, "RE", self.result);
        }
        if !self.notes.is_empty() {
            let mut tree = record.tree();
            for (node, note) in tree.nodes().into_iter().zip(self.notes) {
                *tree.note_mut(node) = note;
            }
            record.annotate(tree);
        }
        Ok(record)
    }
}

/// Whether a decision has all that was written.
fn says_all(stated: Decision, written: &str) -> bool {
    let (margin, mark) = written.split_once(':').unwrap_or((written, ""));
    let implied = if stated.cause.is_some() { WHOLE_BOARD } else { UNKNOWN_MARGIN };
    let is_implied = margin.parse().map(f64::abs) == Ok(f64::from(implied));
    (stated.margin.is_some() || is_implied) && (mark.is_empty() || stated.cause.is_some())
}
