//! The daily board's statistics: its figures, a month's calendar, and a row to play today's board.

mod card;
mod layout;
mod squares;

use std::sync::Arc;

use crossterm::event::KeyCode;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::widgets::Widget;

use super::common::{
    Context, DailyResult, Effect, Gesture, Input, Nav, Screen, ScreenView, Start, action_button,
    dailies, menu_action, until_daily_changes, with_exits,
};
use crate::config::{Action, Direction, Key, Role};
use crate::record::{Dailies, GameId, Millis, Record};
use crate::store::Loaded;
use crate::widgets::text::{centre, left, right, width};
use crate::widgets::{Calendar, Frame, KeyButton, Notice, Target, Tone, Way};
pub use card::CardScreen;
use layout::DailyLayout;

const FIGURE_COLUMN_GAP: u16 = 3;
/// How far the label of the row to play stands from the row's edge, after a margin and an arrow.
const PLAY_LABEL_INDENT: u16 = 3;

pub struct DailyScreen {
    /// This is `None` while the history is being read.
    dailies: Option<Dailies>,
    /// Any day of the month that the player has turned back to. `None` is today's month, whichever
    /// that comes to be.
    earlier_month: Option<Date>,
    /// The game that is being read for its card.
    to_share: Option<GameId>,
}

impl DailyScreen {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::ReadHistory);
        Self {
            dailies: None,
            earlier_month: None,
            to_share: None,
        }
    }

    /// Any day of the month in view.
    fn month(&self, cx: &Context) -> Date {
        self.earlier_month.unwrap_or(cx.now.today())
    }

    /// A day of the month before or after the one in view. No month in the future is shown.
    fn neighbour(&self, way: Way, cx: &Context) -> Option<Date> {
        match way {
            Way::Backward => self.month(cx).first_of_month().yesterday().ok(),
            Way::Forward => {
                let next = self.month(cx).last_of_month().tomorrow().ok();
                next.filter(|&first_day| first_day <= cx.now.today())
            }
        }
    }

    fn turn(&mut self, way: Way, cx: &Context) {
        if let Some(month) = self.neighbour(way, cx) {
            let is_earlier = month < cx.now.today().first_of_month();
            self.earlier_month = is_earlier.then_some(month);
        }
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        match menu_action(key, cx) {
            Some(Action::Move(Direction::Left, _)) => self.turn(Way::Backward, cx),
            Some(Action::Move(Direction::Right, _)) => self.turn(Way::Forward, cx),
            Some(Action::Reveal) => return Nav::Play(Start::Daily),
            Some(Action::Share) => self.read_game_to_share(cx),
            action => return Nav::default_for(action),
        }
        Nav::Stay
    }

    fn on_gesture(&mut self, gesture: Gesture, cx: &Context) -> Nav {
        match gesture {
            Gesture::Click(Target::Row(_)) => return Nav::Play(Start::Daily),
            Gesture::Click(Target::Arrow(_, way)) => self.turn(way, cx),
            Gesture::Wheel(Direction::Up) => self.turn(Way::Backward, cx),
            Gesture::Wheel(Direction::Down) => self.turn(Way::Forward, cx),
            _ => {}
        }
        Nav::Stay
    }

    fn read_game_to_share(&mut self, cx: &mut Context) {
        if let Some(first_try) = dailies(cx).first_try(cx.now.today())
            && first_try.end.is_some()
        {
            let id = first_try.id.clone();
            self.to_share = Some(id.clone());
            cx.request(Effect::ReadGames(vec![id]));
        }
    }

    fn share(&mut self, asked: &[GameId], record: Option<&Record>, cx: &Context) -> Nav {
        // The statistics beneath may have asked for games too.
        if asked == self.to_share.as_slice()
            && let Some(result) = DailyResult::of_today(cx)
        {
            self.to_share = None;
            return Nav::Open(result.share_game(record, cx));
        }
        Nav::Stay
    }

    fn on_loaded(&mut self, mut stored: Dailies, cx: &Context) {
        // This run's tries count even if they could not be saved.
        for first_try in dailies(cx).first_tries() {
            stored.add(first_try.clone());
        }
        self.dailies = Some(stored);
    }

    fn draw_figures(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let appearance = &cx.appearance;
        let words = cx.words();
        let Some(dailies) = &self.dailies else {
            let style = appearance.ink(Role::Dim);
            centre(words.reading_history(), style, area, buf);
            return;
        };

        let figures = words.daily_figures(dailies, cx.now.today());
        if area.height == 1 {
            let [played, won, streak, best] = figures.map(|(_, value)| value);
            let line = words.daily_figures_short(won, played, streak, best);
            centre(&line, appearance.ink(Role::Text), area, buf);
            return;
        }

        let columns = Layout::horizontal([2, 3].map(Constraint::Fill))
            .spacing(FIGURE_COLUMN_GAP)
            .split(area);
        let places = columns.iter().flat_map(|column| column.rows());
        for ((label, value), place) in figures.into_iter().zip(places) {
            appearance.figure(label, &value.to_string(), place, buf);
        }
    }

    /// Draws the month's name, with an arrow on each side that has a month to turn to.
    fn draw_month(&self, layout: &DailyLayout, cx: &Context, buf: &mut Buffer) {
        let appearance = &cx.appearance;
        let name = cx.words().month_of(self.month(cx));
        centre(&name, appearance.bold(Role::Text), layout.month, buf);

        for (way, direction) in [
            (Way::Backward, Direction::Left),
            (Way::Forward, Direction::Right),
        ] {
            if self.neighbour(way, cx).is_some() {
                let arrow = appearance.glyphs.arrow(direction);
                centre(arrow, appearance.bold(Role::Accent), layout.arrow(way), buf);
            }
        }
    }

    fn draw_calendar(&self, layout: &DailyLayout, cx: &Context, buf: &mut Buffer) {
        let calendar = Calendar {
            appearance: &cx.appearance,
            month: self.month(cx),
            today: cx.now.today(),
            dailies: self.dailies.as_ref().unwrap_or(dailies(cx)),
        };
        calendar.render(layout.calendar, buf);
        Calendar::legend(&cx.appearance).render(layout.legend, buf);
    }
}

