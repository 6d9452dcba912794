use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A stream of chance. Each game has its own, so that nothing outside it changes what it rolls.
#[derive(Debug, Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn unpredictable() -> Self {
        Self::seeded(rand::random())
    }

    /// Hands this stream over, and goes on with a new one that follows from it.
    pub fn split_off(&mut self) -> Self {
        let next = Self::seeded(self.0.clone().next_u64());
        std::mem::replace(self, next)
    }

    pub const fn rng(&mut self) -> &mut impl Rng {
        &mut self.0
    }
}
