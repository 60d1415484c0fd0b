//! The ending of a lesson or a drill, which leads on to the next milestone.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::path::{Destination, Syllabus};
use crate::coach::Milestone;
use crate::screens::common::{Context, MenuScreen, Nav, Route, progress_warning};
use crate::widgets::course_map::CourseBanner;
use crate::widgets::menu::{Menu, Row};

pub struct Passed {
    milestone: Milestone,
    syllabus: Syllabus,
}

impl Passed {
    pub fn new(milestone: Milestone) -> Self {
        Self {
            milestone,
            syllabus: Syllabus::new(),
        }
    }

    fn next_row(&self, cx: &Context) -> Row<Nav> {
        let words = cx.words();
        let Some(next) = cx.learning.progress.next_after(self.milestone) else {
            return Row::new(words.what_to_play(), Nav::Replace(Route::CourseEnd))
                .about(words.course_complete());
        };
        let label = words.next_is(words.milestone(next));
        Row::new(label, Destination::of(next, cx).replace()).about(self.syllabus.about(next, words))
    }
}

impl MenuScreen for Passed {
    type Choice = Nav;

    fn menu(&self, cx: &Context) -> Menu<Nav> {
        let words = cx.words();
        let again = match self.milestone {
            Milestone::Drill(_) => words.keep_practising(),
            Milestone::Lesson(_) | Milestone::Game(_) => words.play_it_again(),
        };
        let rows = vec![
            self.next_row(cx),
            Row::new(again, Destination::of(self.milestone, cx).replace())
                .about(words.about_tick_stays()),
            Row::new(words.stop_here(), Nav::Back).about(words.about_tick_stays()),
        ];
        let tick = cx.appearance.glyphs.safe;
        let title = format!("{tick} {}", words.milestone(self.milestone));
        let mut menu = Menu::new(title, rows).picture(CourseBanner::ROOM);
        menu.note = progress_warning(cx);
        menu
    }

    fn choose(&mut self, nav: Nav, _: &mut usize, _: &mut Context) -> Nav {
        nav
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let words = cx.words();
        let headline = match self.milestone {
            Milestone::Drill(_) => words.drill_passed(),
            Milestone::Lesson(_) | Milestone::Game(_) => words.well_done(),
        };
        let banner = CourseBanner {
            appearance: &cx.appearance,
            headline,
            progress: &cx.learning.progress,
        };
        banner.render(area, buf);
    }
}
