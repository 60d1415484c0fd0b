//! Where the toolbar, the grid with its sides, and the text go.
//!
//! A small position is given the room of a larger one, and starts at its top left. So nothing moves
//! or shrinks while a crop is typed.

use ratatui::layout::{self, Margin, Rect};

use super::sides::SIDE_COLUMNS;
use super::toolbar::Toolbar;
use crate::engine::{Pos, Size};
use crate::widgets::appearance::Appearance;
use crate::widgets::board::{BoardLayout, PanelArea, TileSize};
use crate::widgets::window::{last_line, middle};

const ROOMY_ROWS: u8 = 8;
const ROOMY_COLUMNS: u8 = 9;
/// The lines of the top side and of the bottom one.
const SIDE_LINES: u16 = 2;
/// The column of text beside the grid, and the gap before it.
const NARROWEST_TEXT: u16 = 27;
const WIDEST_TEXT: u16 = 44;
const TEXT_GAP: u16 = 2;
/// Beside the grid, the text needs this many lines.
const LOWEST_COLUMN: u16 = 14;
const WIDEST_LINES: u16 = 78;
/// Under the grid, the text is given this many lines before the tiles grow.
const USUAL_TEXT_LINES: u16 = 5;
/// A window lower than this has no column ruler, and two lines of text.
const LOW_WINDOW: u16 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextPlace {
    Beside,
    Under,
}

#[derive(Clone, Copy, Debug)]
pub struct StudyLayout {
    /// Its header is the toolbar, and its message the text.
    pub board: BoardLayout,
    pub text_place: TextPlace,
    /// The rows and columns that the grid can grow to before anything moves.
    pub room: Size,
}

/// The window between the toolbar and the key bar, and what the rulers take of it.
#[derive(Clone, Copy)]
struct Desk {
    area: Rect,
    ruler_lines: u16,
    /// The columns of the row ruler, with the space after it.
    ruler_columns: u16,
    fewest_text_lines: u16,
}

#[derive(Clone, Copy)]
struct Seating {
    tile: TileSize,
    text_place: TextPlace,
    /// The rows and columns that room is kept for.
    room: Size,
}

impl Desk {
    fn new(window: Rect, toolbar: Rect, size: Size) -> Self {
        let is_low = window.height < LOW_WINDOW;
        let digits = size.rows().ilog10() as u16 + 1;
        Self {
            area: Rect {
                y: toolbar.bottom(),
                height: window.height - toolbar.height - 1,
                ..window
            },
            ruler_lines: u16::from(!is_low),
            ruler_columns: digits.max(2) + 1,
            fewest_text_lines: if is_low { 2 } else { 3 },
        }
    }

    /// The room that a grid takes with its sides and rulers.
    fn block(self, cells: Size, tile: TileSize) -> layout::Size {
        layout::Size {
            width: self.ruler_columns + 2 * SIDE_COLUMNS + u16::from(cells.cols()) * tile.width,
            height: self.ruler_lines + SIDE_LINES + u16::from(cells.rows()) * tile.height,
        }
    }

    fn fits(self, seating: Seating) -> bool {
        let mut needed = self.block(seating.room, seating.tile);
        match seating.text_place {
            TextPlace::Beside => {
                needed.width += TEXT_GAP + NARROWEST_TEXT + 1;
                needed.height = needed.height.max(LOWEST_COLUMN);
            }
            TextPlace::Under => needed.height += USUAL_TEXT_LINES,
        }
        needed.width <= self.area.width && needed.height <= self.area.height
    }

    /// The largest tiles that show the whole position.
    fn best_seating(self, size: Size, appearance: &Appearance) -> Seating {
        let rows = size.rows().max(ROOMY_ROWS);
        let cols = size.cols().max(ROOMY_COLUMNS);
        let room = Size::new(rows, cols).unwrap_or(size);
        for &tile in TileSize::all(appearance) {
            for text_place in [TextPlace::Beside, TextPlace::Under] {
                let seating = Seating {
                    tile,
                    text_place,
                    room,
                };
                if self.fits(seating) {
                    return seating;
                }
            }
        }
        self.tight_seating(room)
    }

