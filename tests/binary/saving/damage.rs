//! Saving through crashes, damaged files and disks that cannot be written.

use std::fs;
use std::time::SystemTime;

use rustix::process::Signal;

use super::{INSTANT_WIN, begun, games, outcomes, stats, win_once};
use crate::SMALL;
use crate::home::{DATA, Home, assert_contains};
use crate::pty::Pty;

#[test]
fn a_torn_tail_is_dropped_and_the_game_goes_on() {
    let home = Home::new();
    begun(&home).signal(Signal::KILL).exit_code();
    let path = games(&home, "playing").remove(0);
    let torn = fs::read_to_string(&path).unwrap() + "reveal 99\0\0";
    fs::write(&path, torn).unwrap();

    let mut pty = Pty::play(&home, "--resume");
    pty.sees("Mines 2").send("jf").sees("Mines 1").quit();

    Pty::play(&home, "--resume").sees("Mines 1").quit();
}

#[test]
fn a_game_that_ended_just_before_a_crash_reaches_the_history() {
    let home = Home::new();
    let whole = include_str!("../../fixtures/v1/data/history/lost.game");
    let (before_the_end, _) = whole.split_once("end ").unwrap();
    home.write(&format!("{DATA}/playing/lost.game"), before_the_end);

    assert_eq!(outcomes(&home), ["lost"]);
}

#[test]
fn a_damaged_or_newer_game_is_reported_once_and_left_as_it_is() {
    for (sound, unreadable) in [("flag", "flog"), ("game 1", "game 99")] {
        let home = Home::new();
        begun(&home).quit();
        let path = games(&home, "playing").remove(0);
        let spoiled = fs::read_to_string(&path)
            .unwrap()
            .replace(sound, unreadable);
        begun(&home).quit();
        fs::write(&path, &spoiled).unwrap();
        // The other game is made older, so that the search for the newest meets this one first.
        for other in games(&home, "playing") {
            if other != path {
                let file = fs::File::open(other).unwrap();
                file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
            }
        }

        let mut first = Pty::play(&home, "");
        first.sees("Skipped 1 saved game");
        first.send("\r").sees("Mines 2").quit();

        let mut second = Pty::play(&home, "");
        second.sees("q quit");
        assert!(!second.screen().contents().contains("Skipped"));
        assert_eq!(fs::read_to_string(&path).unwrap(), spoiled);
    }
}

#[test]
fn damage_in_the_history_costs_only_its_own_game() {
    let home = Home::new();
    win_once(&home);
    win_once(&home);
    assert_eq!(outcomes(&home).len(), 2);

    let path = games(&home, "history").remove(0);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..30]).unwrap();

    assert_eq!(outcomes(&home).len(), 1);
    assert_eq!(home.run("stats").err.lines().count(), 1);
}

#[test]
fn derived_files_are_rebuilt_from_the_games() {
    let home = Home::new();
    let index = format!("{DATA}/index-3");
    let bests = format!("{DATA}/bests-3");
    win_once(&home);
    assert_contains(&home.read(&index), " won ");
    let before = stats(&home);

    for junk in ["", "tui-mines index 3\n1 x #0000\n"] {
        home.write(&index, junk).write(&bests, junk);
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
        home.write("small.txt", SMALL);
        let mut pty = Pty::shell(&home, &format!("{limit} exec $GAME --board small.txt"));
        pty.sees("q quit");

        pty.send(" ").sees("cannot be saved");
        pty.send("g1 5\rf").sees("Mines 2");

        pty.send("q").sees("could not be saved").is_restored();
        assert_eq!(pty.exit_code(), 1);
    }
}

#[test]
fn a_result_is_saved_once_the_disk_is_mended_with_or_without_a_key() {
    for quits_at_once in [true, false] {
        let home = Home::new();
        home.write(".local", "a file");
        let mut pty = Pty::play(&home, INSTANT_WIN);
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
    let home = Home::new();
    let history = format!("{DATA}/history");
    home.write(&history, "a file");

    let mut pty = Pty::play(&home, INSTANT_WIN);
    pty.sees("q quit").send(" ").sees("waits in playing/");
    pty.send("q").exit_code();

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
    home.write(&format!("{DATA}/playing"), "a file");

    home.refuses("--resume", 1, "cannot read");
    let mut pty = Pty::play(&home, "");
    pty.sees("Cannot read the saved games").quit();
}

#[test]
fn what_could_not_be_written_is_saved_once_it_can_be() {
    let home = Home::new();
    home.write(".local", "a file").write("small.txt", SMALL);
    let mut pty = Pty::play(&home, "--board small.txt");
    pty.sees("q quit");
    pty.send(" g1 5\rf").sees("Mines 2").sees("cannot be saved");

    fs::remove_file(home.path(".local")).unwrap();
    pty.quit();

    Pty::play(&home, "--resume").sees("Mines 2").quit();
}
