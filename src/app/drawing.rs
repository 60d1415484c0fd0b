//! Draws the screen on top, with its key bar.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::widgets::Widget;

use super::reducer::App;
use crate::config::Role;
use crate::widgets::window::{MIN_HEIGHT, MIN_WIDTH, is_usable};
use crate::widgets::{Appearance, KeyBar, Notice, Overflow, Tone};

impl App {
    /// The selected cell, row or field.
    pub fn focus(&self) -> Option<Position> {
        if !is_usable(self.cx.area) {
            return None;
        }
        self.screens.top().focus(&self.cx)
    }

    pub(super) fn key_bar(&self) -> KeyBar<'_> {
        let overflow = if !self.cx.settings().mouse {
            Overflow::Dropped
        } else if self.shows_more_keys {
            Overflow::Shown
        } else {
            Overflow::Offered
        };
        KeyBar {
            appearance: &self.cx.appearance,
            buttons: self.screens.top().keys(&self.cx),
            overflow,
        }
    }
}

/// The app fills the whole buffer, so the buffer may still hold an earlier frame.
impl Widget for &App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let appearance = &self.cx.appearance;
        let mut blank = Cell::EMPTY;
        blank.set_style(appearance.on(Role::Text, Role::Background));
        buf.content.fill(blank);

        if !is_usable(area) {
            draw_too_small(appearance, area, buf);
            return;
        }
        let screen = self.screens.top();
        screen.draw(&self.cx, buf);
        if let Some(line) = screen.key_bar_line(&self.cx) {
            self.key_bar().render(line, buf);
        }
    }
}

fn draw_too_small(appearance: &Appearance, area: Rect, buf: &mut Buffer) {
    let text = appearance.words.too_small(MIN_WIDTH, MIN_HEIGHT);
    let middle = area.centered_vertically(Constraint::Length(4));
    Notice::new(Tone::Plain, text).draw(appearance, middle, buf);
}
