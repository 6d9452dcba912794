//! Dates as records have them, turned into the ISO form that SGF requires.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

pub(super) struct IsoDate {
    /// `2024-03-04`, or just `2024-03` or `2024`.
    pub text: String,
    /// Whether it says all that was written.
    pub is_whole: bool,
}

impl IsoDate {
    /// As much of the date as is certain: `01/02/2024` gives only the year.
    pub fn read(written: &str) -> Option<Self> {
        // SGF lists the days of a long game with commas.
        if let Some((first, others)) = written.split_once(',')
            && first.parse::<Date>().is_ok_and(|date| date.to_string() == first)
            && others.split([',', '-']).all(|part| matches!(part.len(), 2 | 4) && number(part) > 0)
        {
            return Some(Self { text: written.to_owned(), is_whole: true });
        }
        let is_separator = |letter: char| !letter.is_ascii_alphanumeric() || letter == 'T';
        let parts: Vec<&str> =
            written.split(is_separator).filter(|part| !part.is_empty()).collect();
        let (year, month, day) = match parts[..] {
            // A day without its month.
            [year, _] if is_year(year) && written.contains('?') && !written.ends_with('?') => {
                return Some(Self { text: year.to_owned(), is_whole: false });
            }
            // GGS has counted seconds since 1970.
            [seconds] if matches!(seconds.len(), 9 | 10) => {
                let time = Timestamp::from_second(seconds.parse().ok()?).ok()?;
                let text = time.to_zoned_datetime(TimeZone::UTC).date().to_string();
                return Some(Self { text, is_whole: false });
            }
            [digits] if digits.len() == 8 => (&digits[..4], &digits[4..6], &digits[6..]),
            [year] => (year, "", ""),
            [year, month, day, ..] if is_year(year) => (year, month, day),
            [year, month] | [month, year] if is_year(year) => (year, month, ""),
            [first, second, year, ..] if is_month_before_day(first, second) => {
                (year, first, second)
            }
            [first, second, year, ..] if is_month_before_day(second, first) => {
                (year, second, first)
            }
            [.., year] => {
                return is_year(year).then(|| Self { text: year.to_owned(), is_whole: false });
            }
            [] => return None,
        };
        if !is_year(year) {
            return None;
        }
        let on_day = |day| Date::new(year.parse().ok()?, month_number(month)?, day).ok();
        let (text, unused) = match (day.parse().ok().and_then(on_day), on_day(1)) {
            (Some(date), _) => (date.to_string(), ["", ""]),
            (None, Some(date)) => (date.strftime("%Y-%m").to_string(), ["", day]),
            (None, None) => (year.to_owned(), [month, day]),
        };
        let is_whole = parts.len() <= 3
            && (written.is_ascii() || written.contains('年'))
            && unused.iter().all(|part| part.trim_matches('0').is_empty());
        Some(Self { text, is_whole })
    }
}

/// Of two dates, the one that says all that the other does, if either does.
pub(super) fn fuller_date<'a>(first: &'a str, second: &'a str) -> Option<&'a str> {
    match (includes(first, second), includes(second, first)) {
        // Either spelling would do, so the choice must not depend on their order.
        (true, true) => Some(first.max(second)),
        (true, false) => Some(first),
        (false, true) => Some(second),
        (false, false) => None,
    }
}

/// Whether one date says all that another does.
pub(super) fn includes(full: &str, part: &str) -> bool {
    let is_unknown = part.chars().all(|letter| "?0.-/ ".contains(letter));
    if is_unknown || full == part {
        return true;
    }
    let (Some(full), Some(part)) = (IsoDate::read(full), IsoDate::read(part)) else { return false };
    part.is_whole && full.text.starts_with(&part.text)
}

fn number(part: &str) -> u16 {
    part.parse().unwrap_or_default()
}

fn is_year(part: &str) -> bool {
    part.len() == 4 && number(part) >= 1800
}

fn month_number(part: &str) -> Option<i8> {
    let start = part.get(..3).unwrap_or_default();
    let named = (1..).zip(MONTHS).find(|(_, name)| start.eq_ignore_ascii_case(name));
    named.map(|(number, _)| number).or_else(|| part.parse().ok())
}

/// Whether the two can be read in this order only.
fn is_month_before_day(month: &str, day: &str) -> bool {
    let is_named = number(month) == 0 && month_number(month).is_some();
    is_named || month == day || number(day) > 12
}
