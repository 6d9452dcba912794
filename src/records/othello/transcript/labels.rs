//! Lines such as `Black: Mira` and `Year: 2026`, above or below a game's moves.

use super::facts::Facts;
use super::opening::opening_steps;
use super::runs::{self, Item, SEVERAL};
use super::{asides, side};
use crate::records::othello::decision::Decision;
use crate::records::othello::replay::start_for;
use crate::records::othello::tokens::{Turn, Word, is_among, read_word, squares_in, tokens};
use crate::records::othello::written_result::numbers_in;
use crate::records::othello::{Problem, Tag, obf};
use crate::rules::othello::Color;

const LONGEST_KEY: usize = 32;
/// A longer line is more than `Mira vs Tov`.
const LONGEST_PAIRING: usize = 100;
/// No name is so many legal moves long.
const LONGER_THAN_A_NAME: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Player(Color),
    /// A letter such as `X`, which explains a diagram unless the other player has a name.
    Sign(Color),
    Discs(Color),
    Event,
    Date,
    Year,
    Result,
    /// Two numbers, which may be the result or only the discs so far.
    Score,
    /// A fact that is kept under this name of PGN's.
    Extra(&'static str),
    Note,
    /// A name without a colour, which is kept as a note. It is never moves either.
    OtherName,
}

impl Key {
    fn named(key: &str) -> Option<Self> {
        let key = key.split('(').next().unwrap_or_default();
        Some(match key.trim().to_lowercase().as_str() {
            "black" | "black player" | "black name" | "黒" => Self::Player(Color::Black),
            "white" | "white player" | "white name" | "白" => Self::Player(Color::White),
            "black discs" | "black disks" | "black score" => Self::Discs(Color::Black),
            "white discs" | "white disks" | "white score" => Self::Discs(Color::White),
            "event" | "tournament" => Self::Event,
            "date" => Self::Date,
            "year" => Self::Year,
            "result" | "winner" | "outcome" | "final score" | "結果" => Self::Result,
            "score" => Self::Score,
            "round" => Self::Extra("Round"),
            "site" | "place" => Self::Extra("Site"),
            "note" | "notes" | "comment" | "comments" | "remarks" => Self::Note,
            "player" | "players" | "opponent" | "name" | "player 1" | "player 2" | "player1"
            | "player2" | "player one" | "player two" => Self::OtherName,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
struct Field<'a> {
    key: Key,
    /// The key as it was written.
    label: &'a str,
    value: &'a str,
}

impl Field<'_> {
    fn add_to(self, facts: &mut Facts) {
        let Self { key, label, value } = self;
        let is_first = facts.is_empty();
        match key {
            _ if value.is_empty() => {}
            Key::Player(color) | Key::Sign(color) => {
                let (tag, elo) = match color {
                    Color::Black => (Tag::Black, "BlackElo"),
                    Color::White => (Tag::White, "WhiteElo"),
                };
                facts.tags.push((tag, value.to_owned()));
                // A number up to 64 may count the discs.
                let rating = label.split(['(', ')']).nth(1).and_then(|it| it.parse::<u16>().ok());
                if let Some(rating @ 65..) = rating {
                    facts.extras.push((elo, rating.to_string()));
                }
            }
            Key::Event => facts.tags.push((Tag::Event, value.to_owned())),
            // A whole date comes first, and so is the one that is kept.
            Key::Date => facts.tags.insert(0, (Tag::Date, value.to_owned())),
            Key::Year => facts.tags.push((Tag::Date, value.to_owned())),
            Key::Discs(color) => facts.ending.discs[color] = value.parse().ok(),
            Key::Result | Key::Score => match numbers_in(value) {
                Some((black, white)) if key == Key::Score && black.max(white) > 1 => {
                    facts.ending.discs.black = Some(black);
                    facts.ending.discs.white = Some(white);
                }
                _ => facts.ending.results.push(value.to_owned()),
            },
            Key::Extra(name) => facts.extras.push((name, value.to_owned())),
            Key::Note => facts.notes.push(value.to_owned()),
            Key::OtherName if label.is_empty() => {
                facts.notes.push(value.to_owned());
                if longest_opening(value) >= SEVERAL {
                    facts.warnings.push(Problem::unused(value));
                }
            }
            Key::OtherName => facts.notes.push(format!("{label}: {value}")),
        }
        facts.begins_with_ending |= is_first && !facts.ending.is_empty();
    }
}

/// Lines in a row that each begin with a word or two and a colon, or name a pair of players.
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
    let has_name = fields.iter().flatten().any(|field| matches!(field.key, Key::Player(_)));
    let is_no_fact = |field: &Field<'_>| match field.key {
        Key::Player(_) => has_moves,
        Key::Sign(_) => has_moves || !has_name || !field.value.starts_with(char::is_alphabetic),
        _ => false,
    };
    for (offset, (line, fields)) in block.into_iter().zip(&fields).enumerate() {
        if fields.first().is_none_or(is_no_fact) {
            labels.others.push((offset, line.trim_end_matches('\n')));
        } else {
            for field in fields {
                field.add_to(&mut labels.facts);
            }
        }
    }
    Some(labels)
}

