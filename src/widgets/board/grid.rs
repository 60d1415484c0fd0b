//! The grid of cells.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use super::layout::BoardLayout;
use super::tile::Tile;
use crate::config::Role;
use crate::engine::{Face, Game, Pos, Status};
use crate::i18n::Highlight;
use crate::solver::{Odds, Risk};
use crate::widgets::appearance::Appearance;
use crate::widgets::text::put;

/// The cells that a held mouse button makes look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Cell(Pos),
    Around(Pos),
}

pub struct GridView<'a> {
    pub appearance: &'a Appearance,
    pub game: &'a Game,
    pub cursor: Pos,
    pub shows_cursor: bool,
    pub odds: Option<&'a Odds>,
    pub layout: &'a BoardLayout,
    pub pressed: Option<Pressed>,
    pub highlights: &'a HashMap<Pos, Highlight>,
    /// How far the win's animation has come, from 0 to 1, while it plays.
    pub celebration: Option<f32>,
}

impl Widget for GridView<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let (layout, background) = (self.layout, self.appearance.palette[Role::Background]);
        let (first, last) = (layout.first, layout.last());
        for col in first.col..=last.col {
            let mut above = background;
            for pos in (first.row..=last.row).map(|row| Pos::new(row, col)) {
                let (tile, corner) = (self.tile(pos), layout.corner(pos));
                tile.draw(layout.tile, corner, self.appearance, buf);
                let own = tile.style.bg.unwrap_or_default();
                self.draw_seam(
                    corner.x,
                    corner.y - 1,
                    std::mem::replace(&mut above, own),
                    own,
                    buf,
                );
            }
            let x = layout.corner(Pos { col, ..first }).x;
            self.draw_seam(x, layout.grid.bottom(), above, background, buf);
        }
    }
}

impl GridView<'_> {
    /// The terminal's own background cannot be used as ink, so a seam beside it stays empty.
    fn draw_seam(&self, x: u16, y: u16, above: Color, below: Color, buf: &mut Buffer) {
        let can_paint =
            self.appearance.glyphs.has_blocks && ![above, below].contains(&Color::Reset);
        if self.layout.tile.has_seams() && can_paint {
            let symbol = if above == below { " " } else { "▄" };
            for x in x..x + self.layout.tile.width {
                put(
                    symbol,
                    Style::new().fg(below).bg(above),
                    Position::new(x, y),
                    buf,
                );
            }
        }
    }

    fn tile(&self, pos: Pos) -> Tile {
        let (appearance, face) = (self.appearance, self.game.face(pos));
        let highlight = self.highlights.get(&pos);
        let mut tile = match (highlight, self.odds) {
            (Some(&highlight), _) => Tile::highlighted(highlight, face, appearance),
            (None, Some(odds)) => self.with_odds(pos, face, odds),
            // Beside a proof's own mines, the one that was hit would look like one of them.
            (None, None) if face == Face::HitMine && !self.highlights.is_empty() => {
                Tile::of(Face::Mine, pos, appearance)
            }
            (None, None) => Tile::of(face, pos, appearance),
        };
        if self.game.status() == Status::Won {
            self.celebrate(&mut tile, face, pos);
        }
        if matches!(face, Face::Covered | Face::Doubt) && self.is_pressed(pos) {
            tile.style = appearance.patch(Role::CoveredGlyph, Role::Pressed);
        } else if pos == self.cursor && self.shows_cursor {
            // The mine that was hit, and a cell that a message speaks of, keep their colour.
            let keeps_colour = face == Face::HitMine || highlight.is_some();
            if keeps_colour && !appearance.palette.is_monochrome() {
                tile.is_cursor = true;
            } else {
                tile = tile.under_cursor(appearance);
            }
        }
        tile
    }

    /// After a loss these are the odds before the fatal move, so they cover the mines again.
    fn with_odds(&self, pos: Pos, face: Face, odds: &Odds) -> Tile {
        // The cells far from any number all have one risk, which the message states once.
        let is_its_own = |&risk: &Risk| risk.is_certain() || odds.touches_a_number(pos);
        match (face, odds.risks[pos].filter(is_its_own)) {
            (Face::HitMine, Some(risk)) => Tile {
                glyph: self.appearance.glyphs.face(face),
                ..Tile::of_risk(risk, self.appearance)
            },
            (Face::Covered | Face::Doubt | Face::Mine | Face::WrongFlag, Some(risk))
            | (Face::Flag, Some(risk @ Risk::SAFE)) => Tile::of_risk(risk, self.appearance),
            (Face::Mine, None) => Tile::of(Face::Covered, pos, self.appearance),
            _ => Tile::of(face, pos, self.appearance),
        }
    }

    fn is_pressed(&self, pos: Pos) -> bool {
        match self.pressed {
            Some(Pressed::Cell(held)) => held == pos,
            Some(Pressed::Around(held)) => held.distance(pos) <= 1,
            None => false,
        }
    }

    /// A bright ring spreads from the last move, and leaves the flags green behind it.
    fn celebrate(&self, tile: &mut Tile, face: Face, pos: Pos) {
        const RING: f32 = 1.6;
        let (shown, centre) = (self.layout.shown, self.cursor);
        let reach = f32::from(shown.rows()).hypot(shown.cols().into());
        let distance =
            f32::from(pos.row.abs_diff(centre.row)).hypot(pos.col.abs_diff(centre.col).into());
        let behind = self
            .celebration
            .map_or(f32::MAX, |progress| 2.5 * progress * reach - distance);
        if (0.0..RING).contains(&behind) {
            tile.style = self.appearance.patch(Role::WonText, Role::Good);
        } else if behind >= RING && face == Face::Flag {
            tile.style = tile
                .style
                .patch(self.appearance.on(Role::WonText, Role::Won));
        }
    }
}
