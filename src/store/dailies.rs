//! Finds the unfinished tries at daily boards.

use std::fs::File;
use std::io::{self, Read};

use super::data_folder::{DataFolder, GameFile, Subfolder, load};
use crate::formats::{game_file, text};
use crate::record::{DailyGame, DailyTry, Merit};

/// The first two lines of a daily game fit in this many bytes, even in UTF-16.
const HEAD_BYTES: u64 = 512;

impl DataFolder {
    /// Lists the tries in the order in which they were begun. Those that other instances are
    /// playing are included, since an earlier try turns a new one on that board into practice.
    pub(super) fn unfinished_dailies(&self) -> Vec<DailyTry> {
        let mut tries: Vec<_> = self
            .games_or_none(Subfolder::Playing)
            .filter(is_daily)
            .filter_map(|file| read_try(&file))
            .collect();
        tries.sort_by(|one, other| one.id.cmp(&other.id));
        tries
    }
}

/// Reads only the start of the file, since other games may be very long.
fn is_daily(file: &GameFile) -> bool {
    if !file.is_regular() {
        return false;
    }
    read_head(file).is_ok_and(|head| game_file::is_daily(&head))
}

fn read_head(file: &GameFile) -> io::Result<String> {
    let mut head = Vec::new();
    File::open(file.path())?
        .take(HEAD_BYTES)
        .read_to_end(&mut head)?;
    Ok(text::decode(&head))
}

fn read_try(file: &GameFile) -> Option<DailyTry> {
    let id = file.id.original();
    let saved = load(&file.path()).ok()?;
    let daily = DailyGame::of(&saved.play, id.begun(), file.modified())?;
    if daily.merit == Merit::NoTry {
        return None;
    }
    Some(DailyTry {
        date: daily.date,
        id,
        end: None,
    })
}
