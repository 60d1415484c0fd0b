//! The two files derived from the history: the index and the bests.
//!
//! With the index, `stats` need not replay every game. Start-up reads only the small bests file.
//! Both carry stamps of what they were made from, which show when they are out of date.

use std::fs;
use std::io::{self, Write};

use jiff::Timestamp;

use super::data_folder::{DataFolder, Subfolder, stamp};
use super::files::{SizeLimit, read_stored, replace_file, require_regular};
use crate::engine::Spec;
use crate::formats::bests_file::{self, BestsFile};
use crate::formats::index_file::{self, IndexFile, Stamp};
use crate::generate::BoardKind;
use crate::record::{Bests, GameId, Summary};

pub const INDEX: &str = "index-2";
pub const BESTS: &str = "bests-2";
/// The first release keeps these two, and may still be in use. They are never written here.
pub const INDEX_1: &str = "index-1";
pub const BESTS_1: &str = "bests-1";
/// About eight million games.
const INDEX_LIMIT: SizeLimit = SizeLimit { mebibytes: 1024 };

pub enum StoredBests {
    Current(Bests),
    /// The history has changed since they were written.
    OutOfDate(Bests),
}

impl DataFolder {
    pub(super) fn history_stamp(&self) -> Stamp {
        stamp(fs::metadata(self.subfolder(Subfolder::History)))
    }

    /// A file that cannot be read is as good as an empty one, since it can be made again.
    fn read_derived(&self, name: &str) -> String {
        let bytes = read_stored(&self.file(name), INDEX_LIMIT).unwrap_or_default();
        String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
    }

    pub(super) fn read_index(&self) -> IndexFile {
        index_file::read(&self.read_derived(INDEX))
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
            None => StoredBests::OutOfDate(self.bests_of_version_1()),
        }
    }

    /// False if the history cannot be listed.
    pub(super) fn history_has_at_most(&self, games: usize) -> bool {
        self.games(Subfolder::History)
            .is_ok_and(|mut files| files.nth(games).is_none())
    }

    /// The copies in the history, if the bests file is up to date.
    pub(super) fn current_copies(&self) -> Option<Vec<GameId>> {
        let BestsFile { copies, stamp, .. } = bests_file::read(&self.read_derived(BESTS))?;
        (stamp == self.history_stamp()).then_some(copies)
    }

    /// After an upgrade, these best times and this latest game serve until the history is read.
    fn bests_of_version_1(&self) -> Bests {
        let games = index_file::read_version_1(&self.read_derived(BESTS_1));
        let Bests {
            fastest, latest, ..
        } = Bests::as_of(&games, Timestamp::now());
        let may_be_daily = |game: &Summary| {
            !game.ranked && (game.rules.spec, game.rules.kind) == (Spec::NORMAL, BoardKind::NoGuess)
        };
        Bests {
            fastest,
            latest: latest.filter(|game| !may_be_daily(game)),
            ..Bests::default()
        }
    }

    /// A failure is ignored here and in `write_index`, since the files can be made again.
    pub(super) fn write_bests(&self, file: &BestsFile) {
        let text = bests_file::write(file);
        if text != self.read_derived(BESTS) {
            let _ = replace_file(&self.file(BESTS), text.as_bytes());
        }
    }

    pub(super) fn write_index<'a>(&self, games: impl Iterator<Item = (Stamp, &'a Summary)>) {
        let _ = replace_file(&self.file(INDEX), index_file::write(games).as_bytes());
    }

    /// `None` if the bests file is out of date, so that the whole history must be read.
    pub(super) fn current_bests(&self) -> Option<Bests> {
        match self.stored_bests() {
            StoredBests::Current(bests) => Some(bests),
            StoredBests::OutOfDate(_) => None,
        }
    }

    pub(super) fn forget_bests(&self) {
        let _ = fs::remove_file(self.file(BESTS));
    }

    /// Notes a game that has just entered the history. `bests` and `copies` are the current ones
    /// from before.
    pub(super) fn add_to_index(
        &self,
        summary: &Summary,
        bests: Option<Bests>,
        copies: Vec<GameId>,
    ) {
        let path = self.game_path(Subfolder::History, &summary.id);
        let _ = self.append_to_index(stamp(fs::metadata(path)), summary);
        let now = Timestamp::now();
        match bests {
            Some(mut bests) if bests.can_add(summary, now) => {
                bests.add(summary, now);
                self.write_bests(&BestsFile {
                    bests,
                    copies,
                    stamp: self.history_stamp(),
                });
            }
            Some(_) => self.forget_bests(),
            None => {}
        }
    }

    /// Saves the next reader of the history from replaying this game.
    fn append_to_index(&self, stamp: Stamp, summary: &Summary) -> io::Result<()> {
        let path = self.file(INDEX);
        if let Ok(found) = fs::metadata(&path) {
            require_regular(&found)?;
        }
        let mut index = fs::File::options().append(true).create(true).open(path)?;
        let mut lines = if index.metadata()?.len() == 0 {
            index_file::write([])
        } else {
            String::new()
        };
        index_file::push_game(&mut lines, stamp, summary);
        index.write_all(lines.as_bytes())
    }
}
