//! The time of a report on real Expert games, and how its cost for each move grows with the board.

use std::fmt::Write;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::history::won_game;
use crate::measure::{
    cpu_ms, deal_ms, in_deals, layout, lowest, median, ours, public_files, public_files_in, scratch,
};

const SEEDS: u32 = 7;
/// The side of a cell in a RAWVF replay, in pixels.
const CELL_PIXELS: usize = 16;

pub fn reports() {
    real_games();
    let expert = median_microseconds_a_move("--level expert");
    let large = median_microseconds_a_move("--rows 70 --cols 70 --mines 1010");
    println!("A move on 70x70 costs {:.2} times as much", large / expert);

    let smaller = microseconds_a_scattered_move(128);
    let largest = microseconds_a_scattered_move(255);
    println!(
        "In random order, a move on 255x255 costs {:.2} times one on 128x128",
        largest / smaller
    );
}

fn real_games() {
    let deal_ms = deal_ms();
    let is_expert_game = |name: &str| name.contains("expert") && !name.ends_with(".abf");
    let mut games = public_files("TUI_MINES_SAMPLES", is_expert_game);
    games.extend(public_files_in(
        "TUI_MINES_GAMES",
        "replays",
        is_expert_game,
    ));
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
    report_ms(&game) * 1000.0 / moves_of(&game)
}

/// Also prints the figure.
fn microseconds_a_scattered_move(side: usize) -> f64 {
    let game = scattered_game(side);
    let ms = report_ms(&game);
    let each = ms * 1000.0 / moves_of(&game);
    println!("{side}x{side} in random order: {ms:.0} ms, or {each:.1} us a move");
    each
}

/// A replay that opens every safe cell in random order, so that guesses lie all over the board.
fn scattered_game(side: usize) -> PathBuf {
    let mines = side * side / 5;
    let layout = layout(&format!(
        "--classic --rows {side} --cols {side} --mines {mines} --seed 1"
    ));
    let board = layout.replace(['.', 'o'], "0");
    let mut cells = Vec::new();
    for (row, line) in board.lines().enumerate() {
        cells.extend(line.match_indices('0').map(|(col, _)| [row, col]));
    }
    cells.sort_by_cached_key(scrambled);

    let mut replay = format!("Width: {side}\nHeight: {side}\nBoard:\n{board}\nEvents:\n");
    for (second, cell) in cells.into_iter().enumerate() {
        let [y, x] = cell.map(|index| index * CELL_PIXELS);
        for button in ["lc", "lr"] {
            writeln!(replay, "{second}.00 {button} ({x} {y})").expect("a string takes any text");
        }
    }
    let file = scratch().join("scattered.rawvf");
    fs::write(&file, replay).expect("a scratch file");
    file
}

fn scrambled(cell: &[usize; 2]) -> u64 {
    let mut hasher = DefaultHasher::new();
    cell.hash(&mut hasher);
    hasher.finish()
}

fn moves_of(game: &Path) -> f64 {
    let output = ours("info --json").arg(game).output().expect("our binary");
    let info: Value = serde_json::from_slice(&output.stdout).expect("JSON");
    info["left"].as_f64().expect("a count")
}
