//! The last screen of the course, which says what to play next.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::engine::Spec;
use crate::generate::BoardKind;
use crate::screens::common::{Context, MenuScreen, Nav, Start};
use crate::widgets::course_map::CourseBanner;
use crate::widgets::menu::{Menu, Row};

pub struct CourseEnd;

impl MenuScreen for CourseEnd {
    type Choice = Start;

    fn menu(&self, cx: &Context) -> Menu<Start> {
        let words = cx.words();
        let expert = |kind| Start::OfKind {
            spec: Spec::EXPERT,
            kind,
        };
        let rows = [
            Row::new(words.next_daily(), Start::Daily).about(words.about_next_daily()),
            Row::new(words.next_no_guess(), expert(BoardKind::NoGuess))
                .about(words.about_next_no_guess()),
            Row::new(words.next_no_luck(), expert(BoardKind::NoLuck))
                .about(words.about_next_no_luck()),
            Row::new(words.next_classic(), expert(BoardKind::Classic))
                .about(words.about_next_classic()),
        ];
        Menu::new(words.what_to_play(), Row::numbered(rows)).picture(CourseBanner::ROOM)
    }

    fn choose(&mut self, start: Start, _: &mut usize, _: &mut Context) -> Nav {
        Nav::Play(start)
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let progress = &cx.learning.progress;
        let headline = match progress.next_milestone() {
            Some(_) => cx.words().course_unfinished(),
            None => cx.words().course_complete(),
        };
        let banner = CourseBanner {
            appearance: &cx.appearance,
            headline,
            progress,
        };
        banner.render(area, buf);
    }
}
