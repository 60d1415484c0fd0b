//! A game file that is open, and locked against other instances.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use same_file::Handle;

use super::data_folder::{GAME_LIMIT, stamp};
use super::files::require_regular;
use crate::formats::index_file::Stamp;

/// The extension of a game file that is still being created.
pub const DRAFT: &str = "new";

pub struct LockedFile {
    pub path: PathBuf,
    /// A game that cannot be written can still be resumed.
    pub is_writable: bool,
    file: File,
    /// Tells this file from any other that takes its name.
    identity: Handle,
}

impl LockedFile {
    /// `None` if another instance holds the lock.
    pub fn open(path: &Path) -> io::Result<Option<Self>> {
        require_regular(&fs::metadata(path)?)?;
        let writable = File::options().read(true).write(true).open(path);
        let is_writable = writable.is_ok();
        let file = writable.or_else(|_| File::open(path))?;
        let identity = Handle::from_file(file.try_clone()?)?;
        Ok(lock(&file).then(|| Self {
            path: path.into(),
            is_writable,
            file,
            identity,
        }))
    }

    /// Writes under another name first, so that nobody finds the file incomplete or unlocked.
    pub fn create(path: &Path, content: &str) -> io::Result<Self> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let draft = path.with_extension(DRAFT);
        let mut file = File::create(&draft)?;
        lock(&file);
        let identity = file
            .write_all(content.as_bytes())
            .and_then(|()| file.sync_data())
            // Wine no longer knows the volume of an open file once that is renamed.
            .and_then(|()| Handle::from_file(file.try_clone()?))
            .and_then(|identity| fs::rename(&draft, path).map(|()| identity))
            .inspect_err(|_| drop(fs::remove_file(&draft)))?;
        // This makes the new name survive a power cut, where a folder can be synced at all.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(Self {
            path: path.into(),
            is_writable: true,
            file,
            identity,
        })
    }

    /// Reads a file that was just opened.
    pub fn read(&self) -> io::Result<Vec<u8>> {
        GAME_LIMIT.read(&self.file)
    }

    /// Replaces all that follows the first `kept` bytes.
    pub fn write_after(&mut self, kept: usize, bytes: &[u8]) -> io::Result<()> {
        self.file.set_len(kept as u64)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(bytes)
    }

    /// Waits until the data would survive a power cut.
    pub fn sync(&self) -> io::Result<()> {
        // Continue picks the newest game by this time, and the system's own stamp is too coarse.
        let _ = self.file.set_modified(SystemTime::now());
        self.file.sync_data()
    }

    /// `None` if the file was deleted or replaced. Writes to it would succeed, and be lost.
    pub fn stamp(&self) -> Option<Stamp> {
        (Handle::from_path(&self.path).ok()? == self.identity).then(|| stamp(self.file.metadata()))
    }
}

impl Drop for LockedFile {
    /// Closing alone would leave the lock to a child process that is just being started.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

/// Fails only if another instance holds the lock, so a file system without locks still works.
fn lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}
