//! Lines such as `Black: Mira` and `Year: 2026`, above or below a game's moves.

use super::opening::opening_steps;
use super::runs::{self, Item, SEVERAL};
use super::{asides, side};
use crate::records::othello::decision::Decision;
use crate::records::othello::replay::{Replay, start_for};
use crate::records::othello::tokens::{Turn, Word, read_word, tokens};
use crate::records::othello::{Tag, obf};
use crate::rules::othello::{ByColor, Color};

const LONGEST_KEY: usize = 24;
/// No name is so many legal moves long.
const LONGER_THAN_A_NAME: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Player(Color),
    Discs(Color),
    Event,
    Date,
    Year,
    /// A name that a record has no place for. It is never moves either.
    OtherName,
}

impl Key {
    fn named(key: &str) -> Option<Self> {
        Some(match key.trim().to_lowercase().as_str() {
            "black" | "black player" | "黒" => Self::Player(Color::Black),
            "white" | "white player" | "白" => Self::Player(Color::White),
            "black discs" | "black disks" | "black score" => Self::Discs(Color::Black),
            "white discs" | "white disks" | "white score" => Self::Discs(Color::White),
            "event" | "tournament" => Self::Event,
            "date" => Self::Date,
            "year" => Self::Year,
            "player" | "opponent" | "name" | "site" | "place" => Self::OtherName,
            _ => return None,
        })
    }
}

/// What labels say of a game.
#[derive(Default)]
pub(super) struct Facts {
    tags: Vec<(Tag, String)>,
    discs: ByColor<Option<u8>>,
}

impl Facts {
    fn add(&mut self, key: Key, value: &str) {
        let tag = match key {
            Key::Player(Color::Black) => Tag::Black,
            Key::Player(Color::White) => Tag::White,
            Key::Event => Tag::Event,
            // A whole date comes first, and so is the one that is kept.
            Key::Date => return self.tags.insert(0, (Tag::Date, value.to_owned())),
            Key::Year => Tag::Date,
            Key::Discs(color) => return self.discs[color] = value.parse().ok(),
            Key::OtherName => return,
        };
        self.tags.push((tag, value.to_owned()));
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.discs.black.is_none() && self.discs.white.is_none()
    }

    pub fn join(&mut self, more: Self) {
        self.tags.extend(more.tags);
        self.discs = ByColor::from_fn(|color| more.discs[color].or(self.discs[color]));
    }

    /// Gives a game the facts that it lacks.
    pub fn give_to(self, replay: &mut Replay) {
        for (tag, value) in self.tags {
            if replay.record.tag(tag).is_none() {
                replay.record.set_tag(tag, &value);
            }
        }
        // Counts that fill the board are a result, and any others only describe the position.
        if let (Some(black), Some(white)) = (self.discs.black, self.discs.white)
            && black.checked_add(white) == Some(64)
            && replay.record.decision.is_none()
        {
            replay.decide(Some(Decision::by_margin(i32::from(black) - i32::from(white))));
        }
    }
}

/// Lines in a row that each begin with a word or two and a colon.
pub(super) struct Labels<'a> {
    pub facts: Facts,
    /// The lines that give no fact, each with how many lines down it is.
    pub others: Vec<(usize, &'a str)>,
    pub lines: usize,
    pub rest: &'a str,
}

/// The labels that begin on the first line of a text.
pub(super) fn read(text: &str, is_amid_game: bool) -> Option<Labels<'_>> {
    let block: Vec<&str> = text.split_inclusive('\n').take_while(|line| is_label(line)).collect();
    if block.is_empty() {
        return None;
    }
    let rest = &text[block.iter().map(|line| line.len()).sum()..];
    let fields: Vec<_> = block.iter().map(|line| fields_of(line)).collect();
    let has_moves = players_are_moves(&fields, is_amid_game);
    let mut labels =
        Labels { facts: Facts::default(), others: Vec::new(), lines: block.len(), rest };
    for (offset, (line, fields)) in block.into_iter().zip(fields).enumerate() {
        if fields.is_empty() || has_moves && matches!(fields[0].0, Key::Player(_)) {
            labels.others.push((offset, line.trim_end_matches('\n')));
        } else {
            fields.into_iter().for_each(|(key, value)| labels.facts.add(key, value));
        }
    }
    Some(labels)
}

