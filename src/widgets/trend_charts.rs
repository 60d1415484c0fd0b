//! Three small charts side by side: the time, the speed and the win rate, game by game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, HorizontalAlignment, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::{Marker, line};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::appearance::Appearance;
use super::text::centre;
use crate::coach::Trend;
use crate::config::Role;

/// A narrower chart would cut a label with a word in it.
const NARROWEST_FOR_WORDS: u16 = 22;

pub struct TrendCharts<'a> {
    pub appearance: &'a Appearance,
    pub trend: &'a Trend,
}

/// The ends of a vertical axis, and the decimals of their labels.
struct Scale {
    bounds: [f64; 2],
    decimals: usize,
}

impl Scale {
    /// Round figures on both sides of the points.
    fn around(points: &[(f64, f64)], decimals: usize) -> Self {
        let (values, unit) = (
            points.iter().map(|point| point.1),
            10f64.powi(decimals as i32),
        );
        let low = (values.clone().fold(f64::MAX, f64::min) * unit).floor();
        let high = (values.fold(0.0, f64::max) * unit).ceil().max(low + 1.0);
        Self {
            bounds: [low / unit, high / unit],
            decimals,
        }
    }
}

impl TrendCharts<'_> {
    pub const WIDTH: u16 = 72;
    pub const HEIGHT: u16 = 8;

    fn draw_one(
        &self,
        title: &str,
        points: &[(f64, f64)],
        scale: Scale,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let (appearance, dim) = (self.appearance, self.appearance.ink(Role::Dim));
        let [heading, area] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        centre(title, appearance.bold(Role::Text), heading, buf);
        if points.is_empty() {
            let middle = area.centered_vertically(Constraint::Length(1));
            return centre(appearance.words.no_wins_yet(), dim, middle, buf);
        }
        let (has_lines, last) = (appearance.glyphs.has_blocks, self.trend.games);
        let dataset = Dataset::default()
            .data(points)
            .style(appearance.ink(Role::Good));
        let dataset = match has_lines {
            true => dataset.marker(Marker::Braille).graph_type(GraphType::Line),
            false => dataset.marker(Marker::Custom('*')),
        };
        let end = if area.width < NARROWEST_FOR_WORDS {
            last.to_string()
        } else {
            appearance.words.trend_game(last)
        };
        let games = Axis::default()
            .style(dim)
            .bounds([1.0, last.max(2) as f64])
            .labels(["1".into(), end])
            .labels_alignment(HorizontalAlignment::Right);
        let labels = scale.bounds.map(|end| format!("{end:.*}", scale.decimals));
        let values = Axis::default()
            .style(dim)
            .bounds(scale.bounds)
            .labels(labels)
            .labels_alignment(HorizontalAlignment::Right);
        // The chart would otherwise paint the terminal's own background over the box.
        let style = Style {
            bg: buf.cell(area.as_position()).map(|cell| cell.bg),
            ..dim
        };
        Chart::new(vec![dataset])
            .style(style)
            .x_axis(games)
            .y_axis(values)
            .render(area, buf);
        // The chart draws its axes with line characters, whatever the glyph set.
        for at in area.positions().filter(|_| !has_lines) {
            if let Some(cell) = buf.cell_mut(at) {
                match cell.symbol() {
                    line::HORIZONTAL => cell.set_symbol("-"),
                    line::VERTICAL => cell.set_symbol("|"),
                    line::BOTTOM_LEFT => cell.set_symbol("+"),
                    _ => cell,
                };
            }
        }
    }
}

impl Widget for TrendCharts<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (
            words,
            Trend {
                seconds,
                speed,
                win_percent,
                ..
            },
        ) = (self.appearance.words, self.trend);
        let [first, second, third] = Layout::horizontal([Constraint::Fill(1); 3])
            .spacing(2)
            .areas(area);
        self.draw_one(
            words.trend_time(),
            seconds,
            Scale::around(seconds, 0),
            first,
            buf,
        );
        self.draw_one(
            words.trend_speed(),
            speed,
            Scale::around(speed, 1),
            second,
            buf,
        );
        let percent = Scale {
            bounds: [0.0, 100.0],
            decimals: 0,
        };
        self.draw_one(words.trend_win_rate(), win_percent, percent, third, buf);
    }
}
