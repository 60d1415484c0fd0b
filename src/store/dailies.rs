//! Finds the unfinished tries at daily boards.

use std::fs::File;
use std::io::Read;

use super::data_folder::{DataFolder, GameFile, Subfolder, load};
use crate::formats::{game_file, text};
use crate::record::{DailyGame, DailyTry, Merit};

/// The first two lines of a daily game fit in this many bytes, even in UTF-16.
const HEAD_BYTES: u64 = 512;

impl DataFolder {
    /// This includes those that other instances are playing, since they too make a later try
    /// practice. They are in the order in which they were begun.
    pub(super) fn unfinished_dailies(&self) -> Vec<DailyTry> {
        let files = self.games(Subfolder::Playing).into_iter().flatten();
        let mut tries = Vec::from_iter(files.filter(is_daily).filter_map(|file| {
            let (id, play) = (file.id.original(), load(&file.path()).ok()?.play);
            let DailyGame { date, merit } = DailyGame::of(&play, id.begun(), file.modified())?;
            (merit != Merit::NoTry).then_some(DailyTry {
                date,
                id,
                end: None,
            })
        }));
        tries.sort_by(|one, other| one.id.cmp(&other.id));
        tries
    }
}

/// Reads only the start of the file, since other games may be very long.
fn is_daily(file: &GameFile) -> bool {
    let mut head = Vec::new();
    file.is_regular()
        && File::open(file.path())
            .and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head))
            .is_ok()
        && game_file::is_daily(&text::decode(&head))
}
