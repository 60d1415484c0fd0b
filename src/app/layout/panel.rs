//! The panel beside or under the board.

use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Side(Rect),
    Line(Rect),
}

impl Panel {
    pub const MIN_WIDTH: u16 = 15;
    pub const MAX_WIDTH: u16 = 22;
    pub const HEIGHT: u16 = 16;
    /// The side panel's line where the tools, or a result, begin.
    pub const LOWER_HALF: u16 = 9;
    /// The folded panel's room for the cursor's row and column.
    pub const CURSOR_WIDTH: u16 = 16;
}
