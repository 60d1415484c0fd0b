//! Places the parts of a plan in the window: first from top to bottom, then from left to right.
//!
//! The *block* is the grid with its header, rulers and border. The *body* is the block together
//! with the side panel, if there is one.

use ratatui::layout::{Margin, Rect};

use super::panel_area::PanelArea;
use super::plan::{PanelPlace, Plan, SIDE_HEIGHT, SIDE_WIDTH};
use crate::engine::Size;
use crate::widgets::window::{MIN_WIDTH, middle};

const SMILEY_WIDTH: u16 = 6;
/// The room that the mine counter and the clock keep in a header that also holds the panel.
const COUNTER_WIDTH: u16 = 10;
const CLOCK_WIDTH: u16 = 12;
const NARROWEST_PANEL_LINE: u16 = 56;
const MESSAGE_WIDTH: u16 = 78;
const MESSAGE_LINES: u16 = 3;
/// Under a short board the message lies left of the side panel, so it is narrower and taller.
const NARROW_MESSAGE_WIDTH: u16 = 44;
const NARROW_MESSAGE_LINES: u16 = 4;
/// The least room between the board and the side panel, and between that and the window's edge.
const SIDE_GAP: u16 = 2;
const SIDE_MARGIN: u16 = 1;
/// Given the room, the side panel grows to this, with its gap and its margin.
const WIDEST_SIDE: u16 = 31;
/// In a tall window the side panel grows to this, to make room for the large banner.
const TALLEST_SIDE: u16 = 24;
const TALL_WINDOW: u16 = 30;

pub struct Arrangement {
    plan: Plan,
    /// The window without its outermost columns.
    inset: Rect,
    lines: VerticalPlaces,
    pub grid: Rect,
    pub block: Rect,
    /// The columns for the side panel, with its gap and its margin.
    side_room: u16,
}

/// The lines that the body and the message take.
struct VerticalPlaces {
    top: u16,
    body_height: u16,
    message_y: u16,
    message_height: u16,
    is_message_beside_panel: bool,
}

/// The lines of the window that nothing has been given yet.
struct SpareLines(u16);

impl SpareLines {
    /// Takes as many of the wanted lines as are left, and returns their number.
    fn take(&mut self, wanted: u16) -> u16 {
        let taken = self.0.min(wanted);
        self.0 -= taken;
        taken
    }
}

impl VerticalPlaces {
    /// Puts the message under the whole body.
    ///
    /// Spare lines go to the message first, then to a gap above it, and then to the side panel.
    /// The rest stay empty, half above and half below.
    fn stacked(area: Rect, plan: Plan, block_height: u16) -> Self {
        let has_side = plan.trim.panel == PanelPlace::Side;
        let mut body_height = if has_side {
            block_height.max(SIDE_HEIGHT)
        } else {
            block_height
        };
        let mut message_height = plan.trim.message_lines;

        let mut spare = SpareLines(area.height.saturating_sub(plan.lines_below() + body_height));
        message_height += spare.take(MESSAGE_LINES - message_height);
        let gap = spare.take(1);
        if has_side && area.height >= TALL_WINDOW {
            body_height += spare.take(TALLEST_SIDE.saturating_sub(body_height));
        }

        let top = area.y + spare.0.div_ceil(2);
        Self {
            top,
            body_height,
            message_y: top + body_height + plan.panel_lines() + gap,
            message_height,
            is_message_beside_panel: false,
        }
    }

    /// Puts the message just under a board that is shorter than its side panel, if it fits there.
    fn beside_panel(area: Rect, block_height: u16, body_height: u16) -> Option<Self> {
        let above_keys = area.height - 1;
        let with_message = block_height + 1 + NARROW_MESSAGE_LINES;
        if block_height >= body_height || with_message > above_keys {
            return None;
        }

        // The board is centred, unless the panel, whose top is level with it, would then not fit.
        let centred = (above_keys - with_message) / 2;
        let lowest = above_keys.saturating_sub(body_height);
        let top = area.y + centred.min(lowest);
        Some(Self {
            top,
            body_height,
            message_y: top + block_height + 1,
            message_height: NARROW_MESSAGE_LINES,
            is_message_beside_panel: true,
        })
    }
}

