//! Where everything is. Pure functions of the terminal's size, shared by drawing and hit-testing.

mod board;
mod dialog;
mod help;
mod key_line;
mod panel;
mod scrolling;
mod text;
mod timeline;

use ratatui::layout::{Constraint, Position, Rect};

pub use board::{BoardLayout, Tile};
pub use dialog::DialogLayout;
pub use help::HelpLayout;
pub use key_line::{Button, place_buttons};
pub use panel::Panel;
pub use text::{clip, paginate, right_aligned, sentences, width, wrap};
pub use timeline::TimelineLayout;

use super::screens::Screen;
use super::table::Order;
use super::{App, Tool};
use crate::config::{Direction, Key};
use crate::engine::Pos;

pub const MIN_WIDTH: u16 = 30;
pub const MIN_HEIGHT: u16 = 10;

/// Every layout here may assume at least this much room.
pub fn is_usable(area: Rect) -> bool {
    area.width >= MIN_WIDTH && area.height >= MIN_HEIGHT
}

pub fn last_line(area: Rect) -> Rect {
    Rect::new(area.x, area.bottom().saturating_sub(1), area.width, 1)
}

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Pos),
    Face,
    Tool(Tool),
    /// A side of the frame that hides more of the board.
    Edge(Direction),
    /// A button of the key line, which presses its key.
    Key(Key),
    /// A place on the viewer's bar.
    Timeline {
        part: u16,
        whole: u16,
    },
    Row(usize),
    Step(usize, Order),
}

impl Target {
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Cell(pos) => Some(pos),
            _ => None,
        }
    }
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
        Some(line.centered_horizontally(Constraint::Length(100)))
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
            Screen::Help { .. } | Screen::Share(_) => None,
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
}
