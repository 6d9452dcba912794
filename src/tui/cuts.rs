//! Text that did not fit where it was drawn. Tests collect it, so that none of ours loses its end.

use std::cell::RefCell;

#[derive(Debug)]
#[cfg_attr(not(test), expect(dead_code, reason = "only tests read it"))]
pub struct Cut {
    pub text: String,
    /// The part of it that is not shown.
    pub lost: String,
}

thread_local! {
    static COLLECTED: RefCell<Option<Vec<Cut>>> = const { RefCell::new(None) };
}

pub fn are_collected() -> bool {
    cfg!(test) && COLLECTED.with_borrow(Option::is_some)
}

pub fn note(text: &str, lost: &str) {
    if are_collected() && !lost.trim().is_empty() {
        let cut = Cut { text: text.to_owned(), lost: lost.to_owned() };
        COLLECTED.with_borrow_mut(|cuts| cuts.get_or_insert_default().push(cut));
    }
}

#[cfg(test)]
pub fn made_by(draw: impl FnOnce()) -> Vec<Cut> {
    COLLECTED.set(Some(Vec::new()));
    draw();
    COLLECTED.take().unwrap_or_default()
}
