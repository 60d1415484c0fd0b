//! The rulers and the border around the grid, with arrows on each edge that hides more cells.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, Widget};

use super::layout::BoardLayout;
use super::tile_size::TileSize;
use crate::config::Role;
use crate::config::shades::readable;
use crate::engine::Pos;
use crate::widgets::appearance::Appearance;
use crate::widgets::text::{left, put, right, width};

/// On a wider board, only every fifth row and column has its number.
const MOST_COLUMNS_ALL_NUMBERED: u8 = 16;
/// Over the smallest tiles, numbers of two digits would run together.
const MOST_NARROW_COLUMNS_ALL_NUMBERED: u8 = 9;
const NUMBERED_EVERY: u8 = 5;
/// A column is about half as wide as a line is tall, so these two spacings look alike.
const COLUMNS_PER_ARROW: usize = 8;
const LINES_PER_ARROW: usize = 4;

pub struct Rulers<'a> {
    pub appearance: &'a Appearance,
    pub layout: &'a BoardLayout,
    pub cursor: Option<Pos>,
}

impl Widget for Rulers<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        if let Some(border) = self.layout.border {
            self.draw_border(border, buf);
        }
        self.draw_edge_arrows(buf);
        if let Some(ruler) = self.layout.row_ruler {
            self.draw_row_numbers(ruler, buf);
        }
        if let Some(ruler) = self.layout.column_ruler {
            self.draw_column_numbers(ruler, buf);
        }
    }
}

impl Rulers<'_> {
    fn draw_border(&self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        if appearance.palette.is_monochrome() {
            let block = Block::bordered().border_set(appearance.glyphs.border);
            block.render(area, buf);
        } else {
            buf.set_style(area, appearance.on(Role::Ruler, Role::Frame));
        }
    }

    fn draw_edge_arrows(&self, buf: &mut Buffer) {
        let style = self.appearance.bold(Role::Accent);
        for (direction, edge) in self.layout.hiding_edges() {
            let arrow = self.appearance.glyphs.arrow(direction);
            let spacing = if edge.height == 1 {
                COLUMNS_PER_ARROW
            } else {
                LINES_PER_ARROW
            };
            // One arrow lies at the middle of the edge.
            let middle = edge.area() as usize / 2;
            for at in edge.positions().skip(middle % spacing).step_by(spacing) {
                put(arrow, style, at, buf);
            }
        }
    }

    fn draw_row_numbers(&self, ruler: Rect, buf: &mut Buffer) {
        let first = self.layout.first;
        let plain = self.plain_style();
        for row in first.row..=self.layout.last().row {
            let y = self.glyph_position(Pos { row, ..first }).y;
            let line = Rect::new(ruler.x, y, ruler.width, 1);
            if self.cursor.is_some_and(|cursor| cursor.row == row) {
                right(&label(row), self.cursor_style(), line, buf);
            } else if self.is_numbered(row) {
                right(&label(row), plain, line, buf);
            }
        }
    }

    /// The cursor's column always has its number. A number that would touch it is left out.
    fn draw_column_numbers(&self, ruler: Rect, buf: &mut Buffer) {
        let plain = self.plain_style();
        let cursor_area = self
            .cursor
            .map(|cursor| self.column_label_area(cursor.col, ruler));
        for col in self.layout.first.col..=self.layout.last().col {
            if !self.is_numbered(col) {
                continue;
            }
            let area = self.column_label_area(col, ruler);
            if !cursor_area.is_some_and(|cursor_area| touch(area, cursor_area)) {
                left(&label(col), plain, area, buf);
            }
        }

        if let Some(cursor) = self.cursor {
            let area = self.column_label_area(cursor.col, ruler);
            left(&label(cursor.col), self.cursor_style(), area, buf);
        }
    }

    /// A number is centred over its column's glyphs. One as wide as the smallest tile fills it.
    fn column_label_area(&self, col: u8, ruler: Rect) -> Rect {
        let width = width(&label(col));
        let glyph = self.glyph_position(Pos::new(self.layout.first.row, col));
        let mut x = glyph.x.saturating_sub(width / 2);
        if self.layout.tile == TileSize::SMALLEST && width == TileSize::SMALLEST.width {
            x += 1;
        }
        Rect { x, width, ..ruler }
    }

    fn glyph_position(&self, pos: Pos) -> Position {
        self.layout.tile.glyph_at(self.layout.corner(pos))
    }

    /// Whether the row or the column with this index has its number while the cursor is elsewhere.
    fn is_numbered(&self, index: u8) -> bool {
        let most_columns = if self.layout.tile == TileSize::SMALLEST {
            MOST_NARROW_COLUMNS_ALL_NUMBERED
        } else {
            MOST_COLUMNS_ALL_NUMBERED
        };
        self.layout.board.cols() <= most_columns || index % NUMBERED_EVERY == NUMBERED_EVERY - 1
    }

    fn plain_style(&self) -> Style {
        let palette = &self.appearance.palette;
        let inks = [palette[Role::Ruler], palette[Role::Dim]];
        let style = Style::new().fg(readable(inks, palette[Role::Background]));
        if palette.is_monochrome() {
            style.dim()
        } else {
            style
        }
    }

    fn cursor_style(&self) -> Style {
        self.appearance.bold(Role::Accent)
    }
}

/// The player counts rows and columns from 1.
fn label(index: u8) -> String {
    (u16::from(index) + 1).to_string()
}

/// Whether two areas of one line have no empty column between them.
fn touch(one: Rect, other: Rect) -> bool {
    one.left() <= other.right() && other.left() <= one.right()
}
