//! The prompt for a row and a column to go to.

use crate::config::{Action, Key};
use crate::engine::{IllegalMove, Pos, Size};
use crate::formats::text;
use crate::screens::common::{Context, Input, TextField, back_button};
use crate::widgets::{KeyButton, Notice, Tone};

/// In a narrower window the ranges would push what is typed out of view.
const NARROWEST_FOR_RANGES: u16 = 44;

#[derive(Default)]
pub struct GoTo(TextField);

pub enum Reply {
    Typing,
    Cell(Pos),
    Closed,
}

impl GoTo {
    pub fn update(&mut self, input: &Input, size: Size, cx: &mut Context) -> Reply {
        let field = &mut self.0;
        match *input {
            Input::Paste(ref text) => field.paste(text),
            Input::Key(key) => match (key, key.typed(), cx.settings().keymap.action(key)) {
                (Key::ENTER, ..) => return self.submit(size, cx),
                (Key::BACKSPACE, ..) if !field.text().is_empty() => field.backspace(),
                (_, Some(typed @ ('0'..='9' | ' ' | ',')), _) => field.insert(typed),
                (Key::ESC | Key::BACKSPACE, ..) | (.., Some(Action::GoTo)) => return Reply::Closed,
                (_, Some(typed), _) => field.insert(typed),
                _ => {}
            },
            _ => {}
        }
        Reply::Typing
    }

    fn submit(&self, size: Size, cx: &mut Context) -> Reply {
        let words = cx.words();
        match text::coordinates(self.0.text()).map(|(row, col)| size.cell(row, col)) {
            Some(Some(pos)) => return Reply::Cell(pos),
            Some(None) => cx.warn(words.illegal_move(IllegalMove::OffBoard, size)),
            None => cx.warn(words.go_to_form(size.rows(), size.cols())),
        }
        Reply::Closed
    }

    pub fn notice(&self, size: Size, cx: &Context) -> Notice {
        let question = match cx.area.width < NARROWEST_FOR_RANGES {
            true => cx.words().go_to_short().into(),
            false => cx.words().go_to_prompt(size.rows(), size.cols()),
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
