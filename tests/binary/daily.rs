//! The daily board across runs, and in histories that the first release wrote.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::home::{DATA, Home};
use crate::pty::Pty;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn copy(fixture: &str, name: &str, home: &Home) {
    let bytes = fs::read(Path::new(FIXTURES).join(fixture).join("data").join(name)).unwrap();
    home.write(&format!("{DATA}/{name}"), bytes);
}

/// A ranked win, and these daily games of 2024. 27 February: a loss at the first reveal, then a
/// win. 28 February: a win begun after midnight. 1 March: a win with a hint. 2 March: two losses.
fn with_old_games() -> Home {
    let home = Home::new();
    for file in fs::read_dir(format!("{FIXTURES}/v2/data/history")).unwrap() {
        copy(
            "v2",
            &format!("history/{}", file.unwrap().file_name().to_str().unwrap()),
            &home,
        );
    }
    home
}

fn daily(home: &Home) -> Value {
    home.json("stats --json")["daily"].take()
}

#[test]
fn old_daily_games_count_whatever_derived_files_lie_beside_them() {
    for (fixture, names) in [
        ("v1", ["index-1", "bests-1"]),
        ("v2", ["index-2", "bests-2"]),
    ] {
        let home = with_old_games();
        names
            .into_iter()
            .for_each(|name| copy(fixture, name, &home));
        assert_eq!(
            daily(&home),
            json!({"played": 4, "won": 2, "streak": 0, "best_streak": 2})
        );
        let text = home.output("stats");
        assert!(
            text.contains("Daily board: played 4, won 2, streak 0, best streak 2"),
            "{text}"
        );
        assert_eq!(
            text.lines().filter(|line| line.ends_with("Daily")).count(),
            6
        );
    }
}

#[test]
fn a_game_that_the_first_release_adds_later_counts() {
    let (home, name) = (with_old_games(), "history/20240229-000500-00c0de.game");
    fs::remove_file(home.path(&format!("{DATA}/{name}"))).unwrap();
    assert_eq!(daily(&home)["won"], 1);
    copy("v2", name, &home);
    assert_eq!(daily(&home)["best_streak"], 2);
}

#[test]
fn the_daily_option_goes_on_with_the_stored_try() {
    let (home, day) = (Home::new(), || jiff::Timestamp::now().as_second() / 86_400);
    let first_day = day();
    Pty::play(&home, "--daily")
        .sees("first try counts")
        .send("k \tf")
        .sees("Mines 39")
        .quit();
    let mut second = Pty::play(&home, "--daily");
    let screen = second.sees("q quit").screen().contents();
    assert!(
        screen.contains("Mines 39") || day() != first_day,
        "{screen}"
    );
    second.quit();
}
