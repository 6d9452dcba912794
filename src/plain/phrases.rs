//! The words that work everywhere, and finding a screen's own in a line.

use itertools::join;

use super::choosing::words_of;
use crate::store::keys::Action;
use crate::tui::narration::{Object, Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Help,
    Again,
    Quit,
    Back,
    Cancel,
    Menu,
    List,
    Yes,
    No,
    Continue,
}

impl Word {
    pub fn of(line: &str) -> Option<Self> {
        Some(match line.trim_end_matches(['.', '!']).to_lowercase().as_str() {
            "help" | "?" => Self::Help,
            "again" | "repeat" => Self::Again,
            "quit" | "exit" => Self::Quit,
            "back" | "go back" => Self::Back,
            "cancel" => Self::Cancel,
            "menu" => Self::Menu,
            "list" => Self::List,
            "yes" | "y" => Self::Yes,
            "no" | "n" => Self::No,
            "continue" => Self::Continue,
            _ => return None,
        })
    }
}

/// Those that a screen gets for what is bound on it already.
pub const COMMON: [Phrase; 4] = [
    phrase(&["rules"], Action::Rules, "how to play"),
    phrase(&["say"], Action::Chat, "with some words, says them to the table").taking(Object::Text),
    phrase(&["call me"], Action::Name, "with a name, changes yours").taking(Object::Text),
    phrase(&["friends", "who"], Action::Friends, "who is at the table"),
];

/// Only at a hosted table's game.
pub const ASK_FOR_A_SEAT: Phrase =
    phrase(&["seat"], Action::TakeOver, "asks for a seat in the next game, or takes that back");

/// A question without the words that lead up to it.
pub fn without_preamble(line: &str) -> &str {
    const PREAMBLES: [&str; 6] = ["what is ", "what's ", "what are ", "show ", "the ", "my "];
    PREAMBLES.into_iter().fold(line, |rest, preamble| match rest.split_at_checked(preamble.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(preamble) => rest,
        _ => rest,
    })
}

/// The phrase that a line is or begins with, and the rest of the line.
pub fn find<'a>(phrases: &[Phrase], line: &'a str) -> Option<(Phrase, &'a str)> {
    let ends = line.match_indices(' ').map(|(at, _)| at).take(3).chain([line.len()]);
    let starts: Vec<_> =
        ends.map(|end| (words_of(&line[..end]).join(" "), line[end..].trim())).collect();
    starts.into_iter().rev().find_map(|(start, rest)| {
        let fits = |phrase: &&Phrase| {
            phrase.action.is_some()
                && phrase.words.contains(&start.as_str())
                && (rest.is_empty() || phrase.object != Object::Nothing)
        };
        Some((*phrases.iter().find(fits)?, rest))
    })
}

pub fn help(phrases: &[Phrase], has_choices: bool) -> String {
    const CHOICES: &str = "A number or a word: that choice.\n\
                           list: the choices.\n\
                           about: with a choice, what it is.";
    const ALWAYS: &str =
        "again repeats, back goes back, menu goes to the menu, and quit saves and ends.";
    let own = phrases.iter().map(|phrase| format!("{}: {}.", phrase.words[0], phrase.help));
    join(
        has_choices.then(|| CHOICES.to_owned()).into_iter().chain(own).chain([ALWAYS.into()]),
        "\n",
    )
}
