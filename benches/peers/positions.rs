//! Makes the positions that cost the solver most.

use std::path::PathBuf;
use std::process::Command;

use crate::measure::{layout, ours, scratch};

/// A position has clues only in every so many rows and columns.
#[derive(Clone, Copy)]
pub struct Spacing {
    rows: usize,
    cols: usize,
}

/// These spacings make a position hardest to count.
pub const CROWDED: [Spacing; 6] = [
    Spacing { rows: 2, cols: 2 },
    Spacing { rows: 2, cols: 3 },
    Spacing { rows: 3, cols: 3 },
    Spacing { rows: 4, cols: 1 },
    Spacing { rows: 255, cols: 1 },
    Spacing { rows: 5, cols: 2 },
];

/// With so few clues no cell is safe, and the look-ahead has to run.
pub const SPARSE: [Spacing; 3] = [
    Spacing { rows: 4, cols: 4 },
    Spacing { rows: 8, cols: 8 },
    Spacing { rows: 20, cols: 20 },
];

/// A call of `analyze` for each file.
pub fn analyze_each(options: &str, files: &[PathBuf]) -> Vec<Command> {
    let mut calls = Vec::new();
    for file in files {
        let mut call = ours(&format!("analyze --json {options}"));
        call.arg(file);
        calls.push(call);
    }
    calls
}

/// Writes positions of three sizes and three densities, for each spacing of the clues.
pub fn hard_positions(spacings: &[Spacing]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for side in [30, 100, 255] {
        for percent in [12, 20, 35] {
            for &spacing in spacings {
                files.push(hard_position(side, percent, spacing));
            }
        }
    }
    files
}

/// Writes a square position in which only the clues at the spacing are open.
fn hard_position(side: usize, percent: usize, spacing: Spacing) -> PathBuf {
    let mines = side * side * percent / 100;
    let layout = layout(&format!(
        "--rows {side} --cols {side} --mines {mines} --seed 1"
    ));
    let grid: Vec<&[u8]> = layout.lines().map(str::as_bytes).collect();

    let mut text = format!("{side}x{side}x{mines}\n");
    for row in 0..side {
        for col in 0..side {
            let is_on_spacing =
                row.is_multiple_of(spacing.rows) && col.is_multiple_of(spacing.cols);
            match clue(&grid, row, col) {
                Some(digit) if is_on_spacing => text.push(digit),
                _ => text.push('H'),
            }
        }
        text.push('\n');
    }

    let name = format!("{side}-{percent}-{}x{}.mine", spacing.rows, spacing.cols);
    let file = scratch().join(name);
    std::fs::write(&file, text).expect("a scratch file");
    file
}

/// The digit of a safe cell that has a mine beside it.
fn clue(grid: &[&[u8]], row: usize, col: usize) -> Option<char> {
    if is_mine(grid, row, col) {
        return None;
    }
    let mut number = 0;
    for near_row in row.saturating_sub(1)..=row + 1 {
        for near_col in col.saturating_sub(1)..=col + 1 {
            number += u8::from(is_mine(grid, near_row, near_col));
        }
    }
    (number > 0).then(|| char::from(b'0' + number))
}

fn is_mine(grid: &[&[u8]], row: usize, col: usize) -> bool {
    grid.get(row).and_then(|line| line.get(col)) == Some(&b'*')
}
