//! Runs programs and reports what they cost.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

use wait4::Wait4;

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

/// `arguments` are split at spaces.
pub fn ours(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(arguments.split_whitespace())
        .env_clear()
        .env("HOME", scratch());
    command
}

/// `None` if the program is not installed.
pub fn cost(command: &mut Command) -> Option<Cost> {
    let started = Instant::now();
    let usage = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()?
        .wait4()
        .ok()?;
    Some(Cost {
        cpu_ms: (usage.rusage.utime + usage.rusage.stime).as_secs_f64() * 1e3,
        wall_ms: started.elapsed().as_secs_f64() * 1e3,
        megabytes: usage.rusage.maxrss as f64 / 1e6,
        succeeded: usage.status.success(),
    })
}

/// The CPU time of a call that must succeed.
pub fn cpu_ms(command: &mut Command) -> Option<f64> {
    cost(command)
        .filter(|cost| cost.succeeded)
        .map(|cost| cost.cpu_ms)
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
    let deals = deal_ms.map(|each| format!(" ({:.2} deals)", ms / each));
    format!("{ms:.2} ms{}", deals.unwrap_or_default())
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
    let rounds: Vec<_> = (0..ROUNDS).map(|_| (ours(), theirs())).collect();
    let our_best = rounds
        .iter()
        .filter_map(|round| round.0)
        .reduce(f64::min)
        .expect("our call succeeds");
    match rounds.iter().filter_map(|round| round.1).reduce(f64::min) {
        Some(best) => println!(
            "{work}: {our_best:.3} ms; {peer} {best:.3} ms; {:.1} times as fast",
            best / our_best
        ),
        None => println!("{work}: {our_best:.3} ms; {peer} is not installed"),
    }
}

/// The files of a public set, whose folder an environment variable names.
pub fn public_files(variable: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let Some(entries) =
        std::env::var_os(variable).and_then(|folder| std::fs::read_dir(folder).ok())
    else {
        println!("skipped some work: {variable} names no folder");
        return Vec::new();
    };
    let wanted = entries
        .flatten()
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let mut files: Vec<_> = wanted.map(|entry| entry.path()).collect();
    files.sort();
    files
}

/// Prints the longest time and the most memory that any of the calls takes.
pub fn worst(work: &str, calls: impl Iterator<Item = Command>) {
    let costs: Vec<Cost> = calls.filter_map(|mut call| cost(&mut call)).collect();
    let most = |figure: fn(&Cost) -> f64| costs.iter().map(figure).fold(0.0, f64::max);
    let refused = costs.iter().filter(|cost| !cost.succeeded).count();
    println!(
        "{work}: at most {:.0} ms and {:.0} MB in {} calls, {refused} refused",
        most(|cost| cost.wall_ms),
        most(|cost| cost.megabytes),
        costs.len()
    );
}
