//! The time to deal one drill of each pattern, in no-guess Expert deals of sgt-mines.

use crate::measure::{cpu_ms, deal_ms, in_deals, ours};

const PATTERNS: &str =
    "one-clue 1-1 1-2 1-2-1 1-2-2-1 reduction hole overlap three-clues chain mine-count";
const SEEDS: usize = 200;

pub fn drills() {
    let deal_ms = deal_ms();
    let shown = |ms| in_deals(ms, deal_ms);
    for pattern in PATTERNS.split(' ') {
        // Each drill has a call of its own, so its time includes the program's start.
        let call = |seed| ours(&format!("generate --pattern {pattern} --seed {seed}"));
        let mut times: Vec<f64> = (0..SEEDS)
            .map(|seed| cpu_ms(&mut call(seed)).expect("our call succeeds"))
            .collect();
        times.sort_by(f64::total_cmp);
        println!(
            "{pattern}: median {}, slowest {}",
            shown(times[SEEDS / 2]),
            shown(times[SEEDS - 1])
        );
    }
}