/// A line that holds a game ends the labels, since those after it may be the next game's.
fn is_label(line: &str) -> bool {
    let Some(colon) = line.bytes().take(LONGEST_KEY).position(|byte| byte == b':') else {
        return false;
    };
    let (key, value) = (line[..colon].trim(), &line[colon + 1..]);
    let may_be_name = Key::named(key).is_some() && tokens(value).nth(1).is_none();
    let game = if may_be_name { LONGER_THAN_A_NAME } else { SEVERAL };
    !key.is_empty()
        && key.chars().all(|letter| letter.is_alphabetic() || letter == ' ')
        && longest_opening(value) < game
        && obf::find(value).is_none()
}

/// One field, or several as in `Black: Mira, White: Tov`. None for a line that says something else.
fn fields_of(line: &str) -> Vec<(Key, &str)> {
    let several: Option<Vec<_>> = line.split([',', ';', '|']).map(field).collect();
    several.unwrap_or_else(|| field(line).into_iter().collect())
}

fn field(text: &str) -> Option<(Key, &str)> {
    let (key, value) = text.split_once(':')?;
    let (key, value) = (Key::named(key)?, value.trim());
    let Key::Player(color) = key else { return Some((key, value)) };
    let words: Vec<&str> = tokens(value).map(|token| token.word).collect();
    if let [count] | [count, "discs" | "disks"] = words[..]
        && count.parse::<u8>().is_ok_and(|count| count <= 64)
    {
        return Some((Key::Discs(color), count));
    }
    let is_sign = value.parse().is_ok_and(|sign| super::diagram::disc_at(sign).is_some());
    let is_remark = side::named_in(text).is_some()
        || Decision::in_words(&words, color).is_some()
        || words.iter().skip(1).any(|word| matches!(Turn::of(word), Turn::Disc(_)));
    (!is_sign && !is_remark && !value.contains(':')).then_some((key, value))
}

/// `Black: f5` is a move in a list of moves, and a name beside `White: Tov` or `Year: 2026`.
fn players_are_moves(lines: &[Vec<(Key, &str)>], is_amid_game: bool) -> bool {
    let fields = || lines.iter().flatten();
    let is_move = |&(key, value): &(Key, &str)| {
        matches!(key, Key::Player(_))
            && (first_turn(value).is_some() || longest_opening(value) >= SEVERAL)
    };
    let Some(&(_, first)) = fields().find(|field| is_move(field)) else { return false };
    let may_be_played = match first_turn(first) {
        Some(Turn::Disc(square)) => is_amid_game || start_for(square).is_some(),
        Some(_) => is_amid_game,
        None => true,
    };
    let is_repeated = |color| fields().filter(|(key, _)| *key == Key::Player(color)).count() > 1;
    Color::BOTH.into_iter().any(is_repeated) || may_be_played && fields().all(is_move)
}

/// The first word, if it is one turn. No side plays two at once.
fn first_turn(value: &str) -> Option<Turn<'_>> {
    let mut turns = Vec::new();
    let word = tokens(value).next()?.word;
    match (read_word(word, &mut turns), &turns[..]) {
        (Word::Turns, &[turn]) => Some(turn),
        (Word::NearMiss, _) => Some(Turn::Malformed(word)),
        _ => None,
    }
}

/// The most moves in a row that open a game.
fn longest_opening(value: &str) -> usize {
    let mut longest = 0;
    runs::split(&asides::without_links(value, |_| {}), |item| {
        if let Item::Run(run) = item {
            longest = longest.max(opening_steps(run.steps));
        }
    });
    longest
}
