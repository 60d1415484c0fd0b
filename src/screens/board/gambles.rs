//! In a no-luck game, a move that may be a guess waits for its ruling, and later moves wait for it.

use super::{BoardScreen, status};
use crate::engine::Move;
use crate::record::{Fate, Ruling};
use crate::screens::common::{Context, Job, JobKind, PlayContext};
use crate::widgets::Tone;

impl BoardScreen {
    /// The move was chosen by what the screen shows now, and keeps that meaning however long it
    /// waits. So an impatient second click on a covered cell never turns into a chord.
    pub(super) fn play(&mut self, chosen: Move, cx: &mut PlayContext) {
        // The cursor is set without scrolling, or the board would move under the pointer.
        self.view.cursor = chosen.pos();
        self.warned_of = None;
        self.waiting.push_back(chosen);
        self.play_waiting_moves(cx);
    }

    /// Goes on until a move needs a ruling, and starts the job that gives it.
    pub(super) fn play_waiting_moves(&mut self, cx: &mut PlayContext) {
        if cx.jobs.running() == Some(JobKind::Rule) {
            return;
        }
        while let Some(&next) = self.waiting.front() {
            if let Some(gamble) = cx.game_mut().gamble(next) {
                cx.start_job(Job::Rule(Box::new(gamble)));
                return;
            }
            self.play_next(None, cx);
        }
    }

    pub(super) fn on_ruling(&mut self, ruling: Option<Ruling>, cx: &mut PlayContext) {
        self.play_next(ruling, cx);
        self.play_waiting_moves(cx);
    }

    /// Rules on the waiting moves here and now, since what comes next must come after them.
    pub(super) fn finish_waiting_moves(&mut self, cx: &mut PlayContext) {
        while let Some(&next) = self.waiting.front() {
            cx.cancel_job();
            let gamble = cx.game_mut().gamble(next);
            let ruling = gamble.and_then(|gamble| gamble.rule(None));
            self.play_next(ruling, cx);
        }
    }

    fn play_next(&mut self, ruling: Option<Ruling>, cx: &mut PlayContext) {
        let Some(next) = self.waiting.pop_front() else {
            return;
        };
        let fate = ruling.as_ref().map(|ruling| ruling.fate);
        // What was said of an earlier move would hide the result, should this one bring it.
        let earlier_notice = cx.notice.take();
        self.make_move(next, ruling, cx);

        if status(cx).is_over() {
            self.waiting.clear();
        } else if let Some(fate) = fate {
            tell_of(fate, cx);
        } else if cx.notice.is_none() {
            cx.notice = earlier_notice;
        }
    }
}

fn tell_of(fate: Fate, cx: &mut Context) {
    let words = cx.words();
    match fate {
        Fate::Forced => cx.say(Tone::Good, words.guess_was_forced()),
        Fate::Unjudged => cx.warn(words.guess_was_unjudged()),
        // It has lost the game, and the verdict says why.
        Fate::Needless => {}
    }
}
