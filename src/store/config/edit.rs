//! Changes to the player's config file, which keep everything else in it.

use std::fs;
use std::io;
use std::path::Path;

use toml::Value;
use toml_edit::{DocumentMut, Item};

use super::value_at;
use crate::store::files;
use crate::support::toml_text;

/// A dotted key such as `display.theme`, or one item of the list there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub key: &'static str,
    /// A change to one item leaves the rest of the list as another arcade may have set it.
    pub item: Option<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    pub place: Place,
    pub value: Value,
}

impl Change {
    pub const fn new(key: &'static str, item: Option<usize>, value: Value) -> Self {
        Self { place: Place { key, item }, value }
    }

    /// The key's whole value after the change. An item past the end of a list is added to it.
    pub(super) fn applied_to(&self, old: &Value) -> Value {
        let (Some(index), Value::Array(items)) = (self.place.item, old) else {
            return self.value.clone();
        };
        let mut items = items.clone();
        match items.get_mut(index) {
            Some(item) => *item = self.value.clone(),
            None => items.push(self.value.clone()),
        }
        items.into()
    }
}

/// Writes one change into the player's file as it is now. `in_force` is the whole value that the
/// key has had, for a file that lacks it.
pub fn write_change(path: &Path, change: &Change, in_force: &Value) -> io::Result<()> {
    fs::create_dir_all(files::folder_of(path))?;
    // Two arcades take turns, where the system has locks.
    let _turn = files::lock_unseen(&files::link_target(path)?)?;

    let bytes = match files::read_regular(path, files::MOST_SETTINGS_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read?.0,
    };
    let edited = edit(&files::text_of(&bytes)?, change, in_force)
        .ok_or_else(|| io::Error::other("it is no longer a valid config file"))?;
    let edited = if bytes.contains(&b'\r') { edited.replace('\n', "\r\n") } else { edited };
    files::replace(path, &edited)
}

fn edit(source: &str, change: &Change, in_force: &Value) -> Option<String> {
    let table = toml_text::table(source).ok()?;
    let new = change.applied_to(value_at(&table, change.place.key).unwrap_or(in_force));

    let mut document: DocumentMut = source.parse().ok()?;
    // Comments in a file without keys would otherwise end up below the first section.
    let heading =
        if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };
    let slot = slot_in(&mut document, change.place.key)?;
    let mut value: toml_edit::Value = new.to_string().parse().ok()?;
    *value.decor_mut() = slot.as_value()?.decor().clone();
    *slot = Item::Value(value);

    let gap = if heading.is_empty() || heading.ends_with('\n') { "" } else { "\n" };
    Some(format!("{heading}{gap}{document}"))
}

/// The item at a dotted key, made with its sections if the document lacks it.
fn slot_in<'a>(document: &'a mut DocumentMut, key: &str) -> Option<&'a mut Item> {
    let (sections, name) = key.rsplit_once('.')?;
    let mut item = document.as_item_mut();
    for section in sections.split('.') {
        let mut new = toml_edit::Table::new();
        new.set_implicit(true);
        let new = if item.is_inline_table() {
            toml_edit::value(new.into_inline_table())
        } else {
            Item::Table(new)
        };
        item = item.as_table_like_mut()?.entry(section).or_insert(new);
    }
    Some(item.as_table_like_mut()?.entry(name).or_insert(toml_edit::value(false)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_comments_and_layout() {
        let level = Change::new("othello.level", None, 7.into());
        let source = "# mine\n[othello]\n# why\nlevel = 2 # gentle\n";
        assert_eq!(edit(source, &level, &0.into()).unwrap(), source.replace('2', "7"));
        assert_eq!(edit("# mine", &level, &0.into()).unwrap(), "# mine\n[othello]\nlevel = 7\n");
        assert_eq!(edit("othello.level = 2\n", &level, &0.into()).unwrap(), "othello.level = 7\n");

        let place = Change::new("craps.house.come_out.place", None, true.into());
        for source in ["", "craps = { bankroll = 5 }", "[craps]\nhouse.minimum = 5"] {
            let edited = toml_text::table(&edit(source, &place, &0.into()).unwrap()).unwrap();
            assert_eq!(value_at(&edited, place.place.key), Some(&true.into()), "{source}");
        }
    }

    #[test]
    fn a_utf16_file_keeps_every_word() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        let source = "# こんにちは\r\nplayers.names = [\"Zoë\", \"花子\"]\r\nothello.level = 2\r\n";
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let marked = format!("\u{feff}{source}");
            fs::write(&path, marked.encode_utf16().flat_map(order).collect::<Vec<_>>()).unwrap();
            write_change(&path, &Change::new("othello.level", None, 7.into()), &0.into()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), source.replace('2', "7"));
            let lock_files = usize::from(cfg!(windows));
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1 + lock_files);
        }
    }

    #[test]
    fn a_file_in_another_encoding_is_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        let original = b"othello.level = 2\n# caf\xe9\n";
        fs::write(&path, original).unwrap();
        let error = write_change(&path, &Change::new("othello.level", None, 7.into()), &0.into())
            .unwrap_err();
        assert_eq!(files::cause(&error), "line 2 is not UTF-8 text; save the file as UTF-8");
        assert_eq!(fs::read(&path).unwrap(), original);
    }

    #[test]
    fn changes_made_at_the_same_moment_are_all_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        std::thread::scope(|scope| {
            for person in 0..2 {
                let path = &path;
                scope.spawn(move || {
                    for round in 0..10 {
                        let name = format!("{person} {round}");
                        write_change(
                            path,
                            &Change::new("players.names", Some(person), name.into()),
                            &vec!["", ""].into(),
                        )
                        .unwrap();
                    }
                });
            }
        });
        assert_eq!(fs::read_to_string(path).unwrap(), "[players]\nnames = [\"0 9\", \"1 9\"]\n");
    }
}
