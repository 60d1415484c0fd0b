//! Moves an ended game into the history, where no file is ever overwritten.

use std::io;
use std::path::PathBuf;

use super::data_folder::{DataFolder, Subfolder};
use super::journal::Journal;
use super::locked_file::LockedFile;
use crate::formats::game_file::{self, SavedGame};
use crate::record::Summary;

/// A game whose text has its `end` line, and which has yet to reach the history.
pub struct Ending {
    pub journal: Journal,
    pub summary: Summary,
}

impl DataFolder {
    /// The caller holds the folder's lock.
    pub(super) fn move_to_history(
        &self,
        Ending { journal, summary }: &mut Ending,
    ) -> io::Result<()> {
        // If only the history cannot be written, the result is still safe in `playing/`.
        let is_flushed = journal.flush(self).is_ok();
        let is_ours = |(_, stored): &(_, SavedGame)| {
            game_file::read(&journal.text).is_ok_and(|ours| stored.includes(&ours))
        };
        let stored = self.in_history(&journal.id);
        let is_first = stored.is_empty();
        let path = match stored.into_iter().find(is_ours) {
            Some((path, _)) => path,
            None => self.add_to_history(journal.checked_text()?, summary, is_first)?,
        };
        if is_flushed {
            journal.delete_in_favour_of(&path);
        }
        Ok(())
    }

    /// Writes from memory. A rename could not cross file systems, and would trust the old file.
    fn add_to_history(&self, text: &str, summary: &Summary, is_first: bool) -> io::Result<PathBuf> {
        let (bests, copies) = (
            self.current_bests(),
            self.current_copies().unwrap_or_default(),
        );
        let path = self.free_path(Subfolder::History, &summary.id)?;
        LockedFile::create(&path, text)?;
        if is_first && path == self.game_path(Subfolder::History, &summary.id) {
            self.add_to_index(summary, bests, copies);
        } else {
            // Only a reading of the history can tell which of the game's files counts.
            self.forget_bests();
        }
        Ok(path)
    }
}
