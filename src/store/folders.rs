//! The usual folders for the config file and for data.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// The config file of a player who has no folder for one. Themes and strategies are looked for
/// beside that file, and nothing can be read or written under the null device.
pub const NO_CONFIG_FILE: &str =
    if cfg!(windows) { r"\\.\NUL\config.toml" } else { "/dev/null/config.toml" };

pub fn config() -> Option<PathBuf> {
    usual("XDG_CONFIG_HOME", platform().map(|folders| folders.config_dir()))
}

pub fn data() -> Option<PathBuf> {
    usual("XDG_DATA_HOME", platform().map(|folders| folders.data_dir()))
}

/// None without a home folder, whatever the XDG variables say.
fn platform() -> Option<impl BaseStrategy> {
    etcetera::choose_base_strategy().ok()
}

/// A relative path is passed over, as it would lead into whichever folder is the current one.
fn usual(variable: &str, of_platform: Option<PathBuf>) -> Option<PathBuf> {
    let named = std::env::var_os(variable).map(PathBuf::from);
    let base = named.into_iter().chain(of_platform).find(|folder| folder.is_absolute())?;
    Some(base.join("arcade"))
}
