//! The lock on the whole data folder.

use std::fs::{self, File, TryLockError};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::data_folder::{DataFolder, Subfolder};
use crate::record::GameId;

const LOCK_FILE: &str = "lock";
pub const LONGEST_WAIT: Duration = Duration::from_millis(200);
const RETRY_INTERVAL: Duration = Duration::from_millis(1);

/// A guard that keeps other instances out of the data folder until it is dropped. Every function
/// that claims a game, or creates, moves or deletes a game's file, requires one.
///
/// The lock is not reentrant: locking again while a guard lives only waits in vain.
pub struct LockedFolder {
    folder: DataFolder,
    /// This is `None` if the lock could not be had. See `DataFolder::lock`.
    _lock: Option<File>,
}

impl DataFolder {
    /// Waits a short time for the folder's lock. The instance that holds it may be suspended, so
    /// after that time the work goes ahead without it. It also does if there is no folder yet.
    pub(super) fn lock(&self) -> LockedFolder {
        LockedFolder {
            folder: self.clone(),
            _lock: wait_for_lock(&self.file(LOCK_FILE), LONGEST_WAIT).ok(),
        }
    }

    pub(super) fn create_and_lock(&self) -> LockedFolder {
        // If this fails, so does the write that follows, and that reports the cause.
        let _ = fs::create_dir_all(&self.path);
        self.lock()
    }
}

/// Locks an empty file, which is created if need be. It fails with `WouldBlock` if another instance
/// keeps the lock for too long. A file system without locks never says so.
pub fn wait_for_lock(path: &Path, patience: Duration) -> io::Result<File> {
    let file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;

    let deadline = Instant::now() + patience;
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        if Instant::now() > deadline {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        thread::sleep(RETRY_INTERVAL);
    }
    Ok(file)
}

impl LockedFolder {
    /// The first of the game's paths that no file has, so that a new file there replaces nothing.
    pub(super) fn free_path(&self, subfolder: Subfolder, id: &GameId) -> io::Result<PathBuf> {
        for path in self.paths_for(subfolder, id) {
            match path.symlink_metadata() {
                Ok(_) => {}
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(path),
                Err(error) => return Err(error),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

impl Deref for LockedFolder {
    type Target = DataFolder;

    fn deref(&self) -> &DataFolder {
        &self.folder
    }
}
