//! A graph of how much of the board was cleared as time went by, over an axis with the moments.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::target::Target;
use super::text::{left, put};
use super::time_bar::TimeBar;
use super::window::last_line;
use crate::config::Role;
use crate::record::Millis;

/// The columns left of the plot, for its name and the clock.
const LABEL_WIDTH: u16 = 8;
/// A line of a chart is filled in this many steps.
const EIGHTHS: u16 = 8;
/// The top of a bar, by how many eighths of its line it fills.
const BLOCK_TOPS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const ASCII_TOPS: [&str; 8] = ["_", "_", ".", ".", "-", "-", "'", "'"];

/// From this time on, this share of the safe cells was open.
#[derive(Clone, Copy)]
pub struct Cleared {
    pub at: Millis,
    pub share: f64,
}

pub struct GameGraph<'a> {
    pub appearance: &'a Appearance,
    /// In the order of time.
    pub cleared: &'a [Cleared],
    pub axis: TimeBar<'a>,
    /// The speed of the playback, unless it is the real one.
    pub speed: Option<f64>,
}

/// The plot together with its axis.
fn without_labels(area: Rect) -> Rect {
    Rect {
        x: area.x + LABEL_WIDTH,
        width: area.width - LABEL_WIDTH,
        ..area
    }
}

impl GameGraph<'_> {
    pub fn hit_test(area: Rect, at: Position) -> Option<Target> {
        TimeBar::hit_test(without_labels(area), at)
    }

    fn share_at(&self, time: Millis) -> f64 {
        let passed = self.cleared.partition_point(|point| point.at <= time);
        self.cleared[..passed]
            .last()
            .map_or(0.0, |point| point.share)
    }

    fn ink_at(&self, time: Millis) -> Role {
        if self.axis.is_in_a_pause(time) {
            Role::Accent
        } else if time <= self.axis.time {
            Role::Good
        } else {
            Role::Faint
        }
    }

    fn draw_plot(&self, plot: Rect, buf: &mut Buffer) {
        let tallest = plot.height * EIGHTHS;
        for (index, column) in (0..).zip(plot.columns()) {
            let time = self.axis.duration.fraction(index, plot.width - 1);
            let height = (self.share_at(time) * f64::from(tallest)).ceil() as u16;
            let style = self.appearance.ink(self.ink_at(time));
            self.draw_bar(height, style, column, buf);
        }
    }

    /// The height is in eighths of a line. Without block characters, only the bar's top is drawn.
    fn draw_bar(&self, height: u16, style: Style, column: Rect, buf: &mut Buffer) {
        let Some(highest_eighth) = height.checked_sub(1) else {
            return;
        };
        let top = Position::new(column.x, column.bottom() - 1 - highest_eighth / EIGHTHS);
        let level = usize::from(highest_eighth % EIGHTHS);
        if !self.appearance.glyphs.has_blocks {
            put(ASCII_TOPS[level], style, top, buf);
            return;
        }
        put(BLOCK_TOPS[level], style, top, buf);
        for y in top.y + 1..column.bottom() {
            put(bar::FULL, style, Position::new(column.x, y), buf);
        }
    }
}

impl Widget for GameGraph<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let above_axis = Rect {
            height: area.height - 1,
            ..area
        };
        let name = match self.speed {
            Some(speed) => format!("{speed}x"),
            None => appearance.words.graph_cleared().into(),
        };
        let clock = self.axis.time.with_tenths();
        left(&name, appearance.ink(Role::Dim), last_line(above_axis), buf);
        left(&clock, appearance.ink(Role::Text), last_line(area), buf);

        self.draw_plot(without_labels(above_axis), buf);
        self.axis.render(last_line(without_labels(area)), buf);
    }
}
