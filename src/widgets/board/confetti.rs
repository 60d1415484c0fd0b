//! Confetti that falls around a board just won.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::generate::{Dice, Seed};
use crate::widgets::appearance::Appearance;
use crate::widgets::text::put;

pub struct Confetti<'a> {
    pub appearance: &'a Appearance,
    /// How far the animation has come, from 0 to 1.
    pub progress: f32,
    /// No confetti falls on these areas.
    pub clear: &'a [Rect],
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut dice = Dice::new(Seed(0));
        let shapes = self.appearance.glyphs.confetti;
        for _ in 0..area.area() / 9 {
            let mut share = || dice.below(1000) as f32 / 1000.0;
            let (across, delay, speed) = (share(), share(), 2.0 + share());
            let (shape, ink) = (
                shapes[dice.below(shapes.len())],
                Role::digit(1 + dice.below(6) as u8),
            );
            let fallen = self.progress * speed - delay;
            let sway = (fallen * 9.0 + delay * 20.0).sin() * 1.5;
            let at = Position::new(
                (across * f32::from(area.width) + sway) as u16,
                (fallen * f32::from(area.height)) as u16,
            );
            if fallen >= 0.0 && !self.clear.iter().any(|kept| kept.contains(at)) {
                put(shape, self.appearance.ink(ink), at, buf);
            }
        }
    }
}
