//! Draws a tile in characters.
//!
//! A tile of one line is a glyph on a patch of colour. A larger one is a *key*: a face, a lip under
//! the face, and a gap that shows the ground. The lip takes the upper half of the key's last line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::sprite::{self, Sprite};
use super::symbol::{Badge, Symbol};
use super::tile::{CursorLook, Relief, Tile};
use super::tile_size::TileSize;
use crate::config::{Direction, Role, shades};
use crate::engine::Face;
use crate::widgets::appearance::Appearance;
use crate::widgets::text::put;

/// How far a lip's colour lies from its face's, on the way to black.
const LIP_SHADOW: f64 = 0.33;
/// Among the 256 colours a deeper shadow would come out grey.
const INDEXED_LIP_SHADOW: f64 = 0.22;
/// How far the patch of a lit large digit goes towards the digit's colour. It has no ring.
const LIT_PATCH_TINT: f64 = 0.2;

impl Tile {
    /// The tile as part of a line of text.
    pub fn span(self, appearance: &Appearance) -> Span<'static> {
        let glyph = self.symbol.glyph(appearance.glyphs);
        let badge = self.badge.map(Badge::glyph);
        let text = if self.cursor.is_some() {
            format!("[{glyph}{}", badge.unwrap_or("]"))
        } else if self.relief == Relief::Ringed {
            format!("({glyph}{})", badge.unwrap_or_default())
        } else {
            format!(" {glyph}{}", badge.unwrap_or(" "))
        };
        Span::styled(text, self.text_style(appearance))
    }

    pub fn draw_text(
        self,
        size: TileSize,
        corner: Position,
        appearance: &Appearance,
        buf: &mut Buffer,
    ) {
        let tile = if size.has_gap() {
            self.hollowed(&appearance.palette)
        } else {
            self
        };
        let drawing = TextTile {
            tile,
            style: tile.text_style(appearance),
            size,
            corner,
            appearance,
        };
        if size.has_gap() {
            drawing.draw_key(buf);
        } else {
            drawing.draw_line(buf);
        }
    }

    fn text_style(self, appearance: &Appearance) -> Style {
        match self.cursor {
            Some(CursorLook::Filled) => appearance.selection(),
            Some(CursorLook::Outline) | None => self.style,
        }
    }
}

struct TextTile<'a> {
    tile: Tile,
    /// The tile's style, or the cursor's.
    style: Style,
    size: TileSize,
    corner: Position,
    appearance: &'a Appearance,
}

