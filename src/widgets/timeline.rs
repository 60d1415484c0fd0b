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

struct Parts {
    /// Each arrow stands for its arrow key.
    arrows: [(Direction, KeyCode, Rect); 4],
    steps: Rect,
    bar: Rect,
    speed: Rect,
}

impl Parts {
    fn of(line: Rect) -> Self {
        let widths = [3, 9, 3, line.width - 26, 3, 5, 3].map(Constraint::Length);
        let [back, steps, forward, bar, slower, speed, faster] =
            Layout::horizontal(widths).areas(line);
        let arrows = [
            (Direction::Left, KeyCode::Left, back),
            (Direction::Right, KeyCode::Right, forward),
            (Direction::Down, KeyCode::Down, slower),
            (Direction::Up, KeyCode::Up, faster),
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
        let Parts { arrows, bar, .. } = Parts::of(line);
        match arrows.into_iter().find(|(.., area)| area.contains(at)) {
            Some((_, key, _)) => Some(Target::Key(Key::plain(key))),
            None if bar.contains(at) => Some(Target::Timeline {
                part: at.x - bar.x,
                whole: bar.width - 1,
            }),
            None => None,
        }
    }
}

impl Widget for Timeline<'_> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        let (
            appearance,
            Parts {
                arrows,
                steps,
                bar,
                speed,
            },
        ) = (self.appearance, Parts::of(line));
        for (direction, _, area) in arrows {
            centre(
                appearance.glyphs.arrow(direction),
                appearance.bold(Role::Accent),
                area,
                buf,
            );
        }
        // A very long game has room only for the steps that are taken.
        let taken = self
            .steps
            .split('/')
            .next()
            .filter(|_| self.steps.len() > steps.width.into());
        centre(
            taken.unwrap_or(&self.steps),
            appearance.ink(Role::Text),
            steps,
            buf,
        );
        centre(
            &format!("{}x", self.speed),
            appearance.ink(Role::Text),
            speed,
            buf,
        );

        let place = |time: Millis| {
            let share = time.0 as f64 / self.duration.0.max(1) as f64;
            Position::new(
                bar.x + (share * f64::from(bar.width - 1)).round() as u16,
                bar.y,
            )
        };
        let now = place(self.time);
        ProgressBar {
            appearance,
            done: (now.x - bar.x).into(),
            whole: bar.width.into(),
        }
        .render(bar, buf);
        for &(time, cause) in &self.guesses {
            match cause {
                Cause::BadLuck => put("?", appearance.bold(Role::Accent), place(time), buf),
                _ => put("!", appearance.bold(Role::Bad), place(time), buf),
            }
        }
        let knob = if self.is_playing {
            appearance.glyphs.arrow(Direction::Right)
        } else {
            "|"
        };
        put(knob, appearance.selection(), now, buf);
    }
}
