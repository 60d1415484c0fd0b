//! Saving, resuming and the history, with one instance of the game and with several.

mod damage;
mod leftovers;
mod progress;

use std::fs;
use std::path::PathBuf;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::SMALL;
use crate::command_line::shape;
use crate::home::{DATA, Home, assert_contains, has_extension};
use crate::pty::{Pty, wait_for};

/// With two mines in three cells, the first reveal wins.
const INSTANT_WIN: &str = "--rows 1 --cols 3 --mines 2";

/// The game files in a subfolder of the data folder, which need not exist.
fn games(home: &Home, subfolder: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(home.path(DATA).join(subfolder)) else {
        return Vec::new();
    };
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| has_extension(path, "game"))
        .collect()
}

fn stats(home: &Home) -> Value {
    home.json("stats --json")
}

fn outcomes(home: &Home) -> Vec<String> {
    let stats = stats(home);
    let games = stats["games"].as_array().unwrap();
    games
        .iter()
        .map(|game| game["outcome"].as_str().unwrap().into())
        .collect()
}

/// A game with one flag, at row 1, column 5, which has reached the disk.
fn begun(home: &Home) -> Pty {
    let before = games(home, "playing");
    home.write("small.txt", SMALL);
    let mut pty = Pty::play(home, "--board small.txt");
    pty.sees("q quit").send(" g1 5\rf").sees("Mines 2");

    let is_new = |path: &PathBuf| !before.contains(path);
    let has_flag = |path: PathBuf| fs::read_to_string(path).is_ok_and(|file| file.contains("flag"));
    wait_for("the save", || {
        games(home, "playing")
            .into_iter()
            .filter(is_new)
            .any(has_flag)
    });
    pty
}

/// Makes the first reveal of a new board, and waits until that game is stored beside one other.
fn begin_a_second_game(home: &Home, pty: &mut Pty) {
    pty.send(" ");
    wait_for("the new game", || {
        games(home, "history").len() + games(home, "playing").len() == 2
    });
}

/// The clock as the screen shows it, such as `0:07`.
fn clock(screen: &vt100::Screen) -> Option<String> {
    let contents = screen.contents();
    let (_, after_label) = contents.split_once("Time ")?;
    after_label.split_whitespace().next().map(String::from)
}

fn win_once(home: &Home) {
    let mut pty = Pty::play(home, INSTANT_WIN);
    pty.sees("q quit");
    pty.send(" ").sees("You won in").quit();
}

#[test]
fn a_game_comes_back_after_each_way_out() {
    for (signal, cursor) in [
        (None, "Row 2 Col 5"),
        (Some(Signal::TERM), "Row 2 Col 5"),
        (Some(Signal::HUP), "Row 2 Col 5"),
        (Some(Signal::KILL), "Row 1 Col 5"),
    ] {
        let home = Home::new();
        let mut pty = begun(&home);
        pty.send("j").sees("Row 2 Col 5");

        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("q"),
        };
        pty.exit_code();

        let mut resumed = Pty::play(&home, "--resume");
        resumed.sees("Mines 2").sees(cursor).quit();
    }
}

#[test]
fn continue_is_selected_and_play_abandons_the_game_at_its_first_reveal() {
    let home = Home::new();
    begun(&home).quit();

    let mut continued = Pty::play(&home, "");
    continued.sees("Continue").send("\r").sees("Mines 2").quit();

    let mut untouched = Pty::play(&home, "");
    untouched.sees("Continue").send("1").sees("Mines 3").quit();
    assert!(outcomes(&home).is_empty());

    let mut played = Pty::play(&home, "");
    played.sees("Continue").send("1");
    begin_a_second_game(&home, &mut played);
    played.quit();
    assert_eq!(outcomes(&home)[0], "abandoned");
}

#[test]
fn after_a_start_with_board_options_the_menu_still_offers_the_stored_game() {
    let home = Home::new();
    begun(&home).quit();

    let mut pty = Pty::play(&home, "--level expert");
    pty.sees("Mines 99");
    pty.send("\x1b").sees("Continue");
    pty.send("\r").sees("Mines 2").quit();
}

#[test]
fn the_size_last_played_holds_across_runs() {
    let home = Home::new();
    win_once(&home);
    assert_eq!(shape(&home.output("generate")), (1, 3, 2));
    Pty::play(&home, "").sees("1x3, 2 mines").quit();
}

#[test]
fn two_instances_never_play_the_same_game() {
    let home = Home::new();
    let mut first = begun(&home);
    home.refuses("--resume", 1, "no unfinished game");
    let mut second = begun(&home);
    second.send("jf").sees("Mines 1").quit();
    first.quit();
    let mut newest = Pty::play(&home, "--resume");
    newest.sees("Mines 2");
    Pty::play(&home, "--resume").sees("Mines 1").quit();
}

