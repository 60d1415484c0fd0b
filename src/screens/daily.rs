//! The daily board's statistics: its figures, a month's calendar, and a row to play today's board.

use crossterm::event::KeyCode;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Position, Rect};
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

const BOX_WIDTH: u16 = 40;
const ARROW_WIDTH: u16 = 5;

pub struct DailyScreen {
    /// This is `None` while the history is being read.
    dailies: Option<Dailies>,
    /// Any day of the month in view.
    month: Date,
}

/// Where each part goes. A part that the window has no room for has no height.
struct Parts {
    frame: Option<Rect>,
    figures: Rect,
    month: Rect,
    calendar: Rect,
    legend: Rect,
    play: Rect,
    note: Rect,
}

impl Parts {
    fn new(window: Rect) -> Self {
        let area = Rect {
            height: window.height - 1,
            ..window
        };
        // The smallest window holds a line of figures, the month, its weeks and the row to play.
        let mut spare = area.height - (Calendar::WEEKS + 3);
        let [weekdays, legend, more_figures, border, note, gaps] =
            [1, 1, 1, 2, 2, 2].map(|lines| {
                let granted = if lines <= spare { lines } else { 0 };
                spare -= granted;
                granted
            });
        let heights = [
            1 + more_figures,
            gaps / 2,
            1,
            weekdays + Calendar::WEEKS,
            legend,
            gaps / 2,
            1,
        ];
        let box_height = heights.iter().sum::<u16>() + border;
        let whole = Layout::vertical([box_height, note].map(Constraint::Length));
        let [outer, note] = whole.flex(Flex::Center).areas(area);
        let outer = outer.centered_horizontally(Constraint::Length(BOX_WIDTH));
        let margin = ((outer.width - Calendar::WIDTH) / 2).min(3);
        let inner = outer.inner(Margin::new(margin, border / 2));
        let [figures, _, month, calendar, legend, _, play] =
            Layout::vertical(heights.map(Constraint::Length)).areas(inner);
        let narrow = |part: Rect| part.centered_horizontally(Constraint::Length(Calendar::WIDTH));
        Self {
            frame: (border > 0).then_some(outer),
            figures: if more_figures == 0 {
                Rect { height: 1, ..outer }
            } else {
                figures
            },
            month: narrow(month),
            calendar: narrow(calendar),
            legend,
            play: Rect {
                x: outer.x + 1,
                width: outer.width - 2,
                ..play
            },
            note,
        }
    }

    fn arrow(&self, way: Way) -> Rect {
        let x = match way {
            Way::Backward => self.month.x,
            Way::Forward => self.month.right() - ARROW_WIDTH,
        };
        Rect {
            x,
            width: ARROW_WIDTH,
            ..self.month
        }
    }
}

impl DailyScreen {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::ReadHistory);
        Self {
            dailies: None,
            month: cx.now.today(),
        }
    }

    /// No month after the present one is shown.
    fn neighbour(&self, way: Way, cx: &Context) -> Option<Date> {
        match way {
            Way::Backward => self.month.first_of_month().yesterday().ok(),
            Way::Forward => self
                .month
                .last_of_month()
                .tomorrow()
                .ok()
                .filter(|&first| first <= cx.now.today()),
        }
    }

    fn turn(&mut self, way: Way, cx: &Context) {
        self.month = self.neighbour(way, cx).unwrap_or(self.month);
    }

    fn draw_figures(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let (appearance, words) = (&cx.appearance, cx.words());
        let Some(dailies) = &self.dailies else {
            return centre(
                words.reading_history(),
                appearance.ink(Role::Dim),
                area,
                buf,
            );
        };
        let figures = words.daily_figures(dailies, cx.now.today());
        if area.height == 1 {
            let [played, won, streak, best] = figures.map(|figure| figure.1);
            let line = words.daily_figures_short(won, played, streak, best);
            return centre(&line, appearance.ink(Role::Text), area, buf);
        }
        let columns = Layout::horizontal([2, 3].map(Constraint::Fill))
            .spacing(3)
            .split(area);
        let places = columns.iter().flat_map(|column| column.rows());
        for ((label, value), place) in figures.into_iter().zip(places) {
            appearance.figure(label, &value.to_string(), place, buf);
        }
    }

    fn draw_play_row(area: Rect, cx: &Context, buf: &mut Buffer) {
        let (appearance, words, today) = (&cx.appearance, cx.words(), cx.now.today());
        let label = match dailies(cx).first_try(today).map(|first| first.end) {
            None => words.daily_play(),
            Some(None) => words.daily_go_on(),
            Some(Some(_)) => words.daily_practise(),
        };
        let label = format!("{} {label}", appearance.glyphs.arrow(Direction::Right));
        let inner = area.inner(Margin::new(1, 0));
        let taken = (width(&label) + 1).min(inner.width);
        let rest = Rect {
            x: inner.x + taken,
            width: inner.width - taken,
            ..inner
        };
        buf.set_style(area, appearance.selection());
        left(&label, appearance.selection(), inner, buf);
        right(
            &words.day_state(dailies(cx), today),
            appearance.selection(),
            rest,
            buf,
        );
    }
}

