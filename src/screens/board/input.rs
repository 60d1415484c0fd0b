//! Decides what a key or a click on the board screen asks for.

use super::{BoardScreen, live_board, status};
use crate::config::{Action, Key};
use crate::engine::{Move, Status};
use crate::formats::position::write_diagram;
use crate::formats::share_code;
use crate::record::Act;
use crate::screens::board_view::{Assist, chosen_move};
use crate::screens::common::{
    Context, DailyResult, Effect, Gesture, HelpTopic, Input, JobKind, JobResult, Nav, PlayContext,
    Route, Start, diagram_of, explain_refusal, is_study_key, key_name, study_game,
};
use crate::widgets::{Target, Tone};

impl BoardScreen {
    pub(super) fn on_input(&mut self, input: Input, cx: &mut PlayContext) -> Nav {
        if self.view.type_in_prompt(&input, cx) {
            return Nav::Stay;
        }
        match input {
            Input::Key(key) => self.on_key(key, cx),
            Input::Gesture(gesture) => self.on_gesture(gesture, cx),
            Input::Job(JobResult::Dealt {
                start,
                minefield: Ok(minefield),
            }) => {
                if let Err(illegal) = cx.game_mut().begin_with(minefield, start) {
                    explain_refusal(illegal, cx);
                }
                Nav::Stay
            }
            Input::Job(JobResult::Dealt {
                start,
                minefield: Err(cause),
            }) => Nav::Open(Route::NoBoard { start, cause }),
            Input::Job(JobResult::Ruled(ruling)) => {
                self.on_ruling(ruling, cx);
                Nav::Stay
            }
            other => {
                self.view.update(other, cx);
                Nav::Stay
            }
        }
    }

    fn on_key(&mut self, key: Key, cx: &mut PlayContext) -> Nav {
        if key == Key::ESC && is_waiting(cx) {
            cx.cancel_job();
            self.waiting.clear();
            self.view.assist = Assist::default();
            let words = cx.words();
            cx.warn(words.cancelled());
            return Nav::Stay;
        }
        if !status(cx).is_over()
            && let Some(chosen) = self.move_asked_by(&Input::Key(key), cx)
        {
            self.play(chosen, cx);
            return Nav::Stay;
        }
        if status(cx).is_over() && is_study_key(key, cx) {
            return study_game(cx.game().play());
        }
        match cx.settings().keymap.action(key) {
            Some(action) => self.on_action(action, cx),
            None => Nav::Stay,
        }
    }

    fn on_gesture(&mut self, gesture: Gesture, cx: &mut PlayContext) -> Nav {
        if let Some(chosen) = self.move_asked_by(&Input::Gesture(gesture), cx) {
            match gesture {
                Gesture::RightClick(_) => self.press_right(chosen, cx),
                _ => self.play(chosen, cx),
            }
            return Nav::Stay;
        }
        match gesture {
            Gesture::Click(Target::Caption) => return self.on_action(Action::Hint, cx),
            Gesture::Click(Target::Smiley) => return self.on_action(Action::NewBoard, cx),
            Gesture::Click(Target::Tool(tool)) => cx.game_mut().set_tool(tool),
            _ => self.view.update(Input::Gesture(gesture), cx),
        }
        Nav::Stay
    }

    fn move_asked_by(&self, input: &Input, cx: &Context) -> Option<Move> {
        let tool = cx.game().tool();
        chosen_move(input, self.view.cursor, tool, live_board(cx), cx.settings())
    }

    fn on_action(&mut self, action: Action, cx: &mut PlayContext) -> Nav {
        if self.warned_of != Some(action) {
            self.warned_of = None;
        }
        if !only_aims(action) {
            self.finish_waiting_moves(cx);
        }
        match action {
            Action::Move(..) | Action::Next | Action::Previous => {
                cx.notice = self.view.move_cursor(action, live_board(cx), cx);
            }
            Action::GoTo => self.view.open_prompt(),
            Action::Tool => {
                let next = cx.game().tool().next();
                cx.game_mut().set_tool(next);
            }
            Action::Reveal => return self.leave_result(cx),
            // While the game goes on, these keys have already become moves.
            Action::Flag | Action::Doubt | Action::Chord => {}
            Action::Hint => self.ask_for_help(action, Act::Hint, cx),
            Action::Odds => self.ask_for_help(action, Act::Odds, cx),
            Action::Undo => self.undo(cx),
            Action::NewBoard => return Nav::Play(Start::SameSize),
            Action::Retry if cx.game().is_under_way() => return Nav::Open(Route::ConfirmRetry),
            Action::Retry => return Nav::Play(Start::Retry),
            Action::Review => return review(cx),
            Action::Share => return self.share(cx),
            Action::Levels => return Nav::Open(Route::Levels),
            Action::Pause => return Nav::Open(Route::Pause),
            Action::Help => return Nav::Open(Route::Help(HelpTopic::Rules)),
            Action::Menu => return Nav::Open(Route::MainMenu),
            Action::Quit => return Nav::Quit,
        }
        Nav::Stay
    }

    /// A board's code gives its mines away, so a game under way shares only what the player sees.
    /// The first press does not cover the board, since it may be a slip.
    fn share(&mut self, cx: &mut Context) -> Nav {
        if status(cx) != Status::Playing {
            return share_result(cx);
        }
        let text = write_diagram(&diagram_of(cx.game().play()));
        if self.warned_of.take() == Some(Action::Share) {
            return Nav::Open(Route::SharePosition { text });
        }
        self.warned_of = Some(Action::Share);
        cx.request(Effect::CopyToClipboard(text));
        let key = key_name(Action::Share, cx);
        cx.say(Tone::Plain, cx.words().position_copied(key));
        Nav::Stay
    }

    /// After a result the reveal key deals the next board, unless it is still down from the game.
    fn leave_result(&self, cx: &mut Context) -> Nav {
        let Some(ending) = cx.game().ending() else {
            return Nav::Stay;
        };
        if self.guard.lets_pass(ending.at) {
            return Nav::Play(Start::SameSize);
        }
        if self.guard.is_tapped(ending.at) {
            let key = key_name(Action::Reveal, cx);
            cx.say(Tone::Quiet, cx.words().let_go(key));
        }
        Nav::Stay
    }
}

/// Whether the action does no more than prepare a move.
fn only_aims(action: Action) -> bool {
    matches!(
        action,
        Action::Move(..) | Action::Next | Action::Previous | Action::GoTo | Action::Tool
    )
}

/// Whether the player is waiting for a job, which Esc then cancels.
fn is_waiting(cx: &Context) -> bool {
    cx.jobs.running() == Some(JobKind::Deal) || cx.job_progress().is_some()
}

fn review(cx: &mut Context) -> Nav {
    if cx.game().ending().is_none() {
        cx.warn(cx.words().review_needs_result());
        return Nav::Stay;
    }
    Nav::Open(Route::report_on(cx.game().play().record()))
}

fn share_result(cx: &mut Context) -> Nav {
    if let Some(result) = DailyResult::of_live_game(cx) {
        return Nav::Open(result.share(cx));
    }
    if cx.game().ending().is_some()
        && let Some(board) = &cx.game().play().record().board
    {
        return Nav::Open(Route::Share {
            code: share_code::write(board),
        });
    }
    cx.warn(cx.words().share_needs_result());
    Nav::Stay
}
