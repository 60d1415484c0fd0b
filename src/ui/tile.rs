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
    /// Drawn to the left and right of the glyph, where there is room.
    pub brackets: Option<[&'static str; 2]>,
}

impl Paint {
    pub fn of(face: Face, pos: Pos, pen: Pen) -> Self {
        let checked = |even, odd| if (pos.row ^ pos.col) & 1 == 0 { even } else { odd };
        let (covered, open) =
            (checked(Role::Covered, Role::CoveredAlt), checked(Role::Open, Role::OpenAlt));
        let style = match face {
            Face::Covered => pen.on(Role::CoveredGlyph, covered),
            Face::Flag => pen.on(Role::Flag, Role::FlagTile).bold(),
            Face::Doubt => pen.on(Role::Doubt, covered).bold(),
            Face::Open(number) => pen.on(Role::digit(number), open).bold(),
            Face::Mine => pen.on(Role::Mine, Role::MineTile).bold(),
            Face::HitMine => pen.patch(Role::HitText, Role::Hit),
            Face::WrongFlag => pen.on(Role::Bad, open).bold(),
        };
        Self { glyph: pen.glyphs.face(face), style, brackets: None }
    }

    pub fn under_cursor(self, pen: Pen) -> Self {
        Self { style: pen.selection(), brackets: Some(["[", "]"]), ..self }
    }

    pub fn draw(self, tile: Tile, corner: Position, pen: Pen, buf: &mut Buffer) {
        // Large tiles stand apart, with the frame showing between them.
        let has_grout = tile.height > 1 && !pen.palette.is_monochrome();
        let face =
            Rect::new(corner.x, corner.y, tile.width - u16::from(tile.height > 1), tile.height);
        buf.set_style(face, self.style);
        if has_grout {
            let grout = pen.palette[Role::Frame];
            buf.set_style(Rect { x: face.right(), width: 1, ..face }, Style::new().bg(grout));
            if pen.glyphs.has_blocks {
                for at in face.rows().next_back().into_iter().flat_map(Rect::positions) {
                    put("▄", Style::new().fg(grout), at, buf);
                }
            }
        }
        let at = tile.glyph_at(corner);
        put(self.glyph, Style::new(), at, buf);
        match self.brackets {
            Some([open, close]) if tile.width > 2 => {
                put(open, Style::new(), Position { x: at.x - 1, ..at }, buf);
                put(close, Style::new(), Position { x: at.x + 1, ..at }, buf);
            }
            Some([_, close]) if pen.palette.is_monochrome() => {
                put(close, Style::new(), Position { x: at.x + 1, ..at }, buf)
            }
            _ => {}
        }
    }
}
