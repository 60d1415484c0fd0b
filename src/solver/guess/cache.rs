//! What the exact search has learned about the sets of layouts that it has met.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub type WinsCache = HashMap<SetKey, Wins, BuildHasherDefault<IdentityHasher>>;

/// How many of a set's layouts the best play wins.
#[derive(Clone, Copy)]
pub enum Wins {
    Exactly(u32),
    AtMost(u32),
}

/// Stands for a set of layouts, in any order. Two sets share a key with a chance of 2^-64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SetKey(u64);

impl SetKey {
    pub fn of(layouts: &[u32]) -> Self {
        let fingerprints = layouts.iter().map(|&layout| fingerprint(layout));
        Self(fingerprints.fold(0, u64::wrapping_add))
    }
}

/// Scrambles a layout's index as the SplitMix64 generator does.
fn fingerprint(layout: u32) -> u64 {
    let bits = (u64::from(layout) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// Uses a key as its own hash, because keys are scrambled already.
#[derive(Default)]
pub struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }
}
