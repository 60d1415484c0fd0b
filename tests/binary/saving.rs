//! Saving, resuming and the history, through crashes, damage and other instances.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::SMALL;
use crate::command_line::shape;
use crate::home::{DATA, Home};
use crate::pty::{Pty, wait_for};

/// Two mines in three cells: the first reveal wins.
const INSTANT_WIN: &str = "--rows 1 --cols 3 --mines 2";

fn games(home: &Home, subfolder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path(&format!("{DATA}/{subfolder}")))
        .into_iter()
        .flatten();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("game".as_ref()))
        .collect()
}

fn stats(home: &Home) -> Value {
    home.json("stats --json")
}

fn outcomes(home: &Home) -> Vec<String> {
    stats(home)["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["outcome"].as_str().unwrap().into())
        .collect()
}

/// A game with one flag, at row 1, column 5, which has reached the disk.
fn begun(home: &Home) -> Pty {
    let before = games(home, "playing");
    let mut pty = Pty::play(home.write("small.txt", SMALL), "--board small.txt");
    pty.sees("q quit").send(" g1 5\rf").sees("Mines 2");
    let has_flag = |path: &PathBuf| {
        !before.contains(path) && fs::read_to_string(path).is_ok_and(|file| file.contains("flag"))
    };
    wait_for("the save", || games(home, "playing").iter().any(has_flag));
    pty
}

/// Makes the first reveal of a new board, and waits until that game is stored beside one other.
fn begin_a_second_game<'a>(home: &Home, pty: &'a mut Pty) -> &'a mut Pty {
    pty.send(" ");
    wait_for("the new game", || {
        games(home, "history").len() + games(home, "playing").len() == 2
    });
    pty
}

/// The clock as the screen shows it, such as `0:07`.
fn clock(screen: &vt100::Screen) -> Option<String> {
    Some(
        screen
            .contents()
            .split_once("Time ")?
            .1
            .split_whitespace()
            .next()?
            .into(),
    )
}

fn win_once(home: &Home) {
    Pty::play(home, INSTANT_WIN)
        .sees("q quit")
        .send(" ")
        .sees("You won in")
        .quit();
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
        }
        .exit_code();
        Pty::play(&home, "--resume")
            .sees("Mines 2")
            .sees(cursor)
            .quit();
    }
}

#[test]
fn continue_is_selected_and_play_abandons_the_game_at_its_first_reveal() {
    let home = Home::new();
    begun(&home).quit();
    Pty::play(&home, "")
        .sees("Continue")
        .send("\r")
        .sees("Mines 2")
        .quit();
    Pty::play(&home, "")
        .sees("Continue")
        .send("1")
        .sees("Mines 3")
        .quit();
    assert!(outcomes(&home).is_empty());
    begin_a_second_game(&home, Pty::play(&home, "").sees("Continue").send("1")).quit();
    assert_eq!(outcomes(&home)[0], "abandoned");
}

#[test]
fn after_a_start_with_board_options_the_menu_still_offers_the_stored_game() {
    let home = Home::new();
    begun(&home).quit();
    let mut pty = Pty::play(&home, "--level expert");
    pty.sees("Mines 99")
        .send("\x1b")
        .sees("Continue")
        .send("\r")
        .sees("Mines 2")
        .quit();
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
    instances.iter_mut().for_each(|pty| _ = pty.sees("q quit"));
    instances
        .iter_mut()
        .for_each(|pty| _ = pty.send(&" \x1bOQ".repeat(10)));
    instances.iter_mut().for_each(Pty::quit);
    let level = json!({"rows": 1, "cols": 3, "mines": 2, "no_guess": false, "first_reveal": "opening",
        "played": 40, "won": 40, "best_ms": 0, "streak": 40, "best_streak": 40});
    assert_eq!(stats(&home)["levels"], json!([level]));
}

#[test]
fn an_instance_that_is_suspended_with_the_lock_blocks_no_other() {
    let home = Home::new();
    let lock = fs::File::open(
        home.write(&format!("{DATA}/lock"), "")
            .path(&format!("{DATA}/lock")),
    )
    .unwrap();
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
    let at_first = clock(other.sees("q quit").screen());
    other
        .until("tick", |screen| clock(screen) != at_first)
        .quit();
    begin_a_second_game(&home, &mut waiting).quit();
    assert!(!outcomes(&home).contains(&"abandoned".into()));
}

