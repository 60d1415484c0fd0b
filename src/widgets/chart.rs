//! The figures of one kind of board, beside a chart of its latest winning times.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::appearance::Appearance;
use super::menu::{Picture, Place};
use super::text::{centre, left, width};
use crate::config::Role;
use crate::record::{Millis, Standing};

pub struct StandingChart<'a> {
    pub look: &'a Appearance,
    pub standing: &'a Standing,
}

impl StandingChart<'_> {
    pub const ROOM: Picture =
        Picture { place: Place::InsideBox, width: 70, height: 7, least_width: 40, least_rows: 5 };
}

impl Widget for StandingChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { look, standing } = self;
        let columns = Layout::horizontal([Constraint::Length(32), Constraint::Fill(1)]).spacing(3);
        let [figures, plot] = columns.areas(Rect { height: area.height - 1, ..area });
        for ((label, value), line) in look.words.standing(standing).iter().zip(figures.rows()) {
            look.figure(label, value, line, buf);
        }
        let [title, bars] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(plot);
        let times =
            &standing.wins[standing.wins.len().saturating_sub(usize::from(bars.width / 2))..];
        let (Some(&fastest), Some(&slowest)) = (times.iter().min(), times.iter().max()) else {
            return centre(
                look.words.no_wins_yet(),
                look.ink(Role::Dim),
                bars.centered_vertically(Constraint::Length(1)),
                buf,
            );
        };
        let range = look.words.latest_wins(times.len(), fastest.in_seconds(), slowest.in_seconds());
        left(
            if times.len() > 1 && width(&range) <= title.width { &range } else { "" },
            look.ink(Role::Dim),
            title,
            buf,
        );
        // Even the shortest bar shows.
        let height =
            |time: Millis| (time.0 as f64 / slowest.0.max(1) as f64 * 1000.0).max(110.0) as u64;
        let bar = |&time: &Millis| {
            SparklineBar::from(height(time)).style(look.ink(if time == fastest {
                Role::Good
            } else {
                Role::Dim
            }))
        };
        let spaced = times.iter().flat_map(|time| [bar(time), SparklineBar::from(0)]);
        Sparkline::default()
            .data(spaced)
            .max(1000)
            .bar_set(look.glyphs.columns.clone())
            .render(bars, buf);
        // Where there are no block characters, colour can still make the bars solid.
        for at in bars.positions().filter(|_| !look.glyphs.has_blocks) {
            if let Some(cell) =
                buf.cell_mut(at).filter(|cell| cell.symbol() == look.glyphs.columns.full)
            {
                cell.bg = cell.fg;
            }
        }
    }
}
