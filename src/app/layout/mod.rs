//! Where everything is. Pure functions of the terminal's size, shared by drawing and hit-testing.

mod board;
mod dialog;
mod help;
mod key_line;
mod panel;
mod text;
mod timeline;

use ratatui::layout::Rect;

pub use board::{BoardLayout, Tile};
pub use dialog::DialogLayout;
pub use help::HelpLayout;
pub use key_line::{Button, place_buttons};
pub use panel::Panel;
pub use text::{clip, paginate, right_aligned, sentences, width, wrap};
pub use timeline::TimelineLayout;

use super::{Order, Tool};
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
