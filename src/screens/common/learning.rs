//! What the screens of Learn share.

use super::context::Context;
use super::effect::Effect;
use crate::coach::{Chapter, Learned, Milestone, Progress};
use crate::generate::{BoardKind, Dice};
use crate::record::Summary;
use crate::solver::Pattern;
use crate::store::ProgressFault;
use crate::widgets::{Notice, Tone};

pub struct Learning {
    /// The stored progress is read when a screen that needs it opens.
    pub progress: Progress,
    /// Why the progress cannot be read or saved at present.
    pub fault: Option<ProgressFault>,
    /// The pattern that cost the most time in the games that were studied last.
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
}

/// Says why the progress is not saved, if it is not.
pub fn progress_warning(cx: &Context) -> Option<Notice> {
    let fault = cx.learning.fault.as_ref()?;
    Some(Notice::new(Tone::Warning, fault.describe(cx.words())))
}

/// Adds to the player's progress, and has it saved.
pub fn note_learned(learned: Learned, cx: &mut Context) {
    cx.learning.progress.add(learned);
    cx.request(Effect::UpdateProgress(Some(learned)));
}

/// Passes each chapter's game that is won among these, wherever it was started.
pub fn note_wins(games: &[Summary], cx: &mut Context) {
    for chapter in games.iter().filter_map(Chapter::ended_by) {
        let milestone = Milestone::Game(chapter);
        if !cx.learning.progress.has_passed(milestone) {
            note_learned(Learned::Passed(milestone), cx);
        }
    }
}

/// A player who has never been in Learn gets the tick, but is told nothing of chapters.
pub(super) fn note_ended_game(game: &Summary, cx: &mut Context) {
    let learning = &mut cx.learning;
    learning.ended_chapter = None;
    let is_taking_course = learning.progress.is_begun() || learning.dealt_kind.is_some();
    if is_taking_course
        && let Some(chapter) = Chapter::ended_by(game)
        && !learning.progress.has_passed(Milestone::Game(chapter))
    {
        learning.ended_chapter = Some(chapter);
    }
    note_wins(std::slice::from_ref(game), cx);
}

/// What the game that was just won has done for the course.
pub fn chapter_news(cx: &Context) -> Option<String> {
    let words = cx.words();
    let chapter = cx.learning.ended_chapter?;
    match cx.learning.progress.next_milestone() {
        Some(_) => Some(words.chapter_ended(words.chapter(chapter))),
        None => Some(words.course_ended().into()),
    }
}
