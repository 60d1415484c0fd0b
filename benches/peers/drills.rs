//! The time to deal one drill of each kind, in no-guess Expert deals of sgt-mines.

use std::time::Duration;

use crate::measure::{BINARY, cpu_ms, deal_ms, highest, in_deals, median, ours, scratch};
use crate::pty::Session;

const PATTERNS: &str =
    "one-clue 1-1 1-2 1-2-1 1-2-2-1 reduction hole overlap three-clues chain mine-count";
const SEEDS: usize = 200;

/// Each guessing drill, and how far above the end of the Learn menu its row is.
const GUESS_DRILLS: [(&str, usize); 3] =
    [("is-it-a-guess", 6), ("safer-cell", 5), ("fifty-fifty", 4)];
const GUESS_ROUNDS: usize = 100;
const MOST_PAGES: usize = 20;
/// The screen is taken to have settled once it has been still for this long.
const LONGEST_DEAL: Duration = Duration::from_millis(100);
const END: &str = "\x1b[F";
const UP: &str = "\x1b[A";

pub fn drills() {
    let deal_ms = deal_ms();
    for pattern in PATTERNS.split(' ') {
        let times: Vec<f64> = (0..SEEDS).map(|seed| drill_ms(pattern, seed)).collect();
        report(pattern, times, deal_ms);
    }
    for (name, rows_from_end) in GUESS_DRILLS {
        report(name, guess_drill_times(rows_from_end), deal_ms);
    }
}

fn report(name: &str, times: Vec<f64>, deal_ms: Option<f64>) {
    let slowest = highest(&times);
    println!(
        "{name}: median {}, slowest {}",
        in_deals(median(times), deal_ms),
        in_deals(slowest, deal_ms)
    );
}

/// Each drill has a call of its own, so its time includes the program's start.
fn drill_ms(pattern: &str, seed: usize) -> f64 {
    let mut call = ours(&format!("generate --pattern {pattern} --seed {seed}"));
    cpu_ms(&mut call).expect("our call succeeds")
}

/// No command deals a guessing drill, so these are dealt on screen. The time is that of turning all
/// the introduction's pages at once, dealing the drill and explaining its answer.
fn guess_drill_times(rows_from_end: usize) -> Vec<f64> {
    let mut session = Session::start(&format!("{BINARY} learn"), scratch());
    session.press(END);
    session.press(&UP.repeat(rows_from_end));
    session.press("\r");

    let mut times = Vec::new();
    for _ in 0..GUESS_ROUNDS {
        // The hint's key turns the pages, and `e` leads back to the first.
        let before = session.cpu_ns();
        session.frame(&"t".repeat(MOST_PAGES), LONGEST_DEAL);
        times.push((session.cpu_ns() - before) as f64 / 1e6);
        session.press("e");
    }
    times
}
