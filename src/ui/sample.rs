//! A row of every kind of cell, to preview a theme.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::pen::Pen;
use super::tile::Paint;
use crate::app::layout::Tile;
use crate::engine::Face::{Covered, Doubt, Flag, HitMine, Mine, Open, WrongFlag};
use crate::engine::Pos;

pub struct ThemeSample<'a>(pub Pen<'a>);

impl Widget for ThemeSample<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(pen) = self;
        let marks = [Covered, Covered, Covered, Flag, Doubt];
        let faces: Vec<_> =
            marks.into_iter().chain((0..=8).map(Open)).chain([Mine, HitMine, WrongFlag]).collect();
        let tile = if area.width >= 3 * faces.len() as u16 { Tile::SMALL } else { Tile::SMALLEST };
        let left = area.x + area.width.saturating_sub(tile.width * faces.len() as u16) / 2;
        for (face, col) in faces.into_iter().zip(0..) {
            let paint = Paint::of(face, Pos::new(0, col), pen);
            let paint = if col == 0 { paint.under_cursor(pen) } else { paint };
            paint.draw(tile, Position::new(left + tile.width * u16::from(col), area.y), pen, buf);
        }
    }
}
