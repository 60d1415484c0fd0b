//! The help page's columns.

use ratatui::layout::{Constraint, Margin, Rect};

pub struct HelpLayout {
    pub frame: Rect,
    pub text: Rect,
}

impl HelpLayout {
    pub const PICTURE_ROWS: usize = 3;
    pub const PICTURE_WIDTH: u16 = 14;

    pub fn new(area: Rect) -> Self {
        let above_keys = Rect { height: area.height - 1, ..area };
        let frame = above_keys.centered(Constraint::Length(80), Constraint::Length(48));
        Self { frame, text: frame.inner(Margin::new(2, 1)) }
    }

    pub fn caption_width(&self) -> u16 {
        self.text.width - Self::PICTURE_WIDTH
    }

    pub fn keys_width(&self) -> u16 {
        (self.text.width / 2).min(24)
    }
}
