//! The new version of a file, which is written beside it and then takes its place.
//!
//! A kill leaves the draft behind, perhaps among the player's own files. So its name is one that
//! only we give, and it is locked while it is written.

use std::fs::{self, DirEntry, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::exclusive;

const PREFIX: &str = ".tui-mines-";
const SUFFIX: &str = ".new";
const RANDOM_LETTERS: usize = 16;
/// A draft is locked just after it is created, and before it is written. So an empty one is left
/// alone for this long.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

/// It is removed when it is dropped, unless it has replaced its target.
pub struct DraftFile {
    file: NamedTempFile,
    target: PathBuf,
}

impl DraftFile {
    pub fn beside(target: &Path) -> io::Result<Self> {
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .suffix(SUFFIX)
            .make_in(folder_of(target), create_locked)?;
        Ok(Self {
            file,
            target: target.into(),
        })
    }

    pub fn write(&mut self, content: &[u8]) -> io::Result<()> {
        if let Ok(old) = fs::metadata(&self.target) {
            self.take_rights_of(&old);
        }
        let mut file = self.file.as_file();
        file.write_all(content)?;
        file.sync_all()
    }

    /// Puts the draft in its target's place.
    pub fn commit(self) -> io::Result<()> {
        self.file.persist(&self.target)?;

        // The file is replaced by now, so a folder that cannot be synced is no failure.
        if let Ok(folder) = File::open(folder_of(&self.target)) {
            let _ = folder.sync_all();
        }
        Ok(())
    }

    /// Only root may give a file away, and some file systems have no rights to set.
    fn take_rights_of(&self, old: &Metadata) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&self.file, Some(old.uid()), Some(old.gid()));
        }
        let _ = self.file.as_file().set_permissions(old.permissions());
    }
}

fn create_locked(path: &Path) -> io::Result<File> {
    let opened = exclusive::open(File::options().write(true).create_new(true), path)?;
    opened.ok_or(io::ErrorKind::ResourceBusy.into())
}

/// Removes the drafts in the folder of `target` that nobody is writing.
pub fn remove_drafts_beside(target: &Path) {
    let Ok(entries) = fs::read_dir(folder_of(target)) else {
        return;
    };
    for entry in entries.flatten() {
        if is_draft(&entry) {
            let _ = remove_if_unused(&entry);
        }
    }
}

fn is_draft(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let Some(letters) = name.to_str().and_then(random_part) else {
        return false;
    };
    letters.len() == RANDOM_LETTERS
        && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && entry.file_type().is_ok_and(|kind| kind.is_file())
}

fn random_part(name: &str) -> Option<&str> {
    name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)
}

fn remove_if_unused(draft: &DirEntry) -> io::Result<()> {
    let metadata = draft.metadata()?;
    let age = metadata.modified()?.elapsed().unwrap_or_default();
    if metadata.len() == 0 && age < TIME_TO_LOCK {
        return Ok(());
    }
    let path = draft.path();
    match exclusive::open(File::options().write(true), &path)? {
        Some(_unused) => fs::remove_file(path),
        None => Ok(()),
    }
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap().flatten();
        let names = entries.map(|entry| entry.file_name().into_string().unwrap());
        names.collect()
    }

    #[test]
    fn a_draft_that_is_being_written_stays_and_one_that_is_dropped_goes() {
        let home = tempfile::tempdir().unwrap();
        let target = home.path().join("file");
        let mut draft = DraftFile::beside(&target).unwrap();
        draft.write(b"one ").unwrap();
        let dropped = DraftFile::beside(&target).unwrap();

        remove_drafts_beside(&target);

        drop(dropped);
        draft.write(b"two").unwrap();
        draft.commit().unwrap();
        assert_eq!(fs::read(&target).unwrap(), b"one two");
        assert_eq!(names_in(home.path()), ["file"]);
    }

    #[test]
    fn an_empty_draft_is_removed_only_once_it_is_old() {
        let home = tempfile::tempdir().unwrap();
        let target = home.path().join("file");
        let name = DraftFile::beside(&target).unwrap().file.path().to_owned();
        let left = File::create(&name).unwrap();

        remove_drafts_beside(&target);
        assert!(name.exists());

        left.set_modified(SystemTime::now() - 2 * TIME_TO_LOCK)
            .unwrap();
        drop(left);
        remove_drafts_beside(&target);
        assert!(!name.exists());
    }

    #[cfg(unix)]
    #[test]
    fn a_private_file_stays_private() {
        use std::os::unix::fs::PermissionsExt;

        let home = tempfile::tempdir().unwrap();
        let target = home.path().join("file");
        fs::write(&target, "old").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();

        crate::store::replace_file(&target, b"new").unwrap();

        let mode = fs::metadata(&target).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}
