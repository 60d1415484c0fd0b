//! The two files derived from the history: the index and the bests.
//!
//! With the index, `stats` need not replay every game. Start-up reads only the small bests file.
//! Both carry stamps of what they were made from, which show when they are out of date.

use std::fs;
use std::io::{self, Write};

use jiff::Timestamp;

use super::data_folder::{DataFolder, Subfolder, stamp};
use super::files::{SizeLimit, read_limited, replace_file};
use crate::formats::index_file::{self, Stamp};
use crate::record::{Bests, Summary};

pub const INDEX: &str = "index-1";
pub const BESTS: &str = "bests-1";
/// About eight million games.
const INDEX_LIMIT: SizeLimit = SizeLimit { mebibytes: 1024 };

impl DataFolder {
    pub(super) fn history_stamp(&self) -> Stamp {
        stamp(fs::metadata(self.subfolder(Subfolder::History)))
    }

    pub(super) fn read_index(&self, name: &str) -> (Vec<(Stamp, Summary)>, bool) {
        index_file::read(&String::from_utf8_lossy(
            &read_limited(&self.file(name), INDEX_LIMIT).unwrap_or_default(),
        ))
    }

    /// The bests as last written, and whether they are up to date.
    pub(super) fn stored_bests(&self) -> (Bests, bool) {
        let now = self.history_stamp();
        if now == Stamp::default() {
            return (Bests::default(), true);
        }
        let (games, is_whole) = self.read_index(BESTS);
        // A list of no games carries no stamp.
        let is_empty_too =
            || self.games(Subfolder::History).is_ok_and(|mut files| files.next().is_none());
        let is_current = if games.is_empty() {
            is_empty_too()
        } else {
            is_whole && games.iter().all(|game| game.0 == now)
        };
        (Bests::as_of(games.iter().map(|game| &game.1), Timestamp::now()), is_current)
    }

    pub(super) fn write_bests(&self, bests: &Bests, stamp: Stamp) {
        self.write_index(BESTS, bests.games().map(|game| (stamp, game)));
    }

    /// A failure is ignored, since the file can be made again.
    pub(super) fn write_index<'a>(
        &self,
        name: &str,
        games: impl Iterator<Item = (Stamp, &'a Summary)>,
    ) {
        let _ = replace_file(&self.file(name), index_file::write(games).as_bytes());
    }

    /// `None` if the bests file is out of date, so that the whole history must be read.
    pub(super) fn current_bests(&self) -> Option<Bests> {
        let (bests, is_current) = self.stored_bests();
        is_current.then_some(bests)
    }

    pub(super) fn forget_bests(&self) {
        let _ = fs::remove_file(self.file(BESTS));
    }

    /// Notes a game that has just entered the history. `bests` are the current ones from before.
    pub(super) fn add_to_index(&self, summary: &Summary, bests: Option<Bests>) {
        let path = self.game_path(Subfolder::History, &summary.id);
        let _ = self.append_to_index(stamp(fs::metadata(path)), summary);
        if let Some(bests) = bests {
            let bests = Bests::as_of(bests.games().chain([summary]), Timestamp::now());
            self.write_bests(&bests, self.history_stamp());
        }
    }

    /// Saves the next reader of the history from replaying this game.
    fn append_to_index(&self, stamp: Stamp, summary: &Summary) -> io::Result<()> {
        let mut index = fs::File::options().append(true).create(true).open(self.file(INDEX))?;
        let mut lines =
            if index.metadata()?.len() == 0 { index_file::write([]) } else { String::new() };
        index_file::push_game(&mut lines, stamp, summary);
        index.write_all(lines.as_bytes())
    }
}