#[test]
fn a_torn_tail_is_dropped_and_the_game_goes_on() {
    let home = Home::new();
    begun(&home).signal(Signal::KILL).exit_code();
    let path = games(&home, "playing").remove(0);
    fs::write(&path, fs::read_to_string(&path).unwrap() + "reveal 99\0\0").unwrap();
    Pty::play(&home, "--resume")
        .sees("Mines 2")
        .send("jf")
        .sees("Mines 1")
        .quit();
    Pty::play(&home, "--resume").sees("Mines 1").quit();
}

#[test]
fn a_game_that_ended_just_before_a_crash_reaches_the_history() {
    let home = Home::new();
    let whole = include_str!("../fixtures/v1/data/history/lost.game");
    home.write(
        &format!("{DATA}/playing/lost.game"),
        &whole[..whole.find("end ").unwrap()],
    );
    assert_eq!(outcomes(&home), ["lost"]);
}

#[test]
fn a_damaged_or_newer_game_is_reported_once_and_left_as_it_is() {
    for spoil in [
        |file: String| file.replace("flag", "flog"),
        |file: String| file.replace("game 1", "game 2"),
    ] {
        let home = Home::new();
        begun(&home).quit();
        let path = games(&home, "playing").remove(0);
        let spoiled = spoil(fs::read_to_string(&path).unwrap());
        begun(&home).quit();
        fs::write(&path, &spoiled).unwrap();
        // The other game is made older, so that the search for the newest meets this one first.
        for other in games(&home, "playing")
            .iter()
            .filter(|other| **other != path)
        {
            fs::File::open(other)
                .unwrap()
                .set_modified(SystemTime::UNIX_EPOCH)
                .unwrap();
        }
        Pty::play(&home, "")
            .sees("Skipped 1 saved game")
            .send("\r")
            .sees("Mines 2")
            .quit();
        assert!(
            !Pty::play(&home, "")
                .sees("q quit")
                .screen()
                .contents()
                .contains("Skipped")
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), spoiled);
    }
}

#[test]
fn damage_in_the_history_costs_only_its_own_game() {
    let home = Home::new();
    (0..2).for_each(|_| win_once(&home));
    assert_eq!(outcomes(&home).len(), 2);
    let path = games(&home, "history").remove(0);
    fs::write(&path, &fs::read(&path).unwrap()[..30]).unwrap();
    assert_eq!(
        (outcomes(&home).len(), home.run("stats").err.lines().count()),
        (1, 1)
    );
}

#[test]
fn derived_files_are_rebuilt_from_the_games() {
    let home = Home::new();
    win_once(&home);
    assert!(
        fs::read_to_string(home.path(&format!("{DATA}/index-2")))
            .unwrap()
            .contains(" won ")
    );
    let before = stats(&home);
    for junk in ["", "tui-mines index 2\n1 x #0000\n"] {
        home.write(&format!("{DATA}/index-2"), junk)
            .write(&format!("{DATA}/bests-2"), junk);
        Pty::play(&home, INSTANT_WIN).sees("Best").quit();
        assert_eq!(stats(&home), before);
    }
}

#[test]
fn play_goes_on_where_nothing_can_be_written() {
    let in_the_way = Home::new();
    in_the_way.write(".local", "a file");
    // A size limit of 0 fails each write as a full disk does.
    for (home, limit) in [(in_the_way, ""), (Home::new(), "ulimit -f 0;")] {
        let mut pty = Pty::shell(
            home.write("small.txt", SMALL),
            &format!("{limit} exec $GAME --board small.txt"),
        );
        pty.sees("q quit")
            .send(" ")
            .sees("cannot be saved")
            .send("g1 5\rf")
            .sees("Mines 2");
        assert_eq!(
            pty.send("q")
                .sees("could not be saved")
                .is_restored()
                .exit_code(),
            1
        );
    }
}

#[test]
fn a_result_is_saved_once_the_disk_is_mended_with_or_without_a_key() {
    for quits_at_once in [true, false] {
        let home = Home::new();
        let mut pty = Pty::play(home.write(".local", "a file"), INSTANT_WIN);
        pty.sees("q quit").send(" ").sees("Not saved");
        fs::remove_file(home.path(".local")).unwrap();
        if !quits_at_once {
            pty.until("end of the warning", |screen| {
                !screen.contents().contains("Not saved")
            });
            assert_eq!(games(&home, "history").len(), 1);
        }
        pty.quit();
        assert_eq!(outcomes(&home), ["won"]);
    }
}

