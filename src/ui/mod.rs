//! Widgets. They draw `&App` and change nothing.

mod board;
mod chart;
mod confetti;
mod dialog;
mod glyphs;
mod grid;
mod header;
mod help;
mod logo;
mod panel;
mod pen;
mod rulers;
mod sample;
mod share;
mod tile;
mod timeline;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::Widget;

use crate::app::layout::{self, MIN_HEIGHT, MIN_WIDTH};
use crate::app::screens::Screen;
use crate::app::{App, MouseMode, Notice, Tone};
use crate::config::Role;
use board::BoardScreen;
use dialog::DialogBox;
use help::HelpPage;
use pen::Pen;
use share::SharePage;

/// It fills the whole buffer.
impl Widget for &App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let pen = Pen::new(self.look());
        let mut blank = Cell::EMPTY;
        blank.set_style(pen.on(Role::Text, Role::Background));
        buf.content.fill(blank);
        if !layout::is_usable(area) {
            let notice = Notice::new(Tone::Plain, pen.words.too_small(MIN_WIDTH, MIN_HEIGHT));
            return pen.notice(&notice, area.centered_vertically(Constraint::Length(4)), buf);
        }
        match self.screen() {
            Screen::Board(_) | Screen::Viewer(_) => BoardScreen(self).render(area, buf),
            Screen::Dialog { page, selected } => {
                DialogBox { pen, dialog: &self.dialog(page, *selected), selected: *selected }
                    .render(area, buf);
            }
            Screen::Share { code, .. } => {
                SharePage { pen, code, has_mouse: self.mouse_mode() != MouseMode::Off }
                    .render(area, buf)
            }
            Screen::Help { scroll } => HelpPage { app: self, scroll: *scroll }.render(area, buf),
        }
        let placed = self.key_line().map(|line| layout::place_buttons(self.buttons(), line));
        for (area, button) in placed.into_iter().flatten() {
            pen.button(&button, area, buf);
        }
    }
}
