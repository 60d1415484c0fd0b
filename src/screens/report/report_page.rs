//! The page with the report's words: it draws them, and says what lies where.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::layout::ReportLayout;
use super::text::ReportText;
use crate::config::{Key, Role};
use crate::engine::Size;
use crate::generate::BoardKind;
use crate::record::Rules;
use crate::screens::common::{Context, board_name, kind_name};
use crate::widgets::text::{join_fitting, left, right, width};
use crate::widgets::window::nth_line;
use crate::widgets::{GameGraph, ScrollMarks, Target};

/// The least room between the title and the figures.
const HEADING_GAP: u16 = 3;

pub struct ReportPage<'a> {
    pub layout: ReportLayout,
    text: ReportText<'a>,
    /// All the lines for the text's place, of which some may be out of view.
    lines: Vec<Line<'static>>,
    /// The number of them that are scrolled off the top.
    pub scroll: usize,
}

impl<'a> ReportPage<'a> {
    pub fn new(text: ReportText<'a>, board: Size, scroll: usize, cx: &Context) -> Self {
        let layout = ReportLayout::new(cx.area, board, &text, &cx.appearance);
        let lines = match layout.moments {
            Some(_) => text.sentences(layout.text.width),
            None => text.lines(layout.text.width),
        };
        let mut page = Self {
            layout,
            text,
            lines,
            scroll,
        };
        page.scroll = scroll.min(page.furthest_scroll());
        page
    }

    pub fn furthest_scroll(&self) -> usize {
        let shown = usize::from(self.layout.text.height);
        self.lines.len().saturating_sub(shown)
    }

    /// The line of the moment with this index, if it is in view.
    pub fn moment_line(&self, index: usize) -> Option<Rect> {
        if let Some(list) = self.layout.moments {
            return Some(nth_line(list, index as u16));
        }
        let first = self.lines.len() - self.text.moment_count();
        self.layout.text_line(first + index, self.scroll)
    }

    pub fn hit_test(&self, at: Position) -> Option<Target> {
        for index in 0..self.text.moment_count() {
            if self
                .moment_line(index)
                .is_some_and(|line| line.contains(at))
            {
                return Some(Target::Row(index));
            }
        }
        if let Some(key) = self.scroll_key_at(at) {
            return Some(Target::Key(Key::plain(key)));
        }
        GameGraph::hit_test(self.layout.graph?, at)
    }

    /// A click on a half of the scrollbar presses that half's arrow key.
    fn scroll_key_at(&self, at: Position) -> Option<KeyCode> {
        let text = self.layout.text;
        let scrollbar = Rect::new(text.right(), text.y, 1, text.height);
        if self.furthest_scroll() == 0 || !scrollbar.contains(at) {
            return None;
        }
        let is_upper_half = at.y < text.y + text.height / 2;
        Some(if is_upper_half {
            KeyCode::Up
        } else {
            KeyCode::Down
        })
    }

    pub fn draw(&self, rules: Rules, cx: &Context, buf: &mut Buffer) {
        self.draw_heading(rules, cx, buf);
        let text = Paragraph::new(self.lines.clone()).scroll((self.scroll as u16, 0));
        text.render(self.layout.text, buf);
        if let Some(list) = self.layout.moments {
            Paragraph::new(self.text.moment_lines(list.width)).render(list, buf);
        }
        if self.furthest_scroll() > 0 {
            self.draw_scrollbar(cx, buf);
        }
    }

    fn draw_heading(&self, rules: Rules, cx: &Context, buf: &mut Buffer) {
        let appearance = &cx.appearance;
        let words = cx.words();
        let line = self.layout.heading;
        let Some(report) = self.text.report else {
            left(words.report_title(), appearance.bold(Role::Text), line, buf);
            return;
        };

        // The first reveal's rule is not worth the room, and every imported game would name it.
        let board = if rules.kind == BoardKind::Classic {
            board_name(rules.spec, cx)
        } else {
            kind_name(rules, cx)
        };
        let mut title = words.headline(&board, report);
        if width(&title) > line.width {
            title = words.result_in_brief(report);
        }
        let ink = if report.is_won() {
            Role::Good
        } else {
            Role::Bad
        };
        left(&title, appearance.bold(ink), line, buf);

        let room = line.width.saturating_sub(width(&title) + HEADING_GAP);
        let figures = join_fitting(words.headline_figures(report), room);
        right(&figures, appearance.ink(Role::Dim), line, buf);
    }

    /// It stands in the window's margin, right of the text.
    fn draw_scrollbar(&self, cx: &Context, buf: &mut Buffer) {
        let mut area = self.layout.text;
        area.width += 1;
        let in_view = usize::from(area.height);
        let marks = ScrollMarks {
            appearance: &cx.appearance,
            shown: self.scroll..self.scroll + in_view,
            lines: self.furthest_scroll() + in_view,
        };
        marks.render(area, buf);
    }
}
