//! Moves an ended game into the history, where no file is ever overwritten.

use std::io;
use std::path::PathBuf;

use super::data_folder::Subfolder;
use super::journal::Journal;
use super::locked_file::LockedFile;
use super::locked_folder::LockedFolder;
use crate::formats::game_file::{self, SavedGame};
use crate::record::Summary;

/// A game whose text has its `end` line, and which has yet to reach the history.
pub struct PendingEnd {
    journal: Journal,
    summary: Summary,
}

impl PendingEnd {
    /// Takes a journal that was read from a file which had its `end` line.
    pub fn with_end_line(journal: Journal, summary: Summary) -> Self {
        Self { journal, summary }
    }

    pub fn adding_end_line(mut journal: Journal, summary: Summary, entries: usize) -> Self {
        game_file::push_end(&mut journal.text, entries, summary.ended);
        Self { journal, summary }
    }

    /// Whether the whole game, with its end, is in its file in `playing/`.
    pub fn is_on_disk(&self) -> bool {
        self.journal.is_on_disk()
    }

    pub fn move_to_history(&mut self, folder: &LockedFolder) -> io::Result<()> {
        // If only the history cannot be written, this keeps the result safe in `playing/`.
        let is_flushed = self.journal.flush_locked(folder).is_ok();

        let stored = folder.in_history(&self.journal.id);
        let is_first_file = stored.is_empty();
        let holder = stored.into_iter().find(|file| self.is_part_of(&file.saved));
        let path = match holder {
            Some(file) => file.path,
            None => self.write_to_history(folder, is_first_file)?,
        };

        if is_flushed {
            self.journal.delete_in_favour_of(folder, &path);
        }
        Ok(())
    }

    fn is_part_of(&self, stored: &SavedGame) -> bool {
        game_file::read(&self.journal.text).is_ok_and(|ours| stored.includes(&ours))
    }

    /// Writes the game from memory. Renaming its file would fail across file systems, and would
    /// rely on that file being intact.
    fn write_to_history(&self, folder: &LockedFolder, is_first_file: bool) -> io::Result<PathBuf> {
        let id = &self.summary.id;
        let text = self.journal.checked_text()?;

        // The new file makes the bests file out of date, so that must be read first.
        let earlier_bests = folder.current_bests_file();
        let path = LockedFile::create(folder, Subfolder::History, id, text)?
            .path
            .clone();

        if is_first_file && path == folder.game_path(Subfolder::History, id) {
            folder.add_to_derived_files(&self.summary, earlier_bests);
        } else {
            // Only a reading of the history can tell which of the game's files counts.
            folder.forget_bests();
        }
        Ok(path)
    }
}
