//! The buttons that choose what a left click does.

use std::slice;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::panel_area::PanelArea;
use crate::config::Role;
use crate::live_game::Tool;
use crate::widgets::appearance::Appearance;
use crate::widgets::target::Target;
use crate::widgets::text::{left, width};
use crate::widgets::window::nth_line;

#[derive(Clone, Copy)]
pub struct ToolButtons<'a> {
    pub appearance: &'a Appearance,
    pub offered: &'a [Tool],
    pub in_use: Tool,
    pub panel: PanelArea,
}

impl ToolButtons<'_> {
    fn label(self, tool: Tool) -> &'static str {
        match tool {
            Tool::Reveal => self.appearance.words.tool_reveal(),
            Tool::Flag => self.appearance.words.tool_flag(),
            Tool::Doubt => self.appearance.words.tool_doubt(),
        }
    }

    /// The width of a label with a bracket or a space on each side.
    fn button_width(self, tool: Tool) -> u16 {
        width(self.label(tool)) + 2
    }

    fn total_width(self, tools: &[Tool]) -> u16 {
        tools.iter().map(|&tool| self.button_width(tool)).sum()
    }

    /// Where a line has no room for all the tools, it shows only the one in use.
    fn shown_tools(&self) -> &[Tool] {
        let needed = PanelArea::CURSOR_WIDTH + self.total_width(self.offered);
        match self.panel {
            PanelArea::Line(line) if line.width < needed => slice::from_ref(&self.in_use),
            _ => self.offered,
        }
    }

    /// The area of all the buttons: at the left of a side panel, or at the right of a line.
    pub(super) fn area(self) -> Rect {
        let width = self.total_width(self.shown_tools());
        match self.panel {
            PanelArea::Side(side) => Rect {
                width,
                ..nth_line(side, PanelArea::TOOLS_LINE)
            },
            PanelArea::Line(line) => Rect {
                x: line.right() - width,
                width,
                ..line
            },
        }
    }

    fn place(self) -> Vec<(Rect, Tool)> {
        let area = self.area();
        let mut buttons = Vec::new();
        let mut x = area.x;
        for &tool in self.shown_tools() {
            let width = self.button_width(tool);
            buttons.push((Rect { x, width, ..area }, tool));
            x += width;
        }
        buttons
    }

    /// A click on a lone button goes on to the next tool.
    pub fn hit_test(self, at: Position) -> Option<Target> {
        let buttons = self.place();
        let &(_, clicked) = buttons.iter().find(|(area, _)| area.contains(at))?;
        let is_alone = buttons.len() == 1;
        let chosen = if is_alone { clicked.next() } else { clicked };
        Some(Target::Tool(chosen))
    }

    pub(super) fn draw(self, buf: &mut Buffer) {
        let dim = self.appearance.ink(Role::Dim);
        for (area, tool) in self.place() {
            let label = self.label(tool);
            if tool == self.in_use {
                left(&format!("[{label}]"), self.style_in_use(), area, buf);
            } else {
                left(&format!(" {label} "), dim, area, buf);
            }
        }
    }

    /// A marking tool stands out more, because a player who forgets it can lose the game.
    fn style_in_use(self) -> Style {
        match self.in_use {
            Tool::Reveal => self.appearance.bold_on(Role::Text, Role::Frame),
            Tool::Flag | Tool::Doubt => self.appearance.selection(),
        }
    }
}
