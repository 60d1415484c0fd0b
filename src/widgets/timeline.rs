//! A replay's controls in one line: its steps, its bar and its speed.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::target::Target;
use super::text::centre;
use super::time_bar::TimeBar;
use crate::config::{Direction, Key, Role};

/// The columns of a button, with the room around it that can be clicked too.
const BUTTON_WIDTH: u16 = 3;
const STEPS_WIDTH: u16 = 9;
const SPEED_WIDTH: u16 = 5;

pub struct Timeline<'a> {
    pub appearance: &'a Appearance,
    /// How many steps are taken of how many, such as `3/40`.
    pub steps: String,
    pub speed: f64,
    pub bar: TimeBar<'a>,
}

struct TimelineLayout {
    back: Rect,
    steps: Rect,
    forward: Rect,
    bar: Rect,
    slower: Rect,
    speed: Rect,
    faster: Rect,
}

impl TimelineLayout {
    fn new(line: Rect) -> Self {
        let bar_width = line.width - (4 * BUTTON_WIDTH + STEPS_WIDTH + SPEED_WIDTH);
        let widths = [
            BUTTON_WIDTH,
            STEPS_WIDTH,
            BUTTON_WIDTH,
            bar_width,
            BUTTON_WIDTH,
            SPEED_WIDTH,
            BUTTON_WIDTH,
        ];
        let [back, steps, forward, bar, slower, speed, faster] =
            Layout::horizontal(widths.map(Constraint::Length)).areas(line);
        Self {
            back,
            steps,
            forward,
            bar,
            slower,
            speed,
            faster,
        }
    }
}

impl Timeline<'_> {
    /// A click on a button presses its key.
    pub fn hit_test(line: Rect, at: Position) -> Option<Target> {
        let layout = TimelineLayout::new(line);
        let buttons = [
            (layout.back, Key::plain(KeyCode::Left)),
            (layout.forward, Key::plain(KeyCode::Right)),
            (layout.slower, Key::letter('-')),
            (layout.faster, Key::letter('+')),
        ];
        match buttons.into_iter().find(|(area, _)| area.contains(at)) {
            Some((_, key)) => Some(Target::Key(key)),
            None => TimeBar::hit_test(layout.bar, at),
        }
    }

    /// A very long game has room only for the steps that are taken, and not for their total.
    fn steps_label(&self, room: u16) -> &str {
        match self.steps.split_once('/') {
            Some((taken, _)) if self.steps.len() > room.into() => taken,
            _ => &self.steps,
        }
    }
}

impl Widget for Timeline<'_> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let layout = TimelineLayout::new(line);
        let buttons = [
            (layout.back, appearance.glyphs.arrow(Direction::Left)),
            (layout.forward, appearance.glyphs.arrow(Direction::Right)),
            (layout.slower, "-"),
            (layout.faster, "+"),
        ];
        for (area, glyph) in buttons {
            centre(glyph, appearance.bold(Role::Accent), area, buf);
        }

        let plain = appearance.ink(Role::Text);
        let steps = self.steps_label(layout.steps.width);
        centre(steps, plain, layout.steps, buf);
        centre(&format!("{}x", self.speed), plain, layout.speed, buf);
        self.bar.render(layout.bar, buf);
    }
}
