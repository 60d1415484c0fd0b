//! The parts of the viewer's control line.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

use super::Target;
use crate::config::{Direction, Key};

pub struct TimelineLayout {
    /// Each stands for its arrow key.
    pub buttons: [(Direction, Rect); 4],
    pub steps: Rect,
    pub bar: Rect,
    pub speed: Rect,
}

impl TimelineLayout {
    pub fn new(line: Rect) -> Self {
        let mut x = line.x;
        let mut next = |width| {
            x += width;
            Rect { x: x - width, width, ..line }
        };
        let (back, steps, forward) = (next(3), next(9), next(3));
        let (bar, slower, speed, faster) = (next(line.width - 26), next(3), next(5), next(3));
        let buttons = [
            (Direction::Left, back),
            (Direction::Right, forward),
            (Direction::Down, slower),
            (Direction::Up, faster),
        ];
        Self { buttons, steps, bar, speed }
    }

    pub fn target_at(&self, place: Position) -> Option<Target> {
        let key = |direction| match direction {
            Direction::Left => KeyCode::Left,
            Direction::Down => KeyCode::Down,
            Direction::Up => KeyCode::Up,
            Direction::Right => KeyCode::Right,
        };
        match self.buttons.iter().find(|button| button.1.contains(place)) {
            Some(&(direction, _)) => Some(Target::Key(Key::plain(key(direction)))),
            None => self.bar.contains(place).then(|| Target::Timeline {
                part: place.x - self.bar.x,
                whole: self.bar.width - 1,
            }),
        }
    }
}
