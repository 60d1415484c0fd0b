//! Places the parts of a plan in the window: first from top to bottom, then from left to right.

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
/// Given the room, the side panel grows to this, with its gap and its margin.
const WIDEST_SIDE: u16 = 31;
/// In a tall window the side panel grows to this, to make room for the large banner.
const TALLEST_SIDE: u16 = 24;
const TALL_WINDOW: u16 = 30;

pub struct Arrangement {
    plan: Plan,
    /// The window without its outermost columns.
    inset: Rect,
    lines: Lines,
    pub grid: Rect,
    /// The grid with its header, rulers and border.
    pub block: Rect,
    /// The columns for the side panel, with its gap and its margin.
    side_room: u16,
}

struct Lines {
    top: u16,
    /// The height of the board or of the side panel, whichever is taller.
    body_height: u16,
    message_y: u16,
    message_height: u16,
    is_message_beside_panel: bool,
}

impl Lines {
    /// Spare lines go to the message, then to air, then to the side panel, then to the margins.
    fn new(area: Rect, plan: Plan, block_height: u16) -> Self {
        let has_side = plan.trim.panel == PanelPlace::Side;
        let mut body_height = block_height.max(if has_side { SIDE_HEIGHT } else { 0 });
        let mut spare = area.height.saturating_sub(plan.lines_below() + body_height);
        let mut take = |most: u16| {
            let taken = spare.min(most);
            spare -= taken;
            taken
        };
        let message_height =
            plan.trim.message_lines + take(MESSAGE_LINES - plan.trim.message_lines);
        let air = take(1);
        if has_side && area.height >= TALL_WINDOW {
            body_height += take(TALLEST_SIDE.saturating_sub(body_height));
        }
        let (room, with_message) = (area.height - 1, block_height + 1 + NARROW_MESSAGE_LINES);
        if block_height < body_height && with_message <= room {
            // The board is centred as far as the panel, which begins level with it, allows.
            let top = area.y + ((room - with_message) / 2).min(room.saturating_sub(body_height));
            let (message_y, message_height) = (top + block_height + 1, NARROW_MESSAGE_LINES);
            return Self {
                top,
                body_height,
                message_y,
                message_height,
                is_message_beside_panel: true,
            };
        }
        let top = area.y + spare.div_ceil(2);
        let message_y = top + body_height + u16::from(plan.trim.panel == PanelPlace::Line) + air;
        Self {
            top,
            body_height,
            message_y,
            message_height,
            is_message_beside_panel: false,
        }
    }
}

impl Arrangement {
    pub fn new(area: Rect, plan: Plan, shown: Size) -> Self {
        let grid_width = u16::from(shown.cols()) * plan.tile.width;
        let grid_height =
            u16::from(shown.rows()) * plan.tile.height - u16::from(plan.tile.has_seams());
        let above_grid = 1 + plan.trim.ruler_lines + plan.edge_lines();
        let block_height = above_grid + grid_height + plan.edge_lines();
        let lines = Lines::new(area, plan, block_height);

        // The grid is centred, unless the side panel needs the room.
        let inner_width = grid_width.max(MIN_WIDTH - plan.left()).min(area.width);
        let block_width = plan.left() + inner_width + plan.border;
        let slack = area.width.saturating_sub(block_width);
        let side_room = match plan.trim.panel {
            PanelPlace::Side => slack.saturating_sub(1).clamp(SIDE_WIDTH, WIDEST_SIDE),
            _ => 0,
        };
        let centred = ((area.width - inner_width) / 2).saturating_sub(plan.left());
        let block = Rect::new(
            area.x + centred.min(slack.saturating_sub(side_room)),
            lines.top,
            block_width,
            block_height,
        );
        let grid_x = block.x + plan.left() + (inner_width - grid_width) / 2;
        let grid = Rect::new(grid_x, block.y + above_grid, grid_width, grid_height);
        let inset = area.inner(Margin::new((area.width > MIN_WIDTH + 1).into(), 0));
        Self {
            plan,
            inset,
            lines,
            grid,
            block,
            side_room,
        }
    }

    /// Lines of text, centred in the window.
    fn text(&self, y: u16, height: u16, width: u16) -> Rect {
        middle(
            Rect {
                y,
                height,
                ..self.inset
            },
            width,
        )
    }

    /// The header is as wide as the grid, unless that is too narrow for it.
    pub fn header(&self) -> Rect {
        let under = if self.grid.width < MIN_WIDTH {
            self.block
        } else {
            self.grid
        };
        match self.plan.trim.panel {
            PanelPlace::Header => self.text(self.block.y, 1, MESSAGE_WIDTH.max(self.grid.width)),
            _ => Rect {
                y: self.block.y,
                height: 1,
                ..under
            }
            .intersection(self.inset),
        }
    }

    pub fn smiley(&self) -> Rect {
        let (header, centred) = (self.header(), middle(self.header(), SMILEY_WIDTH));
        match self.plan.trim.panel {
            PanelPlace::Header => Rect {
                x: header.x + COUNTER_WIDTH,
                ..centred
            },
            _ => centred,
        }
    }

    pub fn panel(&self) -> PanelArea {
        let (
            block,
            Lines {
                top, body_height, ..
            },
        ) = (self.block, &self.lines);
        match self.plan.trim.panel {
            PanelPlace::Side => {
                let air = u16::from(self.side_room > SIDE_WIDTH + 2);
                // Beside a tall board, the panel begins level with the first row.
                let drop = (self.grid.y - top).min(block.height.saturating_sub(SIDE_HEIGHT));
                let drop = if *body_height > block.height { 0 } else { drop };
                let (x, width) = (block.right() + 2 + air, self.side_room - 3 - 2 * air);
                PanelArea::Side(Rect::new(x, top + drop, width, body_height - drop))
            }
            PanelPlace::Line => {
                let width = block.width.max(NARROWEST_PANEL_LINE) - self.plan.left();
                PanelArea::Line(self.text(block.bottom(), 1, width))
            }
            PanelPlace::Header => {
                let x = self.smiley().right() + 1;
                PanelArea::Line(Rect::new(
                    x,
                    block.y,
                    self.header().right() - CLOCK_WIDTH - x,
                    1,
                ))
            }
        }
    }

    pub fn message(&self) -> Rect {
        let Lines {
            message_y,
            message_height,
            is_message_beside_panel,
            ..
        } = self.lines;
        if !is_message_beside_panel {
            return self.text(message_y, message_height, MESSAGE_WIDTH);
        }
        let right = self.block.right();
        let mirrored = (2 * self.grid.x + self.grid.width).saturating_sub(right);
        let x = mirrored
            .min(right.saturating_sub(NARROW_MESSAGE_WIDTH))
            .max(self.inset.x);
        Rect::new(x, message_y, right - x, message_height)
    }
}
