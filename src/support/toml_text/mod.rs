//! Reading TOML that a player wrote, with messages that name the key and what it allows.

mod reader;

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use include_dir::Dir;
use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserialize, Deserializer};
use toml::{Table, Value};

pub use self::reader::Reader;
use super::text;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TomlError {
    #[error("line {line}: {problem}, in `{source_line}`")]
    Syntax { line: usize, problem: String, source_line: String },
    #[error("{key}: {problem}")]
    Value { key: String, problem: String },
    #[error("{0}")]
    Whole(String),
}

impl From<reader::Mistake> for TomlError {
    fn from(mistake: reader::Mistake) -> Self {
        let problem = plain_words(&mistake.problem);
        match mistake.key() {
            Some(key) => Self::Value { key: text::printable(key), problem },
            None => Self::Whole(problem),
        }
    }
}

pub fn table(source: &str) -> Result<Table, TomlError> {
    source.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| source.get(..span.start)).unwrap_or_default();
        let line = before.matches('\n').count();
        let source_line = text::excerpt(source.lines().nth(line).unwrap_or_default());
        TomlError::Syntax { line: line + 1, problem: plain_words(error.message()), source_line }
    })
}

pub fn typed<T: DeserializeOwned>(table: Table) -> Result<T, TomlError> {
    T::deserialize(Reader(&Value::Table(table))).map_err(TomlError::from)
}

/// The same for one section, with its name before the key of any mistake.
pub fn section<T: DeserializeOwned>(table: &Table, name: &str) -> Result<T, TomlError> {
    let section = table.get(name).and_then(Value::as_table).cloned().unwrap_or_default();
    typed(section).map_err(|error| match error {
        TomlError::Value { key, problem } => {
            TomlError::Value { key: format!("{name}.{key}"), problem }
        }
        TomlError::Whole(problem) => TomlError::Value { key: name.to_owned(), problem },
        syntax @ TomlError::Syntax { .. } => syntax,
    })
}

pub fn parse<T: DeserializeOwned>(source: &str) -> Result<T, TomlError> {
    typed(table(source)?)
}

/// The parsers speak of fields and Rust's types; a player knows keys and numbers.
fn plain_words(message: &str) -> String {
    const UNQUOTED: &str = "a word must be in \"quotes\", unless it is true or false";
    const WORDS: &[(&str, &str)] = &[
        ("string values must be quoted, expected literal string", UNQUOTED),
        ("invalid float, expected `nan`", UNQUOTED),
        ("invalid float, expected `inf`", UNQUOTED),
        ("invalid boolean, expected `true`", UNQUOTED),
        ("invalid boolean, expected `false`", UNQUOTED),
        (" as i128, expected any valid TOML value", ", which is too large"),
        (", expected any valid TOML value", ""),
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("invalid type:", "found"),
        ("invalid value:", "found"),
        ("found sequence", "found a list"),
        ("found map", "found a section"),
        ("expected a boolean", "expected true or false"),
        ("expected u8", "expected a whole number from 0 to 255"),
        (
            "found a section, expected a sequence",
            "a section that can be repeated has [[two brackets]]",
        ),
        ("expected a sequence", "expected a list in [brackets]"),
    ];
    WORDS.iter().fold(text::printable(message), |message, (from, to)| message.replace(from, to))
}

/// Puts a player's values over the defaults. A key that the defaults lack is a mistake.
pub fn overlaid(mut defaults: Table, player: Table) -> Result<Table, TomlError> {
    overlay(&mut defaults, player, "")?;
    Ok(defaults)
}

fn overlay(defaults: &mut Table, player: Table, prefix: &str) -> Result<(), TomlError> {
    for (name, value) in player {
        let key = format!("{prefix}{}", text::excerpt(&name));
        match (defaults.get_mut(&name), value) {
            (Some(Value::Table(inner)), Value::Table(values)) => {
                overlay(inner, values, &format!("{key}."))?;
            }
            (Some(Value::Table(_)), _) => {
                return Err(TomlError::Value {
                    problem: format!("this is a section; write [{key}] with its keys below"),
                    key,
                });
            }
            (Some(default), value) => *default = value,
            (None, _) => {
                let hint = text::suggestion(&name, defaults.keys());
                let known = itertools::join(defaults.keys(), ", ");
                return Err(TomlError::Value {
                    key,
                    problem: format!("unknown key{hint}; the keys here are {known}"),
                });
            }
        }
    }
    Ok(())
}

/// The name and text of each file in an embedded folder.
pub fn files(folder: &'static Dir<'static>) -> impl Iterator<Item = (&'static str, &'static str)> {
    folder
        .files()
        .filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
}

/// Reads a string or a number through the type's own parser.
pub fn by_name<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    deserializer.deserialize_any(Parser(PhantomData))
}

struct Parser<T>(PhantomData<T>);

impl<T: FromStr<Err: Display>> Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one word or number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_bool<E: Error>(self, switch: bool) -> Result<T, E> {
        self.visit_str(&switch.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        self.visit_str(&Value::Float(number).to_string())
    }
}

/// For `#[serde(with)]`: any type that parses and prints.
pub mod named {
    pub use super::by_name as deserialize;

    pub fn serialize<S: serde::Serializer>(
        value: &impl std::fmt::Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub struct Bounded<const LEAST: u16, const MOST: u16>(u16);

impl<const LEAST: u16, const MOST: u16> Bounded<LEAST, MOST> {
    pub fn clamped(number: u16) -> Self {
        Self(number.clamp(LEAST, MOST))
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl<const LEAST: u16, const MOST: u16> FromStr for Bounded<LEAST, MOST> {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let number = typed.trim().parse().ok().filter(|number| (LEAST..=MOST).contains(number));
        number.map(Self).ok_or_else(|| {
            NotAChoice::new(typed, format_args!("a whole number from {LEAST} to {MOST}"))
        })
    }
}

impl<'de, const LEAST: u16, const MOST: u16> Deserialize<'de> for Bounded<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        by_name(deserializer)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{typed}\" is not allowed; use {allowed}")]
pub struct NotAChoice {
    typed: String,
    allowed: String,
}

impl NotAChoice {
    pub fn new(typed: &str, allowed: impl fmt::Display) -> Self {
        Self { typed: text::excerpt(typed), allowed: allowed.to_string() }
    }
}

/// The choice with that name, whatever its letter case, spaces and hyphens.
pub fn choice<T: Copy + Display + Into<&'static str>>(
    typed: &str,
    all: &[T],
) -> Result<T, NotAChoice> {
    let choices = || all.iter().copied();
    let exact = choices().find(|&choice| choice.into() == typed);
    let loose = || choices().find(|&choice| text::keyword(choice.into()) == text::keyword(typed));
    exact.or_else(loose).ok_or_else(|| {
        NotAChoice::new(typed, format_args!("one of {}", itertools::join(choices(), ", ")))
    })
}

/// Defines an enum whose variants print and serialise as their names. strum's own parser would
/// neither read a name loosely nor list the choices in its error.
macro_rules! named_choices {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $text:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
        $visibility enum $name {
            $($(#[$variant_meta])* #[strum(to_string = $text)] $variant),+
        }

        impl $name {
            /// Every choice.
            $visibility const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
        }

        impl std::str::FromStr for $name {
            type Err = $crate::support::toml_text::NotAChoice;

            fn from_str(typed: &str) -> Result<Self, Self::Err> {
                $crate::support::toml_text::choice(typed, Self::ALL)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::support::toml_text::by_name(deserializer)
            }
        }
    };
}

pub(crate) use named_choices;
