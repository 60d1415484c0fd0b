//! Types, paints and reshapes a diagram, and can undo all of it.
//!
//! Nobody is asked for a size. The first row grows until it is ended, later rows wrap at its
//! width, and the [`Caret`] then waits under the last row, where a square begins a new one.

mod caret;
mod shape;
#[cfg(test)]
mod tests;
mod undo;

pub use caret::Caret;

use super::diagram::{Cuts, Diagram, Side, Square};
use crate::engine::{Pos, Size};
use undo::UndoStack;

const ONE_CELL: Size = Size::new(1, 1).unwrap();
const HIGHEST_NUMBER: u8 = 8;

/// What a click on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Ask,
    Paint(Square),
}

/// All that an undo brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Sheet {
    diagram: Diagram,
    caret: Caret,
    /// Whether the diagram is growing as it is typed, so that more of it may follow.
    is_unfinished: bool,
    /// Whether the last square filled its row, and so took the caret to the next.
    has_wrapped: bool,
}

impl Sheet {
    /// The caret starts on a number, so that a question is of where to play and not of a far corner.
    fn of(diagram: Diagram) -> Self {
        let mut cells = diagram.size().positions();
        let first_number = cells.find(|&pos| diagram.squares[pos].number().is_some());
        Self {
            diagram,
            caret: Caret::on(first_number.unwrap_or_default()),
            is_unfinished: false,
            has_wrapped: false,
        }
    }

    fn blank() -> Self {
        Self {
            is_unfinished: true,
            ..Self::of(Diagram::covered(ONE_CELL))
        }
    }
}

#[derive(Debug)]
pub struct Editor {
    sheet: Sheet,
    undo_stack: UndoStack,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            sheet: Sheet::blank(),
            undo_stack: UndoStack::default(),
        }
    }
}

impl Editor {
    pub fn diagram(&self) -> &Diagram {
        &self.sheet.diagram
    }

    pub fn size(&self) -> Size {
        self.diagram().size()
    }

    pub fn caret(&self) -> Caret {
        self.sheet.caret
    }

    pub fn is_unfinished(&self) -> bool {
        self.sheet.is_unfinished
    }

    /// Whether nothing is known of any cell yet.
    pub fn is_blank(&self) -> bool {
        let squares = &self.diagram().squares;
        let mut cells = self.size().positions();
        cells.all(|pos| squares[pos] == Square::Covered)
    }

    /// The diagram, cut where more of it may yet be typed. What holds for this holds whatever follows.
    pub fn open_ended(&self) -> Diagram {
        let mut diagram = self.diagram().clone();
        let mut cuts: Vec<Side> = diagram.cuts.sides().collect();
        cuts.push(Side::Bottom);
        if self.size().rows() == 1 {
            cuts.push(Side::Right);
        }
        diagram.cuts = cuts.into_iter().collect();
        diagram
    }

    /// Puts the caret somewhere else, which ends the typing.
    pub fn put_caret(&mut self, caret: Caret) {
        self.sheet.caret = caret;
        self.finish();
    }

    pub fn finish(&mut self) {
        self.sheet.is_unfinished = false;
        self.sheet.has_wrapped = false;
    }

    /// Writes a square at the caret, and moves on. Beyond a side, that adds a row or a column.
    pub fn type_square(&mut self, square: Square) {
        let mut sheet = self.sheet.clone();
        if let Some(side) = sheet.caret.beyond {
            let Some(grown) = shape::grown(&sheet.diagram, side) else {
                return;
            };
            sheet.diagram = grown;
            sheet.caret = Caret::on(sheet.caret.moved_to(side, sheet.diagram.size()));
            sheet.is_unfinished |= side == Side::Bottom || sheet.diagram.size().rows() == 1;
        }
        let size = sheet.diagram.size();
        sheet.diagram.squares[sheet.caret.cell] = square;
        sheet.is_unfinished |= size == ONE_CELL;

        let fills_row = sheet.caret.cell.col + 1 == size.cols();
        sheet.has_wrapped = fills_row && size.rows() > 1;
        if sheet.has_wrapped {
            sheet.caret = sheet.caret.on_next_row(size);
        } else {
            sheet.caret = sheet.caret.stepped(Side::Right, size);
        }
        self.commit(sheet);
    }

    /// Goes to the start of the next row, unless the last square has just done that.
    pub fn end_row(&mut self) {
        if !self.sheet.has_wrapped {
            self.sheet.caret = self.caret().on_next_row(self.size());
        }
        self.sheet.has_wrapped = false;
    }

    pub fn paint(&mut self, pos: Pos, square: Square) {
        self.put_caret(Caret::on(pos));
        self.change(|diagram| diagram.squares[pos] = square);
    }

    /// Paints as part of the last edit, so that one undo takes back both.
    pub fn paint_on(&mut self, pos: Pos, square: Square) {
        self.put_caret(Caret::on(pos));
        self.sheet.diagram.squares[pos] = square;
    }

    pub fn add_line(&mut self, side: Side) {
        if let Some(grown) = shape::grown(self.diagram(), side) {
            self.change(|diagram| *diagram = grown);
        }
    }

    pub fn remove_line(&mut self, side: Side) {
        if let Some(shrunk) = shape::shrunk(self.diagram(), side) {
            self.change(|diagram| *diagram = shrunk);
        }
    }

    /// Stretches or trims the diagram at its bottom and its right.
    pub fn resize(&mut self, size: Size) {
        self.replace(shape::resized(self.diagram(), size));
    }

    pub fn toggle_side(&mut self, side: Side) {
        self.change(|diagram| diagram.cuts.toggle(side));
    }

    /// Cuts all four sides, or makes them walls if they are all cut.
    pub fn toggle_crop(&mut self) {
        let is_crop = self.diagram().cuts == Cuts::ALL;
        let cuts = if is_crop { Cuts::NONE } else { Cuts::ALL };
        self.change(|diagram| diagram.cuts = cuts);
    }

    /// Makes any change as one edit. One that changes nothing leaves nothing to undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Diagram)) {
        self.finish();
        let mut sheet = self.sheet.clone();
        change(&mut sheet.diagram);
        sheet.caret = sheet.caret.within(sheet.diagram.size());
        if sheet.diagram != self.sheet.diagram {
            self.commit(sheet);
        }
    }

    /// Puts another diagram in this one's place, as one edit.
    pub fn replace(&mut self, diagram: Diagram) {
        if &diagram != self.diagram() {
            self.commit(Sheet::of(diagram));
        }
    }

    pub fn clear(&mut self) {
        if self.sheet != Sheet::blank() {
            self.commit(Sheet::blank());
        }
    }

    /// Returns whether there was an edit to undo.
    pub fn undo(&mut self) -> bool {
        self.undo_stack.undo(&mut self.sheet)
    }

    /// Returns whether there was an edit to make again.
    pub fn redo(&mut self) -> bool {
        self.undo_stack.redo(&mut self.sheet)
    }

    fn commit(&mut self, sheet: Sheet) {
        let before = std::mem::replace(&mut self.sheet, sheet);
        self.undo_stack.push(before);
    }
}

/// The next square on the way from a covered cell, through 0, up to 8.
pub fn raised(square: Square) -> Square {
    match square.number() {
        Some(number) => Square::Number(HIGHEST_NUMBER.min(number + 1)),
        None => Square::Number(0),
    }
}

/// The next square on the way from 8, through 0, down to a covered cell.
pub fn lowered(square: Square) -> Square {
    match square.number() {
        Some(number @ 1..) => Square::Number(number - 1),
        _ => Square::Covered,
    }
}