fn draw_play_row(area: Rect, cx: &Context, buf: &mut Buffer) {
    let words = cx.words();
    let today = cx.now.today();
    let style = cx.appearance.selection();
    buf.set_style(area, style);

    let offer = match dailies(cx).first_try(today) {
        None => words.daily_play(),
        Some(first_try) if first_try.end.is_none() => words.daily_go_on(),
        Some(_) => words.daily_practise(),
    };
    let label = format!("{} {offer}", cx.appearance.glyphs.arrow(Direction::Right));
    let inner = area.inner(Margin::new(1, 0));
    left(&label, style, inner, buf);

    let taken = (width(&label) + 1).min(inner.width);
    let rest = Rect {
        x: inner.x + taken,
        width: inner.width - taken,
        ..inner
    };
    right(&words.day_state(dailies(cx), today), style, rest, buf);
}

impl Screen for DailyScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(key) => return self.on_key(key, cx),
            Input::Gesture(gesture) => return self.on_gesture(gesture, cx),
            Input::Loaded(Loaded::History { history, .. }) => self.on_loaded(history.dailies, cx),
            Input::Loaded(Loaded::Games { asked, records }) => {
                return self.share(&asked, records.first().map(Arc::as_ref), cx);
            }
            // The history went to the screen that lay on top.
            Input::Uncovered if self.dailies.is_none() => cx.request(Effect::ReadHistory),
            _ => {}
        }
        Nav::Stay
    }
}

impl ScreenView for DailyScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let words = cx.words();
        let layout = DailyLayout::new(cx.area);
        if let Some(area) = layout.frame {
            let frame = Frame {
                appearance: &cx.appearance,
                title: words.menu_daily(),
                shown: 0..0,
                lines: 0,
            };
            frame.render(area, buf);
        }
        self.draw_figures(layout.figures, cx, buf);
        self.draw_month(&layout, cx, buf);
        self.draw_calendar(&layout, cx, buf);
        draw_play_row(layout.play, cx, buf);

        let about = Notice::new(Tone::Quiet, words.daily_about(dailies(cx), cx.now.wall));
        let note = cx.notice.as_ref().unwrap_or(&about);
        note.draw(&cx.appearance, layout.note, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let mut buttons = vec![
            KeyButton::new(Key::ENTER, words.key_choose()),
            KeyButton::new(Key::plain(KeyCode::Left), words.key_earlier()),
            KeyButton::new(Key::plain(KeyCode::Right), words.key_later()),
        ];
        if DailyResult::of_today(cx).is_some() {
            buttons.extend(action_button(Action::Share, words.key_share(), cx));
        }
        with_exits(buttons, cx)
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        let layout = DailyLayout::new(cx.area);
        for way in [Way::Backward, Way::Forward] {
            if layout.arrow(way).contains(at) {
                return Some(Target::Arrow(0, way));
            }
        }
        layout.play.contains(at).then_some(Target::Row(0))
    }

    fn next_tick(&self, cx: &Context) -> Option<Millis> {
        Some(until_daily_changes(cx))
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        let play = DailyLayout::new(cx.area).play;
        Some(Position::new(play.x + PLAY_LABEL_INDENT, play.y))
    }
}
