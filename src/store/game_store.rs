//! Carries out the app's requests to save and load games.

use std::collections::HashMap;
use std::{io, mem};

use jiff::Timestamp;
use jiff::civil::Date;

use super::claimed_game::ClaimedGame;
use super::damage::Damage;
use super::data_folder::DataFolder;
use super::ending::PendingEnd;
use super::fault::FileFault;
use super::journal::Journal;
use super::locked_folder::LockedFolder;
use super::request::{Loaded, Query, Save, Unfinished};
use super::survey::Stored;
use super::unfinished::Problems;
use crate::formats::game_file::{self, SavedGame};
use crate::record::{Bests, GameId, Origin, Record, UnfinishedTry};

#[derive(Default)]
pub struct GameStore {
    folder: Option<DataFolder>,
    /// The games that this instance is playing.
    playing: HashMap<GameId, Journal>,
    /// The games to unlock for other instances, once they are written.
    released: Vec<Journal>,
    /// The games that have yet to reach the history.
    ended: Vec<PendingEnd>,
    /// The game that `survey_to_resume` found. It is held until the next query.
    held: Option<ClaimedGame>,
    /// A try that proved to be practice as it was begun, until the app is told of that.
    found_practice: Option<UnfinishedTry>,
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

    /// Reads enough for a start on a new board. Of the unfinished games, it reads only the tries
    /// at daily boards.
    pub fn bests_only(&self) -> Stored {
        self.folder().map(Stored::bests_only).unwrap_or_default()
    }

    /// Reads the bests and finds the game that Continue offers, without keeping it locked.
    pub fn survey(&self) -> Stored {
        let Some(folder) = &self.folder else {
            return Stored::default();
        };
        let playing = folder.lock().survey_playing();
        Stored::new(folder, playing)
    }

    /// Like `survey`, but keeps the game for `Query::Resume`, so that it is replayed only once.
    pub fn survey_to_resume(&mut self) -> Stored {
        let Some(folder) = &self.folder else {
            return Stored::default();
        };
        let (playing, offered) = folder.lock().survey_and_claim();
        let stored = Stored::new(folder, playing);
        self.held = offered;
        stored
    }

    /// Returns `None` if the bests file is out of date, so that the whole history must be read.
    pub fn current_bests(&self) -> Option<Bests> {
        match &self.folder {
            Some(folder) => folder.current_bests(),
            None => Some(Bests::default()),
        }
    }

    /// Returns the answer, followed by a report of any damaged files that were met on the way.
    pub fn answer(&mut self, query: Query) -> Vec<Loaded> {
        // Any other query lets the held game go.
        if let Some(game) = self.held.take()
            && query == Query::Resume
        {
            return vec![Loaded::Resumed(Some(self.resume(game)))];
        }
        let Some(folder) = self.folder().map(DataFolder::lock) else {
            return vec![nothing_found(query)];
        };

        let mut problems = Problems::default();
        let answer = match query {
            Query::Unfinished => {
                let newest = folder.claim_newest(&mut problems);
                Loaded::Unfinished(newest.map(|game| game.offer()))
            }
            Query::Resume => {
                let newest = folder.claim_newest(&mut problems);
                Loaded::Resumed(newest.map(|game| self.resume(game)))
            }
            Query::Daily(date) => self.resume_daily(&folder, date),
            Query::Dailies => self.list_dailies(&folder),
            Query::Game(id) => match folder.ended_game(&id) {
                Ok(play) => Loaded::Game(Box::new(play)),
                Err(damage) => Loaded::Skipped(vec![damage.file_name()]),
            },
        };

        let mut answers = vec![answer];
        answers.extend(self.unreported(problems.damages));
        answers
    }

    fn resume(&mut self, game: ClaimedGame) -> (GameId, Box<SavedGame>) {
        let id = game.journal.id.clone();
        self.playing.insert(id.clone(), game.journal);
        (id, Box::new(game.saved))
    }

    fn resume_daily(&mut self, folder: &LockedFolder, date: Date) -> Loaded {
        let unfinished = folder.unfinished_dailies();
        let claimed = unfinished
            .iter()
            .filter(|begun| begun.game.date == date)
            .find_map(|begun| folder.claim_by_id(&begun.id));
        Loaded::Dailies {
            resumed: claimed.map(|game| self.resume(game)),
            unfinished,
        }
    }

    fn list_dailies(&mut self, folder: &LockedFolder) -> Loaded {
        let mut unfinished = folder.unfinished_dailies();
        // Its file may not have been written.
        unfinished.extend(self.found_practice.take());
        Loaded::Dailies {
            unfinished,
            resumed: None,
        }
    }

