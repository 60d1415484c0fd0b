//! Seeded dealing. A board depends only on its seed, size, kind, first-reveal rule and start.

mod classic;
mod daily;
mod dice;
mod no_guess;
mod repair;
#[cfg(test)]
mod tests;
mod trial;

pub use classic::{FirstReveal, deal_classic};
pub use daily::daily;
pub use dice::{Dice, Seed};
pub use no_guess::{DEALING_STEPS, NoBoard, deal_no_guess};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardKind {
    Classic,
    NoGuess,
}
