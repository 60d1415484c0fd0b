//! The layouts of the app as it is now, and what lies under the pointer.

use ratatui::layout::{Constraint, Position, Rect};

use super::layout::{
    BoardLayout, DialogLayout, MIN_HEIGHT, Panel, Target, TimelineLayout, last_line, place_buttons,
    width,
};
use super::screens::Screen;
use super::{App, Tool};

pub struct ToolButton {
    pub area: Rect,
    pub shows: Tool,
    pub selects: Tool,
}

impl App {
    pub fn board_layout(&self) -> BoardLayout {
        let table = self.table();
        let area = Rect { height: self.area.height - u16::from(self.has_timeline()), ..self.area };
        BoardLayout::new(area, table.size(), table.scroll, self.look.palette.is_monochrome())
    }

    fn has_timeline(&self) -> bool {
        self.playback().is_some() && self.area.height > MIN_HEIGHT
    }

    /// In the viewer, it takes the board's key line, and the keys go under it.
    pub fn timeline(&self) -> Option<Rect> {
        let line = self.board_layout().key_line.filter(|_| self.has_timeline())?;
        // In a tall window it stays near the board.
        let y = line.y.min(self.board_layout().message.bottom());
        Some(Rect { y, ..line }.centered_horizontally(Constraint::Length(100)))
    }

    /// `None` where the board needs that line.
    pub fn key_line(&self) -> Option<Rect> {
        match self.screen() {
            Screen::Board(_) | Screen::Viewer(_) if !self.has_timeline() => {
                self.board_layout().key_line
            }
            _ => Some(last_line(self.area)),
        }
    }

    pub fn target_at(&self, place: Position) -> Option<Target> {
        if let Some(line) = self.key_line().filter(|line| line.contains(place)) {
            let mut buttons = place_buttons(self.buttons(), line).into_iter();
            return buttons
                .find(|(area, _)| area.contains(place))
                .map(|(_, button)| Target::Key(button.key));
        }
        match self.screen() {
            Screen::Board(_) | Screen::Viewer(_) => self.board_target_at(place),
            Screen::Dialog { page, selected } => {
                let dialog = self.dialog(page, *selected);
                DialogLayout::new(self.area, &dialog, *selected).target_at(&dialog, place)
            }
            Screen::Help { .. } | Screen::Share { .. } => None,
        }
    }

    fn board_target_at(&self, place: Position) -> Option<Target> {
        if let Some(line) = self.timeline().filter(|line| line.contains(place)) {
            return TimelineLayout::new(line).target_at(place);
        }
        let layout = self.board_layout();
        layout.target_at(place).or_else(|| {
            let mut tools = self.tool_buttons(layout.panel).into_iter();
            tools
                .find(|button| button.area.contains(place))
                .map(|button| Target::Tool(button.selects))
        })
    }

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
