//! Chooses the size of the tiles, and what there is room for around them.
//!
//! The *trim* is what surrounds the grid: the panel, the column ruler, the message and the keys.
//! A *plan* is a tile size with a trim, a row ruler and a border. The plans are tried from the
//! best to the worst, and the first that shows the whole board is taken. If none does, the board
//! scrolls.

use ratatui::layout::Rect;

use super::tile_size::TileSize;
use crate::engine::Size;
use crate::widgets::appearance::Appearance;
use crate::widgets::large_number::LargeNumber;
use crate::widgets::window::MIN_WIDTH;

/// The side panel needs this much room, with the gap before it and the margin after it.
pub const SIDE_WIDTH: u16 = 24;
pub const SIDE_HEIGHT: u16 = 17;
/// The panel fits into the header only in a window this wide.
const HEADER_PANEL_WIDTH: u16 = 56;
/// In a window this tall, a counter of one line is a speck. A large one is then worth a line of the
/// message, and the column ruler.
const TALL_ENOUGH_TO_TRIM: u16 = 48;
/// A large counter and clock need a grid this wide.
const NARROWEST_FOR_LARGE_HEADER: u16 = 54;
/// Figures that are pictures can also be this many lines high.
const LOW_PICTURE_HEADER: u16 = 2;
/// A board that scrolls keeps the side panel only if this many of its columns stay in view.
const FEWEST_COLUMNS_BESIDE_PANEL: u8 = 40;
/// A board that scrolls must show this many rows for each line that the message takes.
const ROWS_PER_MESSAGE_LINE: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelPlace {
    /// A column to the right of the board.
    Side,
    /// One line under the board.
    Line,
    /// The header's own line, between the smiley and the clock.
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

impl Trim {
    const SIDE: Self = Self {
        panel: PanelPlace::Side,
        ruler_lines: 1,
        message_lines: 2,
        key_lines: 1,
    };
    const LINE: Self = Self {
        panel: PanelPlace::Line,
        ruler_lines: 1,
        message_lines: 3,
        key_lines: 1,
    };
    const LOW_SIDE: Self = Self {
        message_lines: 1,
        ..Self::SIDE
    };
    const LOW_LINE: Self = Self {
        message_lines: 2,
        ..Self::LINE
    };
    const NO_RULER: Self = Self {
        ruler_lines: 0,
        ..Self::LOW_LINE
    };
    const IN_HEADER: Self = Self {
        panel: PanelPlace::Header,
        ..Self::NO_RULER
    };
    const BARE: Self = Self {
        message_lines: 1,
        ..Self::NO_RULER
    };
    const NO_KEYS: Self = Self {
        key_lines: 0,
        ..Self::BARE
    };
    /// A board that scrolls always has its rulers, which say what part of it is in view.
    const BARE_WITH_RULER: Self = Self {
        ruler_lines: 1,
        ..Self::BARE
    };

    /// The trims that go with a size of tile, from the fullest to the barest. The tiles shrink to
    /// the smallest size before any of the trim is given up.
    fn choices(tile: TileSize) -> &'static [Self] {
        if tile != TileSize::SMALLEST {
            return &[Self::SIDE, Self::LINE];
        }
        &[
            Self::SIDE,
            Self::LINE,
            Self::LOW_SIDE,
            Self::LOW_LINE,
            Self::NO_RULER,
            Self::IN_HEADER,
            Self::BARE,
            Self::NO_KEYS,
        ]
    }
}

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
    /// A header of several lines has a large counter and clock.
    pub header_lines: u16,
    /// The columns of the row ruler, with the space after it.
    pub ruler_columns: u16,
    /// The thickness of the border, 0 or 1.
    pub border: u16,
}

impl Plan {
    pub fn best(area: Rect, board: Size, fit: Fit, appearance: &Appearance) -> Self {
        match fit {
            Fit::LargestTiles => Self::for_board(area, board, appearance)
                .with_largest_header(area, board, appearance),
            Fit::Exercise(largest) => {
                let rows = largest.rows().max(board.rows());
                let cols = largest.cols().max(board.cols());
                let enclosing = Size::new(rows, cols).unwrap_or(board);
                let plan = Self::for_exercise(area, enclosing, appearance);
                if appearance.has_pictures() {
                    // The face would be a speck above tiles as large as these.
                    return plan.with_largest_header(area, enclosing, appearance);
                }
                plan
            }
        }
    }

    /// The largest tiles that show the whole board. If none do, the board scrolls.
    fn for_board(area: Rect, board: Size, appearance: &Appearance) -> Self {
        candidate_plans(board, appearance)
            .find(|plan| plan.fits(area, board))
            .unwrap_or_else(|| Self::for_scrolling(area, board))
    }

    /// The header grows into spare lines, and never at the cost of smaller tiles.
    fn with_largest_header(self, area: Rect, board: Size, appearance: &Appearance) -> Self {
        let grid_width = u16::from(board.cols()) * self.tile.width;
        let is_wide = self.tile.has_gap() && grid_width >= NARROWEST_FOR_LARGE_HEADER;
        let mut heights = Vec::new();
        if is_wide && !appearance.glyphs.is_ascii() {
            heights.push(LargeNumber::height(appearance));
        }
        if appearance.has_pictures() && self.tile.has_gap() {
            heights.push(LOW_PICTURE_HEADER);
        }

        let mut trims = vec![self.trim];
        if self.trim.panel == PanelPlace::Line && area.height >= TALL_ENOUGH_TO_TRIM {
            trims.extend([Trim::LOW_LINE, Trim::NO_RULER]);
        }

        for header_lines in heights {
            for &trim in &trims {
                let larger = Self {
                    trim,
                    header_lines,
                    ..self
                };
                if larger.fits(area, board) {
                    return larger;
                }
            }
        }
        self
    }

