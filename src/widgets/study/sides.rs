//! The four sides of a position. A wall is a solid line, and a cut is a line of unknown cells.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, Borders, Widget};

use crate::config::{Direction, Role};
use crate::engine::{Face, Pos};
use crate::i18n::Highlight;
use crate::study::editor::Caret;
use crate::study::{Cuts, Side};
use crate::widgets::appearance::Appearance;
use crate::widgets::board::{BoardLayout, Tile};
use crate::widgets::target::Target;
use crate::widgets::text::{erase, put};

/// Two columns look as thick as one line.
pub const SIDE_COLUMNS: u16 = 2;

/// A cell beyond a cut that a proof speaks of.
#[derive(Clone, Copy)]
pub struct LitBeyond {
    /// These count from 1, so the lines beyond the top and the left are number 0.
    pub row: u16,
    pub col: u16,
    pub highlight: Highlight,
}

/// A stretch of the screen's lines, or of its columns.
struct Stretch {
    start: u16,
    length: u16,
}

/// The rows or the columns of the grid, with the side at each end.
struct Axis {
    start: u16,
    tile: u16,
    side: u16,
    first: u8,
    shown: u8,
    total: u8,
}

impl Axis {
    /// Where a row or a column lies, if it is in view. The `gap` after a tile is left out.
    fn stretch(&self, number: u16, gap: u16) -> Option<Stretch> {
        let place = number.checked_sub(self.first.into())?;
        let past_last = u16::from(self.shown) + 1;
        let is_side = number == 0 || number > self.total.into();
        if place > past_last || (!is_side && (place == 0 || place == past_last)) {
            return None;
        }
        let start = match place {
            0 => self.start - self.side,
            _ => self.start + (place - 1) * self.tile,
        };
        let length = if is_side { self.side } else { self.tile - gap };
        Some(Stretch { start, length })
    }
}

#[derive(Clone, Copy)]
pub struct Sides<'a> {
    pub appearance: &'a Appearance,
    pub layout: &'a BoardLayout,
    pub cuts: Cuts,
    pub caret: Caret,
    pub lit: &'a [LitBeyond],
}

