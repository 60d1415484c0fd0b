//! The two files derived from the history: the index and the bests.
//!
//! With the index, `stats` need not replay every game. Start-up reads only the small bests file.
//! Both carry stamps of what they were made from, which show when they are out of date.

use std::fs;
use std::io::{self, Write};

use jiff::Timestamp;

use super::data_folder::{DataFolder, Subfolder, stamp_of};
use super::files::{SizeLimit, read_stored, replace_file, require_regular};
use super::locked_folder::LockedFolder;
use crate::engine::Spec;
use crate::formats::bests_file::{self, BestsFile};
use crate::formats::index_file::{self, IndexFile, Stamp};
use crate::generate::BoardKind;
use crate::record::{Bests, GameId, Summary};

pub const INDEX: &str = "index-3";
pub const BESTS: &str = "bests-3";
/// Versions 0.2 and 0.1 keep these, and may share the folder. They are never written here.
pub const INDEX_2: &str = "index-2";
pub const BESTS_2: &str = "bests-2";
pub const INDEX_1: &str = "index-1";
pub const BESTS_1: &str = "bests-1";
/// This allows about eight million games.
const INDEX_LIMIT: SizeLimit = SizeLimit { mebibytes: 1024 };

pub enum StoredBests {
    Current(Bests),
    /// The history has changed since they were written.
    OutOfDate(Bests),
}

impl DataFolder {
    pub(super) fn history_stamp(&self) -> Stamp {
        stamp_of(fs::metadata(self.subfolder(Subfolder::History)))
    }

    /// A file that cannot be read is as good as an empty one, since it can be made again.
    fn read_derived(&self, name: &str) -> String {
        let bytes = read_stored(&self.file(name), INDEX_LIMIT).unwrap_or_default();
        match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(error) => String::from_utf8_lossy(error.as_bytes()).into_owned(),
        }
    }

    pub(super) fn read_index(&self) -> IndexFile {
        let file = self.read_derived(INDEX);
        if file.is_empty() {
            // After an upgrade, the earlier index spares replaying every game.
            return index_file::read_version_2(&self.read_derived(INDEX_2));
        }
        index_file::read(&file)
    }

    pub(super) fn stored_bests(&self) -> StoredBests {
        let stamp = self.history_stamp();
        if stamp == Stamp::MISSING {
            return StoredBests::Current(Bests::default());
        }
        match bests_file::read(&self.read_derived(BESTS)) {
            Some(file) if file.stamp == stamp => StoredBests::Current(file.bests),
            Some(file) => StoredBests::OutOfDate(file.bests),
            None if self.history_has_at_most(0) => StoredBests::Current(Bests::default()),
            None => StoredBests::OutOfDate(self.bests_of_earlier_release()),
        }
    }

    /// Returns false if the history cannot be listed.
    pub(super) fn history_has_at_most(&self, count: usize) -> bool {
        match self.games(Subfolder::History) {
            Ok(files) => files.take(count + 1).count() <= count,
            Err(_) => false,
        }
    }

    /// Returns `None` if the bests file is out of date, so that the whole history must be read.
    pub(super) fn current_bests(&self) -> Option<Bests> {
        match self.stored_bests() {
            StoredBests::Current(bests) => Some(bests),
            StoredBests::OutOfDate(_) => None,
        }
    }

    /// The copies in the history, if the bests file is up to date.
    pub(super) fn current_copies(&self) -> Option<Vec<GameId>> {
        let file = bests_file::read(&self.read_derived(BESTS))?;
        let is_current = file.stamp == self.history_stamp();
        is_current.then_some(file.copies)
    }

    /// What the bests file should hold now, if that is known without reading the history.
    pub(super) fn current_bests_file(&self) -> Option<BestsFile> {
        Some(BestsFile {
            bests: self.current_bests()?,
            copies: self.current_copies().unwrap_or_default(),
            stamp: self.history_stamp(),
        })
    }

    /// After an upgrade, these serve until the history is read.
    fn bests_of_earlier_release(&self) -> Bests {
        bests_file::read_version_2(&self.read_derived(BESTS_2))
            .unwrap_or_else(|| self.bests_of_version_1())
    }

    /// Version 1 gives only the best times and the latest game.
    fn bests_of_version_1(&self) -> Bests {
        let games = index_file::read_version_1(&self.read_derived(BESTS_1));
        let old = Bests::as_of(&games, Timestamp::now());
        Bests {
            fastest: old.fastest,
            latest: old.latest.filter(|game| !may_be_daily(game)),
            ..Bests::default()
        }
    }

    /// A failure is ignored, since the file can be made again.
    pub(super) fn write_bests(&self, file: &BestsFile) {
        let text = bests_file::write(file);
        if text != self.read_derived(BESTS) {
            let _ = replace_file(&self.file(BESTS), text.as_bytes());
        }
    }

    /// A failure is ignored, since the file can be made again.
    pub(super) fn write_index(&self, games: &[(Stamp, Summary)]) {
        let text = index_file::write(games.iter().map(|(stamp, game)| (*stamp, game)));
        let _ = replace_file(&self.file(INDEX), text.as_bytes());
    }

    pub(super) fn forget_bests(&self) {
        let _ = fs::remove_file(self.file(BESTS));
    }
}

impl LockedFolder {
    /// Notes a game that has just entered the history. `earlier_bests` is what `current_bests_file`
    /// returned just before that.
    pub(super) fn add_to_derived_files(&self, game: &Summary, earlier_bests: Option<BestsFile>) {
        let _ = self.append_to_index(game);

        let Some(mut file) = earlier_bests else {
            return;
        };
        let now = Timestamp::now();
        if file.bests.can_add(game, now) {
            file.bests.add(game, now);
            file.stamp = self.history_stamp();
            self.write_bests(&file);
        } else {
            self.forget_bests();
        }
    }

    /// Saves the next reader of the history from replaying this game.
    fn append_to_index(&self, game: &Summary) -> io::Result<()> {
        let game_path = self.game_path(Subfolder::History, &game.id);
        let stamp = stamp_of(fs::metadata(game_path));

        let path = self.file(INDEX);
        if let Ok(metadata) = fs::metadata(&path) {
            require_regular(&metadata)?;
        }
        let mut index = fs::File::options().append(true).create(true).open(path)?;

        // A new index starts as a list of no games, which gives it its first line.
        let is_new = index.metadata()?.len() == 0;
        let mut lines = if is_new {
            index_file::write([])
        } else {
            String::new()
        };
        index_file::push_game(&mut lines, stamp, game);
        index.write_all(lines.as_bytes())
    }
}

/// Version 1 does not mark daily games, but each of them is unranked and has these rules.
fn may_be_daily(game: &Summary) -> bool {
    !game.ranked && game.rules.spec == Spec::NORMAL && game.rules.kind == BoardKind::NoGuess
}
