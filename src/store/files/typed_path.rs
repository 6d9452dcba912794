//! A path as a person types it, or as a terminal delivers a file that is dragged into it.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// It may be in quotes, escaped for a shell, under `~`, or a `file://` address.
pub fn typed_path(typed: &str) -> PathBuf {
    let path = unquoted(typed.trim());
    if let Some(path) = from_address(&path) {
        return path;
    }
    match path.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path.into(),
    }
}

fn unquoted(typed: &str) -> String {
    // No terminal escapes a letter or a digit, so that backslash is one of Windows's.
    let is_for_windows = cfg!(windows)
        || typed.split('\\').skip(1).any(|after| after.starts_with(char::is_alphanumeric));
    // An apostrophe inside a typed name is no quote.
    let is_for_shell = typed.starts_with(['"', '\'']) || typed.contains('\\');
    let words = if is_for_shell && !is_for_windows { shlex::split(typed) } else { None };
    words.map_or_else(|| typed.trim_matches(['"', '\'']).to_owned(), |words| words.join(" "))
}

fn from_address(address: &str) -> Option<PathBuf> {
    let path = address.strip_prefix("file://")?;
    // Terminals name the machine before the path. On Windows, another name is a file server's.
    let (host, path) = path.split_at(path.find('/')?);
    if cfg!(windows) && !matches!(host, "" | "localhost") {
        return Some(format!("//{host}{}", percent_decode_str(path).decode_utf8_lossy()).into());
    }
    // On Windows the drive follows the slash, as in `/C:/games`.
    let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
    Some(percent_decode_str(path).decode_utf8_lossy().into_owned().into())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_reads_however_it_arrives() {
        for (typed, path) in [
            (r"/games/game\ \(1\).txt ", "/games/game (1).txt"),
            ("'/games/game (1).txt' ", "/games/game (1).txt"),
            ("\"game (1).txt\"", "game (1).txt"),
            (r"'Ann'\''s.txt'", "Ann's.txt"),
            ("Ann's and Bo's #1.txt", "Ann's and Bo's #1.txt"),
            ("file:///games/Zo%C3%AB%20(1).txt\r\n", "/games/Zoë (1).txt"),
            ("file://localhost/games/a+b.txt", "/games/a+b.txt"),
            ("file://anns-laptop/tmp/notes.pgn", "/tmp/notes.pgn"),
            ("100%20.txt", "100%20.txt"),
            (r"C:\games\(old)\a.txt", r"C:\games\(old)\a.txt"),
            (r#""\\server\my games\a.txt""#, r"\\server\my games\a.txt"),
        ] {
            assert_eq!(typed_path(typed), PathBuf::from(path));
        }
    }
}
