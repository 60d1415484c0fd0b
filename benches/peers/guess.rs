//! The CPU of a simulated game beside sgt-mines' deals, and the worst cases of the best move.

use crate::measure::{cpu_ms, deal_ms, in_deals, ours, public_files, scratch, worst};
use crate::positions::{CROWDED, SPARSE, analyze_each, hard_positions};

const GAMES: u32 = 3000;

pub fn guess() {
    simulated_games();
    worst_best_moves();
}

fn simulated_games() {
    let deal_ms = deal_ms();
    for (rule, start) in [("safe", "1,1"), ("opening", "4,4")] {
        let config = scratch().join(format!("{rule}.toml"));
        std::fs::write(&config, format!("game.first_reveal = \"{rule}\"")).expect("a scratch file");
        let mut simulate = ours(&format!(
            "simulate --level expert --start {start} --seed 1 --count {GAMES}"
        ));
        simulate.arg("--config").arg(config);

        let total_ms = cpu_ms(&mut simulate).expect("our call succeeds");
        let each = in_deals(total_ms / f64::from(GAMES), deal_ms);
        println!("An Expert game, first reveal {rule} at {start}: {each}");
    }
}

fn worst_best_moves() {
    let public = public_files("TUI_MINES_POSITIONS", |name| {
        name.ends_with(".mine") && !name.starts_with("impossible-")
    });
    if !public.is_empty() {
        worst("The reference positions", analyze_each("--best", &public));
    }

    let hard = hard_positions(&[&CROWDED[..], &SPARSE].concat());
    worst("Positions up to 255x255", analyze_each("--best", &hard));
}
