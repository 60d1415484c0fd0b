//! `info` on real replays, beside ms_toollib.

use crate::measure::{cpu_ms, ours, public_files, race, toollib_ms};

pub fn replays() {
    let samples = public_files("TUI_MINES_SAMPLES", |name| {
        [".avf", ".rmv", ".evf"]
            .iter()
            .any(|end| name.ends_with(end))
    });
    if samples.is_empty() {
        return;
    }
    let info =
        |copies| cpu_ms(ours("info --json").args(std::iter::repeat_n(&samples, copies).flatten()));
    race(
        &format!("{} replays", samples.len()),
        "ms_toollib",
        || info(1),
        || toollib_ms(include_str!("toollib_info.py"), &samples),
    );
    for copies in [100, 1000] {
        println!(
            "{} replays: {:.0} ms",
            copies * samples.len(),
            info(copies).expect("our call succeeds")
        );
    }
}
