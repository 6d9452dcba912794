//! Tells a key that is held down from one that is pressed afresh. Most terminals
//! report no releases, so it goes by the gaps between presses.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::store::keys::Key;

/// Longer than keyboards wait between two repeats.
const REPEAT_GAP: Duration = Duration::from_millis(200);
/// Longer than they wait before the first; X11 takes 660 ms.
const FIRST_REPEAT_GAP: Duration = Duration::from_millis(700);

/// Quicker than anybody taps, and slower than keys that a program sends together.
const KEYBOARDS_PACE: Range<Duration> = Duration::from_millis(10)..Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Ordinary,
    HeldAtResult,
}

#[derive(Debug, Default)]
pub struct HeldKey {
    last: Option<(Key, Instant)>,
    /// The terminal has said that the last key is up again.
    is_released: bool,
    result_since: Option<Instant>,
    /// How many presses of the last key have come at the keyboard's own pace.
    quick_presses: u8,
}

impl HeldKey {
    pub fn note_result(&mut self, is_in_view: bool, now: Instant) {
        self.result_since = is_in_view.then(|| self.result_since.unwrap_or(now));
    }

    /// As of the last note.
    pub const fn shows_result(&self) -> bool {
        self.result_since.is_some()
    }

    pub const fn release(&mut self) {
        self.is_released = true;
    }

    /// Whether a press that is about to be noted may be a doubled or a held one.
    pub fn repeats(&self, key: Key, now: Instant) -> bool {
        self.last.is_some_and(|(last, pressed)| {
            last == key && now.duration_since(pressed) < FIRST_REPEAT_GAP
        })
    }

    /// Whether the keyboard is repeating the last key. One quick press may be a double tap.
    pub const fn is_held(&self) -> bool {
        self.quick_presses >= 2
    }

    pub fn press(&mut self, key: Key, now: Instant) -> Press {
        let was_released = std::mem::take(&mut self.is_released);
        let before = match self.last.replace((key, now)) {
            Some((last, pressed)) if last == key && !was_released => Some(pressed),
            _ => None,
        };
        self.quick_presses = match before.map(|pressed| now.duration_since(pressed)) {
            Some(gap) if KEYBOARDS_PACE.contains(&gap) => self.quick_presses.saturating_add(1),
            // Repeats can arrive together after a delay.
            Some(gap) if gap < KEYBOARDS_PACE.start => self.quick_presses,
            _ => 0,
        };
        let Some((pressed, shown)) = before.zip(self.result_since) else {
            return Press::Ordinary;
        };
        // Only a key that went down before the result came can be making its first repeat now.
        let longest_gap = if pressed <= shown { FIRST_REPEAT_GAP } else { REPEAT_GAP };
        if now.duration_since(pressed) < longest_gap {
            Press::HeldAtResult
        } else {
            Press::Ordinary
        }
    }
}