/// A key, and the value after its colon. A known key may have `=`, a dash or a tab instead.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let mut start = text.char_indices().take(LONGEST_KEY);
    start.find_map(|(at, sign)| {
        let is_separator = match sign {
            ':' => true,
            '=' => Key::named(&text[..at]).is_some(),
            // A table's header has more tabs, or a key after its first.
            '\t' => {
                let value = text[at..].trim();
                Key::named(&text[..at]).is_some()
                    && !value.contains('\t')
                    && Key::named(value).is_none()
            }
            '-' | '–' | '—' => {
                text[..at].ends_with(' ')
                    && text[at + sign.len_utf8()..].starts_with(' ')
                    && Key::named(&text[..at]).is_some()
            }
            _ => false,
        };
        is_separator.then(|| (text[..at].trim(), &text[at + sign.len_utf8()..]))
    })
}

/// No side plays two moves at once, so `Black d1c1` is a name even without a colon.
fn split_bare_name(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim().split_once(' ')?;
    let is_name = is_among(key, &["black", "white"])
        && value.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && squares_in(value) == 2;
    is_name.then_some((key, value))
}

/// Whether a line is two names with `vs` between them. A name that looks like moves is one word.
fn is_pairing(line: &str) -> bool {
    if line.len() > LONGEST_PAIRING || line.contains(['#', '%', ':']) {
        return false;
    }
    let is_name = |name: &str| {
        let is_aside =
            |word: &str| word.parse::<u16>().is_ok() || is_among(word, &["black", "white"]);
        let words = tokens(name).filter(|token| !is_aside(token.word)).count();
        matches!((words, squares_in(name)), (1, ..LONGER_THAN_A_NAME) | (2..=3, 0))
    };
    let between = [" vs ", " vs. ", " VS ", " Vs ", " Vs. ", " v ", " v. ", " versus ", " 対 "];
    let names = between.iter().find_map(|between| line.split_once(between));
    names.is_some_and(|(first, second)| is_name(first) && is_name(second))
}

/// A line that holds a game ends the labels, since those after it may be the next game's.
fn is_label(line: &str) -> bool {
    let Some((key, value)) = split_label(line).or_else(|| split_bare_name(line)) else {
        return is_pairing(line);
    };
    let is_known = Key::named(key).is_some();
    let may_be_name = is_known && tokens(value).nth(1).is_none();
    let game = if may_be_name { LONGER_THAN_A_NAME } else { SEVERAL };
    !key.is_empty()
        && (is_known || key.chars().all(|letter| letter.is_alphabetic() || letter == ' '))
        && longest_opening(value) < game
        && obf::find(value).is_none()
}

/// One field, or several as in `Black: Mira, White: Tov`. None for a line that says something else.
fn fields_of(line: &str) -> Vec<Field<'_>> {
    let Some((mut label, mut rest)) = split_label(line).or_else(|| split_bare_name(line)) else {
        return vec![Field { key: Key::OtherName, label: "", value: line.trim() }];
    };
    let mut fields = Vec::new();
    loop {
        let is_note = Key::named(label) == Some(Key::Note);
        let next = if is_note { None } else { next_label(rest) };
        let value = next.map_or(rest, |(before, _)| before.trim_end_matches([' ', ',', ';', '|']));
        let Some(field) = field(label, value.trim()) else { return Vec::new() };
        fields.push(field);
        let Some((_, after)) = next else { return fields };
        (label, rest) = after;
    }
}

