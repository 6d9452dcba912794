//! A label, and the line of text that is typed after it.

use crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};

use crate::store::keys::Key;

#[derive(Debug, Clone)]
pub struct Prompt {
    pub label: String,
    input: Input,
    /// The text is only a suggestion, and typing replaces it.
    is_offer: bool,
    /// The most characters that it takes.
    limit: Option<usize>,
    /// What an [adjustable](Self::adjustable) one was opened with.
    adjustable_offer: Option<String>,
    /// What the up arrow brings back, and the down arrow again, the nearest last.
    earlier: Vec<String>,
    later: Vec<String>,
    /// Tab completes the name of a file.
    names_a_file: bool,
}

const fn request_for(key: Key) -> Option<InputRequest> {
    Some(match (key.code, key.control) {
        (KeyCode::Char(letter), false) => InputRequest::InsertChar(letter),
        (KeyCode::Backspace, _) => InputRequest::DeletePrevChar,
        (KeyCode::Delete, _) | (KeyCode::Char('d'), true) => InputRequest::DeleteNextChar,
        (KeyCode::Left, _) | (KeyCode::Char('b'), true) => InputRequest::GoToPrevChar,
        (KeyCode::Right, _) | (KeyCode::Char('f'), true) => InputRequest::GoToNextChar,
        (KeyCode::Home, _) | (KeyCode::Char('a'), true) => InputRequest::GoToStart,
        (KeyCode::End, _) | (KeyCode::Char('e'), true) => InputRequest::GoToEnd,
        (KeyCode::Char('w'), true) => InputRequest::DeletePrevWord,
        (KeyCode::Char('k'), true) => InputRequest::DeleteTillEnd,
        (KeyCode::Char('u'), true) => InputRequest::DeleteLine,
        _ => return None,
    })
}

impl Prompt {
    pub fn new(label: &str, offer: impl Into<String>) -> Self {
        let offer = offer.into();
        Self {
            label: label.to_owned(),
            is_offer: !offer.is_empty(),
            input: Input::new(offer),
            limit: None,
            adjustable_offer: None,
            earlier: Vec::new(),
            later: Vec::new(),
            names_a_file: false,
        }
    }

    /// One whose screen keeps its own keys until typing begins, and may change the offer with them.
    pub fn adjustable(label: &str, offer: String) -> Self {
        Self { adjustable_offer: Some(offer.clone()), ..Self::new(label, offer) }
    }

    /// Whether a key that the screen has bound acts there, instead of editing the text.
    pub const fn leaves_keys_to_its_screen(&self) -> bool {
        self.is_offer && self.adjustable_offer.is_some()
    }

    /// What tells one question from the next, whatever has been typed.
    pub fn question(&self) -> (&str, Option<&str>) {
        (&self.label, self.adjustable_offer.as_deref())
    }

    /// One whose text is to be edited, and not replaced by typing.
    pub fn editing(label: &str, text: &str) -> Self {
        Self { is_offer: false, ..Self::new(label, text) }
    }

    /// After a refusal. Typing replaces the answer, and an arrow or backspace edits it.
    pub fn asked_again(self) -> Self {
        Self { is_offer: !self.text().is_empty(), ..self }
    }

    /// With earlier answers, the latest last.
    pub fn recalling(self, earlier: Vec<String>) -> Self {
        Self { earlier, ..self }
    }

    pub fn for_a_file(self) -> Self {
        Self { names_a_file: true, ..self }
    }

    pub const fn names_a_file(&self) -> bool {
        self.names_a_file
    }

    pub fn replace_text(&mut self, text: String) {
        (self.input, self.is_offer) = (Input::new(text), false);
    }

    pub const fn can_recall(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Says whether the key has brought another answer into view.
    fn recall(&mut self, key: Key) -> bool {
        let (from, to) = match key.code {
            KeyCode::Up => (&mut self.earlier, &mut self.later),
            KeyCode::Down => (&mut self.later, &mut self.earlier),
            _ => return false,
        };
        let Some(text) = from.pop() else { return false };
        to.push(std::mem::replace(&mut self.input, Input::new(text)).into());
        true
    }

    pub fn limited(self, characters: usize) -> Self {
        Self { limit: Some(self.limit.map_or(characters, |limit| limit.min(characters))), ..self }
    }

    /// Its limit, once it takes no more.
    pub fn reached_limit(&self) -> Option<usize> {
        self.limit.filter(|&limit| self.text().chars().count() >= limit)
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Says whether the key was one for editing.
    pub fn press(&mut self, key: Key) -> bool {
        match request_for(key) {
            None if self.recall(key) => {}
            None => return false,
            // Space is left to confirm a suggestion.
            Some(InputRequest::InsertChar(' ')) if self.is_offer => return false,
            Some(InputRequest::InsertChar(letter)) => self.paste(letter.encode_utf8(&mut [0; 4])),
            Some(request) => drop(self.input.handle(request)),
        }
        self.is_offer = false;
        true
    }

    /// Alt moves and deletes by words, as in a shell.
    pub fn press_with_alt(&mut self, key: Key) {
        let request = match key.in_lower_case().code {
            KeyCode::Char('b') => InputRequest::GoToPrevWord,
            KeyCode::Char('f') => InputRequest::GoToNextWord,
            KeyCode::Char('d') => InputRequest::DeleteNextWord,
            KeyCode::Backspace => InputRequest::DeletePrevWord,
            _ => return,
        };
        self.input.handle(request);
        self.is_offer = false;
    }

    /// Line breaks are kept, since a pasted record needs them.
    pub fn paste(&mut self, pasted: &str) {
        if std::mem::take(&mut self.is_offer) {
            self.input.reset();
        }
        let room = self
            .limit
            .map_or(usize::MAX, |limit| limit.saturating_sub(self.text().chars().count()));
        let pasted =
            &pasted[..pasted.char_indices().nth(room).map_or(pasted.len(), |(end, _)| end)];
        // In one piece: a character at a time would take quadratic time.
        let (before, after) = self.around_cursor();
        let cursor = self.input.cursor() + pasted.chars().count();
        self.input = Input::new([before, pasted, after].concat()).with_cursor(cursor);
    }

    pub const fn is_offer(&self) -> bool {
        self.is_offer
    }

    pub fn around_cursor(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at))
    }
}
