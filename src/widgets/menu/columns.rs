//! The width of a menu's box, and of the columns in it.
//!
//! From left to right, a row has a gutter, a label, a value between two arrows, and a detail.

use super::model::{Menu, PicturePlace, Row};
use crate::widgets::text::width;
use crate::widgets::window::BORDERS;

/// The columns before a label hold a margin, the selection's mark, the digit and a space.
pub const GUTTER: u16 = 5;
/// The columns that each arrow takes, with the room around it that can be clicked too.
pub const ARROW: u16 = 3;
/// A picture in the box is this much narrower than the box.
pub const PICTURE_MARGINS: u16 = 6;
const RIGHT_MARGIN: u16 = 2;

const NARROWEST_BOX: u16 = 38;
/// In a large window a box grows to two fifths of its width, up to this.
const WIDEST_GROWN_BOX: u16 = 64;
const WIDEST_LABEL: u16 = 30;
const NARROWEST_VALUE: u16 = 12;
const WIDEST_VALUE: u16 = 32;
/// Even a narrow box shows a value of this width whole.
const SHORT_VALUE: u16 = 8;
const WIDEST_DETAIL: u16 = 40;
/// The box keeps at least this much room after the labels.
const SHORT_DETAIL: u16 = 10;

#[derive(Clone, Copy)]
pub struct MenuColumns {
    /// The width of the whole box.
    pub frame: u16,
    /// The width of a label with the space after it.
    pub label: u16,
    /// The width of a value with both its arrows. It is 0 if no row has a value.
    pub value: u16,
}

impl MenuColumns {
    pub fn new<C>(menu: &Menu<C>, room: u16) -> Self {
        let label = widest(menu, |row| width(&row.label)).min(WIDEST_LABEL) + 1;
        let value = widest(menu, value_width);
        let after_label = widest(menu, |row| width_after_label(row, value));

        let content = GUTTER + label + 1 + after_label.max(SHORT_DETAIL) + RIGHT_MARGIN;
        let grown = (room * 2 / 5).min(WIDEST_GROWN_BOX);
        let frame = (content + BORDERS)
            .max(narrowest_box(menu))
            .max(grown)
            .min(room);

        // In a narrow box the details are cut first, and then the ends of the labels.
        let inner = frame - BORDERS - GUTTER;
        let room_for_value = (inner * 3 / 5).max(SHORT_VALUE + 2 * ARROW);
        let value = value.min(room_for_value).min(inner);
        // A short detail, such as a time, is worth more than the end of a long label.
        let kept_for_detail = if value == 0 && after_label <= SHORT_DETAIL {
            after_label + RIGHT_MARGIN
        } else {
            0
        };
        let label = label.min(inner - value - kept_for_detail);
        Self {
            frame,
            label,
            value,
        }
    }

    pub fn arrow(self) -> u16 {
        ARROW.min(self.value)
    }

    pub fn between_arrows(self) -> u16 {
        self.value - 2 * self.arrow()
    }

    /// The room for the detail of a row that has a value.
    pub fn detail(self) -> u16 {
        let rest = self.frame - BORDERS - GUTTER - self.label - self.value;
        rest.saturating_sub(RIGHT_MARGIN)
    }
}

fn widest<C>(menu: &Menu<C>, width_of: impl Fn(&Row<C>) -> u16) -> u16 {
    menu.rows.iter().map(width_of).max().unwrap_or(0)
}

fn value_width<C>(row: &Row<C>) -> u16 {
    match &row.value {
        Some(value) => width(value).clamp(NARROWEST_VALUE, WIDEST_VALUE) + 2 * ARROW,
        None => 0,
    }
}

fn width_after_label<C>(row: &Row<C>, value_column: u16) -> u16 {
    let detail = width(&row.detail).min(WIDEST_DETAIL);
    if row.value.is_some() {
        value_column + detail
    } else {
        detail
    }
}

fn narrowest_box<C>(menu: &Menu<C>) -> u16 {
    match menu.picture {
        Some(picture) if picture.place != PicturePlace::AboveBox => picture.width + PICTURE_MARGINS,
        _ => NARROWEST_BOX,
    }
}
