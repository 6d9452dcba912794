//! Numbered lists, and finding in one what a number or a word means.

use itertools::{Itertools, join};

use super::speech::spoken;
use crate::support::text::{excerpt, one_of};
use crate::tui::narration::Choice;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Miss {
    #[error("\"{0}\" is not one of the choices")]
    Unknown(String),
    #[error("the choices go from 1 to {0}")]
    OutOfRange(usize),
    #[error("that could be {}", one_of(.0))]
    Several(Vec<String>),
}

/// The words of a label as it is heard, or of a line, without case or punctuation.
pub fn words_of(text: &str) -> Vec<String> {
    let text = spoken(text).to_lowercase().replace(['\'', '\u{2019}', ','], "");
    let words = text.split(|each: char| !each.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The place of the one label that is just these words.
pub fn exactly<'a>(labels: impl IntoIterator<Item = &'a String>, typed: &str) -> Option<usize> {
    let typed = words_of(typed);
    labels.into_iter().positions(|label| words_of(label) == typed).exactly_one().ok()
}

/// The place of the label that has the words, or begins with them.
pub fn by_words(labels: &[String], typed: &str) -> Result<usize, Miss> {
    const SHORTEST_START: usize = 3;
    let words = words_of(typed);
    let is_meant = |word: &String, whole: &String| {
        whole == word
            || word.len() >= SHORTEST_START
                && whole.starts_with(word.as_str())
                && word.parse::<u64>().is_err()
    };
    let all: Vec<Vec<String>> = labels.iter().map(|label| words_of(label)).collect();
    let has_them = |label: &&Vec<String>| {
        !words.is_empty()
            && words.iter().all(|word| label.iter().any(|whole| is_meant(word, whole)))
    };
    let fitting: Vec<usize> = all.iter().positions(|label| has_them(&label)).collect();
    // "5" is "5 minutes" sooner than "5 minutes plus 3 seconds".
    let is_plainest = |&place: &usize| {
        let starting = fitting.iter().filter(|&&other| all[other].starts_with(&words));
        all[place].starts_with(&words)
            && starting.clone().all(|&other| all[other].starts_with(&all[place]))
    };
    match (&fitting[..], fitting.iter().copied().filter(is_plainest).exactly_one()) {
        ([], _) => Err(Miss::Unknown(excerpt(typed))),
        (&[place], _) | (_, Ok(place)) => Ok(place),
        _ => Err(Miss::Several(fitting.iter().map(|&place| labels[place].clone()).collect())),
    }
}

/// The same, or by its number in a list that has been read out.
pub fn by_number_or_words(labels: &[String], typed: &str) -> Result<usize, Miss> {
    match typed.trim().trim_end_matches('.').parse::<usize>() {
        Ok(number @ 1..) if number <= labels.len() => Ok(number - 1),
        Ok(_) => Err(Miss::OutOfRange(labels.len())),
        Err(_) => by_words(labels, typed),
    }
}

pub fn labels(choices: &[Choice]) -> Vec<String> {
    choices.iter().map(|choice| choice.label.clone()).collect()
}

/// `Clock: 5 minutes`, or `Pig, against a computer`.
pub fn described(Choice { label, detail, values, .. }: &Choice) -> String {
    match (detail.is_empty(), values.is_empty()) {
        (true, _) => label.clone(),
        (false, true) => format!("{label}, {detail}"),
        (false, false) => format!("{label}: {detail}"),
    }
}

pub fn numbered(entries: impl IntoIterator<Item = String>) -> String {
    join((1..).zip(entries).map(|(number, entry)| format!("{number}. {entry}")), "\n")
}

/// Values that are numbers themselves are not numbered.
fn as_numbers(values: &[String]) -> Option<Vec<u64>> {
    values.iter().map(|value| value.parse().ok()).collect()
}

/// Asks which of its values a choice is to have.
pub fn question(choice: &Choice) -> String {
    let offer = match as_numbers(&choice.values).as_deref() {
        Some(all @ [first, _, .., last]) if all.windows(2).all(|two| two[0] + 1 == two[1]) => {
            format!("Type a number from {first} to {last}, or cancel.")
        }
        Some(all) => format!("Type {}, or cancel.", one_of(all)),
        None => format!("{}\nType a number or a word, or cancel.", numbered(choice.values.clone())),
    };
    format!("{}. {}\n{offer}", described(choice), choice.about)
}

/// The value that answers that question.
pub fn value(choice: &Choice, typed: &str) -> Result<usize, Miss> {
    if let Some((_, Ok(place))) =
        with_value(std::slice::from_ref(choice), typed).filter(|_| !typed.starts_with('1'))
    {
        return Ok(place);
    }
    if as_numbers(&choice.values).is_some() {
        by_words(&choice.values, typed)
    } else {
        by_number_or_words(&choice.values, typed)
    }
}

/// A line such as `opponent fox`, as the places of a choice and of its value.
pub fn with_value(choices: &[Choice], typed: &str) -> Option<(usize, Result<usize, Miss>)> {
    let labels = labels(choices);
    typed.rmatch_indices(' ').find_map(|(at, _)| {
        let place = by_number_or_words(&labels, &typed[..at]).ok()?;
        let values = &choices[place].values;
        (!values.is_empty()).then(|| (place, by_words(values, &typed[at..])))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(labels: &[&str], typed: &str) -> Result<usize, Miss> {
        by_number_or_words(&labels.iter().map(ToString::to_string).collect::<Vec<_>>(), typed)
    }

    #[test]
    fn a_number_a_word_or_its_start_finds_one_choice() {
        let menu = ["Continue Othello", "Continue Pig", "Othello", "Craps", "Casino craps"];
        for (typed, place) in [("2", 1), ("OTHELLO", 2), ("craps", 3), ("cas", 4), ("cont pig", 1)]
        {
            assert_eq!(found(&menu, typed), Ok(place), "{typed}");
        }
        assert_eq!(found(&menu, "6"), Err(Miss::OutOfRange(5)));
        assert_eq!(found(&menu, "0"), Err(Miss::OutOfRange(5)));
        assert_eq!(found(&menu, "c"), Err(Miss::Unknown("c".into())));
        let doubt = found(&menu, "continue").unwrap_err().to_string();
        assert_eq!(doubt, "that could be Continue Othello or Continue Pig");
    }

    #[test]
    fn a_value_is_found_as_it_is_heard() {
        let clocks = ["none", "3 min + 5 s", "5 min", "5 min + 3 s", "500 min"].map(str::to_owned);
        for (typed, place) in [("5", 2), ("5 minutes", 2), ("5 min + 3", 3), ("500", 4)] {
            assert_eq!(by_words(&clocks, typed), Ok(place), "{typed}");
        }
    }
}
