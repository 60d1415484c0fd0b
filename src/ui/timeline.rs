//! The viewer's controls: steps, speed, and a bar with a mark at each guess.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::pen::{Pen, centre, put};
use crate::app::Playback;
use crate::app::layout::TimelineLayout;
use crate::coach::GuessKind;
use crate::config::{Direction, Role};
use crate::record::Millis;

pub struct Timeline<'a>(pub Pen<'a>, pub &'a Playback);

impl Widget for Timeline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(pen, playback) = self;
        let layout = TimelineLayout::new(area);
        for (direction, button) in layout.buttons {
            centre(pen.glyphs.arrow(direction), pen.bold(Role::Accent), button, buf);
        }
        let (taken, steps) = playback.steps();
        centre(&format!("{taken}/{steps}"), pen.ink(Role::Text), layout.steps, buf);
        centre(&format!("{}x", playback.speed()), pen.ink(Role::Text), layout.speed, buf);

        let bar = layout.bar;
        let place = |time: Millis| {
            let share = time.0 as f64 / playback.duration().0.max(1) as f64;
            Position::new(
                bar.x + (share * f64::from(bar.width.saturating_sub(1))).round() as u16,
                bar.y,
            )
        };
        let (now, [played, ahead]) = (place(playback.table.clock.elapsed()), pen.glyphs.bar);
        for at in bar.positions() {
            let (glyph, ink) =
                if at.x < now.x { (played, Role::Good) } else { (ahead, Role::Faint) };
            put(glyph, pen.ink(ink), at, buf);
        }
        for crate::coach::PlayedGuess { entry, guess } in playback.guesses.iter().flatten() {
            let (glyph, ink) = if guess.kind == GuessKind::Forced {
                ("?", Role::Accent)
            } else {
                ("!", Role::Bad)
            };
            put(glyph, pen.bold(ink), place(playback.record.entries[*entry].at), buf);
        }
        put(
            if playback.is_playing() { pen.glyphs.arrow(Direction::Right) } else { "|" },
            pen.selection(),
            now,
            buf,
        );
    }
}
