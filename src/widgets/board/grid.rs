//! The grid of cells. It needs no game: it draws whatever the cells are said to look like.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cell::CellView;
use super::layout::BoardLayout;
use super::tile::{Shade, Tile};
use crate::engine::Pos;
use crate::widgets::appearance::Appearance;

pub struct GridView<'a> {
    pub appearance: &'a Appearance,
    pub layout: &'a BoardLayout,
    /// This is asked only about the cells in view.
    pub describe: &'a dyn Fn(Pos) -> CellView,
}

impl Widget for GridView<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let first = self.layout.first;
        let last = self.layout.last();
        for row in first.row..=last.row {
            for col in first.col..=last.col {
                self.draw_cell(Pos::new(row, col), buf);
            }
        }
    }
}

impl GridView<'_> {
    fn draw_cell(&self, pos: Pos, buf: &mut Buffer) {
        let size = self.layout.tile;
        let shade = if size.has_gap() || self.appearance.has_pictures() {
            Shade::Usual
        } else {
            Shade::checkered(pos)
        };
        let tile = Tile::of_cell((self.describe)(pos), shade, self.appearance);
        tile.draw(size, self.layout.corner(pos), self.appearance, buf);
    }
}
