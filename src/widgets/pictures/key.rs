//! A tile in pixels: a rounded key or an open cell, with its emblem and the cursor's ring.

use ratatui::style::Color;

use super::canvas::{Canvas, Patch, Shape};
use super::emblem::{Emblem, EmblemPaints};
use super::lettering::Lettering;
use super::paint::Paint;

/// These lengths are shares of a tile's shorter side.
const GAP: f32 = 0.055;
const CORNER: f32 = 0.17;
const LIP: f32 = 0.085;
const GLINT: f32 = 0.02;
const RING: f32 = 0.085;
const CLUE_RING: f32 = 0.06;
const CLUE_CORNER: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeyPicture {
    pub body: Body,
    pub emblem: Option<Emblem>,
    /// A small sign beside the emblem: a clue's letter, or a question mark.
    pub badge: Option<&'static str>,
    pub face: Color,
    pub ink: Color,
    /// The colour of an open cell, from which that of the gaps is made.
    pub ground: Color,
    /// The cursor's colour, if it is here.
    pub ring: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Body {
    Key,
    PressedKey,
    Plate,
    RingedPlate,
}

impl KeyPicture {
    pub(super) fn draw(self, background: Paint, canvas: &mut Canvas) {
        canvas.cover(self.gap_paint(background));
        let outline = within_gaps(canvas.area());
        let face = match self.body {
            Body::Key => self.draw_key(outline, canvas),
            Body::PressedKey => self.draw_pressed_key(outline, canvas),
            Body::Plate => self.draw_plate(outline, canvas),
            Body::RingedPlate => self.draw_ringed_plate(outline, canvas),
        };
        if let Some(ring) = self.ring {
            draw_ring(Paint::of(ring), outline, canvas);
        }

        let Some(emblem) = self.emblem else { return };
        let paints = EmblemPaints {
            ink: Paint::of(self.ink),
            face: Paint::of(self.face),
        };
        if let Some(badge) = self.badge {
            emblem.draw(face.part(4.0, 0.0, 60.0, 100.0), paints, canvas);
            let beside = face.part(55.0, 0.0, 36.0, 100.0);
            Lettering::bold(face.shorter_side() * 0.42).write(badge, beside, paints.ink, canvas);
        } else {
            emblem.draw(face, paints, canvas);
        }
    }

    /// The gaps lean towards the background, so that the tiles seem to lie on it.
    fn gap_paint(self, background: Paint) -> Paint {
        let ground = Paint::of(self.ground);
        if background.is_dark() {
            ground.darker(0.48)
        } else {
            ground.darker(0.1)
        }
    }

    /// Each body returns the patch that its emblem goes on.
    fn draw_key(self, outline: Patch, canvas: &mut Canvas) -> Patch {
        let paint = Paint::of(self.face);
        let radius = outline.shorter_side() * CORNER;
        let face = outline.shortened(outline.pixels(LIP));
        let glint = outline.pixels(GLINT);
        let under_glint = face.moved(0.0, glint).shortened(glint);

        canvas.fill(&Shape::rounded(outline, radius), paint.deeper());
        canvas.shade(&Shape::rounded(face, radius), paint.lighter(0.28), paint);
        canvas.shade(
            &Shape::rounded(under_glint, radius),
            paint.lighter(0.09),
            paint.darker(0.03),
        );
        face
    }

    fn draw_pressed_key(self, outline: Patch, canvas: &mut Canvas) -> Patch {
        let paint = Paint::of(self.face);
        let radius = outline.shorter_side() * CORNER;
        let depth = outline.pixels(LIP);
        let face = outline.moved(0.0, depth).shortened(depth);

        canvas.fill(&Shape::rounded(outline, radius), paint.deeper());
        canvas.shade(&Shape::rounded(face, radius), paint.darker(0.06), paint);
        face
    }

    fn draw_plate(self, outline: Patch, canvas: &mut Canvas) -> Patch {
        let radius = outline.shorter_side() * CORNER * 0.7;
        canvas.fill(&Shape::rounded(outline, radius), Paint::of(self.face));
        outline
    }

    fn draw_ringed_plate(self, outline: Patch, canvas: &mut Canvas) -> Patch {
        let width = outline.pixels(CLUE_RING);
        let radius = outline.shorter_side() * CLUE_CORNER;
        let ring = Shape::rounded(outline.inset(width / 2.0), radius);
        let ground = Self {
            face: self.ground,
            ..self
        };
        ground.draw_plate(outline, canvas);
        canvas.fill(&ring, Paint::of(self.face));
        canvas.stroke(&ring, width, Paint::of(self.ink));
        outline
    }
}

/// Neighbours share a gap. Its odd pixel lies at the right and at the bottom.
fn within_gaps(tile: Patch) -> Patch {
    let gap = tile.pixels(GAP);
    let before = (gap / 2.0).floor();
    Patch {
        x: before,
        y: before,
        width: tile.width - gap,
        height: tile.height - gap,
    }
}

/// A dark line runs inside the bright ring, so one of the two shows on any colour.
fn draw_ring(paint: Paint, outline: Patch, canvas: &mut Canvas) {
    let width = outline.pixels(RING).max(2.0);
    let line = outline.pixels(GLINT);
    draw_band(
        Paint::BLACK.with_opacity(0.55),
        width + line,
        outline,
        canvas,
    );
    draw_band(paint, width, outline, canvas);
}

/// Paints this many pixels along the inside of the outline.
fn draw_band(paint: Paint, width: f32, outline: Patch, canvas: &mut Canvas) {
    let radius = outline.shorter_side() * CORNER;
    let middle = Shape::rounded(outline.inset(width / 2.0), radius - width / 2.0);
    canvas.stroke(&middle, width, paint);
}
