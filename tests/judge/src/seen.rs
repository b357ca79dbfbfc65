//! Tells a new input from a repeat. Only hashes are kept, so the inputs may be large.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

#[derive(Default)]
pub struct Seen {
    hasher: RandomState,
    hashes: HashSet<u64>,
}

impl Seen {
    /// Whether the input is new.
    pub fn insert(&mut self, input: impl AsRef<[u8]>) -> bool {
        self.hashes.insert(self.hasher.hash_one(input.as_ref()))
    }

    /// The number of different inputs.
    pub fn count(&self) -> usize {
        self.hashes.len()
    }
}
