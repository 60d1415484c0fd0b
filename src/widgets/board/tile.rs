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

/// What a hint or a message says about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Clue,
    Mine,
    Safe,
    /// The cell is one of those that a number counts.
    Counted,
    /// These two would follow from a supposition that the proof goes on to refute.
    WouldBeMine,
    WouldBeSafe,
}

/// How a cell looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub glyph: &'static str,
    pub style: Style,
    pub is_cursor: bool,
    /// A tile with room for it shows this figure in place of the glyph.
    pub percent: Option<u8>,
}

impl Tile {
    pub fn of(face: Face, pos: Pos, look: &Appearance) -> Self {
        let checked = |even, odd| if (pos.row ^ pos.col) & 1 == 0 { even } else { odd };
        let covered = checked(Role::Covered, Role::CoveredAlt);
        let open = checked(Role::Open, Role::OpenAlt);
        let style = match face {
            Face::HitMine => look.patch(Role::HitText, Role::Hit),
            // Without colour, a flag still gets a muted tile, and the other marks are underlined.
            Face::Flag if look.palette.is_monochrome() => Style::new().dim().reversed(),
            Face::Covered if look.palette.is_monochrome() => Style::new().dim(),
            Face::Open(_) | Face::Mine if look.palette.is_monochrome() => Style::new(),
            _ if look.palette.is_monochrome() => Style::new().bold().underlined(),
            Face::Covered => look.on(Role::CoveredGlyph, covered),
            Face::Flag => look.bold_on(Role::Flag, Role::FlagTile),
            Face::Doubt => look.bold_on(Role::Doubt, covered),
            Face::Open(number) => look.bold_on(Role::digit(number), open),
            Face::Mine => look.on(Role::Mine, Role::MineTile),
            Face::WrongFlag => look.bold_on(Role::Bad, open),
        };
        Self::plain(look.glyphs.face(face), style)
    }

    fn plain(glyph: &'static str, style: Style) -> Self {
        Self { glyph, style, is_cursor: false, percent: None }
    }

    pub fn of_risk(risk: Risk, look: &Appearance) -> Self {
        let (glyph, style) = heat(risk, look);
        let is_certain = risk == Risk::SAFE || risk == Risk::MINE;
        Self { percent: (!is_certain).then(|| risk.percent()), ..Self::plain(glyph, style) }
    }

    pub fn under_cursor(self, look: &Appearance) -> Self {
        Self { style: look.selection(), is_cursor: true, ..self }
    }

    pub fn highlighted(self, highlight: Highlight, face: Face, look: &Appearance) -> Self {
        let supposed = |glyph| Self::plain(glyph, look.bold_on(Role::Text, Role::Pressed));
        let clue = look.bold_on(Role::ClueText, Role::Clue);
        let clue = if look.palette.is_monochrome() { clue.underlined() } else { clue };
        match (highlight, face) {
            (Highlight::Clue | Highlight::Counted, _) => Self { style: clue, ..self },
            (Highlight::Mine, Face::Covered | Face::Doubt) => Self::of_risk(Risk::MINE, look),
            (Highlight::Safe, Face::Covered | Face::Doubt | Face::Flag) => {
                Self::of_risk(Risk::SAFE, look)
            }
            (Highlight::WouldBeMine, Face::Covered | Face::Doubt) => supposed("+"),
            (Highlight::WouldBeSafe, Face::Covered | Face::Doubt) => supposed("-"),
            _ => self,
        }
    }

    /// The tile as three columns of a line of text.
    pub fn span(self) -> Span<'static> {
        let (open, close) = if self.is_cursor { ('[', ']') } else { (' ', ' ') };
        Span::styled(format!("{open}{}{close}", self.glyph), self.style)
    }

    /// Draws the lines that the tile has to itself. The grid draws the seams.
    pub fn draw(self, size: TileSize, corner: Position, look: &Appearance, buf: &mut Buffer) {
        let area = Rect::new(corner.x, corner.y, size.width, size.own_lines());
        let mut fill = self.style;
        fill.add_modifier.remove(Modifier::UNDERLINED);
        buf.set_style(area, fill);
        let at = size.glyph_at(corner);
        let beside = |offset| Position { x: at.x.wrapping_add_signed(offset), ..at };
        let reach = match self.percent.filter(|_| size.width >= 5) {
            Some(percent) => {
                buf.set_string(at.x - 1, at.y, format!("{percent:2}%"), self.style);
                2
            }
            None => {
                put(self.glyph, self.style, at, buf);
                1
            }
        };
        match size {
            _ if !self.is_cursor => {}
            TileSize::SMALLEST => put(look.glyphs.arrow(Direction::Left), fill, beside(1), buf),
            _ => {
                put("[", fill, beside(-reach), buf);
                put("]", fill, beside(reach), buf);
            }
        }
    }
}
