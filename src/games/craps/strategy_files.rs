//! The craps strategies that a player can choose from: the built-in ones, and their own in
//! `strategies/` beside the config file.

use std::io;
use std::path::{Path, PathBuf};

use super::systems::{Strategy, StrategyError};
use crate::store::files;
use crate::support::order::Order;
use crate::support::text::{keyword, printable};

const FOLDER: &str = "strategies";
const MOST_FILES: usize = 200;
const LONGEST_NAME: usize = 40;

#[derive(Debug, thiserror::Error)]
enum Unusable {
    #[error("{}", files::cause(.0))]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Invalid(#[from] StrategyError),
    #[error("there is already a strategy named {0}; rename the file")]
    NameTaken(String),
}

/// The built-in strategies and then the player's own, and why any file could not be used.
pub fn load(config: &Path) -> (Vec<Strategy>, Vec<String>) {
    let mut strategies = Strategy::built_in();
    let paths = match own_files(config) {
        Ok(paths) => paths,
        Err(error) if files::is_absent(&error) => Vec::new(),
        Err(error) => return (strategies, vec![format!("{FOLDER}/: {}", files::cause(&error))]),
    };
    let mut problems = Vec::new();
    for path in paths.iter().take(MOST_FILES) {
        match read(path, &strategies) {
            Ok(strategy) => strategies.push(strategy),
            Err(cause) => {
                let file = printable(&path.file_name().unwrap_or_default().to_string_lossy());
                problems.push(format!("{FOLDER}/{file}: {cause}"));
            }
        }
    }
    if paths.len() > MOST_FILES {
        problems.push(format!("{FOLDER}/: only the first {MOST_FILES} files are read"));
    }
    (strategies, problems)
}

#[derive(Debug, thiserror::Error)]
pub enum NotKept {
    #[error("a strategy's name has 1 to {LONGEST_NAME} letters, digits, spaces and hyphens")]
    BadName,
    #[error("there is already a strategy named {0}")]
    NameTaken(String),
    #[error("{0}: {why}", why = files::cause(.1))]
    Unwritten(String, io::Error),
}

/// Writes a new file in the player's folder, and gives its path.
pub fn create(config: &Path, typed_name: &str, source: &str) -> Result<PathBuf, NotKept> {
    let name = keyword(typed_name);
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
    if !is_plain || name.chars().count() > LONGEST_NAME {
        return Err(NotKept::BadName);
    }
    let is_built_in = Strategy::built_in().iter().any(|strategy| strategy.name == name);
    // A seat that is "human" is a person's.
    if is_built_in || name == "human" || own_file(config, &name).is_some() {
        return Err(NotKept::NameTaken(name));
    }
    let folder = files::folder_of(config).join(FOLDER);
    let path = folder.join(format!("{name}.toml"));
    let written = std::fs::create_dir_all(folder).and_then(|()| files::create(&path, source));
    written.map_err(|error| NotKept::Unwritten(files::shown(&path), error))?;
    Ok(path)
}

/// The file in the player's folder that a name stands for, whether or not it can be used.
pub fn own_file(config: &Path, name: &str) -> Option<PathBuf> {
    own_files(config).ok()?.into_iter().find(|path| keyword(&name_of(path)) == keyword(name))
}

/// A strategy is named after its file.
pub fn name_of(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// By name, and without the hidden files that editors and macOS leave.
fn own_files(config: &Path) -> io::Result<Vec<PathBuf>> {
    let is_strategy = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
            && !name_of(path).starts_with('.')
    };
    let entries = std::fs::read_dir(files::folder_of(config).join(FOLDER))?.flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_strategy).collect();
    paths.order_by_key(|path| (keyword(&name_of(path)), path.clone()));
    Ok(paths)
}

fn read(path: &Path, known: &[Strategy]) -> Result<Strategy, Unusable> {
    let name = name_of(path);
    if let Some(other) = known.iter().find(|other| keyword(&other.name) == keyword(&name)) {
        return Err(Unusable::NameTaken(other.name.clone()));
    }
    Ok(Strategy::parse(&name, &files::read_settings(path)?)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_file_is_named_with_its_cause_and_hides_no_other() {
        let home = tempfile::tempdir().unwrap();
        let config = home.path().join("config.toml");
        let built_in = Strategy::built_in().len();
        assert!(load(&config).1.is_empty());

        let folder = home.path().join(FOLDER);
        std::fs::create_dir_all(folder.join("folder.toml")).unwrap();
        let good = "\u{feff}[[bet]]\r\nname = 'field'\r\namount = 5\r\n";
        for (file, source) in [
            ("bad.toml", "[[bet]]\nname = 'feild'\namount = 5"),
            ("Mine.TOML", good),
            ("Pass Line.toml", good),
            ("._Mine.toml", "\0"),
            ("notes.txt", "?"),
        ] {
            std::fs::write(folder.join(file), source).unwrap();
        }
        let (strategies, problems) = load(&config);
        let own: Vec<_> = strategies[built_in..].iter().map(|strategy| &strategy.name).collect();
        assert_eq!(own, ["Mine"]);
        let [bad, folder, taken] = problems.try_into().unwrap();
        assert!(bad.starts_with("strategies/bad.toml: bet #1.name") && bad.contains("\"field\""));
        assert!(folder.starts_with("strategies/folder.toml: "));
        assert!(taken.contains("already a strategy named pass-line"));
    }
}
