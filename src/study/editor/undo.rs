//! The sheets that undo and redo bring back.

use std::collections::VecDeque;

use super::Sheet;

/// This is some 250 edits of the largest board, and 30,000 of Expert. Older ones are forgotten.
const MOST_CELLS_KEPT: usize = 1 << 24;
const MOST_EDITS_KEPT: usize = 1 << 16;

#[derive(Debug, Default)]
pub struct UndoStack {
    /// The oldest comes first.
    past: VecDeque<Sheet>,
    cells_in_past: usize,
    undone: Vec<Sheet>,
}

impl UndoStack {
    /// Keeps the sheet as it was before a new edit.
    pub(super) fn push(&mut self, before: Sheet) {
        self.undone.clear();
        self.keep(before);
        while (self.cells_in_past > MOST_CELLS_KEPT || self.past.len() > MOST_EDITS_KEPT)
            && let Some(oldest) = self.past.pop_front()
        {
            self.cells_in_past -= cells(&oldest);
        }
    }

    pub(super) fn undo(&mut self, sheet: &mut Sheet) -> bool {
        let Some(earlier) = self.past.pop_back() else {
            return false;
        };
        self.cells_in_past -= cells(&earlier);
        self.undone.push(std::mem::replace(sheet, earlier));
        true
    }

    pub(super) fn redo(&mut self, sheet: &mut Sheet) -> bool {
        let Some(later) = self.undone.pop() else {
            return false;
        };
        self.keep(std::mem::replace(sheet, later));
        true
    }

    fn keep(&mut self, sheet: Sheet) {
        self.cells_in_past += cells(&sheet);
        self.past.push_back(sheet);
    }
}

fn cells(sheet: &Sheet) -> usize {
    sheet.diagram.size().cells()
}
