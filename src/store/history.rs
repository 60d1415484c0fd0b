//! Reads the ended games, and brings the index and the bests file up to date.

use std::collections::HashMap;
use std::fs;

use super::data_folder::{Damage, DataFolder, Subfolder, stamp};
use super::index::INDEX;
use crate::formats::game_file::GameFileError;
use crate::formats::index_file::Stamp;
use crate::record::{Bests, GameId, History, Summary};

/// If the bests file is out of date, start-up reads the history only up to this many games.
const FEW_GAMES: usize = 200;

impl DataFolder {
    /// This is quick however long the history is, but for a long one it may be out of date.
    pub fn bests(&self) -> Bests {
        match self.stored_bests() {
            (_, false) if self.games(Subfolder::History).nth(FEW_GAMES).is_none() => {
                Bests::of(&self.history().0.games)
            }
            (bests, _) => bests,
        }
    }

    /// Every ended game. Only those that the index lacks, or that have changed, are replayed.
    pub fn history(&self) -> (History, Vec<Damage>) {
        let mut damages = Vec::new();
        self.recover(&mut damages);
        let folder = self.subfolder(Subfolder::History);
        if let Some(error) = fs::read_dir(&folder).err().filter(|_| folder.exists()) {
            damages.push(Damage::new(&folder, error));
            return (History::default(), damages);
        }
        let stamp_before = self.history_stamp();
        let (indexed, is_whole) = self.read_index(INDEX);
        let (mut is_changed, indexed_count) = (!is_whole, indexed.len());
        let mut indexed: HashMap<GameId, _> =
            indexed.into_iter().map(|game| (game.1.id.clone(), game)).collect();
        let mut games = Vec::with_capacity(indexed_count);
        for (id, entry) in self.games(Subfolder::History) {
            let stamp = stamp(entry.metadata());
            let known = indexed.remove(&id).filter(|known| known.0 == stamp);
            let read = || {
                self.summary(id)
                    .map_err(|damage| damages.push(damage))
                    .ok()
                    .inspect(|_| is_changed = true)
            };
            games.extend(known.map(|known| known.1).or_else(read).map(|summary| (stamp, summary)));
        }
        if stamp_before != Stamp::default() && (is_changed || games.len() != indexed_count) {
            self.write_index(INDEX, games.iter().map(|game| (game.0, &game.1)));
        }
        let history = History::new(games.into_iter().map(|game| game.1).collect());
        let bests = Bests::of(&history.games);
        if self.stored_bests() != (bests.clone(), true) {
            self.write_bests(&bests, stamp_before);
        }
        (history, damages)
    }

    fn summary(&self, id: GameId) -> Result<Summary, Damage> {
        let saved = self.load(&id)?;
        let ended = saved.ended.ok_or_else(|| {
            Damage::new(&self.game_path(Subfolder::History, &id), GameFileError::Cut)
        })?;
        Ok(Summary::of(id, &saved.play, ended))
    }
}
