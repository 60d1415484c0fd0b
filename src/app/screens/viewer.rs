//! The replay viewer. It shares the board screen's keys where their meaning carries over.

use crossterm::event::KeyCode;

use super::Screen;
use crate::app::input::Gesture;
use crate::app::layout::{Button, Target};
use crate::app::playback::Playback;
use crate::app::{App, Notice, Order, Table, Tone};
use crate::config::{Action, Direction, Key, Reach};
use crate::formats::game_file::Bookmark;
use crate::record::Record;

impl App {
    pub(in crate::app) fn open_viewer(&mut self, record: Record) {
        self.open(Screen::Viewer(Box::new(Playback::new(record))));
        self.centre_on_cursor();
    }

    pub(super) fn review(&mut self) {
        match self.table.game().status().is_over() {
            true => self.open_viewer(self.table.play.record().clone()),
            false => self.warn(self.look.words.review_needs_result().to_owned()),
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        match self.screen() {
            Screen::Viewer(playback) => Some(playback),
            _ => None,
        }
    }

    /// Works the playback, and lets the hints and the view follow the board.
    pub(in crate::app) fn with_playback(&mut self, work: impl FnOnce(&mut Playback)) {
        let Screen::Viewer(playback) = self.screens.top_mut() else { return };
        let before = (playback.position(), playback.table.cursor);
        work(playback);
        if before != (playback.position(), playback.table.cursor) {
            self.position_changed();
            self.follow_cursor();
        }
    }

    pub(super) fn on_viewer_key(&mut self, key: Key) {
        let now = self.now.uptime;
        match (key.typed(), self.navigation(key)) {
            (Some(digit @ '1'..='9'), _) => {
                self.with_playback(|playback| playback.seek_share(digit as u16 - '0' as u16, 10))
            }
            (Some('+' | '='), _) | (_, Some(Action::Move(Direction::Up, _))) => {
                self.with_playback(|playback| playback.change_speed(Order::Forward, now))
            }
            (Some('-'), _) | (_, Some(Action::Move(Direction::Down, _))) => {
                self.with_playback(|playback| playback.change_speed(Order::Backward, now))
            }
            (_, Some(Action::Reveal | Action::Pause)) => {
                self.with_playback(|playback| playback.toggle(now))
            }
            (_, Some(Action::Move(direction, reach))) => {
                let order =
                    if direction == Direction::Right { Order::Forward } else { Order::Backward };
                let steps = match reach {
                    Reach::One => 1,
                    Reach::Five => 5,
                    Reach::Edge => usize::MAX,
                };
                self.with_playback(|playback| playback.step(order, steps))
            }
            (_, Some(action)) => self.on_viewer_action(action),
            (_, None) => {}
        }
    }

    fn on_viewer_action(&mut self, action: Action) {
        self.with_playback(Playback::pause);
        match action {
            Action::Next => self.jump_to_guess(Order::Forward),
            Action::Previous => self.jump_to_guess(Order::Backward),
            Action::Hint => self.next_hint(),
            Action::Odds => self.toggle_odds(),
            Action::Retry => self.play_on(),
            Action::Review => self.back(),
            action => self.on_action_off_board(action),
        }
    }

    fn jump_to_guess(&mut self, order: Order) {
        let mut has_jumped = false;
        self.with_playback(|playback| has_jumped = playback.jump_to_guess(order));
        if !has_jumped {
            let (words, is_judged) = (
                &self.look.words,
                self.playback().is_some_and(|playback| playback.guesses.is_some()),
            );
            self.warn(
                if is_judged { words.no_guesses() } else { words.still_judging() }.to_owned(),
            );
        }
    }

    /// From the end of a game, that is from just before its last move.
    fn play_on(&mut self) {
        self.with_playback(|playback| {
            while playback.table.game().status().is_over() {
                playback.step(Order::Backward, 1);
            }
        });
        let table = self.table();
        self.lay(Table::resumed(
            None,
            table.play.branch(),
            Bookmark { clock: table.clock.elapsed(), cursor: table.cursor },
        ));
        self.save_if_begun();
        self.notice = Some(Notice::new(Tone::Plain, self.look.words.playing_on()));
    }

    pub(super) fn on_viewer_gesture(&mut self, gesture: Gesture) {
        let now = self.now.uptime;
        match gesture {
            Gesture::Click(Target::Cell(pos)) => self.table_mut().cursor = pos,
            Gesture::Click(Target::Face) => self.with_playback(|playback| playback.toggle(now)),
            Gesture::Click(Target::Timeline { part, whole }) => {
                self.with_playback(|playback| playback.seek_share(part, whole))
            }
            Gesture::Click(Target::Edge(direction)) | Gesture::Wheel(direction) => {
                self.scroll(direction)
            }
            _ => {}
        }
    }

    pub(super) fn viewer_notice(&self, playback: &Playback) -> Notice {
        let words = &self.look.words;
        let mut notice = match (&playback.guesses, playback.guess_ahead()) {
            (Some(all), Some((number, guess))) => Notice::new(
                Tone::Warning,
                words.join([
                    words.guess_number(number, all.len(), words.place(guess.cell)),
                    words.verdict(guess),
                ]),
            ),
            (Some(all), None) if all.is_empty() => Notice::new(Tone::Quiet, words.no_guesses()),
            (Some(all), None) => Notice::new(Tone::Quiet, words.guess_count(all.len())),
            (None, _) => Notice::new(Tone::Quiet, words.still_judging()),
        };
        if playback.record.origin.is_rigged() {
            notice.text = words.join([notice.text, words.verdict_may_not_apply().into()]);
        }
        notice
    }

    pub(super) fn viewer_buttons(&self, playback: &Playback) -> Vec<Button> {
        let words = &self.look.words;
        let toggle = Button::new(
            Key::letter(' '),
            if playback.is_playing() { words.key_pause() } else { words.key_play() },
        );
        let buttons = [
            Some(toggle),
            Some(Button::new(Key::plain(KeyCode::Tab), words.key_guess())),
            self.button(Action::Retry, words.key_play_on()),
            self.button(Action::Hint, words.key_hint()),
            self.button(Action::Odds, words.key_odds()),
            self.button(Action::Help, words.key_help()),
        ];
        buttons.into_iter().flatten().collect()
    }
}
