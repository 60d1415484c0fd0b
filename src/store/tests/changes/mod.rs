//! The folder is changed from outside: by the player, a backup or a sync tool.

mod copies;

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use super::*;
use crate::store::damage::Damage;
use crate::store::data_folder::{Subfolder, load};
use crate::store::journal::Journal;

const GAME: &str = "20260101-120000-00000a";
const OTHER: &str = "20260101-130000-00000b";
const HINT: Entry = Entry::new(Millis(700), Act::Hint);
/// What sync tools add to the name of a file that was changed in two places.
const CONFLICT_NAMES: [&str; 4] = [
    "-LAPTOP",
    " (1)",
    ".sync-conflict-20260101-120000-ABCDEFG",
    " (小明 的冲突副本)",
];

fn playing_path(folder: &DataFolder, name: &str) -> PathBuf {
    folder
        .subfolder(Subfolder::Playing)
        .join(format!("{name}.game"))
}

fn history_path(folder: &DataFolder, name: &str) -> PathBuf {
    folder
        .subfolder(Subfolder::History)
        .join(format!("{name}.game"))
}

fn count_files(folder: &DataFolder, subfolder: Subfolder) -> usize {
    fs::read_dir(folder.subfolder(subfolder)).unwrap().count()
}

fn replace_with_its_copy(path: &Path) {
    fs::copy(path, path.with_extension("tmp")).unwrap();
    fs::rename(path.with_extension("tmp"), path).unwrap();
}

/// Renames `ID.game` as a sync tool would, with `suffix` after the id.
fn add_to_name(path: &Path, suffix: &str) {
    let stem = path.file_stem().unwrap().to_str().unwrap();
    fs::rename(path, path.with_file_name(format!("{stem}{suffix}.game"))).unwrap();
}

fn abandon_offered(store: &mut GameStore) {
    let offered = store.survey().unfinished.unwrap();
    abandon(store, offered);
}

fn ended_games(folder: &DataFolder) -> Vec<Summary> {
    let (history, _) = folder.history();
    history.games
}

fn damages(folder: &DataFolder) -> Vec<Damage> {
    let (_, damages) = folder.history();
    damages
}

/// The number of entries in the history's file of `GAME`.
fn entries_in_history(folder: &DataFolder) -> usize {
    let saved = load(&history_path(folder, GAME)).unwrap();
    saved.play.record().entries.len()
}

#[test]
fn a_damaged_file_in_the_history_is_not_overwritten_either() {
    let (_home, folder) = temporary_folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    create_file(&history_path(&folder, GAME), b"tui-mines game 99\n").unwrap();
    win(&mut store, GAME).unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
    assert_eq!(
        fs::read(history_path(&folder, GAME)).unwrap(),
        b"tui-mines game 99\n"
    );
}

fn delete_data_folder(game: &Path) {
    let subfolder = game.parent().unwrap();
    fs::remove_dir_all(subfolder.parent().unwrap()).unwrap();
}

fn cut_short(path: &Path) {
    let content = fs::read(path).unwrap();
    fs::write(path, &content[..25]).unwrap();
}

fn use_windows_line_ends(path: &Path) {
    let text = fs::read_to_string(path).unwrap();
    fs::write(path, text.replace('\n', "\r\n")).unwrap();
}

#[test]
fn a_game_is_written_again_whatever_happens_to_its_file() {
    let changes: [fn(&Path); 7] = [
        delete_data_folder,
        |path| fs::remove_file(path).unwrap(),
        |path| fs::rename(path, path.with_extension("bak")).unwrap(),
        replace_with_its_copy,
        |path| fs::write(path, "").unwrap(),
        cut_short,
        use_windows_line_ends,
    ];
    for change in changes {
        let (_home, folder) = temporary_folder();
        let mut store = instance(&folder);
        begin(&mut store, GAME).unwrap();
        change(&playing_path(&folder, GAME));
        // Quitting flushes, even if no move was made since.
        store.flush().unwrap();
        assert_eq!(resume(&mut instance(&folder)), None);
        store = instance(&folder);
        assert_eq!(resume(&mut store), Some(id(GAME)));

        let file = folder.games(Subfolder::Playing).unwrap().next().unwrap();
        change(&file.path());
        win(&mut store, GAME).unwrap();
        assert_eq!(outcomes(&folder), [Outcome::Won]);
        assert_eq!(resume(&mut store), None);
        assert_eq!(entries_in_history(&folder), 2);
    }
}

