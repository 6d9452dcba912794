//! A rule of a player's own for when to hold, such as `careful: turn >= 15 or rolls >= 4`.

use std::fmt;
use std::str::FromStr;

use super::Strategy;
use crate::rules::pig::{Points, Situation};
use crate::support::condition::{self, Comparison, Condition, SyntaxError, Test};
use crate::support::text::{excerpt, keyword, printable};
use crate::support::toml_text::named_choices;

const LONGEST_NAME: usize = 15;
const LONGEST_RULE: usize = 400;

named_choices! {
    pub enum Figure {
        Turn = "turn", Rolls = "rolls", Score = "score", Opponent = "opponent", Lead = "lead", Needed = "needed",
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("\"{0}\" compares nothing; write it like turn >= 20, with one of < <= = != >= >")]
    NoComparison(String),
    #[error("a rule has a name and a condition, as in \"careful: turn >= 15\"")]
    NoName,
    #[error(
        "a rule's name has 1 to {LONGEST_NAME} letters, digits, spaces, hyphens and apostrophes"
    )]
    BadName,
    #[error("there is already a player named {0}")]
    NameTaken(String),
    #[error("a rule can have at most {LONGEST_RULE} characters")]
    TooLong,
}

impl condition::Figure for Figure {
    type Error = RuleError;

    const KNOWN: &[Self] = Self::ALL;
}

impl condition::Fact for Comparison<Figure> {
    type Error = RuleError;

    fn test(words: &[&str]) -> Result<Test<Self>, RuleError> {
        // People write out the names that the screens use.
        let text =
            words.join(" ").replace("turn total", "turn").replace("opponent's score", "opponent");
        Self::read(&text).unwrap_or_else(|| Err(RuleError::NoComparison(excerpt(&text))))
    }
}

/// It prints and parses as `NAME: CONDITION`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    name: String,
    /// As it was written.
    text: String,
    condition: Condition<Comparison<Figure>>,
}

impl Rule {
    /// A rule that goes by its own words.
    pub fn unnamed(text: &str) -> Result<Self, RuleError> {
        if text.len() > LONGEST_RULE {
            return Err(RuleError::TooLong);
        }
        let text = printable(text).to_lowercase();
        let bare = ["hold when ", "hold if "].iter().find_map(|lead| text.strip_prefix(lead));
        let text = bare.unwrap_or(&text).to_owned();
        let condition = text.parse()?;
        Ok(Self { name: text.clone(), text, condition })
    }

    pub fn named(self, name: &str) -> Result<Self, RuleError> {
        let name = name.trim();
        let is_plain = name.starts_with(char::is_alphanumeric)
            && name.chars().all(|letter| letter.is_alphanumeric() || " -'’".contains(letter));
        if !is_plain || name.chars().count() > LONGEST_NAME {
            Err(RuleError::BadName)
        } else if Strategy::built_in(name).is_some() || keyword(name) == "human" {
            Err(RuleError::NameTaken(name.to_owned()))
        } else {
            Ok(Self { name: name.to_owned(), ..self })
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_named(&self, name: &str) -> bool {
        keyword(&self.name) == keyword(name)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn uses(&self, figure: Figure) -> bool {
        self.condition.tests().any(|test| test.fact.terms().any(|(used, _)| used == figure))
    }

    /// `rolls` are those of this turn so far.
    pub fn holds(&self, situation: Situation, rolls: usize, target: Points) -> bool {
        let [score, opponent, turn] =
            [situation.score, situation.opponent, situation.turn_total].map(i64::from);
        let value_of = |figure| match figure {
            Figure::Turn => turn,
            Figure::Rolls => rolls as i64,
            Figure::Score => score,
            Figure::Opponent => opponent,
            Figure::Lead => score - opponent,
            Figure::Needed => i64::from(target) - score - turn,
        };
        self.condition.met_where(|comparison| comparison.holds(value_of)).is_some()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.text)
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(typed: &str) -> Result<Self, RuleError> {
        let (name, text) = typed.split_once(':').ok_or(RuleError::NoName)?;
        Self::unnamed(text)?.named(name)
    }
}
