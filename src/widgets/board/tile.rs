//! Draws one cell, at any size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::layout::TileSize;
use crate::config::Role;
use crate::engine::{Face, Pos};
use crate::solver::Risk;
use crate::widgets::appearance::Appearance;
use crate::widgets::text::put;

/// What a hint says about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Clue,
    Mine,
    Safe,
    /// These two would follow from a supposition that the proof goes on to refute.
    WouldBeMine,
    WouldBeSafe,
}

/// How a cell looks.
#[derive(Clone, Copy)]
pub struct Tile {
    pub glyph: &'static str,
    pub style: Style,
    pub is_cursor: bool,
    /// The risk is shown in place of the glyph.
    pub risk: Option<Risk>,
}

impl Tile {
    pub fn of(face: Face, pos: Pos, look: &Appearance) -> Self {
        let checked = |even, odd| if (pos.row ^ pos.col) & 1 == 0 { even } else { odd };
        let (covered, open) =
            (checked(Role::Covered, Role::CoveredAlt), checked(Role::Open, Role::OpenAlt));
        let style = match face {
            Face::Covered => look.on(Role::CoveredGlyph, covered),
            Face::Flag => look.bold_on(Role::Flag, Role::FlagTile),
            Face::Doubt => look.bold_on(Role::Doubt, covered),
            Face::Open(number) => look.bold_on(Role::digit(number), open),
            Face::Mine => look.on(Role::Mine, Role::MineTile),
            Face::HitMine => look.patch(Role::HitText, Role::Hit),
            Face::WrongFlag => look.bold_on(Role::Bad, open),
        };
        Self { glyph: look.glyphs.face(face), style, is_cursor: false, risk: None }
    }

    pub fn under_cursor(self, look: &Appearance) -> Self {
        Self { style: look.selection(), is_cursor: true, ..self }
    }

    pub fn highlighted(self, highlight: Highlight, face: Face, look: &Appearance) -> Self {
        match (highlight, face) {
            (Highlight::Clue, _) => Self { style: look.patch(Role::ClueText, Role::Clue), ..self },
            (Highlight::Mine, Face::Covered | Face::Doubt) => {
                Self { glyph: "!", style: look.bold_on(Role::Mine, Role::MineTile), ..self }
            }
            (Highlight::Safe, Face::Covered | Face::Doubt | Face::Flag) => {
                Self { style: look.patch(Role::WonText, Role::Won), ..self }
            }
            (Highlight::WouldBeMine, Face::Covered | Face::Doubt) => {
                Self { glyph: "+", style: look.bold_on(Role::Text, Role::Pressed), ..self }
            }
            (Highlight::WouldBeSafe, Face::Covered | Face::Doubt) => {
                Self { glyph: "-", style: look.bold_on(Role::Text, Role::Pressed), ..self }
            }
            _ => self,
        }
    }

    pub fn with_odds(self, risk: Risk, pos: Pos, tile: TileSize, look: &Appearance) -> Self {
        let style = match risk {
            Risk::SAFE => look.bold_on(Role::WonText, Role::Won),
            Risk::MINE => look.bold_on(Role::Mine, Role::MineTile),
            _ => {
                let style = match risk.percent() {
                    ..25 => self.style.patch(look.ink(Role::Doubt)),
                    25..50 => look.on(Role::RiskText, Role::Risky),
                    _ => look.on(Role::RiskText, Role::Likely),
                };
                // Weight tells neighbouring figures apart where the tint has hidden the checkerboard.
                if tile.height == 1 && (pos.row ^ pos.col) & 1 == 0 {
                    style.add_modifier(look.bold(Role::RiskText).add_modifier)
                } else {
                    style.not_bold()
                }
            }
        };
        Self { risk: Some(risk), style, ..self }
    }

    /// The tile as three columns of a line of text.
    pub fn span(self) -> Span<'static> {
        let (open, close) = if self.is_cursor { ('[', ']') } else { (' ', ' ') };
        Span::styled(format!("{open}{}{close}", self.glyph), self.style)
    }

    pub fn draw(self, tile: TileSize, corner: Position, look: &Appearance, buf: &mut Buffer) {
        // Large tiles stand apart, with the frame showing between them.
        let has_grout = tile.height > 1 && look.glyphs.has_blocks && !look.palette.is_monochrome();
        let face = Rect::new(corner.x, corner.y, tile.width - u16::from(has_grout), tile.height);
        buf.set_style(face, self.style);
        if has_grout {
            for at in face.rows().next_back().into_iter().flat_map(Rect::positions) {
                put("▄", look.ink(Role::Frame), at, buf);
            }
        }
        let at = tile.glyph_at(corner);
        put(self.glyph, Style::new(), at, buf);
        let beside = |offset| Position { x: at.x.wrapping_add_signed(offset), ..at };
        let by_colour_alone = self.style == look.selection() && !look.palette.is_monochrome();
        if let Some(risk) = self.risk.filter(|_| !(self.is_cursor && look.palette.is_monochrome()))
        {
            let start = if tile.width > 2 { beside(-1) } else { at };
            buf.set_stringn(start.x, start.y, risk_label(risk, tile, look), 3, Style::new());
        } else if self.is_cursor && tile.width > 2 {
            put("[", Style::new(), beside(-1), buf);
            put("]", Style::new(), beside(1), buf);
        } else if self.is_cursor && !by_colour_alone {
            put("<", Style::new(), beside(1), buf);
        }
    }
}

fn risk_label(risk: Risk, tile: TileSize, look: &Appearance) -> String {
    match (risk, tile.width) {
        (Risk::SAFE, 2) => "ok".into(),
        (Risk::MINE, 2) => "! ".into(),
        (Risk::SAFE, _) => " ok".into(),
        (Risk::MINE, _) => " ! ".into(),
        // Without the checkerboard, pairs of digits would run together.
        (_, 2) if look.palette.is_monochrome() => {
            format!(".{}", ((risk.percent() + 5) / 10).clamp(1, 9))
        }
        (_, 2) => format!("{:02}", risk.percent()),
        _ => format!("{:2}%", risk.percent()),
    }
}
