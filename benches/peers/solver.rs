//! No-guess dealing beside sgt-mines, odds beside ms_toollib, and the worst cases of both.

use std::path::PathBuf;
use std::process::Command;

use crate::measure::{SGT_MINES, cpu_ms, ours, public_files, race, scratch, toollib_ms, worst};

/// The rows and columns between clues that make a position hardest to count.
pub const CROWDED: [(usize, usize); 6] = [(2, 2), (2, 3), (3, 3), (4, 1), (255, 1), (5, 2)];

pub fn dealing() {
    for (rows, cols, mines, count) in [(16, 30, 99, 500), (16, 30, 170, 60), (100, 100, 2000, 20)] {
        let each = |total: f64| total / f64::from(count);
        let arguments = format!(
            "generate --no-guess --rows {rows} --cols {cols} --mines {mines} --seed 1 --count {count}"
        );
        let mut peer = Command::new(SGT_MINES);
        peer.args([
            "--generate",
            &count.to_string(),
            &format!("{cols}x{rows}n{mines}#1"),
        ]);
        race(
            &format!("No-guess {rows}x{cols}, {mines} mines"),
            "sgt-mines",
            || cpu_ms(&mut ours(&arguments)).map(each),
            || cpu_ms(&mut peer).map(each),
        );
    }
    let sizes = [(255, 255), (255, 2), (100, 100), (16, 30), (5, 5)];
    let deals = sizes.into_iter().flat_map(|(rows, cols)| {
        [1, 10, 20, 25, 30, 35, 45, 60, 90].map(|percent| {
            let mines = (rows * cols * percent / 100).max(1);
            ours(&format!(
                "generate --no-guess --rows {rows} --cols {cols} --mines {mines} --seed 1"
            ))
        })
    });
    worst("Deals up to 255x255, 1% to 90% mines", deals);
}

pub fn odds() {
    let positions = |prefix| {
        public_files("TUI_MINES_POSITIONS", |name| {
            name.starts_with(prefix) && name.ends_with(".mine")
        })
    };
    let analyze = |options: &str, files: &[PathBuf]| {
        let mut command = ours(&format!("analyze --json {options}"));
        command.args(files);
        command
    };
    let expert = positions("expert-");
    if !expert.is_empty() {
        let peer = || toollib_ms(include_str!("toollib_odds.py"), &expert);
        race(
            &format!("{} Expert positions", expert.len()),
            "ms_toollib",
            || cpu_ms(&mut analyze("", &expert)),
            peer,
        );
        worst(
            "Lattice positions",
            positions("lattice-")
                .into_iter()
                .map(|file| analyze("", &[file])),
        );
    }
    let hard = hard_positions(&CROWDED);
    worst(
        "Positions up to 255x255, with a hint",
        hard.map(|file| analyze("--hint", &[file])),
    );
}

/// Positions of three sizes and three densities, for each spacing of the clues.
pub fn hard_positions(spacings: &[(usize, usize)]) -> impl Iterator<Item = PathBuf> {
    let shapes = [30, 100, 255]
        .into_iter()
        .flat_map(|side| [12, 20, 35].map(|percent| (side, percent)));
    shapes.flat_map(move |(side, percent)| {
        spacings
            .iter()
            .map(move |&every| hard_position(side, percent, every))
    })
}

/// A board with a clue wherever a cell is safe, in every so many rows and columns, and no zeros.
fn hard_position(side: usize, percent: usize, (down, across): (usize, usize)) -> PathBuf {
    let mines = side * side * percent / 100;
    let layout = ours(&format!(
        "generate --rows {side} --cols {side} --mines {mines} --seed 1"
    ))
    .output()
    .expect("a layout")
    .stdout;
    let is_mine =
        |row: usize, col: usize| row < side && col < side && layout[row * (side + 1) + col] == b'*';
    let cell = |row: usize, col: usize| {
        let around = (row.saturating_sub(1)..=row + 1)
            .flat_map(|row| (col.saturating_sub(1)..=col + 1).map(move |col| (row, col)));
        match around.filter(|&(row, col)| is_mine(row, col)).count() {
            number @ 1..
                if row.is_multiple_of(down) && col.is_multiple_of(across) && !is_mine(row, col) =>
            {
                char::from(b'0' + number as u8)
            }
            _ => 'H',
        }
    };
    let rows: String = (0..side)
        .flat_map(|row| (0..side).map(move |col| cell(row, col)).chain(['\n']))
        .collect();
    let file = scratch().join(format!("{side}-{percent}-{down}x{across}.mine"));
    std::fs::write(&file, format!("{side}x{side}x{mines}\n{rows}")).expect("a scratch file");
    file
}
