//! Reading one part of a condition, such as `point is 6 or 8` or `field lost 3 times in a row`.

use super::condition::{Fact, Happening, Test, Totals};
use crate::games::craps::systems::history::{Figure, LONGEST_STREAK};
use crate::rules::craps::ParseBetError;
use crate::rules::money::{Money, ParseMoneyError};
use crate::support::condition::{self, Comparison, SyntaxError};
use crate::support::text::{excerpt, keyword, suggestion};

const WORDS: [(&str, Fact, bool); 8] = [
    ("always", Fact::Always, true),
    ("never", Fact::Always, false),
    ("true", Fact::Always, true),
    ("false", Fact::Always, false),
    ("point", Fact::PointIsOn, true),
    ("come-out", Fact::PointIsOn, false),
    ("seven-out", Fact::Just(Happening::SevenOut), true),
    ("point-made", Fact::Just(Happening::PointMade), true),
];

#[derive(Debug, thiserror::Error)]
pub enum PhraseError {
    #[error(
        "\"{0}\" is not a condition{1}; write one like always, come-out, point, seven-out, \
         point-made, \"point is 6 or 8\", \"roll is 11\", \"field won\" or \"hits >= 2\""
    )]
    Unknown(String, String),
    #[error("\"{0}\": {1}")]
    Amount(String, ParseMoneyError),
    #[error("the {0} cannot be \"{1}\"")]
    Total(&'static str, String),
    #[error("a streak is 1 to {LONGEST_STREAK} times in a row, not \"{0}\"")]
    Times(String),
    #[error("\"{0}\" has no streak; a roll, a bet won or lost, seven-out and point-made have")]
    NoStreak(String),
    #[error(transparent)]
    Bet(#[from] ParseBetError),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
}

impl condition::Fact for Fact {
    type Error = PhraseError;

    fn test(words: &[&str]) -> Result<Test, PhraseError> {
        let ([once @ .., times, "times" | "time", "in", "a", "row"]
        | [once @ .., times, "in", "a", "row"]) = words
        else {
            return single_test(words);
        };
        let Ok(times @ 1..=LONGEST_STREAK) = times.parse() else {
            return Err(PhraseError::Times(excerpt(times)));
        };
        let happening = match single_test(once)? {
            Test { fact: Self::Just(happening), is_wanted: true } => happening,
            Test { fact: Self::Just(Happening::RollIs(totals)), .. } => {
                Happening::RollIs(totals.others())
            }
            _ => return Err(PhraseError::NoStreak(excerpt(&once.join(" ")))),
        };
        Ok(Test { fact: Self::InARow(happening, times), is_wanted: true })
    }
}

impl condition::Figure for Figure {
    type Error = PhraseError;

    const KNOWN: &[Self] = Self::ALL;

    fn read(self, typed: &str) -> Result<i64, PhraseError> {
        if !self.is_money() {
            return Ok(condition::count(self, typed)?);
        }
        typed.parse().map(Money::cents).map_err(|error| PhraseError::Amount(excerpt(typed), error))
    }

    fn is_like(self, other: Self) -> bool {
        self.is_money() == other.is_money()
    }
}

fn single_test(words: &[&str]) -> Result<Test, PhraseError> {
    let roll_is = |list| totals("roll", list).map(|totals| Fact::Just(Happening::RollIs(totals)));
    let (fact, is_wanted) = match words {
        ["point", "is", "not", list @ ..] => (Fact::PointIs(totals("point", list)?), false),
        ["point", "is", list @ ..] => (Fact::PointIs(totals("point", list)?), true),
        ["roll", "is", "not", list @ ..] => (roll_is(list)?, false),
        ["roll", "is", list @ ..] => (roll_is(list)?, true),
        [bet @ .., "won"] => (Fact::Just(Happening::Won(bet.join(" ").parse()?)), true),
        [bet @ .., "lost"] => (Fact::Just(Happening::Lost(bet.join(" ").parse()?)), true),
        _ => word_or_comparison(&words.join(" "))?,
    };
    Ok(Test { fact, is_wanted })
}

fn word_or_comparison(text: &str) -> Result<(Fact, bool), PhraseError> {
    if let Some(test) = Comparison::<Figure>::read(text).transpose()? {
        return Ok((Fact::Compares(test.fact), test.is_wanted));
    }
    let word = keyword(text);
    let known = WORDS.into_iter().find(|(known, ..)| *known == word);
    known.map(|(_, fact, is_wanted)| (fact, is_wanted)).ok_or_else(|| {
        PhraseError::Unknown(excerpt(text), suggestion(text, WORDS.map(|(known, ..)| known)))
    })
}

fn totals(subject: &'static str, words: &[&str]) -> Result<Totals, PhraseError> {
    let text = words.join(",");
    let mut totals = Totals::default();
    for word in text.split(',').filter(|&word| !matches!(word, "" | "or")) {
        let is_possible =
            |total: &u8| (2..=12).contains(total) && (subject, *total) != ("point", 7);
        let total = word.parse().ok().filter(is_possible);
        totals = totals.with(total.ok_or_else(|| PhraseError::Total(subject, excerpt(word)))?);
    }
    if totals == Totals::default() { Err(PhraseError::Total(subject, text)) } else { Ok(totals) }
}
