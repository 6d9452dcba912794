//! The conditions of craps strategies and of Pig's own rules: tests joined by `and`, `or`, `not` and
//! parentheses. Each game says what can be tested.

mod comparison;
mod parser;

use std::str::FromStr;

pub use comparison::{Comparison, Figure, count};

/// Something that is so or not, in one game.
pub trait Fact: Copy {
    type Error: From<SyntaxError>;

    /// Reads one part of a condition, whose words are in lower case.
    fn test(words: &[&str]) -> Result<Test<Self>, Self::Error>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Test<F> {
    pub fact: F,
    /// False for a test that begins with `not`.
    pub is_wanted: bool,
}

/// Alternatives, of which one must have all its tests hold. Parentheses are multiplied out, so that
/// the tests which decide can be named.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Condition<F>(Vec<Vec<Test<F>>>);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("a condition can have at most {} parts", parser::MOST_TESTS)]
    TooLong,
    #[error("a ( has no )")]
    Unclosed,
    #[error("a ) has no (")]
    Unopened,
    #[error("\"{0}\" needs an \"and\" or an \"or\" before it")]
    Unjoined(String),
    #[error("\"{name}\" cannot be compared{hint}; use one of {known}")]
    Figure { name: String, hint: String, known: String },
    #[error("{0} is compared with a whole number, not \"{1}\"")]
    Count(String, String),
    #[error("{0} and {1} are different kinds of thing, and cannot be compared")]
    Unlike(String, String),
    #[error("a comparison can have at most {} figures", comparison::MOST_TERMS)]
    TooManyFigures,
}

impl<F> Test<F> {
    pub fn negated(self) -> Self {
        Self { is_wanted: !self.is_wanted, ..self }
    }
}

impl<F: Fact> Condition<F> {
    pub fn alternatives(&self) -> impl Iterator<Item = &[Test<F>]> {
        self.0.iter().map(Vec::as_slice)
    }

    pub fn tests(&self) -> impl Iterator<Item = Test<F>> {
        self.0.iter().flatten().copied()
    }

    pub fn facts_mut(&mut self) -> impl Iterator<Item = &mut F> {
        self.0.iter_mut().flatten().map(|test| &mut test.fact)
    }

    /// The tests of the first alternative that holds.
    #[inline]
    pub fn met_where(&self, is_so: impl Fn(&F) -> bool) -> Option<&[Test<F>]> {
        self.alternatives()
            .find(|tests| tests.iter().all(|test| is_so(&test.fact) == test.is_wanted))
    }
}

impl<F: Fact> FromStr for Condition<F> {
    type Err = F::Error;

    fn from_str(typed: &str) -> Result<Self, F::Error> {
        parser::alternatives(typed).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its place among three switches.
    #[derive(Debug, Clone, Copy)]
    struct Switch(usize);

    impl Fact for Switch {
        type Error = SyntaxError;

        fn test(words: &[&str]) -> Result<Test<Self>, SyntaxError> {
            let place = ["a", "b", "c"].iter().position(|&name| words == [name]).unwrap();
            Ok(Test { fact: Self(place), is_wanted: true })
        }
    }

    #[test]
    fn parentheses_and_not_mean_what_they_do_in_logic() {
        type Truth = fn([bool; 3]) -> bool;
        let cases: [(&str, Truth); 5] = [
            ("a or b and c", |[a, b, c]| a || b && c),
            ("(a or b) and c", |[a, b, c]| (a || b) && c),
            ("not(a AND (b or not c))", |[a, b, c]| !(a && (b || !c))),
            ("not a or b", |[a, b, _]| !a || b),
            ("((a)) and not not (b or c)", |[a, b, c]| a && (b || c)),
        ];
        for (typed, truth) in cases {
            let condition: Condition<Switch> = typed.parse().unwrap();
            for bits in 0..8 {
                let switches = [0, 1, 2].map(|place| bits >> place & 1 == 1);
                let holds = condition.met_where(|switch| switches[switch.0]).is_some();
                assert_eq!(holds, truth(switches), "{typed} with {switches:?}");
            }
        }
    }

    #[test]
    fn stray_parentheses_and_deep_ones_are_refused() {
        let error = |typed: &str| typed.parse::<Condition<Switch>>().unwrap_err();
        assert_eq!(error("(a or b"), SyntaxError::Unclosed);
        assert_eq!(error("a or b)"), SyntaxError::Unopened);
        assert_eq!(error("(a) b"), SyntaxError::Unjoined("b".to_owned()));
        assert_eq!(error(&"(".repeat(100_000)), SyntaxError::TooLong);
        assert_eq!(error(&"not ".repeat(100_000)), SyntaxError::TooLong);
    }
}
