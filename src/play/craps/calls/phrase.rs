//! Reads a call as people say it.

use std::str::FromStr;

use super::{Call, CallError, Group, Subject};
use crate::rules::craps::{Bet, Hardway, Point};
use crate::rules::money::Money;
use crate::text;

/// A longer text is no phrase, and is not read to its end.
const MOST_WORDS: usize = 24;

const FILLERS: [&str; 21] = [
    "a", "an", "the", "my", "me", "it", "them", "each", "bet", "bets", "dollar", "dollars",
    "please", "of", "give", "i", "are", "is", "up", "call", "turn",
];

/// What people call a bet, and its name in scripts.
const NICKNAMES: [(&str, &str); 17] = [
    ("line", "pass"),
    ("pass-line", "pass"),
    ("dont", "dont-pass"),
    ("dont-pass-line", "dont-pass"),
    ("dc", "dont-come"),
    ("yo", "eleven"),
    ("aces", "two"),
    ("snake-eyes", "two"),
    ("ace-deuce", "three"),
    ("boxcars", "twelve"),
    ("midnight", "twelve"),
    ("craps", "any-craps"),
    ("any-seven", "any-7"),
    ("big-red", "any-7"),
    ("c-e", "c-and-e"),
    ("ce", "c-and-e"),
    ("whirl", "world"),
];

const SLANG: [(&str, &str); 5] =
    [("nickel", "$5"), ("dime", "$10"), ("quarter", "$25"), ("no", "lay"), ("parlay", "power")];

/// Words that say which bet is meant on the numbers after them.
const KINDS: [&str; 6] = ["place", "buy", "lay", "put", "hard", "big"];

const VOCABULARY: [&str; 14] = [
    "across", "inside", "outside", "press", "power", "regress", "same", "off", "working", "down",
    "odds", "field", "pass", "come",
];

fn number(word: &str) -> Option<u8> {
    const NAMES: [(&str, u8); 6] =
        [("four", 4), ("five", 5), ("six", 6), ("eight", 8), ("nine", 9), ("ten", 10)];
    NAMES.iter().find(|(name, _)| *name == word).map(|&(_, total)| total).or(word.parse().ok())
}

fn is_figure(word: &str) -> bool {
    word.starts_with(|first: char| first == '$' || first.is_ascii_digit())
}

/// The words of a phrase that are left to be understood.
struct Words(Vec<String>);

impl Words {
    fn of(phrase: &str) -> Self {
        let spaced = phrase.to_lowercase().replace(['\'', '\u{2019}'], "").replace("$ ", "$");
        let spaced = spaced.replace(['&', '/', '+'], " and ").replace('-', " ");
        // A comma parts numbers, unless it is the one in 1,000.
        let is_amount =
            |word: &str| word.parse::<Money>().is_ok_and(|amount| amount.cents() >= 100_000);
        let parted =
            |word: &str| if is_amount(word) { word.to_owned() } else { word.replace(',', " and ") };
        let spaced = text::joined(spaced.split_whitespace().take(MOST_WORDS).map(parted), " ");
        let words = spaced.split_whitespace().map(|word| word.trim_end_matches(['.', '!']));
        let words = words.filter(|word| !word.is_empty() && !FILLERS.contains(word));
        let plain = |word: &str| {
            SLANG
                .iter()
                .find(|(slang, _)| *slang == word)
                .map_or(word, |(_, plain)| plain)
                .to_owned()
        };
        let mut words: Vec<String> = words.map(plain).collect();
        words.pop_if(|last| last == "and");
        Self(words)
    }

    /// Removes any of some words, and says whether there was one.
    fn take(&mut self, any: &[&str]) -> bool {
        let before = self.0.len();
        self.0.retain(|word| !any.contains(&word.as_str()));
        self.0.len() < before
    }

    /// An amount has a dollar sign, or a word such as "for" before it or "on" after it.
    fn is_marked_amount(&self, index: usize) -> bool {
        let before = index.checked_sub(1).map(|before| self.0[before].as_str());
        self.0[index].starts_with('$')
            || matches!(before, Some("for" | "to" | "like" | "by"))
            || self
                .0
                .get(index + 1)
                .is_some_and(|next| next == "on" || next.parse::<Group>().is_ok())
    }

    /// Without a mark it opens a bet, as in `5 field`, or follows a name, as in `field 5`. The 6 of
    /// `6 and 8` is no amount.
    fn is_bare_amount(&self, index: usize, may_open: bool) -> bool {
        let words = &self.0;
        if let (0, Some(next)) = (index, words.get(1)) {
            let is_box_number = words[0].parse().ok().and_then(Point::new).is_some();
            return may_open && next != "and" && !(is_box_number && number(next).is_some());
        }
        let name = text::joined(&words[..index], "-");
        index + 1 == words.len() && (name.parse::<Group>().is_ok() || bet_named(&name).is_some())
    }

    fn take_amount(&mut self, may_open: bool) -> Result<Option<Money>, CallError> {
        let figures = || (0..self.0.len()).filter(|&index| is_figure(&self.0[index]));
        let marked = figures().find(|&index| self.is_marked_amount(index));
        let Some(index) =
            marked.or_else(|| figures().find(|&index| self.is_bare_amount(index, may_open)))
        else {
            return Ok(None);
        };
        let word = self.0.remove(index);
        word.parse().map(Some).map_err(|why| CallError::Amount(text::excerpt(&word), why))
    }

