//! Draws one cell, at any size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::pen::{Pen, put, wash};
use crate::app::Light;
use crate::app::layout::Tile;
use crate::config::Role;
use crate::engine::{Face, Pos};
use crate::solver::Risk;

/// How a cell looks.
#[derive(Clone, Copy)]
pub struct Paint {
    pub glyph: &'static str,
    pub style: Style,
    pub is_cursor: bool,
    /// Shown in place of the glyph.
    pub risk: Option<Risk>,
}

impl Paint {
    pub fn of(face: Face, pos: Pos, pen: Pen) -> Self {
        let checked = |even, odd| if (pos.row ^ pos.col) & 1 == 0 { even } else { odd };
        let (covered, open) =
            (checked(Role::Covered, Role::CoveredAlt), checked(Role::Open, Role::OpenAlt));
        let style = match face {
            Face::Covered => pen.on(Role::CoveredGlyph, covered),
            Face::Flag => pen.strong(Role::Flag, Role::FlagTile),
            Face::Doubt => pen.strong(Role::Doubt, covered),
            Face::Open(number) => pen.strong(Role::digit(number), open),
            Face::Mine => pen.on(Role::Mine, Role::MineTile),
            Face::HitMine => pen.patch(Role::HitText, Role::Hit),
            Face::WrongFlag => pen.strong(Role::Bad, open),
        };
        Self { glyph: pen.glyphs.face(face), style, is_cursor: false, risk: None }
    }

    pub fn under_cursor(self, pen: Pen) -> Self {
        Self { style: pen.selection(), is_cursor: true, ..self }
    }

    pub fn lit(self, light: Light, face: Face, pen: Pen) -> Self {
        match (light, face) {
            (Light::Clue, _) => Self { style: pen.patch(Role::ClueText, Role::Clue), ..self },
            (Light::Mine, Face::Covered | Face::Doubt) => {
                Self { glyph: "!", style: pen.strong(Role::Mine, Role::MineTile), ..self }
            }
            (Light::Safe, Face::Covered | Face::Doubt | Face::Flag) => {
                Self { style: pen.patch(Role::WonText, Role::Won), ..self }
            }
            (Light::WouldBeMine, Face::Covered | Face::Doubt) => {
                Self { glyph: "+", style: pen.strong(Role::Text, Role::Pressed), ..self }
            }
            (Light::WouldBeSafe, Face::Covered | Face::Doubt) => {
                Self { glyph: "-", style: pen.strong(Role::Text, Role::Pressed), ..self }
            }
            _ => self,
        }
    }

    pub fn with_odds(self, risk: Risk, pos: Pos, tile: Tile, pen: Pen) -> Self {
        let style = match risk {
            Risk::SAFE => pen.strong(Role::WonText, Role::Won),
            Risk::MINE => pen.strong(Role::Mine, Role::MineTile),
            _ => {
                let style = match risk.percent() {
                    ..25 => self.style.patch(pen.ink(Role::Doubt)),
                    25..50 => pen.on(Role::RiskText, Role::Risky),
                    _ => pen.on(Role::RiskText, Role::Likely),
                };
                // Weight tells neighbouring figures apart where the tint has hidden the checkerboard.
                if tile.height == 1 && (pos.row ^ pos.col) & 1 == 0 {
                    style.add_modifier(pen.bold(Role::RiskText).add_modifier)
                } else {
                    style.not_bold()
                }
            }
        };
        Self { risk: Some(risk), style, ..self }
    }

    pub fn draw(self, tile: Tile, corner: Position, pen: Pen, buf: &mut Buffer) {
        // Large tiles stand apart, with the frame showing between them.
        let has_grout = tile.height > 1 && pen.glyphs.has_blocks && !pen.palette.is_monochrome();
        let face = Rect::new(corner.x, corner.y, tile.width - u16::from(has_grout), tile.height);
        wash(face, self.style, buf);
        if has_grout {
            for at in face.rows().next_back().into_iter().flat_map(Rect::positions) {
                put("▄", pen.ink(Role::Frame), at, buf);
            }
        }
        let at = tile.glyph_at(corner);
        put(self.glyph, Style::new(), at, buf);
        let beside = |offset| Position { x: at.x.wrapping_add_signed(offset), ..at };
        let by_colour_alone = self.style == pen.selection() && !pen.palette.is_monochrome();
        if let Some(risk) = self.risk.filter(|_| !(self.is_cursor && pen.palette.is_monochrome())) {
            let start = if tile.width > 2 { beside(-1) } else { at };
            buf.set_stringn(start.x, start.y, risk_label(risk, tile, pen), 3, Style::new());
        } else if self.is_cursor && tile.width > 2 {
            put("[", Style::new(), beside(-1), buf);
            put("]", Style::new(), beside(1), buf);
        } else if self.is_cursor && !by_colour_alone {
            put("<", Style::new(), beside(1), buf);
        }
    }
}

fn risk_label(risk: Risk, tile: Tile, pen: Pen) -> String {
    match (risk, tile.width) {
        (Risk::SAFE, 2) => "ok".into(),
        (Risk::MINE, 2) => "! ".into(),
        (Risk::SAFE, _) => " ok".into(),
        (Risk::MINE, _) => " ! ".into(),
        // Without the checkerboard, pairs of digits would run together.
        (_, 2) if pen.palette.is_monochrome() => {
            format!(".{}", ((risk.percent() + 5) / 10).clamp(1, 9))
        }
        (_, 2) => format!("{:02}", risk.percent()),
        _ => format!("{:2}%", risk.percent()),
    }
}
