//! Where the map's heading, boxes, rows and note go.
//!
//! The sections stand in two columns of boxes. A smaller window has one list, which scrolls.

use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect};

use super::model::CourseMap;
use crate::widgets::scrolling::rows_in_view;
use crate::widgets::window::{BORDERS, KEY_BAR_LINES, middle, nth_line};

/// The columns before a label hold the selection's mark and the tick, each between spaces.
pub(super) const GUTTER: u16 = 5;
const HEADING_LINES: u16 = 1;
const NOTE_LINES: u16 = 3;
/// In a very low window, the note leaves the list this many lines with its borders.
const LOWEST_LIST: u16 = 6;
const SECTIONS_ON_THE_LEFT: usize = 2;
const NARROWEST_COLUMNS: u16 = 72;
const WIDEST_COLUMNS: u16 = 96;
const WIDEST_LIST: u16 = 56;
const WIDEST_NOTE: u16 = 78;
const COLUMN_GAP: u16 = 2;

pub struct CourseLayout {
    pub(super) heading: Rect,
    pub(super) boxes: Vec<CourseBox>,
    pub(super) lines: Vec<CourseLine>,
    pub(super) note: Rect,
}

pub(super) struct CourseBox {
    pub frame: Rect,
    /// The section whose title the box bears.
    pub section: usize,
    /// The lines of its content that are in view, and how many there are in all.
    pub shown: Range<usize>,
    pub length: usize,
}

pub(super) struct CourseLine {
    pub content: LineContent,
    /// The empty line under a row counts as its own.
    pub area: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineContent {
    /// The title of the section with this index.
    Title(usize),
    Row(usize),
}

/// How far apart the rows in a box stand.
#[derive(Clone, Copy)]
struct Spacing {
    /// The empty lines before, between and after the rows, 0 or 1.
    gap: u16,
}

impl Spacing {
    const WIDE: Self = Self { gap: 1 };
    const CLOSE: Self = Self { gap: 0 };

    fn box_height(self, rows: usize) -> u16 {
        BORDERS + self.gap + rows as u16 * (1 + self.gap)
    }

    /// The height of the taller column.
    fn height<C>(self, map: &CourseMap<C>) -> u16 {
        let mut heights = [0, 0];
        for (index, section) in map.sections.iter().enumerate() {
            heights[column_of(index)] += self.box_height(section.rows.len());
        }
        heights[0].max(heights[1])
    }
}

fn column_of(section: usize) -> usize {
    usize::from(section >= SECTIONS_ON_THE_LEFT)
}

impl CourseLayout {
    pub fn new<C>(area: Rect, map: &CourseMap<C>, selected: usize) -> Self {
        let room = area.height - KEY_BAR_LINES - HEADING_LINES;
        let for_boxes = (room - NOTE_LINES).max(LOWEST_LIST);
        for spacing in [Spacing::WIDE, Spacing::CLOSE] {
            let height = spacing.height(map);
            if area.width >= NARROWEST_COLUMNS && height <= for_boxes {
                let width = WIDEST_COLUMNS.min(area.width - 2 * COLUMN_GAP);
                let (mut layout, body) = Self::around_body(area, width, height);
                layout.place_columns(map, body, spacing);
                return layout;
            }
        }

        let contents = list_contents(map);
        let height = for_boxes.min(BORDERS + contents.len() as u16);
        let (mut layout, body) = Self::around_body(area, WIDEST_LIST, height);
        layout.place_list(&contents, body, selected);
        layout
    }

    /// Places the heading and the note, and returns the area between them too.
    fn around_body(area: Rect, width: u16, height: u16) -> (Self, Rect) {
        let room = area.height - KEY_BAR_LINES - HEADING_LINES - height;
        let note_lines = room.min(NOTE_LINES);
        let spare = room - note_lines;
        let gap = spare.min(1);
        let top = area.y + (spare - gap).div_ceil(2);
        let centred = |width, y, height| middle(Rect { y, height, ..area }, width);

        let body = centred(width, top + HEADING_LINES + gap, height);
        let layout = Self {
            heading: centred(width, top, HEADING_LINES).inner(Margin::new(1, 0)),
            boxes: Vec::new(),
            lines: Vec::new(),
            note: centred(WIDEST_NOTE.max(width), body.bottom(), note_lines),
        };
        (layout, body)
    }

