//! The faces and the lines of Pig's computer players.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::games::pig::ai::Strategy;
use crate::rules::pig::Outcome;
use crate::support::toml_text;

#[derive(Debug, Deserialize)]
pub struct Mood {
    pub face: String,
    pub line: String,
}

#[derive(Debug, Deserialize)]
struct Character {
    playing: Mood,
    banked: Mood,
    hurt: Mood,
    won: Mood,
}

/// How a computer player looks after what last happened to it.
pub fn mood(strategy: &Strategy, last: Option<Outcome>) -> Option<&'static Mood> {
    static CAST: LazyLock<HashMap<String, Character>> = LazyLock::new(|| {
        toml_text::parse(include_str!("../../../../assets/pig/characters.toml")).unwrap_or_default()
    });
    let name =
        if let Strategy::Own(_) = strategy { "own".to_owned() } else { strategy.to_string() };
    let character = CAST.get(name.split(char::is_numeric).next()?.trim_end_matches('-'))?;
    Some(match last {
        Some(Outcome::Banked(_)) => &character.banked,
        Some(Outcome::Lost(_)) => &character.hurt,
        Some(Outcome::Won) => &character.won,
        Some(Outcome::Added(_)) | None => &character.playing,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_computer_player_has_a_face_and_a_line_for_every_mood() {
        for name in [
            "optimal",
            "keep-pace",
            "hold-at-20",
            "roll-3-times",
            "daredevil",
            "hunch",
            "mine: turn > 9",
        ] {
            for last in [None, Some(Outcome::Banked(9)), Some(Outcome::Lost(9)), Some(Outcome::Won)]
            {
                let Mood { face, line } = mood(&name.parse().unwrap(), last).unwrap();
                assert!(face.len() == 5 && face.is_ascii() && line.len() < 50, "{name}");
            }
        }
    }
}
