//! Finds games to go on with, and moves those that have ended into the history.

use std::cmp::Reverse;
use std::io;

use jiff::Timestamp;

use super::Unfinished;
use super::data_folder::{Damage, DataFolder, Shelf};
use super::journal::Journal;
use crate::formats::game_file::{self, SavedGame};
use crate::record::{GameId, Summary};

/// A game that this copy of the program has locked.
pub struct Claim {
    pub id: GameId,
    pub journal: Journal,
    pub saved: SavedGame,
    pub last_played: Timestamp,
}

impl DataFolder {
    /// The newest unfinished game that no other copy is playing. The caller has taken its turn.
    pub(super) fn claim_newest(&self, damages: &mut Vec<Damage>) -> Option<Claim> {
        self.unfinished(damages).next()
    }

    /// Only looks, and leaves the game free for other copies. It comes with when it was last played.
    pub(super) fn newest_unfinished(
        &self,
        damages: &mut Vec<Damage>,
    ) -> Option<(Timestamp, Unfinished)> {
        let _turn = self.take_turn();
        let Claim { id, saved, last_played, .. } = self.claim_newest(damages)?;
        Some((
            last_played,
            Unfinished { id, spec: saved.play.game().spec(), clock: saved.bookmark.clock },
        ))
    }

    /// Files away every game that a crash left between its end and the history.
    pub(super) fn recover(&self, damages: &mut Vec<Damage>) {
        let _turn = self.take_turn();
        self.unfinished(damages).for_each(drop);
    }

    fn unfinished(&self, damages: &mut Vec<Damage>) -> impl Iterator<Item = Claim> {
        let modified = |entry: std::fs::DirEntry| {
            Timestamp::try_from(entry.metadata().ok()?.modified().ok()?).ok()
        };
        let mut games: Vec<_> = self
            .games(Shelf::Playing)
            .map(|(id, entry)| Reverse((modified(entry).unwrap_or_default(), id)))
            .collect();
        games.sort();
        games.into_iter().filter_map(|Reverse((last_played, id))| {
            let (journal, saved) = Journal::claim(&self.game_path(Shelf::Playing, &id))
                .map_err(|damage| damages.push(damage))
                .ok()??;
            let claim = Claim { id, journal, saved, last_played };
            if claim.saved.ended.is_none() && !claim.saved.play.game().status().is_over() {
                return Some(claim);
            }
            let _ = self.end(claim, last_played);
            None
        })
    }

    /// Records a stored game as abandoned, unless another copy has played on in it.
    pub(super) fn abandon(
        &self,
        Unfinished { id, clock, .. }: Unfinished,
        now: Timestamp,
    ) -> io::Result<()> {
        let _turn = self.take_turn();
        match Journal::claim(&self.game_path(Shelf::Playing, &id)) {
            Ok(Some((journal, saved))) if saved.bookmark.clock == clock => {
                self.end(Claim { id, journal, saved, last_played: now }, now)
            }
            _ => Ok(()),
        }
    }

    fn end(&self, Claim { id, mut journal, saved, .. }: Claim, now: Timestamp) -> io::Result<()> {
        if saved.ended.is_none() {
            game_file::push_end(&mut journal.pending, saved.play.record().entries.len(), now);
        }
        journal.sync()?;
        self.file_away(&journal, &Summary::of(id, &saved.play, saved.ended.unwrap_or(now)))
    }
}
