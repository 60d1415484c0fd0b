//! The least room that the game needs, and ways to take a part of an area.

use ratatui::layout::Rect;

pub const MIN_WIDTH: u16 = 30;
pub const MIN_HEIGHT: u16 = 10;
pub const KEY_BAR_LINES: u16 = 1;
/// A border takes a column on each side, and a line at the top and at the bottom.
pub const BORDERS: u16 = 2;

/// Screens are laid out only in a usable window, so every layout may count on this much room.
pub fn is_usable(area: Rect) -> bool {
    area.width >= MIN_WIDTH && area.height >= MIN_HEIGHT
}

/// The line of an area that lies `index` lines below its top.
pub fn nth_line(area: Rect, index: u16) -> Rect {
    Rect {
        y: area.y + index,
        height: 1,
        ..area
    }
}

pub fn last_line(area: Rect) -> Rect {
    Rect::new(area.x, area.bottom().saturating_sub(1), area.width, 1)
}

/// All of a window but its last line.
pub fn above_key_bar(window: Rect) -> Rect {
    Rect {
        height: window.height.saturating_sub(1),
        ..window
    }
}

/// The middle columns of an area.
///
/// `Rect::centered_horizontally` runs a constraint solver, which is too slow for a board's layout.
pub fn middle(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect {
        x: area.x + (area.width - width) / 2,
        width,
        ..area
    }
}

/// Cuts lines off the top of an area, and returns them.
pub fn take_lines(area: &mut Rect, lines: u16) -> Rect {
    let height = lines.min(area.height);
    let taken = Rect { height, ..*area };
    area.y += height;
    area.height -= height;
    taken
}
