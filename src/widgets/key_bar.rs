//! The line of keys at the foot of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::target::Target;
use super::text::width;
use crate::config::{Key, Role};

const GAP: u16 = 2;

/// A key and what it does. A click on it presses the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyButton {
    pub key: Key,
    label: &'static str,
    is_vital: bool,
}

impl KeyButton {
    pub fn new(key: Key, label: &'static str) -> Self {
        Self { key, label, is_vital: false }
    }

    /// On a short line, a vital button stays for as long as another can go instead.
    pub fn vital(self) -> Self {
        Self { is_vital: true, ..self }
    }

    pub fn line(self, look: &Appearance) -> Line<'static> {
        let key = Span::styled(format!("{} ", self.key), look.bold(Role::Accent));
        Line::from_iter([key, Span::styled(self.label, look.ink(Role::Dim))])
    }

    fn width(&self) -> u16 {
        width(&self.key.to_string()) + 1 + width(self.label)
    }
}

pub struct KeyBar<'a> {
    pub look: &'a Appearance,
    /// The most useful come first, because a short line drops buttons from the end.
    pub buttons: Vec<KeyButton>,
}

impl KeyBar<'_> {
    /// The buttons that fit on the line, centred.
    pub fn place(&self, line: Rect) -> Vec<(Rect, KeyButton)> {
        let total = |buttons: &[KeyButton]| {
            buttons.iter().map(|button| button.width() + GAP).sum::<u16>().saturating_sub(GAP)
        };
        let mut buttons = self.buttons.clone();
        while total(&buttons) > line.width {
            buttons.remove(buttons.iter().rposition(|button| !button.is_vital).unwrap_or(0));
        }
        let mut x = line.x + (line.width - total(&buttons)) / 2;
        let place = |button: KeyButton| {
            let area = Rect::new(x, line.y, button.width(), 1);
            x = area.right().saturating_add(GAP);
            (area, button)
        };
        buttons.into_iter().map(place).collect()
    }

    pub fn hit_test(&self, line: Rect, at: Position) -> Option<Target> {
        let (_, button) = self.place(line).into_iter().find(|(area, _)| area.contains(at))?;
        Some(Target::Key(button.key))
    }
}

impl Widget for KeyBar<'_> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        for (area, button) in self.place(line) {
            button.line(self.look).render(area, buf);
        }
    }
}
