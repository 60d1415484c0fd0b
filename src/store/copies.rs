//! Finds the files that one game has in the history, under whatever names.

use std::path::PathBuf;

use super::data_folder::{DataFolder, Subfolder, load};
use super::history::FEW_GAMES;
use crate::formats::game_file::SavedGame;
use crate::record::GameId;

impl DataFolder {
    /// The ended games in the files of this game. There is seldom more than one.
    pub(super) fn in_history(&self, id: &GameId) -> Vec<(PathBuf, SavedGame)> {
        let usual = self.game_path(Subfolder::History, id);
        let paths = [usual].into_iter().chain(self.copies_of(id));
        paths
            .filter_map(|path| Some((path.clone(), load(&path).ok()?)))
            .filter(|game| game.1.ended.is_some())
            .collect()
    }

    /// The file of an ended game. The id of a copy names that copy. Any other id names `ID.game` if
    /// that was won or lost, and else the file that holds the game's first result.
    pub fn history_file(&self, id: &GameId) -> PathBuf {
        let named = self.file_named(id);
        if id.is_copy() || self.copies_of(id).is_empty() {
            return named;
        }
        let best = self.in_history(id).into_iter().min_by_key(|(path, saved)| {
            let is_listed_as_id = saved.has_result() && *path == named;
            (
                !is_listed_as_id,
                !saved.has_result(),
                saved.ended,
                path.with_extension(""),
            )
        });
        best.map_or(named, |game| game.0)
    }

    /// A conflict copy may have a name that no id can spell.
    fn file_named(&self, id: &GameId) -> PathBuf {
        let usual = self.game_path(Subfolder::History, id);
        let search = || {
            self.games(Subfolder::History)
                .ok()?
                .find(|file| file.id == *id)
        };
        let is_elsewhere = id.is_copy() && !usual.exists();
        is_elsewhere
            .then(search)
            .flatten()
            .map_or(usual, |file| file.path())
    }

    /// The game's files other than `ID.game`. A short history is searched for them. For a long
    /// one the bests file names them, unless it is out of date.
    fn copies_of(&self, id: &GameId) -> Vec<PathBuf> {
        let is_wanted = |copy: &GameId| copy.is_copy() && copy.original() == *id;
        let mut files = self.games(Subfolder::History).into_iter().flatten();
        let first: Vec<_> = files.by_ref().take(FEW_GAMES + 1).collect();
        let mut paths: Vec<_> = match (first.len() > FEW_GAMES).then(|| self.current_copies()) {
            Some(Some(copies)) => copies
                .into_iter()
                .filter(is_wanted)
                .map(|copy| self.file_named(&copy))
                .collect(),
            _ => {
                let all = first.into_iter().chain(files);
                all.filter(|file| is_wanted(&file.id))
                    .map(|file| file.path())
                    .collect()
            }
        };
        // These are the names that we give. They also serve a game whose id has another shape.
        paths.extend(
            self.paths_for(Subfolder::History, id)
                .skip(1)
                .take_while(|path| path.exists()),
        );
        paths.sort();
        paths.dedup();
        paths
    }
}