impl TextTile<'_> {
    fn draw_line(&self, buf: &mut Buffer) {
        buf.set_style(self.size.area_at(self.corner), self.fill());
        self.put_beside(self.glyph(), 0, self.style, buf);
        if self.tile.relief == Relief::Ringed {
            self.draw_ring_on_line(buf);
        }
        if self.tile.cursor.is_some() {
            if self.size == TileSize::SMALLEST {
                let arrow = self.appearance.glyphs.arrow(Direction::Left);
                self.put_beside(arrow, 1, self.fill(), buf);
            } else {
                self.draw_brackets(1, buf);
            }
        }
        self.draw_badge(1, buf);
    }

    fn draw_key(&self, buf: &mut Buffer) {
        buf.set_style(
            self.size.area_at(self.corner),
            Style::new().bg(self.ground()),
        );
        if let Some(strokes) = self.large_digit() {
            self.draw_large_digit(strokes, buf);
            return;
        }

        buf.set_style(self.face_area(), self.art_style());
        self.draw_lip(buf);
        if let Some(sprite) = self.sprite() {
            sprite.draw(self.face_area(), self.art_style(), buf);
        } else if let Symbol::Risk(percent) = self.tile.symbol {
            let at = self.size.glyph_at(self.corner);
            let figure = Span::styled(format!("{percent:2}%"), self.style);
            buf.set_span(at.x - 1, at.y, &figure, 3);
        } else {
            self.put_beside(self.glyph(), 0, self.style, buf);
        }
        if self.tile.relief == Relief::Ringed {
            self.draw_ring_on_line(buf);
        }
        self.draw_badge(1, buf);
        if self.tile.cursor.is_some() {
            self.draw_cursor_under_face(buf);
        }
    }

    fn glyph(&self) -> &'static str {
        // A key with a lip shows by its shape that it is covered, and needs no dot.
        if self.tile.symbol == Symbol::Face(Face::Covered) && self.has_lip() {
            return " ";
        }
        self.tile.symbol.glyph(self.appearance.glyphs)
    }

    /// The style of the tile's empty characters, on which an underline would be a stray line.
    fn fill(&self) -> Style {
        let mut fill = self.style;
        fill.add_modifier.remove(Modifier::UNDERLINED);
        fill
    }

    /// A bold font's strokes and blocks may not join.
    fn art_style(&self) -> Style {
        let mut style = self.fill();
        style.add_modifier.remove(Modifier::BOLD);
        style
    }

    fn ground(&self) -> Color {
        self.appearance.palette[Role::Open]
    }

    fn face_area(&self) -> Rect {
        Rect::new(
            self.corner.x,
            self.corner.y,
            self.size.width - 1,
            self.size.height - 1,
        )
    }

    fn lip_line(&self) -> Rect {
        let face = self.face_area();
        Rect {
            y: face.bottom(),
            height: 1,
            ..face
        }
    }

    fn has_lip(&self) -> bool {
        self.size.has_gap()
            && self.appearance.glyphs.has_blocks
            && !self.appearance.palette.is_monochrome()
    }

    fn draw_lip(&self, buf: &mut Buffer) {
        let face = self.style.bg.unwrap_or_default();
        if !self.has_lip() || face == self.ground() {
            return;
        }
        let lip = match (self.tile.relief, face) {
            (Relief::Raised, Color::Indexed(_)) => shades::darker(face, INDEXED_LIP_SHADOW),
            (Relief::Raised, _) => shades::darker(face, LIP_SHADOW),
            (Relief::Pressed | Relief::Flat, _) => face,
            (Relief::Ringed, _) => return,
        };
        // In some terminals the upper half block leaves a gap above it, so the lower one is drawn.
        let style = Style::new().fg(self.ground()).bg(lip);
        for at in self.lip_line().positions() {
            put("▄", style, at, buf);
        }
    }

    /// The cursor shows by its shape too: a line under the face takes the place of the lip.
    fn draw_cursor_under_face(&self, buf: &mut Buffer) {
        let inks = [Role::Cursor, Role::CursorText].map(|role| self.appearance.palette[role]);
        let ink = shades::readable(inks, self.ground());
        let style = Style::new().fg(ink).bg(self.ground());
        for at in self.lip_line().positions() {
            put(self.appearance.glyphs.cursor_mark, style, at, buf);
        }
    }

    /// Strokes and sprites need the largest key, and characters that are surely one column wide.
    fn has_room_for_art(&self) -> bool {
        self.size == TileSize::LARGE_KEY && self.appearance.glyphs.has_blocks
    }

    fn large_digit(&self) -> Option<[&'static str; 3]> {
        // Without colour only a ring can light a number, and a ring needs the small digit.
        if self.tile.relief == Relief::Ringed && self.appearance.palette.is_monochrome() {
            return None;
        }
        match self.tile.symbol {
            Symbol::Face(Face::Open(number @ 1..)) if self.has_room_for_art() => {
                Some(sprite::digit_strokes(number))
            }
            _ => None,
        }
    }

    fn sprite(&self) -> Option<Sprite> {
        if !self.has_room_for_art() || self.tile.badge.is_some() {
            return None;
        }
        Sprite::of(self.tile.symbol)
    }

    /// The digit reaches into the last line, so its patch has no lip.
    fn draw_large_digit(&self, strokes: [&str; 3], buf: &mut Buffer) {
        let patch = self.face_area().union(self.lip_line());
        buf.set_style(patch, self.art_style());
        for (line, strokes) in patch.rows().zip(strokes) {
            buf.set_string(line.x + 1, line.y, strokes, self.art_style());
        }
        if self.tile.cursor.is_some() {
            self.draw_brackets(2, buf);
        }
        self.draw_badge(2, buf);
        if let Some(tint) = self.lit_patch_colour() {
            buf.set_style(patch, Style::new().bg(tint));
        }
    }

    /// A ring would tangle with the strokes of a large digit, so a brighter patch takes its place.
    fn lit_patch_colour(&self) -> Option<Color> {
        if self.tile.relief != Relief::Ringed {
            return None;
        }
        shades::mix(self.style.bg?, self.style.fg?, LIT_PATCH_TINT)
    }

    /// Each side of the ring is drawn where the tile has a column for it.
    fn draw_ring_on_line(&self, buf: &mut Buffer) {
        let has_badge = self.tile.badge.is_some();
        if self.size.has_gap() || (self.size == TileSize::SMALL && !has_badge) {
            self.put_beside("(", -1, self.fill(), buf);
        }
        if !has_badge {
            self.put_beside(")", 1, self.fill(), buf);
        } else if self.size.has_gap() {
            self.put_beside(")", 2, self.fill(), buf);
        }
    }

    fn draw_brackets(&self, distance: i16, buf: &mut Buffer) {
        self.put_beside("[", -distance, self.fill(), buf);
        self.put_beside("]", distance, self.fill(), buf);
    }

    fn draw_badge(&self, distance: i16, buf: &mut Buffer) {
        if let Some(badge) = self.tile.badge {
            self.put_beside(badge.glyph(), distance, self.style, buf);
        }
    }

    /// Puts a character this many columns to the right of the glyph's place.
    fn put_beside(&self, character: &str, distance: i16, style: Style, buf: &mut Buffer) {
        let mut at = self.size.glyph_at(self.corner);
        at.x = at.x.wrapping_add_signed(distance);
        put(character, style, at, buf);
    }
}
