//! The time to deal one drill of each pattern, in no-guess Expert deals of sgt-mines.

use std::process::Command;

use crate::measure::{cpu_ms, ours};

const PATTERNS: &str =
    "one-clue 1-1 1-2 1-2-1 1-2-2-1 reduction hole overlap three-clues chain mine-count";
const SEEDS: usize = 200;
const PEER_DEALS: u32 = 300;

pub fn drills() {
    let mut peer = Command::new("/usr/games/sgt-mines");
    peer.args(["--generate", &PEER_DEALS.to_string(), "30x16n99#1"]);
    let peer_ms = cpu_ms(&mut peer).map(|total| total / f64::from(PEER_DEALS));
    match peer_ms {
        Some(each) => println!("An Expert deal of sgt-mines: {each:.2} ms"),
        None => println!("sgt-mines is not installed"),
    }
    let shown = |ms: f64| match peer_ms {
        Some(each) => format!("{ms:.1} ms ({:.1} deals)", ms / each),
        None => format!("{ms:.1} ms"),
    };
    for pattern in PATTERNS.split(' ') {
        // Each drill has a call of its own, so its time includes the program's start.
        let call = |seed| ours(&format!("generate --pattern {pattern} --seed {seed}"));
        let mut times: Vec<f64> =
            (0..SEEDS).map(|seed| cpu_ms(&mut call(seed)).expect("our call succeeds")).collect();
        times.sort_by(f64::total_cmp);
        println!(
            "{pattern}: median {}, slowest {}",
            shown(times[SEEDS / 2]),
            shown(times[SEEDS - 1])
        );
    }
}
