//! Text as people type, save and read it.

mod encoding;
mod query;

use std::fmt::Display;

pub use encoding::{Undecodable, decode, decode_as};
pub use query::{Closeness, Query};

/// Whether a terminal would act on the character, or reorder the line around it.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with a space for each control character.
pub fn printable(text: &str) -> String {
    text.replace(is_control, " ").trim().to_owned()
}

/// The start of a user's text, safe to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text),
    }
}

/// A name as choices are matched: `Don't_Pass` gives `dont-pass`.
pub fn keyword(text: &str) -> String {
    text.trim().to_lowercase().replace(['\'', '\u{2019}'], "").replace(['_', ' ', '\u{2013}'], "-")
}

/// ` (did you mean "x"?)` for the closest known name, or nothing if none is close.
pub fn suggestion<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> String {
    let typed = keyword(&excerpt(typed));
    let closest = known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &keyword(name.as_ref())), name))
        .filter(|(similarity, _)| *similarity > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    match closest {
        Some((_, name)) => format!(" (did you mean \"{}\"?)", name.as_ref()),
        None => String::new(),
    }
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 disc`, `3 discs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// `1st`, `2nd`, `11th`.
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    listed_with("and", items)
}

/// `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed_with("or", items)
}

fn listed_with(conjunction: &str, items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// A message as a sentence, with a capital and a full stop.
pub fn sentence(message: impl Display) -> String {
    let text = capitalised(&message.to_string());
    if text.ends_with(['.', '?', '!']) { text } else { text + "." }
}
