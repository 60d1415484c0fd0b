//! `info` on real replays, beside ms_toollib.

use std::path::PathBuf;

use crate::measure::{cpu_ms, ours, public_files, race, toollib_ms};

const EXTENSIONS: [&str; 3] = [".avf", ".rmv", ".evf"];

pub fn replays() {
    let is_replay = |name: &str| EXTENSIONS.iter().any(|end| name.ends_with(end));
    let samples = public_files("TUI_MINES_SAMPLES", is_replay);
    if samples.is_empty() {
        return;
    }

    race(
        &format!("{} replays", samples.len()),
        "ms_toollib",
        || info_ms(&samples, 1),
        || toollib_ms(include_str!("toollib_info.py"), &samples),
    );
    for copies in [100, 1000] {
        let ms = info_ms(&samples, copies).expect("our call succeeds");
        println!("{} replays: {ms:.0} ms", copies * samples.len());
    }
}

/// The CPU time of one call that names each file `copies` times.
fn info_ms(files: &[PathBuf], copies: usize) -> Option<f64> {
    let mut call = ours("info --json");
    for _ in 0..copies {
        call.args(files);
    }
    cpu_ms(&mut call)
}
