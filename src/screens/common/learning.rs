//! What the screens of Learn share.

use crate::coach::{Chapter, Learned, Milestone, Progress};
use crate::generate::{BoardKind, Dice};
use crate::record::Summary;
use crate::solver::Pattern;
use crate::store::ProgressFault;

pub struct Learning {
    /// The stored progress is read when a screen that needs it opens.
    pub progress: Progress,
    /// Why the progress cannot be read or saved at present.
    pub fault: Option<ProgressFault>,
    /// The pattern that cost the most time in the games that were judged last.
    pub costliest: Option<Pattern>,
    /// The kind that Learn has dealt in place of the settings' own. Playing again keeps it.
    pub dealt_kind: Option<BoardKind>,
    /// The chapter that the latest game has ended, if the player is taking the course.
    pub ended_chapter: Option<Chapter>,
    /// The dice for drills. The live game has its own.
    pub dice: Dice,
}

impl Learning {
    pub fn new(dice: Dice) -> Self {
        Self {
            progress: Progress::default(),
            fault: None,
            costliest: None,
            dealt_kind: None,
            ended_chapter: None,
            dice,
        }
    }

    /// Takes the store's answer. After a fault, the progress in memory stays as it is.
    pub fn receive(&mut self, stored: Result<Progress, ProgressFault>) {
        match stored {
            Ok(progress) => {
                self.progress = progress;
                self.fault = None;
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// Passes the chapter's game, if this is a win of one. It returns what must then be saved.
    pub(super) fn note_win(&mut self, game: &Summary) -> Option<Learned> {
        let milestone = Milestone::Game(Chapter::ended_by(game)?);
        if self.progress.has_passed(milestone) {
            return None;
        }
        let learned = Learned::Passed(milestone);
        self.progress.add(learned);
        Some(learned)
    }

    /// Like `note_win`, for the live game. A player who has never been in Learn gets the tick, but
    /// is told nothing of chapters.
    pub(super) fn note_ended_game(&mut self, game: &Summary) -> Option<Learned> {
        let is_taking_course = self.progress.is_begun() || self.dealt_kind.is_some();
        self.ended_chapter = None;
        let learned = self.note_win(game)?;
        if is_taking_course {
            self.ended_chapter = Chapter::ended_by(game);
        }
        Some(learned)
    }
}
