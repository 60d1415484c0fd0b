//! Moves an ended game into the history, where no file is ever overwritten.

use std::io;
use std::path::PathBuf;

use super::data_folder::{DataFolder, Subfolder, load};
use super::journal::Journal;
use super::locked_file::LockedFile;
use crate::formats::game_file::{self, SavedGame};
use crate::record::{GameId, Summary};

/// A game whose text has its `end` line, and which has yet to reach the history.
pub struct Ending {
    pub journal: Journal,
    pub summary: Summary,
}

impl DataFolder {
    /// The files that we wrote to the history for this game. There is seldom more than one.
    pub(super) fn in_history(&self, id: &GameId) -> Vec<(PathBuf, SavedGame)> {
        let paths = self.paths_for(Subfolder::History, id).take_while(|path| path.exists());
        paths
            .filter_map(|path| Some((path.clone(), load(&path).ok()?)))
            .filter(|game| game.1.ended.is_some())
            .collect()
    }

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
        let path = match self.in_history(&journal.id).into_iter().find(is_ours) {
            Some((path, _)) => path,
            None => self.add_to_history(journal.checked_text()?, summary)?,
        };
        if is_flushed {
            journal.delete_in_favour_of(&path);
        }
        Ok(())
    }

    /// Writes from memory. A rename could not cross file systems, and would trust the old file.
    fn add_to_history(&self, text: &str, summary: &Summary) -> io::Result<PathBuf> {
        let bests = self.current_bests();
        let path = self.free_path(Subfolder::History, &summary.id)?;
        LockedFile::create(&path, text)?;
        if path == self.game_path(Subfolder::History, &summary.id) {
            self.add_to_index(summary, bests);
        } else {
            // Only a reading of the history can tell which of the game's files counts.
            self.forget_bests();
        }
        Ok(path)
    }
}
