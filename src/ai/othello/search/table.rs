//! The transposition table, which threads share by lockless hashing (Hyatt and Mann, 2002).

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use memmap2::MmapMut;
use zerocopy::FromBytes;

use super::plan::{Plan, Selectivity, Window};
use crate::ai::othello::pages;
use crate::ai::othello::score::MAX;
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Board, Kernel};

#[derive(Debug, Clone, Copy)]
pub struct Key(pub u64);

impl Key {
    #[cfg_attr(optimised, inline(always))]
    pub fn of(board: Board) -> Self {
        let mix = |bits: u64, odd: u64| {
            let product = u128::from(bits) * u128::from(odd);
            product as u64 ^ (product >> 64) as u64
        };
        let own = mix(board.own ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
        Self(mix(own ^ board.other, 0xd6e8_feb8_6659_fd93))
    }
}

/// What is known about a position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
    pub plan: Plan,
    pub best: Square,
    age: u8,
}

impl Bounds {
    /// The value, if the bounds give a cutoff with this window and plan.
    #[cfg_attr(optimised, inline(always))]
    pub fn cutoff(&self, window: Window, plan: Plan) -> Option<i32> {
        if !self.plan.covers(plan) {
            None
        } else if self.lower >= window.beta {
            Some(self.lower)
        } else if self.upper <= window.alpha || self.lower == self.upper {
            Some(self.upper)
        } else {
            None
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn pack(self) -> u64 {
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | (self.best.index() as u64) << 32
            | u64::from(self.plan.selectivity.0) << 40
            | u64::from(self.plan.depth) << 48
            | u64::from(self.age) << 56
    }

    #[cfg_attr(optimised, inline(always))]
    fn unpack(bits: u64) -> Self {
        Self {
            lower: (bits as i16).into(),
            upper: ((bits >> 16) as i16).into(),
            best: Square::from_index((bits >> 32) as u32),
            plan: Plan { selectivity: Selectivity((bits >> 40) as u8), depth: (bits >> 48) as u8 },
            age: (bits >> 56) as u8,
        }
    }
}

/// An entry and its check word, the key XOR the entry: a slot torn between two writers matches
/// no key.
type Slot = [AtomicU64; 2];
/// One cache line.
type Bucket = [Slot; 4];

/// The memory behind a table, which lasts from one search to the next.
pub struct TableMemory {
    /// If the system refuses this memory, the search goes on with `spare`.
    mapped: Option<MmapMut>,
    spare: [Bucket; 1],
    age: u8,
    salt: u64,
}

impl TableMemory {
    pub fn new(kilobytes: usize) -> Self {
        let mapped = pages::zeroed(kilobytes.max(4).saturating_mul(1024));
        Self { mapped, spare: Default::default(), age: 1, salt: 0 }
    }

    /// Lets what is known so far give way to the next search's results.
    pub fn advance_age(&mut self) {
        if self.age == u8::MAX {
            // The ages start again, and old entries must not pass for new ones.
            if let Some(mapped) = &mut self.mapped {
                mapped.fill(0);
            }
            self.age = 0;
        }
        self.age += 1;
    }

    /// Makes the table behave as an empty one, without the time that wiping it takes.
    pub fn clear(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.advance_age();
    }

    pub fn table(&mut self) -> Table<'_> {
        let mapped = self.mapped.as_mut().and_then(|bytes| <[Bucket]>::mut_from_bytes(bytes).ok());
        Table { buckets: mapped.unwrap_or(&mut self.spare), age: self.age, salt: self.salt }
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    buckets: &'a [Bucket],
    /// Entries of another age are replaced first. Empty slots have age 0, which is never current.
    age: u8,
    salt: u64,
}

impl Table<'_> {
    #[cfg_attr(optimised, inline(always))]
    fn bucket(&self, key: Key) -> &Bucket {
        // Scales the key to any number of buckets without a division.
        let index = (u128::from(key.0) * self.buckets.len() as u128) >> 64;
        &self.buckets[index as usize]
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn prefetch(&self, kernel: impl Kernel, key: Key) {
        kernel.prefetch(self.bucket(key));
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn probe(&self, key: Key) -> Option<Bounds> {
        for [entry, check] in self.bucket(key) {
            let bits = entry.load(Relaxed);
            if check.load(Relaxed) ^ bits == key.0 ^ self.salt {
                return Some(Bounds::unpack(bits));
            }
        }
        None
    }

    /// Records the result of a search with the given window.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn store(&self, key: Key, plan: Plan, window: Window, value: i32, best: Square) {
        let lower = if value > window.alpha { value } else { -MAX };
        let upper = if value < window.beta { value } else { MAX };
        let mut new = Bounds { lower, upper, plan, best, age: self.age };
        let slots = self.bucket(key);
        let mut target = &slots[0];
        let mut lowest_priority = u8::MAX;
        for slot @ [entry, check] in slots {
            let bits = entry.load(Relaxed);
            let old = Bounds::unpack(bits);
            if check.load(Relaxed) ^ bits == key.0 ^ self.salt {
                if old.plan.outranks(plan) {
                    new = Bounds { age: self.age, ..old };
                } else {
                    if old.plan == plan && old.lower <= upper && lower <= old.upper {
                        new.lower = lower.max(old.lower);
                        new.upper = upper.min(old.upper);
                    }
                    if value <= window.alpha {
                        // A search that fails low learns nothing about the best move.
                        new.best = old.best;
                    }
                }
                target = slot;
                break;
            }
            let priority = if old.age == self.age { old.plan.depth } else { 0 };
            if priority < lowest_priority {
                target = slot;
                lowest_priority = priority;
            }
        }
        let [entry, check] = target;
        let bits = new.pack();
        entry.store(bits, Relaxed);
        check.store(key.0 ^ self.salt ^ bits, Relaxed);
    }
}
