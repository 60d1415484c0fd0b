//! The prompt for a row and a column to go to.

use crate::config::{Action, Key};
use crate::engine::{IllegalMove, Pos, Size};
use crate::formats::text;
use crate::screens::common::{Context, TextField, back_button};
use crate::widgets::{KeyButton, Notice, Tone};

/// In a narrower window the ranges would push what is typed out of view.
const NARROWEST_FOR_RANGES: u16 = 44;

#[derive(Default)]
pub struct GoTo(TextField);

pub enum GoToReply {
    Typing,
    Cell(Pos),
    Closed,
}

impl GoTo {
    pub fn press(&mut self, key: Key, size: Size, cx: &mut Context) -> GoToReply {
        let field = &mut self.0;
        if key == Key::ENTER {
            return self.submit(size, cx);
        }
        if key == Key::BACKSPACE && !field.text().is_empty() {
            field.backspace();
            return GoToReply::Typing;
        }
        // These characters are typed even if the player has bound one of them to this prompt.
        let is_part_of_cell = matches!(key.typed(), Some('0'..='9' | ' ' | ','));
        let closes = key == Key::ESC
            || key == Key::BACKSPACE
            || cx.settings().keymap.action(key) == Some(Action::GoTo);
        if closes && !is_part_of_cell {
            return GoToReply::Closed;
        }
        if let Some(typed) = key.typed() {
            field.insert(typed);
        }
        GoToReply::Typing
    }

    pub fn paste(&mut self, text: &str) {
        self.0.paste(text);
    }

    fn submit(&self, size: Size, cx: &mut Context) -> GoToReply {
        let words = cx.words();
        let Some((row, col)) = text::coordinates(self.0.text()) else {
            cx.warn(words.go_to_form(size.rows(), size.cols()));
            return GoToReply::Closed;
        };
        let Some(pos) = size.cell(row, col) else {
            cx.warn(words.illegal_move(IllegalMove::OffBoard, size));
            return GoToReply::Closed;
        };
        GoToReply::Cell(pos)
    }

    pub fn notice(&self, size: Size, cx: &Context) -> Notice {
        let question = if cx.area.width < NARROWEST_FOR_RANGES {
            cx.words().go_to_short().into()
        } else {
            cx.words().go_to_prompt(size.rows(), size.cols())
        };
        Notice::new(Tone::Plain, format!("{question} {}_", self.0.text()))
    }

    pub fn keys(cx: &Context) -> Vec<KeyButton> {
        vec![
            KeyButton::new(Key::ENTER, cx.words().key_go()),
            back_button(cx),
        ]
    }
}
