//! The small TOML files that every running arcade changes. Each change is applied to the file as
//! it is then, under a lock, so that none is lost.

use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::data::{Broken, MOST_BYTES, Trouble};
use super::files;
use crate::support::{text, toml_text};

pub trait Content: Default {
    /// The newest that this release reads. The shape has it as `version`.
    const VERSION: i64;

    type Shape: Serialize + DeserializeOwned;

    fn from_shape(shape: Self::Shape) -> Result<Self, Broken>;

    /// None if there is nothing left to keep.
    fn into_shape(self) -> io::Result<Option<Self::Shape>>;
}

/// A damaged file is set aside. One that is newer or cannot be read is left alone.
pub fn load<T: Content>(path: &Path) -> Result<T, Trouble> {
    let bytes = match files::read_regular(path, MOST_BYTES) {
        Ok((bytes, _)) => bytes,
        Err(error) if files::is_absent(&error) => return Ok(T::default()),
        Err(error) => return Err(Trouble::unreadable(path, error)),
    };
    let source = text::decode(&bytes).map_err(|error| Trouble::set_aside(path, error))?;
    let table = toml_text::table(&source).map_err(|error| Trouble::set_aside(path, error))?;
    if table.get("version").and_then(toml::Value::as_integer) > Some(T::VERSION) {
        return Err(Trouble::Newer(path.to_owned()));
    }
    if table.is_empty() {
        return Err(Trouble::set_aside(path, "it is empty"));
    }
    let shape = toml_text::typed(table).map_err(Broken::by);
    shape.and_then(T::from_shape).map_err(|cause| Trouble::set_aside(path, cause))
}

/// The caller holds the [lock](files::lock).
pub fn update<T: Content>(path: &Path, change: impl FnOnce(&mut T)) -> io::Result<()> {
    let mut content = match load::<T>(path) {
        Ok(content) => content,
        Err(Trouble::SetAside { .. }) => T::default(),
        Err(Trouble::Newer(_)) => return Err(io::Error::other("the file is a newer arcade's")),
        Err(Trouble::Unreadable(_, cause)) => return Err(io::Error::other(cause)),
    };
    change(&mut content);
    match content.into_shape()? {
        Some(shape) => files::replace(path, toml::to_string(&shape).map_err(io::Error::other)?),
        None if path.exists() => files::remove(path),
        None => Ok(()),
    }
}
