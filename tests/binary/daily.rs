//! The daily board across runs, and in the histories of earlier versions.

use std::fs;

use serde_json::{Value, json};

use crate::home::{DATA, FIXTURES, Home, assert_contains};
use crate::pty::Pty;

const SECONDS_PER_DAY: i64 = 86_400;

/// A history with a ranked win, and these daily games of 2024:
///
/// - 27 February: a loss at the first reveal, then a win.
/// - 28 February: a win begun after midnight.
/// - 1 March: a win with a hint.
/// - 2 March: two losses.
fn with_old_games() -> Home {
    let home = Home::new();
    for entry in fs::read_dir(format!("{FIXTURES}/v2/data/history")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        home.copy_frozen_data("v2", &format!("history/{name}"));
    }
    home
}

fn daily(home: &Home) -> Value {
    home.json("stats --json")["daily"].take()
}

fn today() -> i64 {
    jiff::Timestamp::now().as_second() / SECONDS_PER_DAY
}

#[test]
fn old_daily_games_count_whatever_derived_files_lie_beside_them() {
    for (version, index, bests) in [("v1", "index-1", "bests-1"), ("v2", "index-2", "bests-2")] {
        let home = with_old_games();
        home.copy_frozen_data(version, index);
        home.copy_frozen_data(version, bests);

        let expected = json!({"played": 4, "won": 2, "streak": 0, "best_streak": 2});
        assert_eq!(daily(&home), expected);

        let text = home.output("stats");
        assert_contains(
            &text,
            "Daily board: played 4, won 2, streak 0, best streak 2",
        );
        let daily_games = text.lines().filter(|line| line.ends_with("Daily"));
        assert_eq!(daily_games.count(), 6);
    }
}

#[test]
fn a_game_that_the_first_release_adds_later_counts() {
    let home = with_old_games();
    let name = "history/20240229-000500-00c0de.game";
    fs::remove_file(home.path(&format!("{DATA}/{name}"))).unwrap();
    assert_eq!(daily(&home)["won"], 1);

    home.copy_frozen_data("v2", name);
    assert_eq!(daily(&home)["best_streak"], 2);
}

#[test]
fn the_daily_option_goes_on_with_the_stored_try() {
    let home = Home::new();
    let first_day = today();
    let mut first = Pty::play(&home, "--daily");
    first.sees("first try counts");
    first.send("k \tf").sees("Mines 39").quit();

    let mut second = Pty::play(&home, "--daily");
    let screen = second.sees("q quit").screen().contents();

    // If midnight has passed between the runs, the second one has a new board.
    if today() == first_day {
        assert_contains(&screen, "Mines 39");
    }
    second.quit();
}
