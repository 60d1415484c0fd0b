//! The folder is changed from outside: by the player, a backup or a sync tool.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::*;
use crate::formats::bests_file::BestsFile;
use crate::formats::game_file;
use crate::store::data_folder::{Subfolder, load};

const GAME: &str = "20260101-120000-00000a";
const OTHER: &str = "20260101-130000-00000b";
const CONFLICT_NAMES: [&str; 4] = [
    "-LAPTOP",
    " (1)",
    ".sync-conflict-20260101-120000-ABCDEFG",
    " (小明 的冲突副本)",
];

fn playing(folder: &DataFolder, name: &str) -> PathBuf {
    folder
        .subfolder(Subfolder::Playing)
        .join(format!("{name}.game"))
}

fn history(folder: &DataFolder, name: &str) -> PathBuf {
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

fn abandon_offered(store: &mut GameStore) {
    store
        .save(Save::Abandon(
            store.survey().unfinished.unwrap(),
            Timestamp::now(),
        ))
        .unwrap();
}

#[test]
fn a_backup_of_an_ended_game_is_neither_offered_nor_abandoned() {
    let (_home, folder) = folder();
    begin(&mut instance(&folder), GAME).unwrap();
    let backup = fs::read(playing(&folder, GAME)).unwrap();
    let mut store = instance(&folder);
    let offered = store.survey().unfinished.unwrap();
    resume(&mut store).unwrap();
    win(&mut store, GAME).unwrap();
    let won = fs::read(history(&folder, GAME)).unwrap();

    fs::write(playing(&folder, GAME), &backup).unwrap();
    store
        .save(Save::Abandon(offered, Timestamp::now()))
        .unwrap();
    fs::write(playing(&folder, GAME), &backup).unwrap();
    assert_eq!(
        (resume(&mut store), outcomes(&folder)),
        (None, vec![Outcome::Won])
    );
    assert_eq!(fs::read(history(&folder, GAME)).unwrap(), won);
    assert_eq!(count_files(&folder, Subfolder::Playing), 0);
}

/// Enough other files that the history is not listed while the bests file is up to date.
fn lengthen_history(folder: &DataFolder) {
    let won = fs::read(history(folder, GAME)).unwrap();
    (0..=crate::store::history::FEW_GAMES)
        .for_each(|nth| fs::write(history(folder, &format!("old{nth}")), &won).unwrap());
}

#[test]
fn a_win_under_a_conflict_name_is_not_offered_again() {
    for (suffix, is_long) in CONFLICT_NAMES
        .into_iter()
        .chain(["-3"])
        .flat_map(|name| [(name, false), (name, true)])
    {
        let (_home, folder) = folder();
        let mut store = instance(&folder);
        begin(&mut store, GAME).unwrap();
        let backup = fs::read(playing(&folder, GAME)).unwrap();
        win(&mut store, GAME).unwrap();
        if is_long {
            lengthen_history(&folder);
        }
        fs::rename(
            history(&folder, GAME),
            history(&folder, &format!("{GAME}{suffix}")),
        )
        .unwrap();
        folder.forget_bests();
        let mut restore_and_resume = || {
            fs::write(playing(&folder, GAME), &backup).unwrap();
            resume(&mut store)
        };
        assert_eq!(restore_and_resume(), None, "{suffix}");
        // From here on the bests file names the copy, also after another game has ended.
        folder.history();
        let mut other = instance(&folder);
        begin(&mut other, OTHER)
            .and_then(|()| win(&mut other, OTHER))
            .unwrap();
        assert_eq!(folder.current_copies().map(|copies| copies.len()), Some(1));
        assert_eq!(restore_and_resume(), None, "{suffix}");
    }
}

#[test]
fn a_long_history_is_not_listed_while_the_bests_are_up_to_date() {
    let (_home, folder) = folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME)
        .and_then(|()| win(&mut store, GAME))
        .unwrap();
    lengthen_history(&folder);
    fs::rename(
        history(&folder, GAME),
        history(&folder, &format!("{GAME}-LAPTOP")),
    )
    .unwrap();
    // Only a listing could find a copy that the bests file leaves out.
    let stamp = folder.history_stamp();
    folder.write_bests(&BestsFile {
        bests: Default::default(),
        copies: Vec::new(),
        stamp,
    });
    assert!(folder.in_history(&id(GAME)).is_empty());
    folder.forget_bests();
    assert_eq!(folder.in_history(&id(GAME)).len(), 1);
}

