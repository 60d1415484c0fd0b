//! A game from `playing/` that this instance has locked and read.

use jiff::Timestamp;

use super::ending::PendingEnd;
use super::journal::Journal;
use super::request::Unfinished;
use crate::formats::game_file::SavedGame;
use crate::record::{DailyGame, Origin, Summary};

/// No other instance is offered the game until this, or its journal, is dropped.
pub struct ClaimedGame {
    pub journal: Journal,
    pub saved: SavedGame,
    pub last_played: Timestamp,
}

impl ClaimedGame {
    pub fn is_on_daily_board(&self) -> bool {
        let begun = self.journal.id.begun();
        DailyGame::of(&self.saved.play, begun, self.last_played).is_some()
    }

    fn is_daily_try(&self) -> bool {
        match self.saved.play.record().origin {
            Origin::Daily => true,
            Origin::Retry => self.is_on_daily_board(),
            _ => false,
        }
    }

    /// A game can be won or lost and still lack its `end` line, as after a crash.
    pub fn is_over(&self) -> bool {
        self.saved.ended.is_some() || self.saved.has_result()
    }

    pub fn entry_count(&self) -> usize {
        self.saved.play.record().entries.len()
    }

    /// The game as Continue offers it.
    pub fn offer(&self) -> Unfinished {
        Unfinished {
            id: self.journal.id.clone(),
            spec: self.saved.play.game().spec(),
            clock: self.saved.bookmark.clock,
            is_daily: self.is_daily_try(),
        }
    }

    /// Ends the game at `time`, unless its file already says when it ended.
    pub fn end(self, time: Timestamp) -> PendingEnd {
        let entries = self.entry_count();
        let ended = self.saved.ended.unwrap_or(time);
        let summary = Summary::of(self.journal.id.clone(), &self.saved.play, ended);
        if self.saved.ended.is_some() {
            PendingEnd::with_end_line(self.journal, summary)
        } else {
            PendingEnd::adding_end_line(self.journal, summary, entries)
        }
    }
}
