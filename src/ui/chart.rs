//! The figures of one kind of board, beside a chart of its latest winning times.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::pen::{Pen, centre, left};
use crate::app::layout::width;
use crate::app::screens::Chart;
use crate::config::Role;
use crate::record::Millis;

pub struct ChartView<'a>(pub Pen<'a>, pub &'a Chart);

impl Widget for ChartView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(pen, chart) = self;
        let columns = Layout::horizontal([Constraint::Length(32), Constraint::Fill(1)]).spacing(3);
        let [figures, plot] = columns.areas(Rect { height: area.height - 1, ..area });
        for ((label, value), line) in chart.figures.iter().zip(figures.rows()) {
            pen.figure(label, value, line, buf);
        }
        let [title, bars] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(plot);
        let times = &chart.times[chart.times.len().saturating_sub(usize::from(bars.width / 2))..];
        let (Some(&fastest), Some(&slowest)) = (times.iter().min(), times.iter().max()) else {
            return centre(
                pen.words.no_wins_yet(),
                pen.ink(Role::Dim),
                bars.centered_vertically(Constraint::Length(1)),
                buf,
            );
        };
        let range = pen.words.latest_wins(times.len(), fastest.in_seconds(), slowest.in_seconds());
        left(
            if times.len() > 1 && width(&range) <= title.width { &range } else { "" },
            pen.ink(Role::Dim),
            title,
            buf,
        );
        // Even the shortest bar shows.
        let height =
            |time: Millis| (time.0 as f64 / slowest.0.max(1) as f64 * 1000.0).max(110.0) as u64;
        let bar = |&time: &Millis| {
            SparklineBar::from(height(time)).style(pen.ink(if time == fastest {
                Role::Good
            } else {
                Role::Dim
            }))
        };
        let spaced = times.iter().flat_map(|time| [bar(time), SparklineBar::from(0)]);
        Sparkline::default()
            .data(spaced)
            .max(1000)
            .bar_set(pen.glyphs.columns.clone())
            .render(bars, buf);
        // Where there are no block characters, colour can still make the bars solid.
        for at in bars.positions().filter(|_| !pen.glyphs.has_blocks) {
            if let Some(cell) =
                buf.cell_mut(at).filter(|cell| cell.symbol() == pen.glyphs.columns.full)
            {
                cell.bg = cell.fg;
            }
        }
    }
}
