//! Where the sentences, rows and columns of one table go.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

use super::model::{PageRow, PageTable};
use crate::widgets::scrolling::rows_in_view;
use crate::widgets::text::{width, wrap};
use crate::widgets::window::{BORDERS, nth_line, take_lines};

/// The columns before a label, which hold the selection's mark.
pub const GUTTER: u16 = 3;
const RIGHT_MARGIN: u16 = 1;
const COLUMN_GAP: u16 = 2;
const SHORTEST_BAR: u16 = 6;
/// The sentences give way before fewer rows than this are in view.
const FEWEST_ROWS: u16 = 2;

pub struct TableLayout {
    pub frame: Rect,
    /// The index on the page of the table's first row.
    pub first_row: usize,
    /// The lines of the answer, and then those of the advice.
    pub sentences: Rect,
    pub headings: Option<Rect>,
    /// The table's own rows that are in view.
    pub shown: Range<usize>,
    pub columns: TableColumns,
    list: Rect,
    /// The lines from one row to the next.
    pitch: u16,
}

/// Only the `x` and the `width` of these areas count.
pub struct TableColumns {
    pub label: Rect,
    pub bar: Option<Rect>,
    pub cells: Vec<Rect>,
}

impl<C> PageTable<C> {
    /// The height of the box with every row in view, and no empty line to spare.
    pub(super) fn least_height(&self, frame_width: u16) -> u16 {
        let rows = self.rows.len() as u16;
        BORDERS + self.sentence_height(frame_width) + self.heading_height() + rows
    }

    /// The height of the box with an empty line around each row.
    pub(super) fn spaced_height(&self, frame_width: u16) -> u16 {
        self.least_height(frame_width) + self.rows.len() as u16 + self.heading_height() + 1
    }

    /// The width of the box with every column in view.
    pub(super) fn full_width(&self) -> u16 {
        let cells = width_with_gaps(&self.cell_widths());
        let widest_label = self.rows.iter().map(|row| width(&row.row.label)).max();
        BORDERS + GUTTER + widest_label.unwrap_or(0) + cells + RIGHT_MARGIN
    }

    fn heading_height(&self) -> u16 {
        u16::from(!self.headings.is_empty())
    }

    /// This counts the empty line after the sentences.
    fn sentence_height(&self, frame_width: u16) -> u16 {
        let room = frame_width.saturating_sub(BORDERS + GUTTER + RIGHT_MARGIN);
        match wrap(&self.answer, room).len() + wrap(&self.advice, room).len() {
            0 => 0,
            lines => lines as u16 + 1,
        }
    }

    fn rows_with_cells(&self) -> impl Iterator<Item = &PageRow<C>> {
        self.rows.iter().filter(|row| !row.cells.is_empty())
    }

    fn cell_widths(&self) -> Vec<u16> {
        let mut widths: Vec<u16> = self.headings.iter().map(|text| width(text)).collect();
        for row in self.rows_with_cells() {
            widths.resize(widths.len().max(row.cells.len()), 0);
            for (widest, cell) in widths.iter_mut().zip(&row.cells) {
                *widest = width(cell).max(*widest);
            }
        }
        widths
    }
}

/// The part of a row's line that its text may take.
pub fn text_area(line: Rect) -> Rect {
    Rect {
        x: line.x + GUTTER,
        width: line.width.saturating_sub(GUTTER + RIGHT_MARGIN),
        ..line
    }
}

impl TableLayout {
    /// `first_row` and `selected` are counted through all the tables of the page.
    pub fn new<C>(frame: Rect, table: &PageTable<C>, first_row: usize, selected: usize) -> Self {
        let is_spaced = frame.height >= table.spaced_height(frame.width);
        let is_padded = is_spaced || frame.height >= table.least_height(frame.width) + 2;
        let pitch = 1 + u16::from(is_spaced);
        let mut rest = frame.inner(Margin::new(1, 1 + u16::from(is_padded)));

        let kept_for_rows = FEWEST_ROWS.min(table.rows.len() as u16);
        let room_for_sentences = rest.height.saturating_sub(kept_for_rows);
        let sentence_height = table.sentence_height(frame.width).min(room_for_sentences);
        let sentences = text_area(take_lines(&mut rest, sentence_height));
        let mut headings = None;
        if !table.headings.is_empty() && rest.height > kept_for_rows {
            headings = Some(nth_line(take_lines(&mut rest, pitch), 0));
        }

        let room = usize::from(rest.height.div_ceil(pitch));
        Self {
            frame,
            first_row,
            sentences,
            headings,
            shown: rows_in_view(table.rows.len(), room, selected.saturating_sub(first_row)),
            columns: TableColumns::new(text_area(rest), table),
            list: rest,
            pitch,
        }
    }

    /// The index in the table of each row in view, with its line.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Rect)> {
        let lines = self.list.rows().step_by(self.pitch.into());
        self.shown.clone().zip(lines)
    }

    /// The row at this height. The empty line under a row belongs to it.
    pub fn row_at(&self, y: u16) -> Option<usize> {
        let offset = y.checked_sub(self.list.y)? / self.pitch;
        self.shown.clone().nth(offset.into())
    }
}

impl TableColumns {
    fn new<C>(area: Rect, table: &PageTable<C>) -> Self {
        let labels = table.rows_with_cells().map(|row| width(&row.row.label));
        let label_width = labels.max().unwrap_or(0);
        let mut widths = table.cell_widths();
        // The first column is worth more than the end of a label.
        while widths.len() > 1 && label_width + width_with_gaps(&widths) > area.width {
            widths.pop();
        }

        let before_cells = area.width.saturating_sub(width_with_gaps(&widths));
        let label = Rect {
            width: label_width.min(before_cells),
            ..area
        };
        let spare = before_cells - label.width;
        let has_bars = table.rows.iter().any(|row| row.bar.is_some());
        let mut bar = None;
        let mut gap = COLUMN_GAP;
        if has_bars && spare >= COLUMN_GAP + SHORTEST_BAR {
            bar = Some(Rect {
                x: label.right() + COLUMN_GAP,
                width: spare - COLUMN_GAP,
                ..area
            });
        } else {
            gap += spare / widths.len().max(1) as u16;
        }

        let cells = cells_from_the_right(area, &widths, gap);
        Self { label, bar, cells }
    }
}

fn width_with_gaps(cell_widths: &[u16]) -> u16 {
    cell_widths.iter().map(|cell| COLUMN_GAP + cell).sum()
}

fn cells_from_the_right(area: Rect, widths: &[u16], gap: u16) -> Vec<Rect> {
    let mut cells = Vec::new();
    let mut end = area.right();
    for &cell_width in widths.iter().rev() {
        let x = end.saturating_sub(cell_width).max(area.x);
        cells.push(Rect::new(x, area.y, end.saturating_sub(x), 1));
        end = x.saturating_sub(gap);
    }
    cells.reverse();
    cells
}
