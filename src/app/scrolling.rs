//! Moves the view over a board that is larger than the terminal.

use super::App;
use super::layout::is_usable;
use crate::config::Direction;
use crate::engine::Pos;

/// The cells kept in view beyond the cursor, so that its neighbours can be read.
const MARGIN: u8 = 2;
const WHEEL_STEP: u8 = 3;

impl App {
    pub(super) fn put_cursor(&mut self, pos: Pos) {
        self.table_mut().cursor = pos;
        self.follow_cursor();
    }

    pub(super) fn follow_cursor(&mut self) {
        self.keep_in_view(MARGIN);
    }

    pub(super) fn centre_on_cursor(&mut self) {
        self.keep_in_view(u8::MAX);
    }

    pub(super) fn keep_in_view(&mut self, margin: u8) {
        if !is_usable(self.area) {
            return;
        }
        let (layout, cursor) = (self.board_layout(), self.table().cursor);
        let follow = |first: u8, cursor: u8, shown: u8| {
            let margin = margin.min((shown - 1) / 2);
            first.clamp(cursor.saturating_sub(shown - 1 - margin), cursor.saturating_sub(margin))
        };
        let row = follow(layout.first.row, cursor.row, layout.shown.rows());
        self.table_mut().scroll =
            Pos::new(row, follow(layout.first.col, cursor.col, layout.shown.cols()));
    }

    /// Takes the cursor along, so that it is never out of sight.
    pub(super) fn scroll(&mut self, direction: Direction) {
        let layout = self.board_layout();
        let Pos { row, col } = layout.first;
        let only_sideways = layout.shown.rows() == self.table().size().rows();
        self.table_mut().scroll = match direction {
            Direction::Up if !only_sideways => Pos::new(row.saturating_sub(WHEEL_STEP), col),
            Direction::Down if !only_sideways => Pos::new(row.saturating_add(WHEEL_STEP), col),
            Direction::Up | Direction::Left => Pos::new(row, col.saturating_sub(WHEEL_STEP)),
            Direction::Down | Direction::Right => Pos::new(row, col.saturating_add(WHEEL_STEP)),
        };
        let layout = self.board_layout();
        let (first, last, cursor) = (layout.first, layout.last(), self.table().cursor);
        self.table_mut().cursor =
            Pos::new(cursor.row.clamp(first.row, last.row), cursor.col.clamp(first.col, last.col));
    }
}
