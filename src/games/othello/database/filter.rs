//! Which games a look-up counts.

use std::fmt;
use std::str::FromStr;

use itertools::join;

use super::Source;
use crate::rules::othello::Color;
use crate::support::text::Query;
use crate::support::toml_text::NotAChoice;

/// Where games come from, and which of them count. The book has no filter.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scope {
    pub source: Source,
    pub filter: Filter,
}

/// The default lets every game through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    /// Only the names that fit it best count, so `Ann` does not bring Anna's games with Ann's.
    pub player: Query,
    /// The side that the player had.
    pub color: Option<Color>,
    pub event: Query,
    pub years: Option<Years>,
}

impl Filter {
    pub fn is_empty(&self) -> bool {
        self.player.is_empty() && self.event.is_empty() && self.years.is_none()
    }
}

/// `Ann as Black, Open, 2010-2020`.
impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.color.map(|color| format!(" as {color}")).unwrap_or_default();
        let parts = [
            (!self.player.is_empty()).then(|| format!("{}{side}", self.player)),
            (!self.event.is_empty()).then(|| self.event.to_string()),
            self.years.map(|years| years.to_string()),
        ];
        f.pad(&join(parts.into_iter().flatten(), ", "))
    }
}

/// It prints and parses as `2019`, `2010-2020`, `2010-` or `-1999`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Years {
    first: Option<u16>,
    last: Option<u16>,
}

impl Years {
    pub fn contains(self, year: u16) -> bool {
        self.first.is_none_or(|first| first <= year) && self.last.is_none_or(|last| year <= last)
    }
}

impl fmt::Display for Years {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] = [self.first, self.last]
            .map(|year| year.map(|year| year.to_string()).unwrap_or_default());
        if first == last { f.pad(&first) } else { f.pad(&format!("{first}-{last}")) }
    }
}

impl FromStr for Years {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let refusal =
            || NotAChoice::new(typed, "a year such as 2019, or years such as 2010-2020 or 2010-");
        let year = |written: &str| match written.trim() {
            "" => Ok(None),
            digits => digits
                .parse()
                .ok()
                .filter(|year| (1000..=9999).contains(year))
                .map(Some)
                .ok_or_else(refusal),
        };
        let (first, last) = typed.split_once(['-', '\u{2013}']).unwrap_or((typed, typed));
        match (year(first)?, year(last)?) {
            (None, None) => Err(refusal()),
            (Some(first), Some(last)) if first > last => Err(refusal()),
            (first, last) => Ok(Self { first, last }),
        }
    }
}
