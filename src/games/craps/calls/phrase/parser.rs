//! A place in a phrase, which moves only to the right.

use super::tokens::tokens;
use super::vocabulary::Word;
use crate::games::craps::calls::error::PhraseError;
use crate::support::text::excerpt;

pub type Parsed<T> = Result<T, PhraseError>;

pub struct Parser {
    words: Vec<Word>,
    /// Each word as it was said.
    texts: Vec<String>,
    /// Where the call that is being read begins.
    start: usize,
    next: usize,
}

impl Parser {
    pub fn new(phrase: &str) -> Parsed<Self> {
        let (words, texts) = tokens(phrase)?.into_iter().map(|each| (each.word, each.text)).unzip();
        Ok(Self { words, texts, start: 0, next: 0 })
    }

    /// The words that have not been read.
    pub fn rest(&self) -> &[Word] {
        &self.words[self.next..]
    }

    pub fn peek(&self) -> Option<Word> {
        self.rest().first().copied()
    }

    /// Whether the call could end after so many more words.
    pub fn ends_after(&self, count: usize) -> bool {
        matches!(self.rest().get(count), None | Some(Word::And))
    }

    /// Reads the "and" before another call, if there is another.
    pub fn begin_next_call(&mut self) -> bool {
        let has_another = matches!(self.rest(), [Word::And, _, ..]);
        if has_another {
            self.next += 1;
            self.start = self.next;
        }
        has_another
    }

    pub const fn is_first_call(&self) -> bool {
        self.start == 0
    }

    pub fn skip(&mut self, count: usize) {
        self.next = self.words.len().min(self.next + count);
    }

    /// Reads a word if it comes next.
    pub fn eat(&mut self, word: Word) -> bool {
        let is_next = self.peek() == Some(word);
        self.skip(is_next.into());
        is_next
    }

    /// One of the words to come, as it was said.
    pub fn text(&self, ahead: usize) -> String {
        self.texts.get(self.next + ahead).map(|text| excerpt(text)).unwrap_or_default()
    }

    /// The words of this call that have been read.
    pub fn understood(&self) -> String {
        excerpt(&self.texts[self.start..self.next].join(" "))
    }

    pub fn finish(&self) -> Parsed<()> {
        if self.rest().is_empty() { Ok(()) } else { Err(self.left_over()) }
    }

    /// The complaint that the next word has no place here.
    pub fn left_over(&self) -> PhraseError {
        if self.next == self.start {
            return PhraseError::BadStart(self.text(0));
        }
        let rest = excerpt(&self.texts[self.next..].join(" "));
        PhraseError::LeftOver { understood: self.understood(), rest }
    }

    pub fn missing(&self, wanted: &'static str) -> PhraseError {
        PhraseError::Missing { understood: self.understood(), wanted }
    }
}
