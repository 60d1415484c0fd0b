//! Finds games to go on with, and moves those that have ended into the history.

use std::cmp::Reverse;
use std::io;

use jiff::Timestamp;

use super::data_folder::{Damage, DataFolder, Subfolder};
use super::journal::Journal;
use super::request::Unfinished;
use crate::formats::game_file::{self, SavedGame};
use crate::record::{GameId, Summary};

/// A game that this instance has locked.
pub struct Claim {
    pub id: GameId,
    pub journal: Journal,
    pub saved: SavedGame,
    pub last_played: Timestamp,
}

impl DataFolder {
    /// The newest unfinished game that no other instance is playing. The caller holds the lock.
    pub(super) fn claim_newest(&self, damages: &mut Vec<Damage>) -> Option<Claim> {
        self.unfinished(damages).next()
    }

    /// Like `claim_newest`, but unlocks the game again. The time is when it was last played.
    pub(super) fn newest_unfinished(
        &self,
        damages: &mut Vec<Damage>,
    ) -> Option<(Timestamp, Unfinished)> {
        let _lock = self.lock();
        let Claim { id, saved, last_played, .. } = self.claim_newest(damages)?;
        Some((
            last_played,
            Unfinished { id, spec: saved.play.game().spec(), clock: saved.bookmark.clock },
        ))
    }

    /// Moves into the history every game that had ended, but was left behind by a crash.
    pub(super) fn recover(&self, damages: &mut Vec<Damage>) {
        let _lock = self.lock();
        self.unfinished(damages).for_each(drop);
    }

    fn unfinished(&self, damages: &mut Vec<Damage>) -> impl Iterator<Item = Claim> {
        let modified = |entry: std::fs::DirEntry| {
            Timestamp::try_from(entry.metadata().ok()?.modified().ok()?).ok()
        };
        let mut games: Vec<_> = self
            .games(Subfolder::Playing)
            .map(|(id, entry)| Reverse((modified(entry).unwrap_or_default(), id)))
            .collect();
        games.sort();
        games.into_iter().filter_map(|Reverse((last_played, id))| {
            let (journal, saved) = Journal::claim(&self.game_path(Subfolder::Playing, &id))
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

    /// Records a stored game as abandoned, unless another instance has played on in it.
    pub(super) fn abandon(
        &self,
        Unfinished { id, clock, .. }: Unfinished,
        now: Timestamp,
    ) -> io::Result<()> {
        let _lock = self.lock();
        match Journal::claim(&self.game_path(Subfolder::Playing, &id)) {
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
        self.move_to_history(&journal, &Summary::of(id, &saved.play, saved.ended.unwrap_or(now)))
    }
}
