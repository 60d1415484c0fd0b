//! Turns presses and releases into gestures.
//!
//! Terminals lose presses, and some report every release as the left button's, so no gesture
//! waits for both releases.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::app::layout::Target;
use crate::config::Direction;
use crate::engine::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Target),
    RightClick(Target),
    Chord(Pos),
    Hover(Target),
    Wheel(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Cell(Pos),
    Around(Pos),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
    #[default]
    Open,
    /// With what it went down on.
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
    grip: Grip,
    over: Option<Target>,
}

impl Pointer {
    pub fn track(&mut self, report: MouseEvent, target: Option<Target>) -> Option<Gesture> {
        use MouseButton::{Left, Middle, Right};
        use MouseEventKind::{
            Down, Drag, Moved, ScrollDown, ScrollLeft, ScrollRight, ScrollUp, Up,
        };

        self.over = target;
        let cell = target.and_then(Target::cell);
        let sideways = report.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
        let wheel = |direction| (self.grip, Some(Gesture::Wheel(direction)));
        let (grip, gesture) = match (report.kind, self.grip) {
            (Down(Middle), Grip::Open) => (Grip::Middle, None),
            (Down(Middle), _) => (Grip::Both, None),
            (Down(Left), Grip::Right | Grip::RightOverLeft | Grip::Middle)
            | (Down(Right), Grip::Left(_) | Grip::Middle) => (Grip::Both, None),
            (Down(Left), _) => (Grip::Left(target), None),
            (Down(Right), Grip::Spent) => (Grip::RightOverLeft, target.map(Gesture::RightClick)),
            (Up(Right), Grip::RightOverLeft) => (Grip::Spent, None),
            (Down(Right), _) => (Grip::Right, target.map(Gesture::RightClick)),
            (Up(_), Grip::Middle) => (Grip::Open, cell.map(Gesture::Chord)),
            (Up(_), Grip::Both) | (Up(Right), Grip::Left(_)) => {
                (Grip::Spent, cell.map(Gesture::Chord))
            }
            // A press may slide from cell to cell, but a button needs both ends of the click.
            (Up(Left), Grip::Left(origin))
                if origin == target
                    || cell.is_some() && origin.and_then(Target::cell).is_some() =>
            {
                (Grip::Open, target.map(Gesture::Click))
            }
            (Up(Left), Grip::Open) => (Grip::Open, cell.map(Target::Cell).map(Gesture::Click)),
            (Up(_), _) => (Grip::Open, None),
            // The right button is still down after a chord, ready for the next.
            (Drag(Right), Grip::Spent) => (Grip::Right, None),
            (Drag(_), grip) => (grip, None),
            (Moved, grip) => (grip, target.map(Gesture::Hover)),
            (ScrollUp, _) => wheel(if sideways { Direction::Left } else { Direction::Up }),
            (ScrollDown, _) => wheel(if sideways { Direction::Right } else { Direction::Down }),
            (ScrollLeft, _) => wheel(Direction::Left),
            (ScrollRight, _) => wheel(Direction::Right),
        };
        self.grip = grip;
        gesture
    }

    /// Voids a press in progress, because what lay under it has gone.
    pub fn cancel(&mut self) {
        if self.grip != Grip::Open {
            self.grip = Grip::Spent;
        }
    }

    pub fn pressed(&self) -> Option<Pressed> {
        let cell = self.over?.cell()?;
        match self.grip {
            Grip::Left(Some(Target::Cell(_))) => Some(Pressed::Cell(cell)),
            Grip::Middle | Grip::Both => Some(Pressed::Around(cell)),
            _ => None,
        }
    }
}
