//! Names in CSV, written so that a spreadsheet leaves them as they are.

/// Words that a spreadsheet reads as part of a date, whole or cut short.
const CALENDAR: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday";

/// A name with an apostrophe before it, unless it is sure to be read as text.
pub fn as_text(name: &str) -> String {
    if is_surely_text(name) { name.to_owned() } else { format!("'{name}") }
}

/// A formula or an error begins with a sign. Any number, time or date has a digit, and its letters
/// are a calendar word or a mark as short as `e`, `pm` or `usd`.
fn is_surely_text(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_plain_word = |word: &str| {
        word.chars().count() > 3 && !CALENDAR.split(' ').any(|known| known.starts_with(word))
    };
    let has_plain_word = name.split(|letter: char| !letter.is_alphabetic()).any(is_plain_word);
    name.starts_with(char::is_alphanumeric)
        && !matches!(name.trim_end(), "true" | "false")
        && (has_plain_word || !name.contains(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_could_change_is_guarded_and_plain_names_are_not() {
        let formulas = "=1+1|+field|-field|@SUM(A1)|\tx|\rx| =x|#N/A|'quoted|TRUE|False";
        let numbers = "007|1e5|1E-5|.5|(5)|1 1/2|1,000|5%|$5|5\u{20ac}|USD 5|\u{ff15}";
        let times = "1-2-4|mar-5|5-Mar|Sept 5|March 2020|Monday, May 5|5 pm|9:30|2020-01-02T03:04";
        for name in [formulas, numbers, times].into_iter().flat_map(|names| names.split('|')) {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["pass-line", "5-count", "martingale-2", "hold-at-20", "may", "a=b"] {
            assert_eq!(as_text(name), name);
        }
    }
}
