//! Carries out moves, undos and requests for help on the live game.

use super::{BoardScreen, live_board, message, status};
use crate::config::Action;
use crate::engine::{IllegalMove, Move, Pos};
use crate::record::{Act, Millis, Ruling};
use crate::screens::board_view::Permission;
use crate::screens::common::{
    Context, Gesture, Input, Job, JobKind, PlayContext, explain_refusal, key_name,
};
use crate::widgets::{Notice, Tone};

/// A chord that begins with the right button ends within this.
const LONGEST_CHORD: Millis = Millis(800);

/// A right press on a number, which changed nothing. It is no click if a chord follows at once.
#[derive(Clone, Copy)]
pub(super) struct IdlePress {
    attempted: Move,
    uptime: Millis,
}

impl BoardScreen {
    pub(super) fn make_move(&mut self, chosen: Move, ruling: Option<Ruling>, cx: &mut PlayContext) {
        let act = Act::Move(chosen);
        if let Some(start) = cx.game().forced_start(act) {
            self.view.put_cursor(start, cx);
        }
        match cx.game_mut().apply_ruled(act, ruling) {
            Ok(()) if chosen.opens() => self.position_changed(cx),
            Ok(()) => self.view.assist.mark_changed(chosen.pos()),
            Err(IllegalMove::Undealt) => start_dealing(chosen.pos(), cx),
            Err(illegal) => self.explain(chosen, illegal, cx),
        }
    }

    pub(super) fn press_right(&mut self, chosen: Move, cx: &mut PlayContext) {
        let game = live_board(cx);
        if self.waiting.is_empty()
            && game.is_open(chosen.pos())
            && let Err(illegal) = game.clone().play(chosen)
        {
            self.view.cursor = chosen.pos();
            self.idle_press = Some(IdlePress {
                attempted: chosen,
                uptime: cx.now.uptime,
            });
            self.explain(chosen, illegal, cx);
        } else {
            self.play(chosen, cx);
        }
    }

    /// Puts an idle right press on the record, once it is clear that it began no chord.
    pub(super) fn settle_idle_press(&mut self, input: &Input, cx: &mut PlayContext) {
        let Some(press) = self.idle_press else { return };
        let is_recent = cx.now.uptime - press.uptime < LONGEST_CHORD;
        if is_recent && matches!(input, Input::Tick | Input::Gesture(Gesture::Hover(_))) {
            return;
        }
        self.idle_press = None;
        if !matches!(input, Input::Gesture(Gesture::Chord(_))) {
            // The player was told at the press why this move is refused.
            let _ = cx.game_mut().apply(Act::Move(press.attempted));
        }
    }

    fn explain(&mut self, chosen: Move, illegal: IllegalMove, cx: &mut Context) {
        if let IllegalMove::WrongFlagCount { .. } | IllegalMove::NotAllMines { .. } = illegal {
            self.counted = Some(chosen.pos());
        }
        explain_refusal(illegal, cx);
    }

    pub(super) fn undo(&mut self, cx: &mut PlayContext) {
        let words = cx.words();
        if cx.game().play().is_out_of_undos() {
            cx.warn(words.out_of_undos());
            return;
        }
        if !cx.game().play().can_undo() {
            cx.warn(words.nothing_to_undo());
            return;
        }
        if !self.confirms_unranking(Action::Undo, cx) {
            return;
        }
        if cx.game().ending().is_some() {
            cx.say(Tone::Plain, words.playing_on());
        }
        if let Err(illegal) = cx.game_mut().undo() {
            explain_refusal(illegal, cx);
        }
        self.position_changed(cx);
    }

    fn position_changed(&mut self, cx: &mut Context) {
        cx.cancel_job();
        self.view.assist.position_changed(status(cx));
        // The verdict on a loss must not hide that the game is not saved.
        if status(cx).is_over() && cx.game().save_fault.is_some() {
            cx.notice = message::usual(cx);
        }
    }

    /// New help in a game under way goes on its record, as `act`.
    pub(super) fn ask_for_help(&mut self, action: Action, act: Act, cx: &mut PlayContext) {
        let is_granted = match self.view.permission(action, cx.game().play(), cx) {
            Permission::Free => true,
            Permission::Costly => {
                self.confirms_unranking(action, cx) && cx.game_mut().apply(act).is_ok()
            }
            Permission::Refused(reason) => {
                cx.notice = reason;
                false
            }
        };
        if is_granted {
            self.view.give_help(action, status(cx), cx);
        }
    }

    /// The assist keys lie beside the play keys, so they take two presses where help costs something.
    fn confirms_unranking(&mut self, action: Action, cx: &mut Context) -> bool {
        if !has_something_at_stake(cx) {
            return true;
        }
        if self.warned_of.take() == Some(action) {
            return true;
        }

        self.warned_of = Some(action);
        let key = key_name(action, cx);
        let warning = if cx.game().is_first_daily_try() {
            cx.words().would_forfeit(key)
        } else {
            cx.words().would_unrank(key)
        };
        cx.notice = Some(Notice::new(Tone::Warning, warning).naming(action));
        false
    }
}

/// Whether help would cost the game its rank, or the player the daily win.
fn has_something_at_stake(cx: &Context) -> bool {
    let game = cx.game();
    let can_win_daily = game.is_first_daily_try() && !game.play().is_assisted();
    game.is_under_way() && (game.play().is_ranked() || can_win_daily)
}

fn start_dealing(start: Pos, cx: &mut Context) {
    if cx.jobs.running() != Some(JobKind::Deal)
        && let Some(deal) = cx.game().promised_deal(start)
    {
        cx.start_job(Job::Deal(deal));
    }
}