    fn subject(mut self) -> Result<Subject, CallError> {
        self.take(&["and", "on", "for", "to", "by", "like", "look"]);
        let name = text::joined(&self.0, "-");
        if let Ok(group) = name.parse() {
            return Ok(Subject::Group(group));
        }
        match name.as_str() {
            "" | "place" => return Ok(Subject::Usual),
            "odds" => return Ok(Subject::Odds),
            "come-odds" => return Ok(Subject::ComeOdds),
            "all" | "everything" => return Ok(Subject::Everything),
            "hardways" | "hard-ways" | "all-hardways" => {
                return Ok(Subject::Bets(Hardway::ALL.map(Bet::Hard).to_vec()));
            }
            _ => {}
        }
        if let Some(bet) = bet_named(&name) {
            return Ok(Subject::Bets(vec![bet]));
        }
        let kind = self.0.iter().position(|word| KINDS.contains(&word.as_str()));
        let kind = kind.map(|index| self.0.remove(index));
        let unknown = |word: &str| {
            let known = || VOCABULARY.iter().chain(&KINDS);
            if bet_named(word).is_some() || is_figure(word) || known().any(|&known| known == word) {
                return CallError::Muddled;
            }
            CallError::UnknownWord {
                word: text::excerpt(word),
                hint: text::suggestion(word, known()),
            }
        };
        let mut numbers: Vec<u8> = self
            .0
            .iter()
            .map(|word| number(word).ok_or_else(|| unknown(word)))
            .collect::<Result<_, _>>()?;
        numbers.sort_unstable();
        numbers.dedup();
        let Some(kind) = kind else { return Ok(Subject::Numbers(numbers)) };
        if numbers.is_empty() {
            return Err(CallError::NoSubject);
        }
        let bet = |total| {
            bet_named(&format!("{kind}-{total}")).ok_or_else(|| unknown(&format!("{kind} {total}")))
        };
        numbers.into_iter().map(bet).collect::<Result<_, _>>().map(Subject::Bets)
    }
}

fn bet_named(name: &str) -> Option<Bet> {
    let known = NICKNAMES.iter().find(|(nickname, _)| *nickname == name);
    known.map_or(name, |(_, name)| name).parse().ok()
}

/// The multiple in `double odds` or `3x odds`; none for the most. It fails for any other phrase.
fn odds_multiple(words: &Words) -> Result<Option<u8>, ()> {
    let words: Vec<&str> =
        words.0.iter().map(String::as_str).filter(|&word| word != "take").collect();
    match words[..] {
        ["odds"] | ["max" | "maximum" | "full", "odds"] => Ok(None),
        ["single", "odds"] => Ok(Some(1)),
        ["double", "odds"] => Ok(Some(2)),
        ["triple", "odds"] => Ok(Some(3)),
        [times, "odds"] => {
            times.strip_suffix('x').and_then(|times| times.parse().ok()).map(Some).ok_or(())
        }
        _ => Err(()),
    }
}

impl FromStr for Call {
    type Err = CallError;

    fn from_str(phrase: &str) -> Result<Self, CallError> {
        let mut words = Words::of(phrase);
        if let Ok(multiple) = odds_multiple(&words) {
            return Ok(Self::Odds(multiple));
        }
        // "On" is a call only where it does not lead to a bet, as it does in "12 on the 6".
        let ends_with_on = words.0.last().is_some_and(|last| last == "on");
        let call: fn(Subject) -> Self = if words.take(&["same", "again"]) {
            |_| Self::SameBet
        } else if words.take(&["power"]) {
            words.take(&["press"]);
            Self::PowerPress
        } else if words.take(&["half"]) {
            words.take(&["press"]);
            Self::HalfPress
        } else if words.take(&["press"]) {
            words.take(&["full"]);
            if words.take(&["unit"]) {
                words.take(&["one", "1"]);
                return Ok(Self::PressBy(words.subject()?, None));
            } else if words.0.iter().any(|word| word == "by") {
                let amount = words.take_amount(false)?;
                return Ok(Self::PressBy(words.subject()?, amount));
            }
            Self::Press
        } else if words.take(&["regress", "make", "reduce"]) {
            words.take(&["down"]);
            let amount = words.take_amount(false)?;
            return Ok(Self::Regress(words.subject()?, amount));
        } else if words.take(&["off"]) {
            Self::Off
        } else if words.take(&["down", "take"]) {
            Self::Down
        } else if words.take(&["clear"]) {
            |_| Self::Down(Subject::Everything)
        } else if words.take(&["working", "work"]) {
            Self::Working
        } else if ends_with_on && !words.0.first().is_some_and(|first| first.starts_with('$')) {
            words.take(&["on", "back"]);
            Self::On
        } else {
            let amount = words.take_amount(true)?;
            return match words.subject()? {
                Subject::Usual => Err(CallError::NoSubject),
                Subject::Everything => Ok(Self::Bet(Subject::Bets(vec![Bet::All]), amount)),
                subject => Ok(Self::Bet(subject, amount)),
            };
        };
        match (words.take_amount(false)?, call(words.subject()?)) {
            (None, call) => Ok(call),
            (amount, Self::Press(subject) | Self::Down(subject)) => {
                Ok(Self::Regress(subject, amount))
            }
            _ => Err(CallError::NeedlessAmount),
        }
    }
}
