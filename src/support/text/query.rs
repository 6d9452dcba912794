//! Finding names as people type them: in any case and order, and with or without accents.

use crate::support::order::Order;
use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How well a text fits a query, the best last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    /// Each word of the query is somewhere in it.
    Parts,
    /// Each is one of its words.
    Words,
    /// And it has no others.
    Whole,
}

/// The empty query fits every text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Query {
    typed: String,
    words: Vec<String>,
}

/// Letters whose strokes Unicode does not count as accents.
const WHOLE_LETTERS: [(char, &str); 7] =
    [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe")];

fn folded(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        let letters = text.nfkd().filter(|&letter| !is_combining_mark(letter));
        let lower: String = letters.flat_map(char::to_lowercase).collect();
        WHOLE_LETTERS.iter().fold(lower, |text, &(letter, plain)| text.replace(letter, plain))
    }
}

fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded
        .split(|letter: char| letter.is_whitespace() || letter == ',')
        .filter(|word| !word.is_empty())
}

impl Query {
    const LONGEST: usize = 100;

    pub fn new(typed: &str) -> Self {
        let typed: String = super::printable(typed).chars().take(Self::LONGEST).collect();
        Self { words: words(&folded(&typed)).map(str::to_owned).collect(), typed }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// It is the same for texts that fit each other as a whole.
    pub fn sorted_words(mut self) -> Vec<String> {
        self.words.order();
        self.words
    }

    pub fn each_word(&self) -> impl Iterator<Item = Self> {
        self.words.iter().map(|word| Self::new(word))
    }

    pub fn closeness(&self, text: &str) -> Option<Closeness> {
        if self.is_empty() {
            return Some(Closeness::Whole);
        }
        let text = folded(text);
        if !self.words.iter().all(|word| text.contains(word)) {
            None
        } else if !self.words.iter().all(|word| words(&text).any(|own| own == word)) {
            Some(Closeness::Parts)
        } else if words(&text).count() > self.words.len() {
            Some(Closeness::Words)
        } else {
            Some(Closeness::Whole)
        }
    }

    pub fn fits(&self, text: &str) -> bool {
        self.closeness(text).is_some()
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.typed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_the_order_of_words_do_not_matter() {
        let closeness = |typed| Query::new(typed).closeness("Müller Zoë");
        assert_eq!(closeness("zoe, MULLER"), Some(Closeness::Whole));
        assert_eq!(closeness("Zoe\u{308}"), Some(Closeness::Words));
        assert_eq!(closeness("mül"), Some(Closeness::Parts));
        assert_eq!(closeness("zoe miller"), None);
        assert!(Query::new("soren strauss").fits("Søren Strauß"));
    }
}
