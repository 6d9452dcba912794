//! What the environment says that the terminal can do.

use crate::ui::{Abilities, Colors};

pub fn detect(ascii_flag: bool) -> Abilities {
    from_variables(|name| std::env::var(name).ok().filter(|value| !value.is_empty()), ascii_flag)
}

fn from_variables(variable: impl Fn(&str) -> Option<String>, ascii_flag: bool) -> Abilities {
    let term = variable("TERM").unwrap_or_default();
    let announces_full_color =
        matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || term.ends_with("-direct");
    let colors = match term.as_str() {
        _ if variable("NO_COLOR").is_some() => Colors::None,
        _ if announces_full_color => Colors::Full,
        "vt100" | "vt102" | "vt220" => Colors::None,
        "linux" | "ansi" | "cons25" | "xterm-color" | "xterm-16color" => Colors::Sixteen,
        _ => Colors::Indexed,
    };
    // A locale that names no encoding, such as C, is usually a container on a UTF-8 terminal.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let encoding =
        locale.split_once('.').map(|(_, encoding)| encoding.to_lowercase().replace('-', ""));
    Abilities {
        colors,
        locale_is_utf8: encoding.is_none_or(|encoding| encoding.starts_with("utf8")),
        ascii_flag,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(variables: &[(&str, &str)]) -> Abilities {
        from_variables(
            |name| {
                variables
                    .iter()
                    .find(|(known, _)| *known == name)
                    .map(|(_, value)| (*value).to_owned())
            },
            false,
        )
    }

    #[test]
    fn full_colour_must_be_announced_and_no_color_wins() {
        assert_eq!(with(&[("TERM", "xterm-256color")]).colors, Colors::Indexed);
        assert_eq!(with(&[("COLORTERM", "truecolor")]).colors, Colors::Full);
        assert_eq!(with(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]).colors, Colors::None);
    }

    #[test]
    fn only_a_named_other_encoding_turns_utf8_off() {
        for (locale, expected) in [
            ("C", true),
            ("en_GB.UTF-8", true),
            ("de_DE.utf8@euro", true),
            ("de_DE.ISO-8859-1", false),
            ("ja_JP.eucJP", false),
        ] {
            assert_eq!(
                with(&[("LC_ALL", locale), ("LANG", "C.UTF-8")]).locale_is_utf8,
                expected,
                "{locale}"
            );
        }
    }
}
