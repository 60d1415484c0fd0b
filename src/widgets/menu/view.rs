//! Draws a menu's box, rows and note.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, HorizontalAlignment, Rect};
use ratatui::widgets::{Cell, Row as TableRow, Table, Widget};

use super::layout::{ARROW, GUTTER, MenuLayout};
use super::model::Menu;
use crate::config::{Direction, Role};
use crate::widgets::appearance::Appearance;
use crate::widgets::text::line;

pub struct MenuView<'a, C> {
    pub look: &'a Appearance,
    pub menu: &'a Menu<C>,
    pub layout: &'a MenuLayout,
    pub selected: usize,
}

impl<C> Widget for MenuView<'_, C> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let Self { look, menu, layout, .. } = self;
        let frame =
            look.frame(&menu.title, layout.frame.width, layout.shown.clone(), menu.rows.len());
        frame.render(layout.frame, buf);

        let arrow = ARROW.min(layout.value_width);
        let rest = layout.list.width - GUTTER - layout.label_width - layout.value_width;
        let value = layout.value_width - 2 * arrow;
        let widths = [GUTTER, layout.label_width, arrow, value, arrow, rest.saturating_sub(2)];
        let rows = layout.shown.clone().map(|index| self.row(index, widths));
        Table::new(rows, widths.map(Constraint::Length)).column_spacing(0).render(layout.list, buf);
        if let Some(note) = &menu.note {
            note.draw(look, layout.note, buf);
        }
    }
}

impl<C> MenuView<'_, C> {
    fn row(&self, index: usize, widths: [u16; 6]) -> TableRow<'static> {
        use HorizontalAlignment::{Center, Left, Right};
        let (look, row, is_selected) = (self.look, &self.menu.rows[index], index == self.selected);
        let cell = |text: &str, role, room, alignment| {
            let style = if is_selected { look.selection() } else { look.ink(role) };
            Cell::new(line(text, style, room, alignment))
        };
        let arrow = |direction| cell(look.glyphs.arrow(direction), Role::Dim, ARROW, Center);
        let mark = if is_selected { look.glyphs.arrow(Direction::Right) } else { " " };
        let gutter = format!(" {mark} {}", row.digit.unwrap_or(' '));
        let mut cells = vec![
            cell(&gutter, Role::Accent, GUTTER, Left),
            cell(&row.label, Role::Text, widths[1], Left),
        ];
        match &row.value {
            Some(value) => cells.extend([
                arrow(Direction::Left),
                cell(value, Role::Text, widths[3], Center),
                arrow(Direction::Right),
                cell(&row.detail, Role::Dim, widths[5], Right),
            ]),
            None => {
                let room = widths[2..].iter().sum();
                cells.push(cell(&row.detail, Role::Dim, room, Right).column_span(4));
            }
        }
        if is_selected {
            TableRow::new(cells).style(look.selection())
        } else {
            TableRow::new(cells)
        }
    }
}
