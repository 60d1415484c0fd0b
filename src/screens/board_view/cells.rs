//! Describes each cell of a scene for the grid: its face, and what is laid over it.

use std::collections::HashMap;

use super::scene::Scene;
use crate::engine::{Face, Pos, Status};
use crate::i18n::Highlight;
use crate::screens::common::Pressed;
use crate::solver::{Odds, Risk};
use crate::widgets::board::{CellView, Overlay, Pointing};

/// The width of the bright ring that spreads after a win, in cells.
const RIPPLE_WIDTH: f32 = 1.6;
/// The ring crosses the board this many times as fast as the whole animation passes.
const RIPPLE_SPEED: f32 = 2.5;

pub struct SceneCells<'a> {
    scene: &'a Scene<'a>,
    highlights: HashMap<Pos, Highlight>,
    pressed: Option<Pressed>,
}

impl<'a> SceneCells<'a> {
    pub fn new(scene: &'a Scene<'a>, pressed: Option<Pressed>) -> Self {
        Self {
            scene,
            highlights: scene.highlights(),
            pressed,
        }
    }

    pub fn describe(&self, pos: Pos) -> CellView {
        let face = self.scene.game.face(pos);
        let mut cell = CellView {
            face,
            overlay: None,
            pointing: self.pointing(pos, face),
        };
        if let Some(&highlight) = self.highlights.get(&pos) {
            cell.overlay = Some(Overlay::Highlight(highlight));
        } else if let Some(odds) = self.scene.odds {
            if self.scene.shows_sure_mines || odds.risks[pos] != Some(Risk::MINE) {
                lay_odds_over(&mut cell, pos, odds);
            }
        } else if self.scene.game.status() == Status::Won {
            cell.overlay = self.celebration(pos, face);
        } else if face == Face::HitMine && !self.highlights.is_empty() {
            // Beside a proof's own mines, the one that was hit would look like one of them.
            cell.face = Face::Mine;
        }
        cell
    }

    fn pointing(&self, pos: Pos, face: Face) -> Option<Pointing> {
        let can_be_pressed = matches!(face, Face::Covered | Face::Doubt);
        if can_be_pressed && self.pressed.is_some_and(|pressed| pressed.holds(pos)) {
            Some(Pointing::Pressed)
        } else if self.scene.shows_cursor && pos == self.scene.cursor {
            Some(Pointing::Cursor)
        } else {
            None
        }
    }

    /// A bright ring spreads from the last move, and leaves the flags green behind it.
    fn celebration(&self, pos: Pos, face: Face) -> Option<Overlay> {
        if let Some(progress) = self.scene.celebration {
            let shown = self.scene.layout.shown;
            let diagonal = f32::from(shown.rows()).hypot(shown.cols().into());
            let radius = RIPPLE_SPEED * progress * diagonal;
            let distance = straight_distance(pos, self.scene.cursor);
            if distance > radius {
                return None;
            }
            if distance > radius - RIPPLE_WIDTH {
                return Some(Overlay::Ripple);
            }
        }
        (face == Face::Flag).then_some(Overlay::Won)
    }
}

/// The cells far from any number all have one risk, which the message states once.
fn own_risk(pos: Pos, odds: &Odds) -> Option<Risk> {
    odds.risks[pos].filter(|risk| risk.is_certain() || odds.touches_a_number(pos))
}

/// After a loss these are the odds before the fatal move, so they cover the mines again.
pub fn lay_odds_over(cell: &mut CellView, pos: Pos, odds: &Odds) {
    let risk = own_risk(pos, odds);
    match (cell.face, risk) {
        (Face::Mine, None) => cell.face = Face::Covered,
        // A flag stays, unless it is provably wrong.
        (Face::Flag, Some(risk)) if risk != Risk::SAFE => {}
        _ => cell.overlay = risk.map(Overlay::Odds),
    }
}

fn straight_distance(one: Pos, other: Pos) -> f32 {
    let rows = f32::from(one.row.abs_diff(other.row));
    let cols = f32::from(one.col.abs_diff(other.col));
    rows.hypot(cols)
}
