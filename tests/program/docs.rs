//! Keeps the manual in step with the code.

use toml::{Table, Value};

use crate::home::{repository, run};

fn page(path: &str) -> String {
    std::fs::read_to_string(repository(path)).unwrap()
}

/// The cells of each table row, without their backticks.
fn rows(page: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| {
        line.trim_matches('|').split('|').map(|cell| cell.trim().replace('`', "")).collect()
    };
    page.lines().filter(|line| line.starts_with("| `")).map(cells).collect()
}

fn settings(table: &Table, prefix: &str) -> Vec<[String; 2]> {
    let entry = |(name, value): (&String, &Value)| match value {
        Value::Table(section) => settings(section, &format!("{prefix}{name}.")),
        Value::Array(keys) if prefix == "keys." => vec![[
            name.clone(),
            keys.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
        ]],
        _ => vec![[format!("{prefix}{name}"), value.to_string()]],
    };
    table.iter().flat_map(entry).collect()
}

fn defaults() -> Vec<[String; 2]> {
    settings(&run("config", "").out.parse().unwrap(), "")
}

#[test]
fn the_configuration_page_lists_exactly_the_settings_and_keys_with_their_defaults() {
    let documented: Vec<[String; 2]> = rows(&page("docs/configuration.md"))
        .into_iter()
        .map(|row| [row[0].clone(), row[1].clone()])
        .collect();
    assert_eq!(documented, defaults());
}

#[test]
fn the_key_tables_of_the_other_pages_show_the_default_keys() {
    let defaults = defaults();
    for path in ["README.md", "docs/othello.md", "docs/pig.md", "docs/craps.md", "docs/friends.md"]
    {
        let text = page(path);
        let table = text.split("| Key | Action |").nth(1).unwrap().split("\n\n").next().unwrap();
        assert!(rows(table).len() > 3, "{path}");
        for row in rows(table) {
            assert!(
                defaults
                    .iter()
                    .any(|[action, keys]| *action == row[1]
                        && keys.split(' ').next() == Some(&row[0])),
                "{path}: {row:?}"
            );
        }
    }
}

#[test]
fn the_command_line_page_names_every_command_and_flag() {
    let (documented, manual) =
        (page("docs/command-line.md"), run("man", "").out.replace(r"\-", "-"));
    let flags = manual
        .split(r"\fB")
        .filter(|part| part.starts_with("--"))
        .map(|part| part.split('\\').next().unwrap().to_owned());
    let commands = manual
        .lines()
        .filter_map(|line| line.strip_prefix(".SH \"ARCADE "))
        .map(|name| format!("arcade {}", name.trim_end_matches('"').to_lowercase()));
    let names: Vec<String> = flags.chain(commands).collect();
    assert!(names.len() > 40);
    for name in names {
        assert!(documented.contains(&name), "{name}");
    }
}

/// The page without its blocks of code.
fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// A heading as a link names it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_and_the_readme_lists_every_page() {
    let docs = std::fs::read_dir(repository("docs")).unwrap();
    let names = docs.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pages = names.filter(|name| name != "pictures").map(|name| format!("docs/{name}"));
    let pages: Vec<String> = pages.chain(["CHANGELOG.md".to_owned()]).collect();
    for path in &pages {
        assert!(page("README.md").contains(&format!("]({path})")), "{path} is not listed");
    }
    for path in pages.iter().map(String::as_str).chain(["README.md"]) {
        let text = prose(&page(path));
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let here = repository(path);
            let target = if file.is_empty() { here } else { here.with_file_name("").join(file) };
            assert!(target.exists(), "{path}: no file for {link}");
            if !heading.is_empty() {
                let text = prose(&std::fs::read_to_string(target).unwrap());
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(
                    headings.any(|line| anchor(line) == heading),
                    "{path}: no heading for {link}"
                );
            }
        }
    }
}
