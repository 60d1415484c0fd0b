//! Finds the games in `playing/` that can be resumed.
//!
//! A crash can leave an ended game there, and a backup or a sync tool can add copies of a game.
//! Both are cleared up on the way.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use same_file::Handle;

use super::data_folder::{Damage, DataFolder, GameFile, Subfolder};
use super::ending::Ending;
use super::journal::Journal;
use crate::formats::game_file::{self, SavedGame};
use crate::record::{DailyGame, GameId, Recency, Summary};

/// A game that this instance has locked.
pub struct Claim {
    pub journal: Journal,
    pub saved: SavedGame,
    pub last_played: Timestamp,
}

impl Claim {
    pub fn is_on_daily_board(&self) -> bool {
        DailyGame::of(&self.saved.play, self.journal.id.begun(), self.last_played).is_some()
    }

    /// A game that has an end already keeps it.
    pub fn into_ending(mut self, now: Timestamp) -> Ending {
        if self.saved.ended.is_none() {
            game_file::push_end(
                &mut self.journal.text,
                self.saved.play.record().entries.len(),
                now,
            );
        }
        let ended = self.saved.ended.unwrap_or(now);
        let summary = Summary::of(self.journal.id.clone(), &self.saved.play, ended);
        Ending {
            journal: self.journal,
            summary,
        }
    }
}

/// What a look at `playing/` could not use.
#[derive(Default)]
pub struct Problems {
    pub damages: Vec<Damage>,
    /// Ended games that could not be moved to the history.
    pub stuck: Vec<Damage>,
}

/// Whoever calls these holds the folder's lock.
impl DataFolder {
    /// The newest unfinished game that no other instance is playing.
    pub(super) fn claim_newest(&self, problems: &mut Problems) -> Option<Claim> {
        self.unfinished(problems)
            .into_iter()
            .find_map(|(id, files)| self.claim(&id, files, problems))
    }

    /// The newest of those that `claim_newest` picks from which is not on a daily board.
    pub(super) fn claim_newest_but_dailies(&self) -> Option<Claim> {
        let problems = &mut Problems::default();
        let games = self.unfinished(problems).into_iter();
        games
            .filter_map(|(id, files)| self.claim(&id, files, problems))
            .find(|game| !game.is_on_daily_board())
    }

    pub(super) fn claim_by_id(&self, id: &GameId) -> Option<Claim> {
        let problems = &mut Problems::default();
        let (id, files) = self
            .unfinished(problems)
            .into_iter()
            .find(|game| game.0 == *id)?;
        self.claim(&id, files, problems)
    }

    /// Moves into the history every game that had ended, but was left behind.
    pub(super) fn recover(&self, problems: &mut Problems) {
        for (id, files) in self.unfinished(problems) {
            self.claim(&id, files, problems);
        }
    }

    /// Each game with its files, newest first.
    fn unfinished(&self, problems: &mut Problems) -> Vec<(GameId, Vec<GameFile>)> {
        let mut games = BTreeMap::<_, Vec<_>>::new();
        match self.listing(Subfolder::Playing) {
            Ok(files) => files.for_each(|file| match file {
                Ok(file) => games.entry(file.id.original()).or_default().push(file),
                Err(misnamed) => problems.damages.push(misnamed),
            }),
            Err(damage) => problems.damages.push(damage),
        }
        let (mut games, now) = (Vec::from_iter(games.into_iter().rev()), Timestamp::now());
        games.sort_by_cached_key(|(_, files)| {
            Reverse(
                files
                    .iter()
                    .map(|file| Recency::of(file.modified(), now))
                    .max(),
            )
        });
        games
    }

    /// Of one game's files, the one with the most moves. `None` if the game is over or in use.
    fn claim(&self, id: &GameId, files: Vec<GameFile>, problems: &mut Problems) -> Option<Claim> {
        let (mut copies, mut is_offered) = (Vec::new(), true);
        for (file, aliases) in distinct(files) {
            match Journal::claim(id, &file.path()) {
                Ok(Some((journal, saved))) => {
                    // An alias would outlive the game, as a dead link. But if this name is a link
                    // too, it may lead through one of them.
                    if !file.path().is_symlink() {
                        aliases
                            .iter()
                            .for_each(|alias| drop(fs::remove_file(alias)));
                    }
                    copies.push(Claim {
                        journal,
                        saved,
                        last_played: file.modified(),
                    });
                }
                Ok(None) => is_offered = false,
                Err(damage) => problems.damages.push(damage),
            }
        }
        let (ended, mut copies): (Vec<_>, Vec<_>) = copies
            .into_iter()
            .partition(|copy| copy.saved.ended.is_some() || copy.saved.has_result());
        for copy in ended {
            let path = copy.journal.path().map(Path::to_owned).unwrap_or_default();
            let time = copy.last_played.min(Timestamp::now());
            if let Err(error) = self.move_to_history(&mut copy.into_ending(time)) {
                problems.stuck.push(Damage::new(&path, stuck(&error)));
                is_offered = false;
            }
        }
        for (path, stored) in self.in_history(id) {
            delete_included(&mut copies, &stored, &path);
            // A copy that has other moves stays on disk, but a game has only one first result.
            copies.retain(|copy| !(stored.has_result() && stored.has_board_of(&copy.saved)));
        }
        copies.sort_by_key(|copy| {
            (
                copy.saved.play.record().entries.len(),
                copy.saved.bookmark.clock,
                copy.last_played,
            )
        });
        let furthest = copies.pop().filter(|_| is_offered)?;
        delete_included(&mut copies, &furthest.saved, furthest.journal.path()?);
        Some(furthest)
    }
}

/// Each file once, with its other names. A second lock on it would be taken for another instance's.
fn distinct(mut files: Vec<GameFile>) -> Vec<(GameFile, Vec<PathBuf>)> {
    files.sort_by_cached_key(|file| (file.path().is_symlink(), file.id.clone()));
    let mut found: Vec<(Option<Handle>, GameFile, Vec<PathBuf>)> = Vec::new();
    for file in files {
        let handle = file
            .is_regular()
            .then(|| Handle::from_path(file.path()).ok())
            .flatten();
        match found
            .iter_mut()
            .find(|known| handle.is_some() && known.0 == handle)
        {
            Some((_, _, aliases)) => aliases.push(file.path()),
            None => found.push((handle, file, Vec::new())),
        }
    }
    found
        .into_iter()
        .map(|(_, file, aliases)| (file, aliases))
        .collect()
}

/// Deletes each copy that has no move of its own.
fn delete_included(copies: &mut Vec<Claim>, keeper: &SavedGame, path: &Path) {
    for copy in copies.extract_if(.., |copy| keeper.includes(&copy.saved)) {
        copy.journal.delete_in_favour_of(path);
    }
}

fn stuck(error: &io::Error) -> String {
    format!("it has ended, but the history folder cannot be written: {error}")
}
