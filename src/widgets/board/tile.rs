//! Draws one cell, at any size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::heat::heat;
use super::tile_size::TileSize;
use crate::config::{Direction, Role};
use crate::engine::{Face, Pos};
use crate::solver::Risk;
use crate::widgets::appearance::Appearance;
use crate::widgets::text::put;

/// How a cell looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub glyph: &'static str,
    pub style: Style,
    pub is_cursor: bool,
    /// A letter or a sign that follows the glyph.
    pub suffix: Option<&'static str>,
    /// A tile with room for it shows this figure in place of the glyph.
    pub percent: Option<u8>,
}

impl Tile {
    pub fn of(face: Face, pos: Pos, appearance: &Appearance) -> Self {
        let checked = |even, odd| {
            if (pos.row ^ pos.col) & 1 == 0 {
                even
            } else {
                odd
            }
        };
        let covered = checked(Role::Covered, Role::CoveredAlt);
        let open = checked(Role::Open, Role::OpenAlt);
        let style = match face {
            Face::HitMine => appearance.patch(Role::HitText, Role::Hit),
            // Without colour, a flag still gets a muted tile, and the other marks are underlined.
            Face::Flag if appearance.palette.is_monochrome() => Style::new().dim().reversed(),
            Face::Covered if appearance.palette.is_monochrome() => Style::new().dim(),
            Face::Open(_) | Face::Mine if appearance.palette.is_monochrome() => Style::new(),
            _ if appearance.palette.is_monochrome() => Style::new().bold().underlined(),
            Face::Covered => appearance.on(Role::CoveredGlyph, covered),
            Face::Flag => appearance.bold_on(Role::Flag, Role::FlagTile),
            Face::Doubt => appearance.bold_on(Role::Doubt, covered),
            Face::Open(number) => appearance.bold_on(Role::digit(number), open),
            Face::Mine => appearance.on(Role::Mine, Role::MineTile),
            Face::WrongFlag => appearance.bold_on(Role::Bad, open),
        };
        Self::plain(appearance.glyphs.face(face), style)
    }

    pub(super) fn plain(glyph: &'static str, style: Style) -> Self {
        Self {
            glyph,
            style,
            is_cursor: false,
            suffix: None,
            percent: None,
        }
    }

    pub fn of_risk(risk: Risk, appearance: &Appearance) -> Self {
        let (glyph, style) = heat(risk, appearance);
        Self {
            percent: (!risk.is_certain()).then(|| risk.percent()),
            ..Self::plain(glyph, style)
        }
    }

    pub fn under_cursor(self, appearance: &Appearance) -> Self {
        Self {
            style: appearance.selection(),
            is_cursor: true,
            ..self
        }
    }

    /// The tile as three columns of a line of text.
    pub fn span(self) -> Span<'static> {
        let (open, close) = if self.is_cursor {
            ("[", "]")
        } else {
            (" ", " ")
        };
        Span::styled(
            [open, self.glyph, self.suffix.unwrap_or(close)].concat(),
            self.style,
        )
    }

    /// Draws the lines that the tile has to itself. The grid draws the seams.
    pub fn draw(self, size: TileSize, corner: Position, appearance: &Appearance, buf: &mut Buffer) {
        let area = Rect::new(corner.x, corner.y, size.width, size.own_lines());
        let mut fill = self.style;
        fill.add_modifier.remove(Modifier::UNDERLINED);
        for at in area.positions() {
            if let Some(cell) = buf.cell_mut(at) {
                cell.set_style(fill);
            }
        }
        let at = size.glyph_at(corner);
        let beside = |offset| Position {
            x: at.x.wrapping_add_signed(offset),
            ..at
        };
        let reach = match self.percent.filter(|_| size.has_room_for_figures()) {
            Some(percent) => {
                buf.set_string(at.x - 1, at.y, format!("{percent:2}%"), self.style);
                2
            }
            None => {
                put(self.glyph, self.style, at, buf);
                1 + i16::from(self.suffix.is_some() && size.has_room_for_figures())
            }
        };
        match size {
            _ if !self.is_cursor => {}
            TileSize::SMALLEST => put(
                appearance.glyphs.arrow(Direction::Left),
                fill,
                beside(1),
                buf,
            ),
            _ => {
                put("[", fill, beside(-reach), buf);
                put("]", fill, beside(reach), buf);
            }
        }
        if let Some(suffix) = self.suffix {
            put(suffix, self.style, beside(1), buf);
        }
    }
}
