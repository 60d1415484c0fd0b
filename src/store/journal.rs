//! A game in progress, and its file in `playing/`.
//!
//! All of the game's text stays in memory. So whatever happens to the file, it can be written
//! again.

use std::fs;
use std::io;
use std::path::Path;

use super::damage::Damage;
use super::data_folder::{DataFolder, GAME_LIMIT, Subfolder};
use super::files::is_absent;
use super::locked_file::LockedFile;
use super::locked_folder::LockedFolder;
use crate::formats::game_file::{self, SavedGame};
use crate::formats::index_file::Stamp;
use crate::formats::text;
use crate::record::GameId;

pub struct Journal {
    pub id: GameId,
    /// What the file should hold. Lines are only ever added.
    pub text: String,
    /// Whether the next flush must also survive a power cut, which is too slow for every move.
    pub needs_sync: bool,
    file: Option<LockedFile>,
    /// This is `None` before the first write, and after one that failed.
    written: Option<Written>,
}

/// The file as our last write left it.
#[derive(Clone, Copy)]
struct Written {
    length: usize,
    stamp: Stamp,
}

impl Journal {
    pub fn new(id: GameId, text: String) -> Self {
        Self {
            id,
            text,
            needs_sync: false,
            file: None,
            written: None,
        }
    }

    /// Locks and reads a stored game. Returns `None` if another instance is playing it, or has
    /// ended it.
    pub fn claim(
        folder: &LockedFolder,
        id: &GameId,
        path: &Path,
    ) -> Result<Option<(Self, SavedGame)>, Damage> {
        let file = match LockedFile::open(folder, path) {
            Ok(Some(file)) => file,
            Ok(None) => return Ok(None),
            Err(error) if is_absent(path, &error) => return Ok(None),
            Err(error) => return Err(Damage::new(path, error)),
        };

        let bytes = file.read().map_err(|error| Damage::new(path, error))?;
        let mut text = text::decode(&bytes);
        let saved = game_file::read(&text).map_err(|error| Damage::new(path, error))?;

        // The next move must start on a line of its own.
        if saved.is_torn {
            drop_last_line(&mut text);
        } else if !text.ends_with('\n') {
            text.push('\n');
        }

        let mut journal = Self::new(id.clone(), text);
        journal.file = Some(file);
        Ok(Some((journal, saved)))
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// The text, unless it has grown too long to be read back.
    pub fn checked_text(&self) -> io::Result<&str> {
        if GAME_LIMIT.check(self.text.len() as u64).is_err() {
            let limit = GAME_LIMIT.mebibytes;
            let cause = format!("the game has outgrown the limit of {limit} MiB.");
            return Err(io::Error::other(cause));
        }
        Ok(&self.text)
    }

    /// Whether the file is as our last write left it.
    pub fn can_append(&self) -> bool {
        self.written_length().is_some()
    }

    pub fn is_on_disk(&self) -> bool {
        self.written_length() == Some(self.text.len())
    }

    /// How much of the text is in the file, or `None` if the file is not as we left it.
    fn written_length(&self) -> Option<usize> {
        let written = self.written?;
        let stamp = self.file.as_ref()?.stamp()?;
        (stamp == written.stamp).then_some(written.length)
    }

    /// Brings the file up to date. It locks the folder only if the file is not as we left it.
    pub fn flush(&mut self, folder: &DataFolder) -> io::Result<()> {
        self.checked_text()?;
        match self.written_length() {
            Some(length) => self.append_after(length),
            None => self.rewrite(&folder.create_and_lock()),
        }
    }

    /// Like `flush`, for a caller that has locked the folder already.
    pub fn flush_locked(&mut self, folder: &LockedFolder) -> io::Result<()> {
        self.checked_text()?;
        match self.written_length() {
            Some(length) => self.append_after(length),
            None => self.rewrite(folder),
        }
    }

    fn append_after(&mut self, written_length: usize) -> io::Result<()> {
        if written_length == self.text.len() && !self.needs_sync {
            return Ok(());
        }
        self.written = None;
        self.write_after(written_length)
    }

    /// Continues whatever file now has our name, if that is safe, and otherwise starts a new one.
    fn rewrite(&mut self, folder: &LockedFolder) -> io::Result<()> {
        self.written = None;
        if let Some(kept) = self.reopen(folder) {
            return self.write_after(kept);
        }
        let file = LockedFile::create(folder, Subfolder::Playing, &self.id, &self.text)?;
        self.file = Some(file);
        self.finish_write()
    }

    /// Opens the file that has our name, and returns how much of the text it holds. Returns `None`
    /// if we must not write to it: it may hold lines that we lack, or belong to another instance.
    fn reopen(&mut self, folder: &LockedFolder) -> Option<usize> {
        // Our old lock must go first, or we could not lock the same file again.
        let path = match self.file.take() {
            Some(file) => file.path.clone(),
            None => folder.game_path(Subfolder::Playing, &self.id),
        };
        let Ok(Some(file)) = LockedFile::open(folder, &path) else {
            return None;
        };
        let file = self.file.insert(file);
        if !file.is_writable {
            return None;
        }

        let content = file.read().ok()?;
        let shared = shared_prefix_length(&content, self.text.as_bytes());
        // An incomplete last line may be overwritten, but a whole line may not.
        let has_other_lines = content[shared..].contains(&b'\n');
        if has_other_lines { None } else { Some(shared) }
    }

    /// Writes the text that follows its first `kept` bytes, which the file holds already.
    fn write_after(&mut self, kept: usize) -> io::Result<()> {
        let file = self.file.as_mut().ok_or_else(file_removed)?;
        file.write_after(kept, &self.text.as_bytes()[kept..])?;
        self.finish_write()
    }

    /// Syncs the file if that was asked for, and notes the state in which we leave it.
    fn finish_write(&mut self) -> io::Result<()> {
        let file = self.file.as_ref().ok_or_else(file_removed)?;
        if self.needs_sync {
            file.sync()?;
        }
        let stamp = file.stamp().ok_or_else(file_removed)?;
        let length = self.text.len();
        self.written = Some(Written { length, stamp });
        self.needs_sync = false;
        Ok(())
    }

    /// Deletes the file, whose moves are all in the file `keeper` too. If that fails, the next look
    /// at the folder tries again.
    pub fn delete_in_favour_of(&self, _folder: &LockedFolder, keeper: &Path) {
        let Some(file) = &self.file else {
            return;
        };
        let is_still_ours = file.stamp().is_some();
        if !is_still_ours {
            return;
        }
        // The keeper could be a mere link to this file.
        if same_file::is_same_file(&file.path, keeper).is_ok_and(|is_same| !is_same) {
            let _ = fs::remove_file(&file.path);
        }
    }
}

fn drop_last_line(text: &mut String) {
    let start = text.rfind(['\n', '\r']).map_or(0, |line_end| line_end + 1);
    text.truncate(start);
}

fn shared_prefix_length(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

fn file_removed() -> io::Error {
    io::Error::other("its file was removed while it was written.")
}
