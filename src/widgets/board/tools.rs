//! The buttons that choose what a left click does.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use strum::VariantArray;

use super::layout::PanelArea;
use crate::config::Role;
use crate::widgets::appearance::Appearance;
use crate::widgets::target::{Target, Tool};
use crate::widgets::text::{left, width};

#[derive(Clone, Copy)]
pub struct ToolButtons<'a> {
    pub look: &'a Appearance,
    pub in_use: Tool,
    pub panel: PanelArea,
}

impl ToolButtons<'_> {
    fn label(self, tool: Tool) -> &'static str {
        match tool {
            Tool::Reveal => self.look.words.tool_reveal(),
            Tool::Flag => self.look.words.tool_flag(),
            Tool::Doubt => self.look.words.tool_doubt(),
        }
    }

    /// Where a line has no room for all three, it shows only the tool in use.
    pub(super) fn place(self) -> Vec<(Rect, Tool)> {
        let width = |tool: &Tool| width(self.label(*tool)) + 2;
        match self.panel {
            PanelArea::Side(side) => {
                let lines = side.rows().skip(usize::from(PanelArea::LOWER_HALF) + 1);
                lines.map(|line| Rect { width: 10, ..line }).zip(Tool::VARIANTS.to_vec()).collect()
            }
            PanelArea::Line(line) => {
                let total = |tools: &[Tool]| tools.iter().map(width).sum::<u16>();
                let all_fit = PanelArea::CURSOR_WIDTH + total(Tool::VARIANTS) <= line.width;
                let tools = if all_fit { Tool::VARIANTS } else { &[self.in_use] };
                let place = |(index, tool)| {
                    let x = line.right() - total(&tools[index..]);
                    (Rect { x, width: width(tool), ..line }, *tool)
                };
                tools.iter().enumerate().map(place).collect()
            }
        }
    }

    /// A click on a lone button goes on to the next tool.
    pub fn hit_test(self, at: Position) -> Option<Target> {
        let buttons = self.place();
        let &(_, tool) = buttons.iter().find(|(area, _)| area.contains(at))?;
        Some(Target::Tool(if buttons.len() == 1 { tool.next() } else { tool }))
    }

    pub(super) fn draw(self, buf: &mut Buffer) {
        for (area, tool) in self.place() {
            let label = self.label(tool);
            match tool == self.in_use {
                true => left(&format!("[{label}]"), self.look.selection(), area, buf),
                false => left(&format!(" {label}"), self.look.ink(Role::Text), area, buf),
            }
        }
    }
}
