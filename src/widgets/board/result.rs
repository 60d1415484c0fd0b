//! A won or lost game's banner and figures, in the side panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::record::{Figures, Outcome};
use crate::widgets::appearance::Appearance;
use crate::widgets::large_number::LargeNumber;
use crate::widgets::text::{centre, left, right};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Banner {
    NewBest,
    /// It says won or lost, as the figures do.
    Outcome,
    /// The board was cleared, but that does not count as a win.
    Cleared,
}

pub struct GameResult {
    pub figures: Figures,
    pub banner: Banner,
    /// Short lines that follow the time, such as the margin to the best and the streak.
    pub news: Vec<String>,
}

impl GameResult {
    /// `area` begins at the banner's line. With a height of one, only the banner is drawn.
    pub(super) fn draw(&self, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let (words, is_win) = (appearance.words, self.figures.outcome == Outcome::Won);
        // After a loss the fatal cell is the one loud thing, so the banner is quiet.
        let (title, style) = match self.banner {
            _ if !is_win => (
                words.lost_banner(),
                appearance.bold_on(Role::Bad, Role::Surface),
            ),
            Banner::NewBest => (words.best_banner(), appearance.selection()),
            Banner::Outcome => (
                words.won_banner(),
                appearance.patch(Role::WonText, Role::Won),
            ),
            Banner::Cleared => (
                words.cleared(),
                appearance.bold_on(Role::Text, Role::Surface),
            ),
        };
        let seconds = self.figures.time.in_seconds();
        let ink = if self.banner == Banner::NewBest {
            Role::Accent
        } else {
            Role::Good
        };
        let large = LargeNumber {
            appearance,
            text: &seconds,
            ink,
        };
        let quiet = words.lesser_figures(&self.figures);
        let large_height = 6 + large.height() + (self.news.len() + quiet.len()) as u16;
        let is_large = is_win
            && self.banner != Banner::Cleared
            && large_height <= area.height
            && large.width() <= area.width;

        let mut y = area.y + u16::from(is_large);
        let mut next = |height: u16| {
            y += height;
            Rect {
                y: y - height,
                height,
                ..area
            }
            .intersection(area)
        };
        let banner = next(if is_large { 3 } else { 1 });
        buf.set_style(banner, style);
        centre(
            title,
            style,
            Rect {
                y: banner.y + banner.height / 2,
                height: 1,
                ..banner
            },
            buf,
        );
        next(1);
        if is_large {
            let place = next(large.height());
            large.render(place, buf);
        } else {
            centre(
                &words.seconds(&seconds),
                appearance.bold(Role::Text),
                next(1),
                buf,
            );
        }
        for line in &self.news {
            centre(line, appearance.ink(Role::Text), next(1), buf);
        }
        next(1);
        for (label, value) in quiet {
            let line = next(1);
            left(label, appearance.ink(Role::Dim), line, buf);
            right(&value, appearance.ink(Role::Dim), line, buf);
        }
    }

    /// The figures after the time, for a layout that has no side panel.
    pub fn quiet_figures(&self, appearance: &Appearance) -> Vec<String> {
        let figures = appearance.words.lesser_figures(&self.figures).into_iter();
        figures
            .map(|(label, value)| format!("{label} {value}"))
            .collect()
    }
}
