//! Removes the temporary files that a killed instance left behind.

use std::fs;
use std::path::{Path, PathBuf};

use super::data_folder::{DataFolder, REPORTED, Subfolder};
use super::index::{BESTS, BESTS_1, INDEX, INDEX_1};
use super::locked_file::{DRAFT, LockedFile};

impl DataFolder {
    /// Leaves the history alone, since that may be long.
    pub fn remove_leftovers(&self) {
        // `replace_file` writes to `.NAME.` and six random signs. If another instance is still at
        // that, it loses only a file that can be made again.
        let is_temporary = |name: &str| {
            let target = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
            target.is_some_and(|(target, _)| {
                [BESTS, BESTS_1, INDEX, INDEX_1, REPORTED].contains(&target)
            })
        };
        files_in(&self.0, is_temporary).for_each(|path| drop(fs::remove_file(path)));
        self.remove_drafts(Subfolder::Playing);
    }

    pub(super) fn remove_drafts(&self, subfolder: Subfolder) {
        let is_draft = |name: &str| Path::new(name).extension() == Some(DRAFT.as_ref());
        for draft in files_in(&self.subfolder(subfolder), is_draft) {
            let _lock = self.lock();
            if let Ok(Some(unused)) = LockedFile::open(&draft) {
                let _ = fs::remove_file(&unused.path);
            }
        }
    }
}

fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(move |entry| entry.file_name().to_str().is_some_and(&is_wanted))
        .map(|entry| entry.path())
}
