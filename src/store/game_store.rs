//! Carries out the app's requests to save and load games.

use std::collections::HashMap;
use std::io;

use jiff::Timestamp;

use super::data_folder::{Damage, DataFolder, Subfolder};
use super::fault::FileFault;
use super::journal::Journal;
use super::request::{Loaded, Query, Save, Unfinished};
use crate::engine::Spec;
use crate::formats::game_file;
use crate::record::{Bests, GameId, Summary};

#[derive(Default)]
pub struct GameStore {
    folder: Option<DataFolder>,
    /// The games that this instance is playing.
    journals: HashMap<GameId, Journal>,
    /// Ended games that have yet to reach the history.
    ended: Vec<Summary>,
    /// Games to unlock for other instances, once they are written.
    released: Vec<GameId>,
    abandoned: Vec<(Unfinished, Timestamp)>,
}

/// What start-up needs to know about the stored games.
#[derive(Default)]
pub struct Stored {
    pub bests: Bests,
    pub unfinished: Option<Unfinished>,
    pub last_played: Option<Spec>,
    pub damages: Vec<Damage>,
}

impl GameStore {
    /// Without a folder, nothing is found and every save fails.
    pub fn new(folder: Option<DataFolder>) -> Self {
        Self { folder, ..Self::default() }
    }

    pub fn folder(&self) -> Option<&DataFolder> {
        self.folder.as_ref()
    }

    /// Enough for a start on a new board. Unlike `survey`, it reads no unfinished game.
    pub fn bests_only(&self) -> Stored {
        Stored {
            bests: self.folder.as_ref().map(DataFolder::bests).unwrap_or_default(),
            ..Stored::default()
        }
    }

    /// Reads the bests and finds the game that Continue offers, without keeping it locked.
    pub fn survey(&self) -> Stored {
        let Some(folder) = &self.folder else { return Stored::default() };
        let mut damages = Vec::new();
        let newest = folder.newest_unfinished(&mut damages);
        let bests = folder.bests();
        let ended = bests.latest.iter().map(|game| (game.ended, game.rules.spec));
        let last_played = ended
            .chain(newest.iter().map(|(time, game)| (*time, game.spec)))
            .max_by_key(|game| game.0)
            .map(|game| game.1);
        Stored { bests, unfinished: newest.map(|(_, game)| game), last_played, damages }
    }

    pub fn answer(&mut self, query: Query) -> Vec<Loaded> {
        let mut damages = Vec::new();
        let answer = match (query, &self.folder) {
            (Query::Unfinished, folder) => Loaded::Unfinished(
                folder
                    .as_ref()
                    .and_then(|folder| folder.newest_unfinished(&mut damages))
                    .map(|(_, game)| game),
            ),
            (Query::Resume, folder) => Loaded::Resumed(folder.as_ref().and_then(|folder| {
                let _lock = folder.lock();
                let claim = folder.claim_newest(&mut damages)?;
                self.journals.insert(claim.id.clone(), claim.journal);
                Some((claim.id, Box::new(claim.saved)))
            })),
            (Query::Game(id), Some(folder)) => match folder.load(&id) {
                Ok(saved) => Loaded::Game(Box::new(saved.play)),
                Err(damage) => skipped(&[damage]),
            },
            (Query::Game(id), None) => Loaded::Skipped(vec![id.to_string()]),
        };
        [answer].into_iter().chain(self.unreported(damages)).collect()
    }

    /// Those of `damages` that the player has not yet been told about.
    pub fn unreported(&self, damages: Vec<Damage>) -> Option<Loaded> {
        Some(self.folder.as_ref()?.unreported(damages))
            .filter(|unreported| !unreported.is_empty())
            .map(|unreported| skipped(&unreported))
    }

    /// What cannot be written now is tried again with each later call.
    pub fn save(&mut self, save: Save) -> Result<(), FileFault> {
        let folder = self.folder.clone().ok_or(FileFault::NoHome)?;
        match save {
            Save::Begin(id, record) => {
                let journal = Journal::new(
                    folder.game_path(Subfolder::Playing, &id),
                    game_file::begin(&record),
                );
                self.journals.insert(id, journal);
            }
            Save::Append(id, entry) => {
                self.append(&id, |lines| game_file::push_entry(lines, entry))
            }
            Save::Bookmark(id, bookmark) => {
                self.append(&id, |lines| game_file::push_bookmark(lines, bookmark));
                self.journals.get_mut(&id).map(Journal::sync).transpose()?;
            }
            Save::Release(id) => self.released.push(id),
            Save::End { summary, entries } => {
                self.append(&summary.id, |lines| {
                    game_file::push_end(lines, entries, summary.ended)
                });
                self.ended.push(summary);
            }
            Save::Abandon(game, now) => self.abandoned.push((game, now)),
        }
        Ok(self.flush(&folder)?)
    }

    fn append(&mut self, id: &GameId, write: impl FnOnce(&mut String)) {
        if let Some(journal) = self.journals.get_mut(id) {
            write(&mut journal.pending);
        }
    }

    fn flush(&mut self, folder: &DataFolder) -> io::Result<()> {
        // One game's failure must not keep another from being written.
        let mut outcome = Ok(());
        let mut has_failed =
            |result: io::Result<()>| result.map_err(|error| outcome = Err(error)).is_err();
        let journals = &mut self.journals;
        journals.values_mut().for_each(|journal| _ = has_failed(journal.flush()));
        self.abandoned.retain(|(game, time)| has_failed(folder.abandon(game.clone(), *time)));
        self.released.retain(|id| has_failed(close(journals, id, |_| Ok(()))));
        self.ended.retain(|summary| {
            has_failed(close(journals, &summary.id, |journal| {
                let _lock = folder.lock();
                folder.move_to_history(journal, summary)
            }))
        });
        outcome
    }

    /// `None` if the bests file is out of date, so that the whole history must be read.
    pub fn current_bests(&self) -> Option<Bests> {
        let (bests, is_current) =
            self.folder.as_ref().map_or((Bests::default(), true), DataFolder::stored_bests);
        is_current.then_some(bests)
    }
}

/// Closes and unlocks a game's file, once it is written and `then` has succeeded.
fn close(
    journals: &mut HashMap<GameId, Journal>,
    id: &GameId,
    then: impl FnOnce(&Journal) -> io::Result<()>,
) -> io::Result<()> {
    if let Some(journal) = journals.get_mut(id) {
        journal.sync()?;
        then(journal)?;
    }
    journals.remove(id);
    Ok(())
}

fn skipped(damages: &[Damage]) -> Loaded {
    Loaded::Skipped(damages.iter().map(Damage::file_name).collect())
}
