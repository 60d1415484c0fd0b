//! The figures of one kind of board, its best times, and a chart of its latest winning times.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::appearance::Appearance;
use super::menu::{PictureRoom, Place};
use super::text::{centre, left, width};
use crate::config::Role;
use crate::record::{Millis, Standing};

pub struct StandingChart<'a> {
    pub appearance: &'a Appearance,
    pub standing: &'a Standing,
}

impl StandingChart<'_> {
    pub const ROOM: PictureRoom = PictureRoom {
        place: Place::UnderFirstRow,
        width: 70,
        height: 7,
        least_width: 44,
        least_rows: 4,
    };

    fn draw_bars(&self, area: Rect, buf: &mut Buffer) {
        let (appearance, wins) = (self.appearance, &self.standing.wins);
        let [title, bars] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let times = &wins[wins.len().saturating_sub(usize::from(bars.width / 2))..];
        let (Some(&fastest), Some(&slowest)) = (times.iter().min(), times.iter().max()) else {
            let middle = bars.centered_vertically(Constraint::Length(1));
            return centre(
                appearance.words.no_wins_yet(),
                appearance.ink(Role::Dim),
                middle,
                buf,
            );
        };
        let caption = appearance.words.latest_wins(times.len());
        if width(&caption) <= title.width {
            left(&caption, appearance.ink(Role::Dim), title, buf);
        }
        let bar = |&time: &Millis| {
            // Even the shortest bar shows.
            let height = (time.0 as f64 / slowest.0.max(1) as f64 * 1000.0).max(140.0) as u64;
            let ink = if time == fastest {
                Role::Good
            } else {
                Role::Dim
            };
            SparklineBar::from(height).style(appearance.ink(ink))
        };
        let spaced = times
            .iter()
            .flat_map(|time| [bar(time), SparklineBar::from(0)]);
        let symbols = appearance.glyphs.columns.clone();
        Sparkline::default()
            .data(spaced)
            .max(1000)
            .bar_set(symbols)
            .render(bars, buf);
        // Where there are no block characters, colour can still make the bars solid.
        for at in bars.positions().filter(|_| !appearance.glyphs.has_blocks) {
            if let Some(cell) = buf
                .cell_mut(at)
                .filter(|it| it.symbol() == appearance.glyphs.columns.full)
            {
                cell.bg = cell.fg;
            }
        }
    }
}

impl Widget for StandingChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (appearance, words) = (self.appearance, self.appearance.words);
        let area = Rect {
            y: area.y + 1,
            height: area.height - 2,
            ..area
        };
        let columns = [
            Constraint::Length(21),
            Constraint::Length(12),
            Constraint::Fill(1),
        ];
        let [figures, bests, plot] = Layout::horizontal(columns).spacing(4).areas(area);
        for ((label, value), line) in words.standing(self.standing).iter().zip(figures.rows()) {
            appearance.figure(label, value, line, buf);
        }
        left(words.best_times(), appearance.ink(Role::Dim), bests, buf);
        for ((place, time), line) in (1..)
            .zip(&self.standing.best_times)
            .zip(bests.rows().skip(1))
        {
            appearance.figure(
                &format!("{place}."),
                &words.seconds(time.in_seconds()),
                line,
                buf,
            );
        }
        self.draw_bars(plot, buf);
    }
}
