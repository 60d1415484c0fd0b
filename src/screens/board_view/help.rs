//! Asking for a hint or the odds on a board.

use super::scene::Scene;
use super::staging::marked_start;
use super::view::BoardView;
use crate::config::Action;
use crate::engine::Status;
use crate::record::Play;
use crate::screens::common::{Context, action_button, start_message};
use crate::widgets::window::is_usable;
use crate::widgets::{KeyButton, Notice, Tone};

/// Whether a hint or the odds can be given.
pub enum Permission {
    /// That help is on screen already, or the game is lost.
    Free,
    /// It would be new help in a game under way.
    Costly,
    Refused(Option<Notice>),
}

impl Permission {
    fn refused_because(reason: impl Into<String>) -> Self {
        Self::Refused(Some(Notice::new(Tone::Warning, reason)))
    }
}

impl BoardView {
    /// `action` is `Hint` or `Odds`.
    pub fn permission(&self, action: Action, play: &Play, cx: &Context) -> Permission {
        if self.assist.shows(action) {
            return Permission::Free;
        }
        match play.game().status() {
            Status::Won => Permission::Refused(None),
            Status::Lost => Permission::Free,
            Status::Playing if marked_start(play).is_some() => {
                Permission::refused_because(start_message(cx))
            }
            Status::Playing => Permission::Costly,
            Status::Fresh => match &play.record().board {
                None => Permission::refused_because(cx.words().nothing_to_solve()),
                Some(board) if board.start.is_some() => {
                    Permission::refused_because(start_message(cx))
                }
                Some(_) => Permission::Costly,
            },
        }
    }

    /// Turns the odds on or off, or else takes the hint one stage further.
    pub fn give_help(&mut self, action: Action, status: Status, cx: &Context) {
        if action == Action::Odds {
            self.assist.toggle_odds(status);
        } else {
            self.assist.advance_hint(self.step_count(cx), status);
            self.point_at_hint(cx);
        }
    }

    /// Gives help on a board where it costs nothing. Returns the reason if there is none to give.
    pub fn give_free_help(&mut self, action: Action, play: &Play, cx: &Context) -> Option<Notice> {
        if let Permission::Refused(reason) = self.permission(action, play, cx) {
            return reason;
        }
        self.give_help(action, play.game().status(), cx);
        None
    }

    /// The number of steps that the hint key turns through, once that is known.
    fn step_count(&self, cx: &Context) -> Option<usize> {
        if let Some(proof) = self.assist.verdict_proof() {
            return Some(cx.words().explain_proof(proof).steps.len());
        }
        let (hint, odds) = self.assist.hint()?;
        Some(cx.words().explain(hint, odds).steps.len())
    }

    /// Puts the cursor on the hint's answer. Until it has one, brings its clue into view.
    pub(super) fn point_at_hint(&mut self, cx: &Context) {
        if let Some(answer) = self.assist.answer_cell() {
            self.put_cursor(answer, cx);
        } else if let Some(clue) = self.assist.main_clue()
            && is_usable(cx.area)
            && !self.layout(cx).shows(clue)
        {
            self.put_cursor(clue, cx);
        }
    }

    pub fn hint_button(&self, scene: &Scene, cx: &Context) -> Option<KeyButton> {
        let words = cx.words();
        let labels = [
            words.key_hint(),
            words.key_why(),
            words.key_next_step(),
            words.key_close(),
        ];
        let button = action_button(Action::Hint, self.hint_label(scene, cx), cx)?;
        Some(button.with_room_for(&labels))
    }

    /// What the hint key does next.
    fn hint_label(&self, scene: &Scene, cx: &Context) -> &'static str {
        let words = cx.words();
        let has_proof_to_show = self
            .assist
            .shown_verdict()
            .is_some_and(|verdict| verdict.proof.is_some());
        let has_more_steps = scene
            .caption
            .as_ref()
            .is_some_and(|caption| caption.step < caption.step_count);
        if has_proof_to_show {
            words.key_why()
        } else if has_more_steps {
            words.key_next_step()
        } else if self.assist.is_at_a_step() {
            words.key_close()
        } else {
            words.key_hint()
        }
    }
}
