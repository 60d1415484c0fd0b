//! The ended games, and the two files derived from them.
//!
//! The index spares `stats` a replay of every game, and the bests spare the start the index. Each
//! carries stamps of what it was made from, so a stale one is noticed and no lock is held long.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};

use super::data_folder::{Damage, DataFolder, Shelf, stamp};
use super::journal::Journal;
use super::{SizeLimit, read_limited, replace_file};
use crate::formats::game_file::GameFileError;
use crate::formats::index_file::{self, Stamp};
use crate::record::{Bests, GameId, History, Summary};

const INDEX: &str = "index-1";
const BESTS: &str = "bests-1";
/// About eight million games.
const INDEX_LIMIT: SizeLimit = SizeLimit { mebibytes: 1024 };
/// A history this short is read at the start if its bests are stale.
const FEW_GAMES: usize = 200;

impl DataFolder {
    fn history_stamp(&self) -> Stamp {
        stamp(fs::metadata(self.shelf(Shelf::History)))
    }

    fn read_index(&self, name: &str) -> (Vec<(Stamp, Summary)>, bool) {
        index_file::read(&String::from_utf8_lossy(
            &read_limited(&self.file(name), INDEX_LIMIT).unwrap_or_default(),
        ))
    }

    /// The bests as last written, and whether they are still true.
    pub(super) fn stored_bests(&self) -> (Bests, bool) {
        let now = self.history_stamp();
        if now == Stamp::default() {
            return (Bests::default(), true);
        }
        let (games, is_whole) = self.read_index(BESTS);
        // A list of no games carries no stamp.
        let is_empty_too = || self.games(Shelf::History).next().is_none();
        let is_current = if games.is_empty() {
            is_empty_too()
        } else {
            is_whole && games.iter().all(|game| game.0 == now)
        };
        (Bests::of(games.iter().map(|game| &game.1)), is_current)
    }

    fn write_bests(&self, bests: &Bests, stamp: Stamp) {
        let _ = replace_file(
            &self.file(BESTS),
            index_file::write(bests.games().map(|game| (stamp, game))).as_bytes(),
        );
    }

    /// In a time that does not grow with the history. A long one's may be stale.
    pub fn bests(&self) -> Bests {
        match self.stored_bests() {
            (_, false) if self.games(Shelf::History).nth(FEW_GAMES).is_none() => {
                Bests::of(&self.history().0.games)
            }
            (bests, _) => bests,
        }
    }

    /// Moves an ended game into the history. The caller has taken its turn.
    pub(super) fn file_away(&self, journal: &Journal, summary: &Summary) -> io::Result<()> {
        let (mut bests, is_current) = self.stored_bests();
        let path = self.game_path(Shelf::History, &summary.id);
        journal.move_to(&path)?;
        let _ = self.append_to_index(stamp(fs::metadata(path)), summary);
        if is_current {
            bests.add(summary);
            self.write_bests(&bests, self.history_stamp());
        }
        Ok(())
    }

    /// So that the next reading need not replay this game.
    fn append_to_index(&self, stamp: Stamp, summary: &Summary) -> io::Result<()> {
        let mut index = fs::File::options().append(true).create(true).open(self.file(INDEX))?;
        let mut lines =
            if index.metadata()?.len() == 0 { index_file::write([]) } else { String::new() };
        index_file::push_game(&mut lines, stamp, summary);
        index.write_all(lines.as_bytes())
    }

    /// Every ended game. It replays only those that the index does not know as they are.
    pub fn history(&self) -> (History, Vec<Damage>) {
        let mut damages = Vec::new();
        self.recover(&mut damages);
        let folder = self.shelf(Shelf::History);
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
        for (id, entry) in self.games(Shelf::History) {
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
            let _ = replace_file(
                &self.file(INDEX),
                index_file::write(games.iter().map(|game| (game.0, &game.1))).as_bytes(),
            );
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
        let ended = saved
            .ended
            .ok_or_else(|| Damage::new(&self.game_path(Shelf::History, &id), GameFileError::Cut))?;
        Ok(Summary::of(id, &saved.play, ended))
    }
}
