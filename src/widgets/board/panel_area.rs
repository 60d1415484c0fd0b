//! Where the panel goes: beside the board, or folded into one line.

use ratatui::layout::Rect;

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
        let Self::Side(side) = self else {
            return None;
        };
        // An empty line follows the tools.
        let used = Self::TOOLS_LINE + 2;
        Some(Rect {
            y: side.y + used,
            height: side.height - used,
            ..side
        })
    }
}
