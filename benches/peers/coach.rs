//! The time of a report on real Expert games, and how its cost for each move grows with the board.

use std::path::Path;

use serde_json::Value;

use crate::history::won_game;
use crate::measure::{cpu_ms, deal_ms, in_deals, ours, public_files};

const SEEDS: u32 = 7;

pub fn reports() {
    let deal_ms = deal_ms();
    let real = public_files("TUI_MINES_SAMPLES", |name| {
        name.contains("expert") && !name.ends_with(".abf")
    });
    if !real.is_empty() {
        let time = median(real.iter().map(|file| report_ms(file)).collect());
        println!(
            "The median report on {} real Expert games: {}",
            real.len(),
            in_deals(time, deal_ms)
        );
    }
    let [expert, large] = ["--level expert", "--rows 70 --cols 70 --mines 1010"].map(|size| {
        let each = median(
            (1..=SEEDS)
                .map(|seed| microseconds_a_move(&format!("{size} --seed {seed}")))
                .collect(),
        );
        println!("{size}: a median of {each:.1} us a move");
        each
    });
    println!("A move on 70x70 costs {:.2} times as much", large / expert);
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The best of three calls, with the program's start.
fn report_ms(game: &Path) -> f64 {
    let time = |_| cpu_ms(ours("info --review").arg(game)).expect("our call succeeds");
    (0..3).map(time).fold(f64::MAX, f64::min)
}

/// The game opens its safe cells in reading order, so that many of its moves are guesses.
fn microseconds_a_move(options: &str) -> f64 {
    let game = won_game(options);
    let info = ours("info --json")
        .arg(&game)
        .output()
        .expect("our binary")
        .stdout;
    let moves = serde_json::from_slice::<Value>(&info).expect("JSON")["left"]
        .as_f64()
        .expect("a count");
    report_ms(&game) * 1000.0 / moves
}
