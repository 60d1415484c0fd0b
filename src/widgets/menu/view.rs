//! Draws a menu's box, rows and note.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, HorizontalAlignment, Rect};
use ratatui::widgets::{Cell, Row as TableRow, Table, Widget};

use super::layout::{ARROW, GUTTER, MenuLayout};
use super::model::Menu;
use crate::config::{Direction, Role};
use crate::widgets::appearance::Appearance;
use crate::widgets::frame::Frame;
use crate::widgets::notice::{Notice, Tone};
use crate::widgets::text::line;

pub struct MenuView<'a, C> {
    pub appearance: &'a Appearance,
    pub menu: &'a Menu<C>,
    pub layout: &'a MenuLayout,
    pub selected: usize,
}

impl<C> Widget for MenuView<'_, C> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let Self {
            appearance,
            menu,
            layout,
            ..
        } = self;
        let pinned = usize::from(layout.pinned.is_some());
        let shown = layout.shown.start - pinned..layout.shown.end;
        Frame {
            appearance,
            title: &menu.title,
            shown,
            lines: menu.rows.len(),
        }
        .render(layout.frame, buf);

        let arrow = ARROW.min(layout.value_width);
        let rest = layout.list.width - GUTTER - layout.label_width - layout.value_width;
        let value = layout.value_width - 2 * arrow;
        let widths = [
            GUTTER,
            layout.label_width,
            arrow,
            value,
            arrow,
            rest.saturating_sub(2),
        ];
        for (rows, area) in layout
            .pinned
            .map(|line| (0..1, line))
            .into_iter()
            .chain([(layout.shown.clone(), layout.list)])
        {
            let table = Table::new(
                rows.map(|index| self.row(index, widths)),
                widths.map(Constraint::Length),
            );
            table.column_spacing(0).render(area, buf);
        }
        let about = menu
            .rows
            .get(self.selected)
            .map(|row| Notice::new(Tone::Quiet, &row.about));
        if let Some(note) = menu.note.clone().or(about) {
            note.draw(appearance, layout.note, buf);
        }
    }
}

impl<C> MenuView<'_, C> {
    fn row(&self, index: usize, widths: [u16; 6]) -> TableRow<'static> {
        use HorizontalAlignment::{Center, Left, Right};
        let (appearance, row, is_selected) = (
            self.appearance,
            &self.menu.rows[index],
            index == self.selected,
        );
        let cell = |text: &str, role, room, alignment| {
            let style = if is_selected {
                appearance.selection()
            } else {
                appearance.ink(role)
            };
            Cell::new(line(text, style, room, alignment))
        };
        let arrow = |direction| cell(appearance.glyphs.arrow(direction), Role::Dim, ARROW, Center);
        let mark = if is_selected {
            appearance.glyphs.arrow(Direction::Right)
        } else {
            " "
        };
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
            TableRow::new(cells).style(appearance.selection())
        } else {
            TableRow::new(cells)
        }
    }
}
