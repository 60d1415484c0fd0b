//! The sizes that a cell can be drawn at. Each is a whole number of characters, so that every
//! character of the board belongs to one cell.

use ratatui::layout::{Position, Rect};

use crate::widgets::appearance::Appearance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSize {
    pub width: u16,
    pub height: u16,
}

impl TileSize {
    pub const SMALLEST: Self = Self::new(2, 1);
    pub const SMALL: Self = Self::new(3, 1);
    pub const KEY: Self = Self::new(4, 2);
    pub const LARGE_KEY: Self = Self::new(6, 3);

    /// The sizes of text tiles, the largest first.
    const OF_TEXT: &[Self] = &[Self::LARGE_KEY, Self::KEY, Self::SMALL, Self::SMALLEST];

    /// A character is about twice as tall as it is wide, so these are all square.
    const OF_PICTURES: &[Self] = &[
        Self::new(12, 6),
        Self::new(10, 5),
        Self::new(8, 4),
        Self::LARGE_KEY,
        Self::KEY,
        Self::SMALLEST,
    ];

    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The sizes that this terminal's tiles can have, the largest first.
    pub fn all(appearance: &Appearance) -> &'static [Self] {
        if appearance.has_pictures() {
            Self::OF_PICTURES
        } else {
            Self::OF_TEXT
        }
    }

    /// The size of a tile of one line, where there is no lack of columns.
    pub fn of_one_line(appearance: &Appearance) -> Self {
        if appearance.has_pictures() {
            Self::SMALLEST
        } else {
            Self::SMALL
        }
    }

    /// A tile of several lines has a gap at its right and under it. One of a single line has none.
    pub fn has_gap(self) -> bool {
        self.height > 1
    }

    /// In a smaller tile, the figures of neighbours would run together.
    pub fn has_room_for_figures(self) -> bool {
        self.has_gap()
    }

    pub fn area_at(self, corner: Position) -> Rect {
        Rect::new(corner.x, corner.y, self.width, self.height)
    }

    /// Where the glyph goes, in a tile whose top left is `corner`.
    pub fn glyph_at(self, corner: Position) -> Position {
        Position::new(
            corner.x + (self.width - 1) / 2,
            corner.y + (self.height - 1) / 2,
        )
    }
}
