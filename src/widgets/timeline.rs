//! A replay's controls: its steps, its speed, and a bar with a mark at each guess.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::progress_bar::ProgressBar;
use super::target::Target;
use super::text::{centre, put};
use crate::coach::Cause;
use crate::config::{Direction, Key, Role};
use crate::record::Millis;

pub struct Timeline<'a> {
    pub appearance: &'a Appearance,
    /// How many steps are taken of how many, such as `3/40`.
    pub steps: String,
    pub speed: f64,
    pub time: Millis,
    pub duration: Millis,
    pub is_playing: bool,
    pub guesses: Vec<(Millis, Cause)>,
}

/// The columns of an arrow, with the room around it that can be clicked too.
const ARROW_WIDTH: u16 = 3;
const STEPS_WIDTH: u16 = 9;
const SPEED_WIDTH: u16 = 5;

struct TimelineLayout {
    arrows: [ArrowButton; 4],
    steps: Rect,
    bar: Rect,
    speed: Rect,
}

/// A click on an arrow presses its arrow key.
struct ArrowButton {
    direction: Direction,
    area: Rect,
}

impl ArrowButton {
    fn key(&self) -> Key {
        Key::plain(match self.direction {
            Direction::Left => KeyCode::Left,
            Direction::Right => KeyCode::Right,
            Direction::Down => KeyCode::Down,
            Direction::Up => KeyCode::Up,
        })
    }
}

impl TimelineLayout {
    fn new(line: Rect) -> Self {
        let bar_width = line.width - (4 * ARROW_WIDTH + STEPS_WIDTH + SPEED_WIDTH);
        let widths = [
            ARROW_WIDTH,
            STEPS_WIDTH,
            ARROW_WIDTH,
            bar_width,
            ARROW_WIDTH,
            SPEED_WIDTH,
            ARROW_WIDTH,
        ];
        let [back, steps, forward, bar, slower, speed, faster] =
            Layout::horizontal(widths.map(Constraint::Length)).areas(line);

        let arrow = |direction, area| ArrowButton { direction, area };
        let arrows = [
            arrow(Direction::Left, back),
            arrow(Direction::Right, forward),
            arrow(Direction::Down, slower),
            arrow(Direction::Up, faster),
        ];
        Self {
            arrows,
            steps,
            bar,
            speed,
        }
    }
}

impl Timeline<'_> {
    pub fn hit_test(line: Rect, at: Position) -> Option<Target> {
        let TimelineLayout { arrows, bar, .. } = TimelineLayout::new(line);
        if let Some(arrow) = arrows.iter().find(|arrow| arrow.area.contains(at)) {
            return Some(Target::Key(arrow.key()));
        }
        bar.contains(at).then(|| Target::Timeline {
            part: at.x - bar.x,
            whole: bar.width - 1,
        })
    }

    /// A very long game has room only for the steps that are taken, and not for their total.
    fn steps_label(&self, room: u16) -> &str {
        match self.steps.split_once('/') {
            Some((taken, _)) if self.steps.len() > room.into() => taken,
            _ => &self.steps,
        }
    }

    /// The point on the bar that stands for this time.
    fn point_of(&self, time: Millis, bar: Rect) -> Position {
        let share = time.0 as f64 / self.duration.0.max(1) as f64;
        let offset = (share * f64::from(bar.width - 1)).round() as u16;
        Position::new(bar.x + offset, bar.y)
    }

    fn draw_bar(&self, bar: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let now = self.point_of(self.time, bar);
        let progress = ProgressBar {
            appearance,
            done: (now.x - bar.x).into(),
            whole: bar.width.into(),
        };
        progress.render(bar, buf);

        for &(time, cause) in &self.guesses {
            let (mark, ink) = match cause {
                Cause::BadLuck => ("?", Role::Accent),
                _ => ("!", Role::Bad),
            };
            put(mark, appearance.bold(ink), self.point_of(time, bar), buf);
        }

        let knob = if self.is_playing {
            appearance.glyphs.arrow(Direction::Right)
        } else {
            "|"
        };
        put(knob, appearance.selection(), now, buf);
    }
}

impl Widget for Timeline<'_> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let layout = TimelineLayout::new(line);
        for arrow in &layout.arrows {
            let glyph = appearance.glyphs.arrow(arrow.direction);
            centre(glyph, appearance.bold(Role::Accent), arrow.area, buf);
        }

        let plain = appearance.ink(Role::Text);
        let steps = self.steps_label(layout.steps.width);
        centre(steps, plain, layout.steps, buf);
        centre(&format!("{}x", self.speed), plain, layout.speed, buf);
        self.draw_bar(layout.bar, buf);
    }
}
