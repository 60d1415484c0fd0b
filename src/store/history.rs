//! Reads the ended games, and brings the index and the bests file up to date.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::data_folder::{Damage, DataFolder, GameFile, Subfolder, load, stamp};
use super::index::StoredBests;
use super::unfinished::Problems;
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
                Bests::as_of(&self.history().0.games, Timestamp::now())
            }
            StoredBests::Current(bests) | StoredBests::OutOfDate(bests) => bests,
        }
    }

    /// Every ended game. Only those that the index lacks, or that have changed, are replayed.
    pub fn history(&self) -> (History, Vec<Damage>) {
        let mut damages = self.clear_up();
        let IndexFile {
            games: indexed,
            is_whole,
        } = self.read_index();
        // This lists the history once more, so it is done only if a game has ended since last time.
        if !is_whole {
            self.remove_drafts(Subfolder::History);
        }
        let stamp_before = self.history_stamp();
        let files = match self.listing(Subfolder::History) {
            Ok(files) => files,
            Err(damage) => return (History::default(), [damages, vec![damage]].concat()),
        };
        let (mut is_changed, indexed_count) = (!is_whole, indexed.len());
        let mut indexed: HashMap<GameId, _> = indexed
            .into_iter()
            .map(|game| (game.1.id.clone(), game))
            .collect();
        let mut games = Vec::with_capacity(indexed_count);
        let mut copies = Vec::new();
        for file in files {
            let Ok(file) = file.map_err(|misnamed| damages.push(misnamed)) else {
                continue;
            };
            copies.extend(file.id.is_copy().then(|| file.id.clone()));
            let stamp = stamp(file.metadata());
            match indexed
                .remove(&file.id)
                .filter(|(indexed_at, _)| *indexed_at == stamp)
            {
                Some(known) => games.push(known),
                None => match summary(&file) {
                    Ok(summary) => {
                        games.push((stamp, summary));
                        is_changed = true;
                    }
                    Err(damage) => damages.push(damage),
                },
            }
        }
        if stamp_before != Stamp::MISSING && (is_changed || games.len() != indexed_count) {
            self.write_index(games.iter().map(|game| (game.0, &game.1)));
        }
        let now = Timestamp::now();
        let mut history = History::as_of(
            without_copies(games.into_iter().map(|game| game.1).collect()),
            now,
        );
        if stamp_before != Stamp::MISSING {
            copies.sort();
            let bests = Bests::as_of(&history.games, now);
            self.write_bests(&BestsFile {
                bests,
                copies,
                stamp: stamp_before,
            });
        }
        self.unfinished_dailies()
            .into_iter()
            .for_each(|begun| history.dailies.add(begun));
        (history, damages)
    }

    pub fn ended_game(&self, id: &GameId) -> Result<Play, Damage> {
        load(&self.history_file(id)).map(|saved| saved.play)
    }

    /// Finishes what a crash interrupted, and returns the games that could not be used.
    fn clear_up(&self) -> Vec<Damage> {
        self.remove_leftovers();
        let (mut problems, _lock) = (Problems::default(), self.lock());
        self.recover(&mut problems);
        [problems.damages, problems.stuck].concat()
    }
}

fn summary(file: &GameFile) -> Result<Summary, Damage> {
    let saved = load(&file.path())?;
    let ended = saved
        .ended
        .ok_or_else(|| Damage::new(&file.path(), GameFileError::Cut))?;
    Ok(Summary::of(file.id.clone(), &saved.play, ended))
}

/// Counts a game once, however many files it has. Its first win or loss is its result. If it was
/// also played to another result, that one is listed as unranked, like a branch.
fn without_copies(games: Vec<Summary>) -> Vec<Summary> {
    let copied: HashSet<_> = games
        .iter()
        .filter(|game| game.id.is_copy())
        .map(|game| game.id.original())
        .collect();
    if copied.is_empty() {
        return games;
    }
    let (mut copies, mut games): (Vec<_>, Vec<_>) = games
        .into_iter()
        .partition(|game| copied.contains(&game.id.original()));
    let is_abandoned = |game: &Summary| game.figures.outcome == Outcome::Abandoned;
    copies.sort_by_cached_key(|game| {
        (
            game.id.original(),
            is_abandoned(game),
            game.ended,
            game.id.clone(),
        )
    });
    for files in copies.chunk_by(|one, other| one.id.original() == other.id.original()) {
        let start = games.len();
        games.push(files[0].clone());
        for other in files.iter().filter(|game| !is_abandoned(game)) {
            if games[start..]
                .iter()
                .all(|listed| listed.figures != other.figures)
            {
                games.push(Summary {
                    ranked: false,
                    ..other.clone()
                });
            }
        }
    }
    games
}