impl Screen for DailyScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(key) => match menu_action(key, cx) {
                Some(Action::Move(Direction::Left, _)) => self.turn(Way::Backward, cx),
                Some(Action::Move(Direction::Right, _)) => self.turn(Way::Forward, cx),
                Some(Action::Reveal) => return Nav::Play(Start::Daily),
                Some(Action::Share) => {
                    return DailyResult::of_today(cx)
                        .map_or(Nav::Stay, |result| Nav::Open(result.share(cx)));
                }
                action => return Nav::default_for(action),
            },
            Input::Gesture(Gesture::Click(Target::Row(_))) => return Nav::Play(Start::Daily),
            Input::Gesture(Gesture::Click(Target::Arrow(_, way))) => self.turn(way, cx),
            Input::Gesture(Gesture::Wheel(Direction::Up)) => self.turn(Way::Backward, cx),
            Input::Gesture(Gesture::Wheel(Direction::Down)) => self.turn(Way::Forward, cx),
            Input::Loaded(Loaded::History { mut history, .. }) => {
                // This run's tries count even if they could not be saved.
                dailies(cx)
                    .first_tries()
                    .for_each(|first| history.dailies.add(first.clone()));
                self.dailies = Some(history.dailies);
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
        let (appearance, words, today) = (&cx.appearance, cx.words(), cx.now.today());
        let parts = Parts::new(cx.area);
        if let Some(frame) = parts.frame {
            Frame {
                appearance,
                title: words.menu_daily(),
                shown: 0..0,
                lines: 0,
            }
            .render(frame, buf);
        }
        self.draw_figures(parts.figures, cx, buf);
        centre(
            &words.month_of(self.month),
            appearance.bold(Role::Text),
            parts.month,
            buf,
        );
        for (way, direction) in [
            (Way::Backward, Direction::Left),
            (Way::Forward, Direction::Right),
        ] {
            if self.neighbour(way, cx).is_some() {
                centre(
                    appearance.glyphs.arrow(direction),
                    appearance.bold(Role::Accent),
                    parts.arrow(way),
                    buf,
                );
            }
        }
        let shown = self.dailies.as_ref().unwrap_or(dailies(cx));
        Calendar {
            appearance,
            month: self.month,
            today,
            dailies: shown,
        }
        .render(parts.calendar, buf);
        Calendar::legend(appearance).render(parts.legend, buf);
        Self::draw_play_row(parts.play, cx, buf);
        let about = Notice::new(Tone::Quiet, words.daily_about(dailies(cx), today));
        cx.notice
            .as_ref()
            .unwrap_or(&about)
            .draw(appearance, parts.note, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let play = KeyButton::new(Key::ENTER, words.key_choose());
        let earlier = KeyButton::new(Key::plain(KeyCode::Left), words.key_earlier());
        let later = KeyButton::new(Key::plain(KeyCode::Right), words.key_later());
        let share =
            DailyResult::of_today(cx).and(action_button(Action::Share, words.key_share(), cx));
        with_exits([play, earlier, later].into_iter().chain(share), cx)
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        let parts = Parts::new(cx.area);
        let arrow = [Way::Backward, Way::Forward]
            .into_iter()
            .find(|&way| parts.arrow(way).contains(at));
        arrow
            .map(|way| Target::Arrow(0, way))
            .or(parts.play.contains(at).then_some(Target::Row(0)))
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        let play = Parts::new(cx.area).play;
        Some(Position::new(play.x + 3, play.y))
    }
}
