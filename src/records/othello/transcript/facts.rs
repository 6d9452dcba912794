//! What the text around a game's moves says of it: names, notes and the result.

use crate::records::othello::decision::Decision;
use crate::records::othello::replay::Replay;
use crate::records::othello::tokens::{is_among, tokens};
use crate::records::othello::written_result::{numbers_in, with_hyphens};
use crate::records::othello::{Format, Problem, Record, Tag, is_same_name};
use crate::rules::othello::{ByColor, Color};
use crate::support::text;

#[derive(Default)]
pub(super) struct Facts {
    pub tags: Vec<(Tag, String)>,
    /// Facts that a record keeps under their names in PGN.
    pub extras: Vec<(&'static str, String)>,
    pub notes: Vec<String>,
    pub warnings: Vec<Problem>,
    pub ending: Ending,
    /// Whether the result comes before the other facts, as it does when it closes a game above.
    pub begins_with_ending: bool,
}

impl Facts {
    pub fn has_only_ending(&self) -> bool {
        self.tags.is_empty() && self.extras.is_empty() && self.notes.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.has_only_ending() && self.ending.is_empty()
    }

    pub fn join(&mut self, more: Self) {
        self.tags.extend(more.tags);
        self.extras.extend(more.extras);
        self.notes.extend(more.notes);
        self.warnings.extend(more.warnings);
        self.ending.join(more.ending);
    }

    /// Gives a game the facts that it lacks. The ending is returned, to wait for the last move.
    pub fn give_to(self, replay: &mut Replay) -> Ending {
        for (tag, value) in self.tags {
            match replay.record.tag(tag) {
                None => replay.record.set_tag(tag, &value),
                // A year repeats a part of the date.
                Some(known) if tag == Tag::Date && known.contains(&value) => {}
                Some(known) if is_same_name(known, &value) || value.is_empty() => {}
                Some(_) => replay.warn(Problem::UnusedNote(text::excerpt(&value))),
            }
        }
        for (name, value) in self.extras {
            let known = replay.record.extras.values(Format::Pgn, name).next();
            match known.map(|known| known == value) {
                None => replay.record.extras.add(Format::Pgn, name, &value),
                Some(true) => {}
                Some(false) => {
                    replay.warn(Problem::UnusedNote(text::excerpt(&format!("{name}: {value}"))));
                }
            }
        }
        self.notes.into_iter().for_each(|note| replay.comment(0, note));
        self.warnings.into_iter().for_each(|warning| replay.warn(warning));
        self.ending
    }
}

/// What labels say of the result.
#[derive(Default)]
pub(super) struct Ending {
    /// The values of `Result:` and `Winner:`.
    pub results: Vec<String>,
    pub discs: ByColor<Option<u8>>,
}

impl Ending {
    pub fn is_empty(&self) -> bool {
        self.results.is_empty() && self.discs.black.is_none() && self.discs.white.is_none()
    }

    pub fn join(&mut self, more: Self) {
        self.results.extend(more.results);
        self.discs = ByColor::from_fn(|color| more.discs[color].or(self.discs[color]));
    }