#[test]
fn instances_running_at_once_all_keep_their_results() {
    let home = Home::new();
    let mut instances: Vec<Pty> = (0..4).map(|_| Pty::play(&home, INSTANT_WIN)).collect();
    for pty in &mut instances {
        pty.sees("q quit");
    }

    // Space wins, and F2 deals again.
    let ten_wins = " \x1bOQ".repeat(10);
    for pty in &mut instances {
        pty.send(&ten_wins);
    }
    for pty in &mut instances {
        pty.quit();
    }

    let level = json!({
        "rows": 1,
        "cols": 3,
        "mines": 2,
        "kind": "classic",
        "no_guess": false,
        "first_reveal": "opening",
        "played": 40,
        "won": 40,
        "best_ms": 0,
        "streak": 40,
        "best_streak": 40,
    });
    assert_eq!(stats(&home)["levels"], json!([level]));
}

#[test]
fn an_instance_that_is_suspended_with_the_lock_blocks_no_other() {
    let home = Home::new();
    let lock_file = format!("{DATA}/lock");
    home.write(&lock_file, "");
    let lock = fs::File::open(home.path(&lock_file)).unwrap();
    lock.lock().unwrap();

    win_once(&home);

    assert_eq!(outcomes(&home), ["won"]);
}

#[test]
fn play_does_not_abandon_a_game_that_another_instance_has_played_on() {
    let home = Home::new();
    begun(&home).quit();
    let mut waiting = Pty::play(&home, "");
    waiting.sees("Continue").send("1").sees("Mines 3");

    let mut other = Pty::play(&home, "--resume");
    other.sees("q quit");
    let at_first = clock(other.screen());
    other.until("tick", |screen| clock(screen) != at_first);
    other.quit();

    begin_a_second_game(&home, &mut waiting);
    waiting.quit();
    assert!(!outcomes(&home).contains(&"abandoned".into()));
}

#[test]
fn a_loss_is_described_by_info_and_opens_in_the_viewer() {
    let home = Home::new();
    home.refuses("replay", 1, "no game has ended");
    begun(&home).send("f ").sees("A missed mine").quit();

    let mut info = home.json("info last --json");
    let id = stats(&home)["games"][0]["id"].as_str().unwrap().to_owned();
    assert_eq!(home.json(&format!("info {id} --json")), info);
    // The time differs from run to run.
    info["time_ms"] = Value::Null;
    let expected = json!({
        "rows": 4,
        "cols": 6,
        "mines": 3,
        "bbbv": 7,
        "openings": 1,
        "islands": 1,
        "outcome": "lost",
        "date": format!("{}-{}-{}", &id[..4], &id[4..6], &id[6..8]),
        "time_ms": null,
        "solved_bbbv": 1,
        "left": 2,
        "right": 2,
        "chord": 0,
        "loss": {"cell": [1, 5], "risk": 1, "kind": "mistake", "cause": "missed_mine"},
    });
    assert_eq!(info, expected);
    assert_contains(&home.output("info last"), "A missed mine");
    assert_contains(&home.output("stats"), &id);

    let mut viewer = Pty::play(&home, "replay");
    viewer.sees("A missed mine");
    viewer.send("\r\x1b[H").sees("0/4");
    viewer.send("\t").sees("(1 of 1)").quit();
}

#[test]
fn the_first_releases_data_still_opens() {
    let home = Home::new();
    for name in [
        "history/won.game",
        "history/lost.game",
        "playing/unfinished.game",
        "index-1",
        "bests-1",
        "reported-1",
    ] {
        home.copy_frozen_data("v1", name);
    }

    let current = stats(&home);
    let released: Value = include_str!("../../fixtures/v1/stats.json")
        .parse()
        .unwrap();
    assert_keeps(&current, &released);

    let mut pty = Pty::play(&home, "--resume");
    pty.sees("Mines 2").sees("Row 3 Col 6").sees("Time 1:");
    pty.quit();
}

/// Checks that `current` has all that `released` has. Its objects may have more fields.
fn assert_keeps(current: &Value, released: &Value) {
    match released {
        Value::Object(fields) => {
            for (name, value) in fields {
                assert_keeps(current.get(name).unwrap(), value);
            }
        }
        Value::Array(items) => {
            assert_eq!(current.as_array().unwrap().len(), items.len());
            for (index, item) in items.iter().enumerate() {
                assert_keeps(&current[index], item);
            }
        }
        _ => assert_eq!(current, released),
    }
}
