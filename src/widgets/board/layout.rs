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
    /// The grid, without the seams above its first row and below its last.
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
        let (tile, trim, shown) = (
            plan.tile,
            plan.trim,
            plan.shown(area, board).unwrap_or(board),
        );
        let arrangement = Arrangement::new(area, plan, shown);
        let (grid, header) = (arrangement.grid, arrangement.header());
        let row_ruler = Rect {
            x: grid.x - plan.left(),
            width: plan.left().saturating_sub(1),
            ..grid
        };
        Self {
            header,
            smiley: arrangement.smiley(),
            block: arrangement.block,
            border: (plan.border > 0).then(|| grid.outer(Margin::new(1, 1))),
            column_ruler: (trim.ruler_lines > 0).then_some(Rect {
                y: header.y + 1,
                height: 1,
                ..grid
            }),
            row_ruler: (plan.ruler_columns > 0).then_some(row_ruler),
            grid,
            tile,
            first: Pos::new(
                scroll.row.min(board.rows() - shown.rows()),
                scroll.col.min(board.cols() - shown.cols()),
            ),
            shown,
            board,
            panel: arrangement.panel(),
            message: arrangement.message(),
            key_bar: (trim.key_lines > 0).then(|| last_line(area)),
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
        Position::new(
            x,
            self.grid.y + u16::from(pos.row - self.first.row) * self.tile.height,
        )
    }

    /// The sides of the border beyond which more of the board lies.
    pub fn hiding_edges(&self) -> impl Iterator<Item = (Direction, Rect)> {
        let (grid, last) = (self.grid, self.last());
        let across = |y| Rect {
            y,
            height: 1,
            ..grid
        };
        let down = |x| Rect {
            x,
            width: 1,
            ..grid
        };
        let edges = [
            (self.first.row > 0).then(|| (Direction::Up, across(grid.y - 1))),
            (self.first.col > 0).then(|| (Direction::Left, down(grid.x - 1))),
            (last.row + 1 < self.board.rows()).then(|| (Direction::Down, across(grid.bottom()))),
            (last.col + 1 < self.board.cols()).then(|| (Direction::Right, down(grid.right()))),
        ];
        edges.into_iter().flatten()
    }

    pub fn hit_test(&self, at: Position) -> Option<Target> {
        let has_seams = self.tile.has_seams();
        if self
            .grid
            .outer(Margin::new(0, has_seams.into()))
            .contains(at)
        {
            let line = at.y.clamp(self.grid.top(), self.grid.bottom() - 1) - self.grid.y;
            let row = self.first.row + (line / self.tile.height) as u8;
            let pos = Pos::new(
                row,
                self.first.col + ((at.x - self.grid.x) / self.tile.width) as u8,
            );
            let is_on_seam = has_seams && line % 2 == 1;
            return Some(if is_on_seam {
                Target::Seam { above: pos }
            } else {
                Target::Cell(pos)
            });
        }
        let edge = self.hiding_edges().find(|(_, edge)| edge.contains(at));
        edge.map(|(direction, _)| Target::Edge(direction))
            .or(self.smiley.contains(at).then_some(Target::Smiley))
    }
}
