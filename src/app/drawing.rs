//! Draws the screen on top, with its key bar.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::widgets::Widget;

use super::reducer::App;
use crate::config::Role;
use crate::widgets::window::{MIN_HEIGHT, MIN_WIDTH, is_usable};
use crate::widgets::{KeyBar, Notice, Overflow, Tone};

impl App {
    /// The selected cell, row or field.
    pub fn focus(&self) -> Option<Position> {
        is_usable(self.cx.area).then(|| self.screens.top.focus(&self.cx))?
    }

    pub(super) fn key_bar(&self) -> KeyBar<'_> {
        let overflow = match self.cx.settings().mouse {
            true if self.shows_more_keys => Overflow::Shown,
            true => Overflow::Offered,
            false => Overflow::Dropped,
        };
        KeyBar {
            appearance: &self.cx.appearance,
            buttons: self.screens.top.keys(&self.cx),
            overflow,
        }
    }
}

/// The app fills the whole buffer, so the buffer may still hold an earlier frame.
impl Widget for &App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (cx, appearance) = (&self.cx, &self.cx.appearance);
        let mut blank = Cell::EMPTY;
        blank.set_style(appearance.on(Role::Text, Role::Background));
        buf.content.fill(blank);
        if !is_usable(area) {
            let notice = Notice::new(
                Tone::Plain,
                appearance.words.too_small(MIN_WIDTH, MIN_HEIGHT),
            );
            notice.draw(
                appearance,
                area.centered_vertically(Constraint::Length(4)),
                buf,
            );
            return;
        }
        self.screens.top.draw(cx, buf);
        if let Some(line) = self.screens.top.key_bar_line(cx) {
            self.key_bar().render(line, buf);
        }
    }
}
