//! What mouse gestures mean on the board screen.

use crate::app::input::Gesture;
use crate::app::layout::Target;
use crate::app::{App, Tool};
use crate::engine::{Face, Mark, Move, Pos};

impl App {
    pub(super) fn on_board_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Click(Target::Cell(pos)) => self.click(pos),
            Gesture::Click(Target::Face) => self.deal_again(),
            Gesture::Click(Target::Tool(tool)) => self.table.tool = tool,
            Gesture::Click(Target::Edge(direction)) | Gesture::Wheel(direction) => {
                self.scroll(direction)
            }
            Gesture::RightClick(Target::Cell(pos)) => self.right_click(pos),
            Gesture::Chord(pos) => {
                self.point_at(pos);
                self.play(Move::Chord(pos));
            }
            Gesture::Hover(Target::Cell(pos)) if self.settings.game.cursor_follows_pointer => {
                self.table.cursor = pos
            }
            _ => {}
        }
    }

    /// Unlike a key, this never scrolls: the board must stay put under the pointer.
    fn point_at(&mut self, pos: Pos) {
        self.prompt(None);
        self.table.cursor = pos;
    }

    fn click(&mut self, pos: Pos) {
        self.point_at(pos);
        let options = self.settings.game;
        let is_open = matches!(self.table.game().face(pos), Face::Open(_));
        match self.table.tool {
            Tool::Flag if options.flag_chord => self.toggle_mark(pos, Mark::Flag),
            _ if is_open && options.click_to_chord => self.play(Move::Chord(pos)),
            Tool::Reveal => self.reveal(pos),
            Tool::Flag => self.toggle_mark(pos, Mark::Flag),
            Tool::Doubt => self.toggle_mark(pos, Mark::Doubt),
        }
    }

    fn right_click(&mut self, pos: Pos) {
        self.point_at(pos);
        match self.table.game().face(pos) {
            Face::Flag if self.settings.game.doubt_on_right_click => {
                self.toggle_mark(pos, Mark::Doubt)
            }
            Face::Doubt => self.toggle_mark(pos, Mark::Doubt),
            _ => self.toggle_mark(pos, Mark::Flag),
        }
    }
}
