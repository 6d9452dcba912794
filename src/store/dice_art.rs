//! Pictures of dice: faces 1 to 6 in ASCII, with an empty line between them. Each further six
//! faces are another size.

use std::path::{Path, PathBuf};

use super::files;
use crate::rules::dice::Die;

const BUILT_IN: &str = include_str!("../../assets/dice.txt");
const WIDEST: usize = 40;
const TALLEST: usize = 20;

/// Six faces of one size.
#[derive(Debug, Clone)]
pub struct Faces {
    pub width: u16,
    pub height: u16,
    pictures: Vec<Vec<String>>,
}

impl Faces {
    pub fn of(&self, die: Die) -> &[String] {
        &self.pictures[usize::from(die.pips() - 1)]
    }
}

#[derive(Debug, Clone)]
pub struct DiceArt {
    own: Vec<Faces>,
    built_in: Vec<Faces>,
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

fn parse(source: &str) -> Result<Vec<Faces>, Flaw> {
    let lines: Vec<&str> = source.lines().map(str::trim_end).collect();
    if let Some(index) =
        lines.iter().position(|line| !line.bytes().all(|byte| (b' '..=b'~').contains(&byte)))
    {
        return Err(Flaw::NotAscii(index + 1));
    }
    let faces: Vec<&[&str]> =
        lines.split(|line| line.is_empty()).filter(|face| !face.is_empty()).collect();
    if faces.is_empty() || !faces.len().is_multiple_of(6) {
        return Err(Flaw::FaceCount(faces.len()));
    }
    let size = |six: &[&[&str]]| {
        let width =
            six.iter().flat_map(|face| face.iter()).map(|line| line.len()).max().unwrap_or(0);
        let height = six.iter().map(|face| face.len()).max().unwrap_or(0);
        let pictures =
            six.iter().map(|face| face.iter().map(|&line| line.to_owned()).collect()).collect();
        let fits = width <= WIDEST && height <= TALLEST;
        fits.then_some(Faces { width: width as u16, height: height as u16, pictures })
            .ok_or(Flaw::TooLarge)
    };
    faces.chunks(6).map(size).collect()
}

impl DiceArt {
    /// With the player's file too, unless its name is empty.
    pub fn load(name: &str, folder: &Path) -> Result<Self, DiceArtError> {
        let path = folder.join(files::typed_path(name));
        let own =
            || if name.is_empty() { Ok(Vec::new()) } else { parse(&files::read_settings(&path)?) };
        let art = own().and_then(|own| Ok(Self { own, built_in: parse(BUILT_IN)? }));
        art.map_err(|flaw| DiceArtError(path, flaw))
    }

    /// The largest faces that fit, the player's own if any of those do.
    pub fn fitting(&self, width: u16, height: u16) -> Option<&Faces> {
        [&self.own, &self.built_in].into_iter().find_map(|sizes| {
            sizes
                .iter()
                .filter(|faces| faces.width <= width && faces.height <= height)
                .max_by_key(|faces| faces.height)
        })
    }
}
