//! Draws a tile as a picture, where the terminal shows pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use super::symbol::{Badge, SetMark, Symbol};
use super::tile::{Relief, Tile};
use super::tile_size::TileSize;
use crate::config::{Palette, Role, shades};
use crate::engine::Face;
use crate::widgets::appearance::Appearance;
use crate::widgets::pictures::{Body, Emblem, KeyPicture, Paint, Picture, Subject};

impl Tile {
    /// Draws the tile as a picture if the terminal shows them, and otherwise in text.
    pub fn draw(self, size: TileSize, corner: Position, appearance: &Appearance, buf: &mut Buffer) {
        let Some(gallery) = &appearance.gallery else {
            self.draw_text(size, corner, appearance, buf);
            return;
        };
        let tile = self.hollowed(&appearance.palette);
        let picture = Picture {
            subject: Subject::Key(tile.key_picture(&appearance.palette)),
            size: Size::new(size.width, size.height),
            background: appearance.palette[Role::Background],
        };
        gallery.show(picture, corner, buf);
    }

    fn key_picture(self, palette: &Palette) -> KeyPicture {
        let ink = self.style.fg.unwrap_or(palette[Role::Text]);
        let mut key = KeyPicture {
            body: body(self.relief),
            emblem: emblem(self.symbol, ink),
            badge: self.badge.map(Badge::glyph),
            face: self.style.bg.unwrap_or(palette[Role::Open]),
            ink,
            ground: palette[Role::Open],
            ring: self.cursor.map(|_| palette[Role::Cursor]),
        };
        if self.symbol == Symbol::Face(Face::Flag) {
            colour_flag(&mut key, palette);
        }
        key
    }
}

fn body(relief: Relief) -> Body {
    match relief {
        Relief::Raised => Body::Key,
        Relief::Pressed => Body::PressedKey,
        Relief::Flat => Body::Plate,
        Relief::Ringed => Body::RingedPlate,
    }
}

fn emblem(symbol: Symbol, ink: Color) -> Option<Emblem> {
    let emblem = match symbol {
        Symbol::Face(Face::Covered | Face::Open(0)) => return None,
        Symbol::Face(Face::Open(number)) => Emblem::Number(number),
        Symbol::Face(Face::Flag) => Emblem::Flag { cloth: ink },
        Symbol::Face(Face::Doubt) => Emblem::Question,
        Symbol::Face(Face::Mine) => Emblem::Mine,
        Symbol::Face(Face::HitMine) => Emblem::Explosion,
        Symbol::Face(Face::WrongFlag) => Emblem::CrossedFlag,
        Symbol::Safe => Emblem::Tick,
        Symbol::SureMine => Emblem::MineSign,
        Symbol::Risk(percent) => Emblem::Percent(percent),
        Symbol::Better => Emblem::Target,
        Symbol::Member(SetMark::Wave) => Emblem::Wave,
        Symbol::Member(SetMark::Bars) => Emblem::Bars,
        Symbol::Member(SetMark::Peak) => Emblem::Peak,
        Symbol::Member(SetMark::Dots) => Emblem::Dots,
    };
    Some(emblem)
}

/// A flag on a cell that a hint proves keeps that cell's colours. Others get a bright cloth.
fn colour_flag(key: &mut KeyPicture, palette: &Palette) {
    if key.face == palette[Role::FlagTile] {
        // A flag in text is so small that it needs a tile of its own colour. A drawn one does not.
        key.face = palette[Role::Covered];
        let cloth = cloth_colour(palette);
        key.emblem = Some(Emblem::Flag { cloth });
    } else if key.face == palette[Role::Won] {
        let cloth = palette[Role::Cursor];
        key.emblem = Some(Emblem::Flag { cloth });
    }
}

/// The theme's colour of danger, which on a dark key is brightened by its colour of bad news.
fn cloth_colour(palette: &Palette) -> Color {
    let danger = palette[Role::Hit];
    if !Paint::of(palette[Role::Covered]).is_dark() {
        return danger;
    }
    shades::mix(danger, palette[Role::Bad], 0.7).unwrap_or(danger)
}
