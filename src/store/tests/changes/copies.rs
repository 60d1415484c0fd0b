//! One game has several files or several names.

use super::*;
use crate::formats::bests_file::BestsFile;
use crate::formats::game_file;
use crate::record::Bests;
use crate::store::history::FEW_GAMES;

#[test]
fn a_backup_of_an_ended_game_is_neither_offered_nor_abandoned() {
    let (_home, folder) = temporary_folder();
    begin(&mut instance(&folder), GAME).unwrap();
    let backup = fs::read(playing_path(&folder, GAME)).unwrap();
    let mut store = instance(&folder);
    let offered = store.survey().unfinished.unwrap();
    resume(&mut store).unwrap();
    win(&mut store, GAME).unwrap();
    let won = fs::read(history_path(&folder, GAME)).unwrap();

    fs::write(playing_path(&folder, GAME), &backup).unwrap();
    abandon(&mut store, offered);
    fs::write(playing_path(&folder, GAME), &backup).unwrap();
    assert_eq!(resume(&mut store), None);
    assert_eq!(outcomes(&folder), [Outcome::Won]);
    assert_eq!(fs::read(history_path(&folder, GAME)).unwrap(), won);
    assert_eq!(count_files(&folder, Subfolder::Playing), 0);
}

/// Adds so many files that the history is not listed while the bests file is up to date.
fn lengthen_history(folder: &DataFolder) {
    let won = fs::read(history_path(folder, GAME)).unwrap();
    for number in 0..=FEW_GAMES {
        fs::write(history_path(folder, &format!("old{number}")), &won).unwrap();
    }
}

#[test]
fn a_win_under_a_conflict_name_is_not_offered_again() {
    for suffix in CONFLICT_NAMES.into_iter().chain(["-3"]) {
        for is_long in [false, true] {
            let (_home, folder) = temporary_folder();
            let mut store = instance(&folder);
            begin(&mut store, GAME).unwrap();
            let backup = fs::read(playing_path(&folder, GAME)).unwrap();
            win(&mut store, GAME).unwrap();
            if is_long {
                lengthen_history(&folder);
            }

            add_to_name(&history_path(&folder, GAME), suffix);
            folder.forget_bests();
            fs::write(playing_path(&folder, GAME), &backup).unwrap();
            assert_eq!(resume(&mut store), None, "{suffix}");

            // From here on the bests file names the copy, also after another game has ended.
            folder.history();
            let mut other = instance(&folder);
            begin(&mut other, OTHER).unwrap();
            win(&mut other, OTHER).unwrap();
            assert_eq!(folder.current_copies().unwrap().len(), 1);
            fs::write(playing_path(&folder, GAME), &backup).unwrap();
            assert_eq!(resume(&mut store), None, "{suffix}");
        }
    }
}

