//! Carries out the app's requests to save and load games.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;

use jiff::Timestamp;
use jiff::civil::Date;

use super::data_folder::{Damage, DataFolder};
use super::ending::Ending;
use super::fault::FileFault;
use super::journal::Journal;
use super::request::{Loaded, Query, Save, Unfinished};
use super::unfinished::{Claim, Problems};
use crate::engine::Spec;
use crate::formats::game_file::{self, SavedGame};
use crate::record::{Bests, DailyTry, GameId, Origin, Recency};

#[derive(Default)]
pub struct GameStore {
    folder: Option<DataFolder>,
    /// The games that this instance is playing.
    playing: HashMap<GameId, Journal>,
    /// Games to unlock for other instances, once they are written.
    released: Vec<Journal>,
    ended: Vec<Ending>,
    /// The game that `survey_to_resume` found, until the next query.
    held: Option<Claim>,
}

/// What start-up needs to know about the stored games.
#[derive(Default)]
pub struct Stored {
    pub bests: Bests,
    pub unfinished: Option<Unfinished>,
    pub unfinished_dailies: Vec<DailyTry>,
    pub last_played: Option<Spec>,
    pub damages: Vec<Damage>,
}

impl GameStore {
    /// Without a folder, nothing is found and every save fails.
    pub fn new(folder: Option<DataFolder>) -> Self {
        Self {
            folder,
            ..Self::default()
        }
    }

    pub fn folder(&self) -> Option<&DataFolder> {
        self.folder.as_ref()
    }

    /// Enough for a start on a new board. Unlike `survey`, it reads no unfinished game but the
    /// tries at daily boards.
    pub fn bests_only(&self) -> Stored {
        Stored {
            bests: self
                .folder
                .as_ref()
                .map(DataFolder::bests)
                .unwrap_or_default(),
            unfinished_dailies: self.unfinished_dailies(),
            ..Stored::default()
        }
    }

    /// Reads the bests and finds the game that Continue offers, without keeping it locked.
    pub fn survey(&self) -> Stored {
        self.survey_keeping(|_| None).0
    }

    /// Like `survey`, but keeps the game for `Query::Resume`, so that it is replayed only once.
    pub fn survey_to_resume(&mut self) -> Stored {
        let (stored, claim) = self.survey_keeping(Some);
        self.held = claim;
        stored
    }

    /// `keep` either returns the claim on the offered game, or drops it while the folder is locked.
    fn survey_keeping(&self, keep: fn(Claim) -> Option<Claim>) -> (Stored, Option<Claim>) {
        let lock = self.lock();
        let (claim, damages) = self.claim_newest();
        let unfinished = claim.as_ref().map(offer);
        let played = |claim: &Claim| (claim.last_played, claim.saved.play.game().spec());
        // The daily board never becomes the default level.
        let newest = match &claim {
            Some(daily) if daily.is_on_daily_board() => self
                .folder
                .as_ref()
                .and_then(DataFolder::claim_newest_but_dailies)
                .as_ref()
                .map(played),
            other => other.as_ref().map(played),
        };
        // Another instance must not find the game locked by a mere look at it.
        let claim = claim.and_then(keep);
        drop(lock);
        let (stored, now) = (self.bests_only(), Timestamp::now());
        let ended = stored
            .bests
            .latest
            .iter()
            .map(|game| (game.ended, game.rules.spec));
        let last_played = ended
            .chain(newest)
            .max_by_key(|game| Recency::of(game.0, now))
            .map(|game| game.1);
        (
            Stored {
                unfinished,
                last_played,
                damages,
                ..stored
            },
            claim,
        )
    }

    fn claim_newest(&self) -> (Option<Claim>, Vec<Damage>) {
        let mut problems = Problems::default();
        let claim = self
            .folder
            .as_ref()
            .and_then(|folder| folder.claim_newest(&mut problems));
        (claim, problems.damages)
    }

    pub fn answer(&mut self, query: Query) -> Vec<Loaded> {
        if let Some(claim) = self.held.take().filter(|_| query == Query::Resume) {
            return vec![Loaded::Resumed(Some(self.resume(claim)))];
        }
        let _lock = self.lock();
        let (answer, damages) = match query {
            Query::Unfinished => {
                let (claim, damages) = self.claim_newest();
                (Loaded::Unfinished(claim.as_ref().map(offer)), damages)
            }
            Query::Resume => {
                let (claim, damages) = self.claim_newest();
                (
                    Loaded::Resumed(claim.map(|claim| self.resume(claim))),
                    damages,
                )
            }
            Query::Daily(date) => return vec![self.resume_daily(date)],
            Query::Game(id) => return vec![self.ended_game(&id)],
        };
        [answer]
            .into_iter()
            .chain(self.unreported(damages))
            .collect()
    }

    fn lock(&self) -> Option<File> {
        self.folder.as_ref()?.lock()
    }

    fn resume(&mut self, Claim { journal, saved, .. }: Claim) -> (GameId, Box<SavedGame>) {
        let id = journal.id.clone();
        self.playing.insert(id.clone(), journal);
        (id, Box::new(saved))
    }

