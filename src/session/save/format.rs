//! A save as text: a header of version, game and id, with the seats of guests and where they
//! were invited, and then the game's own shape.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Table;

use super::people::GuestShape;
use crate::session::results::GameResult;
use crate::session::{GameKind, Play, Seated};
use crate::store::data::{Broken, GameId, MOST_BYTES, NEWEST_VERSION, Trouble};
use crate::store::files;
use crate::store::listen::Listen;
use crate::store::save_file::Stamp;
use crate::support::{text, toml_text};

/// A game that goes into a file and back.
pub trait Stored: Play + Seated + Sized {
    const KIND: GameKind;

    type Shape: Serialize + DeserializeOwned;

    type Result: GameResult;

    fn to_shape(&self) -> Self::Shape;

    fn from_shape(shape: Self::Shape) -> Result<Self, Broken>;

    /// What the results keep of the game once it is over, if it counts. It runs on a worker, so
    /// it may take a while.
    fn result(&self) -> Option<Self::Result>;

    /// The game that follows this one once it is over, as in a match.
    fn sequel(&self) -> Option<Self> {
        None
    }

    /// For a game too long to write again and again: the entries so far, while adding to the
    /// file's [`JOURNAL`] is enough to save it.
    fn journal_length(&self) -> Option<usize> {
        None
    }

    /// The lines for the entries from `first` on.
    fn journal_from(&self, _first: usize) -> String {
        String::new()
    }
}

/// The last table of a file that is added to.
const JOURNAL: &str = "\n[journal]\n";

pub struct Loaded<G> {
    pub id: GameId,
    pub game: G,
    pub listen: Option<Listen>,
    pub stamp: Stamp,
}

#[derive(Deserialize)]
struct Header {
    game: String,
    /// Version 1 has none.
    #[serde(default = "GameId::random", deserialize_with = "toml_text::by_name")]
    id: GameId,
    #[serde(default)]
    guests: Vec<GuestShape>,
    listen: Option<String>,
}

fn hosting(game: &impl Seated, listen: Option<Listen>) -> Result<String, toml::ser::Error> {
    let guests = GuestShape::all_of(game);
    match listen {
        Some(listen) if !guests.is_empty() => {
            Ok(format!("guests = {}\nlisten = \"{listen}\"\n", toml::Value::try_from(guests)?))
        }
        _ => Ok(String::new()),
    }
}

pub fn text<G: Stored>(
    id: GameId,
    listen: Option<Listen>,
    game: &G,
) -> Result<String, toml::ser::Error> {
    let shape = toml::to_string(&game.to_shape())?;
    let journal = if game.journal_length().is_some() { JOURNAL } else { "" };
    Ok(format!(
        "version = {NEWEST_VERSION}\ngame = \"{}\"\nid = \"{id}\"\n{}{shape}{journal}",
        G::KIND,
        hosting(game, listen)?
    ))
}

/// The game in a file; none if there is no file.
pub fn load<G: Stored>(path: &Path) -> Result<Option<Loaded<G>>, Trouble> {
    let (bytes, metadata) = match files::read_regular(path, MOST_BYTES) {
        Ok(file) => file,
        Err(error) if files::is_absent(&error) => return Ok(None),
        Err(error) => return Err(Trouble::unreadable(path, error)),
    };
    let table = parse(&bytes).map_err(|error| Trouble::set_aside(path, error))?;
    match table.get("version").and_then(toml::Value::as_integer) {
        Some(version) if version > NEWEST_VERSION => Err(Trouble::Newer(path.to_owned())),
        Some(1..) => restore(table, Stamp::of(&metadata))
            .map(Some)
            .map_err(|cause| Trouble::set_aside(path, cause)),
        _ if table.is_empty() || table.contains_key("game") => {
            Err(Trouble::set_aside(path, "it has no format version"))
        }
        _ => Err(Trouble::unreadable(path, "it is not a saved game")),
    }
}

/// A crash while a journal is added to can leave half a line, or half a letter, which is left out.
fn parse(bytes: &[u8]) -> Result<Table, Broken> {
    let table = |source: &str| toml_text::table(source).map_err(Broken::by);
    text::decode(bytes).map_err(Broken::by).and_then(|source| table(&source)).or_else(|error| {
        let lines = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        match text::decode(&bytes[..lines]) {
            Ok(source) if source.contains(JOURNAL) => table(&source),
            _ => Err(error),
        }
    })
}

fn restore<G: Stored>(mut table: Table, stamp: Stamp) -> Result<Loaded<G>, Broken> {
    let header = ["game", "id", "guests", "listen"]
        .into_iter()
        .filter_map(|key| table.remove_entry(key))
        .collect();
    let Header { game, id, guests, listen } = toml_text::typed(header).map_err(Broken::by)?;
    if text::keyword(&game) != G::KIND.0 {
        return Err(Broken::by(format_args!("it holds a game of {}", text::excerpt(&game))));
    }
    let listen: Option<Listen> =
        listen.map(|address| address.parse()).transpose().map_err(Broken::by)?;
    let mut game = G::from_shape(toml_text::typed(table).map_err(Broken::by)?)?;
    if listen.is_none() && !guests.is_empty() {
        return Err(Broken::by("it has guests, but no address to invite them at"));
    }
    guests.into_iter().try_for_each(|guest| guest.sit(&mut game))?;
    Ok(Loaded { id, game, listen, stamp })
}