#[test]
fn a_long_history_is_not_listed_while_the_bests_are_up_to_date() {
    let (_home, folder) = temporary_folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    win(&mut store, GAME).unwrap();
    lengthen_history(&folder);
    add_to_name(&history_path(&folder, GAME), "-LAPTOP");

    // Only a listing could find a copy that the bests file leaves out.
    let stamp = folder.history_stamp();
    folder.write_bests(&BestsFile {
        bests: Bests::default(),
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
        let (_home, folder) = temporary_folder();
        let mut store = instance(&folder);
        begin(&mut store, GAME).unwrap();
        let backup = fs::read(playing_path(&folder, GAME)).unwrap();
        replace_with_its_copy(&playing_path(&folder, GAME));
        abandon_offered(&mut instance(&folder));
        win(&mut store, GAME).unwrap();
        let won = history_path(&folder, &format!("{GAME}{suffix}"));
        fs::rename(history_path(&folder, &format!("{GAME}-2")), &won).unwrap();
        assert_eq!(folder.history_file(&id(GAME)), won);

        let mut played_on = String::from_utf8(backup).unwrap();
        game_file::push_entry(&mut played_on, &HINT);
        fs::write(playing_path(&folder, GAME), played_on).unwrap();
        assert_eq!(resume(&mut store), None);
    }
}

#[test]
fn two_names_for_one_file_are_one_game() {
    let links: [fn(PathBuf, PathBuf) -> std::io::Result<()>; 2] = [fs::hard_link, symlink];
    let copy = format!("{GAME}-LAPTOP");
    for link in links {
        for (file, alias) in [(GAME, copy.as_str()), (&copy, GAME)] {
            let (_home, folder) = temporary_folder();
            begin(&mut instance(&folder), GAME).unwrap();
            fs::rename(playing_path(&folder, GAME), playing_path(&folder, file)).unwrap();
            link(playing_path(&folder, file), playing_path(&folder, alias)).unwrap();
            let mut store = instance(&folder);
            assert_eq!(resume(&mut store), Some(id(GAME)));
            assert_eq!(resume(&mut instance(&folder)), None);
            win(&mut store, GAME).unwrap();
            assert_eq!(count_files(&folder, Subfolder::Playing), 0);
            assert_eq!(outcomes(&folder), [Outcome::Won]);
        }
    }
}

#[test]
fn a_win_counts_even_if_another_instance_abandoned_the_replaced_file() {
    let (_home, folder) = temporary_folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    replace_with_its_copy(&playing_path(&folder, GAME));
    abandon_offered(&mut instance(&folder));
    win(&mut store, GAME).unwrap();
    assert_eq!(folder.bests().latest.unwrap().figures.outcome, Outcome::Won);
    assert_eq!(outcomes(&folder), [Outcome::Won]);
}

#[test]
fn a_conflict_copy_is_the_same_game() {
    for suffix in CONFLICT_NAMES {
        let (_home, folder) = temporary_folder();
        let mut store = instance(&folder);
        let copy = format!("{GAME}{suffix}");
        begin(&mut store, GAME).unwrap();
        fs::copy(playing_path(&folder, GAME), playing_path(&folder, &copy)).unwrap();
        assert_eq!(resume(&mut instance(&folder)), None);
        win(&mut store, GAME).unwrap();
        fs::copy(history_path(&folder, GAME), history_path(&folder, &copy)).unwrap();
        assert_eq!(resume(&mut store), None);
        assert_eq!(outcomes(&folder), [Outcome::Won]);
        assert_eq!(ended_games(&folder)[0].id, id(GAME));

        fs::remove_file(history_path(&folder, GAME)).unwrap();
        let listed = ended_games(&folder).remove(0).id;
        let answers = store.answer(Query::Game(listed));
        assert!(matches!(answers[..], [Loaded::Game(_)]));
    }
}

#[test]
fn of_an_unfinished_games_copies_the_one_with_the_most_moves_goes_on() {
    let (_home, folder) = temporary_folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    let earlier = fs::read(playing_path(&folder, GAME)).unwrap();
    store.save(Save::Append(id(GAME), HINT)).unwrap();
    store = instance(&folder);
    add_to_name(&playing_path(&folder, GAME), "-LAPTOP");
    fs::write(playing_path(&folder, GAME), earlier).unwrap();
    let offered = store.survey().unfinished.unwrap();
    assert_eq!(offered.id, id(GAME));
    assert_eq!(offered.clock, Millis(700));
    abandon_offered(&mut store);
    assert_eq!(resume(&mut store), None);
    assert_eq!(outcomes(&folder), [Outcome::Abandoned]);
}

#[test]
fn a_waiting_result_reaches_the_history_while_a_copy_of_the_game_is_in_use() {
    let (_home, folder) = temporary_folder();
    let mut store = instance(&folder);
    begin(&mut store, GAME).unwrap();
    let won = game_file::begin(played("*..", &[(0, 1), (0, 2)]).record());
    fs::write(playing_path(&folder, &format!("{GAME}-LAPTOP")), won).unwrap();
    assert_eq!(outcomes(&folder), [Outcome::Won]);
}
