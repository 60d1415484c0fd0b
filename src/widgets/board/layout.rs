//! Where a board and the things around it go.
//!
//! The layout depends only on the window, the board's size and the appearance. So the board never
//! moves during a game, or when it ends.

use ratatui::layout::{Margin, Position, Rect};

use super::plan::{PanelPlace, Plan, SIDE_HEIGHT, SIDE_WIDTH};
use super::tile_size::TileSize;
use crate::config::Direction;
use crate::engine::{Pos, Size};
use crate::widgets::appearance::Appearance;
use crate::widgets::target::Target;
use crate::widgets::window::{MIN_WIDTH, last_line, middle};

const SMILEY_WIDTH: u16 = 6;
const TEXT_WIDTH: u16 = 78;
const SHORT_BOARD_MESSAGE_LINES: u16 = 4;
/// Given the room, the side panel grows to this, with its gap and its margin.
const WIDEST_SIDE: u16 = 31;
/// In a tall window the side panel grows to this, to make room for the large banner.
const TALLEST_SIDE: u16 = 24;
const TALL_WINDOW: u16 = 30;

/// Where the panel goes: beside the board, or folded into one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelArea {
    Side(Rect),
    Line(Rect),
}

impl PanelArea {
    /// The line of the side panel that holds the tools, or a result's banner.
    pub(super) const TOOLS_LINE: u16 = 7;
    /// The room that a one-line panel keeps for the cursor's row and column.
    pub(super) const CURSOR_WIDTH: u16 = 16;