    /// Takes small tiles if that makes room for the side panel.
    fn for_exercise(area: Rect, board: Size, appearance: &Appearance) -> Self {
        let plan = Self::for_board(area, board, appearance);
        if plan.trim.panel == PanelPlace::Side {
            return plan;
        }
        let with_side_panel = Self {
            tile: TileSize::of_one_line(appearance),
            trim: Trim::SIDE,
            header_lines: 1,
            ..plan
        };
        if with_side_panel.fits(area, board) {
            with_side_panel
        } else {
            plan
        }
    }

    /// The fullest trim that leaves enough of the board in view.
    fn for_scrolling(area: Rect, board: Size) -> Self {
        let barest = Self {
            tile: TileSize::SMALLEST,
            trim: Trim::BARE_WITH_RULER,
            header_lines: 1,
            ruler_columns: row_ruler_width(board),
            border: 1,
        };
        [Trim::SIDE, Trim::LINE, Trim::LOW_LINE]
            .into_iter()
            .map(|trim| Self { trim, ..barest })
            .find(|plan| plan.shows_enough(area, board))
            .unwrap_or(barest)
    }

    fn fits(self, area: Rect, board: Size) -> bool {
        self.shown(area, board) == Some(board)
    }

    fn shows_enough(self, area: Rect, board: Size) -> bool {
        let Some(shown) = self.shown(area, board) else {
            return false;
        };
        if self.trim.panel == PanelPlace::Side {
            return shown.cols() >= board.cols().min(FEWEST_COLUMNS_BESIDE_PANEL);
        }
        let fewest_rows = ROWS_PER_MESSAGE_LINE * self.trim.message_lines as u8;
        shown.rows() >= board.rows().min(fewest_rows)
    }

    /// The columns to the left of the grid: those of the row ruler, or of the border.
    pub fn columns_before(self) -> u16 {
        self.ruler_columns.max(self.border)
    }

    /// The lines above the grid: those of the header, the column ruler and the border.
    pub fn lines_above(self) -> u16 {
        self.header_lines + self.trim.ruler_lines + self.border
    }

    /// The lines under the board: those of the panel, the message and the keys.
    pub fn lines_below(self) -> u16 {
        self.panel_lines() + self.trim.message_lines + self.trim.key_lines
    }

    /// The lines that the panel takes under the board.
    pub fn panel_lines(self) -> u16 {
        u16::from(self.trim.panel == PanelPlace::Line)
    }

    /// The rows and columns in view, if there is room for any.
    pub fn shown(self, area: Rect, board: Size) -> Option<Size> {
        let height = area.height.checked_sub(self.lines_below())?;
        let width = self.width_left_by_panel(area.width, height)?;
        let grid_width = width.checked_sub(self.columns_before() + self.border)?;
        let grid_height = height.checked_sub(self.lines_above() + self.border)?;

        let rows = grid_height / self.tile.height;
        let cols = grid_width / self.tile.width;
        Size::new(
            rows.min(board.rows().into()) as u8,
            cols.min(board.cols().into()) as u8,
        )
    }

    /// The columns that remain for the board, or `None` if the panel itself has no room.
    fn width_left_by_panel(self, width: u16, height: u16) -> Option<u16> {
        match self.trim.panel {
            PanelPlace::Side => {
                let has_room = height >= SIDE_HEIGHT && width >= SIDE_WIDTH + MIN_WIDTH;
                has_room.then(|| width - SIDE_WIDTH)
            }
            PanelPlace::Header => (width >= HEADER_PANEL_WIDTH).then_some(width),
            PanelPlace::Line => Some(width),
        }
    }
}

/// Every plan that might show the whole board, the best first.
fn candidate_plans(board: Size, appearance: &Appearance) -> impl Iterator<Item = Plan> {
    TileSize::all(appearance)
        .iter()
        .flat_map(move |&tile| plans_with_tile(tile, board, appearance))
}

/// The border is given up first, then the row ruler, and then the trim gets barer.
fn plans_with_tile(tile: TileSize, board: Size, appearance: &Appearance) -> Vec<Plan> {
    // Without colour, only a border shows where the board ends.
    let borders: &[u16] = if appearance.palette.is_monochrome() {
        &[1, 0]
    } else {
        &[0]
    };
    let ruler = row_ruler_width(board);

    let mut plans = Vec::new();
    for &trim in Trim::choices(tile) {
        let may_drop_ruler = tile == TileSize::SMALLEST && trim.panel != PanelPlace::Side;
        let rulers: &[u16] = if may_drop_ruler {
            &[ruler, 0]
        } else {
            &[ruler]
        };
        for &ruler_columns in rulers {
            for &border in borders {
                plans.push(Plan {
                    tile,
                    trim,
                    header_lines: 1,
                    ruler_columns,
                    border,
                });
            }
        }
    }
    plans
}

/// The row ruler has room for at least two digits, and a space.
fn row_ruler_width(board: Size) -> u16 {
    let digits = board.rows().ilog10() as u16 + 1;
    digits.max(2) + 1
}