#[test]
fn a_bare_id_names_the_win_beside_an_abandoned_file() {
    for suffix in ["-2", "-LAPTOP", " (1)"] {
        let (_home, folder) = folder();
        let mut store = instance(&folder);
        begin(&mut store, GAME).unwrap();
        let backup = fs::read(playing(&folder, GAME)).unwrap();
        replace_with_its_copy(&playing(&folder, GAME));
        abandon_offered(&mut instance(&folder));
        win(&mut store, GAME).unwrap();
        let won = history(&folder, &format!("{GAME}{suffix}"));
        fs::rename(history(&folder, &format!("{GAME}-2")), &won).unwrap();
        assert_eq!(folder.history_file(&id(GAME)), won);

        let mut played_on = String::from_utf8(backup).unwrap();
        game_file::push_entry(
            &mut played_on,
            Entry {
                at: Millis(700),
                act: Act::Hint,
            },
        );
        fs::write(playing(&folder, GAME), played_on).unwrap();
        assert_eq!(resume(&mut store), None);
    }
}

#[test]
fn two_names_for_one_file_are_one_game() {
    let links: [fn(PathBuf, PathBuf) -> std::io::Result<()>; 2] = [fs::hard_link, symlink];
    let copy = format!("{GAME}-LAPTOP");
    for link in links {
        for (file, alias) in [(GAME, copy.as_str()), (&copy, GAME)] {
            let (_home, folder) = folder();
            begin(&mut instance(&folder), GAME).unwrap();
            fs::rename(playing(&folder, GAME), playing(&folder, file)).unwrap();
            link(playing(&folder, file), playing(&folder, alias)).unwrap();
            let mut store = instance(&folder);
            assert_eq!(
                (resume(&mut store), resume(&mut instance(&folder))),
                (Some(id(GAME)), None)
            );
            win(&mut store, GAME).unwrap();
            assert_eq!(count_files(&folder, Subfolder::Playing), 0);
            assert_eq!(outcomes(&folder), [Outcome::Won]);
        }
    }
}

#[test]
fn a_damaged_file_in_the_history_is_not_overwritten_either() {
    let (_home, folder) = folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    create_file(&history(&folder, GAME), b"tui-mines game 2\n").unwrap();
    win(&mut store, GAME).unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
    assert_eq!(
        fs::read(history(&folder, GAME)).unwrap(),
        b"tui-mines game 2\n"
    );
}

#[test]
fn a_game_is_written_again_whatever_happens_to_its_file() {
    let changes: [fn(&Path); 7] = [
        |path| fs::remove_dir_all(path.ancestors().nth(2).unwrap()).unwrap(),
        |path| fs::remove_file(path).unwrap(),
        |path| fs::rename(path, path.with_extension("bak")).unwrap(),
        replace_with_its_copy,
        |path| fs::write(path, "").unwrap(),
        |path| fs::write(path, &fs::read(path).unwrap()[..25]).unwrap(),
        |path| {
            fs::write(
                path,
                fs::read_to_string(path).unwrap().replace('\n', "\r\n"),
            )
            .unwrap()
        },
    ];
    for change in changes {
        let (_home, folder) = folder();
        let mut store = instance(&folder);
        begin(&mut store, GAME).unwrap();
        change(&playing(&folder, GAME));
        // Quitting flushes, even if no move was made since.
        store.flush().unwrap();
        assert_eq!(resume(&mut instance(&folder)), None);
        store = instance(&folder);
        assert_eq!(resume(&mut store), Some(id(GAME)));

        let file = folder.games(Subfolder::Playing).unwrap().next().unwrap();
        change(&file.path());
        win(&mut store, GAME).unwrap();
        assert_eq!(
            (outcomes(&folder), resume(&mut store)),
            (vec![Outcome::Won], None)
        );
        assert_eq!(
            load(&history(&folder, GAME))
                .unwrap()
                .play
                .record()
                .entries
                .len(),
            2
        );
    }
}

#[test]
fn a_win_counts_even_if_another_instance_abandoned_the_replaced_file() {
    let (_home, folder) = folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    replace_with_its_copy(&playing(&folder, GAME));
    abandon_offered(&mut instance(&folder));
    win(&mut store, GAME).unwrap();
    assert_eq!(folder.bests().latest.unwrap().figures.outcome, Outcome::Won);
    assert_eq!(outcomes(&folder), [Outcome::Won]);
}

