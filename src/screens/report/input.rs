//! The report's keys and clicks. It shares the board's keys wherever their meaning carries over.

use super::{ReportScreen, ReportTab};
use crate::coach::{Mistake, Moment};
use crate::config::{Action, Direction, Key, Reach};
use crate::formats::game_file::Bookmark;
use crate::screens::common::{
    Context, Gesture, HelpTopic, Input, Nav, Route, Start, is_study_key, menu_action, study_game,
};
use crate::widgets::{Target, TimeBar, Tone, Way};

/// The keys 1 to 9 go to that many tenths of the game's time.
const TENTHS: u16 = 10;
/// The first of these that the keymap leaves free practises the mistakes.
const PRACTICE_KEYS: [char; 3] = ['p', 'x', '!'];
/// A click on the graph that is at most this many columns from a mark is meant for its moment.
const MARK_REACH: u16 = 1;

/// Space pauses here, so the key that pauses a game is free.
pub fn practice_key(cx: &Context) -> Option<Key> {
    let is_free = |&key: &Key| matches!(menu_action(key, cx), None | Some(Action::Pause));
    PRACTICE_KEYS.into_iter().map(Key::letter).find(is_free)
}

impl ReportScreen {
    pub(super) fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        if Some(key) == practice_key(cx) {
            return self.practise(cx);
        }
        if is_study_key(key, cx) {
            self.playback.pause();
            return study_game(&self.playback.play);
        }
        match key.typed() {
            Some(digit @ '1'..='9') => {
                self.bring_board_into_view();
                self.playback
                    .seek_fraction(digit as u16 - '0' as u16, TENTHS);
            }
            Some('+' | '=') => self.playback.change_speed(Way::Forward, cx.now.uptime),
            Some('-') => self.playback.change_speed(Way::Backward, cx.now.uptime),
            _ if key == Key::ENTER => self.turn_page(),
            _ => {
                if let Some(action) = menu_action(key, cx) {
                    return self.on_action(action, cx);
                }
            }
        }
        Nav::Stay
    }

    fn on_action(&mut self, action: Action, cx: &mut Context) -> Nav {
        if !matches!(action, Action::Reveal | Action::Pause) {
            self.playback.pause();
        }
        match action {
            Action::Reveal | Action::Pause => {
                self.bring_board_into_view();
                self.playback.toggle(cx.now.uptime);
            }
            Action::Move(direction @ (Direction::Up | Direction::Down), _) => {
                self.move_through_report(way_of(direction), cx);
            }
            Action::Move(direction, reach) => {
                self.bring_board_into_view();
                self.playback.step(way_of(direction), steps_in(reach));
            }
            Action::Next => self.jump_to_guess(Way::Forward, cx),
            Action::Previous => self.jump_to_guess(Way::Backward, cx),
            Action::Hint | Action::Odds => self.give_help(action, cx),
            Action::Retry => return self.play_on(cx),
            Action::Menu | Action::Review if self.page == ReportTab::Board => self.turn_page(),
            Action::Review => return Nav::Back,
            Action::Help => return Nav::Open(Route::Help(HelpTopic::Replay)),
            action => return Nav::default_for(Some(action)),
        }
        Nav::Stay
    }

    pub(super) fn on_gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        match gesture {
            Gesture::Click(Target::Cell(pos)) => self.view.cursor = pos,
            Gesture::Click(Target::Smiley) => self.playback.toggle(cx.now.uptime),
            Gesture::Click(Target::Caption) => {
                self.playback.pause();
                self.give_help(Action::Hint, cx);
            }
            Gesture::Click(Target::Row(index)) => {
                self.bring_board_into_view();
                self.visit_listed(index);
            }
            Gesture::Click(Target::Timeline { part, whole }) => self.click_in_time(part, whole),
            Gesture::Wheel(direction) if self.page == ReportTab::Report => {
                self.move_through_report(way_of(direction), cx);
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

    fn turn_page(&mut self) {
        self.page = match self.page {
            ReportTab::Report => ReportTab::Board,
            ReportTab::Board => ReportTab::Report,
        };
    }

    /// In a small window the report's page has no board, so what acts on the board turns to it.
    fn bring_board_into_view(&mut self) {
        if !self.shows_board() {
            self.page = ReportTab::Board;
        }
    }

    fn visit_listed(&mut self, index: usize) {
        if let Some(moment) = self.listed().get(index) {
            self.playback.visit(moment.clone());
        }
    }

    /// The index of the listed moment that comes next after the board's position, or before it.
    fn neighbouring_moment(&self, way: Way) -> Option<usize> {
        let here = self.playback.position();
        let mut moments = self.listed().iter();
        match way {
            Way::Forward => moments.position(|moment| moment.entry > here),
            Way::Backward => moments.rposition(|moment| moment.entry < here),
        }
    }

    /// Goes to the neighbouring moment. Text that is out of view is scrolled through on the way.
    fn move_through_report(&mut self, way: Way, cx: &Context) {
        let next = self.neighbouring_moment(way);
        if self.page == ReportTab::Report {
            let page = self.report_page(cx);
            let is_in_view = next.is_some_and(|index| page.moment_line(index).is_some());
            let scrolled = match way {
                Way::Forward => (page.scroll + 1).min(page.furthest_scroll()),
                Way::Backward => page.scroll.saturating_sub(1),
            };
            if !is_in_view && scrolled != page.scroll {
                self.scroll = scrolled;
                return;
            }
        }
        if let Some(index) = next {
            self.visit_listed(index);
        }
    }

    /// Goes to the moment whose mark is at or beside the click, or else to the click's time.
    fn click_in_time(&mut self, part: u16, whole: u16) {
        self.bring_board_into_view();
        let duration = self.playback.duration();
        let distance =
            |moment: &Moment| TimeBar::column_of(moment.at, duration, whole).abs_diff(part);
        // Of marks that share a column, the one that is drawn last shows.
        let marked = self.marked_moments().into_iter().rev();
        match marked.min_by_key(|moment| distance(moment)) {
            Some(moment) if distance(moment) <= MARK_REACH => self.playback.visit(moment.clone()),
            _ => self.playback.seek_fraction(part, whole),
        }
    }

    fn jump_to_guess(&mut self, way: Way, cx: &mut Context) {
        self.bring_board_into_view();
        if self.report.is_none() {
            cx.warn(cx.words().still_judging());
        } else if let Some(guess) = self.playback.neighbouring_guess(way) {
            self.playback.visit(guess.clone());
        } else {
            cx.warn(cx.words().no_guesses());
        }
    }

    /// At a pause, the hint's key turns the steps of the proof of the move that ended it.
    fn give_help(&mut self, action: Action, cx: &mut Context) {
        self.bring_board_into_view();
        if action == Action::Hint && self.shown_pause_proof().is_some() {
            self.proof_step += 1;
        } else {
            cx.notice = self.view.give_free_help(action, &self.playback.play, cx);
        }
    }

    fn unsolved_mistakes(&self, cx: &Context) -> Vec<Mistake> {
        let unsolved = cx.learning.progress.unsolved(&self.mistakes);
        unsolved.cloned().collect()
    }

    fn practise(&mut self, cx: &Context) -> Nav {
        self.playback.pause();
        let unsolved = self.unsolved_mistakes(cx);
        if unsolved.is_empty() {
            Nav::Stay
        } else {
            Nav::Open(Route::Mistakes(unsolved))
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
