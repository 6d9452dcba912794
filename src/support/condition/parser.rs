//! Reading a condition.
//!
//! ```text
//! any = all {"or" all}
//! all = one {"and" one}
//! one = "not" one | "(" any ")" | TEST
//! ```

use itertools::Itertools;

use super::{Fact, SyntaxError, Test};
use crate::support::text::excerpt;

pub const MOST_TESTS: usize = 16;
/// Of parentheses and `not`s, which bounds the recursion.
const MOST_OPENINGS: usize = 4 * MOST_TESTS;

type Alternatives<F> = Vec<Vec<Test<F>>>;

pub fn alternatives<F: Fact>(typed: &str) -> Result<Alternatives<F>, F::Error> {
    let typed = typed.to_lowercase().replace('(', " ( ").replace(')', " ) ");
    let words: Vec<&str> = typed.split_whitespace().collect();
    if words.iter().filter(|word| matches!(**word, "(" | "not")).count() > MOST_OPENINGS {
        return Err(SyntaxError::TooLong.into());
    }
    let mut parser = Parser { rest: &words, tests: 0 };
    let alternatives = parser.any::<F>(true)?;
    match parser.rest.first() {
        None => Ok(alternatives),
        Some(&")") => Err(SyntaxError::Unopened.into()),
        Some(word) => Err(SyntaxError::Unjoined(excerpt(word)).into()),
    }
}

struct Parser<'a> {
    rest: &'a [&'a str],
    tests: usize,
}

/// Under a `not`, each `and` is an `or`, and each `or` an `and`.
fn joined<F: Fact>(
    left: Alternatives<F>,
    right: Alternatives<F>,
    needs_both: bool,
) -> Alternatives<F> {
    if needs_both {
        left.iter()
            .cartesian_product(&right)
            .map(|(one, other)| [&one[..], other].concat())
            .collect()
    } else {
        [left, right].concat()
    }
}

impl Parser<'_> {
    fn eat(&mut self, word: &str) -> bool {
        let is_next = self.rest.first() == Some(&word);
        self.rest = &self.rest[is_next.into()..];
        is_next
    }

    fn any<F: Fact>(&mut self, is_wanted: bool) -> Result<Alternatives<F>, F::Error> {
        let mut any = self.all::<F>(is_wanted)?;
        while self.eat("or") {
            any = joined(any, self.all::<F>(is_wanted)?, !is_wanted);
        }
        Ok(any)
    }

    fn all<F: Fact>(&mut self, is_wanted: bool) -> Result<Alternatives<F>, F::Error> {
        let mut all = self.one::<F>(is_wanted)?;
        while self.eat("and") {
            all = joined(all, self.one::<F>(is_wanted)?, is_wanted);
        }
        Ok(all)
    }

    fn one<F: Fact>(&mut self, is_wanted: bool) -> Result<Alternatives<F>, F::Error> {
        if self.eat("not") {
            return self.one::<F>(!is_wanted);
        }
        if self.eat("(") {
            let inside = self.any::<F>(is_wanted)?;
            let is_closed = self.eat(")");
            return match self.rest.first() {
                _ if is_closed => Ok(inside),
                None => Err(SyntaxError::Unclosed.into()),
                Some(word) => Err(SyntaxError::Unjoined(excerpt(word)).into()),
            };
        }
        self.tests += 1;
        if self.tests > MOST_TESTS {
            return Err(SyntaxError::TooLong.into());
        }
        let (words, rest) = self.rest.split_at(self.length_of_test());
        self.rest = rest;
        let test = F::test(words)?;
        Ok(vec![vec![if is_wanted { test } else { test.negated() }]])
    }

    /// In `point is 6 or 8`, the `or` continues a list.
    fn length_of_test(&self) -> usize {
        let is_list = self.rest.get(1) == Some(&"is");
        let is_number = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
        let ends = |&index: &usize| match self.rest[index] {
            "or" => !(is_list && self.rest.get(index + 1).is_some_and(is_number)),
            word => matches!(word, "and" | "(" | ")"),
        };
        (0..self.rest.len()).find(ends).unwrap_or(self.rest.len())
    }
}
