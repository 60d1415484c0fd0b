//! A row of every kind of cell, to preview a theme.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::board::{CursorLook, Shade, Tile, TileSize};
use super::menu::{PicturePlace, PictureRoom};
use crate::engine::{Face, Pos};

/// The cursor is on the first cell. The next two show both shades of a covered cell.
const FACES: [Face; 17] = [
    Face::Covered,
    Face::Covered,
    Face::Covered,
    Face::Flag,
    Face::Doubt,
    Face::Open(0),
    Face::Open(1),
    Face::Open(2),
    Face::Open(3),
    Face::Open(4),
    Face::Open(5),
    Face::Open(6),
    Face::Open(7),
    Face::Open(8),
    Face::Mine,
    Face::HitMine,
    Face::WrongFlag,
];

pub struct ThemeSample<'a>(pub &'a Appearance);

impl ThemeSample<'_> {
    pub const ROOM: PictureRoom = PictureRoom {
        place: PicturePlace::AboveBox,
        width: 56,
        height: 2,
        least_width: 0,
        least_rows: 7,
    };
}

impl Widget for ThemeSample<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(appearance) = self;
        let count = FACES.len() as u16;
        let size = if area.width >= TileSize::SMALL.width * count {
            TileSize::of_one_line(appearance)
        } else {
            TileSize::SMALLEST
        };
        let left = area.x + area.width.saturating_sub(size.width * count) / 2;

        for (col, face) in (0..).zip(FACES) {
            let mut tile = Tile::of(face, Shade::checkered(Pos::new(0, col)), appearance);
            if col == 0 {
                tile.cursor = Some(CursorLook::Filled);
            }
            let corner = Position::new(left + size.width * u16::from(col), area.y);
            tile.draw(size, corner, appearance, buf);
        }
    }
}
