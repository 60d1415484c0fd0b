//! Seeded dealing. A board depends only on its seed, size, kind, first-reveal rule and start.

mod classic;
mod dice;

pub use classic::{FirstReveal, deal_classic};
pub use dice::{Dice, Seed};
