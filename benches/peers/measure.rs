//! Runs programs and reports what they cost.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

use wait4::Wait4;

/// A frame of a screen at 60 Hz.
pub const FRAME_MS: f64 = 1000.0 / 60.0;
pub const BINARY: &str = env!("CARGO_BIN_EXE_tui-mines");
pub const SGT_MINES: &str = "/usr/games/sgt-mines";
const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub megabytes: f64,
    pub succeeded: bool,
}

/// A folder of the benchmark's own, which is also the binary's home.
pub fn scratch() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
        let _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir_all(&folder).expect("a scratch folder");
        folder
    });
    &FOLDER
}

/// A call of our binary. `arguments` are split at spaces.
pub fn ours(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(arguments.split_whitespace())
        .env_clear()
        .env("HOME", scratch());
    command
}

/// The text layout that `generate` deals with these options.
pub fn layout(options: &str) -> String {
    let output = ours(&format!("generate {options}"))
        .output()
        .expect("a layout");
    String::from_utf8(output.stdout).expect("text")
}

/// Runs the command to its end. Gives `None` if the program is not installed.
pub fn cost(command: &mut Command) -> Option<Cost> {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let started = Instant::now();
    let usage = command.spawn().ok()?.wait4().ok()?;
    Some(Cost {
        cpu_ms: (usage.rusage.utime + usage.rusage.stime).as_secs_f64() * 1e3,
        wall_ms: started.elapsed().as_secs_f64() * 1e3,
        megabytes: usage.rusage.maxrss as f64 / 1e6,
        succeeded: usage.status.success(),
    })
}

/// The CPU time of a call, or `None` if it fails.
pub fn cpu_ms(command: &mut Command) -> Option<f64> {
    cost(command)
        .filter(|cost| cost.succeeded)
        .map(|cost| cost.cpu_ms)
}

/// The lowest of a few measurements, which is the one that other work has disturbed least.
pub fn lowest(mut measure: impl FnMut() -> f64) -> f64 {
    (0..ROUNDS).map(|_| measure()).fold(f64::MAX, f64::min)
}

pub fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The CPU time in which sgt-mines deals a no-guess Expert board. `None` if it is not installed.
pub fn deal_ms() -> Option<f64> {
    const DEALS: u32 = 400;
    let mut peer = Command::new(SGT_MINES);
    peer.args(["--generate", &DEALS.to_string(), "30x16n99#1"]);
    let each = cpu_ms(&mut peer).map(|total| total / f64::from(DEALS));
    match each {
        Some(each) => println!("An Expert deal of sgt-mines: {each:.2} ms"),
        None => println!("sgt-mines is not installed"),
    }
    each
}

/// A time, and how many of sgt-mines' deals it equals.
pub fn in_deals(ms: f64, deal_ms: Option<f64>) -> String {
    match deal_ms {
        Some(each) => format!("{ms:.2} ms ({:.2} deals)", ms / each),
        None => format!("{ms:.2} ms"),
    }
}

/// The CPU time that a Python script reports of its own calls into ms_toollib.
pub fn toollib_ms(script: &str, files: &[PathBuf]) -> Option<f64> {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let output = Command::new(python)
        .args(["-c", script])
        .args(files)
        .output()
        .ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}

/// Runs the two in turns, and prints the lowest time of each.
pub fn race(
    work: &str,
    peer: &str,
    mut ours: impl FnMut() -> Option<f64>,
    mut theirs: impl FnMut() -> Option<f64>,
) {
    let mut our_times = Vec::new();
    let mut their_times = Vec::new();
    for _ in 0..ROUNDS {
        our_times.extend(ours());
        their_times.extend(theirs());
    }

    let our_best = our_times
        .into_iter()
        .reduce(f64::min)
        .expect("our call succeeds");
    let Some(their_best) = their_times.into_iter().reduce(f64::min) else {
        println!("{work}: {our_best:.3} ms; {peer} is not installed");
        return;
    };
    let speedup = their_best / our_best;
    println!("{work}: {our_best:.3} ms; {peer} {their_best:.3} ms; {speedup:.1} times as fast");
}

/// The files of a public set, whose folder an environment variable names.
pub fn public_files(variable: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    public_files_in(variable, "", is_wanted)
}

/// The same, for a set whose files lie in a subfolder.
pub fn public_files_in(
    variable: &str,
    subfolder: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<PathBuf> {
    let folder = std::env::var_os(variable).map(|set| Path::new(&set).join(subfolder));
    let Some(Ok(entries)) = folder.map(std::fs::read_dir) else {
        println!("skipped some work: {variable} names no folder");
        return Vec::new();
    };
    let mut files: Vec<_> = entries
        .flatten()
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect();
    files.sort();
    files
}

/// Prints the longest time and the most memory that any of the calls takes.
pub fn worst(work: &str, calls: impl IntoIterator<Item = Command>) {
    let costs: Vec<Cost> = calls
        .into_iter()
        .filter_map(|mut call| cost(&mut call))
        .collect();
    let wall_ms = costs.iter().map(|cost| cost.wall_ms).fold(0.0, f64::max);
    let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
    let refused = costs.iter().filter(|cost| !cost.succeeded).count();
    println!(
        "{work}: at most {wall_ms:.0} ms and {megabytes:.0} MB in {} calls, {refused} refused",
        costs.len()
    );
}
