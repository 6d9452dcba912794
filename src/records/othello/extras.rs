//! Tags, properties and commands that the arcade has no use for, kept to be written back.

use super::Format;
use super::lines::unindented_lines;

/// The formats that have extras, with their names.
const FORMATS: [(Format, &str); 3] =
    [(Format::Pgn, "PGN"), (Format::Sgf, "SGF"), (Format::Ggf, "GGF")];

/// Facts about a game that several formats have, under their names in the order of [`FORMATS`].
const EQUIVALENTS: [[Option<&str>; 3]; 8] = [
    [Some("Site"), Some("PC"), None],
    [Some("Round"), Some("RO"), None],
    [Some("BlackElo"), Some("BR"), Some("RB")],
    [Some("WhiteElo"), Some("WR"), Some("RW")],
    [Some("BlackTeam"), Some("BT"), None],
    [Some("WhiteTeam"), Some("WT"), None],
    [Some("Annotator"), Some("AN"), None],
    [Some("Source"), Some("SO"), None],
];

/// Ends each field. No name or value has it, since it is a control character.
const END: &str = "\0";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Extra<'a> {
    /// The format that it was read from.
    pub format: Format,
    pub name: &'a str,
    pub value: &'a str,
}

impl<'a> Extra<'a> {
    /// What a format calls this fact about a game, if it has it.
    pub fn name_in(self, format: Format) -> Option<&'a str> {
        if format == self.format {
            return Some(self.name);
        }
        let column = |format| FORMATS.iter().position(|&(known, _)| known == format);
        let (from, to) = (column(self.format)?, column(format)?);
        let is_ours = |name: &str| name.eq_ignore_ascii_case(self.name);
        let name = EQUIVALENTS.iter().find(|names| names[from].is_some_and(is_ours))?[to]?;
        // SGF's rank may be `3d`, where the others have a number.
        let is_rating = matches!(name, "BlackElo" | "WhiteElo" | "RB" | "RW");
        if is_rating && self.value.parse::<f64>().is_err() { None } else { Some(name) }
    }

    /// A name that says where it is from: `SGF_AP`.
    pub fn qualified_name(self) -> String {
        format!("{}_{}", label(self.format), self.name)
    }
}

/// The format and the name in a [qualified name](Extra::qualified_name).
pub(super) fn split_qualified(name: &str) -> Option<(Format, &str)> {
    let (prefix, name) = name.split_once('_')?;
    Some((labelled(prefix)?, name))
}

fn label(format: Format) -> &'static str {
    FORMATS.iter().find(|&&(known, _)| known == format).map_or("", |&(_, label)| label)
}

fn labelled(label: &str) -> Option<Format> {
    FORMATS.iter().find(|&&(_, known)| known == label).map(|&(format, _)| format)
}

/// Extras in the order of their file. They share one string, since an archive has one on every
/// move, and so that a file of nothing else takes little more memory than its size.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Extras(String);

impl Extras {
    /// The reader has checked that the name is one, and so has no control characters.
    pub fn add(&mut self, format: Format, name: &str, value: &str) {
        self.0.reserve(name.len() + value.len() + "PGN".len() + 3 * END.len());
        self.0.extend([label(format), END, name, END]);
        if value.bytes().all(|byte| byte.is_ascii_graphic()) {
            self.0 += value;
        } else {
            self.0 += &unindented_lines(value);
        }
        self.0 += END;
    }

    pub fn remove(&mut self, format: Format, name: &str) {
        let all = std::mem::take(self);
        for extra in all.iter().filter(|extra| (extra.format, extra.name) != (format, name)) {
            self.add(extra.format, extra.name, extra.value);
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.0 += &other.0;
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Extra<'_>> {
        let mut fields = self.0.split('\0');
        std::iter::from_fn(move || {
            let format = labelled(fields.next()?)?;
            Some(Extra { format, name: fields.next()?, value: fields.next()? })
        })
    }

    /// The names and values of those that were read from a format.
    pub fn read_from(&self, format: Format) -> impl Iterator<Item = (&str, &str)> {
        let native = self.iter().filter(move |extra| extra.format == format);
        native.map(|extra| (extra.name, extra.value))
    }

    /// The names and values of the facts about a game that a format has.
    pub fn named_in(&self, format: Format) -> impl Iterator<Item = (&str, &str)> {
        self.iter().filter_map(move |extra| Some((extra.name_in(format)?, extra.value)))
    }

    /// The values under one name.
    pub fn values(&self, format: Format, name: &str) -> impl Iterator<Item = &str> {
        let named = self.read_from(format).filter(move |&(known, _)| known == name);
        named.map(|(_, value)| value)
    }
}
