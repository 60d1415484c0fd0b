//! The line of keys at the foot of the screen.

use ratatui::layout::Rect;

use super::width;
use crate::config::Key;

const GAP: u16 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub key: Key,
    pub label: String,
    /// Kept for as long as any other button can go instead.
    vital: bool,
}

impl Button {
    pub fn new(key: Key, label: &str) -> Self {
        Self { key, label: label.into(), vital: false }
    }

    pub fn vital(self) -> Self {
        Self { vital: true, ..self }
    }

    fn width(&self) -> u16 {
        width(&self.key.to_string()) + 1 + width(&self.label)
    }
}

/// Centres the buttons that fit on `line`, dropping from the right.
pub fn place_buttons(mut buttons: Vec<Button>, line: Rect) -> Vec<(Rect, Button)> {
    let total = |buttons: &[Button]| {
        buttons.iter().map(|button| button.width() + GAP).sum::<u16>().saturating_sub(GAP)
    };
    while total(&buttons) > line.width {
        buttons.remove(buttons.iter().rposition(|button| !button.vital).unwrap_or(0));
    }
    let mut x = line.x + (line.width - total(&buttons)) / 2;
    let place = |button: Button| {
        let area = Rect::new(x, line.y, button.width(), 1);
        x = area.right().saturating_add(GAP);
        (area, button)
    };
    buttons.into_iter().map(place).collect()
}
