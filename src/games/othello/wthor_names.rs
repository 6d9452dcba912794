//! The lists of names that lie beside a WTHOR file.

use std::fs;
use std::path::Path;

use crate::records::othello::{Names, is_wthor};
use crate::store::files;

pub const NO_NAMES: &str =
    "no WTHOR.JOU is beside it; import it again with that for the players' names";

/// A list holds at most 65,535 short names.
const MOST_BYTES: usize = 2 << 20;

/// The names for the file at `path`, which holds `input`. A list that cannot be read gives none.
pub fn names_for(path: &Path, input: &[u8]) -> Names {
    let list = |name: &str| {
        let mut entries = fs::read_dir(files::folder_of(path)).ok()?.flatten();
        let entry = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name))?;
        Some(files::read_regular(&entry.path(), MOST_BYTES).ok()?.0)
    };
    if is_wthor(input) && path.is_file() {
        Names::read(&list("WTHOR.JOU").unwrap_or_default(), &list("WTHOR.TRN").unwrap_or_default())
    } else {
        Names::default()
    }
}
