//! Dealing beside sgt-mines, odds beside ms_toollib, and the worst cases of both.

use std::path::PathBuf;
use std::process::Command;

use crate::measure::{
    SGT_MINES, cpu_ms, deal_ms, in_deals, lowest, ours, public_files, race, toollib_ms, worst,
};
use crate::positions::{CROWDED, analyze_each, hard_positions};

pub fn dealing() {
    deals_beside_sgt_mines();
    graded_deals();
    for kind in ["no-guess", "gentle", "tricky", "evil"] {
        worst_deals(kind);
    }
}

fn deals_beside_sgt_mines() {
    for (rows, cols, mines, count) in [(16, 30, 99, 500), (16, 30, 170, 60), (100, 100, 2000, 20)] {
        let mut our_call = ours(&format!(
            "generate --no-guess --rows {rows} --cols {cols} --mines {mines} --seed 1 --count {count}"
        ));
        let mut their_call = Command::new(SGT_MINES);
        their_call.args(["--generate", &count.to_string()]);
        their_call.arg(format!("{cols}x{rows}n{mines}#1"));

        let per_deal = |total: f64| total / f64::from(count);
        race(
            &format!("No-guess {rows}x{cols}, {mines} mines"),
            "sgt-mines",
            || cpu_ms(&mut our_call).map(per_deal),
            || cpu_ms(&mut their_call).map(per_deal),
        );
    }
}

fn graded_deals() {
    const BOARDS: u32 = 200;
    let deal = deal_ms();
    for kind in ["gentle", "tricky", "evil"] {
        for level in ["easy", "normal", "hard", "expert"] {
            let mut call = ours(&format!(
                "generate --kind {kind} --level {level} --seed 1 --count {BOARDS}"
            ));
            let total = lowest(|| cpu_ms(&mut call).expect("the boards"));
            let each = total / f64::from(BOARDS);
            println!("A board, {kind} {level}: {}", in_deals(each, deal));
        }
    }
}

fn worst_deals(kind: &str) {
    let mut calls = Vec::new();
    for (rows, cols) in [(255, 255), (255, 2), (100, 100), (16, 30), (5, 5)] {
        for percent in [1, 10, 20, 25, 30, 35, 45, 60, 90] {
            let mines = (rows * cols * percent / 100).max(1);
            calls.push(ours(&format!(
                "generate --kind {kind} --rows {rows} --cols {cols} --mines {mines} --seed 1"
            )));
        }
    }
    let work = format!("Deals up to 255x255, 1% to 90% mines, {kind}");
    worst(&work, calls);
}

pub fn odds() {
    let expert = public_positions("expert-");
    if !expert.is_empty() {
        race(
            &format!("{} Expert positions", expert.len()),
            "ms_toollib",
            || cpu_ms(ours("analyze --json").args(&expert)),
            || toollib_ms(include_str!("toollib_odds.py"), &expert),
        );
        let lattices = public_positions("lattice-");
        worst("Lattice positions", analyze_each("", &lattices));
    }

    let hard = hard_positions(&CROWDED);
    worst(
        "Positions up to 255x255, with a hint",
        analyze_each("--hint", &hard),
    );
}

fn public_positions(prefix: &str) -> Vec<PathBuf> {
    public_files("TUI_MINES_POSITIONS", |name| {
        name.starts_with(prefix) && name.ends_with(".mine")
    })
}
