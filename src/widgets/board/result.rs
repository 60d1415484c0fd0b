//! A won or lost game's banner and figures, in the side panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::record::{Figures, Outcome};
use crate::widgets::appearance::Appearance;
use crate::widgets::large_number::LargeNumber;
use crate::widgets::text::{centre, left, right};
use crate::widgets::window::{nth_line, take_lines};

const LARGE_BANNER_LINES: u16 = 3;
/// A large result has an empty line before its banner, before its time and before its figures.
const LARGE_RESULT_GAPS: u16 = 3;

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
    /// Whether 3BV, clicks and the like follow. They mean nothing to a beginner.
    pub shows_lesser_figures: bool,
}

impl GameResult {
    /// `area` begins at the banner's line. With a height of one, only the banner is drawn.
    pub(super) fn draw(&self, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let seconds = self.figures.time.in_seconds();
        let figures = self.lesser_figures(appearance);
        let large_time = LargeNumber {
            appearance,
            text: &seconds,
            ink: self.time_ink(),
        };
        let text_lines = (self.news.len() + figures.len()) as u16;
        let large_height =
            LARGE_RESULT_GAPS + LARGE_BANNER_LINES + LargeNumber::height(appearance) + text_lines;
        let has_room = large_height <= area.height && large_time.width() <= area.width;
        let counts_as_win = self.is_won() && self.banner != Banner::Cleared;

        let mut rest = area;
        if counts_as_win && has_room {
            take_lines(&mut rest, 1);
            self.draw_banner(appearance, take_lines(&mut rest, LARGE_BANNER_LINES), buf);
            take_lines(&mut rest, 1);
            let time_area = take_lines(&mut rest, LargeNumber::height(appearance));
            large_time.render(time_area, buf);
        } else {
            self.draw_banner(appearance, take_lines(&mut rest, 1), buf);
            take_lines(&mut rest, 1);
            let time = appearance.words.seconds(&seconds);
            centre(
                &time,
                appearance.bold(Role::Text),
                take_lines(&mut rest, 1),
                buf,
            );
        }
        for news in &self.news {
            centre(
                news,
                appearance.ink(Role::Text),
                take_lines(&mut rest, 1),
                buf,
            );
        }

        take_lines(&mut rest, 1);
        for (label, value) in figures {
            let line = take_lines(&mut rest, 1);
            left(label, appearance.ink(Role::Dim), line, buf);
            right(&value, appearance.ink(Role::Dim), line, buf);
        }
    }

    fn lesser_figures<'a>(&self, appearance: &'a Appearance) -> Vec<(&'a str, String)> {
        if self.shows_lesser_figures {
            appearance.words.lesser_figures(&self.figures).into()
        } else {
            Vec::new()
        }
    }

    fn is_won(&self) -> bool {
        self.figures.outcome == Outcome::Won
    }

    fn time_ink(&self) -> Role {
        if self.banner == Banner::NewBest {
            Role::Accent
        } else {
            Role::Good
        }
    }

    fn draw_banner(&self, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let (title, style) = self.banner_text(appearance);
        buf.set_style(area, style);
        centre(title, style, nth_line(area, area.height / 2), buf);
    }

    fn banner_text(&self, appearance: &Appearance) -> (&'static str, Style) {
        let words = appearance.words;
        let quiet = |ink| appearance.bold_on(ink, Role::Surface);
        // After a loss, nothing should draw the eye away from the fatal cell.
        if !self.is_won() {
            return (words.lost_banner(), quiet(Role::Bad));
        }
        match self.banner {
            Banner::NewBest => (words.best_banner(), appearance.selection()),
            Banner::Outcome => (
                words.won_banner(),
                appearance.patch(Role::WonText, Role::Won),
            ),
            Banner::Cleared => (words.cleared_banner(), quiet(Role::Text)),
        }
    }

    /// The figures after the time, for a layout that has no side panel.
    pub fn quiet_figures(&self, appearance: &Appearance) -> Vec<String> {
        self.lesser_figures(appearance)
            .into_iter()
            .map(|(label, value)| format!("{label} {value}"))
            .collect()
    }
}