    /// The part of a side panel that is free for a result or a hint.
    pub fn lower_part(self) -> Option<Rect> {
        let (Self::Side(side), used) = (self, Self::TOOLS_LINE + 2) else { return None };
        Some(Rect { y: side.y + used, height: side.height - used, ..side })
    }
}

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
    /// The tiles are as large as they would be on a board of `sized_for`, which is no smaller.
    pub fn new(
        area: Rect,
        board: Size,
        sized_for: Size,
        scroll: Pos,
        appearance: &Appearance,
    ) -> Self {
        let plan = Plan::best(area, sized_for, appearance);
        let (tile, trim, shown) = (plan.tile, plan.trim, plan.shown(area, board).unwrap_or(board));
        let has_side = trim.panel == PanelPlace::Side;
        let grid_width = u16::from(shown.cols()) * tile.width;
        let grid_height = u16::from(shown.rows()) * tile.height - u16::from(tile.has_seams());
        let above_grid = 1 + trim.ruler_lines + plan.edge_lines();
        let block_height = above_grid + grid_height + plan.edge_lines();

        // Spare lines go to the message, then to air, then to the side panel, then to the margins.
        let mut body_height = block_height.max(if has_side { SIDE_HEIGHT } else { 0 });
        let mut spare = area.height.saturating_sub(plan.lines_below() + body_height);
        let mut take = |most: u16| {
            let taken = spare.min(most);
            spare -= taken;
            taken
        };
        let message_lines = trim.message_lines + take(3 - trim.message_lines);
        let air = take(1);
        let growth = if has_side { TALLEST_SIDE.saturating_sub(body_height) } else { 0 };
        body_height += take(if area.height >= TALL_WINDOW { growth } else { 0 });
        // Under a short board, the message has room to the left of the side panel. The board is then
        // centred as far as the panel, which begins level with it, allows.
        let (room, with_message) = (area.height - 1, block_height + 1 + SHORT_BOARD_MESSAGE_LINES);
        let is_short = has_side && block_height < body_height && with_message <= room;
        let centred_top =
            (room.saturating_sub(with_message) / 2).min(room.saturating_sub(body_height));
        let top = area.y + if is_short { centred_top } else { spare.div_ceil(2) };

        // The grid is centred, unless the side panel needs the room.
        let header_width = grid_width.max(MIN_WIDTH - plan.left()).min(area.width);
        let indent = (header_width - grid_width) / 2;
        let slack = area.width.saturating_sub(plan.left() + header_width + plan.border);
        let side_room =
            if has_side { slack.saturating_sub(1).clamp(SIDE_WIDTH, WIDEST_SIDE) } else { 0 };
        let centred = area.width.saturating_sub(header_width) / 2;
        let x = centred.min(plan.left() + slack.saturating_sub(side_room)).max(plan.left());
        let header = Rect::new(area.x + x, top, header_width, 1);
        let grid = Rect::new(header.x + indent, header.y + above_grid, grid_width, grid_height);
        let block = Rect {
            x: header.x - plan.left(),
            width: plan.left() + header_width + plan.border,
            height: block_height,
            ..header
        };

        let inset = area.inner(Margin::new((area.width > MIN_WIDTH + 1).into(), 0));
        let text = middle(inset, TEXT_WIDTH.max(grid_width));
        let line = |y, height| Rect { y, height, ..text };
        // The header is as wide as the grid, but keeps clear of the window's edges.
        let header = if header_width < MIN_WIDTH { Rect { height: 1, ..block } } else { header };
        let header = header.intersection(inset);
        let mut smiley = middle(header, SMILEY_WIDTH);
        let panel = match trim.panel {
            PanelPlace::Side => {
                let air = u16::from(side_room > SIDE_WIDTH + 2);
                // Where it can, the panel begins level with the first row.
                let drop = (grid.y - top).min(body_height - SIDE_HEIGHT);
                let drop = if body_height > block_height { 0 } else { drop };
                let (x, width) = (block.right() + 2 + air, side_room - 3 - 2 * air);
                PanelArea::Side(Rect::new(x, top + drop, width, body_height - drop))
            }
            PanelPlace::Line => {
                let width = block.width.clamp(56, TEXT_WIDTH.max(grid_width)) - plan.left();
                PanelArea::Line(middle(line(block.bottom(), 1), width))
            }
            PanelPlace::Header => {
                smiley = Rect { x: text.x + 10, ..smiley };
                let x = smiley.right() + 1;
                PanelArea::Line(Rect::new(x, header.y, text.right() - 12 - x, 1))
            }
        };
        let message_y = top + body_height + u16::from(trim.panel == PanelPlace::Line) + air;
        let message = match panel {
            PanelArea::Side(side) if is_short => {
                let right = side.x - 2;
                let x = (2 * (grid.x + grid.width / 2))
                    .saturating_sub(right)
                    .min(right.saturating_sub(44))
                    .max(inset.x);
                Rect::new(x, block.bottom() + 1, right - x, SHORT_BOARD_MESSAGE_LINES)
            }
            _ => middle(line(message_y, message_lines), TEXT_WIDTH),
        };
        let row_ruler =
            Rect { x: grid.x - plan.left(), width: plan.left().saturating_sub(1), ..grid };
        Self {
            header: if trim.panel == PanelPlace::Header { line(header.y, 1) } else { header },
            smiley,
            block,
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
            panel,
            message,
            key_bar: (trim.key_lines > 0).then(|| last_line(area)),
        }
    }

    /// The bottom right cell in view.
    pub fn last(&self) -> Pos {
        Pos::new(self.first.row + (self.shown.rows() - 1), self.first.col + (self.shown.cols() - 1))
    }

    pub fn shows(&self, pos: Pos) -> bool {
        (self.first.row..=self.last().row).contains(&pos.row)
            && (self.first.col..=self.last().col).contains(&pos.col)
    }

    /// The top left corner of a cell that is in view.
    pub fn corner(&self, pos: Pos) -> Position {
        let x = self.grid.x + u16::from(pos.col - self.first.col) * self.tile.width;
        Position::new(x, self.grid.y + u16::from(pos.row - self.first.row) * self.tile.height)
    }

    /// The sides of the border beyond which more of the board lies.
    pub fn hiding_edges(&self) -> impl Iterator<Item = (Direction, Rect)> {
        let (grid, last) = (self.grid, self.last());
        let across = |y| Rect { y, height: 1, ..grid };
        let down = |x| Rect { x, width: 1, ..grid };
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
        if self.grid.outer(Margin::new(0, has_seams.into())).contains(at) {
            let line = at.y.clamp(self.grid.top(), self.grid.bottom() - 1) - self.grid.y;
            let row = self.first.row + (line / self.tile.height) as u8;
            let pos =
                Pos::new(row, self.first.col + ((at.x - self.grid.x) / self.tile.width) as u8);
            let is_on_seam = has_seams && line % 2 == 1;
            return Some(if is_on_seam { Target::Seam { above: pos } } else { Target::Cell(pos) });
        }
        let edge = self.hiding_edges().find(|(_, edge)| edge.contains(at));
        edge.map(|(direction, _)| Target::Edge(direction))
            .or(self.smiley.contains(at).then_some(Target::Smiley))
    }
}
