//! The sizes that a cell can be drawn at.

use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSize {
    pub width: u16,
    pub height: u16,
}

impl TileSize {
    pub const SMALLEST: Self = Self {
        width: 2,
        height: 1,
    };
    pub const SMALL: Self = Self {
        width: 3,
        height: 1,
    };
    /// Odd sizes have a centre for the glyph. In a tile larger than these, one glyph looks lost.
    pub(super) const LARGEST_FIRST: [Self; 5] = [
        Self {
            width: 7,
            height: 3,
        },
        Self {
            width: 5,
            height: 2,
        },
        Self {
            width: 5,
            height: 3,
        },
        Self::SMALL,
        Self::SMALLEST,
    ];

    /// A tile of height 2 is the glyph's line, and half of the line above and of the line below.
    /// Those shared lines are its seams.
    pub fn has_seams(self) -> bool {
        self.height == 2
    }

    /// In a narrower tile, the figures of neighbours would run together.
    pub fn has_room_for_figures(self) -> bool {
        self.width >= 5
    }

    /// The lines that the tile has to itself.
    pub fn own_lines(self) -> u16 {
        self.height - u16::from(self.has_seams())
    }

    /// Where the glyph goes, in a tile whose own lines start at `corner`.
    pub fn glyph_at(self, corner: Position) -> Position {
        Position::new(
            corner.x + (self.width - 1) / 2,
            corner.y + (self.height - 1) / 2,
        )
    }
}
