//! The lines that `arcade stats` prints, folded to fit a narrow window or to be listened to.

use std::iter::once;

use itertools::join;

use crate::tui::canvas::{padded, width_of, wrapped};

const INDENT: &str = "  ";

/// The rows that each line becomes.
pub fn folded(lines: &[String], columns: u16) -> Vec<Vec<String>> {
    let mut folded = Vec::new();
    while let Some(line) = lines.get(folded.len()) {
        match Table::at_start_of(&lines[folded.len()..]) {
            Some(table) => folded.extend(table.folded(columns)),
            None => folded.push(fold(line, columns)),
        }
    }
    folded
}

/// `3-0-1` under `Won-drawn-lost` is `Won 3, drawn 0, lost 1`.
fn parted(figure: &str, names: &str) -> String {
    if !figure.contains('-') || figure.split('-').count() != names.split('-').count() {
        return figure.to_owned();
    }
    join(names.split('-').zip(figure.split('-')).map(|(name, part)| format!("{name} {part}")), ", ")
}

/// Each row of a table has the headings beside its figures.
pub fn in_words(mut lines: &[String]) -> Vec<String> {
    let mut said = Vec::new();
    while let Some(line) = lines.first() {
        let Some(Table(rows)) = Table::at_start_of(lines) else {
            said.push(line.clone());
            lines = &lines[1..];
            continue;
        };
        for (name, figures) in &rows[1..] {
            let cells = rows[0].1.iter().zip(figures).filter(|(_, figure)| **figure != "-");
            let cells = cells.map(|(heading, figure)| {
                format!("{heading} {}", parted(figure, rows[0].0)).to_lowercase()
            });
            said.push(format!("{name}: {}.", join(cells, "; ")));
        }
        lines = &lines[rows.len()..];
    }
    said
}

/// A line breaks after its colon if that is enough, and otherwise between any words.
fn fold(line: &str, columns: u16) -> Vec<String> {
    if width_of(line) <= columns {
        return vec![line.to_owned()];
    }
    let text = line.trim_start();
    let indent = &line[..line.len() - text.len()];
    let Some((subject, figures)) = text.rsplit_once(": ") else {
        return indented(text, indent, columns);
    };
    let mut rows = indented(&format!("{subject}:"), indent, columns);
    rows.extend(indented(figures, &format!("{indent}{INDENT}"), columns));
    rows
}

fn indented(text: &str, indent: &str, columns: u16) -> Vec<String> {
    let rows = wrapped(text, columns.saturating_sub(width_of(indent)), u16::MAX);
    rows.iter().map(|row| format!("{indent}{row}")).collect()
}

/// The headings, and then the rows. Each has a name and the same number of figures.
struct Table<'a>(Vec<(&'a str, Vec<&'a str>)>);

impl<'a> Table<'a> {
    /// A table begins with three or more headings that are two spaces apart, and ends at an empty
    /// line. Its figures have no spaces in them, although its names may.
    fn at_start_of(lines: &'a [String]) -> Option<Self> {
        let (first, rest) = lines.split_first().filter(|(first, _)| !first.starts_with(' '))?;
        let mut headings = first.split("  ").map(str::trim).filter(|heading| !heading.is_empty());
        let (name, headings) = (headings.next()?, headings.collect::<Vec<_>>());
        let count = Some(headings.len()).filter(|&count| count >= 2)?;
        let row = |line: &'a String| {
            let (mut name, mut figures) = (line.as_str(), Vec::new());
            for _ in 0..count {
                let (before, figure) = name.rsplit_once(' ')?;
                figures.insert(0, figure);
                name = before.trim_end();
            }
            Some((name, figures))
        };
        Some(Self(once((name, headings)).chain(rest.iter().map_while(row)).collect()))
    }

    /// The columns close up, and if that is not enough each name gets a row above its figures.
    fn folded(&self, columns: u16) -> Vec<Vec<String>> {
        let rows = || self.0.iter();
        let names = rows().map(|(name, _)| width_of(name)).max().unwrap_or(0);
        let widest = |column: usize| rows().map(|(_, figures)| width_of(figures[column])).max();
        let widths: Vec<u16> = (0..self.0[0].1.len()).filter_map(widest).collect();
        let width_with = |gap| widths.iter().map(|width| width + width_of(gap)).sum::<u16>();
        let gap = if width_with(INDENT) <= columns { INDENT } else { " " };
        let fold_row = |(name, figures): &(&str, Vec<&str>)| {
            let cell = |(figure, &width): (&&str, &u16)| format!("{gap}{}", padded(figure, width));
            let figures = join(figures.iter().zip(&widths).map(cell), "");
            if names + width_with(gap) <= columns {
                vec![padded(name, names) + figures.trim_end()]
            } else {
                [name, figures.trim_end()].iter().flat_map(|row| fold(row, columns)).collect()
            }
        };
        rows().map(fold_row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: [&str; 5] = [
        "Against                  Won   Lost  Best decisions  With help",
        "2 opponents (hog)        12    0     -               3",
        "",
        "Result          +$5",
        "  Pig against hold-at-20: won 1, lost 0",
    ];

    fn rows(columns: u16) -> Vec<String> {
        folded(&PAGE.map(str::to_owned), columns).concat()
    }

    #[test]
    fn a_table_closes_up_and_then_puts_its_names_above_its_figures() {
        let closed = [
            "Against            Won  Lost  Best decisions  With help",
            "2 opponents (hog)  12   0     -               3",
        ];
        assert_eq!(rows(58)[..2], closed);
        let stacked = [
            "Against",
            "  Won  Lost  Best decisions  With help",
            "2 opponents (hog)",
            "  12   0     -               3",
        ];
        assert_eq!(rows(38)[..4], stacked);
    }

    #[test]
    fn other_lines_stay_as_they_are_or_break_after_their_colon() {
        assert_eq!(rows(58)[2..], PAGE[2..]);
        assert_eq!(rows(38)[6..], ["  Pig against hold-at-20:", "    won 1, lost 0"]);
    }
}
