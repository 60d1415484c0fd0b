//! Turns presses and releases into gestures.
//!
//! Terminals lose presses, and some report every release as the left button's, so no gesture
//! waits for both releases.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::config::Direction;
use crate::record::Millis;
use crate::screens::Gesture;
use crate::widgets::Target;
use crate::widgets::board::Pressed;

const DOUBLE_CLICK: Millis = Millis(400);

/// The buttons that are held down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Nothing,
    /// The left button went down on this target.
    Left(Option<Target>),
    /// The right button, pressed again while the left stays down after a chord.
    RightOverLeft,
    Right,
    Middle,
    Both,
    /// A button is still down, and its release means nothing.
    Spent,
}

#[derive(Debug, Default)]
pub struct Pointer {
    held: Held,
    over: Option<Target>,
    last_click: Option<LastClick>,
}

#[derive(Clone, Copy, Debug)]
struct LastClick {
    place: Position,
    uptime: Millis,
    has_changed_screen: bool,
}

impl Pointer {
    pub fn track(
        &mut self,
        report: MouseEvent,
        target: Option<Target>,
        uptime: Millis,
    ) -> Option<Gesture> {
        let gesture = self.gesture(report, target)?;
        if let Gesture::Click(_) = gesture {
            // The second half of a double click must not act on the screen that the first opened.
            let place = Position::new(report.column, report.row);
            let is_first_half = |first: LastClick| {
                first.has_changed_screen
                    && first.place == place
                    && uptime - first.uptime < DOUBLE_CLICK
            };
            if self.last_click.is_some_and(is_first_half) {
                return None;
            }
            self.last_click = Some(LastClick {
                place,
                uptime,
                has_changed_screen: false,
            });
        }
        Some(gesture)
    }

    fn gesture(&mut self, report: MouseEvent, target: Option<Target>) -> Option<Gesture> {
        use MouseButton::{Left, Middle, Right};
        use MouseEventKind::{
            Down, Drag, Moved, ScrollDown, ScrollLeft, ScrollRight, ScrollUp, Up,
        };

        // A press that drifts from a cell onto its seam stays on that cell.
        let target = match (target, self.over) {
            (Some(Target::Seam { above }), Some(Target::Cell(pos)))
                if self.held != Held::Nothing
                    && !matches!(report.kind, Down(_))
                    && pos.col == above.col
                    && pos.row.wrapping_sub(above.row) <= 1 =>
            {
                self.over
            }
            _ => target,
        };
        self.over = target;
        let is_on_grid = |target| matches!(target, Some(Target::Cell(_) | Target::Seam { .. }));
        let is_on_timeline = |target| matches!(target, Some(Target::Timeline { .. }));
        let cell = target.filter(|_| is_on_grid(target));
        let sideways = report
            .modifiers
            .intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
        let wheel = |direction| (self.held, Some(Gesture::Wheel(direction)));
        // With Ctrl, Alt or Shift, the left button marks a cell, and never reveals it.
        let marks = is_on_grid(target) && !report.modifiers.is_empty();
        let (held, gesture) = match (report.kind, self.held) {
            (Down(Left), _) if marks => (Held::Right, target.map(Gesture::RightClick)),
            (Up(Left), Held::Nothing) if marks => (Held::Nothing, target.map(Gesture::RightClick)),
            (Down(Middle), Held::Nothing) => (Held::Middle, None),
            (Down(Middle), _) => (Held::Both, None),
            (Down(Left), Held::Right | Held::RightOverLeft | Held::Middle)
            | (Down(Right), Held::Left(_) | Held::Middle) => (Held::Both, None),
            (Down(Left), _) => (Held::Left(target), None),
            (Down(Right), Held::Spent) => (Held::RightOverLeft, target.map(Gesture::RightClick)),
            (Up(Right), Held::RightOverLeft) => (Held::Spent, None),
            (Down(Right), _) => (Held::Right, target.map(Gesture::RightClick)),
            (Up(_), Held::Middle) => (Held::Nothing, cell.map(Gesture::Chord)),
            (Up(_), Held::Both) | (Up(Right), Held::Left(_)) => {
                (Held::Spent, cell.map(Gesture::Chord))
            }
            // A press may slide over the grid or the timeline, but a button needs both its ends.
            (Up(Left), Held::Left(origin))
                if origin == target
                    || [origin, target].into_iter().all(is_on_grid)
                    || [origin, target].into_iter().all(is_on_timeline) =>
            {
                (Held::Nothing, target.map(Gesture::Click))
            }
            (Up(Left), Held::Nothing) => (Held::Nothing, cell.map(Gesture::Click)),
            (Up(_), _) => (Held::Nothing, None),
            // The right button is still down after a chord, ready for the next.
            (Drag(Right), Held::Spent) => (Held::Right, None),
            (Drag(_), held) => (held, None),
            (Moved, held) => (held, target.map(Gesture::Hover)),
            (ScrollUp, _) => wheel(if sideways {
                Direction::Left
            } else {
                Direction::Up
            }),
            (ScrollDown, _) => wheel(if sideways {
                Direction::Right
            } else {
                Direction::Down
            }),
            (ScrollLeft, _) => wheel(Direction::Left),
            (ScrollRight, _) => wheel(Direction::Right),
        };
        self.held = held;
        gesture
    }

    /// Two clicks with a key between them are no double click.
    pub fn key_pressed(&mut self) {
        self.last_click = None;
    }

    pub fn screen_changed(&mut self) {
        self.cancel();
        if let Some(click) = &mut self.last_click {
            click.has_changed_screen = true;
        }
    }

    /// Cancels a press in progress, because what lay under it has gone.
    pub fn cancel(&mut self) {
        if self.held != Held::Nothing {
            self.held = Held::Spent;
        }
    }

    pub fn pressed(&self) -> Option<Pressed> {
        let cell = self.over?.cell()?;
        match self.held {
            Held::Left(Some(Target::Cell(_) | Target::Seam { .. })) => Some(Pressed::Cell(cell)),
            Held::Middle | Held::Both => Some(Pressed::Around(cell)),
            _ => None,
        }
    }
}