    /// As many of the smallest tiles as fit over the least text.
    fn tight_seating(self, wanted: Size) -> Seating {
        let tile = TileSize::SMALLEST;
        let lines = self.area.height - self.ruler_lines - SIDE_LINES - self.fewest_text_lines;
        let columns = self.area.width - self.ruler_columns - 2 * SIDE_COLUMNS;
        let rows = lines.min(wanted.rows().into());
        let cols = (columns / tile.width).min(wanted.cols().into());
        Seating {
            tile,
            text_place: TextPlace::Under,
            room: Size::new(rows as u8, cols as u8).unwrap_or(wanted),
        }
    }

    /// The block, and then the text.
    fn areas(self, seating: Seating) -> [Rect; 2] {
        let block = self.block(seating.room, seating.tile);
        match seating.text_place {
            TextPlace::Beside => self.side_by_side(block),
            TextPlace::Under => self.stacked(block),
        }
    }

    fn side_by_side(self, block: layout::Size) -> [Rect; 2] {
        let text_width = (self.area.width - block.width - TEXT_GAP - 1).min(WIDEST_TEXT);
        let both = middle(self.area, block.width + TEXT_GAP + text_width);
        let top = both.y + (both.height - block.height.max(LOWEST_COLUMN)).min(1);
        let text_top = top + self.ruler_lines;
        let text_left = both.right() - text_width;
        [
            Rect::new(both.x, top, block.width, block.height),
            Rect::new(text_left, text_top, text_width, both.bottom() - text_top),
        ]
    }

    fn stacked(self, block: layout::Size) -> [Rect; 2] {
        let block = Rect {
            height: block.height,
            ..middle(self.area, block.width)
        };
        let under = Rect {
            y: block.bottom(),
            height: self.area.height - block.height,
            ..self.area
        };
        [block, middle(under, WIDEST_LINES)]
    }
}

impl StudyLayout {
    /// The window must be usable. `scroll` is the top left cell in view, if not all of them fit.
    pub fn new(window: Rect, size: Size, scroll: Pos, appearance: &Appearance) -> Self {
        let toolbar = Rect {
            height: Toolbar::lines(window.width),
            ..window
        };
        let desk = Desk::new(window, toolbar, size);
        let seating = desk.best_seating(size, appearance);
        let [block, text] = desk.areas(seating);

        let rows = size.rows().min(seating.room.rows());
        let cols = size.cols().min(seating.room.cols());
        let grid = Rect {
            x: block.x + desk.ruler_columns + SIDE_COLUMNS,
            y: block.y + desk.ruler_lines + 1,
            width: u16::from(cols) * seating.tile.width,
            height: u16::from(rows) * seating.tile.height,
        };
        let column_ruler = Rect::new(grid.x, block.y, grid.width, 1);
        let first_row = scroll.row.min(size.rows() - rows);
        let first_col = scroll.col.min(size.cols() - cols);
        let board = BoardLayout {
            header: toolbar,
            smiley: Rect::ZERO,
            block: grid.outer(Margin::new(SIDE_COLUMNS, 1)),
            border: None,
            column_ruler: (desk.ruler_lines > 0).then_some(column_ruler),
            row_ruler: Some(Rect::new(
                block.x,
                grid.y,
                desk.ruler_columns - 1,
                grid.height,
            )),
            grid,
            tile: seating.tile,
            first: Pos::new(first_row, first_col),
            shown: Size::new(rows, cols).unwrap_or(size),
            board: size,
            panel: PanelArea::Line(Rect::ZERO),
            message: text,
            key_bar: Some(last_line(window)),
        };
        Self {
            board,
            text_place: seating.text_place,
            room: seating.room,
        }
    }
}
