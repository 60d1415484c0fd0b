//! Fits a board, and as much as possible around it, into the terminal.
//!
//! It depends on the two sizes alone, so the board never moves during a game.

use ratatui::layout::{Margin, Position, Rect};

use crate::config::Direction;
use crate::engine::{Pos, Size};
use crate::widgets::target::Target;
use crate::widgets::window::{MIN_WIDTH, last_line};

const SMILEY_WIDTH: u16 = 6;
const MOST_MESSAGE_LINES: u16 = 4;

/// The room that one cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSize {
    pub width: u16,
    pub height: u16,
}

impl TileSize {
    pub const SMALLEST: Self = Self { width: 2, height: 1 };
    pub const SMALL: Self = Self { width: 3, height: 1 };
    const LARGEST_FIRST: [Self; 5] = [
        Self { width: 8, height: 4 },
        Self { width: 6, height: 3 },
        Self { width: 4, height: 2 },
        Self::SMALL,
        Self::SMALLEST,
    ];

    /// Where the glyph goes, in a tile that starts at `corner`.
    pub fn glyph_at(self, corner: Position) -> Position {
        Position::new(corner.x + (self.width - 1) / 2, corner.y + (self.height - 1) / 2)
    }
}

/// Where the panel goes: beside the board, or folded into one line under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelArea {
    Side(Rect),
    Line(Rect),
}

impl PanelArea {
    const MIN_WIDTH: u16 = 15;
    const MAX_WIDTH: u16 = 22;
    const HEIGHT: u16 = 16;
    /// The line of the side panel at which the tools, or a result, begin.
    pub(super) const LOWER_HALF: u16 = 9;
    /// The room that a one-line panel keeps for the cursor's row and column.
    pub(super) const CURSOR_WIDTH: u16 = 16;
}

/// A set of the things around the board. A higher bit is given up later.
#[derive(Clone, Copy)]
struct Trim(u8);

impl Trim {
    const SIDE_PANEL: u8 = 1;
    const FRAME: u8 = 1 << 1;
    const SECOND_MESSAGE_LINE: u8 = 1 << 2;
    const ROW_RULER: u8 = 1 << 3;
    const COLUMN_RULER: u8 = 1 << 4;
    const KEY_BAR: u8 = 1 << 5;
    const ALL: u8 = (1 << 6) - 1;

    fn has(self, part: u8) -> bool {
        self.0 & part != 0
    }
}

/// One way to arrange the screen.
#[derive(Clone, Copy)]
struct Plan {
    board: Size,
    tile: TileSize,
    trim: Trim,
    /// Whether the frame's top needs a line of its own. A painted frame holds the ruler instead.
    lid: bool,
}

impl Plan {
    fn ruler_lines(self) -> u16 {
        match digits(self.board.cols()) {
            _ if !self.trim.has(Trim::COLUMN_RULER) => 0,
            digits if digits < self.tile.width => 1,
            digits => digits,
        }
    }

    fn ruler_columns(self) -> u16 {
        if self.trim.has(Trim::ROW_RULER) { digits(self.board.rows()).max(2) } else { 0 }
    }

    fn border(self) -> u16 {
        self.trim.has(Trim::FRAME).into()
    }

    fn above(self) -> u16 {
        self.ruler_lines() + if self.lid || self.ruler_lines() == 0 { self.border() } else { 0 }
    }

    fn left(self) -> u16 {
        self.ruler_columns() + self.border().max(self.ruler_columns().min(1))
    }

    /// The lines of the header, the folded panel, the message and the keys.
    fn text_lines(self) -> u16 {
        let optional = [
            !self.trim.has(Trim::SIDE_PANEL),
            self.trim.has(Trim::SECOND_MESSAGE_LINE),
            self.trim.has(Trim::KEY_BAR),
        ];
        2 + optional.into_iter().map(u16::from).sum::<u16>()
    }

    /// The cells in view, if there is room for any.
    fn shown(self, area: Rect) -> Option<Size> {
        let (panel_width, panel_height) = match self.trim.has(Trim::SIDE_PANEL) {
            true => (PanelArea::MIN_WIDTH + 1, PanelArea::HEIGHT),
            false => (0, 0),
        };
        let width = area.width.checked_sub(panel_width + self.left() + self.border())?;
        let height =
            area.height.checked_sub(self.text_lines()).filter(|&height| height >= panel_height)?;
        let height = height.checked_sub(self.above() + self.border())?;
        let count = |room: u16, most: u8| room.min(most.into()) as u8;
        Size::new(
            count(height / self.tile.height, self.board.rows()),
            count(width / self.tile.width, self.board.cols()),
        )
    }

    /// The largest tiles with everything around them; else the smallest, with as much as leaves
    /// the board whole; else a view that scrolls.
    fn best(area: Rect, board: Size, lid: bool) -> Self {
        let grown =
            TileSize::LARGEST_FIRST.map(|tile| Self { board, tile, trim: Trim(Trim::ALL), lid });
        let small = |trim, lid| Self { board, tile: TileSize::SMALLEST, trim: Trim(trim), lid };
        let trimmed = (0..Trim::ALL).rev().map(|trim| small(trim, lid));
        let whole = grown.into_iter().chain(trimmed).find(|plan| plan.shown(area) == Some(board));
        whole.unwrap_or_else(|| {
            let (full, folded) =
                (small(Trim::ALL, true), small(Trim::ALL - Trim::SIDE_PANEL, true));
            let lean = small(folded.trim.0 - Trim::SECOND_MESSAGE_LINE, true);
            let shown =
                |plan: Self| plan.shown(area).map_or((0, 0), |shown| (shown.rows(), shown.cols()));
            match (shown(full), shown(folded)) {
                ((_, cols), _) if cols >= board.cols().min(40) => full,
                (_, (rows @ 5.., _)) if rows.saturating_add(1) != board.rows() => folded,
                _ => lean,
            }
        })
    }
}

