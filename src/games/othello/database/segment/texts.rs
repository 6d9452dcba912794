//! The texts of a segment, each stored once and known by its number. Number 0 is the empty one.

use std::ops::Range;

/// How many digits a text's number is written with.
pub const DIGITS: usize = 4;

/// A text as a file has it.
pub fn numbered(number: u16, text: &str) -> String {
    format!("{number:0DIGITS$x}{text}\0")
}

#[derive(Default)]
pub struct Texts {
    all: String,
    spans: Vec<Range<usize>>,
}

impl Texts {
    /// From texts that each follow so many digits and end in a zero byte.
    pub fn in_order(bytes: &[u8], digits: usize) -> Option<Self> {
        let all = str::from_utf8(bytes).ok()?.to_owned();
        let mut spans = Vec::new();
        let mut start = 0;
        for (end, _) in all.match_indices('\0') {
            spans.push(start + digits..end);
            start = end + 1;
        }
        (start == all.len()).then_some(Self { all, spans })
    }

    /// Whatever in a damaged file looks like a numbered text. The rows' checksums tell which are.
    pub fn by_their_numbers(bytes: &[u8]) -> Self {
        let numbered = bytes.split(|&byte| byte == 0).filter_map(|piece| {
            let (digits, text) = str::from_utf8(piece).ok()?.split_at_checked(DIGITS)?;
            Some((usize::from(u16::from_str_radix(digits, 16).ok()?), text))
        });
        let mut found = vec![None; 1 << 16];
        found[0] = Some("");
        let mut previous = 0;
        for (number, text) in numbered {
            // A text with a damaged number must not take the place of a sound one.
            if number == previous + 1 || found[number].is_none() {
                found[number] = Some(text);
            }
            previous = number;
        }
        found.into_iter().map(Option::unwrap_or_default).collect()
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn get(&self, number: usize) -> &str {
        self.spans.get(number).and_then(|span| self.all.get(span.clone())).unwrap_or_default()
    }
}

impl<'a> FromIterator<&'a str> for Texts {
    fn from_iter<I: IntoIterator<Item = &'a str>>(each: I) -> Self {
        let mut texts = Self::default();
        for text in each {
            let start = texts.all.len();
            texts.all += text;
            texts.spans.push(start..texts.all.len());
        }
        texts
    }
}
