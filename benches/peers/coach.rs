//! The time of a report on real Expert games, and how its cost for each move grows with the board.

use std::path::Path;

use serde_json::Value;

use crate::history::won_game;
use crate::measure::{cpu_ms, deal_ms, in_deals, lowest, median, ours, public_files};

const SEEDS: u32 = 7;

pub fn reports() {
    real_games();
    let expert = median_microseconds_a_move("--level expert");
    let large = median_microseconds_a_move("--rows 70 --cols 70 --mines 1010");
    println!("A move on 70x70 costs {:.2} times as much", large / expert);
}

fn real_games() {
    let deal_ms = deal_ms();
    let games = public_files("TUI_MINES_SAMPLES", |name| {
        name.contains("expert") && !name.ends_with(".abf")
    });
    if games.is_empty() {
        return;
    }
    let times = games.iter().map(|game| report_ms(game)).collect();
    println!(
        "The median report on {} real Expert games: {}",
        games.len(),
        in_deals(median(times), deal_ms)
    );
}

/// Also prints the figure.
fn median_microseconds_a_move(size: &str) -> f64 {
    let times = (1..=SEEDS).map(|seed| microseconds_a_move(&format!("{size} --seed {seed}")));
    let each = median(times.collect());
    println!("{size}: a median of {each:.1} us a move");
    each
}

/// The time includes the program's start.
fn report_ms(game: &Path) -> f64 {
    lowest(|| cpu_ms(ours("info --review").arg(game)).expect("our call succeeds"))
}

/// The game opens its safe cells in reading order, so that many of its moves are guesses.
fn microseconds_a_move(options: &str) -> f64 {
    let game = won_game(options);
    let output = ours("info --json").arg(&game).output().expect("our binary");
    let info: Value = serde_json::from_slice(&output.stdout).expect("JSON");
    let moves = info["left"].as_f64().expect("a count");
    report_ms(&game) * 1000.0 / moves
}
