//! Stable sorting that is compiled once. The standard sorts are compiled anew for every closure, at
//! several thousand lines each, which only a long list or a hot loop repays.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Works out each key once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (one, other) in swaps(self.len(), &|one, other| compare(&self[one], &self[other])) {
            self.swap(one, other);
        }
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        for (one, other) in swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other])) {
            self.swap(one, other);
        }
    }
}

/// The swaps that sort a list, given how the items at two of its places compare.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    let mut swaps = Vec::new();
    for start in 0..length {
        // Goes round one cycle of the permutation, and marks its places as done.
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for length in 0..60 {
            let list: Vec<(u8, u8)> = (0..length).map(|at| (rng.random_range(0..9), at)).collect();
            let [mut standard, mut by_key, mut by] = [list.clone(), list.clone(), list];
            standard.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            by.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!([&by_key, &by], [&standard, &standard]);
        }
    }
}
