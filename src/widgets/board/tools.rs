//! The buttons that choose what a left click does.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use strum::VariantArray;

use super::panel_area::PanelArea;
use crate::config::Role;
use crate::live_game::Tool;
use crate::widgets::appearance::Appearance;
use crate::widgets::target::Target;
use crate::widgets::text::{left, width};

#[derive(Clone, Copy)]
pub struct ToolButtons<'a> {
    pub appearance: &'a Appearance,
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

    /// Where a line has no room for all three, it shows only the tool in use.
    pub(super) fn place(self) -> Vec<(Rect, Tool)> {
        let width = |tool: &Tool| width(self.label(*tool)) + 2;
        let total = |tools: &[Tool]| tools.iter().map(width).sum::<u16>();
        let line = match self.panel {
            PanelArea::Line(line) => line,
            PanelArea::Side(side) => Rect::new(
                side.x,
                side.y + PanelArea::TOOLS_LINE,
                total(Tool::VARIANTS),
                1,
            ),
        };
        let all_fit = matches!(self.panel, PanelArea::Side(_))
            || PanelArea::CURSOR_WIDTH + total(Tool::VARIANTS) <= line.width;
        let tools = if all_fit {
            Tool::VARIANTS
        } else {
            &[self.in_use]
        };
        let place = |(index, tool)| {
            let x = line.right() - total(&tools[index..]);
            (
                Rect {
                    x,
                    width: width(tool),
                    ..line
                },
                *tool,
            )
        };
        tools.iter().enumerate().map(place).collect()
    }

    /// A click on a lone button goes on to the next tool.
    pub fn hit_test(self, at: Position) -> Option<Target> {
        let buttons = self.place();
        let &(_, tool) = buttons.iter().find(|(area, _)| area.contains(at))?;
        Some(Target::Tool(if buttons.len() == 1 {
            tool.next()
        } else {
            tool
        }))
    }

    pub(super) fn draw(self, buf: &mut Buffer) {
        for (area, tool) in self.place() {
            let (appearance, label) = (self.appearance, self.label(tool));
            // Forgetting a marking tool loses games, so that one is loud.
            let (text, style) = match tool {
                _ if tool != self.in_use => (format!(" {label} "), appearance.ink(Role::Dim)),
                Tool::Reveal => (
                    format!("[{label}]"),
                    appearance.bold_on(Role::Text, Role::Frame),
                ),
                Tool::Flag | Tool::Doubt => (format!("[{label}]"), appearance.selection()),
            };
            left(&text, style, area, buf);
        }
    }
}
