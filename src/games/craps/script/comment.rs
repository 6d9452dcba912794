//! Comments, and the error cells of a spreadsheet, which begin with `#` too.

use crate::support::text;

/// `#N/A` in the languages that write it with neither `/` nor `!`.
const NOT_AVAILABLE: [&str; 6] = ["NA", "NV", "NB", "SAKNAS", "YOK", "HIÁNYZIK"];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is a spreadsheet's error in place of a value; put the right value in its place")]
pub struct ErrorCell(String);

/// What a line or a cell says before any comment.
pub fn removed(line: &str) -> Result<&str, ErrorCell> {
    let Some((said, comment)) = line.split_once('#') else { return Ok(line.trim()) };
    let is_separator = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '"');
    let (word, rest) = comment.split_once(is_separator).unwrap_or((comment, ""));
    // A column that is too narrow shows `###`, which alone on its line may be a rule.
    let is_overflow = word.len() > 1
        && word.bytes().all(|byte| byte == b'#')
        && (comment[word.len()..].starts_with([',', ';', '\t'])
            && rest.starts_with(|first: char| first.is_ascii_digit() || first == '#')
            || said.ends_with([',', ';']) && rest.is_empty());
    if is_overflow || is_error_name(word) {
        return Err(ErrorCell(text::excerpt(&format!("#{word}"))));
    }
    Ok(said.trim())
}

/// Such as `N/A`, `DIV/0!`, `NAME?` or `WERT!`.
fn is_error_name(word: &str) -> bool {
    let is_in_capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    (is_in_capitals && (word.ends_with(['!', '?']) || word.contains(['/', '_'])))
        || NOT_AVAILABLE.contains(&word)
        || word.eq_ignore_ascii_case("n/a")
}
