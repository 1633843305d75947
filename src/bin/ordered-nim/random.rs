//! Random numbers that are the same for a seed on every machine and in every release.

use std::hash::{BuildHasher, RandomState};

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Only the generator's raw stream is stable, so ranges are cut from it here.
pub struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    /// From `least` to `most`, both included. Ranges are far below 2^64, so the bias is tiny.
    pub fn between(&mut self, least: u64, most: u64) -> u64 {
        least + self.0.next_u64() % (most - least + 1)
    }
}

/// A new seed for each run, short enough to retype.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
