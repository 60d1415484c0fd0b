//! The file of a game in progress. The instance that plays the game keeps the file locked.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::data_folder::{Damage, GAME_LIMIT};
use crate::formats::game_file::{self, SavedGame};
use crate::formats::text;

pub struct Journal {
    path: PathBuf,
    /// `None` until the file has been created, or opened for writing.
    file: Option<File>,
    /// The file of a game that was resumed while it could not be written.
    read_only: Option<File>,
    /// The length in bytes of the complete lines in the file.
    length: u64,
    /// Lines not yet written. They wait here while the disk is full.
    pub pending: String,
}

impl Journal {
    pub fn new(path: PathBuf, lines: String) -> Self {
        Self { path, file: None, read_only: None, length: 0, pending: lines }
    }

    /// Locks and reads a stored game. `None` if another instance is playing it, or has ended it.
    pub fn claim(path: &Path) -> Result<Option<(Self, SavedGame)>, Damage> {
        // A game in a folder that cannot be written can still be played on.
        let writable = open_to_write(path);
        let is_writable = writable.is_ok();
        let file = match writable.or_else(|_| File::open(path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            opened => opened.map_err(|error| Damage::new(path, error))?,
        };
        if !lock(&file) {
            return Ok(None);
        }
        let bytes = GAME_LIMIT.read(&file).map_err(|error| Damage::new(path, error))?;
        let saved =
            game_file::read(&text::decode(&bytes)).map_err(|error| Damage::new(path, error))?;
        let (length, pending) = match saved.is_torn {
            true => (bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1), ""),
            false => (bytes.len(), if bytes.ends_with(b"\n") { "" } else { "\n" }),
        };
        let (file, read_only) = if is_writable { (Some(file), None) } else { (None, Some(file)) };
        Ok(Some((
            Self {
                path: path.into(),
                file,
                read_only,
                length: length as u64,
                pending: pending.into(),
            },
            saved,
        )))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        if self.read_only.is_some() {
            let file = open_to_write(&self.path)?;
            self.read_only = None;
            if !lock(&file) {
                self.read_only = Some(file);
                return Err(io::ErrorKind::ResourceBusy.into());
            }
            self.file = Some(file);
        }
        match &mut self.file {
            Some(file) => {
                // This also drops a last line that a crash or a failed write left incomplete.
                file.set_len(self.length)?;
                file.seek(SeekFrom::End(0))?;
                file.write_all(self.pending.as_bytes())?;
            }
            None => self.file = Some(self.create()?),
        }
        self.length += std::mem::take(&mut self.pending).len() as u64;
        Ok(())
    }

    /// Writes under another name first, so that no instance finds the file empty or unlocked.
    fn create(&self) -> io::Result<File> {
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        let draft = self.path.with_extension("new");
        let mut file = File::create(&draft)?;
        lock(&file);
        let written =
            file.write_all(self.pending.as_bytes()).and_then(|()| fs::rename(&draft, &self.path));
        written.inspect_err(|_| drop(fs::remove_file(&draft))).map(|()| file)
    }

    /// Flushes, and waits until the data would survive a power cut. It is too slow for every move.
    pub fn sync(&mut self) -> io::Result<()> {
        self.flush()?;
        let Some(file) = &self.file else { return Ok(()) };
        // Continue picks the newest game by this time, and the system's own stamp is too coarse.
        let _ = file.set_modified(SystemTime::now());
        file.sync_data()
    }

    pub fn move_to(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::rename(&self.path, path)
    }
}

fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}

/// Fails only if another instance holds the lock, so a file system without locks still works.
fn lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}
