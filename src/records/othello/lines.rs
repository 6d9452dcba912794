//! Text of several lines, as comments and other long values hold it.

use crate::support::text;

/// The text's lines, without control characters or spaces at their ends. Blank lines in a row
/// become one. Several lines keep their indentation.
pub(super) fn printable_lines(text: &str) -> String {
    let kept = joined_lines(text, |line| line.len() - line.trim_start_matches([' ', '\t']).len());
    if kept.contains('\n') { kept } else { kept.trim_start().to_owned() }
}

/// Like [`printable_lines`], without any indentation.
pub(super) fn unindented_lines(text: &str) -> String {
    joined_lines(text, |_| 0)
}

fn joined_lines(text: &str, indentation: impl Fn(&str) -> usize) -> String {
    let mut kept = String::new();
    let mut gap = "\n";
    for written in text.lines() {
        let line = text::printable(written);
        if line.is_empty() {
            gap = "\n\n";
        } else {
            let indent = " ".repeat(indentation(written));
            kept.extend([if kept.is_empty() { "" } else { gap }, &indent, &line]);
            gap = "\n";
        }
    }
    kept
}
