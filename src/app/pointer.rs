//! Turns presses and releases into gestures.
//!
//! Terminals lose presses and releases, invent releases, or report every release as the left
//! button's. So no gesture waits for both releases. docs/internals/terminal.md lists the cases.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::config::Direction;
use crate::record::Millis;
use crate::screens::{DOUBLE_CLICK, Gesture, Pressed};
use crate::widgets::Target;

/// Two reports that come within this time were caused by one movement of the hand.
const AT_ONCE: Millis = Millis(50);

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
    /// What lay under the pointer at the last report.
    over: Option<Target>,
    last_click: Option<LastClick>,
    /// The last report, if it released a button that was not down while another was.
    stray_release: Option<StrayRelease>,
    /// The uptime of the last chord by the middle button.
    middle_chord: Option<Millis>,
}

#[derive(Clone, Copy, Debug)]
struct StrayRelease {
    button: MouseButton,
    place: Position,
    uptime: Millis,
    held_before: Held,
}

#[derive(Clone, Copy, Debug)]
struct LastClick {
    target: Target,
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
        self.over = target;
        self.take_back_invented_release(report, uptime);
        self.note_stray_release(report, uptime);

        let gesture = self.gesture(report)?;
        if report.kind == MouseEventKind::Up(MouseButton::Middle) {
            self.middle_chord = Some(uptime);
        }
        if let Gesture::Click(clicked) = gesture {
            let place = Position::new(report.column, report.row);
            if self.would_click_through(clicked, place, uptime) {
                return None;
            }
            self.last_click = Some(LastClick {
                target: clicked,
                place,
                uptime,
                has_changed_screen: false,
            });
        }
        Some(gesture)
    }

    /// mlterm reports a release of the second button just before its press.
    fn take_back_invented_release(&mut self, report: MouseEvent, uptime: Millis) {
        if let Some(stray) = self.stray_release.take()
            && report.kind == MouseEventKind::Down(stray.button)
            && Position::new(report.column, report.row) == stray.place
            && uptime - stray.uptime <= AT_ONCE
        {
            self.held = stray.held_before;
        }
    }

    fn note_stray_release(&mut self, report: MouseEvent, uptime: Millis) {
        use MouseButton::{Left, Right};
        let MouseEventKind::Up(button) = report.kind else {
            return;
        };
        let is_other_button = match self.held {
            Held::Left(_) => button == Right,
            Held::Right => button == Left,
            _ => false,
        };
        if is_other_button {
            self.stray_release = Some(StrayRelease {
                button,
                place: Position::new(report.column, report.row),
                uptime,
                held_before: self.held,
            });
        }
    }

    /// Some terminals also paste the selection at a middle click.
    pub fn has_just_chorded_by_middle(&self, uptime: Millis) -> bool {
        self.middle_chord
            .is_some_and(|chord| uptime - chord <= AT_ONCE)
    }

    /// The second half of a double click must not act on what the first half brought up: another
    /// screen, or another button of the key bar.
    fn would_click_through(&self, target: Target, place: Position, uptime: Millis) -> bool {
        let Some(first) = self.last_click else {
            return false;
        };
        let is_double = is_near(first.place, place) && uptime - first.uptime < DOUBLE_CLICK;
        let has_changed_button = matches!(first.target, Target::Key(_)) && first.target != target;
        is_double && (first.has_changed_screen || has_changed_button)
    }

    fn gesture(&mut self, report: MouseEvent) -> Option<Gesture> {
        // With Ctrl, Alt or Shift, the left button marks a cell, and never reveals it.
        let left_marks = is_on_grid(self.over) && !report.modifiers.is_empty();
        match report.kind {
            MouseEventKind::Down(MouseButton::Left) if left_marks => {
                self.held = Held::Right;
                self.over.map(Gesture::RightClick)
            }
            MouseEventKind::Up(MouseButton::Left) if left_marks && self.held == Held::Nothing => {
                self.over.map(Gesture::RightClick)
            }
            MouseEventKind::Down(button) => self.press(button),
            MouseEventKind::Up(button) => self.release(button),
            MouseEventKind::Drag(button) => {
                // The right button is still down after a chord, ready for the next.
                if button == MouseButton::Right && self.held == Held::Spent {
                    self.held = Held::Right;
                }
                self.drag()
            }
            MouseEventKind::Moved => self.over.map(Gesture::Hover),
            _ => wheel_direction(report).map(Gesture::Wheel),
        }
    }

    fn drag(&self) -> Option<Gesture> {
        let Held::Left(origin) = self.held else {
            return None;
        };
        Some(Gesture::Drag {
            from: origin?.cell()?,
            to: self.over?.cell()?,
        })
    }

    fn press(&mut self, button: MouseButton) -> Option<Gesture> {
        use MouseButton::{Left, Middle, Right};
        self.held = match (button, self.held) {
            (Middle, Held::Nothing | Held::Middle) => Held::Middle,
            (Middle, _)
            | (Left, Held::Right | Held::RightOverLeft | Held::Middle)
            | (Right, Held::Left(_) | Held::Middle) => Held::Both,
            (Left, _) => Held::Left(self.over),
            (Right, Held::Spent) => Held::RightOverLeft,
            (Right, _) => Held::Right,
        };
        // Only the right button acts as it goes down.
        match self.held {
            Held::Right | Held::RightOverLeft => self.over.map(Gesture::RightClick),
            _ => None,
        }
    }

    fn release(&mut self, button: MouseButton) -> Option<Gesture> {
        use MouseButton::{Left, Middle, Right};
        match (button, std::mem::take(&mut self.held)) {
            (Right, Held::RightOverLeft) => {
                self.held = Held::Spent;
                None
            }
            // Either the press was lost or it is about to come, so the next release chords.
            (Right, Held::Left(_)) => {
                self.held = Held::Both;
                None
            }
            // xfce4-terminal reports only the release of the middle button.
            (_, Held::Middle) | (Middle, Held::Nothing) => self.over_grid().map(Gesture::Chord),
            (_, Held::Both) | (Middle, Held::Left(_) | Held::Right) => {
                self.held = Held::Spent;
                self.over_grid().map(Gesture::Chord)
            }
            (Left, Held::Left(origin)) if is_one_click(origin, self.over) => {
                self.over.map(Gesture::Click)
            }
            // The terminal has lost the press.
            (Left, Held::Nothing) => self.over_grid().map(Gesture::Click),
            _ => None,
        }
    }

    fn over_grid(&self) -> Option<Target> {
        if is_on_grid(self.over) {
            self.over
        } else {
            None
        }
    }

    /// A key ends a press, whose release the terminal's own menu may have taken. And two clicks
    /// with a key between them are no double click.
    pub fn key_pressed(&mut self) {
        self.cancel();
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
        self.stray_release = None;
        if self.held != Held::Nothing {
            self.held = Held::Spent;
        }
    }

    pub fn pressed(&self) -> Option<Pressed> {
        let cell = self.over?.cell()?;
        match self.held {
            Held::Left(origin) if is_on_grid(origin) => Some(Pressed::Cell(cell)),
            Held::Middle | Held::Both => Some(Pressed::Around(cell)),
            _ => None,
        }
    }
}

