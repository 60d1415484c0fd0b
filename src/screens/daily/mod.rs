//! The daily board's statistics: its figures, a month's calendar, and a row to play today's board.

mod layout;

use crossterm::event::KeyCode;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::widgets::Widget;

use super::common::{
    Context, DailyResult, Effect, Gesture, Input, Nav, Screen, ScreenView, Start, action_button,
    dailies, menu_action, with_exits,
};
use crate::config::{Action, Direction, Key, Role};
use crate::record::Dailies;
use crate::store::Loaded;
use crate::widgets::text::{centre, left, right, width};
use crate::widgets::{Calendar, Frame, KeyButton, Notice, Target, Tone, Way};
use layout::DailyLayout;

const FIGURE_COLUMN_GAP: u16 = 3;
/// How far the label of the row to play stands from the row's edge, after a margin and an arrow.
const PLAY_LABEL_INDENT: u16 = 3;

pub struct DailyScreen {
    /// This is `None` while the history is being read.
    dailies: Option<Dailies>,
    /// Any day of the month in view.
    month: Date,
}

impl DailyScreen {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::ReadHistory);
        Self {
            dailies: None,
            month: cx.now.today(),
        }
    }

    /// A day of the month before or after the one in view. No month in the future is shown.
    fn neighbour(&self, way: Way, cx: &Context) -> Option<Date> {
        match way {
            Way::Backward => self.month.first_of_month().yesterday().ok(),
            Way::Forward => {
                let next = self.month.last_of_month().tomorrow().ok();
                next.filter(|&first_day| first_day <= cx.now.today())
            }
        }
    }

    fn turn(&mut self, way: Way, cx: &Context) {
        if let Some(month) = self.neighbour(way, cx) {
            self.month = month;
        }
    }

    fn on_key(&mut self, key: Key, cx: &Context) -> Nav {
        match menu_action(key, cx) {
            Some(Action::Move(Direction::Left, _)) => self.turn(Way::Backward, cx),
            Some(Action::Move(Direction::Right, _)) => self.turn(Way::Forward, cx),
            Some(Action::Reveal) => return Nav::Play(Start::Daily),
            Some(Action::Share) => {
                if let Some(result) = DailyResult::of_today(cx) {
                    return Nav::Open(result.share(cx));
                }
            }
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
        let name = cx.words().month_of(self.month);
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
            month: self.month,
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

        let about = Notice::new(Tone::Quiet, words.daily_about(dailies(cx), cx.now.today()));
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

    fn focus(&self, cx: &Context) -> Option<Position> {
        let play = DailyLayout::new(cx.area).play;
        Some(Position::new(play.x + PLAY_LABEL_INDENT, play.y))
    }
}
