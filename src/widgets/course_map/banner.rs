//! How far the player has come in the course, as a few words over a bar.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::coach::{Milestone, Progress};
use crate::config::Role;
use crate::widgets::appearance::Appearance;
use crate::widgets::menu::{PicturePlace, PictureRoom};
use crate::widgets::progress_bar::ProgressBar;
use crate::widgets::text::centre;
use crate::widgets::window::nth_line;

const WIDTH: u16 = 40;
const HEADLINE: u16 = 0;
const FIGURE_LINE: u16 = 2;
const BAR_LINE: u16 = 3;

pub struct CourseBanner<'a> {
    pub appearance: &'a Appearance,
    pub headline: &'a str,
    pub progress: &'a Progress,
}

impl CourseBanner<'_> {
    /// The banner stands above a menu's rows, with an empty line under it.
    pub const ROOM: PictureRoom = PictureRoom {
        place: PicturePlace::AboveRows,
        width: WIDTH,
        height: BAR_LINE + 2,
        least_width: WIDTH,
        least_rows: 3,
    };
}

impl Widget for CourseBanner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let words = appearance.words;
        let style = appearance.bold(Role::Good);
        centre(self.headline, style, nth_line(area, HEADLINE), buf);

        let figure = words.course_progress(self.progress);
        let line = nth_line(area, FIGURE_LINE);
        appearance.figure(words.the_course(), &figure, line, buf);
        course_bar(self.progress, appearance).render(nth_line(area, BAR_LINE), buf);
    }
}

pub(super) fn course_bar<'a>(progress: &Progress, appearance: &'a Appearance) -> ProgressBar<'a> {
    ProgressBar {
        appearance,
        done: progress.passed.len(),
        whole: Milestone::all().count(),
    }
}
