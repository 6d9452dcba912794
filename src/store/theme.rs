//! Colour themes: the built-in ones, and the player's own in `themes/` beside the config file.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::files;
use crate::support::order::Order;
use crate::support::text;
use crate::support::toml_text::{self, NotAChoice, TomlError};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/themes");
/// Fills in whatever a theme leaves out.
const BASE: &str = include_str!("../../assets/themes/felt.toml");

/// Written `#rrggbb`, optionally followed by the number to use on a 256-colour terminal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Shade {
    pub rgb: [u8; 3],
    pub indexed: Option<u8>,
}

impl FromStr for Shade {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let read = || {
            let mut words = typed.split_whitespace();
            let digits = words.next()?.strip_prefix('#').filter(|digits| digits.len() == 6)?;
            let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            Some(Self { rgb, indexed: words.next().map(str::parse).transpose().ok()? })
        };
        read().ok_or_else(|| {
            NotAChoice::new(
                typed,
                "a colour such as \"#1f7a4a\", or \"#1f7a4a 29\" with its 256-colour number",
            )
        })
    }
}

impl TryFrom<String> for Shade {
    type Error = NotAChoice;

    fn try_from(typed: String) -> Result<Self, NotAChoice> {
        typed.parse()
    }
}

/// A colour for each purpose: as written, or as one terminal can show it.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Theme<C = Shade> {
    pub background: C,
    pub text: C,
    pub dim: C,
    pub border: C,
    pub accent: C,
    pub on_accent: C,
    pub good: C,
    pub bad: C,
    pub felt: C,
    pub felt_alt: C,
    pub on_felt: C,
    pub black: C,
    pub white: C,
    pub cursor: C,
    pub last_move: C,
    pub flip: C,
    pub die: C,
    pub pip: C,
    pub craps_die: C,
    pub craps_pip: C,
    pub frame: C,
    pub on_frame: C,
}

#[derive(Debug, thiserror::Error)]
pub enum ThemeError {
    #[error(transparent)]
    Unknown(NotAChoice),
    #[error("{}: {}", files::shown(.0), .1)]
    Unreadable(PathBuf, std::io::Error),
    #[error("{}: {}", files::shown(.0), .1)]
    Invalid(PathBuf, TomlError),
}

fn players_themes(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let paths = std::fs::read_dir(folder.join("themes"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths
        .filter(|path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        })
        .filter_map(|path| Some((text::printable(path.file_stem()?.to_str()?), path)))
}

impl Theme {
    /// The themes that need no file, with their names.
    pub fn built_in() -> Vec<(&'static str, Self)> {
        let parsed = |(name, source)| Some((name, Self::parse(source).ok()?));
        toml_text::files(&BUILT_IN).filter_map(parsed).collect()
    }

    pub fn names(folder: &Path) -> Vec<String> {
        let built_in = toml_text::files(&BUILT_IN).map(|(name, _)| name.to_owned());
        let mut names: Vec<String> =
            built_in.chain(players_themes(folder).map(|(name, _)| name)).collect();
        names.order();
        names.dedup();
        names
    }

    pub fn load(name: &str, folder: &Path) -> Result<Self, ThemeError> {
        let is_it = |known: &str| text::keyword(known) == text::keyword(name);
        let own = players_themes(folder).find(|(known, _)| is_it(known));
        let built_in = toml_text::files(&BUILT_IN).find(|(known, _)| is_it(known));
        match (own, built_in) {
            (Some((_, path)), _) => match files::read_settings(&path) {
                Ok(source) => {
                    Self::parse(&source).map_err(|error| ThemeError::Invalid(path, error))
                }
                Err(error) => Err(ThemeError::Unreadable(path, error)),
            },
            (None, Some((known, source))) => {
                Self::parse(source).map_err(|error| ThemeError::Invalid(known.into(), error))
            }
            (None, None) => {
                let allowed = format!("one of {}", Self::names(folder).join(", "));
                Err(ThemeError::Unknown(NotAChoice::new(name, allowed)))
            }
        }
    }

    fn parse(source: &str) -> Result<Self, TomlError> {
        toml_text::typed(toml_text::overlaid(toml_text::table(BASE)?, toml_text::table(source)?)?)
    }

    pub fn map<C>(&self, convert: impl Fn(Shade) -> C) -> Theme<C> {
        macro_rules! converted {
            ($($purpose:ident)+) => { Theme { $($purpose: convert(self.$purpose)),+ } };
        }
        converted!(
            background text dim border accent on_accent good bad
            felt felt_alt on_felt frame on_frame black white cursor last_move flip
            die pip craps_die craps_pip
        )
    }
}
