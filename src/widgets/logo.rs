//! The title: a real board, whose mines spell the name and whose numbers are true.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::board::{Shade, Tile, TileSize};
use super::menu::{PicturePlace, PictureRoom};
use super::text::centre;
use super::window::nth_line;
use crate::config::Role;
use crate::engine::{Face, Pos, Size};

/// A digit marks a mine, which is drawn in the colour of that number.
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
const TILE: TileSize = TileSize::SMALLEST;
const WIDTH: u16 = LETTERS[0].len() as u16 * TILE.width;

pub struct Logo<'a>(pub &'a Appearance);

impl Logo<'_> {
    /// The logo shows only where all the menu's rows fit under it.
    pub fn room(rows: u16) -> PictureRoom {
        PictureRoom {
            place: PicturePlace::AboveBox,
            width: WIDTH,
            height: 9,
            least_width: WIDTH,
            least_rows: rows,
        }
    }

    fn draw_mine(&self, colour: Role, corner: Position, buf: &mut Buffer) {
        let Self(appearance) = self;
        if appearance.has_pictures() {
            let mut key = Tile::of(Face::Covered, Shade::Usual, appearance);
            key.style = appearance.on(colour, colour);
            key.draw(TILE, corner, appearance, buf);
            return;
        }
        let block = appearance.glyphs.solid.repeat(TILE.width.into());
        buf.set_string(corner.x, corner.y, block, appearance.on(colour, colour));
    }

    fn draw_number(&self, pos: Pos, corner: Position, buf: &mut Buffer) {
        let Self(appearance) = self;
        let mines = SIZE.neighbours(pos).filter_map(mine_colour).count() as u8;
        let mut tile = Tile::of(Face::Open(mines), Shade::checkered(pos), appearance);
        tile.style = tile.style.patch(appearance.ink(Role::Faint)).not_bold();
        tile.draw(TILE, corner, appearance, buf);
    }
}

/// The colour of the mine in this cell, if it holds one.
fn mine_colour(pos: Pos) -> Option<Role> {
    let byte = LETTERS[usize::from(pos.row)][usize::from(pos.col)];
    byte.checked_sub(b'0').map(Role::digit)
}

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(appearance) = self;
        // Without colour, the numbers would make the letters hard to read.
        let shows_numbers = !appearance.palette.is_monochrome();
        for pos in SIZE.positions() {
            let x = area.x + TILE.width * u16::from(pos.col);
            let corner = Position::new(x, area.y + u16::from(pos.row));
            if let Some(colour) = mine_colour(pos) {
                self.draw_mine(colour, corner, buf);
            } else if shows_numbers {
                self.draw_number(pos, corner, buf);
            }
        }

        let tagline = appearance.words.tagline();
        let below = nth_line(area, u16::from(SIZE.rows()) + 1);
        centre(tagline, appearance.ink(Role::Dim), below, buf);
    }
}
