//! The title: a real board, whose mines spell the name and whose numbers are true.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::board::{Tile, TileSize};
use super::menu::{PictureRoom, Place};
use super::text::centre;
use crate::config::Role;
use crate::engine::{Face, Pos, Size};

/// Each letter's cells hold the number whose colour it takes.
const LETTERS: [&[u8; 28]; 7] = [
    b"                            ",
    b" 1   1 222 3   3 4444  5555 ",
    b" 11 11  2  33  3 4    5     ",
    b" 1 1 1  2  3 3 3 444   555  ",
    b" 1   1  2  3  33 4        5 ",
    b" 1   1 222 3   3 4444 5555  ",
    b"                            ",
];
const SIZE: Size = Size::new(7, 28).expect("checked while compiling");

pub struct Logo<'a>(pub &'a Appearance);

impl Logo<'_> {
    /// The logo shows only where all the menu's rows fit under it.
    pub fn room(rows: u16) -> PictureRoom {
        PictureRoom {
            place: Place::AboveBox,
            width: 56,
            height: 10,
            least_width: 56,
            least_rows: rows,
        }
    }
}

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(appearance) = self;
        let letter =
            |pos: Pos| LETTERS[usize::from(pos.row)][usize::from(pos.col)].checked_sub(b'0');
        for pos in SIZE.positions() {
            let number = SIZE.neighbours(pos).filter_map(letter).count() as u8;
            let open = Tile::of(Face::Open(number), pos, appearance);
            let corner =
                Position::new(area.x + 2 * u16::from(pos.col), area.y + u16::from(pos.row));
            match letter(pos).map(Role::digit) {
                Some(color) => buf.set_string(
                    corner.x,
                    corner.y,
                    appearance.glyphs.solid.repeat(2),
                    appearance.on(color, color),
                ),
                // Without colour, the numbers would make the letters hard to read.
                None if appearance.palette.is_monochrome() => {}
                None => Tile {
                    style: open.style.patch(appearance.ink(Role::Faint)).not_bold(),
                    ..open
                }
                .draw(TileSize::SMALLEST, corner, appearance, buf),
            }
        }
        let below = Rect {
            y: area.y + u16::from(SIZE.rows()) + 1,
            height: 1,
            ..area
        };
        centre(
            appearance.words.tagline(),
            appearance.ink(Role::Dim),
            below,
            buf,
        );
    }
}
