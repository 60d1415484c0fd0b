//! The grid of cells.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::pen::Pen;
use super::tile::Paint;
use crate::app::layout::BoardLayout;
use crate::app::{Light, Pressed, Table};
use crate::config::Role;
use crate::engine::{Face, Pos, Status};
use crate::solver::Risk;

pub struct GridView<'a> {
    pub pen: Pen<'a>,
    pub table: &'a Table,
    pub layout: &'a BoardLayout,
    pub pressed: Option<Pressed>,
    pub lights: &'a HashMap<Pos, Light>,
    pub celebration: Option<f32>,
}

impl Widget for GridView<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let (first, last) = (self.layout.first, self.layout.last());
        for row in first.row..=last.row {
            for col in first.col..=last.col {
                let pos = Pos::new(row, col);
                self.paint(pos).draw(self.layout.tile, self.layout.corner(pos), self.pen, buf);
            }
        }
    }
}

impl GridView<'_> {
    fn paint(&self, pos: Pos) -> Paint {
        let (pen, game) = (self.pen, self.table.game());
        let face = game.face(pos);
        let mut paint = Paint::of(face, pos, pen);
        if let Some(&light) = self.lights.get(&pos) {
            paint = paint.lit(light, face, pen);
        } else if let Some(odds) = self.table.assist.odds() {
            // On small tiles, the one figure of all the far cells would drown the others.
            let is_worth_showing = |&risk: &Risk| {
                self.layout.tile.height > 1 || risk == Risk::SAFE || odds.touches_a_number(pos)
            };
            paint = match (face, odds.risks[pos].filter(is_worth_showing)) {
                (Face::Covered | Face::Doubt, Some(risk)) => {
                    paint.with_odds(risk, pos, self.layout.tile, pen)
                }
                (Face::Flag, Some(Risk::SAFE)) => paint.lit(Light::Safe, face, pen),
                _ => paint,
            };
        }
        if game.status() == Status::Won {
            self.celebrate(&mut paint, face, pos);
        }
        if matches!(face, Face::Covered | Face::Doubt) && self.is_pressed(pos) {
            paint.style = pen.patch(Role::CoveredGlyph, Role::Pressed);
        } else if pos == self.table.cursor {
            let cursor = paint.under_cursor(pen);
            // The mine that was hit keeps its colour.
            paint =
                if face == Face::HitMine { Paint { style: paint.style, ..cursor } } else { cursor };
        }
        paint
    }

    fn is_pressed(&self, pos: Pos) -> bool {
        match self.pressed {
            Some(Pressed::Cell(held)) => held == pos,
            Some(Pressed::Around(held)) => held.distance(pos) <= 1,
            None => false,
        }
    }

    /// A bright ring spreads from the last move, and leaves the flags green behind it.
    fn celebrate(&self, paint: &mut Paint, face: Face, pos: Pos) {
        const RING: f32 = 1.6;
        let (shown, centre) = (self.layout.shown, self.table.cursor);
        let reach = f32::from(shown.rows()).hypot(shown.cols().into());
        let distance =
            f32::from(pos.row.abs_diff(centre.row)).hypot(pos.col.abs_diff(centre.col).into());
        let behind =
            self.celebration.map_or(f32::MAX, |progress| 2.5 * progress * reach - distance);
        if (0.0..RING).contains(&behind) {
            paint.style = self.pen.patch(Role::WonText, Role::Good);
        } else if behind >= RING && face == Face::Flag {
            paint.style = self.pen.on(Role::WonText, Role::Won);
        }
    }
}
