//! Where a board and the things around it go.
//!
//! The layout depends only on the window, the board's size and the appearance. So the board never
//! moves during a game, or when it ends.

use ratatui::layout::{Margin, Position, Rect};

use super::arrangement::Arrangement;
use super::panel_area::PanelArea;
use super::plan::{Fit, Plan};
use super::tile_size::TileSize;
use crate::config::Direction;
use crate::engine::{Pos, Size};
use crate::widgets::appearance::Appearance;
use crate::widgets::target::Target;
use crate::widgets::window::last_line;

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub header: Rect,
    pub smiley: Rect,
    /// The grid with its header, rulers and border.
    pub block: Rect,
    pub border: Option<Rect>,
    pub column_ruler: Option<Rect>,
    pub row_ruler: Option<Rect>,
    pub grid: Rect,
    pub tile: TileSize,
    /// The top left cell in view.
    pub first: Pos,
    pub shown: Size,
    pub board: Size,
    pub panel: PanelArea,
    pub message: Rect,
    pub key_bar: Option<Rect>,
}

impl BoardLayout {
    pub fn new(area: Rect, board: Size, fit: Fit, scroll: Pos, appearance: &Appearance) -> Self {
        let plan = Plan::best(area, board, fit, appearance);
        let shown = plan.shown(area, board).unwrap_or(board);
        let arrangement = Arrangement::new(area, plan, shown);
        let grid = arrangement.grid;
        let header = arrangement.header();

        let column_ruler = Rect {
            y: header.bottom(),
            height: 1,
            ..grid
        };
        let row_ruler = Rect {
            x: grid.x - plan.columns_before(),
            width: plan.columns_before().saturating_sub(1),
            ..grid
        };
        let first_row = scroll.row.min(board.rows() - shown.rows());
        let first_col = scroll.col.min(board.cols() - shown.cols());
        Self {
            header,
            smiley: arrangement.smiley(),
            block: arrangement.block,
            border: (plan.border > 0).then(|| grid.outer(Margin::new(1, 1))),
            column_ruler: (plan.trim.ruler_lines > 0).then_some(column_ruler),
            row_ruler: (plan.ruler_columns > 0).then_some(row_ruler),
            grid,
            tile: plan.tile,
            first: Pos::new(first_row, first_col),
            shown,
            board,
            panel: arrangement.panel(),
            message: arrangement.message(),
            key_bar: (plan.trim.key_lines > 0).then(|| last_line(area)),
        }
    }

    /// The part of the header that lies left of the smiley.
    pub fn counter(&self) -> Rect {
        Rect {
            width: self.smiley.left().saturating_sub(self.header.left()),
            ..self.header
        }
    }

    /// The part of the header that lies right of the smiley.
    pub fn clock(&self) -> Rect {
        Rect {
            x: self.smiley.right(),
            width: self.header.right().saturating_sub(self.smiley.right()),
            ..self.header
        }
    }

    /// The bottom right cell in view.
    pub fn last(&self) -> Pos {
        Pos::new(
            self.first.row + (self.shown.rows() - 1),
            self.first.col + (self.shown.cols() - 1),
        )
    }

    pub fn shows(&self, pos: Pos) -> bool {
        (self.first.row..=self.last().row).contains(&pos.row)
            && (self.first.col..=self.last().col).contains(&pos.col)
    }

    /// The top left corner of a cell that is in view.
    pub fn corner(&self, pos: Pos) -> Position {
        let x = self.grid.x + u16::from(pos.col - self.first.col) * self.tile.width;
        let y = self.grid.y + u16::from(pos.row - self.first.row) * self.tile.height;
        Position::new(x, y)
    }

    /// The sides of the border beyond which more of the board lies.
    pub fn hiding_edges(&self) -> impl Iterator<Item = (Direction, Rect)> {
        [
            Direction::Up,
            Direction::Left,
            Direction::Down,
            Direction::Right,
        ]
        .into_iter()
        .filter(|&side| self.hides_cells_beyond(side))
        .map(|side| (side, self.edge(side)))
    }

    pub fn hides_cells_beyond(&self, side: Direction) -> bool {
        match side {
            Direction::Up => self.first.row > 0,
            Direction::Left => self.first.col > 0,
            Direction::Down => self.last().row + 1 < self.board.rows(),
            Direction::Right => self.last().col + 1 < self.board.cols(),
        }
    }

    /// The line or the column just outside the grid.
    pub fn edge(&self, side: Direction) -> Rect {
        let grid = self.grid;
        match side {
            Direction::Up => Rect::new(grid.x, grid.y - 1, grid.width, 1),
            Direction::Left => Rect::new(grid.x - 1, grid.y, 1, grid.height),
            Direction::Down => Rect::new(grid.x, grid.bottom(), grid.width, 1),
            Direction::Right => Rect::new(grid.right(), grid.y, 1, grid.height),
        }
    }

    pub fn hit_test(&self, at: Position) -> Option<Target> {
        if let Some(pos) = self.cell_at(at) {
            return Some(Target::Cell(pos));
        }
        if let Some((side, _)) = self.hiding_edges().find(|(_, edge)| edge.contains(at)) {
            return Some(Target::Edge(side));
        }
        self.smiley.contains(at).then_some(Target::Smiley)
    }

    fn cell_at(&self, at: Position) -> Option<Pos> {
        if !self.grid.contains(at) {
            return None;
        }
        let row = (at.y - self.grid.y) / self.tile.height;
        let col = (at.x - self.grid.x) / self.tile.width;
        Some(Pos::new(
            self.first.row + row as u8,
            self.first.col + col as u8,
        ))
    }
}
