//! A bare grid in a part of the window, for a screen on which the board is not all.

use ratatui::layout::{self, Margin, Rect};

use super::layout::BoardLayout;
use super::panel_area::PanelArea;
use super::tile_size::TileSize;
use crate::engine::{Pos, Size};
use crate::widgets::appearance::Appearance;
use crate::widgets::window::{BORDERS, middle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pane {
    /// The room for the grid and its border. A board that needs more scrolls.
    pub area: Rect,
    pub tile: TileSize,
    /// The place for a message or a caption.
    pub message: Rect,
}

impl Pane {
    /// The room in which the whole board shows.
    pub fn room_for(board: Size, tile: TileSize) -> layout::Size {
        layout::Size {
            width: u16::from(board.cols()) * tile.width + BORDERS,
            height: u16::from(board.rows()) * tile.height + BORDERS,
        }
    }

    pub fn layout(self, board: Size, scroll: Pos, appearance: &Appearance) -> BoardLayout {
        let inner = self.area.inner(Margin::new(1, 1));
        let rows = (inner.height / self.tile.height).clamp(1, board.rows().into());
        let cols = (inner.width / self.tile.width).clamp(1, board.cols().into());
        let shown = Size::new(rows as u8, cols as u8).unwrap_or(board);
        let grid = Rect {
            height: rows * self.tile.height,
            ..middle(inner, cols * self.tile.width)
        };

        let block = grid.outer(Margin::new(1, 1));
        let has_border = shown != board || appearance.palette.is_monochrome();
        let first_row = scroll.row.min(board.rows() - shown.rows());
        let first_col = scroll.col.min(board.cols() - shown.cols());
        BoardLayout {
            header: Rect::ZERO,
            smiley: Rect::ZERO,
            block,
            border: has_border.then_some(block),
            column_ruler: None,
            row_ruler: None,
            grid,
            tile: self.tile,
            first: Pos::new(first_row, first_col),
            shown,
            board,
            panel: PanelArea::Line(Rect::ZERO),
            message: self.message,
            key_bar: None,
        }
    }
}