    fn place_columns<C>(&mut self, map: &CourseMap<C>, body: Rect, spacing: Spacing) {
        let width = (body.width - COLUMN_GAP) / 2;
        let mut corners = [body.x, body.right() - width].map(|x| Position::new(x, body.y));
        let mut first_row = 0;
        for section in 0..map.sections.len() {
            let rows = map.sections[section].rows.len();
            let corner = &mut corners[column_of(section)];
            // Both columns end on the same line.
            let height = if section + 1 == SECTIONS_ON_THE_LEFT {
                body.bottom() - corner.y
            } else {
                spacing.box_height(rows)
            };
            let frame = Rect::new(corner.x, corner.y, width, height);
            corner.y += height;

            self.place_rows(first_row..first_row + rows, frame, spacing);
            self.boxes.push(CourseBox {
                frame,
                section,
                shown: 0..rows,
                length: rows,
            });
            first_row += rows;
        }
    }

    fn place_rows(&mut self, rows: Range<usize>, frame: Rect, spacing: Spacing) {
        let mut area = nth_line(frame.inner(Margin::new(1, 1)), spacing.gap);
        area.height += spacing.gap;
        for row in rows {
            let content = LineContent::Row(row);
            self.lines.push(CourseLine { content, area });
            area.y += area.height;
        }
    }

    /// The box bears the title of the section that its first line belongs to.
    fn place_list(&mut self, contents: &[LineContent], frame: Rect, selected: usize) {
        let inner = frame.inner(Margin::new(1, 1));
        let selected = LineContent::Row(selected);
        let place = contents.iter().position(|&content| content == selected);
        let shown = rows_in_view(contents.len(), inner.height.into(), place.unwrap_or(0));

        for (&content, area) in contents[shown.clone()].iter().zip(inner.rows()) {
            self.lines.push(CourseLine { content, area });
        }
        let is_title = |content: &&LineContent| matches!(content, LineContent::Title(_));
        self.boxes.push(CourseBox {
            frame,
            section: contents[..shown.start].iter().filter(is_title).count(),
            shown,
            length: contents.len(),
        });
    }

    pub fn row_at(&self, at: Position) -> Option<usize> {
        let line = self.lines.iter().find(|line| line.area.contains(at))?;
        line.row()
    }

    pub fn label_start(&self, row: usize) -> Option<Position> {
        let area = self.area_of(row)?;
        Some(Position::new(area.x + GUTTER, area.y))
    }

    /// The nearest row in the other column, if there are two.
    pub fn row_beside(&self, row: usize) -> Option<usize> {
        let from = self.area_of(row)?;
        let others = self.lines.iter().filter(|line| line.area.x != from.x);
        let nearest = others.min_by_key(|line| line.area.y.abs_diff(from.y))?;
        nearest.row()
    }

    fn area_of(&self, row: usize) -> Option<Rect> {
        let line = self.lines.iter().find(|line| line.row() == Some(row))?;
        Some(line.area)
    }
}

impl CourseLine {
    fn row(&self) -> Option<usize> {
        match self.content {
            LineContent::Row(row) => Some(row),
            LineContent::Title(_) => None,
        }
    }
}

/// Every line of the one list. The first section's title is on the box.
fn list_contents<C>(map: &CourseMap<C>) -> Vec<LineContent> {
    let mut contents = Vec::new();
    let mut first_row = 0;
    for (index, section) in map.sections.iter().enumerate() {
        if index > 0 {
            contents.push(LineContent::Title(index));
        }
        let rows = first_row..first_row + section.rows.len();
        first_row = rows.end;
        contents.extend(rows.map(LineContent::Row));
    }
    contents
}
