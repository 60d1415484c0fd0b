//! The panel beside or under the board, and the tools on it.

use ratatui::layout::Rect;

use super::width;
use crate::app::{App, Tool};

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

pub struct ToolButton {
    pub area: Rect,
    pub shows: Tool,
    pub selects: Tool,
}

impl App {
    pub fn tool_label(&self, tool: Tool) -> &str {
        match tool {
            Tool::Reveal => self.look.words.tool_reveal(),
            Tool::Flag => self.look.words.tool_flag(),
            Tool::Doubt => self.look.words.tool_doubt(),
        }
    }

    /// None after a result, which takes their place.
    pub fn tool_buttons(&self, panel: Panel) -> Vec<ToolButton> {
        if !self.settings.mouse
            || self.playback().is_some()
            || self.table().game().status().is_over()
        {
            return Vec::new();
        }
        let button_width = |tool| width(self.tool_label(tool)) + 2;
        let button = |area, tool| ToolButton { area, shows: tool, selects: tool };
        let row_width: u16 = Tool::ALL.into_iter().map(button_width).sum();
        match panel {
            Panel::Side(side) => {
                let line =
                    |tool| Rect::new(side.x, side.y + Panel::LOWER_HALF + 1 + tool as u16, 10, 1);
                Tool::ALL.map(|tool| button(line(tool), tool)).into()
            }
            Panel::Line(line) if Panel::CURSOR_WIDTH + row_width <= line.width => {
                let mut x = line.right() - row_width;
                let place = |tool| {
                    x += button_width(tool);
                    button(Rect::new(x - button_width(tool), line.y, button_width(tool), 1), tool)
                };
                Tool::ALL.map(place).into()
            }
            // Room for one only: the tool in use, which a click changes.
            Panel::Line(line) => {
                let tool = self.table().tool;
                let area =
                    Rect::new(line.right() - button_width(tool), line.y, button_width(tool), 1);
                vec![ToolButton { area, shows: tool, selects: tool.next() }]
            }
        }
    }
}
