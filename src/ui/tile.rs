//! Draws one cell, at any size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::pen::{Pen, put};
use crate::app::layout::Tile;
use crate::config::Role;
use crate::engine::{Face, Pos};

/// How a cell looks.
#[derive(Clone, Copy)]
pub struct Paint {
    pub glyph: &'static str,
    pub style: Style,
    pub is_cursor: bool,
}

impl Paint {
    pub fn of(face: Face, pos: Pos, pen: Pen) -> Self {
        let checked = |even, odd| if (pos.row ^ pos.col) & 1 == 0 { even } else { odd };
        let (covered, open) =
            (checked(Role::Covered, Role::CoveredAlt), checked(Role::Open, Role::OpenAlt));
        let style = match face {
            Face::Covered => pen.on(Role::CoveredGlyph, covered),
            Face::Flag => pen.strong(Role::Flag, Role::FlagTile),
            Face::Doubt => pen.strong(Role::Doubt, covered),
            Face::Open(number) => pen.strong(Role::digit(number), open),
            Face::Mine => pen.on(Role::Mine, Role::MineTile),
            Face::HitMine => pen.patch(Role::HitText, Role::Hit),
            Face::WrongFlag => pen.strong(Role::Bad, open),
        };
        Self { glyph: pen.glyphs.face(face), style, is_cursor: false }
    }

    pub fn under_cursor(self, pen: Pen) -> Self {
        Self { style: pen.selection(), is_cursor: true, ..self }
    }

    pub fn draw(self, tile: Tile, corner: Position, pen: Pen, buf: &mut Buffer) {
        // Large tiles stand apart, with the frame showing between them.
        let has_grout = tile.height > 1 && pen.glyphs.has_blocks && !pen.palette.is_monochrome();
        let face = Rect::new(corner.x, corner.y, tile.width - u16::from(has_grout), tile.height);
        buf.set_style(face, self.style);
        if has_grout {
            for at in face.rows().next_back().into_iter().flat_map(Rect::positions) {
                put("▄", pen.ink(Role::Frame), at, buf);
            }
        }
        let at = tile.glyph_at(corner);
        put(self.glyph, Style::new(), at, buf);
        let beside = |offset| Position { x: at.x.wrapping_add_signed(offset), ..at };
        let by_colour_alone = self.style == pen.selection() && !pen.palette.is_monochrome();
        if self.is_cursor && tile.width > 2 {
            put("[", Style::new(), beside(-1), buf);
            put("]", Style::new(), beside(1), buf);
        } else if self.is_cursor && !by_colour_alone {
            put("<", Style::new(), beside(1), buf);
        }
    }
}
