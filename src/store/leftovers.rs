//! Removes the temporary files that a killed instance left behind.

use std::fs;
use std::path::{Path, PathBuf};

use super::damage::REPORTED;
use super::data_folder::{DataFolder, Subfolder};
use super::index::{BESTS, BESTS_1, BESTS_2, INDEX, INDEX_1, INDEX_2};
use super::locked_file::{DRAFT_EXTENSION, LockedFile};
use crate::record::GameId;

/// A higher number after an id is more likely a date than a number that we gave.
const MOST_FILES_OF_A_GAME: usize = 100;
/// `replace_file` first writes to a file named `.NAME.` and this many random characters.
const RANDOM_SUFFIX_LENGTH: usize = 6;

impl DataFolder {
    /// Leaves the history alone, since that may be long.
    pub fn remove_leftovers(&self) {
        // An instance that is still writing one of these loses only a file that can be made again.
        for path in files_in(&self.path, is_temporary) {
            let _ = fs::remove_file(path);
        }
        self.remove_drafts(Subfolder::Playing);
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

/// Whether `replace_file` could have given this name to a new version of one of our files.
fn is_temporary(name: &str) -> bool {
    let Some(visible) = name.strip_prefix('.') else {
        return false;
    };
    let Some((target, suffix)) = visible.rsplit_once('.') else {
        return false;
    };
    let targets = [BESTS, BESTS_1, BESTS_2, INDEX, INDEX_1, INDEX_2, REPORTED];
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
