//! How screens add to the progress in Learn, and what they say of it.

use super::context::Context;
use super::effect::Effect;
use crate::coach::Learned;
use crate::record::Summary;
use crate::widgets::{Notice, Tone};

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
    for game in games {
        if let Some(learned) = cx.learning.note_win(game) {
            cx.request(Effect::UpdateProgress(Some(learned)));
        }
    }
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
