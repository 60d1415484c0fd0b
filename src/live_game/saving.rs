//! What is saved of the live game, and of the game that it replaces.

use super::attempt::{Attempt, Ending};
use super::game::{LiveGame, Replaced};
use crate::engine::Status;
use crate::formats::game_file::Bookmark;
use crate::generate::{self, HardestStep};
use crate::record::{DailyTry, Entry, Figures, GameId, Summary};
use crate::store::Save;

impl LiveGame {
    /// Saves the cursor and the clock, which the moves alone do not give.
    pub fn save_bookmark(&mut self) {
        let Some(id) = self.current.id.clone() else {
            return;
        };
        let bookmark = Bookmark {
            clock: self.current.clock.elapsed(),
            cursor: self.current.cursor,
        };
        self.saves.push(Save::Bookmark(id, bookmark));
    }

    pub(super) fn save_entry(&mut self, entry: Entry) {
        match self.current.id.clone() {
            Some(id) => self.saves.push(Save::Append(id, entry)),
            None => self.begin_saving(),
        }
    }

    /// A board gets its file at the first reveal, so one that is never begun leaves no trace.
    pub(super) fn begin_saving(&mut self) {
        if !self.play().is_begun() {
            return;
        }
        let id = GameId::new(self.now.wall, self.dealer.seed());
        self.note_daily_try(&id);
        self.current.id = Some(id.clone());
        self.let_go_of_replaced();

        let record = self.play().record().clone();
        self.saves.push(Save::Begin(id, Box::new(record)));
    }

    /// Practice is saved as a retry. The times of the tries cannot tell which was the first, since
    /// the clock may be set back between them.
    fn note_daily_try(&mut self, id: &GameId) {
        let Some(daily) = self.daily() else {
            return;
        };
        if !daily.is_practice {
            self.results.add_begun(DailyTry {
                date: daily.date,
                id: id.clone(),
                end: None,
            });
        } else if self.current.is_daily_try() {
            self.current.play.mark_as_retry();
        }
    }

    /// The game that this one replaced is now abandoned, or else left on disk for Continue.
    fn let_go_of_replaced(&mut self) {
        match self.replaced.take() {
            Some(Replaced::InMemory(old)) if self.current.abandons(&old) => {
                if let Some(id) = old.id {
                    let summary = Summary::of(id, &old.play, self.now.wall);
                    self.add_to_history(summary, old.play.record().entries.len());
                }
            }
            Some(Replaced::InMemory(old)) => self.release(&old),
            Some(Replaced::Stored(old)) if self.current.abandons_others() => {
                self.saves.push(Save::Abandon(old, self.now.wall));
            }
            Some(Replaced::Stored(_)) | None => {}
        }
    }

    /// Lets other instances take up this unfinished game.
    pub(super) fn release(&mut self, attempt: &Attempt) {
        if let Some(id) = attempt.id.clone() {
            self.saves.push(Save::Release(id));
        }
    }

    /// Records the win or the loss that the last move has brought.
    pub(super) fn finish(&mut self) {
        let earlier_best = self.bests().time(self.play().record().rules);
        self.current.ended_id = self.current.id.take();
        if let Some(id) = self.current.ended_id.clone() {
            let summary = Summary::of(id, self.play(), self.now.wall);
            self.add_to_history(summary, self.play().record().entries.len());
        }
        self.current.ending = Some(Ending {
            figures: Figures::of(self.play()),
            at: self.now.uptime,
            earlier_best,
            hardest_step: self.hardest_step_of_win(),
        });
    }

    fn hardest_step_of_win(&self) -> Option<HardestStep> {
        let record = self.play().record();
        if self.play().game().status() != Status::Won || !record.rules.kind.is_graded() {
            return None;
        }
        generate::hardest_step(record.board.as_ref()?)
    }

    fn add_to_history(&mut self, summary: Summary, entries: usize) {
        self.results.add_ended(summary.clone(), self.now.wall);
        self.saves.push(Save::End { summary, entries });
    }
}
