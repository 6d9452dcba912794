//! Pictures of dice: faces 1 to 6, with an empty line between them. Each further six
//! faces are another size.

use std::path::{Path, PathBuf};

use super::files;
use crate::rules::dice::Die;

const ASCII: &str = include_str!("../../assets/dice.txt");
const BLOCKS: &str = include_str!("../../assets/dice-blocks.txt");
const WIDEST: usize = 40;
const TALLEST: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// Every character lies on the die.
    Ascii,
    /// The outermost characters are the die's edge, and lie on the table.
    Blocks,
}

/// Six faces of one size.
#[derive(Debug, Clone)]
pub struct Faces {
    pub finish: Finish,
    pub width: u16,
    pub height: u16,
    pictures: Vec<Vec<String>>,
}

impl Faces {
    /// Dice too small for pips, which show figures.
    pub fn numbered(finish: Finish) -> Self {
        let picture = |die: Die| match finish {
            Finish::Ascii => {
                ["+---+".to_owned(), format!("| {die} |"), "+---+".to_owned()].to_vec()
            }
            Finish::Blocks => {
                ["▗▄▄▄▖".to_owned(), format!("▐ {die} ▌"), "▝▀▀▀▘".to_owned()].to_vec()
            }
        };
        Self { finish, width: 5, height: 3, pictures: Die::FACES.map(picture).to_vec() }
    }

    pub fn of(&self, die: Die) -> &[String] {
        &self.pictures[usize::from(die.pips() - 1)]
    }
}

#[derive(Debug, Clone)]
pub struct DiceArt {
    own: Vec<Faces>,
    ascii: Vec<Faces>,
    blocks: Vec<Faces>,
}

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
    #[error(
        "it has {0} faces; it needs six, or six for each size, with an empty line between them"
    )]
    FaceCount(usize),
    #[error("line {0} has a character that is not printable ASCII")]
    NotAscii(usize),
    #[error("a face may be at most {WIDEST} columns by {TALLEST} rows")]
    TooLarge,
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {}", files::shown(.0), .1)]
pub struct DiceArtError(PathBuf, Flaw);

fn parse(source: &str, finish: Finish) -> Result<Vec<Faces>, Flaw> {
    let lines: Vec<&str> = source.lines().map(str::trim_end).collect();
    let is_printable_ascii = |line: &str| line.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if finish == Finish::Ascii
        && let Some(index) = lines.iter().position(|line| !is_printable_ascii(line))
    {
        return Err(Flaw::NotAscii(index + 1));
    }
    let faces: Vec<&[&str]> =
        lines.split(|line| line.is_empty()).filter(|face| !face.is_empty()).collect();
    if faces.is_empty() || !faces.len().is_multiple_of(6) {
        return Err(Flaw::FaceCount(faces.len()));
    }
    let size = |six: &[&[&str]]| {
        let width = six
            .iter()
            .flat_map(|face| face.iter())
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0);
        let height = six.iter().map(|face| face.len()).max().unwrap_or(0);
        let pictures =
            six.iter().map(|face| face.iter().map(|&line| line.to_owned()).collect()).collect();
        let fits = width <= WIDEST && height <= TALLEST;
        fits.then_some(Faces { finish, width: width as u16, height: height as u16, pictures })
            .ok_or(Flaw::TooLarge)
    };
    faces.chunks(6).map(size).collect()
}

impl DiceArt {
    /// With the player's file too, unless its name is empty.
    pub fn load(name: &str, folder: &Path) -> Result<Self, DiceArtError> {
        let path = folder.join(files::typed_path(name));
        let load = || {
            let own = match name {
                "" => Vec::new(),
                _ => parse(&files::read_settings(&path)?, Finish::Ascii)?,
            };
            Ok(Self {
                own,
                ascii: parse(ASCII, Finish::Ascii)?,
                blocks: parse(BLOCKS, Finish::Blocks)?,
            })
        };
        load().map_err(|flaw| DiceArtError(path, flaw))
    }

    /// The largest faces that fit, the player's own if any of those do.
    pub fn fitting(&self, finish: Finish, width: u16, height: u16) -> Option<&Faces> {
        let built_in = if finish == Finish::Ascii { &self.ascii } else { &self.blocks };
        [&self.own, built_in].into_iter().find_map(|sizes| {
            let fitting =
                sizes.iter().filter(|faces| faces.width <= width && faces.height <= height);
            fitting.max_by_key(|faces| faces.height)
        })
    }
}
