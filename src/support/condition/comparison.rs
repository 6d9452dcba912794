//! A test that compares figures and numbers, such as `hits >= 2` or `score + turn > opponent`.

use std::cmp::Ordering;
use std::fmt::Display;
use std::str::FromStr;

use itertools::join;

use super::{SyntaxError, Test};
use crate::support::text::{excerpt, suggestion};

pub const MOST_TERMS: usize = 4;

/// The longer signs come first, since they contain the shorter.
const SIGNS: [(&str, Ordering, bool); 11] = [
    (">=", Ordering::Less, false),
    ("\u{2265}", Ordering::Less, false),
    ("=>", Ordering::Less, false),
    ("<=", Ordering::Greater, false),
    ("\u{2264}", Ordering::Greater, false),
    ("=<", Ordering::Greater, false),
    ("!=", Ordering::Equal, false),
    ("==", Ordering::Equal, true),
    (">", Ordering::Greater, true),
    ("<", Ordering::Less, true),
    ("=", Ordering::Equal, true),
];

/// A number that a game keeps, by its name in a condition.
pub trait Figure: Copy + Display + FromStr + 'static {
    type Error: From<SyntaxError>;

    const KNOWN: &[Self];

    /// Reads a number without a sign that it is compared with.
    fn read(self, typed: &str) -> Result<i64, Self::Error> {
        count(self, typed).map_err(Into::into)
    }

    /// Whether the two can be added up, as a count and money cannot.
    fn is_like(self, _other: Self) -> bool {
        true
    }
}

/// The sum of some figures, against a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Comparison<F> {
    /// Each with 1, or -1 if it is taken away. The first is always there, and is added.
    terms: [Option<(F, i8)>; MOST_TERMS],
    pub ordering: Ordering,
    pub value: i64,
}

impl<F: Figure> Comparison<F> {
    /// None for text with no sign of comparison.
    pub fn read(text: &str) -> Option<Result<Test<Self>, F::Error>> {
        SIGNS.into_iter().find_map(|(sign, ordering, is_wanted)| {
            let (left, right) = text.split_once(sign)?;
            Some(Self::between(left, right, ordering).map(|fact| Test { fact, is_wanted }))
        })
    }

    fn between(left: &str, right: &str, ordering: Ordering) -> Result<Self, F::Error> {
        let moved_left = summands::<F>(right).into_iter().map(|(text, sign)| (text, -sign));
        let (mut figures, mut others) = (Vec::new(), Vec::new());
        for (text, sign) in summands::<F>(left).into_iter().chain(moved_left) {
            match text.parse::<F>() {
                Ok(figure) => figures.push((figure, sign)),
                Err(_) => others.push((text, sign)),
            }
        }
        let Some(&(first, first_sign)) = figures.first() else {
            let mut names = others.iter().map(|(text, _)| text.as_str());
            return Err(unknown::<F>(names.find(|text| is_a_name(text)).unwrap_or(left)).into());
        };
        let mut value = 0i64;
        for (text, sign) in others {
            if is_a_name(&text) && !suggestion(&text, names::<F>()).is_empty() {
                return Err(unknown::<F>(&text).into());
            }
            value = value.saturating_sub(i64::from(sign * first_sign) * first.read(&text)?);
        }
        let mut terms = [None; MOST_TERMS];
        for (index, (figure, sign)) in figures.into_iter().enumerate() {
            if !first.is_like(figure) {
                return Err(SyntaxError::Unlike(first.to_string(), figure.to_string()).into());
            }
            *terms.get_mut(index).ok_or(SyntaxError::TooManyFigures)? =
                Some((figure, sign * first_sign));
        }
        Ok(Self {
            terms,
            ordering: if first_sign > 0 { ordering } else { ordering.reverse() },
            value,
        })
    }

    /// Each figure, with 1 or -1.
    #[inline]
    pub fn terms(&self) -> impl Iterator<Item = (F, i8)> {
        self.terms.iter().map_while(|&term| term)
    }

    #[inline]
    pub fn holds(&self, value_of: impl Fn(F) -> i64) -> bool {
        let sum: i64 = self.terms().map(|(figure, sign)| i64::from(sign) * value_of(figure)).sum();
        sum.cmp(&self.value) == self.ordering
    }
}

pub fn count(figure: impl Display, typed: &str) -> Result<i64, SyntaxError> {
    let count = typed.parse::<u32>().map(i64::from);
    count.map_err(|_| SyntaxError::Count(figure.to_string(), excerpt(typed)))
}

fn names<F: Figure>() -> impl Iterator<Item = String> {
    F::KNOWN.iter().map(F::to_string)
}

fn is_a_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
}

fn unknown<F: Figure>(name: &str) -> SyntaxError {
    let (hint, known) = (suggestion(name, names::<F>()), join(names::<F>(), ", "));
    SyntaxError::Figure { name: excerpt(name), hint, known }
}

/// One side's figures and numbers, each with 1 or -1. A hyphen may be part of a figure's name.
fn summands<F: Figure>(side: &str) -> Vec<(String, i8)> {
    let side = side.replace('\u{2212}', "-");
    let mut summands = Vec::new();
    for added in side.split('+') {
        let pieces: Vec<&str> = added.split('-').collect();
        // A minus sign at the start has nothing before it.
        let mut next = usize::from(pieces.len() > 1 && pieces[0].trim().is_empty());
        while next < pieces.len() {
            let joined = |length: usize| pieces[next..next + length].join("-").trim().to_owned();
            let longest = (pieces.len() - next).min(3);
            let length = (2..=longest).rev().find(|&length| joined(length).parse::<F>().is_ok());
            summands.push((joined(length.unwrap_or(1)), if next == 0 { 1 } else { -1 }));
            next += length.unwrap_or(1);
        }
    }
    summands
}
