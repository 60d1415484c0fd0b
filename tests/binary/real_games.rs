//! The coach on a strong player's real wins.
//!
//! `TUI_MINES_GAMES` names a folder with the games in `replays`, and with each one's date, ZiNi and
//! guessed 50/50s in `expected.json`.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::{Map, Value};

use crate::home::Home;

#[test]
#[ignore = "needs TUI_MINES_GAMES"]
fn real_wins_have_their_dates_zini_fair_fifty_fifties_and_all_their_time() {
    let folder = PathBuf::from(env::var_os("TUI_MINES_GAMES").expect("TUI_MINES_GAMES"));
    let text = fs::read_to_string(folder.join("expected.json")).unwrap();
    let games: Map<String, Value> = serde_json::from_str(&text).unwrap();
    let home = Home::new();
    let mut fifty_fifties = 0;

    for (name, expected) in &games {
        let file = folder.join("replays").join(name);
        let info = home.json(&format!("info --review --json {}", file.display()));
        assert_eq!(info["outcome"], "won", "{name}");
        assert_eq!(info["date"], expected["date"], "{name}");
        assert_eq!(info["zini"], expected["zini"], "{name}");

        let times = info["time_by_logic"].as_object().unwrap().values();
        let total: u64 = times.map(|time| time.as_u64().unwrap()).sum();
        assert_eq!(info["time_ms"], total, "{name}");

        let guesses = info["guesses"].as_array().unwrap();
        for cell in expected["fifty_fifties"].as_array().unwrap() {
            let guess = guesses.iter().find(|guess| guess["cell"] == *cell).unwrap();
            assert_eq!(guess["cause"], "bad_luck", "{name} at {cell}");
            fifty_fifties += 1;
        }
    }
    assert!(fifty_fifties > 0);
}
