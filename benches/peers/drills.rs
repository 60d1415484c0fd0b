//! The time to deal one drill of each pattern, in no-guess Expert deals of sgt-mines.

use crate::measure::{cpu_ms, deal_ms, in_deals, median, ours};

const PATTERNS: &str =
    "one-clue 1-1 1-2 1-2-1 1-2-2-1 reduction hole overlap three-clues chain mine-count";
const SEEDS: usize = 200;

pub fn drills() {
    let deal_ms = deal_ms();
    for pattern in PATTERNS.split(' ') {
        let times: Vec<f64> = (0..SEEDS).map(|seed| drill_ms(pattern, seed)).collect();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!(
            "{pattern}: median {}, slowest {}",
            in_deals(median(times), deal_ms),
            in_deals(slowest, deal_ms)
        );
    }
}

/// Each drill has a call of its own, so its time includes the program's start.
fn drill_ms(pattern: &str, seed: usize) -> f64 {
    let mut call = ours(&format!("generate --pattern {pattern} --seed {seed}"));
    cpu_ms(&mut call).expect("our call succeeds")
}
