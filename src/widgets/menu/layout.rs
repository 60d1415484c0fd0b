//! Where a menu's box, picture, rows and note go.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::columns::{ARROW, GUTTER, MenuColumns, PICTURE_MARGINS};
use super::model::{Menu, PicturePlace, PictureRoom};
use crate::widgets::scrolling::rows_in_view;
use crate::widgets::target::{Target, Way};
use crate::widgets::window::{BORDERS, KEY_BAR_LINES, middle};

const FEWEST_NOTE_LINES: u16 = 2;
const MOST_NOTE_LINES: u16 = 4;
const WIDEST_NOTE: u16 = 78;
/// With this many lines, a menu that is short enough has an empty line between its rows.
const ROOM_FOR_SPACING: u16 = 33;

pub struct MenuLayout {
    pub picture: Option<Rect>,
    pub(super) frame: Rect,
    /// The lines of the rows.
    pub(super) list: Rect,
    /// The empty lines after each row but the last, 0 or 1.
    pub(super) spacing: u16,
    /// The rows that are in view in the list.
    pub(super) shown: Range<usize>,
    pub(super) note: Rect,
    pub(super) columns: MenuColumns,
}

/// How many lines each part of a menu gets, from top to bottom.
#[derive(Default)]
struct MenuHeights {
    picture_above_box: u16,
    /// The empty lines at each end of the box, 0 or 1.
    padding: u16,
    picture_in_box: u16,
    listed_rows: u16,
    /// The empty lines between two listed rows, 0 or 1.
    spacing: u16,
}

impl MenuHeights {
    fn new(row_count: usize, picture: Option<PictureRoom>, room: u16) -> Self {
        let mut heights = Self::default();
        if let Some(picture) = picture {
            match picture.place {
                PicturePlace::AboveBox => heights.picture_above_box = picture.height,
                PicturePlace::AboveRows => {
                    heights.picture_in_box = picture.height;
                }
            }
        }

        let room_for_rows = room - BORDERS - heights.picture_above_box - heights.picture_in_box;
        let rows = row_count.min(room_for_rows.into()) as u16;
        heights.listed_rows = rows;
        heights.padding = u16::from(rows + 2 <= room_for_rows);
        heights.spacing = u16::from(room >= ROOM_FOR_SPACING && 2 * rows + 2 <= room_for_rows);
        heights
    }

    fn list(&self) -> u16 {
        self.listed_rows + self.spacing * self.listed_rows.saturating_sub(1)
    }

    fn frame(&self) -> u16 {
        BORDERS + 2 * self.padding + self.picture_in_box + self.list()
    }
}

impl MenuLayout {
    pub fn new<C>(area: Rect, menu: &Menu<C>, selected: usize) -> Self {
        let room = area.height - KEY_BAR_LINES - FEWEST_NOTE_LINES;
        let picture = menu
            .picture
            .filter(|picture| picture.fits(area.width, room));
        let columns = MenuColumns::new(menu, area.width);
        let heights = MenuHeights::new(menu.rows.len(), picture, room);
        let centred = |width, y, height| middle(Rect { y, height, ..area }, width);

        let spare = room - heights.picture_above_box - heights.frame();
        let top = area.y + spare.div_ceil(2);
        let frame = centred(
            columns.frame,
            top + heights.picture_above_box,
            heights.frame(),
        );

        let picture_y = frame.y + 1 + heights.padding;
        let list_y = picture_y + heights.picture_in_box;
        let list = Rect::new(frame.x + 1, list_y, frame.width - BORDERS, heights.list());
        let picture = picture.map(|picture| match picture.place {
            PicturePlace::AboveBox => centred(picture.width, top, picture.height),
            PicturePlace::AboveRows => {
                centred(frame.width - PICTURE_MARGINS, picture_y, picture.height)
            }
        });

        let below_frame = area.bottom() - KEY_BAR_LINES - frame.bottom();
        let note_height = below_frame.min(MOST_NOTE_LINES);
        Self {
            picture,
            frame,
            list,
            spacing: heights.spacing,
            shown: rows_in_view(menu.rows.len(), heights.listed_rows.into(), selected),
            note: centred(WIDEST_NOTE, frame.bottom(), note_height),
            columns,
        }
    }

    /// The index of each row in view, with its lines. The empty line under a row counts as its own.
    fn lines(&self) -> impl Iterator<Item = (usize, Rect)> {
        let height = 1 + self.spacing;
        let first_lines = self.list.rows().step_by(height.into());
        let areas = first_lines.map(move |line| Rect { height, ..line });
        self.shown.clone().zip(areas)
    }

    pub fn label_start(&self, row: usize) -> Option<Position> {
        let (_, line) = self.lines().find(|&(index, _)| index == row)?;
        Some(Position::new(line.x + GUTTER, line.y))
    }

    pub fn hit_test<C>(&self, menu: &Menu<C>, at: Position) -> Option<Target> {
        let (index, _) = self.lines().find(|(_, line)| line.contains(at))?;
        if menu.rows[index].value.is_some()
            && let Some(way) = self.arrow_at(at.x)
        {
            return Some(Target::Arrow(index, way));
        }
        Some(Target::Row(index))
    }

    /// The arrow in this column, for a row that has a value.
    fn arrow_at(&self, x: u16) -> Option<Way> {
        let start = self.list.x + GUTTER + self.columns.label;
        let end = start + self.columns.value;
        if !(start..end).contains(&x) {
            None
        } else if x < start + ARROW {
            Some(Way::Backward)
        } else if x + ARROW >= end {
            Some(Way::Forward)
        } else {
            None
        }
    }
}

impl PictureRoom {
    /// Whether the picture and the box both fit into this many columns and lines.
    fn fits(&self, width: u16, height: u16) -> bool {
        width >= self.least_width && height >= BORDERS + self.height + self.least_rows
    }
}
