//! A bar as long as a game, with a mark at each moment and a knob at the time in view.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::progress_bar::ProgressBar;
use super::target::Target;
use super::text::put;
use crate::coach::{Happening, Moment};
use crate::config::{Direction, Role};
use crate::engine::Face;
use crate::record::Millis;

pub struct TimeBar<'a> {
    pub appearance: &'a Appearance,
    pub time: Millis,
    pub duration: Millis,
    pub is_playing: bool,
    /// Where two fall in one column, the later in this list shows.
    pub moments: Vec<&'a Moment>,
}

/// The one character that stands for a moment, on the bar and in a list.
pub fn moment_mark(moment: &Moment, appearance: &Appearance) -> Span<'static> {
    let glyphs = appearance.glyphs;
    let (mark, ink) = match &moment.what {
        Happening::Guess(verdict) if verdict.is_fatal => (glyphs.face(Face::HitMine), Role::Bad),
        Happening::Guess(_) if moment.is_opening_gamble() => ("?", Role::Dim),
        Happening::Guess(verdict) if verdict.is_mistake() => ("!", Role::Bad),
        Happening::Guess(_) => ("?", Role::Text),
        Happening::Pause(_) => ("~", Role::Accent),
        Happening::WrongFlag(_) => (glyphs.face(Face::WrongFlag), Role::Bad),
    };
    Span::styled(mark, appearance.bold(ink))
}

impl TimeBar<'_> {
    pub fn hit_test(bar: Rect, at: Position) -> Option<Target> {
        bar.contains(at).then(|| Target::Timeline {
            part: at.x - bar.x,
            whole: bar.width - 1,
        })
    }

    /// Which of the columns from 0 to `last` stands for this time.
    pub fn column_of(time: Millis, duration: Millis, last: u16) -> u16 {
        let share = time.0 as f64 / duration.0.max(1) as f64;
        (share * f64::from(last)).round() as u16
    }

    pub(super) fn is_in_a_pause(&self, time: Millis) -> bool {
        self.moments.iter().any(|moment| match &moment.what {
            Happening::Pause(pause) => (moment.at..moment.at + pause.length).contains(&time),
            _ => false,
        })
    }

    fn point_of(&self, time: Millis, bar: Rect) -> Position {
        let column = Self::column_of(time, self.duration, bar.width - 1);
        Position::new(bar.x + column, bar.y)
    }
}

impl Widget for TimeBar<'_> {
    fn render(self, bar: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let now = self.point_of(self.time, bar);
        let progress = ProgressBar {
            appearance,
            done: (now.x - bar.x).into(),
            whole: bar.width.into(),
        };
        progress.render(bar, buf);

        let knob = if self.is_playing {
            appearance.glyphs.arrow(Direction::Right)
        } else {
            "|"
        };
        put(knob, appearance.selection(), now, buf);

        for moment in &self.moments {
            let mark = moment_mark(moment, appearance);
            let place = self.point_of(moment.at, bar);
            put(&mark.content, mark.style, place, buf);
        }
        // A mark under the knob keeps its character.
        buf.set_style(Rect::new(now.x, now.y, 1, 1), appearance.selection());
    }
}
