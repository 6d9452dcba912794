//! The opponents, weakest first. They are the rows of `assets/othello/ladder.txt`.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Deserialize;

use super::human::style::Style;
use super::{Level, Limit, Rating};

const FILE: &str = include_str!("../../../assets/othello/ladder.txt");

/// A row of the file, whose heading says what the columns mean.
#[derive(Debug, Clone, Deserialize)]
pub(super) struct Rung {
    pub name: String,
    level: Option<u8>,
    rating: u16,
    skill: f32,
    corner: f32,
    edge: f32,
    flip: f32,
    beside_corner: f32,
    pub care: f32,
    pub depth: u8,
    pub perfect_from: u8,
    pub book: Option<f64>,
    nodes: Option<u64>,
    about: String,
}

impl Rung {
    pub fn all_in(file: &str) -> csv::Result<Vec<Self>> {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(b'|').comment(Some(b'#')).trim(csv::Trim::All);
        reader.from_reader(file.as_bytes()).deserialize().collect()
    }

    pub fn rating(&self) -> Rating {
        Rating::nearest(self.rating.into())
    }

    pub const fn style(&self) -> Style {
        let &Self { skill, corner, edge, flip, beside_corner, .. } = self;
        Style { skill, corner, edge, flip, beside_corner }
    }

    pub fn limit(&self) -> Limit {
        self.nodes.map_or(Limit::Depth(self.depth), Limit::Nodes)
    }
}

#[expect(clippy::expect_used, reason = "the tests read this asset")]
static RUNGS: LazyLock<Vec<Rung>> =
    LazyLock::new(|| Rung::all_in(FILE).expect("the ladder has these columns"));

/// The style of the people of a rating, between those of the two nearest opponents. The weakest is
/// left out: it overdoes a beginner's faults, so that a beginner can beat it.
pub(super) fn style_at(rating: Rating) -> Style {
    let weaker = RUNGS.partition_point(|rung| rung.rating() <= rating).clamp(2, RUNGS.len() - 1);
    let (below, above) = (&RUNGS[weaker - 1], &RUNGS[weaker]);
    let share = (rating - below.rating()) as f32 / (above.rating() - below.rating()) as f32;
    below.style().towards(above.style(), share.clamp(0.0, 1.0))
}

/// A computer player with a name and a rating. The stronger is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opponent(u8);

/// No opponent has the name.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no opponent has that name; `arcade othello opponents` lists them")]
#[non_exhaustive]
pub struct UnknownOpponent;

impl Opponent {
    /// The foot of the ladder.
    pub const WEAKEST: Self = Self(0);

    /// The engine at full strength.
    pub fn strongest() -> Self {
        Self(RUNGS.len() as u8 - 1)
    }

    /// Every opponent, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..RUNGS.len() as u8).map(Self)
    }

    /// The opponent who gives a player of this rating the most even game.
    pub fn nearest(rating: Rating) -> Self {
        Self::all().min_by_key(|each| (each.rating() - rating).abs()).unwrap_or(Self::WEAKEST)
    }

    /// One word, with a capital.
    pub fn name(self) -> &'static str {
        &self.rung().name
    }

    /// Its strength, as measured in matches against the others.
    pub fn rating(self) -> Rating {
        self.rung().rating()
    }

    /// A sentence on how it plays.
    pub fn about(self) -> &'static str {
        &self.rung().about
    }

    /// The level that is another name for it.
    pub fn level(self) -> Option<Level> {
        Level::new(self.rung().level?).ok()
    }

    /// The discs that a book move of its own may lose; none if it has no book.
    pub(crate) fn book_leeway(self) -> Option<f64> {
        self.rung().book
    }

    pub(super) fn rung(self) -> &'static Rung {
        &RUNGS[usize::from(self.0)]
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self::all().find(|each| each.level() == Some(level)).unwrap_or(Self::WEAKEST)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    /// Reads a name in either case, or a level.
    fn from_str(text: &str) -> Result<Self, UnknownOpponent> {
        let named = Self::all().find(|each| each.name().eq_ignore_ascii_case(text.trim()));
        named.or_else(|| text.parse::<Level>().ok().map(Self::from)).ok_or(UnknownOpponent)
    }
}
