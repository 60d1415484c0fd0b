//! The replay screen. It shares the board's keys wherever their meaning carries over.

mod commentary;
mod playback;

use std::sync::Arc;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::widgets::Widget;

use super::board_view::{BoardView, Scene};
use super::common::{
    Context, Gesture, HelpTopic, Input, Job, JobKind, JobResult, Nav, Route, Screen, ScreenView,
    Start, action_button, menu_action, with_exits,
};
use crate::coach::Moment;
use crate::config::{Action, Direction, Key, Reach};
use crate::formats::game_file::Bookmark;
use crate::record::{Millis, Record};
use crate::widgets::board::{Banner, GameResult};
use crate::widgets::window::last_line;
use crate::widgets::{KeyButton, Target, Timeline, Tone, Way};
use playback::Playback;

const WIDEST_TIMELINE: u16 = 100;
/// The keys 1 to 9 go to that many tenths of the game's time.
const TENTHS: u16 = 10;

pub struct ReplayScreen {
    pub playback: Playback,
    pub view: BoardView,
}

impl ReplayScreen {
    /// The replay begins at the moment with the index `first`, or else at the game's start.
    pub fn new(record: Arc<Record>, moments: Option<Vec<Moment>>, first: Option<usize>) -> Self {
        let mut playback = Playback::new(record, moments);
        if let Some(index) = first {
            playback.visit(index);
        }
        let play = &playback.play;
        // The timeline needs a line of its own.
        let view = BoardView::new(play.game().size(), play.first_cell()).reserving_lines(1);
        Self { playback, view }
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        if let Some(digit @ '1'..='9') = key.typed() {
            let tenths = digit as u16 - '0' as u16;
            self.playback.seek_fraction(tenths, TENTHS);
            return Nav::Stay;
        }
        if let Some(way) = speed_change(key, cx) {
            self.playback.change_speed(way, cx.now.uptime);
            return Nav::Stay;
        }
        match menu_action(key, cx) {
            Some(Action::Reveal | Action::Pause) => self.playback.toggle(cx.now.uptime),
            Some(Action::Move(direction, reach)) => {
                self.playback.step(way_of(direction), steps_in(reach));
            }
            Some(action) => return self.pause_for(action, cx),
            None => {}
        }
        Nav::Stay
    }

    fn on_gesture(&mut self, gesture: Gesture, cx: &Context) {
        match gesture {
            Gesture::Click(Target::Cell(pos)) => {
                self.view.cursor = pos;
            }
            Gesture::Click(Target::Smiley) => self.playback.toggle(cx.now.uptime),
            Gesture::Click(Target::Timeline { part, whole }) => {
                self.playback.seek_fraction(part, whole);
            }
            // A board that scrolls needs the wheel for itself.
            Gesture::Wheel(direction) if !self.board_scrolls(cx) => {
                self.playback.step(way_of(direction), 1);
            }
            other => self.view.update(Input::Gesture(other), cx),
        }
    }

    fn board_scrolls(&self, cx: &Context) -> bool {
        self.view.layout(cx).hiding_edges().next().is_some()
    }

    /// Pauses, and carries out the action.
    fn pause_for(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.playback.pause();
        let play = &self.playback.play;
        match action {
            Action::Next => self.jump_to_guess(Way::Forward, cx),
            Action::Previous => self.jump_to_guess(Way::Backward, cx),
            Action::Hint | Action::Odds => cx.notice = self.view.give_free_help(action, play, cx),
            Action::Retry => return self.play_on(cx),
            Action::Review => return Nav::Back,
            Action::Help => return Nav::Open(Route::Help(HelpTopic::Replay)),
            action => return Nav::default_for(Some(action)),
        }
        Nav::Stay
    }

    fn jump_to_guess(&mut self, way: Way, cx: &mut Context) {
        if self.playback.moments.is_none() {
            cx.warn(cx.words().still_judging());
        } else if let Some(index) = self.playback.neighbouring_guess(way) {
            self.playback.visit(index);
        } else {
            cx.warn(cx.words().no_guesses());
        }
    }

    /// From the end of a game, play goes on from just before its last move.
    fn play_on(&mut self, cx: &mut Context) -> Nav {
        while self.playback.play.game().status().is_over() {
            self.playback.step(Way::Backward, 1);
        }
        let cursor = self.playback.take_focus().unwrap_or(self.view.cursor);
        let bookmark = Bookmark {
            clock: self.playback.time,
            cursor,
        };
        let branch = Box::new(self.playback.play.branch());
        cx.say(Tone::Plain, cx.words().playing_on());
        Nav::Play(Start::Branch(branch, bookmark))
    }

    /// Brings the cursor, the verdict and the hint up to date, if the playback has moved.
    fn follow_playback(&mut self, position_before: usize, cx: &mut Context) {
        let focus = self.playback.take_focus();
        if focus.is_none() && self.playback.position() == position_before {
            return;
        }
        if let Some(pos) = focus {
            self.view.put_cursor(pos, cx);
        }
        let status = self.playback.play.game().status();
        self.view.assist.position_changed(status);
        self.offer_verdict();
        // Any job but the review was about the position that has just been left.
        if cx.jobs.running() != Some(JobKind::Review) {
            cx.cancel_job();
        }
    }

    fn offer_verdict(&mut self) {
        if let Some(verdict) = self.playback.moment_ahead().and_then(Moment::verdict) {
            let verdict = Box::new(verdict.clone());
            self.view.assist.offer_verdict(Some(verdict));
        }
    }

