//! The weights of the look-ahead's score, which were fitted on Expert.
//!
//! # Measuring a change
//!
//! `tests/binary/win_rate.rs` pins a short run. It notices that a weight has changed, but it is far
//! too short to say whether for the better. To learn that, set `game.first_reveal = "safe"` in the
//! config, and run this with a release build from before the change and one from after it:
//!
//! ```text
//! tui-mines simulate --level expert --start 1,1 --seed 9001 --count 2000000
//! ```
//!
//! These weights win 41.34% of those games. A run takes about 40 minutes of CPU time. Its rate is
//! good to 0.07 points at 95%, so take a difference of under 0.1 points between two runs for noise.
//! A quarter as many games doubles the noise. Fit on other seeds, and keep this one for the verdict.
//! If the change stays, renew the test's figures and the documented win rates.

/// How much of a cell's influence counts as safety.
pub const INFLUENCE_WEIGHT: f32 = 0.9;

/// How much the likeliest of a cell's 2x2 blocks adds to its influence. Each pair adds in full.
pub const BLOCK_WEIGHT: f32 = 0.7;

/// What a unit of uncertainty cleared is worth. It stands for the moves beyond the look-ahead.
pub const CLEARING_WEIGHT: f32 = 0.018;

/// With no safe cell, the second lowest risk has this share in the risk of the next guess.
pub const SECOND_CHOICE_WEIGHT: f32 = 0.3;

/// What an outcome loses for having few safe cells.
pub struct Penalty {
    pub fixed: f32,
    /// The further loss for each unit of the risk of the next guess.
    pub by_risk: f32,
}

/// The penalties for no safe cell, and for one, two and three. An outcome with more loses nothing.
pub const PENALTIES: [Penalty; 4] = [
    Penalty {
        fixed: 0.03,
        by_risk: 1.1,
    },
    Penalty {
        fixed: 0.025,
        by_risk: 0.35,
    },
    Penalty {
        fixed: 0.02,
        by_risk: 0.1,
    },
    Penalty {
        fixed: 0.012,
        by_risk: 0.0,
    },
];