impl Sides<'_> {
    pub fn hit_test(self, at: Position) -> Option<Target> {
        let mut shown = self.shown();
        let side = shown.find(|&side| self.strip(side).contains(at))?;
        Some(Target::Side(side))
    }

    /// Where the caret's glyph is on screen.
    pub fn caret_place(self) -> Position {
        match self.caret_sliver() {
            Some(sliver) => glyph_place(sliver),
            None => self
                .layout
                .tile
                .glyph_at(self.layout.corner(self.caret.cell)),
        }
    }

    /// The sides that are not scrolled out of view.
    fn shown(self) -> impl Iterator<Item = Side> {
        let sides = Side::ALL.into_iter();
        sides.filter(move |&side| !self.layout.hides_cells_beyond(direction_of(side)))
    }

    fn strip(self, side: Side) -> Rect {
        let grid = self.layout.grid;
        match side {
            Side::Top => Rect::new(grid.x, grid.y - 1, grid.width, 1),
            Side::Bottom => Rect::new(grid.x, grid.bottom(), grid.width, 1),
            Side::Left => Rect::new(grid.x - SIDE_COLUMNS, grid.y, SIDE_COLUMNS, grid.height),
            Side::Right => Rect::new(grid.right(), grid.y, SIDE_COLUMNS, grid.height),
        }
    }

    /// The part of a cell beyond a side that shows, if it is in view.
    fn sliver(self, row: u16, col: u16) -> Option<Rect> {
        let layout = self.layout;
        let rows = Axis {
            start: layout.grid.y,
            tile: layout.tile.height,
            side: 1,
            first: layout.first.row,
            shown: layout.shown.rows(),
            total: layout.board.rows(),
        };
        let cols = Axis {
            start: layout.grid.x,
            tile: layout.tile.width,
            side: SIDE_COLUMNS,
            first: layout.first.col,
            shown: layout.shown.cols(),
            total: layout.board.cols(),
        };
        let gap = u16::from(layout.tile.has_gap());
        let lines = rows.stretch(row, gap)?;
        let columns = cols.stretch(col, gap)?;
        Some(Rect::new(
            columns.start,
            lines.start,
            columns.length,
            lines.length,
        ))
    }

    fn sliver_beside(self, cell: Pos, side: Side) -> Option<Rect> {
        let [row, col] = cell.numbered();
        match side {
            Side::Top => self.sliver(0, col),
            Side::Bottom => self.sliver(u16::from(self.layout.board.rows()) + 1, col),
            Side::Left => self.sliver(row, 0),
            Side::Right => self.sliver(row, u16::from(self.layout.board.cols()) + 1),
        }
    }

    /// On a side, the caret is a sliver of the cell that typing would add.
    fn caret_sliver(self) -> Option<Rect> {
        self.sliver_beside(self.caret.cell, self.caret.beyond?)
    }

    fn draw_walls(self, buf: &mut Buffer) {
        let mut borders = Borders::NONE;
        for side in self.shown() {
            if !self.cuts.has(side) {
                borders |= border_of(side);
            }
        }
        let mut area = self.layout.grid;
        for side in Side::ALL {
            if borders.contains(border_of(side)) {
                area = area.union(self.layout.edge(direction_of(side)));
            }
        }
        Block::new()
            .borders(borders)
            .border_set(self.appearance.glyphs.border)
            .border_style(self.appearance.ink(Role::Text))
            .render(area, buf);
    }

    fn draw_cut(self, side: Side, buf: &mut Buffer) {
        let style = self.appearance.on(Role::Dim, Role::Frame);
        let covered = self.appearance.glyphs.face(Face::Covered);
        let first = self.layout.first;
        let last = self.layout.last();
        let cells: Vec<Pos> = match side {
            Side::Top | Side::Bottom => {
                let cols = first.col..=last.col;
                cols.map(|col| Pos { col, ..first }).collect()
            }
            Side::Left | Side::Right => {
                let rows = first.row..=last.row;
                rows.map(|row| Pos { row, ..first }).collect()
            }
        };
        for cell in cells {
            draw_sliver(self.sliver_beside(cell, side), covered, style, buf);
        }
    }

    fn draw_lit(self, lit: LitBeyond, buf: &mut Buffer) {
        let tile = Tile::highlighted(lit.highlight, Face::Covered, self.appearance);
        let glyph = tile.symbol.glyph(self.appearance.glyphs);
        let sliver = self.sliver(lit.row, lit.col);
        draw_sliver(sliver, glyph, tile.style, buf);
        if let Some(area) = sliver
            && let Some(badge) = tile.badge
        {
            let mut place = glyph_place(area);
            place.x += 1;
            put(badge.glyph(), tile.style, place, buf);
        }
    }
}

fn draw_sliver(sliver: Option<Rect>, glyph: &str, style: Style, buf: &mut Buffer) {
    if let Some(area) = sliver {
        erase(area, style, buf);
        put(glyph, style, glyph_place(area), buf);
    }
}

fn glyph_place(sliver: Rect) -> Position {
    Position::new(
        sliver.x + (sliver.width - 1) / 2,
        sliver.y + sliver.height / 2,
    )
}

impl Widget for Sides<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        self.draw_walls(buf);
        for side in self.shown() {
            if self.cuts.has(side) {
                self.draw_cut(side, buf);
            }
        }
        for &lit in self.lit {
            self.draw_lit(lit, buf);
        }
        draw_sliver(self.caret_sliver(), "_", self.appearance.selection(), buf);
    }
}

fn direction_of(side: Side) -> Direction {
    match side {
        Side::Top => Direction::Up,
        Side::Bottom => Direction::Down,
        Side::Left => Direction::Left,
        Side::Right => Direction::Right,
    }
}

fn border_of(side: Side) -> Borders {
    match side {
        Side::Top => Borders::TOP,
        Side::Bottom => Borders::BOTTOM,
        Side::Left => Borders::LEFT,
        Side::Right => Borders::RIGHT,
    }
}