#[test]
fn a_conflict_copy_is_the_same_game() {
    for suffix in CONFLICT_NAMES {
        let (_home, folder) = folder();
        let (mut store, copy) = (instance(&folder), format!("{GAME}{suffix}"));
        begin(&mut store, GAME).unwrap();
        fs::copy(playing(&folder, GAME), playing(&folder, &copy)).unwrap();
        assert_eq!(resume(&mut instance(&folder)), None);
        win(&mut store, GAME).unwrap();
        fs::copy(history(&folder, GAME), history(&folder, &copy)).unwrap();
        assert_eq!(
            (resume(&mut store), outcomes(&folder)),
            (None, vec![Outcome::Won])
        );
        assert_eq!(folder.history().0.games[0].id, id(GAME));

        fs::remove_file(history(&folder, GAME)).unwrap();
        let listed = folder.history().0.games.remove(0).id;
        assert!(matches!(
            store.answer(Query::Game(listed))[..],
            [Loaded::Game(_)]
        ));
    }
}

#[test]
fn of_an_unfinished_games_copies_the_one_with_the_most_moves_goes_on() {
    let (_home, folder) = folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    let earlier = fs::read(playing(&folder, GAME)).unwrap();
    store
        .save(Save::Append(
            id(GAME),
            Entry {
                at: Millis(700),
                act: Act::Hint,
            },
        ))
        .unwrap();
    store = instance(&folder);
    fs::rename(
        playing(&folder, GAME),
        playing(&folder, &format!("{GAME}-LAPTOP")),
    )
    .unwrap();
    fs::write(playing(&folder, GAME), earlier).unwrap();
    let offered = store.survey().unfinished.unwrap();
    assert_eq!((offered.id, offered.clock), (id(GAME), Millis(700)));
    abandon_offered(&mut store);
    assert_eq!(
        (resume(&mut store), outcomes(&folder)),
        (None, vec![Outcome::Abandoned])
    );
}