/// Moves a game's file to `name` in the home folder, and leaves a link to it in its place.
fn move_and_link(path: &Path, home: &TempDir, name: &str) {
    fs::rename(path, home.path().join(name)).unwrap();
    symlink(format!("../../{name}"), path).unwrap();
}

#[test]
fn linked_games_are_resumed_and_counted() {
    let (home, folder) = temporary_folder();
    begin(&mut instance(&folder), GAME).unwrap();
    move_and_link(&playing_path(&folder, GAME), &home, "unfinished");
    let mut store = instance(&folder);
    assert_eq!(resume(&mut store), Some(id(GAME)));
    win(&mut store, GAME).unwrap();
    move_and_link(&history_path(&folder, GAME), &home, "ended");
    assert_eq!(resume(&mut store), None);
    assert_eq!(outcomes(&folder), [Outcome::Won]);

    fs::remove_file(home.path().join("ended")).unwrap();
    assert_eq!(outcomes(&folder), []);
    assert_eq!(damages(&folder).len(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_history_on_another_file_system_gets_its_games() {
    let (_home, folder) = temporary_folder();
    let elsewhere = TempDir::new_in("/dev/shm").unwrap();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    symlink(&elsewhere, folder.subfolder(Subfolder::History)).unwrap();
    win(&mut store, GAME).unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
    assert_eq!(count_files(&folder, Subfolder::Playing), 0);
}

#[test]
fn a_result_waits_in_playing_while_the_history_cannot_be_written() {
    let (_home, folder) = temporary_folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    fs::write(folder.subfolder(Subfolder::History), "a file in the way").unwrap();
    let blocked = Err(FileFault::HistoryBlocked(Box::new(FileFault::FileInTheWay)));
    assert_eq!(win(&mut store, GAME), blocked);
    assert_eq!(begin(&mut store, OTHER), blocked);

    // A game that is not on disk at all is the graver fault.
    fs::rename(folder.file("playing"), folder.file("away")).unwrap();
    fs::write(folder.file("playing"), "a file in the way").unwrap();
    assert_eq!(store.flush(), Err(FileFault::FileInTheWay));

    fs::remove_file(folder.file("playing")).unwrap();
    fs::rename(folder.file("away"), folder.file("playing")).unwrap();
    fs::remove_file(playing_path(&folder, OTHER)).unwrap();
    store = instance(&folder);
    assert_eq!(resume(&mut store), None);
    let cause = damages(&folder).remove(0).cause;
    assert!(cause.contains("history folder cannot be written"));

    fs::remove_file(folder.subfolder(Subfolder::History)).unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
}

#[test]
fn an_unreadable_folder_is_reported_every_time() {
    let (_home, folder) = temporary_folder();
    create_file(&folder.subfolder(Subfolder::Playing), b"a file in the way").unwrap();
    for _ in 0..2 {
        let answers = instance(&folder).answer(Query::Unfinished);
        assert!(matches!(
            answers[..],
            [Loaded::Unfinished(None), Loaded::Unreadable { .. }]
        ));
    }
}

#[test]
fn a_time_in_the_future_does_not_outrank_the_game_just_played() {
    let (_home, folder) = temporary_folder();
    let tomorrow = SystemTime::now() + Duration::from_secs(86_400);
    for name in [OTHER, GAME] {
        begin(&mut instance(&folder), name).unwrap();
    }
    let other_file = fs::File::open(playing_path(&folder, OTHER)).unwrap();
    other_file.set_modified(tomorrow).unwrap();

    let mut store = instance(&folder);
    assert_eq!(resume(&mut store), Some(id(GAME)));
    assert_eq!(resume(&mut store), Some(id(OTHER)));

    win_at(&mut store, OTHER, tomorrow.try_into().unwrap()).unwrap();
    win(&mut store, GAME).unwrap();
    assert_eq!(store.current_bests().unwrap().latest.unwrap().id, id(GAME));
    assert_eq!(ended_games(&folder)[1].id, id(GAME));
    assert_eq!(folder.bests().latest.unwrap().id, id(GAME));
}

#[test]
fn only_our_own_temporary_files_are_removed() {
    let (_home, folder) = temporary_folder();
    let ours = [
        ".bests-3.a1B2c3",
        ".index-3.a1B2c3",
        ".reported-1.a1B2c3",
        "playing/20260101-120000-00000a.new",
        "history/20260101-120000-00000a-2.new",
    ];
    let others = [
        ".stfolder",
        ".notes.txt",
        "playing/notes.txt",
        "playing/notes.new",
        "history/a.new",
        ".index-1.bak",
        ".index-1.backup",
        "playing/20260101-120000-00000a.game.new",
        "history/20260101-120000-00000a-LAPTOP.new",
    ];
    for name in ours.iter().chain(&others) {
        create_file(&folder.file(name), b"").unwrap();
    }

    folder.history();
    assert!(!ours.iter().any(|name| folder.file(name).exists()));
    assert!(others.iter().all(|name| folder.file(name).exists()));
}

#[test]
fn a_game_too_long_to_be_read_back_is_not_written() {
    let (_home, folder) = temporary_folder();
    begin(&mut instance(&folder), GAME).unwrap();

    let locked = folder.lock();
    let claimed = Journal::claim(&locked, &id(GAME), &playing_path(&folder, GAME));
    let (mut journal, _) = claimed.unwrap().unwrap();
    journal.text += &"\n".repeat(GAME_LIMIT.mebibytes as usize * 1024 * 1024);
    let error = journal.flush_locked(&locked).unwrap_err();
    assert!(error.to_string().contains("64 MiB"));
    drop(journal);
    drop(locked);

    assert_eq!(resume(&mut instance(&folder)), Some(id(GAME)));
}

#[test]
fn a_torn_game_with_carriage_returns_for_line_ends_keeps_its_moves() {
    let (_home, folder) = temporary_folder();
    begin(&mut instance(&folder), GAME).unwrap();
    let path = playing_path(&folder, GAME);
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace('\n', "\r") + "reveal 9").unwrap();

    let mut store = instance(&folder);
    assert_eq!(resume(&mut store), Some(id(GAME)));
    win(&mut store, GAME).unwrap();
    assert_eq!(entries_in_history(&folder), 2);
}

#[test]
fn a_pipe_in_the_place_of_a_stored_file_blocks_nothing() {
    let (_home, folder) = temporary_folder();
    create_file(&history_path(&folder, "damaged"), b"").unwrap();
    let pipes = ["index-3", "bests-3", "reported-1", "progress.json"].map(|name| folder.file(name));
    let status = Command::new("mkfifo").args(pipes).status().unwrap();
    assert!(status.success());

    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        let mut store = instance(&folder);
        begin(&mut store, GAME).unwrap();
        win(&mut store, GAME).unwrap();
        assert_eq!(outcomes(&folder), [Outcome::Won]);
        assert_eq!(folder.unreported(damages(&folder)).len(), 1);
        assert!(ProgressFile::new(Some(&folder)).update(None).is_err());
        done.send(()).unwrap();
    });
    finished.recv_timeout(Duration::from_secs(20)).unwrap();
}
