//! Draws a menu's box, rows and note.

use ratatui::buffer::Buffer;
use ratatui::layout::HorizontalAlignment::{Center, Left, Right};
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Cell, Row as TableRow, Table, Widget};

use super::columns::{ARROW, GUTTER};
use super::layout::MenuLayout;
use super::model::Menu;
use crate::config::{Direction, Role};
use crate::widgets::appearance::Appearance;
use crate::widgets::frame::Frame;
use crate::widgets::notice::{Notice, Tone};
use crate::widgets::text::line;

/// In a row without a value, the detail also takes the columns of the value and its two arrows.
const WIDE_DETAIL_SPAN: u16 = 4;

pub struct MenuView<'a, C> {
    pub appearance: &'a Appearance,
    pub menu: &'a Menu<C>,
    pub layout: &'a MenuLayout,
    pub selected: usize,
}

impl<C> Widget for MenuView<'_, C> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        self.draw_frame(buf);
        self.draw_rows(buf);
        self.draw_note(buf);
    }
}

impl<C> MenuView<'_, C> {
    fn draw_frame(&self, buf: &mut Buffer) {
        let layout = self.layout;

        let frame = Frame {
            appearance: self.appearance,
            title: &self.menu.title,
            shown: layout.shown.clone(),
            lines: self.menu.rows.len(),
        };
        frame.render(layout.frame, buf);
    }

    fn draw_rows(&self, buf: &mut Buffer) {
        let columns = self.layout.columns;
        let widths = [
            GUTTER,
            columns.label,
            columns.arrow(),
            columns.between_arrows(),
            columns.arrow(),
            columns.detail(),
        ];
        let indices = self.layout.shown.clone();
        let rows = indices.map(|index| self.table_row(index).bottom_margin(self.layout.spacing));
        Table::new(rows, widths.map(Constraint::Length))
            .column_spacing(0)
            .render(self.layout.list, buf);
    }

    fn draw_note(&self, buf: &mut Buffer) {
        let area = self.layout.note;
        if let Some(note) = &self.menu.note {
            note.draw(self.appearance, area, buf);
        } else if let Some(row) = self.menu.rows.get(self.selected) {
            Notice::new(Tone::Quiet, &row.about).draw(self.appearance, area, buf);
        }
    }

    fn table_row(&self, index: usize) -> TableRow<'static> {
        let row = &self.menu.rows[index];
        let columns = self.layout.columns;
        let glyphs = self.appearance.glyphs;
        let accent = self.style_in_row(index, Role::Accent);
        let plain = self.style_in_row(index, Role::Text);
        let dim = self.style_in_row(index, Role::Dim);

        let mut cells = vec![
            Cell::new(line(&self.gutter(index), accent, GUTTER, Left)),
            Cell::new(line(&row.label, plain, columns.label, Left)),
        ];
        if let Some(value) = &row.value {
            cells.extend([
                Cell::new(line(glyphs.arrow(Direction::Left), dim, ARROW, Center)),
                Cell::new(line(value, plain, columns.between_arrows(), Center)),
                Cell::new(line(glyphs.arrow(Direction::Right), dim, ARROW, Center)),
                Cell::new(line(&row.detail, dim, columns.detail(), Right)),
            ]);
        } else {
            let detail = line(&row.detail, dim, columns.value + columns.detail(), Right);
            cells.push(Cell::new(detail).column_span(WIDE_DETAIL_SPAN));
        }

        if index == self.selected {
            TableRow::new(cells).style(self.appearance.selection())
        } else {
            TableRow::new(cells)
        }
    }

    fn gutter(&self, index: usize) -> String {
        let mark = if index == self.selected {
            self.appearance.glyphs.arrow(Direction::Right)
        } else {
            " "
        };
        let digit = self.menu.rows[index].digit.unwrap_or(' ');
        format!(" {mark} {digit}")
    }

    /// The selected row has one style throughout.
    fn style_in_row(&self, index: usize, ink: Role) -> Style {
        if index == self.selected {
            self.appearance.selection()
        } else {
            self.appearance.ink(ink)
        }
    }
}
