//! Draws any dialog: the menus, the difficulty dialog and the custom form.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::chart::ChartView;
use super::logo::Logo;
use super::pen::{Pen, centre, left, put, right, wash};
use super::sample::ThemeSample;
use crate::app::dialog::{Dialog, Heading};
use crate::app::layout::DialogLayout;
use crate::config::{Direction, Role};

pub struct DialogBox<'a> {
    pub pen: Pen<'a>,
    pub dialog: &'a Dialog,
    pub selected: usize,
}

impl Widget for DialogBox<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { pen, dialog, selected } = self;
        let layout = DialogLayout::new(area, dialog, selected);
        let title = match &dialog.heading {
            Heading::Logo => env!("CARGO_PKG_NAME"),
            Heading::Title(title) | Heading::Preview(title) | Heading::Chart(title, _) => title,
        };
        pen.frame(title, layout.frame, buf);
        match (&dialog.heading, layout.art) {
            (Heading::Logo, Some(art)) => Logo(pen).render(art, buf),
            (Heading::Preview(_), Some(art)) => ThemeSample(pen).render(art, buf),
            (Heading::Chart(_, chart), Some(art)) => ChartView(pen, chart).render(art, buf),
            _ => {}
        }
        for index in layout.shown.clone() {
            self.row(&layout, index, buf);
        }
        pen.more_marks(
            layout.shown.start > 0,
            layout.shown.end < dialog.rows.len(),
            layout.frame,
            buf,
        );
        if let Some(note) = &dialog.note {
            pen.notice(note, layout.note, buf);
        }
    }
}

impl DialogBox<'_> {
    fn row(&self, layout: &DialogLayout, index: usize, buf: &mut Buffer) {
        let (pen, row) = (self.pen, &self.dialog.rows[index]);
        let parts = layout.row(index, row);
        let is_selected = index == self.selected;
        let style = |role| if is_selected { pen.selection() } else { pen.ink(role) };
        let column = |offset| Position::new(parts.line.x + offset, parts.line.y);
        if is_selected {
            wash(parts.line, pen.selection(), buf);
            put(pen.glyphs.arrow(Direction::Right), pen.selection(), column(1), buf);
        }
        if let Some(digit) = row.digit {
            put(&digit.to_string(), style(Role::Accent), column(3), buf);
        }
        left(&row.label, style(Role::Text), parts.label, buf);
        if let Some(value) = &row.stepper {
            centre(pen.glyphs.arrow(Direction::Left), style(Role::Dim), parts.back, buf);
            centre(value, style(Role::Text), parts.value, buf);
            centre(pen.glyphs.arrow(Direction::Right), style(Role::Dim), parts.forward, buf);
        }
        right(&row.detail, style(Role::Dim), parts.detail, buf);
    }
}
