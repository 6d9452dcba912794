//! What the environment says that the terminal can do.

use ratatui::layout::Size;

use crate::tui::look::{Abilities, Colors, Support};

pub fn detect(ascii_flag: bool) -> Abilities {
    from_variables(|name| std::env::var(name).ok().filter(|value| !value.is_empty()), ascii_flag)
}

pub fn from_variables(variable: impl Fn(&str) -> Option<String>, ascii_flag: bool) -> Abilities {
    let term = variable("TERM").unwrap_or_default().to_lowercase();
    let announces_full_color =
        matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
    let colors = match limit_of(&term) {
        _ if variable("NO_COLOR").is_some() => Colors::None,
        Some(limit) => limit,
        None if announces_full_color || term.ends_with("-direct") => Colors::Full,
        None => Colors::Indexed,
    };
    // A locale that names no encoding, such as C, is usually a container on a UTF-8 terminal.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable).unwrap_or_default();
    let encoding =
        locale.split_once('.').map(|(_, encoding)| encoding.to_lowercase().replace('-', ""));
    let reads_utf8 = encoding.map_or(!is_hardware(&term), |encoding| encoding.starts_with("utf8"));
    let is_multiplexed = ["screen", "tmux"].iter().any(|name| term.starts_with(name))
        || ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| variable(name).is_some());
    let is_plain = term == "dumb";
    Abilities {
        is_plain,
        colors,
        reads_utf8,
        ascii_flag,
        is_multiplexed,
        support: Support::default(),
    }
}

pub const USUAL_WINDOW: Size = Size::new(80, 24);

/// A terminal that does not know its size, as on a serial line, reports 0.
pub const fn window_size(columns: u16, rows: u16) -> Size {
    if columns == 0 || rows == 0 { USUAL_WINDOW } else { Size::new(columns, rows) }
}

/// Such as `vt100` or `wy60`.
fn is_hardware(term: &str) -> bool {
    let model = term.strip_prefix("vt").or_else(|| term.strip_prefix("wy"));
    model.is_some_and(|model| model.starts_with(|digit: char| digit.is_ascii_digit()))
}

/// The colours of a terminal whose name says that it has fewer than 256. Plain `xterm`, `screen`
/// and `tmux` are not among them: containers set those names on terminals that have more.
fn limit_of(term: &str) -> Option<Colors> {
    const CONSOLES: [&str; 9] =
        ["linux", "ansi", "pcansi", "cons25", "wsvt25", "cygwin", "hurd", "eterm", "rxvt"];
    let family = term.split(['-', '.']).next().unwrap_or_default();
    let has = |variants: &[&str]| term.split('-').skip(1).any(|part| variants.contains(&part));
    if has(&["256color", "direct"]) {
        None
    } else if has(&["m", "mono", "nc", "old", "r5", "r6", "basic"]) {
        Some(Colors::None)
    } else if has(&["16color", "88color", "unicode"]) {
        Some(Colors::Sixteen)
    } else if has(&["color", "8color"]) || CONSOLES.contains(&family) || term == "screen.linux" {
        Some(Colors::Eight)
    } else {
        (is_hardware(term) || term == "sun" || term.ends_with("-vt220")).then_some(Colors::None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(variables: &[(&str, &str)]) -> Abilities {
        let value = |name: &str| variables.iter().find(|(known, _)| *known == name);
        from_variables(|name| value(name).map(|(_, value)| (*value).to_owned()), false)
    }

    #[test]
    fn full_colour_must_be_announced_and_no_color_wins() {
        assert_eq!(with(&[("TERM", "xterm-256color")]).colors, Colors::Indexed);
        assert_eq!(with(&[("COLORTERM", "truecolor")]).colors, Colors::Full);
        assert_eq!(with(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]).colors, Colors::None);
    }

    #[test]
    fn a_name_that_sets_a_limit_beats_an_inherited_announcement() {
        for (terms, expected) in [
            ("vt100 vt220 vt320 wy60 xterm-mono linux-m sun", Colors::None),
            ("linux ansi cons25 rxvt xterm-color screen.linux", Colors::Eight),
            ("xterm-16color linux-16color rxvt-unicode", Colors::Sixteen),
            ("vte-256color vte rxvt-unicode-256color xterm-kitty xterm", Colors::Full),
        ] {
            for term in terms.split(' ') {
                let abilities = with(&[("TERM", term), ("COLORTERM", "truecolor")]);
                assert_eq!(abilities.colors, expected, "{term}");
            }
        }
    }

    #[test]
    fn only_a_named_other_encoding_or_an_old_terminal_turns_utf8_off() {
        for (locale, expected) in [
            ("C", true),
            ("en_GB.UTF-8", true),
            ("de_DE.utf8@euro", true),
            ("de_DE.ISO-8859-1", false),
            ("ja_JP.eucJP", false),
        ] {
            let abilities = with(&[("LC_ALL", locale), ("LANG", "C.UTF-8")]);
            assert_eq!(abilities.reads_utf8, expected, "{locale}");
        }
        assert!(!with(&[("TERM", "vt100")]).reads_utf8);
    }
}
