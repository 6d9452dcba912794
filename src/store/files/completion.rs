//! Completes the name of a file, as a shell does.

use std::fs;
use std::path::{MAIN_SEPARATOR, is_separator};

use super::typed_path;
use crate::support::order::Order;

pub struct Completion {
    /// What was typed, and as much more as all the choices share.
    pub text: String,
    /// In order. A folder's name ends in a separator.
    pub choices: Vec<String>,
}

fn shared_start<'a>(one: &'a str, other: &str) -> &'a str {
    let shared = one.chars().zip(other.chars()).take_while(|(ours, theirs)| ours == theirs);
    &one[..shared.map(|(letter, _)| letter.len_utf8()).sum()]
}

impl Completion {
    pub fn of(typed: &str) -> Self {
        let typed = if typed == "~" { "~/" } else { typed };
        let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
        let entries = fs::read_dir(typed_path(&format!("{folder}.")));
        let mut choices = Vec::new();
        for entry in entries.into_iter().flatten().flatten() {
            let Ok(mut name) = entry.file_name().into_string() else { continue };
            let is_hidden = name.starts_with('.') && start.is_empty();
            if name.to_lowercase().starts_with(&start.to_lowercase()) && !is_hidden {
                name.extend(entry.path().is_dir().then_some(MAIN_SEPARATOR));
                choices.push(name);
            }
        }
        if choices.iter().any(|name| name.starts_with(start)) {
            choices.retain(|name| name.starts_with(start));
        }
        choices.order();
        let shared =
            choices.first().zip(choices.last()).map(|(first, last)| shared_start(first, last));
        let longer = shared.filter(|shared| shared.len() >= start.len());
        Self { text: format!("{folder}{}", longer.unwrap_or(start)), choices }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn it_goes_as_far_as_the_names_agree_and_prefers_the_case_that_was_typed() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["club é1.pgn", "club é2.pgn", "Cup.pgn", ".hidden"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        fs::create_dir(folder.path().join("old")).unwrap();
        for (typed, completed, choices) in
            [("c", "club é", 2), ("cu", "Cup.pgn", 1), ("o", "old/", 1), ("", "", 4), ("x", "x", 0)]
        {
            let path = |name| format!("{}/{name}", folder.path().display());
            let completion = Completion::of(&path(typed));
            assert_eq!((completion.text, completion.choices.len()), (path(completed), choices));
        }
    }
}
