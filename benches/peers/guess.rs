//! The CPU of a simulated game beside sgt-mines' deals, and the worst cases of the best move.

use std::path::PathBuf;

use crate::measure::{cpu_ms, deal_ms, in_deals, ours, public_files, scratch, worst};
use crate::solver::{CROWDED, hard_positions};

const GAMES: u32 = 3000;

pub fn guess() {
    let deal_ms = deal_ms();
    for (rule, start) in [("safe", "1,1"), ("opening", "4,4")] {
        let config = scratch().join(format!("{rule}.toml"));
        std::fs::write(&config, format!("game.first_reveal = \"{rule}\"")).expect("a scratch file");
        let mut simulate = ours(&format!(
            "simulate --level expert --start {start} --seed 1 --count {GAMES}"
        ));
        let game = cpu_ms(simulate.arg("--config").arg(config)).expect("our call succeeds");
        let game = in_deals(game / f64::from(GAMES), deal_ms);
        println!("An Expert game, first reveal {rule} at {start}: {game}");
    }
    let best = |file: PathBuf| {
        let mut command = ours("analyze --json --best");
        command.arg(file);
        command
    };
    let public = public_files("TUI_MINES_POSITIONS", |name| {
        name.ends_with(".mine") && !name.starts_with("impossible-")
    });
    if !public.is_empty() {
        worst("The reference positions", public.into_iter().map(best));
    }
    // With fewer clues no cell is safe, and the look-ahead has to run.
    let sparse = [(4, 4), (8, 8), (20, 20)];
    worst(
        "Positions up to 255x255",
        hard_positions(&[&CROWDED[..], &sparse].concat()).map(best),
    );
}
