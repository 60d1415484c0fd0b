//! The screen on which the live game is played. It is the only screen that can change that game.
//!
//! `input` decides what a key or a click asks for, and `playing` carries it out. `gambles` holds
//! back the moves of a no-luck game until they are ruled on. `message`, `panel`
//! and `buttons` say what stands around the board.

mod buttons;
mod gambles;
mod input;
mod message;
mod panel;
mod playing;

use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::board_view::{BoardView, Scene};
use super::common::{Context, Input, Nav, PlayContext, ResultGuard, ScreenView, key_name};
use crate::config::{Action, Key};
use crate::engine::{Game, Move, Pos, Status};
use crate::i18n::{Highlight, LitGroup};
use crate::record::Millis;
use crate::widgets::board::{Confetti, PanelArea};
use crate::widgets::window::last_line;
use crate::widgets::{KeyButton, Target};
use playing::IdlePress;

const CELEBRATION: Millis = Millis(2400);

pub struct BoardScreen {
    pub view: BoardView,
    guard: ResultGuard,
    /// The number whose neighbours are highlighted, because the message speaks of them.
    counted: Option<Pos>,
    /// The key that was just pressed once. A second press in a row unranks the game, or covers it.
    warned_of: Option<Action>,
    idle_press: Option<IdlePress>,
    /// The moves that are chosen but not yet made, because the first of them awaits a ruling.
    waiting: VecDeque<Move>,
}

impl BoardScreen {
    pub fn new(cx: &Context) -> Self {
        Self {
            view: BoardView::new(live_board(cx).size(), cx.game().cursor()),
            guard: ResultGuard::default(),
            counted: None,
            warned_of: None,
            idle_press: None,
            waiting: VecDeque::new(),
        }
    }

    pub fn update(&mut self, input: Input, cx: &mut PlayContext) -> Nav {
        if let Input::Key(key) = input {
            self.guard.note(key, cx.now.uptime);
        }
        // The highlight goes when its message does.
        if cx.notice.is_none() {
            self.counted = None;
        }
        self.settle_idle_press(&input, cx);

        let nav = self.on_input(input, cx);
        if let Nav::Stay = nav {
            self.play_waiting_moves(cx);
            cx.game_mut().set_cursor(self.view.cursor);
            self.start_wanted_job(cx);
        }
        nav
    }

    fn start_wanted_job(&self, cx: &mut Context) {
        if cx.jobs.running().is_some() {
            return;
        }
        if let Some(job) = self
            .view
            .assist
            .wanted_job(cx.game().play(), self.view.cursor)
        {
            cx.start_job(job);
        }
    }

    pub fn scene<'a>(&'a self, cx: &'a Context) -> Scene<'a> {
        let mut scene = self.view.scene(cx.game().play(), cx);
        panel::fill_in(&mut scene.panel, cx);
        if scene.message.is_none() && scene.caption.is_none() {
            scene.message = message::usual(cx);
        }
        self.suggest_no_guess(&mut scene, cx);
        if let Some(number) = self.counted
            && cx.notice.is_some()
        {
            scene.marked = Some(covered_neighbours(number, live_board(cx)));
        }
        if cx.settings().game.show_clock || status(cx).is_over() {
            scene.clock = Some(cx.game().clock().elapsed().on_clock());
        }
        if !self.waiting.is_empty()
            && self.view.prompt_keys(cx).is_none()
            && let Some(progress) = cx.job_progress()
        {
            scene.caption = None;
            scene.message = Some(progress);
        }
        scene.pressed = cx.pressed;
        scene.celebration = celebration(cx);
        scene
    }

    /// A verdict that has no better move to show says how to play without luck.
    fn suggest_no_guess(&self, scene: &mut Scene, cx: &Context) {
        let Some(verdict) = self.view.assist.shown_verdict() else {
            return;
        };
        let kind = cx.game().play().record().rules.kind;
        if kind.needs_luck() && !verdict.is_mistake() {
            let suggestion = cx.words().try_no_guess(key_name(Action::Levels, cx));
            scene.offer_in_verdict(suggestion, cx.words());
        }
    }
}

impl ScreenView for BoardScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let scene = self.scene(cx);
        if let Some(progress) = scene.celebration {
            let layout = &scene.layout;
            let (PanelArea::Side(panel) | PanelArea::Line(panel)) = layout.panel;
            let confetti = Confetti {
                appearance: &cx.appearance,
                progress,
                clear: &[layout.block, panel, layout.message, last_line(cx.area)],
            };
            confetti.render(cx.area, buf);
        }
        scene.draw(cx, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        if let Some(keys) = self.view.prompt_keys(cx) {
            return keys;
        }
        if cx.job_progress().is_some() {
            return vec![KeyButton::new(Key::ESC, cx.words().key_cancel())];
        }
        buttons::of_board(&self.view, &self.scene(cx), cx)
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
        if !cx.settings().game.show_clock {
            return None;
        }
        cx.game().clock().until_next_second()
    }

    fn is_animating(&self, cx: &Context) -> bool {
        celebration(cx).is_some()
    }
}

fn live_board(cx: &Context) -> &Game {
    cx.game().play().game()
}

fn status(cx: &Context) -> Status {
    live_board(cx).status()
}

fn covered_neighbours(number: Pos, game: &Game) -> LitGroup {
    let around = game.size().neighbours(number);
    LitGroup {
        highlight: Highlight::Clues,
        cells: around.filter(|&pos| !game.is_open(pos)).collect(),
    }
}

/// How far the win's animation has come, from 0 to 1, while it plays.
fn celebration(cx: &Context) -> Option<f32> {
    let since_end = cx.now.uptime - cx.game().ending()?.at;
    if status(cx) != Status::Won || since_end >= CELEBRATION {
        return None;
    }
    Some(since_end.0 as f32 / CELEBRATION.0 as f32)
}
