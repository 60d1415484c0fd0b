//! The replay screen. It shares the board's keys wherever their meaning carries over.

mod playback;

use std::sync::Arc;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::widgets::Widget;

use super::board_view::{BoardView, Scene};
use super::common::{
    Context, Gesture, HelpTopic, Input, Job, JobKind, JobResult, Nav, Route, Screen, ScreenView,
    Start, action_button, key_name, menu_action, with_exits,
};
use crate::coach::{Happening, Moment, Pause};
use crate::config::{Action, Direction, Key, Reach};
use crate::engine::Face;
use crate::formats::game_file::Bookmark;
use crate::i18n::{Group, Highlight};
use crate::record::{Millis, Record};
use crate::widgets::board::{Banner, GameResult};
use crate::widgets::window::last_line;
use crate::widgets::{KeyButton, Notice, Target, Timeline, Tone, Way};
use playback::Playback;

pub struct ReplayScreen {
    pub playback: Playback,
    pub view: BoardView,
}

impl ReplayScreen {
    pub fn new(record: Arc<Record>, moments: Option<Vec<Moment>>, first: Option<usize>) -> Self {
        let mut playback = Playback::new(record, moments);
        first.into_iter().for_each(|index| playback.visit(index));
        let view = BoardView::new(playback.play.game().size(), playback.play.first_cell())
            .reserving_lines(1);
        Self { playback, view }
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        let (playback, now) = (&mut self.playback, cx.now.uptime);
        match (key.typed(), menu_action(key, cx)) {
            (Some(digit @ '1'..='9'), _) => playback.seek_fraction(digit as u16 - '0' as u16, 10),
            (Some('+' | '='), _) | (_, Some(Action::Move(Direction::Up, _))) => {
                playback.change_speed(Way::Forward, now)
            }
            (Some('-'), _) | (_, Some(Action::Move(Direction::Down, _))) => {
                playback.change_speed(Way::Backward, now)
            }
            (_, Some(Action::Reveal | Action::Pause)) => playback.toggle(now),
            (_, Some(Action::Move(direction, reach))) => {
                let way = if direction == Direction::Right {
                    Way::Forward
                } else {
                    Way::Backward
                };
                let steps = match reach {
                    Reach::One => 1,
                    Reach::Five => 5,
                    Reach::Edge => usize::MAX,
                };
                playback.step(way, steps)
            }
            (_, Some(action)) => return self.pause_for(action, cx),
            (_, None) => {}
        }
        Nav::Stay
    }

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
        } else if !self.playback.jump_to_guess(way) {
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

    /// A hint goes before the judging of the whole game, which then starts again.
    fn start_wanted_job(&self, cx: &mut Context) {
        let analysis = self
            .view
            .assist
            .wanted_job(&self.playback.play, self.view.cursor);
        match (cx.jobs.running(), analysis) {
            (None | Some(JobKind::Review), Some(job)) => cx.start_job(job),
            (None, None) if self.playback.moments.is_none() => {
                cx.start_job(Job::Review(Arc::clone(&self.playback.record)))
            }
            _ => {}
        }
    }

    /// The timeline takes the place of the board's key bar, and the keys go under it.
    fn timeline_line(&self, scene: &Scene, cx: &Context) -> Option<Rect> {
        let line = scene
            .key_bar_line(cx)
            .filter(|_| self.view.leaves_reserved_lines(cx))?;
        // In a tall window it stays near the board.
        let panel_bottom = scene.layout.panel.lower_part().map_or(0, Rect::bottom);
        let y = line.y.min(scene.layout.message.bottom().max(panel_bottom));
        Some(Rect { y, ..line }.centered_horizontally(Constraint::Length(100)))
    }

    pub fn scene(&self, cx: &Context) -> Scene<'_> {
        let (playback, mut scene) = (&self.playback, self.view.scene(&self.playback.play, cx));
        let result = |figures| GameResult {
            figures,
            banner: Banner::Outcome,
            news: Vec::new(),
        };
        scene.panel.result = playback.result.map(result);
        let moment = playback.moment_ahead();
        if scene.message.is_none() && scene.caption.is_none() {
            scene.message = Some(self.notice(cx));
            if let Some(Happening::WrongFlag(flag)) = moment.map(|moment| &moment.what) {
                scene.marked = Some(Group {
                    highlight: Highlight::WrongFlag,
                    cells: vec![flag.cell],
                });
            }
        }
        let number = playback
            .guesses()
            .position(|(_, guess, _)| Some(guess) == moment);
        if let Some((caption, index)) = scene
            .caption
            .as_mut()
            .filter(|_| scene.is_verdict)
            .zip(number)
        {
            caption.title =
                cx.words()
                    .guess_number(&caption.title, index + 1, playback.guesses().count());
        }
        if self.timeline_line(&scene, cx).is_none() {
            scene.panel.brief = Some(playback.timeline(&cx.appearance).steps);
        }
        Scene {
            clock: Some(playback.time.with_tenths()),
            ..scene
        }
    }

    /// What is said where there is neither a verdict nor a hint.
    fn notice(&self, cx: &Context) -> Notice {
        let (words, playback, key) = (cx.words(), &self.playback, key_name(Action::Hint, cx));
        let (tone, text) = match playback.moment_ahead().map(|moment| &moment.what) {
            Some(&Happening::Pause(Pause {
                length,
                pattern: Some(pattern),
                ..
            })) => (
                Tone::Plain,
                words.replay_pause(length.in_tenths(), words.a_pattern(pattern), key),
            ),
            Some(Happening::Pause(pause)) => (
                Tone::Plain,
                words.replay_pause_to_guess(pause.length.in_tenths(), key),
            ),
            Some(Happening::WrongFlag(_)) => (
                Tone::Plain,
                words.replay_wrong_flag(cx.appearance.glyphs.face(Face::WrongFlag)),
            ),
            _ if playback.moments.is_none() => (Tone::Quiet, words.still_judging().into()),
            _ => match playback.guesses().count() {
                0 => (Tone::Quiet, words.no_guesses().into()),
                count => (Tone::Quiet, words.guess_count(count)),
            },
        };
        let warning = words.mode_warning(playback.record.origin).map(String::from);
        Notice::new(tone, words.join([text].into_iter().chain(warning)))
    }

    fn offer_verdict(&mut self) {
        if let Some(verdict) = self.playback.moment_ahead().and_then(Moment::verdict) {
            self.view
                .assist
                .offer_verdict(Some(Box::new(verdict.clone())));
        }
    }
}

