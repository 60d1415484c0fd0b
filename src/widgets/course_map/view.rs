//! Draws the map of the course.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::banner::course_bar;
use super::layout::{CourseLayout, GUTTER, LineContent};
use super::model::{CourseMap, CourseRow, Tick};
use crate::coach::Progress;
use crate::config::Role;
use crate::engine::Face;
use crate::widgets::appearance::Appearance;
use crate::widgets::frame::Frame;
use crate::widgets::notice::{Notice, Tone};
use crate::widgets::row_pen::RowPen;
use crate::widgets::text::{centre, left, right, width};
use crate::widgets::window::nth_line;

/// The columns between the heading's bar and the words on each side of it.
const BAR_MARGIN: u16 = 2;
const TICK_COLUMN: u16 = 3;

pub struct CourseView<'a, C> {
    pub appearance: &'a Appearance,
    pub map: &'a CourseMap<C>,
    pub progress: &'a Progress,
    pub layout: &'a CourseLayout,
    pub selected: usize,
    /// A message under the boxes. Without one, the selected row is described there.
    pub note: Option<Notice>,
}

impl<C> Widget for CourseView<'_, C> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        self.draw_heading(buf);
        self.draw_boxes(buf);
        self.draw_lines(buf);
        self.draw_note(buf);
    }
}

impl<C> CourseView<'_, C> {
    fn draw_heading(&self, buf: &mut Buffer) {
        let appearance = self.appearance;
        let line = self.layout.heading;
        let title = appearance.words.menu_learn();
        let figure = appearance.words.course_progress(self.progress);
        left(title, appearance.bold(Role::Accent), line, buf);
        right(&figure, appearance.bold(Role::Text), line, buf);

        let before = width(title) + BAR_MARGIN;
        let after = width(&figure) + BAR_MARGIN;
        let between = part_of(line, before, after);
        course_bar(self.progress, appearance).render(between, buf);
    }

    fn draw_boxes(&self, buf: &mut Buffer) {
        for each in &self.layout.boxes {
            let frame = Frame {
                appearance: self.appearance,
                title: &self.map.sections[each.section].title,
                shown: each.shown.clone(),
                lines: each.length,
            };
            frame.render(each.frame, buf);
        }
    }

    fn draw_lines(&self, buf: &mut Buffer) {
        let appearance = self.appearance;
        let rows: Vec<&CourseRow<C>> = self.map.rows().collect();
        for line in &self.layout.lines {
            let area = nth_line(line.area, 0);
            match line.content {
                LineContent::Title(section) => {
                    let title = &self.map.sections[section].title;
                    centre(title, appearance.bold(Role::Accent), area, buf);
                }
                LineContent::Row(index) => {
                    let view = CourseRowView {
                        pen: RowPen {
                            appearance,
                            is_selected: index == self.selected,
                        },
                        row: rows[index],
                    };
                    view.render(area, buf);
                }
            }
        }
    }

    fn draw_note(&self, buf: &mut Buffer) {
        let area = self.layout.note;
        if let Some(note) = &self.note {
            note.draw(self.appearance, area, buf);
        } else if let Some(selected) = self.map.rows().nth(self.selected) {
            Notice::new(Tone::Plain, &selected.row.about).draw(self.appearance, area, buf);
        }
    }
}

/// A line without some columns at each end.
fn part_of(line: Rect, before: u16, after: u16) -> Rect {
    Rect {
        x: line.x + before,
        width: line.width.saturating_sub(before + after),
        ..line
    }
}

struct CourseRowView<'a, C> {
    pen: RowPen<'a>,
    row: &'a CourseRow<C>,
}

impl<C> CourseRowView<'_, C> {
    /// What is still to do looks like a covered cell, and what is done like a safe one.
    fn draw_tick(&self, tick: Tick, area: Rect, buf: &mut Buffer) {
        let pen = self.pen;
        let glyphs = pen.appearance.glyphs;
        match tick {
            Tick::ToDo => left(glyphs.face(Face::Covered), pen.style(Role::Dim), area, buf),
            Tick::Done => left(glyphs.safe, pen.style(Role::Good), area, buf),
        }
    }
}

impl<C> Widget for CourseRowView<'_, C> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        let pen = self.pen;
        pen.mark_if_selected(line, buf);
        if let Some(tick) = self.row.tick {
            self.draw_tick(tick, part_of(line, TICK_COLUMN, 0), buf);
        }
        pen.draw_label_and_detail(&self.row.row, Role::Text, part_of(line, GUTTER, 1), buf);
    }
}