impl Arrangement {
    pub fn new(area: Rect, plan: Plan, shown: Size) -> Self {
        let tile = plan.tile;
        let grid_width = u16::from(shown.cols()) * tile.width;
        let grid_height = u16::from(shown.rows()) * tile.height;

        let block_height = plan.lines_above() + grid_height + plan.border;
        let stacked = VerticalPlaces::stacked(area, plan, block_height);
        let lines = VerticalPlaces::beside_panel(area, block_height, stacked.body_height)
            .unwrap_or(stacked);

        // A narrow grid is padded, so that the header above it has room.
        let before_grid = plan.columns_before();
        let padded_width = grid_width.max(MIN_WIDTH - before_grid).min(area.width);
        let block_width = before_grid + padded_width + plan.border;
        let spare_columns = area.width.saturating_sub(block_width);
        let side_room = match plan.trim.panel {
            PanelPlace::Side => spare_columns
                .saturating_sub(1)
                .clamp(SIDE_WIDTH, WIDEST_SIDE),
            PanelPlace::Line | PanelPlace::Header => 0,
        };

        // The grid is centred, unless the side panel needs the room.
        let centred = ((area.width - padded_width) / 2).saturating_sub(before_grid);
        let rightmost = spare_columns.saturating_sub(side_room);
        let block_x = area.x + centred.min(rightmost);
        let grid_x = block_x + before_grid + (padded_width - grid_width) / 2;
        let grid_y = lines.top + plan.lines_above();

        let margin = u16::from(area.width >= MIN_WIDTH + 2);
        Self {
            plan,
            inset: area.inner(Margin::new(margin, 0)),
            grid: Rect::new(grid_x, grid_y, grid_width, grid_height),
            block: Rect::new(block_x, lines.top, block_width, block_height),
            lines,
            side_room,
        }
    }

    /// An area for lines of text, centred in the window.
    fn centred(&self, y: u16, height: u16, width: u16) -> Rect {
        let lines = Rect {
            y,
            height,
            ..self.inset
        };
        middle(lines, width)
    }

    /// The header is as wide as the grid, unless that is too narrow for it.
    pub fn header(&self) -> Rect {
        if self.plan.trim.panel == PanelPlace::Header {
            return self.centred(self.block.y, 1, MESSAGE_WIDTH.max(self.grid.width));
        }
        let columns = if self.grid.width < MIN_WIDTH {
            self.block
        } else {
            self.grid
        };
        let header = Rect {
            y: self.block.y,
            height: self.plan.header_lines,
            ..columns
        };
        header.intersection(self.inset)
    }

    pub fn smiley(&self) -> Rect {
        let header = self.header();
        let mut smiley = middle(header, SMILEY_WIDTH);
        if self.plan.trim.panel == PanelPlace::Header {
            smiley.x = header.x + COUNTER_WIDTH;
        }
        smiley
    }

    pub fn panel(&self) -> PanelArea {
        match self.plan.trim.panel {
            PanelPlace::Side => PanelArea::Side(self.side_panel()),
            PanelPlace::Line => PanelArea::Line(self.panel_under_board()),
            PanelPlace::Header => PanelArea::Line(self.panel_in_header()),
        }
    }

    fn side_panel(&self) -> Rect {
        let padding = u16::from(self.side_room > SIDE_WIDTH + 2);
        let x = self.block.right() + SIDE_GAP + padding;
        let width = self.side_room - SIDE_GAP - SIDE_MARGIN - 2 * padding;

        // Beside a tall board, the panel begins level with the first row, if it still fits then.
        let VerticalPlaces {
            top, body_height, ..
        } = self.lines;
        let lowered_by = if body_height > self.block.height {
            0
        } else {
            let spare = self.block.height.saturating_sub(SIDE_HEIGHT);
            spare.min(self.grid.y - top)
        };
        Rect::new(x, top + lowered_by, width, body_height - lowered_by)
    }

    fn panel_under_board(&self) -> Rect {
        let width = self.block.width.max(NARROWEST_PANEL_LINE) - self.plan.columns_before();
        self.centred(self.block.bottom(), 1, width)
    }

    fn panel_in_header(&self) -> Rect {
        let left = self.smiley().right() + 1;
        let right = self.header().right() - CLOCK_WIDTH;
        Rect::new(left, self.block.y, right - left, 1)
    }

    pub fn message(&self) -> Rect {
        let y = self.lines.message_y;
        let height = self.lines.message_height;
        if !self.lines.is_message_beside_panel {
            return self.centred(y, height, MESSAGE_WIDTH);
        }

        // The message ends where the block does. It is centred under the grid, unless that would
        // make it too narrow.
        let right = self.block.right();
        let centred = (self.grid.left() + self.grid.right()).saturating_sub(right);
        let wide_enough = right.saturating_sub(NARROW_MESSAGE_WIDTH);
        let left = centred.min(wide_enough).max(self.inset.x);
        Rect::new(left, y, right - left, height)
    }
}