/// A hand drifts a little between the halves of a double click.
fn is_near(first: Position, second: Position) -> bool {
    first.x.abs_diff(second.x) <= 1 && first.y.abs_diff(second.y) <= 1
}

fn is_on_grid(target: Option<Target>) -> bool {
    matches!(target, Some(Target::Cell(_)))
}

fn is_on_timeline(target: Option<Target>) -> bool {
    matches!(target, Some(Target::Timeline { .. }))
}

/// A press may slide over the grid or the timeline, but a button needs both ends of the click.
fn is_one_click(pressed_on: Option<Target>, released_on: Option<Target>) -> bool {
    pressed_on == released_on
        || (is_on_grid(pressed_on) && is_on_grid(released_on))
        || (is_on_timeline(pressed_on) && is_on_timeline(released_on))
}

/// With Shift or Ctrl, the wheel scrolls sideways.
fn wheel_direction(report: MouseEvent) -> Option<Direction> {
    let is_sideways = report
        .modifiers
        .intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
    match report.kind {
        MouseEventKind::ScrollUp if is_sideways => Some(Direction::Left),
        MouseEventKind::ScrollDown if is_sideways => Some(Direction::Right),
        MouseEventKind::ScrollUp => Some(Direction::Up),
        MouseEventKind::ScrollDown => Some(Direction::Down),
        MouseEventKind::ScrollLeft => Some(Direction::Left),
        MouseEventKind::ScrollRight => Some(Direction::Right),
        _ => None,
    }
}
