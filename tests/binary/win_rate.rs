//! Guards the solver's win rate against a damaged weight.

use serde_json::json;

use crate::home::{CONFIG, Home};

/// The run is seeded, so its figures are exact. It is long enough for them to move if any one
/// weight is cut by a quarter, but far too short to say which weights are better.
/// Before you renew the figures, measure the change as `src/solver/guess/weights.rs` says.
#[test]
fn a_seeded_expert_run_keeps_its_wins_and_guesses() {
    let home = Home::new();
    home.write(CONFIG, "game.first_reveal = \"safe\"");

    let totals = home.json("simulate --level expert --start 1,1 --seed 1 --count 4000 --json");
    assert_eq!(
        totals,
        json!({"games": 4000, "won": 1693, "guesses": 12176})
    );
}
