//! Reads the ended games, and brings the index and the bests file up to date.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::damage::Damage;
use super::data_folder::{DataFolder, GameFile, Subfolder, load, stamp_of};
use super::index::StoredBests;
use crate::formats::bests_file::BestsFile;
use crate::formats::game_file::GameFileError;
use crate::formats::index_file::{IndexFile, Stamp};
use crate::record::{Bests, GameId, History, Outcome, Play, Summary};

/// If the bests file is out of date, start-up reads the history only up to this many games.
pub const FEW_GAMES: usize = 200;

impl DataFolder {
    /// This is quick however long the history is, but for a long one it may be out of date.
    pub fn bests(&self) -> Bests {
        match self.stored_bests() {
            StoredBests::OutOfDate(_) if self.history_has_at_most(FEW_GAMES) => {
                let (history, _damages) = self.history();
                Bests::as_of(&history.games, Timestamp::now())
            }
            StoredBests::Current(bests) | StoredBests::OutOfDate(bests) => bests,
        }
    }

    /// Every ended game. Only those that the index lacks, or that have changed, are replayed.
    pub fn history(&self) -> (History, Vec<Damage>) {
        let mut damages = self.clear_up();
        let index = self.read_index();
        // This lists the history once more, so it is done only if a game has ended since last time.
        if !index.is_whole {
            self.remove_drafts(Subfolder::History);
        }

        // The stamp is taken first, so a game that ends during the scan leaves the bests outdated.
        let stamp = self.history_stamp();
        let history_exists = stamp != Stamp::MISSING;
        let scan = match self.listing(Subfolder::History) {
            Ok(listing) => HistoryScan::of(listing, index, &mut damages),
            Err(damage) => {
                damages.push(damage);
                return (History::default(), damages);
            }
        };
        if history_exists && scan.is_index_outdated {
            self.write_index(&scan.games);
        }

        let now = Timestamp::now();
        let summaries = scan.games.into_iter().map(|(_, game)| game).collect();
        let mut history = History::as_of(without_copies(summaries), now);
        if history_exists {
            self.write_bests(&BestsFile {
                bests: Bests::as_of(&history.games, now),
                copies: scan.copies,
                stamp,
            });
        }

        for begun in self.unfinished_dailies() {
            history.dailies.add_unfinished(&begun);
        }
        for place in history.bests_with_flags() {
            if let Ok(play) = self.ended_game(&history.games[place].id) {
                history.check_flags(place, play.record());
            }
        }
        (history, damages)
    }

    pub fn ended_game(&self, id: &GameId) -> Result<Play, Damage> {
        let saved = load(&self.history_file(id))?;
        Ok(saved.play)
    }

    /// Finishes what a crash interrupted, and returns the games that could not be used.
    fn clear_up(&self) -> Vec<Damage> {
        self.remove_leftovers();
        let problems = self.lock().recover();
        [problems.damages, problems.stuck].concat()
    }
}

/// The files of the history, compared with the index.
struct HistoryScan {
    /// The summary of each file that could be read, with the file's stamp.
    games: Vec<(Stamp, Summary)>,
    /// The ids of the files that are copies, sorted.
    copies: Vec<GameId>,
    is_index_outdated: bool,
}

impl HistoryScan {
    fn of(
        listing: impl Iterator<Item = Result<GameFile, Damage>>,
        index: IndexFile,
        damages: &mut Vec<Damage>,
    ) -> Self {
        let indexed_count = index.games.len();
        let mut indexed: HashMap<GameId, (Stamp, Summary)> = index
            .games
            .into_iter()
            .map(|(stamp, game)| (game.id.clone(), (stamp, game)))
            .collect();
        let mut scan = Self {
            games: Vec::with_capacity(indexed_count),
            copies: Vec::new(),
            is_index_outdated: !index.is_whole,
        };

        for file in listing {
            let added = file.and_then(|file| scan.add(&file, indexed.remove(&file.id)));
            if let Err(damage) = added {
                damages.push(damage);
            }
        }

        scan.copies.sort();
        scan.is_index_outdated |= scan.games.len() != indexed_count;
        scan
    }

    /// Takes the summary from the index if the file has not changed since, and else replays it.
    fn add(&mut self, file: &GameFile, indexed: Option<(Stamp, Summary)>) -> Result<(), Damage> {
        if file.id.is_copy() {
            self.copies.push(file.id.clone());
        }

        let stamp = stamp_of(file.metadata());
        match indexed {
            Some((indexed_stamp, game)) if indexed_stamp == stamp => self.games.push((stamp, game)),
            _ => {
                self.games.push((stamp, read_summary(file)?));
                self.is_index_outdated = true;
            }
        }
        Ok(())
    }
}

fn read_summary(file: &GameFile) -> Result<Summary, Damage> {
    let path = file.path();
    let saved = load(&path)?;
    let Some(ended) = saved.ended else {
        return Err(Damage::new(&path, GameFileError::Cut));
    };
    Ok(Summary::of(file.id.clone(), &saved.play, ended))
}

/// Counts a game once, however many files it has. Its first win or loss is its result. If it was
/// also played to another result, that one is listed as unranked, like a branch.
fn without_copies(files: Vec<Summary>) -> Vec<Summary> {
    let copied_ids: HashSet<_> = files
        .iter()
        .filter(|file| file.id.is_copy())
        .map(|file| file.id.original())
        .collect();
    if copied_ids.is_empty() {
        return files;
    }

    let (mut copied, mut games): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| copied_ids.contains(&file.id.original()));

    // This brings each game's files together, with the one that counts in front.
    copied.sort_by_cached_key(|file| {
        let game = file.id.original();
        (game, is_abandoned(file), file.ended, file.id.clone())
    });
    for same_game in copied.chunk_by(|one, other| one.id.original() == other.id.original()) {
        games.extend(distinct_results(same_game));
    }
    games
}

/// Of one game's files, returns the first, and as unranked games those with another result.
fn distinct_results(files: &[Summary]) -> Vec<Summary> {
    let Some((first, others)) = files.split_first() else {
        return Vec::new();
    };
    let mut results = vec![first.clone()];
    for other in others {
        let is_listed = results.iter().any(|game| game.figures == other.figures);
        if !is_listed && !is_abandoned(other) {
            results.push(Summary {
                ranked: false,
                ..other.clone()
            });
        }
    }
    results
}

fn is_abandoned(game: &Summary) -> bool {
    game.figures.outcome == Outcome::Abandoned
}