    /// The work for a hint interrupts the review of the whole game, which starts again after it.
    fn start_wanted_job(&self, cx: &mut Context) {
        let running = cx.jobs.running();
        let playback = &self.playback;
        if let Some(job) = self
            .view
            .assist
            .wanted_job(&playback.play, self.view.cursor)
        {
            if matches!(running, None | Some(JobKind::Review)) {
                cx.start_job(job);
            }
        } else if running.is_none() && playback.moments.is_none() {
            cx.start_job(Job::Review(Arc::clone(&playback.record)));
        }
    }

    /// The timeline takes the place of the board's key bar, and the keys go under it.
    fn timeline_line(&self, scene: &Scene, cx: &Context) -> Option<Rect> {
        if !self.view.leaves_reserved_lines(cx) {
            return None;
        }
        let mut line = scene.key_bar_line(cx)?;
        // In a tall window it stays near the board.
        let panel_bottom = scene.layout.panel.lower_part().map_or(0, Rect::bottom);
        let content_bottom = scene.layout.message.bottom().max(panel_bottom);
        line.y = line.y.min(content_bottom);
        Some(line.centered_horizontally(Constraint::Length(WIDEST_TIMELINE)))
    }

    pub fn scene(&self, cx: &Context) -> Scene<'_> {
        let playback = &self.playback;
        let mut scene = self.view.scene(&playback.play, cx);
        scene.panel.result = playback.result.map(|figures| GameResult {
            figures,
            banner: Banner::Outcome,
            news: Vec::new(),
            shows_lesser_figures: true,
        });
        if scene.message.is_none() && scene.caption.is_none() {
            commentary::add_to(&mut scene, playback, cx);
        }
        if scene.is_verdict
            && let Some(caption) = &mut scene.caption
            && let Some(number) = playback.guess_number()
        {
            let count = playback.guesses().count();
            caption.title = cx.words().guess_number(&caption.title, number, count);
        }
        if self.timeline_line(&scene, cx).is_none() {
            scene.panel.brief = Some(playback.steps_label());
        }
        scene.clock = Some(playback.time.with_tenths());
        scene
    }
}

/// Plus and Up make the playback faster. Minus and Down make it slower.
fn speed_change(key: Key, cx: &Context) -> Option<Way> {
    let direction = match menu_action(key, cx) {
        Some(Action::Move(direction, _)) => Some(direction),
        _ => None,
    };
    if matches!(key.typed(), Some('+' | '=')) || direction == Some(Direction::Up) {
        Some(Way::Forward)
    } else if key.typed() == Some('-') || direction == Some(Direction::Down) {
        Some(Way::Backward)
    } else {
        None
    }
}

fn way_of(direction: Direction) -> Way {
    match direction {
        Direction::Left | Direction::Up => Way::Backward,
        Direction::Right | Direction::Down => Way::Forward,
    }
}

fn steps_in(reach: Reach) -> usize {
    match reach {
        Reach::One => 1,
        Reach::Five => 5,
        Reach::Edge => usize::MAX,
    }
}

impl Screen for ReplayScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let position_before = self.playback.position();
        match input {
            Input::Tick => self.playback.advance(cx.now.uptime),
            Input::Suspended => self.playback.pause(),
            Input::Key(key) => {
                let nav = self.on_key(key, cx);
                if !matches!(nav, Nav::Stay) {
                    return nav;
                }
            }
            Input::Gesture(Gesture::Click(Target::Caption)) => {
                return self.pause_for(Action::Hint, cx);
            }
            Input::Gesture(gesture) => self.on_gesture(gesture, cx),
            Input::Job(JobResult::Reviewed(review)) => {
                self.playback.moments = review.map(|review| review.moments);
                self.offer_verdict();
            }
            other => self.view.update(other, cx),
        }
        self.follow_playback(position_before, cx);
        self.start_wanted_job(cx);
        Nav::Stay
    }
}

impl ScreenView for ReplayScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let scene = self.scene(cx);
        scene.draw(cx, buf);
        if let Some(line) = self.timeline_line(&scene, cx) {
            self.playback.timeline(&cx.appearance).render(line, buf);
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let toggle = if self.playback.is_playing() {
            words.key_pause()
        } else {
            words.key_play()
        };
        let hint = self.view.hint_button(&self.scene(cx), cx);
        let buttons = [
            Some(
                KeyButton::new(Key::letter(' '), toggle)
                    .with_room_for(&[words.key_pause(), words.key_play()]),
            ),
            Some(KeyButton::new(Key::plain(KeyCode::Tab), words.key_guess()).vital()),
            action_button(Action::Retry, words.key_play_on(), cx),
            hint.map(KeyButton::vital),
            action_button(Action::Odds, words.key_odds(), cx),
            action_button(Action::Help, words.key_help(), cx),
            Some(KeyButton::new(Key::plain(KeyCode::Right), words.key_step())),
        ];
        with_exits(buttons.into_iter().flatten(), cx)
    }

    fn key_bar_line(&self, cx: &Context) -> Option<Rect> {
        let scene = self.scene(cx);
        if !self.view.leaves_reserved_lines(cx) {
            return scene.key_bar_line(cx);
        }
        let line = last_line(cx.area);
        let caption = scene.caption_area(cx);
        let is_covered = caption.is_some_and(|area| area.intersects(line));
        if is_covered { None } else { Some(line) }
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        let scene = self.scene(cx);
        match self.timeline_line(&scene, cx) {
            Some(line) if line.contains(at) => Timeline::hit_test(line, at),
            _ => scene.hit_test(at, cx),
        }
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        Some(self.view.focus(cx))
    }

    fn next_tick(&self, _: &Context) -> Option<Millis> {
        self.playback.until_next_change()
    }
}