    fn unfinished_dailies(&self) -> Vec<DailyTry> {
        self.folder
            .as_ref()
            .map(DataFolder::unfinished_dailies)
            .unwrap_or_default()
    }

    fn resume_daily(&mut self, date: Date) -> Loaded {
        let unfinished = self.unfinished_dailies();
        let mut of_date = unfinished.iter().filter(|begun| begun.date == date);
        let claim = of_date.find_map(|begun| self.folder.as_ref()?.claim_by_id(&begun.id));
        Loaded::Dailies {
            resumed: claim.map(|claim| self.resume(claim)),
            unfinished,
        }
    }

    fn ended_game(&self, id: &GameId) -> Loaded {
        match self.folder.as_ref().map(|folder| folder.ended_game(id)) {
            Some(Ok(play)) => Loaded::Game(Box::new(play)),
            Some(Err(damage)) => Loaded::Skipped(vec![damage.file_name()]),
            None => Loaded::Skipped(vec![id.to_string()]),
        }
    }

    /// What to tell the player of `damages`: a file only once, but a folder every time.
    pub fn unreported(&self, damages: Vec<Damage>) -> Option<Loaded> {
        if let Some(damage) = damages.iter().find(|damage| damage.is_folder()) {
            return Some(Loaded::Unreadable {
                folder: damage.file_name(),
                cause: damage.cause.clone(),
            });
        }
        let unreported = self.folder.as_ref()?.unreported(damages);
        let names: Vec<_> = unreported.iter().map(Damage::file_name).collect();
        (!names.is_empty()).then_some(Loaded::Skipped(names))
    }

    /// What cannot be written now stays in memory, for a later `save` or `flush`.
    pub fn save(&mut self, save: Save) -> Result<(), FileFault> {
        match save {
            Save::Begin(id, record) => {
                self.playing
                    .insert(id.clone(), Journal::new(id, game_file::begin(&record)));
            }
            Save::Append(id, entry) => {
                if let Some(journal) = self.playing.get_mut(&id) {
                    game_file::push_entry(&mut journal.text, entry);
                }
            }
            Save::Bookmark(id, bookmark) => {
                if let Some(journal) = self.playing.get_mut(&id) {
                    game_file::push_bookmark(&mut journal.text, bookmark);
                    journal.needs_sync = true;
                }
            }
            Save::Release(id) => {
                if let Some(mut journal) = self.playing.remove(&id) {
                    journal.needs_sync = true;
                    self.released.push(journal);
                }
            }
            Save::End { summary, entries } => {
                if let Some(mut journal) = self.playing.remove(&summary.id) {
                    game_file::push_end(&mut journal.text, entries, summary.ended);
                    self.ended.push(Ending { journal, summary });
                }
            }
            Save::Abandon(game, now) => {
                let _lock = self.lock();
                let claim = self
                    .folder
                    .as_ref()
                    .and_then(|folder| folder.claim_by_id(&game.id));
                // Another instance may have played on since the game was offered.
                let unchanged = claim.filter(|claim| offer(claim) == game);
                self.ended
                    .extend(unchanged.map(|claim| claim.into_ending(now)));
            }
        }
        self.flush()
    }

    /// Writes all that is not on disk, which includes a game whose file was deleted or replaced.
    pub fn flush(&mut self) -> Result<(), FileFault> {
        let only_appends = self.released.is_empty()
            && self.ended.is_empty()
            && self
                .playing
                .values()
                .all(|journal| journal.written_length().is_some());
        let Some(folder) = &self.folder else {
            return if only_appends {
                Ok(())
            } else {
                Err(FileFault::NoHome)
            };
        };
        let _lock = (!only_appends).then(|| fs::create_dir_all(&folder.0).map(|()| folder.lock()));
        // One game's failure must not keep another from being written.
        let (mut outcome, mut history_outcome) = (Ok(()), Ok(()));
        let mut has_failed =
            |result: io::Result<()>| result.map_err(|error| outcome = Err(error)).is_err();
        self.ended
            .retain_mut(|ending| match folder.move_to_history(ending) {
                Err(error) if ending.journal.is_on_disk() => {
                    history_outcome = Err(FileFault::HistoryBlocked(Box::new(error.into())));
                    true
                }
                result => has_failed(result),
            });
        self.released
            .retain_mut(|journal| has_failed(journal.flush(folder)));
        self.playing
            .values_mut()
            .for_each(|journal| _ = has_failed(journal.flush(folder)));
        outcome?;
        history_outcome
    }

    /// `None` if the bests file is out of date, so that the whole history must be read.
    pub fn current_bests(&self) -> Option<Bests> {
        self.folder
            .as_ref()
            .map_or(Some(Bests::default()), DataFolder::current_bests)
    }
}

fn offer(Claim { journal, saved, .. }: &Claim) -> Unfinished {
    Unfinished {
        id: journal.id.clone(),
        spec: saved.play.game().spec(),
        clock: saved.bookmark.clock,
        is_daily: saved.play.record().origin == Origin::Daily,
    }
}