#[test]
fn linked_games_are_resumed_and_counted() {
    let (home, folder) = folder();
    let link = |path: PathBuf, name: &str| {
        fs::rename(&path, home.path().join(name)).unwrap();
        symlink(format!("../../{name}"), path).unwrap();
    };
    begin(&mut instance(&folder), GAME).unwrap();
    link(playing(&folder, GAME), "unfinished");
    let mut store = instance(&folder);
    assert_eq!(resume(&mut store), Some(id(GAME)));
    win(&mut store, GAME).unwrap();
    link(history(&folder, GAME), "ended");
    assert_eq!(
        (resume(&mut store), outcomes(&folder)),
        (None, vec![Outcome::Won])
    );

    fs::remove_file(home.path().join("ended")).unwrap();
    assert_eq!((outcomes(&folder), folder.history().1.len()), (vec![], 1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_history_on_another_file_system_gets_its_games() {
    let ((_home, folder), elsewhere) = (folder(), TempDir::new_in("/dev/shm").unwrap());
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    symlink(&elsewhere, folder.subfolder(Subfolder::History)).unwrap();
    win(&mut store, GAME).unwrap();
    assert_eq!(
        (outcomes(&folder), count_files(&folder, Subfolder::Playing)),
        (vec![Outcome::Won], 0)
    );
}

#[test]
fn a_result_waits_in_playing_while_the_history_cannot_be_written() {
    let (_home, folder) = folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    fs::write(folder.subfolder(Subfolder::History), "a file in the way").unwrap();
    let blocked = Err(FileFault::HistoryBlocked(Box::new(FileFault::FileInTheWay)));
    assert_eq!(
        (&win(&mut store, GAME), &begin(&mut store, OTHER)),
        (&blocked, &blocked)
    );
    // A game that is not on disk at all is the graver fault.
    fs::rename(folder.file("playing"), folder.file("away")).unwrap();
    fs::write(folder.file("playing"), "a file in the way").unwrap();
    assert_eq!(store.flush(), Err(FileFault::FileInTheWay));
    fs::remove_file(folder.file("playing")).unwrap();
    fs::rename(folder.file("away"), folder.file("playing")).unwrap();
    fs::remove_file(playing(&folder, OTHER)).unwrap();
    store = instance(&folder);
    assert_eq!(resume(&mut store), None);
    assert!(
        folder.history().1[0]
            .cause
            .contains("history folder cannot be written")
    );
    fs::remove_file(folder.subfolder(Subfolder::History)).unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
}

#[test]
fn a_waiting_result_reaches_the_history_while_a_copy_of_the_game_is_in_use() {
    let (_home, folder) = folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    let won = game_file::begin(played("*..", &[(0, 1), (0, 2)]).record());
    fs::write(playing(&folder, &format!("{GAME}-LAPTOP")), won).unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
}

#[test]
fn an_unreadable_folder_is_reported_every_time() {
    let (_home, folder) = folder();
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
    let (_home, folder) = folder();
    let tomorrow = SystemTime::now() + Duration::from_secs(86_400);
    [OTHER, GAME]
        .into_iter()
        .for_each(|name| begin(&mut instance(&folder), name).unwrap());
    fs::File::open(playing(&folder, OTHER))
        .unwrap()
        .set_modified(tomorrow)
        .unwrap();
    let mut store = instance(&folder);
    assert_eq!(
        (resume(&mut store), resume(&mut store)),
        (Some(id(GAME)), Some(id(OTHER)))
    );

    win_at(&mut store, OTHER, tomorrow.try_into().unwrap()).unwrap();
    win(&mut store, GAME).unwrap();
    assert_eq!(store.current_bests().unwrap().latest.unwrap().id, id(GAME));
    assert_eq!(folder.history().0.games[1].id, id(GAME));
    assert_eq!(folder.bests().latest.unwrap().id, id(GAME));
}

#[test]
fn only_our_own_temporary_files_are_removed() {
    let (_home, folder) = folder();
    let ours = [
        ".bests-2.a1B2c3",
        ".index-2.a1B2c3",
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
    ours.iter()
        .chain(&others)
        .for_each(|name| create_file(&folder.file(name), b"").unwrap());
    folder.history();
    assert!(!ours.iter().any(|name| folder.file(name).exists()));
    assert!(others.iter().all(|name| folder.file(name).exists()));
}

#[test]
fn a_game_too_long_to_be_read_back_is_not_written() {
    let (_home, folder) = folder();
    begin(&mut instance(&folder), GAME).unwrap();
    let (mut journal, _) = journal::Journal::claim(&id(GAME), &playing(&folder, GAME))
        .unwrap()
        .unwrap();
    journal.text += &"\n".repeat((GAME_LIMIT.mebibytes as usize) << 20);
    assert!(
        journal
            .flush(&folder)
            .unwrap_err()
            .to_string()
            .contains("64 MiB")
    );
    drop(journal);
    assert_eq!(resume(&mut instance(&folder)), Some(id(GAME)));
}

#[test]
fn a_torn_game_with_carriage_returns_for_line_ends_keeps_its_moves() {
    let (_home, folder) = folder();
    begin(&mut instance(&folder), GAME).unwrap();
    let path = playing(&folder, GAME);
    fs::write(
        &path,
        fs::read_to_string(&path).unwrap().replace('\n', "\r") + "reveal 9",
    )
    .unwrap();
    let mut store = instance(&folder);
    assert_eq!(resume(&mut store), Some(id(GAME)));
    win(&mut store, GAME).unwrap();
    assert_eq!(
        load(&history(&folder, GAME))
            .unwrap()
            .play
            .record()
            .entries
            .len(),
        2
    );
}

#[test]
fn a_pipe_in_the_place_of_a_stored_file_blocks_nothing() {
    let (_home, folder) = folder();
    create_file(&history(&folder, "damaged"), b"").unwrap();
    let pipes = ["index-2", "bests-2", "reported-1", "progress.json"].map(|name| folder.file(name));
    assert!(
        std::process::Command::new("mkfifo")
            .args(pipes)
            .status()
            .unwrap()
            .success()
    );
    let (done, finished) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut store = instance(&folder);
        begin(&mut store, GAME)
            .and_then(|()| win(&mut store, GAME))
            .unwrap();
        assert_eq!(outcomes(&folder), [Outcome::Won]);
        assert_eq!(folder.unreported(folder.history().1).len(), 1);
        assert!(ProgressFile::new(Some(&folder)).update(None).is_err());
        done.send(()).unwrap();
    });
    finished.recv_timeout(Duration::from_secs(20)).unwrap();
}
