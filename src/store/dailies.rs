//! Finds the stored tries at daily boards.

use std::fs::File;
use std::io::{self, Read};

use jiff::civil::Date;

use super::data_folder::{DataFolder, GameFile, Subfolder, load};
use crate::formats::{game_file, text};
use crate::record::{DailyGame, GameId, Merit, Origin, Play, Record, UnfinishedTry, utc_date};

/// The first two lines of a daily game fit in this many bytes, even in UTF-16.
const HEAD_BYTES: u64 = 512;

impl DataFolder {
    /// Lists the tries in the order in which they were begun, but with practice last. Those that
    /// other instances are playing are included, since they turn a new try into practice.
    pub(super) fn unfinished_dailies(&self) -> Vec<UnfinishedTry> {
        let mut tries = Vec::new();
        for file in self.games_or_none(Subfolder::Playing) {
            if let Some(game) = read_try(&file) {
                let id = file.id.original();
                tries.push(UnfinishedTry { id, game });
            }
        }
        tries.sort_by_key(|begun| (begun.is_practice(), begun.id.clone()));
        tries
    }

    /// Takes a new game that is about to be saved. If it claims to be the first try at a daily
    /// board and another try is stored, this returns it as the practice that it is.
    pub(super) fn as_practice(&self, id: &GameId, record: &Record) -> Option<UnfinishedTry> {
        if record.origin != Origin::Daily {
            return None;
        }
        let date = DailyGame::of(&Play::start_of(record), None, id.begun()?)?.date;
        // A game that ends meanwhile reaches the history before it leaves `playing/`.
        if !self.has_unfinished_try(date) && !self.has_ended_try(date) {
            return None;
        }
        let merit = Merit::NoTry;
        Some(UnfinishedTry {
            id: id.clone(),
            game: DailyGame { date, merit },
        })
    }

    fn has_unfinished_try(&self, date: Date) -> bool {
        self.games_or_none(Subfolder::Playing)
            .any(|file| counts_for(date, &file))
    }

    fn has_ended_try(&self, date: Date) -> bool {
        if let Some(bests) = self.current_bests()
            && bests.dailies.covers(date)
        {
            return bests.dailies.first_try(date).is_some();
        }
        // The player is waiting, so only the games that were begun late enough are opened.
        self.games_or_none(Subfolder::History)
            .filter(|file| may_be_from(date, &file.id))
            .any(|file| counts_for(date, &file))
    }
}

/// A try may be dated the day before its board, if the clock was set back after the deal.
fn may_be_from(date: Date, id: &GameId) -> bool {
    let earliest = date.yesterday().unwrap_or(date);
    id.begun().is_none_or(|begun| utc_date(begun) >= earliest)
}

fn counts_for(date: Date, file: &GameFile) -> bool {
    read_try(file).is_some_and(|game| game.date == date && game.merit != Merit::NoTry)
}

fn read_try(file: &GameFile) -> Option<DailyGame> {
    // Other games may be very long, so the start of the file is looked at first.
    if !file.is_regular() || !game_file::may_be_daily_try(&read_head(file).ok()?) {
        return None;
    }
    let saved = load(&file.path()).ok()?;
    DailyGame::of(&saved.play, file.id.begun(), file.modified())
}

fn read_head(file: &GameFile) -> io::Result<String> {
    let mut head = Vec::new();
    File::open(file.path())?
        .take(HEAD_BYTES)
        .read_to_end(&mut head)?;
    Ok(text::decode(&head))
}
