//! False starts and dates in `stats`.

use serde_json::Value;

use crate::coach::replay;
use crate::home::{Home, assert_contains};

/// The start solves one of its ten 3BV.
const BOARD: &str = "...\n...\n*.*\n...\n.*.\n...";

fn win() -> String {
    let mut clicks = vec![(1, 1), (3, 2), (4, 1), (4, 2), (4, 3), (5, 1), (5, 3)];
    clicks.extend([(6, 1), (6, 2), (6, 3)]);
    replay(BOARD, &clicks)
}

fn total(losses: &Value) -> u64 {
    let counts = losses.as_object().unwrap().values();
    counts.filter_map(Value::as_u64).sum()
}

#[test]
fn an_hour_of_restarts_stays_in_the_games_but_is_not_coached() {
    let home = Home::new();
    for number in 0..304 {
        let game = match number % 76 {
            0 => win(),
            _ => replay(BOARD, &[(1, 1), (5, 2)]),
        };
        home.write(&format!("games/{number:03}.rawvf"), game);
    }

    let stats = home.json("stats games --review --json");
    let level = &stats["levels"][0];
    assert_eq!(stats["games"].as_array().unwrap().len(), 304);
    assert_eq!(stats["games"][0].get("date"), Some(&Value::Null));
    assert_eq!(level["played"], 304);
    assert_eq!(level["false_starts"], 300);
    assert_eq!(total(&level["losses"]), 99);
    assert_eq!(level["coached"]["games"], 4);
    assert_eq!(total(&level["coached"]["losses"]), 0);

    let text = home.output("stats games --review");
    assert_contains(&text, "no loss in your last 4 games");
    assert_contains(&text, "300 false starts are left out");
    assert_contains(&text, "What slows me down?");
}

#[test]
fn the_latest_game_is_found_by_date_only_if_every_game_has_one() {
    let home = Home::new();
    let game = include_str!("../fixtures/v1/data/history/won.game");
    home.write("games/b/20240302-120000-00c0de.game", game);
    home.write("games/c/20240301-120000-00c0de.game", game);

    let stats = home.json("stats games --json");
    assert_eq!(stats["games"][0]["date"], "2024-03-02");
    assert_eq!(stats["games"][1]["date"], "2024-03-01");
    assert_contains(&home.output("stats games"), "Latest games\n  games/b/");

    home.write("games/a.rawvf", win());
    assert_contains(&home.output("stats games"), "Latest games\n  games/c/");
}

#[test]
fn a_stray_right_click_leaves_a_best_time_without_flags() {
    // The first of these clicks is on an open zero, and the second on a mine.
    for (click, flags) in [("1 1 (8 8)", "no flags"), ("1 3 (8 40)", "with flags")] {
        let home = Home::new();
        let right_click = format!("\n0.50 rc {click}\n0.50 rr {click}\n1.00 lc");
        home.write("win.rawvf", win().replace("\n1.00 lc", &right_click));

        assert_eq!(home.json("info win.rawvf --json")["right"], 1);
        assert_contains(&home.output("stats win.rawvf"), flags);
    }
}
