//! Chooses the size of the tiles, and what there is room for around them.

use ratatui::layout::Rect;

use super::tile_size::TileSize;
use crate::engine::Size;
use crate::widgets::appearance::Appearance;
use crate::widgets::window::MIN_WIDTH;

/// The side panel needs this much room, with the gap before it and the margin after it.
pub const SIDE_WIDTH: u16 = 24;
pub const SIDE_HEIGHT: u16 = 17;
/// The panel fits into the header only in a window this wide.
const HEADER_PANEL_WIDTH: u16 = 56;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelPlace {
    Side,
    Line,
    Header,
}

/// The lines that surround the board.
#[derive(Clone, Copy)]
pub struct Trim {
    pub panel: PanelPlace,
    pub ruler_lines: u16,
    pub message_lines: u16,
    pub key_lines: u16,
}

const SIDE: Trim = Trim {
    panel: PanelPlace::Side,
    ruler_lines: 1,
    message_lines: 2,
    key_lines: 1,
};
const LINE: Trim = Trim {
    panel: PanelPlace::Line,
    message_lines: 3,
    ..SIDE
};
const LOW: Trim = Trim {
    message_lines: 2,
    ..LINE
};
const BARE: Trim = Trim {
    ruler_lines: 0,
    message_lines: 1,
    ..LINE
};

/// From the fullest to the barest. Tiles grow only with one of the first two.
const TRIMS: [Trim; 8] = [
    SIDE,
    LINE,
    Trim {
        message_lines: 1,
        ..SIDE
    },
    LOW,
    Trim {
        ruler_lines: 0,
        ..LOW
    },
    Trim {
        panel: PanelPlace::Header,
        ruler_lines: 0,
        ..LOW
    },
    BARE,
    Trim {
        key_lines: 0,
        ..BARE
    },
];

/// What a screen needs of its layout.
#[derive(Clone, Copy)]
pub enum Fit {
    LargestTiles,
    /// The side panel matters more than the size of the tiles, and the tiles are as large as they
    /// would be on a board of this size. So boards of several sizes look alike.
    Exercise(Size),
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub tile: TileSize,
    pub trim: Trim,
    /// The columns of the row ruler, with the space after it.
    pub ruler_columns: u16,
    /// The thickness of the border, 0 or 1.
    pub border: u16,
}

impl Plan {
    pub fn best(area: Rect, board: Size, fit: Fit, appearance: &Appearance) -> Self {
        let Fit::Exercise(largest) = fit else {
            return Self::for_board(area, board, appearance);
        };
        let largest = Size::new(
            largest.rows().max(board.rows()),
            largest.cols().max(board.cols()),
        )
        .unwrap_or(board);
        let plan = Self::for_board(area, largest, appearance);
        let beside = Self {
            tile: TileSize::SMALL,
            trim: SIDE,
            ..plan
        };
        let is_better =
            plan.trim.panel != PanelPlace::Side && beside.shown(area, largest) == Some(largest);
        if is_better { beside } else { plan }
    }

    /// The largest tiles that show the whole board. If none do, the board scrolls.
    fn for_board(area: Rect, board: Size, appearance: &Appearance) -> Self {
        let ruler_columns = (board.rows().ilog10() as u16 + 2).max(3);
        // Without colour, only a border shows where the board ends.
        let borders = if appearance.palette.is_monochrome() {
            &[1, 0][..]
        } else {
            &[0]
        };
        let can_draw = |tile: &TileSize| {
            !tile.has_seams() || appearance.glyphs.has_blocks || appearance.palette.is_monochrome()
        };
        let whole = TileSize::LARGEST_FIRST
            .into_iter()
            .filter(can_draw)
            .find_map(|tile| {
                let is_smallest = tile == TileSize::SMALLEST;
                TRIMS[..if is_smallest { TRIMS.len() } else { 2 }]
                    .iter()
                    .find_map(|&trim| {
                        let may_drop_ruler = is_smallest && trim.panel != PanelPlace::Side;
                        let rulers = [ruler_columns]
                            .into_iter()
                            .chain(may_drop_ruler.then_some(0));
                        let plan = |ruler_columns| {
                            borders.iter().map(move |&border| Self {
                                tile,
                                trim,
                                ruler_columns,
                                border,
                            })
                        };
                        rulers
                            .flat_map(plan)
                            .find(|plan| plan.shown(area, board) == Some(board))
                    })
            });
        whole.unwrap_or_else(|| {
            let plan = |trim| Self {
                tile: TileSize::SMALLEST,
                trim,
                ruler_columns,
                border: 1,
            };
            let is_roomy = |plan: &Self| {
                plan.shown(area, board)
                    .is_some_and(|shown| match plan.trim.panel {
                        PanelPlace::Side => shown.cols() >= board.cols().min(40),
                        _ => shown.rows() >= board.rows().min(3 * plan.trim.message_lines as u8),
                    })
            };
            let roomy = [SIDE, LINE, LOW].map(plan).into_iter().find(is_roomy);
            roomy.unwrap_or(plan(Trim {
                ruler_lines: 1,
                ..BARE
            }))
        })
    }

    /// The lines above and below the grid that hold its border, or its outer seams.
    pub fn edge_lines(self) -> u16 {
        self.border.max(self.tile.has_seams().into())
    }

    /// The columns from the row ruler's left to the grid.
    pub fn left(self) -> u16 {
        self.ruler_columns.max(self.border)
    }

    /// The lines under the board: those of the panel, the message and the keys.
    pub fn lines_below(self) -> u16 {
        u16::from(self.trim.panel == PanelPlace::Line)
            + self.trim.message_lines
            + self.trim.key_lines
    }

    /// The rows and columns in view, if there is room for any.
    pub fn shown(self, area: Rect, board: Size) -> Option<Size> {
        let height = area.height.checked_sub(self.lines_below())?;
        let width = match self.trim.panel {
            PanelPlace::Side if height < SIDE_HEIGHT || area.width < SIDE_WIDTH + MIN_WIDTH => 0,
            PanelPlace::Side => area.width - SIDE_WIDTH,
            PanelPlace::Header if area.width < HEADER_PANEL_WIDTH => 0,
            _ => area.width,
        };
        let width = width.checked_sub(self.left() + self.border)?;
        let height = height.checked_sub(1 + self.trim.ruler_lines + 2 * self.edge_lines())?;
        let rows = (height + u16::from(self.tile.has_seams())) / self.tile.height;
        let count = |room: u16, most: u8| room.min(most.into()) as u8;
        Size::new(
            count(rows, board.rows()),
            count(width / self.tile.width, board.cols()),
        )
    }
}
