//! Removes the temporary files that a killed instance left behind.

use std::fs;
use std::path::{Path, PathBuf};

use super::data_folder::{DataFolder, REPORTED, Subfolder};
use super::index::{BESTS, BESTS_1, INDEX, INDEX_1};
use super::locked_file::{DRAFT, LockedFile};
use crate::record::GameId;

/// A higher number after an id is more likely a date than one of ours.
const MOST_FILES_OF_A_GAME: usize = 100;

impl DataFolder {
    /// Leaves the history alone, since that may be long.
    pub fn remove_leftovers(&self) {
        // `replace_file` writes to `.NAME.` and six random characters. An instance that is still
        // writing one loses only a file that can be made again.
        let is_temporary = |name: &str| {
            let target = name
                .strip_prefix('.')
                .and_then(|name| name.rsplit_once('.'));
            target.is_some_and(|(target, suffix)| {
                [BESTS, BESTS_1, INDEX, INDEX_1, REPORTED].contains(&target) && looks_random(suffix)
            })
        };
        files_in(&self.0, is_temporary).for_each(|path| drop(fs::remove_file(path)));
        self.remove_drafts(Subfolder::Playing);
    }

    pub(super) fn remove_drafts(&self, subfolder: Subfolder) {
        let is_draft = |name: &str| self.is_draft(subfolder, name);
        for draft in files_in(&self.subfolder(subfolder), is_draft) {
            let _lock = self.lock();
            if let Ok(Some(unused)) = LockedFile::open(&draft) {
                let _ = fs::remove_file(&unused.path);
            }
        }
    }

    /// Whether the name is `ID.new`, `ID-2.new` or the like, with an id that we could have made.
    fn is_draft(&self, subfolder: Subfolder, name: &str) -> bool {
        let stem = name
            .strip_suffix(DRAFT)
            .and_then(|name| name.strip_suffix('.'));
        let Some(id) = stem.and_then(GameId::parse).map(|id| id.original()) else {
            return false;
        };
        // Only an id of our own shape has copies.
        let is_ours = GameId::parse(&format!("{id}-2")).is_some_and(|copy| copy.original() == id);
        let mut paths = self.paths_for(subfolder, &id).take(MOST_FILES_OF_A_GAME);
        is_ours && paths.any(|path| path.with_extension(DRAFT).ends_with(name))
    }
}

/// Six small letters are seldom drawn, and far more often a word such as `backup`.
fn looks_random(suffix: &str) -> bool {
    suffix.len() == 6
        && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !suffix.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(move |entry| entry.file_name().to_str().is_some_and(&is_wanted))
        .map(|entry| entry.path())
}
