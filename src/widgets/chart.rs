//! The figures of one kind of board, its best times, and a chart of its latest winning times.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::appearance::Appearance;
use super::menu::{PicturePlace, PictureRoom};
use super::text::{centre, left, width};
use crate::config::Role;
use crate::record::{Millis, Standing};

const FIGURES_WIDTH: u16 = 21;
const BEST_TIMES_WIDTH: u16 = 12;
const COLUMN_GAP: u16 = 4;
/// Each bar is one column wide, and an empty column follows it.
const COLUMNS_PER_BAR: u16 = 2;
/// The height of the slowest win's bar. The others are in proportion.
const TALLEST_BAR: u64 = 1000;
/// No bar is lower than this, so that even the fastest win shows.
const LOWEST_BAR: u64 = 140;

pub struct StandingChart<'a> {
    pub appearance: &'a Appearance,
    pub standing: &'a Standing,
}

impl StandingChart<'_> {
    pub const ROOM: PictureRoom = PictureRoom {
        place: PicturePlace::UnderFirstRow,
        width: 70,
        height: 7,
        least_width: 44,
        least_rows: 4,
    };

    fn draw_figures(&self, area: Rect, buf: &mut Buffer) {
        let figures = self.appearance.words.standing(self.standing);
        for ((label, value), line) in figures.iter().zip(area.rows()) {
            self.appearance.figure(label, value, line, buf);
        }
    }

    fn draw_best_times(&self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let words = appearance.words;
        left(words.best_times(), appearance.ink(Role::Dim), area, buf);

        let ranked = (1..).zip(&self.standing.best_times);
        for ((rank, time), line) in ranked.zip(area.rows().skip(1)) {
            let seconds = words.seconds(time.in_seconds());
            appearance.figure(&format!("{rank}."), &seconds, line, buf);
        }
    }

    fn draw_latest_wins(&self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let dim = appearance.ink(Role::Dim);
        let [heading, plot] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let wins = &self.standing.wins;
        let most_bars = usize::from(plot.width / COLUMNS_PER_BAR);
        let times = &wins[wins.len().saturating_sub(most_bars)..];
        if times.is_empty() {
            let middle = plot.centered_vertically(Constraint::Length(1));
            centre(appearance.words.no_wins_yet(), dim, middle, buf);
            return;
        }

        let title = appearance.words.latest_wins(times.len());
        if width(&title) <= heading.width {
            left(&title, dim, heading, buf);
        }
        Sparkline::default()
            .data(self.bars(times))
            .max(TALLEST_BAR)
            .bar_set(appearance.glyphs.columns.clone())
            .render(plot, buf);
        if !appearance.glyphs.has_blocks {
            self.fill_bars_with_colour(plot, buf);
        }
    }

    /// A bar for each time, and an empty one after it.
    fn bars(&self, times: &[Millis]) -> Vec<SparklineBar> {
        let fastest = times.iter().min();
        let slowest = times.iter().max().map_or(1, |time| time.0.max(1));
        let mut bars = Vec::new();
        for time in times {
            let share = time.0 as f64 / slowest as f64;
            let height = ((share * TALLEST_BAR as f64) as u64).max(LOWEST_BAR);
            let ink = if Some(time) == fastest {
                Role::Good
            } else {
                Role::Dim
            };
            bars.push(SparklineBar::from(height).style(self.appearance.ink(ink)));
            bars.push(SparklineBar::from(0));
        }
        bars
    }

    /// Where there are no block characters, colour can still make the bars solid.
    fn fill_bars_with_colour(&self, plot: Rect, buf: &mut Buffer) {
        for at in plot.positions() {
            if let Some(cell) = buf.cell_mut(at)
                && cell.symbol() == self.appearance.glyphs.columns.full
            {
                cell.bg = cell.fg;
            }
        }
    }
}

impl Widget for StandingChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = Layout::horizontal([
            Constraint::Length(FIGURES_WIDTH),
            Constraint::Length(BEST_TIMES_WIDTH),
            Constraint::Fill(1),
        ]);
        let inner = area.inner(Margin::new(0, 1));
        let [figures, best_times, latest_wins] = columns.spacing(COLUMN_GAP).areas(inner);
        self.draw_figures(figures, buf);
        self.draw_best_times(best_times, buf);
        self.draw_latest_wins(latest_wins, buf);
    }
}
