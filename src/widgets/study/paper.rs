//! Faint dots where a new position has room to grow. A click on one makes it that large.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::layout::StudyLayout;
use crate::config::Role;
use crate::engine::{Pos, Size};
use crate::widgets::appearance::Appearance;
use crate::widgets::target::Target;
use crate::widgets::text::put;

#[derive(Clone, Copy)]
pub struct Paper<'a> {
    pub appearance: &'a Appearance,
    pub layout: &'a StudyLayout,
}

impl Paper<'_> {
    pub fn hit_test(self, at: Position) -> Option<Target> {
        let board = &self.layout.board;
        let is_hit = |&pos: &Pos| board.tile.area_at(board.corner(pos)).contains(at);
        let corner = self.dots().find(is_hit)?;
        Some(Target::Size(Size::new(corner.row + 1, corner.col + 1)?))
    }

    /// The places that neither the grid nor its sides take. A position that scrolls has none.
    fn dots(self) -> impl Iterator<Item = Pos> {
        let board = self.layout.board;
        self.layout.room.positions().filter(move |&pos| {
            board.shown == board.board
                && !board.block.contains(board.tile.glyph_at(board.corner(pos)))
        })
    }
}

impl Widget for Paper<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let board = &self.layout.board;
        let style = self.appearance.ink(Role::Ruler).dim();
        // A full stop would look like a covered cell.
        let dot = if self.appearance.glyphs.has_blocks {
            "·"
        } else {
            "'"
        };
        for pos in self.dots() {
            put(dot, style, board.tile.glyph_at(board.corner(pos)), buf);
        }
    }
}
