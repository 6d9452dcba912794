//! What a player is called, and when two names are the same.

use std::fmt;

use itertools::join;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

use super::text;

/// One short line that shows something and holds no control characters.
#[derive(Debug, Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(from = "Stored", into = "String")]
pub struct Name {
    text: String,
    stand_in: Option<StandIn>,
}

/// What somebody is called until they give a name. Numbers count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum StandIn {
    /// The first person at the keyboard.
    You,
    Player(usize),
    Host,
    Guest(usize),
}

impl fmt::Display for StandIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::You => write!(f, "You"),
            Self::Player(number) => write!(f, "Player {number}"),
            Self::Host => write!(f, "Host"),
            Self::Guest(number) => write!(f, "Guest {number}"),
        }
    }
}

/// A name in a file, where a stand-in is written as its label.
#[derive(serde::Deserialize)]
struct Stored(String);

impl From<Stored> for Name {
    fn from(Stored(text): Stored) -> Self {
        Self::stored(text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.text
    }
}

impl Name {
    pub fn unnamed(stand_in: StandIn) -> Self {
        Self { text: stand_in.to_string(), stand_in: Some(stand_in) }
    }

    /// As files and the results have it, where a stand-in goes by its label.
    pub fn stored(text: String) -> Self {
        let name = Self::from(text);
        name.resembled_stand_in(|label| label.text == name.text).map_or(name, Self::unnamed)
    }

    /// None for a name that somebody gave.
    pub const fn stand_in(&self) -> Option<StandIn> {
        self.stand_in
    }

    pub const fn is_given(&self) -> bool {
        self.stand_in.is_none()
    }

    /// Whether it could be taken for what somebody without a name is called.
    pub fn looks_unnamed(&self) -> bool {
        self.resembled_stand_in(|label| label.is_same_as(self)).is_some()
    }

    fn resembled_stand_in(&self, resembles: impl Fn(&Self) -> bool) -> Option<StandIn> {
        let number = self.text.rsplit_once(' ').and_then(|(_, last)| last.parse::<u8>().ok());
        let candidates = match number.map(usize::from) {
            Some(number) => [StandIn::Player(number), StandIn::Guest(number)],
            None => [StandIn::You, StandIn::Host],
        };
        candidates.into_iter().find(|&stand_in| resembles(&Self::unnamed(stand_in)))
    }

    /// None for a text that would show as nothing.
    pub fn new(typed: &str) -> Option<Self> {
        const LONGEST: usize = 100;
        let mut name = text::printable(typed);
        if name.len() > LONGEST {
            name = name.graphemes(true).take(LONGEST).collect();
        }
        let shows = name.bytes().any(|byte| byte.is_ascii_graphic()) || !looks(&name).is_empty();
        shows.then_some(Self { text: name, stand_in: None })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether they differ only in case, spacing, invisible characters or look-alike letters.
    pub fn is_same_as(&self, other: &Self) -> bool {
        // Cyrillic Н looks like H only as a capital, and matches н only as a small letter.
        let readings: [fn(&str) -> String; 3] = [
            |text| looks(text).replace('I', "l"),
            |text| looks(text).to_lowercase(),
            |text| looks(&text.to_lowercase()).to_lowercase(),
        ];
        readings.iter().any(|reading| reading(&self.text) == reading(&other.text))
    }

    /// The name, with a number after it if one of some others is the same.
    pub fn distinct_from(&self, others: &[Self]) -> Self {
        let numbered = (2..others.len() + 2).map(|number| Self::from(format!("{self} {number}")));
        let is_free = |name: &Self| !others.iter().any(|other| other.is_same_as(name));
        [self.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_else(|| self.clone())
    }
}

/// A text as it looks in a terminal, where `rn` takes two cells and so is no `m`.
fn looks(text: &str) -> String {
    const BLANK_BRAILLE: char = '\u{2800}';
    let mut letters = String::new();
    for letter in text.nfkd() {
        match letter {
            '0' => letters.push('O'),
            '1' | '|' => letters.push('l'),
            _ if letter.is_ascii() => letters.push(letter),
            BLANK_BRAILLE => letters.push(' '),
            _ => match skeleton(&letter.to_string()).collect::<String>().as_str() {
                "l" if letter.is_uppercase() => letters.push('I'),
                "rn" => letters.push('m'),
                likeness => letters.push_str(likeness),
            },
        }
    }
    join(letters.split_whitespace(), " ")
}

impl Default for Name {
    fn default() -> Self {
        Self { text: "Player".to_owned(), stand_in: None }
    }
}

impl From<&str> for Name {
    fn from(typed: &str) -> Self {
        Self::new(typed).unwrap_or_default()
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        typed.as_str().into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_the_same_are_the_same() {
        let is_same = |one: &str, other: &str| Name::from(one).is_same_as(&other.into());
        for (one, other) in [
            ("Host", "Ho\u{200b}st"),
            ("Host", "H\u{ad}OST\u{2060}\u{2800}"),
            ("Host", "\u{41d}\u{43e}st"),
            ("Host", "Ｈｏｓｔ"),
            ("Host", "H0st"),
            ("Alice", "AIice"),
            ("Ian", "\u{406}an"),
            ("Zoë", "Zoe\u{308}"),
            ("Ann Lee", "Ann \u{a0}Lee"),
            ("Нина", "нина"),
        ] {
            assert!(is_same(one, other), "{other:?}");
        }
        for (one, other) in [("Zoë", "Zoe"), ("Arnie", "Amie"), ("Ian", "Lan"), ("花子", "花")]
        {
            assert!(!is_same(one, other), "{other:?}");
        }
    }

    #[test]
    fn what_shows_as_nothing_is_no_name() {
        for blank in ["", " ", "\u{200b}", "\u{3164}", "\u{2800} \u{fe0f}"] {
            assert_eq!(Name::new(blank), None, "{blank:?}");
        }
    }
}
