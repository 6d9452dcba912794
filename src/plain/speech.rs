//! Rewords what a speech synthesiser reads badly. It says `$5` as "dollar five", and the dash of
//! `13-0` and the colon of `7:6` by name.

use itertools::join;

use crate::support::text::printable;

fn is_number(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
        && text.chars().all(|each| each.is_ascii_digit() || matches!(each, ',' | '.' | '%'))
}

fn with_unit(number: &str, unit: &str) -> String {
    format!("{number} {unit}{}", if number == "1" { "" } else { "s" })
}

fn money(word: &str) -> Option<String> {
    let (sign, amount) = word.split_once('$').filter(|(_, amount)| is_number(amount))?;
    let direction = match sign {
        "" => "",
        "+" => "up ",
        "-" => "down ",
        _ => return None,
    };
    let (dollars, cents) = amount.split_once('.').unwrap_or((amount, ""));
    Some(match (dollars, cents.trim_start_matches('0')) {
        (_, "") => format!("{direction}{}", with_unit(dollars, "dollar")),
        ("0", cents) => format!("{direction}{}", with_unit(cents, "cent")),
        (_, cents) => {
            format!("{direction}{} {}", with_unit(dollars, "dollar"), with_unit(cents, "cent"))
        }
    })
}

fn pair(word: &str) -> Option<String> {
    [('-', "to"), (':', "to"), ('/', "of")].into_iter().find_map(|(sign, link)| {
        let (first, second) = word.split_once(sign)?;
        (is_number(first) && is_number(second)).then(|| format!("{first} {link} {second}"))
    })
}

/// Three scores or more. A date begins with its year.
fn scores(word: &str) -> Option<String> {
    let are_scores = word.split('-').all(|part| is_number(part) && part.len() < 4);
    (are_scores && word.contains('-')).then(|| word.replace('-', ", "))
}

fn signed(word: &str) -> Option<String> {
    [('-', "minus"), ('+', "plus"), ('±', "give or take")].into_iter().find_map(|(sign, name)| {
        word.strip_prefix(sign).filter(|rest| is_number(rest)).map(|rest| format!("{name} {rest}"))
    })
}

fn reworded(word: &str, previous: &str) -> Option<String> {
    let is_square = matches!(word.as_bytes(), [b'a', b'1'..=b'8']);
    Some(match word {
        // In lower case it can be taken for the article.
        _ if is_square => word.to_uppercase(),
        "min" if previous == "1" => "minute".to_owned(),
        "min" if is_number(previous) => "minutes".to_owned(),
        "s" if previous == "1" => "second".to_owned(),
        "s" if is_number(previous) => "seconds".to_owned(),
        _ if previous.eq_ignore_ascii_case("hop") && is_number(&word.replace('-', "")) => {
            word.replace('-', " and ")
        }
        "v" | "vs" => "against".to_owned(),
        "+" => "plus".to_owned(),
        "$" => "dollars".to_owned(),
        "ON" | "OFF" => word.to_lowercase(),
        _ => {
            return money(word)
                .or_else(|| pair(word))
                .or_else(|| scores(word))
                .or_else(|| signed(word));
        }
    })
}

/// One line, without anything that a terminal would act on.
pub fn spoken(line: &str) -> String {
    let line = printable(line).replace(" ·", ",").replace('…', "...").replace('✓', "");
    let mut previous = "";
    let words = line.split_whitespace().map(|token| {
        let start = token.trim_start_matches(['(', '"']);
        let word = start.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '"']);
        let (before, after) = (&token[..token.len() - start.len()], &start[word.len()..]);
        match reworded(word, std::mem::replace(&mut previous, word)) {
            Some(words) => format!("{before}{words}{after}"),
            None => token.to_owned(),
        }
    });
    join(words, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_become_words() {
        for (written, said) in [
            ("Black wins 13-0, at a1.", "Black wins 13 to 0, at A1."),
            (
                "Pays 7:6: $1, $0.50 or $1,000.05!",
                "Pays 7 to 6: 1 dollar, 50 cents or 1,000 dollars 5 cents!",
            ),
            ("Hop 3-4 at 5-0-0", "Hop 3 and 4 at 5, 0, 0"),
            ("Session -$5 (+$10)", "Session down 5 dollars (up 10 dollars)"),
            ("c4 +2, d3 -4, -1.5% (±50)", "c4 plus 2, d3 minus 4, minus 1.5% (give or take 50)"),
            (
                "vs Fox · 5 min + 1 s · grade 2/5",
                "against Fox, 5 minutes plus 1 second, grade 2 of 5",
            ),
        ] {
            assert_eq!(spoken(written), said);
        }
    }

    #[test]
    fn dates_and_names_stay_and_control_characters_go() {
        assert_eq!(
            spoken("R2-D2 on 2027-01-02, a 1 and hold-at-20"),
            "R2-D2 on 2027-01-02, a 1 and hold-at-20"
        );
        assert_eq!(spoken("Ann\x1b[2J\r\nBo"), "Ann [2J Bo");
    }
}
