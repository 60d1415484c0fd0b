//! Where a menu's box, picture, rows and columns go.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::model::{Menu, PictureRoom, Place, Row};
use crate::widgets::target::{Target, Way};
use crate::widgets::text::width;

const MIN_WIDTH: u16 = 38;
const NOTE_LINES: u16 = 2;
/// The columns before a label hold a margin, the selection's mark, the digit and a space.
pub(super) const GUTTER: u16 = 5;
/// The columns that each arrow takes, with the room around it that can be clicked too.
pub(super) const ARROW: u16 = 3;

pub struct MenuLayout {
    pub picture: Option<Rect>,
    pub(super) frame: Rect,
    /// The line of the first row, where that stays above the picture.
    pub(super) pinned: Option<Rect>,
    pub(super) list: Rect,
    /// The rows that are in view in the list.
    pub(super) shown: Range<usize>,
    pub(super) note: Rect,
    pub(super) label_width: u16,
    /// The width of a value with both its arrows.
    pub(super) value_width: u16,
}

impl MenuLayout {
    pub fn new<C>(area: Rect, menu: &Menu<C>, selected: usize) -> Self {
        let widest = |part: &dyn Fn(&Row<C>) -> u16| menu.rows.iter().map(part).max().unwrap_or(0);
        let label_width = widest(&|row| width(&row.label)).min(30) + 1;
        let value_width = widest(&|row| {
            row.value
                .as_deref()
                .map_or(0, |value| width(value).clamp(12, 32) + 2 * ARROW)
        });
        let after_label = widest(&|row| {
            width(&row.detail).min(40) + if row.value.is_some() { value_width } else { 0 }
        });
        let least_width = match menu.picture {
            Some(PictureRoom { place, width, .. }) if place != Place::AboveBox => width + 6,
            _ => MIN_WIDTH,
        };
        let frame_width = (GUTTER + label_width + after_label.max(10) + 5)
            .max(least_width)
            .min(area.width);
        // In a narrow box the details are cut first, and then the ends of the labels.
        let inner = frame_width - 2 - GUTTER;
        let value_width = value_width.min(inner * 3 / 5);
        // A short detail, such as a time, is worth more than the end of a long label.
        let kept = if value_width == 0 && after_label <= 10 {
            after_label + 2
        } else {
            0
        };
        let label_width = label_width.min(inner - value_width - kept);

        let room = area.height - 1 - NOTE_LINES;
        let picture = menu.picture.filter(|picture| {
            area.width >= picture.least_width && room >= 2 + picture.height + picture.least_rows
        });
        let height_at = |place| {
            picture
                .filter(|it| it.place == place)
                .map_or(0, |it| it.height)
        };
        let above = height_at(Place::AboveBox);
        let inside = height_at(Place::AboveRows) + height_at(Place::UnderFirstRow);
        let pinned = u16::from(height_at(Place::UnderFirstRow) > 0);
        let rows = menu.rows.len().min((room - 2 - above - inside).into()) as u16;
        let padding = u16::from(above + inside + rows + 4 <= room);
        let frame_height = inside + rows + 2 + 2 * padding;
        let top = area.y + (room + 1 - above - frame_height) / 2;

        let centred =
            |width: u16, y, height| Rect::new(area.x + (area.width - width) / 2, y, width, height);
        let frame = centred(frame_width, top + above, frame_height);
        let note_height = (area.bottom() - 1 - frame.bottom()).min(4);
        let inner_top = frame.y + 1 + padding;
        let list = Rect::new(
            frame.x + 1,
            inner_top + pinned + inside,
            frame.width - 2,
            rows - pinned,
        );
        let last_start = menu.rows.len() - usize::from(list.height);
        let first = selected
            .saturating_sub((list.height / 2).into())
            .clamp(pinned.into(), last_start);
        Self {
            picture: picture.map(|picture| match picture.place {
                Place::AboveBox => centred(picture.width.min(area.width), top, above),
                _ => centred(frame_width - 6, inner_top + pinned, inside),
            }),
            frame,
            pinned: (pinned > 0).then_some(Rect {
                y: inner_top,
                height: 1,
                ..list
            }),
            list,
            shown: first..first + usize::from(list.height),
            note: centred(area.width.min(78), frame.bottom(), note_height),
            label_width,
            value_width,
        }
    }

    /// Each row in view, with its line.
    fn lines(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.pinned
            .map(|line| (0, line))
            .into_iter()
            .chain(self.shown.clone().zip(self.list.rows()))
    }

    pub fn label_start(&self, row: usize) -> Option<Position> {
        let (_, line) = self.lines().find(|&(index, _)| index == row)?;
        Some(Position::new(line.x + GUTTER, line.y))
    }

    pub fn hit_test<C>(&self, menu: &Menu<C>, at: Position) -> Option<Target> {
        let (index, _) = self.lines().find(|(_, line)| line.contains(at))?;
        let in_value = at.x.checked_sub(self.list.x + GUTTER + self.label_width);
        Some(
            match in_value.filter(|&x| menu.rows[index].value.is_some() && x < self.value_width) {
                Some(..ARROW) => Target::Arrow(index, Way::Backward),
                Some(x) if x + ARROW >= self.value_width => Target::Arrow(index, Way::Forward),
                _ => Target::Row(index),
            },
        )
    }
}
