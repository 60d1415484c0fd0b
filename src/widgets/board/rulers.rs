//! The frame around the grid, with its rulers and arrows on each edge that hides more of the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, Widget};

use super::layout::BoardLayout;
use crate::config::Role;
use crate::engine::Pos;
use crate::widgets::appearance::Appearance;
use crate::widgets::glyphs::digit;
use crate::widgets::text::put;

pub struct Rulers<'a> {
    pub look: &'a Appearance,
    pub layout: &'a BoardLayout,
    pub cursor: Pos,
}

impl Widget for Rulers<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        if self.layout.framed {
            self.frame(buf);
        }
        self.numbers(buf);
        for (direction, edge) in self.layout.hiding_edges() {
            let spacing = if edge.height == 1 { 8 } else { 4 };
            for at in edge.positions().skip(edge.area() as usize / 2 % spacing).step_by(spacing) {
                put(self.look.glyphs.arrow(direction), self.look.bold(Role::Accent), at, buf);
            }
        }
    }
}

impl Rulers<'_> {
    fn frame(&self, buf: &mut Buffer) {
        let Self { look, layout, .. } = *self;
        if look.palette.is_monochrome() {
            return Block::bordered()
                .border_set(look.glyphs.border)
                .render(layout.grid.outer(Margin::new(1, 1)), buf);
        }
        buf.set_style(layout.block, look.on(Role::Ruler, Role::Frame));
        let hides_more = layout.hiding_edges().any(|(_, edge)| edge.y == layout.grid.bottom());
        if look.glyphs.has_blocks && !hides_more {
            for at in layout.block.rows().next_back().into_iter().flat_map(Rect::positions) {
                put("▄", look.on(Role::Background, Role::Frame), at, buf);
            }
        }
    }

    fn numbers(&self, buf: &mut Buffer) {
        let Self { look, layout, cursor } = *self;
        let (first, last) = (layout.first, layout.last());
        let plain = look.ink(if layout.framed { Role::Ruler } else { Role::Dim });
        let style = |is_cursor| if is_cursor { look.selection() } else { plain };
        let glyph_at = |pos| layout.tile.glyph_at(layout.corner(pos));
        if !layout.row_ruler.is_empty() {
            for row in first.row..=last.row {
                let units =
                    Position::new(layout.row_ruler.right() - 1, glyph_at(Pos { row, ..first }).y);
                number(row + 1, style(row == cursor.row), units, Offset::new(-1, 0), buf);
            }
        }
        if !layout.column_ruler.is_empty() {
            let step = if layout.column_ruler.height > 1 {
                Offset::new(0, -1)
            } else {
                Offset::new(-1, 0)
            };
            for col in first.col..=last.col {
                let units = Position::new(
                    glyph_at(Pos { col, ..first }).x,
                    layout.column_ruler.bottom() - 1,
                );
                let overhang = u16::from(step.x < 0 && col >= 99);
                number(
                    col + 1,
                    style(col == cursor.col),
                    Position { x: units.x + overhang, ..units },
                    step,
                    buf,
                );
            }
        }
    }
}

/// Writes `value` from its last digit, moving by `step` for each one before.
fn number(mut value: u8, style: Style, mut at: Position, step: Offset, buf: &mut Buffer) {
    while value > 0 {
        put(digit(value), style, at, buf);
        (value, at) = (value / 10, at + step);
    }
}