impl Screen for ReplayScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let (playback, now) = (&mut self.playback, cx.now.uptime);
        let position_before = playback.position();
        match input {
            Input::Tick => playback.advance(now),
            Input::Suspended => playback.pause(),
            Input::Key(key) => match self.on_key(key, cx) {
                Nav::Stay => {}
                nav => return nav,
            },
            Input::Gesture(Gesture::Click(Target::Cell(pos) | Target::Seam { above: pos })) => {
                self.view.cursor = pos
            }
            // A board that scrolls needs the wheel for itself.
            Input::Gesture(Gesture::Wheel(direction))
                if self.view.layout(cx).hiding_edges().next().is_none() =>
            {
                let is_back = matches!(direction, Direction::Up | Direction::Left);
                playback.step(if is_back { Way::Backward } else { Way::Forward }, 1)
            }
            Input::Gesture(Gesture::Click(Target::Smiley)) => playback.toggle(now),
            Input::Gesture(Gesture::Click(Target::Timeline { part, whole })) => {
                playback.seek_fraction(part, whole)
            }
            Input::Gesture(Gesture::Click(Target::Caption)) => {
                return self.pause_for(Action::Hint, cx);
            }
            Input::Job(JobResult::Reviewed(review)) => {
                playback.moments = review.map(|review| review.moments);
                self.offer_verdict();
            }
            input => self.view.update(input, cx),
        }
        let focus = self.playback.take_focus();
        if let Some(pos) = focus {
            self.view.put_cursor(pos, cx);
        }
        if focus.is_some() || self.playback.position() != position_before {
            self.view
                .assist
                .position_changed(self.playback.play.game().status());
            self.offer_verdict();
            if cx.jobs.running() != Some(JobKind::Review) {
                cx.cancel_job();
            }
        }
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
        let buttons = [
            Some(KeyButton::new(Key::letter(' '), toggle)),
            Some(KeyButton::new(Key::plain(KeyCode::Tab), words.key_guess()).vital()),
            action_button(Action::Retry, words.key_play_on(), cx),
            action_button(Action::Hint, self.view.hint_label(&self.scene(cx), cx), cx)
                .map(KeyButton::vital),
            action_button(Action::Odds, words.key_odds(), cx),
            action_button(Action::Help, words.key_help(), cx),
            Some(KeyButton::new(Key::plain(KeyCode::Right), words.key_step())),
        ];
        with_exits(buttons.into_iter().flatten(), cx)
    }

    fn key_bar_line(&self, cx: &Context) -> Option<Rect> {
        let (scene, line) = (self.scene(cx), last_line(cx.area));
        let is_free = scene
            .caption_area(cx)
            .is_none_or(|area| !area.intersects(line));
        if self.view.leaves_reserved_lines(cx) {
            is_free.then_some(line)
        } else {
            scene.key_bar_line(cx)
        }
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        let scene = self.scene(cx);
        match self
            .timeline_line(&scene, cx)
            .filter(|line| line.contains(at))
        {
            Some(line) => Timeline::hit_test(line, at),
            None => scene.hit_test(at, cx),
        }
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        Some(self.view.focus(cx))
    }

    fn next_tick(&self, _: &Context) -> Option<Millis> {
        self.playback.until_next_change()
    }
}
