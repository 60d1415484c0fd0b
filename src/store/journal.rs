//! A game in progress, and its file in `playing/`.
//!
//! All of the game's text stays in memory. So whatever happens to the file, it can be written
//! again.

use std::fs;
use std::io;
use std::path::Path;

use super::data_folder::{Damage, DataFolder, GAME_LIMIT, Subfolder};
use super::locked_file::LockedFile;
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
    /// `None` before the first write, and after one that failed.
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

    /// Locks and reads a stored game. `None` if another instance is playing it, or has ended it.
    pub fn claim(id: &GameId, path: &Path) -> Result<Option<(Self, SavedGame)>, Damage> {
        let file = match LockedFile::open(path) {
            Ok(Some(file)) => file,
            Ok(None) => return Ok(None),
            Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => {
                return Ok(None);
            }
            Err(error) => return Err(Damage::new(path, error)),
        };
        let mut text = text::decode(&file.read().map_err(|error| Damage::new(path, error))?);
        let saved = game_file::read(&text).map_err(|error| Damage::new(path, error))?;
        if saved.is_torn {
            text.truncate(text.rfind(['\n', '\r']).map_or(0, |end| end + 1));
        } else if !text.ends_with('\n') {
            text.push('\n');
        }
        Ok(Some((
            Self {
                file: Some(file),
                ..Self::new(id.clone(), text)
            },
            saved,
        )))
    }

    /// The text, unless it has grown too long to be read back.
    pub fn checked_text(&self) -> io::Result<&str> {
        GAME_LIMIT
            .check(self.text.len() as u64)
            .map(|()| self.text.as_str())
            .map_err(|_| {
                let limit = GAME_LIMIT.mebibytes;
                io::Error::other(format!("the game has outgrown the limit of {limit} MiB."))
            })
    }

    /// How much of the text is in the file. `None` if the file is not as we left it.
    pub fn written_length(&self) -> Option<usize> {
        let Written { length, stamp } = self.written?;
        (self.file.as_ref()?.stamp()? == stamp).then_some(length)
    }

    pub fn is_on_disk(&self) -> bool {
        self.written_length() == Some(self.text.len())
    }

    /// Brings the file up to date.
    pub fn flush(&mut self, folder: &DataFolder) -> io::Result<()> {
        let length = self.checked_text()?.len();
        let written = self.written_length();
        if written == Some(length) && !self.needs_sync {
            return Ok(());
        }
        self.written = None;
        let kept = written.or_else(|| self.reopen(folder));
        let file = match (kept, &mut self.file) {
            (Some(kept), Some(file)) => {
                file.write_after(kept, &self.text.as_bytes()[kept..])?;
                file
            }
            (_, file) => {
                let path = folder.free_path(Subfolder::Playing, &self.id)?;
                file.insert(LockedFile::create(&path, &self.text)?)
            }
        };
        if self.needs_sync {
            file.sync()?;
        }
        let Some(stamp) = file.stamp() else {
            return Err(io::Error::other(
                "its file was removed while it was written.",
            ));
        };
        (self.written, self.needs_sync) = (Some(Written { length, stamp }), false);
        Ok(())
    }

    /// Opens whatever file now has our name, and returns how much of the text it holds. `None` if
    /// we must not write to it: it may hold lines that we lack, or belong to another instance.
    fn reopen(&mut self, folder: &DataFolder) -> Option<usize> {
        let path = self.file.take().map(|file| file.path.clone());
        let path = path.unwrap_or_else(|| folder.game_path(Subfolder::Playing, &self.id));
        let file = self.file.insert(LockedFile::open(&path).ok()??);
        let found = file.read().ok().filter(|_| file.is_writable)?;
        let shared = found
            .iter()
            .zip(self.text.bytes())
            .take_while(|(a, b)| *a == b)
            .count();
        // What is left of an incomplete last line may be dropped.
        (!found[shared..].contains(&b'\n')).then_some(shared)
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// Deletes the file, whose moves are all in the file `keeper` too. If that fails, the next look
    /// at the folder tries again.
    pub fn delete_in_favour_of(&self, keeper: &Path) {
        // The keeper could be a mere link to this file.
        if let Some(file) = self.file.as_ref().filter(|file| file.stamp().is_some())
            && same_file::is_same_file(&file.path, keeper).is_ok_and(|is_same| !is_same)
        {
            let _ = fs::remove_file(&file.path);
        }
    }
}