    /// Decides a game whose moves have all been played.
    pub fn give_to(self, replay: &mut Replay) {
        for written in self.results {
            let words: Vec<&str> = tokens(&written).map(|token| token.word).collect();
            let stated = winner_named(&written, &replay.record)
                .or_else(|| Decision::in_field(&written))
                .or_else(|| Decision::in_words(&words, replay.game().position().turn()));
            let is_open = matches!(written.as_str(), "" | "*" | "?" | "-")
                || is_among(&written, &["none", "unknown", "unfinished", "adjourned"]);
            match (stated, numbers_in(&written)) {
                (Some(_), Some(score)) => decide_by_score(replay, score),
                (Some(_), None) => replay.decide(stated),
                (None, _) if is_open => {}
                (None, _) => replay.warn(Problem::UnclearResult(text::excerpt(&written))),
            }
        }
        if let (Some(black), Some(white)) = (self.discs.black, self.discs.white)
            && !is_count_of_board(replay, (black, white))
        {
            if is_later_count(replay, (black, white)) {
                decide_by_score(replay, (black, white));
            } else {
                replay.warn(Problem::UnclearResult(format!("{black}-{white}")));
            }
        }
    }
}

/// From `Mira` or `Mira wins`, where Mira is one of the players.
fn winner_named(written: &str, record: &Record) -> Option<Decision> {
    let name = [" wins", " won"].iter().find_map(|verb| written.strip_suffix(verb));
    let is_winner =
        |tag| record.tag(tag).is_some_and(|own| is_same_name(own, name.unwrap_or(written)));
    match (is_winner(Tag::Black), is_winner(Tag::White)) {
        (true, false) => Some(Decision::won_by(Color::Black)),
        (false, true) => Some(Decision::won_by(Color::White)),
        _ => None,
    }
}

/// Such numbers, in either order, only describe the position.
fn is_count_of_board(replay: &Replay, (first, second): (u8, u8)) -> bool {
    let end = replay.game().position();
    let [black, white] = Color::BOTH.map(|side| end.count(side));
    (first, second) == (black, white) || (second, first) == (black, white) && !end.is_over()
}

/// Whether the numbers could count the discs at the end of this game.
fn is_later_count(replay: &Replay, (black, white): (u8, u8)) -> bool {
    let end = replay.game().position();
    let discs = Color::BOTH.map(|side| end.count(side) as usize).iter().sum();
    (discs..=64).contains(&(usize::from(black) + usize::from(white)))
}

fn decide_by_score(replay: &mut Replay, (black, white): (u8, u8)) {
    let written = format!("{black}-{white}");
    replay.decide(Decision::by_score(&written));
    // A decision has no place for counts that leave squares empty.
    let is_whole = matches!(black.checked_add(white), Some(1 | 64));
    let is_kept = replay.record.extras.values(Format::Pgn, "Result").next().is_some();
    if !is_whole && !is_kept && !is_count_of_board(replay, (black, white)) {
        replay.record.keep_result(Format::Pgn, "Result", &written);
    }
}

/// The parts of a text without a label that are a result and nothing else, such as `0-1`.
pub(super) fn results_in(text: &str) -> impl Iterator<Item = &str> {
    /// Fewer discs than this may be a date, or the count after some move.
    const FEWEST_DISCS: u8 = 48;
    let fields = text.split([',', ';', '|', '(', ')', '[', ']']);
    fields.map(|field| field.trim_matches([' ', '.', '!', '"', ':', '-', '='])).filter(|field| {
        match numbers_in(field) {
            // With a colon it may be a time.
            Some(_) if field.contains(':') => false,
            Some((black, white)) => matches!(black.checked_add(white), Some(1 | FEWEST_DISCS..=64)),
            None => Decision::in_phrase(field).is_some(),
        }
    })
}

/// Takes the result from the text after a move. In `I won 40-24` it is not clear whose number is
/// first, which matters unless the board shows it.
pub(super) fn read_result_after(replay: &mut Replay, text: &str) {
    let mut results = results_in(text).peekable();
    if results.peek().is_none() && replay.record.decision.is_none() {
        let is_final = |word: &str| {
            numbers_in(word).is_some_and(|(a, b)| matches!(a.checked_add(b), Some(1 | 64)))
        };
        let has_score = tokens(&with_hyphens(text)).any(|token| is_final(token.word));
        if has_score && !replay.game().position().is_over() {
            replay.warn(Problem::UnclearResult(text::excerpt(text.trim())));
        }
    }
    for result in results {
        match numbers_in(result) {
            Some(score) if is_count_of_board(replay, score) => {}
            Some(score) => decide_by_score(replay, score),
            None => replay.decide(Decision::in_phrase(result)),
        }
    }
}
