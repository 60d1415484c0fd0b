//! How long the moves of a no-luck Expert game wait, beside a frame and beside classic moves.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::measure::{BINARY, ours, scratch};
use crate::pty::{Session, compare};

const FRAME_MS: f64 = 1000.0 / 60.0;
const GAMES: u64 = 8;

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
    fs::create_dir_all(&home).expect("a scratch folder");
    let program = format!("{BINARY} --level expert --kind {kind} --seed {seed}");
    let mut session = Session::start(&program, &home);
    session.press(" ");

    while let Some(hint) = safest_cell(&home) {
        session.press(&format!("g{} {}\r", hint["cell"][0], hint["cell"][1]));
        let ms = session.press(" ").ms;
        if hint["risk"] == 0.0 {
            waits.safe.push(ms);
        } else {
            waits.guesses.push(ms);
        }
    }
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
