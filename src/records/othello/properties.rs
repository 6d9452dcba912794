//! The syntax that GGF and SGF share: games in `(;` and `)`, made of `NAME[value]` properties.

use std::borrow::Cow;

use super::{InputError, MOST_NESTING, Problem};

/// More than any annotated game has, and few enough to hold in memory.
const MOST_PROPERTIES: usize = 100_000;
const LONGEST_NAME: usize = 16;

pub(super) struct Property<'a> {
    pub name: String,
    pub value: Cow<'a, str>,
}

impl Property<'_> {
    /// GGF names its game, where SGF numbers it.
    pub fn is_ggf(&self) -> bool {
        let Self { name, value } = self;
        name == "TY" || name == "BO" || name == "GM" && value.trim().parse::<u32>().is_err()
    }

    /// Whether a comment lacks its own `]`, and has run on to that of the next move.
    fn has_swallowed_move(&self) -> bool {
        self.name == "C" && ends_inside_move(&self.value)
    }
}

/// Whether a text ends like `;W[d6`.
pub(super) fn ends_inside_move(text: &str) -> bool {
    let Some((before, square)) = text.rsplit_once('[') else { return false };
    square.len() == 2 && (before.ends_with(";B") || before.ends_with(";W"))
}

/// Whether a game begins here: `(`, `;` and a property, so that a winking smiley is none.
pub(super) fn starts(text: &str) -> bool {
    let node = text.strip_prefix('(').and_then(|rest| rest.trim_start().strip_prefix(';'));
    node.is_some_and(|node| starts_property(node.trim_start().trim_start_matches(';')))
}

fn starts_property(text: &str) -> bool {
    let (name, rest) = split_name(text.trim_start());
    !name.is_empty() && rest.trim_start().starts_with('[')
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(text.len()))
}

/// Early SGF spells names out, and only their capitals count: `GaMe` is `GM`.
pub(super) fn short_name(written: &str) -> String {
    let has_capitals = written.contains(|letter: char| letter.is_ascii_uppercase());
    let letters = written.chars().filter(|letter| !has_capitals || letter.is_ascii_uppercase());
    letters.take(LONGEST_NAME).map(|letter| letter.to_ascii_uppercase()).collect()
}

/// Whether a name is written as [`short_name`] gives it.
pub(super) fn is_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// The names and values that an SGF tree has before its first branch.
pub(super) fn before_branches(tree: &str) -> impl Iterator<Item = (String, Cow<'_, str>)> {
    let mut text = tree.strip_prefix('(').unwrap_or(tree);
    let mut name = "";
    std::iter::from_fn(move || {
        loop {
            let (piece, rest) = first_piece(text, false)?;
            text = rest;
            match piece {
                Piece::Open | Piece::Close => return None,
                Piece::Name(written) => name = written.get(..64).unwrap_or(written),
                Piece::Value(value) => return Some((short_name(name), value)),
                Piece::Node | Piece::Other => {}
            }
        }
    })
}

/// The first move property in a text that is outside any game, such as `W[d6]`.
pub(super) fn stray_move(text: &str) -> Option<&str> {
    text.match_indices('[').find_map(|(at, _)| {
        let property = text.get(at.checked_sub(1)?..at + 4)?;
        let is_move = matches!(
            property.as_bytes(),
            [b'B' | b'W', b'[', b'a'..=b'h' | b'A'..=b'H', _, b']' | b'/']
        );
        is_move.then_some(property)
    })
}

pub(super) enum Piece<'a> {
    Open,
    Close,
    Node,
    Name(&'a str),
    Value(Cow<'a, str>),
    Other,
}

/// The piece that begins a text, and what follows it, unless the text ends first.
pub(super) fn first_piece(text: &str, is_ggf: bool) -> Option<(Piece<'_>, &str)> {
    let mut letters = text.chars();
    let letter = letters.next()?;
    let rest = letters.as_str();
    Some(match letter {
        '(' => (Piece::Open, rest),
        ')' => (Piece::Close, rest),
        ';' => (Piece::Node, rest),
        '[' => {
            let (value, rest) = if is_ggf { ggf_value(rest) } else { sgf_value(rest) }?;
            (Piece::Value(value), rest)
        }
        _ if letter.is_ascii_alphabetic() => {
            let (name, rest) = split_name(text);
            (Piece::Name(name), rest)
        }
        _ => (Piece::Other, rest),
    })
}

/// A game and its first variations.
pub(super) struct MainLine<'a> {
    pub properties: Vec<Property<'a>>,
    /// Whether there may be other variations.
    pub has_variations: bool,
}

/// The game that begins a text, and the text after it.
pub(super) fn read(mut text: &str) -> Result<(Result<MainLine<'_>, Problem>, &str), InputError> {
    let mut properties = Vec::new();
    let mut problem = None;
    let mut depth = 0;
    let mut is_main = true;
    let mut is_ggf = false;
    let mut name = String::new();
    while !text.is_empty() {
        // A game that was cut short must not swallow the one on the next line.
        if depth > 0 && (text.starts_with("\n(;GM[") || text.starts_with("\n(;FF[")) {
            break;
        }
        let Some((piece, rest)) = first_piece(text, is_ggf) else {
            return Ok((Err(Problem::Unfinished("a [value]")), ""));
        };
        match piece {
            Piece::Open if depth == MOST_NESTING => return Err(InputError::TooDeep),
            Piece::Open => depth += 1,
            Piece::Close if depth == 1 => {
                let main_line = MainLine { properties, has_variations: !is_main };
                return Ok((problem.map_or(Ok(main_line), Err), rest));
            }
            Piece::Close => {
                depth -= 1;
                is_main = false;
            }
            Piece::Value(value) => {
                let property = Property { name: name.clone(), value };
                is_ggf |= property.is_ggf();
                if property.has_swallowed_move() {
                    problem.get_or_insert(Problem::Unclosed("a comment"));
                }
                if is_main && properties.len() == MOST_PROPERTIES {
                    return Err(InputError::TooManyProperties);
                } else if is_main {
                    properties.push(property);
                }
            }
            Piece::Name(written) => {
                name = short_name(written);
                // It may be a move that has lost its opening bracket.
                if is_main && !starts_property(text) && problem.is_none() {
                    problem = Some(Problem::Unbracketed(crate::support::text::excerpt(text)));
                }
            }
            Piece::Node | Piece::Other => {}
        }
        text = rest;
    }
    Ok((Err(Problem::Unfinished("the game, before its closing )")), text))
}

/// The text up to the closing bracket, and what follows it. GGF has no escapes, but some writers
/// put `\]` inside a name, and that shows in what comes after it.
fn ggf_value(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let (end, _) = text.match_indices(']').find(|&(at, _)| {
        let after = text[at + 1..].trim_start();
        !text[..at].ends_with('\\') || after.starts_with(";)") || starts_property(after)
    })?;
    let value = &text[..end];
    let value = if value.contains(']') { value.replace("\\]", "]").into() } else { value.into() };
    Some((value, &text[end + 1..]))
}

/// The text up to the closing bracket, with escapes undone, and what follows it.
fn sgf_value(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let end = text.find([']', '\\'])?;
    if let Some(rest) = text[end..].strip_prefix(']') {
        return Some((Cow::Borrowed(&text[..end]), rest));
    }
    let mut value = String::new();
    let mut letters = text.chars();
    loop {
        match letters.next()? {
            ']' => return Some((Cow::Owned(value), letters.as_str())),
            '\\' => value.extend(letters.next().filter(|&escaped| escaped != '\n')),
            letter => value.push(letter),
        }
    }
}
