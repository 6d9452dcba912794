//! The ways in which a game can begin.

use std::fmt;
use std::str::FromStr;

use super::TimeControl;
use crate::rules::othello::{ByColor, Color, Game, Position, Square};
use crate::support::text::{counted, keyword};
use crate::support::toml_text::NotAChoice;

const BALANCED: &str = include_str!("../../../../assets/othello/starts.txt");
/// The corners of a handicap, in the order in which they are given.
const CORNERS: [&str; 4] = ["a1", "h8", "h1", "a8"];

/// It prints and parses as `standard`, `balanced` or `black+2`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Standard,
    /// Eight random moves that leave the game level.
    Balanced,
    /// A side begins with so many corners.
    Handicap(Color, u8),
}

/// What is agreed before a game, besides who plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Terms {
    pub start: Start,
    pub clock: TimeControl,
}

fn balanced_lines() -> Vec<&'static str> {
    BALANCED.lines().filter(|line| !line.starts_with('#')).collect()
}

impl Start {
    pub fn all() -> Vec<Self> {
        [Self::Standard, Self::Balanced].into_iter().chain(Self::handicaps()).collect()
    }

    pub fn handicaps() -> impl Iterator<Item = Self> {
        let of_side = |color| (1..=4).map(move |corners| Self::Handicap(color, corners));
        Color::BOTH.into_iter().flat_map(of_side)
    }

    /// The start of a game with so many dealt moves; none for any other set position.
    pub(super) fn of(game: &Game, dealt: usize) -> Option<Self> {
        if dealt > 0 {
            return Some(Self::Balanced);
        }
        Self::all().into_iter().find(|start| start.position() == game.start())
    }

    fn position(self) -> Position {
        let usual = Position::default();
        let Self::Handicap(color, corners) = self else { return usual };
        let is_given = |square: Square| {
            CORNERS.iter().take(corners.into()).any(|corner| corner.parse() == Ok(square))
        };
        Position::from_fn(usual.turn(), |square| {
            usual.disc(square).or(is_given(square).then_some(color))
        })
    }

    /// The game as the players find it.
    pub(super) fn deal(self, seed: u32) -> Game {
        if self != Self::Balanced {
            return Game::from_position(self.position());
        }
        let lines = balanced_lines();
        Game::from_transcript(lines[seed as usize % lines.len()]).unwrap_or_default()
    }

    /// The same start for the same players, once they have swapped colours.
    pub(super) fn swapped(self) -> Self {
        match self {
            Self::Handicap(color, corners) => Self::Handicap(!color, corners),
            other => other,
        }
    }

    /// `2 corners for Black`, given what the sides are called; none without a handicap.
    pub fn handicap_in_words(self, sides: &ByColor<impl fmt::Display>) -> Option<String> {
        let Self::Handicap(color, corners) = self else { return None };
        Some(format!("{} for {}", counted(corners.into(), "corner"), sides[color]))
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard => write!(f, "standard"),
            Self::Balanced => write!(f, "balanced"),
            Self::Handicap(color, corners) => {
                write!(f, "{}+{corners}", keyword(&color.to_string()))
            }
        }
    }
}

impl FromStr for Start {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let name = keyword(&typed.replace(' ', ""));
        Self::all().into_iter().find(|start| start.to_string() == name).ok_or_else(|| {
            NotAChoice::new(
                typed,
                "standard, balanced, or a side and its 1 to 4 corners, such as black+2",
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::ai::Cancel;
    use crate::ai::othello::{Engine, Limit, Resources};

    #[test]
    fn balanced_starts_are_eight_legal_moves_and_all_differ() {
        let games: Vec<Game> = (0..2000).map(|seed| Start::Balanced.deal(seed)).collect();
        assert!(games.iter().all(|game| game.turns().len() == 8));
        let positions: HashSet<_> =
            games.iter().map(|game| game.position().canonical().0).collect();
        assert_eq!(positions.len(), 2000);

        let mut engine = Engine::new(Resources { table_megabytes: 1, ..Resources::default() });
        for game in games.iter().step_by(100) {
            let analysis = engine.search(&game.position(), Limit::Depth(8), &Cancel::default());
            assert!(analysis.unwrap().score.discs().abs() < 5.0, "{}", game.transcript());
        }
    }

    #[test]
    fn a_handicap_gives_opposite_corners_first_and_every_start_is_recognised() {
        let position = Start::Handicap(Color::White, 2).deal(0).position();
        let owner = |name: &str| position.disc(name.parse().unwrap());
        assert_eq!(CORNERS.map(owner), [Some(Color::White), Some(Color::White), None, None]);
        for start in Start::all() {
            let game = start.deal(1);
            assert_eq!(Start::of(&game, game.moves().len()), Some(start));
            assert_eq!(start.to_string().parse::<Start>().unwrap(), start);
        }
    }
}
