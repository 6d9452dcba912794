//! The files of games in a folder.

use crate::support::order::Order;
use std::path::{Path, PathBuf};
use std::{fs, io};

const ENDINGS: [&str; 6] = ["pgn", "sgf", "ggf", "wtb", "json", "txt"];

/// A folder's own, in the order of their names. Anything else stands for itself.
pub fn game_files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_of_games = |path: &PathBuf| {
        let ending = path.extension().unwrap_or_default();
        let is_hidden = path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".");
        ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
            && !is_hidden
            && path.is_file()
    };
    let mut files: Vec<PathBuf> =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    files.retain(is_of_games);
    files.order();
    if files.is_empty() {
        let endings = crate::support::text::one_of(ENDINGS.map(|ending| format!(".{ending}")));
        return Err(io::Error::other(format!("the folder itself has no {endings} file")));
    }
    Ok(files)
}