fn digits(number: u8) -> u16 {
    number.ilog10() as u16 + 1
}

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub header: Rect,
    pub smiley: Rect,
    /// The grid with its rulers and frame.
    pub block: Rect,
    pub framed: bool,
    pub column_ruler: Rect,
    pub row_ruler: Rect,
    pub grid: Rect,
    pub tile: TileSize,
    /// The top left cell in view.
    pub first: Pos,
    pub shown: Size,
    board: Size,
    pub panel: PanelArea,
    pub message: Rect,
    pub key_bar: Option<Rect>,
}

impl BoardLayout {
    pub fn new(area: Rect, board: Size, scroll: Pos, line_frame: bool) -> Self {
        let plan = Plan::best(area, board, line_frame);
        let shown = plan.shown(area).unwrap_or(board);
        let grid_width = u16::from(shown.cols()) * plan.tile.width;
        let grid_height = u16::from(shown.rows()) * plan.tile.height;
        let block_width = plan.left() + grid_width + plan.border();
        let block_height = plan.above() + grid_height + plan.border();
        let has_side = plan.trim.has(Trim::SIDE_PANEL);
        let body_height = block_height.max(if has_side { PanelArea::HEIGHT } else { 0 });

        // Spare lines go to the message first, then to air around the board.
        let mut spare = area.height.saturating_sub(plan.text_lines() + body_height);
        let mut take = |most: u16| {
            let taken = spare.min(most);
            spare -= taken;
            taken
        };
        let least_message = 1 + u16::from(plan.trim.has(Trim::SECOND_MESSAGE_LINE));
        let mut message_lines = least_message + take(1);
        let (air_above, air_below) = (take(1), take(1));
        message_lines += take(MOST_MESSAGE_LINES - message_lines);
        let top = area.y + spare.div_ceil(2);

        let body_top = top + 1 + air_above;
        let slack = area.width.saturating_sub(block_width);
        let panel_room = if has_side { slack.min(PanelArea::MAX_WIDTH) } else { 0 };
        let block = Rect::new(
            area.x + (slack / 2).min(slack - panel_room),
            body_top + (body_height - block_height) / 2,
            block_width,
            block_height,
        );
        let grid =
            Rect::new(block.x + plan.left(), block.y + plan.above(), grid_width, grid_height);
        let about_block = |least: u16, y, height| {
            let width = block.width.max(least).min(area.width);
            let x = (block.x + block.width / 2).saturating_sub(width / 2).min(area.right() - width);
            Rect::new(x, y, width, height)
        };
        let inset = |line: Rect| line.inner(Margin::new((line.width > MIN_WIDTH + 1).into(), 0));
        let header = inset(about_block(MIN_WIDTH, top, 1));
        let panel = match has_side {
            true => {
                let gap = (panel_room - PanelArea::MIN_WIDTH).min(2);
                let margin = (panel_room - PanelArea::MIN_WIDTH - gap).min(1);
                PanelArea::Side(Rect::new(
                    block.right() + gap,
                    body_top,
                    panel_room - gap - margin,
                    PanelArea::HEIGHT,
                ))
            }
            false => PanelArea::Line(inset(about_block(80, block.bottom(), 1))),
        };
        let message_top = body_top + body_height + u16::from(!has_side) + air_below;
        Self {
            header,
            smiley: Rect {
                x: header.x + (header.width - SMILEY_WIDTH) / 2,
                width: SMILEY_WIDTH,
                ..header
            },
            block,
            framed: plan.trim.has(Trim::FRAME),
            column_ruler: Rect { y: block.y, height: plan.ruler_lines(), ..grid },
            row_ruler: Rect { x: block.x, width: plan.ruler_columns(), ..grid },
            grid,
            tile: plan.tile,
            first: Pos::new(
                scroll.row.min(board.rows() - shown.rows()),
                scroll.col.min(board.cols() - shown.cols()),
            ),
            shown,
            board,
            panel,
            message: inset(about_block(80, message_top, message_lines)),
            key_bar: plan.trim.has(Trim::KEY_BAR).then(|| last_line(area)),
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

    /// The top left corner of a cell in view.
    pub fn corner(&self, pos: Pos) -> Position {
        let x = self.grid.x + u16::from(pos.col - self.first.col) * self.tile.width;
        Position::new(x, self.grid.y + u16::from(pos.row - self.first.row) * self.tile.height)
    }

    /// The sides of the frame beyond which more of the board lies.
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

    pub fn hit_test(&self, place: Position) -> Option<Target> {
        if self.grid.contains(place) {
            let (down, right) = (
                (place.y - self.grid.y) / self.tile.height,
                (place.x - self.grid.x) / self.tile.width,
            );
            return Some(Target::Cell(Pos::new(
                self.first.row + down as u8,
                self.first.col + right as u8,
            )));
        }
        let edge = self.hiding_edges().find(|(_, edge)| edge.contains(place));
        edge.map(|(direction, _)| Target::Edge(direction))
            .or(self.smiley.contains(place).then_some(Target::Smiley))
    }
}
