//! The grid of cells.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::layout::BoardLayout;
use super::tile::{Highlight, Tile};
use crate::config::Role;
use crate::engine::{Face, Game, Pos, Status};
use crate::solver::{Odds, Risk};
use crate::widgets::appearance::Appearance;

/// The cells that a held mouse button makes look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Cell(Pos),
    Around(Pos),
}

pub struct GridView<'a> {
    pub look: &'a Appearance,
    pub game: &'a Game,
    pub cursor: Pos,
    pub odds: Option<&'a Odds>,
    pub layout: &'a BoardLayout,
    pub pressed: Option<Pressed>,
    pub highlights: &'a HashMap<Pos, Highlight>,
    /// How far the win's animation has come, from 0 to 1, while it plays.
    pub celebration: Option<f32>,
}

impl Widget for GridView<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let (first, last) = (self.layout.first, self.layout.last());
        for row in first.row..=last.row {
            for col in first.col..=last.col {
                let pos = Pos::new(row, col);
                self.tile(pos).draw(self.layout.tile, self.layout.corner(pos), self.look, buf);
            }
        }
    }
}

impl GridView<'_> {
    fn tile(&self, pos: Pos) -> Tile {
        let (look, game) = (self.look, self.game);
        let face = game.face(pos);
        let mut tile = Tile::of(face, pos, look);
        if let Some(&highlight) = self.highlights.get(&pos) {
            tile = tile.highlighted(highlight, face, look);
        } else if let Some(odds) = self.odds {
            // On small tiles, the one figure of all the far cells would drown the others.
            let is_worth_showing = |&risk: &Risk| {
                self.layout.tile.height > 1 || risk == Risk::SAFE || odds.touches_a_number(pos)
            };
            tile = match (face, odds.risks[pos].filter(is_worth_showing)) {
                (Face::Covered | Face::Doubt, Some(risk)) => {
                    tile.with_odds(risk, pos, self.layout.tile, look)
                }
                (Face::Flag, Some(Risk::SAFE)) => tile.highlighted(Highlight::Safe, face, look),
                _ => tile,
            };
        }
        if game.status() == Status::Won {
            self.celebrate(&mut tile, face, pos);
        }
        if matches!(face, Face::Covered | Face::Doubt) && self.is_pressed(pos) {
            tile.style = look.patch(Role::CoveredGlyph, Role::Pressed);
        } else if pos == self.cursor {
            let cursor = tile.under_cursor(look);
            // The mine that was hit keeps its colour.
            tile =
                if face == Face::HitMine { Tile { style: tile.style, ..cursor } } else { cursor };
        }
        tile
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
        let behind =
            self.celebration.map_or(f32::MAX, |progress| 2.5 * progress * reach - distance);
        if (0.0..RING).contains(&behind) {
            tile.style = self.look.patch(Role::WonText, Role::Good);
        } else if behind >= RING && face == Face::Flag {
            tile.style = self.look.on(Role::WonText, Role::Won);
        }
    }
}
