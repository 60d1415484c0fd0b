//! Removes the temporary files that a killed instance left behind.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use super::data_folder::{DataFolder, Subfolder};
use super::draft::remove_drafts_beside;
use super::files::remove_drafts_of;
use super::index::{BESTS, BESTS_1, BESTS_2, INDEX, INDEX_1, INDEX_2};
use super::locked_file::{DRAFT_EXTENSION, LockedFile};
use super::progress_file::PROGRESS;
use super::reported::REPORTED;
use crate::record::GameId;

/// A higher number after an id is more likely a date than a number that we gave.
const MOST_FILES_OF_A_GAME: usize = 100;
/// Versions up to 0.2 first write to a file named `.NAME.` and this many random characters.
const RANDOM_SUFFIX_LENGTH: usize = 6;
/// They do not lock that file. If one of them is writing it, it is gone after this time.
const TIME_TO_WRITE: Duration = Duration::from_millis(500);

impl DataFolder {
    /// Leaves the history alone, since that may be long.
    pub fn remove_leftovers(&self) {
        let progress = self.file(PROGRESS);
        remove_drafts_beside(&progress);
        if progress.is_symlink() {
            remove_drafts_of(&progress);
        }
        self.remove_drafts(Subfolder::Playing);
        self.remove_drafts_of_earlier_releases();
    }

    fn remove_drafts_of_earlier_releases(&self) {
        let drafts = files_in(&self.path, is_temporary);
        if !drafts.is_empty() {
            thread::sleep(TIME_TO_WRITE);
        }
        for path in drafts {
            let _ = fs::remove_file(path);
        }
    }

    /// Removes the game files that were never completed, unless an instance is writing them now.
    pub(super) fn remove_drafts(&self, subfolder: Subfolder) {
        let is_draft = |name: &str| self.is_draft(subfolder, name);
        for draft in files_in(&self.subfolder(subfolder), is_draft) {
            let folder = self.lock();
            if let Ok(Some(unused)) = LockedFile::open(&folder, &draft) {
                let _ = fs::remove_file(&unused.path);
            }
        }
    }

    /// Whether the name is `ID.new`, `ID-2.new` or the like, with an id that we could have made.
    fn is_draft(&self, subfolder: Subfolder, name: &str) -> bool {
        let Some(id) = game_of_draft(name) else {
            return false;
        };
        if !has_our_shape(&id) {
            return false;
        }
        self.paths_for(subfolder, &id)
            .take(MOST_FILES_OF_A_GAME)
            .any(|path| path.with_extension(DRAFT_EXTENSION).ends_with(name))
    }
}

fn game_of_draft(name: &str) -> Option<GameId> {
    let stem = name.strip_suffix(DRAFT_EXTENSION)?.strip_suffix('.')?;
    Some(GameId::parse(stem)?.original())
}

/// Only for an id of our own shape is `ID-2` seen as a copy of `ID`.
fn has_our_shape(id: &GameId) -> bool {
    GameId::parse(&format!("{id}-2")).is_some_and(|copy| copy.original() == *id)
}

/// Whether a version up to 0.2 could have given this name to a draft of one of our files.
fn is_temporary(name: &str) -> bool {
    let Some(visible) = name.strip_prefix('.') else {
        return false;
    };
    let Some((target, suffix)) = visible.rsplit_once('.') else {
        return false;
    };
    let targets = [
        BESTS, BESTS_1, BESTS_2, INDEX, INDEX_1, INDEX_2, PROGRESS, REPORTED,
    ];
    targets.contains(&target) && looks_random(suffix)
}

/// A suffix of only small letters is far more often a word, such as `backup`, than a random one.
fn looks_random(suffix: &str) -> bool {
    suffix.len() == RANDOM_SUFFIX_LENGTH
        && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !suffix.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    entries
        .filter_map(Result::ok)
        .filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted))
        .map(|entry| entry.path())
        .collect()
}
