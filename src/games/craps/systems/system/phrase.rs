//! Reading a condition, such as `point is 6 or 8 and hits < 2`.

use std::cmp::Ordering;
use std::str::FromStr;

use itertools::join;

use super::condition::{Condition, Fact, Test, Totals};
use crate::games::craps::systems::history::Figure;
use crate::rules::craps::ParseBetError;
use crate::rules::money::{Money, ParseMoneyError};
use crate::support::text::{excerpt, keyword, suggestion};

const MOST_TESTS: usize = 16;

const WORDS: [(&str, Fact, bool); 8] = [
    ("always", Fact::Always, true),
    ("never", Fact::Always, false),
    ("true", Fact::Always, true),
    ("false", Fact::Always, false),
    ("point", Fact::PointIsOn, true),
    ("come-out", Fact::PointIsOn, false),
    ("seven-out", Fact::SevenOut, true),
    ("point-made", Fact::PointMade, true),
];

/// The longer signs come first, since they contain the shorter.
const SIGNS: [(&str, Ordering, bool); 7] = [
    (">=", Ordering::Less, false),
    ("<=", Ordering::Greater, false),
    ("!=", Ordering::Equal, false),
    ("==", Ordering::Equal, true),
    (">", Ordering::Greater, true),
    ("<", Ordering::Less, true),
    ("=", Ordering::Equal, true),
];

#[derive(Debug, thiserror::Error)]
pub enum PhraseError {
    #[error(
        "\"{0}\" is not a condition{1}; write one like always, come-out, point, seven-out, \
         point-made, \"point is 6 or 8\", \"roll is 11\", \"field won\" or \"hits >= 2\""
    )]
    Unknown(String, String),
    #[error("\"{0}\" cannot be compared{1}; use one of {all}", all = join(Figure::ALL, ", "))]
    Figure(String, String),
    #[error("{0} is compared with a whole number, not \"{1}\"")]
    Count(Figure, String),
    #[error("\"{0}\": {1}")]
    Amount(String, ParseMoneyError),
    #[error("the {0} cannot be \"{1}\"")]
    Total(&'static str, String),
    #[error(transparent)]
    Bet(#[from] ParseBetError),
    #[error("a condition can have at most {MOST_TESTS} parts")]
    TooLong,
}

impl FromStr for Condition {
    type Err = PhraseError;

    fn from_str(typed: &str) -> Result<Self, PhraseError> {
        let typed = typed.to_lowercase();
        let words: Vec<&str> = typed.split_whitespace().collect();
        // An `or` before a number continues a list of totals.
        let is_number = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
        let words: Vec<&str> = (0..words.len())
            .filter(|&at| words[at] != "or" || !words.get(at + 1).is_some_and(is_number))
            .map(|at| words[at])
            .collect();
        if words.iter().filter(|word| matches!(**word, "and" | "or")).count() >= MOST_TESTS {
            return Err(PhraseError::TooLong);
        }
        let all_of = |words: &[&str]| words.split(|word| *word == "and").map(test).collect();
        words.split(|word| *word == "or").map(all_of).collect::<Result<_, _>>().map(Self)
    }
}

fn test(words: &[&str]) -> Result<Test, PhraseError> {
    match words {
        ["not", rest @ ..] => plain_test(rest).map(Test::negated),
        _ => plain_test(words),
    }
}

fn plain_test(words: &[&str]) -> Result<Test, PhraseError> {
    let (fact, is_wanted) = match words {
        ["point", "is", "not", list @ ..] => (Fact::PointIs(totals("point", list)?), false),
        ["point", "is", list @ ..] => (Fact::PointIs(totals("point", list)?), true),
        ["roll", "is", "not", list @ ..] => (Fact::RollIs(totals("roll", list)?), false),
        ["roll", "is", list @ ..] => (Fact::RollIs(totals("roll", list)?), true),
        [bet @ .., "won"] => (Fact::Won(bet.join(" ").parse()?), true),
        [bet @ .., "lost"] => (Fact::Lost(bet.join(" ").parse()?), true),
        _ => word_or_comparison(&words.join(" "))?,
    };
    Ok(Test { fact, is_wanted })
}

fn word_or_comparison(text: &str) -> Result<(Fact, bool), PhraseError> {
    for (sign, ordering, is_wanted) in SIGNS {
        if let Some((name, value)) = text.split_once(sign) {
            let figure: Figure = name.parse().map_err(|_| {
                let names = Figure::ALL.iter().map(Figure::to_string);
                PhraseError::Figure(excerpt(name), suggestion(name, names))
            })?;
            return Ok((Fact::Compares(figure, ordering, number(figure, value)?), is_wanted));
        }
    }
    let word = keyword(text);
    let known = WORDS.into_iter().find(|(known, ..)| *known == word);
    known.map(|(_, fact, is_wanted)| (fact, is_wanted)).ok_or_else(|| {
        PhraseError::Unknown(excerpt(text), suggestion(text, WORDS.map(|(known, ..)| known)))
    })
}

/// A count, or an amount in cents, which may be a loss.
fn number(figure: Figure, typed: &str) -> Result<i64, PhraseError> {
    let typed = typed.trim();
    if !figure.is_money() {
        let count = typed.parse::<u32>();
        return count.map(i64::from).map_err(|_| PhraseError::Count(figure, excerpt(typed)));
    }
    let loss = typed.strip_prefix(['-', '\u{2212}']);
    let amount: Money = loss
        .unwrap_or(typed)
        .parse()
        .map_err(|error| PhraseError::Amount(excerpt(typed), error))?;
    Ok(if loss.is_some() { -amount.cents() } else { amount.cents() })
}

fn totals(subject: &'static str, words: &[&str]) -> Result<Totals, PhraseError> {
    let text = words.join(",");
    let mut totals = Totals::default();
    for word in text.split(',').filter(|word| !word.is_empty()) {
        let is_possible =
            |total: &u8| (2..=12).contains(total) && (subject, *total) != ("point", 7);
        let total = word.parse().ok().filter(is_possible);
        totals = totals.with(total.ok_or_else(|| PhraseError::Total(subject, excerpt(word)))?);
    }
    if totals == Totals::default() { Err(PhraseError::Total(subject, text)) } else { Ok(totals) }
}
