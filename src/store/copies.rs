//! Finds the files that one game has in the history, under whatever names.

use std::iter;
use std::path::PathBuf;

use super::data_folder::{DataFolder, Subfolder, load};
use super::history::FEW_GAMES;
use crate::formats::game_file::SavedGame;
use crate::record::GameId;

/// A file in the history, and the ended game that it holds.
pub struct EndedFile {
    pub path: PathBuf,
    pub saved: SavedGame,
}

impl DataFolder {
    /// Reads this game's files in the history. There is seldom more than one.
    pub(super) fn in_history(&self, id: &GameId) -> Vec<EndedFile> {
        let usual = self.game_path(Subfolder::History, id);
        let mut files = Vec::new();
        for path in iter::once(usual).chain(self.copies_of(id)) {
            if let Ok(saved) = load(&path)
                && saved.ended.is_some()
            {
                files.push(EndedFile { path, saved });
            }
        }
        files
    }

    /// The file of an ended game. The id of a copy names that copy. Any other id names `ID.game` if
    /// that was won or lost, and else the file that holds the game's first result.
    pub fn history_file(&self, id: &GameId) -> PathBuf {
        let named = self.file_named(id);
        if id.is_copy() || self.copies_of(id).is_empty() {
            return named;
        }

        let files = self.in_history(id);
        let has_own_result = files
            .iter()
            .any(|file| file.path == named && file.saved.has_result());
        if has_own_result {
            return named;
        }

        let first_result = files.into_iter().min_by_key(|file| {
            let is_abandoned = !file.saved.has_result();
            (is_abandoned, file.saved.ended, file.path.with_extension(""))
        });
        first_result.map_or(named, |file| file.path)
    }

    /// The file that is listed under exactly this id.
    fn file_named(&self, id: &GameId) -> PathBuf {
        let usual = self.game_path(Subfolder::History, id);
        if !id.is_copy() || usual.exists() {
            return usual;
        }
        // A sync tool may name its copy with signs that an id cannot have, as in `ID (1).game`.
        let mut files = self.games_or_none(Subfolder::History);
        match files.find(|file| file.id == *id) {
            Some(file) => file.path(),
            None => usual,
        }
    }

    /// The game's files other than `ID.game`.
    fn copies_of(&self, id: &GameId) -> Vec<PathBuf> {
        let mut paths = self.copies_by_id(id);

        // If the id is not of our own shape, `ID-2.game` is not seen as a copy, so look for it too.
        let numbered = self.paths_for(Subfolder::History, id).skip(1);
        paths.extend(numbered.take_while(|path| path.exists()));

        paths.sort();
        paths.dedup();
        paths
    }

    /// The files whose ids mark them as copies of this game. A short history is searched for them.
    /// For a long one the bests file names them, unless it is out of date.
    fn copies_by_id(&self, id: &GameId) -> Vec<PathBuf> {
        let is_wanted = |other: &GameId| other.is_copy() && other.original() == *id;

        let mut remaining = self.games_or_none(Subfolder::History);
        let first_few: Vec<_> = remaining.by_ref().take(FEW_GAMES + 1).collect();
        let is_long = first_few.len() > FEW_GAMES;
        if is_long && let Some(copies) = self.current_copies() {
            let wanted = copies.into_iter().filter(is_wanted);
            return wanted.map(|copy| self.file_named(&copy)).collect();
        }

        let files = first_few.into_iter().chain(remaining);
        files
            .filter(|file| is_wanted(&file.id))
            .map(|file| file.path())
            .collect()
    }
}
