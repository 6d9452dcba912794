//! What lets a friend in.

use itertools::join;
use rand::seq::IndexedRandom;

const WORDS: &str = include_str!("../../../assets/code-words.txt");
const WORDS_IN_A_CODE: usize = 5;

/// Words that are easy to read aloud, such as `otter-lamp-river-kiwi-drum`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// From the system's own generator, and never from `--seed`.
    pub fn random() -> Self {
        let words: Vec<&str> = WORDS.split_whitespace().collect();
        Self(join(
            words.choose_iter(&mut rand::rng()).into_iter().flatten().take(WORDS_IN_A_CODE),
            "-",
        ))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_code_has_forty_bits_or_more() {
        let words: HashSet<&str> = WORDS.split_whitespace().collect();
        assert_eq!(words.len(), WORDS.split_whitespace().count());
        assert!(
            words
                .iter()
                .all(|word| word.len() <= 8 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
        );
        assert!((words.len() as u64).pow(WORDS_IN_A_CODE as u32) >= 1 << 40);
        assert_eq!(Code::random().as_str().split('-').count(), WORDS_IN_A_CODE);
    }
}
