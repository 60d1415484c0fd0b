//! The store on temporary folders. Each `GameStore` stands for one running instance.

// These read and replace files that are locked, which Windows does not allow.
#[cfg(unix)]
mod changes;
#[cfg(unix)]
mod interleaved;
mod progress;

use std::fs;

use jiff::Timestamp;
use tempfile::TempDir;

use super::*;
use crate::engine::{Move, Pos};
use crate::record::{Act, Entry, FlagUse, GameId, Millis, Origin, Outcome, Play, Summary};
use crate::tests::generators::{acted, played};

const WINNING_MOVE: Entry = Entry::new(Millis(1000), Act::Move(Move::Reveal(Pos::new(0, 2))));

fn temporary_folder() -> (TempDir, DataFolder) {
    let home = TempDir::new().unwrap();
    let folder = DataFolder::at(&home.path().join("data"));
    (home, folder)
}

fn instance(folder: &DataFolder) -> GameStore {
    GameStore::new(Some(folder.clone()))
}

fn id(name: &str) -> GameId {
    GameId::parse(name).unwrap()
}

/// A game that `WINNING_MOVE` wins.
fn begun() -> Play {
    played("*..", &[(0, 1)])
}

fn begin(store: &mut GameStore, name: &str) -> Result<(), FileFault> {
    store.save(Save::Begin(id(name), Box::new(begun().record().clone())))
}

fn win(store: &mut GameStore, name: &str) -> Result<(), FileFault> {
    win_at(store, name, Timestamp::now())
}

fn win_at(store: &mut GameStore, name: &str, end: Timestamp) -> Result<(), FileFault> {
    let mut play = begun();
    play.apply(&WINNING_MOVE).unwrap();
    let _ = store.save(Save::Append(id(name), WINNING_MOVE));
    store.save(Save::End {
        summary: Summary::of(id(name), &play, end),
        entries: 2,
    })
}

fn abandon(store: &mut GameStore, offered: Unfinished) {
    store
        .save(Save::Abandon(offered, Timestamp::now()))
        .unwrap();
}

fn resume(store: &mut GameStore) -> Option<GameId> {
    match store.answer(Query::Resume).remove(0) {
        Loaded::Resumed(game) => game.map(|(id, _)| id),
        other => panic!("{other:?}"),
    }
}

fn outcomes(folder: &DataFolder) -> Vec<Outcome> {
    let (history, _damages) = folder.history();
    history
        .games
        .iter()
        .map(|game| game.figures.outcome)
        .collect()
}

#[test]
fn looking_creates_nothing() {
    let (_home, folder) = temporary_folder();
    assert_eq!(instance(&folder).survey().unfinished, None);
    assert_eq!(outcomes(&folder), []);
    assert!(!folder.path.exists());
}

#[test]
fn a_best_time_is_read_to_tell_a_flag_from_a_stray_right_click() {
    for (cell, flag_use) in [("1,2", FlagUse::NoFlags), ("1,1", FlagUse::WithFlags)] {
        let (_home, folder) = temporary_folder();
        let mut store = instance(&folder);
        let moves = format!("0 open 1,2; 0.5 flag {cell}");
        let mut record = acted("*..", &moves).record().clone();
        record.origin = Origin::Random;
        let mut play = Play::replay(&record).unwrap();
        store.save(Save::Begin(id("a"), Box::new(record))).unwrap();
        play.apply(&WINNING_MOVE).unwrap();
        store.save(Save::Append(id("a"), WINNING_MOVE)).unwrap();
        let summary = Summary::of(id("a"), &play, Timestamp::now());
        assert_eq!(summary.figures.clicks.right, 1);
        let entries = 3;
        store.save(Save::End { summary, entries }).unwrap();

        let (history, _damages) = folder.history();
        assert_eq!(history.flag_use(0), flag_use);
    }
}

#[test]
fn a_game_is_offered_to_one_instance_at_a_time() {
    let (_home, folder) = temporary_folder();
    let mut first = instance(&folder);
    let mut second = instance(&folder);
    begin(&mut first, "a").unwrap();
    assert_eq!(resume(&mut second), None);

    first.save(Save::Release(id("a"))).unwrap();
    assert_eq!(resume(&mut second), Some(id("a")));
    assert_eq!(resume(&mut first), None);

    win(&mut second, "a").unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
    assert_eq!(resume(&mut first), None);
    assert_eq!(first.current_bests().unwrap().latest.unwrap().id, id("a"));
}

#[test]
fn a_survey_for_resuming_keeps_its_game_until_the_next_query() {
    let (_home, folder) = temporary_folder();
    begin(&mut instance(&folder), "a").unwrap();
    let mut store = instance(&folder);
    let offered = store.survey_to_resume().unfinished;
    let answer = store.answer(Query::Unfinished);
    assert!(matches!(&answer[..], [Loaded::Unfinished(game @ Some(_))] if *game == offered));

    store.survey_to_resume();
    assert_eq!(resume(&mut instance(&folder)), None);
    // A second reading would find no game.
    fs::remove_file(folder.file("playing/a.game")).unwrap();
    assert_eq!(resume(&mut store), Some(id("a")));
}

#[test]
fn a_game_file_with_an_unusable_name_is_reported_with_the_mend() {
    let (_home, folder) = temporary_folder();
    for name in [
        "history/my best.game",
        "playing/扫雷.game",
        "history/._a.game",
        "playing/.game",
    ] {
        create_file(&folder.file(name), b"").unwrap();
    }

    let (_, damages) = folder.history();
    let names: Vec<_> = damages.iter().map(|damage| damage.file_name()).collect();
    assert_eq!(names, ["扫雷.game", "my best.game"]);
    assert!(
        damages
            .iter()
            .all(|damage| damage.cause.contains("rename it"))
    );
}

#[test]
fn a_stored_game_is_abandoned_only_if_nobody_has_played_on() {
    let (_home, folder) = temporary_folder();
    begin(&mut instance(&folder), "a").unwrap();
    let mut store = instance(&folder);
    let offered = store.survey().unfinished.unwrap();
    let outdated = Unfinished {
        clock: Millis(5),
        ..offered.clone()
    };
    abandon(&mut store, outdated);
    assert_eq!(outcomes(&folder), []);

    abandon(&mut store, offered);
    assert_eq!(outcomes(&folder), [Outcome::Abandoned]);
}

#[test]
fn a_result_that_could_not_be_written_is_saved_by_the_next_flush() {
    let (_home, folder) = temporary_folder();
    let mut store = instance(&folder);
    fs::write(&folder.path, "a file in the way").unwrap();
    assert!(begin(&mut store, "a").is_err());
    assert!(win(&mut store, "a").is_err());

    fs::remove_file(&folder.path).unwrap();
    store.flush().unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
}

#[test]
fn without_a_folder_saving_fails_with_the_cause() {
    assert_eq!(
        begin(&mut GameStore::new(None), "a"),
        Err(FileFault::NoHome)
    );
}