/// The text before the next known key on a line, with that key and what follows it.
fn next_label(text: &str) -> Option<(&str, (&str, &str))> {
    text.match_indices([' ', '\t', ',', ';', '|']).find_map(|(at, _)| {
        let (label, rest) = split_label(&text[at + 1..])?;
        // The name of `Black: Ann White - Smith` goes on.
        let is_plain = text[..text.len() - rest.len()].ends_with([':', '='])
            || text[..=at].trim_end().ends_with([',', ';', '|']);
        (is_plain && Key::named(label).is_some()).then(|| (&text[..at], (label, rest)))
    })
}

fn field<'a>(label: &'a str, value: &'a str) -> Option<Field<'a>> {
    let key = Key::named(label)?;
    let is_fact = match key {
        Key::Player(color) => return player_field(color, label, value),
        Key::Note => side::named_in(value).is_none(),
        Key::Score => numbers_in(value).is_some() || Decision::in_phrase(value).is_some(),
        // `Player 1: f5` may be a move, and is reported if it could be.
        Key::OtherName if label.ends_with(['1', '2']) => first_turn(value).is_none(),
        Key::Extra("Round") => squares_in(value) == 0,
        _ => true,
    };
    is_fact.then_some(Field { key, label, value })
}

fn player_field<'a>(color: Color, label: &'a str, value: &'a str) -> Option<Field<'a>> {
    let words: Vec<&str> = tokens(value).map(|token| token.word).collect();
    if let [count] | [count, "discs" | "disks"] = words[..]
        && count.parse::<u8>().is_ok_and(|count| count <= 64)
    {
        return Some(Field { key: Key::Discs(color), label, value: count });
    }
    if value.parse().is_ok_and(|sign| super::signs::disc_at(sign).is_some()) {
        return Some(Field { key: Key::Sign(color), label, value });
    }
    if matches!(words[..], ["wins" | "won"]) {
        let value = if color == Color::Black { "Black wins" } else { "White wins" };
        return Some(Field { key: Key::Result, label, value });
    }
    let is_remark = side::named_in(&format!("{color} {value}")).is_some()
        || Decision::in_words(&words, color).is_some()
        || words.iter().skip(1).any(|word| matches!(Turn::of(word), Turn::Disc(_)));
    (!is_remark && !value.contains(':')).then_some(Field { key: Key::Player(color), label, value })
}

/// `Black: f5` is a move in a list of moves, and a name beside `White: Tov` or `Year: 2026`.
fn players_are_moves(lines: &[Vec<Field<'_>>], is_amid_game: bool) -> bool {
    let names_game = |field: &&Field<'_>| {
        !matches!(
            field.key,
            Key::Result | Key::Score | Key::Note | Key::Sign(_) | Key::Extra("Round")
        )
    };
    let fields = || lines.iter().flatten().filter(names_game);
    let is_move = |&Field { key, value, .. }: &Field<'_>| {
        matches!(key, Key::Player(_))
            && (first_turn(value).is_some() && !has_surname(value)
                || longest_opening(value) >= SEVERAL)
    };
    let Some(first) = fields().find(|field| is_move(field)) else { return false };
    let may_be_played = match first_turn(first.value) {
        Some(Turn::Disc(square)) => is_amid_game || start_for(square).is_some(),
        Some(_) => is_amid_game,
        None => true,
    };
    let is_repeated = |color| fields().filter(|field| field.key == Key::Player(color)).count() > 1;
    Color::BOTH.into_iter().any(is_repeated) || may_be_played && fields().all(is_move)
}

/// As in `E6 Smith`, where a remark on a move has punctuation or small letters.
fn has_surname(value: &str) -> bool {
    let is_name =
        |word: &str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    value.split_once(' ').is_some_and(|(_, rest)| rest.split_whitespace().all(is_name))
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
