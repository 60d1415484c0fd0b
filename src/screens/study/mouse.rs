//! Carries out Study's clicks, drags and turns of the wheel.

use super::keyboard::{adjusted, resize};
use super::{Prompt, StudyScreen};
use crate::config::Direction;
use crate::engine::Pos;
use crate::screens::board_view::{nearest_in_view, scrolled};
use crate::screens::common::{Context, Gesture};
use crate::study::Square;
use crate::study::editor::{Brush, Caret};
use crate::widgets::{Target, Way};

/// One movement of the hand. All that it has changed so far is one edit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    /// A drag that began on this cell.
    Drag(Pos),
    Wheel(Pos),
}

impl StudyScreen {
    pub(super) fn on_gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        match gesture {
            Gesture::Click(target) => {
                self.prompt = None;
                self.on_click(target, cx);
                self.stroke = None;
            }
            Gesture::RightClick(Target::Cell(cell)) => {
                self.stroke = None;
                self.toggle_flag(cell, cx);
            }
            Gesture::Drag { from, to } => self.on_drag(from, to, cx),
            Gesture::Wheel(direction) => match &mut self.prompt {
                Some(Prompt::MineCount(prompt)) => prompt.turn(direction),
                _ => self.on_wheel(direction, cx),
            },
            _ => {}
        }
    }

    fn on_click(&mut self, target: Target, cx: &mut Context) {
        let is_same_cell = target.cell().map(Caret::on) == Some(cx.editor.caret());
        if target != Target::Caption && !(is_same_cell && self.brush == Brush::Ask) {
            self.inquiry.drop_question();
        }
        match target {
            Target::Cell(cell) => self.use_brush(cell, cx),
            Target::Caption => self.ask_why(cx),
            Target::Brush(brush) => self.brush = brush,
            Target::Side(side) => cx.editor.toggle_side(side),
            Target::Resize(side, way) => resize(side, way, cx),
            Target::Size(size) => cx.editor.resize(size),
            Target::Edge(direction) => self.scroll_towards(direction, cx),
            _ => {}
        }
    }

    fn use_brush(&mut self, cell: Pos, cx: &mut Context) {
        match (self.brush, self.stroke) {
            // The release that ends a drag comes as a click.
            (Brush::Paint(square), Some(drag @ Stroke::Drag(_))) => {
                self.paint(cell, square, drag, cx);
            }
            (Brush::Paint(square), _) => cx.editor.paint(cell, square),
            (Brush::Ask, _) => {
                cx.editor.put_caret(Caret::on(cell));
                let is_covered = cx.editor.diagram().squares[cell].number().is_none();
                if is_covered && !cx.editor.is_blank() && self.inquiry.answers().is_some() {
                    self.ask_why(cx);
                }
            }
        }
    }

    fn toggle_flag(&mut self, cell: Pos, cx: &mut Context) {
        self.inquiry.drop_question();
        let square = match cx.editor.diagram().squares[cell] {
            Square::Flagged => Square::Covered,
            Square::Covered | Square::Number(_) => Square::Flagged,
        };
        cx.editor.paint(cell, square);
    }

    fn on_drag(&mut self, from: Pos, to: Pos, cx: &mut Context) {
        let Brush::Paint(square) = self.brush else {
            return;
        };
        // A paste can shrink the position while the button is held.
        if !cx.editor.size().contains(from) {
            return;
        }
        let drag = Stroke::Drag(from);
        let mut cell = cx.editor.caret().cell;
        if self.stroke != Some(drag) {
            cell = from;
        }
        self.paint(cell, square, drag, cx);
        // A quick hand passes cells that the terminal never reports.
        while cell != to {
            cell = Pos::new(towards(cell.row, to.row), towards(cell.col, to.col));
            self.paint(cell, square, drag, cx);
        }
    }

    fn paint(&mut self, cell: Pos, square: Square, stroke: Stroke, cx: &mut Context) {
        self.inquiry.drop_question();
        if self.stroke == Some(stroke) {
            cx.editor.paint_on(cell, square);
            return;
        }
        if cx.editor.diagram().squares[cell] != square {
            self.stroke = Some(stroke);
        }
        cx.editor.paint(cell, square);
    }

    /// A position that scrolls needs the wheel for itself.
    fn on_wheel(&mut self, direction: Direction, cx: &mut Context) {
        if self.layout(cx).board.hiding_edges().next().is_some() {
            self.scroll_towards(direction, cx);
            return;
        }
        let way = match direction {
            Direction::Up => Way::Forward,
            Direction::Down => Way::Backward,
            Direction::Left | Direction::Right => return,
        };
        if let Some(Target::Cell(cell)) = cx.pointed {
            cx.notice = None;
            self.paint(cell, adjusted(cell, way, cx), Stroke::Wheel(cell), cx);
        }
    }

    /// Scrolling takes the caret along, so that it is never out of sight.
    fn scroll_towards(&mut self, direction: Direction, cx: &mut Context) {
        self.scroll = scrolled(&self.layout(cx).board, direction);
        let cell = nearest_in_view(cx.editor.caret().cell, &self.layout(cx).board);
        cx.editor.put_caret(Caret::on(cell));
    }
}

fn towards(place: u8, goal: u8) -> u8 {
    goal.clamp(place.saturating_sub(1), place.saturating_add(1))
}
