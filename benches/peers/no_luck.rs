//! How long the moves of a no-luck Expert game wait, beside a frame and beside classic moves.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use crate::measure::{BINARY, FRAME_MS, ours, scratch};
use crate::pty::{Session, compare};

const GAMES: u64 = 2;
/// A ruling may come in a frame of its own. A shorter wait for that would hide a slow move.
const QUIET: Duration = Duration::from_millis(35);

/// The time from each reveal's key to the end of its frame.
#[derive(Default)]
struct Waits {
    safe: Vec<f64>,
    guesses: Vec<f64>,
}

pub fn moves() {
    let mut no_luck = Waits::default();
    let mut classic = Waits::default();
    for seed in 1..=GAMES {
        play("no-luck", seed, &mut no_luck);
        play("classic", seed, &mut classic);
    }

    println!(
        "{} safe moves and {} forced guesses",
        no_luck.safe.len(),
        no_luck.guesses.len()
    );
    let safe = percentile(&no_luck.safe, 50);
    let classic_safe = percentile(&classic.safe, 50);
    compare("A safe move", safe, "in a classic game", classic_safe);
    let guess = percentile(&no_luck.guesses, 50);
    compare("A forced guess", guess, "a frame", FRAME_MS);
    let slowest = percentile(&no_luck.safe, 100).max(percentile(&no_luck.guesses, 100));
    compare("The slowest move", slowest, "a frame", FRAME_MS);
}

/// Opens the safest cell until the game ends.
fn play(kind: &str, seed: u64, waits: &mut Waits) {
    let home = scratch().join(format!("{kind}-{seed}"));
    hide_clock(&home);
    let program = format!("{BINARY} --level expert --kind {kind} --seed {seed}");
    let mut session = Session::start(&program, &home);
    session.press(" ");

    let mut next = safest_cell(&home);
    while let Some(hint) = next {
        session.press(&format!("g{} {}\r", hint["cell"][0], hint["cell"][1]));
        let ms = session.frame(" ", QUIET).ms;
        next = safest_cell(&home);
        // The frames of the last move run on into the celebration or the verdict.
        if next.is_none() {
            break;
        }
        if hint["risk"] == 0.0 {
            waits.safe.push(ms);
        } else {
            waits.guesses.push(ms);
        }
    }
}

/// A tick of the clock just after a move would be timed as part of it.
fn hide_clock(home: &Path) {
    let folder = home.join(".config/tui-mines");
    fs::create_dir_all(&folder).expect("a scratch folder");
    fs::write(folder.join("config.toml"), "[game]\nshow_clock = false\n").expect("a config");
}

/// The hint for the game that is being played. `None` once it has ended.
fn safest_cell(home: &Path) -> Option<Value> {
    let playing = home.join(".local/share/tui-mines/playing");
    let game = fs::read_dir(playing).ok()?.flatten().next()?.path();
    let position = home.join("now.mine");
    ours("export --force")
        .arg(game)
        .arg(&position)
        .output()
        .ok()?;
    let output = ours("analyze --hint --json").arg(position).output().ok()?;
    let mut analysis: Value = serde_json::from_slice(&output.stdout).ok()?;
    let hint = analysis["hint"].take();
    hint.is_object().then_some(hint)
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) * percent / 100]
}
