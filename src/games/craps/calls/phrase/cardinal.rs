//! Whole numbers in words, such as `sixty six` or `two hundred and fifty`.

const SMALL: [&str; 19] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// A number, and how many words it took.
type Read = (u32, usize);

pub fn words() -> impl Iterator<Item = &'static str> {
    SMALL.into_iter().chain(TENS).chain(["hundred", "thousand"])
}

/// The number that some words begin with.
pub fn read(words: &[String]) -> Option<Read> {
    multiple(words, ("thousand", 1000), |words| multiple(words, ("hundred", 100), under_a_hundred))
}

fn under_a_hundred(words: &[String]) -> Option<Read> {
    let place = |list: &[&str], index: usize| {
        let word = words.get(index)?;
        list.iter().position(|known| known == word).map(|place| place as u32)
    };
    match (place(&TENS, 0), place(&SMALL[..9], 1)) {
        (Some(tens), Some(ones)) => Some((10 * (tens + 2) + ones + 1, 2)),
        (Some(tens), None) => Some((10 * (tens + 2), 1)),
        (None, _) => Some((place(&SMALL, 0)? + 1, 1)),
    }
}

/// `[smaller] SCALE [["and"] smaller]`, or else a smaller number alone.
fn multiple(
    words: &[String],
    (name, scale): (&str, u32),
    smaller: impl Fn(&[String]) -> Option<Read>,
) -> Option<Read> {
    let is_at = |index: usize, wanted| words.get(index).is_some_and(|word| word == wanted);
    let first = smaller(words);
    let (count, length) = first.unwrap_or((1, 0));
    if !is_at(length, name) {
        return first;
    }
    let start = length + 1 + usize::from(is_at(length + 1, "and"));
    Some(match smaller(&words[start..]) {
        Some((rest, more)) => (count * scale + rest, start + more),
        None => (count * scale, length + 1),
    })
}
