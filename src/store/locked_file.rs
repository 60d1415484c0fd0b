//! A game file that is open, and locked against other instances.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use same_file::Handle;

use super::data_folder::{GAME_LIMIT, Subfolder, stamp_of};
use super::exclusive;
use super::files::require_regular;
use super::locked_folder::LockedFolder;
use crate::formats::index_file::Stamp;
use crate::record::GameId;

/// The extension of a draft, which is a game file that is still being created.
pub const DRAFT_EXTENSION: &str = "new";

pub struct LockedFile {
    pub path: PathBuf,
    /// A game that cannot be written can still be resumed.
    pub is_writable: bool,
    file: File,
    /// This tells the file from any other that takes its name.
    identity: Handle,
}

impl LockedFile {
    /// Returns `None` if another instance has locked the file.
    pub fn open(_folder: &LockedFolder, path: &Path) -> io::Result<Option<Self>> {
        require_regular(&fs::metadata(path)?)?;
        let writable = exclusive::open(File::options().read(true).write(true), path);
        let is_writable = writable.is_ok();
        let opened = writable.or_else(|_| exclusive::open(File::options().read(true), path))?;
        let Some(file) = opened else {
            return Ok(None);
        };
        let identity = Handle::from_file(file.try_clone()?)?;
        Ok(Some(Self {
            path: path.into(),
            is_writable,
            file,
            identity,
        }))
    }

    /// Makes a new file for the game, under a name that replaces nothing. It is written as a draft
    /// first, so that nobody finds the file incomplete or unlocked.
    pub fn create(
        folder: &LockedFolder,
        subfolder: Subfolder,
        id: &GameId,
        content: &str,
    ) -> io::Result<Self> {
        let path = folder.free_path(subfolder, id)?;
        let parent = folder.subfolder(subfolder);
        fs::create_dir_all(&parent)?;

        let draft = path.with_extension(DRAFT_EXTENSION);
        let mut file = create_draft(&draft)?;
        let identity = match write_and_rename(&mut file, content, &draft, &path) {
            Ok(identity) => identity,
            Err(error) => {
                let _ = fs::remove_file(&draft);
                return Err(error);
            }
        };

        // This makes the new name survive a power cut, where a folder can be synced at all.
        let _ = File::open(&parent).and_then(|parent| parent.sync_all());
        Ok(Self {
            path,
            is_writable: true,
            file,
            identity,
        })
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut file = &self.file;
        file.rewind()?;
        GAME_LIMIT.read(file)
    }

    /// Replaces all that follows the first `kept` bytes.
    pub fn write_after(&mut self, kept: usize, bytes: &[u8]) -> io::Result<()> {
        self.file.set_len(kept as u64)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(bytes)
    }

    /// Waits until the data would survive a power cut.
    pub fn sync(&self) -> io::Result<()> {
        // Continue picks the newest game by this time, and the system's own is too coarse.
        let _ = self.file.set_modified(SystemTime::now());
        self.file.sync_data()
    }

    /// Returns `None` if the file was deleted or replaced. Writes to it would succeed, and be lost.
    pub fn stamp(&self) -> Option<Stamp> {
        let at_our_path = Handle::from_path(&self.path).ok()?;
        if at_our_path != self.identity {
            return None;
        }
        Some(stamp_of(self.file.metadata()))
    }
}

impl Drop for LockedFile {
    /// Closing alone would leave the lock to a child process that is just being started.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

/// Fills the draft and gives it its final name. Returns the file's identity.
fn write_and_rename(
    file: &mut File,
    content: &str,
    draft: &Path,
    path: &Path,
) -> io::Result<Handle> {
    file.write_all(content.as_bytes())?;
    file.sync_data()?;
    // This comes first because Wine no longer knows the volume of an open file once it is renamed.
    let identity = Handle::from_file(file.try_clone()?)?;
    fs::rename(draft, path)?;
    Ok(identity)
}

fn create_draft(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create(true).truncate(true);
    let draft = exclusive::open(&mut options, path)?;
    draft.ok_or_else(|| io::Error::other("another instance is writing its file."))
}
