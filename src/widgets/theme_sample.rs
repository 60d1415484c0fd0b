//! A row of every kind of cell, to preview a theme.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::board::{Tile, TileSize};
use super::menu::{PictureRoom, Place};
use crate::engine::Face::{Covered, Doubt, Flag, HitMine, Mine, Open, WrongFlag};
use crate::engine::Pos;

pub struct ThemeSample<'a>(pub &'a Appearance);

impl ThemeSample<'_> {
    pub const ROOM: PictureRoom = PictureRoom {
        place: Place::AboveBox,
        width: 56,
        height: 2,
        least_width: 0,
        least_rows: 7,
    };
}

impl Widget for ThemeSample<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(appearance) = self;
        let marks = [Covered, Covered, Covered, Flag, Doubt];
        let faces: Vec<_> = marks
            .into_iter()
            .chain((0..=8).map(Open))
            .chain([Mine, HitMine, WrongFlag])
            .collect();
        let size = if area.width >= 3 * faces.len() as u16 {
            TileSize::SMALL
        } else {
            TileSize::SMALLEST
        };
        let left = area.x + area.width.saturating_sub(size.width * faces.len() as u16) / 2;
        for (face, col) in faces.into_iter().zip(0..) {
            let tile = Tile::of(face, Pos::new(0, col), appearance);
            let tile = if col == 0 {
                tile.under_cursor(appearance)
            } else {
                tile
            };
            tile.draw(
                size,
                Position::new(left + size.width * u16::from(col), area.y),
                appearance,
                buf,
            );
        }
    }
}
