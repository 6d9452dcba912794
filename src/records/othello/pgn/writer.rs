//! Writes a game's tags, and puts its moves and result after them.

use super::audience::Audience;
use super::{STORED_XOT, TAGS, comment, movetext, read_termination, write_termination};
use crate::records::othello::decision::Decision;
use crate::records::othello::{Format, Record, Tag, position_text};
use crate::rules::othello::{Color, Position};

pub(in crate::records::othello) fn write(record: &Record) -> String {
    write_for(Audience::AnyProgram, record)
}

pub(in crate::records::othello) fn write_stored(record: &Record) -> String {
    write_for(Audience::Arcade, record)
}

fn write_for(audience: Audience, record: &Record) -> String {
    let game = record.game();
    let kept_result = kept_result(record);
    let own_result = record.result().map_or_else(|| "*".to_owned(), result_text);

    let mut pgn = String::new();
    let mut extras = extra_tags(audience, record).into_iter().peekable();
    for (tag, name) in TAGS {
        if let Some(value) = record.tag(tag) {
            push_tag(&mut pgn, name, value);
        }
        // These two have their places among PGN's seven standard tags.
        let follower = match tag {
            Tag::Event => "Site",
            Tag::Date => "Round",
            Tag::Black | Tag::White => continue,
        };
        if let Some((name, value)) = extras.next_if(|(name, _)| name == follower) {
            push_tag(&mut pgn, &name, &value);
        }
    }
    push_tag(&mut pgn, "Result", kept_result.unwrap_or(&own_result));
    if let Some(termination) = termination(record) {
        push_tag(&mut pgn, "Termination", termination);
    }
    if game.start() != Position::default() {
        push_tag(&mut pgn, "FEN", &position_text(&game.start()));
    }
    if record.dealt() > 0 {
        push_tag(&mut pgn, "Dealt", &record.dealt().to_string());
    }
    extras.for_each(|(name, value)| push_tag(&mut pgn, &name, &value));

    let annotated = record.annotations().and_then(|tree| movetext::annotated(tree, audience));
    let moves = annotated.unwrap_or_else(|| movetext::plain(game));
    pgn += &moves;
    if kept_result.is_none() && record.score().is_some() && game.position().empties() > 0 {
        pgn.extend(["\n", &comment::disc_counts(record)]);
    }
    let last_word = kept_result.filter(|kept| Decision::by_score(kept).is_some());
    pgn.extend([if moves.is_empty() { "\n" } else { " " }, last_word.unwrap_or(&own_result)]);
    pgn + "\n\n"
}

fn extra_tags(audience: Audience, record: &Record) -> Vec<(String, String)> {
    let mut tags = Vec::new();
    for extra in record.extras.iter() {
        let is_stored = audience == Audience::Arcade;
        if is_stored && extra.format != Format::Pgn {
            tags.push((extra.qualified_name(), comment::escaped_value(extra.value)));
        } else if is_stored && extra.name == "Variant" && extra.value.eq_ignore_ascii_case("xot") {
            tags.push((STORED_XOT.0.to_owned(), extra.value.to_owned()));
        } else if let Some(name) = extra.name_in(Format::Pgn)
            && !matches!(name, "Result" | "Termination")
        {
            tags.push((name.to_owned(), extra.value.replace('\n', " ")));
        }
    }
    tags
}

/// The file's own wording, for as long as it fits the record.
fn kept_result(record: &Record) -> Option<&str> {
    let cause = record.decision.and_then(|decision| decision.cause);
    record.extras.values(Format::Pgn, "Result").find(|kept| {
        record.is_decided_by(Decision::in_field(kept).map(|stated| stated.caused_by(cause)))
    })
}

fn termination(record: &Record) -> Option<&str> {
    let result = record.result();
    let cause = result.and_then(|result| result.cause);
    let has_winner = result.is_some_and(|result| result.winner.is_some());
    let mut kept = record.extras.values(Format::Pgn, "Termination");
    kept.find(|kept| !has_winner || read_termination(kept) == cause)
        .or_else(|| cause.map(write_termination))
}

fn result_text(decision: Decision) -> String {
    let without_score = if decision.winner == Some(Color::Black) { "1-0" } else { "0-1" };
    decision.score().unwrap_or_else(|| without_score.to_owned())
}

fn push_tag(pgn: &mut String, name: &str, value: &str) {
    // A lone question mark means "unknown", so one that is a name is told apart by a space.
    let value = if value == "?" {
        "? ".to_owned()
    } else {
        value.replace('\\', "\\\\").replace('"', "\\\"")
    };
    pgn.extend(["[", name, " \"", &value, "\"]\n"]);
}