    /// What to tell the player of `damages`. A file is reported only once, but a folder every time.
    pub fn unreported(&self, damages: Vec<Damage>) -> Option<Loaded> {
        if let Some(damage) = damages.iter().find(|damage| damage.is_folder()) {
            return Some(Loaded::Unreadable {
                folder: damage.file_name(),
                cause: damage.cause.clone(),
            });
        }

        let unreported = self.folder()?.unreported(damages);
        if unreported.is_empty() {
            return None;
        }
        let names = unreported.iter().map(Damage::file_name).collect();
        Some(Loaded::Skipped(names))
    }

    /// What cannot be written now stays in memory, for a later `save` or `flush`.
    pub fn save(&mut self, save: Save) -> Result<(), FileFault> {
        match save {
            Save::Begin(id, record) => self.begin(id, *record),
            Save::Append(id, entry) => {
                if let Some(journal) = self.playing.get_mut(&id) {
                    game_file::push_entry(&mut journal.text, &entry);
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
                if let Some(journal) = self.playing.remove(&summary.id) {
                    let game = PendingEnd::adding_end_line(journal, summary, entries);
                    self.ended.push(game);
                }
            }
            Save::Abandon(offered, now) => self.abandon(&offered, now),
        }
        self.flush()
    }

    fn begin(&mut self, id: GameId, mut record: Record) {
        // Another instance may have begun a try since this one dealt the daily board.
        if let Some(folder) = &self.folder
            && let Some(practice) = folder.as_practice(&id, &record)
        {
            record.origin = Origin::Retry;
            self.found_practice = Some(practice);
        }
        let journal = Journal::new(id.clone(), game_file::begin(&record));
        self.playing.insert(id, journal);
    }

    fn abandon(&mut self, offered: &Unfinished, now: Timestamp) {
        let Some(folder) = self.folder().map(DataFolder::lock) else {
            return;
        };
        let Some(game) = folder.claim_by_id(&offered.id) else {
            return;
        };
        // Another instance may have played on since the game was offered.
        if game.offer() == *offered {
            self.ended.push(game.end(now));
        }
    }

    /// Writes all that is not on disk, which includes a game whose file was deleted or replaced.
    /// One game's failure does not keep another from being written.
    pub fn flush(&mut self) -> Result<(), FileFault> {
        let only_appends = self.needs_only_appends();
        let Some(folder) = &self.folder else {
            return if only_appends {
                Ok(())
            } else {
                Err(FileFault::NoHome)
            };
        };

        if !only_appends {
            let folder = folder.create_and_lock();
            return self.flush_locked(&folder);
        }

        let mut outcome = Ok(());
        for journal in self.playing.values_mut() {
            if let Err(error) = journal.flush(folder) {
                outcome = Err(error.into());
            }
        }
        outcome
    }

    /// Whether a flush only adds to files that this instance holds, as it does for most moves.
    fn needs_only_appends(&self) -> bool {
        self.released.is_empty()
            && self.ended.is_empty()
            && self.playing.values().all(Journal::can_append)
    }

    fn flush_locked(&mut self, folder: &LockedFolder) -> Result<(), FileFault> {
        let mut errors = FlushErrors::default();

        for mut game in mem::take(&mut self.ended) {
            if let Err(error) = game.move_to_history(folder) {
                if game.is_on_disk() {
                    errors.history_blocked = Some(error);
                } else {
                    errors.unsaved = Some(error);
                }
                self.ended.push(game);
            }
        }

        for mut journal in mem::take(&mut self.released) {
            if let Err(error) = journal.flush_locked(folder) {
                errors.unsaved = Some(error);
                self.released.push(journal);
            }
        }

        for journal in self.playing.values_mut() {
            if let Err(error) = journal.flush_locked(folder) {
                errors.unsaved = Some(error);
            }
        }

        errors.gravest()
    }
}

/// The last error of each kind that a flush met.
#[derive(Default)]
struct FlushErrors {
    /// Some of a game is not on disk at all.
    unsaved: Option<io::Error>,
    /// An ended game is whole in `playing/`, but could not be moved to the history.
    history_blocked: Option<io::Error>,
}

impl FlushErrors {
    fn gravest(self) -> Result<(), FileFault> {
        if let Some(error) = self.unsaved {
            return Err(error.into());
        }
        if let Some(error) = self.history_blocked {
            return Err(FileFault::HistoryBlocked(Box::new(error.into())));
        }
        Ok(())
    }
}

/// The answer of a store that has no folder.
fn nothing_found(query: Query) -> Loaded {
    match query {
        Query::Unfinished => Loaded::Unfinished(None),
        Query::Resume => Loaded::Resumed(None),
        Query::Daily(_) | Query::Dailies => Loaded::Dailies {
            unfinished: Vec::new(),
            resumed: None,
        },
        Query::Game(id) => Loaded::Skipped(vec![id.to_string()]),
    }
}
