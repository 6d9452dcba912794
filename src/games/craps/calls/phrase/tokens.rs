//! Turns typed text into the words that the grammar reads. Only courtesies are left out.

use super::cardinal;
use super::vocabulary::{COURTESIES, VOCABULARY, Word, horn_bet};
use crate::games::craps::calls::error::PhraseError;
use crate::rules::money::Money;
use crate::support::text;

const COMMA: &str = ",";
const CURRENCY: [&str; 4] = ["dollar", "dollars", "buck", "bucks"];

pub struct Token {
    pub word: Word,
    /// As it was said, for a complaint.
    pub text: String,
}

pub fn tokens(phrase: &str) -> Result<Vec<Token>, PhraseError> {
    let pieces = pieces(phrase);
    let mut tokens: Vec<Token> = Vec::new();
    let mut has_comma = false;
    let mut next = 0;
    while let rest @ [first, ..] = &pieces[next..] {
        let (word, length) = if let Some(known) = known(rest) {
            known
        } else if let Some(length) = COURTESIES.iter().find_map(|words| length_of(words, rest)) {
            next += length;
            continue;
        } else if first == COMMA {
            has_comma = true;
            next += 1;
            continue;
        } else {
            number(first, rest)?
        };
        // A comma between two words is an "and". At either end it only sets off a courtesy.
        let follows_word = tokens.last().is_some_and(|last| last.word != Word::And);
        if std::mem::take(&mut has_comma) && follows_word && word != Word::And {
            tokens.push(Token { word: Word::And, text: "and".to_owned() });
        }
        let has_article = next > 0 && matches!(pieces[next - 1].as_str(), "the" | "my");
        let word = match (word, word.total()) {
            (Word::Spelled(total), _) if has_article => {
                horn_bet(total).map_or(Word::Total(total), Word::Name)
            }
            (_, Some(total)) if has_article => Word::Total(total),
            _ => word,
        };
        let said = &pieces[next - usize::from(has_article)..next + length];
        tokens.push(Token { word, text: said.join(" ") });
        next += length;
    }
    Ok(tokens)
}

/// The text in lower case, cut at spaces and punctuation.
fn pieces(phrase: &str) -> Vec<String> {
    let plain = phrase.to_lowercase().replace(['\'', '\u{2019}'], "").replace("$ ", "$");
    let plain = plain.replace(['&', '/', '+'], " and ").replace(", ", " , ").replace(';', " , ");
    let mut pieces = Vec::new();
    for piece in plain.trim_end_matches(['.', '!', ' ']).split_whitespace() {
        // The comma of 1,000 and the sign of -5 belong to their amounts.
        if piece.starts_with(['$', '-']) || piece.parse::<Money>().is_ok() {
            pieces.push(piece.to_owned());
        } else {
            let parted = piece.replace(['-', '_'], " ").replace(COMMA, " , ");
            pieces.extend(parted.split_whitespace().map(str::to_owned));
        }
    }
    pieces
}

/// How many pieces some words take up, if the pieces begin with them.
fn length_of(words: &str, pieces: &[String]) -> Option<usize> {
    let length = words.split(' ').count();
    words.split(' ').eq(pieces.iter().take(length)).then_some(length)
}

fn known(pieces: &[String]) -> Option<(Word, usize)> {
    let fitting = VOCABULARY.iter().flat_map(|&(word, ways)| {
        ways.iter().filter_map(move |words| Some((word, length_of(words, pieces)?)))
    });
    fitting.max_by_key(|&(_, length)| length)
}

/// Reads a number with any `dollars` or `times` after it, and says how many pieces that took.
fn number(first: &str, pieces: &[String]) -> Result<(Word, usize), PhraseError> {
    let (word, length) = match cardinal::read(pieces) {
        Some((total @ 2..=12, length)) => (Word::Spelled(total as u8), length),
        Some((dollars, length)) => (Word::Figure(Money::from_dollars(dollars.into())), length),
        None => (figure(first)?, 1),
    };
    Ok(match (pieces.get(length).map(String::as_str), word.money(), word.count()) {
        (Some(next), Some(money), _) if CURRENCY.contains(&next) => {
            (Word::Dollars(money), length + 1)
        }
        (Some("times"), _, times @ Some(_)) => (Word::Times(times), length + 1),
        _ => (word, length),
    })
}

/// Reads `6`, `$6` or `6x`.
fn figure(piece: &str) -> Result<Word, PhraseError> {
    if CURRENCY.contains(&piece) {
        return Err(PhraseError::NoDollars);
    }
    if !piece.trim_start_matches(['$', '-', '.']).starts_with(|first: char| first.is_ascii_digit())
    {
        let known = VOCABULARY.iter().flat_map(|(_, ways)| *ways).copied().chain(cardinal::words());
        let hint = text::suggestion(piece, known);
        return Err(PhraseError::UnknownWord { word: text::excerpt(piece), hint });
    }
    if let Some(Ok(times @ 1..)) = piece.strip_suffix('x').map(str::parse::<u8>) {
        return Ok(Word::Times(Some(times)));
    }
    let money = piece.parse().map_err(|why| PhraseError::Amount(text::excerpt(piece), why))?;
    if money == Money::ZERO {
        Err(PhraseError::Zero(text::excerpt(piece)))
    } else if piece.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(Word::Figure(money))
    } else {
        Ok(Word::Dollars(money))
    }
}
