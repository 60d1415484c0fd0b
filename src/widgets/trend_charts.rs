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

/// One of the three charts.
struct Series<'a> {
    title: &'a str,
    points: &'a [(f64, f64)],
    scale: Scale,
}

/// The ends of a vertical axis, and the decimals of their labels.
struct Scale {
    bounds: [f64; 2],
    decimals: usize,
}

impl Scale {
    const PERCENT: Self = Self {
        bounds: [0.0, 100.0],
        decimals: 0,
    };

    /// The nearest round figures below and above all the points.
    fn around(points: &[(f64, f64)], decimals: usize) -> Self {
        let values = points.iter().map(|&(_, value)| value);
        let least = values.clone().fold(f64::MAX, f64::min);
        let most = values.fold(0.0, f64::max);

        let steps_per_unit = 10f64.powi(decimals as i32);
        let low = (least * steps_per_unit).floor();
        let high = (most * steps_per_unit).ceil().max(low + 1.0);
        Self {
            bounds: [low / steps_per_unit, high / steps_per_unit],
            decimals,
        }
    }

    fn axis(&self) -> Axis<'static> {
        let labels = self.bounds.map(|end| format!("{end:.*}", self.decimals));
        Axis::default()
            .bounds(self.bounds)
            .labels(labels)
            .labels_alignment(HorizontalAlignment::Right)
    }
}

impl TrendCharts<'_> {
    pub const WIDTH: u16 = 72;
    pub const HEIGHT: u16 = 8;

    fn draw_series(&self, series: &Series, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let dim = appearance.ink(Role::Dim);
        let [heading, plot] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        centre(series.title, appearance.bold(Role::Text), heading, buf);
        if series.points.is_empty() {
            let middle = plot.centered_vertically(Constraint::Length(1));
            centre(appearance.words.no_wins_yet(), dim, middle, buf);
            return;
        }

        // The chart would otherwise paint the terminal's own background over the box.
        let background = buf.cell(plot.as_position()).map(|cell| cell.bg);
        Chart::new(vec![self.dataset(series.points)])
            .style(Style {
                bg: background,
                ..dim
            })
            .x_axis(self.games_axis(plot.width).style(dim))
            .y_axis(series.scale.axis().style(dim))
            .render(plot, buf);
        if !appearance.glyphs.has_blocks {
            redraw_axes_in_ascii(plot, buf);
        }
    }

    fn dataset<'p>(&self, points: &'p [(f64, f64)]) -> Dataset<'p> {
        let style = self.appearance.ink(Role::Good);
        let dataset = Dataset::default().data(points).style(style);
        if self.appearance.glyphs.has_blocks {
            dataset.marker(Marker::Braille).graph_type(GraphType::Line)
        } else {
            dataset.marker(Marker::Custom('*'))
        }
    }

    fn games_axis(&self, width: u16) -> Axis<'static> {
        let last_game = self.trend.games;
        let last_label = if width < NARROWEST_FOR_WORDS {
            last_game.to_string()
        } else {
            self.appearance.words.trend_game(last_game)
        };
        Axis::default()
            .bounds([1.0, last_game.max(2) as f64])
            .labels(["1".into(), last_label])
            .labels_alignment(HorizontalAlignment::Right)
    }
}

/// ratatui draws a chart's axes with line characters, whatever the glyph set.
fn redraw_axes_in_ascii(area: Rect, buf: &mut Buffer) {
    for at in area.positions() {
        let Some(cell) = buf.cell_mut(at) else {
            continue;
        };
        let ascii = match cell.symbol() {
            line::HORIZONTAL => "-",
            line::VERTICAL => "|",
            line::BOTTOM_LEFT => "+",
            _ => continue,
        };
        cell.set_symbol(ascii);
    }
}

impl Widget for TrendCharts<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let words = self.appearance.words;
        let trend = self.trend;
        let charts = [
            Series {
                title: words.trend_time(),
                points: &trend.seconds,
                scale: Scale::around(&trend.seconds, 0),
            },
            Series {
                title: words.trend_speed(),
                points: &trend.speed,
                scale: Scale::around(&trend.speed, 1),
            },
            Series {
                title: words.trend_win_rate(),
                points: &trend.win_percent,
                scale: Scale::PERCENT,
            },
        ];

        let layout = Layout::horizontal([Constraint::Fill(1); 3]).spacing(2);
        let columns: [Rect; 3] = layout.areas(area);
        for (series, column) in charts.iter().zip(columns) {
            self.draw_series(series, column, buf);
        }
    }
}
