//! Confetti that falls around a board just won.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::generate::{Dice, Seed};
use crate::widgets::appearance::Appearance;
use crate::widgets::text::put;

/// There is one flake for this many cells of the window.
const CELLS_PER_FLAKE: u32 = 9;
/// The flakes take the colours of the numbers from 1 to this.
const FLAKE_COLOURS: usize = 6;
/// The slowest flake falls this many heights of the window during the animation.
const SLOWEST_FALL: f32 = 2.0;
/// A flake swings this many columns to each side.
const SWAY_COLUMNS: f32 = 1.5;
/// The angle that a flake's swing goes through while it falls the height of the window.
const SWAY_RADIANS: f32 = 9.0;
/// The flakes begin their swings at angles up to this, so that they do not swing in step.
const SWAY_SPREAD: f32 = 20.0;

pub struct Confetti<'a> {
    pub appearance: &'a Appearance,
    /// How far the animation has come, from 0 to 1.
    pub progress: f32,
    /// No confetti falls on these areas.
    pub clear: &'a [Rect],
}

/// One piece of confetti. Its distances are shares of the window's width or height.
struct Flake {
    across: f32,
    /// How far above the window it starts.
    start_height: f32,
    speed: f32,
    shape: &'static str,
    ink: Role,
}

impl Flake {
    fn random(shapes: &[&'static str], dice: &mut Dice) -> Self {
        Self {
            across: random_share(dice),
            start_height: random_share(dice),
            speed: SLOWEST_FALL + random_share(dice),
            shape: shapes[dice.below(shapes.len())],
            ink: Role::digit(1 + dice.below(FLAKE_COLOURS) as u8),
        }
    }

    /// Where the flake is, once it has entered the window.
    fn position(&self, progress: f32, area: Rect) -> Option<Position> {
        let fallen = progress * self.speed - self.start_height;
        let angle = fallen * SWAY_RADIANS + self.start_height * SWAY_SPREAD;
        let x = self.across * f32::from(area.width) + angle.sin() * SWAY_COLUMNS;
        let y = fallen * f32::from(area.height);
        (fallen >= 0.0).then(|| Position::new(x as u16, y as u16))
    }
}

/// A number from 0 to just below 1.
fn random_share(dice: &mut Dice) -> f32 {
    dice.below(1000) as f32 / 1000.0
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // The fixed seed gives each frame the same flakes, so nothing is kept between frames.
        let mut dice = Dice::new(Seed(0));
        for _ in 0..area.area() / CELLS_PER_FLAKE {
            let flake = Flake::random(self.appearance.glyphs.confetti, &mut dice);
            if let Some(at) = flake.position(self.progress, area)
                && !self.clear.iter().any(|clear| clear.contains(at))
            {
                put(flake.shape, self.appearance.ink(flake.ink), at, buf);
            }
        }
    }
}
