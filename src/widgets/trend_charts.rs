//! Charts side by side: the time and the speed of the latest wins, and the win rate.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, HorizontalAlignment, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::{Marker, line};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::appearance::Appearance;
use super::text::{centre, width};
use crate::coach::{Measure, Series, Trend};
use crate::config::Role;

const NARROWEST_CHART: u16 = 18;
/// A plot this tall has a label halfway up, and a larger dot for each win.
const TALL_PLOT: u16 = 8;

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
    fn of(series: &Series) -> Self {
        match series.measure {
            Measure::Seconds => Self::around(&series.points, 0),
            Measure::Speed => Self::around(&series.points, 1),
            Measure::WinPercent => Self {
                bounds: [0.0, 100.0],
                decimals: 0,
            },
        }
    }

    /// Round figures below and above all the points, with a round figure halfway between them.
    fn around(points: &[(f64, f64)], decimals: usize) -> Self {
        let values = points.iter().map(|&(_, value)| value);
        let least = values.clone().fold(f64::MAX, f64::min);
        let most = values.fold(0.0, f64::max);

        let steps_per_unit = 10f64.powi(decimals as i32);
        let low = (least * steps_per_unit).floor();
        let half = ((most * steps_per_unit - low) / 2.0).ceil().max(1.0);
        let high = low + 2.0 * half;
        Self {
            bounds: [low / steps_per_unit, high / steps_per_unit],
            decimals,
        }
    }

    fn axis(&self, height: u16) -> Axis<'static> {
        let [low, high] = self.bounds;
        let mut marks = vec![low, high];
        if height >= TALL_PLOT {
            marks.insert(1, low.midpoint(high));
        }
        let labels = marks.iter().map(|at| format!("{at:.*}", self.decimals));
        Axis::default()
            .bounds(self.bounds)
            .labels(labels)
            .labels_alignment(HorizontalAlignment::Right)
    }
}

impl TrendCharts<'_> {
    /// Whether there are any charts, and this many columns can hold them.
    pub fn fit(trend: &Trend, width: u16) -> bool {
        !trend.series.is_empty() && width >= NARROWEST_CHART * trend.series.len() as u16
    }

    fn draw_series(&self, series: &Series, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let dim = appearance.ink(Role::Dim);
        let one_line = Constraint::Length(1);
        let parts = Layout::vertical([one_line, Constraint::Fill(1), one_line]);
        let [heading, plot, footing] = parts.areas(area);
        let title = appearance.words.measure(series.measure);
        centre(title, appearance.ink(Role::Text), heading, buf);
        centre(&self.caption(series, footing.width), dim, footing, buf);

        // The chart would otherwise paint the terminal's own background over the box.
        let background = buf.cell(plot.as_position()).map(|cell| cell.bg);
        Chart::new(self.datasets(series, plot.height))
            .style(Style {
                bg: background,
                ..dim
            })
            .x_axis(Axis::default().bounds([1.0, series.points.len() as f64]))
            .y_axis(Scale::of(series).axis(plot.height).style(dim))
            .render(plot, buf);
        if !appearance.glyphs.has_blocks {
            redraw_axis_in_ascii(plot, buf);
        }
    }

    /// Says which games the chart covers and, if there is room, what its line is.
    fn caption(&self, series: &Series, room: u16) -> String {
        let words = self.appearance.words;
        let span = match series.measure {
            Measure::Seconds | Measure::Speed => words.trend_wins(series.points.len()),
            Measure::WinPercent => words.trend_games(series.points.len()),
        };
        let with_legend = words.trend_legend(&span);
        if width(&with_legend) <= room {
            with_legend
        } else {
            span
        }
    }

    /// A dot for each win, and over them the line of the means.
    fn datasets<'p>(&self, series: &'p Series, height: u16) -> Vec<Dataset<'p>> {
        let appearance = self.appearance;
        let mut dots = Dataset::default().data(&series.points);
        let mut means = Dataset::default().data(&series.means);
        if !appearance.glyphs.has_blocks {
            dots = dots.marker(Marker::Custom('.'));
            means = means.marker(Marker::Custom('*'));
        } else if height >= TALL_PLOT {
            dots = dots.marker(Marker::Dot);
            means = means.marker(Marker::Braille);
        } else {
            dots = dots.marker(Marker::Braille);
            means = means.marker(Marker::Braille);
        }

        let dots = dots.style(appearance.ink(Role::Dim));
        let line = means.graph_type(GraphType::Line);
        let line = line.style(appearance.ink(Role::Good));
        match series.measure {
            Measure::Seconds | Measure::Speed => vec![dots, line],
            Measure::WinPercent => vec![line],
        }
    }
}

/// ratatui draws a chart's axis with line characters, whatever the glyph set.
fn redraw_axis_in_ascii(area: Rect, buf: &mut Buffer) {
    for at in area.positions() {
        if let Some(cell) = buf.cell_mut(at)
            && cell.symbol() == line::VERTICAL
        {
            cell.set_symbol("|");
        }
    }
}

impl Widget for TrendCharts<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let all_series = &self.trend.series;
        let layout = Layout::horizontal(vec![Constraint::Fill(1); all_series.len()]);
        let columns = layout.spacing(2).split(area);
        for (series, &column) in all_series.iter().zip(columns.iter()) {
            self.draw_series(series, column, buf);
        }
    }
}
