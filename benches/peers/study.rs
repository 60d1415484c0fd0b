//! The answers to an edit of an Expert position, against a frame of the screen.
//!
//! Each time is that of a whole call of `analyze`, so it includes starting the program and reading.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::measure::{FRAME_MS, cost, highest, layout, lowest, median, ours, scratch};

const GAMES: u32 = 8;
const ROWS: usize = 16;
const COLS: usize = 30;
const COVERED: u8 = b'H';

/// A row and a column, counted from 0.
type Cell = (usize, usize);

/// One position of a game, as files.
struct Edit {
    right: PathBuf,
    /// The same with one number too high, which mostly makes it impossible.
    mistyped: PathBuf,
    /// The cell that was opened next.
    next: Cell,
}

pub fn answers() {
    let edits: Vec<Edit> = (1..=GAMES).flat_map(edits_of_game).collect();
    println!("{} positions of {GAMES} Expert games", edits.len());

    report("Odds", &edits, |edit| analyze_ms("", &edit.right));
    report("Odds of a crop", &edits, |edit| {
        analyze_ms("--cut all", &edit.right)
    });
    report("A mistyped number", &edits, |edit| {
        analyze_ms("", &edit.mistyped)
    });
    report("Later, the best move", &edits, |edit| {
        analyze_ms("--best", &edit.right)
    });
    report("Later, that and one cell", &edits, |edit| {
        let (row, col) = edit.next;
        analyze_ms(&format!("--cell {},{}", row + 1, col + 1), &edit.right)
    });
}

fn report(work: &str, edits: &[Edit], time: impl Fn(&Edit) -> f64) {
    let times: Vec<f64> = edits.iter().map(time).collect();
    let longest = highest(&times);
    let usual = median(times);
    println!(
        "{work}: median {usual:.2} ms ({:.2} frames), at most {longest:.2} ms ({:.2} frames)",
        usual / FRAME_MS,
        longest / FRAME_MS
    );
}

fn analyze_ms(options: &str, file: &Path) -> f64 {
    let mut call = ours(&format!("analyze --json {options}"));
    call.arg(file);
    lowest(|| cost(&mut call).expect("our binary").cpu_ms)
}

/// Plays a game to its end. Each round opens every safe cell or, if there is none, a lucky guess.
fn edits_of_game(seed: u32) -> Vec<Edit> {
    let layout = layout(&format!("--classic --level expert --seed {seed}"));
    let mines: Vec<&[u8]> = layout.lines().map(str::as_bytes).collect();
    let mut shown = [[COVERED; COLS]; ROWS];
    let mut latest = (ROWS / 2 - 1, COLS / 2 - 1);
    shown[latest.0][latest.1] = digit(&mines, latest);

    let mut edits = Vec::new();
    loop {
        let name = format!("study-{seed}-{}", edits.len());
        let right = write(&name, &shown);
        let mut mistyped = shown;
        mistyped[latest.0][latest.1] = b'8'.min(shown[latest.0][latest.1] + 1);

        let cells = cells_to_open(&right, &mines);
        let Some(&next) = cells.first() else {
            return edits;
        };
        edits.push(Edit {
            right,
            mistyped: write(&format!("{name}-mistyped"), &mistyped),
            next,
        });
        for (row, col) in cells {
            shown[row][col] = digit(&mines, (row, col));
        }
        latest = next;
    }
}

fn cells_to_open(position: &Path, mines: &[&[u8]]) -> Vec<Cell> {
    let mut call = ours("analyze --json");
    let output = call.arg(position).output().expect("our binary");
    let answer: Value = serde_json::from_slice(&output.stdout).expect("the odds");

    let mut candidates: Vec<(f64, Cell)> = Vec::new();
    for cell in every_cell().filter(|&cell| !is_mine(mines, cell)) {
        if let Some(risk) = answer["probabilities"][cell.0][cell.1].as_f64() {
            candidates.push((risk, cell));
        }
    }
    candidates.sort_by(|one, other| one.0.total_cmp(&other.0));
    let safe_cells = candidates.partition_point(|&(risk, _)| risk == 0.0);
    candidates.truncate(safe_cells.max(1));
    candidates.into_iter().map(|(_, cell)| cell).collect()
}

fn every_cell() -> impl Iterator<Item = Cell> {
    (0..ROWS).flat_map(|row| (0..COLS).map(move |col| (row, col)))
}

fn is_mine(mines: &[&[u8]], (row, col): Cell) -> bool {
    mines[row][col] == b'*'
}

fn digit(mines: &[&[u8]], (row, col): Cell) -> u8 {
    let around = every_cell().filter(|near| near.0.abs_diff(row) <= 1 && near.1.abs_diff(col) <= 1);
    b'0' + around.filter(|&near| is_mine(mines, near)).count() as u8
}

fn write(name: &str, shown: &[[u8; COLS]; ROWS]) -> PathBuf {
    let mut text = format!("{COLS}x{ROWS}x99\n").into_bytes();
    for row in shown {
        text.extend(row);
        text.push(b'\n');
    }
    let file = scratch().join(format!("{name}.mine"));
    std::fs::write(&file, text).expect("a scratch file");
    file
}
