//! The screen on which the live game is played.

mod text;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::board_view::{Assist, BoardView, Permission, Scene, chosen_move};
use super::common::{
    Context, Gesture, HelpTopic, Input, Job, JobKind, JobResult, Nav, ResultGuard, Route, Screen,
    key_name,
};
use crate::config::{Action, Key};
use crate::engine::{IllegalMove, Move, Pos, Status};
use crate::formats::share_code;
use crate::i18n::{Group, Highlight};
use crate::record::{Act, Millis};
use crate::widgets::board::{Confetti, PanelArea};
use crate::widgets::window::last_line;
use crate::widgets::{KeyButton, Notice, Target, Tone};

const CELEBRATION: Millis = Millis(2400);
/// A chord that begins with the right button ends within this.
const LONGEST_CHORD: Millis = Millis(800);

pub struct BoardScreen {
    pub view: BoardView,
    guard: ResultGuard,
    /// The number whose neighbours are highlighted, because the message speaks of them.
    counted: Option<Pos>,
    /// The assist key that was just pressed once. A second press in a row unranks the game.
    warned_of: Option<Action>,
    /// A right press that changed nothing, and its uptime. It is no click if a chord follows at once.
    idle_press: Option<(Move, Millis)>,
}

impl BoardScreen {
    pub fn new(cx: &Context) -> Self {
        let view = BoardView::new(cx.game.play().game().size(), cx.game.cursor());
        Self {
            view,
            guard: ResultGuard::default(),
            counted: None,
            warned_of: None,
            idle_press: None,
        }
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Nav {
        if self.view.type_in_prompt(&input, cx) {
            return Nav::Stay;
        }
        let (game, is_key) = (cx.game.play().game(), matches!(input, Input::Key(_)));
        let chosen = chosen_move(
            &input,
            self.view.cursor,
            cx.game.tool(),
            game,
            cx.settings(),
        );
        match (
            input,
            chosen.filter(|_| !(is_key && game.status().is_over())),
        ) {
            (Input::Key(Key::ESC), _) if is_waiting(cx) => {
                cx.cancel_job();
                self.view.assist = Assist::default();
                cx.warn(cx.words().cancelled());
            }
            (Input::Gesture(Gesture::RightClick(_)), Some(chosen)) => self.press_right(chosen, cx),
            (_, Some(chosen)) => self.play(chosen, cx),
            (Input::Gesture(Gesture::Click(Target::Seam { above })), _)
                if cx
                    .game
                    .forced_start(Act::Move(Move::Reveal(above)))
                    .is_some() =>
            {
                self.play(Move::Reveal(above), cx)
            }
            (Input::Key(key), _) => {
                let action = cx.settings().keymap.action(key);
                return action.map_or(Nav::Stay, |action| self.on_action(action, cx));
            }
            (Input::Gesture(Gesture::Click(Target::Caption)), _) => {
                return self.on_action(Action::Hint, cx);
            }
            (Input::Gesture(Gesture::Click(Target::Smiley)), _) => {
                return self.on_action(Action::NewBoard, cx);
            }
            (
                Input::Gesture(
                    Gesture::Click(Target::Seam { .. }) | Gesture::RightClick(Target::Seam { .. }),
                ),
                _,
            ) if !status(cx).is_over() => cx.say(Tone::Quiet, cx.words().between_cells()),
            (Input::Gesture(Gesture::Click(Target::Tool(tool))), _) => cx.game.set_tool(tool),
            (Input::Job(JobResult::Dealt { start, minefield }), _) => match minefield {
                Ok(mines) => {
                    let result = cx.game.begin_with(mines, start);
                    cx.explain(result)
                }
                Err(cause) => return Nav::Open(Route::NoBoard { start, cause }),
            },
            (input, _) => self.view.update(input, cx),
        }
        Nav::Stay
    }

    fn on_action(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.warned_of = self.warned_of.filter(|&warned| warned == action);
        let (words, record) = (cx.words(), cx.game.play().record());
        let is_over = cx.game.ending().is_some();
        match action {
            Action::Move(..) | Action::Next | Action::Previous => {
                cx.notice = self.view.move_cursor(action, cx.game.play().game(), cx)
            }
            Action::GoTo => self.view.open_prompt(),
            Action::Tool => cx.game.set_tool(cx.game.tool().next()),
            Action::Reveal
                if cx
                    .game
                    .ending()
                    .is_some_and(|end| self.guard.lets_pass(end.at)) =>
            {
                return self.on_action(Action::NewBoard, cx);
            }
            Action::Reveal
                if cx
                    .game
                    .ending()
                    .is_some_and(|end| self.guard.is_tapped(end.at)) =>
            {
                cx.say(Tone::Quiet, words.let_go(key_name(action, cx)))
            }
            // While the game goes on, these have already become moves.
            Action::Reveal | Action::Flag | Action::Doubt | Action::Chord => {}
            Action::NewBoard => {
                cx.game.deal_again(cx.default_spec());
                return Nav::Play;
            }
            Action::Retry if cx.game.is_under_way() => return Nav::Open(Route::ConfirmRetry),
            Action::Retry => {
                cx.game.retry();
                return Nav::Play;
            }
            Action::Hint => self.ask_for_help(action, Act::Hint, cx),
            Action::Odds => self.ask_for_help(action, Act::Odds, cx),
            Action::Undo => self.undo(cx),
            Action::Review if is_over => return Nav::Open(Route::report_on(record)),
            Action::Review => cx.warn(words.review_needs_result()),
            Action::Share if is_over && cx.game.daily().is_some() => {
                return cx.share_daily_game().map_or(Nav::Stay, Nav::Open);
            }
            // The code gives the mines away, so it waits for the result.
            Action::Share => match record.board.as_ref().filter(|_| is_over) {
                Some(board) => {
                    return Nav::Open(Route::Share {
                        code: share_code::write(board),
                    });
                }
                None => cx.warn(words.share_needs_result()),
            },
            Action::Levels => return Nav::Open(Route::Levels),
            Action::Pause => return Nav::Open(Route::Pause),
            Action::Help => return Nav::Open(Route::Help(HelpTopic::Rules)),
            Action::Menu => return Nav::Open(Route::MainMenu),
            Action::Quit => return Nav::Quit,
        }
        Nav::Stay
    }

    fn press_right(&mut self, chosen: Move, cx: &mut Context) {
        let game = cx.game.play().game();
        let is_on_number = game.is_open(chosen.pos());
        match is_on_number.then(|| game.clone().play(chosen)) {
            Some(Err(illegal)) => {
                (self.view.cursor, self.idle_press) = (chosen.pos(), Some((chosen, cx.now.uptime)));
                self.explain(chosen, illegal, cx);
            }
            _ => self.play(chosen, cx),
        }
    }

    /// Puts an idle right press on the record, once it is clear that it began no chord.
    fn settle_idle_press(&mut self, input: &Input, cx: &mut Context) {
        let Some((played, at)) = self.idle_press else {
            return;
        };
        let is_recent = cx.now.uptime - at < LONGEST_CHORD;
        match input {
            Input::Tick | Input::Gesture(Gesture::Hover(_)) if is_recent => return,
            Input::Gesture(Gesture::Chord(_)) => {}
            _ => _ = cx.game.apply(Act::Move(played)),
        }
        self.idle_press = None;
    }

    fn explain(&mut self, chosen: Move, illegal: IllegalMove, cx: &mut Context) {
        if let IllegalMove::WrongFlagCount { .. } | IllegalMove::NotAllMines { .. } = illegal {
            self.counted = Some(chosen.pos());
        }
        cx.explain(Err(illegal))
    }

    fn play(&mut self, chosen: Move, cx: &mut Context) {
        // A click must not scroll, or the board would move under the pointer.
        (self.view.cursor, self.warned_of) = (chosen.pos(), None);
        if let Some(start) = cx.game.forced_start(Act::Move(chosen)) {
            self.view.put_cursor(start, cx);
        }
        match cx.game.apply(Act::Move(chosen)) {
            Ok(()) if chosen.opens() => self.position_changed(cx),
            Ok(()) => self.view.assist.mark_changed(chosen.pos()),
            Err(IllegalMove::Undealt) if cx.jobs.running() == Some(JobKind::Deal) => {}
            Err(IllegalMove::Undealt) => {
                cx.start_job(Job::Deal(cx.game.no_guess_deal(chosen.pos())))
            }
            Err(illegal) => self.explain(chosen, illegal, cx),
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if cx.game.play().is_out_of_undos() {
            cx.warn(cx.words().out_of_undos());
        } else if !cx.game.play().can_undo() {
            cx.warn(cx.words().nothing_to_undo());
        } else if self.confirms_unranking(Action::Undo, cx) {
            if cx.game.ending().is_some() {
                cx.say(Tone::Plain, cx.words().playing_on());
            }
            let result = cx.game.undo();
            cx.explain(result);
            self.position_changed(cx);
        }
    }

    fn position_changed(&mut self, cx: &mut Context) {
        cx.cancel_job();
        self.view.assist.position_changed(status(cx));
        // The verdict on a loss must not hide that the game is not saved.
        if status(cx).is_over() && cx.save_fault.is_some() {
            cx.notice = text::status(cx);
        }
    }

    /// New help in a game under way goes on its record.
    fn ask_for_help(&mut self, action: Action, act: Act, cx: &mut Context) {
        let is_granted = match self.view.permission(action, cx.game.play(), cx) {
            Permission::Free => true,
            Permission::Costly => self.confirms_unranking(action, cx) && cx.game.apply(act).is_ok(),
            Permission::Refused(reason) => return cx.notice = reason,
        };
        if is_granted {
            self.view.give_help(action, status(cx), cx);
        }
    }

    /// The assist keys lie beside the play keys, so where a rank or the daily win is at stake they
    /// take two presses.
    fn confirms_unranking(&mut self, action: Action, cx: &mut Context) -> bool {
        let (words, play) = (cx.words(), cx.game.play());
        let is_first_try = cx.game.daily().is_some_and(|daily| !daily.is_practice);
        let is_at_stake =
            (play.is_ranked() || is_first_try && !play.is_assisted()) && cx.game.is_under_way();
        let is_confirmed = !is_at_stake || self.warned_of.take() == Some(action);
        if !is_confirmed {
            self.warned_of = Some(action);
            let key = key_name(action, cx);
            let text = if is_first_try {
                words.would_forfeit(key)
            } else {
                words.would_unrank(key)
            };
            cx.notice = Some(Notice::new(Tone::Warning, text).naming(action));
        }
        is_confirmed
    }

    pub fn scene<'a>(&'a self, cx: &'a Context) -> Scene<'a> {
        let (mut scene, is_over) = (self.view.scene(cx.game.play(), cx), status(cx).is_over());
        text::fill_in(&mut scene, self.view.assist.shown_verdict(), cx);
        if let Some(number) = self.counted.filter(|_| cx.notice.is_some()) {
            let around = scene.game.size().neighbours(number);
            let cells = around.filter(|&pos| !scene.game.is_open(pos)).collect();
            scene.marked = Some(Group {
                highlight: Highlight::Clues,
                cells,
            });
        }
        let shows_clock = cx.settings().game.show_clock || is_over;
        let clock = shows_clock.then(|| cx.game.clock().elapsed().on_clock());
        Scene {
            clock,
            pressed: cx.pressed,
            celebration: celebration(cx),
            ..scene
        }
    }
}

impl Screen for BoardScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        if let Input::Key(key) = input {
            self.guard.note(key, cx.now.uptime);
        }
        // The highlight goes when its message does.
        self.counted = self.counted.filter(|_| cx.notice.is_some());
        self.settle_idle_press(&input, cx);
        let nav = self.on_input(input, cx);
        if let Nav::Stay = nav {
            cx.game.set_cursor(self.view.cursor);
            if cx.jobs.running().is_none()
                && let Some(job) = self
                    .view
                    .assist
                    .wanted_job(cx.game.play(), self.view.cursor)
            {
                cx.start_job(job);
            }
        }
        nav
    }

    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let (appearance, scene) = (&cx.appearance, self.scene(cx));
        if let Some(progress) = scene.celebration {
            let (PanelArea::Side(panel) | PanelArea::Line(panel)) = scene.layout.panel;
            let clear = &[
                scene.layout.block,
                panel,
                scene.layout.message,
                last_line(cx.area),
            ];
            Confetti {
                appearance,
                progress,
                clear,
            }
            .render(cx.area, buf);
        }
        scene.draw(cx, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        match self.view.prompt_keys(cx) {
            Some(keys) => keys,
            None if cx.job_progress().is_some() => {
                vec![KeyButton::new(Key::ESC, cx.words().key_cancel())]
            }
            None => text::keys(&self.view, &self.scene(cx), cx),
        }
    }

    fn key_bar_line(&self, cx: &Context) -> Option<Rect> {
        self.scene(cx).key_bar_line(cx)
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        self.scene(cx).hit_test(at, cx)
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        Some(self.view.focus(cx))
    }

    fn next_tick(&self, cx: &Context) -> Option<Millis> {
        cx.game
            .clock()
            .until_next_second()
            .filter(|_| cx.settings().game.show_clock)
    }

    fn is_animating(&self, cx: &Context) -> bool {
        celebration(cx).is_some()
    }

    fn shows_live_game(&self) -> bool {
        true
    }
}

fn status(cx: &Context) -> Status {
    cx.game.play().game().status()
}

/// Whether the player is waiting for a job, which Esc then cancels.
fn is_waiting(cx: &Context) -> bool {
    cx.jobs.running() == Some(JobKind::Deal) || cx.job_progress().is_some()
}

/// How far the win's animation has come, from 0 to 1, while it plays.
fn celebration(cx: &Context) -> Option<f32> {
    let since = Some(cx.now.uptime - cx.game.ending()?.at).filter(|&since| since < CELEBRATION)?;
    (status(cx) == Status::Won).then(|| since.0 as f32 / CELEBRATION.0 as f32)
}