#[test]
fn a_blocked_history_is_named_and_the_result_waits() {
    let (home, history) = (Home::new(), format!("{DATA}/history"));
    let mut pty = Pty::play(home.write(&history, "a file"), INSTANT_WIN);
    pty.sees("q quit")
        .send(" ")
        .sees("waits in playing/")
        .send("q")
        .exit_code();
    fs::remove_file(home.path(&history)).unwrap();
    assert_eq!(outcomes(&home), ["won"]);
}

#[test]
fn a_game_outlives_the_deletion_of_the_data_folder() {
    let home = Home::new();
    let mut pty = begun(&home);
    fs::remove_dir_all(home.path(DATA)).unwrap();
    pty.send("f ").sees("A missed mine").quit();
    assert_eq!(outcomes(&home), ["lost"]);
}

#[test]
fn an_unreadable_folder_is_not_taken_for_an_empty_one() {
    let home = Home::new();
    home.write(&format!("{DATA}/playing"), "a file")
        .refuses("--resume", 1, "cannot read");
    Pty::play(&home, "")
        .sees("Cannot read the saved games")
        .quit();
}

#[test]
fn a_start_removes_the_temporary_file_of_a_killed_instance() {
    let (home, leftover) = (Home::new(), format!("{DATA}/.bests-1.a1B2c3"));
    Pty::play(home.write(&leftover, ""), INSTANT_WIN)
        .sees("q quit")
        .quit();
    assert!(!home.path(&leftover).exists());
}

#[test]
fn what_could_not_be_written_is_saved_once_it_can_be() {
    let home = Home::new();
    let mut pty = Pty::play(
        home.write(".local", "a file").write("small.txt", SMALL),
        "--board small.txt",
    );
    pty.sees("q quit")
        .send(" g1 5\rf")
        .sees("Mines 2")
        .sees("cannot be saved");
    fs::remove_file(home.path(".local")).unwrap();
    pty.quit();
    Pty::play(&home, "--resume").sees("Mines 2").quit();
}

#[test]
fn a_loss_is_described_by_info_and_opens_in_the_viewer() {
    let home = Home::new();
    home.refuses("replay", 1, "no game has ended");
    begun(&home).send("f ").sees("A missed mine").quit();
    let mut info = home.json("info last --json");
    let id = stats(&home)["games"][0]["id"].as_str().unwrap().to_owned();
    assert_eq!(home.json(&format!("info {id} --json")), info);
    info["time_ms"].take();
    let loss = json!({"cell": [1, 5], "risk": 1, "kind": "mistake", "cause": "missed_mine"});
    let expected = json!({"rows": 4, "cols": 6, "mines": 3, "bbbv": 7, "openings": 1, "islands": 1, "outcome": "lost",
        "time_ms": null, "solved_bbbv": 1, "left": 2, "right": 2, "chord": 0, "loss": loss});
    assert_eq!(info, expected);
    assert!(
        home.output("info last").contains("A missed mine") && home.output("stats").contains(&id)
    );
    Pty::play(&home, "replay")
        .sees("A missed mine")
        .send("1")
        .sees("0/4")
        .send("\t")
        .sees("(1 of 1)")
        .quit();
}

#[test]
fn the_first_releases_data_still_opens() {
    let home = Home::new();
    let frozen = PathBuf::from(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/v1/data"
    ));
    for name in [
        "history/won.game",
        "history/lost.game",
        "playing/unfinished.game",
        "index-1",
        "bests-1",
        "reported-1",
    ] {
        home.write(
            &format!("{DATA}/{name}"),
            fs::read(frozen.join(name)).unwrap(),
        );
    }
    let (now, released) = (stats(&home), include_str!("../fixtures/v1/stats.json"));
    for (field, value) in released.parse::<Value>().unwrap().as_object().unwrap() {
        assert_eq!(&now[field], value);
    }
    Pty::play(&home, "--resume")
        .sees("Mines 2")
        .sees("Row 3 Col 6")
        .sees("Time 1:")
        .quit();
}
