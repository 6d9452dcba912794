//! How a game ended, in the terms that PGN, GGF and SGF share.

use std::fmt;

use super::merge::agreed;
use super::tokens::color_named;
use crate::rules::othello::{Color, Outcome, Position};

/// Why a side lost, whatever was on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Resignation,
    Time,
    Forfeit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Decision {
    /// Nobody wins a draw.
    pub winner: Option<Color>,
    /// Black's margin, with the empty squares going to the winner.
    pub margin: Option<i32>,
    pub cause: Option<Cause>,
}

impl Decision {
    pub fn on_board(end: &Position) -> Option<Self> {
        end.is_over().then(|| Self::by_margin(end.with_turn(Color::Black).board().final_margin()))
    }

    pub const fn won_by(winner: Color) -> Self {
        Self { winner: Some(winner), margin: None, cause: None }
    }

    /// Of a margin that no board can give, only the sign is kept.
    pub fn by_margin(margin: i32) -> Self {
        let winner = if margin > 0 { Color::Black } else { Color::White };
        Self {
            winner: (margin != 0).then_some(winner),
            margin: (margin % 2 == 0 && (-64..=64).contains(&margin)).then_some(margin),
            cause: None,
        }
    }

    /// From a margin such as `-12.000`.
    pub fn by_written_margin(written: &str) -> Option<Self> {
        let margin = written.trim().parse::<f64>().ok().filter(|margin| margin.is_finite())?;
        let winner = if margin > 0.0 { Color::Black } else { Color::White };
        let is_whole = margin.fract() == 0.0;
        Some(if is_whole { Self::by_margin(margin as i32) } else { Self::won_by(winner) })
    }

    /// Black's number comes first, in a score such as `31-33` and in `1-0` alike.
    pub fn by_score(written: &str) -> Option<Self> {
        if matches!(written, "1/2-1/2" | "½-½") {
            return Some(Self::by_margin(0));
        }
        let (black, white) = written.split_once('-')?;
        let black = i32::from(black.parse::<u8>().ok()?);
        let white = i32::from(white.parse::<u8>().ok()?);
        match black + white {
            0 => None,
            64 => Some(Self::by_margin(black - white)),
            _ if black == white => Some(Self::by_margin(0)),
            _ => Some(Self::won_by(if black > white { Color::Black } else { Color::White })),
        }
    }

    /// All that two accounts of one ending say, unless they contradict each other.
    pub fn merged(self, other: Self) -> Option<Self> {
        if self.winner != other.winner {
            return None;
        }
        let margin = agreed(self.margin, other.margin)?;
        Some(Self { margin, ..self }.caused_by(agreed(self.cause, other.cause)?))
    }

    /// The whole board goes with any such loss, so that margin says nothing more.
    pub fn caused_by(self, cause: Option<Cause>) -> Self {
        if cause.is_none() || self.winner.is_none() {
            return self;
        }
        Self { cause, margin: self.margin.filter(|margin| margin.abs() < 64), ..self }
    }

    /// From words such as `White resigns` or `Black wins on time`. A lone `resigns` is said of the
    /// side to move.
    pub fn in_words(words: &[impl AsRef<str>], to_move: Color) -> Option<Self> {
        let lower: Vec<String> = words.iter().map(|word| word.as_ref().to_lowercase()).collect();
        Self::said_of_a_side(&lower).or_else(|| {
            let words: Vec<&str> = lower.iter().map(String::as_str).collect();
            let (winner, cause) = winner_and_cause(to_move, &words)?;
            Some(Self::won_by(winner).caused_by(Some(cause)))
        })
    }

    /// From words in lower case that name the side.
    pub fn said_of_a_side(lower: &[String]) -> Option<Self> {
        let words: Vec<&str> = lower.iter().map(String::as_str).collect();
        let (winner, cause) = (0..words.len()).find_map(|at| match words[at] {
            "黒投了" => Some((Color::White, Cause::Resignation)),
            "白投了" => Some((Color::Black, Cause::Resignation)),
            word => winner_and_cause(color_named(word)?, &words[at + 1..]),
        })?;
        Some(Self::won_by(winner).caused_by(Some(cause)))
    }

    pub fn outcome(self) -> Outcome {
        self.winner.map_or(Outcome::Drawn, Outcome::WonBy)
    }

    /// The tournament score, with Black's number first.
    pub fn score(self) -> Option<String> {
        self.margin.map(|margin| format!("{}-{}", 32 + margin / 2, 32 - margin / 2))
    }
}

/// From what is said of a side.
fn winner_and_cause(side: Color, said: &[&str]) -> Option<(Color, Cause)> {
    Some(match said {
        ["resign" | "resigns" | "resigned" | "投了", ..] => (!side, Cause::Resignation),
        ["wins" | "won", "by", "resignation", ..] => (side, Cause::Resignation),
        ["loses" | "lost", "on", "time", ..] | ["timeout" | "時間切れ", ..] => {
            (!side, Cause::Time)
        }
        ["wins" | "won", "on" | "by", "time" | "timeout", ..] => (side, Cause::Time),
        _ => return None,
    })
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.winner, self.cause) {
            (None, _) => write!(f, "Recorded as a draw"),
            (Some(winner), None) => write!(f, "Awarded to {winner}"),
            (Some(winner), Some(Cause::Resignation)) => write!(f, "{} resigned", !winner),
            (Some(winner), Some(Cause::Time)) => write!(f, "{} lost on time", !winner),
            (Some(winner), Some(Cause::Forfeit)) => write!(f, "{} forfeited", !winner),
        }
    }
}
