//! A result in any of the ways that people and programs write one.

use super::decision::{Cause, Decision};
use super::tokens::{color_named, tokens};
use crate::rules::othello::Color;

/// A longer text is more than a result.
const LONGEST: usize = 64;

/// The text with a hyphen for each dash that a word processor makes of one.
pub(super) fn with_hyphens(written: &str) -> String {
    written.replace(['\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2212}'], "-")
}

/// Black's number and White's, from `20-44`, `20 - 44` or `20:44`.
pub(super) fn numbers_in(written: &str) -> Option<(u8, u8)> {
    let written = with_hyphens(written);
    let (black, white) = written.split_once(['-', ':'])?;
    Some((black.trim().parse().ok()?, white.trim().parse().ok()?))
}

impl Decision {
    /// From a field that is known to hold the result, where a lone colour is the winner.
    pub fn in_field(written: &str) -> Option<Self> {
        if let Some((black, white)) = numbers_in(written) {
            return Self::by_score(&format!("{black}-{white}"));
        }
        let words = || tokens(written).map(|token| token.word.to_lowercase()).take(LONGEST);
        Self::in_phrase(written)
            .or_else(|| color_named(written.trim()).map(Self::won_by))
            .or_else(|| Self::said_of_a_side(&words().collect::<Vec<_>>()))
    }

    /// From a text that can be nothing else: `0-1`, `W+12`, `White wins 44-20` or `draw`.
    pub fn in_phrase(written: &str) -> Option<Self> {
        if written.len() > LONGEST {
            return None;
        }
        let written = with_hyphens(written.trim()).to_lowercase();
        if let Some((winner, how)) = written.split_once('+') {
            return Some(Self::won_with(color_named(winner)?, how));
        }
        if matches!(written.as_str(), "1-0" | "0-1" | "1/2-1/2" | "½-½") {
            return Self::by_score(&written);
        }
        let words: Vec<&str> = tokens(&written).map(|token| token.word).collect();
        match words[..] {
            ["draw" | "drawn" | "tie" | "tied"] => Some(Self::by_margin(0)),
            [side, "wins" | "won" | "win"] | ["winner", side] | ["winner", "is", side] => {
                color_named(side).map(Self::won_by)
            }
            ["black", black, "white", white] | ["white", white, "black", black] => {
                Self::by_score(&format!("{black}-{white}"))
                    .filter(|it| it.score() == Some(format!("{black}-{white}")))
            }
            [side, "loses" | "lost"] => color_named(side).map(|loser| Self::won_by(!loser)),
            [side, "wins" | "won", "by", margin]
            | [side, "wins" | "won", "by", margin, "discs"]
                if margin.parse::<u8>().is_ok() =>
            {
                Some(Self::won_with(color_named(side)?, margin))
            }
            // Here the winner's number may come first.
            [side, "wins" | "won", score] | [side, "wins" | "won", "by", score] => {
                let (first, second) = numbers_in(score)?;
                let fills_board = first.checked_add(second) == Some(64);
                let margin = if fills_board { first.abs_diff(second) } else { 0 };
                Some(Self::won_with(color_named(side)?, &margin.to_string()))
            }
            _ => None,
        }
    }

    /// From what follows SGF's `+`: a margin, a cause or nothing.
    fn won_with(winner: Color, how: &str) -> Self {
        let sign = if winner == Color::Black { "+" } else { "-" };
        let by_margin = Self::by_written_margin(&format!("{sign}{how}"))
            .filter(|by_margin| by_margin.winner == Some(winner));
        let cause = match how.chars().next() {
            Some('r') => Some(Cause::Resignation),
            Some('t') => Some(Cause::Time),
            Some('f') => Some(Cause::Forfeit),
            _ => None,
        };
        by_margin.unwrap_or(Self::won_by(winner)).caused_by(cause)
    }

    /// For a message: `White wins 44-20`, `Black resigned` or `it is a draw`.
    pub fn in_short(self) -> String {
        match (self.winner, self.margin) {
            _ if self.cause.is_some() => self.to_string(),
            (None, _) => "it is a draw".to_owned(),
            (Some(winner), None) => format!("{winner} wins"),
            (Some(winner), Some(margin)) => {
                format!("{winner} wins {}-{}", 32 + margin.abs() / 2, 32 - margin.abs() / 2)
            }
        }
    }
}
