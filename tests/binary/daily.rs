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

/// Makes the first reveal of the daily board, and quits.
fn begin_and_quit(pty: &mut Pty) {
    pty.send(" \tf").sees("Mines 39").quit();
}

#[test]
fn a_try_begun_after_another_instances_is_stored_as_practice() {
    let home = Home::new();
    let first_day = today();
    let mut late = Pty::play(&home, "--daily");
    late.sees("first try counts");
    let mut first = Pty::play(&home, "--daily");
    first.sees("first try counts");
    // If midnight has passed between the starts, the two have different boards.
    if today() != first_day {
        return;
    }
    begin_and_quit(&mut first);

    late.send(" ").sees("Daily practice").quit();

    let mut origins = Vec::new();
    for entry in fs::read_dir(home.path(DATA).join("playing")).unwrap() {
        let file = fs::read_to_string(entry.unwrap().path()).unwrap();
        let board_line = file.lines().nth(1).unwrap();
        origins.push(board_line.split(' ').nth(4).unwrap().to_owned());
    }
    origins.sort();
    assert_eq!(origins, ["daily", "retry"]);
}

#[test]
fn practice_after_the_clock_was_set_back_does_not_replace_the_first_try() {
    let home = Home::new();
    begin_and_quit(Pty::play(&home, "--daily").sees("first try counts"));
    // A first try that is dated in the future is what a clock that was set back leaves.
    let playing = home.path(DATA).join("playing");
    let file = fs::read_dir(&playing).unwrap().next().unwrap().unwrap();
    let date = file.file_name().into_string().unwrap()[..8].to_owned();
    let first_try = playing.join(format!("{date}-235959-00c0de.game"));
    fs::rename(file.path(), first_try).unwrap();

    let mut pty = Pty::play(&home, "--resume");
    pty.sees("First try")
        .send("ry ")
        .sees("Daily practice")
        .quit();
    for name in ["index-3", "bests-3"] {
        let _ = fs::remove_file(home.path(DATA).join(name));
    }

    // The retry gave up the first try, so the day is played, though the practice is unfinished.
    assert_eq!(daily(&home)["played"], 1);
    Pty::play(&home, "--resume").sees("Daily practice").quit();
}
