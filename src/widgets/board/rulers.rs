//! The rulers and the border around the grid, with arrows on each edge that hides more cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, Widget};

use super::layout::BoardLayout;
use crate::config::Role;
use crate::config::shades::readable;
use crate::engine::Pos;
use crate::widgets::appearance::Appearance;
use crate::widgets::text::{left, put, right, width};

/// On a wider board, or with the smallest tiles, only every fifth line has its number.
const MOST_COLUMNS_ALL_NUMBERED: u8 = 16;

pub struct Rulers<'a> {
    pub appearance: &'a Appearance,
    pub layout: &'a BoardLayout,
    pub cursor: Option<Pos>,
}

impl Widget for Rulers<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let Self {
            appearance, layout, ..
        } = self;
        match layout.border {
            Some(area) if appearance.palette.is_monochrome() => Block::bordered()
                .border_set(appearance.glyphs.border)
                .render(area, buf),
            Some(area) => buf.set_style(area, appearance.on(Role::Ruler, Role::Frame)),
            None => {}
        }
        for (direction, edge) in layout.hiding_edges() {
            let spacing = if edge.height == 1 { 8 } else { 4 };
            for at in edge
                .positions()
                .skip(edge.area() as usize / 2 % spacing)
                .step_by(spacing)
            {
                put(
                    appearance.glyphs.arrow(direction),
                    appearance.bold(Role::Accent),
                    at,
                    buf,
                );
            }
        }
        self.draw_numbers(buf);
    }
}

impl Rulers<'_> {
    fn draw_numbers(&self, buf: &mut Buffer) {
        let Self {
            appearance,
            layout,
            cursor,
        } = *self;
        let (first, last, palette) = (layout.first, layout.last(), &appearance.palette);
        let inks = [palette[Role::Ruler], palette[Role::Dim]];
        let plain = Style::new().fg(readable(inks, palette[Role::Background]));
        let plain = if palette.is_monochrome() {
            plain.dim()
        } else {
            plain
        };
        let style = |is_cursor| {
            if is_cursor {
                appearance.bold(Role::Accent)
            } else {
                plain
            }
        };
        let numbers_all = layout.board.cols() <= MOST_COLUMNS_ALL_NUMBERED
            && (layout.tile.width > 2 || layout.board.cols() < 10);
        let has_number = |index: u8| numbers_all || index % 5 == 4;
        let glyph_at = |pos| layout.tile.glyph_at(layout.corner(pos));
        let cursor_row = cursor.map(|pos| pos.row);
        let label = |index: u8| (u16::from(index) + 1).to_string();
        if let Some(ruler) = layout.row_ruler {
            for row in
                (first.row..=last.row).filter(|&row| has_number(row) || Some(row) == cursor_row)
            {
                let line = Rect {
                    y: glyph_at(Pos { row, ..first }).y,
                    height: 1,
                    ..ruler
                };
                right(&label(row), style(Some(row) == cursor_row), line, buf);
            }
        }
        if let Some(ruler) = layout.column_ruler {
            let place = |col: u8| {
                let width = width(&label(col));
                let x = glyph_at(Pos { col, ..first }).x.saturating_sub(width / 2);
                let x = if layout.tile.width == 2 && width == 2 {
                    x + 1
                } else {
                    x
                };
                Rect { x, width, ..ruler }
            };
            let own = cursor.map(|pos| place(pos.col));
            let touches_own = |area: Rect| {
                own.is_some_and(|own| area.left() <= own.right() && own.left() <= area.right())
            };
            for col in
                (first.col..=last.col).filter(|&col| has_number(col) && !touches_own(place(col)))
            {
                left(&label(col), plain, place(col), buf);
            }
            if let Some(Pos { col, .. }) = cursor {
                left(&label(col), style(true), place(col), buf);
            }
        }
    }
}
